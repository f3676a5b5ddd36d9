
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "api/session.hpp"
#include "api/subjects.hpp"
#include "core/files.hpp"
#include "game/generation/generate.hpp"
#include "game/scenarios/new_game.hpp"
#include "io/starts/start_files.hpp"
#include "io/system_file.hpp"
#include "kernel/names.hpp"

namespace orrery::api::starts {
namespace {

namespace fs = std::filesystem;

enum class PresetKind : std::uint8_t { agenda, system, faction };
BOOST_DESCRIBE_ENUM(PresetKind, agenda, system, faction)

constexpr std::size_t most_presets = 200;

PresetKind kind_in(const Request& request) {
    return choice_named<PresetKind>(request.text("kind"), "kind of preset");
}

/// Checks a preset that comes as JSON, and gives its file.
std::string file_from_json(const Content& content, PresetKind kind, std::string_view json) {
    if (kind == PresetKind::agenda) {
        const auto player = from_json<game::PlayerSetup>(json);
        game::validate(player, content, Checker(player, ""));
        return io::agenda_file_text(player);
    }
    if (kind == PresetKind::system) {
        const auto settings = from_json<game::generation::Settings>(json);
        game::generation::generate_system(content, settings, content.get<game::StartRules>().seed);
        return io::preset_text(settings);
    }
    const auto faction = from_json<game::StartingFaction>(json);
    game::validate(faction, content, Checker(faction, "faction"));
    std::string text = io::faction_file_text(faction);
    if (text.size() > io::largest_start_file_bytes) fail("its file would be past the limit of 1 MiB");
    return text;
}

std::string json_from_file(const Content& content, PresetKind kind, const std::string& name,
                           const std::string& text) {
    if (kind == PresetKind::agenda) return to_json(io::read_agenda_file(content, name, text));
    if (kind == PresetKind::faction) return to_json(io::read_faction_file(content, name, text));
    const auto settings = io::resolve_setup(content, {}, {name, text}).settings;
    if (!settings) fail("{}: that is a finished system, not a preset of settings", name);
    return to_json(*settings);
}

fs::path folder_of(PresetKind kind) { return fs::path(data_folder()) / "presets" / name_of(kind); }

std::vector<std::string> names_in(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder, missing))
        if (entry.path().extension() == ".toml" && entry.is_regular_file(missing))
            names.push_back(entry.path().stem());
    std::ranges::sort(names);
    return names;
}

fs::path path_in(const Request& request) {
    const std::string& name = request.text("name");
    if (const auto fine = check_name(name); !fine) fail("{}", fine.error().reason);
    if (name.starts_with('.') || name.find_first_of("/\\") != std::string::npos || !survives_json(name))
        fail("A preset's name is text with no slash, and no dot at its start.");
    return folder_of(kind_in(request)) / (name + ".toml");
}

fs::path existing_path_in(const Request& request) {
    fs::path path = path_in(request);
    if (!fs::is_regular_file(path))
        fail<NotFound>("there is no {} preset '{}'", request.text("kind"), request.text("name"));
    return path;
}

/// One that can no longer be read is listed with the reason, so that it can be deleted.
Reply list_presets(Session& session, const Request& request) {
    const PresetKind kind = kind_in(request);
    const fs::path folder = folder_of(kind);
    const auto content = session.content();
    std::vector<std::string> items;
    for (const std::string& name : names_in(folder)) {
        const std::string file = name + ".toml";
        std::string value = "null";
        std::optional<std::string> fault;
        try {
            value =
                json_from_file(*content, kind, file, read_file(folder / file, io::largest_start_file_bytes));
        } catch (const InputError& error) {
            fault = error.what();
        }
        items.push_back(
            fmt::format(R"({{"name":{},"value":{},"error":{}}})", to_json(name), value, to_json(fault)));
    }
    return {fmt::format(R"({{"items":[{}]}})", fmt::join(items, ","))};
}

Reply put_preset(Session& session, const Request& request) {
    const fs::path path = path_in(request);
    const std::string text = file_from_json(*session.content(), kind_in(request), request.body);
    if (!fs::exists(path) && names_in(path.parent_path()).size() >= most_presets)
        fail<Refused>("There are {} presets of that kind already; delete one first.", most_presets);
    fs::create_directories(path.parent_path());
    replace_file(path, {text});
    return list_presets(session, request);
}

Reply get_preset(Session& /*session*/, const Request& request) {
    const fs::path path = existing_path_in(request);
    return {.body = read_file(path, io::largest_start_file_bytes),
            .content_type = "application/toml",
            .file_name = path.filename()};
}

Reply delete_preset(Session& session, const Request& request) {
    fs::remove(existing_path_in(request));
    return list_presets(session, request);
}

Reply export_preset(Session& session, const Request& request) {
    return {.body = file_from_json(*session.content(), kind_in(request), request.body),
            .content_type = "application/toml",
            .file_name = request.text("kind") + ".toml"};
}

Reply import_preset(Session& session, const Request& request) {
    const std::string* name = request.parameters.find("file");
    return {json_from_file(*session.content(), kind_in(request), name ? *name : "preset.toml", request.body)};
}

}  // namespace

}  // namespace orrery::api::starts

namespace orrery::api {

std::vector<Route> preset_routes() {
    using namespace starts;
    return {
        {"GET", "presets/{kind}", list_presets,
         "Stored presets of an agenda, system or faction, as `items` of `name`, `value` and `error`",
         any_json},
        {"GET", "presets/{kind}/{name}", get_preset, "Downloads a preset", media("application/toml")},
        {"PUT", "presets/{kind}/{name}", put_preset, "Stores a preset, and lists them", any_json, "",
         any_json, io::largest_start_file_bytes},
        {"DELETE", "presets/{kind}/{name}", delete_preset, "Deletes a preset, and lists the rest", any_json},
        {"POST", "presets/{kind}/export", export_preset, "A preset as a file", media("application/toml"), "",
         any_json, io::largest_start_file_bytes},
        {"POST", "presets/{kind}/import", import_preset, "The preset that a file holds", any_json, "file",
         media("application/toml"), io::largest_start_file_bytes},
    };
}

}  // namespace orrery::api
