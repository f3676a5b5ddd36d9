#include "game/combat/fight.hpp"

#include <gtest/gtest.h>

#include "game/engine.hpp"

namespace orrery::test {
namespace {

using game::combat::Fate;
using game::combat::Fighter;

const game::combat::Rules& combat_rules() {
    static const auto content = game::load_content();
    return content->get<game::combat::Rules>();
}

/// Twenty parts of 60 MJ, of which so many are guns of 2 MW.
Fighter gunship(int side, int guns, const char* weapon = "battery", double armour_mj = 600) {
    Fighter ship{.side = side,
                 .armour_mj = armour_mj,
                 .munitions_kg = 1e6,
                 .heat_sink_mj = 1000,
                 .retreat_share = 0.35};
    for (int i = 0; i < 20; ++i)
        ship.parts.push_back({.hull_mj = 60,
                              .weapon_mw = i < guns ? 2.0 : 0.0,
                              .weapon = combat_rules().weapon.index_of(weapon).value()});
    return ship;
}

double win_rate(const std::vector<Fighter>& fighters, bool fine) {
    constexpr std::uint64_t fights = 1000;
    int won = 0;
    for (std::uint64_t i = 0; i < fights; ++i) {
        std::vector<Fighter> copy = fighters;
        won += resolve(combat_rules(), copy, fine, Stream("fights").fork(i)).winner == 0 ? 1 : 0;
    }
    return static_cast<double>(won) / fights;
}

TEST(Fight, ASureGunWrecksItsTargetWhenHandCalculationSays) {
    auto rules = combat_rules();
    rules.weapon["battery"].hit = 1;
    // 10 MW for 60 s is 600 MJ a round: one round for the armour, and two for 1,200 MJ of hull.
    for (const bool fine : {false, true}) {
        std::vector fighters{gunship(0, 5, "battery", 1e6), gunship(1, 20)};
        fighters[1].retreat_share = 1;
        const auto outcome = resolve(rules, fighters, fine, Stream("sure"));
        EXPECT_EQ(outcome.winner, 0);
        EXPECT_EQ(outcome.rounds.size(), 1 + 3);
        EXPECT_DOUBLE_EQ(fighters[0].dealt_mj, 1800);
        EXPECT_EQ(fighters[1].fate, Fate::destroyed);
    }
}

TEST(Fight, CoarseAndFineAgreeOnWinRatesWithinTenPoints) {
    const std::array weapons{"battery", "laser", "missile_rack", "railgun", "point_defence"};
    int close_fights = 0;
    for (std::uint64_t match = 0; match < 40; ++match) {
        Stream stream = Stream("matches").fork(match);
        std::vector<Fighter> fighters;
        const std::uint64_t ships = 1 + stream.below(3);
        for (const int side : {0, 1})
            for (std::uint64_t i = 0; i < ships; ++i)
                fighters.push_back(gunship(side, 3 + static_cast<int>(stream.below(3)), stream.pick(weapons),
                                           stream.uniform(300, 1500)));
        const double coarse = win_rate(fighters, false);
        EXPECT_NEAR(coarse, win_rate(fighters, true), 0.1) << match;
        close_fights += coarse > 0.15 && coarse < 0.85 ? 1 : 0;
    }
    EXPECT_GE(close_fights, 8);
}

TEST(Fight, HeatAmmunitionAndPointDefenceEachTell) {
    const auto dealt = [](const Fighter& attacker, const char* defence = "battery") {
        std::vector fighters{attacker, gunship(1, 1, defence, 1e6)};
        fighters[0].armour_mj = 1e6;
        resolve(combat_rules(), fighters, true, Stream("tell"));
        return fighters[0];
    };
    Fighter lasers = gunship(0, 4, "laser");
    const Fighter hot = dealt(lasers);
    lasers.parts.back().radiator_mw = 12;
    EXPECT_GT(hot.hot_rounds, 30);
    EXPECT_GT(dealt(lasers).dealt_mj, 10 * hot.dealt_mj);

    Fighter missiles = gunship(0, 4, "missile_rack");
    EXPECT_LT(dealt(missiles, "point_defence").dealt_mj, dealt(missiles).dealt_mj / 2);
    missiles.munitions_kg = 1000;
    // A rack fires 120 kg a round, so eight salvos.
    EXPECT_DOUBLE_EQ(dealt(missiles).fired_kg, 960);
}

TEST(Fight, TheUnarmedRunOrYield) {
    int fled = 0;
    for (std::uint64_t i = 0; i < 500; ++i) {
        std::vector fighters{gunship(0, 1), gunship(1, 0), gunship(1, 0)};
        fighters[1].can_flee = fighters[1].parts[0].drives = true;
        EXPECT_EQ(resolve(combat_rules(), fighters, true, Stream("run").fork(i)).winner, 0);
        EXPECT_EQ(fighters[2].fate, Fate::surrendered);
        fled += fighters[1].fate == Fate::fled ? 1 : 0;
    }
    EXPECT_NEAR(fled / 500.0, combat_rules().escape_chance, 0.07);
}

}  // namespace
}  // namespace orrery::test
