
#include "api/session.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "api/transfer_views.hpp"
#include "domains/economy/markets/payroll.hpp"
#include "game/scenarios/scenario.hpp"
#include "kernel/detail.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace player {
namespace {

struct ScenarioView {
    std::string id, name, description;
    std::vector<std::string> hints;
    std::optional<std::string> system;
};
BOOST_DESCRIBE_STRUCT(ScenarioView, (), (id, name, description, hints, system))

struct PlayerView : Purse, economy::Terms {
    std::optional<BodyLabel> faction;
    std::optional<Color> color;
    std::optional<ScenarioView> scenario;
};
BOOST_DESCRIBE_STRUCT(PlayerView, (Purse, economy::Terms), (faction, color, scenario))

struct GoodView : Good {
    std::string id;
};
BOOST_DESCRIBE_STRUCT(GoodView, (Good), (id))

struct StockView {
    std::string good;
    double tonnes = 0;
};
BOOST_DESCRIBE_STRUCT(StockView, (), (good, tonnes))

ScenarioView describe_scenario(const Content& content, const std::string& id) {
    const game::Scenario& scenario = content.get<Table<game::Scenario>>().at(id, "scenario");
    return {id, scenario.name, scenario.description, scenario.hints, scenario.system};
}

Reply get_scenarios(Session& session, const Request& /*request*/) {
    const auto content = session.content();
    std::vector<ScenarioView> items;
    for (const std::string& id : content->get<Table<game::Scenario>>().ids)
        items.push_back(describe_scenario(*content, id));
    return list_reply(items);
}

Reply player_view(const World& world, const Request& /*request*/) {
    const Id player = world.global<Attention>().player;
    if (player == Id::none) return json_reply(PlayerView{});
    PlayerView view{world.get<Purse>(player), economy::terms_of(world, player), label_body(world, player),
                    world.get<faction::Faction>(player).color};
    if (const std::string& id = world.global<game::Played>().scenario; !id.empty())
        view.scenario = describe_scenario(world.content(), id);
    return json_reply(view);
}

Reply goods_view(const World& world, const Request& /*request*/) {
    const auto& goods = world.rules<Table<Good>>();
    std::vector<GoodView> items;
    items.reserve(goods.size());
    for (GoodRow good = 0; good < goods.size(); ++good) items.push_back({goods.rows[good], goods.ids[good]});
    return list_reply(items);
}

Reply stores_view(const World& world, const Request& request) {
    std::vector<Id> holders = world.with<Stores>();
    std::erase_if(holders, [&](Id holder) { return !world.has<Name>(holder); });
    const auto& stores = world.get<Stores>(find_seen(world, request, holders, "holder", "ship or colony"));
    std::vector<StockView> items;
    items.reserve(stores.kg.size());
    for (GoodRow good = 0; good < stores.kg.size(); ++good)
        items.push_back(
            {world.rules<Table<Good>>().ids[good], static_cast<double>(stores.kg[good]) / kg_per_t});
    return list_reply(items);
}

}  // namespace
}  // namespace player

std::vector<Route> player_routes() {
    return {
        {"GET", "scenarios", player::get_scenarios, "The packs' scenarios", many<player::ScenarioView>()},
        {"GET", "player", player::player_view, "The player's faction and purse", one<player::PlayerView>()},
        {"GET", "goods", player::goods_view, "The packs' goods", many<player::GoodView>()},
        {"GET", "stores/{holder}", player::stores_view, "What a ship or colony holds",
         many<player::StockView>()},
    };
}

}  // namespace orrery::api
