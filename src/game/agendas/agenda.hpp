#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/agendas/condition.hpp"

/// Agendas as packs describe them. docs/agendas.md explains each key.
namespace orrery::game::agendas {

/// What a choice, a reward or a price does. Amounts below 0 take away.
struct Consequences {
    std::optional<Count> credits, crew, civilians;
    Table<double> goods_t;
    /// Shares of the place's stock that are lost.
    Table<double> spoils;
    Table<Count> buildings;
    std::optional<double> morale, loyalty;
    Table<double> data_gb;
    Table<double> bonuses;
    std::optional<double> bonus_years;
    /// A rating: one of the ship's modules that gives it fails.
    std::optional<std::string> breaks;
    std::optional<double> wear;
    /// One of the cast.
    std::optional<std::string> kills;
    std::vector<std::string> flags, opens;
};
BOOST_DESCRIBE_STRUCT(Consequences, (),
                      (credits, crew, civilians, goods_t, spoils, buildings, morale, loyalty, data_gb,
                       bonuses, bonus_years, breaks, wear, kills, flags, opens))

struct Outcome : Consequences {
    std::string outcome;
    /// A sentence for the epilogue.
    std::optional<std::string> legacy;
};
BOOST_DESCRIBE_STRUCT(Outcome, (Consequences), (outcome, legacy))

/// What may happen in place of a choice's own outcome.
struct Mishap : Outcome {
    double chance = 0;
};
BOOST_DESCRIBE_STRUCT(Mishap, (Outcome), (chance))

struct Choice : Outcome {
    std::string label;
    std::vector<Condition> needs;
    std::optional<Mishap> risk;
};
BOOST_DESCRIBE_STRUCT(Choice, (Outcome), (label, needs, risk))

/// When a story may be told: while the agenda is undecided, once it is won, or at any time.
enum class Season : std::uint8_t { undecided, won, any };
BOOST_DESCRIBE_ENUM(Season, undecided, won, any)

/// A story event. It is told once.
struct Story {
    std::string title, text;
    std::vector<Condition> when;
    std::optional<double> after_days;
    /// "ship", "colony" or a charter; else wherever most of the people are.
    std::optional<std::string> at;
    std::optional<Season> season;
    Table<Choice> choice;
    std::string otherwise;
};
BOOST_DESCRIBE_STRUCT(Story, (), (title, text, when, after_days, at, season, choice, otherwise))

/// It leads to an address of the client, or else runs the clock to the "next_event".
struct Link {
    std::string label, to;
};
BOOST_DESCRIBE_STRUCT(Link, (), (label, to))

struct Task {
    std::string title, hint;
    std::vector<std::string> steps;
    std::vector<Link> links;
    std::vector<Condition> goal;
    /// From the day that its group opens.
    std::optional<double> deadline_years;
    std::optional<Consequences> reward, if_late, if_ignored;
};
BOOST_DESCRIBE_STRUCT(Task, (),
                      (title, hint, steps, links, goal, deadline_years, reward, if_late, if_ignored))

struct TaskGroup {
    std::string title, text;
    /// The groups whose tasks must all be settled first.
    std::vector<std::string> after;
    bool by_choice = false;
    Table<Task> task;
};
BOOST_DESCRIBE_STRUCT(TaskGroup, (), (title, text, after, by_choice, task))

struct Loss {
    std::string title, text;
    std::vector<Condition> when;
    std::optional<double> for_days;
};
BOOST_DESCRIBE_STRUCT(Loss, (), (title, text, when, for_days))

enum class Ending : std::uint8_t { won, lost };
BOOST_DESCRIBE_ENUM(Ending, won, lost)

/// A paragraph of an epilogue.
struct Passage {
    std::string text;
    std::optional<Ending> only;
    std::vector<Condition> when;
};
BOOST_DESCRIBE_STRUCT(Passage, (), (text, only, when))

/// Whoever the faction calls, when it calls home.
struct Home {
    std::string name;
    double light_years = 0;
};
BOOST_DESCRIBE_STRUCT(Home, (), (name, light_years))

struct Script {
    Table<TaskGroup> group;
    Table<Story> event;
    Table<Loss> loss;
    std::vector<Passage> epilogue;
};
BOOST_DESCRIBE_STRUCT(Script, (), (group, event, loss, epilogue))

/// A row of the pack's `agenda`.
struct Agenda : Script {
    std::string name, description, goal;
    /// Suggestions for a new game.
    std::optional<std::string> system, scenario;
    Home home;
    /// Groups that would wait for a choice, but here are open from the start.
    std::vector<std::string> opens;
    /// For each task that has no price of its own.
    Consequences if_ignored;
    std::optional<Consequences> if_abandoned;
};
BOOST_DESCRIBE_STRUCT(Agenda, (Script),
                      (name, description, goal, system, scenario, home, opens, if_ignored, if_abandoned))

struct MeasureWords {
    std::string label;
    /// In its place when the condition has no `of`.
    std::optional<std::string> plain;
    std::optional<std::string> unit;
};
BOOST_DESCRIBE_STRUCT(MeasureWords, (), (label, plain, unit))

struct SortWords {
    std::string plural, stand_in;
};
BOOST_DESCRIBE_STRUCT(SortWords, (), (plural, stand_in))

struct Role {
    std::string trade, stand_in;
};
BOOST_DESCRIBE_STRUCT(Role, (), (trade, stand_in))

struct OnwardRules {
    Count least_sleepers = 0;
    double most_wear = 0, least_fuel_share = 0;
    Table<double> cargo_t;
};
BOOST_DESCRIBE_STRUCT(OnwardRules, (), (least_sleepers, most_wear, least_fuel_share, cargo_t))

/// The pack's `agendas`, where each key is explained.
struct Rules {
    double answer_days = 0, quiet_days = 0, most_cheer = 0;
    int rival_days = 0;
    double kw_at_one_light_year = 0, call_days = 0;
    OnwardRules onward;
    Script common;
    Loss given_up;
    Table<MeasureWords> measures;
    Table<SortWords> sorts;
    Table<Role> cast;
    /// What to call each: a stat that a bonus may raise; a service or rating; a word that has no value.
    Table<std::string> stats, terms, stand_ins;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (answer_days, quiet_days, most_cheer, rival_days, kw_at_one_light_year, call_days,
                       onward, common, given_up, measures, sorts, cast, stats, terms, stand_ins))

/// An agenda with the common script added to its own.
Script whole_script(const Rules& rules, const Agenda& agenda);
const Script& script_of(const World& world, std::string_view agenda);

void install_agenda_rules(Engine& engine);

}  // namespace orrery::game::agendas
