
#include "api/map_views.hpp"
#include "api/subjects.hpp"
#include "api/surface_cache.hpp"
#include "domains/mapping/generate.hpp"
#include "domains/mapping/rules.hpp"
#include "io/globe_pictures.hpp"

namespace orrery::api {
namespace {

struct GlobePage {
    Color color{};
    double temperature_k = 0, pressure_pa = 0;
    bool wet = false, locked = false;
};
BOOST_DESCRIBE_STRUCT(GlobePage, (), (color, temperature_k, pressure_pa, wet, locked))

Reply globe_view(const World& world, const Request& request) {
    const auto& recipe = world.get<mapping::Recipe>(find_mapped_body(world, request));
    return json_reply(GlobePage{
        .color = recipe.tint == Color{} ? io::white : recipe.tint,
        .temperature_k = recipe.mean_temperature_k,
        .pressure_pa = recipe.setting ? recipe.setting->pressure_pa : 0,
        .wet = has_seas(world.rules<Table<mapping::Terrain>>().at(recipe.terrain, "terrain"), recipe),
        .locked = recipe.setting && recipe.setting->locked});
}

Reply slopes_view(const World& world, const Request& request) {
    return png_reply(io::draw_slopes(await_surface(world, find_mapped_body(world, request))), request);
}

Reply cloudiness_view(const World& world, const Request& request) {
    return png_reply(io::draw_cloudiness(await_surface(world, find_mapped_body(world, request))), request);
}

}  // namespace

std::vector<Route> globe_routes() {
    return {
        {"GET", "bodies/{body}/globe", globe_view, "How to draw a body's globe", one<GlobePage>()},
        {"GET", "bodies/{body}/globe/slopes.png", slopes_view, "The slopes of a globe", media("image/png"),
         "v"},
        {"GET", "bodies/{body}/globe/cloudiness.png", cloudiness_view, "Where a globe's clouds gather",
         media("image/png"), "v"},
    };
}

}  // namespace orrery::api
