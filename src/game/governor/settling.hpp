#pragma once

#include "kernel/world.hpp"

namespace orrery::game {

/// On a ship whose settlers are looking for a home.
struct HomeSearch {
    std::optional<Seconds> since;
    /// The voyages that it has set out on.
    int tries = 0;
};
BOOST_DESCRIBE_STRUCT(HomeSearch, (), (since, tries))

/// One that no colony has yet, from those of its charter.
std::string colony_name(const World& world, Id faction, Id body, const std::optional<std::string>& charter);

}  // namespace orrery::game
