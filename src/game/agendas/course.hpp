#pragma once

#include <optional>
#include <string>

#include "game/agendas/progress.hpp"

/// How an agenda runs its course: groups open, tasks are settled, and it is won or lost. Every function
/// takes a faction that has one.
namespace orrery::game::agendas {

/// Does nothing if it is open already.
void open_group(World& world, Id faction, const std::string& key);

/// Whether winning takes it. One that a choice opens is a sideline.
bool is_required(const Agenda& agenda, const Script& script, std::size_t group);

std::optional<Seconds> deadline_of(const Chapter& chapter, const std::string& group, const Task& task);

const Consequences& price_of_ignoring(const Agenda& agenda, const Task& task);

/// Settles the tasks that are done, charges for those that are late, opens the groups whose turn it is, and
/// ends the agenda if it is won or lost.
void review_tasks(World& world, Id faction);

}  // namespace orrery::game::agendas
