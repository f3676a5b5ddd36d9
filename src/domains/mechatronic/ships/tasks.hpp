#pragma once

#include "domains/geology/mining.hpp"
#include "domains/mechatronic/design/landing.hpp"
#include "domains/mechatronic/ships/flight.hpp"
#include "domains/mechatronic/ships/holds.hpp"

/// A ship works through a list of tasks. One ends, and the next begins, only in an order or in the ship's own
/// timer, so it happens at the same instant at either level of detail.
namespace orrery::mechatronic {

enum class TaskKind : std::uint8_t { fly, land, lift_off, mine, skim, refine, load, unload, resupply };
BOOST_DESCRIBE_ENUM(TaskKind, fly, land, lift_off, mine, skim, refine, load, unload, resupply)

struct Task {
    TaskKind kind{};
    FlightWish flight;
    /// The ship or colony to load from, unload to or land beside.
    Id place{};
    GoodRow good = 0;
    /// None for as much as there is room for.
    std::optional<Count> kg;
    Refining refining;
};
BOOST_DESCRIBE_STRUCT(Task, (), (kind, flight, place, good, kg, refining))

/// On a ship while it has any.
struct Tasks {
    std::vector<Task> list;
    /// When the first began, if it has; else why it could not.
    std::optional<Seconds> since;
    std::string halted;
    /// Of a task that digs.
    geology::Seam seam;
    Count dug_t = 0;
    double dug_remainder_t = 0;
    double dig_t_day = 0;
};
BOOST_DESCRIBE_STRUCT(Tasks, (), (list, since, halted, seam, dug_t, dug_remainder_t, dig_t_day))

/// A task that has been checked against the ship as it stands, with all that was worked out for it.
struct TaskStart {
    Id ship{};
    Task task;
    /// It joins the end of the list, and nothing more has been worked out.
    bool queued = false;
    /// It is done at once, and leaves the list alone.
    bool errand = false;
    std::optional<Voyage> voyage;
    Hop hop;
    Location location;
    geology::Seam seam;
    Handover handover;
    std::vector<Id> suppliers;
};

/// Whether the ship could begin it now. It asks nothing about ownership.
Checked<TaskStart> check_start(const World& world, Id ship, const Task& task);
/// For orders, and for whatever automates ships: queues the task, or begins it in place of the ship's list.
/// Loading, resupplying and switching a recipe on leave the list alone.
Checked<TaskStart> check_task(const World& world, Id ship, const Task& task, bool queue);
void give_task(World& world, const TaskStart& start);

/// Neither drops a flight that is under way.
void drop_task(World& world, Id ship, std::size_t index);
void drop_tasks(World& world, Id ship);
/// Begins tasks until one takes time or halts.
void advance_tasks(World& world, Id ship);

/// The first task, if it has begun.
const Task* task_in_hand(const World& world, Id ship);
/// On a flight, and past its first burn.
bool is_flying(const World& world, Id ship);
bool is_digging(const World& world, Id ship);
/// For a ship that is digging: what it has room and orders for.
Count left_to_dig_t(const World& world, Id ship);
/// When the task in hand should end, if that can be told.
std::optional<Seconds> task_ends(const World& world, Id ship);
/// After a step: sets the timer for when the work in hand should be done.
void watch_task(World& world, Id ship);

/// Drops its tasks, leaves its berth and follows the coast.
void begin_coast(World& world, Id ship, Voyage coast);

/// Refuses a ship that is in a hangar, on the ground or without its crew.
Checked<void> check_ready_to_fly(const World& world, Id ship);
/// The landing or lift-off that a ship at a body could make.
Checked<Hop> check_ship_hop(const World& world, Id ship, Way way);

/// A giant, whose seams are layers of its air.
bool is_skimmed(const World& world, Id body);

/// A ship has one timer at most, and one under way always wakes for its next burn.
void wake_at(World& world, Id ship, std::optional<Seconds> instant);

/// For a copy of the world: moves the clock on by one step, with only the orbits and these ships running.
void step_alone(World& world, std::span<const Id> ships, Seconds limit);
/// The same until the ship's tasks are done or halted, it is lost, or `limit` comes.
void run_tasks_alone(World& world, Id ship, Seconds limit);

void install_tasks(Engine& engine);

}  // namespace orrery::mechatronic
