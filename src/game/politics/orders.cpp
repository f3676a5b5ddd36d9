#include "game/politics/orders.hpp"

#include <algorithm>

#include "domains/infrastructure/orders.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/orbital/swarm.hpp"
#include "domains/personnel/community.hpp"
#include "game/figures.hpp"
#include "game/knowledge/charts.hpp"
#include "game/politics/succession.hpp"
#include "game/scenarios/profile.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::politics {
namespace {

struct Pair {
    Id issuer{}, other{};
};

Checked<Pair> check_war(const World& world, Id issuer, const DeclareWar& order) {
    if (const auto sound = check_counterpart(world, issuer, order.faction); !sound)
        return std::unexpected(sound.error());
    if (stance_of(world, issuer, order.faction) == Stance::conflict)
        return refuse("You are at war with {} already.", name_of(world, order.faction));
    return Pair{issuer, order.faction};
}

void apply_war(World& world, const Pair& pair) { open_hostilities(world, pair.issuer, pair.other); }

Checked<Pair> check_break(const World& world, Id issuer, const BreakTie& order) {
    const Id other = order.faction;
    if (const auto sound = check_counterpart(world, issuer, other); !sound)
        return std::unexpected(sound.error());
    if (stance_of(world, issuer, other) != Stance::allied && overlord_of(world, issuer) != other &&
        overlord_of(world, other) != issuer)
        return refuse("{} is neither your ally, your overlord nor your subject.", name_of(world, other));
    return Pair{issuer, other};
}

void apply_break(World& world, const Pair& pair) {
    const auto [issuer, other] = pair;
    const bool rebels = overlord_of(world, issuer) == other;
    const bool frees = overlord_of(world, other) == issuer;
    if (rebels || frees) {
        const Id subject = rebels ? issuer : other;
        world.remove<Fealty>(subject);
        if (type_of_faction(world, subject) == FactionType::local_government)
            world.get<faction::Faction>(subject).type = FactionType::civilian;
    }
    remember(world, other, issuer, rebels ? "rebelled" : frees ? "freed" : "left_alliance");
    const EventId event = announce(world, "tie_broken",
                                   fmt::format("{} {} {}.", name_of(world, issuer),
                                               rebels  ? "threw off the rule of"
                                               : frees ? "gave independence to"
                                                       : "ended its alliance with",
                                               name_of(world, other)),
                                   {issuer, other}, {}, true);
    set_stance(world, issuer, other, Stance::neutral, event);
}

Checked<Pair> check_punish(const World& world, Id issuer, const Punish& order) {
    const auto* fealty = world.find<Fealty>(order.faction);
    if (!fealty || fealty->overlord != issuer) return refuse("That is no subject of yours.");
    if (fealty->breaches.empty())
        return refuse("{} has broken no rule of yours.", name_of(world, order.faction));
    return Pair{issuer, order.faction};
}

/// One that withholds its tribute withholds the fine too.
void apply_punish(World& world, const Pair& pair) {
    const auto [overlord, subject] = pair;
    const std::vector<std::string> breaches = std::exchange(world.get<Fealty>(subject).breaches, {});
    const double due_cr = rules_of(world).fine_share * static_cast<double>(credits_of(world, subject)) *
                          static_cast<double>(breaches.size());
    const bool defies = world.get<Power>(subject).withholds_tribute;
    if (!defies) pay(world, subject, overlord, std::llround(due_cr), "fines");
    remember(world, subject, overlord, "fined");
    if (defies) remember(world, overlord, subject, "defied");
    if (due_cr < 1) return;
    announce(world, "punished",
             fmt::format("{} fined {} {}{}.", name_of(world, overlord), name_of(world, subject),
                         credits_in_words(due_cr), defies ? ", and was refused" : ""),
             {overlord, subject});
}

struct Staking {
    Id faction{};
    SetClaim order;
};

Checked<void> check_presence(const World& world, Id issuer, const Claim& claim) {
    const Estate estate = Census(world).of(issuer);
    const auto is_there = [&](Id place) {
        const auto* where = world.find<mechatronic::Location>(place);
        return where && (where->body == claim.body || covers(world, claim, where->body));
    };
    if (std::ranges::any_of(estate.colonies, is_there)) return {};
    if (claim.extent == Extent::tract)
        return refuse("A tract is the ground round a colony, and you have none there.");
    if (std::ranges::any_of(estate.ships, is_there)) return {};
    return refuse("A claim needs a ship or a colony of yours at {}.", name_of(world, claim.body));
}

Checked<Staking> check_claim(const World& world, Id issuer, const SetClaim& order) {
    const auto sound = check_power(world, issuer).and_then([&] {
        return check_acquainted(world, issuer, order.body, Acquaintance::tracked);
    });
    if (!sound) return std::unexpected(sound.error());
    const std::vector<Claim>& claims = world.get<Power>(issuer).claims;
    const auto held = std::ranges::find(claims, order.body, &Claim::body);
    if (!order.extent) {
        if (held == claims.end()) return refuse("You have no claim to {}.", name_of(world, order.body));
        return Staking{issuer, order};
    }
    if (held != claims.end() && held->extent == order.extent) return refuse("You claim that already.");
    if (held == claims.end() && std::ssize(claims) >= rules_of(world).most_claims)
        return refuse("A faction holds at most {} claims.", rules_of(world).most_claims);
    if (world.get<orbital::Body>(order.body).kind == orbital::BodyKind::star)
        return refuse("Nobody can claim a star.");
    if (order.extent != Extent::tract && type_of_faction(world, issuer) != FactionType::government)
        return refuse("Only a government claims more than the ground round its colonies.");
    return check_presence(world, issuer, {order.body, *order.extent}).transform([&] {
        return Staking{issuer, order};
    });
}

void apply_claim(World& world, const Staking& staking) {
    const auto& [faction, order] = staking;
    std::erase_if(world.get<Power>(faction).claims,
                  [&](const Claim& claim) { return claim.body == order.body; });
    if (order.extent) world.get<Power>(faction).claims.push_back({order.body, *order.extent, world.now()});
    const std::string& body = name_of(world, order.body);
    const std::string what = !order.extent                   ? "gave up its claim to " + body
                             : order.extent == Extent::tract ? "claimed its ground at " + body
                             : order.extent == Extent::body
                                 ? "claimed all of " + body
                                 : fmt::format("claimed {} and all that goes with it", body);
    announce(world, "claim_changed", fmt::format("{} {}.", name_of(world, faction), what), {faction},
             order.body);
    if (const Id overlord = overlord_of(world, faction);
        overlord != Id::none && order.extent > Extent::tract && !world.get<Power>(overlord).decrees.may_claim)
        note_breach(world, faction, fmt::format("It claimed {} without leave.", body));
}

struct Policy {
    Id faction{};
    SetPolicy order;
};

Checked<Policy> check_policy(const World& world, Id issuer, const SetPolicy& order) {
    auto sound = check_power(world, issuer);
    if (sound && order.logo) sound = check_logo(world.content(), *order.logo);
    if (!sound) return std::unexpected(sound.error());
    if (order.description && order.description->size() > longest_description_bytes)
        return refuse("A description takes at most {} bytes.", longest_description_bytes);
    if (const auto& all = world.rules<Table<Speciality>>(); order.speciality && !all.find(*order.speciality))
        return refuse("There is no speciality '{:.60}'{}", *order.speciality,
                      suggest(*order.speciality, all.ids));
    if (order.faction_type == FactionType::local_government && overlord_of(world, issuer) == Id::none)
        return refuse("A local government serves an overlord, and you have none.");
    if (order.faction_type && world.has<faction::Nation>(issuer))
        return refuse("A nation stays a government.");
    if (const double most = rules_of(world).most_tribute_share;
        order.decrees && !(order.decrees->tribute_share >= 0 && order.decrees->tribute_share <= most))
        return refuse("Tribute is from 0 to {} of income.", share_in_words(most));
    if (order.decrees && order.decrees->most_weapon_mw && *order.decrees->most_weapon_mw < 0)
        return refuse("A limit on weapons is 0 MW or more.");
    return Policy{issuer, order};
}

void recast(World& world, Id faction, FactionType type) {
    if (std::exchange(world.get<faction::Faction>(faction).type, type) == type) return;
    announce(world, "faction_recast",
             fmt::format("{} has declared itself {}.", name_of(world, faction), rules_of(world, type).called),
             {faction}, {}, true);
    if (type == FactionType::government || type == FactionType::outlaw)
        note_breach(world, faction,
                    type == FactionType::outlaw ? "It turned outlaw." : "It calls itself a government.");
    if (type == FactionType::government) {
        for (const Id other : world.with<Power>())
            if (type_of_faction(world, other) == FactionType::government)
                remember(world, other, faction, "upstart");
        return;
    }
    for (const Id subject : subjects_of(world, faction)) apply_break(world, {faction, subject});
    for (Claim& claim : world.get<Power>(faction).claims) claim.extent = Extent::tract;
}

void apply_policy(World& world, const Policy& policy) {
    const auto& [faction, order] = policy;
    if (order.faction_type) recast(world, faction, *order.faction_type);
    Power& power = world.get<Power>(faction);
    if (order.speciality) power.speciality = order.speciality;
    power.withholds_tribute = order.withholds_tribute.value_or(power.withholds_tribute);
    power.pays_natives = order.pays_natives.value_or(power.pays_natives);
    power.decrees = order.decrees.value_or(power.decrees);
    if (order.color) world.get<faction::Faction>(faction).color = *order.color;
    if (order.logo) world.ensure<Profile>(faction).logo = order.logo;
    if (order.description) world.ensure<Profile>(faction).description = *order.description;
}

Checked<GrantAutonomy> check_autonomy(const World& world, Id issuer, const GrantAutonomy& order) {
    auto sound = check_power(world, issuer).and_then([&] {
        return infrastructure::check_colony(world, issuer, order.colony);
    });
    if (sound && order.name) sound = check_name(*order.name);
    if (!sound) return std::unexpected(sound.error());
    if (Census(world).of(issuer).seat == order.colony)
        return refuse("{} is your seat, and cannot be let go.", name_of(world, order.colony));
    if (personnel::people_at(world, order.colony) == 0) return refuse("Nobody lives there.");
    if (!may_found_faction(world)) return refuse("The system has room for no more factions.");
    return order;
}

void apply_autonomy(World& world, const GrantAutonomy& order) {
    const Id parent = owner_of(world, order.colony);
    const bool serves =
        type_of_faction(world, parent) == FactionType::government && overlord_of(world, parent) == Id::none;
    const Id child = split_off(world, parent, FactionType::civilian, {order.colony}, order.name);
    announce(world, "faction_formed",
             fmt::format("{} let {} govern itself, as {}.", name_of(world, parent),
                         name_of(world, order.colony), name_of(world, child)),
             {child, parent}, world.get<mechatronic::Location>(order.colony).body, true);
    remember(world, child, parent, "freed");
    world.remove<Unrest>(order.colony);
    if (serves) swear_fealty(world, child, parent);
}

}  // namespace

void install_orders(Engine& engine) {
    engine.add_order("declare_war", check_war, apply_war);
    engine.add_order("break_tie", check_break, apply_break);
    engine.add_order("punish", check_punish, apply_punish);
    engine.add_order("set_claim", check_claim, apply_claim);
    engine.add_order("set_policy", check_policy, apply_policy);
    engine.add_order("grant_autonomy", check_autonomy, apply_autonomy);
}

}  // namespace orrery::game::politics
