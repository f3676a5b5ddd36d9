#include "game/admiralty/ventures.hpp"

#include "core/maths.hpp"
#include "core/sorting.hpp"
#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "domains/personnel/community.hpp"
#include "game/admiralty/fleet.hpp"
#include "kernel/money.hpp"

namespace orrery::game::admiralty {
namespace {

using economy::Market;
using economy::Side;
using mechatronic::Rating;
using mechatronic::Way;

/// A trip brings at most this many years of what a colony uses.
constexpr double most_years_delivered = 3;
/// Loading and dealing take about this long, however short the way.
constexpr double handling_days = 10;
/// After a longer trip, a price that is unusually high is taken to have passed.
constexpr double price_lasts_days = 90;

double base_cr_t(const World& world, GoodRow good) {
    return world.rules<Table<Good>>().rows[good].price_cr_t;
}

double deal_worth_cr(const World& world, Id market, GoodRow good, Side side, double tonnes) {
    const auto& tariff = world.content().derived<economy::Tariff>();
    return static_cast<double>(deal_cr(tariff, curve_of(tariff, world.get<Market>(market), good),
                                       world.get<Stores>(market).kg[good], side,
                                       std::llround(tonnes * kg_per_t)));
}

double sale_cr(const World& world, Id market, GoodRow good, double tonnes, double days) {
    const auto& tariff = world.content().derived<economy::Tariff>();
    double credits = deal_worth_cr(world, market, good, Side::sell, tonnes);
    if (days > price_lasts_days)
        credits = std::min(credits, usual_cr_kg(tariff, world.get<Market>(market), good) * kg_per_t * tonnes);
    return std::min(credits, static_cast<double>(credits_of(world, market)));
}

/// A craft that lands there is not held to what shuttles can carry.
double reachable_t(const World& world, Id place, Way way) {
    return world.get<mechatronic::Port>(place).lifts_t_day > 0 ? orbit_access_t(world, place, way)
                                                               : maths::infinity;
}

bool digs(StepKind kind) { return kind == StepKind::mine || kind == StepKind::skim; }

StepKind digging_at(const World& world, Id body) {
    return mechatronic::is_skimmed(world, body) ? StepKind::skim : StepKind::mine;
}

template <class T>
void keep_best(std::vector<T>& all, std::size_t most, const auto& worth) {
    sort_stably(all, std::greater{}, worth);
    all.resize(std::min(all.size(), most));
}

}  // namespace

std::vector<Lack> lacks_of(const World& world, Id colony) {
    const auto& turnover = world.get<infrastructure::Turnover>(colony);
    std::vector<double> kg_day = turnover.wants_kg_day;
    std::vector<double> once_kg = turnover.needed_kg;
    for (const Lot& lot : personnel::daily_needs(world, colony)) kg_day[lot.good] += lot.kg;
    for (const Lot& lot : personnel::daily_comforts(world, colony)) kg_day[lot.good] += lot.kg;
    for (const Lot& lot : mechatronic::yard_wants(world, colony)) once_kg[lot.good] += lot.kg;
    const Id market = economy::market_at(world, colony);
    std::vector<Lack> lacks;
    lacks.reserve(kg_day.size());
    for (GoodRow good = 0; good < kg_day.size(); ++good) {
        const double steady_t = in_tonnes((kg_day[good] - turnover.made_kg_day[good]) * days_per_year);
        const double held_t = once_kg[good] > 0 ? 0 : in_tonnes(world.get<Stores>(colony).kg[good]);
        lacks.push_back(
            {colony, good, steady_t + in_tonnes(once_kg[good]) - held_t, steady_t,
             market == Id::none ? base_cr_t(world, good) : economy::price_cr_t(world, market, good)});
    }
    return lacks;
}

double Venture::gain_cr_year() const { return gain_cr * days_per_year / std::max(days, handling_days); }

Broker::Broker(Reckoner& reckoner) : reckoner_(&reckoner), world_(&reckoner.world) {
    for (const Id ship : reckoner.steward.charges<Posting>())
        if (const Assignment* assignment = assignment_of(*world_, ship); assignment && assignment->good)
            taken_.emplace_back(assignment->buyer, *assignment->good);
}

bool Broker::is_open(Id buyer, GoodRow good, Id ship) const {
    return !std::ranges::contains(taken_, std::pair(buyer, good)) && !shuns(*world_, ship, buyer);
}

const std::vector<Lack>& Broker::lacks() {
    if (lacks_) return *lacks_;
    std::vector<Lack>& all = lacks_.emplace();
    for (const Id colony : reckoner_->colonies())
        for (const Lack& lack : lacks_of(*world_, colony))
            if (lack.tonnes >= 1 && reckoner_->steward.directs(colony)) all.push_back(lack);
    keep_best(all, all.size(), [](const Lack& lack) { return lack.tonnes * lack.price_cr_t; });
    return all;
}

const std::vector<std::vector<Id>>& Broker::buyers() {
    constexpr double large_cargo_t = 100;
    constexpr std::size_t most_buyers = 2;
    if (buyers_) return *buyers_;
    auto& by_good = buyers_.emplace(world_->rules<Table<Good>>().size());
    for (GoodRow good = 0; good < by_good.size(); ++good) {
        std::vector<std::pair<double, Id>> bids;
        bids.reserve(reckoner_->markets().size());
        for (const Id market : reckoner_->markets())
            bids.emplace_back(sale_cr(*world_, market, good, large_cargo_t, 0), market);
        keep_best(bids, most_buyers, &std::pair<double, Id>::first);
        for (const auto& [credits, market] : bids) by_good[good].push_back(market);
    }
    return by_good;
}

const std::vector<Broker::Deal>& Broker::deals() {
    if (deals_) return *deals_;
    std::vector<std::pair<double, Deal>> found;
    for (GoodRow good = 0; good < buyers().size(); ++good) {
        for (const Id buyer : buyers()[good]) {
            const double bid_cr_t = economy::price_cr_t(*world_, buyer, good);
            std::pair<double, Deal> best{0, {}};
            for (const Id seller : reckoner_->markets()) {
                const double stock_t = in_tonnes(world_->get<Stores>(seller).kg[good]);
                if (stock_t < 2) continue;
                // The root favours a wide margin over a deep stock, of which a hold takes little.
                const double promise =
                    (bid_cr_t - economy::price_cr_t(*world_, seller, good)) * std::sqrt(stock_t);
                if (promise > best.first) best = {promise, {good, seller, buyer}};
            }
            if (best.first > 0) found.push_back(best);
        }
    }
    keep_best(found, found.size(), &std::pair<double, Deal>::first);
    std::vector<Deal>& kept = deals_.emplace();
    kept.reserve(found.size());
    for (const auto& [promise, deal] : found) kept.push_back(deal);
    return kept;
}

std::vector<Id> Broker::sites(const Craft& craft, GoodRow good, Id ship) {
    constexpr std::size_t most_sites = 3;
    std::vector<Id> bodies = reckoner_->workable_bodies(craft);
    std::erase_if(bodies, [&](Id body) {
        return reckoner_->dig_t_day(craft, body, good) <= 0 || shuns(*world_, ship, body);
    });
    return reckoner_->nearest(craft.body, std::move(bodies), most_sites);
}

void Broker::run(Trip& trip, const Venture& venture) {
    trip.top_up();
    if (digs(venture.kind))
        trip.go_to_dig(venture.source)
            .stay(venture.tonnes / reckoner_->dig_t_day(trip.craft, venture.source, venture.good));
    else
        trip.call_at(venture.source).top_up();
    trip.cargo_t = venture.tonnes;
    trip.call_at(venture.buyer).stay(handling_days);
    trip.cargo_t = 0;
}

void Broker::weigh(const Craft& craft, Venture venture, std::optional<Venture>& best) {
    constexpr int halvings = 6;
    const World& world = *world_;
    const Rules& rules = rules_of(world);
    const bool sells = world.has<Market>(venture.buyer);
    double most_t =
        std::min({venture.tonnes, craft.free_hold_t, reachable_t(world, venture.buyer, Way::down)});
    most_t = std::min(most_t, digs(venture.kind) ? reckoner_->dig_t_day(craft, venture.source, venture.good) *
                                                       rules.longest_work_days
                                                 : reachable_t(world, venture.source, Way::up));
    const double funds_cr =
        rules.cargo.purchase_share * static_cast<double>(credits_of(world, reckoner_->steward.faction));
    const bool steady = venture.repeats;
    for (int halved = 0; halved < halvings; ++halved) {
        venture.tonnes = std::floor(most_t / (1 << halved));
        if (venture.tonnes < 1) break;
        Trip trip(*reckoner_, craft);
        run(trip, venture);
        if (!trip.possible) continue;
        double cost_cr = venture.kind == StepKind::haul ? base_cr_t(world, venture.good) * venture.tonnes : 0;
        if (venture.kind == StepKind::trade) {
            cost_cr = deal_worth_cr(world, venture.source, venture.good, Side::buy, venture.tonnes);
            if (cost_cr > funds_cr) continue;
        }
        const double takings_cr = sells
                                      ? sale_cr(world, venture.buyer, venture.good, venture.tonnes, trip.days)
                                      : venture.price_cr_t * venture.tonnes;
        Venture weighed = venture;
        weighed.cost_cr_t = cost_cr / venture.tonnes;
        weighed.price_cr_t = takings_cr / venture.tonnes;
        weighed.days = trip.days;
        weighed.gain_cr = takings_cr - cost_cr - trip.burnt_t * reckoner_->fuel_cr_t(craft);
        if (best && weighed.gain_cr_year() <= best->gain_cr_year()) continue;
        // A ship that supplies a colony ends there, among its own people; one that sells must reach fuel.
        const bool refuels = trip.top_up().haven() != Id::none;
        if (sells && !refuels) continue;
        if (steady && refuels) run(trip, venture);
        weighed.repeats = steady && refuels && trip.possible;
        best = weighed;
    }
}

std::optional<Venture> Broker::for_colonies(const Craft& craft, Id ship) {
    const Steward& steward = reckoner_->steward;
    std::optional<Venture> best;
    int left = rules_of(*world_).cargo.shortlist;
    for (const Lack& lack : lacks()) {
        if (left == 0) break;
        if (!is_open(lack.colony, lack.good, ship)) continue;
        Venture venture{.good = lack.good,
                        .buyer = lack.colony,
                        .tonnes = lack.tonnes + (most_years_delivered - 1) * std::max(lack.steady_t, 0.0),
                        .lack_t = lack.tonnes,
                        .repeats = lack.steady_t > 0,
                        .price_cr_t = lack.price_cr_t};
        std::vector<Venture> ways;
        for (const Id body : sites(craft, lack.good, ship)) {
            Venture& way = ways.emplace_back(venture);
            way.kind = digging_at(*world_, body);
            way.source = body;
        }
        for (const Id colony : reckoner_->colonies()) {
            const double spare_t = in_tonnes(steward.spare_kg(colony, lack.good));
            if (spare_t < 1 || colony == lack.colony || mechatronic::can_reach(*world_, colony, lack.colony))
                continue;
            const Lack own = lacks_of(*world_, colony)[lack.good];
            if (own.tonnes > -1) continue;
            Venture& way = ways.emplace_back(venture);
            way.kind = StepKind::haul;
            way.source = colony;
            way.tonnes = std::min({way.tonnes, spare_t, -own.tonnes});
            way.repeats = way.repeats && own.steady_t < 0;
        }
        if (!ways.empty()) --left;
        for (const Venture& way : ways) weigh(craft, way, best);
    }
    return best;
}

std::optional<Venture> Broker::for_markets(const Craft& craft, Id ship) {
    std::optional<Venture> best;
    if (craft.ratings[Rating::mining_t_day] + craft.ratings[Rating::skimming_t_day] > 0) {
        for (GoodRow good = 0; good < buyers().size(); ++good)
            for (const Id body : sites(craft, good, ship))
                for (const Id buyer : buyers()[good])
                    if (is_open(buyer, good, ship))
                        weigh(craft,
                              {digging_at(*world_, body), good, body, buyer, craft.free_hold_t, 0, true},
                              best);
        return best;
    }
    int left = rules_of(*world_).cargo.shortlist;
    for (const auto& [good, seller, buyer] : deals()) {
        if (!is_open(buyer, good, ship)) continue;
        weigh(craft,
              {StepKind::trade, good, seller, buyer, in_tonnes(world_->get<Stores>(seller).kg[good]) / 2},
              best);
        if (--left == 0) break;
    }
    return best;
}

}  // namespace orrery::game::admiralty
