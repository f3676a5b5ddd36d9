#pragma once

#include "game/politics/relations.hpp"

/// What a faction can do on its own. All that takes two is a deal. docs/api/politics.md explains the fields.
namespace orrery::game::politics {

struct ToFaction {
    Id faction{};
};
BOOST_DESCRIBE_STRUCT(ToFaction, (), (faction))

struct DeclareWar : ToFaction {};
BOOST_DESCRIBE_STRUCT(DeclareWar, (ToFaction), ())
/// Ends an alliance, leaves an overlord or frees a subject.
struct BreakTie : ToFaction {};
BOOST_DESCRIBE_STRUCT(BreakTie, (ToFaction), ())
struct Punish : ToFaction {};
BOOST_DESCRIBE_STRUCT(Punish, (ToFaction), ())

/// Without an extent, it drops the claim.
struct SetClaim {
    Id body{};
    std::optional<Extent> extent;
};
BOOST_DESCRIBE_STRUCT(SetClaim, (), (body, extent))

/// What is left out stays as it is.
struct SetPolicy {
    std::optional<FactionType> faction_type;
    std::optional<std::string> speciality, logo, description;
    std::optional<Color> color;
    std::optional<bool> withholds_tribute, pays_natives;
    std::optional<Decrees> decrees;
};
BOOST_DESCRIBE_STRUCT(SetPolicy, (),
                      (faction_type, speciality, logo, description, color, withholds_tribute, pays_natives,
                       decrees))

/// Makes a colony a faction of its own: a government's local government, or else a free one.
struct GrantAutonomy {
    Id colony{};
    std::optional<std::string> name;
};
BOOST_DESCRIBE_STRUCT(GrantAutonomy, (), (colony, name))

void install_orders(Engine& engine);

}  // namespace orrery::game::politics
