#pragma once

#include "kernel/world.hpp"
#include "script/mods.hpp"

/// Where the game calls the code of mods. docs/lua.md is the manual.
namespace orrery::game::mods {

/// An order that a mod adds.
struct ModOrder {
    std::string order;
    /// What it is given to; the issuer's faction if there is none.
    Id entity{};
    Table<double> numbers;
    Table<std::string> texts;
};
BOOST_DESCRIBE_STRUCT(ModOrder, (), (order, entity, numbers, texts))

struct ResumeMod {
    std::string mod;
};
BOOST_DESCRIBE_STRUCT(ResumeMod, (), (mod))

/// Whether an order is of the sort that this entity takes.
bool is_subject(const World& world, script::Subject subject, Id entity);

/// Starts the mods' systems and handlers in a new world.
void start_mods(World& world);

/// The figure of a mod's measure; 0 while the mod is suspended.
double measure_by_mod(const World& world, Id faction, const std::string& id);
/// The same, but between instants it throws InputError if the mod fails.
double try_measure(const World& world, Id faction, const std::string& id);

/// What a mod's mission step says of a ship that is in place.
struct StepAnswer {
    /// None once the step is done.
    std::optional<double> wait_days;
    std::string text;
    bool failed = false;
};
StepAnswer run_mod_step(World& world, const std::string& id, Id ship, double days_there);

void install_mods(Engine& engine);
void install_mod_functions(Engine& engine);
void install_mod_procedures(Engine& engine);

}  // namespace orrery::game::mods
