#include "domains/mechatronic/design/generator.hpp"
#include "domains/mechatronic/design/library.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "game/missions/mission.hpp"
#include "kernel/owners.hpp"
#include "support/games.hpp"

namespace orrery::test {
namespace {

TEST(AutomatedShips, APlayerWhoOnlyDesignsSeesTheDesignBuiltAndFlown) {
    Game game("sandbox");
    game.order({{"type", "set_automation"}, {"mode", "auto"}});
    game.order({{"type", "set_automation"}, {"area", "design"}, {"mode", "manual"}});
    mechatronic::Layout layout =
        mechatronic::generate_design(game.world.content(), "small", "survey", Stream("mine"));
    layout.name = "Wren";
    game.order({{"type", "save_design"}, {"layout", parse_json(to_json(layout))}});
    const auto has_flown = [&] {
        return std::ranges::any_of(game.world.global<EventLog>().events, [&](const Event& event) {
            const auto* ship = event.who.empty() ? nullptr : game.world.find<mechatronic::Ship>(event.who[0]);
            return event.kind == "ship_departed" && ship && ship->layout.modules == layout.modules;
        });
    };
    for (int month = 0; month < 48 && !has_flown(); ++month) game.pass_days(30);
    EXPECT_TRUE(has_flown()) << game.get("automation")["obstacles"];
    expect_books_to_balance(game.world);
}

TEST(AutomatedShips, AnOrderByHandEndsTheirMissionAndNoneIsGivenUntilTheyAreHandedBack) {
    Game game("survey");
    const Id ship = named(game.world, "Far Lantern");
    game.order({{"type", "set_automation"}, {"mode", "auto"}});
    game.pass_days(10);
    ASSERT_NE(game::mission_of(game.world, ship), Id::none);
    game.order({{"type", "jettison"}, {"ship", ship}, {"good", "water"}, {"tonnes", 0.1}});
    for (int week = 0; week < 50; ++week) {
        ASSERT_EQ(game::mission_of(game.world, ship), Id::none);
        game.pass_days(7);
    }
    game.order({{"type", "hand_back"}});
    game.pass_days(6);
    EXPECT_NE(game::mission_of(game.world, ship), Id::none);
}

TEST(AutomatedShips, ASuggestedMissionStartsOnlyWhenItIsAccepted) {
    Game game("survey");
    const Id ship = named(game.world, "Far Lantern");
    game.order({{"type", "set_automation"}, {"area", "exploring"}, {"mode", "suggest"}});
    game.pass_days(300);
    EXPECT_TRUE(game.get("missions")["items"].empty());
    const Json suggestions = game.get("automation")["suggestions"];
    for (const Json& suggestion : suggestions)
        game.order({{"type", "answer_suggestion"}, {"suggestion", suggestion["id"]}, {"accept", true}});
    EXPECT_NE(game::mission_of(game.world, ship), Id::none) << suggestions;
}

}  // namespace
}  // namespace orrery::test
