#include "domains/mechatronic/ships/stride.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/personnel/welfare.hpp"

namespace orrery::mechatronic {
namespace {

double days_of_steady_crew(const World& world, Id ship) {
    // Morale and health may move this far in one stride, which changes work by about as much.
    constexpr double most_drift = 0.02;
    const auto& crew = world.get<personnel::Community>(ship);
    if (personnel::desertion_rate(world, crew) > 0) return 1;
    const auto& rules = world.rules<personnel::PeopleRules>();
    double strain_gap = 0;
    for (std::size_t i = 0; i < crew.strain.size(); ++i)
        strain_gap = std::max(strain_gap, std::abs(1 - crew.met[i] - crew.strain[i]));
    const double mark = personnel::morale_from(
        rules, personnel::morale_causes(rules, crew, personnel::civilians_at(world, ship), true));
    const double gap = std::max(std::abs(mark - crew.crew_morale), strain_gap);
    return gap > most_drift ? rules.welfare.settling_days * most_drift / gap : maths::infinity;
}

/// A store that is used up within a stride could have been made good in it, by a supplier or a recipe.
double days_of_steady_stores(const World& world, Id id) {
    const Ship& ship = world.get<Ship>(id);
    const bool has_fuel = world.get<Stores>(id).kg[ship_tables(world).modules->reactor_fuel] > 0;
    const double fuel_kg_day = has_fuel ? ship.totals.working[Rating::fuel_kg_day] : 0;
    const auto shortest = endurance_of(world, id, fuel_kg_day).shortest;
    return shortest ? shortest->days : maths::infinity;
}

double days_of_steady_modules(const World& world, Id id) {
    constexpr double mending_days = 3;
    const ShipTotals& totals = world.get<Ship>(id).totals;
    if (totals.holes > 0) return 1;
    const bool mends = totals.failures > 0 && world.get<Stores>(id).kg[ship_tables(world).parts] > 0;
    return mends ? mending_days : maths::infinity;
}

}  // namespace

double steady_days(const World& world, Id ship, double days) {
    if (days <= 1 || personnel::people_at(world, ship) == 0) return days;
    const double steady = std::min({days_of_steady_crew(world, ship), days_of_steady_stores(world, ship),
                                    days_of_steady_modules(world, ship)});
    return std::min(days, std::max(std::floor(steady), 1.0));
}

}  // namespace orrery::mechatronic
