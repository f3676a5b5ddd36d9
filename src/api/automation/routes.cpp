#include "api/automation/routes.hpp"

namespace orrery::api {

std::vector<Route> automation_routes() { return {}; }

}  // namespace orrery::api
