#pragma once

#include "kernel/events.hpp"
#include "kernel/world.hpp"

/// What a faction may see and act on, given what it knows. The observer sees everything.
namespace orrery::game {

/// A body, ship, colony, market, person or faction.
bool can_see(const World& world, Id faction, Id entity);
bool can_see(const World& world, Id faction, const Event& event);

/// Refuses an order that rests on something which its issuer has yet to discover.
Checked<void> check_sight(const World& world, Id issuer, Ref order);

}  // namespace orrery::game
