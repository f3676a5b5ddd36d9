#pragma once

#include <vector>

#include "game/missions/captain.hpp"

namespace orrery::game::missions {

/// As much of `most_kg` as a craft on the ground could take on and still lift off.
Count liftable_kg(const World& world, Id craft, GoodRow good, Count most_kg);

/// What a ship or colony holds beyond the stock that it is told to keep, and what it lives on for so long.
Count unreserved_kg(const World& world, Id place, GoodRow good, double spared_days);

/// The part of `promised_kg` that is for missions which automation did not give.
Count promised_by_player_kg(const World& world, Id place, GoodRow good);

/// What a colony or yard needs for its queue and the coming year, beyond what it has and makes.
std::vector<Consignment> shortages_of(const World& world, Id place);

/// The part of that which is for its queue.
std::vector<Consignment> materials_lacking(const World& world, Id place);

}  // namespace orrery::game::missions
