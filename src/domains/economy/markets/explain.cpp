#include "domains/economy/markets/explain.hpp"

#include "kernel/names.hpp"

namespace orrery::economy {
namespace {

std::string explain_want(const World& world, Id id, GoodRow good) {
    const Market& market = world.get<Market>(id);
    if (market.blockaded) return "The port is under blockade, so none can come.";
    if (market.closed) return "The port is closed, so none can come.";
    for (const Shipment& shipment : world.get<Traders>(id).inbound)
        if (shipment.kg[good] > 0)
            return fmt::format("Traders are bringing {}, the first by {}.",
                               format_mass(static_cast<double>(market.listings[good].inbound_kg)),
                               format_date(shipment.arrive));
    return market.listings[good].supply_kg_day > 0 ? "Too little is made here, and no trader is bringing any."
                                                   : "None is made here, and no trader is bringing any.";
}

}  // namespace

std::string explain_price(const World& world, Id market, GoodRow good) {
    constexpr double dear_from = 1.15;
    constexpr double cheap_from = 0.87;
    const Listing& listing = world.get<Market>(market).listings[good];
    const auto stock_kg = static_cast<double>(world.get<Stores>(market).kg[good]);
    const auto& tariff = world.content().derived<Tariff>();
    const double times_usual =
        price_cr_t(world, market, good) / kg_per_t / usual_cr_kg(tariff, world.get<Market>(market), good);
    if (times_usual > dear_from)
        return fmt::format("Dear: merchants hold {} of the {} that they want. {}",
                           stock_kg < 1 ? "none" : format_mass(stock_kg), format_mass(listing.wanted_kg),
                           explain_want(world, market, good));
    if (times_usual < cheap_from)
        return fmt::format("Cheap: merchants hold {} more than they want.",
                           format_mass(stock_kg - listing.wanted_kg));
    if (listing.premium_cr_kg > tariff.base_cr_kg[good] / 10) {
        if (listing.supply_kg_day >= listing.demand_kg_day)
            return "It is made here, of goods that must be brought in.";
        const auto* supplier = world.find<Market>(listing.supplier);
        return supplier ? fmt::format("It is brought from {}, and the fare is in the price.",
                                      name_of(world, supplier->place))
                        : "No trader has any to offer, so merchants bid high.";
    }
    return listing.wanted_kg < 1 ? "Nobody here needs it, but workshops take some near the base price."
                                 : "Merchants hold about what they want.";
}

std::optional<std::string> explain_lull(const World& world, const Lane& lane) {
    switch (lane.lull) {
        case Lull::untried:
            return "No trader has tried this way yet.";
        case Lull::closed:
            return "A port on this way is closed.";
        case Lull::no_way:
            return fmt::format("Leaving now takes over {} km/s: traders wait for a launch window.",
                               world.rules<MarketRules>().traders.most_km_s);
        case Lull::no_gap:
            return "No gap in prices pays the fare just now.";
        case Lull::no_money:
            return "The merchants there cannot pay for a cargo.";
        case Lull::none:
            break;
    }
    return std::nullopt;
}

}  // namespace orrery::economy
