#include "cli/command.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "io/save.hpp"
#include "script/fault.hpp"

namespace orrery::cli {
namespace {

struct RunOptions {
    std::string save;
    std::string duration;
    std::optional<std::string> output;
    std::optional<std::string> orders;
    bool automatic = false;
};

void submit_orders(game::Campaign& campaign, const std::string& path) {
    constexpr std::size_t largest_file_bytes = 64 << 20;
    int number = 0;
    for (const std::string& line : split(read_file(path, largest_file_bytes), '\n')) {
        ++number;
        if (line.find_first_not_of(" \t\r") == std::string::npos) continue;
        try {
            const std::size_t known = script::faults_in(campaign.world).size();
            const auto taken = campaign.submit(AnyOrder(campaign.world.engine(), line));
            if (!taken) throw Refused(taken.error().reason);
            script::require_no_fault(campaign.world, known);
        } catch (const InputError& error) {
            fail("{}:{}: {}", path, number, error.what());
        }
    }
}

int run_world(const RunOptions& options) {
    const Seconds duration = parse_duration(options.duration);
    const std::string output = options.output.value_or(options.save);
    game::Campaign campaign = io::read_save(options.save);
    require_folder_of(output);

    if (options.automatic &&
        !campaign.submit(AnyOrder(campaign.world.engine(), R"({"type": "set_automation", "mode": "auto"})")))
        fmt::print(stderr, "orrery: this world has no player, so --auto changes nothing\n");
    if (options.orders) submit_orders(campaign, *options.orders);
    for (const script::Fault& fault : script::faults_in(campaign.world))
        print_warning(fault.sentence() + ". It stays switched off.");
    {
        const std::size_t faults = script::faults_in(campaign.world).size();
        const Progress shown = terminal_progress();
        game::run_for(campaign.world, duration, Progress([&](std::string_view stage, double fraction) {
                          script::require_no_fault(campaign.world, faults);
                          shown.report(stage, fraction);
                      }));
        script::require_no_fault(campaign.world, faults);
    }
    io::write_save(campaign, output);
    return 0;
}

}  // namespace

Command run_command() {
    const auto options = std::make_shared<RunOptions>();
    return {"run",
            "Advance a saved world",
            {{"SAVE", "FILE", "The world", &options->save, true},
             {"--for", "DURATION", "A number with h, d or y, up to 10000y", &options->duration, true},
             {"-o,--output", "SAVE", "Write here, not in place", &options->output},
             {"--orders", "FILE.jsonl", "Orders to give first, one JSON object a line", &options->orders},
             {"--auto", "", "Hand the player's work to automation", &options->automatic}},
            [options] { return run_world(*options); }};
}

}  // namespace orrery::cli
