#pragma once

#include "kernel/engine.hpp"

namespace orrery::game {

void install_politics(Engine& engine);

}  // namespace orrery::game
