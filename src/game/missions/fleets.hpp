#pragma once

#include <optional>
#include <string>
#include <vector>

#include "kernel/world.hpp"

/// A fleet takes a general task, and gives each of its ships that is free a mission toward it.
namespace orrery::game::missions {

enum class FleetTask : std::uint8_t { hold, survey, explore, mine, supply, trade, gather };
BOOST_DESCRIBE_ENUM(FleetTask, hold, survey, explore, mine, supply, trade, gather)

struct FleetOrders {
    std::string name;
    std::vector<Id> ships;
    FleetTask task{};
    /// What is mined or traded.
    std::optional<std::string> good;
    /// Where ore goes, or the one colony to supply.
    Id to{};
    /// Where they gather.
    Id body{};
};
BOOST_DESCRIBE_STRUCT(FleetOrders, (), (name, ships, task, good, to, body))

/// A ship for which the task has nothing just now.
struct Idler {
    Id ship{};
    std::string why;
};
BOOST_DESCRIBE_STRUCT(Idler, (), (ship, why))

/// On an entity that also has an Owner.
struct Fleet : FleetOrders {
    std::vector<Idler> idlers;
};
BOOST_DESCRIBE_STRUCT(Fleet, (FleetOrders), (idlers))

/// An order: forms a fleet, or changes the one that it names.
struct SetFleet : FleetOrders {
    Id fleet{};
};
BOOST_DESCRIBE_STRUCT(SetFleet, (FleetOrders), (fleet))

struct DisbandFleet {
    Id fleet{};
};
BOOST_DESCRIBE_STRUCT(DisbandFleet, (), (fleet))

void forget_in_fleets(World& world, Id gone);
void install_fleets(Engine& engine);

}  // namespace orrery::game::missions
