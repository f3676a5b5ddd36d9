#include "game/admiralty/install.hpp"

#include "game/automation/steward.hpp"

namespace orrery::game {

void install_admiralty(Engine& /*engine*/) {}

// PROVISIONAL: so that callers link.
void plan_research(Steward&) {}
void plan_exploring(Steward&) {}
void plan_hauling(Steward&) {}
void plan_voyages_of_trade(Steward&) {}
void plan_designs(Steward&) {}
void plan_shipbuilding(Steward&) {}

}  // namespace orrery::game
