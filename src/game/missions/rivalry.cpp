// The steps that concern other factions: attacking, raiding, blockading and working off a contract.

#include <algorithm>

#include "domains/mechatronic/ships/voyage.hpp"
#include "domains/personnel/community.hpp"
#include "game/combat/orders.hpp"
#include "game/deals/contracts.hpp"
#include "game/missions/captain.hpp"
#include "game/missions/sources.hpp"
#include "game/politics/relations.hpp"
#include "game/sight/sight.hpp"
#include "kernel/orders.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::missions {
namespace {

constexpr double look_days = 5;

/// A ship under way is intercepted if that is prudent. Else, or from its port, it is met there.
Headway close_with(const Captain& captain, Id target) {
    const World& world = captain.world;
    if (!can_see(world, captain.faction, target) && captain.post.stage.body == Id::none)
        return stuck("Nobody knows where its target is.");
    Id& last_seen = captain.post.stage.body;
    const auto* voyage = world.find<mechatronic::Voyage>(target);
    if (can_see(world, captain.faction, target)) last_seen = body_at(world, target);
    if (last_seen == Id::none && voyage) last_seen = voyage->to;
    if (last_seen == Id::none)
        return stuck(fmt::format("{} is adrift, and cannot be met.", captain.name(target)));
    if (mechatronic::voyage_under_way(world, target) && can_see(world, captain.faction, target) &&
        captain.here() != last_seen && captain.here() != Id::none)
        if (Headway chase = give_chase(captain, target); !chase) return chase;
    if (Headway there = reach(captain, last_seen); !there) return there;
    if (captain.is_landed())
        if (Headway up = done_unless(lift_off(captain, captain.ship)); !up) return up;
    if (captain.rehearsal || body_at(world, target) == captain.here()) return done();
    if (!can_see(world, captain.faction, target)) return stuck("Its target has slipped away.");
    return captain.busy(Activity::waiting, fmt::format("Lying in wait for {}.", captain.name(target)),
                        look_days);
}

/// A fight changes missions, so it is held once this one has had its turn.
Headway strike(const Captain& captain, Ref order) {
    if (const auto able = check_order(captain.world, captain.faction, order); !able)
        return stuck(able.error().reason);
    captain.post.stage.phase = Phase::finishing;
    captain.world.set(captain.ship, Strike{captain.step().to, captain.step().kind == StepKind::raid,
                                           captain.order.automated});
    return captain.busy(Activity::working, fmt::format("Closing on {}.", captain.name(captain.step().to)), 1);
}

void note_guards(const Captain& captain) {
    const World& world = captain.world;
    const Id target = captain.step().to;
    const std::vector<Id> guards =
        combat::forces_beside(world, captain.ship, owner_of(world, target), captain.faction);
    captain.note(fmt::format("{:.1f} MW of weapons guard {} today.", combat::ready_mw(world, guards),
                             captain.name(target)));
}

Headway hold_blockade(const Captain& captain, Seconds until) {
    const bool holds = captain.world.has<combat::Blockading>(captain.ship);
    if (captain.world.now() >= until)
        return holds ? done_unless(captain.give(combat::Blockade{{captain.ship}})) : done();
    if (!holds)
        if (Headway begun = done_unless(captain.give(combat::Blockade{{captain.ship, captain.step().to}}));
            !begun)
            return begun;
    return captain.busy(Activity::working, fmt::format("Blockading {}.", captain.name(captain.step().to)),
                        look_days);
}

}  // namespace

Headway run_sally(const Captain& captain) {
    const World& world = captain.world;
    const Step& step = captain.step();
    Stage& stage = captain.post.stage;
    const Id theirs = owner_of(world, step.to);
    // Peace, or a change of owner, calls off what automation began.
    if (stage.phase == Phase::finishing || step.to == Id::none || theirs == captain.faction ||
        (captain.order.automated && !politics::are_hostile(world, captain.faction, theirs)))
        return done();
    if (Headway there = close_with(captain, step.to); !there) return there;
    if (captain.rehearsal) {
        note_guards(captain);
        return done();
    }
    const Seconds until = stage.until.value_or(captain.after(step.days.value_or(days_per_year / 2)));
    stage.until = until;
    if (step.kind == StepKind::blockade) return hold_blockade(captain, until);
    const bool raids = step.kind == StepKind::raid;
    if (combat::has_respite(world, captain.ship) ||
        (raids ? combat::booty_cr(world, step.to) < combat::rules_of(world).least_booty_cr
               : combat::has_respite(world, step.to)))
        return world.now() >= until ? done()
                                    : captain.busy(Activity::waiting, "Waiting for its chance.", look_days);
    return raids ? strike(captain, combat::Raid{{captain.ship, step.to}})
                 : strike(captain, combat::Attack{{captain.ship, step.to}});
}

Headway attack_under_way(const Captain& captain) {
    const World& world = captain.world;
    Posting& post = captain.post;
    if (post.step >= std::ssize(captain.order.steps) || captain.step().kind != StepKind::attack ||
        post.stage.phase == Phase::finishing)
        return done();
    const combat::Attack attack{{captain.ship, captain.step().to}};
    // What cannot be attacked now is left for the port.
    if (!mechatronic::fly_together(world, attack.ship, attack.target) ||
        !check_order(world, captain.faction, attack))
        return done();
    if (!captain.rehearsal) return strike(captain, attack);
    note_guards(captain);
    post.stage.phase = Phase::finishing;
    return done();
}

Headway run_contract(const Captain& captain) {
    using deals::Job;
    const Id id = captain.step().to;
    if (id == Id::none) return done();
    const auto& contract = captain.world.get<deals::Contract>(id);
    if (contract.is_over()) return done();
    if (contract.standing == deals::Standing::open)
        if (Headway taken = done_unless(captain.give(deals::TakeContract{{id}})); !taken) return taken;
    if (contract.taker != captain.faction) return stuck("Somebody else has taken that contract.");
    const Id target = contract.terms.target;
    const deals::Fulfil fulfil{{id}, captain.ship};
    if (contract.terms.job == Job::deliver) {
        const Haulage haulage{.from = captain.step().from, .to = target, .contract = id};
        if (captain.post.stage.phase != Phase::fresh) return carry(captain, haulage);
        captain.post.stage.bill = {{good_row(captain.world.content(), contract.terms.good.value_or("")),
                                    contract.size - contract.done}};
        begin_carrying(captain, haulage);
        return again();
    }
    if (Headway there = visit(captain, target); !there) return there;
    if (contract.terms.job == Job::survey) {
        if (Headway seen = learn(captain, captain.ship, target, Acquaintance::surveyed); !seen) return seen;
        if (captain.rehearsal) return done();
    }
    return done_unless(captain.give(fulfil));
}

void deliver_strikes(World& world) {
    for (const Id ship : world.with<Strike>()) {
        const auto* planned = world.find<Strike>(ship);
        if (!planned) continue;
        const combat::Sally sally{ship, planned->target};
        const bool raids = planned->raids;
        const bool is_off = planned->automated && !politics::are_hostile(world, owner_of(world, ship),
                                                                         owner_of(world, sally.target));
        world.remove<Strike>(ship);
        if (is_off) continue;
        // One that an earlier fight has overtaken is refused, and so dropped.
        std::ignore = raids ? issue_order(world, owner_of(world, ship), combat::Raid{sally})
                            : issue_order(world, owner_of(world, ship), combat::Attack{sally});
    }
}

}  // namespace orrery::game::missions
