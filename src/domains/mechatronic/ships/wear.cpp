#include "domains/mechatronic/ships/wear.hpp"

#include "core/maths.hpp"
#include "domains/mechatronic/ships/compartments.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "domains/personnel/community.hpp"
#include "kernel/owners.hpp"
#include "script/rules.hpp"

namespace orrery::mechatronic {
namespace {

/// Failures renew the modules of a ship in good order, which keeps their wear about this low.
constexpr double most_unwritten_wear = 0.2;

/// Frames, holds and armour wear, but have nothing to fail.
bool can_fail(const Ratings& ratings) {
    return ratings[Rating::draw_kw] + ratings[Rating::reactor_kw] + ratings[Rating::solar_kw] +
               ratings[Rating::battery_kwh] + ratings[Rating::radiator_kw] + ratings[Rating::volume_m3] >
           0;
}

/// Spends what it can of `spare_days` on a job, and says whether that finished it.
bool work_at(FittedModule& fitting, double job_days, double& spare_days) {
    const double spent = std::clamp(job_days - fitting.worker_days, 0.0, spare_days);
    const bool finished = spare_days > 0 && spare_days >= job_days - fitting.worker_days;
    spare_days -= spent;
    fitting.worker_days = finished ? 0 : fitting.worker_days + spent;
    return finished;
}

/// Holes are patched one after another, and each leaks until its turn is over.
void patch_holes(World& world, Id id, double days, double workers, double& spare_days) {
    const ShipTables& tables = ship_tables(world);
    for (FittedModule& fitting : world.get<Ship>(id).fittings) {
        if (fitting.hole_cm2 <= 0) continue;
        const bool patched = work_at(fitting, tables.rules->wear.patch_worker_days, spare_days);
        const double open_s = (patched ? days - spare_days / workers : days) * seconds_per_day;
        vent(world, fitting, 1 - maths::exp(-std::min(leak_per_s(tables, fitting) * open_s, 50.0)));
        if (patched) fitting.hole_cm2 = 0;
    }
}

/// Says whether any was mended.
bool mend_failures(World& world, Id id, double& spare_days) {
    const ShipTables& tables = ship_tables(world);
    Ship& ship = world.get<Ship>(id);
    Stores& stores = world.get<Stores>(id);
    bool mended = false;
    for (int priority = 0; priority < priority_count; ++priority) {
        for (std::size_t i = 0; i < ship.fittings.size(); ++i) {
            FittedModule& fitting = ship.fittings[i];
            if (!fitting.failed || fitting.priority != priority) continue;
            const double parts_kg = overhaul_kg(tables, fitting);
            if (parts_kg > static_cast<double>(stores.kg[tables.parts]) ||
                !work_at(fitting, worker_days_for(*tables.rules, parts_kg), spare_days))
                continue;
            ship.meter.use(world, repair_sink, stores, {tables.parts, parts_kg});
            renew_module(world, id, i);
            mended = true;
        }
    }
    return mended;
}

void suffer_failure(World& world, Id id, std::size_t module) {
    const ShipTables& tables = ship_tables(world);
    const ShipRules::Wear& rules = tables.rules->wear;
    FittedModule& fitting = world.get<Ship>(id).fittings[module];
    Stream stream = world.stream("module_failure", id).fork(module);
    if (volume_m3(tables, fitting) == 0 || !stream.chance(rules.breach_share))
        return break_module(world, id, module);
    fitting.luck = -maths::log(1 - stream.uniform());
    breach_module(world, id, module, stream.uniform(rules.hole_cm2[0], rules.hole_cm2[1]));
}

/// Says whether any failed.
bool wear_modules(World& world, Id id, double days) {
    const ShipTables& tables = ship_tables(world);
    const ShipRules::Wear& rules = tables.rules->wear;
    Ship& ship = world.get<Ship>(id);
    const double kept_share = 1 - rules.serviced_share * ship.serviced;
    bool any_failed = false;
    for (std::size_t i = 0; i < ship.fittings.size(); ++i) {
        FittedModule& fitting = ship.fittings[i];
        const double used = wear_a_day(tables, fitting) * days;
        fitting.wear = std::min(1.0, fitting.wear + used * kept_share);
        if (used == 0 || !can_fail(tables.modules->entries[fitting.row].ratings)) continue;
        fitting.luck -= used * (rules.new_failures + rules.worn_failures * maths::square(fitting.wear));
        if (fitting.luck > 0 && fitting.wear < 1) continue;
        if (fitting.wear < 1)
            suffer_failure(world, id, i);
        else
            break_module(world, id, i);
        any_failed = true;
    }
    return any_failed;
}

}  // namespace

const std::string& module_name(const World& world, const FittedModule& fitting) {
    return ship_tables(world).modules->entries[fitting.row].module->name;
}

double renewal_kg(const ShipTables& tables, const FittedModule& fitting) {
    return tables.modules->entries[fitting.row].module->mass_t * kg_per_t * tables.rules->wear.parts_share;
}

double overhaul_kg(const ShipTables& tables, const FittedModule& fitting) {
    return renewal_kg(tables, fitting) *
           (fitting.wear + (fitting.failed ? tables.rules->wear.failure_wear : 0));
}

Count overhaul_parts_kg(const World& world, Id ship, std::optional<int> module) {
    const ShipTables& tables = ship_tables(world);
    const Ship& own = world.get<Ship>(ship);
    double parts_kg = 0;
    for (int i = 0; i < std::ssize(own.fittings); ++i) {
        if (module.value_or(i) != i) continue;
        FittedModule fitting = own.fittings[i];
        fitting.wear = wear_of(tables, own, fitting);
        parts_kg += std::max(overhaul_kg(tables, fitting), fitting.hole_cm2 > 0 ? 1.0 : 0.0);
    }
    return static_cast<Count>(std::ceil(parts_kg));
}

double wear_of(const ShipTables& tables, const Ship& ship, const FittedModule& fitting) {
    const double unwritten =
        wear_a_day(tables, fitting) * ship.unwritten_days * (1 - tables.rules->wear.serviced_share);
    return std::max(fitting.wear, std::min(fitting.wear + unwritten, most_unwritten_wear));
}

double expected_failures(const ShipTables& tables, const Ship& ship, double days) {
    const ShipRules::Wear& rules = tables.rules->wear;
    double failures = 0;
    for (const FittedModule& fitting : ship.fittings)
        if (can_fail(tables.modules->entries[fitting.row].ratings))
            failures +=
                wear_a_day(tables, fitting) * days *
                (rules.new_failures + rules.worn_failures * maths::square(wear_of(tables, ship, fitting)));
    return failures;
}

double worker_days_for(const ShipRules& rules, double parts_kg) {
    return parts_kg / kg_per_t * rules.wear.worker_days_t;
}

double expected_parts_kg_day(const ShipRules& rules, const Ship& ship) {
    return ship.totals.wear_kg_day *
           (rules.wear.serviced_share + rules.wear.new_failures * rules.wear.failure_wear);
}

double servicing_workers(const ShipRules& rules, const Ship& ship) {
    return worker_days_for(rules, expected_parts_kg_day(rules, ship));
}

void renew_module(World& world, Id ship, std::size_t module) {
    FittedModule& fitting = world.get<Ship>(ship).fittings[module];
    fitting.failed = false;
    fitting.wear = fitting.worker_days = 0;
    fitting.luck = -maths::log(1 - world.stream("module_luck", ship).fork(module).uniform());
}

void break_module(World& world, Id ship, std::size_t module) {
    FittedModule& fitting = world.get<Ship>(ship).fittings[module];
    fitting.failed = true;
    record_ship_event(world, ship, "module_failed",
                      fmt::format("has a failure: {}.", module_name(world, fitting)));
}

void breach_module(World& world, Id ship, std::size_t module, double hole_cm2) {
    FittedModule& fitting = world.get<Ship>(ship).fittings[module];
    fitting.hole_cm2 += hole_cm2;
    record_ship_event(world, ship, "hull_breached",
                      fmt::format("is losing air through a hole of {:.2f} cm²: {}.", hole_cm2,
                                  module_name(world, fitting)));
}

void write_wear(World& world, Id ship) {
    Ship& own = world.get<Ship>(ship);
    if (own.unwritten_days == 0) return;
    const ShipTables& tables = ship_tables(world);
    for (FittedModule& fitting : own.fittings) fitting.wear = wear_of(tables, own, fitting);
    own.unwritten_days = 0;
}

void maintain(World& world, Id ship, double days) {
    const ShipTables& tables = ship_tables(world);
    const ShipRules& rules = *tables.rules;
    Ship& own = world.get<Ship>(ship);
    Stores& stores = world.get<Stores>(ship);
    const double workers = personnel::labour(world, ship, personnel::Duty::engineering);
    const double pace = script::rule(world, script::Rule::wear, ship,
                                     1 / std::max(multiplier(world, ship, "module_life"), 0.01));
    const bool damaged = own.totals.failures + own.totals.holes > 0;

    const double average_kg = expected_parts_kg_day(rules, own) * days * pace;
    if (!own.fine && !damaged && average_kg <= static_cast<double>(stores.kg[tables.parts]) &&
        worker_days_for(rules, average_kg) <= workers * days) {
        own.meter.use(world, repair_sink, stores, {tables.parts, average_kg});
        own.unwritten_days += days * pace;
        own.serviced = 1;
        return;
    }

    write_wear(world, ship);
    double spare_days = workers * days;
    bool changed = own.totals.holes > 0;
    if (own.totals.holes > 0) patch_holes(world, ship, days, workers, spare_days);
    if (own.totals.failures > 0) changed |= mend_failures(world, ship, spare_days);
    const double service_kg = own.totals.wear_kg_day * rules.wear.serviced_share * days * pace;
    const double staffed =
        service_kg > 0 ? std::min(1.0, spare_days / worker_days_for(rules, service_kg)) : 1;
    own.serviced = staffed * own.meter.use(world, repair_sink, stores, {tables.parts, service_kg * staffed});
    if (wear_modules(world, ship, days * pace)) {
        changed = true;
        // Within a long step there was time to see to them.
        if (days > 1) mend_failures(world, ship, spare_days);
    }
    if (changed) review_modules(world, ship);
}

}  // namespace orrery::mechatronic
