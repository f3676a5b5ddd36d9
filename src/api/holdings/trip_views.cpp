#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "api/transfer_views.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/orbital/body.hpp"
#include "domains/orbital/transfer/low_thrust.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::api {
namespace trips {
namespace {

constexpr std::size_t most_asteroids = 8;
constexpr int samples_a_side = 32;

struct TripView {
    Id id{};
    std::string name;
    double delta_v_km_s = 0, days = 0;
    std::optional<double> spiral_km_s;
};
BOOST_DESCRIBE_STRUCT(TripView, (), (id, name, delta_v_km_s, days, spiral_km_s))

struct TripsView {
    std::optional<BodyLabel> from;
    std::vector<TripView> items;
};
BOOST_DESCRIBE_STRUCT(TripsView, (), (from, items))

/// Where the player's first shipyard is; none if there is no such yard.
Id yard_body(const World& world) {
    const Id player = world.global<Attention>().player;
    for (const Id place : world.with<mechatronic::Port>())
        if (const auto* where = world.find<mechatronic::Location>(place);
            where && world.get<mechatronic::Port>(place).builds_t_day > 0 &&
            may_command(world, player, place))
            return where->body;
    return Id::none;
}

std::vector<Id> destinations(const World& world, const Request& request, Id from) {
    using enum orbital::BodyKind;
    std::vector<Id> bodies;
    std::size_t asteroids = 0;
    for (const Id body : world.with<orbital::Body>()) {
        const auto* satellite = world.find<orbital::Satellite>(body);
        if (!satellite || body == from || !viewer_knows(world, request, body, Acquaintance::tracked))
            continue;
        const auto kind = world.get<orbital::Body>(body).kind;
        if (kind == planet || kind == dwarf_planet || (kind == moon && satellite->primary == from) ||
            (kind == asteroid && asteroids++ < most_asteroids))
            bodies.push_back(body);
    }
    return bodies;
}

/// None where the planner has no way there.
std::optional<TripView> trip_view(const World& world, Id from, Id to) try {
    const orbital::Route route(world, {from, to});
    const auto windows = orbital::search_windows(route, {.columns = samples_a_side, .rows = samples_a_side});
    TripView view{to, name_of(world, to), windows.best_cost.total_km_s(),
                  static_cast<double>(windows.best.arrive - windows.best.depart) / seconds_per_day};
    if (const auto spiral = orbital::estimate_low_thrust(route)) view.spiral_km_s = spiral->delta_v_km_s;
    return view;
} catch (const InputError&) {
    return std::nullopt;
}

}  // namespace
}  // namespace trips

Reply trips_view(const World& world, const Request& request) {
    const std::string* asked = request.parameters.find("from");
    const Id from =
        asked ? find_known_body(world, request, "from", Acquaintance::tracked) : trips::yard_body(world);
    trips::TripsView view;
    if (from == Id::none || !viewer_knows(world, request, from, Acquaintance::tracked))
        return json_reply(view);
    view.from = label_body(world, from);
    for (const Id to : trips::destinations(world, request, from))
        if (auto trip = trips::trip_view(world, from, to)) view.items.push_back(*std::move(trip));
    return json_reply(view);
}

std::vector<Route> trip_routes() {
    return {
        {"GET", "designer/trips", trips_view, "What common trips cost", one<trips::TripsView>(), "from"},
    };
}

}  // namespace orrery::api
