#pragma once

#include "core/color.hpp"
#include "domains/faction/atlas.hpp"
#include "domains/mapping/ownership.hpp"
#include "kernel/events.hpp"
#include "kernel/languages.hpp"

namespace orrery::faction {

enum class FactionType : std::uint8_t { government, commercial, civilian, local_government, outlaw };
BOOST_DESCRIBE_ENUM(FactionType, government, commercial, civilian, local_government, outlaw)

enum class FlagPattern : std::uint8_t {
    solid,
    horizontal_stripes,
    vertical_stripes,
    cross,
    diagonal,
    quartered
};
BOOST_DESCRIBE_ENUM(FlagPattern, solid, horizontal_stripes, vertical_stripes, cross, diagonal, quartered)

struct Flag {
    FlagPattern pattern{};
    /// The first is the faction's own.
    std::array<Color, 3> colors{};
};
BOOST_DESCRIBE_STRUCT(Flag, (), (pattern, colors))

struct Personality {
    double aggression = 0;
    double expansionism = 0;
    double diplomacy = 0;
    double mercantilism = 0;
    double militarism = 0;
};
BOOST_DESCRIBE_STRUCT(Personality, (), (aggression, expansionism, diplomacy, mercantilism, militarism))

/// Anyone who acts in the world. It also has a Name and Modifiers.
struct Faction {
    FactionType type{};
    Color color{};
    Flag flag;
    Personality personality;
};
BOOST_DESCRIBE_STRUCT(Faction, (), (type, color, flag, personality))

/// A government faction that holds tiles. It keeps this, its Name and its Annals when it falls.
/// While it lives it also has a Headcount, the Capacity of its land and an Economy; and a Polity once
/// its body's history has begun.
struct Nation {
    Id body{};
    mapping::OwnerIndex index = 0;
    Tile capital = 0;
    /// A row of the pack's `government`.
    std::string government;
    /// Its name without a title.
    std::string land_name;
    Tongue tongue;
    Count founders = 0;
    /// The events of its beginning and its end; 0 for one that has not come.
    EventId founded = 0;
    EventId fallen = 0;
};
BOOST_DESCRIBE_STRUCT(Nation, (),
                      (body, index, capital, government, land_name, tongue, founders, founded, fallen))

/// The living, in order of id.
std::vector<Id> nations_on(const World& world, Id body);

/// What a sentence calls it: its name without the title, unless a player has given it another.
const std::string& short_name(const World& world, Id nation);

}  // namespace orrery::faction
