#include "domains/mechatronic/ships/coast.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "kernel/names.hpp"

namespace orrery::mechatronic {
namespace {

Checked<TaskStart> check_task_order(const World& world, Id issuer, const TaskOrder& order, const Task& task) {
    if (const auto known = check_ship(world, issuer, order.ship); !known)
        return std::unexpected(known.error());
    if (task.place != Id::none) {
        // Anyone may land beside a place.
        const auto known = check_place(world, task.kind == TaskKind::land ? Id::none : issuer, task.place);
        if (!known) return std::unexpected(known.error());
    }
    return check_task(world, order.ship, task, order.queue);
}

/// Fills in the good and the amount.
Checked<TaskStart> check_goods_order(const World& world, Id issuer, const TaskOrder& order, Task task,
                                     std::string_view good, std::optional<double> tonnes) {
    const auto row = find_good(world, good);
    if (!row) return std::unexpected(row.error());
    task.good = *row;
    if (tonnes) {
        const auto kg = kg_in(*tonnes);
        if (!kg) return std::unexpected(kg.error());
        task.kg = *kg;
    }
    return check_task_order(world, issuer, order, task);
}

Checked<TaskStart> check_fly(const World& world, Id issuer, const Fly& order) {
    return check_task_order(
        world, issuer, order,
        {TaskKind::fly, {order.to, order.now, order.depart_seconds, order.arrive_seconds}});
}

Checked<TaskStart> check_intercept(const World& world, Id issuer, const Intercept& order) {
    if (!world.has<Ship>(order.target)) return refuse("Name a ship to intercept.");
    return check_ship(world, issuer, order.ship)
        .and_then([&] { return check_ready_to_fly(world, order.ship); })
        .and_then([&] { return plan_interception(world, order.ship, order.target); })
        .and_then([&](const FlightPlan& plan) -> Checked<TaskStart> {
            if (plan.refusal) return std::unexpected(*plan.refusal);
            return TaskStart{
                .ship = order.ship, .task = {TaskKind::fly, {plan.voyage.to}}, .voyage = plan.voyage};
        });
}

Checked<TaskStart> check_land(const World& world, Id issuer, const Land& order) {
    return check_task_order(world, issuer, order, {.kind = TaskKind::land, .place = order.beside});
}

Checked<TaskStart> check_lift_off(const World& world, Id issuer, const LiftOff& order) {
    return check_task_order(world, issuer, order, {TaskKind::lift_off});
}

Checked<TaskStart> check_mine(const World& world, Id issuer, const Mine& order) {
    return check_goods_order(world, issuer, order, {TaskKind::mine}, order.good, order.tonnes);
}

Checked<TaskStart> check_skim(const World& world, Id issuer, const Skim& order) {
    return check_goods_order(world, issuer, order, {TaskKind::skim}, order.good, order.tonnes);
}

Checked<TaskStart> check_load(const World& world, Id issuer, const Load& order) {
    const bool inward = order.from != Id::none;
    if (inward == (order.to != Id::none))
        return refuse("Name either where to load from or where to unload to.");
    return check_goods_order(
        world, issuer, order,
        {.kind = inward ? TaskKind::load : TaskKind::unload, .place = inward ? order.from : order.to},
        order.good, order.tonnes);
}

Checked<TaskStart> check_resupply_order(const World& world, Id issuer, const Resupply& order) {
    return check_task_order(world, issuer, order, {.kind = TaskKind::resupply, .place = order.from});
}

Checked<std::size_t> find_ship_recipe(const World& world, std::string_view id) {
    const auto& recipes = world.rules<Table<ShipRecipe>>();
    if (const auto row = recipes.index_of(id)) return *row;
    return refuse("There is no recipe '{:.60}'{}", id, suggest(id, recipes.ids));
}

Checked<TaskStart> check_refine(const World& world, Id issuer, const Refine& order) {
    const auto recipe = find_ship_recipe(world, order.recipe);
    if (!recipe) return std::unexpected(recipe.error());
    return check_task_order(world, issuer, order,
                            {.kind = TaskKind::refine, .refining = {*recipe, order.surplus}});
}

Checked<StopRefining> check_stop_refining(const World& world, Id issuer, const StopRefining& order) {
    if (const auto known = check_ship(world, issuer, order.ship); !known)
        return std::unexpected(known.error());
    const auto recipe = find_ship_recipe(world, order.recipe);
    if (!recipe) return std::unexpected(recipe.error());
    if (!std::ranges::contains(world.get<Ship>(order.ship).refining, *recipe, &Refining::recipe))
        return refuse("{} is not running that recipe.", name_of(world, order.ship));
    return order;
}

void apply_stop_refining(World& world, const StopRefining& order) {
    const std::size_t recipe = *find_ship_recipe(world, order.recipe);
    catch_up(world, order.ship);
    std::erase_if(world.get<Ship>(order.ship).refining,
                  [&](const Refining& on) { return on.recipe == recipe; });
    review_modules(world, order.ship);
    const Task* task = task_in_hand(world, order.ship);
    if (task && task->kind == TaskKind::refine && task->refining.recipe == recipe)
        drop_task(world, order.ship, 0);
}

Checked<void> check_droppable(const World& world, Id issuer, Id ship, int index) {
    if (auto known = check_ship(world, issuer, ship); !known) return known;
    const auto* tasks = world.find<Tasks>(ship);
    if (!tasks) return refuse("{} has no tasks.", name_of(world, ship));
    if (index == 0 && is_flying(world, ship))
        return refuse("{} is under way, and only a burn can change its course.", name_of(world, ship));
    if (index < 0 || index >= std::ssize(tasks->list))
        return refuse("{} has no such task.", name_of(world, ship));
    return {};
}

Checked<Id> check_stop(const World& world, Id issuer, const StopShip& order) {
    const bool has_more = world.has<Tasks>(order.ship) && world.get<Tasks>(order.ship).list.size() > 1;
    return check_droppable(world, issuer, order.ship, has_more ? 1 : 0).transform([&] { return order.ship; });
}

void apply_stop(World& world, const Id& ship) {
    catch_up(world, ship);
    drop_tasks(world, ship);
}

Checked<SkipTask> check_skip_task(const World& world, Id issuer, const SkipTask& order) {
    return check_droppable(world, issuer, order.ship, order.index).transform([&] { return order; });
}

void apply_skip_task(World& world, const SkipTask& order) { drop_task(world, order.ship, order.index); }

Checked<Id> check_resume(const World& world, Id issuer, const ResumeShip& order) {
    if (const auto known = check_ship(world, issuer, order.ship); !known)
        return std::unexpected(known.error());
    const auto* tasks = world.find<Tasks>(order.ship);
    if (!tasks || tasks->since) return refuse("{} has not halted.", name_of(world, order.ship));
    if (const auto start = check_start(world, order.ship, tasks->list.front()); !start)
        return std::unexpected(start.error());
    return order.ship;
}

void apply_resume(World& world, const Id& ship) {
    catch_up(world, ship);
    advance_tasks(world, ship);
}

struct HandBurn {
    Id ship;
    Drive drive;
    Kick kick;
};

Checked<HandBurn> check_hand_burn(const World& world, Id issuer, const BurnShip& order) {
    const Kick kick{order.prograde_km_s.value_or(0), order.normal_km_s.value_or(0),
                    order.radial_km_s.value_or(0)};
    if (const auto known = check_ship(world, issuer, order.ship); !known)
        return std::unexpected(known.error());
    const auto drive = drive_for_kick(world, order.ship, kick);
    if (!drive) return std::unexpected(drive.error());
    return HandBurn{order.ship, *drive, kick};
}

void apply_hand_burn(World& world, const HandBurn& burn) {
    Voyage coast = coast_after(world, burn.ship, burn.kick);
    catch_up(world, burn.ship);
    burn_propellant(world, burn.ship, burn.drive, burn.kick.size_km_s());
    record_ship_event(world, burn.ship, "ship_burn",
                      fmt::format("burnt for {:.3f} km/s.", burn.kick.size_km_s()));
    begin_coast(world, burn.ship, std::move(coast));
}

}  // namespace

void install_task_orders(Engine& engine) {
    engine.add_order("fly", check_fly, give_task);
    engine.add_order("intercept", check_intercept, give_task);
    engine.add_order("land", check_land, give_task);
    engine.add_order("lift_off", check_lift_off, give_task);
    engine.add_order("mine", check_mine, give_task);
    engine.add_order("skim", check_skim, give_task);
    engine.add_order("load", check_load, give_task);
    engine.add_order("resupply", check_resupply_order, give_task);
    engine.add_order("refine", check_refine, give_task);
    engine.add_order("stop_refining", check_stop_refining, apply_stop_refining);
    engine.add_order("stop", check_stop, apply_stop);
    engine.add_order("skip_task", check_skip_task, apply_skip_task);
    engine.add_order("resume", check_resume, apply_resume);
    engine.add_order("burn", check_hand_burn, apply_hand_burn);
}

}  // namespace orrery::mechatronic
