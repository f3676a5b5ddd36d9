#include "game/politics/opinion.hpp"

#include <algorithm>

#include "domains/faction/polity.hpp"
#include "domains/mechatronic/location.hpp"
#include "game/sight/sight.hpp"

namespace orrery::game::politics {
namespace {

/// From 1, when it is fresh, to 0.
double vividness(const World& world, const Recollection& memory) {
    const double years = rules_of(world).opinion.at(memory.reason, "reason").years.value_or(1);
    return 1 - static_cast<double>(world.now() - memory.at) / seconds_per_year / years;
}

bool have_rival_claims(const World& world, Id faction, Id other) {
    return std::ranges::any_of(world.get<Power>(other).claims, [&](const Claim& claim) {
        return claim.extent != Extent::tract && is_in_domain(world, faction, claim.body);
    });
}

}  // namespace

Id trespasser_of(const Census& census, Id faction, Id other) {
    const World& world = census.world;
    if (are_friends(world, faction, other)) return Id::none;
    for (const Id colony : census.of(other).colonies)
        if (is_in_domain(world, faction, world.get<mechatronic::Location>(colony).body) &&
            can_see(world, faction, colony))
            return colony;
    return Id::none;
}

std::vector<Reason> opinion_of(const Census& census, Id faction, Id other) {
    using enum FactionType;
    const World& world = census.world;
    const Rules& rules = rules_of(world);
    std::vector<Reason> reasons;
    const auto add = [&](std::string_view key, double times) {
        if (times == 0) return;
        const OpinionRule& rule = rules.opinion.at(key, "reason");
        const auto same = std::ranges::find(reasons, rule.text, &Reason::text);
        (same == reasons.end() ? reasons.emplace_back(rule.text) : *same).value += rule.value * times;
    };
    const auto add_if = [&](std::string_view key, bool holds) { add(key, holds ? 1 : 0); };
    const FactionType ours = type_of_faction(world, faction);
    const FactionType theirs = type_of_faction(world, other);
    const bool friends = are_friends(world, faction, other);
    const Relation& relation = relation_of(world, faction, other);
    const faction::Personality temper = census.temper_of(faction);

    add("temper", temper.diplomacy - temper.aggression);
    add("reputation", world.get<Power>(other).reputation);
    add_if("allied", relation.stance == Stance::allied);
    add_if("at_war", relation.stance == Stance::conflict);
    add_if("shares_data", relation.shares_data);
    add_if("outlaw", theirs == outlaw && ours != outlaw);
    add_if("rival_government", ours == government && theirs == government && !friends);
    add_if("rival_claims", !friends && have_rival_claims(world, faction, other));
    add_if("trespass", trespasser_of(census, faction, other) != Id::none);
    add_if("same_kind", ours == theirs && ours != government);
    add_if("shared_enemy", std::ranges::any_of(enemies_of(world, faction), [&](Id enemy) {
               return stance_of(world, other, enemy) == Stance::conflict;
           }));
    if (theirs == commercial || theirs == civilian) {
        const Estate& estate = census.of(other);
        const double usual_mw =
            rules.wary_mw_colony * static_cast<double>(std::max(estate.colonies.size(), 1UZ));
        add("over_armed", std::clamp(census.fleet_mw(other, faction) / usual_mw - 1, 0.0, 3.0));
    }
    if (overlord_of(world, faction) == other) {
        add("protector", 1);
        add("tribute", world.get<Power>(other).decrees.tribute_share / rules.most_tribute_share);
    }
    add_if("subject", overlord_of(world, other) == faction);
    if (world.has<faction::Polity>(faction) && world.has<faction::Polity>(other) &&
        world.get<faction::Nation>(faction).body == world.get<faction::Nation>(other).body)
        add("old_world", faction::sum_of(faction::opinion_of(world, faction, other)) / 100);

    const std::string leader = relation.memories.empty() ? "" : census.head_name(faction);
    for (const Recollection& memory : relation.memories)
        add(memory.reason,
            std::max(vividness(world, memory), 0.0) * (memory.leader == leader ? 1 : rules.successor_share));
    return reasons;
}

bool recalls(const World& world, Id faction, Id other, std::string_view reason) {
    return std::ranges::contains(relation_of(world, faction, other).memories, reason, &Recollection::reason);
}

void forget_old_memories(World& world, Id faction) {
    for (Relation& relation : world.get<Power>(faction).relations)
        std::erase_if(relation.memories,
                      [&](const Recollection& memory) { return vividness(world, memory) <= 0; });
}

}  // namespace orrery::game::politics
