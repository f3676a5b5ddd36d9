#pragma once

#include <vector>

#include "kernel/world.hpp"

/// What a faction knows of the bodies of its system.
namespace orrery::game {

enum class Acquaintance : std::uint8_t {
    unknown,
    /// A point of light on a rough orbit.
    detected,
    /// Its orbit, size, kind and temperature are known, so it can be flown to.
    tracked,
    /// Seen from orbit: its map, air and deposits, and whether it has life.
    surveyed,
    /// Sampled on the ground, or in a giant's air: its interior and its species.
    explored
};
BOOST_DESCRIBE_ENUM(Acquaintance, unknown, detected, tracked, surveyed, explored)

/// The observer, and a faction that has no charts, have explored everything.
Acquaintance acquaintance(const World& world, Id faction, Id body);

/// How well its orbit is known, from 0 at first sight to 1 once it is tracked.
double orbit_certainty(const World& world, Id faction, Id body);

/// The bodies that it knows at least so well, in order of id.
std::vector<Id> bodies_known(const World& world, Id faction, Acquaintance least);

/// Refuses with what it would take. An unknown body gets the same answer as one that does not exist.
Checked<void> check_acquainted(const World& world, Id faction, Id body, Acquaintance least);

/// The days for which a ship or colony must stay in orbit, or on the ground to explore, until its owner
/// knows the body that well. Infinite if it has not the gear.
double days_to_know(const World& world, Id place, Id body, Acquaintance goal);

/// For set-up: gives a faction charts, on which every body stands at `start`, and an empty store of science.
void open_charts(World& world, Id faction, Acquaintance start);

}  // namespace orrery::game
