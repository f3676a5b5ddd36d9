#pragma once

#include "api/routes.hpp"
#include "game/knowledge/charts.hpp"

namespace orrery::api {

/// How well the `{body}` of a route must be known. A page under `bodies/{body}/` takes a survey unless
/// it is listed otherwise, so a new one is closed until somebody decides that it tells less.
game::Acquaintance needed_for(std::string_view pattern);

/// Runs a route's view for the request's viewer: refuses a body that is too little known, and strikes
/// undiscovered names from the answer or the error.
Reply guarded_view(const Route& route, const World& world, const Request& request);

}  // namespace orrery::api
