#include "game/probes/path.hpp"

#include "core/sorting.hpp"
#include "domains/orbital/forecast.hpp"
#include "game/probes/pilot.hpp"

namespace orrery::game {
namespace {

/// The share of its distance from a body that a probe moves between two points.
constexpr double path_stride = 0.05;
constexpr int most_path_points = 2500;
/// Orbits that may be passed over, undrawn, on the way to a burn.
constexpr double most_skipped_orbits = 500;

double stride_s(const orbital::State& state, double gm) {
    const double distance_km = norm(state.position_km);
    return path_stride * distance_km / std::max(norm(state.velocity_km_s), std::sqrt(gm / distance_km));
}

std::array<double, 4> path_point(double seconds, Vec3 km) { return {seconds, km.x, km.y, km.z}; }

/// Steps a forecast along, and notes what the probe passes.
class PathWalk {
public:
    PathWalk(const World& world, Id probe, std::vector<Burn> burns, std::optional<Seconds> span)
        : forecast_(world, probe),
          probe_(probe),
          burns_(std::move(burns)),
          open_ended_(!span),
          limit_(std::min(world.now() + span.value_or(longest_prediction), end_of_time)),
          horizon_(limit_) {}

    Path walk() {
        World& world = forecast_.world();
        path_.cut_short = true;
        for (int point = 0; point < most_path_points && path_.cut_short; ++point) {
            for (; next_burn() <= world.now() && world.has<Probe>(probe_); burns_.erase(burns_.begin())) {
                make_burn(world, probe_, burns_.front());
                orbit_changed_ = true;
            }
            if (!world.has<Probe>(probe_)) return crashed();
            const Seconds next = look_around();
            path_.end = world.now();
            path_.cut_short = world.now() < horizon_;
            if (path_.cut_short && !forecast_.advance_to(std::min({next, next_burn(), horizon_})))
                return crashed();
        }
        return finished();
    }

private:
    [[nodiscard]] Seconds next_burn() const { return burns_.empty() ? end_of_time + 1 : burns_.front().at; }

    /// Adds a point, and gives the instant of the next.
    Seconds look_around() {
        const World& world = forecast_.world();
        const orbital::Sky sky(world);
        const auto now = static_cast<double>(world.now());
        const auto places = sky.places(now);
        const auto& nodes = sky.hierarchy().nodes();
        const orbital::Sky::Sighting own = sky.sight(probe_, now, places);
        const Id primary = world.get<orbital::Satellite>(probe_).primary;
        const int head = sky.hierarchy().index_of(primary);
        const auto from_node = [&](int node) { return own.state - places[node].body; };

        if (path_.legs.empty() || path_.legs.back().body != primary || std::exchange(skipped_, false)) {
            if (const int old = path_.legs.empty() ? head : sky.hierarchy().index_of(path_.legs.back().body);
                old != head && old >= 0)
                path_.legs.back().points.push_back(path_point(now, from_node(old).position_km));
            path_.legs.push_back({orbital::LegKind::coast, primary});
            closing_.clear();
            orbit_changed_ = true;
        }
        path_.legs.back().points.push_back(path_point(now, from_node(head).position_km));

        double step_s = stride_s(from_node(head), nodes[head].gm);
        const orbital::Conic orbit = orbital::conic_through(from_node(head), nodes[head].gm);
        if (has_just_passed(primary, from_node(head)) && orbit.eccentricity > 0.01)
            note_approach(primary, orbit);
        for (const int child : nodes[head].children) {
            const orbital::State apart = from_node(child);
            step_s = std::min(step_s, 4 * stride_s(apart, nodes[child].gm));
            if (!has_just_passed(nodes[child].id, apart)) continue;
            const orbital::Conic pass = orbital::conic_through(apart, nodes[child].gm);
            if (pass.periapsis_km < std::max(3 * sky.sphere_of_influence_km(nodes[child].id, now),
                                             0.1 * norm(from_node(head).position_km)))
                note_approach(nodes[child].id, pass);
        }

        const bool stays = orbit.apoapsis_km() < sky.sphere_of_influence_km(primary, now);
        const double period_s =
            std::min<double>(stays ? *orbit.period_s() : maths::infinity, longest_prediction);
        if (std::exchange(orbit_changed_, false) && open_ended_ && burns_.empty())
            horizon_ = std::min<Seconds>(limit_, world.now() + std::llround(period_s));
        const double orbits_to_burn = static_cast<double>(next_burn() - world.now()) / period_s;
        const bool is_parked = world.get<Probe>(probe_).berth.has_value();
        skipped_ = next_burn() <= horizon_ && orbits_to_burn > 2 &&
                   (is_parked || orbits_to_burn < most_skipped_orbits);
        if (skipped_) return next_burn() - std::llround(period_s);
        return world.now() + std::llround(std::clamp<double>(step_s, 1, longest_prediction));
    }

    bool has_just_passed(Id body, const orbital::State& apart) {
        const bool was_closing = std::erase(closing_, body) > 0;
        // The margin keeps a burn made at periapsis from counting as a pass.
        const bool is_closing = dot(unit(apart.position_km), unit(apart.velocity_km_s)) < -1e-4;
        if (is_closing) closing_.push_back(body);
        return was_closing && !is_closing;
    }

    void note_approach(Id body, const orbital::Conic& pass) {
        const Approach approach{body, forecast_.world().now() - std::llround(pass.since_periapsis_s),
                                pass.periapsis_km,
                                std::sqrt(pass.gm_km3_s2 * (1 + pass.eccentricity) / pass.periapsis_km)};
        const auto known = std::ranges::find(path_.approaches, body, &Approach::body);
        if (known == path_.approaches.end())
            path_.approaches.push_back(approach);
        else if (approach.distance_km < 0.99 * known->distance_km)
            *known = approach;
    }

    Path crashed() {
        for (const Event& event : forecast_.world().global<EventLog>().events) {
            if (event.kind != "collision" || !std::ranges::contains(event.who, probe_)) continue;
            path_.impact = event.body;
            path_.end = event.seconds;
        }
        path_.cut_short = false;
        return finished();
    }

    Path finished() {
        sort_stably(path_.approaches, {}, &Approach::at);
        return std::move(path_);
    }

    orbital::Forecast forecast_;
    Id probe_;
    std::vector<Burn> burns_;
    bool open_ended_;
    Seconds limit_;
    Seconds horizon_;
    bool orbit_changed_ = true;
    bool skipped_ = false;
    std::vector<Id> closing_;
    Path path_;
};

}  // namespace

std::vector<PathLeg> trace_plan(const orbital::Sky& sky, const orbital::TransferPlan& plan, Seconds from,
                                Seconds until) {
    std::vector<PathLeg> traced;
    for (const orbital::Leg& leg : plan.legs) {
        const auto first = static_cast<double>(std::max(leg.start, from));
        const auto last = static_cast<double>(std::min(leg.end, until));
        if (first >= last) continue;
        // A cruise that has been trimmed is still one leg to the eye.
        if (traced.empty() || traced.back().body != leg.focus.primary)
            traced.push_back({leg.kind, leg.focus.primary});
        auto& points = traced.back().points;
        for (double seconds = first; seconds < last && points.size() < most_path_points;) {
            points.push_back(path_point(seconds, leg.from_primary(sky, seconds).position_km));
            seconds +=
                std::max(1.0, std::round(std::min(stride_s(leg.from_focus(seconds), leg.focus.gm_km3_s2),
                                                  (last - first) / 16)));
        }
        points.push_back(path_point(last, leg.from_primary(sky, last).position_km));
    }
    return traced;
}

Path predict_path(const World& world, Id probe, const std::optional<Burn>& trial,
                  std::optional<Seconds> span) {
    const Probe& own = world.get<Probe>(probe);
    if (own.flight && can_follow(world, own.flight->plan)) {
        const orbital::TransferPlan& plan = own.flight->plan;
        Path path{.end = span ? std::min(plan.arrive(), world.now() + *span) : plan.arrive()};
        path.legs = trace_plan(orbital::Sky(world), plan, world.now(), path.end);
        if (path.end == plan.arrive())
            path.approaches = {{plan.to.body, path.end, plan.to.distance_km,
                                norm(plan.after.velocity_km_s) + plan.arrival_km_s}};
        return path;
    }
    std::vector<Burn> burns = own.burns;
    if (trial) burns.insert(std::ranges::upper_bound(burns, trial->at, {}, &Burn::at), *trial);
    return PathWalk(world, probe, std::move(burns), span).walk();
}

}  // namespace orrery::game
