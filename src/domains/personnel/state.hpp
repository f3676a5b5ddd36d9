#pragma once

#include "domains/personnel/rules.hpp"

namespace orrery::personnel {

enum class Level : std::uint8_t { counts, groups, people };
BOOST_DESCRIBE_ENUM(Level, counts, groups, people)

/// Crew are gloomy, even or cheerful by nature, in shares of 1, 2 and 1.
inline constexpr std::size_t temper_count = 3;
inline constexpr std::array<Count, temper_count> temper_weights{1, 2, 1};

/// Nameless crew of one trade and temper.
struct Group {
    Count people = 0;
    double skill = 0;
};
BOOST_DESCRIBE_STRUCT(Group, (), (people, skill))

constexpr std::size_t trade_of_group(std::size_t index) { return index / temper_count; }
/// -1, 0 or 1.
constexpr double temper_of_group(std::size_t index) { return static_cast<double>(index % temper_count) - 1; }

/// The temper of the group that someone of this nature, from -1 to 1, belongs in.
constexpr std::size_t temper_index(double temper) { return temper < -0.5 ? 0 : temper < 0.5 ? 1 : 2; }

/// One of a place's crew or civilians, who is still in its head count. The entity also has a Name.
struct Person {
    Id place{};
    bool crew = true;
    /// Singled out, or a leader: stays named at any level of detail.
    bool kept = false;
    /// Of the portrait.
    std::uint32_t seed = 0;
    bool feminine = false;
    /// Moves on during cryo-sleep.
    Seconds born = 0;
    std::string homeworld;
    std::vector<std::string> likes;
    std::string belief;
    Duty trade{};
    double skill = 0;
    /// From -1 to 1.
    double temper = 0;
};
BOOST_DESCRIBE_STRUCT(Person, (),
                      (place, crew, kept, seed, feminine, born, homeworld, likes, belief, trade, skill,
                       temper))

/// Someone who lost their name only because the detail fell, and who gets it back when it rises.
struct Memory {
    std::string name;
    Person person;
};
BOOST_DESCRIBE_STRUCT(Memory, (), (name, person))

/// A leader's action, while it lasts and until it may be taken again.
struct Measure {
    Duty duty{};
    Seconds until = 0;
    Seconds rested = 0;
};
BOOST_DESCRIBE_STRUCT(Measure, (), (duty, until, rested))

/// Changes whose fractions of a person are carried from step to step.
enum class Change : std::uint8_t { born, aged, crew_aged, want, crew_want, served, deserted, recruited };

/// The people of a place. `crew` and the place's Headcount of civilians hold the ledger's "people" at every
/// level. Groups and named people only divide them, so a change of level cannot lose anyone.
struct Community {
    /// A row of the pack's `people.species`.
    std::uint32_t species = 0;
    Level level{};
    Count crew = 0;
    /// Civilians fill the posts that death or desertion empties.
    Count posts = 0;
    Seconds founded = 0;

    /// Of those who do each duty, from 0 to 1.
    ByDuty skill{};
    double crew_age_years = 0;
    /// Shares of the civilians.
    double children = 0, elders = 0;

    LifeSupport support;
    double paid = 1, tax = 0;
    /// The shares of need that the last step met.
    ByVital met{1, 1, 1};
    double medicine_met = 1, luxuries_met = 1;
    /// How far want has run the body down, from 0 to 1.
    ByVital strain{};
    /// Health but for strain.
    double fitness = 1;
    double crew_morale = 0, civilian_morale = 0;
    /// What mandates kept and broken add to morale. It fades.
    double cheer = 0;
    /// So that a famine or a mutiny is one event.
    bool dying = false, deserting = false;

    /// Shares of the crew; none is automatic.
    std::optional<ByDuty> roster;
    ByDuty work{};
    /// As ordered; there may be too few beds.
    Count crew_to_sleep = 0, civilians_to_sleep = 0;

    /// By trade, then temper; empty at `counts`. With the named crew they add up to `crew`.
    std::vector<Group> groups;
    std::vector<Id> named;
    std::vector<Memory> memories;
    /// How many have ever been named here, which seeds the next.
    std::uint64_t namings = 0;

    std::vector<Measure> measures;
    /// What leaders and their measures add; `review_leadership` writes both.
    Effects effects{};
    ByDuty duty_bonus{};

    Meter meter;
    /// By Change.
    std::array<double, 8> remainders{};
};
BOOST_DESCRIBE_STRUCT(Community, (),
                      (species, level, crew, posts, founded, skill, crew_age_years, children, elders, support,
                       paid, tax, met, medicine_met, luxuries_met, strain, fitness, crew_morale,
                       civilian_morale, cheer, dying, deserting, roster, work, crew_to_sleep,
                       civilians_to_sleep, groups, named, memories, namings, measures, effects, duty_bonus,
                       meter, remainders))

constexpr double real(Count count) { return static_cast<double>(count); }

/// Adds an empty one, with its Headcount, if the place has none.
Community& community_of(World& world, Id place);

/// The place's Name, if it has one.
std::string place_name(const World& world, Id place);

/// Who is in cryo-sleep: those ordered there, and civilians who have no berth, as far as the beds go.
struct Sleepers {
    Count crew = 0, civilians = 0;
};
Sleepers sleepers_of(const Community& community, Count civilians);

/// Books civilians who have just been counted in or out. `children` and `elders` are shares of them.
void mix_ages(Community& community, Count civilians_now, Count change, double children, double elders);

/// The `crew` of all places.
Count count_crews(const World& world);

}  // namespace orrery::personnel
