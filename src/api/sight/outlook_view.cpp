
#include <cmath>

#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::api {
namespace {

struct StudyView {
    Id id{};
    std::string name;
    double days = 0;
};
BOOST_DESCRIBE_STRUCT(StudyView, (), (id, name, days))

struct OutlookView {
    Acquaintance known{};
    double orbit_certainty = 0;
    std::optional<StudyView> study;
};
BOOST_DESCRIBE_STRUCT(OutlookView, (), (known, orbit_certainty, study))

/// The quickest of the faction's places that stand where they must to reach the goal.
std::optional<StudyView> study_of(const World& world, Id faction, Id body, Acquaintance goal) {
    const bool needs_ground = goal == Acquaintance::explored && !mechatronic::is_skimmed(world, body);
    std::optional<StudyView> quickest;
    for (const Id place : world.with<mechatronic::Location>()) {
        const auto& where = world.get<mechatronic::Location>(place);
        if (where.body != body || owner_of(world, place) != faction || !world.has<Name>(place) ||
            (needs_ground && !where.landed))
            continue;
        const double days = game::days_to_know(world, place, body, goal);
        if (std::isfinite(days) && (!quickest || days < quickest->days))
            quickest = StudyView{place, name_of(world, place), days};
    }
    return quickest;
}

}  // namespace

Reply outlook_view(const World& world, const Request& request) {
    using enum Acquaintance;
    const Id body = find_known_body(world, request, "body", detected);
    OutlookView view{game::acquaintance(world, request.viewer, body),
                     game::orbit_certainty(world, request.viewer, body)};
    if (view.known == tracked || view.known == surveyed)
        view.study = study_of(world, request.viewer, body, view.known == tracked ? surveyed : explored);
    return json_reply(view);
}

std::vector<Route> outlook_routes() {
    return {
        {"GET", "bodies/{body}/outlook", outlook_view, "What it would take to know a body better",
         one<OutlookView>()},
    };
}

}  // namespace orrery::api
