#pragma once

#include <optional>
#include <string>
#include <vector>

#include "domains/mechatronic/design/figures.hpp"
#include "game/scenarios/fleet.hpp"

/// What a starting faction's ships would be, before there is a world.
namespace orrery::game {

struct MusteredShip {
    std::string key, name, purpose;
    mechatronic::Layout layout;
    HeadCounts people;
    double berths = 0, cryo_beds = 0;
    /// Its cargo counts its share of the manifest.
    double hold_t = 0, cargo_t = 0;
    /// For the people who are awake.
    std::optional<mechatronic::Figures> figures;
    std::vector<std::string> faults;
};
BOOST_DESCRIBE_STRUCT(MusteredShip, (),
                      (key, name, purpose, layout, people, berths, cryo_beds, hold_t, cargo_t, figures,
                       faults))

struct Muster {
    std::vector<MusteredShip> ships;
    /// What the holds can take of a manifest.
    double room_t = 0;
    std::optional<std::string> manifest_fault;
};
BOOST_DESCRIBE_STRUCT(Muster, (), (ships, room_t, manifest_fault))

/// Gives each ship that has no seed one that follows from the world's.
void seed_ships(StartingFaction& faction, const std::string& world_seed);

/// For a faction that has passed validation. A world of that seed gets these very ships.
Muster muster(const Content& content, StartingFaction faction, const std::string& world_seed);

/// Refuses the first fault of the muster, at its key.
void validate_muster(const StartingFaction& faction, const Content& content, const std::string& world_seed,
                     const Checker& check);

}  // namespace orrery::game
