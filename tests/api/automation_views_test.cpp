#include <nlohmann/json.hpp>

#include "api/routes.hpp"
#include "game/automation/journal.hpp"
#include "support/errors.hpp"
#include "support/sandbox.hpp"

namespace orrery::test {
namespace {

struct AutomationViews : testing::Test {
    game::Campaign campaign = small_sandbox();
    World& world = campaign.world;
    Id player = world.global<Attention>().player;
    Id port = named(world, "Earth Highport");

    [[nodiscard]] Json shown(const std::string& address) const {
        return Json::parse(api::show_view(world, address).body);
    }
    [[nodiscard]] Json control_of(Id entity) const {
        const Json overview = shown("automation");
        for (const Json& item : overview["entities"])
            if (item["id"] == format_as(entity)) return item;
        return {};
    }
};

TEST_F(AutomationViews, FollowModesChartersAndAnOrderByHand) {
    give(campaign, R"({"type":"set_automation","area":"trade","mode":"auto"})");
    give(campaign, R"({"type":"set_automation","area":"crew","mode":"suggest"})");
    give(campaign, fmt::format(R"({{"type":"set_charter","colony":{},"charter":"city"}})", port));
    EXPECT_EQ(shown("automation")["areas"][5]["id"], "trade");
    EXPECT_EQ(shown("automation")["areas"][5]["mode"], "auto");
    EXPECT_EQ(control_of(port)["automated"].dump(), R"(["trade"])");
    EXPECT_EQ(control_of(port)["suggested"].dump(), R"(["crew"])");
    EXPECT_EQ(control_of(port)["charter"], "city");
    EXPECT_TRUE(control_of(named(world, "Island One")).is_null());

    give(campaign, fmt::format(R"({{"type":"set_stock","colony":{},"good":"steel","keep_t":5}})", port));
    EXPECT_EQ(control_of(port)["taken_over"], format_date(world.now()));
    EXPECT_TRUE(control_of(port)["automated"].empty());
}

TEST_F(AutomationViews, TheJournalIsFilteredAndThenPagedNewestFirst) {
    for (int i = 0; i < 12; ++i)
        game::write_journal(world, player,
                            {.area = i % 2 == 0 ? game::Area::trade : game::Area::crew,
                             .entity = i % 3 == 0 ? port : player,
                             .what = std::to_string(i)});
    const auto page = [&](const std::string& query) {
        const Json journal = shown("journal?" + query);
        std::string text = journal["total"].dump() + ":";
        for (const Json& item : journal["items"]) text += " " + item["what"].get<std::string>();
        return text;
    };
    EXPECT_EQ(page("limit=2"), "12: 11 10");
    EXPECT_EQ(page("area=trade&offset=1&limit=2"), "6: 8 6");
    EXPECT_EQ(page(fmt::format("area=crew&entity={}", port)), "2: 9 3");
    EXPECT_EQ(page("offset=99"), "12:");
    EXPECT_BAD_INPUT(page("area=trad"), "trade");
    EXPECT_BAD_INPUT(page("limit=-1"), "negative");
}

TEST_F(AutomationViews, AFactionCannotReadAnothersJournal) {
    api::Request request{.method = "GET", .path = "journal", .parameters = {{"faction"}, {"Free Settlers"}}};
    const api::View view = std::get<api::View>(api::find_route(request).handler);
    EXPECT_EQ(view(world, request).status, 200);
    request.viewer = player;
    EXPECT_THROW(view(world, request), NotFound);
}

}  // namespace
}  // namespace orrery::test
