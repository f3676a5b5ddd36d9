#include "api/map_views.hpp"

#include "api/body_views.hpp"
#include "api/subjects.hpp"
#include "api/surface_cache.hpp"
#include "core/text.hpp"
#include "domains/mapping/generate.hpp"
#include "domains/mapping/ownership.hpp"
#include "io/map_picture.hpp"
#include "io/png.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct MapPage : Grid {
    std::string state = "generating";
    std::optional<std::string> stage;
    double fraction = 1;
    int max_zoom = 0;
    int refined_zooms = io::refined_zooms;
    std::string key;
    std::uint64_t revision = 0;
    bool peopled = false;
    bool real = false;
    std::optional<std::string> credit;
    std::optional<double> tile_km, land_share;
    std::vector<io::OverlayInfo> overlays;
};
BOOST_DESCRIBE_STRUCT(MapPage, (Grid),
                      (state, stage, fraction, max_zoom, refined_zooms, key, revision, peopled, real, credit,
                       tile_km, land_share, overlays))

struct ChangedChunk {
    int x = 0;
    int y = 0;
    std::uint64_t revision = 0;
};
BOOST_DESCRIBE_STRUCT(ChangedChunk, (), (x, y, revision))

struct MapChanges {
    std::uint64_t revision = 0;
    int chunk_size = mapping::chunk_size;
    std::vector<ChangedChunk> items;
};
BOOST_DESCRIBE_STRUCT(MapChanges, (), (revision, chunk_size, items))

struct MapFeature {
    mapping::FeatureKind kind{};
    std::string name;
    int x = 0;
    int y = 0;
    float size_km = 0;
    int rank = 0;
    std::vector<std::array<int, 2>> spine;
};
BOOST_DESCRIBE_STRUCT(MapFeature, (), (kind, name, x, y, size_km, rank, spine))

/// Lakes count as land, as in an atlas.
double land_share(const mapping::Surface& surface) {
    const Grid& grid = surface.grid;
    double sea_km2 = 0;
    double all_km2 = 0;
    for (int y = 0; y < grid.height; ++y) {
        const auto row = surface.water.view().subspan(grid.tile(0, y), grid.width);
        const double tile_km2 = mapping::tile_area_km2(surface, y);
        sea_km2 += tile_km2 * static_cast<double>(std::ranges::count(row, mapping::Water::sea));
        all_km2 += tile_km2 * grid.width;
    }
    return 1 - sea_km2 / all_km2;
}

io::Window image_window(const Grid& grid, const Request& request) {
    const int unscaled = io::max_zoom(grid);
    const int deepest = unscaled + io::refined_zooms;
    const std::int64_t zoom = request.whole("z");
    if (zoom < 0 || zoom > deepest) fail<NotFound>("this map has zoom levels 0 to {}, not {}", deepest, zoom);
    const auto corner = [&](std::string_view name) {
        const std::int64_t index = request.whole(name);
        if (index < 0 || index >= 1 << zoom)
            fail<NotFound>("at zoom {}, {} runs from 0 to {}, not {}", zoom, name, (1 << zoom) - 1, index);
        return static_cast<int>(index) * io::image_size;
    };
    const int levels_in = static_cast<int>(zoom) - unscaled;
    return {1 << std::max(-levels_in, 0), corner("x"), corner("y"), io::image_size, io::image_size,
            1 << std::max(levels_in, 0)};
}

}  // namespace

Reply png_reply(const io::Picture& picture, const Request& request) {
    Reply reply{.body = io::encode_png(picture), .content_type = "image/png"};
    reply.headers["Cache-Control"] =
        request.parameters.find("v") ? "max-age=31536000, immutable" : "no-store";
    return reply;
}

Id find_mapped_body(const World& world, const Request& request) {
    // An O'Neill cylinder has a map, but is no body.
    if (const Id id{parse_number<std::uint64_t>(request.text("body")).value_or(0)};
        world.has<mapping::Recipe>(id))
        return id;
    const Id body = find_body(world, request);
    if (!world.has<mapping::Recipe>(body)) fail<NotFound>("{} has no surface to map", name_of(world, body));
    return body;
}

Reply map_view(const World& world, const Request& request) {
    const Id body = find_mapped_body(world, request);
    const auto& recipe = world.get<mapping::Recipe>(body);
    const SurfaceStatus status =
        request.may_wait ? SurfaceStatus{await_surface(world, body)} : request_surface(world, body);
    MapPage page{mapping::grid_of(world.content(), recipe)};
    page.max_zoom = io::max_zoom(page);
    page.key = surface_key(world, body);
    if (const auto* ownership = world.find<mapping::Ownership>(body)) page.revision = ownership->revision;
    page.peopled = mapping::is_peopled(world, body);
    if (const auto& relief = world.rules<Table<mapping::Terrain>>().at(recipe.terrain, "terrain").heightmap) {
        page.real = true;
        page.credit = relief->credit;
    }
    if (!status.surface) {
        page.stage = status.stage;
        page.fraction = status.fraction;
        return json_reply(page);
    }
    page.state = "ready";
    page.tile_km = status.surface->tile_km;
    page.land_share = land_share(*status.surface);
    for (const io::Overlay overlay : io::overlays_of(*status.surface))
        page.overlays.push_back(io::describe_overlay({world, body, *status.surface}, overlay));
    return json_reply(page);
}

Reply map_sites_view(const World& world, const Request& request) {
    return list_reply(await_surface(world, find_mapped_body(world, request)).sites);
}

Reply map_features_view(const World& world, const Request& request) {
    const mapping::Surface surface = await_surface(world, find_mapped_body(world, request));
    const Grid& grid = surface.grid;
    std::vector<MapFeature> features;
    for (const mapping::Feature& feature : surface.features) {
        features.push_back({feature.kind, feature.name, grid.x_of(feature.anchor), grid.y_of(feature.anchor),
                            feature.size_km, feature.rank});
        for (const Tile tile : feature.spine)
            features.back().spine.push_back({grid.x_of(tile), grid.y_of(tile)});
    }
    return list_reply(features);
}

Reply map_changes_view(const World& world, const Request& request) {
    const auto* ownership = world.find<mapping::Ownership>(find_mapped_body(world, request));
    const std::int64_t since = request.whole("since", 0);
    if (since < 0) fail("the parameter 'since' cannot be negative");
    MapChanges changes;
    if (!ownership) return json_reply(changes);
    changes.revision = ownership->revision;
    const Grid chunks = ownership->chunks();
    for (Tile chunk = 0; chunk < chunks.size(); ++chunk)
        if (const std::uint64_t revision = ownership->chunk_revisions[chunk];
            std::cmp_greater(revision, since))
            changes.items.push_back({chunks.x_of(chunk), chunks.y_of(chunk), revision});
    return json_reply(changes);
}

Reply map_image_reply(
    const World& world, const Request& request,
    const std::function<io::Picture(const io::Scene&, const io::Window&, bool relief)>& draw) {
    const Id body = find_mapped_body(world, request);
    const io::Window window =
        image_window(mapping::grid_of(world.content(), world.get<mapping::Recipe>(body)), request);
    const bool relief = request.whole("relief", 1) != 0;
    return png_reply(draw({world, body, await_surface(world, body)}, window, relief), request);
}

Reply map_image_view(const World& world, const Request& request) {
    const auto overlay = choice_named<io::Overlay>(request.text("overlay"), "overlay");
    return map_image_reply(world, request,
                           [&](const io::Scene& scene, const io::Window& window, bool relief) {
                               return io::draw_map(scene, overlay, window, relief);
                           });
}

Reply map_texture_view(const World& world, const Request& request) {
    const Id body = find_mapped_body(world, request);
    const bool relief = request.whole("relief", 1) != 0;
    return png_reply(io::draw_texture({world, body, await_surface(world, body)}, relief), request);
}

std::vector<Route> map_routes() {
    return {
        {"GET", "bodies/{body}/map", map_view, "A map's size and overlays; asking starts making it",
         one<MapPage>()},
        {"GET", "bodies/{body}/map/sites", map_sites_view, "Strategic points", many<mapping::Site>()},
        {"GET", "bodies/{body}/map/features", map_features_view, "Named seas, ranges and rivers",
         many<MapFeature>()},
        {"GET", "bodies/{body}/map/changes", map_changes_view, "The chunks whose owners have changed",
         one<MapChanges>(), "since:integer"},
        {"GET", "bodies/{body}/map/texture.png", map_texture_view, "The whole map, for a globe",
         media("image/png"), "relief:integer v"},
        {"GET", "bodies/{body}/map/{overlay}/{z}/{x}/{y}.png", map_image_view, "One image of an overlay",
         media("image/png"), "relief:integer v"},
    };
}

}  // namespace orrery::api
