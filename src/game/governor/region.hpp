#pragma once

#include <string>
#include <vector>

#include "game/automation/steward.hpp"

namespace orrery::game {

/// A faction's peopled colonies on the ground of one body, which trade overland; or one in orbit. The first
/// is the oldest.
using Region = std::vector<Id>;

/// Of the colonies that the steward directs.
std::vector<Region> regions_of(const Steward& steward);

/// By GoodRow, what its people use in a day: their needs, and with `comforts` those too.
std::vector<double> people_use_kg_day(const World& world, Id colony, bool comforts);

/// Whether it has works that make the good.
bool is_made(const World& world, const Region& region, GoodRow good);

/// Its market's price is well above the usual one, so traders are not keeping up.
bool is_dear(const World& world, Id colony, GoodRow good);

/// Whether the condition counts that colony.
bool is_in_scope(const World& world, Id colony, const Condition& condition);

/// The people that the goals ask of colonies with this charter.
Count colonists_wanted(const std::vector<Goal>& goals, std::string_view charter);

/// Empty if it has none.
std::string charter_of(const World& world, Id colony);

/// The reason that a journal gives for serving a goal.
std::string for_task(const Goal& goal);

}  // namespace orrery::game
