#pragma once

#include <vector>

#include "kernel/goods.hpp"
#include "kernel/world.hpp"

/// A ship with a yard queue makes the materials that the queue lacks, by its recipes, from the ores aboard.
namespace orrery::mechatronic {

/// What the queue lacks, followed down the chain of the recipes that the ship has the plant for.
struct MaterialPlan {
    /// By GoodRow: what is to be made aboard, and what must be dug or brought.
    std::vector<Count> make_kg, fetch_kg;
    /// Rows of `ship_recipe`.
    std::vector<std::size_t> recipes;
    /// What that takes of its refineries' and its fabricators' ratings.
    double refining_t = 0, building_t = 0;
};
MaterialPlan plan_materials(const World& world, Id ship);

/// Switches on the recipes of that plan which are off.
void start_making_materials(World& world, Id ship);

/// Whether the first job of its queue needs more than is aboard.
bool awaits_materials(const World& world, Id ship);

}  // namespace orrery::mechatronic
