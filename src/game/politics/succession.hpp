#pragma once

#include "game/politics/relations.hpp"

/// How factions begin and end, and how ships and colonies pass between them.
namespace orrery::game::politics {

/// For set-up, and for a faction that is new to space.
Power& open_power(World& world, Id faction);

/// Gives a ship or colony to another faction, with its people, stores and the craft in its hangars.
void hand_over_place(World& world, Id place, Id to);

/// Whether there is room for one more faction.
bool may_found_faction(const World& world);

/// Makes a computer faction of some of another's ships and colonies, of which the first is its seat. It takes
/// its people's share of the funds, and knows what the other knows. Without a name, it gets one.
Id split_off(World& world, Id parent, FactionType type, const std::vector<Id>& places,
             const std::optional<std::string>& name = {});

/// All that `joiner` has and knows passes to `host`, and it is no more.
void merge(World& world, Id joiner, Id host);

/// Ends the computer factions that have nobody left.
void end_empty_factions(World& world);

void forget_in_politics(World& world, Id gone);

}  // namespace orrery::game::politics
