#include "api/system_routes.hpp"

#include "api/body_views.hpp"
#include "api/session.hpp"
#include "api/starts/new_world.hpp"
#include "api/subjects.hpp"
#include "api/system_views.hpp"
#include "game/generation/generate.hpp"
#include "io/system_file.hpp"

namespace orrery::api {
namespace {

namespace generation = game::generation;

struct SystemListing {
    std::string id, name, description;
    std::optional<generation::Settings> settings;
};
BOOST_DESCRIBE_STRUCT(SystemListing, (), (id, name, description, settings))

struct FormChoice {
    std::string id, name;
};
BOOST_DESCRIBE_STRUCT(FormChoice, (), (id, name))

struct StarChoice : FormChoice {
    Color color{};
};
BOOST_DESCRIBE_STRUCT(StarChoice, (FormChoice), (color))

struct PlanetChoice : FormChoice {
    Color color{};
    generation::Span radius_earth{};
    int most_moons = 0;
};
BOOST_DESCRIBE_STRUCT(PlanetChoice, (FormChoice), (color, radius_earth, most_moons))

struct SystemForm {
    std::vector<StarChoice> star_types;
    std::vector<PlanetChoice> planet_types;
    std::vector<FormChoice> life_levels;
    generation::Limits limits;
};
BOOST_DESCRIBE_STRUCT(SystemForm, (), (star_types, planet_types, life_levels, limits))

struct SystemList {
    std::vector<SystemListing> items;
    SystemForm form;
};
BOOST_DESCRIBE_STRUCT(SystemList, (), (items, form))

SystemForm system_form(const generation::Rules& rules) {
    SystemForm form;
    for (std::size_t i = 0; i < rules.star_class.size(); ++i)
        if (const auto& row = rules.star_class.rows[i]; row.weight)
            form.star_types.push_back({{rules.star_class.ids[i], row.name}, row.color});
    for (std::size_t i = 0; i < rules.planet_type.size(); ++i) {
        const auto& row = rules.planet_type.rows[i];
        form.planet_types.push_back(
            {{rules.planet_type.ids[i], row.name}, row.colors[0], row.radius_earth, row.most_moons});
    }
    for (const std::string& id : type_of<game::Life>().choices)
        form.life_levels.push_back({id, rules.life_level.at(id, "level").name});
    return form;
}

}  // namespace

Reply system_choices(const Content& content) {
    SystemList list{.form = system_form(content.get<generation::Rules>())};
    const auto& systems = content.get<Table<game::SystemSpec>>();
    for (std::size_t i = 0; i < systems.size(); ++i)
        list.items.push_back(
            {systems.ids[i], systems.rows[i].name, systems.rows[i].description.value_or("")});
    std::ranges::stable_partition(list.items, [&](const SystemListing& item) {
        return item.id == content.get<game::StartRules>().system;
    });
    const auto& presets = content.get<Table<generation::Settings>>();
    for (std::size_t i = 0; i < presets.size(); ++i) {
        const auto& preset = presets.rows[i];
        list.items.push_back(
            {presets.ids[i], preset.title.value_or(presets.ids[i]), preset.description.value_or(""), preset});
    }
    return json_reply(list);
}

Reply get_systems(Session& session, const Request& /*request*/) { return system_choices(*session.content()); }

Reply post_system_preview(Session& session, const Request& request) {
    const auto [content, setup] = read_new_world(session, request);
    const World world = game::preview_world(content, setup);
    return {fmt::format(R"({{"system":{},"bodies":{},"settings":{}}})", system_view(world, {}).body,
                        bodies_view(world, {}).body, to_json(setup.settings))};
}

Reply post_system_preset(Session& session, const Request& request) {
    const auto settings = from_json<generation::Settings>(request.body);
    const auto content = session.content();
    generation::generate_system(*content, settings, content->get<game::StartRules>().seed);
    return {.body = io::preset_text(settings),
            .content_type = "application/toml",
            .file_name = game::id_like(settings.title.value_or("custom")) + ".toml"};
}

std::vector<Route> system_choice_routes() {
    return {
        {"GET", "systems", get_systems, "The systems and presets of the packs, and the form for settings",
         one<SystemList>()},
        {"POST", "systems/preview", post_system_preview,
         "The views `system` and `bodies` of the world that would be made, and its `settings`", any_json, "",
         new_world_shape()},
        {"POST", "systems/preset", post_system_preset, "Settings as a preset file", media("application/toml"),
         "", one<generation::Settings>()},
    };
}

}  // namespace orrery::api
