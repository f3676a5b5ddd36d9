// Each career is lived through the orders and views that the client has.

#include <ranges>

#include "domains/mechatronic/ships/supply.hpp"
#include "game/deals/contracts.hpp"
#include "rivalry/rivals.hpp"

namespace orrery::test {
namespace {

struct Career : testing::Test, Rivals {
    void TearDown() override { expect_books_to_balance(world); }

    [[nodiscard]] std::uint64_t market(std::string_view place) const {
        const Json markets = get("markets")["items"];
        return (*std::ranges::find(markets, Json(place),
                                   [](const Json& item) { return item["place"]["name"]; }))["id"];
    }
    [[nodiscard]] std::ptrdiff_t events(std::string_view kind, std::uint64_t ship) const {
        return std::ranges::count_if(world.global<EventLog>().events, [&](const Event& event) {
            return event.kind == kind && std::ranges::contains(event.who, Id{ship});
        });
    }
    [[nodiscard]] std::string richest_plunder(std::uint64_t ship) const {
        const std::vector<Count> own_kg = mechatronic::full_stores_kg(world, Id{ship});
        const auto extra_kg = [&](GoodRow good) {
            return world.get<Stores>(Id{ship}).kg[good] - own_kg[good];
        };
        return world.rules<Table<Good>>()
            .ids[std::ranges::max(std::views::iota(0UZ, own_kg.size()), {}, extra_kg)];
    }
    /// The overlord posts it, and the player finds it on the board.
    Json offered(const game::deals::PostContract& terms) {
        as(overlord, terms);
        return get("contracts")["items"][0]["id"];
    }
};

TEST_F(Career, Trader) {
    const std::uint64_t ship = (*this)["Errand"];
    carry_out(ship, {{{"kind", "trade"},
                      {"good", "steel"},
                      {"tonnes", 20},
                      {"from", market("Meridian Yards")},
                      {"to", market("Republic Slips")}}});
    EXPECT_GT(events("bought", ship), 0);
    EXPECT_GT(events("sold", ship), 0);
    EXPECT_EQ(get(fmt::format("ships/{}", ship))["body"]["name"], "Mars");
}

TEST_F(Career, AsteroidMiner) {
    const std::uint64_t ship = build("medium", "miner");
    carry_out(ship,
              {{{"kind", "mine"},
                {"good", "ice"},
                {"tonnes", 50},
                {"body", (*this)["Main Belt"]},
                {"to", market("Island One")}}},
              4000);
    EXPECT_GE(get("bodies/Main Belt")["swarm"]["taken_t"], 50);
    EXPECT_GT(events("sold", ship), 0);
}

TEST_F(Career, GasSkimmer) {
    const std::uint64_t ship = build("large", "skimmer");
    carry_out(ship,
              {{{"kind", "skim"},
                {"good", "hydrogen"},
                {"tonnes", 20},
                {"body", (*this)["Jupiter"]},
                {"to", market("Island One")}}},
              9000);
    EXPECT_GT(events("sold", ship), 0);
}

TEST_F(Career, Pirate) {
    const std::uint64_t ship = build("medium", "warship");
    order({{"type", "load"},
           {"ship", ship},
           {"from", (*this)["Meridian Yards"]},
           {"good", "munitions"},
           {"tonnes", 5}});
    order({{"type", "set_policy"}, {"faction_type", "outlaw"}});
    order({{"type", "break_tie"}, {"faction", format_as(overlord)}});
    carry_out(ship, {{{"kind", "raid"}, {"to", (*this)["Tycho"]}, {"days", 1000}}});
    EXPECT_EQ(record("raids"), 1);
    EXPECT_GT(record("plunder"), 0);
    EXPECT_TRUE(game::politics::recalls(world, id("Tycho Authority"), player, "robbed"));

    const Json hull = get(fmt::format("ships/{}", ship));
    EXPECT_NEAR(hull["cargo_t"].get<double>(), hull["hold_t"].get<double>(), 1);
    carry_out(ship, {{{"kind", "haul"}, {"good", richest_plunder(ship)}, {"to", market("Meridian Yards")}}});
    EXPECT_GT(events("sold", ship), 0);
}

TEST_F(Career, HabitatBuilder) {
    const std::uint64_t station = build("station", "habitat");
    const Json contract = offered({.job = game::deals::Job::house,
                                   .target = id("Union Dockyard"),
                                   .amount = 60,
                                   .reward_cr = 400'000,
                                   .reward_good = "steel",
                                   .reward_t = 10});
    order({{"type", "take_contract"}, {"contract", contract}});
    order({{"type", "fulfil_contract"}, {"contract", contract}, {"holder", station}});
    EXPECT_EQ(get(fmt::format("people/{}", station))["civilians"], 60);
    EXPECT_EQ(world.get<Stores>(Id{station}).kg[good_row(world.content(), "steel")], 10'000);
    EXPECT_EQ(record("contracts_done"), 1);
}

TEST_F(Career, ContractorUnderAnOverlord) {
    const double before = opinion(overlord);
    const Json contract = offered({.job = game::deals::Job::deliver,
                                   .target = id("Island One"),
                                   .good = "polymer",
                                   .amount = 30,
                                   .reward_cr = 2'000'000,
                                   .mandate_for = player});
    carry_out((*this)["Errand"], {{{"kind", "contract"}, {"to", contract}}});
    EXPECT_EQ(record("contracts_done"), 1);
    EXPECT_EQ(get("player")["this_year"]["contracts"], 2'000'000);
    EXPECT_GT(opinion(overlord), before);
}

TEST_F(Career, RulerOfTheSystem) {
    for (const char* name : {"First", "Second", "Third", "Fourth"})
        order({{"type", "load"},
               {"ship", build("medium", "warship", name)},
               {"from", (*this)["Meridian Yards"]},
               {"good", "munitions"},
               {"tonnes", 4}});
    order({{"type", "break_tie"}, {"faction", format_as(overlord)}});
    order({{"type", "set_policy"}, {"faction_type", "government"}});
    order({{"type", "set_claim"}, {"body", (*this)["Earth"]}, {"extent", "region"}});
    order({{"type", "attack"}, {"ship", (*this)["First"]}, {"target", (*this)["Island One"]}});
    EXPECT_EQ(record("battles_won"), 1);
    const auto unbowed = [&] {
        std::vector<Json> powers = get("politics")["items"];
        std::erase_if(powers, [&](const Json& power) {
            return power["id"] == format_as(player) || power["type"] == "outlaw" ||
                   (!power["fealty"].is_null() && power["fealty"]["overlord"] == format_as(player));
        });
        return powers;
    };
    // A long war against a greater fleet wears anyone down.
    for (int year = 0; year < 25 && !unbowed().empty(); ++year) {
        for (const Json& power : unbowed()) {
            if (year == 0 && power["id"] != format_as(overlord))
                order({{"type", "declare_war"}, {"faction", power["id"]}});
            if (power["fealty"].is_null())
                order({{"type", "propose"}, {"to", power["id"]}, {"pact", "submission"}});
        }
        pass_days(365);
    }
    EXPECT_TRUE(unbowed().empty());
}

}  // namespace
}  // namespace orrery::test
