#include "game/missions/sources.hpp"

#include <algorithm>
#include <utility>

#include "core/maths.hpp"
#include "core/sorting.hpp"
#include "domains/economy/markets/market.hpp"
#include "domains/geology/mining.hpp"
#include "domains/geology/rules.hpp"
#include "domains/mechatronic/design/figures.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/orbital/swarm.hpp"
#include "domains/orbital/transfer/low_thrust.hpp"
#include "domains/orbital/transfer/quote.hpp"
#include "game/knowledge/charts.hpp"
#include "game/missions/state.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::missions {

using mechatronic::Drive;
using mechatronic::Location;
using mechatronic::Outset;
using mechatronic::Rating;
using mechatronic::Ship;

namespace {

/// Whether the place would let the ship have a useful amount, and the ship could fetch it.
bool is_stockist(const World& world, Id ship, Id place, GoodRow good, Count least_kg, bool buys) {
    const auto* location = world.find<Location>(place);
    if (place == ship || !location || world.get<Stores>(place).kg[good] < least_kg) return false;
    const auto* market = world.find<economy::Market>(place);
    if (market ? !buys || market->closed : owner_of(world, place) != owner_of(world, ship)) return false;
    if (const auto* other = world.find<Ship>(place); other && mechatronic::has_drive(*other)) return false;
    if (acquaintance(world, owner_of(world, ship), location->body) < Acquaintance::tracked) return false;
    return !location->landed || world.get<mechatronic::Port>(place).lifts_t_day > 0 ||
           check_visit(world, ship, tanked(world, ship), location->body) ||
           (!market && shuttle_for(world, ship, location->body, Rating::hold_t) != Id::none);
}

/// A tenth of a full store, or else a kilogram.
Count useful_kg(const World& world, Id ship, GoodRow good) {
    return std::max<Count>(mechatronic::full_stores_kg(world, ship)[good] / 10, 1);
}

bool is_in_every_giant(const World& world, GoodRow good) {
    const auto& good_of = world.rules<geology::MiningRules>().good_of;
    for (const geology::Deck& deck : world.rules<Table<geology::Deck>>().rows) {
        if (deck.condenses_k) continue;
        for (const std::string& mineral : deck.grades.ids)
            if (const std::string* dug = good_of.find(mineral);
                dug && good_row(world.content(), *dug) == good)
                return true;
    }
    return false;
}

/// The good itself and, if it `refines`, what the ship can make a quarter of a full store from in one errand.
std::vector<GoodRow> raw_goods(const World& world, Id ship, GoodRow good, bool refines) {
    std::vector<GoodRow> goods{good};
    if (!refines) return goods;
    for (const std::size_t recipe : recipes_for(world, ship, good)) {
        const auto& batch = mechatronic::ship_tables(world).batches[recipe];
        const double batches = world.get<Ship>(ship).totals.working[batch.recipe->plant] /
                               batch.recipe->effort_t * world.rules<MissionRules>().refuel_days;
        if (4 * batches * batch.gives.front().kg >=
            static_cast<double>(mechatronic::full_stores_kg(world, ship)[good]))
            goods.push_back(batch.takes.front().good);
    }
    return goods;
}

/// The best of those goods, if the ship could dig there.
std::optional<double> workable_yield(const World& world, Id ship, Id body,
                                     const std::vector<GoodRow>& goods) {
    if (digger_for(world, ship, body) == Id::none) return 0.0;
    double best = 0;
    for (const GoodRow good : goods) {
        const auto yield = known_yield(world, owner_of(world, ship), body, good);
        const double presumed = yield ? 0 : presumed_yield(world, body, good);
        if (presumed > 0) return presumed;
        // What makes up a giant is too light for the ground to hold.
        if (!yield && !is_in_every_giant(world, good)) return std::nullopt;
        best = std::max(best, yield.value_or(0));
    }
    return best;
}

bool can_dig_at_all(const World& world, Id ship) {
    const Ship& own = world.get<Ship>(ship);
    return own.totals.built[Rating::mining_t_day] + own.totals.built[Rating::skimming_t_day] > 0 ||
           std::ranges::any_of(own.stowed, [&](Id craft) { return can_dig_at_all(world, craft); });
}

bool can_explore(const World& world, Id ship, Id body) {
    if (mechatronic::is_skimmed(world, body)) return digger_for(world, ship, body) != Id::none;
    return shuttle_for(world, ship, body) != Id::none || check_visit(world, ship, tanked(world, ship), body);
}

/// By another ship of its owner's.
bool is_awaiting_survey(const World& world, Id ship, Id body) {
    for (const Id id : world.with<Mission>()) {
        if (owner_of(world, id) != owner_of(world, ship)) continue;
        const std::vector<Step>& steps = world.get<Mission>(id).order.steps;
        for (const Posting& post : world.get<Mission>(id).postings) {
            if (post.finished || post.ship == ship) continue;
            const auto surveys_it = [&](const Step& step) {
                return step.kind == StepKind::survey && step.body == body;
            };
            if (post.stage.body == body || std::any_of(steps.begin() + post.step, steps.end(), surveys_it))
                return true;
        }
    }
    return false;
}

}  // namespace

Id body_at(const World& world, Id entity) {
    if (world.has<orbital::Body>(entity)) return entity;
    const auto* location = world.find<Location>(entity);
    return location ? location->body : Id::none;
}

std::optional<RoughTrip> rough_trip(const World& world, Id ship, Id from, Id to) try {
    constexpr int samples = 12;
    if (from == to) return RoughTrip{};
    const auto drive = main_drive(world, ship);
    if (!drive) return std::nullopt;
    const orbital::Route route(world, {from, to});
    const double m_s2 =
        world.get<Ship>(ship).totals.built.thrust_kn(*drive) / mechatronic::mass_t(world, ship);
    if (m_s2 < mechatronic::ship_tables(world).rules->least_impulsive_m_s2) {
        const auto spiral = orbital::estimate_low_thrust(route);
        if (!spiral) return std::nullopt;
        return RoughTrip{spiral->delta_v_km_s,
                         std::max(route.hohmann_s, 1000 * spiral->delta_v_km_s / m_s2) / seconds_per_day};
    }
    std::optional<RoughTrip> best;
    for (int i = 0; i < (route.synodic_s ? samples : 1); ++i) {
        const Seconds wait = orbital::departure_cycle(route) * i / samples;
        const auto quote = orbital::quote_transfer(world, route.sky, from, to, world.now() + wait);
        if (quote && (!best || quote->delta_v_km_s < best->delta_v_km_s))
            best = {quote->delta_v_km_s, (static_cast<double>(wait) + quote->seconds) / seconds_per_day};
    }
    return best;
} catch (const InputError&) {
    return std::nullopt;
}

double cost_km_s(const World& world, const RoughTrip& trip) {
    return trip.delta_v_km_s + world.rules<MissionRules>().year_km_s * trip.days / days_per_year;
}

std::optional<Drive> main_drive(const World& world, Id ship) {
    const mechatronic::Ratings& built = world.get<Ship>(ship).totals.built;
    std::optional<Drive> best;
    double best_impulse = 0;
    for (const Drive drive : mechatronic::all_drives) {
        const double impulse = built.exhaust_km_s(drive) * built.tank_t(drive);
        if (impulse <= best_impulse) continue;
        best = drive;
        best_impulse = impulse;
    }
    return best;
}

GoodRow propellant_of(const World& world, Drive drive) {
    return mechatronic::ship_tables(world).modules->propellant(drive);
}

Outset tanked(const World& world, Id ship) {
    Outset outset = mechatronic::outset_of(world, ship);
    for (const Drive drive : mechatronic::all_drives) {
        double& aboard_t = outset.propellant_t[std::to_underlying(drive)];
        const double added_t = std::max(world.get<Ship>(ship).totals.built.tank_t(drive) - aboard_t, 0.0);
        aboard_t += added_t;
        outset.mass_t += added_t;
    }
    return outset;
}

double reach_km_s(const World& world, Id ship, const Outset& outset) {
    const auto drive = main_drive(world, ship);
    if (!drive) return 0;
    return mechatronic::delta_v_km_s(world.get<Ship>(ship).totals.built.exhaust_km_s(*drive), outset.mass_t,
                                     outset.propellant_t[std::to_underlying(*drive)]);
}

Checked<Outset> after_hop(const World& world, Id craft, Outset outset, Id body, mechatronic::Way way) {
    const auto hop = mechatronic::ground_of(world, body).and_then([&](const mechatronic::Ground& ground) {
        return mechatronic::check_hop(world.content(), world.get<Ship>(craft).totals.built, outset.mass_t,
                                      outset.propellant_t, ground, way);
    });
    if (!hop) return std::unexpected(hop.error());
    outset.mass_t -= hop->propellant_t;
    outset.propellant_t[std::to_underlying(hop->drive)] -= hop->propellant_t;
    return outset;
}

Checked<void> check_visit(const World& world, Id craft, const Outset& outset, Id body) {
    const auto down = after_hop(world, craft, outset, body, mechatronic::Way::down);
    if (!down)
        return refuse("{} cannot land on {}. {}", name_of(world, craft), name_of(world, body),
                      down.error().reason);
    if (const auto up = after_hop(world, craft, *down, body, mechatronic::Way::up); !up)
        return refuse("{} could land on {}, but not leave again. {}", name_of(world, craft),
                      name_of(world, body), up.error().reason);
    return {};
}

Id shuttle_for(const World& world, Id ship, Id body, std::optional<Rating> rating) {
    const auto suits = [&](Id craft) {
        return (!rating || world.get<Ship>(craft).totals.built[*rating] > 0) &&
               check_visit(world, craft, tanked(world, craft), body);
    };
    for (const Id craft : world.get<Ship>(ship).stowed)
        if (suits(craft)) return craft;
    return Id::none;
}

Id digger_for(const World& world, Id ship, Id body) {
    const mechatronic::Ratings& built = world.get<Ship>(ship).totals.built;
    if (mechatronic::is_skimmed(world, body)) return built[Rating::skimming_t_day] > 0 ? ship : Id::none;
    if (!mechatronic::ground_of(world, body)) return Id::none;
    const bool mines = built[Rating::mining_t_day] > 0;
    if (mines) {
        const auto* location = world.find<Location>(ship);
        if ((location && location->body == body && location->landed) || !world.has<orbital::Heavy>(body) ||
            check_visit(world, ship, mechatronic::outset_of(world, ship), body) ||
            !orbital::berth_at(world, orbital::Sky(world), body, std::nullopt).orbits)
            return ship;
    }
    const auto* sortie = world.find<Sortie>(ship);
    if (sortie && world.get<Ship>(sortie->craft).totals.built[Rating::mining_t_day] > 0) return sortie->craft;
    if (const Id shuttle = shuttle_for(world, ship, body, Rating::mining_t_day); shuttle != Id::none)
        return shuttle;
    return mines && check_visit(world, ship, tanked(world, ship), body) ? ship : Id::none;
}

std::vector<std::size_t> recipes_for(const World& world, Id ship, GoodRow good) {
    const auto& batches = mechatronic::ship_tables(world).batches;
    std::vector<std::size_t> recipes;
    for (std::size_t row = 0; row < batches.size(); ++row)
        if (batches[row].gives.front().good == good &&
            world.get<Ship>(ship).totals.working[batches[row].recipe->plant] > 0)
            recipes.push_back(row);
    return recipes;
}

std::optional<double> known_yield(const World& world, Id faction, Id body, GoodRow good) {
    if (!world.has<orbital::SwarmMember>(body) && acquaintance(world, faction, body) < Acquaintance::surveyed)
        return std::nullopt;
    for (const geology::Seam& seam : geology::seams_of(world, body))
        if (seam.good == good && seam.left_t >= 1) return seam.yield;
    return 0.0;
}

double presumed_yield(const World& world, Id body, GoodRow good) {
    constexpr double modest_yield = 0.25;
    return mechatronic::is_skimmed(world, body) && is_in_every_giant(world, good) ? modest_yield : 0;
}

bool can_get(const World& world, Id ship, Id body, GoodRow good) {
    const Count least_kg = useful_kg(world, ship, good);
    for (const Id place : world.with<mechatronic::Port>())
        if (body_at(world, place) == body && is_stockist(world, ship, place, good, least_kg, true))
            return true;
    const std::vector<GoodRow> raws = raw_goods(world, ship, good, true);
    const bool has_raw_aboard =
        body == body_at(world, ship) && std::ranges::any_of(raws, [&](GoodRow raw) {
            return raw != good && world.get<Stores>(ship).kg[raw] >= std::max(least_kg, kg_per_t);
        });
    return has_raw_aboard || workable_yield(world, ship, body, raws).value_or(0) > 0;
}

std::vector<Source> sources_of(const World& world, Id ship, GoodRow good, Id from, Means means) {
    const MissionRules& rules = world.rules<MissionRules>();
    std::vector<Source> sources;
    const auto add = [&](Id site, Id body, double penalty_km_s, bool uncertain) {
        const auto known = std::ranges::find(sources, body, &Source::body);
        const auto trip = known == sources.end() ? rough_trip(world, ship, from, body) : known->trip;
        if (!trip) return;
        sources.push_back({site, body, *trip, uncertain, cost_km_s(world, *trip) + penalty_km_s});
    };
    if (means != Means::seams) {
        const Count least_kg = means == Means::any ? useful_kg(world, ship, good) : 1;
        for (const Id place : world.with<mechatronic::Port>())
            if (is_stockist(world, ship, place, good, least_kg, means == Means::any))
                add(place, body_at(world, place), 0, false);
    }
    if (means != Means::stores && can_dig_at_all(world, ship)) {
        const std::vector<GoodRow> raws = raw_goods(world, ship, good, means == Means::any);
        for (const Id body : world.with<orbital::Body>()) {
            if (acquaintance(world, owner_of(world, ship), body) < Acquaintance::tracked) continue;
            const auto yield = workable_yield(world, ship, body, raws);
            // Digging is taken to last half a year on a seam of yield 1, and longer on a poor one.
            if (!yield)
                add(body, body, rules.year_km_s + rules.unsurveyed_km_s, true);
            else if (*yield > 0)
                add(body, body, rules.year_km_s * std::min(0.5 / *yield, 10.0), false);
        }
    }
    std::ranges::sort(sources, {},
                      [](const Source& source) { return std::pair(source.cost_km_s, source.site); });
    return sources;
}

std::optional<double> escape_km_s(const World& world, Id ship, Id from) {
    const auto drive = main_drive(world, ship);
    if (!drive) return std::nullopt;
    if (can_get(world, ship, from, propellant_of(world, *drive))) return 0.0;
    std::optional<double> least;
    for (const Source& source : sources_of(world, ship, propellant_of(world, *drive), from))
        if (!source.uncertain) least = std::min(least.value_or(maths::infinity), source.trip.delta_v_km_s);
    return least;
}

Id next_to_survey(const World& world, Id ship, bool explores) {
    const Id faction = owner_of(world, ship);
    const double range_km_s = reach_km_s(world, ship, tanked(world, ship));
    std::vector<Source> targets;
    for (const Id body : bodies_known(world, faction, Acquaintance::tracked)) {
        const orbital::BodyKind kind = world.get<orbital::Body>(body).kind;
        if (kind == orbital::BodyKind::star || kind == orbital::BodyKind::barycentre ||
            world.has<orbital::Swarm>(body) ||
            acquaintance(world, faction, body) >=
                (explores ? Acquaintance::explored : Acquaintance::surveyed) ||
            is_awaiting_survey(world, ship, body) || (explores && !can_explore(world, ship, body)))
            continue;
        if (const auto trip = rough_trip(world, ship, body_at(world, ship), body);
            trip && trip->delta_v_km_s <= range_km_s)
            targets.push_back({body, body, *trip, false, cost_km_s(world, *trip)});
    }
    sort_stably(targets, {}, &Source::cost_km_s);
    const auto safe = std::ranges::find_if(targets, [&](const Source& target) {
        return target.trip.delta_v_km_s + escape_km_s(world, ship, target.body).value_or(0) <= range_km_s;
    });
    return safe == targets.end() ? Id::none : safe->body;
}

std::optional<mechatronic::Endurance::Supply> first_to_run_out(const World& world, Id ship) {
    return mechatronic::endurance_of(world, ship, mechatronic::present_power(world, ship).fuel_kg_day)
        .shortest;
}

double endurance_days(const World& world, Id ship) {
    const auto shortest = first_to_run_out(world, ship);
    return shortest ? shortest->days : maths::infinity;
}

Checked<mechatronic::FlightPlan> prudent_chase(const World& world, Id ship, Id target) {
    auto plan = mechatronic::plan_interception(world, ship, target);
    if (!plan) return plan;
    if (plan->refusal) return std::unexpected(*plan->refusal);
    const mechatronic::Voyage& voyage = plan->voyage;
    const double kept_km_s = escape_km_s(world, ship, voyage.to).value_or(0) +
                             world.rules<MissionRules>().margin_share * plan->delta_v_km_s();
    if (plan->delta_v_left_km_s < kept_km_s)
        return refuse("A chase takes {:.1f} km/s, and would leave too little to reach propellant from {}.",
                      plan->delta_v_km_s(), name_of(world, voyage.to));
    if (world.now() + span_of_days(endurance_days(world, ship)) < voyage.arrive)
        return refuse("Its supplies would not outlast a chase.");
    return plan;
}

}  // namespace orrery::game::missions
