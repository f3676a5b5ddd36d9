
#include <algorithm>
#include <ranges>

#include "api/holdings/kinds.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "game/automation/control.hpp"
#include "game/playing/rules.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::api::automation {
namespace {

using game::Area;
using game::Deed;
using game::Mode;

struct Subject {
    Id id{};
    std::string name;
    std::optional<std::string> kind;
};
BOOST_DESCRIBE_STRUCT(Subject, (), (id, name, kind))

struct AreaView : game::AreaWords {
    Area id{};
    Mode mode{};
};
BOOST_DESCRIBE_STRUCT(AreaView, (game::AreaWords), (id, mode))

struct ControlView : Subject {
    std::optional<Mode> mode;
    std::optional<std::string> taken_over, charter;
    /// The areas in which automation acts on it, and in which it suggests.
    std::vector<Area> automated, suggested;
};
BOOST_DESCRIBE_STRUCT(ControlView, (Subject), (mode, taken_over, charter, automated, suggested))

struct DeedView {
    std::uint64_t id = 0;
    Seconds seconds = 0;
    std::string date;
    Area area{};
    Subject entity;
    std::string what, why;
};
BOOST_DESCRIBE_STRUCT(DeedView, (), (id, seconds, date, area, entity, what, why))

struct Overview {
    std::optional<Subject> faction;
    std::vector<AreaView> areas;
    std::vector<ControlView> entities;
    std::vector<DeedView> suggestions, obstacles;
};
BOOST_DESCRIBE_STRUCT(Overview, (), (faction, areas, entities, suggestions, obstacles))

struct JournalPage {
    std::int64_t total = 0;
    std::vector<DeedView> items;
};
BOOST_DESCRIBE_STRUCT(JournalPage, (), (total, items))

struct CharterView {
    std::string id, name, description;
    Table<double> per_thousand;
};
BOOST_DESCRIBE_STRUCT(CharterView, (), (id, name, description, per_thousand))

Subject subject_of(const World& world, Id entity) {
    return {entity, name_of(world, entity), kind_of(world, entity)};
}

/// A faction sees only its own. One who sees all may name any, and otherwise gets the player's.
Id faction_asked(const World& world, const Request& request) {
    if (!request.parameters.find("faction"))
        return request.viewer != Id::none ? request.viewer : world.global<Attention>().player;
    std::vector<Id> factions = world.with<game::Automation>();
    std::erase_if(factions, [&](Id faction) { return !may_command(world, request.viewer, faction); });
    return find_seen(world, request, factions, "faction", "automated faction");
}

Area area_named(const std::string& id) { return from_json<Area>(to_json(id)); }

DeedView deed_view(const World& world, const Deed& deed) {
    return {deed.id,   deed.seconds, format_date(deed.seconds), deed.area, subject_of(world, deed.entity),
            deed.what, deed.why};
}

ControlView control_view(const World& world, Id entity) {
    ControlView view{subject_of(world, entity)};
    if (const auto* control = world.find<game::Control>(entity)) {
        view.mode = control->mode;
        if (control->taken_over) view.taken_over = format_date(*control->taken_over);
    }
    if (const auto* charter = world.find<game::Charter>(entity)) view.charter = charter->id;
    for (std::size_t index = 0; index < game::area_count; ++index) {
        const auto area = static_cast<Area>(index);
        const Mode mode = game::mode_of(world, entity, area);
        if (mode != Mode::manual) (mode == Mode::automatic ? view.automated : view.suggested).push_back(area);
    }
    return view;
}

}  // namespace

Reply overview(const World& world, const Request& request) {
    const Id faction = faction_asked(world, request);
    const auto* state = world.find<game::Automation>(faction);
    Overview view;
    if (!state) return json_reply(view);
    view.faction = subject_of(world, faction);
    const auto& words = world.rules<Table<game::AreaWords>>();
    for (std::size_t row = 0; row < words.size(); ++row) {
        const Area area = area_named(words.ids[row]);
        view.areas.push_back({words.rows[row], area, state->modes.at(static_cast<std::size_t>(area))});
    }
    view.entities.push_back(control_view(world, faction));
    for (const auto& entities : {world.with<infrastructure::Colony>(), world.with<mechatronic::Ship>()})
        for (const Id entity : entities)
            if (owner_of(world, entity) == faction) view.entities.push_back(control_view(world, entity));
    for (const Deed& deed : state->suggestions) view.suggestions.push_back(deed_view(world, deed));
    for (const Deed& deed : state->obstacles) view.obstacles.push_back(deed_view(world, deed));
    return json_reply(view);
}

Reply journal_view(const World& world, const Request& request) {
    const auto* state = world.find<game::Automation>(faction_asked(world, request));
    const std::int64_t offset = request.whole("offset", 0);
    const std::int64_t limit = request.whole("limit", state ? std::ssize(state->journal) : 0);
    if (offset < 0 || limit < 0) fail("the parameters 'offset' and 'limit' cannot be negative");
    const Id entity{static_cast<std::uint64_t>(request.whole("entity", 0))};
    const std::string* area_id = request.parameters.find("area");
    const auto area = area_id ? std::optional(area_named(*area_id)) : std::nullopt;
    JournalPage page;
    if (!state) return json_reply(page);
    for (const Deed& deed : state->journal | std::views::reverse) {
        if ((entity != Id::none && deed.entity != entity) || (area && deed.area != area)) continue;
        if (page.total++ >= offset && std::ssize(page.items) < limit)
            page.items.push_back(deed_view(world, deed));
    }
    return json_reply(page);
}

Reply charters_view(const World& world, const Request& /*request*/) {
    const auto& charters = world.rules<Table<game::CharterRules>>();
    std::vector<CharterView> items;
    items.reserve(charters.size());
    for (std::size_t row = 0; row < charters.size(); ++row) {
        const game::CharterRules& charter = charters.rows[row];
        items.push_back({charters.ids[row], charter.name, charter.description, charter.per_thousand});
    }
    return list_reply(items);
}

}  // namespace orrery::api::automation

namespace orrery::api {

std::vector<Route> automation_routes() {
    return {
        {"GET", "automation", automation::overview, "Modes, suggestions and obstacles",
         one<automation::Overview>(), "faction"},
        {"GET", "journal", automation::journal_view, "What automation has done, newest first",
         one<automation::JournalPage>(), "faction area entity:integer offset:integer limit:integer"},
        {"GET", "charters", automation::charters_view, "What a colony can be for",
         many<automation::CharterView>()},
    };
}

}  // namespace orrery::api
