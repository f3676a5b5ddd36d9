#pragma once

#include <optional>
#include <vector>

#include "domains/infrastructure/colony.hpp"

namespace orrery::game {

/// What a faction could make at a site, and by which recipes.
struct Prospects {
    /// It uses the body's seams only if the faction has surveyed it.
    Prospects(const World& world, Id faction, const infrastructure::Site& site,
              const infrastructure::Surroundings& surroundings);

    /// The cheapest recipe for each good, from seams, air and the goods that are `at_hand`.
    [[nodiscard]] std::vector<std::optional<infrastructure::ProcessRow>> recipes(
        const World& world, const std::vector<bool>& at_hand) const;

    /// By ProcessRow: the share of its rating that a new building would give; 0 if it cannot be built.
    std::vector<double> pace;
    /// By ProcessRow: what one adds to the grid.
    std::vector<double> power_kw;
};

}  // namespace orrery::game
