#pragma once

#include "game/generation/settings.hpp"
#include "game/systems.hpp"

namespace orrery::game {

/// How the player begins. Whatever is left out follows from the scenario.
struct PlayerSetup {
    /// Rows of the pack's `agenda` and `difficulty`, and the name of a Mode of automation.
    std::optional<std::string> agenda, difficulty, automation;
};
BOOST_DESCRIBE_STRUCT(PlayerSetup, (), (agenda, difficulty, automation))

/// All that a new world follows from, beside the packs.
struct Setup {
    std::string seed;
    /// A row of the pack's `system`, unless one of the two below is given.
    std::string system;
    Seconds start = 0;
    std::optional<generation::Settings> settings;
    /// What a file gave.
    std::optional<SystemSpec> described;
    /// The years of history that its nations have behind them at the start.
    int past_years = 0;
    /// A row of the pack's `scenario`. Without one there is no player.
    std::optional<std::string> scenario;
    std::optional<PlayerSetup> player;
    /// A StartingFaction in place of the scenario's player. It is JSON, so that this widely read header
    /// need not know of ships and colonies.
    std::optional<std::string> faction_json;
};
BOOST_DESCRIBE_STRUCT(Setup, (),
                      (seed, system, start, settings, described, past_years, scenario, player, faction_json))

/// The pack's `start`: what a new world takes when nothing else is asked for.
struct StartRules {
    std::string seed;
    std::string system;
    std::string date;
    /// Simulated seconds per second.
    double warp = 0;
    int past_years = 0;
};
BOOST_DESCRIBE_STRUCT(StartRules, (), (seed, system, date, warp, past_years))

inline constexpr double fastest_warp = 1e9;

/// What a user asks of a new world.
struct SetupRequest {
    std::optional<std::string> seed, system, date, scenario;
    std::optional<generation::Settings> system_settings;
    std::optional<int> past_years;
    /// As in Setup. Any of the four asks for a player.
    std::optional<std::string> agenda, difficulty, automation;
    /// It is not read from JSON: the caller has checked the faction.
    std::optional<std::string> faction_json;
};
BOOST_DESCRIBE_STRUCT(SetupRequest, (),
                      (seed, system, date, scenario, system_settings, past_years, agenda, difficulty,
                       automation))

/// Of the pack's systems and presets.
std::vector<std::string> system_ids(const Content& content);

/// The id that a name stands for, such as "trappist_1" for "TRAPPIST-1".
std::string id_like(std::string_view name);

/// Fills in the defaults, and refuses what cannot be made.
Setup resolve_setup(const Content& content, const SetupRequest& request);

/// A global component.
struct SystemName {
    std::string name;
};
BOOST_DESCRIBE_STRUCT(SystemName, (), (name))

/// The context of the "world" layer of generation.
struct Genesis {
    World& world;
    const Setup& setup;
    SystemSpec system;
    /// In the order of the system's bodies.
    std::vector<Id> bodies;
};

/// The world at its start.
World generate_world(std::shared_ptr<const Content> content, const Setup& setup,
                     const Progress& progress = {});

/// Its bodies alone, with no surfaces or nations.
World preview_world(std::shared_ptr<const Content> content, const Setup& setup);

void install_setup(Engine& engine);

}  // namespace orrery::game
