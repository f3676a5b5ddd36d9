#pragma once

#include "game/automation/steward.hpp"

/// Work that is neither exploring nor cargo.
namespace orrery::game::admiralty {

/// Liners carry those who wish to leave one colony to another, and warships stand guard over colonies.
void employ_liners_and_guards(Steward& logistics);

/// Flies a free ship to the nearest body and back, or down to the ground and up again.
void send_on_trials(Steward& construction, Id ship);

}  // namespace orrery::game::admiralty
