#pragma once

#include "kernel/engine.hpp"

namespace orrery::game {

void install_knowledge(Engine& engine);

}  // namespace orrery::game
