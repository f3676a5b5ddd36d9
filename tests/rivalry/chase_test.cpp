#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/voyage.hpp"
#include "game/combat/orders.hpp"
#include "game/politics/relations.hpp"
#include "game/politics/succession.hpp"
#include "rivalry/rivals.hpp"

namespace orrery::test {
namespace {

namespace combat = game::combat;
using mechatronic::Voyage;
using testing::HasSubstr;

/// The player has a warship at Earth, and the Union a warship and a freighter.
struct Chase : testing::Test, Rivals {
    Id hunter{build("medium", "warship")};
    Id guard = game::politics::Census(world).of(overlord).ships.at(0);
    Id freighter = game::politics::Census(world).of(overlord).ships.at(1);

    void SetUp() override { as(player, mechatronic::Load{{hunter}, "munitions", 5, id("Meridian Yards")}); }
    void TearDown() override { expect_books_to_balance(world); }

    void send_to_mars(Id faction, const std::vector<Id>& ships) {
        for (const Id ship : ships) as(faction, mechatronic::Fly{{ship}, id("Mars")});
        game::run_for(world, world.get<Voyage>(ships[0]).depart + 3 * seconds_per_day - world.now());
    }
    [[nodiscard]] Json attack_step() const { return {{"kind", "attack"}, {"to", format_as(freighter)}}; }
    [[nodiscard]] Json battle() const { return get("battles")["items"].at(0); }
};

TEST_F(Chase, AMissionTakesAFreighterBetweenThePlanetsAndBringsItToPort) {
    send_to_mars(overlord, {freighter});
    const Seconds due = world.get<Voyage>(freighter).arrive;
    EXPECT_THAT(refusal({{"type", "attack"}, {"ship", format_as(hunter)}, {"target", format_as(freighter)}}),
                HasSubstr("must first be where"));
    carry_out(format_as(hunter), {attack_step()});
    EXPECT_THAT(battle()["summary"], HasSubstr("on the way to Mars, and met no resistance"));
    EXPECT_LT(battle()["seconds"], due);
    EXPECT_EQ(owner_of(world, freighter), player);
    game::run_for(world, std::max<Seconds>(due - world.now(), 1));
    for (const Id ship : {hunter, freighter})
        EXPECT_EQ(world.get<mechatronic::Location>(ship).body, id("Mars"));
}

TEST_F(Chase, AnEscortInTheSameWindowJoinsTheFight) {
    send_to_mars(overlord, {freighter, guard});
    as(player, mechatronic::Intercept{hunter, freighter});
    game::run_for(world, world.get<Voyage>(hunter).next_burn() - world.now());
    EXPECT_THAT(combat::forces_beside(world, hunter, overlord, player), testing::ElementsAre(guard));
    as(player, combat::Attack{{hunter, freighter}});
    EXPECT_EQ(battle()["combatants"].size(), 3);
}

TEST_F(Chase, AHunterNeedsNoOrderAndPlunderLeavesBothShipsAbleToStop) {
    as(overlord, mechatronic::Load{{freighter}, "steel", 100, id("Union Dockyard")});
    send_to_mars(overlord, {freighter});
    order({{"type", "set_engagement"}, {"posture", "hunt"}, {"spoils", "plunder"}});
    order({{"type", "declare_war"}, {"faction", format_as(overlord)}});
    as(player, mechatronic::Intercept{hunter, freighter});
    const Voyage plan = world.get<Voyage>(hunter);
    game::run_for(world, plan.next_burn() - seconds_per_hour - world.now());
    const auto hydrogen = good_row(world.content(), "hydrogen");
    for (const Id ship : {hunter, freighter})
        while (mechatronic::stoppable_load_kg(world, ship) > 5000)
            use_goods(world, "test", hydrogen, world.get<Stores>(ship).kg[hydrogen], 100);

    game::run_for(world, plan.arrive - world.now());
    EXPECT_THAT(battle()["aftermath"].dump(), HasSubstr("was plundered"));
    EXPECT_GT(record("plunder"), 0);
    for (const Id ship : {hunter, freighter}) EXPECT_TRUE(world.has<mechatronic::Location>(ship));
}

TEST_F(Chase, AutomationSendsOneWarshipAfterAnOutlawUnderWay) {
    const Id second{build("medium", "warship", "Second")};
    send_to_mars(overlord, {freighter});
    game::politics::split_off(world, overlord, game::politics::FactionType::outlaw, {freighter}, "Runaways");
    give(campaign, R"({"type": "set_automation", "area": "military", "mode": "auto"})");
    for (const Id ship : {hunter, second}) world.remove<game::Control>(ship);
    const auto is_chasing = [&](Id ship) {
        return world.has<Voyage>(ship) && world.get<Voyage>(ship).matching;
    };
    for (int day = 0; day < 120 && !is_chasing(hunter) && !is_chasing(second); ++day) pass_days(1);
    pass_days(30);
    EXPECT_NE(is_chasing(hunter), is_chasing(second));
}

}  // namespace
}  // namespace orrery::test
