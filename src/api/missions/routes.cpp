#include "api/missions/routes.hpp"

namespace orrery::api {

std::vector<Route> missions_routes() { return {}; }

}  // namespace orrery::api
