#include "cli/command.hpp"
#include "domains/biosphere/habitat/founding.hpp"
#include "game/engine.hpp"
#include "game/map_world.hpp"
#include "game/setup.hpp"
#include "io/habitat_folder.hpp"
#include "io/map_folder.hpp"

namespace orrery::cli {
namespace {

struct LifeOptions {
    std::optional<std::string> seed, size, output;
    std::optional<int> rounds, creatures;
    ContentOptions content;
    bool json = false;
};

biosphere::Habitat found_and_run(const Content& content, const biosphere::BuildHabitat& wish, int rounds) {
    biosphere::Habitat habitat = biosphere::stand_alone_habitat(game::engine(), content, wish);
    const Progress progress = terminal_progress();
    constexpr Count rounds_per_report = 200;
    while (habitat.rounds < rounds) {
        progress.report("rounds", static_cast<double>(habitat.rounds) / rounds);
        biosphere::run_rounds(habitat, content, std::min(rounds_per_report, rounds - habitat.rounds));
    }
    return habitat;
}

int run_life(const LifeOptions& options) {
    constexpr int most_rounds = 1'000'000;
    const int rounds = *options.rounds;
    if (rounds < 0 || rounds > most_rounds)
        fail("a habitat runs for 0 to {} rounds, not {}", most_rounds, rounds);
    const auto content = options.content.load();
    const auto [width, height] = game::read_size(*options.size);
    const biosphere::BuildHabitat wish{.seed = options.seed.value_or(content->get<game::StartRules>().seed),
                                       .width = width,
                                       .height = height,
                                       .creatures = options.creatures};
    if (const auto fit = biosphere::check_stand_alone(game::engine(), *content, wish); !fit)
        fail("{}", fit.error().reason);
    if (options.output) {
        if (width * height > io::most_pictured_cells)
            fail("-o draws 10 pixels a cell, so it takes at most {} cells, not {}; --json takes more",
                 io::most_pictured_cells, width * height);
        io::require_map_folder(*options.output);
    }

    const biosphere::Habitat habitat = found_and_run(*content, wish, rounds);
    if (options.output)
        io::write_folder(*options.output,
                         [&](const io::FileSink& sink) { io::emit_habitat_files(habitat, *content, sink); });
    if (options.json) {
        print_line(io::life_json(habitat));
        return 0;
    }
    const auto living = std::ranges::count_if(biosphere::stocks_of(habitat),
                                              [](const auto& stock) { return stock.count > 0; });
    print_warning(fmt::format(
        "Rounds: {}; creatures: {}; living species: {}. {}", rounds, habitat.creatures.size(), living,
        options.output ? "It is in " + *options.output : "Add -o DIR to write it, or --json to print it."));
    return 0;
}

}  // namespace

Command life_command() {
    const auto options = std::make_shared<LifeOptions>();
    Command command{
        .name = "life",
        .summary = "Run one habitat of evolving creatures, without a game",
        .options = {{"--seed", "TEXT", "Any text", &options->seed},
                    {"--size", "WxH", "In cells: sides of 8 to 10,000, and up to 16 million in all",
                     &options->size, true},
                    {"--rounds", "N", "Up to a million; 0 gives its start", &options->rounds, true},
                    {"--creatures", "N", "The founders: one to 16 cells, or up to 3 to 4",
                     &options->creatures},
                    {"-o,--output", "DIR", "Write layers, pictures, lists and life.json here",
                     &options->output},
                    {"--json", "", "Print life.json", &options->json}},
        .run = [options] { return run_life(*options); }};
    options->content.add_to(command);
    return command;
}

}  // namespace orrery::cli
