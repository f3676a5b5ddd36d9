#include "api/holdings/ship_words.hpp"

#include "api/sight/lookup.hpp"
#include "domains/mechatronic/ships/compartments.hpp"
#include "domains/mechatronic/ships/materials.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "domains/personnel/state.hpp"
#include "domains/personnel/troubles.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::api::ships {

using namespace mechatronic;

namespace {

/// Supplies that last longer than this, and than the task in hand, are no trouble.
constexpr double short_supply_days = 30;

std::string place_words(const World& world, Id id) {
    const Location& location = world.get<Location>(id);
    const char* where = location.landed                    ? "on"
                        : world.get<Ship>(id).berth.orbits ? "in orbit round"
                                                           : "beside";
    return fmt::format("{} {}", where, name_of(world, location.body));
}

const std::string& recipe_name(const World& world, const Refining& refining) {
    return ship_tables(world).batches[refining.recipe].recipe->name;
}

Doing under_way(const World& world, Id id, const Voyage& voyage, Id near) {
    if (voyage.impact != Id::none)
        return {"coasting", fmt::format("Coasting towards {}.", name_of(world, voyage.impact))};
    if (voyage.to == Id::none) return {"coasting", fmt::format("Coasting round {}.", name_of(world, near))};
    const std::string& to = name_of(world, voyage.to);
    if (voyage.matching)
        return {world.has<Location>(id) ? "waiting" : "flying",
                fmt::format("{}; it draws alongside on {}, and goes on to {}.",
                            world.has<Location>(id) ? "Giving chase on " + format_date(voyage.depart)
                                                    : "Giving chase",
                            format_date(voyage.matching->at), to)};
    if (world.has<Location>(id))
        return {"waiting", fmt::format("Waiting {} to leave for {} on {}.", place_words(world, id), to,
                                       format_date(voyage.depart))};
    return {"flying", fmt::format("{} to {}; it arrives on {}.", voyage.spiral ? "Spiralling" : "Flying", to,
                                  format_date(voyage.arrive))};
}

void note_air_troubles(const World& world, const Ship& ship, std::vector<std::string>& troubles) {
    const ShipTables& tables = ship_tables(world);
    int airless = 0;
    for (const FittedModule& fitting : ship.fittings) {
        if (fitting.hole_cm2 > 0)
            troubles.push_back(
                fmt::format("{}: a hole of {:.2f} cm² lets out its air until engineers patch it.",
                            module_name(world, fitting), fitting.hole_cm2));
        else if (volume_m3(tables, fitting) > 0 && air_quality(tables, fitting) < least_air_quality)
            ++airless;
    }
    if (airless > 0)
        troubles.push_back(fmt::format(
            "{} of its compartments cannot be used for want of air; load {} and {}.", airless,
            good_in_words(world, tables.gases[0].good), good_in_words(world, tables.gases[1].good)));
}

void note_supply_troubles(const World& world, Id id, const PowerBudget& power,
                          std::vector<std::string>& troubles) {
    const auto shortest = endurance_of(world, id, power.fuel_kg_day).shortest;
    if (!shortest) return;
    const double task_days =
        static_cast<double>(task_ends(world, id).value_or(world.now()) - world.now()) / seconds_per_day;
    const std::string good = good_in_words(world, shortest->good);
    if (shortest->days == 0)
        troubles.push_back(fmt::format("It has run out of {}.", good));
    else if (shortest->days < std::max(task_days, short_supply_days))
        troubles.push_back(fmt::format("It has {} for only {:.1f} days{}.", good, shortest->days,
                                       shortest->days < task_days ? ", and its task takes longer" : ""));
}

std::string shedding_text(const World& world, Id id, const PowerBudget& power) {
    const GoodRow fuel = ship_tables(world).modules->reactor_fuel;
    const bool is_unfuelled = power.reactor_kw < world.get<Ship>(id).totals.working[Rating::reactor_kw];
    const std::string cause = power.too_hot  ? "Its radiators can shed no more heat"
                              : is_unfuelled ? "Its reactors need " + good_in_words(world, fuel)
                              : power.supply_kw >= power.demand_kw ? "Its batteries do not last the night"
                                                                   : "It is short of power";
    return fmt::format("{}, so its modules get {:.0f} of the {:.0f} kW that they ask for.", cause,
                       power.used_kw, power.demand_kw);
}

void note_repair_troubles(const World& world, Id id, std::vector<std::string>& troubles) {
    constexpr int most_named = 3;
    const ShipTables& tables = ship_tables(world);
    const Ship& ship = world.get<Ship>(id);
    const auto parts_kg = static_cast<double>(world.get<Stores>(id).kg[tables.parts]);
    const double engineers = personnel::labour(world, id, personnel::Duty::engineering);
    int failures = 0;
    for (const FittedModule& fitting : ship.fittings) {
        if (!fitting.failed || ++failures > most_named) continue;
        const double needed_kg = overhaul_kg(tables, fitting);
        troubles.push_back(fmt::format("{} has failed; {}.", module_name(world, fitting),
                                       needed_kg > parts_kg ? fmt::format("mending it takes {} of parts",
                                                                          format_mass(std::ceil(needed_kg)))
                                       : engineers > 0      ? "engineers are mending it"
                                                            : "no engineer is on duty to mend it"));
    }
    if (failures > most_named) troubles.push_back(fmt::format("{} more have failed.", failures - most_named));
    if (failures == 0 && personnel::crew_at(world, id) > 0 &&
        (parts_kg == 0 || engineers < servicing_workers(*tables.rules, ship) / 2))
        troubles.push_back(
            fmt::format("Its modules wear fast, for want of {}.", parts_kg > 0 ? "engineers" : "parts"));
}

void note_queue_troubles(const World& world, Id id, std::vector<std::string>& troubles) {
    if (!world.has<Yard>(id)) return;
    const std::vector<Count> fetch_kg = plan_materials(world, id).fetch_kg;
    std::string lots;
    for (GoodRow good = 0; good < fetch_kg.size(); ++good)
        if (fetch_kg[good] > 0)
            lots += fmt::format("{}{} of {}", lots.empty() ? "" : ", ",
                                format_mass(static_cast<double>(fetch_kg[good])), good_in_words(world, good));
    if (!lots.empty()) troubles.push_back(fmt::format("To finish its queue, mine or load {}.", lots));
}

/// A crew too small to run every module at once is no trouble while it keeps up with the work in hand.
bool is_short_handed(const World& world, Id id) {
    const auto& crew = world.get<personnel::Community>(id);
    return crew.crew == 0 ||
           std::ranges::fold_left(crew.work, 0.0, std::plus{}) > static_cast<double>(crew.crew);
}

}  // namespace

const std::string& good_id(const World& world, GoodRow good) { return world.rules<Table<Good>>().ids[good]; }

std::vector<LotView> lot_views(const World& world, std::span<const Lot> lots, double times) {
    std::vector<LotView> views;
    for (const Lot& lot : lots) views.push_back({good_id(world, lot.good), in_tonnes(lot.kg * times)});
    return views;
}

std::optional<BodyLabel> label_if_any(const World& world, Id entity) {
    return world.has<Name>(entity) ? std::optional(label_body(world, entity)) : std::nullopt;
}

std::optional<BodyLabel> label_owner(const World& world, Id entity) {
    return label_if_any(world, world.has<Owner>(entity) ? owner_of(world, entity) : Id::none);
}

Id find_ship(const World& world, const Request& request) {
    return find_seen(world, request, world.with<Ship>(), "ship", "ship");
}

std::vector<Id> owned_as_asked(const World& world, const Request& request, std::vector<Id> entities) {
    if (const Id owner{static_cast<std::uint64_t>(request.whole("owner", 0))}; owner != Id::none)
        std::erase_if(entities, [&](Id entity) { return owner_of(world, entity) != owner; });
    return seen(world, request, std::move(entities));
}

Doing doing_of(const World& world, Id ship, const Whereabouts& where) {
    const Ship& own = world.get<Ship>(ship);
    if (own.carrier != Id::none)
        return {"docked", fmt::format("In the hangar of {}.", name_of(world, own.carrier))};
    if (const auto* voyage = world.find<Voyage>(ship)) return under_way(world, ship, *voyage, where.body);
    const std::string place = place_words(world, ship);
    if (const Task* task = task_in_hand(world, ship)) {
        if (task->kind == TaskKind::refine)
            return {"refining", fmt::format("At work {}: {}.", place, recipe_name(world, task->refining))};
        const Tasks& tasks = world.get<Tasks>(ship);
        const bool mines = task->kind == TaskKind::mine;
        return {mines ? "mining" : "skimming",
                fmt::format("{} {} {}, at {:.3g} t a day; {} t so far.", mines ? "Mining" : "Skimming",
                            good_in_words(world, task->good), place, tasks.dig_t_day, tasks.dug_t)};
    }
    const bool landed = world.get<Location>(ship).landed;
    std::string status = fmt::format("{} {}.", landed ? "Landed" : "Parked", place);
    if (own.loaded_at > world.now())
        status += fmt::format(" It is ready to fly on {}.", format_date(own.loaded_at));
    return {landed ? "landed" : "parked", status};
}

std::string task_text(const World& world, const Task& task) {
    const auto goods = [&] {
        return (task.kg ? format_mass(static_cast<double>(*task.kg)) + " of " : "") +
               good_in_words(world, task.good);
    };
    const auto at_place = [&](std::string_view word) {
        return task.place == Id::none ? "" : fmt::format(" {} {}", word, name_of(world, task.place));
    };
    switch (task.kind) {
        case TaskKind::fly:
            return fmt::format("Fly to {}{}", name_of(world, task.flight.to),
                               task.flight.now ? " at once" : "");
        case TaskKind::land:
            return "Land" + at_place("beside");
        case TaskKind::lift_off:
            return "Lift off";
        case TaskKind::mine:
        case TaskKind::skim:
            return fmt::format("{} {}{}", task.kind == TaskKind::mine ? "Mine" : "Skim", goods(),
                               task.kg ? "" : " until full");
        case TaskKind::refine:
            return recipe_name(world, task.refining);
        case TaskKind::load:
            return "Load " + goods() + at_place("from");
        case TaskKind::unload:
            return "Unload " + goods() + at_place("to");
        case TaskKind::resupply:
            return "Resupply" + at_place("from");
    }
    std::unreachable();
}

std::string stall_text(const World& world, const Stalled& stalled) {
    if (stalled.why == Stalled::Why::no_plant) return "Its plant is not working.";
    return fmt::format("There is {} {} aboard.", stalled.why == Stalled::Why::enough ? "enough" : "no",
                       good_in_words(world, stalled.good));
}

std::vector<std::string> troubles_of(const World& world, Id ship, const PowerBudget& power) {
    const Ship& own = world.get<Ship>(ship);
    std::vector<std::string> troubles;
    if (const auto* voyage = world.find<Voyage>(ship); voyage && voyage->impact != Id::none)
        troubles.push_back(fmt::format("It will strike {} at {}, unless it burns.",
                                       name_of(world, voyage->impact), format_instant(voyage->arrive)));
    if (const auto* tasks = world.find<Tasks>(ship); tasks && !tasks->since)
        troubles.push_back("Its tasks have halted. " + tasks->halted);
    if (own.totals.air_kg + world.get<Stores>(ship).total_kg() + personnel::people_at(world, ship) == 0) {
        troubles.emplace_back("It is empty. Resupply it, to take on air, rations, fuel and crew.");
        return troubles;
    }
    note_air_troubles(world, own, troubles);
    note_supply_troubles(world, ship, power, troubles);
    troubles.append_range(personnel::troubles_of(world, ship));
    if (const Count lacking = crew_lacking(world, ship);
        lacking > 0 && world.get<Ship>(ship).carrier == Id::none && is_short_handed(world, ship))
        troubles.push_back(
            fmt::format("It needs {} more crew; resupply it where some can be spared.", lacking));
    if (power.sheds()) troubles.push_back(shedding_text(world, ship, power));
    note_repair_troubles(world, ship, troubles);
    note_queue_troubles(world, ship, troubles);
    if (is_digging(world, ship) && world.get<Tasks>(ship).dig_t_day <= 0)
        troubles.emplace_back("It raises nothing: its gear needs power, and crew on mining duty.");
    if (has_drive(own) && std::ranges::all_of(all_drives, [&](Drive drive) {
            return own.totals.built.thrust_kn(drive) == 0 || propellant_aboard_t(world, ship, drive) == 0;
        }))
        troubles.emplace_back("It has no propellant.");
    return troubles;
}

}  // namespace orrery::api::ships
