
#include "api/session.hpp"
#include "api/subjects.hpp"
#include "domains/mapping/rules.hpp"
#include "game/climate/setting.hpp"
#include "game/climate/what_if.hpp"
#include "game/engine.hpp"
#include "game/generation/stellar.hpp"
#include "kernel/procedures.hpp"

namespace orrery::api {
namespace {

struct LikeChoice {
    std::string id, name, terrain;
    double distance_au = 0, eccentricity = 0, tilt_deg = 0, day_hours = 0, pressure_pa = 0;
};
BOOST_DESCRIBE_STRUCT(LikeChoice, (),
                      (id, name, terrain, distance_au, eccentricity, tilt_deg, day_hours, pressure_pa))

struct DwarfChoice {
    /// None for the Sun.
    std::optional<std::string> id;
    std::string name;
    double luminosity_solar = 0;
    std::array<double, 2> habitable_zone_au{};
};
BOOST_DESCRIBE_STRUCT(DwarfChoice, (), (id, name, luminosity_solar, habitable_zone_au))

struct TerrainChoice {
    std::string id, name;
    bool measured = false;
};
BOOST_DESCRIBE_STRUCT(TerrainChoice, (), (id, name, measured))

struct StageChoice {
    std::string id, usual;
    std::vector<std::string> procedures;
};
BOOST_DESCRIBE_STRUCT(StageChoice, (), (id, usual, procedures))

struct SketchForm {
    std::vector<LikeChoice> likes;
    std::vector<DwarfChoice> stars;
    std::vector<TerrainChoice> terrains;
    std::vector<StageChoice> stages;
};
BOOST_DESCRIBE_STRUCT(SketchForm, (), (likes, stars, terrains, stages))

std::vector<LikeChoice> like_choices(const std::shared_ptr<const Content>& content,
                                     const game::SystemSpec& sol) {
    const game::Setup setup = game::resolve_setup(*content, {});
    World world(game::engine(), content, setup.seed, setup.start);
    const std::vector<Id> ids = game::create_bodies(world, sol);
    const orbital::Sky sky(world);
    std::vector<LikeChoice> likes;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const game::BodySpec& body = sol.body.rows[i];
        if (!body.terrain) continue;
        const mapping::Setting setting = game::setting_of(world, sky, ids[i]);
        likes.push_back({sol.body.ids[i], body.name, game::terrain_like(*content, body),
                         game::distance_from_sun_km(sol, sol.body.ids[i]) / km_per_au, setting.eccentricity,
                         setting.tilt_deg, setting.day_hours, setting.pressure_pa});
    }
    return likes;
}

DwarfChoice dwarf_choice(std::optional<std::string> type, std::string name,
                         const game::generation::Light& light) {
    const auto [inner_km, outer_km] = habitable_zone_km(light);
    return {std::move(type),
            std::move(name),
            light.luminosity_solar,
            {inner_km / km_per_au, outer_km / km_per_au}};
}

std::vector<StageChoice> stage_choices(const Content& content) {
    std::vector<StageChoice> stages;
    for (const Engine::Procedure* usual : plan_layer(game::engine(), content, "surface")) {
        StageChoice stage{usual->slot, usual->name};
        for (const Engine::Procedure& other : game::engine().procedures)
            if (other.layer == usual->layer && other.slot == usual->slot)
                stage.procedures.push_back(other.name);
        if (stage.procedures.size() > 1) stages.push_back(std::move(stage));
    }
    return stages;
}

}  // namespace

Reply get_sketch_form(Session& session, const Request& /*request*/) {
    namespace stellar = game::generation;
    const auto content = session.content();
    const auto& sol = content->get<Table<game::SystemSpec>>().at("sol", "system");
    SketchForm form{.likes = like_choices(content, sol),
                    .stars = {dwarf_choice({}, "The Sun", stellar::light_of(sol.body.rows[0]))},
                    .stages = stage_choices(*content)};
    const auto& rules = content->get<stellar::Rules>();
    for (const stellar::Dwarf& dwarf : rules.main_sequence)
        form.stars.push_back(dwarf_choice(dwarf.type, star_type_name(rules, dwarf.type),
                                          stellar::light_of(dwarf.radius_solar, dwarf.temperature_k)));
    const auto& terrains = content->get<Table<mapping::Terrain>>();
    for (std::size_t i = 0; i < terrains.size(); ++i)
        form.terrains.push_back(
            {terrains.ids[i], terrains.rows[i].name, terrains.rows[i].heightmap.has_value()});
    return json_reply(form);
}

std::vector<Route> sketch_form_routes() {
    return {
        {"GET", "sketches/form", get_sketch_form, "What the worldbuilder offers", one<SketchForm>()},
    };
}

}  // namespace orrery::api
