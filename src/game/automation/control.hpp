#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kernel/world.hpp"

/// Who decides: the player, or automation. docs/automation.md has the rules.
namespace orrery::game {

enum class Area : std::uint8_t {
    exploring,
    research,
    design,
    construction,
    logistics,
    trade,
    crew,
    diplomacy,
    military
};
BOOST_DESCRIBE_ENUM(Area, exploring, research, design, construction, logistics, trade, crew, diplomacy,
                    military)
inline constexpr std::size_t area_count = 9;

enum class Mode : std::uint8_t { manual, suggest, automatic };

}  // namespace orrery::game

/// By hand, since its last name is a keyword.
template <>
inline const orrery::Type& orrery::reflection::describe<orrery::game::Mode>() {
    return choice_type(typeid(game::Mode), sizeof(game::Mode), {"manual", "suggest", "auto"});
}

namespace orrery::game {

/// What automation did, or would do.
struct Deed {
    std::uint64_t id = 0;
    Seconds seconds = 0;
    Area area{};
    /// A ship, a colony or the faction.
    Id entity{};
    /// Whole sentences.
    std::string what, why;
    /// Of a suggestion: the order that accepting it gives, as JSON.
    std::string order;
};
BOOST_DESCRIBE_STRUCT(Deed, (), (id, seconds, area, entity, what, why, order))

/// On a faction that can be automated.
struct Automation {
    /// By Area.
    std::array<Mode, area_count> modes{};
    /// Oldest first.
    std::vector<Deed> journal, suggestions;
    /// Suggestions that were turned down, and are not made again for a time.
    std::vector<Deed> dismissed;
    /// What it would do but cannot, at most one for each area and entity.
    std::vector<Deed> obstacles;
    std::uint64_t next_id = 1;
};
BOOST_DESCRIBE_STRUCT(Automation, (), (modes, journal, suggestions, dismissed, obstacles, next_id))

/// On a ship or colony that does not simply follow its owner's areas. On the faction, it covers research.
struct Control {
    std::optional<Mode> mode;
    /// When an order by hand took it over, until it is handed back.
    std::optional<Seconds> taken_over;
};
BOOST_DESCRIBE_STRUCT(Control, (), (mode, taken_over))

/// On a colony: the row of the pack's `charter` that says what it is for.
struct Charter {
    std::string id;
};
BOOST_DESCRIBE_STRUCT(Charter, (), (id))

/// A row of the pack's `charter`, where each key is explained.
struct CharterRules {
    std::string name, description;
    std::vector<std::string> names;
    Table<double> per_thousand;
};
BOOST_DESCRIBE_STRUCT(CharterRules, (), (name, description, names, per_thousand))

/// The orders. docs/api/automation.md explains the fields.
struct SetAutomation {
    std::optional<Area> area;
    Id entity{};
    std::optional<Mode> mode;
};
BOOST_DESCRIBE_STRUCT(SetAutomation, (), (area, entity, mode))

struct HandBack {
    Id entity{};
};
BOOST_DESCRIBE_STRUCT(HandBack, (), (entity))

struct AnswerSuggestion {
    std::uint64_t suggestion = 0;
    bool accept = false;
};
BOOST_DESCRIBE_STRUCT(AnswerSuggestion, (), (suggestion, accept))

struct SetCharter {
    Id colony{};
    std::optional<std::string> charter;
};
BOOST_DESCRIBE_STRUCT(SetCharter, (), (colony, charter))

/// For set-up.
void open_automation(World& world, Id faction, Mode mode);

/// Manual if it has been taken over; else its own mode, or its owner's for the area.
Mode mode_of(const World& world, Id entity, Area area);

/// An order from a faction's own automation or missions: checked against what it knows, and then issued.
Checked<void> give_order(World& world, Id faction, Ref order);

/// The same for an order from outside, which also takes over the ships and colonies that it commands.
Checked<void> give_order_by_hand(World& world, Id faction, Ref order);

}  // namespace orrery::game
