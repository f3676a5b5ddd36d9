#include "api/pacer.hpp"

#include "kernel/scheduler.hpp"

namespace orrery::api {
namespace {

double seconds_between(Pacer::Clock::time_point from, Pacer::Clock::time_point to) {
    return std::chrono::duration<double>(to - from).count();
}

}  // namespace

void Pacer::restart() {
    *this = {};
    last_ = window_start_ = Clock::now();
}

std::optional<Pacer::Reading> Pacer::run_slice(World& world, double warp, Seconds until,
                                               const std::function<bool()>& must_stop) {
    const auto began = Clock::now();
    const double due_s = warp * seconds_between(std::exchange(last_, began), began);
    const Seconds before = world.now();
    auto step_began = began;
    // What does not fit in the slice is dropped, not owed, so a slow world never spirals.
    Scheduler::advance(world, std::min(until, before + carry_over(due_s, owed_s_)),
                       [&](const std::string& name) {
                           const auto now = Clock::now();
                           const double took_s = seconds_between(std::exchange(step_began, now), now);
                           busy_s_[name] += took_s;
                           slowest_step_s_ = std::max(slowest_step_s_, took_s);
                           return !must_stop() && now < began + slice;
                       });
    wanted_s_ += due_s;
    ran_s_ += world.now() - before;

    const double window_s = seconds_between(window_start_, began);
    if (window_s < 1) return std::nullopt;
    Reading reading{.reached_warp = warp, .slowest_step_s = std::exchange(slowest_step_s_, 0)};
    if (static_cast<double>(ran_s_ + 1) < 0.9 * wanted_s_ && busy_s_.size() > 0) {
        reading.reached_warp = static_cast<double>(ran_s_) / window_s;
        reading.held_by = busy_s_.ids[std::ranges::max_element(busy_s_.rows) - busy_s_.rows.begin()];
    }
    window_start_ = began;
    wanted_s_ = 0;
    ran_s_ = 0;
    busy_s_ = {};
    return reading;
}

Count adapted_budget(Count budget, Count full, double slowest_step_s) {
    constexpr double stalling_s = 0.5;
    constexpr double quick_s = 0.1;
    if (slowest_step_s > stalling_s) return budget / 2;
    return slowest_step_s < quick_s ? budget + std::min(full - budget, std::max(budget, full / 16 + 1))
                                    : budget;
}

}  // namespace orrery::api
