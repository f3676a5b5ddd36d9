#include "game/deals/offers.hpp"

#include <algorithm>
#include <cmath>

#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "game/knowledge/rules.hpp"
#include "game/knowledge/science.hpp"
#include "game/knowledge/sharing.hpp"
#include "game/politics/succession.hpp"
#include "game/sight/fog.hpp"
#include "kernel/detail.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::deals {
namespace {

using namespace politics;

Checked<mechatronic::Handover> check_delivery(const World& world, const Delivery& lot, Id giver, Id taker) {
    if (!mechatronic::check_place(world, giver, lot.from) || !mechatronic::check_place(world, taker, lot.to))
        return refuse("Goods go from a ship or colony of {} to one of {}.", name_of(world, giver),
                      name_of(world, taker));
    return find_good(world, lot.good).and_then([&](GoodRow good) {
        return kg_in(lot.tonnes).and_then([&](Count kg) {
            return mechatronic::check_handover(world, lot.from, lot.to, good, kg);
        });
    });
}

Checked<void> check_knowledge(const World& world, const Terms& terms, Id giver, Id taker) {
    for (std::size_t i = 0; i < terms.data_gb.size(); ++i) {
        const std::string& branch = terms.data_gb.ids[i];
        if (!std::ranges::contains(branch_ids(world.content()), branch))
            return refuse("There is no branch '{:.60}'.", branch);
        if (!(terms.data_gb.rows[i] > 0 && terms.data_gb.rows[i] <= data_waiting_gb(world, giver, branch)))
            return refuse("{} has {:.0f} GB of raw data on {}.", name_of(world, giver),
                          data_waiting_gb(world, giver, branch), branch);
    }
    for (const std::string& id : terms.technologies) {
        const auto* milestone = world.rules<Table<knowledge::Milestone>>().find(id);
        if (!milestone) return refuse("There is no technology '{:.60}'.", id);
        if (!has_unlocked(world, giver, id) || has_unlocked(world, taker, id) ||
            std::ranges::count(terms.technologies, id) > 1)
            return refuse("{} cannot teach {} {}.", name_of(world, giver), name_of(world, taker),
                          milestone->name);
    }
    return {};
}

Checked<void> check_terms(const World& world, const std::optional<Terms>& terms, Id giver, Id taker) {
    constexpr std::size_t most_items = 20;
    if (!terms) return {};
    const std::string& name = name_of(world, giver);
    if (terms->goods.size() + terms->claims.size() + terms->places.size() + terms->technologies.size() >
        most_items)
        return refuse("A side hands over at most {} things.", most_items);
    if (const Count credits = terms->credits.value_or(0); credits < 0 || credits > credits_of(world, giver))
        return refuse("{} cannot pay {} credits.", name, fmt::group_digits(credits));
    for (const Delivery& lot : terms->goods) {
        if (const auto able = check_delivery(world, lot, giver, taker); !able)
            return std::unexpected(able.error());
        if (std::ranges::count(terms->goods, lot.good, &Delivery::good) > 1)
            return refuse("List each good once.");
    }
    for (const Id body : terms->claims)
        if (!std::ranges::contains(world.get<Power>(giver).claims, body, &Claim::body) ||
            std::ranges::count(terms->claims, body) > 1)
            return refuse("{} holds no such claim.", name);
    for (const Id place : terms->places) {
        if (!mechatronic::check_place(world, giver, place) || std::ranges::count(terms->places, place) > 1)
            return refuse("{} has no such ship or colony.", name);
        if (const auto* ship = world.find<mechatronic::Ship>(place); ship && ship->carrier != Id::none)
            return refuse("{} must first leave its hangar.", name_of(world, place));
    }
    return check_knowledge(world, *terms, giver, taker);
}

Checked<void> check_fealty(const World& world, Id subject, Id overlord) {
    if (type_of_faction(world, overlord) != FactionType::government ||
        overlord_of(world, overlord) != Id::none)
        return refuse("Only a government that serves nobody has subjects.");
    if (overlord_of(world, subject) == overlord)
        return refuse("{} is its subject already.", name_of(world, subject));
    return {};
}

Checked<void> check_pact(const World& world, Id from, Id to, Pact pact) {
    const Relation& relation = relation_of(world, from, to);
    switch (pact) {
        case Pact::peace:
            return are_hostile(world, from, to) ? Checked<void>{} : refuse("You are at peace already.");
        case Pact::alliance:
            if (relation.stance == Stance::conflict) return refuse("Make peace first.");
            return relation.stance == Stance::allied ? refuse("You are allies already.") : Checked<void>{};
        case Pact::data_sharing:
            if (!are_friends(world, from, to))
                return refuse("Only allies, or an overlord and its subjects, share findings.");
            return relation.shares_data ? refuse("You share your findings already.") : Checked<void>{};
        case Pact::submission:
            return check_fealty(world, to, from);
        case Pact::service:
            return check_fealty(world, from, to);
        case Pact::merger:
            if (world.has<faction::Nation>(to) || to == world.global<Attention>().player)
                return refuse("{} cannot become part of another faction.", name_of(world, to));
    }
    return {};
}

void hand_over_terms(World& world, const std::optional<Terms>& terms, Id giver, Id taker) {
    if (!terms) return;
    pay(world, giver, taker, terms->credits.value_or(0), "deals");
    for (std::size_t i = 0; i < terms->data_gb.size(); ++i)
        move_data(world, giver, taker, terms->data_gb.ids[i], terms->data_gb.rows[i]);
    for (const std::string& id : terms->technologies) teach(world, taker, id);
    for (const Id body : terms->claims) {
        std::vector<Claim>& old = world.get<Power>(giver).claims;
        const auto held = std::ranges::find(old, body, &Claim::body);
        const Extent extent =
            type_of_faction(world, taker) == FactionType::government ? held->extent : Extent::tract;
        old.erase(held);
        if (std::vector<Claim>& claims = world.get<Power>(taker).claims;
            !std::ranges::contains(claims, body, &Claim::body))
            claims.push_back({body, extent, world.now()});
    }
    for (const Id place : terms->places) hand_over_place(world, place, taker);
    if (terms->charts || terms->intelligence) share_charts(world, giver, taker);
    if (terms->intelligence)
        edit_relation(world, taker, giver).informed_until =
            world.now() + span_of_years(deals::rules_of(world).intelligence_years);
}

void seal_pact(World& world, Id from, Id to, Pact pact, EventId event) {
    if (pact == Pact::merger) return merge(world, to, from);
    if (pact == Pact::submission || pact == Pact::service) {
        const auto [subject, overlord] = pact == Pact::service ? std::pair(from, to) : std::pair(to, from);
        if (const Id old = overlord_of(world, subject); old != Id::none)
            remember(world, old, subject, "rebelled");
        return swear_fealty(world, subject, overlord);
    }
    if (pact != Pact::data_sharing)
        set_stance(world, from, to, pact == Pact::alliance ? Stance::allied : Stance::neutral, event);
    for (const auto& [one, other] : {std::pair(from, to), std::pair(to, from)}) {
        if (pact == Pact::data_sharing) edit_relation(world, one, other).shares_data = true;
        if (pact == Pact::peace)
            edit_relation(world, one, other).truce_until =
                world.now() + span_of_years(politics::rules_of(world).truce_years);
    }
}

void carry_out(World& world, Id from, const Propose& deal) {
    const Id to = deal.to;
    const EventId event = announce(world, deal.pact ? "pact" : "deal",
                                   fmt::format("{} and {} agreed: {}.", name_of(world, from),
                                               name_of(world, to), deal_in_words(world, from, deal)),
                                   {from, to}, {}, deal.pact == Pact::peace || deal.pact == Pact::alliance);
    // Goods go first, while their places still have the owners that were checked.
    const auto deliver = [&](const std::optional<Terms>& terms, Id giver, Id taker) {
        for (const Delivery& lot : terms.value_or(Terms{}).goods)
            if (const auto handover = check_delivery(world, lot, giver, taker))
                mechatronic::hand_over(world, *handover);
    };
    deliver(deal.give, from, to);
    deliver(deal.ask, to, from);
    const Census before(world);
    const bool is_gift =
        !deal.ultimatum && sum_of(value_of(before, to, from, deal)) > stake_cr(before, to) / 2;
    hand_over_terms(world, deal.give, from, to);
    hand_over_terms(world, deal.ask, to, from);
    remember(world, to, from, deal.ultimatum ? "bullied" : is_gift ? "gift" : "dealt");
    if (!deal.ultimatum) remember(world, from, to, "dealt");
    for (const Id party : {from, to}) add_to_record(world, party, "deals");
    if (deal.pact) seal_pact(world, from, to, *deal.pact, event);
}

void turn_down(World& world, Id id, Reply reply) {
    Offer& offer = world.get<Offer>(id);
    offer.reply = reply;
    const Id from = offer.from;
    const Id to = offer.deal.to;
    announce(
        world, "offer_refused",
        fmt::format("{} {} the offer that {}.", name_of(world, offer.awaiting),
                    reply == Reply::lapsed ? "let lapse" : "refused", deal_in_words(world, from, offer.deal)),
        {from, to});
    if (!offer.deal.ultimatum) return;
    remember(world, from, to, "defied");
    open_hostilities(world, from, to);
}

Checked<Offer> check_propose(const World& world, Id issuer, const Propose& order) {
    if (const auto sound = check_deal(world, issuer, order); !sound) return std::unexpected(sound.error());
    const auto open = std::ranges::count_if(world.with<Offer>(), [&](Id id) {
        const Offer& offer = world.get<Offer>(id);
        return offer.reply == Reply::open && offer.from == issuer && offer.deal.to == order.to;
    });
    if (open >= deals::rules_of(world).most_offers)
        return refuse("{} has yet to answer your other offers.", name_of(world, order.to));
    return Offer{issuer, order, order.to, world.now(),
                 world.now() + span_of_days(deals::rules_of(world).offer_days)};
}

void apply_propose(World& world, const Offer& offer) {
    world.set(world.create(), offer);
    if (offer.awaiting == world.global<Attention>().player)
        announce(world, "offer",
                 fmt::format("{} {} that {}.", name_of(world, offer.from),
                             offer.deal.ultimatum ? "demands, on pain of war," : "proposes",
                             deal_in_words(world, offer.from, offer.deal)),
                 {offer.awaiting, offer.from});
}

struct Answer {
    AnswerOffer order;
    Id issuer{};
    /// With the counter-offer's credits.
    Propose deal;
};

Checked<Answer> check_answer(const World& world, Id issuer, const AnswerOffer& order) {
    const auto* offer = world.find<Offer>(order.offer);
    if (!offer || (issuer != offer->from && issuer != offer->deal.to))
        return refuse("You have no such offer.");
    if (offer->reply != Reply::open) return refuse("That offer is closed.");
    Answer answer{order, issuer, offer->deal};
    if (!order.accept && !order.more_credits) return answer;
    if (issuer != offer->awaiting) return refuse("It is for {} to answer.", name_of(world, offer->awaiting));
    if (order.more_credits) {
        if (order.accept || issuer == offer->from || offer->deal.ultimatum)
            return refuse("This can only be accepted or refused.");
        if (*order.more_credits <= 0 || *order.more_credits > credits_of(world, offer->from))
            return refuse("Ask for more than nothing, and no more than {} has.", name_of(world, offer->from));
        Terms terms = answer.deal.give.value_or(Terms{});
        terms.credits = terms.credits.value_or(0) + *order.more_credits;
        answer.deal.give = std::move(terms);
    }
    return check_deal(world, offer->from, answer.deal).transform([&] { return answer; });
}

void apply_answer(World& world, const Answer& answer) {
    Offer& offer = world.get<Offer>(answer.order.offer);
    if (answer.issuer != offer.awaiting) return world.destroy(answer.order.offer);
    offer.deal = answer.deal;
    offer.reasons = value_of(Census(world), answer.issuer, offer.from, offer.deal);
    if (answer.order.accept) {
        offer.reply = Reply::accepted;
        return carry_out(world, offer.from, answer.deal);
    }
    if (!answer.order.more_credits) return turn_down(world, answer.order.offer, Reply::refused);
    offer.awaiting = offer.from;
    offer.expires = world.now() + span_of_days(deals::rules_of(world).offer_days);
    announce(world, "offer",
             fmt::format("{} counters that {}.", name_of(world, answer.issuer),
                         deal_in_words(world, offer.from, offer.deal)),
             {offer.from, answer.issuer});
}

void run_offers(World& world, Seconds /*cadence*/) {
    const Id player = world.global<Attention>().player;
    std::array<int, 2> closed{};
    std::vector<Id> offers = world.with<Offer>();
    std::ranges::reverse(offers);
    for (const Id id : offers) {
        const Offer& offer = world.get<Offer>(id);
        if (offer.reply == Reply::open) {
            if (offer.expires <= world.now()) turn_down(world, id, Reply::lapsed);
        } else if (++closed[offer.from == player || offer.deal.to == player ? 1 : 0] >
                   deals::rules_of(world).kept_offers) {
            world.destroy(id);
        }
    }
}

void forget_in_offers(World& world, Id gone) {
    if (world.has<Offer>(gone)) return;
    for (const Id id : world.with<Offer>())
        if (std::ranges::contains(ids_in(world.get<Offer>(id)), gone)) world.destroy(id);
}

void validate_deals(const Rules& rules, const Content& /*content*/, const Checker& check) {
    for (const int* count :
         {&rules.most_offers, &rules.kept_offers, &rules.contracts.most_open, &rules.contracts.kept})
        check.within(*count, 1, 1000);
    for (const double* span :
         {&rules.offer_days, &rules.intelligence_years, &rules.contracts.days, &rules.contracts.most_t})
        check.within(*span, 1, 36'525);
    for (const double* share :
         {&rules.counter_share, &rules.contracts.penalty_share, &rules.contracts.reputation})
        check.within(*share, 0, 1);
    check.within(rules.value.least_stake_cr, 1, 1e12);
    check.within(rules.contracts.premium, 0.1, 100);
}

}  // namespace

Checked<void> check_deal(const World& world, Id from, const Propose& deal) {
    auto sound = check_counterpart(world, from, deal.to)
                     .and_then([&] { return check_terms(world, deal.give, from, deal.to); })
                     .and_then([&] { return check_terms(world, deal.ask, deal.to, from); })
                     .and_then([&] {
                         return deal.pact ? check_pact(world, from, deal.to, *deal.pact) : Checked<void>{};
                     });
    if (!sound) return sound;
    if (deal_in_words(world, from, deal).empty()) return refuse("Put something on the table.");
    if (deal.ultimatum && stance_of(world, from, deal.to) == Stance::conflict)
        return refuse("You are at war already.");
    return {};
}

void install_offers(Engine& engine) {
    engine.schema.add<Rules>("deals", validate_deals);
    engine.add_component<Offer>("offer");
    engine.add_order("propose", check_propose, apply_propose);
    engine.add_order("answer_offer", check_answer, apply_answer);
    engine.systems.push_back({"offers", run_offers});
    engine.farewells.push_back(forget_in_offers);
}

}  // namespace orrery::game::deals
