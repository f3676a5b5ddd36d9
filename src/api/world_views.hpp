#pragma once

#include "api/http.hpp"
#include "kernel/events.hpp"

namespace orrery::api {

/// An item of the events view, for a viewer who can see the event.
std::string event_json(const World& world, Id viewer, const Event& event);

}  // namespace orrery::api
