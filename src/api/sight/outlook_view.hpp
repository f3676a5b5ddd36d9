#pragma once

#include "api/http.hpp"
#include "kernel/world.hpp"

namespace orrery::api {

/// How well the viewer knows a body, and which of its ships or colonies is learning more.
Reply outlook_view(const World& world, const Request& request);

}  // namespace orrery::api
