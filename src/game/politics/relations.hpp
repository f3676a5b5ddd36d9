#pragma once

#include <map>
#include <string_view>

#include "game/politics/rules.hpp"

/// Reading and changing what factions are to each other.
namespace orrery::game::politics {

/// Refuses the observer, and a faction that takes no part in politics.
Checked<void> check_power(const World& world, Id issuer);
/// The same, and refuses an `other` that is not a second such faction.
Checked<void> check_counterpart(const World& world, Id issuer, Id other);

FactionType type_of_faction(const World& world, Id faction);
inline bool is_outlaw(const World& world, Id faction) {
    return world.has<Power>(faction) && type_of_faction(world, faction) == FactionType::outlaw;
}

/// A neutral one, if they have had no dealings.
const Relation& relation_of(const World& world, Id faction, Id other);
Relation& edit_relation(World& world, Id faction, Id other);
inline Stance stance_of(const World& world, Id a, Id b) { return relation_of(world, a, b).stance; }
/// For both of them. It ends the sharing of data, and conflict ends fealty too.
void set_stance(World& world, Id a, Id b, Stance stance, EventId event);

Id overlord_of(const World& world, Id faction);
std::vector<Id> subjects_of(const World& world, Id faction);
/// One faction; allies; or one that serves the other, or the same overlord.
bool are_friends(const World& world, Id a, Id b);
/// In conflict; or one is an outlaw, and they are neither friends nor in a truce.
bool are_hostile(const World& world, Id a, Id b);
bool is_in_truce(const World& world, Id a, Id b);
/// Those that it is in conflict with.
std::vector<Id> enemies_of(const World& world, Id faction);
/// Whether it is told all that the other has and sees.
bool is_informed_of(const World& world, Id faction, Id other);

/// Begins a conflict, with all that follows from a broken truce, alliance or decree.
void open_hostilities(World& world, Id aggressor, Id victim);
void swear_fealty(World& world, Id subject, Id overlord);
void note_breach(World& world, Id subject, std::string sentence);

/// `faction` will hold a row of the pack's `politics.opinion` for or against `other`.
void remember(World& world, Id faction, Id other, std::string_view reason);
void change_reputation(World& world, Id faction, double change);
void add_to_record(World& world, Id faction, std::string_view key, Count amount = 1);

/// Whether the claim takes in all of that body.
bool covers(const World& world, const Claim& claim, Id body);
bool is_in_domain(const World& world, Id faction, Id body);

/// Major if the player has a part in it, or if it is `historic`.
EventId announce(World& world, std::string kind, std::string text, std::vector<Id> who, Id body = {},
                 bool historic = false, EventId cause = 0);

/// What a faction has.
struct Estate {
    std::vector<Id> ships, colonies;
    Count people = 0;
    double fleet_mw = 0, battery_mw = 0;
    /// The crewed places that have weapons, with their MW.
    std::vector<std::pair<Id, double>> armed;
    /// Its most peopled place.
    Id seat{};

    [[nodiscard]] double strength_mw() const { return fleet_mw + battery_mw; }
};

/// Counts every faction's holdings at once. It must not outlive a change of owner.
class Census {
public:
    explicit Census(const World& its_world);

    [[nodiscard]] const Estate& of(Id faction) const;
    /// The leader who speaks for its seat; none for a nation, or if it has none.
    [[nodiscard]] Id head_of(Id faction) const;
    /// Of that leader or a nation's ruler; empty if there is neither.
    [[nodiscard]] std::string head_name(Id faction) const;
    /// Its own traits, as its leader's shift them.
    [[nodiscard]] faction::Personality temper_of(Id faction) const;
    /// The weapons of those of its ships that `seer` can see.
    [[nodiscard]] double fleet_mw(Id faction, Id seer) const { return seen_mw(faction, seer, false); }
    /// Its own strength, with half of the fleets of its allies and its overlord, as far as `seer` can see
    /// them.
    [[nodiscard]] double might_mw(Id faction, Id seer) const;

    const World& world;

private:
    [[nodiscard]] double seen_mw(Id faction, Id seer, bool with_batteries) const;

    std::map<Id, Estate> estates_;
};

/// The weapons of a ship that work, or a colony's batteries.
double weapons_mw(const World& world, Id place);

}  // namespace orrery::game::politics
