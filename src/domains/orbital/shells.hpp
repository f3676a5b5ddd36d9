#pragma once

#include <algorithm>
#include <vector>

#include "core/sorting.hpp"

namespace orrery::orbital {

/// A spatial index over the distances from a primary. Each satellite can matter only within a
/// spherical shell round its orbit, so an orbit that reaches no shell needs no watching at all.
class Shells {
public:
    struct Shell {
        double near_km = 0;
        double far_km = 0;
        int member = 0;
        /// The greatest far_km of this shell and all before it.
        double farthest_km = 0;
    };

    Shells() = default;
    explicit Shells(std::vector<Shell> shells) : shells_(std::move(shells)) {
        sort_stably(shells_, {}, &Shell::near_km);
        double farthest = 0;
        for (Shell& shell : shells_) shell.farthest_km = farthest = std::max(farthest, shell.far_km);
    }

    /// Calls visit(member) for each shell that the range of distances reaches.
    void each_reached(double near_km, double far_km, const auto& visit) const {
        const auto beyond = std::ranges::lower_bound(shells_, far_km, {}, &Shell::near_km);
        for (auto at = std::reverse_iterator(beyond); at != shells_.rend() && at->farthest_km > near_km; ++at)
            if (at->far_km > near_km) visit(at->member);
    }

    [[nodiscard]] bool any_reached(double near_km, double far_km) const {
        const auto at = std::ranges::lower_bound(shells_, far_km, {}, &Shell::near_km);
        return at != shells_.begin() && (at - 1)->farthest_km > near_km;
    }

private:
    std::vector<Shell> shells_;
};

}  // namespace orrery::orbital
