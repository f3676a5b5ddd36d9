#include "domains/economy/markets/orders.hpp"

#include "domains/economy/markets/payroll.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::economy {
namespace {

struct Deal {
    Id holder, market;
    Side side;
    GoodRow good;
    Count kg, credits;
    mechatronic::Handover handover;
};

Checked<Deal> check_deal(const World& world, Id issuer, const Buy& order, Side side) {
    if (!world.has<Stores>(order.holder) || !world.has<Owner>(order.holder) ||
        !may_command(world, issuer, order.holder))
        return refuse("Only a ship or colony of yours can deal.");
    const Id market = market_at(world, order.market);
    if (market == Id::none) return refuse("There is no market there.");
    const auto good = find_good(world, order.good);
    if (!good) return std::unexpected(good.error());
    const auto kg = kg_in(order.tonnes);
    if (!kg) return std::unexpected(kg.error());

    const Market& its = world.get<Market>(market);
    const std::string& place = name_of(world, its.place);
    const Id faction = owner_of(world, order.holder);
    if (its.closed && owner_of(world, its.place) != faction)
        return refuse("The port of {} is closed.", place);
    const Count stock_kg = world.get<Stores>(market).kg[*good];
    if (side == Side::buy && *kg > stock_kg)
        return refuse("The market of {} has only {} of that.", place,
                      format_mass(static_cast<double>(stock_kg)));
    const auto handover = side == Side::buy
                              ? mechatronic::check_handover(world, market, order.holder, *good, *kg)
                              : mechatronic::check_handover(world, order.holder, market, *good, *kg);
    if (!handover) return std::unexpected(handover.error());

    const auto& tariff = world.content().derived<Tariff>();
    const Count credits = deal_cr(tariff, curve_of(tariff, its, *good), stock_kg, side, *kg);
    if (side == Side::sell && credits > credits_of(world, market)) {
        return refuse(
            "The merchants of {} can pay for only {} of that just now.", place,
            format_mass(static_cast<double>(most_to_deal_kg(world, order.holder, market, *good, side))));
    }
    if (side == Side::buy)
        if (const auto funds = check_funds(world, faction, credits); !funds)
            return std::unexpected(funds.error());
    return Deal{order.holder, market, side, *good, *kg, credits, *handover};
}

Checked<Deal> check_buy(const World& world, Id issuer, const Buy& order) {
    return check_deal(world, issuer, order, Side::buy);
}

Checked<Deal> check_sell(const World& world, Id issuer, const Sell& order) {
    return check_deal(world, issuer, order, Side::sell);
}

void apply_deal(World& world, const Deal& deal) {
    const Id faction = owner_of(world, deal.holder);
    const bool buys = deal.side == Side::buy;
    // A ship is caught up first, and may by then have a little less to sell.
    const Count kg = mechatronic::hand_over(world, deal.handover);
    const Count credits = pay(world, buys ? faction : deal.market, buys ? deal.market : faction,
                              std::llround(static_cast<double>(deal.credits) * static_cast<double>(kg) /
                                           static_cast<double>(deal.kg)),
                              buys ? "purchases" : "sales");
    const Id place = world.get<Market>(deal.market).place;
    record_event(world,
                 {.kind = buys ? "bought" : "sold",
                  .text = fmt::format("{} {} {} of {} at {} for {} credits.", name_of(world, deal.holder),
                                      buys ? "bought" : "sold", format_mass(static_cast<double>(kg)),
                                      mechatronic::good_in_words(world, deal.good), name_of(world, place),
                                      fmt::group_digits(credits)),
                  .who = {deal.holder},
                  .body = world.get<mechatronic::Location>(deal.market).body,
                  .minor = true});
}

Checked<std::pair<Id, Terms>> check_terms(const World& world, Id issuer, const SetTerms& order) {
    constexpr std::array wage_shares{0.5, 2.0};
    const Id faction = order.faction == Id::none ? issuer : order.faction;
    if (!world.has<Purse>(faction) || world.has<Market>(faction) || !may_command(world, issuer, faction))
        return refuse("Name a faction of yours that has money.");
    const Terms old = terms_of(world, faction);
    const Terms terms{order.tax_share.value_or(old.tax_share), order.wage_share.value_or(old.wage_share)};
    if (const double most = world.rules<MarketRules>().pay.most_tax_share;
        terms.tax_share < 0 || terms.tax_share > most)
        return refuse("Tax must be from 0 to {} of income.", most);
    if (terms.wage_share < wage_shares[0] || terms.wage_share > wage_shares[1])
        return refuse("Wages must be from {} to {} times the usual.", wage_shares[0], wage_shares[1]);
    return std::pair(faction, terms);
}

void apply_terms(World& world, const std::pair<Id, Terms>& plan) { world.set(plan.first, plan.second); }

Checked<ClosePort> check_close_port(const World& world, Id issuer, const ClosePort& order) {
    if (!world.has<Marketplace>(order.place) || !may_command(world, issuer, order.place))
        return refuse("Name a place of yours that has a market.");
    if (world.get<Market>(market_at(world, order.place)).blockaded) return refuse("It is under blockade.");
    if (world.get<Market>(market_at(world, order.place)).closed == order.closed)
        return refuse("Its port is {} already.", order.closed ? "closed" : "open");
    return order;
}

void apply_close_port(World& world, const ClosePort& order) {
    const Id market = market_at(world, order.place);
    world.get<Market>(market).closed = order.closed;
    record_event(world, {.kind = order.closed ? "port_closed" : "port_opened",
                         .text = fmt::format("The port of {} was {} to traders.", name_of(world, order.place),
                                             order.closed ? "closed" : "opened"),
                         .who = {order.place},
                         .body = world.get<mechatronic::Location>(market).body});
}

}  // namespace

Count most_to_deal_kg(const World& world, Id holder, Id market, GoodRow good, Side side) {
    const auto& tariff = world.content().derived<Tariff>();
    const Count stock_kg = world.get<Stores>(market).kg[good];
    const bool buys = side == Side::buy;
    const auto most = mechatronic::largest_handover(world, buys ? market : holder, buys ? holder : market,
                                                    good, world.get<Stores>(buys ? market : holder).kg[good]);
    return affordable_kg(tariff, curve_of(tariff, world.get<Market>(market), good), stock_kg, side,
                         most ? most->kg : 0, credits_of(world, buys ? owner_of(world, holder) : market));
}

void install_market_orders(Engine& engine) {
    engine.add_order("buy", check_buy, apply_deal);
    engine.add_order("sell", check_sell, apply_deal);
    engine.add_order("set_terms", check_terms, apply_terms);
    engine.add_order("close_port", check_close_port, apply_close_port);
}

}  // namespace orrery::economy
