#include "game/automation/install.hpp"

#include "game/automation/steward.hpp"
#include "kernel/orders.hpp"

namespace orrery::game {

void install_automation(Engine& engine) {
    engine.add_component<Automation>("automation");
    engine.add_component<Control>("control");
    engine.add_component<Charter>("charter");
    engine.schema.add<Table<CharterRules>>("charter",
                                           [](const Table<CharterRules>&, const Content&, const Checker&) {});
}

// PROVISIONAL: so that callers link.
void open_automation(World&, Id, Mode) {}
Checked<void> give_order(World& world, Id faction, Ref order) { return issue_order(world, faction, order); }

}  // namespace orrery::game
