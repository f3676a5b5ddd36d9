// The steps that carry nothing: going, surveying, refuelling, repairing, transmitting and docking.
#include <algorithm>
#include <numeric>
#include <utility>

#include "core/maths.hpp"
#include "core/sorting.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "game/knowledge/fieldwork.hpp"
#include "game/knowledge/science.hpp"
#include "game/missions/captain.hpp"
#include "game/missions/sources.hpp"
#include "game/missions/words.hpp"
#include "game/mods/hooks.hpp"

namespace orrery::game::missions {
namespace {

/// Holds the ship for `days` from when this is first called in the step.
Headway linger(const Captain& captain, double days, Activity activity, std::string text) {
    std::optional<Seconds>& until = captain.post.stage.until;
    const Seconds end = until.value_or(captain.after(days));
    until = end;
    return captain.world.now() < end ? Headway{Headway::Is::held, activity, std::move(text), end} : done();
}

Headway run_go(const Captain& captain) {
    const Step& step = captain.step();
    const auto body = body_of_step(captain, step.body, {});
    if (!body) return stuck(body.error().reason);
    if (Headway there = step.to == Id::none ? reach(captain, *body) : meet(captain, step.to); !there)
        return there;
    if (step.to == Id::none && step.land != captain.is_landed()) {
        const auto hop = step.land ? land(captain, captain.ship) : lift_off(captain, captain.ship);
        if (!hop) return stuck(hop.error().reason);
    }
    return linger(captain, step.days.value_or(0), Activity::waiting,
                  fmt::format("Staying at {}.", captain.name(captain.here())));
}

bool can_explore_from_orbit(const Captain& captain, Id body) {
    knowledge::LazySky sky(captain.world);
    return knowledge::explored_a_day(captain.world, knowledge::gear_of(captain.world, captain.ship, sky),
                                     body, false) > 0;
}

/// A shuttle goes down if there is one that can, since that spares the ship's own Δv.
Headway explore_ground(const Captain& captain, Id body) {
    constexpr double least_supply_days = 6;
    const World& world = captain.world;
    const auto explore_with = [&](Id craft) { return learn(captain, craft, body, Acquaintance::explored); };
    if (captain.knows(body, Acquaintance::explored)) return done();
    if (captain.is_landed() || mechatronic::is_skimmed(world, body)) return explore_with(captain.ship);
    if (const Id out = craft_out(captain); out != Id::none) {
        if (endurance_days(world, out) > least_supply_days) return explore_with(out);
        if (Headway home = recover_craft(captain); !home) return home;
    }
    Headway sortie = done();
    if (const Id craft = shuttle_for(world, captain.ship, body); craft != Id::none) {
        sortie = send_down(captain, craft);
        if (sortie) return explore_with(craft);
        if (!sortie.is_stuck()) return sortie;
    }
    if (can_explore_from_orbit(captain, body)) return explore_with(captain.ship);
    const auto landed = land_for_visit(captain);
    if (landed) return explore_with(captain.ship);
    if (sortie.is_stuck()) return sortie;
    return stuck(fmt::format("{} It has no shuttle that can go down and come back.", landed.error().reason));
}

Headway run_survey(const Captain& captain) {
    const Step& step = captain.step();
    Id& chosen = captain.post.stage.body;
    if (step.body == Id::none && chosen == Id::none) {
        if (Headway free = reach(captain, Id::none); !free) return free;
        chosen = next_to_survey(captain.world, captain.ship, step.land);
        if (chosen == Id::none)
            return stuck(fmt::format("No tracked body that {} could reach is left to {}.",
                                     captain.name(captain.ship), step.land ? "explore" : "survey"));
    }
    const auto body = step.body == Id::none ? Checked<Id>(chosen) : body_of_step(captain, step.body, {});
    if (!body) return stuck(body.error().reason);
    if (Headway there = reach(captain, *body); !there) return there;
    if (Headway seen = learn(captain, captain.ship, *body, Acquaintance::surveyed); !seen) return seen;
    return step.land ? explore_ground(captain, *body) : done();
}

Headway begin_refuelling(const Captain& captain, std::optional<GoodRow> chief) {
    const World& world = captain.world;
    const Step& step = captain.step();
    std::optional<GoodRow> raw = chief;
    if (chief)
        if (const auto recipes = recipes_for(world, captain.ship, *chief); !recipes.empty())
            raw = mechatronic::ship_tables(world).batches[recipes.front()].takes.front().good;
    const auto body = body_of_step(captain, step.body, raw);
    if (!body) return stuck(body.error().reason);
    std::vector<Want> wants = wants_of(captain);
    if (step.good)
        for (Want& want : wants)
            want.effort = want.good == chief ? Effort::far : std::min(want.effort, Effort::here);
    const Id site = step.from == Id::none ? *body : step.from;
    captain.post.stage.phase = Phase::finishing;
    return begin_errand(
        captain,
        {.wants = std::move(wants), .site = site, .fixed = site != Id::none, .days = step.days.value_or(0)});
}

Headway run_refuel(const Captain& captain) {
    const World& world = captain.world;
    Stage& stage = captain.post.stage;
    std::optional<GoodRow> chief;
    if (const auto drive = main_drive(world, captain.ship)) chief = propellant_of(world, *drive);
    if (const auto& good = captain.step().good) chief = good_row(world.content(), *good);
    if (stage.phase != Phase::finishing) return begin_refuelling(captain, chief);
    if (stage.shortfall.empty()) return done();
    if (stage.gained || !chief ||
        captain.held_kg(*chief) >= mechatronic::full_stores_kg(world, captain.ship)[*chief] / 2) {
        captain.note(stage.shortfall);
        return done();
    }
    stage.phase = Phase::fetching;
    return stuck(stage.shortfall);
}

/// With too few parts for all, what has failed or is most worn goes first.
void repair_worst_first(const Captain& captain) {
    const auto& fittings = captain.world.get<mechatronic::Ship>(captain.ship).fittings;
    std::vector<int> modules(fittings.size());
    std::ranges::iota(modules, 0);
    sort_stably(modules, std::greater{}, [&](int module) {
        return std::pair(fittings[module].failed || fittings[module].hole_cm2 > 0, fittings[module].wear);
    });
    for (const int module : modules) std::ignore = captain.give(mechatronic::Repair{captain.ship, module});
}

Headway run_repair(const Captain& captain) {
    const World& world = captain.world;
    Stage& stage = captain.post.stage;
    const auto& ship = world.get<mechatronic::Ship>(captain.ship);
    if (stage.phase != Phase::finishing) {
        if (captain.step().to != Id::none)
            if (Headway there = meet(captain, captain.step().to); !there) return there;
        const Count parts_kg = mechatronic::overhaul_parts_kg(world, captain.ship, std::nullopt);
        const auto whole = parts_kg == 0 ? Checked<void>{} : captain.give(mechatronic::Repair{captain.ship});
        if (!whole && stage.phase == Phase::fresh && captain.here() != Id::none) {
            stage.phase = Phase::fetching;
            return begin_errand(
                captain,
                {.wants = {{mechatronic::ship_tables(world).parts, parts_kg, Effort::here}}, .fixed = true});
        }
        if (!whole) {
            repair_worst_first(captain);
            stage.phase = Phase::fresh;
            if (ship.totals.failures + ship.totals.holes > 0) return stuck(whole.error().reason);
            captain.note("It has too few parts for a whole overhaul, and mends what is most worn.");
        }
        stage.phase = Phase::finishing;
    }
    return linger(captain, static_cast<double>(ship.loaded_at - world.now()) / seconds_per_day,
                  Activity::working, "Being overhauled.");
}

/// It sends what there is when it begins. The transmitter stays on afterwards.
Headway run_transmit(const Captain& captain) {
    const World& world = captain.world;
    const Step& step = captain.step();
    if (step.body != Id::none)
        if (Headway there = reach(captain, step.body); !there) return there;
    if (!is_transmitting(world, captain.ship))
        if (const auto on = captain.give(Transmit{captain.ship, true}); !on) return stuck(on.error().reason);
    const double gb_day = transmit_gb_day(world, captain.ship);
    if (gb_day <= 0)
        return stuck(
            fmt::format("The transmitter of {} needs power or mending.", captain.name(captain.ship)));
    const double unsent_gb =
        std::max(data_gathered_gb(world, captain.faction, "") - data_sent_gb(world, captain.faction), 0.0);
    if (!captain.post.stage.until)
        captain.note(fmt::format("It sends {:.2f} GB a day, and {:.0f} GB wait today.", gb_day, unsent_gb));
    return linger(captain,
                  std::min(std::ceil(unsent_gb / gb_day), step.days.value_or(captain.rules.transmit_days)),
                  Activity::working, "Transmitting data home.");
}

Headway run_dock(const Captain& captain) {
    const World& world = captain.world;
    const Id carrier = captain.step().to;
    if (world.get<mechatronic::Ship>(captain.ship).carrier == carrier) return done();
    if (Headway free = set_free(captain); !free) return free;
    if (Headway there = meet(captain, carrier); !there) return there;
    const mechatronic::Location berth = world.get<mechatronic::Location>(carrier);
    if (berth != world.get<mechatronic::Location>(captain.ship)) {
        const auto hop =
            captain.is_landed() ? lift_off(captain, captain.ship) : land(captain, captain.ship, carrier);
        return hop ? again() : stuck(hop.error().reason);
    }
    return done_unless(captain.give(mechatronic::Dock{captain.ship, carrier}));
}

/// `until` holds when the ship was first in place.
Headway run_mods_step(const Captain& captain) {
    const Step& step = captain.step();
    const auto body = body_of_step(captain, step.body, {});
    if (!body) return stuck(body.error().reason);
    if (*body != Id::none)
        if (Headway there = reach(captain, *body); !there) return there;
    const Seconds since = captain.post.stage.until.value_or(captain.world.now());
    captain.post.stage.until = since;
    const mods::StepAnswer answer =
        mods::run_mod_step(captain.world, step.mod_step.value_or(""), captain.ship,
                           static_cast<double>(captain.world.now() - since) / seconds_per_day);
    if (answer.failed) return stuck("The mod that has this step has failed, and is switched off.");
    return answer.wait_days ? captain.busy(Activity::working, answer.text, *answer.wait_days) : done();
}

}  // namespace

Headway run_step(const Captain& captain) {
    switch (captain.step().kind) {
        case StepKind::go:
            return run_go(captain);
        case StepKind::survey:
            return run_survey(captain);
        case StepKind::mine:
        case StepKind::skim:
        case StepKind::haul:
        case StepKind::trade:
        case StepKind::terraform:
            return run_haul(captain);
        case StepKind::build:
            return run_build(captain);
        case StepKind::ferry:
            return run_ferry(captain);
        case StepKind::refuel:
            return run_refuel(captain);
        case StepKind::repair:
            return run_repair(captain);
        case StepKind::found_colony:
            return run_founding(captain);
        case StepKind::transmit:
            return run_transmit(captain);
        case StepKind::dock:
            return run_dock(captain);
        case StepKind::attack:
        case StepKind::raid:
        case StepKind::blockade:
            return run_sally(captain);
        case StepKind::contract:
            return run_contract(captain);
        case StepKind::mod:
            return run_mods_step(captain);
    }
    std::unreachable();
}

}  // namespace orrery::game::missions
