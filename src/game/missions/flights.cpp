// Choosing a transfer, and what to do when the ship cannot afford or outlast it.
#include <algorithm>
#include <utility>

#include "core/maths.hpp"
#include "domains/mechatronic/design/figures.hpp"
#include "domains/mechatronic/design/floor.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "domains/orbital/transfer/window.hpp"
#include "game/missions/captain.hpp"
#include "game/missions/sources.hpp"
#include "game/missions/words.hpp"

namespace orrery::game::missions {
namespace {

using mechatronic::FlightPlan;
using mechatronic::FlightWish;

constexpr int most_detours = 2;

struct Course {
    FlightWish wish;
    FlightPlan plan;
};

double days_until(const World& world, Seconds instant) {
    return static_cast<double>(instant - world.now()) / seconds_per_day;
}

/// The soonest arrival that the pace can pay for; the thrifty course if none is sooner.
Course hasten(const Captain& captain, const Course& thrifty, const PaceRules& pace, double kept_km_s) try {
    constexpr int columns = 24, rows = 36, most_tries = 3;
    const World& world = captain.world;
    const double least_km_s = thrifty.plan.delta_v_km_s();
    const double aboard_km_s = least_km_s + thrifty.plan.delta_v_left_km_s;
    const double budget_km_s =
        std::min({least_km_s * pace.factor, aboard_km_s * pace.share, aboard_km_s - kept_km_s});
    if (thrifty.plan.voyage.spiral || budget_km_s <= least_km_s) return thrifty;
    const mechatronic::Outset outset = mechatronic::outset_of(world, captain.ship);
    const orbital::Route route(world, {outset.body, thrifty.wish.to});
    const Seconds first = outset.earliest + seconds_per_hour + std::llround(route.from.phasing_s / 2);
    const Seconds soonest = first + std::llround(route.hohmann_s / 6);
    const Seconds latest = thrifty.plan.voyage.arrive;
    if (soonest >= latest) return thrifty;
    const Seconds last = std::max(thrifty.plan.voyage.depart, first + (latest - soonest) / 4);
    const orbital::Windows grid = orbital::search_windows(
        route, {orbital::DateRange{first, last}, orbital::DateRange{soonest, latest}, columns, rows, 1});
    for (int row = 0, tries = 0; row < rows - 1 && tries < most_tries; ++row) {
        const auto costs = std::span(grid.costs).subspan(static_cast<std::size_t>(row) * columns, columns);
        const auto best = std::ranges::min_element(costs, {}, &orbital::Cost::total_km_s);
        if (best->total_km_s() > budget_km_s * 0.97) continue;
        ++tries;
        const FlightWish wish{thrifty.wish.to, false,
                              grid.depart.sample(static_cast<int>(best - costs.begin()), columns),
                              grid.arrive.sample(row, rows)};
        auto plan = mechatronic::plan_flight(world, captain.ship, outset, wish);
        if (plan && !plan->refusal && plan->delta_v_km_s() <= budget_km_s) return {wish, *std::move(plan)};
    }
    return thrifty;
} catch (const InputError&) {
    return thrifty;
}

bool is_slow(const Captain& captain, const FlightPlan& plan) {
    return days_until(captain.world, plan.voyage.arrive) > captain.rules.slow_days;
}

/// Even a thrifty ship spends a little Δv to save years.
Course set_pace(const Captain& captain, const Course& thrifty, Pace pace, double kept_km_s) {
    const MissionRules& rules = captain.rules;
    if (pace == Pace::urgent) return hasten(captain, thrifty, rules.urgent, kept_km_s);
    Course best = pace == Pace::brisk ? hasten(captain, thrifty, rules.brisk, kept_km_s) : thrifty;
    if (!is_slow(captain, best.plan)) return best;
    const auto cost_of = [&](const FlightPlan& plan) {
        return cost_km_s(captain.world, {plan.delta_v_km_s(), days_until(captain.world, plan.voyage.arrive)});
    };
    const double factor = (1 + cost_of(thrifty.plan) / thrifty.plan.delta_v_km_s()) / 2;
    const Course sooner = hasten(captain, thrifty, {factor, rules.brisk.share}, kept_km_s);
    return cost_of(sooner.plan) < cost_of(best.plan) ? sooner : best;
}

/// Orbits are not circles, so one of the next two windows may be cheaper than the coming one.
std::optional<Seconds> later_window(const Captain& captain, Id to) {
    const World& world = captain.world;
    mechatronic::Outset outset = mechatronic::outset_of(world, captain.ship);
    const Seconds cycle = orbital::departure_cycle(orbital::Route(world, {outset.body, to}));
    for (int skipped = 1; skipped <= 2; ++skipped) {
        outset.earliest += cycle;
        const auto plan = mechatronic::plan_flight(world, captain.ship, outset, {to});
        if (plan && plan->delta_v_left_km_s > plan->delta_v_km_s() / 50 &&
            days_until(world, plan->voyage.arrive) < endurance_days(world, captain.ship))
            return std::max(plan->voyage.depart - cycle / 2, world.now() + cycle / 4);
    }
    return std::nullopt;
}

/// What runs out before the arrival. A port will restock the ship while it waits.
std::optional<mechatronic::Endurance::Supply> runs_out(const Captain& captain, const FlightPlan& plan,
                                                       double margin_days) {
    const World& world = captain.world;
    const auto shortest = first_to_run_out(world, captain.ship);
    if (!shortest) return std::nullopt;
    const double wait_days = days_until(world, plan.voyage.depart);
    double restocked_kg = 0;
    for (const Id place : mechatronic::suppliers_of(world, captain.ship))
        restocked_kg +=
            static_cast<double>(spare_kg(captain, place, shortest->good, captain.rules.spared_days[1]));
    const double days = shortest->days + std::min(wait_days, restocked_kg / shortest->kg_day);
    return days < days_until(world, plan.voyage.arrive) + margin_days ? shortest : std::nullopt;
}

/// An errand for enough propellant for that Δv. It fills up if it has to go elsewhere for it.
Headway refuel_first(const Captain& captain, mechatronic::Drive drive, double delta_v_km_s, std::string why) {
    const World& world = captain.world;
    const GoodRow good = propellant_of(world, drive);
    const mechatronic::Ratings& built = world.get<mechatronic::Ship>(captain.ship).totals.built;
    const double empty_t = mechatronic::mass_t(world, captain.ship) - in_tonnes(captain.held_kg(good));
    const double ratio =
        maths::exp(delta_v_km_s * (1 + 2 * captain.rules.margin_share) / built.exhaust_km_s(drive));
    double wanted_t = built.tank_t(drive);
    if (can_get(world, captain.ship, captain.here(), good))
        wanted_t = std::min(wanted_t, empty_t * (ratio - 1));
    std::vector<Want> wants = wants_of(captain);
    std::erase_if(wants, [&](const Want& want) { return want.good == good; });
    for (Want& want : wants) want.effort = want.effort < Effort::far ? Effort::handy : Effort::here;
    wants.push_back({good, static_cast<Count>(wanted_t * kg_per_t), Effort::utmost});
    captain.note(std::move(why));
    return begin_errand(captain, {.wants = std::move(wants)});
}

Headway restock_first(const Captain& captain, GoodRow good) {
    std::vector<Want> wants = wants_of(captain);
    for (Want& want : wants) want.effort = want.good == good ? Effort::far : Effort::handy;
    captain.note(fmt::format("It takes on {} first, to last the flight.",
                             mechatronic::good_in_words(captain.world, good)));
    return begin_errand(captain, {.wants = std::move(wants)});
}

/// Engineers mend failures by themselves in time, so this is for what must work now.
void mend_drives(const Captain& captain) {
    constexpr double worn = 0.5;
    const World& world = captain.world;
    const auto& tables = mechatronic::ship_tables(world);
    const auto& fittings = world.get<mechatronic::Ship>(captain.ship).fittings;
    for (int i = 0; i < std::ssize(fittings); ++i) {
        const bool is_drive = tables.modules->entries[fittings[i].row].module->drive.has_value();
        if (is_drive && (fittings[i].failed || fittings[i].wear > worn) &&
            captain.give(mechatronic::Repair{captain.ship, i}))
            captain.note(fmt::format("It overhauls its {} first.",
                                     mechatronic::in_sentence(mechatronic::module_name(world, fittings[i]))));
    }
}

/// Steps after which a ship is expected to go on, and not to stay.
bool means_to_return(const Captain& captain) {
    using enum StepKind;
    return captain.order.repeat ||
           std::ranges::contains(std::array{survey, mine, skim, haul, trade, terraform}, captain.step().kind);
}

Headway fall_short(const Captain& captain, Id to, const FlightPlan& plan, const Refusal& refusal) {
    const World& world = captain.world;
    const double full_km_s = reach_km_s(world, captain.ship, tanked(world, captain.ship));
    const bool tanks_would_do = full_km_s > plan.delta_v_km_s();
    if (const auto drive = main_drive(world, captain.ship);
        drive && tanks_would_do && !captain.post.errand && captain.post.stage.detours < most_detours)
        return refuel_first(captain, *drive,
                            plan.delta_v_km_s() + escape_km_s(world, captain.ship, to).value_or(0),
                            fmt::format("It refuels first, to reach {}.", captain.name(to)));
    if (const auto later =
            captain.post.errand || plan.voyage.spiral ? std::nullopt : later_window(captain, to)) {
        captain.note("It lets a window pass, for a later one that it can afford.");
        return {Headway::Is::held, Activity::waiting,
                fmt::format("Waiting for a cheaper window to {}.", captain.name(to)), *later};
    }
    return stuck(fmt::format(
        "{} cannot reach {}. {} {}", captain.name(captain.ship), captain.name(to), refusal.reason,
        !tanks_would_do
            ? fmt::format("Full tanks give only {:.2f}: it needs less cargo or more tanks.", full_km_s)
        : captain.post.stage.shortfall.empty() ? "It needs to refuel."
                                               : captain.post.stage.shortfall));
}

Headway set_out(const Captain& captain, const FlightPlan& plan, Ref order) {
    if (const auto given = captain.give(order); !given) return stuck(given.error().reason);
    if (!captain.post.errand) captain.post.stage.detours = 0;
    captain.count_burn(plan.delta_v_km_s(), propellant_of(captain.world, plan.voyage.drive),
                       plan.propellant_t);
    if (captain.rehearsal)
        captain.rehearsal->least_spare_share =
            std::min(captain.rehearsal->least_spare_share, plan.delta_v_left_km_s / plan.delta_v_km_s());
    return again();
}

Headway set_out(const Captain& captain, const Course& course) {
    const FlightWish& wish = course.wish;
    return set_out(captain, course.plan,
                   mechatronic::Fly{{captain.ship}, wish.to, false, wish.depart, wish.arrive});
}

}  // namespace

Headway fly(const Captain& captain, Id to) {
    const World& world = captain.world;
    const Id ship = captain.ship;
    top_up(captain);
    mend_drives(captain);
    const auto drive = main_drive(world, ship);
    if (!drive)
        return stuck(
            fmt::format("{} has no drive, and cannot go to {}.", captain.name(ship), captain.name(to)));
    const GoodRow propellant = propellant_of(world, *drive);
    if (const Count room_kg = mechatronic::bay_room_kg(world, ship, propellant);
        room_kg > captain.held_kg(propellant) / 4)
        take_handy(captain, propellant, room_kg, true);

    const auto plan = mechatronic::plan_flight(world, ship, mechatronic::outset_of(world, ship), {to});
    const bool may_detour = !captain.post.errand && captain.post.stage.detours < most_detours;
    if (!plan) {
        const auto& own = world.get<mechatronic::Ship>(ship);
        if (!mechatronic::drives_by_thrift(own).empty() || own.totals.failures == 0)
            return stuck(plan.error().reason);
        const Count parts_kg = mechatronic::overhaul_parts_kg(world, ship, std::nullopt);
        if (may_detour)
            return begin_errand(
                captain,
                {.wants = {{mechatronic::ship_tables(world).parts, parts_kg, Effort::here}}, .fixed = true});
        return stuck(fmt::format("{} It needs up to {} of parts, and hands to fit them.", plan.error().reason,
                                 format_mass(static_cast<double>(parts_kg))));
    }
    if (plan->refusal) return fall_short(captain, to, *plan, *plan->refusal);

    const Pace pace = captain.order.pace.value_or(Pace::thrifty);
    const double full_km_s = reach_km_s(world, ship, tanked(world, ship));
    const double aboard_km_s = plan->delta_v_km_s() + plan->delta_v_left_km_s;
    const bool could_fill = may_detour && means_to_return(captain) && aboard_km_s < 0.9 * full_km_s;
    const double kept_km_s = could_fill || pace != Pace::thrifty || is_slow(captain, *plan)
                                 ? escape_km_s(world, ship, to).value_or(0) * (1 + captain.rules.margin_share)
                                 : 0;
    if (could_fill && plan->delta_v_left_km_s < kept_km_s && plan->delta_v_km_s() + kept_km_s < full_km_s)
        return refuel_first(
            captain, *drive, plan->delta_v_km_s() + kept_km_s,
            fmt::format("It refuels first, so as not to be stranded at {}.", captain.name(to)));

    const Course thrifty{{to}, *plan};
    Course course = set_pace(captain, thrifty, pace, kept_km_s);
    const auto low = runs_out(captain, course.plan, captain.rules.alarm_days);
    if (!low) return set_out(captain, course);
    const bool hurries = runs_out(captain, course.plan, 0).has_value();
    if (hurries) course = hasten(captain, thrifty, captain.rules.urgent, 0);
    const auto fatal = runs_out(captain, course.plan, 0);
    // With a little in hand, it leaves for a place that has more rather than search for some first.
    if (may_detour && captain.post.stage.detours == 0 && (fatal || !can_get(world, ship, to, low->good)) &&
        captain.held_kg(low->good) < mechatronic::full_stores_kg(world, ship)[low->good] / 2)
        return restock_first(captain, low->good);
    if (fatal && !captain.order.reckless)
        return stuck(fmt::format("{} has {} for {}, and {} is {} away.", captain.name(ship),
                                 mechatronic::good_in_words(world, fatal->good), span_in_words(fatal->days),
                                 captain.name(to),
                                 span_in_words(days_until(world, course.plan.voyage.arrive))));
    if (hurries && !fatal) captain.note("It takes a faster transfer, so that its supplies last.");
    return set_out(captain, course);
}

Headway give_chase(const Captain& captain, Id target) {
    if (Headway ready = ready_to_leave(captain); !ready) return ready;
    top_up(captain);
    mend_drives(captain);
    const auto plan = prudent_chase(captain.world, captain.ship, target);
    if (!plan) {
        captain.note(fmt::format("It cannot intercept {}, and goes to meet it in port. {}",
                                 captain.name(target), plan.error().reason));
        return done();
    }
    captain.note(fmt::format("It intercepts {} on {}, and flies on with it to {}.", captain.name(target),
                             format_date(plan->voyage.next_burn()), captain.name(plan->voyage.to)));
    return set_out(captain, *plan, mechatronic::Intercept{captain.ship, target});
}

double most_mass_for_t(const Captain& captain, Id to) {
    const World& world = captain.world;
    const Id ship = captain.ship;
    const auto drive = main_drive(world, ship);
    if (!drive || to == Id::none || to == captain.here() || captain.here() == Id::none)
        return maths::infinity;
    const mechatronic::Outset outset = mechatronic::outset_of(world, ship);
    const auto plan = mechatronic::plan_flight(world, ship, outset, {to});
    if (!plan) return maths::infinity;
    double out_km_s = plan->delta_v_km_s();
    if (const auto ground = mechatronic::ground_of(world, captain.here()); ground && captain.is_landed())
        out_km_s += mechatronic::usual_hop_km_s(world.content(), *ground, mechatronic::Way::up);
    const double exhaust_km_s = world.get<mechatronic::Ship>(ship).totals.built.exhaust_km_s(*drive);
    const double slack = (1 + captain.rules.margin_share) / exhaust_km_s;
    const double burnt_share = 1 - maths::exp(-out_km_s * slack);
    const double aboard_t = outset.propellant_t[std::to_underlying(*drive)];
    const double full_t = tanked(world, ship).propellant_t[std::to_underlying(*drive)];
    const double back_t =
        (outset.mass_t - aboard_t) * (maths::exp(escape_km_s(world, ship, to).value_or(0) * slack) - 1);
    // In order of preference: without refuelling; with; and with no way on from there.
    for (const auto& [carried_t, kept_t] : {std::pair(aboard_t, back_t), std::pair(full_t, back_t),
                                            std::pair(aboard_t, 0.0), std::pair(full_t, 0.0)}) {
        const double most_t = (carried_t - kept_t) / burnt_share - (carried_t - aboard_t);
        if (most_t > outset.mass_t * 1.05) return most_t;
    }
    return maths::infinity;
}

}  // namespace orrery::game::missions
