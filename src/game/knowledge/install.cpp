#include "game/knowledge/install.hpp"

#include "game/knowledge/charts.hpp"
#include "game/knowledge/science.hpp"

namespace orrery::game {

void install_knowledge(Engine& /*engine*/) {}

// PROVISIONAL: so that callers link.
Acquaintance acquaintance(const World&, Id, Id) { return Acquaintance::explored; }
double orbit_certainty(const World&, Id, Id) { return 1; }
std::vector<Id> bodies_known(const World&, Id, Acquaintance) { return {}; }
Checked<void> check_acquainted(const World&, Id, Id, Acquaintance) { return {}; }
double days_to_know(const World&, Id, Id, Acquaintance) { return 0; }
void open_charts(World&, Id, Acquaintance) {}
int science_level(const World&, Id, std::string_view) { return 0; }
double data_gathered_gb(const World&, Id, std::string_view) { return 0; }
double data_waiting_gb(const World&, Id, std::string_view) { return 0; }
double data_sent_gb(const World&, Id) { return 0; }
void gain_data(World&, Id, std::string_view, double) {}
int milestones_reached(const World&, Id) { return 0; }
int codex_size(const World&, Id) { return 0; }
double transmit_gb_day(const World&, Id) { return 0; }
bool is_transmitting(const World&, Id) { return false; }

}  // namespace orrery::game
