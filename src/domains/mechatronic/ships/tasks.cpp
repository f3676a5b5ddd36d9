#include "domains/mechatronic/ships/tasks.hpp"

#include "domains/mechatronic/ships/coast.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "domains/mechatronic/ships/work.hpp"
#include "kernel/names.hpp"
#include "kernel/scheduler.hpp"

namespace orrery::mechatronic {
namespace {

constexpr std::string_view ship_timer = "ship";

/// The ships in its hangars share its light and its place, so they are caught up before either changes.
void move_ship(World& world, Id ship, const std::optional<Location>& location) {
    for (const Id guest : world.get<Ship>(ship).stowed) catch_up(world, guest);
    place_ship(world, ship, location);
}

void end_task(World& world, Id ship) {
    Tasks& tasks = world.get<Tasks>(ship);
    tasks.list.erase(tasks.list.begin());
    tasks = {std::move(tasks.list)};
    if (tasks.list.empty()) world.remove<Tasks>(ship);
}

void halt_tasks(World& world, Id ship, const Refusal& refusal) {
    Tasks& tasks = world.get<Tasks>(ship);
    tasks.since.reset();
    if (std::exchange(tasks.halted, refusal.reason) != refusal.reason)
        record_ship_event(world, ship, "ship_halted", fmt::format("cannot go on. {}", refusal.reason));
}

void make_hop(World& world, const TaskStart& start) {
    burn_propellant(world, start.ship, start.hop.drive, start.hop.delta_v_km_s);
    move_ship(world, start.ship, start.location);
    const bool landed = start.location.landed;
    record_ship_event(world, start.ship, landed ? "ship_landed" : "ship_lifted",
                      fmt::format("{} {}, for {:.2f} km/s.", landed ? "landed on" : "lifted off from",
                                  name_of(world, start.location.body), start.hop.delta_v_km_s));
}

void run_errand(World& world, const TaskStart& start) {
    if (start.task.kind == TaskKind::refine)
        switch_recipe_on(world, start.ship, start.task.refining);
    else if (start.task.kind == TaskKind::resupply)
        resupply(world, start.ship, start.suppliers);
    else
        hand_over(world, start.handover);
}

/// Makes the first burn. The ship may have been loaded, or lost its drive or crew, while it waited.
void depart(World& world, Id ship) {
    Voyage& voyage = world.get<Voyage>(ship);
    const auto able = check_crewed(world, ship).and_then([&] {
        return check_burn_possible(world, ship, voyage.drive, voyage.departure_km_s + voyage.arrival_km_s);
    });
    if (!able && world.has<Location>(ship)) {
        world.remove<Voyage>(ship);
        return halt_tasks(world, ship, able.error());
    }
    const auto* from = world.find<Location>(ship);
    voyage.departure =
        record_ship_event(world, ship, "ship_departed",
                          fmt::format("{} for {}, and is due on {}.",
                                      from ? "left " + name_of(world, from->body) : "set course",
                                      name_of(world, voyage.to), format_date(voyage.arrive)));
    burn_propellant(world, ship, voyage.drive, std::exchange(voyage.departure_km_s, 0));
    move_ship(world, ship, std::nullopt);
    wake_at(world, ship, std::nullopt);
    review_modules(world, ship);
}

void follow_coast(World& world, Id ship, Voyage coast) {
    world.set(ship, std::move(coast));
    move_ship(world, ship, std::nullopt);
    wake_at(world, ship, std::nullopt);
    review_modules(world, ship);
}

/// A ship that cannot make the burn flies past the meeting, on the conic of its chase.
void match_course(World& world, Id ship) {
    Voyage& voyage = world.get<Voyage>(ship);
    const Matching burn = *std::exchange(voyage.matching, std::nullopt);
    const EventId departure = voyage.departure;
    if (const auto able = check_burn_possible(world, ship, voyage.drive, burn.km_s); !able) {
        record_ship_event(world, ship, "ship_adrift",
                          fmt::format("could not end its chase. {}", able.error().reason), departure);
        voyage.legs.resize(1);
        follow_coast(world, ship, coast_after(world, ship, {}));
        return halt_tasks(world, ship, able.error());
    }
    burn_propellant(world, ship, voyage.drive, burn.km_s);
    voyage.arrival_km_s -= burn.km_s;
    record_ship_event(world, ship, "ship_matched",
                      fmt::format("ended its chase with a burn of {:.2f} km/s, and flies on to {}.",
                                  burn.km_s, name_of(world, voyage.to)),
                      departure);
}

/// A flight's last conic ends at the berth of its body, so a ship that cannot stop there flies past.
void arrive(World& world, Id ship) {
    const Voyage voyage = world.get<Voyage>(ship);
    if (voyage.impact != Id::none)
        return lose_ship(world, ship, fmt::format("when it struck {}", name_of(world, voyage.impact)));
    if (voyage.to == Id::none) return follow_coast(world, ship, coast_after(world, ship, {}));
    if (const auto able = check_burn_possible(world, ship, voyage.drive, voyage.arrival_km_s); !able) {
        record_ship_event(
            world, ship, "ship_adrift",
            fmt::format("could not stop at {}. {}", name_of(world, voyage.to), able.error().reason),
            voyage.departure);
        follow_coast(world, ship, coast_after(world, ship, {}));
        return halt_tasks(world, ship, able.error());
    }
    burn_propellant(world, ship, voyage.drive, voyage.arrival_km_s);
    move_ship(world, ship, Location{voyage.to});
    world.remove<Voyage>(ship);
    record_ship_event(world, ship, "ship_arrived", fmt::format("arrived at {}.", name_of(world, voyage.to)),
                      voyage.departure);
    end_task(world, ship);
    review_modules(world, ship);
    advance_tasks(world, ship);
}

bool is_work_done(const World& world, Id ship) {
    const Tasks& tasks = world.get<Tasks>(ship);
    const Task& task = tasks.list.front();
    if (task.kind == TaskKind::refine) return !has_work_left(world, ship, task.refining);
    if (tasks.seam.left_t == 0 || (task.kg && tasks.dug_t >= *task.kg / kg_per_t)) return true;
    return left_to_dig_t(world, ship) == 0 && !is_refining(world, ship, task.good);
}

void report_digging(World& world, Id ship) {
    const Tasks& tasks = world.get<Tasks>(ship);
    const bool full = room_kg(world, ship, tasks.seam.good) < kg_per_t;
    record_ship_event(
        world, ship, full ? "hold_full" : "mining_ended",
        fmt::format("took {} t of {} from {}{}.", tasks.dug_t, good_in_words(world, tasks.seam.good),
                    name_of(world, world.get<Location>(ship).body),
                    full                     ? ", and is full"
                    : tasks.seam.left_t == 0 ? ", and the seam is worked out"
                                             : ""));
}

/// Sets the timer for the end of digging or refining. A rate that changes is caught by the ship's steps.
void await_work(World& world, Id ship) {
    wake_at(world, ship, is_work_done(world, ship) ? world.now() : task_ends(world, ship));
}

void begin_work(World& world, const TaskStart& start) {
    const Id ship = start.ship;
    world.get<Tasks>(ship).seam = start.seam;
    if (start.task.kind == TaskKind::refine) switch_recipe_on(world, ship, start.task.refining);
    rest_stalled_recipes(world, ship);
    review_modules(world, ship);
    note_dig_rate(world, ship, present_work_rates(world, ship));
    await_work(world, ship);
}

/// The task must be first in the list.
void begin_task(World& world, const TaskStart& start) {
    Tasks& tasks = world.get<Tasks>(start.ship);
    tasks.since = world.now();
    tasks.halted.clear();
    switch (start.task.kind) {
        case TaskKind::fly:
            world.set(start.ship, *start.voyage);
            if (!world.has<Location>(start.ship)) return depart(world, start.ship);
            return wake_at(world, start.ship, start.voyage->depart);
        case TaskKind::mine:
        case TaskKind::skim:
        case TaskKind::refine:
            return begin_work(world, start);
        case TaskKind::land:
        case TaskKind::lift_off:
            make_hop(world, start);
            return end_task(world, start.ship);
        default:
            run_errand(world, start);
            return end_task(world, start.ship);
    }
}

void wake_ship(World& world, Id ship) {
    catch_up(world, ship);
    if (const auto* voyage = world.find<Voyage>(ship)) {
        if (world.has<Location>(ship)) return depart(world, ship);
        if (voyage->arrive <= world.now()) return arrive(world, ship);
        if (voyage->matching && voyage->matching->at <= world.now()) {
            match_course(world, ship);
            return wake_at(world, ship, std::nullopt);
        }
    }
    if (task_in_hand(world, ship) && task_in_hand(world, ship)->kind != TaskKind::fly) {
        if (!is_work_done(world, ship)) return await_work(world, ship);
        if (is_digging(world, ship)) report_digging(world, ship);
        end_task(world, ship);
        review_modules(world, ship);
    }
    wake_at(world, ship, std::nullopt);
    advance_tasks(world, ship);
}

/// Undoes the beginning of the first task, unless it is a flight under way.
void abandon_task(World& world, Id ship) {
    if (world.has<Location>(ship)) world.remove<Voyage>(ship);
    wake_at(world, ship, std::nullopt);
    end_task(world, ship);
    review_modules(world, ship);
}

}  // namespace

void wake_at(World& world, Id ship, std::optional<Seconds> instant) {
    if (const Voyage* voyage = voyage_under_way(world, ship))
        instant = std::min(instant.value_or(voyage->arrive), voyage->next_burn());
    if (!world.global<Timers>().pending.empty())
        std::erase_if(world.edit_global<Timers>().pending,
                      [&](const Timer& timer) { return timer.entity == ship && timer.kind == ship_timer; });
    if (instant) set_timer(world, {*instant, std::string(ship_timer), ship});
}

const Task* task_in_hand(const World& world, Id ship) {
    const auto* tasks = world.find<Tasks>(ship);
    return tasks && tasks->since ? &tasks->list.front() : nullptr;
}

bool is_flying(const World& world, Id ship) {
    const Task* task = task_in_hand(world, ship);
    return task && task->kind == TaskKind::fly && !world.has<Location>(ship);
}

bool is_digging(const World& world, Id ship) {
    const Task* task = task_in_hand(world, ship);
    return task && (task->kind == TaskKind::mine || task->kind == TaskKind::skim);
}

Count left_to_dig_t(const World& world, Id ship) {
    const Tasks& tasks = world.get<Tasks>(ship);
    const Count room_t = room_kg(world, ship, tasks.seam.good) / kg_per_t;
    const std::optional<Count>& asked_kg = tasks.list.front().kg;
    return asked_kg ? std::min(room_t, *asked_kg / kg_per_t - tasks.dug_t) : room_t;
}

std::optional<Seconds> task_ends(const World& world, Id ship) {
    const Task* task = task_in_hand(world, ship);
    if (!task) return std::nullopt;
    if (task->kind == TaskKind::fly) return world.get<Voyage>(ship).arrive;
    const Tasks& tasks = world.get<Tasks>(ship);
    const double days =
        task->kind == TaskKind::refine
            ? refining_days_left(world, ship, task->refining)
            : (static_cast<double>(left_to_dig_t(world, ship)) - tasks.dug_remainder_t) / tasks.dig_t_day;
    if (!(days > 0 && days * seconds_per_day < longest_duration)) return std::nullopt;
    // The margin keeps rounding from leaving the last tonne in the ground.
    return world.get<Ship>(ship).settled + span_of_days(days) + seconds_per_hour;
}

void watch_task(World& world, Id ship) {
    const Task* task = task_in_hand(world, ship);
    if (task && task->kind != TaskKind::fly) await_work(world, ship);
}

void advance_tasks(World& world, Id ship) {
    while (world.has<Tasks>(ship) && !world.get<Tasks>(ship).since) {
        const auto start = check_start(world, ship, world.get<Tasks>(ship).list.front());
        if (!start) return halt_tasks(world, ship, start.error());
        begin_task(world, *start);
    }
}

void give_task(World& world, const TaskStart& start) {
    const Id ship = start.ship;
    if (start.queued) return world.get<Tasks>(ship).list.push_back(start.task);
    catch_up(world, ship);
    if (start.errand) {
        run_errand(world, start);
        return advance_tasks(world, ship);
    }
    drop_tasks(world, ship);
    world.set(ship, Tasks{{start.task}});
    begin_task(world, start);
}

void drop_task(World& world, Id ship, std::size_t index) {
    catch_up(world, ship);
    auto& list = world.get<Tasks>(ship).list;
    if (index > 0) return void(list.erase(list.begin() + static_cast<std::ptrdiff_t>(index)));
    abandon_task(world, ship);
    advance_tasks(world, ship);
}

void drop_tasks(World& world, Id ship) {
    if (!world.has<Tasks>(ship)) return;
    world.get<Tasks>(ship).list.resize(1);
    if (!is_flying(world, ship)) abandon_task(world, ship);
}

void begin_coast(World& world, Id ship, Voyage coast) {
    world.remove<Tasks>(ship);
    follow_coast(world, ship, std::move(coast));
}

void step_alone(World& world, std::span<const Id> ships, Seconds limit) {
    Seconds next = std::min(limit, world.now() + world.rules<ShipRules>().coarse_days * seconds_per_day);
    auto& pending = world.edit_global<Timers>().pending;
    const auto timer = std::ranges::find_if(
        pending, [&](const Timer& any) { return std::ranges::contains(ships, any.entity); });
    Id woken{};
    if (timer != pending.end() && timer->at <= next) {
        next = timer->at;
        woken = timer->entity;
        pending.erase(timer);
    }
    Scheduler::flow(world, next);
    for (const Id ship : ships)
        if (world.has<Ship>(ship)) (ship == woken ? wake_ship : catch_up)(world, ship);
}

void run_tasks_alone(World& world, Id ship, Seconds limit) {
    while (task_in_hand(world, ship) && world.now() < limit) step_alone(world, {&ship, 1}, limit);
}

void install_tasks(Engine& engine) {
    engine.add_component<Tasks>("ship_tasks");
    engine.add_component<Voyage>("voyage");
    engine.timers.push_back({std::string(ship_timer), wake_ship});
}

}  // namespace orrery::mechatronic
