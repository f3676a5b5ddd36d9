#pragma once

#include "api/routes.hpp"
#include "domains/biosphere/habitat/habitat.hpp"

namespace orrery::api {

/// The entity that the path's `{habitat}` names.
Id find_habitat(const World& world, const Request& request);

}  // namespace orrery::api
