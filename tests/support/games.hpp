#pragma once

#include <nlohmann/json.hpp>

#include "api/routes.hpp"
#include "support/starts.hpp"

namespace orrery::test {

/// A scenario on small maps, as its player sees it.
struct Game {
    explicit Game(const std::string& scenario, const std::string& seed = "Quern")
        : campaign(started({.seed = seed, .scenario = scenario})) {}

    void pass_days(double days) { game::run_for(world, std::llround(days * seconds_per_day)); }
    void order(const Json& fields) { give(campaign, fields.dump()); }
    /// It must be refused, and change nothing.
    std::string refusal(const Json& fields) {
        const std::string before = world.hash();
        const auto taken = campaign.submit(AnyOrder(game::engine(), fields.dump()));
        EXPECT_EQ(world.hash(), before);
        return taken ? "taken" : taken.error().reason;
    }
    [[nodiscard]] Json get(const std::string& address) const {
        return parse_json(api::show_view(world, address, player).body);
    }

    game::Campaign campaign;
    World& world = campaign.world;
    Id player = player_of(world);
};

}  // namespace orrery::test
