#include "domains/orbital/transfer/plan.hpp"

#include "domains/orbital/transfer/broyden.hpp"
#include "domains/orbital/transfer/low_thrust.hpp"
#include "domains/orbital/transfer/passage.hpp"
#include "domains/orbital/transfer/patches.hpp"
#include "domains/orbital/transfer/rules.hpp"
#include "kernel/names.hpp"

namespace orrery::orbital {
namespace {

constexpr Seconds shortest_transfer = 60;

/// Moves one of the dates, by up to half a quick moon's period, to where that moon is best placed.
void meet_moon(const Route& route, const RouteEnd& end, Dates& dates, std::vector<std::string>& notes) {
    if (end.phasing_s == 0) return;
    Seconds& date = end.sense > 0 ? dates.depart : dates.arrive;
    const Seconds asked = date;
    const Seconds period = std::llround(end.phasing_s);
    const Seconds now = route.world->now();
    DateRange allowed{asked - period / 2, asked + period / 2};
    if (asked >= now && allowed.first <= now) allowed = {now + 1, now + 1 + period};
    const bool departs = end.sense > 0;
    const Terminal other =
        terminal_at(route, departs ? route.to : route.from, departs ? dates.arrive : dates.depart, true);
    const auto priced = [&](Seconds instant) {
        const Terminal own = terminal_at(route, end, instant, false);
        return std::pair(price_transfer(route, departs ? own : other, departs ? other : own).total_km_s(),
                         instant);
    };
    constexpr int samples = 49;
    auto best = priced(asked);
    for (DateRange range = allowed; range.last - range.first > std::max<Seconds>(period / 200, samples);) {
        for (int i = 0; i < samples; ++i) best = std::min(best, priced(range.sample(i, samples)));
        const Seconds step = (range.last - range.first) / (samples - 1);
        range = {std::max(best.second - step, allowed.first), std::min(best.second + step, allowed.last)};
    }
    // A date that already suits stays, so that planning a plan's own dates gives the same plan.
    if (best.first < 0.998 * priced(asked).first) date = best.second;
    if (date == asked) return;
    notes.push_back(fmt::format("The {} is {:.1f} hours {} than asked, to catch {} well placed.",
                                departs ? "departure" : "arrival",
                                static_cast<double>(std::abs(date - asked)) / seconds_per_hour,
                                date < asked ? "earlier" : "later", name_of(*route.world, end.berth.body)));
}

std::optional<Leg> cruise_between(const Route& route, const Cost& cost, const Passage& out,
                                  const Passage& in) {
    Leg leg{LegKind::cruise, route.hub.focus, out.gate_instant(), in.gate_instant()};
    const auto seconds = static_cast<double>(leg.end - leg.start);
    const double gm = leg.focus.gm_km3_s2;
    if (route.choices.empty()) {
        const bool outward = route.from.wells.empty();
        const auto climb = climb_to((outward ? in : out).gate_km(), seconds,
                                    (outward ? route.from : route.to).berth.distance_km, gm,
                                    outward ? route.hub.pole : -route.hub.pole);
        if (!climb) return std::nullopt;
        leg.state = outward ? climb->periapsis : State{out.gate_km(), -climb->arrival_km_s};
        return leg;
    }
    const auto& [pole, turns] = route.choices[cost.choice];
    const auto arc = solve_lambert({out.gate_km(), in.gate_km(), seconds, gm, pole}, turns);
    if (!arc) return std::nullopt;
    leg.state = {out.gate_km(), arc->departure_km_s};
    if (dips_below(leg.state, {in.gate_km(), arc->arrival_km_s}, gm, route.hub.floor_km)) return std::nullopt;
    return leg;
}

/// The state in a berth that a leg touches at an instant, and the burn between the two.
std::pair<State, double> join_berth(const Route& route, const Berth& berth, const Leg& leg, Seconds instant) {
    const auto seconds = static_cast<double>(instant);
    const State flying =
        leg.from_focus(seconds) + (leg.focus.from(route.sky, leg.focus.primary, seconds) -
                                   route.sky.state_from(berth.body, leg.focus.primary, seconds));
    State waiting = berth_state(*route.world, route.sky, berth, seconds);
    if (berth.orbits) {
        const Vec3 up = unit(flying.position_km);
        waiting = {up * berth.distance_km,
                   normal_toward(up, flying.velocity_km_s) * norm(waiting.velocity_km_s)};
    }
    return {waiting, norm(flying.velocity_km_s - waiting.velocity_km_s)};
}

TransferPlan join_legs(const Route& route, const Passage& out, const Leg& cruise, const Passage& in) {
    TransferPlan plan{
        .from = route.from.berth, .to = route.to.berth, .hub = route.hub.focus.primary, .legs = out.legs()};
    plan.legs.push_back(cruise);
    plan.legs.insert(plan.legs.end(), in.legs().rbegin(), in.legs().rend());
    for (std::size_t i = 1; i < plan.legs.size(); ++i) {
        const auto seconds = static_cast<double>(plan.legs[i].start);
        const auto velocity_on = [&](const Leg& leg) {
            return (leg.focus.from(route.sky, plan.hub, seconds) + leg.from_focus(seconds)).velocity_km_s;
        };
        plan.legs[i].correction_km_s = norm(velocity_on(plan.legs[i]) - velocity_on(plan.legs[i - 1]));
    }
    std::tie(plan.before, plan.departure_km_s) =
        join_berth(route, plan.from, plan.legs.front(), plan.depart());
    std::tie(plan.after, plan.arrival_km_s) = join_berth(route, plan.to, plan.legs.back(), plan.arrive());
    return plan;
}

/// Aims the two passages and the cruise at one another until they meet without a burn. Where they
/// never do, the cheapest attempt stands, and its misses are paid as corrections.
std::optional<TransferPlan> patch_conics(const Route& route, Dates dates, const Cost& cost) {
    const double longest_s = 0.45 * static_cast<double>(dates.arrive - dates.depart);
    Passage out(route, route.from, dates.depart, cost.departure_excess_km_s, longest_s);
    Passage in(route, route.to, dates.arrive, cost.arrival_excess_km_s, longest_s);
    const std::size_t out_wells = route.from.wells.size();
    std::vector<Vec3> guess = out.excess_km_s();
    guess.append_range(in.excess_km_s());
    Broyden solver;
    std::optional<TransferPlan> best;
    for (int attempt = 0; attempt < 60; ++attempt) {
        if (!out.fly(std::span(guess).first(out_wells)) || !in.fly(std::span(guess).subspan(out_wells)))
            break;
        const std::optional<Leg> cruise = cruise_between(route, cost, out, in);
        if (!cruise) break;
        TransferPlan plan = join_legs(route, out, *cruise, in);
        if (!std::isfinite(plan.total_km_s())) break;
        if (plan.correction_km_s() < 1e-4 * plan.total_km_s()) return plan;
        if (!best || plan.total_km_s() < best->total_km_s()) best = std::move(plan);
        std::vector<Vec3> shortfall = out.shortfalls_km_s(cruise->state.velocity_km_s);
        shortfall.append_range(
            in.shortfalls_km_s(cruise->from_focus(static_cast<double>(cruise->end)).velocity_km_s));
        guess = solver.improve(guess, shortfall);
    }
    return best;
}

}  // namespace

State Leg::from_primary(const Sky& sky, double seconds) const {
    if (focus.shared_with == Id::none) return from_focus(seconds);
    return from_focus(seconds) + focus.from(sky, focus.primary, seconds);
}

double TransferPlan::correction_km_s() const {
    double sum = 0;
    for (const Leg& leg : legs) sum += leg.correction_km_s;
    return sum;
}

TransferPlan plan_transfer(const Route& route, Dates dates) {
    route.require_in_reach(std::min(dates.depart, dates.arrive), std::max(dates.depart, dates.arrive));
    if (dates.arrive < dates.depart + shortest_transfer)
        fail<Refused>("The arrival must come at least a minute after the departure.");
    std::vector<std::string> notes = route.notes;
    meet_moon(route, route.from, dates, notes);
    meet_moon(route, route.to, dates, notes);
    const Cost cost = price_transfer(route, terminal_at(route, route.from, dates.depart, false),
                                     terminal_at(route, route.to, dates.arrive, false));
    std::optional<TransferPlan> plan = cost.possible() ? patch_conics(route, dates, cost) : std::nullopt;
    if (!plan) {
        fail<Refused>("No transfer from {} to {} stays clear of {} and the bodies at its ends.",
                      format_date(dates.depart), format_date(dates.arrive),
                      name_of(*route.world, route.hub.focus.primary));
    }
    plan->revolutions = route.choices.empty() ? 0 : route.choices[cost.choice].turns.count;
    plan->c3_km2_s2 = cost.c3_km2_s2;
    plan->arrival_v_infinity_km_s = cost.arrival_v_infinity_km_s();
    plan->low_thrust = estimate_low_thrust(route);
    if (std::abs(plan->total_km_s() / cost.total_km_s() - 1) > 0.1) {
        notes.push_back(
            fmt::format("The spheres of influence are large for this flight, so its figures are rough: "
                        "the porkchop plot, which takes them as points, gives {:.3g} km/s.",
                        cost.total_km_s()));
    }
    plan->notes = std::move(notes);
    // The allowance for all that the conics leave out is paid on the last leg, when most is known.
    plan->legs.back().correction_km_s += route.world->rules<TransferRules>().correction_km_s;
    return *std::move(plan);
}

TransferPlan plan_best_transfer(const Route& route, const WindowRequest& request) {
    const auto is_fixed = [](const std::optional<DateRange>& range) {
        return range && range->first == range->last;
    };
    if (is_fixed(request.depart) && is_fixed(request.arrive))
        return plan_transfer(route, {request.depart->first, request.arrive->first});
    return plan_transfer(route, search_windows(route, request).best);
}

}  // namespace orrery::orbital
