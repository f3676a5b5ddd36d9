#pragma once

#include <vector>

#include "game/knowledge/gear.hpp"
#include "game/knowledge/state.hpp"

/// From raw data to points, levels and technologies. A branch is a row of the pack's `branch`.
namespace orrery::game::knowledge {

/// The points that it takes this faction to reach a level from the one before.
double points_for_level(const World& world, Id faction, std::size_t branch, int level);

/// What the laboratories can do in a day.
double capacity_points_day(const World& world, const std::vector<Gear>& gear);

/// Divides points among branches by their shares. What one has no data for goes to the others.
std::vector<double> divide_points(const World& world, const std::vector<Study>& studies, double points);

void research(World& world, Id faction, const std::vector<Gear>& gear, double days);

/// Sends what is unsent, through every transmitter that is on.
void beam_home(World& world, Id faction, const std::vector<Gear>& gear, double days);

void install_science_orders(Engine& engine);

}  // namespace orrery::game::knowledge
