#include "game/missions/fleets.hpp"

#include <algorithm>
#include <utility>

#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/orders.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "game/missions/handling.hpp"
#include "game/missions/roster.hpp"
#include "game/missions/sources.hpp"
#include "game/missions/vetting.hpp"
#include "game/sight/sight.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::missions {
namespace {

bool is_being_supplied(const World& world, Id colony) {
    return std::ranges::any_of(world.with<Mission>(), [&](Id id) {
        const Mission& mission = world.get<Mission>(id);
        return !mission.is_over() && std::ranges::any_of(mission.order.steps, [&](const Step& step) {
            return step.kind == StepKind::haul && step.to == colony && !step.good;
        });
    });
}

/// To the colony that lacks the most of what the ship could get elsewhere.
Checked<Step> supply_step(const World& world, const Fleet& fleet, Id ship) {
    Id neediest{};
    Count most_kg = 0;
    for (const Id colony : world.with<infrastructure::Colony>()) {
        if (owner_of(world, colony) != owner_of(world, ship) ||
            (fleet.to != Id::none && colony != fleet.to) || is_being_supplied(world, colony))
            continue;
        Count kg = 0;
        for (const Consignment& lot : shortages_of(world, colony)) kg += lot.left_kg;
        if (kg <= most_kg) continue;
        neediest = colony;
        most_kg = kg;
    }
    if (neediest == Id::none) return refuse("No colony lacks anything that is not on its way.");
    return Step{.kind = StepKind::haul, .to = neediest};
}

/// From a market where the ship is, the cargo that gains the most for each day of the way at today's prices.
Checked<Step> trade_step(const World& world, const Fleet& fleet, Id ship) {
    constexpr double handling_days = 30, least_markup = 1.2;
    const Id here = body_at(world, ship);
    const auto& goods = world.rules<Table<Good>>();
    std::vector<Id> markets = world.with<economy::Market>();
    std::erase_if(markets, [&](Id market) {
        return world.get<economy::Market>(market).closed || !can_see(world, owner_of(world, ship), market);
    });
    const double range_km_s = reach_km_s(world, ship, tanked(world, ship));
    Checked<Step> best = refuse("No cargo from a market here would pay.");
    double best_cr_day = 0;
    for (const Id to : markets) {
        const auto trip = rough_trip(world, ship, here, body_at(world, to));
        if (!trip || trip->delta_v_km_s > range_km_s / 2) continue;
        for (const Id from : markets) {
            if (from == to || body_at(world, from) != here) continue;
            for (GoodRow good = 0; good < goods.size(); ++good) {
                const double tonnes = in_tonnes(
                    std::min(world.get<Stores>(from).kg[good] / 2, mechatronic::room_kg(world, ship, good)));
                const double cr_day = (economy::price_cr_t(world, to, good) -
                                       least_markup * economy::price_cr_t(world, from, good)) *
                                      tonnes / (trip->days + handling_days);
                if (cr_day <= best_cr_day || tonnes < 1 ||
                    fleet.good.value_or(goods.ids[good]) != goods.ids[good])
                    continue;
                best_cr_day = cr_day;
                best = Step{.kind = StepKind::trade,
                            .from = from,
                            .to = to,
                            .good = goods.ids[good],
                            .tonnes = tonnes};
            }
        }
    }
    return best;
}

Checked<Step> survey_step(const World& world, Id ship, bool explores) {
    Step step{.kind = StepKind::survey, .land = explores};
    if (const auto able = check_equipment(world, ship, step); !able) return std::unexpected(able.error());
    step.body = next_to_survey(world, ship, explores);
    if (step.body == Id::none)
        return refuse("No tracked body that it could reach is left to {}.", explores ? "explore" : "survey");
    return step;
}

Checked<Step> step_toward(const World& world, const Fleet& fleet, Id ship) {
    switch (fleet.task) {
        case FleetTask::hold:
            return refuse("It is holding where it is.");
        case FleetTask::survey:
        case FleetTask::explore:
            return survey_step(world, ship, fleet.task == FleetTask::explore);
        case FleetTask::mine: {
            const bool mines = check_equipment(world, ship, {StepKind::mine}) ||
                               !check_equipment(world, ship, {StepKind::skim});
            return Step{.kind = mines ? StepKind::mine : StepKind::skim, .to = fleet.to, .good = fleet.good};
        }
        case FleetTask::supply:
            return supply_step(world, fleet, ship);
        case FleetTask::trade:
            return trade_step(world, fleet, ship);
        case FleetTask::gather:
            if (body_at(world, ship) == fleet.body) return refuse("It is there.");
            return Step{.kind = StepKind::go, .body = fleet.body};
    }
    std::unreachable();
}

void employ_fleet(World& world, Id id) {
    Fleet& fleet = world.get<Fleet>(id);
    fleet.idlers.clear();
    for (const Id ship : fleet.ships) {
        if (mission_of(world, ship) != Id::none || world.has<mechatronic::Tasks>(ship) ||
            body_at(world, ship) == Id::none)
            continue;
        const auto order = step_toward(world, fleet, ship).and_then([&](const Step& step) {
            return check_mission(world, owner_of(world, id), {.ships = {ship}, .steps = {step}});
        });
        if (!order) {
            fleet.idlers.push_back({ship, order.error().reason});
            continue;
        }
        const Id mission = open_mission(world, *order);
        world.get<Mission>(mission).fleet = id;
        direct_mission(world, mission);
    }
}

void run_fleets(World& world, Seconds /*cadence*/) {
    for (const Id fleet : world.with<Fleet>()) employ_fleet(world, fleet);
}

/// Ends the missions that the fleet gave, and those that automation gave the ships which join it.
void recall_fleet(World& world, Id fleet, const std::vector<Id>& joining) {
    for (const Id id : world.with<Mission>()) {
        const Mission& mission = world.get<Mission>(id);
        const bool loses_ship = mission.order.automated && std::ranges::any_of(joining, [&](Id ship) {
                                    return mission_of(world, ship) == id;
                                });
        if (!mission.is_over() && (mission.fleet == fleet || loses_ship))
            end_mission(world, id, Standing::cancelled, "Its fleet has new orders.");
    }
}

Checked<void> check_own_fleet(const World& world, Id issuer, Id fleet) {
    if (world.has<Fleet>(fleet) && may_command(world, issuer, fleet)) return {};
    return refuse("You have no such fleet.");
}

Checked<void> check_fleet_task(const World& world, Id faction, const FleetOrders& orders) {
    using enum FleetTask;
    if (orders.good && orders.task != mine && orders.task != trade) return refuse("That task takes no good.");
    if (orders.to != Id::none && orders.task != mine && orders.task != supply)
        return refuse("That task takes no place.");
    if (orders.body != Id::none && orders.task != gather) return refuse("That task takes no body.");
    if (orders.task == gather) return check_step(world, faction, {.kind = StepKind::go, .body = orders.body});
    if (orders.task == supply && orders.to != Id::none)
        return infrastructure::check_colony(world, faction, orders.to);
    if (orders.task == mine) {
        if (orders.to == Id::none) return refuse("Say where the ore is to go.");
        return check_step(world, faction, {.kind = StepKind::mine, .to = orders.to, .good = orders.good});
    }
    return orders.good ? find_good(world, *orders.good).transform([](GoodRow) {}) : Checked<void>{};
}

Checked<SetFleet> check_set_fleet(const World& world, Id issuer, const SetFleet& order) {
    return check_ships(world, issuer, order.ships)
        .and_then([&] {
            return order.fleet == Id::none
                       ? Checked<void>{}
                       : check_own_fleet(world, owner_of(world, order.ships.front()), order.fleet);
        })
        .and_then([&] { return check_name(order.name); })
        .and_then([&] { return check_fleet_task(world, owner_of(world, order.ships.front()), order); })
        .transform([&] { return order; });
}

void apply_set_fleet(World& world, const SetFleet& order) {
    const Id id = order.fleet == Id::none ? world.create() : order.fleet;
    for (const Id other : world.with<Fleet>()) {
        auto& ships = world.get<Fleet>(other).ships;
        std::erase_if(ships, [&](Id ship) { return std::ranges::contains(order.ships, ship); });
    }
    recall_fleet(world, id, order.ships);
    world.set(id, Owner{owner_of(world, order.ships.front())});
    world.set(id, Fleet{static_cast<const FleetOrders&>(order)});
    employ_fleet(world, id);
}

Checked<Id> check_disband(const World& world, Id issuer, const DisbandFleet& order) {
    return check_own_fleet(world, issuer, order.fleet).transform([&] { return order.fleet; });
}

void apply_disband(World& world, const Id& fleet) {
    recall_fleet(world, fleet, {});
    world.destroy(fleet);
}

}  // namespace

void forget_in_fleets(World& world, Id gone) {
    for (const Id id : world.with<Fleet>()) {
        Fleet& fleet = world.get<Fleet>(id);
        std::erase(fleet.ships, gone);
        std::erase_if(fleet.idlers, [&](const Idler& idler) { return idler.ship == gone; });
        if (fleet.to == gone || fleet.body == gone) fleet = {{fleet.name, fleet.ships}};
    }
}

void install_fleets(Engine& engine) {
    engine.add_component<Fleet>("fleet");
    engine.add_order("set_fleet", check_set_fleet, apply_set_fleet);
    engine.add_order("disband_fleet", check_disband, apply_disband);
    engine.systems.push_back({"fleets", run_fleets});
    engine.farewells.push_back(forget_in_fleets);
}

}  // namespace orrery::game::missions
