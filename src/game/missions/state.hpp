#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "game/missions/mission.hpp"

/// What missions keep, and the pack's rules for them.
namespace orrery::game::missions {

enum class Activity : std::uint8_t { waiting, flying, working, stuck };
BOOST_DESCRIBE_ENUM(Activity, waiting, flying, working, stuck)

/// A span of time in which a ship did one thing. The last of a log lasts until it is replaced.
struct Stretch {
    int step = 0;
    Activity activity{};
    /// A whole sentence.
    std::string text;
    Seconds begin = 0, end = 0;
};
BOOST_DESCRIBE_STRUCT(Stretch, (), (step, activity, text, begin, end))

/// One good of a step that carries goods.
struct Consignment {
    GoodRow good = 0;
    /// Yet to be delivered, and the part of that which is aboard.
    Count left_kg = 0, aboard_kg = 0;
    /// What the ship had for itself when loading began.
    Count own_kg = 0;
};
BOOST_DESCRIBE_STRUCT(Consignment, (), (good, left_kg, aboard_kg, own_kg))

enum class Phase : std::uint8_t { fresh, fetching, loading, delivering, finishing };
BOOST_DESCRIBE_ENUM(Phase, fresh, fetching, loading, delivering, finishing)

/// What a ship remembers of the step in hand.
struct Stage {
    Phase phase{};
    /// Its condition has been read.
    bool begun = false;
    /// What it chose for a step that left them open, or named a belt.
    Id body{}, source{};
    std::optional<Seconds> until;
    std::vector<Consignment> bill;
    /// It makes one trip with what it can take.
    bool one_load = false;
    /// The most that it may weigh when it sets out laden.
    double most_t = 0;
    /// People yet to be delivered, and those of them who are aboard.
    Count crew = 0, civilians = 0, crew_aboard = 0, civilians_aboard = 0;
    /// Errands since it last got under way or was stuck.
    int detours = 0;
    /// What its last errand could not get, as a sentence, and whether that errand got anything.
    std::string shortfall;
    bool gained = false;
};
BOOST_DESCRIBE_STRUCT(Stage, (),
                      (phase, begun, body, source, until, bill, one_load, most_t, crew, civilians,
                       crew_aboard, civilians_aboard, detours, shortfall, gained))

/// How far a ship goes to get a good: takes it if it is in reach; digs and refines it where it is; flies
/// for it unless it has got a fair amount; flies for all of it.
enum class Effort : std::uint8_t { handy, here, far, utmost };
BOOST_DESCRIBE_ENUM(Effort, handy, here, far, utmost)

struct Want {
    GoodRow good = 0;
    /// What is to be aboard in all.
    Count kg = 0;
    Effort effort{};
};
BOOST_DESCRIBE_STRUCT(Want, (), (good, kg, effort))

/// Getting supplies, for a `refuel` step or because another step cannot go on without them.
struct Errand {
    std::vector<Want> wants;
    /// The place or body that it is making for; none for where it is.
    Id site{};
    /// It goes nowhere else.
    bool fixed = false;
    double days = 0;
    /// Set on arrival.
    std::optional<Seconds> until;
    std::vector<Id> tried;
    /// The recipes that it switched on, and by GoodRow what was aboard on arrival.
    std::vector<std::size_t> recipes;
    std::vector<Count> held_kg;
    bool gained = false;
};
BOOST_DESCRIBE_STRUCT(Errand, (), (wants, site, fixed, days, until, tried, recipes, held_kg, gained))

/// One ship's way through a mission. Each goes at its own pace.
struct Posting {
    Id ship{};
    int step = 0;
    int round = 0;
    Seconds round_began = 0;
    bool finished = false;
    /// It is left alone until then, unless it `awaits_task` and that ends first.
    Seconds wake = 0;
    bool awaits_task = false;
    /// Tries in a row that got nowhere.
    int failures = 0;
    /// The player is not told again that it is stuck, and it does not stop again for low supplies, before.
    Seconds quiet_until = 0, calm_until = 0;
    Stage stage;
    std::optional<Errand> errand;
    /// Oldest first.
    std::vector<Stretch> log;
    double delta_v_km_s = 0;
};
BOOST_DESCRIBE_STRUCT(Posting, (),
                      (ship, step, round, round_began, finished, wake, awaits_task, failures, quiet_until,
                       calm_until, stage, errand, log, delta_v_km_s))

enum class Standing : std::uint8_t { active, paused, done, cancelled, failed };
BOOST_DESCRIBE_ENUM(Standing, active, paused, done, cancelled, failed)

/// On an entity that also has an Owner.
struct Mission {
    /// As it was ordered, but with a name. Ids of what is gone are cleared.
    StartMission order;
    Standing standing{};
    /// Why it is paused or has ended, if that needs saying.
    std::string note;
    Seconds started = 0;
    std::optional<Seconds> ended;
    Id fleet{};
    std::vector<Posting> postings;

    [[nodiscard]] bool is_over() const { return standing >= Standing::done; }
};
BOOST_DESCRIBE_STRUCT(Mission, (), (order, standing, note, started, ended, fleet, postings))

/// On a ship, and on a shuttle that it has sent out.
struct OnMission {
    Id mission{};
};
BOOST_DESCRIBE_STRUCT(OnMission, (), (mission))

/// On a carrier whose shuttle is out. It outlasts a mission, so that the next does not leave without it.
struct Sortie {
    Id craft{};
    /// Since when it has been unable to come back.
    std::optional<Seconds> overdue;
};
BOOST_DESCRIBE_STRUCT(Sortie, (), (craft, overdue))

/// On a ship that is about to attack or raid.
struct Strike {
    Id target{};
    bool raids = false;
    /// Automation gave it, so it starts no war.
    bool automated = false;
};
BOOST_DESCRIBE_STRUCT(Strike, (), (target, raids, automated))

struct PaceRules {
    double factor = 0, share = 0;
};
BOOST_DESCRIBE_STRUCT(PaceRules, (), (factor, share))

/// The pack's `missions`, where each key is explained.
struct MissionRules {
    int most_steps = 0, most_ships = 0, kept_missions = 0, kept_stretches = 0;
    double longest_retry_days = 0, least_round_days = 0, refuel_days = 0, transmit_days = 0;
    double make_below = 0, seek_below = 0, alarm_days = 0;
    std::array<double, 2> spared_days{};
    double margin_share = 0, year_km_s = 0, unsurveyed_km_s = 0;
    int members_tried = 0;
    double rescue_days = 0, patience_days = 0, forecast_years = 0, slow_days = 0;
    PaceRules brisk, urgent;
    Table<std::string> gas_of;
};
BOOST_DESCRIBE_STRUCT(MissionRules, (),
                      (most_steps, most_ships, kept_missions, kept_stretches, longest_retry_days,
                       least_round_days, refuel_days, transmit_days, make_below, seek_below, alarm_days,
                       spared_days, margin_share, year_km_s, unsurveyed_km_s, members_tried, rescue_days,
                       patience_days, forecast_years, slow_days, brisk, urgent, gas_of))

/// A row of the pack's `mission_template`.
struct MissionTemplate {
    std::string name, description;
    std::vector<Step> steps;
    bool repeat = false;
};
BOOST_DESCRIBE_STRUCT(MissionTemplate, (), (name, description, steps, repeat))

}  // namespace orrery::game::missions
