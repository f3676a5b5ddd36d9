#include "ships/dockyard.hpp"

namespace orrery::mechatronic {
namespace {

using testing::HasSubstr;

TEST_F(Ships, AShortageShedsTheLowestPriorityFirst) {
    // 100 kW for loads of 10, 60 and 80.
    const Id ship = craft({"reactor", "radiator", "cabin", "radar", "lab"});
    EXPECT_NEAR(figure(ship, "/modules/3/running"), 1, 1e-6);
    EXPECT_NEAR(figure(ship, "/modules/4/running"), 30.0 / 80, 1e-6);
    EXPECT_THAT(view(ship)["trouble"].get<std::string>(), HasSubstr("100 of the 150 kW"));
    order("set_priority", ship, {{"module", 4}, {"priority", 2}});
    EXPECT_NEAR(figure(ship, "/modules/3/running"), 10.0 / 60, 1e-6);
    order("switch_module", ship, {{"module", 4}, {"on", false}});
    EXPECT_EQ(figure(ship, "/power/used_kw"), 70);
    // 70% of 0.1 kg a day.
    pass_days(100);
    EXPECT_NEAR(booked_t("reactor_fuel", "reactors"), 0.007, 0.0011);
}

TEST_F(Ships, RadiatorsLimitWhatCanRun) {
    // Each kilowatt used is one of heat, and two more from the reactor.
    const Id ship = craft({"reactor", "fin", "lab"});
    EXPECT_NEAR(figure(ship, "/power/used_kw"), 40, 1e-4);
    EXPECT_THAT(view(ship)["trouble"].get<std::string>(), HasSubstr("radiators"));
}

TEST_F(Ships, SolarPowerFallsWithDistanceAndNeedsBatteriesByNight) {
    const Id far = craft({"array", "radiator"}, "Jupiter");
    const SkyAt sky(world);
    const double au =
        norm(sky.sight(body("Jupiter")).state.position_km - sky.sight(body("Sun")).state.position_km) /
        km_per_au;
    EXPECT_NEAR(figure(far, "/power/solar_kw"), 100 / (au * au), 0.02);

    // At 1.05 radii, the Earth hides the Sun for asin(1 / 1.05) / pi of each orbit.
    const Id bare = craft({"array", "array", "radiator", "radar"});
    EXPECT_NEAR(figure(bare, "/power/used_kw"), 60 * (1 - 0.4014), 0.01);
    EXPECT_EQ(figure(craft({"array", "array", "radiator", "radar", "battery"}), "/power/used_kw"), 60);
}

TEST_F(Ships, CrewUseTheirRationsLessWhatIsRecycled) {
    const Id ship = craft({"reactor", "radiator", "cabin"}, "Mars");
    pass_days(100);
    // Two people: 1.5 kg of food, a fifth of 5 kg of water and half of 0.84 kg of oxygen each.
    EXPECT_NEAR(booked_t("food", "people"), 0.300, 0.002);
    EXPECT_NEAR(booked_t("water", "people"), 0.200, 0.002);
    EXPECT_NEAR(booked_t("oxygen", "people"), 0.084, 0.002);

    order("switch_module", ship, {{"module", 0}, {"on", false}});
    pass_days(100);
    EXPECT_NEAR(booked_t("water", "people"), 0.200 + 1, 0.003);

    set_tonnes(ship, "water", 0.05);
    EXPECT_THAT(view(ship)["trouble"].get<std::string>(), HasSubstr("water for only 5.0 days"));
    pass_days(90);
    EXPECT_EQ(personnel::crew_at(world, ship), 0);
}

TEST_F(Ships, NobodyGoesThirstyBesideTheirOwnersStores) {
    const Id ship = craft({"reactor", "radiator", "cabin"});
    set_tonnes(ship, "water", 0.02);
    pass_days(90);
    EXPECT_EQ(personnel::crew_at(world, ship), 2);
    EXPECT_NEAR(tonnes(depot, "water") + tonnes(ship, "water"), 10'000 + 0.02 - 0.18, 0.002);
}

TEST_F(Ships, ServicedModulesFailAtTheStatedRate) {
    std::vector<std::string> modules(20, "pump");
    modules.insert(modules.end(), {"reactor", "radiator", "cabin", "cabin", "cabin"});
    for (int i = 0; i < 20; ++i) pin(craft(modules), "modules");
    pass_days(365.25 / 2);
    // 400 pumps for a quarter of their life, at half a failure in a life; Poisson's deviation is 7.
    EXPECT_NEAR(events("module_failed"), 50, 21);
}

TEST_F(Ships, ACompartmentHoldsAnIdealGasAndLeaksAtTheChokedRate) {
    const Id ship = launch_ship(world, owner, {"Can", "station", {{"x_cabin"}}}, "Can", {body("Earth")});
    fit_out(world, ship, "test");
    // m = pVM / RT, for 100 m³ at 293 K.
    EXPECT_THAT(world.get<Ship>(ship).fittings[0].air_kg, testing::ElementsAre(28, 92));
    ASSERT_TRUE(issue_order(world, Id::none, DamageShip{ship, 0, 0.1}));
    const double before_kpa = figure(ship, "/modules/0/pressure_kpa");
    // Sound crosses air at 343 m/s, and 0.6 × 0.5787 of that leaves through 0.1 cm²: e-fold in 0.97 days.
    pass_days(1);
    EXPECT_NEAR(figure(ship, "/modules/0/pressure_kpa") / before_kpa, std::exp(-1 / 0.972), 0.015);
    EXPECT_EQ(figure(ship, "/life/berths"), 0);
}

TEST_F(Ships, EngineersPatchAHoleAndRefillTheCompartment) {
    const Id ship = craft({"reactor", "radiator", "cabin"});
    ASSERT_TRUE(issue_order(world, Id::none, DamageShip{ship, 2, 0.1}));
    EXPECT_EQ(view(ship)["level"], "modules");
    pass_days(2);
    EXPECT_EQ(figure(ship, "/modules/2/hole_cm2"), 0);
    EXPECT_NEAR(figure(ship, "/modules/2/pressure_kpa"), 101, 1);
    EXPECT_GT(booked_t("nitrogen", "leaked"), 0.005);
    EXPECT_EQ(personnel::crew_at(world, ship), 2);
}

TEST_F(Ships, AFailureWaitsForPartsAndThenForLabour) {
    const Id ship = craft({"reactor", "radiator", "cabin", "radar"});
    pin(ship, "modules");
    set_tonnes(ship, "parts", 0);
    ASSERT_TRUE(issue_order(world, Id::none, DamageShip{ship, 0}));
    pass_days(5);
    EXPECT_EQ(figure(ship, "/power/supply_kw"), 0);
    EXPECT_THAT(view(ship)["troubles"].dump(), HasSubstr("25 kg of parts"));
    // A tenth of a twentieth of 5 t, and 2.5 days of one worker.
    order("load", ship, {{"good", "parts"}, {"from", depot}});
    pass_days(0.6);
    EXPECT_EQ(view(ship)["modules"][0]["state"], "failed");
    pass_days(4);
    EXPECT_EQ(figure(ship, "/power/supply_kw"), 100);
    EXPECT_NEAR(booked_t("parts", "ship_repairs"), 0.025, 0.0011);
}

TEST_F(Ships, NeglectWearsAModuleOutAndAnOverhaulRenewsIt) {
    const Id kept = craft({"reactor", "radiator", "cabin", "pump"});
    const Id left = craft({"reactor", "radiator", "pump"});
    pin(kept, "modules");
    pass_days(365.25 / 8);
    EXPECT_NEAR(figure(left, "/modules/2/wear"), 1.0 / 16, 0.002);
    EXPECT_NEAR(figure(kept, "/modules/3/wear"), 0.1 / 16, 0.001);
    pass_days(731);
    EXPECT_EQ(view(left)["modules"][2]["state"], "failed");
    const double parts_t = figure(left, "/overhaul_parts_t");
    order("repair", left);
    EXPECT_EQ(view(left)["modules"][2]["state"], "running");
    EXPECT_NEAR(tonnes(depot, "parts"), 10'000 - parts_t, 1e-9);
}

TEST_F(Ships, MiningRunsAtItsRateAndStopsWhenTheHoldIsFull) {
    const Id rock = asteroid(100'000);
    const Json seam = get(fmt::format("bodies/{}/seams", rock))["items"][0];
    const Id ship = craft({"reactor", "radiator", "drill", "hold", "rocket", "tank"}, rock);
    if (world.get<Ship>(ship).berth.orbits) order("land", ship);
    expect_refusal("mine", ship, {{"good", "helium_3"}}, "has no helium-3");
    order("mine", ship, {{"good", seam["good"]}});
    const Seconds start = world.now();
    finish_task(ship);
    EXPECT_NEAR(static_cast<double>(world.now() - start) / seconds_per_day, 10 / seam["yield"].get<double>(),
                0.1);
    EXPECT_EQ(figure(ship, "/cargo_t"), 100);
    EXPECT_EQ(events("hold_full"), 1);
    expect_refusal("mine", ship, {{"good", seam["good"]}}, "no room");
}

TEST_F(Ships, NetsFillTheTanksFromAGiant) {
    const Id ship = craft({"reactor", "radiator", "net", "atom"}, "Saturn");
    set_tonnes(ship, "hydrogen", 150);
    order("skim", ship, {{"good", "hydrogen"}});
    finish_task(ship);
    EXPECT_EQ(tonnes(ship, "hydrogen"), 200);
    EXPECT_EQ(booked_t("hydrogen", "mined"), 50);
    expect_refusal("skim", craft({"net", "hold"}), {{"good", "hydrogen"}}, "no giant");
}

TEST_F(Ships, RecipesMakePropellantAndParts) {
    const Id ship = craft({"reactor", "radiator", "still", "bench", "hold", "tank"});
    set_tonnes(ship, "hydrolox", 0);
    set_tonnes(ship, "ice", 50);
    set_tonnes(ship, "iron_ore", 30);
    order("refine", ship, {{"recipe", "hydrolox"}});
    order("refine", ship, {{"recipe", "parts"}});
    pass_days(10);
    EXPECT_NEAR(tonnes(ship, "hydrolox"), 20 * 0.78, 0.002);
    EXPECT_NEAR(tonnes(ship, "iron_ore"), 30 - 2 * 3, 0.002);
    pass_days(90);
    EXPECT_NEAR(tonnes(ship, "hydrolox"), 50 * 0.78, 0.002);
    EXPECT_THAT(view(ship)["recipes"].dump(), HasSubstr("There is no ice aboard."));
}

}  // namespace
}  // namespace orrery::mechatronic
