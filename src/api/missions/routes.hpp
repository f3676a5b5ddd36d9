#pragma once

#include <vector>

#include "api/routes.hpp"

namespace orrery::api {

std::vector<Route> missions_routes();

}  // namespace orrery::api
