#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/agendas/condition.hpp"

/// A faction's agenda, as set-up and automation meet it.
namespace orrery::game {

/// Gives a faction a row of the pack's `agenda`, in place of any that it had.
void adopt_agenda(World& world, Id faction, std::string_view agenda);

/// One condition of a task that is not done.
struct Goal {
    /// The task's title.
    std::string task;
    Condition condition;
    /// Else the task is in a group that will open later.
    bool open = false;
    bool met = false;
};

/// In the agenda's order; none if it has no agenda. Groups that only a choice can open are left out.
std::vector<Goal> goals_of(const World& world, Id faction);

}  // namespace orrery::game
