#pragma once

#include <gmock/gmock.h>

#include "game/automation/control.hpp"
#include "game/politics/opinion.hpp"
#include "kernel/money.hpp"
#include "kernel/owners.hpp"
#include "support/games.hpp"

namespace orrery::test {

/// The `rivals` scenario, in which nobody acts unasked but to answer offers.
struct Rivals : Game {
    explicit Rivals(const std::string& seed = "Quern") : Game("rivals", seed) {
        for (const Id faction : world.with<game::Automation>()) {
            auto& modes = world.get<game::Automation>(faction).modes;
            modes.fill(game::Mode::manual);
            if (faction == player) continue;
            modes[std::to_underlying(game::Area::diplomacy)] = game::Mode::automatic;
            world.get<game::politics::Power>(faction).peaceful = true;
        }
    }

    [[nodiscard]] Id id(std::string_view name) const { return named(world, name); }
    /// For an order's fields.
    [[nodiscard]] std::uint64_t operator[](std::string_view name) const { return format_as(id(name)); }
    [[nodiscard]] double opinion(Id faction) const {
        return game::politics::sum_of(
            game::politics::opinion_of(game::politics::Census(world), faction, player));
    }
    [[nodiscard]] Count record(std::string_view key) const {
        const Count* amount = world.get<game::politics::Power>(player).record.find(key);
        return amount ? *amount : 0;
    }
    void as(Id faction, Ref its_order) {
        const auto taken = game::give_order(world, faction, its_order);
        ASSERT_TRUE(taken) << taken.error().reason;
    }

    /// Has the player's yard build a ship, and crews and supplies it.
    std::uint64_t build(const std::string& ship_class, const std::string& purpose,
                        const std::string& name = "Ours") {
        order({{"type", "generate_design"}, {"ship_class", ship_class}, {"purpose", purpose}, {"seed", "1"}});
        const Json design = get("designs")["items"].back()["id"];
        order({{"type", "build_ship"},
               {"yard", (*this)["Meridian Yards"]},
               {"design", design},
               {"name", name}});
        const auto is_built = [&] {
            return std::ranges::contains(world.with<Name>(), name,
                                         [&](Id entity) { return name_of(world, entity); });
        };
        for (int waits = 0; waits < 100 && !is_built(); ++waits) pass_days(10);
        order({{"type", "resupply"}, {"ship", (*this)[name]}, {"from", (*this)["Meridian Yards"]}});
        return (*this)[name];
    }

    /// Gives a mission, and lets time pass until it is done.
    void carry_out(std::uint64_t ship, const std::vector<Json>& steps, int within_days = 1500) {
        order({{"type", "start_mission"}, {"ships", {ship}}, {"steps", steps}, {"pace", "brisk"}});
        const auto mission = [&] { return get("missions")["items"][0]; };
        for (int day = 0; day < within_days && mission()["standing"] == "active"; day += 10) pass_days(10);
        ASSERT_EQ(mission()["standing"], "done") << mission()["ships"][0]["log"].back()["text"];
    }

    Id overlord = id("Orbital Union"), republic = id("Tharsis Republic"), settlers = id("Free Settlers");
};

}  // namespace orrery::test
