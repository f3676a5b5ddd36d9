#pragma once

#include "api/routes.hpp"

namespace orrery::api {

/// Politics, offers, contracts and battles.
std::vector<Route> rivalry_routes();

}  // namespace orrery::api
