#pragma once

#include "game/governor/blueprint.hpp"

namespace orrery::game {

/// All that a region should build, the most pressing first: for its people's lives, for the materials that
/// the rest takes, for the agenda, for its repairs, for high prices, and for comfort and its charters. It
/// reports what cannot be had.
Blueprint draw_up(Steward& steward, const Region& region);

}  // namespace orrery::game
