#include <gmock/gmock.h>

#include "domains/economy/economy.hpp"
#include "domains/faction/borders.hpp"
#include "domains/faction/orders.hpp"
#include "domains/faction/stats.hpp"
#include "domains/personnel/headcount.hpp"
#include "kernel/detail.hpp"
#include "kernel/orders.hpp"
#include "kernel/owners.hpp"
#include "support/ages.hpp"
#include "support/errors.hpp"

namespace orrery::faction {
namespace {

using test::Ages;

void expect_consistent(Ages& ages) {
    for (const Balance& balance : audit(ages.world))
        ASSERT_EQ(balance.held, balance.opening + balance.sources - balance.sinks) << balance.name;
    ASSERT_EQ(ages.society().nations, nations_on(ages.world, ages.body));
    std::ptrdiff_t held = 0;
    for (const Id nation : ages.society().nations) {
        const Polity& polity = ages.polity(nation);
        ASSERT_EQ(ages.society().holdings[polity.seat].owner, nation);
        ASSERT_EQ(ages.ownership().faction_at(ages.world.get<Nation>(nation).capital), nation);
        Count capacity = 0;
        for (const ProvinceIndex province : polity.provinces) {
            ASSERT_EQ(ages.society().holdings[province].owner, nation);
            capacity += ages.world.get<personnel::Districts>(ages.body).all[province].capacity;
        }
        ASSERT_EQ(capacity, ages.world.get<personnel::Capacity>(nation).people);
        held += std::ssize(polity.provinces);
        for (const Tie& tie : polity.ties) {
            ASSERT_TRUE(std::ranges::contains(ages.polity(tie.other).ties, nation, &Tie::other));
            ASSERT_TRUE(tie.kind != TieKind::war ||
                        std::ranges::contains(ages.society().wars, tie.event, &War::event));
        }
    }
    ASSERT_EQ(held, std::ranges::count_if(ages.society().holdings,
                                          [](const Holding& one) { return one.owner != Id::none; }));
    for (const auto owner : ages.ownership().owner.view())
        ASSERT_TRUE(owner == mapping::unclaimed || ages.world.has<Polity>(ages.ownership().factions[owner]));
}

TEST(History, StaysConsistentThroughRandomOrdersAndChangesOfDetail) {
    for (int seed = 0; seed < 6; ++seed) {
        Ages ages(std::to_string(seed), {"history.unrest.crises_per_year=0.3", "decision.war.base=0.5"});
        Stream dice(std::to_string(seed));
        for (int step = 0; step < 150; ++step) {
            ages.run_years(dice.uniform(0, 6));
            const Id one = dice.pick(ages.society().nations);
            const Id other = dice.pick(ages.society().nations);
            const Place place{static_cast<int>(dice.below(128)), static_cast<int>(dice.below(64))};
            const auto maybe = [&](Ref order) {
                return dice.chance(0.3) && issue_order(ages.world, Id::none, order);
            };
            maybe(PinDetail{one, "faction", dice.pick(type_of<Level>().choices)});
            maybe(ForceWar{one, other});
            maybe(SetTileOwner{ages.body, place[1], place[0] / 2, one});
            maybe(SendDisaster{ages.body, place, dice.chance(0.5) ? "famine" : "plague"});
            maybe(PaintTerritory{ages.body, {place}, dice.chance(0.8) ? other : Id::none});
            maybe(FoundNation{ages.body, place});
            if (!ages.society().wars.empty()) maybe(ForcePeace{ages.society().wars.front().event});
            ASSERT_NO_FATAL_FAILURE(expect_consistent(ages)) << "seed " << seed << ", step " << step;
        }
    }
}

TEST(History, TellsEveryKindOfEventAsASentenceWithItsPlaceAndCauses) {
    Ages ages;
    ages.run_years(1500);
    for (const char* kind :
         {"founded", "war_declared", "battle", "conquest", "peace", "alliance", "trade_pact", "claim",
          "secession", "revolution", "fallen", "succession", "famine", "discovery", "faith"})
        EXPECT_GT(ages.count(kind), 0) << kind;
    for (const Event& event : ages.events()) {
        EXPECT_THAT(event.text, testing::MatchesRegex("[A-Z0-9][^{}]*\\."));
        EXPECT_TRUE(event.tile) << event.text;
        for (const EventId cause : event.causes) EXPECT_LT(cause, event.id);
        const bool needs_cause =
            event.kind == "war_declared" || event.kind == "peace" || event.kind == "secession";
        EXPECT_FALSE(needs_cause && event.causes.empty()) << event.text;
    }
    EXPECT_TRUE(std::ranges::any_of(
        ages.society().nations, [&](Id nation) { return has_unlocked(ages.world, nation, "spaceflight"); }));
}

TEST(History, BordersOfAnyYearComeBackFromTheStoredChanges) {
    Ages ages("borders", {"detail.budget_units=0"});
    std::vector<Layer<mapping::OwnerIndex>> seen;
    ages.run_years(0.99);
    for (int century = 0; century < 6; ++century) {
        seen.push_back(ages.ownership().owner);
        ages.run_years(100);
    }
    for (int century = 0; century < 6; ++century)
        EXPECT_TRUE(tile_owners_in(ages.world, ages.body, 2000 + 100 * century).bytes() ==
                    seen[century].bytes())
            << century;
}

TEST(History, ForgottenEventsAreCountedAndNoneThatIsCitedGoes) {
    Ages ages("long", {"events.minor_kept=50"});
    ages.run_years(600);
    const auto& log = ages.world.global<EventLog>();
    std::size_t told = log.events.size();
    for (const Digest& digest : log.digests)
        for (const int count : digest.by_kind.rows) told += count;
    EXPECT_EQ(told, log.next_id - 1);
    EXPECT_LT(log.events.size(), told / 2);
    for (const Event& event : log.events)
        for (const EventId cause : event.causes) EXPECT_TRUE(log.find(cause));
}

TEST(History, LevelsAgreeWithinATenthAfterACentury) {
    std::array<double, 3> people{};
    std::array<double, 3> output{};
    for (int seed = 0; seed < 12; ++seed) {
        Ages ages(std::to_string(seed));
        ages.run_years(150);
        const World start = ages.world;
        for (int level = 0; level < 3; ++level) {
            ages.world = World(start);
            for (int decade = 0; decade < 10; ++decade) {
                for (const Id nation : std::vector(ages.society().nations))
                    ASSERT_TRUE(issue_order(ages.world, Id::none,
                                            PinDetail{nation, "faction", type_of<Level>().choices[level]}));
                ages.run_years(10);
            }
            for (const Id nation : ages.society().nations) {
                people[level] += static_cast<double>(people_of(ages.world, nation));
                output[level] += output_of(ages.world, nation);
            }
        }
    }
    for (const int level : {0, 2}) {
        EXPECT_NEAR(people[level] / people[1], 1, 0.1);
        EXPECT_NEAR(output[level] / output[1], 1, 0.1);
    }
}

TEST(History, AFrontMovesTileByTileOnlyAtTheFinestLevel) {
    for (const bool fine : {false, true}) {
        Ages ages("fronts",
                  {fine ? "detail.budget_units=20000" : "detail.budget_units=0", "decision.war.base=2"});
        int months_with_a_front = 0;
        ages.run_years(200);
        for (int month = 0; month < 240; ++month) {
            ages.run_years(1 / 12.0);
            months_with_a_front +=
                tile_owners_in(ages.world, ages.body, 9999).bytes() != ages.ownership().owner.bytes() ? 1 : 0;
        }
        EXPECT_EQ(months_with_a_front > 0, fine);
    }
}

TEST(History, ASavedWorldGoesOnAsTheUnbrokenOneDoes) {
    Ages whole("restart");
    Ages parts("restart");
    whole.run_years(300);
    for (int part = 0; part < 4; ++part) {
        parts.run_years(75);
        std::vector<LayerBytes> layers;
        const std::string json = parts.world.write([&](const LayerBytes& layer, std::size_t) {
            layers.push_back(layer);
            return std::to_string(layers.size() - 1);
        });
        parts.world = World::read(game::engine(), parts.world.shared_content(), json,
                                  [&](const std::string& name) { return layers.at(std::stoul(name)); });
    }
    EXPECT_EQ(parts.world.hash(), whole.world.hash());
}

TEST(History, ALongerPastBeginsWithTheShorterOne) {
    const auto chronicle = [](int years) {
        test::Plains plains({96, 48, Shape::flat}, {"nations.min_spacing=10"});
        run_past(plains.world, years, [&] { plains.spawn(); });
        EXPECT_EQ(plains.world.now(), 0);
        std::string told;
        for (const Event& event : plains.world.global<EventLog>().events) told += event.text;
        return told;
    };
    const std::string shorter = chronicle(60);
    EXPECT_GT(shorter.size(), 2000);
    EXPECT_TRUE(chronicle(101).starts_with(shorter));
}

TEST(HistoryRules, BadValuesAreRefusedByKey) {
    for (const std::string setting :
         {"history.war.battle_losses=0.9", "history.growth.km2_per_year=-1", "chooser.top_k=0",
          "decision.war.weights.luck=1", "government.empire.leanings.dance=1", "sentence.conquest.texts=[]",
          "era.iron.years=0", "history.provinces.count=0"})
        EXPECT_BAD_INPUT(game::load_content({}, {setting}), setting.substr(0, setting.find('=')));
}

}  // namespace
}  // namespace orrery::faction
