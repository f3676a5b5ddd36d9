#include <benchmark/benchmark.h>

#include <chrono>

#include "domains/mechatronic/location.hpp"
#include "game/automation/control.hpp"
#include "game/campaign.hpp"
#include "game/engine.hpp"
#include "kernel/events.hpp"

namespace orrery {
namespace {

/// The `rivals` scenario, left to itself for 200 years. It compares the last twenty years with the first.
void rivals_age(benchmark::State& state) {
    constexpr int years = 200;
    constexpr int sampled_years = 20;
    const auto content = game::load_content();
    World world =
        game::generate_world(content, game::resolve_setup(*content, {.seed = "1", .scenario = "rivals"}));
    for (const Id faction : world.with<game::Automation>())
        world.get<game::Automation>(faction).modes.fill(game::Mode::automatic);
    const auto sample = [&](const std::string& when) {
        const auto start = std::chrono::steady_clock::now();
        game::run_for(world, sampled_years * seconds_per_year);
        const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
        const auto holdings = static_cast<double>(world.with<mechatronic::Port>().size());
        state.counters[when + "_holdings"] = holdings;
        state.counters[when + "_ms_year_holding"] = took.count() / sampled_years / holdings;
        state.counters[when + "_state_bytes"] =
            static_cast<double>(world.write([](auto&&...) { return std::string(); }).size());
        state.counters[when + "_events"] = static_cast<double>(world.global<EventLog>().events.size());
    };
    while (state.KeepRunning()) {
        sample("early");
        game::run_for(world, (years - 2 * sampled_years) * seconds_per_year);
        sample("late");
    }
}
BENCHMARK(rivals_age)->Iterations(1)->Unit(benchmark::kSecond)->UseRealTime();

}  // namespace
}  // namespace orrery
