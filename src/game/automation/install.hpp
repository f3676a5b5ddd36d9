#pragma once

#include "kernel/engine.hpp"

namespace orrery::game {

void install_control(Engine& engine);
void install_automation(Engine& engine);

}  // namespace orrery::game
