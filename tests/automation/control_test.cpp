#include "game/automation/control.hpp"

#include <gmock/gmock.h>

#include "domains/infrastructure/colony.hpp"
#include "domains/infrastructure/freight.hpp"
#include "domains/infrastructure/orders.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "game/automation/steward.hpp"
#include "kernel/owners.hpp"
#include "kernel/scheduler.hpp"
#include "support/sandbox.hpp"

namespace orrery::test {
namespace {

using game::Area;
using game::Mode;
using infrastructure::Colony;
using testing::HasSubstr;

/// The sandbox's mining town, with a charter that gives automation something to build there.
struct Controls : testing::Test {
    game::Campaign campaign = small_sandbox("orrery", {"nations.count=2"});
    World& world = campaign.world;
    Id player = world.global<Attention>().player;
    Id town = named(world, "Moon Diggings");

    Controls() {
        give(campaign, fmt::format(R"({{"type":"set_charter","colony":{},"charter":"research"}})", town));
    }

    void pass_days(int days) { game::run_for(world, days * seconds_per_day); }
    void set_construction(std::string_view mode) {
        give(campaign, fmt::format(R"({{"type":"set_automation","area":"construction","mode":"{}"}})", mode));
    }
    [[nodiscard]] const game::Automation& automation() const { return world.get<game::Automation>(player); }
    [[nodiscard]] const std::vector<infrastructure::Project>& queue() const {
        return world.get<Colony>(town).queue;
    }
    [[nodiscard]] std::vector<game::Deed> for_town(std::vector<game::Deed> deeds) const {
        std::erase_if(deeds, [&](const game::Deed& deed) { return deed.entity != town; });
        return deeds;
    }
    void answer(const game::Deed& suggestion, bool accept) {
        give(campaign, fmt::format(R"({{"type":"answer_suggestion","suggestion":{},"accept":{}}})",
                                   suggestion.id, accept));
    }
};

TEST(Governor, BuildsALaboratoryOnlyIfResearchIsLeftToIt) {
    for (const std::string_view research : {"manual", "auto"}) {
        game::Campaign campaign = small_sandbox("orrery", {"nations.count=2"});
        give(campaign, R"({"type":"set_automation","area":"construction","mode":"auto"})");
        give(campaign, fmt::format(R"({{"type":"set_automation","area":"research","mode":"{}"}})", research));
        game::run_for(campaign.world, seconds_per_year);
        double scientists = 0;
        for (const char* town : {"Earth Highport", "Moon Diggings"})
            scientists += campaign.world.get<Colony>(named(campaign.world, town))
                              .services[infrastructure::Service::research];
        EXPECT_EQ(scientists > 0, research == "auto");
    }
}

TEST_F(Controls, ManualDoesNothingAndAutoBuildsAndSaysWhy) {
    pass_days(30);
    EXPECT_TRUE(queue().empty());
    EXPECT_TRUE(automation().journal.empty());
    EXPECT_TRUE(automation().suggestions.empty());

    set_construction("auto");
    pass_days(20);
    ASSERT_FALSE(queue().empty());
    const std::vector<game::Deed> deeds = for_town(automation().journal);
    ASSERT_FALSE(deeds.empty());
    EXPECT_THAT(deeds[0].what, testing::AllOf(HasSubstr("Build"), HasSubstr("Moon Diggings")));
    EXPECT_FALSE(deeds[0].why.empty());
    expect_books_to_balance(world);
    EXPECT_EQ(campaign.replay().hash(), world.hash());
}

TEST_F(Controls, ASuggestionWaitsForItsAnswer) {
    set_construction("suggest");
    pass_days(20);
    const std::vector<game::Deed> first = for_town(automation().suggestions);
    ASSERT_GE(first.size(), 2);
    pass_days(15);
    EXPECT_TRUE(queue().empty());
    EXPECT_EQ(for_town(automation().suggestions)[0].id, first[0].id);

    answer(first[0], true);
    answer(first[1], false);
    EXPECT_EQ(queue().size(), 1);
    EXPECT_EQ(game::mode_of(world, town, Area::construction), Mode::suggest);
    pass_days(30);
    for (const game::Deed& deed : automation().suggestions) EXPECT_NE(deed.order, first[1].order);
    EXPECT_THAT(issue_order(world, player, game::AnswerSuggestion{first[1].id, true}).error().reason,
                HasSubstr("lapsed"));
    EXPECT_EQ(campaign.replay().hash(), world.hash());
}

TEST_F(Controls, AnOrderByHandTakesOverUntilItIsHandedBack) {
    set_construction("auto");
    give(campaign, fmt::format(R"({{"type":"build","colony":{},"building":"shipyard"}})", town));
    EXPECT_EQ(game::mode_of(world, town, Area::construction), Mode::manual);
    EXPECT_EQ(game::mode_of(world, named(world, "Earth Highport"), Area::construction), Mode::automatic);
    const int by_hand = queue().at(0).id;
    pass_days(40);
    EXPECT_EQ(queue().size(), 1);
    EXPECT_TRUE(for_town(automation().journal).empty());

    give(campaign, fmt::format(R"({{"type":"hand_back","entity":{}}})", town));
    pass_days(20);
    EXPECT_GT(queue().size(), 1);
    EXPECT_EQ(queue().at(0).id, by_hand);
    EXPECT_EQ(campaign.replay().hash(), world.hash());
}

TEST_F(Controls, AnEntitysOwnModeOutranksItsAreas) {
    give(campaign, fmt::format(R"({{"type":"set_automation","entity":{},"mode":"auto"}})", town));
    pass_days(20);
    EXPECT_FALSE(queue().empty());
    EXPECT_EQ(for_town(automation().journal).size(), automation().journal.size());
    give(campaign, fmt::format(R"({{"type":"set_automation","entity":{}}})", town));
    EXPECT_EQ(game::mode_of(world, town, Area::construction), Mode::manual);
}

TEST_F(Controls, ReservedSuppliesAreNotSpare) {
    give(campaign, R"({"type":"set_automation","mode":"auto"})");
    const std::vector<game::Goal> goals;
    const game::Steward steward(world, player, Area::logistics, goals);
    const Id port = named(world, "Earth Highport");
    const GoodRow steel = good_row(world.content(), "steel");
    const Count held_kg = world.get<Stores>(port).kg[steel];
    ASSERT_TRUE(issue_order(world, player, infrastructure::SetStock{port, "steel", 100}));
    // A solar farm takes no steel, and a habitat 20 t.
    ASSERT_TRUE(issue_order(world, player, infrastructure::Build{port, "habitat", 3}));
    EXPECT_EQ(steward.spare_kg(port, steel), held_kg - 100'000 - 60'000);
    give(campaign, fmt::format(R"({{"type":"build","colony":{},"building":"solar_farm"}})", port));
    EXPECT_EQ(steward.spare_kg(port, steel), 0);
}

TEST_F(Controls, BadOrdersAreRefusedAndChangeNothing) {
    const std::string before = world.hash();
    const auto reason = [&](Id issuer, Ref order) {
        return issue_order(world, issuer, order).error().reason;
    };
    EXPECT_THAT(reason(player, game::SetAutomation{Area::crew, town, Mode::manual}), HasSubstr("not both"));
    EXPECT_THAT(reason(player, game::SetAutomation{}), HasSubstr("Give a mode"));
    EXPECT_THAT(reason(player, game::HandBack{named(world, "Greenacre")}), HasSubstr("not yours"));
    EXPECT_THAT(reason(player, game::SetCharter{town, "minning"}), HasSubstr("mining"));
    EXPECT_THAT(reason(Id::none, game::HandBack{}), HasSubstr("observer"));
    EXPECT_EQ(world.hash(), before);
}

TEST_F(Controls, ALostColonyLeavesNoNoticeBehind) {
    set_construction("suggest");
    pass_days(20);
    answer(for_town(automation().suggestions).at(0), true);
    world.destroy(town);
    EXPECT_TRUE(for_town(automation().suggestions).empty());
    EXPECT_TRUE(for_town(automation().journal).empty());
    pass_days(20);
    expect_books_to_balance(world);
}

TEST_F(Controls, LandersTakeATenthOfWhatTheyCarry) {
    const Id ship = named(world, "Errand");
    const GoodRow steel = good_row(world.content(), "steel");
    const GoodRow modules = good_row(world.content(), "modules");
    const auto held_kg = [&](Id holder, GoodRow good) -> Count& {
        return world.get<Stores>(holder).kg[good];
    };
    make_goods(world, "test", steel, held_kg(ship, steel), 100'000);
    const infrastructure::DropCargo drop{ship, town};
    EXPECT_THAT(issue_order(world, player, drop).error().reason, HasSubstr("is not at Moon"));
    mechatronic::place_ship(world, ship, mechatronic::Location{named(world, "Moon")});
    EXPECT_THAT(issue_order(world, player, drop).error().reason, HasSubstr("has none"));

    make_goods(world, "test", modules, held_kg(ship, modules), 4000);
    const Count before_kg = held_kg(town, steel);
    ASSERT_TRUE(issue_order(world, player, drop));
    EXPECT_EQ(held_kg(town, steel) - before_kg, 40'000);
    EXPECT_EQ(held_kg(ship, modules), 0);

    // 6 t land the other 60 t, and the 11 t that are left land 10 t of their own kind.
    make_goods(world, "test", modules, held_kg(ship, modules), 17'000);
    const Count modules_before_kg = held_kg(town, modules);
    ASSERT_TRUE(issue_order(world, player, drop));
    EXPECT_EQ(held_kg(town, steel) - before_kg, 100'000);
    EXPECT_NEAR(held_kg(town, modules) - modules_before_kg, 10'000, 1);
    expect_books_to_balance(world);
}

}  // namespace
}  // namespace orrery::test
