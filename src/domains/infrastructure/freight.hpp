#pragma once

#include <optional>
#include <string>

#include "kernel/goods.hpp"

/// Orders that bring goods to a colony. docs/api/colonies.md explains the fields.
namespace orrery::infrastructure {

struct SendGoods {
    Id from{}, to{};
    std::string good;
    std::optional<double> tonnes;
};
BOOST_DESCRIBE_STRUCT(SendGoods, (), (from, to, good, tonnes))

struct DropCargo {
    Id ship{}, colony{};
    std::optional<std::string> good;
    std::optional<double> tonnes;
};
BOOST_DESCRIBE_STRUCT(DropCargo, (), (ship, colony, good, tonnes))

/// Carries out as much of the order as there are goods and landers for. The ship must be at the colony's
/// body.
void drop_cargo(World& world, const DropCargo& order);

void install_freight(Engine& engine);

}  // namespace orrery::infrastructure
