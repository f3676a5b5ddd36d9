#include <algorithm>
#include <cmath>

#include "domains/personnel/leaders.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/deals/offers.hpp"
#include "game/figures.hpp"
#include "game/knowledge/rules.hpp"
#include "game/knowledge/sharing.hpp"
#include "game/missions/sources.hpp"
#include "game/politics/opinion.hpp"
#include "game/politics/orders.hpp"
#include "game/politics/rules.hpp"
#include "game/sight/sight.hpp"
#include "game/statecraft/council.hpp"
#include "kernel/detail.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::statecraft {
namespace {

using namespace politics;
using deals::Pact;
using deals::Propose;

/// What one faction knows and thinks of another.
struct Regard {
    Id other{};
    /// From about -1 to 1.
    double liking = 0;
    /// From -1, when the other has all the might, to 1.
    double edge = 0;
    faction::Words words;
};

/// Whether what began then has stood for long enough to be undone.
bool is_settled(const World& world, Seconds since) {
    return static_cast<double>(world.now() - since) >=
           statecraft::rules_of(world).settled_years * seconds_per_year;
}

bool has_lately_dealt(const World& world, Id from, Id to) {
    constexpr Seconds pause = 3 * seconds_per_year;
    return std::ranges::any_of(world.with<deals::Offer>(), [&](Id id) {
        const auto& offer = world.get<deals::Offer>(id);
        return offer.from == from && offer.deal.to == to && offer.reply != deals::Reply::accepted &&
               world.now() - offer.made < pause;
    });
}

/// It proposes only what it would accept itself; and, unless it threatens, what the other might.
void consider_offer(Council& council, const Regard& regard, std::string_view key, double score,
                    const Propose& deal) {
    constexpr double hopeless_stakes = -0.7;
    const Census& census = council.census;
    if (!deals::check_deal(council.world, council.faction, deal) ||
        has_lately_dealt(council.world, council.faction, deal.to) ||
        sum_of(deals::value_of(census, council.faction, council.faction, deal)) < 0)
        return;
    if (deal.ultimatum || sum_of(deals::value_of(census, deal.to, council.faction, deal)) >
                              hopeless_stakes * deals::stake_cr(census, deal.to))
        council.consider(key, score, deal, regard.words);
}

void consider_trade(Council& council, const Regard& regard) {
    const World& world = council.world;
    const auto& values = deals::rules_of(world).value;
    for (const std::string& id : world.rules<Table<knowledge::Milestone>>().ids) {
        if (!has_unlocked(world, regard.other, id) || has_unlocked(world, council.faction, id)) continue;
        const auto price_cr = std::llround(values.technology_cr * (1 + values.copy_share) / 2);
        if (static_cast<double>(price_cr) < deals::stake_cr(council.census, council.faction) &&
            !has_lately_dealt(world, council.faction, regard.other))
            council.consider(
                "buy_technology", council.temper.mercantilism + regard.liking,
                Propose{regard.other, deals::Terms{.credits = price_cr}, deals::Terms{.technologies = {id}}},
                regard.words);
        return;
    }
}

void consider_force(Council& council, const Regard& regard) {
    const World& world = council.world;
    const Id other = regard.other;
    const double zeal = council.temper.aggression + regard.edge - regard.liking -
                        static_cast<double>(enemies_of(world, council.faction).size());
    if (council.census.of(council.faction).fleet_mw == 0 || is_in_truce(world, council.faction, other) ||
        world.get<Power>(other).peaceful)
        return;
    if (overlord_of(world, council.faction) != Id::none) return;
    const Propose demand{.to = other, .pact = Pact::submission, .ultimatum = true};
    const bool is_free = overlord_of(world, other) == Id::none;
    if (is_free && trespasser_of(council.census, council.faction, other) != Id::none)
        consider_offer(council, regard, "demand_of_trespasser", zeal, demand);
    else if (is_free && regard.edge > 0)
        consider_offer(council, regard, "demand_submission", zeal + council.temper.expansionism, demand);
    if (100 * regard.liking < statecraft::rules_of(world).war_opinion)
        council.consider("declare_war", zeal, DeclareWar{{other}}, regard.words);
}

void consider_overlord(Council& council, const Regard& regard) {
    const bool withholds = council.world.get<Power>(council.faction).withholds_tribute;
    if (is_settled(council.world, council.world.get<Fealty>(council.faction).since))
        council.consider("throw_off", 2 * regard.edge - 3 * regard.liking + council.temper.aggression,
                         BreakTie{{regard.other}}, regard.words);
    council.consider(withholds ? "pay_tribute" : "withhold_tribute",
                     (withholds ? -1 : 1) * (regard.edge - 2 * regard.liking),
                     SetPolicy{.withholds_tribute = !withholds}, regard.words);
}

void consider_other(Council& council, const Regard& regard) {
    const World& world = council.world;
    const Id faction = council.faction;
    const Id other = regard.other;
    const Relation& relation = relation_of(world, faction, other);
    const double goodwill = regard.liking + council.temper.diplomacy;
    if (relation.stance == Stance::conflict) {
        if (static_cast<double>(world.now() - relation.since) >
            statecraft::rules_of(world).least_war_years * seconds_per_year)
            consider_offer(council, regard, "seek_peace", council.temper.diplomacy,
                           {.to = other, .pact = Pact::peace});
        if (regard.edge > 0)
            consider_offer(council, regard, "demand_submission", 2 + regard.edge,
                           {.to = other, .pact = Pact::submission});
        return;
    }
    if (are_hostile(world, faction, other)) return;
    consider_trade(council, regard);
    consider_offer(council, regard, "seek_sharing", goodwill, {.to = other, .pact = Pact::data_sharing});
    if (!are_friends(world, faction, other))
        consider_offer(council, regard, "seek_alliance", goodwill, {.to = other, .pact = Pact::alliance});
    if (overlord_of(world, other) == faction) {
        council.consider("punish", council.temper.aggression, Punish{{other}}, regard.words);
        if (recalls(world, faction, other, "defied") && is_ambitious(world, faction))
            council.consider("declare_war", 1 + regard.edge, DeclareWar{{other}}, regard.words);
    }
    // The rest would change what the faction is, which is for a player to decide.
    if (!is_ambitious(world, faction)) return;
    if (const auto& theirs = world.get<Power>(other); !theirs.peaceful && is_settled(world, theirs.founded))
        consider_offer(council, regard, "seek_merger", regard.liking + council.temper.expansionism,
                       {.to = other, .pact = Pact::merger});
    if (overlord_of(world, faction) == other) return consider_overlord(council, regard);
    if (relation.stance == Stance::allied)
        council.consider("leave_alliance", -4 * regard.liking, BreakTie{{other}}, regard.words);
    if (type_of_faction(world, faction) != FactionType::government)
        consider_offer(council, regard, "seek_protection", regard.liking - regard.edge,
                       {.to = other, .pact = Pact::service});
    else if (!are_friends(world, faction, other))
        consider_force(council, regard);
}

void consider_own_affairs(Council& council) {
    const World& world = council.world;
    const Estate& estate = council.census.of(council.faction);
    const FactionType type = type_of_faction(world, council.faction);
    const bool is_free = overlord_of(world, council.faction) == Id::none;
    for (const Id colony : estate.colonies) {
        const Id body = missions::body_at(world, colony);
        const faction::Words words{{"place", name_of(world, colony)}, {"body", name_of(world, body)}};
        const std::vector<Claim>& claims = world.get<Power>(council.faction).claims;
        const auto held = std::ranges::find(claims, body, &Claim::body);
        const Extent wanted = type == FactionType::government && is_free ? Extent::region : Extent::tract;
        if (!is_in_domain(world, council.faction, body) && (held == claims.end() || held->extent < wanted))
            council.consider("stake_claim", council.temper.expansionism, SetClaim{body, wanted}, words);
        if (const auto* unrest = world.find<Unrest>(colony);
            unrest && unrest->level > politics::rules_of(world).unrest.rising_level * 0.8 &&
            is_ambitious(world, council.faction))
            council.consider("grant_autonomy", 4 * unrest->level + council.temper.diplomacy,
                             GrantAutonomy{colony}, words);
    }
    if (type == FactionType::civilian && is_free && is_ambitious(world, council.faction) &&
        estate.people >= statecraft::rules_of(world).sovereign_people)
        council.consider("declare_government", council.temper.expansionism + council.temper.militarism,
                         SetPolicy{.faction_type = FactionType::government},
                         {{"people", std::to_string(estate.people)}});
}

std::string weightiest(const std::vector<Reason>& reasons, double sign) {
    const auto found =
        std::ranges::max_element(reasons, {}, [&](const Reason& reason) { return sign * reason.value; });
    return found == reasons.end() ? "Nothing is at stake" : found->text;
}

}  // namespace

void plan_envoys(Steward& diplomacy) {
    const World& world = diplomacy.world;
    if (!diplomacy.directs(diplomacy.faction)) return;
    for (const Id id : world.with<deals::Offer>()) {
        const auto* found = world.find<deals::Offer>(id);
        if (!found || found->reply != deals::Reply::open || found->awaiting != diplomacy.faction) continue;
        const deals::Offer offer = *found;
        const std::vector<Reason> reasons =
            deals::value_of(Census(world), diplomacy.faction, offer.from, offer.deal);
        const double worth_cr = sum_of(reasons);
        const auto answer = [&](std::string_view key, const deals::AnswerOffer& order) {
            return admiralty::act(diplomacy, diplomacy.faction, order,
                                  say(world, key,
                                      {{"deal", deals::deal_in_words(world, offer.from, offer.deal)},
                                       {"worth", credits_in_words(std::abs(worth_cr))},
                                       {"reason", weightiest(reasons, worth_cr < 0 ? -1 : 1)}}))
                .has_value();
        };
        // A little over, so that a drift in its reasons does not undo the deal.
        const double asked_cr = std::ceil(-worth_cr * 1.05 / 1000) * 1000;
        const bool may_counter =
            worth_cr < 0 && asked_cr <= deals::rules_of(world).counter_share *
                                            static_cast<double>(credits_of(world, offer.from));
        if (worth_cr >= 0 ? answer("accept_offer", {id, true})
                          : may_counter && answer("counter_offer", {id, false, std::llround(asked_cr)})) {
            // A merger may have ended this faction.
            if (!world.has<Power>(diplomacy.faction)) return;
            continue;
        }
        answer("refuse_offer", {id});
    }
}

void plan_diplomacy(Steward& diplomacy) {
    const World& world = diplomacy.world;
    const Id faction = diplomacy.faction;
    if (!diplomacy.directs(faction) || !diplomacy.is_due(faction, statecraft::rules_of(world).council_days) ||
        !has_rivals(world, faction) || world.get<Power>(faction).peaceful ||
        world.get<Power>(faction).relentless)
        return;
    Council council(diplomacy);
    consider_own_affairs(council);
    for (const Id other : world.with<Power>()) {
        if (other == faction || !can_see(world, faction, other)) continue;
        const double opinion = sum_of(opinion_of(council.census, faction, other));
        const double ours_mw =
            (overlord_of(world, faction) == other ? council.census.of(faction).strength_mw()
                                                  : council.census.might_mw(faction, faction)) +
            1;
        const double theirs_mw = council.census.might_mw(other, faction) + 1;
        consider_other(council, {other,
                                 opinion / 100,
                                 (ours_mw - theirs_mw) / (ours_mw + theirs_mw),
                                 {{"faction", name_of(world, other)},
                                  {"opinion", fmt::format("{:.0f}", opinion)},
                                  {"ours", fmt::format("{:.0f} MW", ours_mw - 1)},
                                  {"theirs", fmt::format("{:.0f} MW", theirs_mw - 1)}}});
    }
    council.decide();
}

}  // namespace orrery::game::statecraft
