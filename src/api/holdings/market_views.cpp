
#include "api/holdings/ship_words.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "api/transfer_views.hpp"
#include "domains/economy/markets/explain.hpp"
#include "domains/economy/markets/orders.hpp"
#include "domains/faction/words.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/location.hpp"
#include "kernel/detail.hpp"
#include "kernel/languages.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::api {
namespace markets {
namespace {

using namespace economy;
using mechatronic::Location;

struct ListingView {
    std::string good;
    double price_cr_t = 0, usual_cr_t = 0, buy_cr_t = 0, sell_cr_t = 0;
    double stock_t = 0, wanted_t = 0, demand_t_day = 0, supply_t_day = 0, inbound_t = 0;
    std::string why;
};
BOOST_DESCRIBE_STRUCT(ListingView, (),
                      (good, price_cr_t, usual_cr_t, buy_cr_t, sell_cr_t, stock_t, wanted_t, demand_t_day,
                       supply_t_day, inbound_t, why))

struct ShipmentView {
    BodyLabel from, to;
    std::string trader;
    Seconds depart = 0, arrive = 0;
    Table<double> cargo;
    Count passengers = 0;
};
BOOST_DESCRIBE_STRUCT(ShipmentView, (), (from, to, trader, depart, arrive, cargo, passengers))

struct MarketView {
    Id id{};
    std::string name;
    BodyLabel place, owner, body;
    std::string kind;
    bool landed = false, closed = false;
    double people = 0;
    Count credits = 0;
    MarketLevel detail{};
    std::vector<std::string> shortages;
    std::vector<ListingView> goods;
    std::vector<ShipmentView> shipments;
};
BOOST_DESCRIBE_STRUCT(MarketView, (),
                      (id, name, place, owner, body, kind, landed, closed, people, credits, detail, shortages,
                       goods, shipments))

struct HistoryView {
    std::vector<Seconds> seconds;
    std::vector<double> price_cr_t;
};
BOOST_DESCRIBE_STRUCT(HistoryView, (), (seconds, price_cr_t))

struct QuoteView {
    double tonnes = 0;
    Count credits = 0;
    double price_after_cr_t = 0, most_t = 0;
    std::optional<std::string> refusal;
};
BOOST_DESCRIBE_STRUCT(QuoteView, (), (tonnes, credits, price_after_cr_t, most_t, refusal))

struct LaneView {
    BodyLabel from, to, from_body, to_body;
    double carried_t_year = 0, value_cr_year = 0, passengers_year = 0;
    std::optional<std::string> why;
    std::optional<double> delta_v_km_s, days, fare_cr_t;
    std::vector<std::string> goods;
    std::vector<ShipmentView> shipments;
};
BOOST_DESCRIBE_STRUCT(LaneView, (),
                      (from, to, from_body, to_body, carried_t_year, value_cr_year, passengers_year, why,
                       delta_v_km_s, days, fare_cr_t, goods, shipments))

struct FaresView {
    std::vector<Seconds> seconds;
    std::vector<std::optional<double>> delta_v_km_s, fare_cr_t;
};
BOOST_DESCRIBE_STRUCT(FaresView, (), (seconds, delta_v_km_s, fare_cr_t))

Id find_market(const World& world, const Request& request, std::string_view parameter) {
    const std::string& asked = request.text(parameter);
    for (const Id market : seen(world, request, world.with<Market>()))
        if (fmt::format("{}", market) == asked) return market;
    return market_at(world, find_seen(world, request, world.with<Marketplace>(), parameter, "market"));
}

BodyLabel label_market(const World& world, Id market) {
    return {market, market == Id::none ? "a lost colony" : name_of(world, world.get<Market>(market).place)};
}

BodyLabel body_under(const World& world, Id market) {
    return label_body(world, world.get<Location>(market).body);
}

ListingView describe_listing(const World& world, Id market, GoodRow good) {
    const Listing& listing = world.get<Market>(market).listings[good];
    const double price = price_cr_t(world, market, good);
    const double spread = world.rules<MarketRules>().spread;
    return {ships::good_id(world, good),
            price,
            kg_per_t * usual_cr_kg(world.content().derived<Tariff>(), world.get<Market>(market), good),
            price * (1 + spread),
            price * (1 - spread),
            in_tonnes(world.get<Stores>(market).kg[good]),
            in_tonnes(listing.wanted_kg),
            in_tonnes(listing.demand_kg_day + listing.exports_kg_day),
            in_tonnes(listing.supply_kg_day),
            in_tonnes(listing.inbound_kg),
            explain_price(world, market, good)};
}

/// A few firms share each market's trade. They are only names.
std::string trader_of(const World& world, const Shipment& shipment) {
    constexpr std::uint64_t firms = 4;
    const Stream port = world.stream("traders").fork(shipment.from);
    Stream firm = port.fork(port.at(static_cast<std::uint64_t>(shipment.arrive)) % firms);
    const std::string family =
        coin_name(world.content(), draw_tongue(world.content(), port), Word::person, firm.fork("family"));
    return faction::fill_in(firm.pick(world.rules<MarketRules>().traders.trader_names), {{"", family}});
}

/// Those bound for a market, from anywhere or from one other.
std::vector<ShipmentView> shipments_to(const World& world, Id viewer, Id market,
                                       std::optional<Id> from = {}) {
    std::vector<ShipmentView> views;
    for (const Shipment& shipment : world.get<Traders>(market).inbound) {
        if (from && shipment.from != *from) continue;
        if (shipment.from != Id::none && !game::can_see(world, viewer, shipment.from)) continue;
        ShipmentView& view =
            views.emplace_back(label_market(world, shipment.from), label_market(world, market),
                               trader_of(world, shipment), shipment.depart, shipment.arrive);
        view.passengers = shipment.passengers;
        for (GoodRow good = 0; good < shipment.kg.size(); ++good)
            if (shipment.kg[good] > 0) view.cargo[ships::good_id(world, good)] = in_tonnes(shipment.kg[good]);
    }
    return views;
}

MarketView describe_market(const World& world, Id id) {
    const Market& market = world.get<Market>(id);
    MarketView view{id,
                    name_of(world, market.place),
                    label_body(world, market.place),
                    label_body(world, owner_of(world, market.place)),
                    body_under(world, id),
                    world.has<infrastructure::Colony>(market.place) ? "colony" : "nation",
                    world.get<Location>(id).landed,
                    market.closed,
                    market.people,
                    credits_of(world, id),
                    market.level};
    for (GoodRow good = 0; good < market.listings.size(); ++good)
        if (market.listings[good].shortage != 0) view.shortages.push_back(ships::good_id(world, good));
    return view;
}

Reply markets_view(const World& world, const Request& request) {
    const std::string* asked = request.parameters.find("good");
    const GoodRow good = asked ? good_row(world.content(), *asked) : 0;
    std::vector<MarketView> items;
    for (const Id market : seen(world, request, world.with<Market>())) {
        MarketView& view = items.emplace_back(describe_market(world, market));
        if (asked) view.goods.push_back(describe_listing(world, market, good));
    }
    return list_reply(items);
}

Reply market_view(const World& world, const Request& request) {
    const Id market = find_market(world, request, "market");
    MarketView view = describe_market(world, market);
    for (GoodRow good = 0; good < world.rules<Table<Good>>().size(); ++good)
        view.goods.push_back(describe_listing(world, market, good));
    view.shipments = shipments_to(world, request.viewer, market);
    return json_reply(view);
}

Reply history_view(const World& world, const Request& request) {
    const Id market = find_market(world, request, "market");
    return json_reply(
        HistoryView{sampled_at(world, market),
                    price_history_cr_t(world, market, good_row(world.content(), request.text("good")))});
}

Reply quote_view(const World& world, const Request& request) {
    const Id market = find_market(world, request, "market");
    const Id holder{static_cast<std::uint64_t>(request.whole("holder"))};
    if (!world.has<Stores>(holder) || !world.has<Owner>(holder) ||
        !game::can_see(world, request.viewer, holder))
        fail<NotFound>("there is no ship or colony {}", holder);
    const auto side = choice_named<Side>(request.text("side"), "side");
    const GoodRow good = good_row(world.content(), request.text("good"));
    const Sell order{{holder, market, request.text("good"), request.real("tonnes").value_or(0)}};
    const auto allowed = check_order(world, world.global<Attention>().player,
                                     side == Side::sell ? Ref(order) : Ref(static_cast<const Buy&>(order)));

    const auto& tariff = world.content().derived<Tariff>();
    const PriceCurve curve = curve_of(tariff, world.get<Market>(market), good);
    const Count stock_kg = world.get<Stores>(market).kg[good];
    const Count asked_kg = kg_in(order.tonnes).value_or(0);
    const Count kg = side == Side::buy ? std::min(asked_kg, stock_kg) : asked_kg;
    return json_reply(QuoteView{
        in_tonnes(kg), deal_cr(tariff, curve, stock_kg, side, kg),
        kg_per_t * curve.price_cr_kg(static_cast<double>(stock_kg + (side == Side::buy ? -kg : kg))),
        in_tonnes(most_to_deal_kg(world, holder, market, good, side)),
        allowed ? std::nullopt : std::optional(allowed.error().reason)});
}

LaneView describe_lane(const World& world, Id viewer, Id from, const Lane& lane) {
    LaneView view{label_market(world, from),
                  label_market(world, lane.to),
                  body_under(world, from),
                  body_under(world, lane.to),
                  in_tonnes(lane.kg_day) * days_per_year,
                  lane.credits_day * days_per_year,
                  lane.passengers_day * days_per_year,
                  explain_lull(world, lane)};
    if (lane.fare) {
        view.delta_v_km_s = lane.fare->delta_v_km_s;
        view.days = lane.fare->days;
        view.fare_cr_t = lane.fare->credits_t;
    }
    for (const GoodRow good : lane.goods) view.goods.push_back(ships::good_id(world, good));
    view.shipments = shipments_to(world, viewer, lane.to, from);
    return view;
}

Reply lanes_view(const World& world, const Request& request) {
    const Id only = request.parameters.find("market") ? find_market(world, request, "market") : Id::none;
    std::vector<LaneView> items;
    for (const Id from : seen(world, request, world.with<Traders>()))
        for (const Lane& lane : world.get<Traders>(from).lanes)
            if ((only == Id::none || only == from || only == lane.to) &&
                game::can_see(world, request.viewer, lane.to))
                items.push_back(describe_lane(world, request.viewer, from, lane));
    return list_reply(items);
}

Reply fares_view(const World& world, const Request& request) {
    constexpr int samples = 183;
    constexpr Seconds apart_s = 10 * seconds_per_day;
    const Id from = find_market(world, request, "from");
    const Id to = find_market(world, request, "to");
    const orbital::Sky sky(world);
    FaresView view;
    for (int i = 0; i < samples; ++i) {
        const auto fare =
            fare_between(world, sky, from, to, view.seconds.emplace_back(world.now() + i * apart_s));
        view.delta_v_km_s.push_back(fare ? std::optional(fare->delta_v_km_s) : std::nullopt);
        view.fare_cr_t.push_back(fare ? std::optional(fare->credits_t) : std::nullopt);
    }
    return json_reply(view);
}

}  // namespace
}  // namespace markets

std::vector<Route> market_routes() {
    return {
        {"GET", "markets", markets::markets_view, "Markets and their prices", many<markets::MarketView>(),
         "good"},
        {"GET", "markets/{market}", markets::market_view, "One market", one<markets::MarketView>()},
        {"GET", "markets/{market}/history", markets::history_view, "A good's past prices",
         one<markets::HistoryView>(), "good!"},
        {"GET", "markets/{market}/quote", markets::quote_view, "What a purchase or sale would come to",
         one<markets::QuoteView>(), "good! side! tonnes:number holder:integer"},
        {"GET", "lanes", markets::lanes_view, "Trade lanes and their shipments", many<markets::LaneView>(),
         "market"},
        {"GET", "lanes/fares", markets::fares_view, "Freight rates over the coming windows",
         one<markets::FaresView>(), "from! to!"},
    };
}

}  // namespace orrery::api
