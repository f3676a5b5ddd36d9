#include "game/admiralty/range.hpp"

#include "core/maths.hpp"
#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/orbital/transfer/low_thrust.hpp"
#include "domains/orbital/transfer/quote.hpp"
#include "game/admiralty/rules.hpp"
#include "game/knowledge/charts.hpp"
#include "game/missions/sources.hpp"
#include "game/sight/sight.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::admiralty {
namespace {

using mechatronic::Location;
using mechatronic::Rating;

/// How long two bodies take to come into line again; 0 if one circles the other.
double window_cycle_s(const World& world, const orbital::Sky& sky, Id from, Id to) {
    constexpr double longest_s = 4.0 * seconds_per_year;
    std::vector<Id> out = orbital::lineage(world, from);
    std::vector<Id> in = orbital::lineage(world, to);
    orbital::drop_common_primaries(out, in);
    if (out.empty() || in.empty()) return 0;
    const auto laps_per_s = [&](Id body) {
        const auto conic = sky.conic(body, static_cast<double>(world.now()));
        return conic ? 1 / conic->period_s().value_or(maths::infinity) : 0;
    };
    return 1 / std::max(std::abs(laps_per_s(out.back()) - laps_per_s(in.back())), 1 / longest_s);
}

/// Quotes at even steps through one cycle, then twice more closely round the best.
std::optional<Passage> best_window(const World& world, const orbital::Sky& sky, Id from, Id to) {
    constexpr int samples = 6;
    std::optional<Passage> best;
    double best_wait_s = 0;
    const auto consider = [&](double wait_s) {
        if (wait_s < 0) return;
        const auto quote = orbital::quote_transfer(world, sky, from, to, world.now() + std::llround(wait_s));
        if (!quote || (best && quote->delta_v_km_s >= best->delta_v_km_s)) return;
        best = {quote->delta_v_km_s, (wait_s + quote->seconds) / seconds_per_day};
        best_wait_s = wait_s;
    };
    const double step_s = window_cycle_s(world, sky, from, to) / samples;
    consider(0);
    if (step_s < 5 * seconds_per_day) return best;
    for (int i = 1; i <= samples; ++i) consider(i * step_s);
    for (const double nudge_s : {step_s / 2, step_s / 4}) {
        const double middle_s = best_wait_s;
        consider(middle_s - nudge_s);
        consider(middle_s + nudge_s);
    }
    return best;
}

std::optional<Passage> spiral_between(const World& world, Id from, Id to) try {
    const orbital::Route route(world, {from, to});
    const auto estimate = orbital::estimate_low_thrust(route);
    if (!estimate) return std::nullopt;
    return Passage{estimate->delta_v_km_s, route.hohmann_s / seconds_per_day};
} catch (const InputError&) {
    return std::nullopt;
}

}  // namespace

const orbital::Sky& Reckoner::sky() { return sky_ ? *sky_ : sky_.emplace(world); }

std::optional<Passage> Reckoner::passage(Id from, Id to, bool spiral) {
    if (from == to) return Passage{};
    const auto [known, is_new] = passages_.try_emplace({from, to, spiral});
    if (is_new)
        known->second = spiral ? spiral_between(world, from, to) : best_window(world, sky(), from, to);
    return known->second;
}

std::optional<geology::Seam> Reckoner::seam(Id body, GoodRow good) {
    const auto [known, is_new] = seams_.try_emplace(body);
    if (is_new && acquaintance(world, steward.faction, body) >= Acquaintance::surveyed)
        known->second = geology::seams_of(world, body);
    const auto found = std::ranges::find(known->second, good, &geology::Seam::good);
    if (found == known->second.end()) return std::nullopt;
    return *found;
}

bool Reckoner::is_orbited(Id body) { return orbital::berth_at(world, sky(), body, std::nullopt).orbits; }

double Reckoner::dig_t_day(const Craft& craft, Id body, GoodRow good) {
    const double rated_t_day =
        craft.ratings[mechatronic::is_skimmed(world, body) ? Rating::skimming_t_day : Rating::mining_t_day];
    if (rated_t_day <= 0) return 0;
    const auto found = seam(body, good);
    return found ? rated_t_day * found->yield : 0;
}

double Reckoner::fuel_t_day(const Craft& craft, Id body) {
    double best_t_day = dig_t_day(craft, body, craft.propellant);
    if (best_t_day == 0)
        best_t_day =
            craft.ratings[Rating::skimming_t_day] * missions::presumed_yield(world, body, craft.propellant);
    for (const auto& batch : mechatronic::ship_tables(world).batches) {
        const double batches_day = craft.ratings[batch.recipe->plant] / batch.recipe->effort_t;
        if (batch.gives.front().good != craft.propellant || batches_day <= 0) continue;
        const Lot& input = batch.takes.front();
        const double fed_day = dig_t_day(craft, body, input.good) / in_tonnes(input.kg);
        best_t_day = std::max(best_t_day, std::min(batches_day, fed_day) * in_tonnes(batch.gives.front().kg));
    }
    return best_t_day;
}

const std::vector<Id>& Reckoner::workable_bodies(const Craft& craft) {
    if (std::exchange(workable_for_, {craft.hull_t, craft.body}) == std::pair(craft.hull_t, craft.body))
        return workable_;
    std::vector<Id> bodies = destinations();
    std::erase_if(bodies, [&](Id body) {
        const bool giant = mechatronic::is_skimmed(world, body);
        if (craft.ratings[giant ? Rating::skimming_t_day : Rating::mining_t_day] <= 0 ||
            acquaintance(world, steward.faction, body) < Acquaintance::surveyed)
            return true;
        const auto ground = mechatronic::ground_of(world, body);
        return ground && ground->gravity_m_s2 * craft.hull_t > craft.ratings.thrust_kn(craft.drive) &&
               is_orbited(body);
    });
    const auto most = 2 * static_cast<std::size_t>(rules_of(world).cargo.shortlist);
    return workable_ = nearest(craft.body, std::move(bodies), most);
}

double Reckoner::fuel_cr_t(const Craft& craft) {
    const auto& all = depots(craft.propellant);
    const auto depot = all.find(craft.body);
    const Id market = depot == all.end() ? Id::none : economy::market_at(world, depot->second.place);
    return market == Id::none ? world.rules<Table<Good>>().rows[craft.propellant].price_cr_t
                              : economy::price_cr_t(world, market, craft.propellant);
}

const std::vector<Id>& Reckoner::colonies() {
    if (colonies_) return *colonies_;
    std::vector<Id>& own = colonies_.emplace(world.with<infrastructure::Colony>());
    std::erase_if(own, [&](Id colony) { return owner_of(world, colony) != steward.faction; });
    return own;
}

const std::vector<Id>& Reckoner::markets() {
    if (markets_) return *markets_;
    std::vector<Id>& open = markets_.emplace(world.with<economy::Market>());
    std::erase_if(open, [&](Id market) {
        return world.get<economy::Market>(market).closed || !can_see(world, steward.faction, market);
    });
    return open;
}

const std::vector<Id>& Reckoner::destinations() {
    if (destinations_) return *destinations_;
    std::vector<Id>& bodies =
        destinations_.emplace(bodies_known(world, steward.faction, Acquaintance::tracked));
    std::erase_if(bodies, [&](Id body) {
        using enum orbital::BodyKind;
        return !std::ranges::contains(std::array{planet, dwarf_planet, moon, asteroid, comet},
                                      world.get<orbital::Body>(body).kind);
    });
    return bodies;
}

const std::map<Id, Reckoner::Depot>& Reckoner::depots(GoodRow good) {
    const auto [known, is_new] = depots_.try_emplace(good);
    if (!is_new) return known->second;
    const auto offer = [&](Id place) {
        const double stock_t = std::min(in_tonnes(world.get<Stores>(place).kg[good]),
                                        orbit_access_t(world, place, mechatronic::Way::up));
        if (stock_t < 1) return;
        Depot& depot = known->second[world.get<Location>(place).body];
        if (stock_t > depot.stock_t) depot = {place, stock_t};
    };
    for (const Id colony : colonies())
        if (steward.directs(colony)) offer(colony);
    for (const Id market : markets()) offer(market);
    return known->second;
}

std::vector<Id> Reckoner::nearest(Id from, std::vector<Id> bodies, std::size_t most) {
    if (bodies.size() <= most) return bodies;
    // The change of orbital speed round the nearest common primary, and the depth of the body's own well.
    const auto now = static_cast<double>(world.now());
    const auto speed_km_s = [&](const std::vector<Id>& line) {
        const auto conic = line.empty() ? std::nullopt : sky().conic(line.back(), now);
        return conic ? std::sqrt(conic->gm_km3_s2 / std::abs(conic->semi_major_axis_km())) : 0;
    };
    std::vector<std::pair<double, Id>> ranked;
    ranked.reserve(bodies.size());
    for (const Id body : bodies) {
        std::vector<Id> out = orbital::lineage(world, from);
        std::vector<Id> in = orbital::lineage(world, body);
        orbital::drop_common_primaries(out, in);
        const double well_km_s = std::sqrt(orbital::gm_of(world.get<orbital::Satellite>(body).mass_kg) /
                                           std::max(world.get<orbital::Body>(body).radius_km, 1.0));
        ranked.emplace_back(body == from ? 0 : std::abs(speed_km_s(out) - speed_km_s(in)) + 0.4 * well_km_s,
                            body);
    }
    std::ranges::sort(ranked);
    bodies.resize(most);
    for (std::size_t i = 0; i < most; ++i) bodies[i] = ranked[i].second;
    return bodies;
}

}  // namespace orrery::game::admiralty
