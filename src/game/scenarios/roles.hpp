#pragma once

#include "kernel/world.hpp"

namespace orrery::game {

/// The parts that bodies play in a scenario, so that it can start in any system.
enum class Role : std::uint8_t { home, moon, neighbour, dwarf, giant, giant_moon };
BOOST_DESCRIBE_ENUM(Role, home, moon, neighbour, dwarf, giant, giant_moon)

/// Where a system has no such body, the next best stands in, and at last the home. That is the root if
/// there is nothing else.
Id body_for(const World& world, Role role);

/// For a Role's name or a body's. Throws NotFound.
Id body_called(const World& world, std::string_view role_or_name);

}  // namespace orrery::game
