#pragma once

#include <optional>
#include <string>

#include "game/admiralty/trip.hpp"

/// Where an explorer should go next.
namespace orrery::game::admiralty {

struct Target {
    enum class Work : std::uint8_t { survey, explore, dig };

    Id body{};
    Work work{};
    /// What it is to dig, and how much.
    GoodRow good = 0;
    double tonnes = 0;
    /// The craft in its hangar that would go down, if the ship itself cannot.
    Id tender{};
    /// The first task that it serves, and whether it does so only by perhaps finding a seam.
    const Goal* goal = nullptr;
    bool prospects = false;
    double worth = 0;
    /// Of the way there, and of that with the work.
    double delta_v_km_s = 0, flight_days = 0, days = 0;
    /// It could afford to hurry, and can refuel there.
    bool brisk = false;
};

/// Whether an unmet goal needs a ship to visit a body.
bool needs_a_visit(const Goal& goal);
/// The same for an asteroid in particular, or for a seam that one might have.
bool may_need_an_asteroid(const Goal& goal);

/// The most worth for its days and Δv, of those from which the craft could still reach fuel.
std::optional<Target> best_target(Reckoner& reckoner, Id ship, const Craft& craft, bool for_goals_only);

/// The quickest place to dig so much of a good, on the same terms.
std::optional<Target> best_dig(Reckoner& reckoner, Id ship, const Craft& craft, GoodRow good, double tonnes);

}  // namespace orrery::game::admiralty
