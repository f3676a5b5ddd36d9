#include "api/starts/routes.hpp"

#include "api/starts/form_routes.hpp"
#include "api/starts/preset_routes.hpp"
#include "api/starts/profile_views.hpp"

namespace orrery::api {

std::vector<Route> starts_routes() {
    std::vector<Route> routes = starts::form_routes();
    routes.append_range(starts::preset_routes());
    routes.append_range(starts::profile_routes());
    return routes;
}

}  // namespace orrery::api
