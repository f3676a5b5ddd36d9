#pragma once

#include "domains/economy/markets/prices.hpp"
#include "kernel/events.hpp"

namespace orrery::economy {

enum class MarketLevel : std::uint8_t { flows, market, shipments };
BOOST_DESCRIBE_ENUM(MarketLevel, flows, market, shipments)

/// One good in one market. The rates are running averages.
struct Listing {
    double demand_kg_day = 0;
    double supply_kg_day = 0;
    /// What traders take away or burn.
    double exports_kg_day = 0;
    double wanted_kg = 0;
    Count inbound_kg = 0;
    /// What its usual price here has above the base price, because it must be brought in.
    double premium_cr_kg = 0;
    /// The market that has lately offered it cheapest, and what that came to above the base price, fare paid.
    Id supplier{};
    double offer_cr_kg = 0;
    /// The event that told of its shortage, while that lasts.
    EventId shortage = 0;

    /// Below 0 where more is made than is used or sent away.
    [[nodiscard]] double drain_kg_day() const { return demand_kg_day + exports_kg_day - supply_kg_day; }
};
BOOST_DESCRIBE_STRUCT(Listing, (),
                      (demand_kg_day, supply_kg_day, exports_kg_day, wanted_kg, inbound_kg, premium_cr_kg,
                       supplier, offer_cr_kg, shortage))

/// The civilian merchants of a colony or a nation. Their entity also has Stores, a Purse, a Location, a Port
/// and Traders.
struct Market {
    Id place{};
    MarketLevel level{};
    Seconds settled = 0;
    /// Those whom it serves, as they count towards its size.
    double people = 0;
    /// No trader comes or goes.
    bool closed = false;
    /// A higher room holds it closed, and its owner cannot open it.
    bool blockaded = false;
    /// By GoodRow.
    std::vector<Listing> listings;
    Meter meter;
    /// A ring of samples, each a price for every good, on a logarithmic scale.
    Layer<std::uint16_t> history;
    /// When each was taken, in the same ring.
    std::vector<Seconds> sampled;
    Count samples = 0;
};
BOOST_DESCRIBE_STRUCT(Market, (),
                      (place, level, settled, people, closed, blockaded, listings, meter, history, sampled,
                       samples))

/// On the place that a market serves.
struct Marketplace {
    Id market{};
};
BOOST_DESCRIBE_STRUCT(Marketplace, (), (market))

/// The market that is this entity or serves it; else none.
Id market_at(const World& world, Id entity);

/// The price at which a good rests there.
inline double usual_cr_kg(const Tariff& tariff, const Market& market, GoodRow good) {
    return tariff.base_cr_kg[good] + market.listings[good].premium_cr_kg;
}

inline PriceCurve curve_of(const Tariff& tariff, const Market& market, GoodRow good) {
    const double usual = usual_cr_kg(tariff, market, good);
    return {tariff.rules, usual, market.listings[good].wanted_kg,
            market.people * tariff.rules.depth_cr_head / usual};
}

double price_cr_t(const World& world, Id market, GoodRow good);

enum class Side : std::uint8_t { buy, sell };
BOOST_DESCRIBE_ENUM(Side, buy, sell)

/// What a customer pays for so much out of a stock, or gets for adding it.
Count deal_cr(const Tariff& tariff, const PriceCurve& curve, Count stock_kg, Side side, Count kg);
/// As much of `kg` as comes to no more than `credits`.
Count affordable_kg(const Tariff& tariff, const PriceCurve& curve, Count stock_kg, Side side, Count kg,
                    Count credits);

/// Adds the present prices to each market's history.
void sample_prices(World& world);
/// Oldest first.
std::vector<double> price_history_cr_t(const World& world, Id market, GoodRow good);
std::vector<Seconds> sampled_at(const World& world, Id market);

}  // namespace orrery::economy
