#include "game/agendas/install.hpp"

#include "game/agendas/goals.hpp"

namespace orrery::game {

void install_agendas(Engine& /*engine*/) {}

// PROVISIONAL: so that callers link.
Checked<void> check_condition(const Content&, const Condition&) { return {}; }
double measure(const World&, Id, const Condition&) { return 0; }
bool holds(const World&, Id, const Condition&) { return false; }
void adopt_agenda(World&, Id, std::string_view) {}
std::vector<Goal> goals_of(const World&, Id) { return {}; }

}  // namespace orrery::game
