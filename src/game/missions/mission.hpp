#pragma once

#include <optional>
#include <string>
#include <vector>

#include "domains/infrastructure/catalogue.hpp"
#include "game/agendas/condition.hpp"
#include "kernel/goods.hpp"

/// A mission is a list of steps that ships work through by ordinary orders. docs/missions.md has the rules.
namespace orrery::game {

/// Every step first takes the ship to where it must be: it undocks, lifts off, flies and lands as need be.
enum class StepKind : std::uint8_t {
    go,
    survey,
    mine,
    skim,
    build,
    haul,
    ferry,
    trade,
    refuel,
    repair,
    found_colony,
    terraform,
    transmit,
    dock,
    attack,
    raid,
    blockade,
    contract,
    mod
};
BOOST_DESCRIBE_ENUM(StepKind, go, survey, mine, skim, build, haul, ferry, trade, refuel, repair, found_colony,
                    terraform, transmit, dock, attack, raid, blockade, contract, mod)

struct Step {
    StepKind kind{};
    /// Where. For a belt, the mission singles out an asteroid that suits.
    Id body{};
    /// Ships, colonies or markets; for `contract`, `to` is the contract.
    Id from{}, to{};
    std::optional<std::string> good;
    std::optional<double> tonnes;
    /// A survey goes on until the body is explored, and not just surveyed.
    bool land = false;
    std::optional<Count> crew, civilians;
    /// Of a new colony.
    std::optional<std::string> name;
    std::optional<infrastructure::Footing> footing;
    /// The step is skipped unless this holds.
    std::optional<Condition> only_if;
    /// How long `go` stays, and the longest that `refuel` and `transmit` take.
    std::optional<double> days;
    /// What `build` makes, and how many: one of these three.
    std::optional<std::string> module, building;
    Id design{};
    std::optional<Count> count;
    /// That a new colony is given.
    std::optional<std::string> charter;
    /// Which of the steps that mods add.
    std::optional<std::string> mod_step;
};
BOOST_DESCRIBE_STRUCT(Step, (),
                      (kind, body, from, to, good, tonnes, land, crew, civilians, name, footing, only_if,
                       days, module, building, design, count, charter, mod_step))

/// How much Δv a mission spends to arrive sooner.
enum class Pace : std::uint8_t { thrifty, brisk, urgent };
BOOST_DESCRIBE_ENUM(Pace, thrifty, brisk, urgent)

/// An order.
struct StartMission {
    std::optional<std::string> name;
    std::vector<Id> ships;
    std::vector<Step> steps;
    bool repeat = false;
    /// A mission that repeats ends once this holds.
    std::optional<Condition> until;
    /// Automation gave it, so it spares what the player has reserved, and an order by hand ends it.
    bool automated = false;
    /// Thrifty if there is none.
    std::optional<Pace> pace;
    /// It sets out even on a flight that its supplies will not outlast.
    bool reckless = false;
};
BOOST_DESCRIBE_STRUCT(StartMission, (), (name, ships, steps, repeat, until, automated, pace, reckless))

struct CancelMission {
    Id mission{};
};
BOOST_DESCRIBE_STRUCT(CancelMission, (), (mission))

/// The unfinished mission that a ship is on; none if it is on none.
Id mission_of(const World& world, Id ship);

/// An order by hand has taken the ship over. A mission that automation gave it ends; the player's own waits.
void step_aside(World& world, Id ship);

/// Takes a ship that is changing hands out of its mission and its fleet. `why` follows its name.
void leave_service(World& world, Id ship, std::string_view why);
/// What a mission that cannot go on is waiting for, as a sentence.
std::optional<std::string> mission_needs(const World& world, Id mission);

/// What unfinished missions have yet to load from a ship or colony.
Count promised_kg(const World& world, Id place, GoodRow good);

}  // namespace orrery::game
