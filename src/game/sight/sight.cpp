#include "game/sight/sight.hpp"

namespace orrery::game {

bool can_see(const World& /*world*/, Id /*faction*/, Id /*entity*/) { return true; }
bool can_see(const World& /*world*/, Id /*faction*/, const Event& /*event*/) { return true; }
Checked<void> check_sight(const World& /*world*/, Id /*issuer*/, Ref /*order*/) { return {}; }

}  // namespace orrery::game
