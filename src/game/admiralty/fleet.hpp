#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "game/admiralty/rules.hpp"
#include "game/automation/steward.hpp"
#include "game/missions/mission.hpp"

/// What every planner of ships shares: which are free, sending them out, and watching over them.
namespace orrery::game::admiralty {

/// A mission that automation gave.
struct Assignment {
    Id mission{};
    Area area{};
    /// The body or place that it is about, and for cargo where that goes and what it is.
    Id target{}, buyer{};
    std::optional<GoodRow> good;
    bool repeats = false;
    std::optional<Seconds> held_since;
};
BOOST_DESCRIBE_STRUCT(Assignment, (), (mission, area, target, buyer, good, repeats, held_since))

struct Shunned {
    Id target{};
    Seconds until = 0;
};
BOOST_DESCRIBE_STRUCT(Shunned, (), (target, until))

/// What automation remembers of a ship.
struct Posting {
    Seconds first_seen = 0;
    /// The latest, which may be over.
    Assignment assignment;
    /// By Area: it is not looked at again before then.
    std::array<Seconds, area_count> resting_until{};
    /// Why it is idle, as the planner of `idle_area` last found.
    Saying idle;
    Area idle_area{};
    std::vector<Shunned> shunned;
    /// The hangar that it belongs in, if it has been seen in one.
    Id carrier{};
    /// It has been seen at work.
    bool tried = false;
};
BOOST_DESCRIBE_STRUCT(Posting, (),
                      (first_seen, assignment, resting_until, idle, idle_area, shunned, carrier, tried))

Posting& posting_of(Steward& steward, Id ship);

std::optional<Calling> calling_of(const World& world, Id ship);

/// It is at a body and out of any hangar, with no mission or tasks, and no settlers need it.
bool is_free(const Steward& steward, Id ship);

/// The free, crewed ships with a drive that suit and have rested, the longest rested first, and no more than
/// a round can weigh.
std::vector<Id> ships_to_employ(Steward& steward, Area area, const std::function<bool(Id)>& suits);

/// Leaves a ship alone for a time. The reason, if there is one, is shown to the player meanwhile.
void rest(Steward& steward, Area area, Id ship, Saying why = {});

/// Starts or suggests a mission for a ship, and says whether either was done. A target that is refused is
/// shunned.
bool dispatch(Steward& steward, Id ship, StartMission mission, const Saying& saying, Assignment assignment);

/// The assignment of a ship that is still on the mission that automation gave it.
const Assignment* assignment_of(const World& world, Id ship);

/// Whether one of the ships is on such a mission about that target.
bool is_assigned(const World& world, const std::vector<Id>& ships, Id target);

bool shuns(const World& world, Id ship, Id target);

/// Reports the area's ships that are idle or held up, and gives up the missions that stay so.
void watch_fleet(Steward& steward, Area area);

/// Crews, supplies and overhauls a free ship, or returns it to its hangar. Says whether it is fit for work.
bool make_ready(Steward& steward, Area area, Id ship);

Checked<bool> act(Steward& steward, Id entity, Ref order, const Saying& saying);
void report(Steward& steward, Id entity, const Saying& saying);

void forget_in_postings(World& world, Id leaving);

}  // namespace orrery::game::admiralty
