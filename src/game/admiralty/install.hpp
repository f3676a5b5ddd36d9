#pragma once

#include "kernel/engine.hpp"

namespace orrery::game {

void install_admiralty(Engine& engine);

}  // namespace orrery::game
