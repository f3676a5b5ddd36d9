#pragma once

#include "domains/orbital/transfer/plan.hpp"

namespace orrery::orbital {

/// Two burns that put a craft beside another in flight, at rest to it. The spheres of influence that it
/// leaves are taken as points, as on a porkchop plot.
struct Rendezvous {
    /// The chase, and then what is left of the other's course.
    std::vector<Leg> legs;
    double departure_km_s = 0;
    double matching_km_s = 0;

    [[nodiscard]] Seconds meets() const { return legs.front().end; }
    [[nodiscard]] double total_km_s() const { return departure_km_s + matching_km_s; }
};

/// The cheapest, within those dates, from the berth at a body to a leg of `course` that goes round that body
/// or one of its primaries. It tries arcs of less than one turn.
std::optional<Rendezvous> plan_rendezvous(const World& world, Id from, std::span<const Leg> course,
                                          DateRange dates);

}  // namespace orrery::orbital
