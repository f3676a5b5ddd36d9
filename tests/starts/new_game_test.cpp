#include "domains/mechatronic/ships/ship.hpp"
#include "domains/personnel/community.hpp"
#include "game/scenarios/muster.hpp"
#include "kernel/events.hpp"
#include "kernel/money.hpp"
#include "kernel/owners.hpp"
#include "kernel/scheduler.hpp"
#include "support/errors.hpp"
#include "support/starts.hpp"

namespace orrery::test {
namespace {

Count kg_aboard(const World& world, std::string_view ship, std::string_view good) {
    return world.get<Stores>(named(world, ship)).kg[world.rules<Table<Good>>().index_of(good).value()];
}

void wait_days(World& world, int days) {
    Scheduler::advance(world, world.now() + static_cast<Seconds>(days * seconds_per_day));
}

TEST(NewGame, AnAgendaSuggestsASystemAndAFactionAndForcesNeither) {
    const Content& content = *starting_content();
    const game::Setup usual = game::resolve_setup(content, {.agenda = "state"});
    EXPECT_EQ(usual.system, "frontier");
    EXPECT_EQ(game::faction_of(game::scenario_of(content, usual)).name, "Colonial Directorate");

    const game::Setup own = game::resolve_setup(
        content, {.system = "trappist_1", .agenda = "state", .faction_json = to_json(hauliers())});
    const game::Scenario scenario = game::scenario_of(content, own);
    EXPECT_EQ(own.system, "trappist_1");
    EXPECT_EQ(scenario.agenda, "state");
    EXPECT_EQ(game::faction_of(scenario).name, "Hauliers");
    EXPECT_THAT(scenario.ship.ids, testing::ElementsAre("big", "little"));
}

TEST(NewGame, AnotherFactionKeepsItsShipThoughThePlayersHasTheSameKey) {
    const Content& content = *starting_content();
    auto faction = hauliers();
    faction.ship.ids[0] = "prospector";
    const game::Scenario scenario = game::scenario_of(
        content, game::resolve_setup(content, {.scenario = "sandbox", .faction_json = to_json(faction)}));
    EXPECT_EQ(scenario.ship.at("prospector", "ship").name, "Ox");
    EXPECT_EQ(scenario.ship.at("prospector'", "ship").owner, "combine");
    EXPECT_EQ(scenario.ship.find("tender"), nullptr);
}

TEST(NewGame, RefusesWhatItDoesNotKnow) {
    const Content& content = *starting_content();
    EXPECT_BAD_INPUT(game::resolve_setup(content, {.agenda = "pioner"}), "pioneer");
    EXPECT_BAD_INPUT(game::resolve_setup(content, {.agenda = "state", .difficulty = "easy"}), "difficulty");
    EXPECT_BAD_INPUT(game::resolve_setup(content, {.difficulty = "hard"}), "choose an agenda");
}

TEST(NewGame, TheWorldGetsTheShipsAndCargoThatWereMustered) {
    auto faction = hauliers();
    faction.manifest["steel"] = 33.333;
    const game::Muster muster = game::muster(*starting_content(), faction, "7");
    const auto campaign = started({.seed = "7", .agenda = "pioneer", .faction_json = to_json(faction)});
    const World& world = campaign.world;
    for (const game::MusteredShip& ship : muster.ships) {
        const Id id = named(world, ship.name);
        EXPECT_EQ(owner_of(world, id), player_of(world));
        EXPECT_EQ(world.get<mechatronic::Ship>(id).fittings.size(), ship.layout.modules.size());
        EXPECT_EQ(personnel::people_at(world, id), ship.people.total());
        EXPECT_EQ(kg_aboard(world, ship.name, "steel"), std::llround(ship.cargo_t * kg_per_t));
    }
    EXPECT_EQ(kg_aboard(world, "Ox", "steel") + kg_aboard(world, "Ant", "steel"), 33'333);
    expect_books_to_balance(world);
    EXPECT_EQ(campaign.replay().hash(), world.hash());
}

TEST(Difficulty, ChangesFundsStoresAndHowFastShipsWear) {
    struct Felt {
        Count credits, food_kg;
        double wear;
    };
    const auto feel = [](const char* difficulty) {
        auto campaign =
            started({.agenda = "survey", .difficulty = difficulty, .faction_json = to_json(hauliers())});
        World& world = campaign.world;
        Felt felt{world.get<Purse>(player_of(world)).credits, kg_aboard(world, "Ox", "food"), 0};
        wait_days(world, 3);
        for (const auto& fitting : world.get<mechatronic::Ship>(named(world, "Ox")).fittings)
            felt.wear += fitting.wear;
        expect_books_to_balance(world);
        return felt;
    };
    const Felt standard = feel("standard");
    const Felt harsh = feel("harsh");
    EXPECT_EQ(standard.credits, 1'000'000);
    EXPECT_EQ(harsh.credits, 300'000);
    EXPECT_NEAR(harsh.food_kg, standard.food_kg / 2.0, 1);
    EXPECT_GT(harsh.wear, standard.wear * 1.3);
}

TEST(Difficulty, LeavesOtherFactionsAlone) {
    const auto campaign = started({.scenario = "sandbox", .difficulty = "gentle"});
    const World& world = campaign.world;
    EXPECT_GT(multiplier(world, named(world, "Earth Highport"), "farming"), 1.2);
    EXPECT_EQ(multiplier(world, named(world, "Island One"), "farming"), 1);
}

TEST(Joining, KeepsTheWorldsPastAndGoesOnFromThere) {
    game::Campaign watched = started({.past_years = 30});
    wait_days(watched.world, 40);
    const World& before = watched.world;
    const auto& past = before.global<EventLog>().events;
    ASSERT_FALSE(past.empty());

    game::Campaign joined = game::join_world(watched.setup, before, {.agenda = "pioneer"});
    World& world = joined.world;
    EXPECT_EQ(world.now(), before.now());
    EXPECT_EQ(name_of(world, player_of(world)), "Farther Fields Cooperative");
    EXPECT_EQ(world.with<faction::Nation>(), before.with<faction::Nation>());
    EXPECT_EQ(world.global<EventLog>().events.at(past.size() - 1).text, past.back().text);

    wait_days(world, 40);
    expect_books_to_balance(world);
    EXPECT_EQ(joined.replay().hash(), world.hash());
    EXPECT_BAD_INPUT(game::join_world(joined.setup, world, {.agenda = "state"}), "has a player already");
    EXPECT_BAD_INPUT(game::join_world(watched.setup, before, {.seed = "2", .agenda = "state"}),
                     "its own seed");
    EXPECT_BAD_INPUT(game::join_world(watched.setup, before, {}), "choose an agenda");
}

}  // namespace
}  // namespace orrery::test
