#pragma once

#include "game/knowledge/charts.hpp"

namespace orrery::game {

/// The faction that first saw a body. None if nobody has, or if it was on someone's charts from the start.
Id discoverer_of(const World& world, Id body);

/// Raises a body, and whatever must be known with it, level by level, with the events, data and Codex entries
/// of each. `by` is the ship or colony that did it, if any. It does nothing for a faction without charts.
void discover(World& world, Id faction, Id body, Acquaintance level, Id by = {});

/// For set-up, once a faction has its ships and colonies: it knows the bodies that they are at.
void look_around(World& world, Id faction);

}  // namespace orrery::game
