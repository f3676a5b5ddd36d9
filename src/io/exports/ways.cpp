#include "io/exports/ways.hpp"

#include <map>
#include <unordered_map>

#include "core/sorting.hpp"
#include "domains/economy/economy.hpp"
#include "domains/faction/polity.hpp"
#include "domains/faction/society.hpp"
#include "kernel/names.hpp"

namespace orrery::io {
namespace {

/// A named river's spine may stray into other courses; each takes the name that most of its tiles bear.
void name_river_ways(const mapping::Surface& surface, std::vector<RiverWay>& rivers) {
    std::unordered_map<Tile, std::string_view> names;
    for (const mapping::Feature& feature : surface.features)
        if (feature.kind == mapping::FeatureKind::river)
            for (const Tile tile : feature.spine) names.emplace(tile, feature.name);
    for (RiverWay& river : rivers) {
        std::map<std::string_view, int> votes;
        for (const Tile tile : std::span(river.tiles).first(river.tiles.size() - 1))
            if (const auto named = names.find(tile); named != names.end()) ++votes[named->second];
        if (!votes.empty())
            river.name =
                std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
    }
}

/// The links that lead from a province to its owner's capital, as far as its roads still do.
std::vector<const faction::Link*> links_homeward(const faction::Atlas& atlas, const faction::Society& society,
                                                 faction::ProvinceIndex province) {
    std::vector<const faction::Link*> links;
    const Id owner = society.holdings[province].owner;
    while (const auto road = society.holdings[province].road) {
        province = atlas.links[*road].from;
        if (society.holdings[province].owner != owner) break;
        links.push_back(&atlas.links[*road]);
    }
    return links;
}

}  // namespace

std::vector<RiverWay> river_ways(const mapping::Surface& surface) {
    const auto river = surface.river.view();
    std::vector<Tile> tiles;
    std::unordered_map<Tile, Tile> chief_inflow;
    for (Tile tile = 0; tile < river.size(); ++tile) {
        const auto next = river[tile] > 0 ? surface.downstream(tile) : std::nullopt;
        if (!next) continue;
        tiles.push_back(tile);
        Tile& chief = chief_inflow.try_emplace(*next, tile).first->second;
        if (surface.discharge_m3_s[tile] > surface.discharge_m3_s[chief]) chief = tile;
    }
    std::vector<RiverWay> rivers;
    for (const Tile source : tiles) {
        if (chief_inflow.contains(source)) continue;
        RiverWay way{.tiles = {source}};
        double km = 0;
        for (Tile tile = source; river[tile] > 0 && surface.downstream(tile);) {
            const Tile next = *surface.downstream(tile);
            way.tiles.push_back(next);
            way.discharge_m3_s = std::round(10.0 * surface.discharge_m3_s[tile]) / 10;
            km += faction::km_apart(surface, tile, next);
            if (chief_inflow.at(next) != std::exchange(tile, next)) break;
        }
        way.length_km = std::llround(km);
        rivers.push_back(std::move(way));
    }
    sort_stably(rivers, std::greater{}, &RiverWay::discharge_m3_s);
    name_river_ways(surface, rivers);
    return rivers;
}

std::vector<RoadWay> road_ways(const Records& records) {
    const auto* society = records.world.find<faction::Society>(records.body);
    if (!society) return {};
    const auto& atlas = records.world.get<faction::Atlas>(records.body);
    std::vector<RoadWay> roads;
    for (const faction::Holding& held : society->holdings) {
        if (held.owner == Id::none || !held.road) continue;
        const faction::Link& link = atlas.links[*held.road];
        roads.push_back({*records.provinces[link.to].nation_index, society->holdings[link.from].name,
                         held.name, link.by_sea, atlas.path_of(link)});
    }
    return roads;
}

std::vector<TradeWay> trade_ways(const Records& records) {
    const World& world = records.world;
    const auto* society = world.find<faction::Society>(records.body);
    if (!society) return {};
    const auto& atlas = world.get<faction::Atlas>(records.body);
    std::vector<TradeWay> ways;
    for (const economy::TradeRoute& route : world.get<economy::TradeRoutes>(records.body).all) {
        const auto [from, to] = route.ends;
        // Either may have fallen since the routes were opened.
        if (!world.has<faction::Polity>(from) || !world.has<faction::Polity>(to)) continue;
        const faction::Neighbour* neighbour = world.get<faction::Polity>(from).neighbour(to);
        if (!neighbour) continue;
        const faction::Link& crossing = atlas.links[neighbour->link];
        auto links = links_homeward(atlas, *society, crossing.from);
        std::ranges::reverse(links);
        links.push_back(&crossing);
        const std::size_t outward = links.size();
        links.append_range(links_homeward(atlas, *society, crossing.to));
        TradeWay way{world.get<faction::Nation>(from).index,
                     world.get<faction::Nation>(to).index,
                     name_of(world, from),
                     name_of(world, to),
                     crossing.by_sea,
                     route.pact,
                     std::llround(route.volume)};
        for (const faction::Link* link : links) {
            way.legs.push_back(atlas.path_of(*link));
            if (way.legs.size() > outward) std::ranges::reverse(way.legs.back());
        }
        ways.push_back(std::move(way));
    }
    return ways;
}

}  // namespace orrery::io
