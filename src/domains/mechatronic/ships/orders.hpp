#pragma once

#include "kernel/world.hpp"

/// The orders that ships take; docs/api/ships.md describes each.
namespace orrery::mechatronic {

struct TaskOrder {
    Id ship{};
    bool queue = false;
};
BOOST_DESCRIBE_STRUCT(TaskOrder, (), (ship, queue))

struct Fly : TaskOrder {
    Id to{};
    bool now = false;
    std::optional<Seconds> depart_seconds, arrive_seconds;
};
BOOST_DESCRIBE_STRUCT(Fly, (TaskOrder), (to, now, depart_seconds, arrive_seconds))

struct Intercept {
    Id ship{}, target{};
};
BOOST_DESCRIBE_STRUCT(Intercept, (), (ship, target))

struct Land : TaskOrder {
    Id beside{};
};
BOOST_DESCRIBE_STRUCT(Land, (TaskOrder), (beside))

struct LiftOff : TaskOrder {};
BOOST_DESCRIBE_STRUCT(LiftOff, (TaskOrder), ())

struct Mine : TaskOrder {
    std::string good;
    std::optional<double> tonnes;
};
BOOST_DESCRIBE_STRUCT(Mine, (TaskOrder), (good, tonnes))

struct Skim : Mine {};
BOOST_DESCRIBE_STRUCT(Skim, (Mine), ())

struct Load : TaskOrder {
    std::string good;
    std::optional<double> tonnes;
    Id from{}, to{};
};
BOOST_DESCRIBE_STRUCT(Load, (TaskOrder), (good, tonnes, from, to))

struct Resupply : TaskOrder {
    Id from{};
};
BOOST_DESCRIBE_STRUCT(Resupply, (TaskOrder), (from))

struct Refine : TaskOrder {
    std::string recipe;
    bool surplus = false;
};
BOOST_DESCRIBE_STRUCT(Refine, (TaskOrder), (recipe, surplus))

struct StopRefining {
    Id ship{};
    std::string recipe;
};
BOOST_DESCRIBE_STRUCT(StopRefining, (), (ship, recipe))

struct StopShip {
    Id ship{};
};
BOOST_DESCRIBE_STRUCT(StopShip, (), (ship))

struct ResumeShip {
    Id ship{};
};
BOOST_DESCRIBE_STRUCT(ResumeShip, (), (ship))

struct SkipTask {
    Id ship{};
    int index = 0;
};
BOOST_DESCRIBE_STRUCT(SkipTask, (), (ship, index))

struct BurnShip {
    Id ship{};
    std::optional<double> prograde_km_s, normal_km_s, radial_km_s;
};
BOOST_DESCRIBE_STRUCT(BurnShip, (), (ship, prograde_km_s, normal_km_s, radial_km_s))

struct Jettison {
    Id ship{};
    std::string good;
    std::optional<double> tonnes;
};
BOOST_DESCRIBE_STRUCT(Jettison, (), (ship, good, tonnes))

struct Board {
    Id from{}, to{};
    std::optional<Count> crew, civilians;
};
BOOST_DESCRIBE_STRUCT(Board, (), (from, to, crew, civilians))

struct Dock {
    Id ship{};
    Id carrier{};
};
BOOST_DESCRIBE_STRUCT(Dock, (), (ship, carrier))

struct Undock {
    Id ship{};
};
BOOST_DESCRIBE_STRUCT(Undock, (), (ship))

struct Scrap {
    Id ship{};
    Id to{};
};
BOOST_DESCRIBE_STRUCT(Scrap, (), (ship, to))

struct Repair {
    Id ship{};
    std::optional<int> module;
};
BOOST_DESCRIBE_STRUCT(Repair, (), (ship, module))

struct SetPriority {
    Id ship{};
    int module = 0;
    int priority = 0;
};
BOOST_DESCRIBE_STRUCT(SetPriority, (), (ship, module, priority))

struct SwitchModule {
    Id ship{};
    int module = 0;
    bool on = false;
};
BOOST_DESCRIBE_STRUCT(SwitchModule, (), (ship, module, on))

struct DamageShip {
    Id ship{};
    int module = 0;
    std::optional<double> hole_cm2;
};
BOOST_DESCRIBE_STRUCT(DamageShip, (), (ship, module, hole_cm2))

void install_task_orders(Engine& engine);
void install_module_orders(Engine& engine);
void install_port_orders(Engine& engine);

}  // namespace orrery::mechatronic
