#pragma once

#include "api/http.hpp"
#include "kernel/world.hpp"

namespace orrery::api {

/// How it stands now, at home and abroad, and what it may do next; null if it has no Polity.
Reply nation_affairs_view(const World& world, const Request& request);

}  // namespace orrery::api
