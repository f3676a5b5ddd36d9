#include "domains/mechatronic/ships/ship.hpp"
#include "game/agendas/goals.hpp"
#include "game/agendas/progress.hpp"
#include "game/agendas/stories.hpp"
#include "kernel/money.hpp"
#include "kernel/owners.hpp"
#include "support/games.hpp"

namespace orrery::game::agendas {
namespace {

using test::Game;
using testing::HasSubstr;

struct EachAgenda : testing::TestWithParam<std::string> {};

TEST_P(EachAgenda, HasADozenTasksEightStoriesOfItsOwnAWayToLoseAndAnEpilogue) {
    const Agenda& agenda = test::starting_content()->get<Table<Agenda>>().at(GetParam(), "agenda");
    std::size_t tasks = 0;
    for (const TaskGroup& group : agenda.group.rows) tasks += group.task.size();
    EXPECT_GE(tasks, 11);
    EXPECT_GE(agenda.event.size(), 8);
    EXPECT_GE(agenda.loss.size(), 1);
    EXPECT_GE(agenda.epilogue.size(), 3);
}

TEST_P(EachAgenda, DoesNotFulfilItself) {
    Game game(GetParam());
    EXPECT_GE(game.get("agenda")["items"].size(), 4);
    game.pass_days(30 * days_per_year);
    const Chapter& chapter = chapter_of(game.world, game.player);
    EXPECT_NE(chapter.epilogue.transform([](const Epilogue& end) { return end.ending; }), Ending::won);
    // A ship's sensors and laboratory work unasked, so in 30 years a survey gets some way by itself.
    EXPECT_LE(std::ranges::count(chapter.tasks.rows, TaskState::done, &TaskProgress::state),
              GetParam() == std::string("survey") ? 7 : 3);
    test::expect_books_to_balance(game.world);
}

TEST_P(EachAgenda, CanTellEveryStoryAndBringAboutEveryChoice) {
    const Game game(GetParam());
    const Table<Story>& stories = script_of(game.world, game.player).event;
    for (std::size_t row = 0; row < stories.size(); ++row) {
        for (const std::string& choice : stories.rows[row].choice.ids) {
            World world = game.world;
            tell_story(world, game.player, stories.ids[row]);
            take_choice(world, game.player, choice, false);
            const Telling& told = chapter_of(world, game.player).stories.rows.back();
            EXPECT_FALSE((told.text + told.choice + told.outcome).contains('{')) << stories.ids[row];
            EXPECT_FALSE(told.outcome.empty()) << stories.ids[row] << " " << choice;
            test::expect_books_to_balance(world);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Core, EachAgenda,
                         testing::Values("survey", "pioneer", "commercial", "state", "outpost", "refugee"));

TEST(Stories, WaitForAnAnswerAndThenTakeTheirDefault) {
    Game game("survey");
    game.pass_days(10);
    EXPECT_EQ(game.get("agenda")["story"]["id"], "first_light");
    EXPECT_THAT(game.refusal({{"type", "answer_story"}, {"story", "first_light"}, {"choice", "lok"}}),
                HasSubstr("look"));
    World unanswered = game.world;
    game.order({{"type", "answer_story"}, {"story", "first_light"}, {"choice", "checklist"}});
    EXPECT_NEAR(multiplier(game.world, game.player, "sensor_area"), 1.15, 0.1);
    EXPECT_FALSE(chapter_of(game.world, game.player).stories.rows[0].by_default);

    run_for(unanswered, 61 * seconds_per_day);
    EXPECT_TRUE(chapter_of(unanswered, game.player).stories.rows[0].by_default);
}

TEST(Goals, CanBeIgnoredAtTheirPriceAndIgnoringMostLosesTheAgenda) {
    Game game("survey");
    const Count funds = credits_of(game.world, game.player);
    game.order({{"type", "ignore_goal"}, {"task", "survey.first_moon"}});
    EXPECT_EQ(credits_of(game.world, game.player), funds - 500'000);
    EXPECT_THAT(game.refusal({{"type", "ignore_goal"}, {"task", "survey.first_moon"}}),
                HasSubstr("no open task"));
    for (const char* group : {"arrival", "fieldwork", "tour", "report"})
        game.order({{"type", "ignore_goal"}, {"group", group}});
    const Json epilogue = game.get("agenda")["epilogues"].at(0);
    EXPECT_EQ(epilogue["ending"], "lost");
    EXPECT_THAT(epilogue["paragraphs"].dump(), HasSubstr("set aside"));
    test::expect_books_to_balance(game.world);
}

TEST(Goals, AnAgendaIsLostWithItsPeople) {
    Game game("survey");
    game.world.destroy(test::named(game.world, "Far Lantern"));
    game.pass_days(3);
    EXPECT_EQ(game.get("agenda")["agenda"]["ending"], "lost");
    EXPECT_TRUE(goals_of(game.world, game.player).empty());
}

TEST(Goals, AnAnswerFromHomeTakesTheTimeThatLightNeeds) {
    Game game("survey");
    game.order({{"type", "transmit"}, {"place", test::named(game.world, "Far Lantern")}, {"on", true}});
    game.pass_days(2.1 * days_per_year);
    const Call& call = chapter_of(game.world, game.player).call;
    // The colonists are 0.9 light years away.
    EXPECT_NEAR(static_cast<double>(call.answered.value_or(0) - call.sent.value_or(0)) / seconds_per_year,
                1.8, 0.01);
}

TEST(Goals, AShipThatIsNotFitCannotBeSentOnward) {
    Game game("survey");
    game.order({{"type", "pursue_goal"}, {"group", "onward"}});
    EXPECT_THAT(game.get("agenda")["items"].dump(), HasSubstr("Send a colony ship onward"));
    EXPECT_NE(game.refusal({{"type", "send_onward"}, {"ship", test::named(game.world, "Far Lantern")}}),
              "taken");
}

TEST(Goals, AreWonByAutomationAndPlayGoesOnAfterAnEpilogueOfWhatHappened) {
    Game game("survey");
    game.order({{"type", "set_automation"}, {"mode", "auto"}});
    for (int year = 0; year < 25 && !goals_of(game.world, game.player).empty(); ++year)
        game.pass_days(days_per_year);
    const Json epilogue = game.get("agenda")["epilogues"].at(0);
    EXPECT_EQ(epilogue["ending"], "won");
    const Seconds landed =
        chapter_of(game.world, game.player).tasks.at("ground_truth", "task").settled.value_or(0);
    EXPECT_THAT(epilogue["paragraphs"].dump(), HasSubstr(format_date(landed).substr(0, 4)));
    game.order({{"type", "adopt_agenda"}, {"agenda", "pioneer"}});
    game.pass_days(30);
    EXPECT_FALSE(goals_of(game.world, game.player).empty());
    EXPECT_EQ(game.campaign.replay().hash(), game.world.hash());
    test::expect_books_to_balance(game.world);
}

}  // namespace
}  // namespace orrery::game::agendas
