#pragma once

#include <vector>

#include "api/routes.hpp"

namespace orrery::api {

std::vector<Route> automation_routes();

}  // namespace orrery::api
