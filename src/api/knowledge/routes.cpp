#include "api/knowledge/routes.hpp"

namespace orrery::api {

std::vector<Route> knowledge_routes() { return {}; }

}  // namespace orrery::api
