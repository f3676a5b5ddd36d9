#pragma once

#include "domains/mechatronic/design/module.hpp"
#include "game/combat/fight.hpp"

/// Fights in the world: who takes part, and what comes of it. docs/combat.md has the rules.
namespace orrery::game::combat {

inline const Rules& rules_of(const World& world) { return world.rules<Rules>(); }

/// Never fights, but runs or yields; fights when its side is attacked; or attacks any enemy that it finds.
enum class Posture : std::uint8_t { evade, defend, hunt };
BOOST_DESCRIBE_ENUM(Posture, evade, defend, hunt)

/// What is done with those who surrender.
enum class Spoils : std::uint8_t { capture, plunder, spare };
BOOST_DESCRIBE_ENUM(Spoils, capture, plunder, spare)

/// On a faction, and on a ship or colony that has rules of its own.
struct Engagement {
    Posture posture{};
    double retreat_share = 0;
    Spoils spoils{};
};
BOOST_DESCRIBE_STRUCT(Engagement, (), (posture, retreat_share, spoils))

/// On a ship or colony that has just fought, and can neither attack nor be attacked for a time.
struct Respite {
    Seconds until = 0;
};
BOOST_DESCRIBE_STRUCT(Respite, (), (until))

/// Names stand for ships and colonies here, since a report outlasts them.
struct Combatant {
    std::string name;
    int side = 0;
    /// None for a colony.
    std::optional<std::string> ship_class;
    double weapon_mw = 0, armour_mj = 0, dealt_mj = 0, damage_share = 0;
    Fate fate{};
    std::vector<std::string> wrecked;
};
BOOST_DESCRIBE_STRUCT(Combatant, (),
                      (name, side, ship_class, weapon_mw, armour_mj, dealt_mj, damage_share, fate, wrecked))

/// A report, on an entity of its own.
struct Battle {
    Seconds seconds = 0;
    /// Each is cleared once it is gone.
    Id body{};
    std::array<Id, 2> factions{};
    std::array<std::string, 2> names;
    bool under_way = false;
    bool fine = false;
    std::optional<int> winner;
    std::vector<Combatant> combatants;
    std::vector<Round> rounds;
    /// Sentences.
    std::string summary;
    std::vector<std::string> decided_by, aftermath;
};
BOOST_DESCRIBE_STRUCT(Battle, (),
                      (seconds, body, factions, names, under_way, fine, winner, combatants, rounds, summary,
                       decided_by, aftermath))

Engagement engagement_of(const World& world, Id entity);
void give_respite(World& world, Id place, double days);
bool has_respite(const World& world, Id place);
/// The ships and colonies at a body that would fight for `faction` against `enemy`.
std::vector<Id> forces_at(const World& world, Id body, Id faction, Id enemy);
/// The same for where a place is: at its body, or flying with it.
std::vector<Id> forces_beside(const World& world, Id place, Id faction, Id enemy);
/// At one body, or flying together.
bool are_in_range(const World& world, Id one, Id other);
/// The thriftiest that can break off a fight. Only a ship in orbit can: one under way would miss its port.
std::optional<mechatronic::Drive> escape_drive(const World& world, Id ship);
/// Of the weapons that have something to fire.
double ready_mw(const World& world, Id place);
double ready_mw(const World& world, const std::vector<Id>& places);
/// A ship that has been caught up, or a colony's batteries.
Fighter fighter_of(const World& world, Id place, int side);

/// `attacker` and `target` are in range, and their forces there join in. Colonies other than those two
/// do so only `within_batteries`. Gives the report.
Id join_battle(World& world, Id attacker, Id target, bool within_batteries);

/// Moves the dearest goods that a ship has room for out of a holder, its own supplies first, and up to that
/// share of each, but none of `spared`. Gives their worth at base prices.
double carry_off(World& world, Id ship, std::vector<Count>& held_kg, double share,
                 std::optional<GoodRow> spared = {});

// aftermath.cpp
/// Writes damage, losses, flight and spoils into the world, and their sentences into the report.
void settle_battle(World& world, Battle& battle, const std::vector<Id>& places,
                   const std::vector<Fighter>& fighters);

}  // namespace orrery::game::combat
