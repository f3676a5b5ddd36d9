#include "domains/mechatronic/ships/farewells.hpp"

#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "kernel/names.hpp"

namespace orrery::mechatronic {
namespace {

bool task_names(const Task& task, Id entity) { return task.place == entity || task.flight.to == entity; }

/// The rest of a list would be done at the wrong place, so it is dropped from that task on.
void forget_in_tasks(World& world, Id ship, Id gone) {
    auto& list = world.get<Tasks>(ship).list;
    const auto first = std::ranges::find_if(list, [&](const Task& task) { return task_names(task, gone); });
    if (first == list.end()) return;
    list.erase(first, list.end());
    record_ship_event(world, ship, "ship_halted",
                      fmt::format("has dropped its tasks at {}, which is gone.", name_of(world, gone)));
    if (!list.empty()) return;
    world.remove<Tasks>(ship);
    review_modules(world, ship);
}

/// Keeps the conics from the present one up to the first round the body, and coasts on from there. Says
/// whether any are left.
bool reroute_without(World& world, Id ship, Id body) {
    Voyage& voyage = world.get<Voyage>(ship);
    if (voyage.spiral && voyage.spiral->hub == body) return false;
    const Id to = voyage.to;
    if (!voyage.spiral) {
        auto& legs = voyage.legs;
        while (legs.size() > 1 && legs.front().end <= world.now()) legs.erase(legs.begin());
        for (orbital::Leg& leg : legs)
            if (leg.focus.shared_with == body) leg.focus.shared_with = Id::none;
        const auto lost =
            std::ranges::find(legs, body, [](const orbital::Leg& leg) { return leg.focus.primary; });
        if (lost == legs.begin()) return false;
        if (lost != legs.end()) voyage.to = voyage.impact = Id::none;
        legs.erase(lost, legs.end());
        voyage.arrive = legs.back().end;
    }
    if (voyage.to == body) voyage.to = Id::none;
    if (to != voyage.to) world.remove<Tasks>(ship);
    if (voyage.matching && voyage.to == Id::none) {
        voyage.matching.reset();
        voyage.legs.resize(1);
        voyage.arrive = voyage.legs.back().end;
    }
    wake_at(world, ship, std::nullopt);
    return true;
}

bool voyage_touches(const Voyage& voyage, Id body) {
    return voyage.to == body || (voyage.spiral && voyage.spiral->hub == body) ||
           std::ranges::any_of(voyage.legs, [&](const orbital::Leg& leg) {
               return leg.focus.primary == body || leg.focus.shared_with == body;
           });
}

void forget_body(World& world, Id body) {
    for (const Id ship : world.with<Ship>()) {
        if (!world.has<Ship>(ship)) continue;
        const auto* location = world.find<Location>(ship);
        const bool is_touched = world.has<Voyage>(ship) && voyage_touches(world.get<Voyage>(ship), body);
        if (location ? location->body == body : is_touched && !reroute_without(world, ship, body)) {
            lose_ship(world, ship, fmt::format("with {}", name_of(world, body)));
        } else if (is_touched && location) {
            drop_tasks(world, ship);
            record_ship_event(world, ship, "ship_halted",
                              fmt::format("stays, since {} is gone.", name_of(world, body)));
        } else if (is_touched && world.get<Voyage>(ship).to == Id::none) {
            record_ship_event(world, ship, "ship_adrift",
                              fmt::format("coasts on, since {} is gone.", name_of(world, body)));
        }
    }
}

void forget_ship(World& world, Id ship) {
    const Id carrier = world.get<Ship>(ship).carrier;
    if (carrier != Id::none) std::erase(world.get<Ship>(carrier).stowed, ship);
    while (!world.get<Ship>(ship).stowed.empty())
        lose_ship(world, world.get<Ship>(ship).stowed.back(), fmt::format("with {}", name_of(world, ship)));
    drop_jobs_for(world, ship);
    world.remove<Voyage, Tasks>(ship);
    wake_at(world, ship, std::nullopt);
}

void bid_ships_farewell(World& world, Id gone) {
    const bool is_body = world.has<orbital::Body>(gone);
    if (is_body) forget_body(world, gone);
    if (world.has<Ship>(gone)) forget_ship(world, gone);
    if (is_body || world.has<Port>(gone))
        for (const Id ship : world.with<Tasks>()) forget_in_tasks(world, ship, gone);
}

Checked<void> check_no_ship_needs(const World& world, Id body) {
    for (const Id ship : world.with<Ship>()) {
        if (world.has<Location>(ship) && world.get<Location>(ship).body == body)
            return refuse("{} is at {}.", name_of(world, ship), name_of(world, body));
        const auto* tasks = world.find<Tasks>(ship);
        if (tasks &&
            std::ranges::any_of(tasks->list, [&](const Task& task) { return task_names(task, body); }))
            return refuse("{} is bound for {}.", name_of(world, ship), name_of(world, body));
    }
    return {};
}

}  // namespace

void install_ship_farewells(Engine& engine) {
    engine.farewells.push_back(bid_ships_farewell);
    engine.anchors.push_back(check_no_ship_needs);
}

}  // namespace orrery::mechatronic
