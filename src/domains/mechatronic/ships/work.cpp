#include "domains/mechatronic/ships/work.hpp"

#include "core/maths.hpp"
#include "domains/mechatronic/ships/dug.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/materials.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "domains/personnel/community.hpp"
#include "kernel/owners.hpp"
#include "script/rules.hpp"

namespace orrery::mechatronic {
namespace {

constexpr std::string_view refining_cause = "refined_aboard";
/// Provisions are used as fast as they are made good, so a task waits only for more work than this.
constexpr double least_worthwhile_days = 1;

double staffed_share(const World& world, Id ship, personnel::Duty duty, double needed) {
    return needed > 0 ? std::min(1.0, personnel::labour(world, ship, duty) / needed) : 1;
}

/// How much more of a good the ship wants: its share of the provisions, a full tank, or else a full hold.
Count wanted_kg(const World& world, Id ship, GoodRow good, bool surplus) {
    const Rating bay = ship_tables(world).bays[good];
    if (surplus || bay == Rating::hold_t || world.get<Ship>(ship).totals.built[bay] == 0)
        return room_kg(world, ship, good);
    const Count free_kg = bay_room_kg(world, ship, good);
    if (bay != Rating::provisions_t) return free_kg;
    return std::clamp<Count>(full_stores_kg(world, ship)[good] - world.get<Stores>(ship).kg[good], 0,
                             free_kg);
}

struct BatchLimit {
    double batches = maths::infinity;
    Stalled by;
};

BatchLimit batch_limit(const World& world, Id ship, const Refining& refining) {
    const ShipTables& tables = ship_tables(world);
    const ShipTables::Batch& batch = tables.batches[refining.recipe];
    if (world.get<Ship>(ship).totals.working[batch.recipe->plant] <= 0) return {0, {Stalled::Why::no_plant}};
    const Lot& product = batch.gives.front();
    const bool is_for_queue = !refining.surplus && tables.bays[product.good] == Rating::hold_t;
    const Count product_kg = !is_for_queue           ? wanted_kg(world, ship, product.good, refining.surplus)
                             : world.has<Yard>(ship) ? plan_materials(world, ship).make_kg[product.good]
                                                     : 0;
    BatchLimit limit{static_cast<double>(product_kg) / product.kg, {Stalled::Why::enough, product.good}};
    // What goes into the hold takes the place of what it was made from.
    const bool goes_to_hold =
        refining.surplus || world.get<Ship>(ship).totals.built[tables.bays[product.good]] == 0;
    double freed_kg = 0;
    for (const Lot& input : batch.takes) freed_kg += tables.bays[input.good] == Rating::hold_t ? input.kg : 0;
    if (goes_to_hold && !is_for_queue && freed_kg >= product.kg) limit.batches = maths::infinity;
    for (const Lot& input : batch.takes)
        if (const double batches = static_cast<double>(world.get<Stores>(ship).kg[input.good]) / input.kg;
            batches < limit.batches)
            limit = {batches, {Stalled::Why::no_input, input.good}};
    return limit;
}

/// Runs a recipe as far as it can go on `effort_t`, which it draws down. Says whether it made anything.
bool run_recipe(World& world, Id ship, const Refining& refining, double& effort_t) {
    const ShipTables::Batch& batch = ship_tables(world).batches[refining.recipe];
    if (effort_t <= 0) return false;
    const double batches =
        std::min(batch_limit(world, ship, refining).batches, effort_t / batch.recipe->effort_t);
    if (batches <= 1e-9) return false;
    effort_t -= batches * batch.recipe->effort_t;
    Meter& meter = world.get<Ship>(ship).meter;
    Stores& stores = world.get<Stores>(ship);
    for (const Lot& input : batch.takes)
        meter.use(world, refining_cause, stores, {input.good, input.kg * batches});
    for (const Lot& output : batch.gives) {
        const bool is_product = &output == &batch.gives.front();
        const Count most_kg = is_product ? room_kg(world, ship, output.good)
                                         : std::min(wanted_kg(world, ship, output.good, false),
                                                    bay_room_kg(world, ship, output.good));
        meter.make(world, refining_cause, stores,
                   {output.good, std::min(output.kg * batches, static_cast<double>(most_kg))});
    }
    return true;
}

/// Digs as much of `capacity_t` as there is room for, and draws it down. Says whether it dug anything.
bool dig_for_task(World& world, Id ship, Count& capacity_t) {
    if (capacity_t == 0) return false;
    Tasks& tasks = world.get<Tasks>(ship);
    const Count wanted_t = std::min(capacity_t, left_to_dig_t(world, ship));
    const Count dug_t =
        geology::dig(world, world.get<Location>(ship).body, tasks.seam, world.get<Stores>(ship), wanted_t);
    capacity_t -= dug_t;
    tasks.dug_t += dug_t;
    if (dug_t > 0 && world.has<Owner>(ship))
        world.ensure<Dug>(owner_of(world, ship)).tonnes[world.rules<Table<Good>>().ids[tasks.seam.good]] +=
            dug_t;
    if (dug_t < wanted_t) tasks.seam.left_t = 0;
    return dug_t > 0;
}

/// Whether the ship is digging a good, or has a recipe at work that gives it.
bool is_coming(const World& world, Id ship, GoodRow good) {
    if (is_digging(world, ship) && world.get<Tasks>(ship).seam.good == good) return true;
    return std::ranges::any_of(world.get<Ship>(ship).refining, [&](const Refining& other) {
        return !other.resting && ship_tables(world).batches[other.recipe].gives.front().good == good;
    });
}

}  // namespace

WorkRates work_rates(const World& world, Id ship, const Ratings& running) {
    const ShipTotals& totals = world.get<Ship>(ship).totals;
    const double digging = staffed_share(world, ship, personnel::Duty::mining, totals.miners) *
                           multiplier(world, ship, "mining_rate");
    const double making = staffed_share(world, ship, personnel::Duty::industry, totals.makers);
    return {script::rule(world, script::Rule::mining, ship, running[Rating::mining_t_day] * digging),
            running[Rating::skimming_t_day] * digging,
            running[Rating::refining_t_day] * making * multiplier(world, ship, "refining_rate"),
            running[Rating::builds_t_day] * making};
}

WorkRates present_work_rates(const World& world, Id ship) {
    return work_rates(world, ship, powered_ratings(world, ship, present_power(world, ship)));
}

void note_dig_rate(World& world, Id ship, const WorkRates& rates) {
    if (!is_digging(world, ship)) return;
    Tasks& tasks = world.get<Tasks>(ship);
    tasks.dig_t_day =
        tasks.seam.yield * (tasks.list.front().kind == TaskKind::mine ? rates.mining : rates.skimming);
}

double refining_days_left(const World& world, Id ship, const Refining& refining) {
    const ShipRecipe& recipe = *ship_tables(world).batches[refining.recipe].recipe;
    const double rating_t_day = world.get<Ship>(ship).totals.working[recipe.plant];
    if (rating_t_day <= 0) return maths::infinity;
    return batch_limit(world, ship, refining).batches * recipe.effort_t / rating_t_day;
}

bool has_work_left(const World& world, Id ship, const Refining& refining) {
    const BatchLimit limit = batch_limit(world, ship, refining);
    const bool tops_up =
        limit.by.why == Stalled::Why::enough && ship_tables(world).bays[limit.by.good] >= Rating::fuel_t;
    return !stall_of(world, ship, refining) &&
           (!tops_up || refining_days_left(world, ship, refining) >= least_worthwhile_days);
}

bool is_refining(const World& world, Id ship, GoodRow input) {
    return std::ranges::any_of(world.get<Ship>(ship).refining, [&](const Refining& refining) {
        return std::ranges::contains(ship_tables(world).batches[refining.recipe].takes, input, &Lot::good) &&
               has_work_left(world, ship, refining);
    });
}

void switch_recipe_on(World& world, Id ship, const Refining& refining) {
    auto& recipes = world.get<Ship>(ship).refining;
    std::erase_if(recipes, [&](const Refining& other) { return other.recipe == refining.recipe; });
    recipes.push_back(refining);
    rest_stalled_recipes(world, ship);
    review_modules(world, ship);
}

std::optional<Stalled> stall_of(const World& world, Id ship, const Refining& refining) {
    const BatchLimit limit = batch_limit(world, ship, refining);
    // Less than a kilogram of the product is not worth the plant's power.
    if (limit.batches * ship_tables(world).batches[refining.recipe].gives.front().kg >= 1)
        return std::nullopt;
    return limit.by;
}

void rest_stalled_recipes(World& world, Id ship) {
    bool changed = false;
    for (Refining& refining : world.get<Ship>(ship).refining) {
        const std::optional<Stalled> stall = stall_of(world, ship, refining);
        const bool is_fed =
            stall && stall->why == Stalled::Why::no_input && is_coming(world, ship, stall->good);
        const bool resting = stall && !is_fed;
        changed |= std::exchange(refining.resting, resting) != resting;
    }
    if (changed) review_modules(world, ship);
}

void dig_and_refine(World& world, Id ship, const WorkRates& rates, double days) {
    constexpr int most_turns = 64;
    Count capacity_t = 0;
    if (is_digging(world, ship)) {
        Tasks& tasks = world.get<Tasks>(ship);
        note_dig_rate(world, ship, rates);
        capacity_t = carry_over(tasks.dig_t_day * days, tasks.dug_remainder_t);
    }
    double refining_t = rates.refining * days;
    // A queue has the first call on the fabricators, unless it is waiting for what they make.
    const bool only_builds = world.has<Yard>(ship) && !awaits_materials(world, ship);
    double building_t = only_builds ? 0 : rates.building * days;
    for (int turn = 0; turn < most_turns; ++turn) {
        // A second turn lets a recipe use what a later one made in the first.
        if (!dig_for_task(world, ship, capacity_t) && turn > 1) break;
        bool refined = false;
        for (const Refining& refining : world.get<Ship>(ship).refining) {
            const bool builds =
                ship_tables(world).batches[refining.recipe].recipe->plant == Rating::builds_t_day;
            refined |=
                !refining.resting && run_recipe(world, ship, refining, builds ? building_t : refining_t);
        }
        if (!refined) break;
    }
    if (world.has<Yard>(ship))
        world.get<Port>(ship).builds_t_day = only_builds ? rates.building : std::max(building_t, 0.0) / days;
}

void grow_food(World& world, Id ship, const Ratings& running, double days) {
    if (running[Rating::food_kg_day] <= 0) return;
    const GoodRow food = ship_tables(world).food;
    double eaten_kg_day = 0;
    for (const Lot& need : personnel::daily_needs(world, ship))
        if (need.good == food) eaten_kg_day = need.kg;
    if (eaten_kg_day == 0) return;
    double crop_kg = running[Rating::food_kg_day] * days;
    if (running[Rating::food_kg_day] > eaten_kg_day)
        crop_kg =
            std::min(crop_kg, eaten_kg_day * days + static_cast<double>(wanted_kg(world, ship, food, false)));
    world.get<Ship>(ship).meter.make(world, "hydroponics", world.get<Stores>(ship), {food, crop_kg});
}

}  // namespace orrery::mechatronic
