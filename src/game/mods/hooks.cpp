#include "game/mods/hooks.hpp"

#include <nlohmann/json.hpp>

#include "domains/faction/nation.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/orbital/body.hpp"
#include "kernel/events.hpp"
#include "kernel/owners.hpp"
#include "kernel/scheduler.hpp"
#include "script/call.hpp"

namespace orrery::game::mods {
namespace {

using script::Declaration;
using script::Hook;
using script::mods_of;

constexpr const char* mods_timer = "mods";

/// A global component.
struct ModClock {
    /// The first that the handlers have yet to hear.
    EventId next_event = 0;
};
BOOST_DESCRIBE_STRUCT(ModClock, (), (next_event))

Seconds cadence_s(const Declaration& declaration) {
    return declaration.spec.every_hours.value_or(1) * seconds_per_hour;
}

/// A timer and not a system, so that a world without mods pays nothing.
void wind_up(World& world) {
    std::optional<Seconds> next;
    for (const Declaration& declaration : mods_of(world.content()).declarations)
        if (declaration.hook == Hook::system || declaration.hook == Hook::on)
            next = std::min(next.value_or(end_of_time), next_multiple(world.now(), cadence_s(declaration)));
    if (next) set_timer(world, {*next, mods_timer});
}

void tell_handlers(World& world) {
    const script::Mods& all = mods_of(world.content());
    const EventId from = world.global<ModClock>().next_event;
    const EventId until = world.edit_global<ModClock>().next_event = world.global<EventLog>().next_id;
    for (const script::Mod& mod : all.mods) {
        Json calls = Json::array();
        const auto& events = world.global<EventLog>().events;
        for (auto event = std::ranges::lower_bound(events, from, {}, &Event::id);
             event != events.end() && event->id < until; ++event)
            for (const Declaration& handler : all.declarations)
                if (handler.hook == Hook::on && handler.mod == &mod && handler.id == event->kind)
                    calls.push_back(invocation(handler, "run", Json::array({parse_json(to_json(*event))})));
        if (!calls.empty()) script::act(world, mod, Id::none, calls);
    }
}

void run_mods(World& world, Id /*entity*/) {
    for (const Declaration* system : mods_of(world.content()).all(Hook::system))
        if (world.now() % cadence_s(*system) == 0)
            script::act(world, *system->mod, Id::none,
                        Json::array({invocation(*system, "run", Json::array())}));
    if (world.now() % seconds_per_hour == 0) tell_handlers(world);
    wind_up(world);
}

struct CheckedOrder {
    const Declaration* declaration;
    Id issuer, entity;
    std::string fields_json;

    [[nodiscard]] Json calls(std::string_view part) const {
        return Json::array(
            {invocation(*declaration, part,
                        {script::value_of(entity), parse_json(fields_json), script::value_of(issuer)})});
    }
};

Checked<Json> read_fields(const script::Spec& spec, const ModOrder& order) {
    constexpr std::size_t longest_text_bytes = 200;
    Json fields = Json::object();
    for (const script::FieldSpec& field : spec.fields) {
        const std::string& label = field.name ? *field.name : field.id;
        if (field.kind == script::FieldKind::text) {
            const std::string* text = order.texts.find(field.id);
            if (!text || text->size() > longest_text_bytes)
                return refuse("{} takes text of up to {} bytes.", label, longest_text_bytes);
            if (!field.choices.empty() && !std::ranges::contains(field.choices, *text))
                return refuse("{} cannot be '{}'{}", label, *text, suggest(*text, field.choices));
            fields[field.id] = *text;
            continue;
        }
        const double* number = order.numbers.find(field.id);
        if (!number) return refuse("{} takes a number.", label);
        if (*number < field.least.value_or(*number))
            return refuse("{} is at least {}.", label, field.least.value_or(0));
        if (*number > field.most.value_or(*number))
            return refuse("{} is at most {}.", label, field.most.value_or(0));
        fields[field.id] = *number;
    }
    if (order.numbers.size() + order.texts.size() > fields.size())
        return refuse("The order {} has no such field.", order.order);
    return fields;
}

Checked<CheckedOrder> check_mod_order(const World& world, Id issuer, const ModOrder& order) {
    const auto found = mods_of(world.content()).require(Hook::order, order.order);
    if (!found) return std::unexpected(found.error());
    const Declaration& declaration = **found;
    const script::Subject subject = declaration.spec.subject.value_or(script::Subject::faction);
    const Id entity = order.entity == Id::none ? issuer : order.entity;
    if (!is_subject(world, subject, entity) ||
        (subject != script::Subject::body && !may_command(world, issuer, entity)))
        return refuse("That order is for a {}{}.", name_of(subject),
                      subject == script::Subject::body ? "" : " of your own");
    const auto fields = read_fields(declaration.spec, order);
    if (!fields) return std::unexpected(fields.error());
    CheckedOrder checked{&declaration, issuer, entity, fields->dump()};
    std::optional<std::string> refusal;
    const auto take = [&](const Json& reason, const Json&) {
        if (!reason.is_null() && !reason.is_string())
            fail("its check must return nothing, or a reason to refuse");
        if (reason.is_string()) refusal = reason;
    };
    try {
        if (script::is_suspended(world, *declaration.mod) ||
            (declaration.spec.check &&
             !script::consult(world, *declaration.mod, entity, checked.calls("check"), take)))
            return refuse("The mod '{}' has failed, and is switched off.", declaration.mod->id);
    } catch (const InputError& error) {
        refusal = error.what();
    }
    if (refusal) return refuse("{}", *refusal);
    return checked;
}

void apply_mod_order(World& world, const CheckedOrder& order) {
    script::act(world, *order.declaration->mod, order.entity, order.calls("apply"));
}

Checked<ResumeMod> check_resume(const World& world, Id /*issuer*/, const ResumeMod& order) {
    if (script::has_failed(world, order.mod)) return order;
    return refuse("No mod '{:.60}' is switched off.", order.mod);
}

void apply_resume(World& world, const ResumeMod& order) {
    std::erase_if(world.edit_global<script::Faults>().faults,
                  [&](const script::Fault& fault) { return fault.mod == order.mod; });
}

}  // namespace

bool is_subject(const World& world, script::Subject subject, Id entity) {
    using enum script::Subject;
    if (world.has<mechatronic::Ship>(entity)) return subject == ship || subject == place;
    if (world.has<infrastructure::Colony>(entity)) return subject == colony || subject == place;
    if (world.has<orbital::Body>(entity)) return subject == body;
    return subject == faction && world.has<orrery::faction::Faction>(entity);
}

void start_mods(World& world) {
    if (mods_of(world.content()).mods.empty()) return;
    script::require_no_fault(world);
    world.edit_global<ModClock>().next_event = world.global<EventLog>().next_id;
    wind_up(world);
}

double try_measure(const World& world, Id faction, const std::string& id) {
    double figure = 0;
    if (const Declaration* measure = mods_of(world.content()).find(Hook::measure, id))
        script::consult(world, *measure->mod, faction,
                        Json::array({invocation(*measure, "run", Json::array({script::value_of(faction)}))}),
                        [&](const Json& answer, const Json&) {
                            if (!answer.is_number() && !answer.is_boolean())
                                fail("it must return a number, true or false");
                            figure = answer.is_number() ? answer.get<double>() : answer == true ? 1 : 0;
                        });
    return figure;
}

double measure_by_mod(const World& world, Id faction, const std::string& id) try {
    return try_measure(world, faction, id);
} catch (const InputError&) {
    // A view is asking. The clock will come upon the same fault, and report it.
    return 0;
}

StepAnswer run_mod_step(World& world, const std::string& id, Id ship, double days_there) {
    constexpr double least_days = 1.0 / 24, most_days = 36'525;
    StepAnswer answer;
    const Declaration* step = mods_of(world.content()).find(Hook::step, id);
    answer.failed =
        !step || !script::act(world, *step->mod, ship,
                              Json::array({invocation(*step, "run", {script::value_of(ship), days_there})}),
                              [&](const Json& days, const Json& text) {
                                  if (days.is_null()) return;
                                  if (!days.is_number()) fail("it must return nothing, or the days to wait");
                                  answer.wait_days = std::clamp(days.get<double>(), least_days, most_days);
                                  answer.text = text.is_string() ? text.get<std::string>()
                                                                 : step->spec.name.value_or("") + ".";
                              });
    return answer;
}

void install_mods(Engine& engine) {
    engine.add_component<ModClock>("mod_clock");
    engine.timers.push_back({mods_timer, run_mods});
    engine.add_order("mod_order", check_mod_order, apply_mod_order);
    engine.add_order("resume_mod", check_resume, apply_resume);
    install_mod_functions(engine);
    install_mod_procedures(engine);
}

}  // namespace orrery::game::mods
