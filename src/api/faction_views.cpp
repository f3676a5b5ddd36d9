
#include <fmt/ranges.h>

#include "api/body_views.hpp"
#include "api/history_mentions.hpp"
#include "api/nation_affairs_view.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "io/nation_summary.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct NationTiles {
    std::vector<Tile> tiles, border_tiles;
};
BOOST_DESCRIBE_STRUCT(NationTiles, (), (tiles, border_tiles))

/// A faction that is no nation.
struct PowerView : faction::Faction {
    Id id{};
    std::string name;
    Id body{};
};
BOOST_DESCRIBE_STRUCT(PowerView, (faction::Faction), (id, name, body))

std::vector<Id> powers_in(const World& world) {
    std::vector<Id> factions = world.with<faction::Faction>();
    std::erase_if(factions, [&](Id id) { return world.has<faction::Nation>(id); });
    return factions;
}

std::string power_json(const World& world, Id id) {
    return to_json(PowerView{world.get<faction::Faction>(id), id, name_of(world, id)});
}

mapping::Territory territory_of(const World& world, Id id) {
    const auto& nation = world.get<faction::Nation>(id);
    const auto& ownership = world.get<mapping::Ownership>(nation.body);
    const auto layer = faction_layer(ownership);
    const auto owners = layer.view();
    mapping::Territory held;
    for (Tile tile = 0; tile < owners.size(); ++tile) {
        if (owners[tile] != nation.index) continue;
        held.tiles.push_back(tile);
        if (is_border(ownership, tile)) held.border.push_back(tile);
    }
    return held;
}

Reply faction_tiles_view(const World& world, const Request& request) {
    mapping::Territory held = territory_of(world, find_nation(world, request, "faction"));
    return json_reply(NationTiles{std::move(held.tiles), std::move(held.border)});
}

}  // namespace

Reply factions_view(const World& world, const Request& request) {
    const bool with_fallen = request.whole("fallen", 0) != 0;
    const auto nations_on = [&](Id body) {
        using Nations = decltype(io::summarise_nations(world, body, with_fallen));
        return viewer_knows(world, request, body, Acquaintance::surveyed)
                   ? io::summarise_nations(world, body, with_fallen)
                   : Nations{};
    };
    if (request.parameters.find("body")) return list_reply(nations_on(find_body(world, request)));
    std::vector<std::string> items;
    for (const Id body : world.with<mapping::Ownership>())
        for (const auto& nation : nations_on(body)) items.push_back(to_json(nation));
    for (const Id power : seen(world, request, powers_in(world))) items.push_back(power_json(world, power));
    return {.body = fmt::format(R"({{"items":[{}]}})", fmt::join(items, ",")), .item_count = items.size()};
}

Reply faction_view(const World& world, const Request& request) {
    const Id any = find_seen(world, request, world.with<faction::Faction>(), "faction", "faction");
    if (!world.has<faction::Nation>(any)) return {power_json(world, any)};
    const Id id = find_nation(world, request, "faction");
    return json_reply(io::summarise_nation(world, id, territory_of(world, id)));
}

std::vector<Route> faction_routes() {
    return {
        {"GET", "factions", factions_view, "Nations, and then factions that are no nations",
         either(many<io::NationSummary>(), one<PowerView>()), "body fallen:integer"},
        {"GET", "factions/{faction}", faction_view, "One faction",
         either(one<io::NationSummary>(), one<PowerView>())},
        {"GET", "factions/{faction}/tiles", faction_tiles_view, "A nation's tiles and border",
         one<NationTiles>()},
    };
}

}  // namespace orrery::api
