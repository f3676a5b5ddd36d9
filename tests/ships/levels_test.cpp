#include "domains/personnel/state.hpp"
#include "ships/dockyard.hpp"

namespace orrery::mechatronic {
namespace {

/// Ore dug; parts, food and reactor fuel used. Wages stop in `unpaid_from_month`.
std::array<double, 4> ten_years_of_mining(const char* level, int unpaid_from_month) {
    Dockyard yard;
    const Id rock = yard.asteroid(100'000);
    const Json seam = yard.get(fmt::format("bodies/{}/seams", rock))["items"][0];
    const Id depot = yard.make_depot("Store", {rock}, {});
    std::vector<Id> fleet;
    for (int i = 0; i < 6; ++i) {
        fleet.push_back(yard.launch(yard.generated("medium", "miner"), rock));
        yard.pin(fleet.back(), level);
    }
    for (int month = 0; month < 120; ++month) {
        if (month == unpaid_from_month)
            pay(yard.world, yard.owner, Id::none, credits_of(yard.world, yard.owner), "test");
        for (const Id ship : fleet) {
            for (Json task : {Json{{"type", "load"}, {"good", seam["good"]}, {"to", depot}},
                              Json{{"type", "resupply"}}, Json{{"type", "mine"}, {"good", seam["good"]}}}) {
                task["ship"] = ship;
                std::ignore = yard.attempt(task);
            }
        }
        yard.pass_days(month % 2 == 0 ? 15 : 46);
    }
    test::expect_books_to_balance(yard.world);
    return {yard.booked_t(seam["good"], "asteroids"), yard.booked_t("parts", "ship_repairs"),
            yard.booked_t("food", "people"), yard.booked_t("reactor_fuel", "reactors")};
}

TEST(ShipLevels, AgreeOnTenYearsOfWork) {
    const auto coarse = ten_years_of_mining("totals", -1);
    const auto fine = ten_years_of_mining("modules", -1);
    EXPECT_GT(fine[0], 100'000);
    for (std::size_t i = 0; i < fine.size(); ++i) EXPECT_NEAR(coarse[i] / fine[i], 1, 0.05) << i;
}

TEST(ShipLevels, AgreeOnTheWorkOfCrewsWhoGoUnpaidAndDesert) {
    for (const int month : {0, 7}) {
        const auto coarse = ten_years_of_mining("totals", month);
        const auto fine = ten_years_of_mining("modules", month);
        EXPECT_THAT(fine[0], testing::AllOf(testing::Gt(1000), testing::Lt(100'000)));
        // What a derelict burns depends on which of its modules happen to fail, so only ore and food are
        // held.
        for (const std::size_t i : {0, 2})
            EXPECT_NEAR(coarse[i] / fine[i], 1, 0.02) << "measure " << i << ", unpaid from month " << month;
    }
}

/// Four people in a cockpit, whose half tonne of provisions lasts them 17 days.
struct SmallLockers : Ships, testing::WithParamInterface<const char*> {
    Id skiff(Id at, const std::vector<std::string>& more = {}) {
        Layout layout{"Skiff", "station", {{"cockpit"}, {"x_reactor", 20}, {"x_radiator", 21}}};
        for (const std::string& module : more)
            layout.modules.push_back({module, 20 + static_cast<int>(layout.modules.size())});
        const Id ship = launch(std::move(layout), at);
        personnel::settle(world, ship, "human", 4 - personnel::crew_at(world, ship), 0, "test");
        pin(ship, GetParam());
        return ship;
    }
    void expect_well_fed(Id ship) const {
        const auto& people = world.get<personnel::Community>(ship);
        EXPECT_EQ(people.crew, 4);
        EXPECT_THAT(people.strain, testing::Each(testing::Lt(1e-6)));
    }
};

TEST_P(SmallLockers, AreRefilledByASupplierAsOftenAsTheyEmpty) {
    const Id ship = skiff(body("Earth"));
    ASSERT_LT(figure(ship, "/life/endurance_days"), 20);
    pass_days(300);
    expect_well_fed(ship);
    EXPECT_NEAR(booked_t("food", "people"), 4 * 1.5 * 300 / 1000, 0.002);
    EXPECT_NEAR(booked_t("water", "people"), 4 * 5.0 * 300 / 1000, 0.002);
}

TEST_P(SmallLockers, AreRefilledByACarrierUnderWay) {
    const Id carrier = craft({"cabin", "atom", "hangar", "reactor", "radiator"});
    const Id ship = skiff(body("Earth"));
    order("dock", ship, {{"carrier", carrier}});
    order("fly", carrier, {{"to", body("Mars")}, {"now", true}});
    pass_days(100);
    ASSERT_FALSE(world.has<Location>(ship));
    expect_well_fed(ship);
}

TEST_P(SmallLockers, AreRefilledByTheShipsOwnRefinery) {
    const Id ship = skiff(body("Mars"), {"x_still", "x_hold"});
    set_tonnes(ship, "ice", 50);
    set_tonnes(ship, "food", 0.3);
    set_tonnes(ship, "oxygen", 0.16);
    set_tonnes(ship, "water", 0.02);
    set_tonnes(ship, "parts", 0);
    order("refine", ship, {{"recipe", "water"}});
    pass_days(40);
    expect_well_fed(ship);
}

INSTANTIATE_TEST_SUITE_P(ShipLevels, SmallLockers, testing::Values("totals", "modules"));

}  // namespace
}  // namespace orrery::mechatronic
