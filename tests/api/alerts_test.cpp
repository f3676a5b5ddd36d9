#include <unistd.h>

#include <filesystem>
#include <thread>

#include "api/routes.hpp"
#include "api/session.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "game/playing/news.hpp"
#include "game/probes/orders.hpp"
#include "io/save.hpp"
#include "support/errors.hpp"
#include "support/sandbox.hpp"

namespace orrery::test {
namespace {

using game::Reaction;

void await_until(const std::function<bool()>& holds) {
    while (!holds()) std::this_thread::sleep_for(std::chrono::milliseconds(2));
}

api::RunState await_pause(const api::Runner& runner) {
    await_until([&] { return runner.state().paused; });
    return runner.state();
}

/// Every category is ignored but one.
void watch_only(game::Campaign& campaign, std::string_view category, Reaction reaction) {
    for (const std::string& id : campaign.world.rules<game::AlertRules>().category.ids)
        campaign.reactions[id] = id == category ? reaction : Reaction::ignore;
}

/// By a headless run, which knows nothing of alerts.
Seconds instant_of_first(World world, std::string_view kind, Seconds within) {
    game::run_for(world, within);
    const auto& events = world.global<EventLog>().events;
    const auto found = std::ranges::find(events, kind, &Event::kind);
    return found == events.end() ? 0 : found->seconds;
}

std::string hash_at(World world, Seconds instant) {
    game::run_for(world, instant - world.now());
    return world.hash();
}

struct Alerts : testing::Test {
    /// The player's yard is building a lander.
    static const game::Campaign& building() {
        static const game::Campaign made = [] {
            game::Campaign started = small_sandbox();
            give(
                started,
                R"({"type":"generate_design","ship_class":"lander","purpose":"freighter","seed":"1","name":"Mule"})");
            give(started, fmt::format(R"({{"type":"build_ship","yard":{},"design":{},"name":"Hinny"}})",
                                      named(started.world, "Earth Highport"), named(started.world, "Mule")));
            return started;
        }();
        return made;
    }

    game::Campaign campaign = building();
    World& world = campaign.world;
    std::string folder =
        std::filesystem::path(testing::TempDir()) / fmt::format("orrery-alerts-{}", getpid());

    void TearDown() override { std::filesystem::remove_all(folder); }
};

TEST_F(Alerts, NextEventStopsAtItsInstantInTheStateOfAHeadlessRun) {
    const Seconds launch = instant_of_first(world, "ship_launched", 20 * seconds_per_day);
    watch_only(campaign, "arrivals", Reaction::alert);
    api::Runner runner(campaign, true, {});
    const double warp = runner.state().warp;
    runner.seek_next_event();
    const api::RunState state = await_pause(runner);
    EXPECT_EQ(state.seconds, launch);
    EXPECT_EQ(state.stopped_by, api::Stop::event);
    EXPECT_EQ(state.warp, warp);
    EXPECT_EQ(runner.snapshot()->hash(), hash_at(world, launch));
    ASSERT_EQ(state.alerts.size(), 1);
    EXPECT_EQ(state.alerts[0].about.value_or(api::AlertSubject{}).name, "Hinny");
    runner.dismiss_alerts({{state.alerts[0].id}});
    EXPECT_TRUE(runner.state().alerts.empty());
}

TEST_F(Alerts, OnlyAPauseStopsARunningClockAndAtAnyWarpInTheSamePlace) {
    const Seconds launch = instant_of_first(world, "ship_launched", 20 * seconds_per_day);
    const Seconds until = launch + 3 * seconds_per_day;
    for (const Reaction reaction : {Reaction::ignore, Reaction::alert, Reaction::pause}) {
        for (const double warp : {3e6, 1e9}) {
            watch_only(campaign, "arrivals", reaction);
            api::Runner runner(campaign, true, {});
            runner.set_clock(false, warp, until);
            const api::RunState state = await_pause(runner);
            EXPECT_EQ(state.seconds, reaction == Reaction::pause ? launch : until);
            EXPECT_EQ(state.alerts.size(), reaction == Reaction::ignore ? 0 : 1);
        }
    }
}

TEST_F(Alerts, ACollisionBetweenTwoOfTheSchedulersInstantsIsStoppedAtExactly) {
    game::Campaign sol = small_sol();
    ASSERT_TRUE(issue_order(sol.world, Id::none, game::LaunchProbe{named(sol.world, "Earth")}));
    ASSERT_TRUE(issue_order(sol.world, Id::none, game::BurnProbe{sol.world.with<game::Probe>().back(), -1}));
    const Seconds crash = instant_of_first(sol.world, "collision", seconds_per_day);
    watch_only(sol, "nature", Reaction::pause);
    api::Runner runner(sol, true, {});
    runner.set_clock(false, 1e9);
    EXPECT_EQ(await_pause(runner).seconds, crash);
    EXPECT_EQ(runner.snapshot()->hash(), hash_at(sol.world, crash));
}

TEST_F(Alerts, NextEventGivesUpAfterTheLongestWait) {
    game::Campaign quiet = small_sandbox("orrery", {"alerts.longest_wait_days=3"});
    watch_only(quiet, "losses", Reaction::pause);
    api::Runner runner(quiet, true, {});
    runner.seek_next_event();
    const api::RunState state = await_pause(runner);
    EXPECT_EQ(state.seconds, quiet.world.now() + 3 * seconds_per_day);
    EXPECT_EQ(state.stopped_by, api::Stop::no_event);
    EXPECT_FALSE(state.seeking);
}

TEST_F(Alerts, AnotherFactionsTroubleIsNoNewsButTheLossOfOnesOwnShipIs) {
    api::AlertWatch watch(world);
    record_event(world, {.kind = "people_dying", .who = {named(world, "Island One")}});
    EXPECT_FALSE(watch.hear(campaign, true));
    game::run_for(world, 20 * seconds_per_day);
    watch.skip(world);
    mechatronic::lose_ship(world, named(world, "Hinny"), "in a test");
    EXPECT_EQ(watch.hear(campaign, false), world.now());
    EXPECT_EQ(watch.alerts().at(0).text, "Hinny was lost in a test.");
}

TEST_F(Alerts, ARepeatOnlyAlertsUntilItsQuietDaysAreOver) {
    api::AlertWatch watch(world);
    const auto stops = [&](std::string_view colony, int day) {
        record_event(world, {.kind = "running_low", .who = {named(world, colony)}},
                     world.now() + day * seconds_per_day);
        return watch.hear(campaign, false).has_value();
    };
    EXPECT_TRUE(stops("Earth Highport", 0));
    EXPECT_FALSE(stops("Earth Highport", 89));
    EXPECT_TRUE(stops("Moon Diggings", 89));
    EXPECT_TRUE(stops("Earth Highport", 90));
    EXPECT_EQ(watch.alerts().size(), 4);
}

TEST_F(Alerts, AFloodIsCappedAndLeavesTheReasonForAStop) {
    api::AlertWatch watch(world);
    const Id port = named(world, "Earth Highport");
    record_event(world, {.kind = "people_dying", .who = {port}});
    for (int i = 0; i < 500; ++i) record_event(world, {.kind = "from_a_mod", .who = {port}});
    watch.hear(campaign, false);
    EXPECT_EQ(std::ssize(watch.alerts()), world.rules<game::AlertRules>().kept);
    EXPECT_EQ(watch.alerts().front().category, "losses");
    EXPECT_EQ(watch.alerts().back().category, "other");
}

TEST_F(Alerts, ASeamsEndIsTroubleOnlyIfNoOtherIsLeft) {
    const auto& rules = world.rules<game::AlertRules>();
    EXPECT_EQ(rules.category.ids[category_of(rules, {.kind = "seam_worked_out"})], "trouble");
    EXPECT_EQ(rules.category.ids[category_of(rules, {.kind = "seam_worked_out", .minor = true})], "routine");
    EXPECT_BAD_INPUT(game::load_content({}, {R"(alerts.category.trade.kinds=["story"])"}),
                     "in a category already");
}

TEST_F(Alerts, SettingsOutlastUndoAndASaveAndLeaveHashAndLogAlone) {
    api::Runner runner(campaign, true, {});
    runner.submit(rename_order(named(world, "Earth Highport"), "Home"));
    runner.set_reactions({{"trade"}, {Reaction::pause}});
    EXPECT_BAD_INPUT(runner.set_reactions({{"losses", "trad"}, {Reaction::ignore, Reaction::pause}}),
                     "did you mean 'trade'?");
    runner.undo();
    const std::string path = api::SaveFolder(folder).prepare("kept");
    runner.save(path, "kept");
    const game::Campaign loaded = io::read_save(path);
    EXPECT_EQ(to_json(loaded.reactions), R"({"trade":"pause"})");
    EXPECT_EQ(loaded.log.size(), campaign.log.size());
    EXPECT_EQ(loaded.world.hash(), world.hash());
}

TEST_F(Alerts, WhenTheLastClientLeavesTheGamePausesAndIsBackedUp) {
    api::Session session(api::SaveFolder(folder), {}, {});
    session.open(campaign, "mine");
    const auto runner = session.runner();
    auto first = session.attend();
    auto second = session.attend();
    runner->set_clock(false, 3600);
    await_until([&] { return runner->state().seconds > world.now(); });
    first.reset();
    EXPECT_FALSE(runner->state().paused);
    second.reset();
    EXPECT_EQ(runner->state().stopped_by, api::Stop::absence);
    await_until([&] { return runner->state().backup.has_value(); });
    EXPECT_EQ(io::read_save(session.saves().existing("backup")).world.hash(), runner->snapshot()->hash());
    EXPECT_EQ(runner->state().save_name, "mine");
}

TEST_F(Alerts, AnObserversWorldRunsOnWithNoClient) {
    api::Session session(api::SaveFolder(folder), {}, {});
    session.open(small_sol(), {});
    session.attend().reset();
    EXPECT_FALSE(session.runner()->state().paused);
}

TEST(Backups, AreDueByGameTimeOrWallTimeButNeverBackToBack) {
    const game::BackupRules rules{
        .kept = 5, .every_game_days = 10, .every_wall_s = 300, .least_gap_wall_s = 60};
    EXPECT_FALSE(api::is_backup_due(rules, 9 * seconds_per_day, 299));
    EXPECT_TRUE(api::is_backup_due(rules, 0, 300));
    EXPECT_TRUE(api::is_backup_due(rules, 10 * seconds_per_day, 60));
    EXPECT_FALSE(api::is_backup_due(rules, 1000 * seconds_per_day, 59));
}

}  // namespace
}  // namespace orrery::test
