#pragma once

#include "api/http.hpp"
#include "kernel/world.hpp"

namespace orrery::api {

/// The body that the parameter "body" names. Throws NotFound.
Id find_body(const World& world, const Request& request);

Reply bodies_view(const World& world, const Request& request);

}  // namespace orrery::api
