#include "domains/mechatronic/ships/install.hpp"

#include "domains/mechatronic/ships/compartments.hpp"
#include "domains/mechatronic/ships/dug.hpp"
#include "domains/mechatronic/ships/farewells.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/mechatronic/ships/yard.hpp"

namespace orrery::mechatronic {

void install_ships(Engine& engine) {
    engine.add_component<Ship>("ship");
    engine.add_component<Dug>("dug");
    install_ship_rules(engine);
    install_running(engine);
    install_tasks(engine);
    install_yards(engine);
    install_compartments(engine);
    install_ship_farewells(engine);
    install_task_orders(engine);
    install_module_orders(engine);
    install_port_orders(engine);
}

}  // namespace orrery::mechatronic
