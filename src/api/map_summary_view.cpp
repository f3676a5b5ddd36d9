#include "api/map_summary_view.hpp"

#include "api/map_views.hpp"
#include "api/subjects.hpp"
#include "api/surface_cache.hpp"
#include "domains/atmosphere/air.hpp"
#include "domains/mapping/generate.hpp"
#include "game/climate/setting.hpp"

namespace orrery::api {
namespace {

/// Means over land and water alike.
struct LatitudeBand {
    double latitude_deg = 0, temperature_c = 0, precipitation_mm = 0;
};
BOOST_DESCRIBE_STRUCT(LatitudeBand, (), (latitude_deg, temperature_c, precipitation_mm))

struct MapSummary {
    std::optional<double> light_earths, year_days, pressure_pa;
    std::vector<std::string> breathing_faults;
    double temperature_c = 0;
    double coldest_c = std::numeric_limits<double>::max();
    double hottest_c = std::numeric_limits<double>::lowest();
    double lowest_m = std::numeric_limits<double>::max();
    double highest_m = std::numeric_limits<double>::lowest();
    double land_share = 0, frozen_share = 0, land_precipitation_mm = 0, greatest_river_m3_s = 0;
    Table<double> koppen_shares;
    std::vector<LatitudeBand> bands;
};
BOOST_DESCRIBE_STRUCT(MapSummary, (),
                      (light_earths, year_days, pressure_pa, breathing_faults, temperature_c, coldest_c,
                       hottest_c, lowest_m, highest_m, land_share, frozen_share, land_precipitation_mm,
                       greatest_river_m3_s, koppen_shares, bands))

MapSummary summarise_surface(const mapping::Surface& surface) {
    const Grid& grid = surface.grid;
    const int band_count = std::min(grid.height, 30);
    const auto& groups = type_of<mapping::Koppen>().choices;
    MapSummary summary{.bands = std::vector<LatitudeBand>(band_count)};
    std::vector<double> band_km2(band_count);
    std::vector<double> group_km2(groups.size());
    double dry_km2 = 0;
    for (int y = 0; y < grid.height; ++y) {
        const double km2 = mapping::tile_area_km2(surface, y);
        LatitudeBand& band = summary.bands[y * band_count / grid.height];
        band_km2[y * band_count / grid.height] += km2 * grid.width;
        band.latitude_deg += km2 * grid.width * grid.latitude_deg(y);
        for (Tile tile = grid.tile(0, y); tile < grid.tile(0, y + 1); ++tile) {
            const double temperature_c = surface.temperature_c(tile);
            band.temperature_c += km2 * temperature_c;
            band.precipitation_mm += km2 * surface.precipitation_mm[tile];
            summary.coldest_c = std::min(summary.coldest_c, temperature_c);
            summary.hottest_c = std::max(summary.hottest_c, temperature_c);
            summary.lowest_m = std::min<double>(summary.lowest_m, surface.elevation_m[tile]);
            summary.highest_m = std::max<double>(summary.highest_m, surface.elevation_m[tile]);
            summary.frozen_share += km2 * surface.ice[tile];
            if (surface.water[tile] != mapping::Water::sea) summary.land_share += km2;
            if (surface.water[tile] != mapping::Water::land) continue;
            dry_km2 += km2;
            group_km2[std::to_underlying(surface.koppen[tile])] += km2;
            summary.land_precipitation_mm += km2 * surface.precipitation_mm[tile];
            summary.greatest_river_m3_s =
                std::max<double>(summary.greatest_river_m3_s, surface.discharge_m3_s[tile]);
        }
    }

    const double all_km2 = std::ranges::fold_left(band_km2, 0.0, std::plus{});
    for (int i = 0; i < band_count; ++i) {
        LatitudeBand& band = summary.bands[i];
        summary.temperature_c += band.temperature_c / all_km2;
        for (double* sum : {&band.latitude_deg, &band.temperature_c, &band.precipitation_mm})
            *sum /= band_km2[i];
    }
    summary.land_share /= all_km2;
    summary.frozen_share /= 255 * all_km2;
    if (dry_km2 == 0) return summary;
    summary.land_precipitation_mm /= dry_km2;
    for (std::size_t group = 1; group < groups.size(); ++group)
        summary.koppen_shares[groups[group]] = group_km2[group] / dry_km2;
    return summary;
}

}  // namespace

Reply map_summary_view(const World& world, const Request& request) {
    const Id body = find_mapped_body(world, request);
    MapSummary summary = summarise_surface(await_surface(world, body));
    if (const auto& setting = world.get<mapping::Recipe>(body).setting) {
        summary.light_earths = game::mean_light_w_m2(*setting) / sunlight_w_m2;
        summary.year_days = setting->year_days;
        summary.pressure_pa = setting->pressure_pa;
    }
    if (const auto* air = world.find<atmosphere::Air>(body))
        summary.breathing_faults = breathing_faults(world.content(), state_of(world.content(), *air));
    return json_reply(summary);
}

std::vector<Route> map_summary_routes() {
    return {
        {"GET", "bodies/{body}/map/summary", map_summary_view, "A map's climate and biomes in figures",
         one<MapSummary>()},
    };
}

}  // namespace orrery::api
