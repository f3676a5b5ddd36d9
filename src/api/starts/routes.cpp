#include "api/starts/routes.hpp"

namespace orrery::api {

std::vector<Route> starts_routes() { return {}; }

}  // namespace orrery::api
