// What the code of mods adds to a world, in a form that a client can show without knowing any mod.
#include <nlohmann/json.hpp>

#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/orbital/body.hpp"
#include "game/mods/hooks.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"
#include "script/call.hpp"

namespace orrery::api {
namespace {

using script::Declaration;
using script::FieldKind;
using script::Hook;

/// One of `number` and `text` is set.
struct ModFigure {
    std::string id, name;
    std::optional<double> number;
    std::optional<std::string> unit, text;
};
BOOST_DESCRIBE_STRUCT(ModFigure, (), (id, name, number, unit, text))

struct ModSheet {
    std::string id, mod, name;
    std::optional<std::string> description;
    std::vector<ModFigure> figures;
};
BOOST_DESCRIBE_STRUCT(ModSheet, (), (id, mod, name, description, figures))

struct ModOrderForm {
    std::string id, mod, name;
    std::optional<std::string> description;
    std::vector<script::FieldSpec> fields;
    /// Known beforehand only for an order without fields.
    std::optional<std::string> refusal;
};
BOOST_DESCRIBE_STRUCT(ModOrderForm, (), (id, mod, name, description, fields, refusal))

struct ModPanel {
    std::vector<ModSheet> sheets;
    std::vector<ModOrderForm> orders;
};
BOOST_DESCRIBE_STRUCT(ModPanel, (), (sheets, orders))

struct ModStep {
    std::string id, name;
    std::optional<std::string> description;
};
BOOST_DESCRIBE_STRUCT(ModStep, (), (id, name, description))

struct LoadedPack : Manifest {
    bool has_code = false;
    std::optional<std::string> fault;
};
BOOST_DESCRIBE_STRUCT(LoadedPack, (Manifest), (has_code, fault))

struct ModsView {
    std::vector<LoadedPack> items;
    std::vector<ModStep> steps, measures;
    /// Of the world as a whole, and of the viewer's faction.
    ModPanel panel;
};
BOOST_DESCRIBE_STRUCT(ModsView, (), (items, steps, measures, panel))

ModFigure figure_of(const World& world, Id viewer, const script::FieldSpec& field, const Json& value) {
    ModFigure figure{field.id, field.name.value_or(""), {}, field.unit};
    const FieldKind kind = field.kind.value_or(FieldKind::number);
    if (value.is_boolean()) {
        figure.text = value.get<bool>() ? "Yes" : "No";
    } else if (value.is_string()) {
        figure.text = value.get<std::string>();
    } else if (!value.is_number()) {
        figure.number = static_cast<double>(value.size());
    } else if (kind == FieldKind::date) {
        figure.text = format_instant(value.get<Seconds>());
    } else if (kind == FieldKind::entity) {
        const Id entity{static_cast<std::uint64_t>(value.get<std::int64_t>())};
        figure.text = world.has<Name>(entity) && game::can_see(world, viewer, entity) ? name_of(world, entity)
                                                                                      : "Unknown";
    } else {
        figure.number = value.get<double>();
    }
    return figure;
}

void add_sheets(const World& world, Id viewer, Id entity, ModPanel& panel) {
    const auto* data = world.find<script::ModData>(entity);
    if (!data) return;
    const bool is_open =
        entity == World::self || may_command(world, viewer, entity) ||
        (world.has<orbital::Body>(entity) && game::knows(world, viewer, entity, Acquaintance::surveyed));
    for (const Declaration* component : script::mods_of(world.content()).all(Hook::component)) {
        const script::Spec& spec = component->spec;
        const std::string* json = data->components.find(component->id);
        if (!json || !spec.name || !(is_open || spec.shown_to_all)) continue;
        const Json values = parse_json(*json);
        ModSheet& sheet =
            panel.sheets.emplace_back(component->id, component->mod->id, *spec.name, spec.description);
        for (const script::FieldSpec& field : spec.fields)
            if (field.name && values.contains(field.id))
                sheet.figures.push_back(figure_of(world, viewer, field, values[field.id]));
    }
}

ModPanel panel_of(const World& world, Id viewer, Id entity) {
    ModPanel panel;
    add_sheets(world, viewer, entity, panel);
    for (const Declaration* order : script::mods_of(world.content()).all(Hook::order)) {
        const script::Spec& spec = order->spec;
        const script::Subject subject = spec.subject.value_or(script::Subject::faction);
        if (!game::mods::is_subject(world, subject, entity) ||
            (subject != script::Subject::body && !may_command(world, viewer, entity)))
            continue;
        ModOrderForm& form = panel.orders.emplace_back(order->id, order->mod->id, spec.name.value_or(""),
                                                       spec.description, spec.fields);
        if (!spec.fields.empty()) continue;
        if (const auto sound = check_order(world, viewer, game::mods::ModOrder{order->id, entity}); !sound)
            form.refusal = sound.error().reason;
    }
    return panel;
}

Reply mods_view(const World& world, const Request& request) {
    const script::Mods& mods = script::mods_of(world.content());
    const auto& faults = script::faults_in(world);
    ModsView view{.panel = panel_of(world, request.viewer, request.viewer)};
    add_sheets(world, request.viewer, World::self, view.panel);
    for (const Manifest& manifest : world.content().resolved().packs) {
        const auto fault = std::ranges::find(faults, manifest.id, &script::Fault::mod);
        view.items.push_back({manifest, std::ranges::contains(mods.mods, manifest.id, &script::Mod::id),
                              fault == faults.end() ? std::nullopt : std::optional(fault->message)});
    }
    for (const Declaration& any : mods.declarations)
        if (any.hook == Hook::step || any.hook == Hook::measure)
            (any.hook == Hook::step ? view.steps : view.measures)
                .push_back({any.id, any.spec.name.value_or(""), any.spec.description});
    return json_reply(view);
}

Reply mod_panel_view(const World& world, const Request& request) {
    return json_reply(
        panel_of(world, request.viewer, find_seen(world, request, world.with<Name>(), "entity", "entity")));
}

}  // namespace

std::vector<Route> mod_routes() {
    return {
        {"GET", "mods", mods_view, "The world's packs, and what their code keeps on the world as a whole",
         one<ModsView>()},
        {"GET", "mods/{entity}", mod_panel_view,
         "What mods keep on an entity, and the orders that they offer for it", one<ModPanel>()},
    };
}

}  // namespace orrery::api
