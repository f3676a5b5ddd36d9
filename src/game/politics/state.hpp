#pragma once

#include <optional>
#include <string>
#include <vector>

#include "domains/faction/nation.hpp"
#include "kernel/events.hpp"

/// Factions that live in space, and what they are to each other. docs/politics.md has the rules.
namespace orrery::game::politics {

using faction::FactionType;

enum class Stance : std::uint8_t { neutral, allied, conflict };
BOOST_DESCRIBE_ENUM(Stance, neutral, allied, conflict)

/// Something that the other faction did.
struct Recollection {
    /// A row of the pack's `politics.opinion`.
    std::string reason;
    Seconds at = 0;
    /// Who led this faction then. A successor feels it less.
    std::string leader;
};
BOOST_DESCRIBE_STRUCT(Recollection, (), (reason, at, leader))

/// Both factions hold one, alike in all but the last two fields.
struct Relation {
    Id other{};
    Stance stance{};
    Seconds since = 0;
    EventId event = 0;
    bool shares_data = false;
    std::optional<Seconds> truce_until;
    /// Until then this faction sees all that the other has, and all that it sees.
    std::optional<Seconds> informed_until;
    std::vector<Recollection> memories;
};
BOOST_DESCRIBE_STRUCT(Relation, (),
                      (other, stance, since, event, shares_data, truce_until, informed_until, memories))

/// The ground round one's own colonies; a whole body; or that with its moons or members.
enum class Extent : std::uint8_t { tract, body, region };
BOOST_DESCRIBE_ENUM(Extent, tract, body, region)

struct Claim {
    Id body{};
    Extent extent{};
    Seconds since = 0;
};
BOOST_DESCRIBE_STRUCT(Claim, (), (body, extent, since))

/// What an overlord asks of its subjects.
struct Decrees {
    /// Of a year's income.
    double tribute_share = 0;
    std::optional<double> most_weapon_mw;
    bool may_wage_war = false, may_claim = false;
};
BOOST_DESCRIBE_STRUCT(Decrees, (), (tribute_share, most_weapon_mw, may_wage_war, may_claim))

/// On a faction that takes part in politics.
struct Power {
    Seconds founded = 0;
    /// A row of the pack's `speciality`.
    std::optional<std::string> speciality;
    /// From -1 to 1: how it keeps its word.
    double reputation = 0;
    /// It starts nothing, and its people never rise. The other: it attacks at any odds.
    bool peaceful = false, relentless = false;
    bool withholds_tribute = false, pays_natives = false;
    Decrees decrees;
    std::vector<Relation> relations;
    std::vector<Claim> claims;
    /// The bodies whose native peoples it has met.
    std::vector<Id> contacts;
    /// What it has done, by the keys of the pack's `politics.records`.
    Table<Count> record;
};
BOOST_DESCRIBE_STRUCT(Power, (),
                      (founded, speciality, reputation, peaceful, relentless, withholds_tribute, pays_natives,
                       decrees, relations, claims, contacts, record))

/// On a subject.
struct Fealty {
    Id overlord{};
    Seconds since = 0;
    /// Sentences, until they are punished or forgotten.
    std::vector<std::string> breaches;
    Count last_tribute_cr = 0;
};
BOOST_DESCRIBE_STRUCT(Fealty, (), (overlord, since, breaches, last_tribute_cr))

/// On a colony.
struct Unrest {
    /// From 0 to about 1.
    double level = 0;
    std::optional<Seconds> conquered;
};
BOOST_DESCRIBE_STRUCT(Unrest, (), (level, conquered))

/// One of the parts that an opinion, a valuation or unrest is the sum of.
struct Reason {
    std::string text;
    double value = 0;
};
BOOST_DESCRIBE_STRUCT(Reason, (), (text, value))

double sum_of(const std::vector<Reason>& reasons);

}  // namespace orrery::game::politics
