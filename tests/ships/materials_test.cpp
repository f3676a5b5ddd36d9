#include "domains/mechatronic/ships/materials.hpp"

#include "ships/dockyard.hpp"

namespace orrery::mechatronic {
namespace {

struct ShipFactory : Ships, testing::WithParamInterface<const char*> {
    Id ship = craft({"cabin", "reactor", "radiator", "hold", "still", "bench"}, "Mars");
    Id design = add_design(world, owner, generated("shuttle", "miner"));

    void queue_shuttle() {
        pin(ship, GetParam());
        ASSERT_TRUE(attempt({{"type", "build_ship"}, {"yard", ship}, {"design", design}}));
    }
    [[nodiscard]] double to_fetch_t(std::string_view id) const {
        return static_cast<double>(plan_materials(world, ship).fetch_kg[good(id)]) / kg_per_t;
    }
};

TEST_P(ShipFactory, BuildsACraftFromOreAndMakesNoMoreThanItNeeds) {
    const auto ores = {"iron_ore", "light_ore", "silica", "carbon", "ice", "copper_ore"};
    queue_shuttle();
    pass_days(5);
    EXPECT_THAT(view(ship)["troubles"].dump(), testing::HasSubstr("of aluminium ore"));
    std::map<std::string, double> planned_t;
    for (const char* ore : ores) planned_t[ore] = to_fetch_t(ore);
    for (const char* ore : ores) set_tonnes(ship, ore, planned_t[ore] + 1);
    const double days =
        plan_materials(world, ship).building_t + dry_mass_t(world.content(), layout_of(world, design));

    pass_days(0.8 * days);
    EXPECT_EQ(events("ship_launched"), 0);
    pass_days(0.3 * days + 60);
    EXPECT_EQ(events("ship_launched"), 1);
    for (const char* ore : ores) EXPECT_NEAR(tonnes(ship, ore), 1, 0.05) << ore;
    for (const char* material : {"steel", "alloy", "polymer", "modules", "machinery", "electronics"})
        EXPECT_LT(tonnes(ship, material), 0.02) << material;
}

TEST_P(ShipFactory, FollowsTheChainDownToOre) {
    // A strut is 70 kg of alloy, and 10 kg each of steel, polymer and modules; those take 5.5 kg more alloy.
    ASSERT_TRUE(attempt({{"type", "build_ship"}, {"yard", ship}, {"design", design}}));
    ASSERT_TRUE(attempt({{"type", "cancel_ship"}, {"yard", ship}, {"index", 0}}));
    EXPECT_EQ(to_fetch_t("light_ore"), 0);
    YardJob job{"Strut", {"Strut", "station", {{"strut"}}}, ship};
    job.cost_kg = job.used_kg = std::vector<Count>(world.get<Stores>(ship).kg.size());
    for (const Lot& lot : cost_of(world.content(), job.layout)) job.cost_kg[lot.good] = std::llround(lot.kg);
    world.set(ship, Yard{{job}});
    EXPECT_NEAR(to_fetch_t("light_ore"), 2 * 0.0755, 0.002);
    set_tonnes(ship, "alloy", 0.07);
    EXPECT_NEAR(to_fetch_t("light_ore"), 2 * 0.0055, 0.002);
}

TEST_P(ShipFactory, MakesMaterialsWithoutAQueueOnlyAsSurplus) {
    pin(ship, GetParam());
    set_tonnes(ship, "iron_ore", 30);
    order("refine", ship, {{"recipe", "steel"}});
    pass_days(10);
    EXPECT_EQ(tonnes(ship, "steel"), 0);
    order("refine", ship, {{"recipe", "steel"}, {"surplus", true}});
    pass_days(60);
    EXPECT_NEAR(tonnes(ship, "steel"), 20, 0.01);
}

INSTANTIATE_TEST_SUITE_P(ShipLevels, ShipFactory, testing::Values("totals", "modules"));

TEST(ShipRecipes, MakeNoMass) {
    for (const ShipRecipe& recipe : Dockyard::sol().rules<Table<ShipRecipe>>().rows)
        EXPECT_LE(std::ranges::fold_left(recipe.gives.rows, 0.0, std::plus{}),
                  std::ranges::fold_left(recipe.takes.rows, 1e-9, std::plus{}))
            << recipe.name;
}

}  // namespace
}  // namespace orrery::mechatronic
