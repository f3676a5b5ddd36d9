#pragma once

#include <string_view>
#include <vector>

#include "game/missions/mission.hpp"

/// What can be told about a mission without playing it.
namespace orrery::game::missions {

/// The fields that a kind of step takes, besides `kind` and `only_if`, and those that it must have.
struct StepFields {
    std::vector<std::string_view> takes, needs;
};
const StepFields& fields_of(StepKind kind);

/// Refuses a ship that was not built for the step.
Checked<void> check_equipment(const World& world, Id ship, const Step& step);

/// Refuses what is not from one to the most ships, all different, of one owner whom the issuer commands.
Checked<void> check_ships(const World& world, Id issuer, const std::vector<Id>& ships);

Checked<void> check_step(const World& world, Id faction, const Step& step);

Checked<StartMission> check_mission(const World& world, Id issuer, const StartMission& order);

}  // namespace orrery::game::missions
