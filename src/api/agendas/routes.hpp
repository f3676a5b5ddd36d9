#pragma once

#include <vector>

#include "api/routes.hpp"

namespace orrery::api {

std::vector<Route> agendas_routes();

}  // namespace orrery::api
