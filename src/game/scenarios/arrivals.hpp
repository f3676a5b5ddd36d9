#pragma once

#include "domains/mechatronic/design/layout.hpp"
#include "kernel/world.hpp"

/// Factions that come from another star while the game is under way.
namespace orrery::game {

struct Newcomer {
    mechatronic::Layout layout;
    Id body{};
    std::string species;
    Count crew = 0, civilians = 0;
    /// By GoodRow.
    std::vector<Count> cargo_kg;
};
BOOST_DESCRIBE_STRUCT(Newcomer, (), (layout, body, species, crew, civilians, cargo_kg))

/// On the faction, until its ships are in the system.
struct Arrival {
    std::vector<Newcomer> ships;
};
BOOST_DESCRIBE_STRUCT(Arrival, (), (ships))

inline bool is_yet_to_arrive(const World& world, Id faction) { return world.has<Arrival>(faction); }
void expect_arrival(World& world, Id faction, double years);

void install_arrivals(Engine& engine);

}  // namespace orrery::game
