#pragma once

#include "kernel/world.hpp"

namespace orrery::mechatronic {

/// How much of a long step can be taken at once. A step holds the crew, the working modules and the stores as
/// they were at its start, so it is cut short while any of those is changing or about to run out.
double steady_days(const World& world, Id ship, double days);

}  // namespace orrery::mechatronic
