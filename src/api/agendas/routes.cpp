#include "api/agendas/routes.hpp"

namespace orrery::api {

std::vector<Route> agendas_routes() { return {}; }

}  // namespace orrery::api
