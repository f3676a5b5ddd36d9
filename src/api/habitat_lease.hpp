#pragma once

#include <map>

#include "api/routes.hpp"
#include "api/runner.hpp"

namespace orrery::api {

struct HabitatLease {
    Id habitat{};
    double hold_s = 0;
    /// To go back to once it is closed.
    std::optional<double> warp;
};
BOOST_DESCRIBE_STRUCT(HabitatLease, (), (habitat, hold_s, warp))

/// Closes the habitats whose visitors have gone without a word, as a page does that is closed or crashes.
/// It does so by an ordinary order, so replay never depends on the wall clock.
class HabitatLeases {
public:
    HabitatLeases();

    /// Replaces any earlier lease of that habitat, but keeps its warp if this has none.
    void renew(const std::shared_ptr<Runner>& runner, HabitatLease lease);

private:
    using Clock = std::chrono::steady_clock;
    struct Term {
        std::weak_ptr<Runner> runner;
        HabitatLease lease;
        Clock::time_point end;
    };

    void watch(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any wake_;
    std::map<Id, Term> terms_;
    std::jthread thread_;
};

}  // namespace orrery::api
