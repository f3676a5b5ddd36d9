#pragma once

#include <vector>

#include "api/routes.hpp"

namespace orrery::api {

/// Warping to the next event, and the player's pauses and alerts.
std::vector<Route> alert_routes();

}  // namespace orrery::api
