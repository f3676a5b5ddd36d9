#pragma once

#include "domains/mechatronic/ships/ship.hpp"

/// Modules wear, and fail more often the more worn they are. Engineers service, patch and mend them with
/// parts.
namespace orrery::mechatronic {

inline constexpr std::string_view repair_sink = "ship_repairs";

const std::string& module_name(const World& world, const FittedModule& fitting);

/// With what coarse steps have yet to write into it.
double wear_of(const ShipTables& tables, const Ship& ship, const FittedModule& fitting);

/// The parts that would make the module new if it were worn out.
double renewal_kg(const ShipTables& tables, const FittedModule& fitting);
/// The parts that would make it new from how it is.
double overhaul_kg(const ShipTables& tables, const FittedModule& fitting);
/// The same for one of a ship's modules, or for all.
Count overhaul_parts_kg(const World& world, Id ship, std::optional<int> module);
/// The days of one worker that it takes to fit them.
double worker_days_for(const ShipRules& rules, double parts_kg);

/// For a ship in good order: what servicing and mending use on average, and the engineers that it takes.
double expected_parts_kg_day(const ShipRules& rules, const Ship& ship);
double servicing_workers(const ShipRules& rules, const Ship& ship);

/// How many modules would fail in that time, at their present wear.
double expected_failures(const ShipTables& tables, const Ship& ship, double days);

/// Each leaves the ship to be reviewed.
void renew_module(World& world, Id ship, std::size_t module);
void break_module(World& world, Id ship, std::size_t module);
void breach_module(World& world, Id ship, std::size_t module, double hole_cm2);

/// Writes into the modules the wear that coarse steps have counted only for the whole ship.
void write_wear(World& world, Id ship);

/// Passes days of wear, leaks and repair. A coarse ship in good order pays the average for all its modules at
/// once, and none of them fails; any other goes module by module.
void maintain(World& world, Id ship, double days);

}  // namespace orrery::mechatronic
