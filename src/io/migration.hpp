#pragma once

#include <span>

#include "io/container.hpp"

/// How a save of an earlier format is brought up to date. docs/saves.md says how to add a step.
namespace orrery::io {

/// Turns one format into the next. It gets the name of a section of JSON, and changes the JSON in place.
using Migration = void (*)(std::string_view section, Json& json);

/// The first turns format 1 into 2. A step that has been released is never changed.
std::span<const Migration> migrations();

/// Applies the steps from the save's format on. True if there were any; its hash then no longer holds.
bool migrate(Container& container, std::span<const Migration> steps);

}  // namespace orrery::io
