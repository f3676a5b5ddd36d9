#include "domains/infrastructure/colony.hpp"
#include "game/automation/control.hpp"
#include "game/missions/fleets.hpp"
#include "game/missions/planner.hpp"
#include "game/missions/roster.hpp"
#include "game/missions/vetting.hpp"
#include "ships/dockyard.hpp"

namespace orrery::game::missions {
namespace {

using mechatronic::Location;
using testing::HasSubstr;
using enum StepKind;

struct Harbour : mechatronic::Dockyard {
    Id moon_depot = make_depot("Moon Depot", {body("Moon")}, {});

    Id hauler(std::vector<std::string> more = {}) {
        more.append_range(std::array{"cabin", "atom", "reactor", "radiator", "hold"});
        return craft(more);
    }
    Id start(const StartMission& order) {
        const auto taken = issue_order(world, owner, order);
        EXPECT_TRUE(taken) << taken.error().reason;
        return world.with<Mission>().back();
    }
    [[nodiscard]] Forecast plan(const StartMission& order) const {
        return plan_mission(world, check_mission(world, owner, order).value());
    }
    [[nodiscard]] const Mission& state(Id mission) const { return world.get<Mission>(mission); }
    void complete(Id mission, int most_days = 400) {
        for (int day = 0; day < most_days && !state(mission).is_over(); ++day)
            Scheduler::advance(world, world.now() + seconds_per_day);
        ASSERT_EQ(state(mission).standing, Standing::done) << mission_needs(world, mission).value_or("");
    }
    [[nodiscard]] Step steel_to_moon(double amount_t) const {
        return {.kind = haul, .from = depot, .to = moon_depot, .good = "steel", .tonnes = amount_t};
    }
};

struct Missions : testing::Test, Harbour {
    void TearDown() override { test::expect_books_to_balance(world); }
};

TEST_F(Missions, AHaulTakesAsManyTripsAsItsHoldNeeds) {
    const Id ship = hauler();
    const Id mission = start({.ships = {ship}, .steps = {steel_to_moon(250)}});
    complete(mission);
    EXPECT_EQ(tonnes(moon_depot, "steel"), 10'250);
    EXPECT_EQ(tonnes(depot, "steel"), 9750);
    // Three loads of at most 100 t: out, back, out, back and out.
    EXPECT_EQ(events("ship_arrived"), 5);
    EXPECT_EQ(mission_of(world, ship), Id::none);
}

TEST_F(Missions, ThePlanForetellsWhatHappensAndChangesNothing) {
    const Id ship = hauler({"drill"});
    const StartMission order{
        .ships = {ship},
        .steps = {{.kind = mine, .body = asteroid(20), .to = depot, .good = "silica", .tonnes = 40}}};
    const std::string before = world.hash();
    const Forecast forecast = plan(order);
    EXPECT_EQ(world.hash(), before);
    const ShipForecast& foretold = forecast.ships.at(0);
    ASSERT_EQ(foretold.outlook, Outlook::done) << foretold.why;
    EXPECT_EQ(foretold.steps.at(0).delivered.at(0).kg, 40'000);
    const double days = static_cast<double>(foretold.end - world.now()) / seconds_per_day;
    EXPECT_NEAR(forecast.cost.upkeep_cr, world.get<Upkeep>(ship).credits_day * days, 1);

    const Id mission = start(order);
    complete(mission, 4000);
    EXPECT_EQ(tonnes(depot, "silica"), 10'040);
    EXPECT_NEAR(static_cast<double>(state(mission).ended.value_or(0) - foretold.end) / seconds_per_day, 0,
                10);
    EXPECT_NEAR(state(mission).postings[0].delta_v_km_s, foretold.delta_v_km_s, 0.02 * foretold.delta_v_km_s);
}

TEST_F(Missions, ThePlannerSaysWhenDeltaVOrSuppliesFallShort) {
    const Id weak = craft({"cabin", "rocket", "tank", "reactor", "radiator"});
    const ShipForecast far =
        plan({.ships = {weak}, .steps = {{.kind = go, .body = body("Mercury")}}}).ships[0];
    EXPECT_EQ(far.outlook, Outlook::blocked);
    EXPECT_THAT(far.why, HasSubstr("Full tanks give only"));

    const Id hungry = hauler();
    for (const Id holder : {hungry, depot}) set_tonnes(holder, "food", 0.01);
    StartMission order{.ships = {hungry}, .steps = {{.kind = go, .body = body("Mars")}}};
    set_tonnes(moon_depot, "food", 0);
    EXPECT_THAT(plan(order).ships[0].why, HasSubstr("has food for"));
    order.reckless = true;
    EXPECT_EQ(plan(order).hazards.at(0).risk, Risk::high);
}

TEST_F(Missions, AQuickerPaceBuysTimeWithDeltaV) {
    StartMission order{.ships = {hauler()}, .steps = {{.kind = go, .body = body("Mars")}}};
    const ShipForecast thrifty = plan(order).ships[0];
    order.pace = Pace::urgent;
    const ShipForecast urgent = plan(order).ships[0];
    EXPECT_LT(urgent.end, thrifty.end);
    EXPECT_GT(urgent.delta_v_km_s, thrifty.delta_v_km_s);
}

TEST_F(Missions, OneThatIsStuckSaysWhatItNeedsAndGoesOnOnceItHasIt) {
    set_tonnes(depot, "steel", 0);
    const Id mission = start({.ships = {hauler()}, .steps = {steel_to_moon(10)}});
    pass_days(10);
    EXPECT_EQ(mission_needs(world, mission), "Depot has no steel to spare.");
    EXPECT_EQ(events("mission_stuck"), 1);
    set_tonnes(depot, "steel", 10);
    complete(mission);
    EXPECT_EQ(tonnes(moon_depot, "steel"), 10'010);
}

TEST_F(Missions, AShipWithEmptyTanksFillsThemBeforeItLeaves) {
    const Id ship = hauler();
    set_tonnes(ship, "hydrogen", 0);
    complete(start({.ships = {ship}, .steps = {{.kind = go, .body = body("Moon")}}}));
    EXPECT_EQ(world.get<Location>(ship).body, body("Moon"));
    EXPECT_EQ(tonnes(depot, "hydrogen"), 9800);
}

TEST_F(Missions, ConditionsSkipAStepAndEndARepeat) {
    Step skipped = steel_to_moon(5);
    skipped.only_if = {.measure = "credits", .at_most = 0};
    complete(start({.ships = {hauler()}, .steps = {skipped}}));
    EXPECT_EQ(tonnes(moon_depot, "steel"), 10'000);

    const Id miner = craft({"cabin", "atom", "reactor", "radiator", "hold", "drill"}, asteroid(20));
    const Id mission = start({.ships = {miner},
                              .steps = {{.kind = mine, .body = asteroid(21), .good = "silica", .tonnes = 10}},
                              .repeat = true,
                              .until = Condition{.measure = "mined", .at_least = 25}});
    complete(mission, 6000);
    EXPECT_EQ(tonnes(miner, "silica"), 30);
}

TEST_F(Missions, PeopleAreFerriedAndNobodyIsLost) {
    const Id ship = hauler();
    complete(
        start({.ships = {ship}, .steps = {{.kind = ferry, .from = depot, .to = moon_depot, .crew = 9}}}));
    EXPECT_EQ(personnel::crew_at(world, moon_depot), 49);
    EXPECT_EQ(personnel::crew_at(world, depot), 31);
}

TEST_F(Missions, GasIsSkimmedAndReleasedOverAnotherWorld) {
    const Id skimmer = craft({"cabin", "atom", "reactor", "radiator", "hold", "net"}, "Uranus");
    complete(start({.ships = {skimmer},
                    .steps = {{.kind = skim, .body = body("Uranus"), .good = "methane", .tonnes = 3}}}),
             3000);
    EXPECT_EQ(tonnes(skimmer, "methane"), 3);

    complete(start(
        {.ships = {hauler()},
         .steps = {
             {.kind = terraform, .body = body("Moon"), .from = depot, .good = "argon", .tonnes = 50}}}));
    EXPECT_EQ(booked_t("argon", "released"), 50);
}

TEST_F(Missions, SettlersAreFetchedWithTheirKitAndFoundAColony) {
    complete(start({.ships = {hauler()},
                    .steps = {{.kind = found_colony,
                               .body = body("Moon"),
                               .from = depot,
                               .crew = 5,
                               .name = "Perch",
                               .footing = infrastructure::Footing::orbit}}}));
    const Id colony = world.with<infrastructure::Colony>().at(0);
    EXPECT_EQ(name_of(world, colony), "Perch");
    EXPECT_EQ(personnel::people_at(world, colony), 5);
    EXPECT_EQ(world.get<Location>(colony).body, body("Moon"));
}

TEST_F(Missions, AnOrderByHandPausesItUntilItIsResumed) {
    const Id ship = hauler();
    const Id mission = start({.ships = {ship}, .steps = {steel_to_moon(150)}});
    ASSERT_TRUE(give_order_by_hand(world, owner, mechatronic::StopShip{ship}));
    pass_days(60);
    EXPECT_EQ(state(mission).standing, Standing::paused);
    EXPECT_EQ(tonnes(moon_depot, "steel"), 10'000);
    EXPECT_EQ(promised_kg(world, depot, good("steel")), 50'000);
    ASSERT_TRUE(issue_order(world, owner, PauseMission{mission, false}));
    complete(mission);
    EXPECT_EQ(tonnes(moon_depot, "steel"), 10'150);
}

TEST_F(Missions, OneThatLosesItsShipOrItsPlaceFailsAndNamesNeither) {
    for (const bool loses_ship : {true, false}) {
        const Id ship = hauler();
        const Id mission = start({.ships = {ship}, .steps = {steel_to_moon(150)}});
        pass_days(2);
        const Id lost = loses_ship ? ship : moon_depot;
        world.destroy(lost);
        pass_days(30);
        EXPECT_EQ(state(mission).standing, Standing::failed);
        EXPECT_THAT(state(mission).note, HasSubstr("is gone"));
        EXPECT_NE(state(mission).postings[0].ship, lost);
        EXPECT_NE(state(mission).order.steps[0].to, lost);
        EXPECT_EQ(get("missions")["items"][0]["standing"], "failed");
    }
}

TEST_F(Missions, AFleetGivesEachOfItsShipsAMission) {
    const std::vector<Id> ships{hauler(), hauler()};
    ASSERT_TRUE(issue_order(
        world, owner,
        SetFleet{{.name = "Pair", .ships = ships, .task = FleetTask::gather, .body = body("Moon")}}));
    pass_days(40);
    for (const Id ship : ships) EXPECT_EQ(world.get<Location>(ship).body, body("Moon"));
    EXPECT_EQ(get("missions")["fleets"][0]["idlers"].size(), 2);
}

TEST_F(Missions, BadOnesAreRefusedWithTheReasonAndChangeNothing) {
    const Id ship = hauler();
    const std::vector<std::pair<StartMission, std::string>> cases{
        {{.steps = {steel_to_moon(1)}}, "Choose a ship"},
        {{.ships = {ship}}, "from 1 to 32 steps"},
        {{.ships = {ship, ship}, .steps = {steel_to_moon(1)}}, "listed twice"},
        {{.ships = {depot}, .steps = {steel_to_moon(1)}}, "ship"},
        {{.ships = {ship}, .steps = {{.kind = mine, .good = "ice"}}}, "no mining gear"},
        {{.ships = {ship}, .steps = {{.kind = haul, .to = depot, .good = "stele"}}}, "steel"},
        {{.ships = {ship}, .steps = {steel_to_moon(1), {.kind = repair, .good = "ice"}}}, "Step 2"},
        {{.ships = {ship}, .steps = {steel_to_moon(-1)}}, ""},
        {{.ships = {ship},
          .steps = {steel_to_moon(1)},
          .until = Condition{.measure = "years", .at_least = 1}},
         "repeats"}};
    const Id rival = entity("Rival");
    const std::string before = world.hash();
    for (const auto& [order, reason] : cases) {
        const auto taken = issue_order(world, owner, order);
        ASSERT_FALSE(taken) << to_json(order);
        EXPECT_THAT(taken.error().reason, HasSubstr(reason));
    }
    EXPECT_FALSE(issue_order(world, rival, StartMission{.ships = {ship}, .steps = {steel_to_moon(1)}}));
    EXPECT_EQ(world.hash(), before);
}

TEST(AnyMission, KeepsTheBooksBalancedWhateverItsStepsAndMishaps) {
    const Harbour first;
    int started = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Harbour harbour = first;
        Stream dice = Stream("missions").fork(seed);
        const Id ship = harbour.hauler({"drill", "still", "bench", "legs"});
        const std::vector<Id> places{harbour.depot, harbour.moon_depot};
        const std::vector<Id> bodies{harbour.body("Moon"), harbour.body("Earth"), harbour.body("Main Belt")};
        const std::vector<std::string> goods{"ice", "steel", "hydrogen", "food"};
        for (int attempt = 0; attempt < 40; ++attempt) {
            Step step{static_cast<StepKind>(dice.below(std::to_underlying(dock) + 1))};
            const auto takes = [&](std::string_view field) {
                return std::ranges::contains(fields_of(step.kind).takes, field) && dice.chance(0.7);
            };
            if (takes("body")) step.body = dice.pick(bodies);
            if (takes("from")) step.from = dice.pick(places);
            if (takes("to")) step.to = dice.pick(places);
            if (takes("good")) step.good = dice.pick(goods);
            if (takes("tonnes")) step.tonnes = dice.uniform(1, 300);
            if (takes("module")) step.module = "x_hold";
            const StartMission order{.ships = {ship}, .steps = {step}, .repeat = dice.chance(0.3)};
            if (!issue_order(harbour.world, harbour.owner, order)) continue;
            ++started;
            harbour.set_tonnes(dice.chance(0.5) ? ship : harbour.depot, dice.pick(goods),
                               dice.uniform(1, 10));
            harbour.pass_days(dice.uniform(0, 15));
        }
        test::expect_books_to_balance(harbour.world);
    }
    EXPECT_GT(started, 100);
}

}  // namespace
}  // namespace orrery::game::missions
