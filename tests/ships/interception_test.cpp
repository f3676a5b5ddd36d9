#include "ships/dockyard.hpp"

namespace orrery::mechatronic {
namespace {

struct Interception : Ships {
    /// It has some 100 km/s.
    Id racer(std::string_view at) { return craft({"atom"}, at); }
    Id under_way(std::string_view from, std::string_view to, double share_flown) {
        const Id ship = racer(from);
        order("fly", ship, {{"to", body(to)}});
        const Voyage voyage = world.get<Voyage>(ship);
        run_to(voyage.depart +
               std::llround(share_flown * static_cast<double>(voyage.arrive - voyage.depart)));
        return ship;
    }
    void run_to(Seconds instant) { Scheduler::advance(world, instant); }
    [[nodiscard]] orbital::State gap(Id one, Id other) const {
        const SkyAt sky(world);
        return whereabouts_of(world, sky, one).state - whereabouts_of(world, sky, other).state;
    }
    [[nodiscard]] double left_km_s(Id ship) const { return delta_v_left_km_s(world, ship, Drive::nuclear); }
};

TEST_F(Interception, TheChaserMeetsItsQuarryAndPaysForTheDifferenceInVelocity) {
    const std::vector<std::array<const char*, 3>> cases{
        {"Earth", "Mars", "Earth"}, {"Earth", "Mars", "Mars"},      {"Earth", "Mars", "Moon"},
        {"Mars", "Ceres", "Earth"}, {"Callisto", "Io", "Ganymede"}, {"Callisto", "Europa", "Jupiter"}};
    for (const auto& [from, to, base] : cases) {
        SCOPED_TRACE(fmt::format("{} to {}, from {}", from, to, base));
        const Id quarry = under_way(from, to, 0.1);
        const Id chaser = racer(base);
        const double full_km_s = left_km_s(chaser);
        order("intercept", chaser, {{"target", quarry}});
        const Voyage plan = world.get<Voyage>(chaser);

        run_to(plan.next_burn() - 1);
        const double closing_km_s = norm(gap(chaser, quarry).velocity_km_s);
        const double before_km_s = left_km_s(chaser);
        EXPECT_NEAR(norm(gap(chaser, quarry).position_km), closing_km_s, 1);
        EXPECT_FALSE(fly_together(world, chaser, quarry));
        run_to(plan.next_burn() + seconds_per_day);
        EXPECT_NEAR(before_km_s - left_km_s(chaser), closing_km_s, 0.005);
        EXPECT_LT(norm(gap(chaser, quarry).position_km), 1);
        EXPECT_THAT(flying_with(world, quarry), testing::ElementsAre(quarry, chaser));

        finish_task(chaser);
        EXPECT_EQ(world.get<Location>(chaser).body, body(to));
        EXPECT_NEAR(full_km_s - left_km_s(chaser), plan.departure_km_s + plan.arrival_km_s, 0.01);
    }
}

TEST_F(Interception, APromptChaseCostsAboutWhatTheQuarryPaidAndALateOneMuchMore) {
    const Id quarry = under_way("Earth", "Mars", 0.01);
    const double paid_km_s =
        left_km_s(racer("Earth")) - left_km_s(quarry) + world.get<Voyage>(quarry).arrival_km_s;
    const Id chaser = racer("Earth");
    const auto cost_km_s = [&] { return plan_interception(world, chaser, quarry).value().delta_v_km_s(); };
    EXPECT_NEAR(cost_km_s(), paid_km_s, 0.3);
    pass_days(120);
    EXPECT_GT(cost_km_s(), paid_km_s + 3);
}

TEST_F(Interception, AChaserThatCannotMatchFliesPast) {
    const Id quarry = under_way("Earth", "Mars", 0.3);
    const Id chaser = racer("Earth");
    order("intercept", chaser, {{"target", quarry}});
    const Voyage plan = world.get<Voyage>(chaser);
    run_to(plan.depart + seconds_per_day);
    set_tonnes(chaser, "hydrogen", 0);
    run_to(plan.next_burn() + 1000);
    EXPECT_EQ(view(chaser)["state"], "coasting");
    EXPECT_EQ(events("ship_adrift"), 1);
    EXPECT_NEAR(norm(gap(chaser, quarry).position_km) / 1000, plan.matching.value().km_s, 0.05);
}

TEST_F(Interception, AQuarryThatTurnsAsideIsMissedAndTheChaserStillMakesPort) {
    const Id quarry = under_way("Earth", "Mars", 0.1);
    const Id chaser = racer("Earth");
    order("intercept", chaser, {{"target", quarry}});
    order("burn", quarry, {{"normal_km_s", 0.01}});
    run_to(world.get<Voyage>(chaser).next_burn());
    EXPECT_FALSE(fly_together(world, chaser, quarry));
    finish_task(chaser);
    EXPECT_EQ(world.get<Location>(chaser).body, body("Mars"));
}

TEST_F(Interception, AChaserWhosePortIsGoneCoastsOn) {
    const Id port = asteroid(7);
    const Id quarry = under_way("Earth", name_of(world, port), 0.1);
    const Id chaser = racer("Earth");
    order("intercept", chaser, {{"target", quarry}});
    const Voyage plan = world.get<Voyage>(chaser);
    run_to(plan.depart + 1);
    const double before_km_s = left_km_s(chaser);
    world.destroy(port);
    run_to(plan.next_burn() + seconds_per_day);
    EXPECT_EQ(view(chaser)["state"], "coasting");
    EXPECT_EQ(left_km_s(chaser), before_km_s);
    EXPECT_FALSE(fly_together(world, chaser, quarry));
}

TEST_F(Interception, WhatCannotBeCaughtIsRefusedWithTheReason) {
    const Id quarry = under_way("Earth", "Mars", 0.7);
    const Id chaser = racer("Earth");
    const auto expect = [&](Id ship, Id target, const char* reason) {
        expect_refusal("intercept", ship, {{"target", target}}, reason);
    };
    expect(craft({"rocket", "tank"}), quarry, "That flight takes");
    expect(craft({"ion", "reactor", "radiator"}), quarry, "too weak");
    expect(chaser, depot, "Name a ship");
    expect(chaser, chaser, "not flying anywhere");
    expect(quarry, quarry, "only from a body");
    run_to(world.get<Voyage>(quarry).arrive - seconds_per_day);
    expect(chaser, quarry, "before it reaches Mars");
    order("burn", quarry, {{"normal_km_s", 1}});
    expect(chaser, quarry, "adrift");
}

}  // namespace
}  // namespace orrery::mechatronic
