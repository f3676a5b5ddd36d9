#include "game/scenarios/arrivals.hpp"

#include <cmath>

#include "domains/mechatronic/ships/ship.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/personnel/community.hpp"
#include "game/politics/relations.hpp"
#include "game/scenarios/roles.hpp"
#include "kernel/names.hpp"
#include "kernel/scheduler.hpp"

namespace orrery::game {
namespace {

void arrive(World& world, Id faction) {
    constexpr std::string_view source = "arrivals";
    if (!is_yet_to_arrive(world, faction)) return;
    const Arrival arrival = world.get<Arrival>(faction);
    world.remove<Arrival>(faction);
    Id body{};
    for (const Newcomer& newcomer : arrival.ships) {
        body = newcomer.body == Id::none ? body_for(world, Role::home) : newcomer.body;
        const Id ship =
            mechatronic::launch_ship(world, faction, newcomer.layout, newcomer.layout.name, {.body = body});
        personnel::settle(world, ship, newcomer.species, newcomer.crew, newcomer.civilians, source);
        mechatronic::fit_out(world, ship, source);
        for (GoodRow good = 0; good < newcomer.cargo_kg.size(); ++good)
            if (newcomer.cargo_kg[good] > 0)
                make_goods(world, source, good, world.get<Stores>(ship).kg[good], newcomer.cargo_kg[good]);
    }
    std::vector<Id> who = politics::enemies_of(world, faction);
    who.insert(who.begin(), faction);
    politics::announce(world, "faction_arrived",
                       fmt::format("{} has entered the system.", name_of(world, faction)), who, {}, true);
}

void forget_in_arrivals(World& world, Id gone) {
    for (const Id faction : world.with<Arrival>())
        for (Newcomer& newcomer : world.get<Arrival>(faction).ships)
            if (newcomer.body == gone) newcomer.body = Id::none;
}

}  // namespace

void expect_arrival(World& world, Id faction, double years) {
    world.set(faction, Arrival{});
    set_timer(world, {world.now() + span_of_years(years), "arrival", faction});
}

void install_arrivals(Engine& engine) {
    engine.add_component<Arrival>("arrival");
    engine.timers.push_back({"arrival", arrive});
    engine.farewells.push_back(forget_in_arrivals);
}

}  // namespace orrery::game
