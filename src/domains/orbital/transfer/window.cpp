#include "domains/orbital/transfer/window.hpp"

#include "core/parallel.hpp"
#include "kernel/names.hpp"

namespace orrery::orbital {
namespace {

/// The flights worth a look, in Hohmann times.
constexpr double shortest_flight = 0.35;
constexpr double longest_flight = 1.65;

Seconds whole_span(double seconds) {
    return std::llround(std::clamp(seconds, 60.0, 1200.0 * seconds_per_year));
}

std::vector<Terminal> terminals_over(const Route& route, const RouteEnd& end, DateRange range, int count) {
    std::vector<Terminal> terminals(count);
    // Fewer are not worth waking a thread for.
    constexpr std::size_t terminals_per_block = 32;
    parallel_blocks(count, terminals_per_block, [&](std::size_t begin, std::size_t past) {
        for (std::size_t i = begin; i < past; ++i)
            terminals[i] = terminal_at(route, end, range.sample(static_cast<int>(i), count), true);
    });
    return terminals;
}

/// A pattern search: go to the best of the points around, and look closer when none is better.
void refine_best(const Route& route, Windows& windows, double tolerance) {
    constexpr int side = 7;
    Seconds across = (windows.depart.last - windows.depart.first) / windows.columns;
    Seconds up = (windows.arrive.last - windows.arrive.first) / windows.rows;
    const auto around = [](Seconds middle, Seconds reach, DateRange within) {
        return DateRange{std::max(middle - reach, within.first), std::min(middle + reach, within.last)};
    };
    for (int round = 0; round < 40 && std::max(across, up) > tolerance * route.hohmann_s; ++round) {
        const auto departures =
            terminals_over(route, route.from, around(windows.best.depart, across, windows.depart), side);
        const double before_km_s = windows.best_cost.total_km_s();
        for (const Terminal& arrival :
             terminals_over(route, route.to, around(windows.best.arrive, up, windows.arrive), side)) {
            const std::vector<Cost> costs = price_transfers(route, departures, arrival);
            const auto least = std::ranges::min_element(costs, {}, &Cost::total_km_s);
            if (least->total_km_s() >= windows.best_cost.total_km_s()) continue;
            windows.best_cost = *least;
            windows.best = {departures[least - costs.begin()].seconds, arrival.seconds};
        }
        if (windows.best_cost.total_km_s() > before_km_s * (1 - tolerance)) {
            across /= 3;
            up /= 3;
        }
    }
}

Windows fill_grid(const Route& route, DateRange depart, DateRange arrive, int columns, int rows) {
    route.require_in_reach(std::min(depart.first, arrive.first), std::max(depart.last, arrive.last));
    if (arrive.last <= depart.first) fail<Refused>("The arrival must come after the departure.");
    Windows windows{depart, arrive, columns, rows,
                    std::vector<Cost>(static_cast<std::size_t>(columns) * rows)};
    const std::vector<Terminal> departures = terminals_over(route, route.from, depart, columns);
    parallel_for(rows, [&](std::size_t row) {
        const Terminal arrival =
            terminal_at(route, route.to, arrive.sample(static_cast<int>(row), rows), true);
        std::ranges::copy(price_transfers(route, departures, arrival), &windows.costs[row * columns]);
    });
    const auto least = std::ranges::min_element(windows.costs, {}, &Cost::total_km_s);
    if (!least->possible()) {
        fail<Refused>("No transfer on those dates stays clear of {} and the bodies at its ends.",
                      name_of(*route.world, route.hub.focus.primary));
    }
    const int cell = static_cast<int>(least - windows.costs.begin());
    windows.best = {depart.sample(cell % columns, columns), arrive.sample(cell / columns, rows)};
    windows.best_cost = *least;
    return windows;
}

DateRange flight_times(const Route& route) {
    const int turns = route.choices.empty() ? 0 : route.choices.back().turns.count;
    return {whole_span(shortest_flight * route.hohmann_s),
            whole_span((longest_flight + 2 * turns) * route.hohmann_s)};
}

DateRange arrivals_for(const Route& route, DateRange depart) {
    return {depart.first + flight_times(route).first, depart.last + flight_times(route).last};
}

/// The departures around the cheapest of the coming cycle.
DateRange next_window(const Route& route) {
    const Seconds now = route.world->now();
    // Time for the player to give the order.
    const Seconds soon = now + std::min(whole_span(route.hohmann_s / 20), seconds_per_day);
    const DateRange cycle{soon, soon + departure_cycle(route)};
    if (!route.synodic_s) return cycle;
    const Seconds best = fill_grid(route, cycle, arrivals_for(route, cycle), 96, 128).best.depart;
    const Seconds reach = whole_span(std::min(*route.synodic_s / 5, 0.7 * route.hohmann_s));
    const Seconds first = std::max(soon, best - reach);
    return {first, first + 2 * reach};
}

}  // namespace

Seconds departure_cycle(const Route& route) {
    return whole_span(std::min(route.synodic_s.value_or(2 * route.hohmann_s), 24 * route.hohmann_s));
}

Windows search_windows(const Route& route, const WindowRequest& request) {
    for (const int count : {request.columns, request.rows})
        if (count < 2 || count > WindowRequest::most_samples)
            fail("a grid takes from 2 to {} samples a side, not {}", WindowRequest::most_samples, count);
    for (const auto& range : {request.depart, request.arrive}) {
        if (!range) continue;
        route.require_in_reach(std::min(range->first, range->last), std::max(range->first, range->last));
        if (range->last < range->first)
            fail("the range {}..{} runs backwards", format_date(range->first), format_date(range->last));
    }

    DateRange depart;
    if (request.depart) {
        depart = *request.depart;
    } else if (request.arrive) {
        depart = {request.arrive->first - flight_times(route).last,
                  request.arrive->last - flight_times(route).first};
        if (depart.last > route.world->now()) depart.first = std::max(depart.first, route.world->now());
    } else {
        depart = next_window(route);
    }
    Windows windows = fill_grid(route, depart, request.arrive.value_or(arrivals_for(route, depart)),
                                request.columns, request.rows);
    refine_best(route, windows, request.tolerance);
    return windows;
}

}  // namespace orrery::orbital
