#pragma once

#include <vector>

#include "game/knowledge/charts.hpp"
#include "game/knowledge/gear.hpp"

/// How sensors find bodies and refine their orbits. Brightness follows the usual relation of a minor planet's
/// diameter, albedo and magnitude, at full phase and without eclipses. The times are set for play.
namespace orrery::game::knowledge {

/// A body's progress toward its next level.
struct Advance {
    Id body{};
    Acquaintance goal{};
    /// The share of the way that a day covers.
    double a_day = 0;
    /// The ship or colony that does most of it.
    Id by{};
};

/// Of a sphere in that light, where the Sun's at 1 au is 1.
double apparent_magnitude(double radius_km, double albedo, double sunlight, double distance_km);

/// The faintest that so much sensor can see for that faction, through any nebula.
double limiting_magnitude(const World& world, Id faction, double sensor_m2);

/// The planet or belt that a body is or circles; a star is its own.
Id family_of(const World& world, Id body);

/// The bodies that the sensors can see and have yet to track.
std::vector<Advance> search_sky(const World& world, Id faction, const std::vector<Gear>& gear, LazySky& sky);

}  // namespace orrery::game::knowledge
