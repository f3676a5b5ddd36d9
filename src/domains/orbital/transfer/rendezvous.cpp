#include "domains/orbital/transfer/rendezvous.hpp"

#include <algorithm>

#include "domains/orbital/transfer/patches.hpp"

namespace orrery::orbital {
namespace {

struct Chase {
    Dates dates;
    /// From the focus of the leg that is met.
    State start;
    double departure_km_s = maths::infinity;
    double matching_km_s = 0;

    [[nodiscard]] double total_km_s() const { return departure_km_s + matching_km_s; }
};

/// Prices the ways from one berth to the points of one leg.
class ChaseSearch {
public:
    ChaseSearch(const World& world, const Sky& sky, Id from, const Leg& leg)
        : leg_(leg),
          berth_(berth_at(world, sky, from, std::nullopt)),
          floor_km_(world.get<Body>(leg.focus.primary).radius_km),
          pole_(unit(cross(leg.state.position_km, leg.state.velocity_km_s))) {
        if (from != leg.focus.primary) way_out_.emplace(world, RouteRequest{from, leg.focus.primary});
    }

    /// On a grid of departures and meetings, and then on finer ones round the best.
    [[nodiscard]] Chase cheapest(DateRange departs, DateRange meets) const {
        constexpr int rounds = 4, samples = 25;
        Chase best;
        for (int round = 0; round < rounds; ++round) {
            for (int column = 0; column < samples; ++column)
                improve(best, departs.sample(column, samples), meets, samples);
            if (best.total_km_s() == maths::infinity) break;
            const auto narrow = [&](DateRange range, Seconds middle) {
                const Seconds step = (range.last - range.first) / (samples - 1);
                return DateRange{std::max(range.first, middle - step), std::min(range.last, middle + step)};
            };
            departs = narrow(departs, best.dates.depart);
            meets = narrow(meets, best.dates.arrive);
        }
        return best;
    }

private:
    void improve(Chase& best, Seconds depart, DateRange meets, int samples) const {
        const Terminal terminal = way_out_ ? terminal_for(depart) : Terminal{depart};
        for (int row = 0; row < samples; ++row) {
            const Seconds meeting = meets.sample(row, samples);
            if (meeting <= depart) continue;
            const Chase chase = way_out_ ? across(terminal, meeting) : up_from_berth({depart, meeting});
            if (chase.total_km_s() < best.total_km_s()) best = chase;
        }
    }

    [[nodiscard]] Terminal terminal_for(Seconds depart) const {
        const Route& route = *way_out_;
        const auto seconds = static_cast<double>(depart);
        Terminal terminal = terminal_at(route, route.from, depart, false);
        terminal.top =
            terminal.top + (route.hub.focus.state(route.sky, seconds) - leg_.focus.state(route.sky, seconds));
        return terminal;
    }

    [[nodiscard]] Chase across(const Terminal& terminal, Seconds meeting) const {
        const double gm = leg_.focus.gm_km3_s2;
        const State goal = leg_.from_focus(static_cast<double>(meeting));
        const auto arc = solve_lambert({terminal.top.position_km, goal.position_km,
                                        static_cast<double>(meeting - terminal.seconds), gm, pole_});
        if (!arc) return {};
        const State start{terminal.top.position_km, arc->departure_km_s};
        if (dips_below(start, {goal.position_km, arc->arrival_km_s}, gm, floor_km_)) return {};
        std::vector<Vec3> scratch(way_out_->from.wells.size());
        return {{terminal.seconds, meeting},
                start,
                berth_burn_km_s(way_out_->from, terminal, start.velocity_km_s - terminal.top.velocity_km_s,
                                scratch),
                norm(goal.velocity_km_s - arc->arrival_km_s)};
    }

    [[nodiscard]] Chase up_from_berth(Dates dates) const {
        const double gm = leg_.focus.gm_km3_s2;
        const State goal = leg_.from_focus(static_cast<double>(dates.arrive));
        if (!berth_.orbits || norm(goal.position_km) <= berth_.distance_km) return {};
        const auto climb = climb_to(goal.position_km, static_cast<double>(dates.arrive - dates.depart),
                                    berth_.distance_km, gm, pole_);
        if (!climb) return {};
        return {dates, climb->periapsis,
                norm(climb->periapsis.velocity_km_s) - std::sqrt(gm / berth_.distance_km),
                norm(goal.velocity_km_s - climb->arrival_km_s)};
    }

    const Leg& leg_;
    Berth berth_;
    double floor_km_;
    Vec3 pole_;
    /// None from the berth of the leg's own primary.
    std::optional<Route> way_out_;
};

}  // namespace

std::optional<Rendezvous> plan_rendezvous(const World& world, Id from, std::span<const Leg> course,
                                          DateRange dates) {
    const Sky sky(world);
    const std::vector<Id> primaries = lineage(world, from);
    std::optional<Rendezvous> best;
    for (auto leg = course.begin(); leg != course.end(); ++leg) {
        const DateRange meets{std::max(leg->start, dates.first), std::min(leg->end - 1, dates.last)};
        if (meets.first >= meets.last || !std::ranges::contains(primaries, leg->focus.primary)) continue;
        const Chase chase = ChaseSearch(world, sky, from, *leg).cheapest({dates.first, meets.last}, meets);
        if (!(chase.total_km_s() < (best ? best->total_km_s() : maths::infinity))) continue;
        const auto [depart, meeting] = chase.dates;
        best = {{{LegKind::cruise, leg->focus, depart, meeting, chase.start},
                 {leg->kind, leg->focus, meeting, leg->end, leg->from_focus(static_cast<double>(meeting))}},
                chase.departure_km_s,
                chase.matching_km_s};
        best->legs.insert(best->legs.end(), leg + 1, course.end());
    }
    return best;
}

}  // namespace orrery::orbital
