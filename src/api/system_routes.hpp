#pragma once

#include "api/http.hpp"

namespace orrery::api {

class Session;

Reply get_systems(Session& session, const Request& request);
Reply post_system_preview(Session& session, const Request& request);
Reply post_system_preset(Session& session, const Request& request);

}  // namespace orrery::api
