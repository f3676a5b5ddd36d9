
#include "api/map_summary_view.hpp"
#include "api/map_views.hpp"
#include "api/session.hpp"
#include "api/subjects.hpp"
#include "api/surface_cache.hpp"
#include "core/hash.hpp"
#include "domains/mapping/levels.hpp"
#include "game/life/install.hpp"
#include "io/map_folder.hpp"
#include "io/mods/library.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct SketchRequest : game::MapRequest {
    /// The id of an upload.
    std::optional<std::string> heightmap;
    /// Each is KEY=VALUE.
    std::vector<std::string> settings;
    bool preview = false;
};
BOOST_DESCRIBE_STRUCT(SketchRequest, (game::MapRequest), (heightmap, settings, preview))

struct SketchState {
    std::string key;
    std::string state;
    std::string command;
    std::optional<std::string> stage;
    double fraction = 1;
    Id body{};
    std::optional<std::string> name, shortfall;
};
BOOST_DESCRIBE_STRUCT(SketchState, (), (key, state, command, stage, fraction, body, name, shortfall))

struct UploadedHeightmap {
    std::string id;
    int width = 0;
    int height = 0;
    std::optional<std::array<double, 2>> range_m;
};
BOOST_DESCRIBE_STRUCT(UploadedHeightmap, (), (id, width, height, range_m))

/// For a POSIX shell.
std::string shell_word(const std::string& text) {
    const auto plain = [](unsigned char letter) {
        return (letter < 128 && std::isalnum(letter) != 0) || std::string_view("_-+.,:/=").contains(letter);
    };
    if (!text.empty() && std::ranges::all_of(text, plain)) return text;
    std::string quoted = "'";
    for (const char letter : text) quoted += letter == '\'' ? std::string(R"('\'')") : std::string(1, letter);
    return quoted + "'";
}

/// The command that makes the same full map.
std::string map_command_of(Session& session, const SketchRequest& sketch) {
    std::string line = "orrery map";
    const auto add = [&](std::string_view option, const std::string& value) {
        // A value that stood apart would be taken for an option.
        line += fmt::format(" --{}{}{}", option, value.starts_with('-') ? '=' : ' ', shell_word(value));
    };
    const auto add_any = [&](std::string_view option, const auto& value) {
        if (value) add(option, fmt::to_string(*value));
    };
    add_any("seed", sketch.seed);
    add_any("name", sketch.name);
    add_any("like", sketch.like);
    add_any("terrain", sketch.terrain);
    add_any("shape", sketch.shape);
    add_any("size", sketch.size);
    if (sketch.heightmap) add("heightmap", session.heightmaps().path_of(*sketch.heightmap));
    add_any("height-range", sketch.height_range);
    add_any("sea-level", sketch.sea_level_m);
    add_any("years", sketch.years);
    for (const std::string& folder : session.pack_folders()) add("pack", folder);
    for (const std::string& id : io::enabled_packs())
        if (!std::ranges::contains(session.pack_folders(), id)) add("pack", id);
    for (const std::string& setting : session.settings()) add("set", setting);
    for (const std::string& setting : sketch.settings) add("set", setting);
    for (const std::string& stroke : sketch.brush) add("brush", stroke);
    return line + " -o map";
}

Reply post_sketch(Session& session, const Request& request) {
    const auto sketch = from_json<SketchRequest>(request.body);
    game::MapSettings settings = game::read_map_request(
        sketch,
        sketch.heightmap.transform([&](const std::string& id) { return session.heightmaps().image(id); }));
    settings.unpeopled = sketch.preview;
    auto make = [&session, settings, more = sketch.settings](const Progress& progress) mutable {
        const auto content = session.content(more);
        if (settings.unpeopled) settings.grid = mapping::preview_grid(*content, settings.grid);
        return game::make_map_world(content, settings, progress);
    };
    SketchState state{to_hex(hash_value(std::array{hash_value(sketch), hash_value(io::enabled_packs())})),
                      "generating", map_command_of(session, sketch)};
    session.sketches().start(state.key, sketch.preview ? 0 : settings.grid.size(), sketch.preview,
                             std::move(make));
    const Sketch found = session.sketches().find(state.key, std::chrono::milliseconds(300));
    if (!found.made) {
        state.stage = found.stage;
        state.fraction = found.fraction;
        return json_reply(state);
    }
    state.state = "ready";
    state.body = found.made->body;
    state.name = name_of(found.made->world, state.body);
    if (!found.made->shortfall.empty()) state.shortfall = found.made->shortfall;
    return json_reply(state);
}

Reply delete_sketch(Session& session, const Request& request) {
    session.sketches().abandon(request.text("sketch"));
    return {"{}"};
}

Reply get_sketch_view(Session& session, const Request& request) {
    Request inner = inner_request(request);
    const auto* view = std::get_if<View>(&find_route(inner).handler);
    if (!view) fail<NotFound>("'{:.200}' is about the server, not a sketch", inner.path);
    return (*view)(session.sketches().find(request.text("sketch")).made->world, inner);
}

Reply post_open_sketch(Session& session, const Request& request) {
    const auto made = session.sketches().find(request.text("sketch")).made;
    session.start_job("Opening " + name_of(made->world, made->body),
                      [made](const Progress&) {
                          World world = made->world;
                          game::bring_worlds_to_life(world);
                          return game::Campaign::adopt(made->setup, std::move(world));
                      },
                      {});
    return json_reply(session.state());
}

Reply post_heightmap(Session& session, const Request& request) {
    const std::string* name = request.parameters.find("name");
    const std::string id =
        session.heightmaps().add(request.body, name && survives_json(*name) ? *name : "the heightmap");
    const GreyImage image = session.heightmaps().image(id);
    return json_reply(UploadedHeightmap{id, image.width, image.height, image.range_m});
}

Reply map_export_view(const World& world, const Request& request) {
    const Id body = find_mapped_body(world, request);
    World mapped = world;
    mapped.set(body, await_surface(world, body));
    std::string folder = game::id_like(name_of(world, body));
    if (folder == "_") folder = "map";
    return {.body = io::zip_folder(folder,
                                   [&](const io::FileSink& sink) { io::emit_map_files(mapped, body, sink); }),
            .content_type = "application/zip",
            .file_name = folder + ".zip"};
}

}  // namespace

std::vector<Route> sketch_routes() {
    return {
        {"POST", "sketches", post_sketch, "Starts a stand-alone map, or says how far it is",
         one<SketchState>(), "", one<SketchRequest>()},
        {"POST", "sketches/heightmaps", post_heightmap, "Stores a heightmap", one<UploadedHeightmap>(),
         "name", media("image/png"), largest_upload_bytes},
        {"POST", "sketches/{sketch}/open", post_open_sketch, "Opens a sketch as the world",
         one<SessionState>()},
        {"DELETE", "sketches/{sketch}", delete_sketch, "Abandons a sketch", any_json},
        {"GET", "sketches/{sketch}/{view...}", get_sketch_view, "Any view, of a sketch's world", any_json},
        {"GET", "bodies/{body}/map/export.zip", map_export_view, "The map folder", media("application/zip")},
    };
}

}  // namespace orrery::api
