#include "game/agendas/install.hpp"

#include "game/agendas/annals.hpp"
#include "game/agendas/consequences.hpp"
#include "game/agendas/course.hpp"
#include "game/agendas/home.hpp"
#include "game/agendas/onward.hpp"
#include "game/agendas/orders.hpp"
#include "game/agendas/stories.hpp"
#include "kernel/detail.hpp"
#include "kernel/scheduler.hpp"

namespace orrery::game {
namespace {

void review_agendas(World& world, Seconds /*cadence*/) {
    const Id player = world.global<Attention>().player;
    if (player != Id::none && !world.has<agendas::Annals>(player)) agendas::write_annals(world, player);
    for (const Id faction : world.with<agendas::Annals>()) {
        if (faction != player && !is_turn_of(world, faction, world.rules<agendas::Rules>().rival_days))
            continue;
        const Seconds span = world.now() - world.get<agendas::Annals>(faction).written;
        agendas::write_annals(world, faction);
        if (!world.has<agendas::Pursuit>(faction)) continue;
        agendas::end_lapsed_bonuses(world, faction);
        agendas::tend_call(world, faction, static_cast<double>(span) / seconds_per_day);
        agendas::review_tasks(world, faction);
        agendas::review_stories(world, faction);
    }
}

}  // namespace

void install_agendas(Engine& engine) {
    engine.add_component<agendas::Pursuit>("agenda");
    engine.add_component<agendas::Annals>("agenda_annals");
    engine.systems.push_back({"agendas", review_agendas});
    agendas::install_agenda_rules(engine);
    agendas::install_agenda_orders(engine);
    agendas::install_onward(engine);
}

}  // namespace orrery::game
