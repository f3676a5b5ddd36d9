#pragma once

#include "game/politics/relations.hpp"

namespace orrery::game::politics {

/// What one faction thinks of another, from what it can see and what it remembers. The sum runs from about
/// -100 to 100.
std::vector<Reason> opinion_of(const Census& census, Id faction, Id other);

/// The first colony of `other` that stands in the domain of `faction`, unless they are friends.
Id trespasser_of(const Census& census, Id faction, Id other);

/// Whether it holds that row of the pack's `politics.opinion` against the other.
bool recalls(const World& world, Id faction, Id other, std::string_view reason);

void forget_old_memories(World& world, Id faction);

}  // namespace orrery::game::politics
