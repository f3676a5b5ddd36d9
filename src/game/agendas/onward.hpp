#pragma once

#include <vector>

#include "game/agendas/reading.hpp"

/// Sending a colony ship out of the system, for good.
namespace orrery::game::agendas {

struct SendOnward {
    Id ship{};
};
BOOST_DESCRIBE_STRUCT(SendOnward, (), (ship))

/// Each thing that makes a ship fit to go, and how it stands.
std::vector<Reading> fitness_to_leave(const World& world, Id ship);

/// One burn in its parking orbit, timed so that each orbit above it adds its own speed.
double delta_v_to_leave_km_s(const World& world, Id ship);

void install_onward(Engine& engine);

}  // namespace orrery::game::agendas
