#include "api/transfer_views.hpp"

#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/orbital/transfer/rules.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct WindowAxis {
    Moment first, last;
    int count = 0;
};
BOOST_DESCRIBE_STRUCT(WindowAxis, (), (first, last, count))

struct BestWindow {
    Moment depart, arrive;
    double delta_v = 0, c3 = 0, arrival_v_infinity = 0;
};
BOOST_DESCRIBE_STRUCT(BestWindow, (), (depart, arrive, delta_v, c3, arrival_v_infinity))

struct WindowsView {
    BodyLabel from, to, hub;
    WindowAxis depart, arrive;
    BestWindow best;
    double hohmann_days = 0;
    std::optional<double> synodic_days;
    std::vector<double> delta_v, c3, arrival_v_infinity;
};
BOOST_DESCRIBE_STRUCT(WindowsView, (),
                      (from, to, hub, depart, arrive, best, hohmann_days, synodic_days, delta_v, c3,
                       arrival_v_infinity))

double in_days(double seconds) { return seconds / seconds_per_day; }

std::optional<orbital::DateRange> read_range(const Request& request, std::string_view name) {
    const std::string* text = request.parameters.find(name);
    if (!text) return std::nullopt;
    const std::size_t dots = text->find("..");
    const Seconds first = parse_instant(text->substr(0, dots));
    return orbital::DateRange{first,
                              dots == std::string::npos ? first : parse_instant(text->substr(dots + 2))};
}

int small_whole(const Request& request, std::string_view name, int fallback) {
    const std::int64_t value = request.whole(name, fallback);
    if (!std::in_range<int>(value)) fail("the parameter '{}' is far out of range", name);
    return static_cast<int>(value);
}

BerthView berth_view(const World& world, const orbital::Berth& berth) {
    return {berth.body, name_of(world, berth.body),
            berth.distance_km - world.get<orbital::Body>(berth.body).radius_km, berth.orbits};
}

std::vector<PlannedBurnView> planned_burns(const World& world, const orbital::TransferPlan& plan) {
    const auto title = [&](const orbital::Berth& berth, const char* at_hub, const char* in_orbit,
                           const char* on_station) {
        return (berth.body == plan.hub ? at_hub
                : berth.orbits         ? in_orbit
                                       : on_station) +
               name_of(world, berth.body);
    };
    std::vector<PlannedBurnView> burns{
        {title(plan.from, "Injection from ", "Escape from ", "Departure from "), moment_at(plan.depart()),
         plan.departure_km_s}};
    for (const orbital::Leg& leg : plan.legs)
        if (leg.correction_km_s >= 0.001)
            burns.push_back({"Course correction", moment_at(leg.start), leg.correction_km_s});
    burns.push_back({title(plan.to, "Circularisation at ", "Capture at ", "Rendezvous with "),
                     moment_at(plan.arrive()), plan.arrival_km_s});
    return burns;
}

}  // namespace

Moment moment_at(Seconds instant) { return {instant, format_instant(instant)}; }

BodyLabel label_body(const World& world, Id body) { return {body, name_of(world, body)}; }

std::vector<LegView> describe_legs(const World& world, std::vector<game::PathLeg> legs) {
    std::vector<LegView> views;
    views.reserve(legs.size());
    for (game::PathLeg& leg : legs) {
        views.push_back({leg.kind, label_body(world, leg.body),
                         moment_at(std::llround(leg.points.front()[0])),
                         moment_at(std::llround(leg.points.back()[0])), std::move(leg.points)});
    }
    return views;
}

PlanView describe_plan(const World& world, const orbital::TransferPlan& plan) {
    const auto& probes = world.rules<game::ProbeRules>();
    PlanView view{
        .from = berth_view(world, plan.from),
        .to = berth_view(world, plan.to),
        .hub = label_body(world, plan.hub),
        .revolutions = plan.revolutions,
        .depart = moment_at(plan.depart()),
        .arrive = moment_at(plan.arrive()),
        .flight_days = in_days(static_cast<double>(plan.arrive() - plan.depart())),
        .c3 = plan.c3_km2_s2,
        .arrival_v_infinity = plan.arrival_v_infinity_km_s,
        .delta_v = {plan.departure_km_s, plan.correction_km_s(), plan.arrival_km_s, plan.total_km_s()},
        .burns = planned_burns(world, plan),
        .probe_delta_v = probes.delta_v_km_s(probes.propellant_kg),
        .notes = plan.notes,
        .legs =
            describe_legs(world, game::trace_plan(orbital::Sky(world), plan, plan.depart(), plan.arrive()))};
    if (const auto& spiral = plan.low_thrust) {
        view.low_thrust = {"Edelbaum's spiral between circular orbits, at a constant acceleration.",
                           "It ignores the dates, eccentricity and coasting, and is rough if the spiral "
                           "makes less than a few turns.",
                           spiral->delta_v_km_s,
                           in_days(spiral->seconds),
                           world.rules<orbital::TransferRules>().low_thrust_mm_s2,
                           spiral->propellant_share};
    }
    return view;
}

orbital::RouteRequest read_route(const World& world, const Request& request) {
    return {find_known_body(world, request, "from", Acquaintance::tracked),
            find_known_body(world, request, "to", Acquaintance::tracked), request.real("from_altitude_km"),
            request.real("to_altitude_km"), small_whole(request, "revolutions", 0)};
}

orbital::WindowRequest read_ranges(const Request& request) {
    const orbital::WindowRequest usual;
    return {read_range(request, "depart"), read_range(request, "arrive"),
            small_whole(request, "columns", usual.columns), small_whole(request, "rows", usual.rows)};
}

Reply transfer_windows_view(const World& world, const Request& request) {
    const orbital::Route route(world, read_route(world, request));
    const orbital::Windows windows = orbital::search_windows(route, read_ranges(request));
    const orbital::Cost& best = windows.best_cost;
    WindowsView view{label_body(world, route.from.berth.body),
                     label_body(world, route.to.berth.body),
                     label_body(world, route.hub.focus.primary),
                     {moment_at(windows.depart.first), moment_at(windows.depart.last), windows.columns},
                     {moment_at(windows.arrive.first), moment_at(windows.arrive.last), windows.rows},
                     {moment_at(windows.best.depart), moment_at(windows.best.arrive), best.total_km_s(),
                      best.c3_km2_s2, best.arrival_v_infinity_km_s()},
                     in_days(route.hohmann_s),
                     route.synodic_s.transform(in_days)};
    for (const orbital::Cost& cost : windows.costs) {
        // Fewer digits make the answer a third of the size; infinity is written as null.
        const auto shown = [&](double value) {
            return cost.possible() ? std::round(value * 1e5) / 1e5 : maths::infinity;
        };
        view.delta_v.push_back(shown(cost.total_km_s()));
        view.c3.push_back(shown(cost.c3_km2_s2));
        view.arrival_v_infinity.push_back(shown(cost.arrival_v_infinity_km_s()));
    }
    return json_reply(view);
}

Reply transfer_plan_view(const World& world, const Request& request) {
    return json_reply(describe_plan(
        world, orbital::plan_best_transfer({world, read_route(world, request)}, read_ranges(request))));
}

std::vector<Route> transfer_routes() {
    return {
        {"GET", "transfers/windows", transfer_windows_view, "A porkchop grid of launch windows",
         one<WindowsView>(),
         "from! to! depart arrive from_altitude_km:number to_altitude_km:number revolutions:integer "
         "columns:integer rows:integer"},
        {"GET", "transfers/plan", transfer_plan_view, "The legs and burns of one transfer", one<PlanView>(),
         "from! to! depart arrive from_altitude_km:number to_altitude_km:number revolutions:integer"},
    };
}

}  // namespace orrery::api
