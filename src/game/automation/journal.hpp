#pragma once

#include "game/automation/control.hpp"

/// What automation has done, would do, and cannot do.
namespace orrery::game {

void write_journal(World& world, Id faction, Deed deed);

/// It takes the place of one that differs only in its figures. One like it that was turned down keeps it out.
void file_suggestion(World& world, Id faction, Deed deed, Ref order);

void note_obstacle(World& world, Id faction, Deed deed);

/// Drops the notices that have lapsed, or whose entity has left automation's hands, and the suggestions that
/// would now be refused.
void prune_notices(World& world, Id faction);

void install_journal(Engine& engine);

}  // namespace orrery::game
