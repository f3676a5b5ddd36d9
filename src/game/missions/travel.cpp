// Getting a ship out of its hangar, off the ground and to where a step needs it.
#include <algorithm>
#include <utility>

#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/orbital/swarm.hpp"
#include "game/missions/captain.hpp"
#include "game/missions/sources.hpp"

namespace orrery::game::missions {
namespace {

constexpr double lookout_days = 5;

Checked<void> make_hop(const Captain& captain, Id craft, mechatronic::Way way, Ref order) {
    const auto hop = mechatronic::check_ship_hop(captain.world, craft, way);
    const auto given = hop ? captain.give(order) : std::unexpected(hop.error());
    const std::string& body = captain.name(body_at(captain.world, craft));
    const bool down = way == mechatronic::Way::down;
    if (!given)
        return refuse("{} cannot {} {}. {}", captain.name(craft), down ? "land on" : "lift off from", body,
                      given.error().reason);
    captain.count_burn(craft == captain.ship ? hop->delta_v_km_s : 0,
                       propellant_of(captain.world, hop->drive), hop->propellant_t);
    if (down) captain.note(fmt::format("{} lands on {}.", captain.name(craft), body));
    return {};
}

/// A ship on a coast can make only for what it circles, or for a satellite of that.
Headway end_coast(const Captain& captain, Id goal) {
    const World& world = captain.world;
    const Id hub = mechatronic::whereabouts_of(world, mechatronic::SkyAt(world), captain.ship).body;
    if (goal != Id::none) {
        const std::vector<Id> line = orbital::lineage(world, goal);
        const auto at_hub = std::ranges::find(line, hub);
        if (at_hub != line.end() && at_hub != line.begin() &&
            captain.give(mechatronic::Fly{{captain.ship}, *(at_hub - 1)}))
            return again();
    }
    const auto given = captain.give(mechatronic::Fly{{captain.ship}, hub});
    return given ? again()
                 : stuck(fmt::format("{} is adrift. {}", captain.name(captain.ship), given.error().reason));
}

Headway leave_ground(const Captain& captain) {
    if (!captain.is_landed()) return done();
    top_up(captain);
    const auto lifted = lift_off(captain, captain.ship);
    if (lifted || captain.post.errand || captain.post.stage.detours > 0) return done_unless(lifted);
    return begin_errand(captain, {.wants = wants_of(captain), .fixed = true});
}

/// A colony that has the propellant for it will get the ship off the ground again.
bool can_refill_beside(const Captain& captain, Id place) {
    const World& world = captain.world;
    const auto drive = main_drive(world, captain.ship);
    if (!drive || place == Id::none) return false;
    const mechatronic::Outset full = tanked(world, captain.ship);
    const Count tank_kg = static_cast<Count>(full.propellant_t[std::to_underlying(*drive)] * kg_per_t);
    return spare_kg(captain, place, propellant_of(world, *drive), 0) >= tank_kg &&
           after_hop(world, captain.ship, full, captain.here(), mechatronic::Way::up);
}

}  // namespace

Checked<void> land(const Captain& captain, Id craft, Id beside) {
    return make_hop(captain, craft, mechatronic::Way::down, mechatronic::Land{{craft}, beside});
}

Checked<void> lift_off(const Captain& captain, Id craft) {
    return make_hop(captain, craft, mechatronic::Way::up, mechatronic::LiftOff{{craft}});
}

Checked<void> land_for_visit(const Captain& captain, Id beside) {
    if (captain.is_landed()) {
        if (beside == Id::none || !mechatronic::needs_shuttles(captain.world, captain.ship, beside))
            return {};
        if (auto up = lift_off(captain, captain.ship); !up) return up;
    }
    auto able = check_visit(captain.world, captain.ship, mechatronic::outset_of(captain.world, captain.ship),
                            captain.here());
    if (!able && !can_refill_beside(captain, beside)) return able;
    return land(captain, captain.ship, beside);
}

Headway set_free(const Captain& captain) {
    const World& world = captain.world;
    const Id carrier = world.get<mechatronic::Ship>(captain.ship).carrier;
    if (carrier != Id::none) {
        if (captain.here() == Id::none)
            return captain.busy(Activity::waiting, fmt::format("Riding in {}.", captain.name(carrier)),
                                lookout_days);
        return done_unless(ready_craft(captain, captain.ship, carrier).and_then([&] {
            return captain.give(mechatronic::Undock{captain.ship});
        }));
    }
    if (!mechatronic::check_crewed(world, captain.ship)) take_crew(captain);
    if (mechatronic::check_crewed(world, captain.ship)) return done();
    return stuck(fmt::format("{} needs a crew of {}, and no place of yours in reach has one to give.",
                             captain.name(captain.ship),
                             mechatronic::crew_needed(world.get<mechatronic::Ship>(captain.ship))));
}

Headway ready_to_leave(const Captain& captain) {
    if (Headway free = set_free(captain); !free) return free;
    if (Headway home = recover_craft(captain); !home) return home;
    return leave_ground(captain);
}

Headway reach(const Captain& captain, Id body) {
    if (Headway free = set_free(captain); !free) return free;
    if (captain.here() == Id::none) return end_coast(captain, body);
    if (body == Id::none || captain.here() == body) return done();
    if (!captain.knows(body, Acquaintance::tracked)) {
        if (captain.rehearsal) {
            captain.rehearsal->blind = true;
            return stuck(
                fmt::format("No course can be laid until sensors have tracked {}.", captain.name(body)));
        }
        return captain.busy(Activity::waiting,
                            fmt::format("Waiting for sensors to track {}.", captain.name(body)),
                            lookout_days);
    }
    if (Headway ready = ready_to_leave(captain); !ready) return ready;
    return fly(captain, body);
}

Headway meet(const Captain& captain, Id place) {
    const World& world = captain.world;
    if (place == captain.ship || mechatronic::can_reach(world, captain.ship, place)) return done();
    const auto* where = world.find<mechatronic::Location>(place);
    if (!where)
        return captain.busy(Activity::waiting, fmt::format("Waiting for {} to arrive.", captain.name(place)),
                            lookout_days);
    const bool is_grounded = where->landed;
    if (Headway there = reach(captain, where->body); !there) return there;
    if (mechatronic::can_reach(world, captain.ship, place)) return done();
    if (!is_grounded) return leave_ground(captain);
    // A ship that cannot land may yet send a shuttle, or drop its cargo.
    std::ignore = land_for_visit(captain, place);
    return done();
}

Checked<Id> body_of_step(const Captain& captain, Id body, std::optional<GoodRow> good) {
    if (!captain.world.has<orbital::Swarm>(body)) return body;
    Id& chosen = captain.post.stage.body;
    if (chosen != Id::none) return chosen;
    return choose_member(captain, body, good).transform([&](Id member) { return chosen = member; });
}

}  // namespace orrery::game::missions
