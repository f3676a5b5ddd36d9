#pragma once

#include "core/maths.hpp"
#include "domains/orbital/transfer/route.hpp"

/// What a transfer costs if each sphere of influence is a point that takes no time to cross: the
/// usual convention for launch energy and porkchop plots.
namespace orrery::orbital {

/// One end of a route on one date. An arrival's velocities are reversed.
struct Terminal {
    Seconds seconds = 0;
    /// The family of its outermost well, from the hub.
    State top;
    /// For each phase tried, each well's body from the focus of the next well out.
    std::vector<State> inner;
};

/// With `any_phase`, a quick moon is taken to be wherever in its orbit suits best.
Terminal terminal_at(const Route& route, const RouteEnd& end, Seconds instant, bool any_phase);

struct Cost {
    /// Infinite if there is no such transfer.
    double departure_km_s = maths::infinity;
    double arrival_km_s = 0;
    /// Twice the energy on leaving and on entering the outermost wells; negative on a closed orbit.
    double c3_km2_s2 = 0;
    double arrival_c3_km2_s2 = 0;
    /// Which of the route's arcs it takes, and its velocities from the two outermost wells.
    int choice = 0;
    Vec3 departure_excess_km_s, arrival_excess_km_s;

    [[nodiscard]] double total_km_s() const { return departure_km_s + arrival_km_s; }
    [[nodiscard]] bool possible() const { return total_km_s() < maths::infinity; }
    [[nodiscard]] double arrival_v_infinity_km_s() const {
        return std::sqrt(std::max(0.0, arrival_c3_km2_s2));
    }
};

/// The burn at an end's berth that leaves its outermost well with that excess. `scratch` has a place for each
/// of its wells.
double berth_burn_km_s(const RouteEnd& end, const Terminal& terminal, Vec3 excess_km_s,
                       std::span<Vec3> scratch);

/// The cheapest way from each departure to one arrival.
std::vector<Cost> price_transfers(const Route& route, std::span<const Terminal> departures,
                                  const Terminal& arrival);

Cost price_transfer(const Route& route, const Terminal& departure, const Terminal& arrival);

/// The excess velocity in each of an end's wells, innermost first, given that in the outermost.
/// `inner` is one phase of a Terminal's. False if every way there hits a body.
bool trace_excess(const RouteEnd& end, std::span<const State> inner, Vec3 outermost_km_s,
                  std::span<Vec3> excess_km_s);

}  // namespace orrery::orbital
