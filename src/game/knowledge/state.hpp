#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/knowledge/charts.hpp"

/// The components. A faction has Charts, a Science and a Codex, or none of them.
namespace orrery::game::knowledge {

/// A body; or a member of a swarm, which is thus remembered when it is folded back.
struct Subject {
    Id body{};
    std::int64_t member = -1;

    auto operator<=>(const Subject&) const = default;
};
BOOST_DESCRIBE_STRUCT(Subject, (), (body, member))

struct Chart {
    Subject subject;
    /// From the faction's own work.
    Acquaintance level{};
    /// Toward the next level, from 0 to 1.
    double progress = 0;
};
BOOST_DESCRIBE_STRUCT(Chart, (), (subject, level, progress))

struct Charts {
    /// Of every body, at the least.
    Acquaintance start{};
    /// In order of subject.
    std::vector<Chart> charts;
    /// Sensors and laboratories have been stepped up to one instant, and are next at the other.
    Seconds settled = 0, due = 0;
};
BOOST_DESCRIBE_STRUCT(Charts, (), (start, charts, settled, due))

/// Who brought a body to a level before anyone else.
struct First {
    Acquaintance level{};
    Id faction{};
    /// The ship or colony, as it was then called.
    std::string by;
    Seconds seconds = 0;
};
BOOST_DESCRIBE_STRUCT(First, (), (level, faction, by, seconds))

/// On a body, lowest level first.
struct Firsts {
    std::vector<First> list;
};
BOOST_DESCRIBE_STRUCT(Firsts, (), (list))

struct Study {
    int level = 0;
    /// Toward the next level.
    double points = 0;
    double gathered_gb = 0, waiting_gb = 0;
    /// What was gathered, by the pack's order of the branch's sources. The rest was given.
    std::vector<double> by_source_gb;
    /// Its weight in the laboratories' work.
    double share = 1;
    /// How much it had gathered when it last passed its findings to its allies.
    double told_gb = 0;
};
BOOST_DESCRIBE_STRUCT(Study, (), (level, points, gathered_gb, waiting_gb, by_source_gb, share, told_gb))

/// What one level gave: a milestone, or else a bonus.
struct Technology {
    std::string branch, name;
    int level = 0;
    double points = 0;
    Seconds seconds = 0;
    std::optional<std::string> milestone, stat;
    double fraction = 0;
};
BOOST_DESCRIBE_STRUCT(Technology, (), (branch, name, level, points, seconds, milestone, stat, fraction))

struct Science {
    /// By row of the pack's `branch`.
    std::vector<Study> studies;
    /// Oldest first.
    std::vector<Technology> technologies;
    double sent_gb = 0;
};
BOOST_DESCRIBE_STRUCT(Science, (), (studies, technologies, sent_gb))

/// On a ship or colony whose transmitter is switched on.
struct Beaming {
    Seconds since = 0;
};
BOOST_DESCRIBE_STRUCT(Beaming, (), (since))

struct Entry {
    /// A row of the pack's `codex.topic`.
    std::string topic;
    std::optional<std::string> branch;
    /// Of the branch, if the entry tells of a technology.
    std::optional<int> level;
    Seconds seconds = 0;
    /// Each {key} of `names` is left in them, so that they follow a renaming. Read them through `spelled`.
    std::string title, text;
    /// Its place is `body`.
    Table<Id> names;
    /// The name of that body, once it is gone.
    std::optional<std::string> lost_place;
    /// The ship or colony, as it was then called.
    std::string by;
};
BOOST_DESCRIBE_STRUCT(Entry, (), (topic, branch, level, seconds, title, text, names, lost_place, by))

/// Oldest first.
struct Codex {
    std::vector<Entry> entries;
};
BOOST_DESCRIBE_STRUCT(Codex, (), (entries))

/// As `acquaintance`, but a survey or an exploring counts only if the faction did it itself. One that it
/// inherited with its charts is worth doing again, for the data.
Acquaintance first_hand(const World& world, Id faction, Id body);
/// Toward the level after that one.
double progress_on(const World& world, Id faction, Id body);
/// Adds it if it is missing. The reference lasts until the next call.
Chart& chart_of(World& world, Id faction, Id body);

}  // namespace orrery::game::knowledge
