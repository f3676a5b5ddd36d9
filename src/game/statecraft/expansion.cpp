#include <algorithm>

#include "domains/infrastructure/founding.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/personnel/community.hpp"
#include "domains/personnel/leaders.hpp"
#include "domains/personnel/orders.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/admiralty/trip.hpp"
#include "game/governor/settling.hpp"
#include "game/knowledge/charts.hpp"
#include "game/missions/sources.hpp"
#include "game/politics/nations.hpp"
#include "game/politics/rules.hpp"
#include "game/statecraft/council.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"

namespace orrery::game::statecraft {
namespace {

using infrastructure::Footing;

std::optional<std::string> charter_for(const World& world, Id faction) {
    if (const auto& speciality = world.get<politics::Power>(faction).speciality)
        return world.rules<Table<politics::Speciality>>().at(*speciality, "speciality").charter;
    return politics::rules_of(world, politics::type_of_faction(world, faction)).charter;
}

/// To the nearest body where the faction has no colony yet, if a ship with berths is free.
void consider_voyage(Council& council, Id parent) {
    constexpr std::size_t most_weighed = 3;
    const World& world = council.world;
    const politics::Estate& estate = council.census.of(council.faction);
    const auto ship = std::ranges::find_if(estate.ships, [&](Id any) {
        return admiralty::is_free(council.steward, any) &&
               personnel::room_for(world, any) >= rules_of(world).settlers / 2;
    });
    const auto craft = ship == estate.ships.end() ? std::nullopt : admiralty::craft_of(world, *ship);
    if (!craft) return;
    admiralty::Reckoner reckoner(council.steward);
    // Settlers live by trade at first, so they go where somebody lives already.
    std::vector<Id> bodies;
    for (const Id market : reckoner.markets())
        if (const Id body = missions::body_at(world, market);
            !std::ranges::contains(bodies, body) && std::ranges::none_of(estate.colonies, [&](Id colony) {
                return missions::body_at(world, colony) == body;
            }))
            bodies.push_back(body);
    for (const Id body : reckoner.nearest(craft->body, std::move(bodies), most_weighed)) {
        if (admiralty::Trip(reckoner, *craft).top_up().call_at(parent).top_up().fly(body).haven() == Id::none)
            continue;
        const std::string name =
            colony_name(world, council.faction, body, charter_for(world, council.faction));
        const Step step{.kind = StepKind::found_colony,
                        .body = body,
                        .from = parent,
                        .civilians = std::min(personnel::room_for(world, *ship), rules_of(world).settlers),
                        .name = name,
                        .footing = Footing::orbit};
        council.consider(
            "settle_afar", council.temper.expansionism,
            StartMission{.ships = {*ship}, .steps = {step}, .automated = true},
            {{"place", name}, {"body", name_of(world, body)}, {"source", name_of(world, parent)}});
        return;
    }
}

void consider_colony(Council& council) {
    const World& world = council.world;
    const Rules& rules = rules_of(world);
    const politics::Estate& estate = council.census.of(council.faction);
    const auto charter = charter_for(world, council.faction);
    if (const auto* nation = world.find<faction::Nation>(council.faction)) {
        const std::string name = colony_name(world, council.faction, nation->body, charter);
        council.consider("launch_station",
                         council.temper.expansionism - static_cast<double>(estate.colonies.size()),
                         politics::LaunchStation{name}, {{"place", name}});
    }
    const Id parent = estate.seat;
    if (!std::ranges::contains(estate.colonies, parent) ||
        personnel::civilians_at(world, parent) < rules.parent_people ||
        static_cast<double>(credits_of(world, council.faction)) < rules.colonise_funds_cr)
        return;
    const auto where = world.get<mechatronic::Location>(parent);
    const std::string name = colony_name(world, council.faction, where.body, charter);
    // Goods go overland to a neighbour on the ground, but nothing would supply one in orbit.
    if (where.landed)
        council.consider("settle_near", council.temper.expansionism,
                         infrastructure::FoundColony{.from = parent,
                                                     .name = name,
                                                     .footing = Footing::underground,
                                                     .crew = 0,
                                                     .civilians = rules.settlers},
                         {{"place", name}, {"source", name_of(world, parent)}});
    consider_voyage(council, parent);
}

void keep_house(Steward& construction, const politics::Estate& estate) {
    const World& world = construction.world;
    const auto charter = charter_for(world, construction.faction);
    for (const Id colony : estate.colonies) {
        const faction::Words words{{"place", name_of(world, colony)}};
        if (charter && !world.has<Charter>(colony))
            std::ignore = admiralty::act(construction, colony, SetCharter{colony, charter},
                                         say(world, "set_charter", words));
    }
    if (estate.seat != Id::none && personnel::speaker_of(world, estate.seat) == Id::none)
        std::ignore = admiralty::act(construction, estate.seat, personnel::AppointLeader{{estate.seat}},
                                     say(world, "appoint_head", {{"place", name_of(world, estate.seat)}}));
}

}  // namespace

void plan_expansion(Steward& construction) {
    const World& world = construction.world;
    const Id faction = construction.faction;
    const Rules& rules = rules_of(world);
    if (!construction.is_due(faction, days_per_year) || !is_ambitious(world, faction)) return;
    Council council(construction);
    const politics::Estate& estate = council.census.of(faction);
    keep_house(construction, estate);
    if (std::ssize(estate.colonies) >= rules.most_colonies ||
        (!estate.colonies.empty() && !construction.is_due(faction, rules.colonise_years * days_per_year)))
        return;
    consider_colony(council);
    council.decide();
}

}  // namespace orrery::game::statecraft
