#pragma once

#include <optional>
#include <string>

#include "game/campaign.hpp"
#include "game/scenarios/scenario.hpp"

/// From what a player asks for to the scenario that is staged.
namespace orrery::game {

/// Of ships, and of colonies, in a StartingFaction.
inline constexpr std::size_t most_starting_holdings = 24;

/// The pack's `new_game`, where each key is explained.
struct NewGameRules {
    std::optional<std::string> quick_start, scenario, difficulty;
    std::vector<std::string> order;
};
BOOST_DESCRIBE_STRUCT(NewGameRules, (), (quick_start, scenario, difficulty, order))

/// A row of the pack's `difficulty`, where each key is explained.
struct Difficulty {
    std::string name, description;
    double funds = 1, stores = 1;
    Table<double> bonuses;
};
BOOST_DESCRIBE_STRUCT(Difficulty, (), (name, description, funds, stores, bonuses))

void validate_agenda_id(const std::string& agenda, const Content& content, const Checker& check);
void validate(const PlayerSetup& player, const Content& content, const Checker& check);

/// The scenario that suggests a system and a faction for an agenda.
std::optional<std::string> scenario_for(const Content& content, const std::optional<std::string>& agenda);

/// The agenda's if it names one, else the scenario's, else the pack's usual one.
std::string suggested_system(const Content& content, const std::optional<std::string>& agenda,
                             const std::optional<std::string>& scenario);

/// Fills in the setup's scenario, player and faction. Throws InputError.
void choose_player(const Content& content, const SetupRequest& request, Setup& setup);

StartingFaction faction_of(const Scenario& scenario);
/// That of a scenario, by its id. Throws NotFound.
StartingFaction preset_faction(const Content& content, std::string_view scenario);

/// The setup's scenario, with the player's choices in place of its own. There must be one.
Scenario scenario_of(const Content& content, const Setup& setup);

/// Makes the setup's player a part of the world.
void begin_game(World& world, const Setup& setup, Stream stream, const Progress& progress = {});

/// Throws Refused if the world has a player, and InputError if the request is not for one or would shape
/// the world.
void check_joining(const World& world, const SetupRequest& request);

/// Brings a player into an observer's world. Replay then starts from that moment.
Campaign join_world(Setup setup, World world, const SetupRequest& request, const Progress& progress = {});

void install_new_game(Engine& engine);

}  // namespace orrery::game
