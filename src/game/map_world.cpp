#include "game/map_world.hpp"

#include "core/hash.hpp"
#include "core/text.hpp"
#include "domains/faction/history.hpp"
#include "domains/faction/nation.hpp"
#include "domains/faction/rules.hpp"
#include "domains/faction/spawn.hpp"
#include "domains/mapping/brush.hpp"
#include "game/engine.hpp"
#include "game/lone_system.hpp"
#include "kernel/ledger.hpp"
#include "kernel/names.hpp"

namespace orrery::game {
namespace {

Grid requested_grid(const MapRequest& request) {
    const auto shape = choice_named<Shape>(request.shape.value_or("globe"), "shape");
    Grid grid = shape == Shape::flat ? Grid{2000, 2000, shape} : Grid{2880, 1440, shape};
    if (request.size) {
        const auto [width, height] = read_size(*request.size);
        grid = {width, height, shape};
    }
    mapping::check_grid(grid);
    return grid;
}

std::optional<mapping::Heightmap> requested_heightmap(const MapRequest& request,
                                                      const std::optional<GreyImage>& image) {
    const auto range_m = request.height_range.and_then(parse_height_range);
    if (request.height_range && !range_m)
        fail(
            "the height range '{}' is malformed: write MIN:MAX in metres, the lower first, as in -11000:9000",
            *request.height_range);
    if (range_m && !image) fail("--height-range needs --heightmap");
    if (!image) return std::nullopt;
    if (!range_m && !image->range_m)
        fail(
            "this heightmap does not state its heights: give --height-range=MIN:MAX, the metres of black "
            "and of white");
    const auto [min_m, max_m] = range_m ? *range_m : *image->range_m;
    return mapping::Heightmap{*image, min_m, max_m};
}

/// The id in Sol of a body with a surface.
std::string key_like(const Table<BodySpec>& bodies, const std::string& like) {
    std::vector<std::string> mapped;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (!bodies.rows[i].terrain) continue;
        if (equal_ignoring_case(like, bodies.ids[i]) || equal_ignoring_case(like, bodies.rows[i].name))
            return bodies.ids[i];
        mapped.push_back(bodies.ids[i]);
    }
    fail<NotFound>("Sol has no body '{}' with a surface to map{}", like, suggest(like, mapped));
}

std::string heightmap_hash(const mapping::Heightmap& map) {
    return to_hex(hash_bytes(fmt::format("{} {} {} {}", hash_bytes(map.image.pixels.bytes()), map.image.width,
                                         map.min_m, map.max_m)));
}

/// Star, planet, air and recipe; no surface yet.
MapWorld make_bare_world(std::shared_ptr<const Content> content, const MapSettings& settings) {
    Setup setup = resolve_setup(*content, {.seed = settings.seed, .system = "sol"});
    const Table<BodySpec>& sol = content->get<Table<SystemSpec>>().at("sol", "system").body;
    const std::string key = key_like(sol, settings.like.value_or("earth"));
    BodySpec like = sol.at(key, "body");
    like.terrain = settings.terrain.value_or(terrain_like(*content, like));
    (void)content->get<Table<mapping::Terrain>>().at(*like.terrain, "terrain");

    const World blank(engine(), content, setup.seed, setup.start);
    const ImaginedPlanet planet = imagine_planet(blank, key);
    // A history is counted from year 0. The days added keep the calendar's date within the same year.
    // The planet is imagined first, so that the drift of Sol's orbits does not make it vary with the years.
    setup.start = (settings.years - 2000) * seconds_per_year + 20 * seconds_per_day;
    setup.system.clear();
    setup.described = lone_system(blank, planet, key, like, settings.name);
    World world = generate_world(std::move(content), setup);
    const Id body = world.with<mapping::Recipe>().front();
    settle_planet(world, body, planet);

    auto& recipe = world.get<mapping::Recipe>(body);
    recipe.grid = settings.grid;
    if (!settings.like) recipe.tint = {};
    recipe.imported = settings.heightmap.transform(heightmap_hash);
    recipe.sea_level_m = settings.sea_level_m;
    recipe.strokes = settings.strokes;
    return {std::move(world), body, "", std::move(setup)};
}

}  // namespace

std::array<int, 2> read_size(const std::string& text) {
    const auto sides = split(text, 'x');
    const auto width = parse_number<int>(sides.front());
    const auto height = parse_number<int>(sides.back());
    if (sides.size() != 2 || !width || !height)
        fail("the size '{}' is malformed: write WIDTHxHEIGHT, as in 1024x512", text);
    return {*width, *height};
}

MapSettings read_map_request(const MapRequest& request, const std::optional<GreyImage>& heightmap) {
    MapSettings settings{.seed = request.seed,
                         .like = request.like,
                         .terrain = request.terrain,
                         .grid = requested_grid(request),
                         .heightmap = requested_heightmap(request, heightmap),
                         .name = request.name,
                         .sea_level_m = request.sea_level_m,
                         .years = request.years.value_or(0)};
    faction::check_past_years(settings.years);
    if (request.name)
        if (const auto named = check_name(*request.name); !named) fail("{}", named.error().reason);
    for (const std::string& stroke : request.brush) settings.strokes.push_back(mapping::parse_stroke(stroke));
    mapping::check_strokes(settings.strokes);
    return settings;
}

std::string terrain_like(const Content& content, const BodySpec& body) {
    const bool measured =
        content.get<Table<mapping::Terrain>>().at(*body.terrain, "terrain").heightmap.has_value();
    return measured ? "living" : *body.terrain;
}

MapWorld make_map_world(std::shared_ptr<const Content> content, const MapSettings& settings,
                        const Progress& progress) {
    MapWorld made = make_bare_world(std::move(content), settings);
    World& world = made.world;
    const auto& recipe = world.get<mapping::Recipe>(made.body);
    const auto& terrain = world.rules<Table<mapping::Terrain>>().at(recipe.terrain, "terrain");

    const double surface_share = 0.95 / (1 + settings.years / 200.0);
    world.set(made.body, mapping::generate_surface(engine(), world.content(), world.seed(), recipe,
                                                   progress.part(0, surface_share),
                                                   settings.heightmap ? &*settings.heightmap : nullptr));
    for (const script::Fault& fault : world.get<mapping::Surface>(made.body).faults)
        fail("{}", fault.sentence());
    if (settings.unpeopled) return made;
    progress.report("nations", surface_share);
    if (terrain.wetness > 0)
        faction::run_past(
            world, settings.years,
            [&] {
                made.shortfall = faction::spawn_nations(world, made.body, world.stream("nations")).shortfall;
            },
            progress.part(surface_share, 1));
    else if (world.rules<faction::NationRules>().count > 0)
        made.shortfall =
            fmt::format("No nations arise on the terrain '{}', which has no water.", recipe.terrain);
    if (!world.with<faction::Nation>().empty()) world.ensure<Nature>(made.body).life = Life::preindustrial;
    open_ledger(world);
    return made;
}

}  // namespace orrery::game
