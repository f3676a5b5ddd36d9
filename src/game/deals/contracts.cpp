#include "game/deals/contracts.hpp"

#include <algorithm>
#include <cmath>

#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/personnel/community.hpp"
#include "domains/personnel/state.hpp"
#include "game/figures.hpp"
#include "game/knowledge/charts.hpp"
#include "game/knowledge/discoveries.hpp"
#include "game/missions/words.hpp"
#include "game/politics/relations.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::deals {
namespace {

Checked<void> check_job(const World& world, Id poster, Contract& contract) {
    const PostContract& terms = contract.terms;
    const bool is_local = terms.job == Job::deliver || terms.job == Job::house;
    if (terms.good.has_value() != (terms.job == Job::deliver))
        return refuse("A delivery names a good, and no other job does.");
    if (terms.amount.has_value() != is_local)
        return refuse("Deliveries and housing take an amount, and no other job does.");
    if (terms.job == Job::survey) {
        if (auto known = check_acquainted(world, poster, terms.target, Acquaintance::tracked); !known)
            return known;
        if (acquaintance(world, poster, terms.target) >= Acquaintance::surveyed)
            return refuse("You have surveyed that already.");
        contract.title = "Survey " + name_of(world, terms.target);
        return {};
    }
    if (terms.job == Job::bounty) {
        if (!world.has<mechatronic::Ship>(terms.target) ||
            !politics::are_hostile(world, poster, owner_of(world, terms.target)))
            return refuse("A bounty is on a ship of an enemy's or an outlaw's.");
        contract.title = fmt::format("Destroy or capture {} of {}", name_of(world, terms.target),
                                     name_of(world, owner_of(world, terms.target)));
        return {};
    }
    if (economy::market_at(world, terms.target) != poster)
        if (auto own = mechatronic::check_place(world, poster, terms.target); !own) return own;
    const double amount = terms.amount.value_or(0);
    if (terms.job == Job::house) {
        if (!(amount >= 1 && amount <= static_cast<double>(personnel::civilians_at(world, terms.target))))
            return refuse("{} has {} civilians.", name_of(world, terms.target),
                          personnel::civilians_at(world, terms.target));
        contract.size = static_cast<Count>(amount);
        contract.title =
            fmt::format("Find room for {} people of {}", contract.size, name_of(world, terms.target));
        return {};
    }
    return find_good(world, terms.good.value_or("")).and_then([&](GoodRow good) {
        return kg_in(amount).transform([&](Count kg) {
            contract.size = kg;
            contract.title =
                fmt::format("Deliver {} of {} to {}", format_mass(static_cast<double>(kg)),
                            mechatronic::good_in_words(world, good), name_of(world, terms.target));
        });
    });
}

Checked<void> check_reward(const World& world, Contract& contract) {
    const PostContract& terms = contract.terms;
    if (terms.reward_cr < 0 || terms.penalty_cr.value_or(0) < 0)
        return refuse("A reward or a penalty is 0 or more.");
    if (auto funds = check_funds(world, contract.poster, terms.reward_cr); !funds) return funds;
    if (!terms.reward_good && !terms.reward_t) return {};
    if (!terms.reward_good || !terms.reward_t || !terms.amount)
        return refuse("Only deliveries and housing pay in goods, and then say which and how much.");
    const auto good = find_good(world, *terms.reward_good);
    const auto kg = kg_in(*terms.reward_t);
    if (!good || !kg) return std::unexpected(good ? kg.error() : good.error());
    if (world.get<Stores>(terms.target).kg[*good] < *kg)
        return refuse("{} has too little {}.", name_of(world, terms.target),
                      mechatronic::good_in_words(world, *good));
    contract.escrow_kg = *kg;
    return {};
}

Checked<Contract> check_post(const World& world, Id issuer, const PostContract& order) {
    constexpr double most_days = 50 * days_per_year;
    const ContractRules& rules = rules_of(world).contracts;
    if (!world.has<economy::Market>(issuer))
        if (const auto sound = politics::check_power(world, issuer); !sound)
            return std::unexpected(sound.error());
    const double days = order.days.value_or(rules.days);
    if (!(days >= 1 && days <= most_days)) return refuse("A contract runs for 1 to {:.0f} days.", most_days);
    if (std::ssize(contracts_of(world, issuer)) >= rules.most_open)
        return refuse("At most {} of your contracts run at once.", rules.most_open);
    if (order.mandate_for != Id::none && politics::overlord_of(world, order.mandate_for) != issuer)
        return refuse("A mandate is for one of your subjects.");
    Contract contract{.poster = issuer,
                      .terms = order,
                      .posted = world.now(),
                      .deadline = world.now() + span_of_days(days)};
    contract.terms.penalty_cr =
        order.penalty_cr.value_or(std::llround(rules.penalty_share * static_cast<double>(order.reward_cr)));
    return check_job(world, issuer, contract)
        .and_then([&] { return check_reward(world, contract); })
        .transform([&] { return contract; });
}

GoodRow reward_row(const World& world, const Contract& contract) {
    return good_row(world.content(), contract.terms.reward_good.value_or(""));
}

void apply_post(World& world, const Contract& checked) {
    const Id id = world.create();
    world.set(id, Purse{});
    Contract& contract = world.set(id, checked);
    pay(world, contract.poster, id, contract.terms.reward_cr, "contracts");
    if (const Count kg = std::exchange(contract.escrow_kg, 0); kg > 0)
        transfer(world.get<Stores>(contract.terms.target).kg[reward_row(world, contract)], contract.escrow_kg,
                 kg);
    if (contract.terms.mandate_for == Id::none) return;
    contract.taker = contract.terms.mandate_for;
    contract.standing = Standing::taken;
    politics::announce(
        world, "overlord_mandate",
        fmt::format("{} requires of {} by {}: {}.", name_of(world, contract.poster),
                    name_of(world, contract.taker), format_date(contract.deadline), contract.title),
        {contract.taker, contract.poster});
}

/// Empties the escrow: to the taker if it is fulfilled, and else to the poster.
void close(World& world, Id id, Standing standing) {
    Contract& contract = world.get<Contract>(id);
    contract.standing = standing;
    if (standing == Standing::withdrawn) pay(world, id, contract.taker, contract.deposit_cr, "contracts");
    pay(world, id, standing == Standing::fulfilled ? contract.taker : contract.poster, credits_of(world, id),
        "contracts");
    if (contract.escrow_kg > 0) {
        // A place that is being destroyed, along with its market, has closed its books already.
        if (auto* stores = world.find<Stores>(contract.terms.target); stores && contract.poster != Id::none)
            transfer(contract.escrow_kg, stores->kg[reward_row(world, contract)], contract.escrow_kg);
        else
            use_goods(world, "lost", reward_row(world, contract), contract.escrow_kg, contract.escrow_kg);
    }
    if (standing == Standing::withdrawn) return;
    const bool kept = standing == Standing::fulfilled;
    const Id patron = patron_of(world, contract);
    politics::change_reputation(world, contract.taker,
                                rules_of(world).contracts.reputation * (kept ? 1 : -2));
    politics::remember(world, patron, contract.taker, kept ? "kept_contract" : "broke_contract");
    if (kept) politics::add_to_record(world, contract.taker, "contracts_done");
    politics::announce(world, kept ? "contract_fulfilled" : "contract_failed",
                       fmt::format("{} {} a contract of {}: {}.", name_of(world, contract.taker),
                                   kept ? "fulfilled" : "failed",
                                   missions::name_in_mission(world, contract.poster), contract.title),
                       {contract.taker, patron});
    if (!kept && contract.terms.mandate_for != Id::none &&
        politics::overlord_of(world, contract.taker) == patron)
        politics::note_breach(world, contract.taker, "It failed a mandate.");
}

struct Taking {
    Id contract{}, faction{};
};

Checked<Taking> check_take(const World& world, Id issuer, const TakeContract& order) {
    const auto* contract = world.find<Contract>(order.contract);
    if (const auto sound = politics::check_power(world, issuer); !sound)
        return std::unexpected(sound.error());
    if (!contract || contract->standing != Standing::open) return refuse("No such contract is open.");
    if (contract->poster == issuer) return refuse("That contract is your own.");
    if (politics::are_hostile(world, issuer, patron_of(world, *contract)))
        return refuse("{} will not deal with you.", missions::name_in_mission(world, contract->poster));
    if (world.get<politics::Power>(issuer).reputation < rules_of(world).contracts.least_reputation)
        return refuse("Nobody will trust you with a contract until your reputation mends.");
    return check_funds(world, issuer, contract->terms.penalty_cr.value_or(0)).transform([&] {
        return Taking{order.contract, issuer};
    });
}

void apply_take(World& world, const Taking& taking) {
    Contract& contract = world.get<Contract>(taking.contract);
    contract.standing = Standing::taken;
    contract.taker = taking.faction;
    contract.deposit_cr =
        pay(world, taking.faction, taking.contract, contract.terms.penalty_cr.value_or(0), "contracts");
}

Checked<Id> check_drop(const World& world, Id issuer, const DropContract& order) {
    const auto* contract = world.find<Contract>(order.contract);
    if (!contract || contract->is_over() || issuer == Id::none ||
        (contract->poster != issuer && contract->taker != issuer))
        return refuse("You have no such contract.");
    if (contract->poster == issuer && contract->standing == Standing::taken)
        return refuse("{} has taken it, so it stands until its deadline.", name_of(world, contract->taker));
    return order.contract;
}

void let_go(World& world, const Id& id) {
    close(world, id,
          world.get<Contract>(id).standing == Standing::taken ? Standing::failed : Standing::withdrawn);
}

struct Instalment {
    Fulfil order;
    mechatronic::Handover goods;
    Count people = 0;
};

Checked<Instalment> check_fulfil(const World& world, Id issuer, const Fulfil& order) {
    const auto* contract = world.find<Contract>(order.contract);
    if (!contract || contract->standing != Standing::taken || contract->taker != issuer)
        return refuse("You have taken no such contract.");
    const PostContract& terms = contract->terms;
    if (terms.job == Job::bounty) return refuse("A bounty is paid when the ship is beaten.");
    if (terms.job == Job::survey)
        return check_acquainted(world, issuer, terms.target, Acquaintance::surveyed).transform([&] {
            return Instalment{order};
        });
    if (order.holder == terms.target) return refuse("That takes two different places.");
    const auto near = mechatronic::check_place(world, issuer, order.holder).and_then([&] {
        return mechatronic::can_reach(world, order.holder, terms.target);
    });
    if (!near) return std::unexpected(near.error());
    const Count left = contract->size - contract->done;
    if (terms.job == Job::deliver)
        return mechatronic::largest_handover(world, order.holder, terms.target,
                                             good_row(world.content(), terms.good.value_or("")), left)
            .transform([&](const mechatronic::Handover& goods) { return Instalment{order, goods}; });
    const Count people = std::min(
        {left, personnel::room_for(world, order.holder), personnel::civilians_at(world, terms.target)});
    if (people <= 0) return refuse("{} has no free berths.", name_of(world, order.holder));
    return personnel::check_move(world, terms.target, order.holder, 0, people).transform([&] {
        return Instalment{order, {}, people};
    });
}

void apply_fulfil(World& world, const Instalment& part) {
    const Id id = part.order.contract;
    const Id holder = part.order.holder;
    Contract& contract = world.get<Contract>(id);
    if (contract.terms.job == Job::survey) {
        discover(world, contract.poster, contract.terms.target, Acquaintance::surveyed);
        contract.done = 1;
    } else if (part.people > 0) {
        personnel::move_people(world, contract.terms.target, holder, 0, part.people);
        contract.done += part.people;
    } else {
        contract.done += mechatronic::hand_over(world, part.goods);
    }
    // A hundredth may have leaked or been used on the way.
    if (contract.done < contract.size - (part.people > 0 ? 0 : contract.size / 100)) return;
    if (contract.escrow_kg > 0) {
        const GoodRow good = reward_row(world, contract);
        transfer(contract.escrow_kg, world.get<Stores>(holder).kg[good],
                 std::min(contract.escrow_kg, mechatronic::room_kg(world, holder, good)));
    }
    close(world, id, Standing::fulfilled);
}

/// The civilians of a colony ask for room if they are crowded, and else for what their market is shortest of.
void post_for_civilians(World& world, Id id) {
    const ContractRules& rules = rules_of(world).contracts;
    const auto& market = world.get<economy::Market>(id);
    const auto& goods = world.rules<Table<Good>>();
    const auto* community = world.find<personnel::Community>(market.place);
    if (!community || !world.has<infrastructure::Colony>(market.place) || market.closed ||
        !contracts_of(world, id).empty())
        return;
    const double budget_cr = static_cast<double>(credits_of(world, id)) / 10;
    PostContract post{.target = market.place};
    if (const Count extra = personnel::people_at(world, market.place) - community->support.berths;
        extra > 0) {
        const double people =
            static_cast<double>(std::min(extra, personnel::civilians_at(world, market.place)));
        const auto& held_kg = world.get<Stores>(market.place).kg;
        GoodRow richest = 0;
        const auto worth_cr = [&](GoodRow good) {
            return in_tonnes(held_kg[good]) * goods.rows[good].price_cr_t;
        };
        for (GoodRow good = 0; good < held_kg.size(); ++good)
            if (worth_cr(good) > worth_cr(richest)) richest = good;
        const double pay_cr = people * rules.housing_cr_head / 2;
        post = {.job = Job::house,
                .target = market.place,
                .amount = people,
                .reward_cr = std::llround(std::min(pay_cr, budget_cr)),
                .reward_good = goods.ids[richest],
                .reward_t = std::min(pay_cr, worth_cr(richest) / 10) / goods.rows[richest].price_cr_t};
    } else {
        for (GoodRow good = 0; good < market.listings.size(); ++good) {
            if (market.listings[good].shortage == 0) continue;
            const double price_cr_t = rules.premium * economy::price_cr_t(world, id, good);
            const double tonnes = std::floor(
                std::min({in_tonnes(market.listings[good].wanted_kg), rules.most_t, budget_cr / price_cr_t}));
            if (const Count reward_cr = std::llround(tonnes * price_cr_t); reward_cr > post.reward_cr)
                post = {.job = Job::deliver,
                        .target = market.place,
                        .good = goods.ids[good],
                        .amount = tonnes,
                        .reward_cr = reward_cr};
        }
        if (static_cast<double>(post.reward_cr) < rules.least_cr) return;
    }
    if (const auto contract = check_post(world, id, post)) apply_post(world, *contract);
}

void run_contracts(World& world, Seconds /*cadence*/) {
    int closed = 0;
    std::vector<Id> contracts = world.with<Contract>();
    std::ranges::reverse(contracts);
    for (const Id id : contracts) {
        const Contract& contract = world.get<Contract>(id);
        if (contract.is_over()) {
            if (++closed > rules_of(world).contracts.kept) world.destroy(id);
        } else if (contract.terms.job == Job::survey && check_fulfil(world, contract.taker, {{id}})) {
            apply_fulfil(world, {{{id}}});
        } else if (contract.deadline <= world.now()) {
            let_go(world, id);
        }
    }
    if (world.with<politics::Power>().size() < 2) return;
    for (const Id market : world.with<economy::Market>())
        if (world.stream("civilian_contracts", market).chance(1.0 / 12)) post_for_civilians(world, market);
}

void forget_in_contracts(World& world, Id gone) {
    for (const Id id : world.with<Contract>()) {
        Contract& contract = world.get<Contract>(id);
        for (Id* named :
             {&contract.poster, &contract.taker, &contract.terms.target, &contract.terms.mandate_for}) {
            if (*named != gone) continue;
            *named = Id::none;
            if (!contract.is_over()) close(world, id, Standing::withdrawn);
        }
    }
}

void count_escrow(const World& world, std::span<Count> kg) {
    for (const Id id : world.with<Contract>())
        if (const Contract& contract = world.get<Contract>(id); contract.escrow_kg > 0)
            kg[reward_row(world, contract)] += contract.escrow_kg;
}

}  // namespace

Id patron_of(const World& world, const Contract& contract) {
    const auto* market = world.find<economy::Market>(contract.poster);
    return market ? owner_of(world, market->place) : contract.poster;
}

std::vector<Id> contracts_of(const World& world, Id poster) {
    std::vector<Id> contracts = world.with<Contract>();
    std::erase_if(contracts, [&](Id id) {
        return world.get<Contract>(id).poster != poster || world.get<Contract>(id).is_over();
    });
    return contracts;
}

void claim_bounties(World& world, Id faction, Id ship) {
    for (const Id id : world.with<Contract>()) {
        Contract& contract = world.get<Contract>(id);
        if (contract.is_over() || contract.terms.job != Job::bounty || contract.terms.target != ship)
            continue;
        if (contract.poster == faction || (contract.taker != Id::none && contract.taker != faction)) {
            close(world, id, Standing::withdrawn);
            continue;
        }
        contract.taker = faction;
        contract.done = 1;
        close(world, id, Standing::fulfilled);
    }
}

void install_contracts(Engine& engine) {
    engine.add_component<Contract>("contract");
    engine.add_order("post_contract", check_post, apply_post);
    engine.add_order("take_contract", check_take, apply_take);
    engine.add_order("drop_contract", check_drop, let_go);
    engine.add_order("fulfil_contract", check_fulfil, apply_fulfil);
    engine.systems.push_back({"contracts", run_contracts});
    engine.goods_holders.push_back(count_escrow);
    engine.farewells.push_back(forget_in_contracts);
}

}  // namespace orrery::game::deals
