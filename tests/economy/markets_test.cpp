#include "domains/economy/economy.hpp"
#include "domains/economy/markets/local.hpp"
#include "domains/economy/markets/orders.hpp"
#include "domains/economy/markets/payroll.hpp"
#include "domains/economy/markets/traders.hpp"
#include "domains/faction/nation.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/personnel/community.hpp"
#include "game/automation/control.hpp"
#include "kernel/money.hpp"
#include "kernel/owners.hpp"
#include "support/errors.hpp"
#include "support/holding_levels.hpp"
#include "support/sandbox.hpp"

namespace orrery::test {
namespace {

using economy::Market;
using economy::Traders;

struct Markets : testing::Test {
    World world = small_sandbox("orrery", {"nations.count=2"}).world;
    Id player = world.global<Attention>().player;
    Id highport = named(world, "Earth Highport");
    Id diggings = named(world, "Moon Diggings");

    void pass_days(int days) { game::run_for(world, days * seconds_per_day); }
    [[nodiscard]] GoodRow good(std::string_view id) const { return good_row(world.content(), id); }
    [[nodiscard]] Id market(Id place) const { return economy::market_at(world, place); }
    [[nodiscard]] double price_cr_t(Id place, std::string_view id) const {
        return economy::price_cr_t(world, market(place), good(id));
    }
    [[nodiscard]] EventId shortage(Id place, std::string_view id) const {
        return world.get<Market>(market(place)).listings[good(id)].shortage;
    }
    /// Whether that came to hold within so many months.
    bool comes_to_pass(int months, const std::function<bool()>& holds) {
        for (; months > 0 && !holds(); --months) pass_days(30);
        return holds();
    }
};

TEST_F(Markets, ADealMovesGoodsMoneyAndThePrice) {
    const Id ship = world.with<mechatronic::Ship>().front();
    const double before_cr_t = price_cr_t(highport, "steel");
    const Count before_cr = credits_of(world, player);
    ASSERT_TRUE(issue_order(world, player, economy::Buy{ship, highport, "steel", 50}));
    const double after_cr_t = price_cr_t(highport, "steel");
    EXPECT_EQ(world.get<Stores>(ship).kg[good("steel")], 50'000);
    EXPECT_GT(after_cr_t, before_cr_t);
    const auto paid_cr_t = static_cast<double>(before_cr - credits_of(world, player)) / 50;
    EXPECT_THAT(paid_cr_t / 1.03, testing::AllOf(testing::Gt(before_cr_t), testing::Lt(after_cr_t)));

    ASSERT_TRUE(issue_order(world, player, economy::Sell{{ship, highport, "steel", 50}}));
    EXPECT_DOUBLE_EQ(price_cr_t(highport, "steel"), before_cr_t);
    EXPECT_NEAR(static_cast<double>(before_cr - credits_of(world, player)), 50 * paid_cr_t * 0.06 / 1.03, 2);
    expect_books_to_balance(world);
}

TEST_F(Markets, AnImpossibleDealIsRefusedWithItsReason) {
    const Id ship = world.with<mechatronic::Ship>().front();
    const std::string before = world.hash();
    const auto refusal = [&](Ref order) {
        return issue_order(world, player, order).error_or(Refusal{}).reason;
    };
    using testing::HasSubstr;
    EXPECT_THAT(refusal(economy::Buy{ship, highport, "steel", 1e8}), HasSubstr("has only"));
    EXPECT_THAT(refusal(economy::Buy{ship, highport, "stele", 1}), HasSubstr("steel"));
    EXPECT_THAT(refusal(economy::Buy{ship, highport, "steel", -1}), HasSubstr("An amount must be"));
    EXPECT_THAT(refusal(economy::Buy{named(world, "Greenacre"), highport, "steel", 1}),
                HasSubstr("of yours"));
    EXPECT_NE(refusal(economy::Buy{ship, named(world, "Greenacre"), "food", 1}), "");
    EXPECT_NE(refusal(economy::Sell{{ship, highport, "helium_3", 1}}), "");
    EXPECT_THAT(refusal(economy::SetTerms{.tax_share = 0.9}), HasSubstr("Tax must be"));
    EXPECT_EQ(world.hash(), before);
}

// A wage is 100 credits a day. Civilians earn 50 on their own account, pay a fifth in tax and half of the
// rest in rent.
TEST_F(Markets, WagesTaxesAndRentsComeToWhatHandCalculationGives) {
    double crew = 0;
    double civilians = 0;
    double employed = 0;
    for (const Id place : personnel::communities(world)) {
        if (owner_of(world, place) != player) continue;
        crew += static_cast<double>(personnel::crew_at(world, place));
        civilians += static_cast<double>(personnel::civilians_at(world, place));
        if (const auto* turnover = world.find<infrastructure::Turnover>(place))
            employed += static_cast<double>(turnover->employed_civilians);
    }
    economy::run_payroll(world, 10 * seconds_per_day);
    const auto booked_cr = [&](std::string_view cause) {
        return static_cast<double>(world.get<Purse>(player).this_year.at(cause, "cause"));
    };
    EXPECT_EQ(booked_cr("crew_wages"), -1000 * crew);
    EXPECT_EQ(booked_cr("civilian_wages"), -1000 * employed);
    EXPECT_NEAR(booked_cr("taxes"), 0.2 * (1000 * employed + 500 * civilians), 2);
    EXPECT_NEAR(booked_cr("rents"), 0.4 * (1000 * employed + 500 * civilians), 2);
    EXPECT_LT(booked_cr("upkeep"), 0);
}

TEST_F(Markets, ABlockadeMakesAShortageThatSpreadsAndHeals) {
    const Id island = named(world, "Island One");
    const auto short_in_orbit = [&] {
        return shortage(highport, "ice") != 0 && shortage(island, "ice") != 0;
    };
    const auto healed = [&] { return shortage(highport, "ice") == 0 && shortage(island, "ice") == 0; };
    pass_days(360);
    ASSERT_TRUE(healed());
    ASSERT_TRUE(issue_order(world, player, economy::ClosePort{diggings, true}));
    EXPECT_TRUE(comes_to_pass(10, short_in_orbit));
    ASSERT_TRUE(issue_order(world, player, economy::ClosePort{diggings, false}));
    EXPECT_TRUE(comes_to_pass(24, healed));
}

TEST_F(Markets, ALostMineMakesAShortageDownItsChainUntilItIsRebuilt) {
    auto& works = world.get<infrastructure::Colony>(diggings).works;
    const auto mine = std::ranges::find(works, infrastructure::catalogue_of(world).row_of("mine/light_ore"),
                                        &infrastructure::Works::process);
    const Count mines = mine->count;
    const double usual_cr_t = price_cr_t(highport, "alloy");
    works.erase(mine);
    EXPECT_TRUE(comes_to_pass(24, [&] { return shortage(diggings, "light_ore") != 0; }));
    EXPECT_TRUE(comes_to_pass(48, [&] { return price_cr_t(highport, "alloy") > 1.5 * usual_cr_t; }));
    infrastructure::add_buildings(world, diggings, "mine/light_ore", mines);
    EXPECT_TRUE(comes_to_pass(60, [&] { return price_cr_t(highport, "alloy") < 1.25 * usual_cr_t; }));
}

TEST_F(Markets, TradersKeepToLaunchWindows) {
    const Id from = market(named(world, "Island One"));
    const Id to = market(named(world, "Greenacre"));
    std::array<double, 2> carried_kg{};
    std::array<int, 2> months{};
    for (int month = 0; month < 130; ++month) {
        const Seconds before = world.now();
        pass_days(30);
        const auto fare = economy::fare_between(world, orbital::Sky(world), from, to, world.now());
        const bool open = fare && fare->delta_v_km_s < 9;
        ++months[open];
        for (const economy::Shipment& shipment : world.get<Traders>(to).inbound)
            if (shipment.from == from && shipment.depart > before)
                carried_kg[open] +=
                    static_cast<double>(std::ranges::fold_left(shipment.kg, Count{0}, std::plus{}));
    }
    EXPECT_LT(months[true], months[false]);
    EXPECT_GT(carried_kg[true] / months[true], 1.5 * carried_kg[false] / months[false]);
}

// Earth and Mars line up every 780 days. Greenacre's mines give less copper ore than it uses.
TEST_F(Markets, AnImportsPriceRisesAndFallsWithTheLaunchWindows) {
    // Left to themselves, the town would sink more mines, and its neighbours' ships bring ore.
    for (const Id faction : world.with<game::Automation>())
        game::open_automation(world, faction, game::Mode::manual);
    pass_days(15 * 365);
    const auto prices =
        economy::price_history_cr_t(world, market(named(world, "Greenacre")), good("copper_ore"));
    const auto change_over = [&](std::size_t days) {
        double sum = 0;
        for (std::size_t i = 0; i < 200; ++i) sum += std::abs(prices.at(i + days / 10) - prices[i]);
        return sum;
    };
    EXPECT_LT(change_over(780), 0.6 * change_over(390));
}

TEST_F(Markets, ANationThatReachesOrbitTradesWithTheColonies) {
    const Id nation = world.with<faction::Nation>().front();
    world.get<economy::Economy>(nation).knowledge =
        static_cast<double>(world.rules<Table<economy::Era>>().size() - 1);
    pass_days(4 * 365);
    ASSERT_NE(market(nation), Id::none);
    EXPECT_GT(world.get<economy::Economy>(nation).offworld_trade, 0);
    // Its land gives little helium-3, and food to spare.
    const auto& listings = world.get<Market>(market(nation)).listings;
    EXPECT_GT(listings[good("helium_3")].demand_kg_day, listings[good("helium_3")].supply_kg_day);
    EXPECT_LT(listings[good("food")].demand_kg_day, listings[good("food")].supply_kg_day);
    expect_books_to_balance(world);
}

TEST_F(Markets, CoarseAndFineAgreeOnTenYearsOutput) {
    const auto output_cr = [](World copy, bool fine) {
        pin_holdings(copy, fine);
        game::run_for(copy, 10 * seconds_per_year);
        double credits = 0;
        for (const Balance& row : audit_goods(copy))
            credits +=
                static_cast<double>(row.sources) *
                copy.rules<Table<Good>>().at(row.name.substr(0, row.name.rfind('_')), "good").price_cr_t;
        return credits;
    };
    EXPECT_NEAR(output_cr(world, false) / output_cr(world, true), 1, 0.05);
}

TEST_F(Markets, ATrifleSoldNextDoorDoesNotDriveAwayTheRealSupply) {
    const Id island = named(world, "Island One");
    pass_days(730);
    for (int month = 0; month < 36; ++month) {
        make_goods(world, "test", good("carbon"), world.get<Stores>(market(highport)).kg[good("carbon")], 15);
        pass_days(30);
        EXPECT_NE(world.get<Market>(market(island)).listings[good("carbon")].supplier, market(highport));
    }
    EXPECT_GT(world.get<Stores>(market(island)).kg[good("carbon")], 1'000'000);
}

TEST_F(Markets, NoPriceRunsAwayAndNoMarketDiesInTwoCenturies) {
    pin_holdings(world, false);
    for (int decade = 0; decade < 20; ++decade) {
        SCOPED_TRACE(decade);
        game::run_for(world, 10 * seconds_per_year);
        std::map<Id, double> traded_cr_day;
        for (const Id from : world.with<Traders>())
            for (const economy::Lane& lane : world.get<Traders>(from).lanes)
                for (const Id end : {from, lane.to}) traded_cr_day[end] += lane.credits_day;
        for (const Id id : world.with<Market>()) {
            SCOPED_TRACE(name_of(world, world.get<Market>(id).place));
            EXPECT_GT(personnel::people_at(world, world.get<Market>(id).place), 500);
            EXPECT_LT(economy::price_cr_t(world, id, good("food")), 60'000);
            EXPECT_GT(traded_cr_day[id], 1000);
        }
        expect_books_to_balance(world);
        ASSERT_FALSE(HasFailure());
    }
}

}  // namespace
}  // namespace orrery::test
