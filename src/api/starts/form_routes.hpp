#pragma once

#include <vector>

#include "api/routes.hpp"

namespace orrery::api::starts {

/// What the new game's form offers and previews, with no world open.
std::vector<Route> form_routes();

}  // namespace orrery::api::starts
