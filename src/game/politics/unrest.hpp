#pragma once

#include "game/politics/relations.hpp"

/// People who are badly treated defect, secede or turn outlaw.
namespace orrery::game::politics {

/// What a colony's unrest is drifting toward.
std::vector<Reason> grievances_of(const Census& census, Id colony);

void stir_unrest(World& world, double years);

}  // namespace orrery::game::politics
