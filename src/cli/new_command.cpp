#include "cli/command.hpp"
#include "core/files.hpp"
#include "game/engine.hpp"
#include "game/scenarios/new_game.hpp"
#include "game/scenarios/profile.hpp"
#include "io/save.hpp"
#include "io/scenario_file.hpp"
#include "io/starts/start_files.hpp"
#include "io/system_file.hpp"
#include "kernel/events.hpp"

namespace orrery::cli {
namespace {

struct NewOptions {
    std::string output;
    game::SetupRequest setup;
    std::optional<std::string> faction, logo, join;
    ContentOptions content;
};

/// An id has neither a dot nor a slash.
bool names_a_file(const std::optional<std::string>& word) {
    return word.value_or("").find_first_of("./") != std::string::npos;
}

/// Reads the files of an agenda, a faction and a logo into the request. Options win over a file.
void add_player(game::SetupRequest& request, const NewOptions& options, const Content& content,
                const std::string& seed) {
    if (const std::string path = request.agenda.value_or(""); names_a_file(path)) {
        const game::PlayerSetup kept =
            io::read_agenda_file(content, path, read_file(path, io::largest_start_file_bytes));
        request.agenda = kept.agenda;
        if (!request.difficulty) request.difficulty = kept.difficulty;
        if (!request.automation) request.automation = kept.automation;
    }
    if (!options.faction && !options.logo) return;
    const std::string word = options.faction.value_or(
        request.scenario.value_or(game::scenario_for(content, request.agenda).value_or("")));
    game::StartingFaction faction =
        names_a_file(word)
            ? io::read_faction_file(content, word, read_file(word, io::largest_start_file_bytes), seed)
            : game::preset_faction(content, word);
    if (const std::string logo = options.logo.value_or(""); names_a_file(logo)) {
        faction.logo = game::logo_from_png(read_file(logo, game::largest_logo_bytes), logo);
    } else if (options.logo) {
        if (const auto fine = game::check_logo(content, logo); !fine) fail("--logo: {}", fine.error().reason);
        faction.logo = logo;
    }
    request.faction_json = to_json(faction);
}

game::Setup setup_for(const Content& content, game::SetupRequest request) {
    const std::string path = request.system.value_or("");
    if (!io::names_system_file(path) && !path.contains('/')) return game::resolve_setup(content, request);
    request.system.reset();
    return io::resolve_setup(content, request, {path, read_file(path, io::largest_system_file_bytes)});
}

void join_saved_world(const NewOptions& options, const std::string& save) {
    if (!options.content.packs.empty() || !options.content.settings.empty() ||
        names_a_file(options.setup.scenario))
        fail("a world that is joined keeps its own rules, so it takes no --pack, --set or scenario file");
    game::Campaign old = io::read_save(save);
    game::SetupRequest request = options.setup;
    add_player(request, options, old.world.content(), old.world.seed());
    io::write_save(game::join_world(std::move(old.setup), std::move(old.world), request, terminal_progress()),
                   options.output);
}

int make_world(const NewOptions& options) {
    require_folder_of(options.output);
    if (options.join) {
        join_saved_world(options, *options.join);
        return 0;
    }
    game::SetupRequest request = options.setup;
    std::optional<Pack> scenario_pack;
    if (const std::string path = request.scenario.value_or(""); names_a_file(path)) {
        io::ScenarioFile file =
            io::read_scenario_file(path, read_file(path, io::largest_scenario_file_bytes));
        request.scenario = file.id;
        scenario_pack = std::move(file.pack);
    }
    const auto content = options.content.load(scenario_pack);
    add_player(request, options, *content, request.seed.value_or(content->get<game::StartRules>().seed));
    const auto campaign = game::Campaign::start(content, setup_for(*content, request), terminal_progress());
    io::write_save(campaign, options.output);
    for (const std::string& warning : campaign.world.global<game::SystemNotes>().warnings)
        print_warning(warning);
    for (const Event& event : campaign.world.global<EventLog>().events)
        if (event.kind == "too_few_nations") print_warning(event.text);
    return 0;
}

}  // namespace

Command new_command() {
    const auto options = std::make_shared<NewOptions>();
    Command command{
        "new",
        "Make a world, or join one, and save it",
        {{"-o,--output", "SAVE", "The file to write", &options->output, true},
         {"--seed", "TEXT", "The same seed gives the same world", &options->setup.seed},
         {"--system", "ID|FILE", "sol, random, another preset, or a .toml or catalogue .xml file",
          &options->setup.system},
         {"--scenario", "ID|FILE",
          "Such as survey or sandbox, or a .toml file. With no scenario, agenda or faction you only observe",
          &options->setup.scenario},
         {"--agenda", "ID|FILE", "Your goals, which suggest a system and a faction", &options->setup.agenda},
         {"--faction", "ID|FILE", "A scenario whose faction you take, or a faction's .toml file",
          &options->faction},
         {"--logo", "ID|FILE", "One of the packs' logos, or a PNG of up to 256 x 256", &options->logo},
         {"--difficulty", "ID", "gentle, standard (the default), hard or harsh", &options->setup.difficulty},
         {"--automation", "MODE", "How every area starts: manual, suggest or auto",
          &options->setup.automation},
         {"--join", "SAVE", "Arrive in this observer's world, with all its history", &options->join},
         {"--date", "YYYY-MM-DD", "The date that it starts on", &options->setup.date},
         {"--years", "N", "Years of history before that date", &options->setup.past_years}},
        [options] { return make_world(*options); }};
    options->content.add_to(command);
    return command;
}

}  // namespace orrery::cli
