#include "domains/orbital/transfer/cost.hpp"

#include <utility>

#include "domains/orbital/transfer/patches.hpp"

namespace orrery::orbital {
namespace {

constexpr std::size_t moon_phases = 384;
constexpr std::size_t coarse_phase_step = 16;

/// On the cubic through two states of an orbit. Over a 24th of a circle it is within a part in a thousand.
State state_between(const State& before, const State& after, double step_s, double share) {
    const Vec3 start = before.velocity_km_s;
    const Vec3 mean = (after.position_km - before.position_km) * (1 / step_s);
    const Vec3 bend = mean * 3 - start * 2 - after.velocity_km_s;
    const Vec3 twist = start + after.velocity_km_s - mean * 2;
    return {before.position_km + (start + (bend + twist * share) * share) * (share * step_s),
            start + (bend * 2 + twist * (3 * share)) * share};
}

/// For a route that starts or ends at its hub; `far` is the other end.
Cost price_climb(const Route& route, const Terminal& departure, const Terminal& arrival,
                 std::span<Vec3> scratch) {
    const bool outward = route.from.wells.empty();
    const RouteEnd& near = outward ? route.from : route.to;
    const Terminal& far = outward ? arrival : departure;
    const double gm = route.hub.focus.gm_km3_s2;
    const double radius_km = near.berth.distance_km;
    const auto climb = climb_to(far.top.position_km, static_cast<double>(arrival.seconds - departure.seconds),
                                radius_km, gm, cross(far.top.position_km, -far.top.velocity_km_s));
    if (!climb) return {};
    const double speed = norm(climb->periapsis.velocity_km_s);
    const Vec3 excess = -climb->arrival_km_s - far.top.velocity_km_s;
    Cost cost{speed - std::sqrt(gm / radius_km),
              berth_burn_km_s(outward ? route.to : route.from, far, excess, scratch),
              speed * speed - 2 * gm / radius_km,
              dot(excess, excess),
              0,
              excess,
              excess};
    if (!outward) {
        std::swap(cost.departure_km_s, cost.arrival_km_s);
        std::swap(cost.c3_km2_s2, cost.arrival_c3_km2_s2);
    }
    return cost;
}

}  // namespace

bool trace_excess(const RouteEnd& end, std::span<const State> inner, Vec3 outermost_km_s,
                  std::span<Vec3> excess_km_s) {
    excess_km_s[inner.size()] = outermost_km_s;
    for (std::size_t i = inner.size(); i > 0; --i) {
        const Well& well = end.wells[i];
        const auto velocity =
            escape_velocity(inner[i - 1], excess_km_s[i], well.focus.gm_km3_s2, well.floor_km);
        if (!velocity) return false;
        excess_km_s[i - 1] = *velocity - inner[i - 1].velocity_km_s;
    }
    return true;
}

double berth_burn_km_s(const RouteEnd& end, const Terminal& terminal, Vec3 excess_km_s,
                       std::span<Vec3> scratch) {
    const std::size_t depth = end.wells.size() - 1;
    const auto burn_at = [&](std::size_t phase) {
        if (!trace_excess(end, std::span(terminal.inner).subspan(phase * depth, depth), excess_km_s, scratch))
            return maths::infinity;
        const double excess = norm(scratch[0]);
        return end.berth.orbits
                   ? escape_burn_km_s(excess, end.berth.distance_km, end.wells[0].focus.gm_km3_s2)
                   : excess;
    };
    if (terminal.inner.size() == depth) return burn_at(0);

    std::pair<double, std::size_t> best{maths::infinity, 0};
    const auto try_phase = [&](std::size_t phase) { best = std::min(best, {burn_at(phase), phase}); };
    for (std::size_t phase = 0; phase < moon_phases; phase += coarse_phase_step) try_phase(phase);
    for (std::size_t step = coarse_phase_step / 2; step > 0; step /= 2)
        for (const std::size_t phase : {best.second + step, best.second + moon_phases - step})
            try_phase(phase % moon_phases);
    return best.first;
}

Terminal terminal_at(const Route& route, const RouteEnd& end, Seconds instant, bool any_phase) {
    Terminal terminal{instant};
    if (end.wells.empty()) return terminal;
    const auto seconds = static_cast<double>(instant);
    const auto family_in = [&](const Well& well, const Well& outer) {
        return route.sky.family_from(well.focus.primary, outer.focus.primary, outer.focus.shared_with,
                                     seconds);
    };
    terminal.top = family_in(end.wells.back(), route.hub);
    terminal.top.velocity_km_s = terminal.top.velocity_km_s * end.sense;

    const std::size_t depth = end.wells.size() - 1;
    const std::size_t phases = any_phase && end.phasing_s > 0 ? moon_phases : 1;
    terminal.inner.resize(phases * depth);
    for (std::size_t i = 0; i < depth; ++i) {
        const State state = family_in(end.wells[i], end.wells[i + 1]);
        const double gm = end.wells[i + 1].focus.gm_km3_s2;
        const double step_s = end.phasing_s * coarse_phase_step / moon_phases;
        State before = state, after = state;
        for (std::size_t phase = 0; phase < phases; ++phase) {
            const std::size_t past = phase % coarse_phase_step;
            const double share = static_cast<double>(past) / coarse_phase_step;
            if (past == 0 && phases > 1) before = std::exchange(after, propagate(after, gm, step_s));
            // With several wells, the phasing may be that of another, slower orbit.
            const State moved = past == 0    ? before
                                : depth == 1 ? state_between(before, after, step_s, share)
                                             : propagate(before, gm, share * step_s);

            terminal.inner[phase * depth + i] = {moved.position_km, moved.velocity_km_s * end.sense};
        }
    }
    return terminal;
}

std::vector<Cost> price_transfers(const Route& route, std::span<const Terminal> departures,
                                  const Terminal& arrival) {
    std::vector<Cost> costs(departures.size());
    std::vector<Vec3> scratch(std::max(route.from.wells.size(), route.to.wells.size()));
    if (route.choices.empty()) {
        for (std::size_t i = 0; i < departures.size(); ++i)
            costs[i] = price_climb(route, departures[i], arrival, scratch);
        return costs;
    }

    const double gm = route.hub.focus.gm_km3_s2;
    std::vector<LambertProblem> problems(departures.size());
    std::vector<std::optional<LambertArc>> arcs(departures.size());
    for (int choice = 0; choice < std::ssize(route.choices); ++choice) {
        const auto& [pole, turns] = route.choices[choice];
        for (std::size_t i = 0; i < departures.size(); ++i) {
            problems[i] = {departures[i].top.position_km, arrival.top.position_km,
                           static_cast<double>(arrival.seconds - departures[i].seconds), gm, pole};
        }
        solve_lambert(problems, turns, arcs);
        for (std::size_t i = 0; i < departures.size(); ++i) {
            if (!arcs[i]) continue;
            const State start{problems[i].from_km, arcs[i]->departure_km_s};
            const State finish{problems[i].to_km, arcs[i]->arrival_km_s};
            if (turns.count > 0 ? periapsis_of(start, gm) < route.hub.floor_km
                                : dips_below(start, finish, gm, route.hub.floor_km))
                continue;
            const Vec3 out = start.velocity_km_s - departures[i].top.velocity_km_s;
            const Vec3 back = -finish.velocity_km_s - arrival.top.velocity_km_s;
            const Cost cost{berth_burn_km_s(route.from, departures[i], out, scratch),
                            berth_burn_km_s(route.to, arrival, back, scratch),
                            dot(out, out),
                            dot(back, back),
                            choice,
                            out,
                            back};
            if (cost.total_km_s() < costs[i].total_km_s()) costs[i] = cost;
        }
    }
    return costs;
}

Cost price_transfer(const Route& route, const Terminal& departure, const Terminal& arrival) {
    return price_transfers(route, {&departure, 1}, arrival)[0];
}

}  // namespace orrery::orbital
