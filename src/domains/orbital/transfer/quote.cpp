#include "domains/orbital/transfer/quote.hpp"

#include "domains/orbital/transfer/berth.hpp"
#include "domains/orbital/transfer/lambert.hpp"
#include "domains/orbital/transfer/patches.hpp"
#include "domains/orbital/transfer/rules.hpp"

namespace orrery::orbital {
namespace {

/// In Hohmann times.
constexpr std::array quoted_flights{0.45, 0.6, 0.75, 0.9, 1.05, 1.2, 1.4, 1.6};
/// Windows that come round sooner than this are simply waited for.
constexpr double quick_windows_s = 30.0 * seconds_per_day;

/// One end of a trip: its body, then each primary short of the hub.
struct Descent {
    const World& world;
    const Sky& sky;
    std::vector<Id> line;
    double seconds;
    /// Outermost first: the radius from which each is left, and its gm.
    std::vector<std::pair<double, double>> wells;

    [[nodiscard]] double gm(Id body) const { return gm_of(world.get<Satellite>(body).mass_kg); }

    [[nodiscard]] double parking_km(Id body) const {
        const Body& what = world.get<Body>(body);
        return what.radius_km + usual_altitude_km(what, world.rules<TransferRules>());
    }

    void measure_wells() {
        for (std::size_t i = line.size(); i-- > 0;)
            wells.emplace_back(
                i == 0 ? parking_km(line[0]) : norm(sky.conic(line[i - 1], seconds)->state().position_km),
                gm(line[i]));
    }

    /// The burn in the parking orbit that leaves the outermost well with this excess speed.
    [[nodiscard]] double burn_km_s(double excess_km_s) const {
        for (const auto& [radius_km, its_gm] : wells)
            excess_km_s = escape_burn_km_s(excess_km_s, radius_km, its_gm);
        return excess_km_s;
    }
};

Quote hohmann_between(const Descent& from, double from_km, const Descent& to, double to_km, double gm) {
    const auto excess_km_s = [&](double here_km, double there_km) {
        return std::sqrt(gm / here_km) * std::abs(std::sqrt(2 * there_km / (here_km + there_km)) - 1);
    };
    return {from.burn_km_s(excess_km_s(from_km, to_km)) + to.burn_km_s(excess_km_s(to_km, from_km)),
            period_s((from_km + to_km) / 2, gm) / 2};
}

std::optional<Quote> cheapest_arc(const Descent& from, const Conic& start, const Descent& to,
                                  const Conic& end, double hohmann_s) {
    const State leaving = start.state();
    const State target = end.state();
    std::array<State, quoted_flights.size()> met;
    std::array<LambertProblem, quoted_flights.size()> problems;
    for (std::size_t i = 0; i < problems.size(); ++i) {
        const double flight_s = quoted_flights[i] * hohmann_s;
        met[i] = propagate(target, end.gm_km3_s2, flight_s);
        problems[i] = {leaving.position_km, met[i].position_km, flight_s, start.gm_km3_s2, start.pole()};
    }
    std::array<std::optional<LambertArc>, quoted_flights.size()> arcs;
    solve_lambert(problems, {}, arcs);
    std::optional<Quote> best;
    for (std::size_t i = 0; i < arcs.size(); ++i) {
        if (!arcs[i]) continue;
        const double delta_v_km_s = from.burn_km_s(norm(arcs[i]->departure_km_s - leaving.velocity_km_s)) +
                                    to.burn_km_s(norm(arcs[i]->arrival_km_s - met[i].velocity_km_s));
        if (!best || delta_v_km_s < best->delta_v_km_s) best = {delta_v_km_s, problems[i].seconds};
    }
    return best;
}

}  // namespace

std::optional<Quote> quote_transfer(const World& world, const Sky& sky, Id from, Id to, Seconds depart) {
    if (from == to) return Quote{};
    Descent out{world, sky, lineage(world, from), static_cast<double>(depart)};
    Descent in{world, sky, lineage(world, to), static_cast<double>(depart)};
    const Id hub = drop_common_primaries(out.line, in.line);
    out.measure_wells();
    in.measure_wells();
    const auto top_of = [&](const Descent& end) {
        return end.line.empty() ? std::nullopt : sky.conic(end.line.back(), end.seconds);
    };
    const std::optional<Conic> start = top_of(out);
    const std::optional<Conic> end = top_of(in);
    if ((start && !start->period_s()) || (end && !end->period_s())) return std::nullopt;

    const auto radius_km = [&](const std::optional<Conic>& top) {
        return top ? top->semi_major_axis_km() : out.parking_km(hub);
    };
    Quote plain =
        hohmann_between(out, radius_km(start), in, radius_km(end), (start ? start : end)->gm_km3_s2);
    if (!start || !end) return plain;
    const double laps_per_s = std::abs(1 / *start->period_s() - 1 / *end->period_s());
    if (laps_per_s * quick_windows_s < 1) return cheapest_arc(out, *start, in, *end, plain.seconds);
    plain.seconds += 0.5 / laps_per_s;
    return plain;
}

}  // namespace orrery::orbital
