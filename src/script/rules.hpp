#pragma once

#include <cstdint>

#include "core/reflect.hpp"

namespace orrery {
class World;
}

namespace orrery::script {

/// The built-in rules that a mod may replace. docs/lua.md says what each gives.
enum class Rule : std::uint8_t { births, wear, mining, shipbuilding, research };
BOOST_DESCRIBE_ENUM(Rule, births, wear, mining, shipbuilding, research)

/// What the mods make of a rule for a ship or colony: `built_in` unless one replaces it.
double rule(const World& world, Rule which, Id place, double built_in);

}  // namespace orrery::script
