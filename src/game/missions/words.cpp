#include "game/missions/words.hpp"

#include <utility>

#include "domains/economy/markets/market.hpp"
#include "domains/faction/words.hpp"
#include "domains/mechatronic/design/floor.hpp"
#include "game/deals/contracts.hpp"
#include "game/missions/sources.hpp"
#include "game/missions/state.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"
#include "script/mods.hpp"

namespace orrery::game::missions {
namespace {

/// Such as " from Port Lowell"; nothing for none.
std::string place_clause(const World& world, std::string_view word, Id entity) {
    return entity == Id::none ? "" : fmt::format(" {} {}", word, name_in_mission(world, entity));
}

std::string load_in_words(const World& world, const Step& step) {
    if (!step.good) return "supplies";
    const std::string good = mechatronic::good_in_words(world, good_row(world.content(), *step.good));
    return step.tonnes ? fmt::format("{} of {}", format_mass(*step.tonnes * kg_per_t), good) : good;
}

std::string passengers_in_words(const Step& step) {
    std::vector<std::string> parts;
    if (step.crew > 0) parts.push_back(fmt::format("{} crew", *step.crew));
    if (step.civilians > 0) parts.push_back(fmt::format("{} civilians", *step.civilians));
    return parts.empty() ? "civilians" : faction::listed(parts);
}

std::string work_in_words(const World& world, const Step& step) {
    std::string thing = "a ship";
    if (step.design != Id::none) thing = name_of(world, step.design);
    if (step.module) thing = world.rules<Table<mechatronic::Module>>().at(*step.module, "module").name;
    if (step.building) {
        const auto& catalogue = infrastructure::catalogue_of(world);
        thing = catalogue.processes[catalogue.row_of(*step.building)].building->name;
    }
    if (step.design == Id::none) thing = mechatronic::in_sentence(thing);
    return step.count > 1 ? fmt::format("{} × {}", *step.count, thing) : thing;
}

}  // namespace

const std::string& name_in_mission(const World& world, Id entity) {
    static const std::string gone = "something that is gone";
    const auto* market = world.find<economy::Market>(entity);
    const auto* name = world.find<Name>(market ? market->place : entity);
    return name ? name->text : gone;
}

std::string step_text(const World& world, const Step& step) {
    const std::string at = place_clause(world, "at", step.body);
    const std::string from = place_clause(world, "from", step.from);
    const std::string to = place_clause(world, "to", step.to);
    switch (step.kind) {
        case StepKind::go:
            return (step.land ? "Land" : "Go") + place_clause(world, step.land ? "on" : "to", step.body) + to;
        case StepKind::survey:
            return fmt::format(
                "{} {}", step.land ? "Explore" : "Survey",
                step.body == Id::none ? "the nearest new body" : name_in_mission(world, step.body));
        case StepKind::mine:
        case StepKind::skim:
            return fmt::format(
                "{} {}{}{}", step.kind == StepKind::mine ? "Mine" : "Skim", load_in_words(world, step), at,
                place_clause(world, world.has<economy::Market>(step.to) ? "to sell at" : "for", step.to));
        case StepKind::build:
            return "Build " + work_in_words(world, step) + place_clause(world, "at", step.to);
        case StepKind::haul:
            return "Haul " + load_in_words(world, step) + from + to;
        case StepKind::ferry:
            return "Ferry " + passengers_in_words(step) + from + to;
        case StepKind::trade:
            return "Trade " + load_in_words(world, step) + from + to;
        case StepKind::refuel:
            return (step.good ? "Take on " + load_in_words(world, step) : "Refuel") + at + from;
        case StepKind::repair:
            return "Repair" + place_clause(world, "at", step.to);
        case StepKind::found_colony:
            return "Found " + step.name.value_or("a colony") + at;
        case StepKind::terraform:
            return "Release " + load_in_words(world, step) + place_clause(world, "over", step.body);
        case StepKind::transmit:
            return "Transmit data home" + place_clause(world, "from", step.body);
        case StepKind::dock:
            return "Dock" + place_clause(world, "in", step.to);
        case StepKind::attack:
            return "Attack " + name_in_mission(world, step.to);
        case StepKind::raid:
            return "Raid the traders of " + name_in_mission(world, step.to);
        case StepKind::blockade:
            return "Blockade " + name_in_mission(world, step.to);
        case StepKind::contract:
            return world.has<deals::Contract>(step.to) ? world.get<deals::Contract>(step.to).title
                                                       : "Fulfil a contract";
        case StepKind::mod: {
            const auto* own =
                script::mods_of(world.content()).find(script::Hook::step, step.mod_step.value_or(""));
            return (own ? own->spec.name.value_or("") : "Work") + at;
        }
    }
    std::unreachable();
}

std::string work_text(const World& world, Id craft, const mechatronic::Task& task) {
    if (task.kind == mechatronic::TaskKind::refine) return "Refining.";
    return fmt::format("{} {} at {}.", task.kind == mechatronic::TaskKind::skim ? "Skimming" : "Mining",
                       mechatronic::good_in_words(world, task.good),
                       name_in_mission(world, body_at(world, craft)));
}

void record_mission_event(World& world, Id mission, std::string kind, std::string_view deed) {
    const Mission& its = world.get<Mission>(mission);
    if (its.order.automated) return;
    record_event(world,
                 {.kind = std::move(kind),
                  .text = fmt::format("The mission “{}” {}", its.order.name.value_or(""), deed),
                  .who = its.order.ships.empty() ? std::vector{owner_of(world, mission)} : its.order.ships,
                  .body = its.order.ships.empty() ? Id::none : body_at(world, its.order.ships.front())});
}

}  // namespace orrery::game::missions
