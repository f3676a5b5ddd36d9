#pragma once

#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/voyage.hpp"

namespace orrery::infrastructure {

/// Whether a colony could stand there.
Checked<void> check_site(const World& world, const Site& site);

/// Of a site that `check_site` allows. Without a tile, it is taken to be on the equator.
Surroundings surroundings_of(const World& world, const mechatronic::SkyAt& sky, const Site& site,
                             std::string_view species);
/// Reads a colony's surroundings afresh.
void survey(World& world, const mechatronic::SkyAt& sky, Id colony);

/// Gives an orbital colony the footing `cylinder`, and a map of its own.
void move_into_cylinder(World& world, Id colony);

}  // namespace orrery::infrastructure
