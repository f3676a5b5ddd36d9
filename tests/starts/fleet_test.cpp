#include <rapidcheck.h>

#include "game/scenarios/muster.hpp"
#include "support/starts.hpp"

namespace orrery::test {
namespace {

using mechatronic::Rating;

struct Promise {
    const char* scenario;
    const char* ship_class;
    std::array<Count, 2> crew, civilians;
    Count leaders;
    std::vector<Rating> gear;
};

const std::vector<Promise>& promises() {
    const std::vector settling{Rating::mining_t_day, Rating::builds_t_day};
    static const std::vector<Promise> all{
        {"survey", "small", {4, 8}, {0, 0}, 0, {Rating::research, Rating::food_kg_day, Rating::hangar_t}},
        {"pioneer", "medium", {12, 24}, {0, 0}, 0, settling},
        {"commercial", "medium", {12, 12}, {60, 60}, 0, settling},
        {"state", "large", {30, 30}, {150, 150}, 50, settling},
        {"outpost", "medium", {12, 12}, {60, 60}, 10, {Rating::weapon_mw, Rating::builds_t_day}},
        {"refugee", "medium", {1, 200}, {1, 200}, 0, {}}};
    return all;
}

void expect_kept(const Promise& promise, const game::MusteredShip& ship) {
    const auto within = [](std::array<Count, 2> range) {
        return testing::AllOf(testing::Ge(range[0]), testing::Le(range[1]));
    };
    ASSERT_THAT(ship.faults, testing::IsEmpty());
    EXPECT_EQ(ship.layout.ship_class, promise.ship_class);
    EXPECT_THAT(ship.people.crew, within(promise.crew));
    EXPECT_THAT(ship.people.civilians, within(promise.civilians));
    EXPECT_EQ(ship.people.leaders, promise.leaders);
    const auto has = mechatronic::ratings_of(*starting_content(), ship.layout);
    EXPECT_LE(has[Rating::crew], ship.people.crew + ship.people.leaders);
    for (const Rating rating : promise.gear) EXPECT_GT(has[rating], 0) << name_of(rating);
}

TEST(StartingFleet, EachScenarioHasItsShipAndACrewThatCanRunIt) {
    const Content& content = *starting_content();
    for (const Promise& promise : promises()) {
        for (int seed = 0; seed < 8; ++seed) {
            SCOPED_TRACE(fmt::format("{} on seed {}", promise.scenario, seed));
            const auto faction = game::preset_faction(content, promise.scenario);
            const game::Muster muster = game::muster(content, faction, std::to_string(seed));
            ASSERT_EQ(muster.ships.size(), std::string_view(promise.scenario) == "survey" ? 2 : 1);
            EXPECT_EQ(muster.manifest_fault, std::nullopt);
            expect_kept(promise, muster.ships[0]);
        }
    }
}

TEST(StartingFleet, RefugeesSometimesOutnumberTheirBerths) {
    const Content& content = *starting_content();
    std::set<bool> overfull;
    for (int seed = 0; seed < 16; ++seed) {
        const auto ship =
            game::muster(content, game::preset_faction(content, "refugee"), std::to_string(seed)).ships[0];
        overfull.insert(static_cast<double>(ship.people.total()) > ship.berths);
    }
    EXPECT_EQ(overfull.size(), 2);
}

TEST(StartingFleet, AShipThatCannotTakeItsPeopleSaysSo) {
    const Content& content = *starting_content();
    auto faction = hauliers();
    game::ShipSpec& ship = faction.ship["little"];
    ship.civilians = 100'000;
    EXPECT_THAT(game::muster(content, faction, "1").ships[1].faults,
                testing::ElementsAre(testing::HasSubstr("take a larger class")));

    ship.layout = game::muster(content, hauliers(), "1").ships[1].layout;
    EXPECT_THAT(game::muster(content, faction, "1").ships[1].faults,
                testing::ElementsAre(testing::HasSubstr("berths for 100")));
}

struct Holds {
    std::vector<game::PlannedShip> ships;

    explicit Holds(const std::vector<Count>& holds_kg) {
        const std::vector<Count> empty_kg(starting_content()->get<Table<Good>>().size());
        ships.reserve(holds_kg.size());
        for (const Count kg : holds_kg) ships.push_back({.cargo_kg = empty_kg, .hold_kg = kg});
    }
    Checked<void> load(const Table<double>& manifest) {
        std::vector<game::PlannedShip*> all;
        all.reserve(ships.size());
        for (game::PlannedShip& ship : ships) all.push_back(&ship);
        return game::spread_manifest(*starting_content(), manifest, all);
    }
    Count& kg(std::size_t ship, std::string_view good) {
        return ships[ship].cargo_kg[starting_content()->get<Table<Good>>().index_of(good).value()];
    }
};

TEST(Manifest, IsSharedByTheRoomThatEachShipHasLeft) {
    Holds holds({100'000, 30'000});
    holds.kg(0, "food") = 10'000;
    Table<double> manifest;
    manifest["steel"] = 40;
    ASSERT_TRUE(holds.load(manifest));
    EXPECT_EQ(holds.kg(0, "steel"), 30'000);
    EXPECT_EQ(holds.kg(1, "steel"), 10'000);

    manifest["steel"] = 80.001;
    EXPECT_FALSE(holds.load(manifest));
    EXPECT_EQ(holds.kg(0, "steel"), 30'000);
}

TEST(Manifest, LoadsEveryKilogramOrNoneAndOverfillsNoHold) {
    EXPECT_TRUE(rc::check([] {
        const std::array goods{"steel", "food", "parts"};
        const auto amounts = rc::gen::inRange<Count>(0, 40);
        const auto holds_kg = *rc::gen::resize(100, rc::gen::container<std::vector<Count>>(4, amounts));
        const auto lots_kg = *rc::gen::resize(100, rc::gen::container<std::vector<Count>>(3, amounts));
        Table<double> manifest;
        for (std::size_t i = 0; i < goods.size(); ++i) manifest[goods[i]] = in_tonnes(lots_kg[i]);
        const auto sum = [](const auto& all) { return std::ranges::fold_left(all, Count{0}, std::plus{}); };

        Holds holds(holds_kg);
        const bool fits = sum(lots_kg) <= sum(holds_kg);
        RC_ASSERT(holds.load(manifest).has_value() == fits);
        for (const game::PlannedShip& ship : holds.ships) RC_ASSERT(sum(ship.cargo_kg) <= ship.hold_kg);
        for (std::size_t i = 0; i < goods.size(); ++i) {
            Count aboard_kg = 0;
            for (std::size_t ship = 0; ship < holds_kg.size(); ++ship) aboard_kg += holds.kg(ship, goods[i]);
            RC_ASSERT(aboard_kg == (fits ? lots_kg[i] : 0));
        }
    }));
}

}  // namespace
}  // namespace orrery::test
