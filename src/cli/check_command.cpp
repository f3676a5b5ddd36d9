#include <filesystem>

#include "cli/command.hpp"
#include "cli/pack_trial.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "game/engine.hpp"
#include "io/save.hpp"
#include "io/scenario_file.hpp"
#include "io/starts/start_files.hpp"
#include "io/system_file.hpp"
#include "kernel/ledger.hpp"

namespace orrery::cli {
namespace {

struct CheckOptions {
    std::string path;
    ContentOptions content;
};

void check_save(const std::string& path) {
    const game::Campaign campaign = io::read_save(path);
    for (const Balance& row : audit(campaign.world))
        if (row.held != row.opening + row.sources - row.sinks)
            fail("{}: its ledger of {} does not balance", path, row.name);
    print_line(fmt::format("{}: the save of {} is whole", path, format_date(campaign.world.now())));
}

/// Whether its colonies and ships can be made shows only by making them.
void check_scenario(const std::string& path, const ContentOptions& under) {
    const auto [id, pack] = io::read_scenario_file(path, read_file(path, io::largest_scenario_file_bytes));
    const auto content = under.load(pack);
    game::generate_world(content, game::resolve_setup(*content, {.scenario = id, .past_years = 0}),
                         terminal_progress());
    print_line(fmt::format("{}: the scenario {} is valid", path, id));
}

void check_system(const std::string& path, const ContentOptions& under) {
    const auto content = under.load();
    const game::Setup setup =
        io::resolve_setup(*content, {}, {path, read_file(path, io::largest_system_file_bytes)});
    const World world = game::preview_world(content, setup);
    for (const std::string& warning : world.global<game::SystemNotes>().warnings) print_warning(warning);
    print_line(setup.settings ? fmt::format("{}: the preset is valid", path)
                              : fmt::format("{}: the system {} is valid", path, setup.described->name));
}

/// False if it is neither a faction's file nor an agenda's.
bool check_preset(const std::string& path, const ContentOptions& under) {
    if (!equal_ignoring_case(std::filesystem::path(path).extension().string(), ".toml")) return false;
    const std::string text = read_file(path, io::largest_system_file_bytes);
    const bool faction = io::holds_table(path, text, "faction");
    if (!faction && !io::holds_table(path, text, "player")) return false;
    const auto content = under.load();
    if (faction)
        io::read_faction_file(*content, path, text, content->get<game::StartRules>().seed);
    else
        io::read_agenda_file(*content, path, text);
    print_line(fmt::format("{}: the {} is valid", path, faction ? "faction" : "agenda preset"));
    return true;
}

int check(const CheckOptions& options) {
    const std::filesystem::path path = options.path;
    if (std::filesystem::is_directory(path))
        check_pack(path, options.content);
    else if (const auto folder = pack_around(path))
        check_pack(*folder, options.content);
    else if (io::names_system_file(path) &&
             io::holds_scenario(path, read_file(path, io::largest_system_file_bytes)))
        check_scenario(path, options.content);
    else if (check_preset(path, options.content))
        return 0;
    else if (io::names_system_file(path))
        check_system(path, options.content);
    else
        check_save(path);
    return 0;
}

}  // namespace

Command check_command() {
    const auto options = std::make_shared<CheckOptions>();
    Command command{
        "check",
        "Validate a pack, a save, or the file of a scenario, system, faction or agenda preset",
        {{"PATH", "PATH", "A pack's folder, a .toml file, a system's .xml, or a save", &options->path, true}},
        [options] { return check(*options); }};
    options->content.add_to(command);
    return command;
}

}  // namespace orrery::cli
