#include "game/agendas/goals.hpp"
#include "game/automation/control.hpp"
#include "kernel/ledger.hpp"
#include "support/games.hpp"

namespace orrery::test {
namespace {

struct Colonising : testing::TestWithParam<const char*> {};

TEST_P(Colonising, AutomationAloneMeetsEveryGoalFromWhatItBrought) {
    Game game(GetParam());
    game.order({{"type", "set_automation"}, {"mode", "auto"}});
    World& world = game.world;
    const Id player = game.player;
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
