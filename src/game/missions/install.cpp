#include "game/missions/install.hpp"

#include "game/missions/mission.hpp"

namespace orrery::game {

void install_missions(Engine& /*engine*/) {}

// PROVISIONAL: so that callers link.
void step_aside(World&, Id) {}
Id mission_of(const World&, Id) { return Id::none; }
std::optional<std::string> mission_needs(const World&, Id) { return {}; }
Count promised_kg(const World&, Id, GoodRow) { return 0; }

}  // namespace orrery::game
