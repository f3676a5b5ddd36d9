#pragma once

#include "game/politics/relations.hpp"

/// Where the peoples of a world meet those who live in space.
namespace orrery::game::politics {

/// An order of a spacefaring nation's: it buys a town from its own industry, and lifts it into orbit.
struct LaunchStation {
    std::string name;
};
BOOST_DESCRIBE_STRUCT(LaunchStation, (), (name))

/// The living nation on whose land a colony stands, unless that is its owner.
Id host_nation_of(const World& world, Id colony);

/// Each year: nations that have reached space enter politics, and get their budgets.
void admit_nations(World& world);
/// First contact, and what natives do about colonies on their land.
void meet_natives(World& world, double years);

void install_nations(Engine& engine);

}  // namespace orrery::game::politics
