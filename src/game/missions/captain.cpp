#include "game/missions/captain.hpp"

#include <algorithm>
#include <cmath>

#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "game/automation/control.hpp"
#include "game/missions/sources.hpp"
#include "game/missions/words.hpp"
#include "kernel/names.hpp"
#include "kernel/orders.hpp"

namespace orrery::game::missions {
namespace {

constexpr double longest_unwatched_days = 30;
/// Enough for every step of a mission to be done at one instant, with its errands.
constexpr int most_moves = 200;

Headway watch_flight(const Captain& captain, Id craft) {
    const World& world = captain.world;
    const auto& voyage = world.get<mechatronic::Voyage>(craft);
    if (mechatronic::is_flying(world, craft)) {
        if (Headway passed = attack_under_way(captain); !passed) return passed;
        return {Headway::Is::held, Activity::flying,
                voyage.matching ? "Giving chase." : fmt::format("Flying to {}.", captain.name(voyage.to)),
                voyage.next_burn()};
    }
    // What was used while it waited is made good just before it leaves, if there is Δv to carry that.
    const Seconds last_call = voyage.depart - 2 * seconds_per_day;
    const double needed_km_s =
        (voyage.departure_km_s + voyage.arrival_km_s) * (1 + captain.rules.margin_share);
    if (world.now() >= last_call && mechatronic::delta_v_left_km_s(world, craft, voyage.drive) > needed_km_s)
        top_up(captain);
    return {Headway::Is::held, Activity::waiting,
            voyage.matching ? "Waiting to give chase."
                            : fmt::format("Waiting for the window to {}.", captain.name(voyage.to)),
            world.now() < last_call ? last_call : voyage.depart};
}

/// Done if the ship and its shuttle are free for the next order.
Headway watch_tasks(const Captain& captain) {
    const World& world = captain.world;
    for (const Id craft : {captain.ship, craft_out(captain)}) {
        if (!world.has<mechatronic::Tasks>(craft)) continue;
        const mechatronic::Task* task = mechatronic::task_in_hand(world, craft);
        if (task && task->kind == mechatronic::TaskKind::fly) return watch_flight(captain, craft);
        const std::optional<Errand>& errand = captain.post.errand;
        const bool is_overdue = errand && errand->until && world.now() >= *errand->until;
        const bool is_starving = craft != captain.ship && endurance_days(world, craft) < 3;
        if (!task || is_overdue || is_starving) {
            std::ignore = captain.give(mechatronic::StopShip{craft});
            continue;
        }
        return captain.busy(Activity::working, work_text(world, craft, *task),
                            craft == captain.ship ? longest_unwatched_days : 1);
    }
    return done();
}

/// A ship that is running out of something to live on makes it where it is, before anything else.
bool stop_for_supplies(const Captain& captain) {
    Posting& post = captain.post;
    const World& world = captain.world;
    if (world.now() < post.calm_until || captain.here() == Id::none ||
        world.has<mechatronic::Voyage>(captain.ship) || craft_out(captain) != Id::none)
        return false;
    post.calm_until = captain.after(longest_unwatched_days);
    const auto shortest = first_to_run_out(world, captain.ship);
    if (!shortest || shortest->days > captain.rules.alarm_days) return false;
    top_up(captain);
    if (!can_get(world, captain.ship, captain.here(), shortest->good)) return false;
    std::vector<Want> wants = wants_of(captain);
    std::erase_if(wants, [&](const Want& want) { return want.good != shortest->good; });
    if (wants.empty() || wants.front().effort < Effort::far) return false;
    if (post.errand &&
        (!post.errand->until || std::ranges::contains(post.errand->wants, shortest->good, &Want::good)))
        return false;
    std::ignore = captain.give(mechatronic::StopShip{captain.ship});
    if (post.errand)
        post.errand->wants.insert(post.errand->wants.begin(), wants.front());
    else
        begin_errand(captain, {.wants = std::move(wants), .fixed = true});
    return true;
}

void hold(const Captain& captain, const Headway& headway) {
    Posting& post = captain.post;
    write_log(captain, headway);
    if (!headway.is_stuck()) {
        post.failures = 0;
        post.wake = headway.wake;
        return;
    }
    post.stage.detours = 0;
    post.wake =
        captain.after(std::min<double>(1 << std::min(post.failures, 20), captain.rules.longest_retry_days));
    // Much that stops a ship passes in a day, so the player hears only of what lasts.
    if (++post.failures != 2 || captain.world.now() < post.quiet_until) return;
    post.quiet_until = captain.after(days_per_year);
    record_mission_event(captain.world, captain.mission_id, "mission_stuck",
                         fmt::format("cannot go on. {}", headway.text));
}

/// Between the last step and the first.
Headway end_round(const Captain& captain) {
    Posting& post = captain.post;
    const StartMission& order = captain.order;
    if (!order.repeat || captain.rehearsal ||
        (order.until && holds(captain.world, captain.faction, *order.until))) {
        post.finished = true;
        return done();
    }
    const Seconds next = post.round_began + span_of_days(captain.rules.least_round_days);
    if (captain.world.now() < next)
        return {Headway::Is::held, Activity::waiting, "Waiting for the next round.", next};
    post.step = 0;
    ++post.round;
    post.round_began = captain.world.now();
    return again();
}

Headway make_move(const Captain& captain) {
    Posting& post = captain.post;
    if (stop_for_supplies(captain)) return again();
    if (Headway free = watch_tasks(captain); !free) {
        post.awaits_task = true;
        return free;
    }
    if (post.errand) {
        Headway headway = run_errand(captain);
        return headway ? again() : headway;
    }
    if (post.step >= std::ssize(captain.order.steps)) return end_round(captain);
    const auto& only_if = captain.step().only_if;
    const bool is_skipped =
        !std::exchange(post.stage.begun, true) && only_if && !holds(captain.world, captain.faction, *only_if);
    if (is_skipped) {
        captain.note("Its condition does not hold, so it is skipped.");
    } else {
        if (Headway headway = run_step(captain); !headway) return headway;
        if (Headway home = recover_craft(captain); !home) return home;
    }
    ++post.step;
    post.stage = {};
    // The planner closes its account of each step.
    return captain.rehearsal ? done() : again();
}

}  // namespace

Checked<void> Captain::give(Ref its_order) const {
    return rehearsal ? issue_order(world, faction, its_order) : give_order(world, faction, its_order);
}

const std::string& Captain::name(Id entity) const { return name_in_mission(world, entity); }

Id Captain::here() const { return body_at(world, ship); }

bool Captain::is_landed() const {
    const auto* location = world.find<mechatronic::Location>(ship);
    return location && location->landed;
}

bool Captain::knows(Id body, Acquaintance least) const {
    return acquaintance(world, faction, body) >= least ||
           (rehearsal && std::ranges::any_of(rehearsal->learnt, [&](const auto& learnt) {
                return learnt.first == body && learnt.second >= least;
            }));
}

const std::string& Captain::good_id(GoodRow good) const { return world.rules<Table<Good>>().ids[good]; }

Seconds Captain::after(double days) const { return world.now() + span_of_days(days); }

void Captain::note(std::string text) const {
    if (rehearsal && !std::ranges::contains(rehearsal->notes, text))
        rehearsal->notes.push_back(std::move(text));
}

void Captain::count_burn(double delta_v_km_s, GoodRow propellant, double propellant_t) const {
    post.delta_v_km_s += delta_v_km_s;
    if (!rehearsal) return;
    rehearsal->propellant_t += propellant_t;
    rehearsal->propellant_cr += propellant_t * world.rules<Table<Good>>().rows[propellant].price_cr_t;
}

void write_log(const Captain& captain, const Headway& headway) {
    std::vector<Stretch>& log = captain.post.log;
    const Seconds now = captain.world.now();
    if (!log.empty()) {
        Stretch& last = log.back();
        last.end = now;
        if (last.step == captain.post.step && last.activity == headway.activity &&
            (last.text == headway.text || headway.is_stuck())) {
            last.text = headway.text;
            return;
        }
        if (last.begin == now) log.pop_back();
    }
    log.push_back({captain.post.step, headway.activity, headway.text, now, now});
    if (!captain.rehearsal && std::ssize(log) > captain.rules.kept_stretches) log.erase(log.begin());
}

void Captain::count_delivery(GoodRow good, Count kg) const {
    if (!rehearsal) return;
    auto& lots = rehearsal->delivered;
    const auto lot = std::ranges::find(lots, good, &Lot::good);
    (lot == lots.end() ? lots.emplace_back(good) : *lot).kg += static_cast<double>(kg);
}

void direct_ship(const Captain& captain) {
    captain.post.awaits_task = false;
    for (int move = 0; move < most_moves; ++move) {
        const Headway headway = make_move(captain);
        if (headway.is == Headway::Is::held) return hold(captain, headway);
        if (!headway) continue;
        captain.post.failures = 0;
        if (!captain.post.log.empty() && captain.post.finished)
            captain.post.log.back().end = captain.world.now();
        return;
    }
    hold(captain, stuck(fmt::format("{} is getting nowhere with this step.", captain.name(captain.ship))));
}

void stand_down(const Captain& captain, bool halt) {
    if (halt) std::ignore = captain.give(mechatronic::StopShip{captain.ship});
    // Stopping a recipe would drop a task to run it, which can only be one given by hand.
    const mechatronic::Task* task = mechatronic::task_in_hand(captain.world, captain.ship);
    if (!task || task->kind != mechatronic::TaskKind::refine) switch_recipes_off(captain);
    recover_craft(captain);
}

}  // namespace orrery::game::missions
