#include "domains/mechatronic/ships/running.hpp"

#include "domains/mechatronic/design/figures.hpp"
#include "domains/mechatronic/design/landing.hpp"
#include "domains/mechatronic/ships/compartments.hpp"
#include "domains/mechatronic/ships/stride.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "domains/mechatronic/ships/work.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "kernel/scheduler.hpp"

namespace orrery::mechatronic {
namespace {

/// A ship in a hangar lives on its carrier's power and cooling, which are not charged for it.
PowerBudget all_served() {
    PowerBudget budget;
    budget.served.fill(1);
    return budget;
}

void thrust_along_spiral(World& world, Id id, double days) {
    auto* voyage = world.find<Voyage>(id);
    if (!voyage || !voyage->spiral || world.has<Location>(id)) return;
    const double left_days = static_cast<double>(voyage->arrive - world.now()) / seconds_per_day;
    const double delta_v = voyage->arrival_km_s * days / (days + left_days);
    if (!check_burn_possible(world, id, voyage->drive, delta_v)) return;
    burn_propellant(world, id, voyage->drive, delta_v);
    voyage->arrival_km_s -= delta_v;
}

void pass_stride(World& world, Id id, double days, double sunlight) {
    const Ship& ship = world.get<Ship>(id);
    refill_compartments(world, id);
    rest_stalled_recipes(world, id);

    PowerBudget budget = all_served();
    if (ship.carrier == Id::none) {
        budget = balance_power(ship.totals, power_setting(world, id, sunlight, days));
        spend_power(world, id, budget, days);
    }
    const Ratings running = powered_ratings(world, id, budget);
    if (is_digging(world, id) || !ship.refining.empty() || world.has<Yard>(id))
        dig_and_refine(world, id, work_rates(world, id, running), days);
    grow_food(world, id, running, days);
    maintain(world, id, days);
    seep(world, id, days);
    refill_compartments(world, id);
    personnel::sustain(world, id, days, life_support_aboard(world, id, budget));
}

/// The sky is made for the first ship that has a use for sunlight, and kept for the rest.
void step_ship(World& world, Id id, std::optional<SkyAt>& sky) {
    Ship& ship = world.get<Ship>(id);
    const double days = take_days(world, ship.settled);
    if (days <= 0) return;
    double sunlight = 0;
    if (ship.carrier == Id::none && ship.totals.built[Rating::solar_kw] > 0)
        sunlight = sunlight_on(world, sky ? *sky : sky.emplace(world), id);
    thrust_along_spiral(world, id, days);
    for (double left_days = days; left_days > 0;) {
        restock_if_low(world, id, left_days);
        const double stride_days = steady_days(world, id, left_days);
        pass_stride(world, id, stride_days, sunlight);
        left_days -= stride_days;
    }
    watch_task(world, id);
}

void run_ships(World& world, Seconds cadence) {
    const std::vector<Id> ships = world.with<Ship>();
    const int coarse_days = world.rules<ShipRules>().coarse_days;
    std::optional<SkyAt> sky;
    for (const Id id : ships)
        if (is_turn_of(world, id, coarse_days) || world.get<Ship>(id).fine) step_ship(world, id, sky);
    run_yards(world, static_cast<double>(cadence) / seconds_per_day);
}

Need ship_detail_need(const World& world, Id id) {
    const Ship& ship = world.get<Ship>(id);
    if (ship.totals.holes > 0 && ship.totals.air_kg > 0 && personnel::people_at(world, id) > 0)
        return {1, "it is losing air"};
    return {};
}

void convert_ship(World& world, Id id, int level) {
    catch_up(world, id);
    write_wear(world, id);
    world.get<Ship>(id).fine = level > 0;
}

}  // namespace

void catch_up(World& world, Id ship) {
    std::optional<SkyAt> sky;
    step_ship(world, ship, sky);
}

PowerBudget present_power(const World& world, Id ship) {
    const bool has_arrays = world.get<Ship>(ship).totals.working[Rating::solar_kw] > 0;
    return present_power(world, ship, has_arrays ? sunlight_on(world, SkyAt(world), ship) : 0);
}

PowerBudget present_power(const World& world, Id ship, double sunlight) {
    const Ship& own = world.get<Ship>(ship);
    return own.carrier == Id::none ? balance_power(own.totals, power_setting(world, ship, sunlight, 1))
                                   : all_served();
}

Ratings powered_ratings(const World& world, Id ship, const PowerBudget& budget) {
    const Ship& own = world.get<Ship>(ship);
    return budget.sheds() ? running_ratings(ship_tables(world), own, budget.served) : own.totals.working;
}

personnel::LifeSupport life_support_aboard(const World& world, Id ship, const PowerBudget& budget) {
    const ShipRules& rules = world.rules<ShipRules>();
    const ShipTotals& totals = world.get<Ship>(ship).totals;
    personnel::LifeSupport support = life_support_of(world.content(), powered_ratings(world, ship, budget));
    // A bunk needs air, but no power.
    support.berths = std::llround(totals.working[Rating::berths]);
    support.air_quality = totals.air_quality;
    if (totals.holes > 0) support.danger += rules.air.breach_danger;
    if (std::ranges::min(std::span(budget.served).first(last_essential_priority + 1)) < 1)
        support.danger += rules.air.blackout_danger;
    support.danger = std::min(support.danger, 1.0);
    if (const auto* location = world.find<Location>(ship); location && location->landed)
        support.gravity_m_s2 =
            std::max(support.gravity_m_s2, ground_of(world, location->body).value_or(Ground{}).gravity_m_s2);
    return support;
}

void note_life_support(World& world, Id ship) {
    personnel::sustain(world, ship, 0, life_support_aboard(world, ship, all_served()));
}

void install_running(Engine& engine) {
    engine.systems.push_back({"ships", run_ships});
    engine.details.push_back(
        {.name = "ships",
         .levels = {"totals", "modules"},
         .subjects = [](const World& world) { return world.with<Ship>(); },
         .level = [](const World& world, Id id) { return world.get<Ship>(id).fine ? 1 : 0; },
         .need = ship_detail_need,
         .cost = [](const World& world, Id id, int level) -> Count {
             return level * (80 + std::ssize(world.get<Ship>(id).fittings));
         },
         .convert = convert_ship});
}

}  // namespace orrery::mechatronic
