#pragma once

#include "kernel/engine.hpp"

namespace orrery::game {

void install_playing(Engine& engine);

}  // namespace orrery::game
