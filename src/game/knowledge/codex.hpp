#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/knowledge/facts.hpp"
#include "game/knowledge/rules.hpp"
#include "game/knowledge/state.hpp"

/// The Solar Codex. An entry takes one sentence from each line of its topic, among those whose facts all
/// hold.
namespace orrery::game::knowledge {

struct Occasion {
    std::string_view topic;
    /// The ship or colony, if any.
    Id by{};
    /// In place of the topic's own.
    std::optional<std::string> branch;
    std::optional<int> level;
};

/// Its place is the body of the facts. Nothing is written past the pack's limits.
void write_entry(World& world, Id faction, const Occasion& occasion, Facts facts);

/// Adds one of the branch's `findings`, about a body that the faction knows, and makes that the place. If no
/// finding holds, the place is `otherwise`.
void add_finding(const World& world, Id faction, const Branch& branch, Id otherwise, Facts& facts);

/// An entry's title or text, with the names that bodies now have.
std::string spelled(const World& world, const Entry& entry, std::string_view text);

/// Writes the name of a body that is about to go into the entries that mention it.
void fix_name(World& world, Id faction, Id body);

}  // namespace orrery::game::knowledge
