
#include "api/history_mentions.hpp"
#include "api/subjects.hpp"
#include "core/sorting.hpp"
#include "domains/economy/economy.hpp"
#include "domains/faction/polity.hpp"

namespace orrery::api {
namespace {

struct RoadView {
    faction::ProvinceIndex from = 0, to = 0;
    bool by_sea = false;
    std::vector<Tile> path;
};
BOOST_DESCRIBE_STRUCT(RoadView, (), (from, to, by_sea, path))

struct TradeView {
    std::array<Id, 2> ends{};
    bool pact = false;
    double volume = 0;
    std::vector<RoadView> legs;
};
BOOST_DESCRIBE_STRUCT(TradeView, (), (ends, pact, volume, legs))

/// The provinces whose towns lie within the parameter "reach" of "x" and "y", or else all.
class Vicinity {
public:
    Vicinity(const World& world, const Request& request)
        : body(find_peopled_body(world, request)), atlas(world.find<faction::Atlas>(body)) {
        const bool bounded = request.parameters.find("reach") != nullptr;
        const Grid& grid = world.get<mapping::Ownership>(body).grid;
        const std::int64_t reach = request.whole("reach", grid.width + grid.height);
        const std::int64_t x = bounded ? request.whole("x") : 0;
        const std::int64_t y = bounded ? request.whole("y") : 0;
        if (reach < 0) fail("the parameter 'reach' cannot be negative");
        if (x < 0 || x >= grid.width || y < 0 || y >= grid.height)
            fail<NotFound>("tile {}, {} is off the map, which is {} by {}", x, y, grid.width, grid.height);
        for (std::size_t i = 0; atlas && i < atlas->provinces.size(); ++i) {
            const Tile town = atlas->provinces[i].town;
            if (grid.columns_apart(grid.x_of(town), static_cast<int>(x)) <= reach &&
                std::abs(grid.y_of(town) - y) <= reach)
                provinces.push_back(static_cast<faction::ProvinceIndex>(i));
        }
    }

    Id body;
    /// Null, with no provinces, until history has begun.
    const faction::Atlas* atlas;
    std::vector<faction::ProvinceIndex> provinces;
};

/// Every third tile, which is enough to draw a curve through.
RoadView road_along(const faction::Atlas& atlas, const faction::Link& link) {
    const std::vector<Tile> tiles = atlas.path_of(link);
    RoadView road{link.from, link.to, link.by_sea, {atlas.provinces[link.from].town}};
    for (std::size_t i = link.by_sea ? 0 : 3; i + 1 < tiles.size(); i += 3) road.path.push_back(tiles[i]);
    road.path.push_back(atlas.provinces[link.to].town);
    return road;
}

/// The links from capital to capital, in no order.
std::vector<std::uint32_t> links_of_route(const World& world, Id body, const economy::TradeRoute& route) {
    const auto* polity = world.find<faction::Polity>(route.ends[0]);
    const faction::Neighbour* partner = polity ? polity->neighbour(route.ends[1]) : nullptr;
    if (!partner || !world.has<faction::Polity>(route.ends[1])) return {};
    const auto& all = world.get<faction::Atlas>(body).links;
    const auto& holdings = world.get<faction::Society>(body).holdings;
    std::vector links{partner->link};
    for (faction::ProvinceIndex at : {all[partner->link].from, all[partner->link].to}) {
        for (; holdings[at].road && !std::ranges::contains(links, *holdings[at].road);
             at = all[links.back()].from)
            links.push_back(*holdings[at].road);
    }
    return links;
}

Reply provinces_view(const World& world, const Request& request) {
    const Vicinity near(world, request);
    std::vector<ProvinceView> items;
    items.reserve(near.provinces.size());
    for (const faction::ProvinceIndex index : near.provinces)
        items.push_back(describe_province(world, near.body, index));
    return list_reply(items);
}

Reply roads_view(const World& world, const Request& request) {
    const Vicinity near(world, request);
    std::vector<RoadView> items;
    for (const faction::ProvinceIndex index : near.provinces)
        if (const auto road = world.get<faction::Society>(near.body).holdings[index].road)
            items.push_back(road_along(*near.atlas, near.atlas->links[*road]));
    return list_reply(items);
}

Reply trade_view(const World& world, const Request& request) {
    const Vicinity near(world, request);
    std::vector<TradeView> items;
    if (!near.atlas) return list_reply(items);
    for (const economy::TradeRoute& route : world.get<economy::TradeRoutes>(near.body).all) {
        TradeView trade{route.ends, route.pact, std::round(route.volume)};
        for (const std::uint32_t number : links_of_route(world, near.body, route))
            if (const faction::Link& link = near.atlas->links[number];
                std::ranges::binary_search(near.provinces, link.from) ||
                std::ranges::binary_search(near.provinces, link.to))
                trade.legs.push_back(road_along(*near.atlas, link));
        if (!trade.legs.empty()) items.push_back(std::move(trade));
    }
    sort_stably(items, std::greater{}, &TradeView::volume);
    return list_reply(items);
}

}  // namespace

std::vector<Route> province_routes() {
    return {
        {"GET", "bodies/{body}/provinces", provinces_view, "Provinces and their towns", many<ProvinceView>(),
         "x:integer y:integer reach:integer"},
        {"GET", "bodies/{body}/roads", roads_view, "Roads between towns", many<RoadView>(),
         "x:integer y:integer reach:integer"},
        {"GET", "bodies/{body}/trade", trade_view, "Trade routes between nations", many<TradeView>(),
         "x:integer y:integer reach:integer"},
    };
}

}  // namespace orrery::api
