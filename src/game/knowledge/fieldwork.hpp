#pragma once

#include <vector>

#include "game/knowledge/search.hpp"

/// Surveys from orbit, and exploring on the ground.
namespace orrery::game::knowledge {

/// How much there is to know of a body, where a planet like Earth has 1.
double size_of(const World& world, Id body);

/// The share of a body's exploring that the gear would do in a day, on the ground or off it.
double explored_a_day(const World& world, const Gear& gear, Id body, bool landed);

/// What the faction's ships and colonies are doing at the bodies where they are.
std::vector<Advance> fieldwork_of(const World& world, Id faction, const std::vector<Gear>& gear);

}  // namespace orrery::game::knowledge
