#pragma once

#include "game/combat/battle.hpp"

/// docs/api/combat.md explains the fields.
namespace orrery::game::combat {

struct Sally {
    Id ship{}, target{};
};
BOOST_DESCRIBE_STRUCT(Sally, (), (ship, target))

/// On a ship or colony.
struct Attack : Sally {};
BOOST_DESCRIBE_STRUCT(Attack, (Sally), ())

/// On the traders who are nearing a colony.
struct Raid : Sally {};
BOOST_DESCRIBE_STRUCT(Raid, (Sally), ())

/// Of a colony. Without a target, it lifts the ship's blockade.
struct Blockade : Sally {};
BOOST_DESCRIBE_STRUCT(Blockade, (Sally), ())

/// What is left out stays as it is.
struct SetEngagement {
    /// A ship or colony; else it is for the whole faction.
    Id entity{};
    std::optional<Posture> posture;
    std::optional<double> retreat_share;
    std::optional<Spoils> spoils;
};
BOOST_DESCRIBE_STRUCT(SetEngagement, (), (entity, posture, retreat_share, spoils))

/// On a ship that holds a market closed.
struct Blockading {
    Id market{};
};
BOOST_DESCRIBE_STRUCT(Blockading, (), (market))

/// On a colony whose traders have been robbed, and so sail together under arms.
struct Convoy {
    /// As of the last raid. It fades from then on.
    double guns_mw = 0;
    Seconds raided = 0;
};
BOOST_DESCRIBE_STRUCT(Convoy, (), (guns_mw, raided))

/// Refuses what is no ship or colony of another faction's; with `port`, one that has no market too.
Checked<void> check_target(const World& world, Id faction, Id target, bool port);
/// At base prices, what is near enough to a colony's market to be raided.
double booty_cr(const World& world, Id colony);
/// The guns that its traders carry today.
double convoy_mw(const World& world, Id colony);
/// How much of each cargo those traders would give up to a ship.
double raid_share(const World& world, Id ship, Id colony);

void install_combat(Engine& engine);

}  // namespace orrery::game::combat
