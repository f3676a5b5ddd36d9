#pragma once

#include <vector>

#include "api/routes.hpp"

namespace orrery::api::starts {

/// A faction's description and logo, and the player's difficulty and bonuses.
std::vector<Route> profile_routes();

}  // namespace orrery::api::starts
