#pragma once

#include "api/http.hpp"
#include "kernel/world.hpp"

/// docs/api/missions.md describes each field.
namespace orrery::api::missions {

Reply missions_view(const World& world, const Request& request);
Reply options_view(const World& world, const Request& request);
Reply plan_view(const World& world, const Request& request);
Reply forecast_view(const World& world, const Request& request);

}  // namespace orrery::api::missions
