#include "api/automation/routes.hpp"

#include "api/automation/views.hpp"

namespace orrery::api {

std::vector<Route> automation_routes() {
    return {
        {"GET", "automation", automation::overview},
        {"GET", "journal", automation::journal_view},
        {"GET", "charters", automation::charters_view},
    };
}

}  // namespace orrery::api
