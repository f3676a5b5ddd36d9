#include "domains/economy/markets/traders.hpp"

#include "domains/personnel/community.hpp"
#include "kernel/money.hpp"
#include "kernel/scheduler.hpp"

namespace orrery::economy {
namespace {

/// Traders burn no more than this share of a market's propellant at one sailing, and bring the rest.
constexpr double most_bunkered = 0.25;
/// Times the usual price.
constexpr double hoped_for = 1.6;
constexpr double lane_memory_days = 500;

struct Consignment {
    GoodRow good = 0;
    Count kg = 0;
    Count goods_cr = 0;
};

/// One lane at one sailing.
struct Sailing {
    World& world;
    const Tariff& tariff;
    Id from, to;
    Fare fare;
    /// Since the last sailing.
    double days;
    /// The share of each gap in prices that it closes.
    double pace = days / (days + tariff.rules.traders.eager_days);
    Market& origin = world.get<Market>(from);
    Market& market = world.get<Market>(to);
    Stores& stock = world.get<Stores>(from);
    const Stores& stock_there = world.get<Stores>(to);
    std::vector<Count> due_kg = due_about_then();

    /// What others will have brought by a little after this sailing's arrival.
    [[nodiscard]] std::vector<Count> due_about_then() const {
        const Seconds then = world.now() + span_of_days(1.5 * fare.days + days);
        std::vector<Count> kg(stock.kg.size());
        for (const Shipment& shipment : world.get<Traders>(to).inbound)
            if (shipment.arrive <= then) std::ranges::transform(kg, shipment.kg, kg.begin(), std::plus{});
        return kg;
    }

    [[nodiscard]] double fare_cr_kg() const { return fare.credits_t / kg_per_t; }

    [[nodiscard]] Count paying_kg(GoodRow good) const {
        const auto held_kg = static_cast<double>(stock.kg[good]);
        if (held_kg == 0 || fare_cr_kg() > usual_cr_kg(tariff, market, good) * tariff.rules.dearest) return 0;
        const Listing& listing = market.listings[good];
        const double drain_kg_day = std::max(0.0, listing.drain_kg_day());
        const double expected_kg = std::max(
            0.0, static_cast<double>(stock_there.kg[good] + due_kg[good]) - drain_kg_day * fare.days);
        const PriceCurve here = curve_of(tariff, origin, good);
        const PriceCurve there = curve_of(tariff, market, good);
        const double markup = 1 + 2 * tariff.rules.spread;
        const double costs_cr_kg = here.price_cr_kg(held_kg) * markup + fare_cr_kg();
        // Nobody counts on a shortage that has not begun, since a nearer trader may forestall it.
        const double fetches_cr_kg =
            std::min(there.price_cr_kg(expected_kg),
                     std::max(there.price_cr_kg(static_cast<double>(stock_there.kg[good])),
                              hoped_for * usual_cr_kg(tariff, market, good)));
        if (fetches_cr_kg <= costs_cr_kg) return 0;
        // Each end alone would close the gap with so much. Together they do it as resistors in parallel.
        const double taken_kg =
            std::max(pace * (there.stock_kg(costs_cr_kg) - expected_kg) + drain_kg_day * days, 1e-9);
        const double given_kg =
            std::clamp(held_kg - here.stock_kg((fetches_cr_kg - fare_cr_kg()) / markup), 1e-9, held_kg);
        return static_cast<Count>(1 /
                                  (1 / taken_kg + 1 / std::max(given_kg * std::min(1.0, 2 * pace), 1e-9)));
    }

    /// Cut down alike if the merchants cannot pay for all.
    [[nodiscard]] std::expected<std::vector<Consignment>, Lull> choose_cargo() const {
        std::vector<Consignment> cargo;
        const auto price = [&](Consignment& lot) {
            lot.goods_cr =
                deal_cr(tariff, curve_of(tariff, origin, lot.good), stock.kg[lot.good], Side::buy, lot.kg);
            return static_cast<double>(lot.goods_cr) + static_cast<double>(lot.kg) * fare_cr_kg();
        };
        double bill_cr = 0;
        for (GoodRow good = 0; good < stock.kg.size(); ++good)
            if (const Count kg = paying_kg(good); kg > 0) bill_cr += price(cargo.emplace_back(good, kg));
        const double least_cr = std::max(tariff.rules.traders.least_cargo_cr, 1.0);
        if (bill_cr < least_cr) return std::unexpected(Lull::no_gap);
        const double budget_cr = static_cast<double>(credits_of(world, to)) / 2;
        if (budget_cr < least_cr) return std::unexpected(Lull::no_money);
        if (bill_cr <= budget_cr) return cargo;
        for (Consignment& lot : cargo) {
            lot.kg = static_cast<Count>(static_cast<double>(lot.kg) * budget_cr / bill_cr);
            price(lot);
        }
        return cargo;
    }

    [[nodiscard]] Count choose_passengers() const {
        const TraderRules& rules = tariff.rules.traders;
        if (fare.credits_t * rules.passenger_t > rules.most_passage_cr) return 0;
        const Count wishing = personnel::wishing_to_leave(world, origin.place);
        if (wishing == 0 ||
            personnel::species_at(world, origin.place) != personnel::species_at(world, market.place) ||
            personnel::appeal(world, market.place) <
                personnel::appeal(world, origin.place) + rules.least_better)
            return 0;
        Count room = personnel::room_for(world, market.place);
        for (const Shipment& coming : world.get<Traders>(to).inbound) room -= coming.passengers;
        const double payable =
            static_cast<double>(credits_of(world, from)) / std::max(fare.credits_t * rules.passenger_t, 1.0);
        const auto willing = static_cast<double>(std::clamp<Count>(room, 0, wishing));
        // A handful who want to go still get their turn.
        const double lot = world.stream("passengers", from).fork(to).uniform();
        return static_cast<Count>(std::min(payable, willing * pace + lot));
    }

    void note_export(GoodRow good, double kg) const {
        origin.listings[good].exports_kg_day += kg / lane_memory_days;
    }

    /// Pays for carrying a mass. The merchants who sell its propellant get their part.
    void pay_freight(Id payer, double kg) const {
        auto freight_cr = static_cast<Count>(kg * fare_cr_kg());
        for (const auto& [good, burned_kg] : {Lot{tariff.cruise_propellant, kg * fare.cruise_t},
                                              Lot{tariff.shuttle_propellant, kg * fare.shuttle_t}}) {
            if (price_cr_t(world, from, good) > hoped_for * kg_per_t * tariff.base_cr_kg[good]) continue;
            const double sold_kg =
                std::floor(std::min(burned_kg, most_bunkered * static_cast<double>(stock.kg[good])));
            const auto sold_cr = static_cast<Count>(sold_kg / kg_per_t * price_cr_t(world, from, good));
            use_goods(world, "burned_by_traders", good, stock.kg[good], static_cast<Count>(sold_kg));
            note_export(good, sold_kg);
            freight_cr -= pay(world, payer, from, std::min(sold_cr, freight_cr), "trade");
        }
        pay(world, payer, Id::none, freight_cr, "freight");
    }

    void sail(Lane& lane) const {
        auto cargo = choose_cargo();
        const Count passengers = choose_passengers();
        lane.lull = cargo || passengers > 0 ? Lull::none : cargo.error();
        if (lane.lull != Lull::none) return;

        Shipment shipment{from, world.now(), world.now() + span_of_days(fare.days),
                          std::vector<Count>(stock.kg.size())};
        if (cargo) load(lane, *cargo, shipment);
        if (passengers > 0) {
            shipment.species = personnel::species_at(world, origin.place);
            personnel::embark(world, origin.place, shipment.passengers, passengers);
            pay_freight(from, static_cast<double>(passengers) * tariff.rules.traders.passenger_t * kg_per_t);
            lane.passengers_day += static_cast<double>(passengers) / lane_memory_days;
        }
        auto& inbound = world.get<Traders>(to).inbound;
        inbound.insert(std::ranges::upper_bound(inbound, shipment.arrive, {}, &Shipment::arrive), shipment);
    }

    void load(Lane& lane, std::vector<Consignment>& cargo, Shipment& shipment) const {
        std::ranges::sort(cargo, {},
                          [](const Consignment& lot) { return std::pair(-lot.goods_cr, lot.good); });
        lane.goods.clear();
        Count goods_cr = 0;
        double carried_kg = 0;
        for (const auto& [good, kg, cost_cr] : cargo) {
            transfer(stock.kg[good], shipment.kg[good], kg);
            market.listings[good].inbound_kg += kg;
            note_export(good, static_cast<double>(kg));
            lane.goods.push_back(good);
            goods_cr += cost_cr;
            carried_kg += static_cast<double>(kg);
        }
        pay(world, to, from, goods_cr, "trade");
        pay_freight(to, carried_kg);
        lane.kg_day += carried_kg / lane_memory_days;
        lane.credits_day += static_cast<double>(goods_cr) / lane_memory_days;
    }
};

void land_passengers(World& world, Id place, Shipment& shipment) {
    if (shipment.passengers == 0) return;
    if (personnel::people_at(world, place) == 0 || personnel::species_at(world, place) == shipment.species)
        personnel::disembark(world, place, shipment.species, shipment.passengers, shipment.passengers);
    else
        leave_world(world, "people", "turned_away", shipment.passengers, shipment.passengers);
}

}  // namespace

void send_traders(World& world, const orbital::Sky& sky, Id market) {
    const auto& tariff = world.content().derived<Tariff>();
    Traders& traders = world.get<Traders>(market);
    const double days = take_days(world, traders.sailed);
    const double kept = lane_memory_days / (lane_memory_days + days);
    for (Listing& listing : world.get<Market>(market).listings) listing.exports_kg_day *= kept;
    for (Lane& lane : traders.lanes) {
        for (double* average : {&lane.kg_day, &lane.credits_day, &lane.passengers_day}) *average *= kept;
        lane.fare = fare_between(world, sky, market, lane.to, world.now());
        if (world.get<Market>(market).closed || world.get<Market>(lane.to).closed) {
            lane.lull = Lull::closed;
        } else if (!lane.fare) {
            lane.lull = Lull::no_way;
        } else {
            make_offers(world, market, lane.to, *lane.fare);
            Sailing{world, tariff, market, lane.to, *lane.fare, days}.sail(lane);
        }
    }
}

void receive_shipments(World& world, Id market) {
    Market& its = world.get<Market>(market);
    auto& inbound = world.get<Traders>(market).inbound;
    if (its.closed) return;
    auto shipment = inbound.begin();
    for (; shipment != inbound.end() && shipment->arrive <= world.now(); ++shipment) {
        Stores& stock = world.get<Stores>(market);
        for (GoodRow good = 0; good < stock.kg.size(); ++good) {
            its.listings[good].inbound_kg -= shipment->kg[good];
            transfer(shipment->kg[good], stock.kg[good], shipment->kg[good]);
        }
        land_passengers(world, its.place, *shipment);
    }
    inbound.erase(inbound.begin(), shipment);
}

void lose_traders(World& world, Id market) {
    for (Shipment& shipment : world.get<Traders>(market).inbound) {
        for (GoodRow good = 0; good < shipment.kg.size(); ++good)
            use_goods(world, "lost", good, shipment.kg[good], shipment.kg[good]);
        leave_world(world, "people", "lost", shipment.passengers, shipment.passengers);
    }
    world.edit_global<LaneChart>().stale = true;
    for (const Id other : world.with<Traders>()) {
        Traders& traders = world.get<Traders>(other);
        std::erase_if(traders.lanes, [&](const Lane& lane) { return lane.to == market; });
        for (Shipment& shipment : traders.inbound)
            if (shipment.from == market) shipment.from = Id::none;
        for (Listing& listing : world.get<Market>(other).listings)
            if (listing.supplier == market) listing.supplier = Id::none;
    }
}

void count_shipped_goods(const World& world, std::span<Count> kg) {
    for (const Id market : world.with<Traders>())
        for (const Shipment& shipment : world.get<Traders>(market).inbound)
            std::ranges::transform(kg, shipment.kg, kg.begin(), checked_add);
}

Count count_passengers(const World& world) {
    Count people = 0;
    for (const Id market : world.with<Traders>())
        for (const Shipment& shipment : world.get<Traders>(market).inbound)
            people = checked_add(people, shipment.passengers);
    return people;
}

}  // namespace orrery::economy
