#include "api/history_mentions.hpp"
#include "api/map_views.hpp"
#include "api/subjects.hpp"
#include "api/surface_cache.hpp"
#include "domains/faction/borders.hpp"
#include "domains/geology/rules.hpp"
#include "domains/mapping/climate/chart.hpp"
#include "domains/mapping/field.hpp"
#include "domains/mapping/rules.hpp"
#include "game/geology/placement.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct TileBiome {
    std::string id;
    std::string name;
    Color color{};
};
BOOST_DESCRIBE_STRUCT(TileBiome, (), (id, name, color))

struct TileResource {
    std::string id;
    std::string name;
    Color color{};
    float density = 0;
};
BOOST_DESCRIBE_STRUCT(TileResource, (), (id, name, color, density))

struct TileOwner {
    Id id{};
    std::string name;
    Color color{};
    bool border = false;
};
BOOST_DESCRIBE_STRUCT(TileOwner, (), (id, name, color, border))

struct TileDeposit {
    std::string mineral;
    std::string name;
    Color color{};
    std::string cause;
    double tonnes = 0;
    double grade = 0;
    double accessibility = 0;
};
BOOST_DESCRIBE_STRUCT(TileDeposit, (), (mineral, name, color, cause, tonnes, grade, accessibility))

struct TilePage {
    int x = 0;
    int y = 0;
    double latitude_deg = 0;
    double longitude_deg = 0;
    float elevation_m = 0;
    float temperature_c = 0;
    int precipitation_mm = 0;
    float humidity = 0;
    mapping::Water water{};
    bool river = false;
    float discharge_m3_s = 0;
    std::optional<std::string> flow;
    TileBiome biome;
    std::optional<TileResource> resource;
    std::optional<mapping::Site> site;
    std::optional<TileOwner> owner;
    mapping::Koppen koppen{};
    float frozen_share = 0;
    std::optional<mapping::ClimateChart> months;
    std::vector<TileDeposit> deposits;
    std::optional<ProvinceView> province;
};
BOOST_DESCRIBE_STRUCT(TilePage, (),
                      (x, y, latitude_deg, longitude_deg, elevation_m, temperature_c, precipitation_mm,
                       humidity, water, river, discharge_m3_s, flow, biome, resource, site, owner, koppen,
                       frozen_share, months, deposits, province))

std::optional<std::string> flow_at(const mapping::Surface& surface, Tile tile) {
    constexpr std::array<const char*, compass.size()> names{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    if (!surface.downstream(tile)) return std::nullopt;
    return names[surface.flow[tile]];
}

std::optional<TileResource> resource_at(const World& world, const mapping::Surface& surface, Tile tile) {
    if (surface.resource[tile] == 0) return std::nullopt;
    const auto& resources = world.rules<Table<mapping::Resource>>();
    const std::size_t row = surface.resource[tile] - 1;
    return TileResource{resources.ids.at(row), resources.rows[row].name, resources.rows[row].color,
                        surface.resource_density[tile] / 255.0F};
}

/// The nearest, within about the dot that the strategic overlay draws.
std::optional<mapping::Site> site_near(const mapping::Surface& surface, int x, int y) {
    constexpr int reach = 2;
    const auto distance = [&](const mapping::Site& site) {
        return std::max(surface.grid.columns_apart(x, site.x), std::abs(y - site.y));
    };
    const auto nearest = std::ranges::min_element(surface.sites, {}, distance);
    if (nearest == surface.sites.end() || distance(*nearest) > reach) return std::nullopt;
    return *nearest;
}

/// Those that reach under any part of the tile.
std::vector<TileDeposit> deposits_under(const World& world, Id body, const mapping::Surface& surface, int x,
                                        int y) {
    const Grid& grid = surface.grid;
    std::vector<TileDeposit> found;
    for (const geology::Deposit& deposit : game::deposits_on(world, body, surface)) {
        const int row = grid.y_of(*deposit.tile);
        const double across =
            grid.columns_apart(x, grid.x_of(*deposit.tile)) * mapping::tile_aspect(grid, row);
        if (std::hypot(across, y - row) > deposit.radius_km / surface.tile_km + 0.5) continue;
        const auto& mineral = world.rules<Table<geology::Mineral>>().at(deposit.mineral, "mineral");
        found.push_back({deposit.mineral, mineral.name, mineral.color,
                         world.rules<Table<geology::Cause>>().at(deposit.cause, "cause").name,
                         deposit.tonnes.left(), deposit.grade, deposit.accessibility});
    }
    return found;
}

std::optional<TileOwner> owner_at(const World& world, Id body, Tile tile, std::optional<int> year) {
    if (!world.has<mapping::Ownership>(body)) return std::nullopt;
    mapping::Ownership ownership = world.get<mapping::Ownership>(body);
    if (year && world.has<faction::Atlas>(body))
        ownership.owner = faction::tile_owners_in(world, body, *year);
    const Id owner = ownership.faction_at(tile);
    if (owner == Id::none) return std::nullopt;
    return TileOwner{owner, name_of(world, owner), world.get<faction::Faction>(owner).color,
                     is_border(ownership, tile)};
}

std::optional<ProvinceView> province_at(const World& world, Id body, Tile tile) {
    const auto* atlas = world.find<faction::Atlas>(body);
    if (!atlas || atlas->province[tile] == faction::no_province) return std::nullopt;
    return describe_province(world, body, atlas->province[tile]);
}

}  // namespace

Reply map_tile_view(const World& world, const Request& request) {
    const Id body = find_mapped_body(world, request);
    const std::int64_t column = request.whole("x");
    const std::int64_t row = request.whole("y");
    const mapping::Surface surface = await_surface(world, body);
    const Grid& grid = surface.grid;
    if (column < 0 || column >= grid.width || row < 0 || row >= grid.height)
        fail<NotFound>("tile {}, {} is off the map, which is {} by {}", column, row, grid.width, grid.height);
    const auto x = static_cast<int>(column);
    const auto y = static_cast<int>(row);
    const Tile tile = grid.tile(x, y);
    const auto& biomes = world.rules<Table<mapping::Biome>>();
    const mapping::Biome& biome = biomes.rows.at(surface.biome[tile]);
    return json_reply(TilePage{.x = x,
                               .y = y,
                               .latitude_deg = grid.latitude_deg(y),
                               .longitude_deg = grid.longitude_deg(x),
                               .elevation_m = surface.elevation_m[tile],
                               .temperature_c = surface.temperature_c(tile),
                               .precipitation_mm = surface.precipitation_mm[tile],
                               .humidity = surface.humidity[tile] / 255.0F,
                               .water = surface.water[tile],
                               .river = surface.river[tile] > 0,
                               .discharge_m3_s = surface.discharge_m3_s[tile],
                               .flow = flow_at(surface, tile),
                               .biome = {biomes.ids[surface.biome[tile]], biome.name, biome.color},
                               .resource = resource_at(world, surface, tile),
                               .site = site_near(surface, x, y),
                               .owner = owner_at(world, body, tile, year_asked(world, body, request)),
                               .koppen = surface.koppen[tile],
                               .frozen_share = surface.ice[tile] / 255.0F,
                               .months = mapping::climate_chart(surface, x, y),
                               .deposits = deposits_under(world, body, surface, x, y),
                               .province = province_at(world, body, tile)});
}

std::vector<Route> map_tile_routes() {
    return {
        {"GET", "bodies/{body}/map/tile", map_tile_view, "All that is on one tile", one<TilePage>(),
         "x:integer! y:integer! year:integer"},
    };
}

}  // namespace orrery::api
