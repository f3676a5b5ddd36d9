#include <gtest/gtest.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "api/routes.hpp"
#include "domains/faction/orders.hpp"
#include "domains/faction/society.hpp"
#include "domains/personnel/headcount.hpp"
#include "io/history_overlay.hpp"
#include "io/region_labels.hpp"
#include "kernel/scheduler.hpp"
#include "support/campaigns.hpp"
#include "support/errors.hpp"

namespace orrery::api {
namespace {

struct HistoryViews : testing::Test {
    static const World& aged() {
        static const World made = test::small_sol({}, {.date = "2030-06-21", .past_years = 500}).world;
        return made;
    }
    World world = aged();
    Id earth = test::named(world, "Earth");

    Json get(const std::string& address) { return parse_json(show_view(world, address).body); }
    Json of_earth(const std::string& address) { return get("bodies/earth/" + address); }
    Json items(const std::string& address) { return of_earth(address)["items"]; }
    Json tile(Tile at, const std::string& more = "") {
        return of_earth(fmt::format("map/tile?x={}&y={}{}", at % 180, at / 180, more));
    }
    static Count sum(const Json& list, const char* field) {
        Count total = 0;
        for (const Json& item : list) total += item[field].get<Count>();
        return total;
    }
};

TEST_F(HistoryViews, NationsProvincesAndBeliefsCountTheSamePeople) {
    const Json provinces = items("provinces");
    std::map<Json, Count> people;
    std::map<Json, int> held;
    for (const Json& province : provinces) {
        people[province["owner"]] += province["people"].get<Count>();
        ++held[province["owner"]];
    }
    for (const Json& nation : items("history/nations")) {
        EXPECT_EQ(nation["people"], people[nation["id"]]);
        EXPECT_EQ(get("factions/" + nation["id"].dump())["province_count"], held[nation["id"]]);
        EXPECT_EQ(tile(nation["capital"])["province"]["capital"], true);
    }
    EXPECT_EQ(sum(provinces, "people"), personnel::count_people(world));
    EXPECT_EQ(sum(items("history/cultures"), "people"), sum(provinces, "people"));
    EXPECT_EQ(sum(items("history/faiths"), "people"), sum(provinces, "people"));
}

TEST_F(HistoryViews, APastYearShowsWhatWasThereAsItEnded) {
    Scheduler::advance(world, next_multiple(world.now(), seconds_per_year) - 1);
    const Json then = of_earth("history/nations");
    const std::string image = "bodies/earth/history/provinces/0/0/0.png";
    const std::string picture = show_view(world, image).body;
    const Id loser{then["items"][1]["id"].get<std::uint64_t>()};
    const Tile capital = then["items"][1]["capital"];
    Scheduler::advance(world, world.now() + 2);
    ASSERT_TRUE(
        issue_order(world, Id::none,
                    faction::PaintTerritory{
                        earth, {{static_cast<int>(capital % 180), static_cast<int>(capital / 180)}}}));

    EXPECT_NE(of_earth("history/nations")["key"], then["key"]);
    EXPECT_EQ(of_earth("history/nations?year=2030")["key"], then["key"]);
    EXPECT_EQ(sum(items("history/nations?year=2030"), "province_count"),
              sum(then["items"], "province_count"));
    EXPECT_NE(show_view(world, image).body, picture);
    EXPECT_EQ(show_view(world, image + "?year=2030").body, picture);
    EXPECT_TRUE(tile(capital)["owner"].is_null());
    EXPECT_EQ(tile(capital, "&year=2030")["owner"]["id"], std::to_underlying(loser));
}

TEST_F(HistoryViews, PagesOfTheChronicleAreTheFilteredLogInReverse) {
    const Id nation = faction::nations_on(world, earth).front();
    std::vector<EventId> expected;
    for (const Event& event : world.global<EventLog>().events)
        if (std::ranges::contains(event.who, nation) && !event.minor && year_of(event.seconds) >= 1560)
            expected.insert(expected.begin(), event.id);
    ASSERT_GT(expected.size(), 2);
    std::vector<EventId> paged;
    for (bool more = true; more;) {
        const Json page = of_earth(fmt::format("chronicle?nation={}&minor=0&from=1560&limit=2&before={}",
                                               nation, paged.empty() ? 1'000'000 : paged.back()));
        for (const Json& event : page["items"]) paged.push_back(event["id"]);
        EXPECT_EQ(page["total"], expected.size());
        more = page["more"];
    }
    EXPECT_EQ(paged, expected);

    const Json kinds = of_earth("chronicle")["kinds"];
    EXPECT_EQ(of_earth("chronicle?kind=peace,founded")["total"],
              kinds["peace"].get<int>() + kinds["founded"].get<int>());
    const Json found = items("chronicle?text=PEACE");
    ASSERT_FALSE(found.empty());
    for (const Json& event : found) EXPECT_THAT(event["text"].get<std::string>(), testing::HasSubstr("eace"));
}

TEST_F(HistoryViews, EveryWarHasItsCausesAndItsEnd) {
    const Json wars = items("wars?limit=1000");
    ASSERT_GT(wars.size(), 3);
    std::size_t gains = 0;
    for (const Json& war : wars) {
        const Json story = of_earth("chronicle/" + war["id"].dump());
        EXPECT_EQ(story["war"], war);
        ASSERT_FALSE(story["causes"].empty());
        EXPECT_EQ(story["causes"][0]["id"], story["event"]["causes"][0]);
        const bool fought = std::ranges::contains(world.get<faction::Society>(earth).wars,
                                                  war["id"].get<EventId>(), &faction::War::event);
        EXPECT_EQ(std::ranges::count_if(story["effects"],
                                        [](const Json& later) { return later["kind"] == "peace"; }),
                  fought ? 0 : 1);
        EXPECT_EQ(war["outcome"].is_null(), fought);
        gains += story["gains"].size();
    }
    EXPECT_GT(gains, 0);
    EXPECT_EQ(items("wars?ongoing=1").size(), world.get<faction::Society>(earth).wars.size());
}

TEST_F(HistoryViews, TheFallenKeepTheirAnnalsAndTheLivingHaveAffairs) {
    int fallen = 0;
    for (const Json& nation : Json(get("factions?fallen=1")["items"])) {
        const std::string page = "factions/" + nation["id"].dump();
        const Json affairs = get(page + "/affairs");
        EXPECT_EQ(get(page), nation);
        EXPECT_EQ(get(page + "/annals")["rulers"].back()["last_year"], nation["fallen_year"]);
        EXPECT_EQ(affairs.is_null(), !nation["fallen_year"].is_null());
        if (affairs.is_null()) {
            EXPECT_EQ(nation["tile_count"], 0);
            ++fallen;
            continue;
        }
        double odds = 0;
        for (const Json& option : affairs["options"]) odds += option["chance"].get<double>();
        EXPECT_NEAR(odds, 1, 1e-6);
        for (const Json& relation : affairs["relations"]) {
            double opinion = 0;
            for (const Json& part : relation["opinion"]["parts"]) opinion += part["value"].get<double>();
            EXPECT_NEAR(opinion, relation["opinion"]["total"], 1e-6);
        }
    }
    EXPECT_GT(fallen, 0);
}

TEST_F(HistoryViews, RoadsAndTradeRunFromTownToTown) {
    const Json provinces = items("provinces");
    ASSERT_FALSE(items("roads").empty());
    for (const Json& road : items("roads")) {
        EXPECT_EQ(road["path"].front(), provinces[road["from"].get<int>()]["town"]);
        EXPECT_EQ(road["path"].back(), provinces[road["to"].get<int>()]["town"]);
    }
    const Json route = items("trade").at(0);
    std::set<Json> seats;
    for (const Json& leg : route["legs"])
        for (const char* end : {"from", "to"})
            if (const Json& province = provinces[leg[end].get<int>()]; province["capital"])
                seats.insert(province["owner"]);
    EXPECT_EQ(seats, (std::set<Json>{route["ends"][0], route["ends"][1]}));

    const auto near_seam = std::ranges::count_if(provinces, [](const Json& province) {
        const int town = province["town"];
        return (town % 180 <= 30 || town % 180 >= 150) && town / 180 <= 50;
    });
    EXPECT_EQ(items("provinces?x=0&y=20&reach=30").size(), near_seam);
}

TEST_F(HistoryViews, AllAnswerBeforeHistoryHasBegun) {
    world = test::small_sol().world;
    const std::string before = world.hash();
    EXPECT_EQ(of_earth("history")["begun"], false);
    EXPECT_EQ(items("history/nations").size(), 12);
    for (const char* list : {"provinces", "roads", "trade", "wars", "history/faiths"})
        EXPECT_TRUE(items(list).empty());
    for (const std::string& overlay : type_of<io::HistoryOverlay>().choices)
        EXPECT_EQ(show_view(world, "bodies/earth/history/" + overlay + "/2/1/0.png").content_type,
                  "image/png");
    EXPECT_TRUE(get("factions/" + items("history/nations")[0]["id"].dump() + "/annals")["rulers"].empty());
    EXPECT_EQ(world.hash(), before);
}

TEST_F(HistoryViews, BadRequestsNameTheirCause) {
    EXPECT_BAD_INPUT(get("bodies/mars/history"), "Mars has no nations");
    EXPECT_BAD_INPUT(of_earth("history/nations?year=99999999999"), "runs from 1530 to 2030");
    EXPECT_BAD_INPUT(of_earth("history/faith/0/0/0.png?year=1700"), "takes no year");
    EXPECT_BAD_INPUT(of_earth("chronicle?limit=1001"), "0 to 1000");
    EXPECT_BAD_INPUT(of_earth("chronicle?nation=nobody"), "no nation 'nobody'");
    EXPECT_BAD_INPUT(of_earth("chronicle/-4"), "no event -4");
    EXPECT_BAD_INPUT(of_earth("roads?reach=5&x=180&y=0"), "off the map");
}

TEST(RegionLabels, ALabelLiesAlongItsRegionAcrossTheSeam) {
    faction::Atlas atlas{.grid = {100, 50}};
    atlas.provinces = {{.west = 90, .east = 99, .north = 10, .south = 19, .area_km2 = 1, .link_count = 1},
                       {.west = 0, .east = 9, .north = 10, .south = 19, .area_km2 = 1},
                       {.west = 50, .east = 59, .north = 30, .south = 39, .area_km2 = 1.5}};
    atlas.links = {{.from = 0, .to = 1}};
    const auto labels = io::label_regions(atlas, std::array<std::uint16_t, 3>{0, 0, 0}, 2);
    ASSERT_EQ(labels[0].size(), 2);
    EXPECT_NEAR(labels[0][1].x, 55, 1e-3);
    EXPECT_NEAR(std::remainder(labels[0][0].x, 100), 0, 1e-3);
    EXPECT_NEAR(labels[0][0].y, 15, 1e-3);
    EXPECT_NEAR(labels[0][0].angle_deg, 0, 1e-3);
    EXPECT_GT(labels[0][0].length, 2 * labels[0][0].breadth);
    EXPECT_TRUE(labels[1].empty());
}

}  // namespace
}  // namespace orrery::api
