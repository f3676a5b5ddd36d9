#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/color.hpp"
#include "core/grid.hpp"
#include "core/units.hpp"
#include "script/fault.hpp"

namespace orrery::mapping {

enum class Water : std::uint8_t { land, sea, lake };
BOOST_DESCRIBE_ENUM(Water, land, sea, lake)

enum class SiteKind : std::uint8_t { river_crossing, mountain_pass, strait, peninsula };
BOOST_DESCRIBE_ENUM(SiteKind, river_crossing, mountain_pass, strait, peninsula)

/// A strategic point.
struct Site {
    int x = 0;
    int y = 0;
    SiteKind kind{};
    /// From 0 to 1.
    float score = 0;
};
BOOST_DESCRIBE_STRUCT(Site, (), (x, y, kind, score))

enum class FeatureKind : std::uint8_t {
    ocean,
    sea,
    gulf,
    lake,
    river,
    continent,
    island,
    range,
    desert,
    plain,
    highland,
    basin,
    crater,
    volcano,
    canyon
};
BOOST_DESCRIBE_ENUM(FeatureKind, ocean, sea, gulf, lake, river, continent, island, range, desert, plain,
                    highland, basin, crater, volcano, canyon)

/// A part of the map that has a name.
struct Feature {
    FeatureKind kind{};
    /// In full, as in "Gulf of Aden".
    std::string name;
    /// Where its label is centred.
    Tile anchor = 0;
    /// The length of a river, range or canyon; of anything else, the width of a disc of its area.
    float size_km = 0;
    /// 0 for a label on a view of the whole map, and 1 more for each doubling of the zoom that it needs.
    int rank = 0;
    /// Tiles for the label to follow, which may cross the seam; a river's run downstream. Empty if the
    /// feature is not long.
    std::vector<Tile> spine;
};
BOOST_DESCRIBE_STRUCT(Feature, (), (kind, name, anchor, size_km, rank, spine))

/// The first five are the margins of plates. A salt pan is where a closed basin ends.
enum class LandmarkKind : std::uint8_t {
    collision,
    cordillera,
    arc,
    ridge,
    rift,
    volcano,
    crater,
    basin,
    canyon,
    salt_pan
};
BOOST_DESCRIBE_ENUM(LandmarkKind, collision, cordillera, arc, ridge, rift, volcano, crater, basin, canyon,
                    salt_pan)

/// A place where something shaped the ground. A margin is a string of them.
struct Landmark {
    LandmarkKind kind{};
    Tile tile = 0;
    float radius_km = 0;
};
BOOST_DESCRIBE_STRUCT(Landmark, (), (kind, tile, radius_km))

/// Köppen's main groups, A to E.
enum class Koppen : std::uint8_t { none, tropical, arid, temperate, continental, polar };
BOOST_DESCRIBE_ENUM(Koppen, none, tropical, arid, temperate, continental, polar)

/// Equal parts of a body's year, from the northern winter solstice.
inline constexpr int month_count = 12;
using Months = std::array<float, month_count>;

/// The year's round, on a coarse grid. Each layer holds the whole grid once for each month.
struct Seasons {
    Grid grid;
    /// Over the annual mean.
    Layer<float> warmth_k;
    /// Of the year's precipitation.
    Layer<float> rain_share;
    Layer<float> wind_east_m_s;
    Layer<float> wind_north_m_s;
};
BOOST_DESCRIBE_STRUCT(Seasons, (), (grid, warmth_k, rain_share, wind_east_m_s, wind_north_m_s))

/// In the flow layer: the water goes nowhere from here.
inline constexpr std::uint8_t no_flow = 255;
inline constexpr float temperature_steps_per_k = 32;

/// A body's land and water, a layer for each property. Layers are stored as narrowly as their
/// precision allows, since memory traffic sets the speed of generation and the size of saves.
struct Surface {
    Grid grid;
    /// From north to south. On a globe a tile is narrower by the cosine of its latitude.
    double tile_km = 0;

    /// As drained: water flows down these very heights. Sea level is 0.
    Layer<float> elevation_m;
    /// Annual mean, in steps above absolute zero.
    Layer<std::uint16_t> temperature_steps;
    Layer<std::uint16_t> precipitation_mm;
    /// 255 is saturated.
    Layer<std::uint8_t> humidity;
    Layer<Water> water;
    /// An index into `compass`, or no_flow.
    Layer<std::uint8_t> flow;
    Layer<float> discharge_m3_s;
    /// 0 off a river; else its size, rising by one with each doubling of discharge.
    Layer<std::uint8_t> river;
    /// A row of the pack's biomes.
    Layer<std::uint8_t> biome;
    /// 0 for none; else 1 more than a row of the pack's resources.
    Layer<std::uint8_t> resource;
    Layer<std::uint8_t> resource_density;
    std::vector<Site> sites;
    /// The index of a tectonic plate. Empty unless plates made the relief.
    Layer<std::uint8_t> plate;
    /// The blend of surface types on a barren world, as seen from space. Empty on any other.
    Layer<Color> ground_color;
    /// None on water.
    Layer<Koppen> koppen;
    /// The part of the year under snow or ice; 255 is all of it.
    Layer<std::uint8_t> ice;
    /// Only the physical climate has them.
    std::optional<Seasons> seasons;
    /// In order of rank.
    std::vector<Feature> features;
    /// Some hundreds at most. Real and imported relief have only salt pans.
    std::vector<Landmark> landmarks;
    /// Of mods whose procedures it had to do without.
    std::vector<script::Fault> faults;

    [[nodiscard]] float temperature_c(Tile tile) const {
        return static_cast<float>(temperature_steps[tile]) / temperature_steps_per_k -
               static_cast<float>(zero_celsius_k);
    }
    [[nodiscard]] std::optional<Tile> downstream(Tile tile) const {
        return flow[tile] < compass.size() ? grid.neighbour(tile, compass[flow[tile]]) : std::nullopt;
    }
};
BOOST_DESCRIBE_STRUCT(Surface, (),
                      (grid, tile_km, elevation_m, temperature_steps, precipitation_mm, humidity, water, flow,
                       discharge_m3_s, river, biome, resource, resource_density, sites, plate, ground_color,
                       koppen, ice, seasons, features, landmarks, faults))

}  // namespace orrery::mapping
