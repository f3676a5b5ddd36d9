#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/scenarios/scenario.hpp"
#include "game/setup.hpp"

/// The files of a player's own presets; docs/new-game.md has the formats. Each reader throws InputError,
/// naming file, line and key.
namespace orrery::io {

inline constexpr std::size_t largest_start_file_bytes = 1 << 20;

/// With a world's seed, its ships and manifest must also fit in that world.
game::StartingFaction read_faction_file(const Content& content, const std::string& name,
                                        std::string_view text,
                                        const std::optional<std::string>& world_seed = {});
std::string faction_file_text(const game::StartingFaction& faction);

game::PlayerSetup read_agenda_file(const Content& content, const std::string& name, std::string_view text);
std::string agenda_file_text(const game::PlayerSetup& player);

/// Whether a TOML file has this table at its top: "faction" or "player".
bool holds_table(const std::string& name, std::string_view text, std::string_view table);

}  // namespace orrery::io
