#pragma once

#include <chrono>
#include <functional>

#include "kernel/world.hpp"

namespace orrery::api {

/// Keeps a world's clock in step with the wall's, and measures how well that goes. Wall time decides
/// only how far each slice runs, which the scheduler makes sure cannot matter.
class Pacer {
public:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds slice{30};

    struct Reading {
        double reached_warp = 0;
        /// The busiest system, if the warp fell short.
        std::optional<std::string> held_by;
        double slowest_step_s = 0;
    };

    /// Forgets the time that has passed, as after a pause.
    void restart();
    [[nodiscard]] Clock::time_point next_slice() const { return last_ + slice; }
    /// Runs the time that is due, or a slice's worth of work if that is less. Gives a reading about
    /// once a second. `must_stop` is asked after each system or timer, and ends the slice at that instant.
    std::optional<Reading> run_slice(World& world, double warp, Seconds until,
                                     const std::function<bool()>& must_stop);

private:
    Clock::time_point last_;
    double owed_s_ = 0;

    Clock::time_point window_start_;
    double wanted_s_ = 0;
    Seconds ran_s_ = 0;
    Table<double> busy_s_;
    double slowest_step_s_ = 0;
};

/// Halves the detail budget while one step of the world stalls its clients, and doubles it back
/// towards `full` once steps are quick again.
Count adapted_budget(Count budget, Count full, double slowest_step_s);

}  // namespace orrery::api
