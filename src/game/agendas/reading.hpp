#pragma once

#include <optional>
#include <string>

#include "game/agendas/gauge.hpp"

namespace orrery::game::agendas {

/// A condition as the player sees it.
struct Reading {
    /// Such as "Planets surveyed" and "2 of 3".
    std::string label, figure;
    /// From 0 to 1.
    double progress = 0;
    bool met = false;
};
BOOST_DESCRIBE_STRUCT(Reading, (), (label, figure, progress, met))

/// It never gives away how many bodies are still to be found.
Reading reading_of(const Gauge& gauge, const Condition& condition);

std::string label_of(const Content& content, const Condition& condition);

/// With the measure's unit: "12", "340 t" or "62%".
std::string format_measure(const Content& content, const Condition& condition, double value);

/// What the pack calls a service, a rating or a cause, or else its id with spaces.
std::string term_for(const Content& content, std::string id);

/// Only an ASCII letter changes.
std::string with_capital(std::string text);

}  // namespace orrery::game::agendas
