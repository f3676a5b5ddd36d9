#pragma once

#include <vector>

#include "api/routes.hpp"

namespace orrery::api::starts {

/// The player's own presets, which are files in the saves' folder.
std::vector<Route> preset_routes();

}  // namespace orrery::api::starts
