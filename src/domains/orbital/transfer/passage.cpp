#include "domains/orbital/transfer/passage.hpp"

#include "domains/orbital/transfer/patches.hpp"

namespace orrery::orbital {
namespace {

State with_sense(const State& state, double sense) {
    return {state.position_km, state.velocity_km_s * sense};
}

}  // namespace

Passage::Passage(const Route& route, const RouteEnd& end, Seconds instant, Vec3 excess_km_s, double longest_s)
    : route_(&route),
      end_(&end),
      instant_(instant),
      longest_s_(longest_s),
      excess_km_s_(end.wells.size()),
      exits_(end.wells.size()),
      misses_km_s_(end.wells.size()),
      gate_instant_(instant) {
    if (!end.wells.empty())
        trace_excess(end, terminal_at(route, end, instant, false).inner, excess_km_s, excess_km_s_);
}

bool Passage::fly(std::span<const Vec3> excess_km_s) {
    excess_km_s_.assign_range(excess_km_s);
    const auto& wells = end_->wells;
    const Sky& sky = route_->sky;
    const double sense = end_->sense;
    legs_.clear();
    gate_instant_ = instant_;
    for (std::size_t i = 0; i < wells.size(); ++i) {
        const Focus& focus = wells[i].focus;
        const double gm = focus.gm_km3_s2;
        const auto entered = static_cast<double>(gate_instant_);
        if (i == 0 && !end_->berth.orbits) {
            exits_[0] = {berth_state(*route_->world, sky, end_->berth, entered).position_km, excess_km_s_[0]};
        } else {
            State start = gate_;
            if (i == 0) {
                start = escape_periapsis(excess_km_s_[0], end_->berth.distance_km, gm, wells[0].pole * sense);
            } else {
                const auto velocity = escape_velocity(gate_, excess_km_s_[i], gm, wells[i].floor_km);
                if (!velocity) return false;
                start.velocity_km_s = *velocity;
                misses_km_s_[i - 1] = *velocity - gate_.velocity_km_s;
            }
            const Conic conic = conic_through(start, gm);
            const double edge_km = sky.sphere_of_influence_km(focus.primary, entered);
            const double to_edge_s = conic.seconds_out_to(edge_km).value_or(0) - conic.since_periapsis_s;
            if (!std::isfinite(to_edge_s)) return false;
            const Seconds span =
                std::max<Seconds>(1, std::llround(std::clamp(to_edge_s, 0.0, longest_s_ / wells.size())));
            exits_[i] = propagate(start, gm, static_cast<double>(span));
            legs_.push_back(sense > 0
                                ? Leg{LegKind::escape, focus, gate_instant_, gate_instant_ + span, start}
                                : Leg{LegKind::approach, focus, gate_instant_ - span, gate_instant_,
                                      with_sense(exits_[i], sense)});
            gate_instant_ += sense > 0 ? span : -span;
        }
        const Focus& outer = i + 1 < wells.size() ? wells[i + 1].focus : route_->hub.focus;
        const auto left = static_cast<double>(gate_instant_);
        gate_ =
            exits_[i] +
            with_sense(focus.from(sky, outer.primary, left) - outer.from(sky, outer.primary, left), sense);
    }
    return true;
}

std::vector<Vec3> Passage::shortfalls_km_s(Vec3 cruise_km_s) {
    std::vector<Vec3> shortfalls(exits_.size());
    if (!exits_.empty()) misses_km_s_.back() = cruise_km_s * end_->sense - gate_.velocity_km_s;
    for (std::size_t i = 0; i < exits_.size(); ++i) {
        const Vec3 excess = excess_km_s_[i];
        const Vec3 got = exits_[i].velocity_km_s;
        const Vec3 wanted = got + misses_km_s_[i];
        const double speed2 =
            std::max(dot(excess, excess) + dot(wanted, wanted) - dot(got, got), dot(excess, excess) / 4);
        shortfalls[i] = unit(unit(excess) + unit(wanted) - unit(got)) * std::sqrt(speed2) - excess;
    }
    return shortfalls;
}

}  // namespace orrery::orbital
