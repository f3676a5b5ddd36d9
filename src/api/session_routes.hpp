#pragma once

#include "api/http.hpp"

namespace orrery::api {

class Session;

Reply get_session(Session& session, const Request& request);

}  // namespace orrery::api
