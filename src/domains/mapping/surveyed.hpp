#pragma once

#include "kernel/world.hpp"

namespace orrery::mapping {

/// On a body whose map stays at least at the level `preview`, while the budget of detail lasts.
struct Surveyed {
    Seconds seconds = 0;
};
BOOST_DESCRIBE_STRUCT(Surveyed, (), (seconds))

/// Marks a body that has a Recipe, and brings its map to that level now.
void keep_surveyed(World& world, Id body);

}  // namespace orrery::mapping
