#include <benchmark/benchmark.h>
#include <unistd.h>

#include <fstream>

#include "game/engine.hpp"
#include "io/mods/library.hpp"
#include "kernel/ledger.hpp"
#include "support/random_orders.hpp"
#include "support/saving.hpp"

namespace orrery {
namespace {

double resident_mb() {
    double pages = 0, resident_pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> resident_pages;
    return resident_pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / 1e6;
}

/// `rivals` with a mod, on small maps. Each year the player gives random orders and hands the rest to
/// automation, and every ten years the world is saved, opened again and audited. It ends with a replay from
/// the seed.
void soak(benchmark::State& state) {
    constexpr int orders_a_year = 60, years_per_save = 10;
    const auto years = static_cast<int>(state.range(0));
    std::vector<std::string> settings{"nations.min_spacing=10", "orders.logged_before_checkpoint=1000000"};
    for (const char* terrain : {"earth", "rock", "dust", "ice", "rubble", "cracked_ice", "venting_ice",
                                "sulphur", "volcanic", "dunes"})
        settings.append_range(std::array{fmt::format("terrain.{}.width=256", terrain),
                                         fmt::format("terrain.{}.height=128", terrain)});
    const auto content = game::load_content(
        {}, settings, embedded_pack("solar_flares", example_pack_files(), "solar_flares/"));
    auto campaign =
        game::Campaign::start(content, game::resolve_setup(*content, {.seed = "soak", .scenario = "rivals"}));
    Stream random("soak");
    Table<int> taken;
    std::array<double, 2> most_mb{};
    while (state.KeepRunning()) {
        for (int year = 1; year <= years; ++year) {
            test::give_random_orders(campaign, random, orders_a_year, false, taken);
            std::ignore =
                campaign.submit(AnyOrder(game::engine(), R"({"type": "set_automation", "mode": "auto"})"));
            game::run_for(campaign.world, seconds_per_year);
            if (year % years_per_save != 0) continue;
            const std::string bytes = test::saved_bytes(campaign);
            campaign = io::decode_save(bytes);
            for (const Balance& row : audit(campaign.world))
                if (row.held != row.opening + row.sources - row.sinks)
                    throw std::runtime_error(
                        fmt::format("the ledger of {} is out in year {}", row.name, year));
            double& most = most_mb[2 * year > years ? 1 : 0];
            most = std::max(most, resident_mb());
            state.counters[2 * year > years ? "late_save_bytes" : "halfway_save_bytes"] =
                static_cast<double>(bytes.size());
        }
    }
    if (most_mb[1] > 1.5 * most_mb[0])
        throw std::runtime_error(fmt::format("memory grew from {:.0f} to {:.0f} MB", most_mb[0], most_mb[1]));
    if (campaign.replay().hash() != campaign.world.hash())
        throw std::runtime_error("the replay does not match");
    state.counters["orders_taken"] = std::ranges::fold_left(taken.rows, 0, std::plus{});
    state.counters["kinds_taken"] = static_cast<double>(taken.size());
    state.counters["first_half_mb"] = most_mb[0];
    state.counters["second_half_mb"] = most_mb[1];
}
BENCHMARK(soak)->ArgName("years")->Arg(500)->Iterations(1)->Unit(benchmark::kSecond)->UseRealTime();

}  // namespace
}  // namespace orrery
