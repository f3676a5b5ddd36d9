#pragma once

#include "domains/mapping/recipe.hpp"
#include "domains/mapping/surface.hpp"
#include "kernel/world.hpp"

/// The levels of detail of a body with a Recipe. At `summary` it has nothing more; at `preview` it
/// has a Preview; at `full` it has a Surface. Both follow from the recipe, so nothing is lost on the
/// way down, except while tiles are held: then the surface stays.
namespace orrery::mapping {

/// The pack's `map_detail`.
struct MapDetailRules {
    int preview_width = 0;
    /// How many stored tiles cost one unit of the detail budget.
    int tiles_per_unit = 0;
};
BOOST_DESCRIBE_STRUCT(MapDetailRules, (), (preview_width, tiles_per_unit))

/// The same continents on a coarse grid.
struct Preview {
    Surface surface;
};
BOOST_DESCRIBE_STRUCT(Preview, (), (surface))

Grid preview_grid(const Content& content, const Grid& full);

/// Generates it, and switches off any mod whose procedure fails.
Surface surface_for(World& world, const Recipe& recipe, const Progress& progress = {});

/// Makes the body's full surface part of the world's state, unless it is already.
const Surface& make_full_surface(World& world, Id body, const Progress& progress = {});

void install_levels(Engine& engine);

}  // namespace orrery::mapping
