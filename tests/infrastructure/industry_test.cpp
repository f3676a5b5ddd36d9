#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "domains/geology/extraction.hpp"
#include "domains/infrastructure/advice.hpp"
#include "domains/infrastructure/rationing.hpp"
#include "domains/mechatronic/design/figures.hpp"
#include "domains/mechatronic/design/generator.hpp"
#include "domains/orbital/sky.hpp"
#include "infrastructure/settlement.hpp"

namespace orrery::infrastructure {
namespace {

using testing::HasSubstr;

struct ColonyIndustry : testing::Test, Settlement {
    ColonyIndustry() {
        people_it();
        pin("buildings");
    }
    void add_steelworks(Count count) {
        add("smelter/steel", count);
        give("iron_ore", 5000);
        give("carbon", 5000);
    }
    std::vector<Trouble> troubles() const { return troubles_of(world, id, shift()); }
};

TEST_F(ColonyIndustry, SmeltersFollowTheirRecipe) {
    add_steelworks(2);
    run(10);
    EXPECT_NEAR(tonnes("steel"), 2 * 1.1 * 10, 0.002);
    EXPECT_NEAR(tonnes("iron_ore"), 5000 - 2 * 1.43 * 10, 0.002);
    EXPECT_NEAR(tonnes("carbon"), 5000 - 2 * 0.275 * 10, 0.002);
    // Habitats, life support and smelters draw 400 + 400 + 900 kW of the reactor's 5,000, which burns 0.3 kg
    // a day.
    EXPECT_NEAR(shift().power_kw.used, 1700, 5);
    EXPECT_NEAR(shift().goods[row("reactor_fuel")].used, 0.3 * 1700 / 5000, 0.001);
    EXPECT_THAT(troubles(), testing::IsEmpty());
    test::expect_balanced_books(world);
}

TEST_F(ColonyIndustry, LifeGetsPowerBeforeIndustry) {
    add_steelworks(20);
    const Shift now = shift();
    EXPECT_DOUBLE_EQ(now.works[index_of("habitat")].running, 5);
    EXPECT_NEAR(now.works[index_of("smelter/steel")].running, (5000 - 800) / 450.0, 1e-6);
    EXPECT_THAT(why_works_lag(world, id, now, index_of("smelter/steel")).value_or(""),
                HasSubstr("Short of power"));
    const Trouble bottleneck = troubles().at(0);
    EXPECT_THAT(bottleneck.text, HasSubstr("5,000 of the 9,800 kW"));
    EXPECT_EQ(catalogue_of(world).processes[remedy_for(world, id, bottleneck).value()].building->group,
              Group::power);
}

TEST_F(ColonyIndustry, ABlackoutIsBlamedOnTheFuel) {
    use_goods(world, "test", row("reactor_fuel"), world.get<Stores>(id).kg[row("reactor_fuel")], 100'000);
    EXPECT_EQ(shift().power_kw.offered, 0);
    EXPECT_EQ(troubles().at(0).good, row("reactor_fuel"));
}

TEST_F(ColonyIndustry, WorkersRunOut) {
    add("fission_plant", 9);
    add_steelworks(60);
    const double spare = personnel::civilian_labour(world, id) - (5 * 2 + 2 * 3 + 10 * 6);
    EXPECT_NEAR(shift().works[index_of("smelter/steel")].running, spare / 8, 1e-6);
    EXPECT_EQ(troubles().at(0).kind, Shortage::labour);
}

TEST_F(ColonyIndustry, AShortageIsTracedToItsRoot) {
    add("chemical_plant/methane");
    add("chemical_plant/polymer");
    const auto found = troubles();
    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0].good, row("carbon"));
    EXPECT_THAT(found[0].text, HasSubstr("Held back: Chemical plant"));
    give("carbon", 100);
    run(10);
    EXPECT_NEAR(tonnes("polymer"), 3.6, 0.002);
    EXPECT_NEAR(tonnes("methane"), 12 - 4.32, 0.002);
}

TEST_F(ColonyIndustry, LeavesPeopleTheirWater) {
    add("electrolysis_plant/hydrogen", 5);
    use_goods(world, "test", row("water"), world.get<Stores>(id).kg[row("water")], 1'960'000);
    run(20);
    // Each of 500 people loses 7% of 5 kg a day, so the 60 days that are kept back are 10.5 t.
    EXPECT_NEAR(tonnes("hydrogen"), (40 - 10.5) / 9, 0.06);
    EXPECT_GT(tonnes("water"), 6);
    EXPECT_THAT(why_works_lag(world, id, shift(), index_of("electrolysis_plant/hydrogen")).value_or(""),
                HasSubstr("kept for people"));
}

TEST_F(ColonyIndustry, StopsWhenAYearsOutputIsInStore) {
    add_steelworks(1);
    run(500);
    EXPECT_NEAR(tonnes("steel"), 365 * 1.1, 0.5);
    EXPECT_EQ(shift().works[index_of("smelter/steel")].hindrance, Hindrance::stores_full);
    EXPECT_EQ(order(SetStock{id, "steel", 1000, false, false}), "");
    EXPECT_DOUBLE_EQ(shift().works[index_of("smelter/steel")].running, 1);
}

TEST_F(ColonyIndustry, WearsWithoutPartsAndIsMendedWithThem) {
    add_steelworks(1);
    use_goods(world, "test", row("parts"), world.get<Stores>(id).kg[row("parts")], 100'000);
    run(730);
    EXPECT_NEAR(works("smelter/steel").wear, 2.0 / 8, 0.001);
    EXPECT_NEAR(shift().works[index_of("smelter/steel")].pace, 1 - 0.7 * 0.25, 0.001);
    EXPECT_EQ(troubles().at(0).good, row("parts"));
    give("parts", 50);
    run(250);
    EXPECT_NEAR(works("smelter/steel").wear, 0, 1e-9);
}

TEST_F(ColonyIndustry, PanelsFollowTheInverseSquareLaw) {
    constexpr double solar_constant_w_m2 = 1361;
    constexpr double km_per_au = 149'597'870.7;
    const Settlement orbiting(steady(), "mars", Footing::orbit);
    const double au = norm(orbital::Sky(world).state(body, 0).position_km) / km_per_au;
    const Catalogue& catalogue = catalogue_of(world);
    const double kw = power_made_kw(catalogue.rules, catalogue.processes[catalogue.row_of("solar_farm")],
                                    orbiting.colony().surroundings);
    EXPECT_NEAR(kw / (8000 * 0.25 * 0.85 * solar_constant_w_m2 / (au * au) / 1000), 1, 0.005);
}

TEST_F(ColonyIndustry, EmissionsReachTheAtmosphere) {
    add("smelter/copper", 5);
    give("copper_ore", 5000);
    run(70);
    constexpr double mol_day = 5 * 0.09 * 1e6 / 64.066;
    const double before = test::moles_of(world, body, "sulphur_dioxide");
    // The air takes its fluxes twelve times a year.
    run(365.25 / 2);
    EXPECT_NEAR((test::moles_of(world, body, "sulphur_dioxide") - before) / (mol_day * 365.25 / 2), 1, 0.01);
    test::expect_balanced_books(world);
}

TEST_F(ColonyIndustry, MinesEmptyRealDepositsAndMoveOn) {
    auto& deposits = geology::ensure_deposits(world, body);
    deposits.picked = true;
    std::vector<geology::Seam> iron = geology::seams_of(world, body);
    std::erase_if(iron, [&](const geology::Seam& seam) { return seam.good != row("iron_ore"); });
    ASSERT_GE(iron.size(), 2);
    for (const geology::Seam& seam : iron) deposits.sites[*seam.deposit].tonnes.initial = 0;
    for (const int i : {0, 1}) deposits.sites[*iron[i].deposit].tonnes.initial = 100;
    add("mine/iron_ore", 4);

    run(5);
    EXPECT_NEAR(tonnes("iron_ore"), 4 * 2.5 * iron[0].yield * 5, 0.002);
    EXPECT_EQ(geology::deposits_of(world, body)[*iron[0].deposit].tonnes.taken,
              std::ceil(tonnes("iron_ore")));
    run(200);
    EXPECT_EQ(tonnes("iron_ore"), 200);
    for (const int i : {0, 1})
        EXPECT_EQ(geology::deposits_of(world, body)[*iron[i].deposit].tonnes.left(), 0);
    EXPECT_EQ(std::ranges::count(world.global<EventLog>().events, "seam_worked_out", &Event::kind), 2);
    EXPECT_THAT(why_works_lag(world, id, shift(), index_of("mine/iron_ore")).value_or(""),
                HasSubstr("worked out"));
    test::expect_balanced_books(world);
}

TEST_F(ColonyIndustry, ConstructionTakesMaterialsLabourAndTime) {
    give("steel", 24);
    give("machinery", 8);
    EXPECT_EQ(order(Build{id, "mine/silica", 2}), "");
    run(10);
    // Two mines in their least 30 days need 33 builders a day, and there are more.
    EXPECT_NEAR(tonnes("steel"), 24 - 48 * 10 / 30.0, 0.002);
    run(30);
    EXPECT_NEAR(colony().queue.at(0).progress, 1, 1e-3);
    EXPECT_THAT(why_project_lags(world, id, shift(), 0).value_or(""), HasSubstr("Steel is short"));
    EXPECT_NEAR(world.get<Turnover>(id).needed_kg[row("steel")], 24'000, 2);
    give("steel", 24);
    run(17);
    EXPECT_THAT(colony().queue, testing::IsEmpty());
    EXPECT_EQ(works("mine/silica").count, 2);
    EXPECT_NEAR(tonnes("steel") + tonnes("machinery"), 0, 0.002);

    for (const char* good : {"steel", "copper", "machinery", "electronics"}) give(good, 1e4);
    EXPECT_EQ(order(Build{id, "fission_plant", 50}), "");
    EXPECT_NEAR(shift().projects[0].running, 0.3 * personnel::civilian_labour(world, id) / 3000, 1e-9);
    EXPECT_EQ(troubles().at(0).kind, Shortage::builders);
    test::expect_balanced_books(world);
}

TEST_F(ColonyIndustry, TheQueueGetsAScarceGoodBeforeFactoriesDo) {
    add_steelworks(1);
    add("arsenal", 20);
    add("machine_shop/parts", 12);
    add("fission_plant");
    for (const char* good : {"alloy", "copper", "polymer", "electronics", "nitrogen", "machinery"})
        give(good, 500);
    EXPECT_EQ(order(Build{id, "mine/silica"}), "");
    // The factories could use all of the smelter's 1.1 t a day, and the mine takes 0.8 t for 30 days.
    run(32);
    EXPECT_THAT(colony().queue, testing::IsEmpty());
    EXPECT_GT(tonnes("munitions"), 0);
}

TEST(Recipes, EarnAFairMarginAtBasePrices) {
    constexpr double wage_cr_day = 100;
    const Content& content = *Settlement::usual();
    const auto& catalogue = content.derived<Catalogue>();
    const auto worth_cr = [&](const std::vector<Lot>& lots) {
        double credits = 0;
        for (const Lot& lot : lots)
            credits += lot.kg / kg_per_t * content.get<Table<Good>>().rows[lot.good].price_cr_t;
        return credits;
    };
    for (const Process& process : catalogue.processes) {
        if (process.makes.empty() || process.building->digs) continue;
        const Building& building = *process.building;
        const double cost_cr = worth_cr(process.uses) + building.workers * wage_cr_day +
                               worth_cr({{catalogue.parts, building.parts_t_year * kg_per_t / 365.25}});
        EXPECT_THAT(worth_cr(process.makes) / cost_cr, testing::AllOf(testing::Gt(1.1), testing::Lt(1.7)))
            << process.id;
    }
}

TEST(BasePrices, ALoadOfRareOrePaysForAMinersTripTwiceOver) {
    constexpr double trip_years = 4;
    const Content& content = *Settlement::usual();
    const auto price_cr_t = [&](const char* good) {
        return content.get<Table<Good>>().at(good, "good").price_cr_t;
    };
    const auto miner = mechatronic::figures_of(
        content, mechatronic::generate_design(content, "medium", "miner", Stream("prices")));
    const double cost_cr = miner.drives.at(0).propellant_t * price_cr_t("hydrogen") +
                           trip_years * (miner.crew * 100 * 365.25 + miner.price_cr / 100);
    EXPECT_GT((miner.laden_t - miner.fuelled_t) * price_cr_t("rare_ore"), 2 * cost_cr);
}

TEST(Recipes, MakeEveryGoodAndNoMass) {
    const auto& catalogue = Settlement::usual()->derived<Catalogue>();
    std::vector<bool> made(catalogue.good_count);
    for (const Process& process : catalogue.processes) {
        if (!process.recipe) continue;
        double gained_t = 0;
        for (const Lot& lot : process.makes) made[lot.good] = true;
        for (const Table<double>* out : {&process.recipe->makes_t, &process.recipe->gases_t})
            for (const double amount_t : out->rows) gained_t += amount_t;
        for (const double amount_t : process.recipe->uses_t.rows) gained_t -= amount_t;
        // The eight fluorine atoms of each molecule come from the bedrock.
        if (const double* made_t = process.recipe->gases_t.find("octafluoropropane"))
            gained_t -= *made_t * 8 * 18.998 / 188.02;
        if (!process.building->digs) {
            EXPECT_LT(gained_t, 0.01) << process.id;
        }
    }
    EXPECT_THAT(made, testing::Each(true));
}

RC_GTEST_PROP(Rationing, GrantsNothingThatIsNotThere, ()) {
    constexpr std::size_t resources = 5;
    const auto amount = [](int least, int most) {
        return *rc::gen::resize(100, rc::gen::inRange(least, most)) / 10.0;
    };
    Rationing rationing(resources);
    for (double& left : rationing.left) left = std::max(0.0, amount(-30, 100));
    std::vector<double> left = rationing.left;
    std::vector<std::array<double, resources>> flows(8);
    for (auto& flow : flows) {
        rationing.claim(amount(0, 50));
        for (std::size_t i = 0; i < resources; ++i)
            rationing.makes(i, flow[i] = amount(0, 20) < 1 ? 0 : amount(-30, 15));
    }
    rationing.grant();
    for (std::size_t claim = 0; claim < flows.size(); ++claim) {
        const double granted = rationing.claims[claim].granted;
        RC_ASSERT(granted >= 0 && granted <= rationing.claims[claim].wanted);
        for (std::size_t i = 0; i < resources; ++i) left[i] += granted * flows[claim][i];
    }
    for (std::size_t i = 0; i < resources; ++i)
        RC_ASSERT(left[i] > -1e-5 && std::abs(left[i] - rationing.left[i]) < 1e-5);
}

}  // namespace
}  // namespace orrery::infrastructure
