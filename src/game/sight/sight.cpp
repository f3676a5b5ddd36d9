#include "game/sight/sight.hpp"

#include <algorithm>

#include "domains/biosphere/visits.hpp"
#include "domains/economy/markets/market.hpp"
#include "domains/faction/nation.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/mechatronic/ships/voyage.hpp"
#include "domains/orbital/swarm.hpp"
#include "domains/personnel/state.hpp"
#include "game/knowledge/search.hpp"
#include "game/politics/relations.hpp"
#include "game/politics/rules.hpp"
#include "game/sight/fog.hpp"
#include "kernel/owners.hpp"

namespace orrery::game {
namespace {

using mechatronic::Location;

bool can_see_place(const World& world, Id faction, const Location& where) {
    return knows(world, faction, where.body, where.landed ? Acquaintance::surveyed : Acquaintance::tracked);
}

/// A ship under way is seen if every body that its course is measured from is tracked.
bool can_see_voyage(const World& world, Id faction, const mechatronic::Voyage& voyage) {
    const auto is_tracked = [&](Id body) {
        return body == Id::none || knows(world, faction, body, Acquaintance::tracked);
    };
    return is_tracked(voyage.to) && is_tracked(voyage.impact) &&
           std::ranges::all_of(voyage.legs,
                               [&](const orbital::Leg& leg) { return is_tracked(leg.focus.primary); });
}

/// Other ships broadcast where they are, and a burn shows from anywhere. An enemy at rest is seen only from
/// the same planet or its moons, by the faction or by one that tells it everything.
bool is_watched(const World& world, Id faction, Id ship, Id body) {
    if (politics::is_informed_of(world, faction, owner_of(world, ship))) return true;
    const Id family = knowledge::family_of(world, body);
    return std::ranges::any_of(world.with<Location>(), [&](Id place) {
        return politics::is_informed_of(world, faction, owner_of(world, place)) &&
               knowledge::family_of(world, world.get<Location>(place).body) == family;
    });
}

bool can_see_ship(const World& world, Id faction, Id ship) {
    if (const Id carrier = world.get<mechatronic::Ship>(ship).carrier; carrier != Id::none)
        return can_see(world, faction, carrier);
    const auto* where = world.find<Location>(ship);
    const auto* voyage = world.find<mechatronic::Voyage>(ship);
    if (where && politics::are_hostile(world, faction, owner_of(world, ship)) &&
        !is_watched(world, faction, ship, where->body))
        return false;
    return (!where || can_see_place(world, faction, *where)) &&
           (!voyage || can_see_voyage(world, faction, *voyage));
}

/// A faction that holds no land is known by its ships and colonies.
bool has_met(const World& world, Id faction, Id other) {
    if (politics::relation_of(world, faction, other).other == other) return true;
    return std::ranges::any_of(world.with<mechatronic::Port>(),
                               [&](Id place) {
                                   return owner_of(world, place) == other && place != other &&
                                          can_see(world, faction, place);
                               }) ||
           knows_everything(world, faction);
}

bool is_in_the_sky(const Event& event) {
    return event.kind == "collision" || event.kind == "new_primary" || event.kind == "orbit_detail";
}

/// What a faction finds, researches and decides is its own affair.
bool is_private(const World& world, const Event& event) {
    return event.kind != "colony_lost" && event.kind != "renamed" &&
           !std::ranges::contains(politics::rules_of(world).public_events, event.kind) &&
           std::ranges::any_of(event.who, [&](Id who) {
               return world.has<faction::Faction>(who) && !world.has<faction::Nation>(who);
           });
}

/// As well as anyone can come to know it: nobody lands on a star or a swarm.
bool is_fully_known(const World& world, Id faction, Id body) {
    using enum orbital::BodyKind;
    const orbital::BodyKind kind = world.get<orbital::Body>(body).kind;
    if (kind == probe || world.has<orbital::SwarmMember>(body)) return true;
    return knows(world, faction, body,
                 kind == star || kind == barycentre ? Acquaintance::tracked
                 : world.has<orbital::Swarm>(body)  ? Acquaintance::surveyed
                                                    : Acquaintance::explored);
}

/// How well the bodies of an event must be known, for one in which the faction had no part.
Acquaintance needed_to_witness(const World& world, const Event& event) {
    if (event.kind == "extinction") return Acquaintance::explored;
    if (event.kind == "renamed") return Acquaintance::detected;
    const bool is_of_a_place = std::ranges::any_of(
        event.who, [&](Id who) { return world.has<mechatronic::Port>(who) || !world.exists(who); });
    return is_in_the_sky(event) || is_of_a_place ? Acquaintance::tracked : Acquaintance::surveyed;
}

}  // namespace

bool knows_everything(const World& world, Id faction) {
    return faction == Id::none || std::ranges::all_of(world.with<orbital::Body>(), [&](Id body) {
               return is_fully_known(world, faction, body);
           });
}

bool can_see(const World& world, Id faction, Id entity) {
    if (faction == Id::none || owner_of(world, entity) == faction) return true;
    if (world.has<orbital::Body>(entity)) return knows(world, faction, entity, Acquaintance::detected);
    if (world.has<mechatronic::Ship>(entity)) return can_see_ship(world, faction, entity);
    if (const auto* nation = world.find<faction::Nation>(entity))
        return knows(world, faction, nation->body, Acquaintance::surveyed);
    if (const auto* where = world.find<Location>(entity)) {
        const auto* market = world.find<economy::Market>(entity);
        return market ? can_see(world, faction, market->place) : can_see_place(world, faction, *where);
    }
    if (const auto* person = world.find<personnel::Person>(entity))
        return can_see(world, faction, person->place);
    if (const auto* visit = world.find<biosphere::Visit>(entity))
        return knows(world, faction, visit->body, Acquaintance::explored);
    if (world.has<faction::Faction>(entity)) return has_met(world, faction, entity);
    if (const Id owner = owner_of(world, entity); owner != entity) return can_see(world, faction, owner);
    // Whoever has something left to find cannot tell what is not there from what is hidden.
    return world.exists(entity) || knows_everything(world, faction);
}

bool can_see(const World& world, Id faction, const Event& event) {
    if (faction == Id::none ||
        std::ranges::any_of(event.who, [&](Id who) { return owner_of(world, who) == faction; }))
        return true;
    if (is_private(world, event)) return false;
    const Acquaintance needed = needed_to_witness(world, event);
    const auto is_witnessed = [&](Id entity) {
        if (world.has<orbital::Body>(entity)) return knows(world, faction, entity, needed);
        if (entity == Id::none) return true;
        if (world.exists(entity)) return can_see(world, faction, entity);
        // Nothing records who had found a body that is no more.
        return !is_in_the_sky(event) || knows_everything(world, faction);
    };
    return is_witnessed(event.body) && std::ranges::all_of(event.who, is_witnessed);
}

bool can_see_detail(const World& world, Id faction, Id entity, std::string_view domain) {
    if (!world.has<orbital::Body>(entity)) return can_see(world, faction, entity);
    return knows(world, faction, entity,
                 domain == "orbital" ? Acquaintance::tracked : Acquaintance::surveyed);
}

}  // namespace orrery::game
