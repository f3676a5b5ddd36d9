
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "api/transfer_views.hpp"
#include "game/probes/orders.hpp"
#include "game/probes/pilot.hpp"
#include "kernel/names.hpp"
#include "kernel/orders.hpp"

namespace orrery::api {
namespace {

struct ManualBurnView {
    Moment at;
    double prograde_km_s = 0, normal_km_s = 0, radial_km_s = 0;
};
BOOST_DESCRIBE_STRUCT(ManualBurnView, (), (at, prograde_km_s, normal_km_s, radial_km_s))

struct ProbeView {
    Id id{};
    std::string name;
    BodyLabel primary;
    double altitude_km = 0, speed_km_s = 0, mass_kg = 0, propellant_kg = 0, delta_v_left = 0;
    std::string state, status;
    std::vector<ManualBurnView> burns;
    std::optional<PlanView> plan;
};
BOOST_DESCRIBE_STRUCT(ProbeView, (),
                      (id, name, primary, altitude_km, speed_km_s, mass_kg, propellant_kg, delta_v_left,
                       state, status, burns, plan))

struct ApproachView {
    BodyLabel body;
    Moment at;
    double distance_km = 0, altitude_km = 0, speed_km_s = 0;
};
BOOST_DESCRIBE_STRUCT(ApproachView, (), (body, at, distance_km, altitude_km, speed_km_s))

struct ImpactView {
    BodyLabel body;
    Moment at;
};
BOOST_DESCRIBE_STRUCT(ImpactView, (), (body, at))

struct TrialBurnView {
    double delta_v = 0, propellant_kg = 0;
    std::optional<std::string> refusal;
};
BOOST_DESCRIBE_STRUCT(TrialBurnView, (), (delta_v, propellant_kg, refusal))

struct PathView {
    std::optional<TrialBurnView> trial;
    Moment end;
    bool cut_short = false;
    std::optional<ImpactView> impact;
    std::vector<ApproachView> approaches;
    std::vector<LegView> legs;
};
BOOST_DESCRIBE_STRUCT(PathView, (), (trial, end, cut_short, impact, approaches, legs))

Id find_probe(const World& world, const Request& request) {
    return find_seen(world, request, world.with<game::Probe>(), "probe", "probe");
}

std::string coasting_status(const World& world, const orbital::Sky& sky, Id primary,
                            const orbital::State& state) {
    const std::string& name = name_of(world, primary);
    const double radius_km = world.get<orbital::Body>(primary).radius_km;
    const orbital::Conic conic =
        orbital::conic_through(state, orbital::gm_of(world.get<orbital::Satellite>(primary).mass_kg));
    const bool stays =
        conic.apoapsis_km() < sky.sphere_of_influence_km(primary, static_cast<double>(world.now()));
    if (conic.periapsis_km < radius_km && (stays || conic.since_periapsis_s < 0))
        return fmt::format("On course to strike {}.", name);
    if (!stays)
        return fmt::format("Coasting {} {}, too fast to stay.",
                           conic.since_periapsis_s < 0 ? "towards" : "away from", name);
    if (conic.apoapsis_km() > 0.1 * km_per_au)
        return fmt::format("Coasting round {}, between {:.2f} and {:.2f} au.", name,
                           conic.periapsis_km / km_per_au, conic.apoapsis_km() / km_per_au);
    return fmt::format("Coasting round {}, between {:.0f} and {:.0f} km up.", name,
                       conic.periapsis_km - radius_km, conic.apoapsis_km() - radius_km);
}

ProbeView describe_probe(const World& world, const orbital::Sky& sky, Id id) {
    const auto& probe = world.get<game::Probe>(id);
    const auto& satellite = world.get<orbital::Satellite>(id);
    const orbital::State state = game::state_from_primary(world, sky, id);
    ProbeView view{id,
                   name_of(world, id),
                   label_body(world, satellite.primary),
                   norm(state.position_km) - world.get<orbital::Body>(satellite.primary).radius_km,
                   norm(state.velocity_km_s),
                   satellite.mass_kg,
                   game::propellant_kg(world, id),
                   game::delta_v_left_km_s(world, id)};
    if (probe.flight && game::can_follow(world, probe.flight->plan)) {
        const PlanView& plan = view.plan.emplace(describe_plan(world, probe.flight->plan));
        view.state = probe.berth ? "waiting" : "flying";
        view.status = probe.berth ? fmt::format("Waiting {} to leave for {} on {}.",
                                                game::describe_berth(world, *probe.berth), plan.to.name,
                                                plan.depart.date)
                                  : fmt::format("Flying from {} to {}; it arrives on {}.", plan.from.name,
                                                plan.to.name, plan.arrive.date);
    } else if (probe.berth && world.has<orbital::Body>(probe.berth->body)) {
        view.state = "parked";
        view.status = fmt::format("Parked {}.", game::describe_berth(world, *probe.berth));
    } else {
        view.state = "coasting";
        view.status = coasting_status(world, sky, satellite.primary, state);
    }
    for (const game::Burn& burn : probe.burns)
        view.burns.push_back({moment_at(burn.at), burn.prograde_km_s, burn.normal_km_s, burn.radial_km_s});
    if (!view.burns.empty())
        view.status += fmt::format(" Its next burn is on {}.", view.burns.front().at.date);
    return view;
}

std::optional<Seconds> read_path_span(const Request& request) {
    return request.real("days").transform([](double days) -> Seconds {
        constexpr Seconds most_days = game::longest_prediction / seconds_per_day;
        if (!(days > 0 && days <= most_days))
            fail("a path looks more than 0 and at most {} days ahead, not {:g}", most_days, days);
        return span_of_days(days);
    });
}

}  // namespace

Reply probes_view(const World& world, const Request& request) {
    const orbital::Sky sky(world);
    std::vector<ProbeView> views;
    for (const Id id : seen(world, request, world.with<game::Probe>()))
        views.push_back(describe_probe(world, sky, id));
    return list_reply(views);
}

Reply probe_view(const World& world, const Request& request) {
    return json_reply(describe_probe(world, orbital::Sky(world), find_probe(world, request)));
}

Reply probe_path_view(const World& world, const Request& request) {
    game::BurnProbe order{find_probe(world, request), request.real("prograde_km_s"),
                          request.real("normal_km_s"), request.real("radial_km_s")};
    if (request.parameters.find("at")) order.at_seconds = parse_instant(request.text("at"));
    PathView view;
    std::optional<game::Burn> trial;
    if (const game::Burn burn = order.burn(world.now()); burn.size_km_s() > 0) {
        view.trial = {burn.size_km_s(), game::propellant_for_kg(world, order.probe, burn.size_km_s())};
        if (const auto taken = check_order(world, Id::none, order))
            trial = burn;
        else
            view.trial->refusal = taken.error().reason;
    }

    game::Path path = game::predict_path(world, order.probe, trial, read_path_span(request));
    view.end = moment_at(path.end);
    view.cut_short = path.cut_short;
    if (path.impact != Id::none) view.impact = {label_body(world, path.impact), view.end};
    for (const game::Approach& approach : path.approaches) {
        view.approaches.push_back(
            {label_body(world, approach.body), moment_at(approach.at), approach.distance_km,
             approach.distance_km - world.get<orbital::Body>(approach.body).radius_km, approach.speed_km_s});
    }
    view.legs = describe_legs(world, std::move(path.legs));
    return json_reply(view);
}

std::vector<Route> probe_routes() {
    return {
        {"GET", "probes", probes_view, "All probes", many<ProbeView>()},
        {"GET", "probes/{probe}", probe_view, "One probe", one<ProbeView>()},
        {"GET", "probes/{probe}/path", probe_path_view, "Where a probe will go, with or without a trial burn",
         one<PathView>(), "days:number at prograde_km_s:number normal_km_s:number radial_km_s:number"},
    };
}

}  // namespace orrery::api
