#pragma once

#include "game/knowledge/charts.hpp"

namespace orrery::game {

inline bool knows(const World& world, Id faction, Id body, Acquaintance least) {
    return acquaintance(world, faction, body) >= least;
}

/// Whether it has explored every body, so that nothing is hidden from it.
bool knows_everything(const World& world, Id faction);

/// Whether it may see, or pin, how finely a domain simulates an entity. That a body has a level of
/// life or of air would tell what only a survey should.
bool can_see_detail(const World& world, Id faction, Id entity, std::string_view domain);

/// The ids that a described value holds, at any depth, in the order of its fields.
std::vector<Id> ids_in(Ref value);

/// Lets a faction `rename` the bodies that it has found.
void install_naming(Engine& engine);

}  // namespace orrery::game
