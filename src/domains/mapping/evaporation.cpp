#include "domains/mapping/evaporation.hpp"

#include <queue>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

#include "core/maths.hpp"
#include "core/sorting.hpp"
#include "domains/mapping/flow.hpp"

namespace orrery::mapping {
namespace {

/// Corrects the discharge from the first thirsty tiles down to the sea, and touches no other tile.
class Evaporator {
public:
    Evaporator(Draft& draft, std::span<const LakeBed> beds)
        : draft_(draft),
          surface_(draft.surface),
          grid_(surface_.grid),
          beds_(beds),
          least_m3_s_(least_river_m3_s(surface_, draft.tuning.rivers)),
          discharge_(surface_.discharge_m3_s.edit()),
          river_(surface_.river.edit()),
          tile_km2_(grid_.height) {
        for (int y = 0; y < grid_.height; ++y) tile_km2_[y] = tile_area_km2(surface_, y);
    }

    void run() {
        // 0 off the courses; on them, 1 more than the inflows that are still awaited.
        Layer<std::uint8_t> layer(grid_.size());
        const auto awaited = layer.edit();
        const auto sources = thirsty_tiles();
        for (const Tile source : sources) {
            if (awaited[source] > 0) continue;
            awaited[source] = 1;
            for (Walker at(grid_, source); surface_.flow[at.tile] != no_flow;) {
                at.step(grid_, surface_.flow[at.tile]);
                if (awaited[at.tile]++ > 0) break;
                ++awaited[at.tile];
            }
        }
        std::unordered_map<Tile, Loss> waiting;
        for (const Tile source : sources) {
            Loss loss;
            for (Walker at(grid_, source); awaited[at.tile] == 1 && surface_.flow[at.tile] != no_flow;) {
                const Tile tile = at.tile;
                awaited[tile] = 0;
                at.step(grid_, surface_.flow[tile]);
                pass(tile, at.tile, loss);
                if (const auto earlier = waiting.extract(at.tile)) {
                    loss.upstream_m3_s += earlier.mapped().upstream_m3_s;
                    loss.this_lake_m3_s += earlier.mapped().this_lake_m3_s;
                }
                if (--awaited[at.tile] > 1) waiting[at.tile] = loss;
            }
        }
    }

private:
    struct Loss {
        double upstream_m3_s = 0;
        /// The part of that which the lake being crossed has drawn so far.
        double this_lake_m3_s = 0;
    };

    /// Potential evaporation, less precipitation.
    [[nodiscard]] double thirst_mm(Tile tile) const {
        const RainTuning& rain = draft_.tuning.rain;
        if (surface_.humidity[tile] >= 128) return 0;
        return std::max(rain.evaporation_mm + rain.evaporation_mm_per_k * surface_.temperature_c(tile) -
                            surface_.precipitation_mm[tile],
                        0.0);
    }

    [[nodiscard]] std::vector<Tile> thirsty_tiles() const {
        std::vector<std::vector<Tile>> bands(band_count(grid_));
        each_band(grid_, [&](int top, int bottom) {
            const std::span<const std::uint8_t> river = river_;
            for (Tile tile = grid_.tile(0, top), end = grid_.tile(0, bottom); tile < end; ++tile)
                if (river[tile] > 0 && thirst_mm(tile) > 0) bands[top / band_rows].push_back(tile);
        });
        auto tiles = bands | std::views::join | std::ranges::to<std::vector>();
        // All of a lake is listed, so that it is closed only once all of it has been seen.
        for (const LakeBed& bed : beds_) tiles.push_back(bed.tile);
        return tiles;
    }

    [[nodiscard]] bool one_lake(Tile a, Tile b) const {
        return surface_.water[a] == Water::lake && surface_.water[b] == Water::lake &&
               surface_.elevation_m[a] == surface_.elevation_m[b] && surface_.flow[b] != no_flow;
    }

    void pass(Tile tile, Tile next, Loss& loss) {
        const double gross_m3_s = discharge_[tile];
        const double m3_s_per_km2 = thirst_mm(tile) * m3_s_per_mm_km2;
        double left_m3_s = gross_m3_s - loss.upstream_m3_s;
        if (surface_.water[tile] == Water::lake) {
            const double drawn_m3_s = m3_s_per_km2 * tile_km2_[grid_.y_of(tile)];
            left_m3_s -= drawn_m3_s;
            loss.this_lake_m3_s += drawn_m3_s;
            if (!one_lake(tile, next)) {
                const double demand_m3_s = std::exchange(loss.this_lake_m3_s, 0);
                if (left_m3_s < 0 && demand_m3_s > 0) {
                    close_lake(tile, std::max(1 + left_m3_s / demand_m3_s, 0.0));
                    loss.upstream_m3_s = gross_m3_s;
                    return;
                }
            }
        } else if (left_m3_s > least_m3_s_) {
            const double wetted_km2 =
                draft_.tuning.rivers.wetted_km * std::sqrt(left_m3_s) * surface_.tile_km;
            // The margin keeps rounding from breaking the river further down.
            const double floor_m3_s = std::min(left_m3_s, 1.01 * least_m3_s_);
            left_m3_s = std::max(left_m3_s - m3_s_per_km2 * wetted_km2, floor_m3_s);
        }
        loss.upstream_m3_s = gross_m3_s - left_m3_s;
        set_discharge(tile, std::max(left_m3_s, 0.0));
    }

    void set_discharge(Tile tile, double m3_s) {
        discharge_[tile] = static_cast<float>(m3_s);
        if (surface_.water[tile] == Water::land) river_[tile] = river_size(discharge_[tile], least_m3_s_);
    }

    [[nodiscard]] float bed_m(Tile tile) const {
        return std::ranges::lower_bound(beds_, tile, {}, &LakeBed::tile)->height_m;
    }

    /// Leaves water on the deepest `wet_share` of the lake, and turns the flow of the rest towards it.
    void close_lake(Tile outlet, double wet_share) {
        std::vector<Tile> tiles{outlet};
        for (std::size_t i = 0; i < tiles.size(); ++i)
            each_inflow(surface_, tiles[i], [&](Tile other) {
                if (one_lake(other, outlet)) tiles.push_back(other);
            });
        std::unordered_set<Tile> unreached(tiles.begin(), tiles.end());
        for (const Tile tile : tiles) {
            discharge_[tile] = 0;
            each_inflow(surface_, tile, [&](Tile other) {
                if (!unreached.contains(other)) discharge_[tile] += discharge_[other];
            });
        }

        const auto flow = surface_.flow.edit();
        const Tile deepest = std::ranges::min(tiles, {}, [&](Tile tile) { return bed_m(tile); });
        using Shore = std::pair<float, Tile>;
        std::priority_queue<Shore, std::vector<Shore>, std::greater<>> shore;
        shore.emplace(0, deepest);
        unreached.erase(deepest);
        for (tiles.clear(); !shore.empty();) {
            tiles.push_back(shore.top().second);
            shore.pop();
            for (std::size_t way = 0; way < compass.size(); ++way)
                if (const auto other = grid_.neighbour(tiles.back(), compass[way]);
                    other && unreached.erase(*other) > 0) {
                    flow[*other] = opposite_way(way);
                    shore.emplace(bed_m(*other), *other);
                }
        }

        const auto wet_tiles =
            1 + static_cast<std::size_t>(wet_share * static_cast<double>(tiles.size() - 1));
        for (const Tile tile : tiles | std::views::drop(wet_tiles) | std::views::reverse) {
            surface_.water.edit()[tile] = Water::land;
            set_discharge(tile, discharge_[tile]);
            discharge_[*surface_.downstream(tile)] += discharge_[tile];
            draft_.salt_pans.push_back(tile);
        }
        for (const Tile tile : tiles | std::views::take(wet_tiles)) flow[tile] = no_flow;
        const double km2 = static_cast<double>(tiles.size()) * tile_km2_[grid_.y_of(deepest)];
        surface_.landmarks.push_back(
            {LandmarkKind::salt_pan, deepest, static_cast<float>(std::sqrt(km2 / maths::pi))});
    }

    Draft& draft_;
    Surface& surface_;
    Grid grid_;
    std::span<const LakeBed> beds_;
    float least_m3_s_;
    std::span<float> discharge_;
    std::span<std::uint8_t> river_;
    std::vector<double> tile_km2_;
};

}  // namespace

void evaporate(Draft& draft, std::span<const LakeBed> beds) {
    constexpr std::size_t most_pans = 80;
    auto& landmarks = draft.surface.landmarks;
    const std::size_t earlier = landmarks.size();
    Evaporator(draft, beds).run();
    sort_stably(landmarks | std::views::drop(earlier), std::greater{}, &Landmark::radius_km);
    landmarks.resize(std::min(landmarks.size(), earlier + most_pans));
}

}  // namespace orrery::mapping
