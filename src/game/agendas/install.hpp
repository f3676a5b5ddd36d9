#pragma once

#include "kernel/engine.hpp"

namespace orrery::game {

void install_agendas(Engine& engine);

}  // namespace orrery::game
