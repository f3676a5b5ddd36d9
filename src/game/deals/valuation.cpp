#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "domains/faction/words.hpp"
#include "domains/mechatronic/design/figures.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/personnel/community.hpp"
#include "game/deals/offers.hpp"
#include "game/figures.hpp"
#include "game/knowledge/rules.hpp"
#include "game/knowledge/science.hpp"
#include "game/knowledge/sharing.hpp"
#include "game/politics/opinion.hpp"
#include "game/politics/rules.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"

namespace orrery::game::deals {
namespace {

using politics::Census;
using politics::Reason;

double place_worth_cr(const World& world, Id place) {
    const auto* ship = world.find<mechatronic::Ship>(place);
    double credits = ship ? figures_of(world.content(), ship->layout).price_cr : 0;
    for (GoodRow good = 0; good < world.get<Stores>(place).kg.size(); ++good)
        credits +=
            in_tonnes(world.get<Stores>(place).kg[good]) * world.rules<Table<Good>>().rows[good].price_cr_t;
    return credits +
           rules_of(world).value.colony_cr_head * static_cast<double>(personnel::people_at(world, place));
}

/// Each thing in the terms, with its worth to one who measures by `stake`. Money comes first. What
/// is only copied counts by `copy_share`.
std::vector<Reason> items_of(const World& world, const std::optional<Terms>& terms, Id giver, Id taker,
                             double stake, double copy_share = 1) {
    if (!terms) return {};
    const ValueRules& rules = rules_of(world).value;
    std::vector<Reason> items;
    if (const auto credits = static_cast<double>(terms->credits.value_or(0)); credits > 0)
        items.push_back({credits_in_words(credits), credits});
    for (const Delivery& lot : terms->goods) {
        const GoodRow good = good_row(world.content(), lot.good);
        items.push_back({fmt::format("{} of {}", format_mass(lot.tonnes * kg_per_t),
                                     mechatronic::good_in_words(world, good)),
                         lot.tonnes * world.rules<Table<Good>>().rows[good].price_cr_t});
    }
    for (std::size_t i = 0; i < terms->data_gb.size(); ++i)
        items.push_back(
            {fmt::format("{:.0f} GB of data on {}", terms->data_gb.rows[i], terms->data_gb.ids[i]),
             terms->data_gb.rows[i] * rules.data_cr_gb});
    for (const Id body : terms->claims)
        items.push_back({"the claim to " + name_of(world, body), stake * rules.claim});
    for (const Id place : terms->places)
        items.push_back({name_of(world, place), place_worth_cr(world, place)});
    for (const std::string& id : terms->technologies)
        items.push_back({world.rules<Table<knowledge::Milestone>>().at(id, "technology").name,
                         copy_share * rules.technology_cr});
    if (terms->charts)
        items.push_back({"charts", copy_share * rules.chart_cr *
                                       static_cast<double>(better_charted(world, giver, taker).size())});
    if (terms->intelligence) items.push_back({"intelligence", stake * rules.intelligence});
    return items;
}

void value_pact(const Census& census, Id judge, Id other, Pact pact, bool proposes,
                std::vector<Reason>& reasons) {
    const World& world = census.world;
    const ValueRules& rules = rules_of(world).value;
    const auto add = [&](std::string text, double stakes) {
        reasons.push_back({std::move(text), stakes * stake_cr(census, judge)});
    };
    const double opinion = politics::sum_of(politics::opinion_of(census, judge, other));
    const double pride = politics::rules_of(world, politics::type_of_faction(world, judge)).pride;
    const auto& relation = politics::relation_of(world, judge, other);
    const bool at_war = relation.stance == politics::Stance::conflict;
    // Whoever makes an offer shows what stands behind it.
    const double ours_mw = census.might_mw(judge, judge),
                 theirs_mw = census.might_mw(other, proposes ? judge : other);
    const double upper_hand = 2 * (ours_mw + 1) / (ours_mw + theirs_mw + 2) - 1;
    if (at_war) {
        // Anyone tires of a war, but only the weaker will pay more than peace to end it.
        add("Weariness of war", rules.weariness * static_cast<double>(world.now() - relation.since) /
                                    seconds_per_year *
                                    (pact == Pact::peace ? 1 : std::max(-2 * upper_hand, 0.0)));
        add(upper_hand > 0 ? "Has the upper hand" : "Is outgunned", -rules.upper_hand * upper_hand);
        add("Unsettled scores", rules.grudge * std::min(opinion, 0.0) / 100);
    }
    if (pact == Pact::peace) {
        if (!at_war) add("Nobody treats lightly with outlaws", -rules.subject);
    } else if (pact == Pact::alliance || pact == Pact::data_sharing) {
        const double needed = pact == Pact::alliance ? rules.alliance_opinion : rules.sharing_opinion;
        add(fmt::format("An opinion of {:.0f}, where {:.0f} would do", opinion, needed),
            rules.goodwill * (opinion - needed) / 100);
    } else if ((pact == Pact::service) != proposes) {
        add(pact == Pact::merger ? "Gains all that the other has" : "Gains a subject", rules.subject);
    } else {
        add("Its independence", -pride * (pact == Pact::merger ? rules.merger_pride : 1));
        add(fmt::format("An opinion of {:.0f}", opinion), rules.goodwill * opinion / 100);
        if (const Id overlord = politics::overlord_of(world, judge);
            overlord != Id::none && overlord != other)
            add("Its ties to " + name_of(world, overlord),
                -rules.subject -
                    rules.goodwill * politics::sum_of(politics::opinion_of(census, judge, overlord)) / 100);
        const auto ours = static_cast<double>(census.of(judge).people);
        const auto theirs = static_cast<double>(census.of(other).people);
        add(ours < theirs ? "Is the smaller" : "Is the larger",
            rules.smallness * (theirs - ours) / (theirs + ours + 1));
    }
}

}  // namespace

double stake_cr(const Census& census, Id faction) {
    const ValueRules& rules = rules_of(census.world).value;
    return std::max(rules.least_stake_cr,
                    rules.stake_share * static_cast<double>(credits_of(census.world, faction)) +
                        rules.stake_cr_head * static_cast<double>(census.of(faction).people));
}

std::vector<Reason> value_of(const Census& census, Id judge, Id from, const Propose& deal) {
    constexpr double never = -1000;
    const World& world = census.world;
    const ValueRules& rules = rules_of(world).value;
    const bool proposes = judge == from;
    const Id other = proposes ? deal.to : from;
    const double stake = stake_cr(census, judge);
    const std::optional<Terms>& given = proposes ? deal.give : deal.ask;
    std::vector<Reason> reasons = items_of(world, proposes ? deal.ask : deal.give, other, judge, stake);
    for (Reason& reason : reasons) reason.text.insert(0, "Gets ");
    // Money is worth the same to both; all else is dearer to part with, the more so to one who is disliked.
    const double dislike =
        std::clamp(-politics::sum_of(politics::opinion_of(census, judge, other)) / 100, 0.0, 1.0);
    bool is_money = given && given->credits > 0;
    for (const Reason& item : items_of(world, given, judge, other, stake, rules.copy_share))
        reasons.push_back({"Gives " + item.text,
                           -item.value * (std::exchange(is_money, false) ? 1 : rules.parting + dislike)});
    if (deal.pact) value_pact(census, judge, other, *deal.pact, proposes, reasons);
    if (deal.ultimatum && !proposes) {
        const double odds =
            (census.of(other).fleet_mw + 1) / (census.of(other).fleet_mw + census.might_mw(judge, judge) + 2);
        reasons.push_back({odds > 0.5 ? "Fears the war that is threatened" : "Scorns the threat",
                           stake * rules.fear * (2 * odds - 1)});
    }
    if (given && std::ranges::contains(given->places, census.of(judge).seat))
        reasons.push_back({"Will not give up its seat", never * stake});
    if (world.get<politics::Power>(judge).relentless)
        reasons.push_back({"Did not come to talk", never * stake});
    std::erase_if(reasons, [](const Reason& reason) { return std::abs(reason.value) < 1; });
    return reasons;
}

std::string deal_in_words(const World& world, Id from, const Propose& deal) {
    const auto list = [&](const std::optional<Terms>& terms, Id giver, Id taker) {
        std::vector<std::string> words;
        for (const Reason& item : items_of(world, terms, giver, taker, 0)) words.push_back(item.text);
        return words.empty() ? "" : fmt::format("{} gives {}", name_of(world, giver), faction::listed(words));
    };
    const std::string& ours = name_of(world, from);
    const std::string& theirs = name_of(world, deal.to);
    // By Pact.
    const std::array<std::string, 6> pacts{"they make peace",           "they ally",
                                           "they share their findings", theirs + " submits to " + ours,
                                           ours + " serves " + theirs,  theirs + " becomes part of " + ours};
    std::vector<std::string> clauses{deal.pact ? pacts[std::to_underlying(*deal.pact)] : "",
                                     list(deal.give, from, deal.to), list(deal.ask, deal.to, from)};
    std::erase(clauses, "");
    return fmt::format("{}", fmt::join(clauses, "; "));
}

}  // namespace orrery::game::deals
