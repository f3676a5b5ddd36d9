#include "cli/command.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "domains/faction/nation.hpp"
#include "game/engine.hpp"
#include "game/map_world.hpp"
#include "io/map_folder.hpp"

namespace orrery::cli {
namespace {

struct MapOptions {
    game::MapRequest request;
    ContentOptions content;
    std::optional<std::string> sea_level, heightmap, output;
    bool json = false;
};

game::MapSettings read_map_options(const MapOptions& options) {
    game::MapRequest request = options.request;
    request.sea_level_m = options.sea_level.and_then(parse_number<double>);
    if (options.sea_level && !request.sea_level_m)
        fail("--sea-level {}: write a number of metres, as in -120", *options.sea_level);
    constexpr std::size_t largest_bytes = 1 << 30;
    return game::read_map_request(request, options.heightmap.transform([](const std::string& path) {
        return decode_grey_png(read_file(path, largest_bytes), path);
    }));
}

game::MapWorld make_and_write_map(const MapOptions& options) {
    const game::MapSettings settings = read_map_options(options);
    const Progress progress = terminal_progress();
    const double making_share = options.output ? 0.4 : 1;
    auto made = game::make_map_world(options.content.load(), settings, progress.part(0, making_share));
    if (options.output) {
        progress.report("writing", making_share);
        io::write_map_folder(made.world, made.body, *options.output);
    }
    return made;
}

int run_map(const MapOptions& options) {
    if (options.output) io::require_map_folder(*options.output);
    const game::MapWorld made = make_and_write_map(options);
    if (!made.shortfall.empty()) fmt::print(stderr, "{}\n", made.shortfall);
    if (options.json) {
        print_line(io::map_json(made.world, made.body));
        return 0;
    }
    const Grid& grid = made.world.get<mapping::Surface>(made.body).grid;
    fmt::print(
        stderr, "Made a {}x{} map; nations: {}. {}\n", grid.width, grid.height,
        faction::nations_on(made.world, made.body).size(),
        options.output ? "It is in " + *options.output : "Add -o DIR to write it, or --json to print it.");
    return 0;
}

}  // namespace

Command map_command() {
    const auto options = std::make_shared<MapOptions>();
    game::MapRequest& request = options->request;
    Command command{
        .name = "map",
        .summary = "Make one surface with its nations, without a game",
        .options =
            {{"--seed", "TEXT", "Any text", &request.seed},
             {"--name", "TEXT", "The world's name; by default it is coined from the seed", &request.name},
             {"--size", "WxH", "In tiles; 2880x1440, or 2000x2000 if flat", &request.size},
             {"--shape", "SHAPE", "globe (the default), flat or cylinder", &request.shape},
             {"--like", "BODY", "Take size, orbit, spin, air and kind of terrain from a body of Sol",
              &request.like},
             {"--terrain", "ID", "A terrain of the packs; 'earth' has Earth's real relief", &request.terrain},
             {"--heightmap", "FILE", "Take the relief from a PNG", &options->heightmap},
             {"--height-range", "MIN:MAX", "The metres of its black and its white, unless it states them",
              &request.height_range},
             {"--sea-level", "METRES", "Raise the sea, or lower it", &options->sea_level},
             {"--brush", "STROKE", "Raise, lower or smooth, as in raise:RADIUS:STRENGTH:LAT,LON:LAT,LON",
              &request.brush},
             {"--years", "N", "Years of history, up to 10,000", &request.years},
             {"-o,--output", "DIR", "Write layers, pictures, the atlas and its data here", &options->output},
             {"--json", "", "Print map.json", &options->json}},
        .run = [options] { return run_map(*options); }};
    options->content.add_to(command);
    return command;
}

}  // namespace orrery::cli
