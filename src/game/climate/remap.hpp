#pragma once

#include "kernel/world.hpp"

namespace orrery::game {

/// A system: gives each map whose air has drifted the climate of that air.
void remap_climates(World& world, Seconds cadence);

}  // namespace orrery::game
