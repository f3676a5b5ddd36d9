#include "io/system_file.hpp"

#include <filesystem>
#include <nlohmann/json.hpp>

#include "content/document.hpp"
#include "core/text.hpp"
#include "game/generation/generate.hpp"
#include "io/catalogue.hpp"
#include "io/starts/toml_text.hpp"

namespace orrery::io {
namespace {

struct SystemDocument {
    Table<game::SystemSpec> system;
    Table<game::generation::Settings> preset;
};
BOOST_DESCRIBE_STRUCT(SystemDocument, (), (system, preset))

bool has_extension(const std::string& path, std::string_view extension) {
    return equal_ignoring_case(std::filesystem::path(path).extension().string(), extension);
}

/// Lets `planets = 6` stand for `planets = [6]`.
void list_lone_values(Json& json, const Type& type) {
    if (type.kind == Kind::list && json.is_primitive()) json = Json::array({json});
    if (type.element && json.is_structured())
        for (Json& item : json) list_lone_values(item, type.element());
    if (!json.is_object()) return;
    for (const auto& field : type.fields)
        if (const auto found = json.find(field.name); found != json.end())
            list_lone_values(*found, field.type());
}

void take_toml(const Content& content, const SystemFile& file, game::Setup& setup) {
    Origins origins;
    Json json = parse_toml(file.text, file.name, origins);
    SystemDocument document;
    try {
        if (json.contains("preset")) list_lone_values(json["preset"], type_of<decltype(document.preset)>());
        read_json(json, document);
        if (document.system.size() + document.preset.size() != 1)
            fail("{}: a system file holds one [system.ID] or one [preset.ID]", file.name);
        if (document.system.size() == 1) {
            game::validate(document.system.rows[0], content, Checker(document, ""));
            setup.described = document.system.rows[0];
        } else {
            setup.settings = document.preset.rows[0];
            game::generation::generate_system(content, *setup.settings, setup.seed,
                                              "preset." + document.preset.ids[0]);
        }
    } catch (const KeyError& error) {
        origins.blame(error);
    }
}

}  // namespace

bool names_system_file(const std::string& path) {
    return has_extension(path, ".xml") || has_extension(path, ".toml");
}

game::Setup resolve_setup(const Content& content, const game::SetupRequest& request, const SystemFile& file) {
    if (request.system || request.system_settings) fail("give a system, settings or a file, but only one");
    game::Setup setup = game::resolve_setup(content, request);
    setup.system.clear();
    setup.settings.reset();
    if (!has_extension(file.name, ".xml")) {
        take_toml(content, file, setup);
        return setup;
    }
    const auto entry = read_catalogue(file.text, file.name);
    try {
        setup.described = game::generation::complete_system(content, entry, setup.seed);
    } catch (const InputError& error) {
        fail("{}: {}", file.name, error.what());
    }
    return setup;
}

std::string preset_text(const game::generation::Settings& settings) {
    const std::string key = "preset." + game::id_like(settings.title.value_or("custom"));
    return "# Settings for a star system: orrery new --system THIS_FILE\n" + toml_text(settings, key);
}

}  // namespace orrery::io
