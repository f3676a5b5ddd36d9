#include "api/missions/routes.hpp"

#include "api/missions/views.hpp"

namespace orrery::api {

std::vector<Route> missions_routes() {
    return {{"GET", "missions", missions::missions_view},
            {"GET", "missions/options", missions::options_view},
            {"POST", "missions/plan", missions::plan_view},
            {"GET", "missions/{mission}/forecast", missions::forecast_view}};
}

}  // namespace orrery::api
