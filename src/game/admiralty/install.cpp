#include "game/admiralty/install.hpp"

#include "game/admiralty/fleet.hpp"
#include "game/admiralty/library.hpp"

namespace orrery::game {

void install_admiralty(Engine& engine) {
    admiralty::add_rules(engine.schema);
    engine.add_component<admiralty::Posting>("posting");
    engine.add_component<admiralty::Blueprint>("blueprint");
    engine.farewells.push_back(admiralty::forget_in_postings);
}

}  // namespace orrery::game
