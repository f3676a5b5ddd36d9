#include <benchmark/benchmark.h>

#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/personnel/community.hpp"
#include "game/automation/control.hpp"
#include "game/campaign.hpp"
#include "game/engine.hpp"
#include "game/scenarios/roles.hpp"
#include "game/scenarios/scenario.hpp"
#include "game/scenarios/staging.hpp"
#include "support/holding_levels.hpp"

namespace orrery {
namespace {

/// Twelve factions, one the player's. Each colony has ten million people and ten ships, and adds the same to
/// the funds.
game::Scenario crowded_scenario(int colonies) {
    constexpr int factions = 12;
    const std::array bodies{"Earth", "Moon", "Mars", "Ceres", "Mercury", "Callisto", "Ganymede", "Titan"};
    const std::array plans{"city", "mining", "farming", "yard", "city"};
    const std::array purposes{"freighter", "miner", "survey", "tanker", "liner"};
    const std::array types{faction::FactionType::commercial, faction::FactionType::government,
                           faction::FactionType::civilian};
    game::Scenario scenario{.player = "0"};
    for (int i = 0; i < factions; ++i)
        scenario.faction[std::to_string(i)] = {.name = fmt::format("Faction {}", i),
                                               .type = types[i % types.size()],
                                               .credits = 10'000'000'000 * colonies};
    for (int i = 0; i < colonies; ++i) {
        const char* body = bodies[i % bodies.size()];
        const std::string owner = std::to_string(i % factions);
        scenario.colony.ids.push_back(std::to_string(i));
        scenario.colony.rows.push_back({{.owner = owner, .crew = 1000, .civilians = 9'999'000, .leaders = 1},
                                        fmt::format("Colony {}", i),
                                        body,
                                        i % bodies.size() == 0 ? infrastructure::Footing::cylinder
                                                               : infrastructure::Footing::underground,
                                        {plans[i % plans.size()], "self_sufficient"}});
        for (int ship = 10 * i; ship < 10 * (i + 1); ++ship) {
            scenario.ship.ids.push_back(std::to_string(ship));
            scenario.ship.rows.push_back({{.owner = owner},
                                          {"medium", purposes[ship % purposes.size()]},
                                          fmt::format("Ship {}", ship),
                                          body});
        }
    }
    return scenario;
}

World crowded_sol(int colonies) {
    const auto content = game::load_content();
    World world = game::generate_world(content, game::resolve_setup(*content, {}));
    game::stage_scenario(world, crowded_scenario(colonies), world.stream("crowd"));
    const std::vector<Id> ships = world.with<mechatronic::Ship>();
    const std::array ends{game::body_called(world, "Mars"), game::body_called(world, "Ceres")};
    // Every other ship sets out, unless it is there already or lacks the delta-v.
    for (std::size_t i = 0; i < ships.size(); i += 2)
        std::ignore = issue_order(world, Id::none, mechatronic::Fly{{ships[i]}, ends[i / 2 % 2]});
    review_detail(world);
    return world;
}

/// A year of all Sol, with so many colonies, under automatic detail or with all holdings at their finest, and
/// with the factions deciding for themselves or not at all.
void holdings_year(benchmark::State& state) {
    World world = crowded_sol(static_cast<int>(state.range(0)));
    if (state.range(1) != 0) test::pin_holdings(world, true);
    for (const Id faction : world.with<game::Automation>())
        world.get<game::Automation>(faction).modes.fill(state.range(2) != 0 ? game::Mode::automatic
                                                                            : game::Mode::manual);
    game::run_for(world, 90 * seconds_per_day);
    while (state.KeepRunning()) game::run_for(world, seconds_per_year);
    double people = 0;
    for (const Id place : personnel::communities(world))
        people += static_cast<double>(personnel::people_at(world, place));
    state.counters["people"] = people;
    state.counters["ships"] = static_cast<double>(world.with<mechatronic::Ship>().size());
}
BENCHMARK(holdings_year)
    ->ArgNames({"colonies", "all_fine", "deciding"})
    ->Args({100, 0, 0})
    ->Args({100, 0, 1})
    ->Args({100, 1, 0})
    ->Args({1000, 0, 0})
    ->Iterations(2)
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

}  // namespace
}  // namespace orrery
