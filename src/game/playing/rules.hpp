#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/campaign.hpp"

/// How a server treats its player. None of it can change a world. playing.toml explains each key.
namespace orrery::game {

enum class Tone : std::uint8_t { note, good, warning, danger };
BOOST_DESCRIBE_ENUM(Tone, note, good, warning, danger)

struct EventCategory {
    std::string name, description;
    Reaction reaction{};
    Tone tone{};
    std::vector<std::string> kinds, minor_kinds;
    bool of_others = false;
    std::optional<double> quiet_days;
    std::optional<std::string> screen;
};
BOOST_DESCRIBE_STRUCT(EventCategory, (),
                      (name, description, reaction, tone, kinds, minor_kinds, of_others, quiet_days, screen))

/// The pack's `alerts`.
struct AlertRules {
    Table<EventCategory> category;
    std::string otherwise;
    int kept = 0;
    double longest_wait_days = 0;
};
BOOST_DESCRIBE_STRUCT(AlertRules, (), (category, otherwise, kept, longest_wait_days))

/// The pack's `backups`.
struct BackupRules {
    int kept = 0;
    double every_game_days = 0, every_wall_s = 0, least_gap_wall_s = 0;
};
BOOST_DESCRIBE_STRUCT(BackupRules, (), (kept, every_game_days, every_wall_s, least_gap_wall_s))

/// A row of the pack's `automation_area`.
struct AreaWords {
    std::string name, description;
};
BOOST_DESCRIBE_STRUCT(AreaWords, (), (name, description))

}  // namespace orrery::game
