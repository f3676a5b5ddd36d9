#include "game/missions/roster.hpp"

#include <algorithm>
#include <ranges>

#include "domains/mechatronic/ships/tasks.hpp"
#include "game/missions/fleets.hpp"
#include "game/missions/handling.hpp"
#include "game/missions/vetting.hpp"
#include "game/missions/words.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game {
namespace missions {
namespace {

const Stretch* trouble_of(const Posting& post) {
    return !post.finished && !post.log.empty() && post.log.back().activity == Activity::stuck
               ? &post.log.back()
               : nullptr;
}

void close_log(const World& world, Posting& post) {
    if (!post.log.empty() && !post.finished) post.log.back().end = world.now();
}

void release_ship(World& world, Id mission, Posting& post) {
    close_log(world, post);
    post.finished = true;
    post.errand.reset();
    post.stage = {};
    const auto* sortie = world.find<Sortie>(post.ship);
    for (const Id craft : {post.ship, sortie ? sortie->craft : Id::none})
        if (mission_of(world, craft) == mission) world.remove<OnMission>(craft);
}

/// It gives no order, so a farewell may call it.
void close_mission(World& world, Id id, Standing standing, std::string note) {
    Mission& mission = world.get<Mission>(id);
    for (Posting& post : mission.postings) release_ship(world, id, post);
    mission.standing = standing;
    mission.note = std::move(note);
    mission.ended = world.now();
    if (standing == Standing::failed)
        record_mission_event(world, id, "mission_failed", "has failed. " + mission.note);
    if (standing == Standing::done && mission.fleet == Id::none)
        record_mission_event(world, id, "mission_done", "is done.");
}

bool is_all_finished(const Mission& mission) {
    return std::ranges::all_of(mission.postings, &Posting::finished);
}

void withdraw_ship(World& world, Id ship, bool halt, std::string_view why) {
    const Id id = mission_of(world, ship);
    if (id == Id::none) return;
    Mission& mission = world.get<Mission>(id);
    world.remove<OnMission>(ship);
    const auto post = std::ranges::find(mission.postings, ship, &Posting::ship);
    if (post == mission.postings.end()) return;
    stand_down(captain_of(world, id, *post), halt && mission.standing == Standing::active);
    release_ship(world, id, *post);
    if (is_all_finished(mission))
        close_mission(world, id, Standing::cancelled, fmt::format("{} {}", name_of(world, ship), why));
}

void pause(World& world, Id id, Id left_alone, std::string note) {
    Mission& mission = world.get<Mission>(id);
    for (Posting& post : mission.postings) {
        if (post.finished) continue;
        stand_down(captain_of(world, id, post), post.ship != left_alone);
        write_log(captain_of(world, id, post), {Headway::Is::held, Activity::waiting, "Paused."});
    }
    mission.standing = Standing::paused;
    mission.note = std::move(note);
}

/// Nobody is watching a mission that automation or a fleet gave, so it must not wait for ever.
void give_up_if_hopeless(World& world, Id id) {
    const Mission& mission = world.get<Mission>(id);
    if (!mission.order.automated && mission.fleet == Id::none) return;
    const double patience_s = world.rules<MissionRules>().patience_days * seconds_per_day;
    for (const Posting& post : mission.postings)
        if (const Stretch* trouble = trouble_of(post);
            trouble && static_cast<double>(world.now() - trouble->begin) > patience_s)
            return end_mission(world, id, Standing::failed, trouble->text);
}

void forget_old_missions(World& world) {
    std::vector<Id> owners;
    const std::vector<Id> missions = world.with<Mission>();
    for (const Id id : missions | std::views::reverse) {
        if (!world.get<Mission>(id).is_over()) continue;
        if (std::ranges::count(owners, owner_of(world, id)) >= world.rules<MissionRules>().kept_missions)
            world.destroy(id);
        else
            owners.push_back(owner_of(world, id));
    }
}

void run_missions(World& world, Seconds cadence) {
    constexpr int tidy_every = 30;
    for (const Id id : world.with<Mission>())
        if (world.get<Mission>(id).standing == Standing::active) direct_mission(world, id);
    deliver_strikes(world);
    if (world.now() / cadence % tidy_every == 0) forget_old_missions(world);
}

void apply_start(World& world, const StartMission& order) {
    direct_mission(world, open_mission(world, order));
}

Checked<void> check_unfinished(const World& world, Id issuer, Id mission) {
    if (!world.has<Mission>(mission) || !may_command(world, issuer, mission))
        return refuse("You have no such mission.");
    if (world.get<Mission>(mission).is_over()) return refuse("That mission is over.");
    return {};
}

Checked<Id> check_cancel(const World& world, Id issuer, const CancelMission& order) {
    return check_unfinished(world, issuer, order.mission).transform([&] { return order.mission; });
}

void apply_cancel(World& world, const Id& mission) { end_mission(world, mission, Standing::cancelled, ""); }

Checked<PauseMission> check_pause(const World& world, Id issuer, const PauseMission& order) {
    if (const auto open = check_unfinished(world, issuer, order.mission); !open)
        return std::unexpected(open.error());
    if (order.paused && world.get<Mission>(order.mission).standing == Standing::paused)
        return refuse("That mission is paused already.");
    return order;
}

/// Resuming a mission that is stuck has it try again at once.
void apply_pause(World& world, const PauseMission& order) {
    if (order.paused) return pause(world, order.mission, Id::none, "");
    Mission& mission = world.get<Mission>(order.mission);
    mission.standing = Standing::active;
    mission.note.clear();
    for (Posting& post : mission.postings) post.wake = world.now();
    direct_mission(world, order.mission);
}

bool forget_in_steps(Mission& mission, Id gone) {
    bool was_named = false;
    for (Step& step : mission.order.steps)
        for (Id* named : {&step.body, &step.from, &step.to, &step.design})
            if (*named == gone) {
                *named = Id::none;
                // An attack has nothing left to do, and nor has a contract that is forgotten.
                was_named |=
                    named != &step.to || (step.kind != StepKind::attack && step.kind != StepKind::contract);
            }
    return was_named;
}

void forget_in_posting(const World& world, Posting& post, Id gone) {
    if (post.stage.body == gone) post.stage.body = Id::none;
    if (post.stage.source == gone) {
        post.stage.source = Id::none;
        if (post.stage.phase == Phase::loading) post.stage.phase = Phase::fetching;
    }
    if (post.errand) {
        std::erase(post.errand->tried, gone);
        if (post.errand->site == gone) post.errand->site = Id::none;
    }
    if (const auto* sortie = world.find<Sortie>(post.ship); sortie && sortie->craft == gone)
        post.wake = world.now();
}

void forget_in_missions(World& world, Id gone) {
    if (world.has<Mission>(gone)) return;
    const std::string name = name_in_mission(world, gone);
    for (const Id id : world.with<Mission>()) {
        Mission& mission = world.get<Mission>(id);
        if (mission.fleet == gone) mission.fleet = Id::none;
        bool is_undone = forget_in_steps(mission, gone);
        std::erase(mission.order.ships, gone);
        for (Posting& post : mission.postings) {
            forget_in_posting(world, post, gone);
            if (post.ship != gone) continue;
            release_ship(world, id, post);
            post.ship = Id::none;
            is_undone |= is_all_finished(mission);
        }
        if (is_undone && !mission.is_over()) close_mission(world, id, Standing::failed, name + " is gone.");
    }
    for (const Id carrier : world.with<Sortie>())
        if (world.get<Sortie>(carrier).craft == gone) world.remove<Sortie>(carrier);
    for (const Id ship : world.with<Strike>())
        if (world.get<Strike>(ship).target == gone) world.remove<Strike>(ship);
}

Checked<void> check_no_mission_needs(const World& world, Id body) {
    for (const Id id : world.with<Mission>()) {
        const Mission& mission = world.get<Mission>(id);
        const auto has_chosen = [&](const Posting& post) {
            return post.stage.body == body || post.stage.source == body;
        };
        if (!mission.is_over() && (std::ranges::contains(mission.order.steps, body, &Step::body) ||
                                   std::ranges::any_of(mission.postings, has_chosen)))
            return refuse("A mission is bound for {}.", name_of(world, body));
    }
    return {};
}

Count promised_by(const World& world, const Mission& mission, Id place, GoodRow good) {
    Count kg = 0;
    for (const Posting& post : mission.postings) {
        if (post.finished) continue;
        for (int index = post.step; index < std::ssize(mission.order.steps); ++index) {
            const Step& step = mission.order.steps[index];
            const bool has_bill = index == post.step && !post.stage.bill.empty();
            if (!has_bill && step.from == place && step.good == world.rules<Table<Good>>().ids[good] &&
                step.tonnes)
                kg += kg_in(*step.tonnes).value_or(0);
            if (!has_bill || (step.from != place && post.stage.source != place)) continue;
            if (post.stage.one_load && post.stage.phase == Phase::delivering) continue;
            for (const Consignment& lot : post.stage.bill)
                if (lot.good == good)
                    kg += std::min(
                        lot.left_kg - lot.aboard_kg,
                        post.stage.one_load ? mechatronic::room_kg(world, post.ship, good) : lot.left_kg);
        }
    }
    return kg;
}

Count promised_by_all(const World& world, Id place, GoodRow good, bool with_automated) {
    Count kg = 0;
    for (const Id id : world.with<Mission>())
        if (const Mission& mission = world.get<Mission>(id); with_automated || !mission.order.automated)
            kg += promised_by(world, mission, place, good);
    return kg;
}

}  // namespace

Id open_mission(World& world, const StartMission& order) {
    for (const Id ship : order.ships) withdraw_ship(world, ship, true, "was given another mission.");
    const Id id = world.create();
    world.set(id, Owner{owner_of(world, order.ships.front())});
    Mission& mission = world.set(id, Mission{.order = order, .started = world.now()});
    for (const Id ship : order.ships) {
        const Seconds now = world.now();
        mission.postings.push_back(
            {.ship = ship, .round_began = now, .wake = now, .quiet_until = now, .calm_until = now});
        world.set(ship, OnMission{id});
    }
    return id;
}

void direct_mission(World& world, Id id) {
    Mission& mission = world.get<Mission>(id);
    bool has_moved = false;
    for (Posting& post : mission.postings) {
        if (post.finished || !is_due(world, post)) continue;
        has_moved = true;
        direct_ship(captain_of(world, id, post));
        if (post.finished) release_ship(world, id, post);
    }
    if (!has_moved || mission.is_over()) return;
    if (is_all_finished(mission)) return close_mission(world, id, Standing::done, "");
    give_up_if_hopeless(world, id);
}

void end_mission(World& world, Id id, Standing standing, std::string note) {
    Mission& mission = world.get<Mission>(id);
    for (Posting& post : mission.postings)
        if (!post.finished) stand_down(captain_of(world, id, post), mission.standing == Standing::active);
    close_mission(world, id, standing, std::move(note));
}

Captain captain_of(World& world, Id mission, Posting& post, Rehearsal* rehearsal) {
    return {world, owner_of(world, mission), mission, world.get<Mission>(mission).order, post, rehearsal};
}

bool is_due(const World& world, const Posting& post) {
    if (world.now() >= post.wake) return true;
    const auto* sortie = world.find<Sortie>(post.ship);
    return post.awaits_task && !mechatronic::task_in_hand(world, post.ship) &&
           !(sortie && mechatronic::task_in_hand(world, sortie->craft));
}

Count promised_by_player_kg(const World& world, Id place, GoodRow good) {
    return promised_by_all(world, place, good, false);
}

void install_roster(Engine& engine) {
    engine.add_component<Mission>("mission");
    engine.add_component<OnMission>("on_mission");
    engine.add_component<Sortie>("sortie");
    engine.add_component<Strike>("strike");
    engine.add_order("start_mission", check_mission, apply_start);
    engine.add_order("cancel_mission", check_cancel, apply_cancel);
    engine.add_order("pause_mission", check_pause, apply_pause);
    engine.systems.push_back({"missions", run_missions});
    engine.farewells.push_back(forget_in_missions);
    engine.anchors.push_back(check_no_mission_needs);
}

}  // namespace missions

Id mission_of(const World& world, Id ship) {
    const auto* on = world.find<missions::OnMission>(ship);
    return on ? on->mission : Id::none;
}

void step_aside(World& world, Id ship) {
    using namespace missions;
    Id commanded = ship;
    // A shuttle that is taken in hand is no longer its carrier's to call back.
    for (const Id carrier : world.with<Sortie>()) {
        if (world.get<Sortie>(carrier).craft != ship) continue;
        world.remove<Sortie>(carrier);
        world.remove<OnMission>(ship);
        commanded = carrier;
    }
    const Id id = mission_of(world, commanded);
    if (id == Id::none) return;
    const Mission& mission = world.get<Mission>(id);
    if (mission.order.automated) return withdraw_ship(world, commanded, false, "was taken in hand.");
    if (mission.standing == Standing::active)
        pause(world, id, commanded, fmt::format("You gave {} an order by hand.", name_of(world, ship)));
}

void leave_service(World& world, Id ship, std::string_view why) {
    using namespace missions;
    for (const Id carrier : world.with<Sortie>())
        if (carrier == ship || world.get<Sortie>(carrier).craft == ship) {
            world.remove<OnMission>(world.get<Sortie>(carrier).craft);
            world.remove<Sortie>(carrier);
        }
    withdraw_ship(world, ship, false, why);
    world.remove<Strike>(ship);
    forget_in_fleets(world, ship);
}

std::optional<std::string> mission_needs(const World& world, Id mission) {
    const auto* its = world.find<missions::Mission>(mission);
    if (!its || its->standing != missions::Standing::active) return std::nullopt;
    for (const missions::Posting& post : its->postings)
        if (const missions::Stretch* trouble = missions::trouble_of(post)) return trouble->text;
    return std::nullopt;
}

Count promised_kg(const World& world, Id place, GoodRow good) {
    return missions::promised_by_all(world, place, good, true);
}

}  // namespace orrery::game
