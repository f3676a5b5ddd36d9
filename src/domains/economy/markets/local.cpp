#include "domains/economy/markets/local.hpp"

#include "domains/economy/economy.hpp"
#include "domains/economy/markets/lanes.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/infrastructure/works.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "domains/personnel/community.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"
#include "kernel/scheduler.hpp"

namespace orrery::economy {
namespace {

using mechatronic::Location;
using mechatronic::Port;

/// Times the usual price. They differ so that a price that wavers makes one event, not many.
constexpr double shortage_from = 2.5;
constexpr double shortage_until = 1.3;
/// Longer than the wait between launch windows.
constexpr double offer_memory_days = 3000;

/// One step of one market.
struct MarketStep {
    World& world;
    Id id;
    double days;
    const Tariff& tariff = world.content().derived<Tariff>();
    const MarketRules& rules = tariff.rules;
    Market& market = world.get<Market>(id);
    Stores& stock = world.get<Stores>(id);
    /// Of this step in a running average. A step of no days takes the figures as they are.
    double weight = days > 0 ? days / (days + rules.memory_days) : 1;

    [[nodiscard]] double times_usual(GoodRow good) const {
        return curve_of(tariff, market, good).price_cr_kg(static_cast<double>(stock.kg[good])) /
               usual_cr_kg(tariff, market, good);
    }

    void note_rates(GoodRow good, double demand_kg_day, double supply_kg_day, double one_off_kg) const {
        Listing& listing = market.listings[good];
        listing.demand_kg_day += weight * (demand_kg_day - listing.demand_kg_day);
        listing.supply_kg_day += weight * (supply_kg_day - listing.supply_kg_day);
        listing.wanted_kg = rules.cover_days * (listing.demand_kg_day + listing.exports_kg_day) + one_off_kg;
    }

    void buy_for_colony(GoodRow good, Count& held_kg, double short_kg, bool vital) const {
        const Id owner = owner_of(world, market.place);
        const PriceCurve curve = curve_of(tariff, market, good);
        Count kg = std::min(stock.kg[good], static_cast<Count>(short_kg));
        // Merchants do not let their own town starve for want of payment.
        if (!vital)
            kg = affordable_kg(tariff, curve, stock.kg[good], Side::buy, kg, credits_of(world, owner));
        if (kg <= 0) return;
        pay(world, owner, id, deal_cr(tariff, curve, stock.kg[good], Side::buy, kg), "purchases");
        transfer(stock.kg[good], held_kg, kg);
    }

    void sell_for_colony(GoodRow good, Count& held_kg, double spare_kg) const {
        const PriceCurve curve = curve_of(tariff, market, good);
        const double taken_kg = curve.stock_kg(rules.least_asked * usual_cr_kg(tariff, market, good)) -
                                static_cast<double>(stock.kg[good]);
        if (std::min(spare_kg, taken_kg) < 1) return;
        // The merchants keep half of their money for imports.
        const Count spare_cr = credits_of(world, id) - static_cast<Count>(float_cr() / 2);
        const Count kg = affordable_kg(tariff, curve, stock.kg[good], Side::sell,
                                       static_cast<Count>(std::min(spare_kg, taken_kg)), spare_cr);
        if (kg == 0) return;
        pay(world, id, owner_of(world, market.place), deal_cr(tariff, curve, stock.kg[good], Side::sell, kg),
            "sales");
        transfer(held_kg, stock.kg[good], kg);
    }

    /// Civilians live from the colony's stores, and pay its owner the market's price for their share.
    void charge_for_living(std::span<const Lot> daily, double share) const {
        const Stores& held = world.get<Stores>(market.place);
        double credits_day = 0;
        for (const auto& [good, kg] : daily)
            if (held.kg[good] > 0) credits_day += kg / kg_per_t * price_cr_t(world, id, good);
        pay(world, id, owner_of(world, market.place), std::llround(credits_day * share * days), "provisions");
    }

    void serve_colony() const {
        const Id colony = market.place;
        const auto people = static_cast<double>(personnel::people_at(world, colony));
        market.people = std::max(people, rules.least_people);
        world.get<Port>(id).lifts_t_day = world.get<Port>(colony).lifts_t_day;

        const auto& turnover = world.get<infrastructure::Turnover>(colony);
        std::vector<double> uses_kg_day = turnover.wants_kg_day;
        std::vector<double> needed_kg = turnover.needed_kg;
        const std::vector<Lot> vitals = personnel::daily_needs(world, colony);
        std::vector<Lot> living = personnel::daily_comforts(world, colony);
        living.append_range(vitals);
        for (const Lot& lot : living) uses_kg_day[lot.good] += lot.kg;
        charge_for_living(
            living, static_cast<double>(personnel::civilians_at(world, colony)) / std::max(people, 1.0));
        for (const Lot& lot : mechatronic::yard_wants(world, colony)) needed_kg[lot.good] += lot.kg;

        const std::vector<double> queued_kg = infrastructure::queued_kg(world, colony);
        const auto& policies = world.get<infrastructure::Policy>(colony).goods;
        Stores& held = world.get<Stores>(colony);
        for (GoodRow good = 0; good < held.kg.size(); ++good) {
            const auto& [keep_kg, buys, sells] = policies[good];
            const auto held_kg = static_cast<double>(held.kg[good]);
            const double reserve_kg = rules.reserve_days * uses_kg_day[good];
            // What the queues lack is beyond what is held, so nothing is spare while they lack it.
            const double least_kg = std::max(keep_kg ? static_cast<double>(*keep_kg) : reserve_kg,
                                             needed_kg[good] > 0 ? held_kg + needed_kg[good] + 1 : 0);
            // What it does not make was brought for a reason, so it is slow to sell that.
            const double cushion_kg =
                turnover.made_kg_day[good] > 0
                    ? reserve_kg / 4
                    : std::max(reserve_kg, market.people * rules.keep_cr_head / tariff.base_cr_kg[good]);
            const double most_kg = std::max(least_kg, queued_kg[good]) + (keep_kg ? 0 : cushion_kg);
            note_rates(good, uses_kg_day[good], turnover.made_kg_day[good],
                       keep_kg ? std::max(least_kg - held_kg, 0.0) : needed_kg[good]);
            if (days == 0) continue;
            if (buys && held_kg < least_kg)
                buy_for_colony(good, held.kg[good], least_kg - held_kg,
                               !keep_kg && std::ranges::contains(vitals, good, &Lot::good));
            if (sells && held_kg > most_kg) sell_for_colony(good, held.kg[good], held_kg - most_kg);
        }
    }

    /// Supply rises and demand falls in proportion to the price, so a good rests at its base price over the
    /// root of the nation's advantage in it.
    void serve_nation() const {
        auto& economy = world.get<Economy>(market.place);
        market.people = std::max(static_cast<double>(economy.people), rules.least_people);
        const double credits_day = (economy.output.labour + economy.output.resources) *
                                   rules.ground.credits_point / static_cast<double>(stock.kg.size()) *
                                   seconds_per_day / seconds_per_year;
        for (GoodRow good = 0; good < stock.kg.size(); ++good) {
            const auto resource = tariff.ground_resource[good];
            const double richness = resource && *resource < economy.endowment.size()
                                        ? std::min(0.7 + 6 * economy.endowment[*resource], 3.0)
                                        : 1;
            const double usual_kg_day = credits_day / tariff.base_cr_kg[good];
            const double dearness = days > 0 ? times_usual(good) : 1;
            const double supply_kg_day = usual_kg_day * tariff.ground_supply[good] * richness * dearness;
            note_rates(good, usual_kg_day / dearness, supply_kg_day, 0);
            market.meter.make(world, "ground_economies", stock, {good, supply_kg_day * days});
            market.meter.use(world, "ground_economies", stock, {good, usual_kg_day / dearness * days});
        }
        double traded_cr_day = 0;
        for (const Lane& lane : world.get<Traders>(id).lanes) traded_cr_day += lane.credits_day;
        economy.offworld_trade =
            traded_cr_day * seconds_per_year / seconds_per_day / rules.ground.credits_point;
    }

    void use_up_gluts() const {
        const double share = days / (days + rules.glut_days);
        for (GoodRow good = 0; good < stock.kg.size(); ++good)
            if (const double glut_kg = static_cast<double>(stock.kg[good]) - market.listings[good].wanted_kg;
                glut_kg > 0)
                market.meter.use(world, "civilian_workshops", stock, {good, glut_kg * share});
    }

    [[nodiscard]] double float_cr() const {
        double credits = market.people * rules.float_cr_head;
        for (GoodRow good = 0; good < stock.kg.size(); ++good)
            credits += market.listings[good].wanted_kg * usual_cr_kg(tariff, market, good) / 2;
        return credits;
    }

    /// Stands in for banks and for all that civilians make and buy besides goods, without which a place that
    /// imports more than it exports would run out of money for good.
    void refloat(double share) const {
        const auto gap_cr =
            static_cast<Count>((float_cr() - static_cast<double>(credits_of(world, id))) * share);
        if (gap_cr > 0) pay(world, Id::none, id, gap_cr, "civilian_credit");
        if (gap_cr < 0) pay(world, id, Id::none, -gap_cr, "civilian_spending");
    }

    /// By GoodRow: the premiums of what the colony makes each good from, shared out by mass.
    [[nodiscard]] std::vector<double> premiums_of_inputs() const {
        std::vector<double> cr_kg(market.listings.size());
        for (const auto& works : world.get<infrastructure::Colony>(market.place).works) {
            const auto& process = infrastructure::catalogue_of(world).processes[works.process];
            double inputs_cr = 0;
            double made_kg = 0;
            for (const Lot& lot : process.uses) inputs_cr += lot.kg * market.listings[lot.good].premium_cr_kg;
            for (const Lot& lot : process.makes) made_kg += lot.kg;
            for (const Lot& lot : process.makes)
                cr_kg[lot.good] = std::max(cr_kg[lot.good], inputs_cr / std::max(made_kg, 1e-9));
        }
        return cr_kg;
    }

    /// What must be brought in comes to rest at the best offer. Offers fade unless traders renew them.
    void settle_premiums() const {
        if (world.has<Economy>(market.place)) return;
        constexpr double trifle_kg_day = 0.01;
        const double most_cr_kg = rules.most_premium_cr_t / kg_per_t;
        const std::vector<double> made_cr_kg = premiums_of_inputs();
        for (GoodRow good = 0; good < made_cr_kg.size(); ++good) {
            Listing& listing = market.listings[good];
            const double fading = listing.supplier == Id::none ? 1 : days / (days + offer_memory_days);
            listing.offer_cr_kg += (most_cr_kg - listing.offer_cr_kg) * fading;
            // The premium is whole once a third of what is used is imported.
            const double reliance = std::clamp(
                3 * (listing.demand_kg_day - listing.supply_kg_day) / (listing.demand_kg_day + trifle_kg_day),
                0.0, 1.0);
            const double due_cr_kg =
                std::lerp(std::min(made_cr_kg[good], listing.offer_cr_kg), listing.offer_cr_kg, reliance);
            listing.premium_cr_kg += weight * (due_cr_kg - listing.premium_cr_kg);
        }
    }

    /// A shortage at the market that supplies a good is taken to be the cause of one here.
    [[nodiscard]] std::vector<EventId> shortages_nearby(GoodRow good) const {
        const auto* supplier = world.find<Market>(market.listings[good].supplier);
        return {supplier ? supplier->listings[good].shortage : 0};
    }

    void report_shortages() const {
        for (GoodRow good = 0; good < stock.kg.size(); ++good) {
            EventId& shortage = market.listings[good].shortage;
            const bool was_short = shortage != 0;
            if ((times_usual(good) > (was_short ? shortage_until : shortage_from)) == was_short) continue;
            const std::string name = mechatronic::good_in_words(world, good);
            const std::string& place = name_of(world, market.place);
            const EventId event = record_event(
                world, {.kind = was_short ? "shortage_ended" : "shortage",
                        .text = was_short ? fmt::format("The shortage of {} at {} is over.", name, place)
                                          : fmt::format("{} is short of {}.", place, name),
                        .who = {market.place},
                        .body = world.get<Location>(id).body,
                        .causes = was_short ? std::vector{shortage} : shortages_nearby(good),
                        .minor = true});
            shortage = was_short ? 0 : event;
        }
    }

    void serve() const {
        if (world.has<infrastructure::Colony>(market.place)) serve_colony();
        if (world.has<Economy>(market.place)) serve_nation();
    }
};

Id open_market(World& world, Id place, const Location& location) {
    const Id id = world.create();
    const std::size_t goods = stores_of(world, id).kg.size();
    world.set(id, Market{.place = place, .settled = world.now(), .listings = std::vector<Listing>(goods)});
    world.set(id, Traders{.sailed = world.now()});
    world.set(id, Purse{});
    world.set(id, location);
    world.set(id, Port{});
    world.set(place, Marketplace{id});
    MarketStep{world, id, 0}.serve();
    return id;
}

void establish_market(World& world, Id market, std::string_view source) {
    const MarketStep step{world, market, 0};
    step.serve();
    step.settle_premiums();
    for (GoodRow good = 0; good < step.stock.kg.size(); ++good) {
        const auto wanted_kg = static_cast<Count>(step.market.listings[good].wanted_kg);
        make_goods(world, source, good, step.stock.kg[good],
                   std::max<Count>(wanted_kg - step.stock.kg[good], 0));
    }
    step.refloat(1);
}

}  // namespace

void open_markets(World& world) {
    bool changed = false;
    for (const Id colony : world.with<infrastructure::Colony>()) {
        if (world.has<Marketplace>(colony)) continue;
        open_market(world, colony, Location(world.get<Location>(colony)));
        changed = true;
    }
    for (const Id nation : world.with<LaunchSite>()) {
        if (!world.has<Economy>(nation)) {
            world.remove<LaunchSite>(nation);
            if (world.has<Marketplace>(nation)) world.destroy(market_at(world, nation));
        } else if (!world.has<Marketplace>(nation)) {
            const auto [body, tile] = world.get<LaunchSite>(nation);
            // A map on its own has no sky to trade across.
            if (!world.has<orbital::Satellite>(body)) continue;
            const Id market = open_market(world, nation, {body, true, tile});
            world.get<Port>(market).lifts_t_day = world.rules<MarketRules>().ground.lifts_t_day;
            establish_market(world, market, "ground_economies");
            changed = true;
        }
    }
    if (changed || world.global<LaneChart>().stale) lay_lanes(world);
}

void establish_markets(World& world, std::string_view source) {
    // Two years of fares span most launch windows.
    constexpr Seconds fares_apart_s = 60 * seconds_per_day;
    open_markets(world);
    const orbital::Sky sky(world);
    for (const Id from : world.with<Market>()) {
        for (Lane& lane : world.get<Traders>(from).lanes) {
            // The last is today's, which the lane keeps.
            for (int ahead = 12; ahead >= 0; --ahead) {
                lane.fare = fare_between(world, sky, from, lane.to, world.now() + ahead * fares_apart_s);
                if (lane.fare) make_offers(world, from, lane.to, *lane.fare);
            }
        }
    }
    for (const Id market : world.with<Market>()) establish_market(world, market, source);
    sample_prices(world);
}

void trade_locally(World& world, Id market) {
    const MarketStep step{world, market, take_days(world, world.get<Market>(market).settled)};
    if (step.days == 0) return;
    step.serve();
    step.settle_premiums();
    step.use_up_gluts();
    step.refloat(step.days / (step.days + step.rules.float_days));
    step.report_shortages();
}

}  // namespace orrery::economy
