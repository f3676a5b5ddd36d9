#pragma once

#include "game/playing/rules.hpp"
#include "kernel/events.hpp"

/// Which events are the player's news, and what they want done about each.
namespace orrery::game {

/// A row of `AlertRules::category`.
std::size_t category_of(const AlertRules& rules, const Event& event);

/// The player can see it, and it is theirs, or nobody's, or of a category that follows others.
/// An observer's news is every event that is not minor.
bool is_news(const World& world, const Event& event, const EventCategory& category);

/// What holds until the player chooses. An observer is never disturbed unasked.
Reaction usual_reaction(const World& world, const EventCategory& category);
Reaction reaction_to(const Campaign& campaign, std::size_t category);

}  // namespace orrery::game
