#include "game/geology/install.hpp"

#include "domains/geology/extraction.hpp"
#include "domains/mapping/levels.hpp"
#include "game/geology/origins.hpp"
#include "game/geology/placement.hpp"

namespace orrery::game {
namespace {

using geology::Deposits;

enum GeologyLevel { bulk_level, sites_level, tiles_level };

int geology_level(const World& world, Id body) {
    const auto* deposits = world.find<Deposits>(body);
    return !deposits ? bulk_level : deposits->grid ? tiles_level : sites_level;
}

Need geology_need(const World& world, Id body) {
    const auto* deposits = world.find<Deposits>(body);
    if (!deposits || !deposits->picked) return {};
    return {.level = sites_level, .reason = "its deposits have been worked", .required = true};
}

void convert_geology(World& world, Id body, int level) {
    if (level == bulk_level) return world.remove<Deposits>(body);
    Deposits& deposits = geology::ensure_deposits(world, body);
    if (level == sites_level) {
        deposits.grid.reset();
        for (geology::Deposit& deposit : deposits.sites) deposit.tile.reset();
        return;
    }
    const auto* recipe = world.find<mapping::Recipe>(body);
    if (!recipe) {
        // A giant has no tiles to put them on.
        deposits.grid = Grid{};
        return;
    }
    const auto* stored = world.find<mapping::Surface>(body);
    const mapping::Surface surface = stored ? *stored : mapping::surface_for(world, *recipe);
    deposits.sites = deposits_on(world, body, surface);
    deposits.grid = surface.grid;
}

}  // namespace

void install_geology(Engine& engine) {
    install_origins(engine);
    install_placement(engine);
    engine.details.push_back({.name = "geology",
                              .levels = {"bulk", "sites", "tiles"},
                              .subjects = [](const World& world) { return world.with<geology::Geology>(); },
                              .level = geology_level,
                              .need = geology_need,
                              .cost = [](const World&, Id, int level) { return Count{level}; },
                              .convert = convert_geology});
}

}  // namespace orrery::game
