#pragma once

#include "kernel/engine.hpp"

namespace orrery::game {

void install_missions(Engine& engine);

}  // namespace orrery::game
