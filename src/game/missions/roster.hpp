#pragma once

#include <string>

#include "game/missions/captain.hpp"

/// Beginning, running and ending missions.
namespace orrery::game::missions {

/// An order: holds a mission where it is, or lets it go on.
struct PauseMission {
    Id mission{};
    bool paused = false;
};
BOOST_DESCRIBE_STRUCT(PauseMission, (), (mission, paused))

/// Of an order that `check_mission` gave. Its ships leave the missions that they were on, and have yet to
/// move.
Id open_mission(World& world, const StartMission& order);
/// Lets each of its ships do what is due.
void direct_mission(World& world, Id mission);
void end_mission(World& world, Id mission, Standing standing, std::string note);

Captain captain_of(World& world, Id mission, Posting& post, Rehearsal* rehearsal = nullptr);
/// Whether its time has come, or the task that it awaits is over.
bool is_due(const World& world, const Posting& post);

void install_roster(Engine& engine);

}  // namespace orrery::game::missions
