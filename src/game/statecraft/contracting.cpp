#include <algorithm>
#include <cmath>
#include <map>

#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/personnel/community.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/admiralty/trip.hpp"
#include "game/admiralty/ventures.hpp"
#include "game/combat/battle.hpp"
#include "game/deals/contracts.hpp"
#include "game/figures.hpp"
#include "game/knowledge/charts.hpp"
#include "game/politics/opinion.hpp"
#include "game/sight/sight.hpp"
#include "game/statecraft/council.hpp"
#include "kernel/detail.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/orders.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::statecraft {
namespace {

using admiralty::Reckoner;
using deals::Contract;
using deals::Job;
using deals::Standing;

admiralty::Saying say_of(const World& world, std::string_view key, const Contract& contract, Id by) {
    return say(world, key,
               {{"contract", contract.title},
                {"place", name_of(world, by)},
                {"worth", credits_in_words(static_cast<double>(contract.terms.reward_cr))}});
}

GoodRow good_of(const World& world, const Contract& contract) {
    return good_row(world.content(), contract.terms.good.value_or(""));
}

bool pays(const World& world, const Contract& contract, double cost_cr) {
    const double goods_cr =
        contract.terms.reward_good
            ? in_tonnes(contract.escrow_kg) *
                  world.rules<Table<Good>>().at(*contract.terms.reward_good, "good").price_cr_t
            : 0;
    return contract.standing == Standing::taken ||
           static_cast<double>(contract.terms.reward_cr) + goods_cr > cost_cr;
}

/// Says whether the faction now holds it.
bool take(Steward& trade, Id id, Id by) {
    const auto& contract = trade.world.get<Contract>(id);
    return contract.standing == Standing::taken ||
           admiralty::act(trade, trade.faction, deals::TakeContract{{id}},
                          say_of(trade.world, "take_contract", contract, by))
               .value_or(false);
}

bool can_fulfil_from(const Steward& trade, const Contract& contract, Id place) {
    const World& world = trade.world;
    const Id target = contract.terms.target;
    const Count left = contract.size - contract.done;
    if (place == target || !trade.directs(place) || !mechatronic::can_reach(world, place, target))
        return false;
    if (contract.terms.job == Job::house)
        return personnel::room_for(world, place) >= left &&
               personnel::check_move(world, target, place, 0, left) && pays(world, contract, 0);
    const GoodRow good = good_of(world, contract);
    return trade.spare_kg(place, good) >= 2 * left &&
           mechatronic::check_handover(world, place, target, good, left) &&
           pays(world, contract, in_tonnes(left) * world.rules<Table<Good>>().rows[good].price_cr_t);
}

bool is_in_time(const World& world, const Contract& contract, const admiralty::Trip& trip) {
    constexpr double spare_time = 1.3;
    return trip.possible && world.now() + span_of_days(spare_time * trip.days) <= contract.deadline;
}

bool send_surveyor(Steward& trade, Reckoner& reckoner, Id id, Id ship) {
    const World& world = trade.world;
    const Contract contract = world.get<Contract>(id);
    const Id body = contract.terms.target;
    const auto craft = admiralty::craft_of(world, ship);
    const double days = days_to_know(world, ship, body, Acquaintance::surveyed);
    if (!craft || !std::isfinite(days) || admiralty::shuns(world, ship, id)) return false;
    admiralty::Trip trip(reckoner, *craft);
    trip.top_up().fly(body).stay(days);
    if (!is_in_time(world, contract, trip)) return false;
    const Id haven = trip.haven();
    return haven != Id::none && pays(world, contract, trip.fly(haven).burnt_t * reckoner.fuel_cr_t(*craft)) &&
           admiralty::dispatch(trade, ship, {.steps = {{.kind = StepKind::contract, .to = id}}},
                               say_of(world, "take_contract", contract, ship),
                               {.area = Area::trade, .target = id});
}

bool send_freighter(Steward& trade, Reckoner& reckoner, Id id, Id ship) {
    const World& world = trade.world;
    const Contract contract = world.get<Contract>(id);
    const auto craft = admiralty::craft_of(world, ship);
    const Id target = contract.terms.target;
    const double tonnes = in_tonnes(contract.size - contract.done);
    if (!craft || craft->free_hold_t < tonnes || admiralty::shuns(world, ship, id) ||
        !world.has<mechatronic::Location>(target))
        return false;
    const GoodRow good = good_of(world, contract);
    for (const auto& [body, depot] : reckoner.depots(good)) {
        if (depot.stock_t < 2 * tonnes || depot.place == target ||
            depot.place == economy::market_at(world, target))
            continue;
        const double price_cr_t = world.has<economy::Market>(depot.place)
                                      ? economy::price_cr_t(world, depot.place, good)
                                      : world.rules<Table<Good>>().rows[good].price_cr_t;
        if (!pays(world, contract, tonnes * price_cr_t)) continue;
        admiralty::Trip trip(reckoner, *craft);
        trip.top_up().call_at(depot.place).top_up();
        if (!is_in_time(world, contract, trip)) continue;
        trip.cargo_t = tonnes;
        trip.call_at(target);
        if (!is_in_time(world, contract, trip) ||
            !pays(world, contract, tonnes * price_cr_t + trip.burnt_t * reckoner.fuel_cr_t(*craft)))
            continue;
        trip.cargo_t = 0;
        if (trip.haven() == Id::none) continue;
        return admiralty::dispatch(
            trade, ship, {.steps = {{.kind = StepKind::contract, .from = depot.place, .to = id}}},
            say_of(world, "take_contract", contract, ship), {.area = Area::trade, .target = id});
    }
    return false;
}

/// No more than a round can weigh.
std::vector<Id> ready_ships(Steward& trade, const std::vector<Id>& ships, admiralty::Calling calling) {
    std::vector<Id> ready;
    for (const Id ship : ships)
        if (std::ssize(ready) < admiralty::rules_of(trade.world).ships_a_round &&
            admiralty::calling_of(trade.world, ship) == calling && admiralty::is_free(trade, ship) &&
            admiralty::make_ready(trade, Area::trade, ship))
            ready.push_back(ship);
    return ready;
}

void seek_work(Steward& trade, Reckoner& reckoner) {
    const World& world = trade.world;
    const std::vector<Id> ships = trade.charges<mechatronic::Ship>();
    std::map<admiralty::Calling, std::vector<Id>> ready;
    const auto send = [&](Id contract, admiralty::Calling calling, const auto& send_ship) {
        if (!ready.contains(calling)) ready[calling] = ready_ships(trade, ships, calling);
        return std::ranges::any_of(ready[calling], [&](Id ship) {
            return admiralty::is_free(trade, ship) && send_ship(trade, reckoner, contract, ship);
        });
    };
    for (const Id id : world.with<Contract>()) {
        const Contract contract = world.get<Contract>(id);
        const bool is_ours = contract.standing == Standing::taken && contract.taker == trade.faction;
        if (contract.terms.job == Job::bounty ||
            (!is_ours && !check_order(world, trade.faction, deals::TakeContract{{id}})) ||
            !can_see(world, trade.faction, contract.terms.target))
            continue;
        const bool surveys = contract.terms.job == Job::survey;
        if (surveys && acquaintance(world, trade.faction, contract.terms.target) >= Acquaintance::surveyed) {
            take(trade, id, trade.faction);
            continue;
        }
        if (admiralty::is_assigned(world, ships, id)) continue;
        if (surveys) {
            if (acquaintance(world, trade.faction, contract.terms.target) == Acquaintance::tracked &&
                !send(id, admiralty::Calling::explorer, send_surveyor))
                send(id, admiralty::Calling::freighter, send_surveyor);
            continue;
        }
        const auto& colonies = reckoner.colonies();
        if (const auto near = std::ranges::find_if(
                colonies, [&](Id colony) { return can_fulfil_from(trade, contract, colony); });
            near != colonies.end()) {
            if (take(trade, id, *near))
                std::ignore = admiralty::act(trade, *near, deals::Fulfil{{id}, *near},
                                             say_of(world, "fulfil_contract", contract, *near));
            continue;
        }
        if (contract.terms.job == Job::deliver) send(id, admiralty::Calling::freighter, send_freighter);
    }
}

std::optional<deals::PostContract> need_of(Steward& trade, Reckoner& reckoner, double budget_cr) {
    const World& world = trade.world;
    const deals::ContractRules& terms = deals::rules_of(world).contracts;
    const std::vector<Id> posted = deals::contracts_of(world, trade.faction);
    const auto is_posted = [&](Id target) {
        return std::ranges::any_of(posted,
                                   [&](Id id) { return world.get<Contract>(id).terms.target == target; });
    };
    for (const Id ship : world.with<mechatronic::Ship>())
        if (const Id owner = owner_of(world, ship);
            politics::is_outlaw(world, owner) && politics::recalls(world, trade.faction, owner, "robbed") &&
            !is_posted(ship) && can_see(world, trade.faction, ship))
            return deals::PostContract{.job = Job::bounty,
                                       .target = ship,
                                       .reward_cr = std::llround(budget_cr * rules_of(world).bounty_share)};
    std::optional<deals::PostContract> best;
    for (const Id colony : reckoner.colonies()) {
        if (is_posted(colony) || admiralty::orbit_access_t(world, colony, mechatronic::Way::down) <= 0)
            continue;
        for (const admiralty::Lack& lack : admiralty::lacks_of(world, colony)) {
            const double price_cr_t = terms.premium * lack.price_cr_t;
            const double tonnes = std::floor(std::min({lack.tonnes, terms.most_t, budget_cr / price_cr_t}));
            const Count reward_cr = std::llround(std::max(tonnes, 0.0) * price_cr_t);
            if (static_cast<double>(reward_cr) >= terms.least_cr && (!best || reward_cr > best->reward_cr))
                best = {Job::deliver, colony, world.rules<Table<Good>>().ids[lack.good], tonnes, reward_cr};
        }
    }
    if (best) return best;
    for (const Id body : reckoner.destinations())
        if (acquaintance(world, trade.faction, body) < Acquaintance::surveyed && !is_posted(body))
            return deals::PostContract{
                .job = Job::survey,
                .target = body,
                .reward_cr = std::llround(std::min(budget_cr, rules_of(world).survey_cr))};
    return std::nullopt;
}

void offer_work(Steward& trade, Reckoner& reckoner) {
    const World& world = trade.world;
    if (std::ssize(deals::contracts_of(world, trade.faction)) >= rules_of(world).most_contracts) return;
    auto post =
        need_of(trade, reckoner,
                rules_of(world).contract_funds_share * static_cast<double>(credits_of(world, trade.faction)));
    if (!post) return;
    // An overlord now and then lays a delivery on a subject instead.
    Stream stream = world.stream("mandate", trade.faction);
    if (const std::vector<Id> subjects = politics::subjects_of(world, trade.faction);
        !subjects.empty() && post->job == Job::deliver && stream.chance(0.25))
        post->mandate_for = stream.pick(subjects);
    std::ignore = admiralty::act(trade, trade.faction, *post,
                                 say(world, "post_contract",
                                     {{"place", name_of(world, post->target)},
                                      {"worth", credits_in_words(static_cast<double>(post->reward_cr))}}));
}

}  // namespace

void plan_contracts(Steward& trade) {
    const World& world = trade.world;
    const double council_days = rules_of(world).council_days;
    if (!trade.directs(trade.faction) || !trade.is_due(trade.faction, council_days / 3) ||
        !has_rivals(world, trade.faction) || world.get<politics::Power>(trade.faction).relentless)
        return;
    Reckoner reckoner(trade);
    seek_work(trade, reckoner);
    if (trade.is_due(trade.faction, 2 * council_days) && trade.faction != world.global<Attention>().player)
        offer_work(trade, reckoner);
}

}  // namespace orrery::game::statecraft
