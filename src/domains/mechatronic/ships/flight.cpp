#include "domains/mechatronic/ships/flight.hpp"

#include <map>

#include "domains/mechatronic/design/figures.hpp"
#include "domains/mechatronic/ships/coast.hpp"
#include "domains/mechatronic/ships/power.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/orbital/transfer/low_thrust.hpp"
#include "domains/orbital/transfer/rendezvous.hpp"
#include "kernel/names.hpp"

namespace orrery::mechatronic {
namespace {

/// Between an order and the first burn.
constexpr Seconds countdown = 60;

orbital::TransferPlan choose_transfer(const orbital::Route& route, const Outset& outset,
                                      const FlightWish& wish) {
    if (wish.depart) {
        orbital::TransferPlan plan = orbital::plan_transfer(route, {*wish.depart, *wish.arrive});
        if (plan.depart() >= outset.earliest) return plan;
        fail<Refused>("That departure comes before {}, when the ship is first ready.",
                      format_instant(outset.earliest));
    }
    // The planner may move a date by half of a quick moon's period, though never into the past.
    const bool is_ready = outset.earliest <= route.world->now();
    const Seconds first =
        outset.earliest + countdown + (is_ready ? 0 : std::llround(route.from.phasing_s / 2));
    const orbital::WindowRequest request{
        .depart = orbital::DateRange{first, first + (wish.now ? 0 : orbital::departure_cycle(route))},
        .columns = wish.now ? 2 : 20,
        .rows = 24,
        .tolerance = 2e-3};
    return orbital::plan_best_transfer(route, request);
}

/// The voyage of a ship that waits at the same body for the same best window, which saves searching again.
const Voyage* convoy_to_join(const World& world, const Outset& outset, const FlightWish& wish) {
    const auto is_free = [](const FlightWish& any) { return !any.now && !any.depart; };
    if (!is_free(wish)) return nullptr;
    for (const Id other : world.with<Voyage>()) {
        const Voyage& voyage = world.get<Voyage>(other);
        const auto* location = voyage.to == wish.to ? world.find<Location>(other) : nullptr;
        if (location && location->body == outset.body && !voyage.spiral && !voyage.matching &&
            voyage.depart > outset.earliest && world.get<Ship>(other).loaded_at <= outset.earliest &&
            is_free(task_in_hand(world, other)->flight))
            return &voyage;
    }
    return nullptr;
}

/// A mission asks for one transfer several times over: to load, to choose and to give the order.
orbital::TransferPlan recall_transfer(const orbital::Route& route, const Outset& outset,
                                      const FlightWish& wish) {
    using Question = std::tuple<Id, Seconds, Id, bool, std::optional<Seconds>, std::optional<Seconds>>;
    auto* answers = route.world->memo<std::map<Question, orbital::TransferPlan>>();
    if (!answers) return choose_transfer(route, outset, wish);
    const Question question{outset.body, outset.earliest, wish.to, wish.now, wish.depart, wish.arrive};
    if (const auto known = answers->find(question); known != answers->end()) return known->second;
    return answers->emplace(question, choose_transfer(route, outset, wish)).first->second;
}

FlightPlan plan_burns(const orbital::Route& route, const Outset& outset, const FlightWish& wish) {
    if (const Voyage* shared = convoy_to_join(*route.world, outset, wish))
        return {.voyage = *shared, .notes = route.notes};
    orbital::TransferPlan plan = recall_transfer(route, outset, wish);
    Voyage voyage{.to = wish.to,
                  .depart = plan.depart(),
                  .arrive = plan.arrive(),
                  .departure_km_s = plan.departure_km_s,
                  .arrival_km_s = plan.correction_km_s() + plan.arrival_km_s};
    voyage.legs = std::move(plan.legs);
    return {.voyage = std::move(voyage), .notes = std::move(plan.notes)};
}

Vec3 spiral_end_km(const orbital::Route& route, const orbital::Berth& berth, Seconds instant) {
    const auto seconds = static_cast<double>(instant);
    return (route.sky.state(berth.body, seconds) - route.sky.state(route.hub.focus.primary, seconds) +
            orbital::berth_state(*route.world, route.sky, berth, seconds))
        .position_km;
}

/// It thrusts all the way, with what power it has at the two ends on average, and takes at least as long as
/// the Hohmann transfer.
FlightPlan plan_spiral(const orbital::Route& route, Id id, const Outset& outset, Drive drive) {
    constexpr double most_drawn_turns = 12;
    const World& world = *route.world;
    const auto estimate = orbital::estimate_low_thrust(route);
    if (!estimate) fail<Refused>("A spiral cannot reach or leave a body on an open orbit.");
    const SkyAt sky(world, outset.earliest);
    double power_share = 0;
    for (const orbital::RouteEnd* end : {&route.from, &route.to})
        power_share += drive_power_share(world, id, drive,
                                         sky.sunlight_at(sky.sight(end->berth.body).state.position_km)) /
                       2;

    const Ratings& ratings = world.get<Ship>(id).totals.working;
    const double flow_t_s = power_share * ratings.thrust_kn(drive) / ratings.exhaust_km_s(drive) / kg_per_t;
    if (flow_t_s <= 0) fail<Refused>("{} has no power to spare for its drive.", name_of(world, id));
    const double burnt_t =
        propellant_for_t(ratings.exhaust_km_s(drive), outset.mass_t, estimate->delta_v_km_s);
    const double flight_s = std::max(burnt_t / flow_t_s, route.hohmann_s);
    if (flight_s > ship_tables(world).rules->longest_spiral_years * seconds_per_year)
        fail<Refused>("With so weak a drive that spiral would take {:.0f} years.",
                      flight_s / seconds_per_year);

    Voyage voyage{.to = route.to.berth.body, .depart = outset.earliest + countdown};
    voyage.arrive = voyage.depart + std::llround(flight_s);
    voyage.arrival_km_s = estimate->delta_v_km_s;
    voyage.spiral = {
        route.hub.focus.primary, spiral_end_km(route, route.from.berth, voyage.depart),
        spiral_end_km(route, route.to.berth, voyage.arrive), route.hub.pole,
        static_cast<int>(std::clamp(flight_s / (2 * route.hohmann_s) - 0.5, 0.0, most_drawn_turns))};
    return {.voyage = std::move(voyage), .notes = route.notes};
}

void price_flight(const World& world, Id ship, const Outset& outset, Drive drive, FlightPlan& plan) {
    const double exhaust_km_s = world.get<Ship>(ship).totals.working.exhaust_km_s(drive);
    const double carried_t = outset.propellant_t[std::to_underlying(drive)];
    const double held_km_s = delta_v_km_s(exhaust_km_s, outset.mass_t, carried_t);
    plan.voyage.drive = drive;
    plan.propellant_t = propellant_for_t(exhaust_km_s, outset.mass_t, plan.delta_v_km_s());
    plan.delta_v_left_km_s = held_km_s - plan.delta_v_km_s();
    if (plan.delta_v_left_km_s >= 0) return;
    plan.refusal = refuse("That flight takes {:.2f} km/s, and the {} of {} aboard {} gives {:.2f}.",
                          plan.delta_v_km_s(), format_mass(carried_t * kg_per_t),
                          good_in_words(world, ship_tables(world).modules->propellant(drive)),
                          name_of(world, ship), held_km_s)
                       .error();
}

Checked<FlightPlan> plan_with_drive(const World& world, Id ship, const Outset& outset, const FlightWish& wish,
                                    Drive drive) try {
    const ShipRules& rules = *ship_tables(world).rules;
    const double acceleration_m_s2 = world.get<Ship>(ship).totals.working.thrust_kn(drive) / outset.mass_t;
    const bool is_weak = acceleration_m_s2 < rules.least_impulsive_m_s2;
    FlightPlan plan;
    if (outset.body == Id::none) {
        if (wish.depart) return refuse("A ship that coasts sets out at once, and takes no dates.");
        auto voyage = recover_from_coast(world, ship, wish.to);
        if (!voyage) return std::unexpected(voyage.error());
        plan.voyage = *std::move(voyage);
        const double burning_s = 1000 * plan.delta_v_km_s() / acceleration_m_s2;
        if (is_weak && burning_s > static_cast<double>(plan.voyage.arrive - plan.voyage.depart))
            return refuse("The drive of {} is too weak to turn its coast to there.", name_of(world, ship));
    } else if (const orbital::Route route(world, {outset.body, wish.to}); !is_weak) {
        plan = plan_burns(route, outset, wish);
    } else {
        if (wish.depart)
            return refuse("A drive as weak as that of {} spirals, and takes no dates.", name_of(world, ship));
        plan = plan_spiral(route, ship, outset, drive);
    }
    price_flight(world, ship, outset, drive, plan);
    return plan;
} catch (const InputError& error) {
    return refuse("{}", error.what());
}

/// With the thriftiest drive that can afford it, or else the one that comes nearest.
Checked<FlightPlan> plan_with_best_drive(const World& world, Id ship,
                                         const std::function<Checked<FlightPlan>(Drive)>& plan_with) {
    Checked<FlightPlan> best = refuse("{} has no drive that works.", name_of(world, ship));
    for (const Drive drive : drives_by_thrift(world.get<Ship>(ship))) {
        Checked<FlightPlan> plan = plan_with(drive);
        if (plan && !plan->refusal) return plan;
        if (!best || (plan && plan->delta_v_left_km_s > best->delta_v_left_km_s)) best = std::move(plan);
    }
    return best;
}

Checked<Voyage> chase_of(const World& world, const Outset& outset, Id target) try {
    // Missions move once a day, and must have their turn before the other is in port.
    constexpr Seconds least_lead = 2 * seconds_per_day;
    const Voyage* theirs = voyage_under_way(world, target);
    const std::string& name = name_of(world, target);
    if (!theirs) return refuse("{} is not flying anywhere.", name);
    if (theirs->to == Id::none) return refuse("{} is adrift, and cannot be met.", name);
    if (theirs->spiral) return refuse("{} thrusts all the way, so no ship can coast beside it.", name);
    auto way = orbital::plan_rendezvous(world, outset.body, theirs->legs,
                                        {outset.earliest + countdown, theirs->arrive - least_lead});
    if (!way)
        return refuse("No course from {} meets {} before it reaches {}.", name_of(world, outset.body), name,
                      name_of(world, theirs->to));
    Voyage voyage{.to = theirs->to,
                  .depart = way->legs.front().start,
                  .arrive = theirs->arrive,
                  .departure_km_s = way->departure_km_s,
                  .arrival_km_s = way->matching_km_s + theirs->arrival_km_s,
                  .matching = Matching{way->meets(), way->matching_km_s}};
    if (theirs->matching && theirs->matching->at <= way->meets())
        voyage.arrival_km_s -= theirs->matching->km_s;
    voyage.legs = std::move(way->legs);
    return voyage;
} catch (const InputError& error) {
    return refuse("{}", error.what());
}

}  // namespace

Outset outset_of(const World& world, Id ship) {
    const auto* location = world.find<Location>(ship);
    Outset outset{location ? location->body : Id::none,
                  std::max(world.now(), world.get<Ship>(ship).loaded_at), mass_t(world, ship)};
    for (const Drive drive : all_drives)
        outset.propellant_t[std::to_underlying(drive)] = propellant_aboard_t(world, ship, drive);
    return outset;
}

Checked<void> check_wish(const World& world, const FlightWish& wish) try {
    if (wish.depart.has_value() != wish.arrive.has_value() || (wish.now && wish.depart))
        return refuse("Give a flight both of its dates, or `now`, or neither.");
    orbital::berth_at(world, orbital::Sky(world), wish.to, std::nullopt);
    return {};
} catch (const InputError& error) {
    return refuse("{}", error.what());
}

Checked<FlightPlan> plan_flight(const World& world, Id ship, const Outset& outset, const FlightWish& wish) {
    if (const auto sound = check_wish(world, wish); !sound) return std::unexpected(sound.error());
    if (outset.body == wish.to)
        return refuse("{} is at {} already.", name_of(world, ship), name_of(world, wish.to));
    return plan_with_best_drive(
        world, ship, [&](Drive drive) { return plan_with_drive(world, ship, outset, wish, drive); });
}

Checked<FlightPlan> plan_interception(const World& world, Id ship, Id target) {
    const Outset outset = outset_of(world, ship);
    if (outset.body == Id::none) return refuse("{} can give chase only from a body.", name_of(world, ship));
    const auto voyage = chase_of(world, outset, target);
    if (!voyage) return std::unexpected(voyage.error());
    return plan_with_best_drive(world, ship, [&](Drive drive) -> Checked<FlightPlan> {
        if (world.get<Ship>(ship).totals.working.thrust_kn(drive) / outset.mass_t <
            ship_tables(world).rules->least_impulsive_m_s2)
            return refuse("The drive of {} is too weak for a chase.", name_of(world, ship));
        FlightPlan plan{*voyage};
        price_flight(world, ship, outset, drive, plan);
        return plan;
    });
}

}  // namespace orrery::mechatronic
