#pragma once

#include "domains/infrastructure/colony.hpp"

/// The tiles that colonies hold, in the ownership layer that they share with nations.
namespace orrery::infrastructure {

/// The entity whose map shows the colony: its body, or itself if it is a cylinder. None if there is no map.
Id map_of(const World& world, Id colony);

/// Until the body's surface is part of the world, only that the tile is on the map. A nation's land may
/// be taken, with consequences that are for higher rooms.
Checked<void> check_tile(const World& world, Id body, Tile tile);

/// Gives a colony with a map its first tiles: round the free land nearest to `wished`, or else round a level
/// place near the equator. It gets none on a map with no free land.
void take_land(World& world, Id colony, std::optional<Tile> wished);
/// Takes the free land beside its own, as far as its buildings need it.
void spread(World& world, Id colony);
void give_up_land(World& world, Id colony);

}  // namespace orrery::infrastructure
