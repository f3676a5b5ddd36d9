#pragma once

#include <string>
#include <string_view>

#include "domains/mechatronic/ships/tasks.hpp"
#include "game/figures.hpp"
#include "game/missions/mission.hpp"

/// Missions in the player's words.
namespace orrery::game::missions {

/// A market goes by the name of the place that it serves.
const std::string& name_in_mission(const World& world, Id entity);

/// Such as "Mine 40 t of ice at Ceres for Port Lowell", with no full stop.
std::string step_text(const World& world, const Step& step);

/// A sentence for a task that takes time and is no flight.
std::string work_text(const World& world, Id craft, const mechatronic::Task& task);

/// `deed` continues a sentence that starts with the mission's name. Automation keeps a journal instead.
void record_mission_event(World& world, Id mission, std::string kind, std::string_view deed);

}  // namespace orrery::game::missions
