#include "domains/mechatronic/design/library.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/orbital/body.hpp"
#include "game/knowledge/discoveries.hpp"
#include "game/knowledge/research.hpp"
#include "game/knowledge/rules.hpp"
#include "game/knowledge/science.hpp"
#include "game/knowledge/search.hpp"
#include "kernel/owners.hpp"
#include "support/games.hpp"

namespace orrery::game::knowledge {
namespace {

using test::Game;
using testing::HasSubstr;

TEST(Brightness, MatchesThePlanetsAtOpposition) {
    constexpr double au_km = 149'597'870.7;
    // Radius, geometric albedo and distance from the Sun, with NASA's mean magnitude at opposition.
    EXPECT_NEAR(apparent_magnitude(69'911, 0.538, 1 / (5.2 * 5.2), 4.2 * au_km), -2.7, 0.15);
    EXPECT_NEAR(apparent_magnitude(24'622, 0.442, 1 / (30.1 * 30.1), 29.1 * au_km), 7.8, 0.15);
}

TEST(Exploration, SensorsFindMoreAsTimePassesAndNeverForget) {
    Game game("survey");
    std::vector<Id> known = bodies_known(game.world, game.player, Acquaintance::tracked);
    const std::size_t at_first = known.size();
    for (int month = 0; month < 12; ++month) {
        game.pass_days(30);
        const std::vector<Id> now = bodies_known(game.world, game.player, Acquaintance::tracked);
        EXPECT_TRUE(std::ranges::includes(now, known));
        known = now;
    }
    EXPECT_LE(at_first, 2);
    EXPECT_GE(known.size(), 6);
}

TEST(Exploration, ASurveyTakesTheDaysThatWereForetold) {
    Game game("survey");
    game.pass_days(1);
    const Id ship = test::named(game.world, "Far Lantern");
    const Id below = game.world.get<mechatronic::Location>(ship).body;
    const double days = days_to_know(game.world, ship, below, Acquaintance::surveyed);
    game.pass_days(days - 2);
    EXPECT_EQ(acquaintance(game.world, game.player, below), Acquaintance::tracked);
    game.pass_days(3);
    EXPECT_EQ(acquaintance(game.world, game.player, below), Acquaintance::surveyed);
    EXPECT_GT(data_gathered_gb(game.world, game.player, "geology"), 100);
}

TEST(Research, WorkFollowsTheSharesAndPassesOnWhatABranchHasNoDataFor) {
    const Game game("survey");
    const std::vector<Study> studies{{.waiting_gb = 100, .share = 3},
                                     {.waiting_gb = 100, .share = 1},
                                     {.waiting_gb = 2, .share = 4},
                                     {.waiting_gb = 100, .share = 0}};
    EXPECT_THAT(divide_points(game.world, studies, 42), testing::ElementsAre(30, 10, 2, 0));
}

TEST(Research, ALevelCostsARandomAmountWithinItsRange) {
    const Game one("survey", "one");
    const Game other("survey", "other");
    int differing = 0;
    for (int level = 1; level <= 15; ++level) {
        const double points = points_for_level(one.world, one.player, 0, level);
        EXPECT_NEAR(points / (190 * level * std::sqrt(level)), 1, 0.36);
        differing += points != points_for_level(other.world, other.player, 0, level) ? 1 : 0;
    }
    EXPECT_GE(differing, 13);
}

TEST(Research, UsesUpDataAndGivesMilestonesAndBonusesInProportion) {
    Game game("survey");
    game.order({{"type", "set_research"}, {"shares", {{"astronomy", 1}}}});
    gain_data(game.world, game.player, "astronomy", 5000);
    EXPECT_FALSE(has_unlocked(game.world, game.player, "segmented_mirrors"));
    while (science_level(game.world, game.player, "astronomy") < 2) game.pass_days(30);

    const Science& science = game.world.get<Science>(game.player);
    EXPECT_EQ(science_level(game.world, game.player, ""), 2);
    EXPECT_TRUE(has_unlocked(game.world, game.player, "segmented_mirrors"));
    const Study& study = science.studies[0];
    const Technology& bonus = science.technologies.at(1);
    EXPECT_NEAR(study.gathered_gb - study.waiting_gb,
                science.technologies[0].points + bonus.points + study.points, 1e-6);
    const std::string stat = bonus.stat.value_or("");
    const double weight = game.world.rules<ScienceRules>().stat.at(stat, "stat").weight;
    EXPECT_NEAR(bonus.fraction, bonus.points * 0.00004 * weight, 1e-12);
    EXPECT_GE(multiplier(game.world, game.player, stat), 1 + bonus.fraction - 1e-12);
}

TEST(Research, RefusesSharesThatMakeNoSense) {
    Game game("survey");
    EXPECT_THAT(game.refusal({{"type", "set_research"}, {"shares", {{"geolgy", 1}}}}), HasSubstr("geology"));
    EXPECT_NE(game.refusal({{"type", "set_research"}, {"shares", {{"geology", -1}}}}), "taken");
}

TEST(Milestones, EachUnlocksSomethingAndEachBranchHasSeveral) {
    const Content& content = *test::starting_content();
    const auto& milestones = content.get<Table<Milestone>>();
    EXPECT_GE(milestones.size(), 30);
    for (const std::string& id : milestones.ids) EXPECT_FALSE(unlocked_by(content, id).empty()) << id;
    EXPECT_GE(branch_ids(content).size(), 8);
    for (const std::string& branch : branch_ids(content))
        EXPECT_GE(std::ranges::count(milestones.rows, branch, &Milestone::branch), 3) << branch;
}

TEST(Transmitter, SendsNoMoreThanWasGatheredAndOnlyWhileItIsOn) {
    Game game("survey");
    const Id ship = test::named(game.world, "Far Lantern");
    gain_data(game.world, game.player, "physics", 500);
    game.pass_days(10);
    EXPECT_EQ(data_sent_gb(game.world, game.player), 0);
    game.order({{"type", "transmit"}, {"place", ship}, {"on", true}});
    game.pass_days(10);
    EXPECT_NEAR(data_sent_gb(game.world, game.player), 10 * 0.5 * transmitter_kw(game.world, ship), 1);
    game.pass_days(300);
    EXPECT_EQ(data_sent_gb(game.world, game.player), data_gathered_gb(game.world, game.player, ""));
}

TEST(Codex, StatesTheTrueSizeOfEachPlanetWithItsPlaceAndDate) {
    for (const char* seed : {"one", "two", "three"}) {
        Game game("survey", seed);
        for (const Id body : game.world.with<orbital::Heavy>())
            discover(game.world, game.player, body, Acquaintance::tracked);
        int planets = 0;
        const Json entries = game.get("codex")["items"];
        for (const Json& entry : entries) {
            const std::string text = entry["text"];
            EXPECT_FALSE(text.contains('{')) << text;
            EXPECT_EQ(entry["date"], format_date(game.world.now()));
            if (entry["topic"] != "planet") continue;
            const Id body{entry["body"].get<std::uint64_t>()};
            EXPECT_EQ(entry["place"], name_of(game.world, body));
            const double diameter_km = 2 * game.world.get<orbital::Body>(body).radius_km;
            const double unit_km = diameter_km >= 1e5 ? 1000 : diameter_km >= 1e4 ? 100 : 10;
            const auto rounded = std::llround(std::round(diameter_km / unit_km) * unit_km);
            std::string figure = std::to_string(rounded);
            figure.insert(figure.size() - 3, ",");
            EXPECT_THAT(text, testing::AnyOf(HasSubstr(figure + " km"), HasSubstr("times as wide")));
            ++planets;
        }
        EXPECT_GE(planets, 5);
    }
}

TEST(Codex, FollowsARenaming) {
    Game game("survey");
    for (const Id body : game.world.with<orbital::Heavy>())
        discover(game.world, game.player, body, Acquaintance::tracked,
                 test::named(game.world, "Far Lantern"));
    const Json entries = game.get("codex")["items"];
    const auto found =
        std::ranges::find_if(entries, [](const Json& entry) { return entry["topic"] == "moon"; });
    ASSERT_NE(found, entries.end());
    game.order({{"type", "rename"}, {"entity", (*found)["body"]}, {"name", "Pip {body}"}});
    const std::string after = game.get("codex").dump();
    EXPECT_THAT(after, HasSubstr("Pip {body}"));
    EXPECT_THAT(after, testing::Not(HasSubstr((*found)["place"].get<std::string>())));
}

}  // namespace
}  // namespace orrery::game::knowledge
