#include "domains/economy/markets/lanes.hpp"

#include <map>

#include "core/maths.hpp"
#include "domains/economy/economy.hpp"
#include "domains/mechatronic/design/landing.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/orbital/transfer/berth.hpp"
#include "domains/orbital/transfer/quote.hpp"

namespace orrery::economy {
namespace {

using mechatronic::Location;

constexpr std::size_t neighbours_each_way = 1;
constexpr std::size_t most_suppliers = 4;
/// Times the base price.
constexpr double dearest_propellant = 1.5;
/// An offer must cover so many days of what its market lacks.
constexpr double least_offer_days = 30;

double shuttle_km_s(const World& world, const Location& where, mechatronic::Way way) {
    if (!where.landed) return 0;
    const auto ground = mechatronic::ground_of(world, where.body);
    return ground ? usual_hop_km_s(world.content(), *ground, way) : 0;
}

/// Sorts bodies outwards from the star, each before its own satellites.
std::vector<double> order_from_star(const World& world, const orbital::Sky& sky, Id body) {
    std::vector<double> distances_km;
    for (const Id member : orbital::lineage(world, body))
        if (const auto conic = sky.conic(member, static_cast<double>(world.now())))
            distances_km.insert(distances_km.begin(), std::abs(conic->semi_major_axis_km()));
    distances_km.push_back(-static_cast<double>(format_as(body)));
    return distances_km;
}

/// For each good, the market with most to spare: of all, and of each planet with its moons.
class Sources {
public:
    Sources(const World& world, const std::vector<Id>& markets) : world_(&world) {
        for (const Id market : markets) {
            for (const Id region : {Id::none, region_of(market)}) {
                std::vector<Id>& best = best_[region];
                best.resize(world.get<Market>(market).listings.size());
                for (GoodRow good = 0; good < best.size(); ++good)
                    if (spare_kg_day(market, good) > spare_kg_day(best[good], good)) best[good] = market;
            }
        }
    }

    /// The near one, if it has enough; else the greatest. None if nobody has any to spare.
    [[nodiscard]] Id best_for(Id market, GoodRow good) const {
        const Id near = best_.at(region_of(market))[good];
        return spare_kg_day(near, good) >= -spare_kg_day(market, good) ? near : best_.at(Id::none)[good];
    }

private:
    [[nodiscard]] Id region_of(Id market) const {
        const Id body = world_->get<Location>(market).body;
        const bool moon = world_->get<orbital::Body>(body).kind == orbital::BodyKind::moon;
        return moon ? world_->get<orbital::Satellite>(body).primary : body;
    }

    /// A nation makes more as the price rises, so it can always spare some.
    [[nodiscard]] double spare_kg_day(Id market, GoodRow good) const {
        const auto* its = world_->find<Market>(market);
        if (!its) return 0;
        const Listing& listing = its->listings[good];
        return world_->has<Economy>(its->place) ? listing.supply_kg_day / 10
                                                : listing.supply_kg_day - listing.demand_kg_day;
    }

    const World* world_;
    std::map<Id, std::vector<Id>> best_;
};

/// The suppliers of the goods that a market lacks, by the worth of the lack and how dire it is.
std::vector<Id> suppliers_for(const World& world, const Sources& sources, Id id) {
    const Market& market = world.get<Market>(id);
    std::vector<std::pair<double, Id>> lacks;
    for (GoodRow good = 0; good < market.listings.size(); ++good) {
        const Listing& listing = market.listings[good];
        const double lack_kg_day = listing.demand_kg_day - listing.supply_kg_day;
        if (const Id source = sources.best_for(id, good); lack_kg_day > 0 && source != Id::none)
            lacks.emplace_back(-lack_kg_day * price_cr_t(world, id, good), source);
    }
    std::ranges::sort(lacks);
    std::vector<Id> suppliers;
    for (const auto& [worth, source] : lacks)
        if (suppliers.size() < most_suppliers && !std::ranges::contains(suppliers, source))
            suppliers.push_back(source);
    return suppliers;
}

}  // namespace

void make_offers(World& world, Id from, Id to, const Fare& fare) {
    const auto& offered = world.get<Market>(from).listings;
    const Stores& stock = world.get<Stores>(from);
    auto& listings = world.get<Market>(to).listings;
    const double most_cr_kg = world.rules<MarketRules>().most_premium_cr_t / kg_per_t;
    for (GoodRow good = 0; good < listings.size(); ++good) {
        const double surplus_kg_day =
            std::max(offered[good].supply_kg_day - offered[good].demand_kg_day, 0.0);
        const double lack_kg_day = std::max(listings[good].demand_kg_day - listings[good].supply_kg_day, 0.0);
        // Else a few kilograms next door would set a price at which nobody brings the real supply.
        if (static_cast<double>(stock.kg[good]) + surplus_kg_day * least_offer_days <=
            lack_kg_day * least_offer_days)
            continue;
        const double offer_cr_kg =
            std::min(offered[good].premium_cr_kg + fare.credits_t / kg_per_t, most_cr_kg);
        if (listings[good].supplier != Id::none && offer_cr_kg >= listings[good].offer_cr_kg) continue;
        listings[good].supplier = from;
        listings[good].offer_cr_kg = offer_cr_kg;
    }
}

std::optional<Fare> fare_between(const World& world, const orbital::Sky& sky, Id from, Id to,
                                 Seconds depart) {
    const auto& tariff = world.content().derived<Tariff>();
    const TraderRules& rules = tariff.rules.traders;
    const auto& start = world.get<Location>(from);
    const auto& end = world.get<Location>(to);
    const auto cruise = orbital::quote_transfer(world, sky, start.body, end.body, depart);
    if (!cruise || cruise->delta_v_km_s > rules.most_km_s) return std::nullopt;

    const auto propellant_t = [&](const TraderDrive& drive, double delta_v_km_s) {
        return (1 + rules.tare) * (maths::exp(std::min(delta_v_km_s / drive.exhaust_km_s, 30.0)) - 1);
    };
    // Between two places on one ground, goods go overland.
    const bool overland = start.body == end.body && start.landed && end.landed;
    const double up_km_s = overland ? 0 : shuttle_km_s(world, start, mechatronic::Way::up);
    const double down_km_s = overland ? 0 : shuttle_km_s(world, end, mechatronic::Way::down);
    Fare fare{.delta_v_km_s = up_km_s + cruise->delta_v_km_s + down_km_s,
              .days = rules.handling_days + cruise->seconds / seconds_per_day,
              .cruise_t = propellant_t(rules.cruise, cruise->delta_v_km_s),
              .shuttle_t = propellant_t(rules.shuttle, up_km_s) + propellant_t(rules.shuttle, down_km_s)};
    // Traders fill up at the cheaper end, and elsewhere if both are dear.
    const auto propellant_cr_t = [&](GoodRow good) {
        return std::min({price_cr_t(world, from, good), price_cr_t(world, to, good),
                         dearest_propellant * tariff.base_cr_kg[good] * kg_per_t});
    };
    fare.credits_t = rules.handling_cr_t + rules.hire_cr_t_day * fare.days +
                     fare.cruise_t * propellant_cr_t(tariff.cruise_propellant) +
                     fare.shuttle_t * propellant_cr_t(tariff.shuttle_propellant);
    return fare;
}

void lay_lanes(World& world) {
    const std::vector<Id> markets = world.with<Market>();
    std::map<Id, std::vector<Id>> by_body;
    std::map<Id, std::vector<Lane>> before;
    for (const Id market : markets) {
        by_body[world.get<Location>(market).body].push_back(market);
        before[market] = std::exchange(world.get<Traders>(market).lanes, {});
    }
    const auto open = [&](Id from, Id to) {
        auto& lanes = world.get<Traders>(from).lanes;
        if (from == to || std::ranges::contains(lanes, to, &Lane::to)) return;
        const auto kept = std::ranges::find(before[from], to, &Lane::to);
        lanes.push_back(kept == before[from].end() ? Lane{to} : *kept);
    };
    const auto join = [&](Id one, Id other) {
        open(one, other);
        open(other, one);
    };
    const auto size_of = [&](Id market) { return world.get<Market>(market).people; };

    const orbital::Sky sky(world);
    std::map<std::vector<double>, Id> outwards;
    for (const auto& [body, here] : by_body) {
        // One in orbit spares goods that only pass through the trip down and up.
        const Id chief = std::ranges::max(here, {}, [&](Id market) {
            return std::pair(!world.get<Location>(market).landed, size_of(market));
        });
        for (const Id market : here) join(market, chief);
        outwards[order_from_star(world, sky, body)] = chief;
    }
    std::vector<Id> chiefs;
    chiefs.reserve(outwards.size());
    for (const auto& [order, chief] : outwards) chiefs.push_back(chief);
    const Id greatest = chiefs.empty() ? Id::none : std::ranges::max(chiefs, {}, size_of);
    for (std::size_t i = 0; i < chiefs.size(); ++i) {
        join(chiefs[i], greatest);
        for (std::size_t next = i + 1; next < chiefs.size() && next <= i + neighbours_each_way; ++next)
            join(chiefs[i], chiefs[next]);
    }
    const Sources sources(world, markets);
    for (const Id market : markets)
        if (!world.has<Economy>(world.get<Market>(market).place))
            for (const Id supplier : suppliers_for(world, sources, market)) open(supplier, market);
    world.edit_global<LaneChart>().stale = false;
}

}  // namespace orrery::economy
