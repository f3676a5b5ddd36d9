#pragma once

#include "game/admiralty/range.hpp"

namespace orrery::game::admiralty {

/// Singles an asteroid out of the tracked belt that is nearest to a ship, unless one that is out awaits a
/// survey or `most` are out. Says whether it did, after which the Reckoner is out of date.
bool single_out_prospect(Steward& steward, Reckoner& reckoner, Id ship, int most);

}  // namespace orrery::game::admiralty
