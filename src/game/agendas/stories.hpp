#pragma once

#include <string>

#include "game/agendas/progress.hpp"
#include "game/agendas/teller.hpp"

/// Story events: they are told one at a time, and each awaits a choice.
namespace orrery::game::agendas {

/// When the story's own choice is taken for the player.
Seconds answer_due(const World& world, const Telling& telling);

/// Refuses a choice whose needs are not met, or whose price cannot be paid. The one that is taken unasked is
/// never refused.
Checked<void> check_choice(const Teller& teller, const Story& story, const std::string& choice);

/// Tells it whatever its conditions. No other may be awaiting an answer.
void tell_story(World& world, Id faction, const std::string& key);

/// Of the story that awaits an answer.
void take_choice(World& world, Id faction, const std::string& key, bool by_default);

/// Takes the choice for a story that has waited too long, or tells the next that is due.
void review_stories(World& world, Id faction);

}  // namespace orrery::game::agendas
