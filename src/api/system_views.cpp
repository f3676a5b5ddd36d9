#include "api/system_views.hpp"

#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "game/generation/stellar.hpp"
#include "game/generation/surroundings.hpp"
#include "game/setup.hpp"

namespace orrery::api {
namespace {

struct NebulaView {
    std::string name;
    Color color{};
    double sensor_range_factor = 0, gas_left_t = 0;
};
BOOST_DESCRIBE_STRUCT(NebulaView, (), (name, color, sensor_range_factor, gas_left_t))

struct SystemView {
    std::string name, description;
    game::Life life{};
    std::optional<NebulaView> nebula;
    std::vector<std::string> warnings;
    bool charted = false;
};
BOOST_DESCRIBE_STRUCT(SystemView, (), (name, description, life, nebula, warnings, charted))

}  // namespace

NatureView nature_view(const World& world, Id body) {
    const auto* nature = world.find<game::Nature>(body);
    if (!nature) return {.life = game::Life{}};
    NatureView view{.type = nature->type, .life = nature->life, .estimated = nature->estimated};
    const auto& rules = world.rules<game::generation::Rules>();
    if (nature->type)
        view.type_name = world.get<orbital::Body>(body).kind == orbital::BodyKind::star
                             ? game::generation::star_type_name(rules, *nature->type)
                             : rules.planet_type.at(*nature->type, "planet type").name;
    if (const auto* light = world.find<game::Starlight>(body)) {
        view.luminosity_solar = light->luminosity_solar;
        view.habitable_zone_km = light->habitable_zone_km;
        view.frost_line_km = light->frost_line_km;
    }
    return view;
}

Reply system_view(const World& world, const Request& request) {
    const auto& notes = world.global<game::SystemNotes>();
    SystemView view{.name = world.global<game::SystemName>().name,
                    .charted = game::knows_everything(world, request.viewer)};
    if (view.charted) {
        view.description = notes.description;
        view.warnings = notes.warnings;
    }
    for (const Id body : world.with<game::Nature>())
        if (viewer_knows(world, request, body, Acquaintance::surveyed))
            view.life = std::max(view.life, world.get<game::Nature>(body).life);
    if (const auto& nebula = world.global<game::Surroundings>().nebula)
        view.nebula = {nebula->name, nebula->color, nebula->sensor_range_factor, nebula->gas_t.left()};
    return json_reply(view);
}

std::vector<Route> system_routes() {
    return {
        {"GET", "system", system_view, "The star system as a whole", one<SystemView>()},
    };
}

}  // namespace orrery::api
