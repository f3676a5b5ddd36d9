#pragma once

#include <optional>
#include <string>

#include "core/id.hpp"
#include "core/reflect.hpp"

namespace orrery::mechatronic {

/// An order: adds a generated design to a library.
struct GenerateDesign {
    std::string ship_class, purpose, seed;
    std::optional<std::string> name;
    Id owner{};
};
BOOST_DESCRIBE_STRUCT(GenerateDesign, (), (ship_class, purpose, seed, name, owner))

}  // namespace orrery::mechatronic
