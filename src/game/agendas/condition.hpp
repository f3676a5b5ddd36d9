#pragma once

#include <optional>
#include <string>

#include "kernel/world.hpp"

namespace orrery::game {

/// A test of a faction's real state, for tasks, story events and missions. docs/agendas.md lists the
/// measures.
struct Condition {
    std::string measure;
    /// Narrows the measure: a good, a building, a branch, a kind of body and so on.
    std::optional<std::string> of;
    /// Counts only the colonies that have this charter.
    std::optional<std::string> charter;
    std::optional<double> at_least, at_most;
};
BOOST_DESCRIBE_STRUCT(Condition, (), (measure, of, charter, at_least, at_most))

/// Refuses a measure, or a row that it names, which does not exist.
Checked<void> check_condition(const Content& content, const Condition& condition);

/// These take only conditions that pass.
double measure(const World& world, Id faction, const Condition& condition);
bool holds(const World& world, Id faction, const Condition& condition);

}  // namespace orrery::game
