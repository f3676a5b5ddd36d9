#include "game/knowledge/install.hpp"

#include <algorithm>

#include "game/knowledge/codex.hpp"
#include "game/knowledge/discoveries.hpp"
#include "game/knowledge/fieldwork.hpp"
#include "game/knowledge/research.hpp"
#include "game/knowledge/sources.hpp"
#include "game/setup.hpp"
#include "kernel/detail.hpp"
#include "kernel/scheduler.hpp"

namespace orrery::game {
namespace knowledge {
namespace {

void advance_charts(World& world, Id faction, const std::vector<Advance>& advances, double days) {
    for (const Advance& advance : advances) {
        if (first_hand(world, faction, advance.body) >= advance.goal) continue;
        double& progress = chart_of(world, faction, advance.body).progress;
        progress += advance.a_day * days;
        if (progress >= 1) discover(world, faction, advance.body, advance.goal, advance.by);
    }
}

/// The player's steps lengthen with the number of places, so that a day costs about the same.
int step_days_of(const World& world, Id faction, std::size_t places) {
    const auto& rules = world.rules<ExplorationRules>();
    if (faction != world.global<Attention>().player) return rules.longest_step_days;
    return std::min(1 + static_cast<int>(places) / rules.places_a_day, rules.longest_step_days);
}

void step_faction(World& world, Id faction, LazySky& sky) {
    const double days = take_days(world, world.get<Charts>(faction).settled);
    const std::vector<Gear> gear = gear_of_faction(world, faction, sky);
    world.get<Charts>(faction).due =
        world.now() + step_days_of(world, faction, gear.size()) * seconds_per_day;
    for (const Gear& own : gear) {
        post_science_work(world, own);
        if (own.body != Id::none && acquaintance(world, faction, own.body) < Acquaintance::tracked)
            discover(world, faction, own.body, Acquaintance::tracked, own.place);
    }
    advance_charts(world, faction, search_sky(world, faction, gear, sky), days);
    advance_charts(world, faction, fieldwork_of(world, faction, gear), days);
    gather(world, faction, doings_of(world, faction, gear), days);
    research(world, faction, gear, days);
    beam_home(world, faction, gear, days);
}

void run_knowledge(World& world, Seconds /*cadence*/) {
    LazySky sky(world);
    for (const Id faction : world.with<Charts>())
        if (world.get<Charts>(faction).due <= world.now()) step_faction(world, faction, sky);
}

void forget(World& world, Id entity) {
    if (world.has<Charts>(entity))
        for (const Id body : world.with<Firsts>())
            for (First& first : world.get<Firsts>(body).list)
                if (first.faction == entity) first.faction = Id::none;
    if (!world.has<orbital::Body>(entity)) return;
    for (const Id faction : world.with<Charts>()) {
        std::erase_if(world.get<Charts>(faction).charts,
                      [&](const Chart& chart) { return chart.subject.body == entity; });
        fix_name(world, faction, entity);
    }
}

}  // namespace
}  // namespace knowledge

void install_knowledge(Engine& engine) {
    using namespace knowledge;
    add_sections(engine.schema);
    engine.add_component<Charts>("charts");
    engine.add_component<Firsts>("firsts");
    engine.add_component<Science>("science");
    engine.add_component<Beaming>("beaming");
    engine.add_component<Codex>("codex");
    install_science_orders(engine);
    engine.systems.push_back({"knowledge", run_knowledge});
    engine.farewells.push_back(forget);
    engine.add_procedure<Genesis>({"world", "charts", "from_holdings", {"holdings"}, {"charts"}},
                                  [](Genesis& genesis, Stream /*stream*/) {
                                      for (const Id faction : genesis.world.with<Charts>())
                                          look_around(genesis.world, faction);
                                  });
}

}  // namespace orrery::game
