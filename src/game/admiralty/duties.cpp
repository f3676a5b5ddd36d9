#include "game/admiralty/duties.hpp"

#include "core/sorting.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/personnel/community.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/admiralty/trip.hpp"
#include "game/missions/sources.hpp"
#include "kernel/names.hpp"

namespace orrery::game::admiralty {
namespace {

bool ferry_leavers(Steward& steward, Reckoner& reckoner, Id ship, const Craft& craft) {
    const World& world = steward.world;
    for (const Id from : reckoner.colonies()) {
        const Count leavers =
            std::min(personnel::wishing_to_leave(world, from), personnel::room_for(world, ship));
        if (leavers <= 0 || !steward.directs(from)) continue;
        for (const Id to : reckoner.colonies()) {
            const Count people = std::min(leavers, personnel::room_for(world, to));
            if (people <= 0 || shuns(world, ship, to) || personnel::wishing_to_leave(world, to) > 0 ||
                !personnel::check_move(world, from, to, 0, people) ||
                Trip(reckoner, craft).top_up().call_at(from).top_up().call_at(to).haven() == Id::none)
                continue;
            return dispatch(
                steward, ship,
                {.steps = {{.kind = StepKind::ferry, .from = from, .to = to, .civilians = people}}},
                say(world, "ferry",
                    {{"ship", name_of(world, ship)},
                     {"people", std::to_string(people)},
                     {"source", name_of(world, from)},
                     {"place", name_of(world, to)}}),
                {.area = Area::logistics, .target = to});
        }
    }
    return false;
}

bool stand_guard(Steward& steward, Reckoner& reckoner, Id ship, const Craft& craft) {
    const World& world = steward.world;
    std::vector<Id> guarded;
    for (const Id other : steward.charges<Posting>()) {
        if (other == ship || calling_of(world, other) != Calling::guard) continue;
        if (const Assignment* assignment = assignment_of(world, other))
            guarded.push_back(assignment->target);
        else if (world.has<mechatronic::Location>(other))
            guarded.push_back(missions::body_at(world, other));
    }
    std::vector<Id> colonies = reckoner.colonies();
    std::erase_if(colonies, [&](Id colony) {
        return std::ranges::contains(guarded, missions::body_at(world, colony));
    });
    if (std::ranges::any_of(colonies,
                            [&](Id colony) { return missions::body_at(world, colony) == craft.body; }))
        return false;
    sort_stably(colonies, std::greater{}, [&](Id colony) { return personnel::people_at(world, colony); });
    for (const Id colony : colonies) {
        const Id body = missions::body_at(world, colony);
        // Only where the colony can feed its crew.
        if (orbit_access_t(world, colony, mechatronic::Way::up) <= 0 || shuns(world, ship, body) ||
            Trip(reckoner, craft).top_up().fly(body).haven() == Id::none)
            continue;
        return dispatch(steward, ship, {.steps = {{.kind = StepKind::go, .body = body}}},
                        say(world, "guard",
                            {{"ship", name_of(world, ship)},
                             {"body", name_of(world, body)},
                             {"place", name_of(world, colony)}}),
                        {.area = Area::logistics, .target = body});
    }
    return false;
}

}  // namespace

void employ_liners_and_guards(Steward& logistics) {
    const World& world = logistics.world;
    const auto suits = [&](Id ship) {
        const auto calling = calling_of(world, ship);
        return calling == Calling::liner || calling == Calling::guard;
    };
    Reckoner reckoner(logistics);
    for (const Id ship : ships_to_employ(logistics, Area::logistics, suits)) {
        const auto craft = craft_of(world, ship);
        const auto employ = calling_of(world, ship) == Calling::liner ? ferry_leavers : stand_guard;
        if (!craft || !employ(logistics, reckoner, ship, *craft)) rest(logistics, Area::logistics, ship);
    }
}

void send_on_trials(Steward& construction, Id ship) {
    constexpr std::size_t most_tried = 4;
    const World& world = construction.world;
    const auto craft = craft_of(world, ship);
    if (!craft) return;
    Reckoner reckoner(construction);
    const auto send = [&](std::string_view key, Id body, bool lands) {
        const Step out{.kind = StepKind::go, .body = body, .land = lands};
        const Step back{.kind = StepKind::go, .body = craft->body, .land = craft->landed};
        if (dispatch(construction, ship, {.steps = {out, back}},
                     say(world, key, {{"ship", name_of(world, ship)}, {"body", name_of(world, body)}}),
                     {.area = Area::construction, .target = body}) &&
            mission_of(world, ship) != Id::none)
            posting_of(construction, ship).tried = true;
    };
    const Trip start(reckoner, *craft);
    if (!craft->landed && craft->ratings[mechatronic::Rating::legs_kn] > 0 &&
        Trip(start).land().lift_off().possible)
        return send("landing_trials", craft->body, true);
    std::vector<Id> others = reckoner.destinations();
    std::erase(others, craft->body);
    Id best{};
    double least_days = 0;
    for (const Id body : reckoner.nearest(craft->body, std::move(others), most_tried)) {
        Trip trip = start;
        if (!trip.fly(body).fly(craft->body).possible || (best != Id::none && trip.days >= least_days))
            continue;
        best = body;
        least_days = trip.days;
    }
    if (best != Id::none) return send("trials", best, false);
    rest(construction, Area::construction, ship, say(world, "no_trials", {{"ship", name_of(world, ship)}}));
}

}  // namespace orrery::game::admiralty
