#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/missions/state.hpp"

/// Forecasts a mission by playing it on a copy of the world, in which only its ships and the orbits move.
/// So prices and stocks stay as they are, nothing is discovered, and nothing breaks.
namespace orrery::game::missions {

struct StepForecast {
    int step = 0;
    Seconds begin = 0, end = 0;
    double delta_v_km_s = 0;
    /// What the ship does of its own accord, as sentences.
    std::vector<std::string> notes;
    std::vector<Lot> delivered;
};

/// Why a forecast ends.
enum class Outlook : std::uint8_t { done, unknown, blocked };
BOOST_DESCRIBE_ENUM(Outlook, done, unknown, blocked)

struct ShipForecast {
    Id ship{};
    Outlook outlook{};
    /// A sentence, unless it is done.
    std::string why;
    Seconds end = 0;
    std::vector<Stretch> stretches;
    std::vector<StepForecast> steps;
    double delta_v_km_s = 0, delta_v_left_km_s = 0, propellant_t = 0;
    /// At the end; infinite if nothing runs out.
    double endurance_days = 0;
};

enum class Risk : std::uint8_t { low, moderate, high };
BOOST_DESCRIBE_ENUM(Risk, low, moderate, high)

struct Hazard {
    Risk risk{};
    std::string text;
};
BOOST_DESCRIBE_STRUCT(Hazard, (), (risk, text))

struct MissionCost {
    /// Propellant is counted at its base price, wherever it came from.
    double propellant_cr = 0, wages_cr = 0, upkeep_cr = 0;
    /// Sales less purchases.
    double takings_cr = 0;
};
BOOST_DESCRIBE_STRUCT(MissionCost, (), (propellant_cr, wages_cr, upkeep_cr, takings_cr))

/// Of one round, for a mission that repeats.
struct Forecast {
    std::vector<ShipForecast> ships;
    MissionCost cost;
    /// The gravest first.
    std::vector<Hazard> hazards;
};

/// Of an order that `check_mission` gave.
Forecast plan_mission(const World& world, const StartMission& order);
/// Of the rest of a mission that is not over.
Forecast forecast_mission(const World& world, Id mission);

}  // namespace orrery::game::missions
