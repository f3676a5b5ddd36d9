#include "game/climate/remap.hpp"

#include <algorithm>
#include <cmath>

#include "domains/mapping/levels.hpp"
#include "domains/mapping/ownership.hpp"
#include "game/climate/airs.hpp"
#include "game/climate/what_if.hpp"
#include "game/setup.hpp"

namespace orrery::game {
namespace {

/// Nations' provinces and borders follow the rivers and lakes, so those stay.
void take_climate(mapping::Surface& stored, const mapping::Surface& fresh) {
    stored.temperature_steps = fresh.temperature_steps;
    stored.precipitation_mm = fresh.precipitation_mm;
    stored.humidity = fresh.humidity;
    stored.ice = fresh.ice;
    stored.seasons = fresh.seasons;
    const auto biomes = stored.biome.edit();
    const auto groups = stored.koppen.edit();
    for (Tile tile = 0; tile < stored.grid.size(); ++tile) {
        if (stored.water[tile] != fresh.water[tile]) continue;
        biomes[tile] = fresh.biome[tile];
        groups[tile] = fresh.koppen[tile];
    }
}

void remap_stored(World& world, Id body) {
    mapping::Recipe recipe = world.get<mapping::Recipe>(body);
    auto* preview = world.find<mapping::Preview>(body);
    mapping::Surface& stored = preview ? preview->surface : world.get<mapping::Surface>(body);
    recipe.grid = stored.grid;
    mapping::Surface fresh = mapping::surface_for(world, recipe);
    if (mapping::is_peopled(world, body)) return take_climate(stored, fresh);
    // Places keep their names.
    fresh.features = std::move(stored.features);
    stored = std::move(fresh);
}

}  // namespace

void remap_climates(World& world, Seconds /*cadence*/) {
    const auto& rules = world.rules<AirRules>();
    for (const Id body : world.with<mapping::Recipe>()) {
        const auto* air = world.find<atmosphere::Air>(body);
        auto& recipe = world.get<mapping::Recipe>(body);
        if (!air || recipe.imported || !recipe.setting) continue;
        const bool is_stored = world.has<mapping::Surface>(body) || world.has<mapping::Preview>(body);
        const double kelvin = std::min(air->temperature_k, hottest_map_k);
        if (std::abs(kelvin - recipe.mean_temperature_k) < (is_stored ? rules.remap_stored_k : rules.remap_k))
            continue;
        recipe.mean_temperature_k = kelvin;
        recipe.setting->pressure_pa = state_of(world.content(), *air).pressure_pa;
        if (is_stored) remap_stored(world, body);
    }
}

}  // namespace orrery::game
