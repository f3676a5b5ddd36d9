#pragma once

#include <optional>
#include <string>

#include "kernel/world.hpp"

namespace orrery::game::missions {

/// An order: a ship lets cargo into the air of the body where it is.
struct ReleaseVolatiles {
    Id ship{};
    std::string good;
    std::optional<double> tonnes;
};
BOOST_DESCRIBE_STRUCT(ReleaseVolatiles, (), (ship, good, tonnes))

/// Refuses a good that becomes no gas, and a body that can hold none.
Checked<void> check_release(const World& world, Id body, const std::string& good);

void install_volatiles(Engine& engine);

}  // namespace orrery::game::missions
