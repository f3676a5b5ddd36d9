#include "domains/infrastructure/land.hpp"

#include <set>

#include "core/maths.hpp"
#include "domains/mapping/generate.hpp"
#include "domains/mapping/levels.hpp"
#include "domains/mapping/ownership.hpp"
#include "domains/mechatronic/location.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::infrastructure {
namespace {

struct FreeLand {
    const mapping::Surface& surface;
    const mapping::Ownership& ownership;
    Id owner;
    /// The nation on whose land it has chosen to stand, if any.
    Id host;

    [[nodiscard]] bool has(Tile tile) const {
        if (surface.water[tile] != mapping::Water::land || ownership.colony_at(tile) != Id::none)
            return false;
        const Id nation = ownership.faction_at(tile);
        return nation == Id::none || nation == owner || nation == host;
    }

    [[nodiscard]] std::optional<Tile> nearest(Tile wished) const {
        if (has(wished)) return wished;
        const Grid& grid = surface.grid;
        std::optional<Tile> best;
        int least = std::numeric_limits<int>::max();
        for (Tile tile = 0; tile < grid.size(); ++tile) {
            const int apart = grid.columns_apart(grid.x_of(tile), grid.x_of(wished)) +
                              std::abs(grid.y_of(tile) - grid.y_of(wished));
            if (apart >= least || !has(tile)) continue;
            least = apart;
            best = tile;
        }
        return best;
    }

    /// The best of some places drawn at random, for level ground, room round it and a high sun.
    [[nodiscard]] Tile promising(Stream stream) const {
        constexpr int draws = 64;
        constexpr double steep_m = 300;
        const Grid& grid = surface.grid;
        Tile best = grid.tile(grid.width / 2, grid.height / 2);
        double highest = -maths::infinity;
        for (int draw = 0; draw < draws; ++draw) {
            const auto tile = static_cast<Tile>(stream.below(grid.size()));
            if (!has(tile)) continue;
            double score = -std::abs(grid.latitude_deg(grid.y_of(tile))) / 10;
            for (const Step step : mapping::shared_edges) {
                const auto beside = grid.neighbour(tile, step);
                score -=
                    beside && has(*beside)
                        ? std::min(1.0, std::abs(surface.elevation_m[*beside] - surface.elevation_m[tile]) /
                                            steep_m)
                        : 2;
            }
            if (score <= highest) continue;
            highest = score;
            best = tile;
        }
        return best;
    }
};

}  // namespace

Id map_of(const World& world, Id colony) {
    const Footing footing = world.get<Colony>(colony).footing;
    if (footing == Footing::cylinder) return colony;
    const Id body = world.get<mechatronic::Location>(colony).body;
    return on_ground(footing) && world.has<mapping::Recipe>(body) ? body : Id::none;
}

Checked<void> check_tile(const World& world, Id body, Tile tile) {
    const Grid grid = mapping::grid_of(world.content(), world.get<mapping::Recipe>(body));
    if (tile >= grid.size())
        return refuse("Tile {} is off the map of {}, which is {} by {}.", tile, name_of(world, body),
                      grid.width, grid.height);
    if (const auto* surface = world.find<mapping::Surface>(body);
        surface && surface->water[tile] != mapping::Water::land)
        return refuse("That tile is not land.");
    if (const auto* ownership = world.find<mapping::Ownership>(body))
        if (const Id rival = ownership->colony_at(tile); rival != Id::none)
            return refuse("{} holds that tile.", name_of(world, rival));
    return {};
}

void take_land(World& world, Id colony, std::optional<Tile> wished) {
    const Id map = map_of(world, colony);
    if (map == Id::none) return;
    mapping::make_full_surface(world, map);
    const auto& surface = world.get<mapping::Surface>(map);
    if (!world.has<mapping::Ownership>(map))
        world.set(map, mapping::all_unclaimed(surface.grid)).colonies_only = true;
    auto& ownership = world.get<mapping::Ownership>(map);
    const FreeLand land{surface, ownership, owner_of(world, colony),
                        wished ? ownership.faction_at(*wished) : Id::none};
    const auto first =
        land.nearest(wished ? *wished : land.promising(world.stream("colony_site").fork(colony)));
    if (!first) return;
    add_plot(ownership, *first, colony);
    world.get<Colony>(colony).tiles = {*first};
    if (map != colony) world.get<mechatronic::Location>(colony).tile = first;
    spread(world, colony);
}

void spread(World& world, Id colony) {
    Colony& state = world.get<Colony>(colony);
    if (state.tiles.empty()) return;
    const Id map = map_of(world, colony);
    const auto& surface = world.get<mapping::Surface>(map);
    const Grid& grid = surface.grid;
    const Rules& rules = world.rules<Rules>();
    double area_km2 = 0;
    for (const Works& works : state.works)
        area_km2 += static_cast<double>(works.count) / rules.buildings_per_km2;
    const auto wanted = static_cast<std::size_t>(std::min<double>(
        rules.most_tiles,
        rules.least_tiles + area_km2 / mapping::tile_area_km2(surface, grid.y_of(state.tiles[0]))));

    auto& ownership = world.get<mapping::Ownership>(map);
    const FreeLand land{surface, ownership, owner_of(world, colony), ownership.faction_at(state.tiles[0])};
    // The free tiles beside its own, nearest to its first tile first, so that it grows round.
    std::set<std::pair<int, Tile>> edge;
    const auto look_beside = [&, first = state.tiles[0]](Tile tile) {
        for (const Step step : mapping::shared_edges) {
            const auto beside = grid.neighbour(tile, step);
            if (!beside || !land.has(*beside)) continue;
            const int across = grid.columns_apart(grid.x_of(*beside), grid.x_of(first));
            const int down = grid.y_of(*beside) - grid.y_of(first);
            edge.emplace(across * across + down * down, *beside);
        }
    };
    if (state.tiles.size() < wanted) std::ranges::for_each(state.tiles, look_beside);
    while (state.tiles.size() < wanted && !edge.empty()) {
        const Tile tile = edge.extract(edge.begin()).value().second;
        add_plot(ownership, tile, colony);
        state.tiles.push_back(tile);
        look_beside(tile);
    }
}

void give_up_land(World& world, Id colony) {
    if (auto* ownership = world.find<mapping::Ownership>(map_of(world, colony)))
        remove_plots(*ownership, colony);
    world.get<Colony>(colony).tiles.clear();
}

}  // namespace orrery::infrastructure
