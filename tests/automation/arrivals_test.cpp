#include "game/agendas/goals.hpp"
#include "game/automation/control.hpp"
#include "kernel/ledger.hpp"
#include "support/sandbox.hpp"

namespace orrery::test {
namespace {

game::Campaign automated_arrival(const std::string& scenario, const std::string& seed) {
    std::vector<std::string> settings;
    for (const char* terrain : {"living", "rock", "dust"})
        settings.append_range(std::array{fmt::format("terrain.{}.width=64", terrain),
                                         fmt::format("terrain.{}.height=32", terrain)});
    const auto content = game::load_content({}, settings);
    auto campaign =
        game::Campaign::start(content, game::resolve_setup(*content, {.seed = seed, .scenario = scenario}));
    give(campaign, R"({"type":"set_automation","mode":"auto"})");
    return campaign;
}

struct Colonising : testing::TestWithParam<const char*> {};

TEST_P(Colonising, AutomationAloneMeetsEveryGoalFromWhatItBrought) {
    game::Campaign campaign = automated_arrival(GetParam(), "Quern");
    World& world = campaign.world;
    const Id player = world.global<Attention>().player;
    for (int year = 0; year < 25 && !game::goals_of(world, player).empty(); ++year)
        game::run_for(world, seconds_per_year);
    for (const game::Goal& goal : game::goals_of(world, player)) ADD_FAILURE() << goal.task;
    // Nothing was made as set-up or an observer makes it.
    for (const Balance& row : audit(world))
        EXPECT_THAT(row.by_source.ids, testing::Each(testing::Not(testing::AnyOf("scenario", "placed"))))
            << row.name;
    EXPECT_FALSE(world.get<game::Automation>(player).journal.empty());
    expect_books_to_balance(world);
}

INSTANTIATE_TEST_SUITE_P(Scenarios, Colonising, testing::Values("pioneer", "commercial", "state"));

}  // namespace
}  // namespace orrery::test
