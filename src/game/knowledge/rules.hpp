#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "kernel/world.hpp"

/// The tables of packs/core/science, where each key is explained.
namespace orrery::game::knowledge {

/// The least and the most.
using Span = std::array<double, 2>;

struct Instruments {
    double sensor_m2 = 0, transmitter_kw = 0;
};
BOOST_DESCRIBE_STRUCT(Instruments, (), (sensor_m2, transmitter_kw))

/// The pack's `exploration`.
struct ExplorationRules {
    double limit_magnitude = 0, easy_magnitudes = 0, albedo = 0, diffuse_magnitudes = 0;
    double detect_days = 0, track_days = 0;
    Span detect_luck{}, track_luck{};
    double glare_pace = 0, nearby_pace = 0;
    int most_watchers = 0;
    double survey_days = 0, survey_m2 = 0, explore_days = 0, uncrewed_pace = 0, size_radius_km = 0;
    Span size{};
    int places_a_day = 0, longest_step_days = 0;
    Instruments colony;
    Table<Instruments> building;
};
BOOST_DESCRIBE_STRUCT(ExplorationRules, (),
                      (limit_magnitude, easy_magnitudes, albedo, diffuse_magnitudes, detect_days, track_days,
                       detect_luck, track_luck, glare_pace, nearby_pace, most_watchers, survey_days,
                       survey_m2, explore_days, uncrewed_pace, size_radius_km, size, places_a_day,
                       longest_step_days, colony, building))

/// Where raw data comes from.
// clang-format off
enum class Source : std::uint8_t {
    // Day by day.
    sensors, scientists, people, leaders, power, hulls, voyages, digging, refining, making, growing, building,
    terraforming, ground, weather, wildlife, natives,
    // Once for each body.
    sighting, orbit, survey, air, life, samples, species
};
// clang-format on
BOOST_DESCRIBE_ENUM(Source, sensors, scientists, people, leaders, power, hulls, voyages, digging, refining,
                    making, growing, building, terraforming, ground, weather, wildlife, natives, sighting,
                    orbit, survey, air, life, samples, species)
inline constexpr std::size_t steady_source_count = static_cast<std::size_t>(Source::sighting);
constexpr bool is_steady(Source source) { return source < Source::sighting; }

struct Feed {
    Source from{};
    std::string name, hint;
    double gb = 0;
};
BOOST_DESCRIBE_STRUCT(Feed, (), (from, name, hint, gb))

/// A row of the pack's `branch`.
struct Branch {
    std::string name, description;
    std::array<std::uint8_t, 3> color{};
    std::vector<Feed> sources;
    std::vector<std::string> stats, methods, findings;
};
BOOST_DESCRIBE_STRUCT(Branch, (), (name, description, color, sources, stats, methods, findings))

struct Stat {
    std::string name;
    double weight = 0;
    std::vector<std::string> subjects;
};
BOOST_DESCRIBE_STRUCT(Stat, (), (name, weight, subjects))

/// The pack's `science`.
struct ScienceRules {
    double returns_power = 0, points_a_day = 0, gb_a_point = 0;
    double first_level_points = 0, level_power = 0;
    Span level_luck{};
    int top_level = 0;
    double bonus_a_point = 0, gb_day_kw = 0;
    Table<Stat> stat;
};
BOOST_DESCRIBE_STRUCT(ScienceRules, (),
                      (returns_power, points_a_day, gb_a_point, first_level_points, level_power, level_luck,
                       top_level, bonus_a_point, gb_day_kw, stat))

/// The stats that are read here.
inline constexpr std::string_view sensor_stat = "sensor_area", survey_stat = "survey_rate",
                                  data_stat = "data_yield", transmission_stat = "transmission",
                                  research_stat = "research";

enum class Ability : std::uint8_t {
    coronagraph,
    infrared,
    remote_survey,
    sounding,
    sondes,
    robot_labs,
    volunteers,
    laser_link
};
BOOST_DESCRIBE_ENUM(Ability, coronagraph, infrared, remote_survey, sounding, sondes, robot_labs, volunteers,
                    laser_link)

struct Grant {
    Ability kind{};
    double strength = 0;
    std::string text;
};
BOOST_DESCRIBE_STRUCT(Grant, (), (kind, strength, text))

/// A row of the pack's `milestone`. Its id is the unlock that modules and buildings name in `needs`.
struct Milestone {
    std::string name, branch, description;
    int level = 0;
    std::optional<Grant> ability;
};
BOOST_DESCRIBE_STRUCT(Milestone, (), (name, branch, description, level, ability))

struct Topic {
    std::string name;
    std::optional<std::string> branch;
    std::vector<std::string> titles;
    std::vector<std::vector<std::string>> lines;
};
BOOST_DESCRIBE_STRUCT(Topic, (), (name, branch, titles, lines))

/// The pack's `codex`.
struct CodexRules {
    int most_entries = 0, most_asteroids = 0, most_species = 0;
    std::vector<std::string> definite_names;
    Table<Topic> topic;
};
BOOST_DESCRIBE_STRUCT(CodexRules, (), (most_entries, most_asteroids, most_species, definite_names, topic))

inline const Table<Branch>& branches_of(const World& world) { return world.rules<Table<Branch>>(); }

/// The strength of the best such ability that an entity's owner has unlocked; 0 if it has none.
double ability_of(const World& world, Id entity, Ability ability);

/// Something that a milestone makes usable.
struct Unlocked {
    /// "module", "building" or "ability".
    std::string kind;
    std::string id, name, description;
};
BOOST_DESCRIBE_STRUCT(Unlocked, (), (kind, id, name, description))
std::vector<Unlocked> unlocked_by(const Content& content, std::string_view milestone);

void add_sections(Schema& schema);

}  // namespace orrery::game::knowledge
