#include "domains/mapping/levels.hpp"

#include "domains/mapping/generate.hpp"
#include "domains/mapping/ownership.hpp"
#include "domains/mapping/surveyed.hpp"

namespace orrery::mapping {
namespace {

enum MapLevel { summary_level, preview_level, full_level };

Grid full_grid(const World& world, Id body) { return grid_of(world.content(), world.get<Recipe>(body)); }

int map_level(const World& world, Id body) {
    return world.has<Surface>(body) ? full_level : world.has<Preview>(body) ? preview_level : summary_level;
}

Need map_need(const World& world, Id body) {
    if (world.get<Recipe>(body).imported)
        return {.level = full_level, .reason = "its relief was imported", .required = true};
    const auto* ownership = world.find<Ownership>(body);
    if (ownership && ownership->held_tiles > 0)
        return {.level = full_level, .reason = "its tiles have owners", .required = true};
    if (world.has<Surveyed>(body)) return {.level = preview_level, .reason = "it has been surveyed"};
    return {};
}

Count map_cost(const World& world, Id body, int level) {
    if (level == summary_level) return 0;
    const Grid grid =
        level == full_level ? full_grid(world, body) : preview_grid(world.content(), full_grid(world, body));
    const Count tiles_per_unit = world.rules<MapDetailRules>().tiles_per_unit;
    return (static_cast<Count>(grid.size()) + tiles_per_unit - 1) / tiles_per_unit;
}

void convert_map(World& world, Id body, int level) {
    if (level == full_level) {
        make_full_surface(world, body);
        return;
    }
    if (level == preview_level) {
        Recipe coarse = world.get<Recipe>(body);
        coarse.grid = preview_grid(world.content(), full_grid(world, body));
        world.set(body, Preview{surface_for(world, coarse)});
    } else {
        world.remove<Preview>(body);
    }
    world.remove<Surface>(body);
}

}  // namespace

Grid preview_grid(const Content& content, const Grid& full) {
    const int width = content.get<MapDetailRules>().preview_width;
    if (full.width <= width) return full;
    constexpr int fewest_rows = 16;
    return {width, std::max(full.height * width / full.width, std::min(full.height, fewest_rows)),
            full.shape};
}

Surface surface_for(World& world, const Recipe& recipe, const Progress& progress) {
    Surface surface = generate_surface(world.engine(), world.content(), world.seed(), recipe, progress);
    for (const script::Fault& fault : surface.faults) script::report(world, fault);
    return surface;
}

const Surface& make_full_surface(World& world, Id body, const Progress& progress) {
    if (!world.has<Surface>(body)) {
        world.set(body, surface_for(world, world.get<Recipe>(body), progress));
        world.remove<Preview>(body);
    }
    return world.get<Surface>(body);
}

void keep_surveyed(World& world, Id body) {
    world.set(body, Surveyed{world.now()});
    if (map_level(world, body) == summary_level) convert_map(world, body, preview_level);
}

void install_levels(Engine& engine) {
    engine.add_component<Surveyed>("surveyed");
    engine.add_component<Preview>("preview");
    engine.add_component<Ownership>("ownership");
    engine.details.push_back({.name = "mapping",
                              .levels = {"summary", "preview", "full"},
                              .subjects = [](const World& world) { return world.with<Recipe>(); },
                              .level = map_level,
                              .need = map_need,
                              .cost = map_cost,
                              .convert = convert_map});
    engine.schema.add<MapDetailRules>("map_detail",
                                      [](const MapDetailRules& rules, const Content&, const Checker& check) {
                                          check.within(rules.preview_width, 32, 2048);
                                          check.within(rules.tiles_per_unit, 1, 1e9);
                                      });
}

}  // namespace orrery::mapping
