#include "domains/mechatronic/ships/compartments.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"

namespace orrery::mechatronic {
namespace {

Checked<void> check_module(const World& world, Id issuer, Id ship, int module) {
    if (auto known = check_ship(world, issuer, ship); !known) return known;
    const auto count = std::ssize(world.get<Ship>(ship).fittings);
    if (module < 0 || module >= count)
        return refuse("The modules of {} are numbered from 0 to {}.", name_of(world, ship), count - 1);
    return {};
}

FittedModule& fitting_to_change(World& world, Id ship, int module) {
    catch_up(world, ship);
    write_wear(world, ship);
    return world.get<Ship>(ship).fittings[module];
}

Checked<SetPriority> check_set_priority(const World& world, Id issuer, const SetPriority& order) {
    if (order.priority < 0 || order.priority >= priority_count)
        return refuse("A priority is from 0 to {}.", priority_count - 1);
    return check_module(world, issuer, order.ship, order.module).transform([&] { return order; });
}

void apply_set_priority(World& world, const SetPriority& order) {
    fitting_to_change(world, order.ship, order.module).priority = order.priority;
    review_modules(world, order.ship);
}

Checked<SwitchModule> check_switch_module(const World& world, Id issuer, const SwitchModule& order) {
    return check_module(world, issuer, order.ship, order.module).transform([&] { return order; });
}

void apply_switch_module(World& world, const SwitchModule& order) {
    fitting_to_change(world, order.ship, order.module).off = !order.on;
    review_modules(world, order.ship);
}

Checked<DamageShip> check_damage_ship(const World& world, Id issuer, const DamageShip& order) {
    constexpr double widest_cm2 = 1e6;
    if (issuer != Id::none) return refuse("Only an observer can damage a ship by order.");
    if (const auto known = check_module(world, issuer, order.ship, order.module); !known)
        return std::unexpected(known.error());
    if (!order.hole_cm2) return order;
    if (!(*order.hole_cm2 > 0 && *order.hole_cm2 <= widest_cm2))
        return refuse("A hole is of more than 0 and at most {:.0f} cm².", widest_cm2);
    if (volume_m3(ship_tables(world), world.get<Ship>(order.ship).fittings[order.module]) == 0)
        return refuse("That module holds no air.");
    return order;
}

void apply_damage_ship(World& world, const DamageShip& order) {
    fitting_to_change(world, order.ship, order.module);
    if (order.hole_cm2)
        breach_module(world, order.ship, order.module, *order.hole_cm2);
    else
        break_module(world, order.ship, order.module);
    review_modules(world, order.ship);
    review_detail(world);
}

/// The holders whose parts and hands an overhaul may use: the ship's suppliers first, to spare its own.
std::vector<Id> overhaulers_of(const World& world, Id ship) {
    std::vector<Id> places = suppliers_of(world, ship);
    places.push_back(ship);
    return places;
}

Checked<Repair> check_repair(const World& world, Id issuer, const Repair& order) {
    if (const auto known = check_module(world, issuer, order.ship, order.module.value_or(0)); !known)
        return std::unexpected(known.error());
    const Count needed_kg = overhaul_parts_kg(world, order.ship, order.module);
    if (needed_kg == 0) return refuse("There is nothing there to repair.");
    Count held_kg = 0;
    double workers = 0;
    for (const Id place : overhaulers_of(world, order.ship)) {
        held_kg += world.get<Stores>(place).kg[ship_tables(world).parts];
        workers += personnel::crew_labour(world, place);
    }
    if (held_kg < needed_kg)
        return refuse("That takes {} of parts, and {} has {} aboard or in reach.",
                      format_mass(static_cast<double>(needed_kg)), name_of(world, order.ship),
                      format_mass(static_cast<double>(held_kg)));
    if (workers <= 0) return refuse("There is no crew aboard or in reach to do the work.");
    return order;
}

/// The work keeps the ship from leaving, as loading does.
void apply_repair(World& world, const Repair& order) {
    const ShipTables& tables = ship_tables(world);
    catch_up(world, order.ship);
    write_wear(world, order.ship);
    const Count needed_kg = overhaul_parts_kg(world, order.ship, order.module);
    Count owed_kg = needed_kg;
    double workers = 0;
    for (const Id place : overhaulers_of(world, order.ship)) {
        Count& held_kg = world.get<Stores>(place).kg[tables.parts];
        const Count kg = std::min(owed_kg, held_kg);
        use_goods(world, repair_sink, tables.parts, held_kg, kg);
        owed_kg -= kg;
        workers += personnel::crew_labour(world, place);
    }
    Ship& ship = world.get<Ship>(order.ship);
    for (int i = 0; i < std::ssize(ship.fittings); ++i) {
        if (order.module.value_or(i) != i) continue;
        renew_module(world, order.ship, i);
        ship.fittings[i].hole_cm2 = 0;
    }
    const double days =
        worker_days_for(*tables.rules, static_cast<double>(needed_kg)) / std::max(workers, 1.0);
    ship.loaded_at = std::max(ship.loaded_at, world.now()) + span_of_days(days);
    review_modules(world, order.ship);
    refill_compartments(world, order.ship);
}

}  // namespace

void install_module_orders(Engine& engine) {
    engine.add_order("set_priority", check_set_priority, apply_set_priority);
    engine.add_order("switch_module", check_switch_module, apply_switch_module);
    engine.add_order("damage_ship", check_damage_ship, apply_damage_ship);
    engine.add_order("repair", check_repair, apply_repair);
}

}  // namespace orrery::mechatronic
