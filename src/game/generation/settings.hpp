#pragma once

#include "game/generation/nature.hpp"
#include "game/generation/rules.hpp"

/// What a user asks of a generated system; docs/generation.md explains each key.
namespace orrery::game::generation {

/// Empty for random, one value for exact, or the least and the most.
template <class T>
using Range = std::vector<T>;

struct StarSettings {
    Range<std::string> type;
};
BOOST_DESCRIBE_STRUCT(StarSettings, (), (type))

struct PlanetSettings {
    std::optional<std::string> name;
    /// Any of these.
    std::vector<std::string> type;
    Range<double> radius_earth;
    Range<int> moons;
    std::optional<bool> rings;
};
BOOST_DESCRIBE_STRUCT(PlanetSettings, (), (name, type, radius_earth, moons, rings))

struct BeltSettings {
    Range<double> density, mineral_richness;
    std::optional<bool> inner;
};
BOOST_DESCRIBE_STRUCT(BeltSettings, (), (density, mineral_richness, inner))

enum class Centre : std::uint8_t { star, pair };
BOOST_DESCRIBE_ENUM(Centre, star, pair)

/// A row of the pack's `preset`.
struct Settings {
    std::optional<std::string> title, description, name;
    Range<int> stars;
    std::optional<Centre> planets_orbit;
    Range<int> planets, belts;
    Range<double> belt_density, mineral_richness;
    Range<int> comets;
    Range<Life> life;
    std::optional<bool> nebula;
    std::vector<StarSettings> star;
    std::vector<PlanetSettings> planet;
    std::vector<BeltSettings> belt;
};
BOOST_DESCRIBE_STRUCT(Settings, (),
                      (title, description, name, stars, planets_orbit, planets, belts, belt_density,
                       mineral_richness, comets, life, nebula, star, planet, belt))

struct Limits {
    CountSpan stars{1, 3}, planets{0, 12}, moons{0, 10}, belts{0, 4}, comets{0, 20};
    Span belt_density{0.01, 100}, mineral_richness{0, 1};
};
BOOST_DESCRIBE_STRUCT(Limits, (), (stars, planets, moons, belts, comets, belt_density, mineral_richness))
inline constexpr Limits limits;

/// The rows of `planet_type` that agree with a planet's settings.
std::vector<std::size_t> types_allowed(const Rules& rules, const PlanetSettings& planet);

/// The spectral indices that agree with a star's settings, and that can be generated.
std::vector<int> spectra_allowed(const Rules& rules, const StarSettings& star);

/// Refuses what is wrong on its face. What cannot fit together is found by generating it.
void validate(const Settings& settings, const Rules& rules, const Checker& check);

}  // namespace orrery::game::generation
