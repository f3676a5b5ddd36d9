#include "game/automation/install.hpp"

#include "game/automation/journal.hpp"
#include "game/automation/rules.hpp"
#include "game/automation/steward.hpp"
#include "game/governor/settling.hpp"
#include "game/statecraft/council.hpp"
#include "kernel/detail.hpp"

namespace orrery::game {
namespace {

struct Planner {
    Area area;
    void (*plan)(Steward&);
};

constexpr std::array<Planner, 15> planners{{{Area::diplomacy, statecraft::plan_diplomacy},
                                            {Area::military, statecraft::plan_military},
                                            {Area::construction, statecraft::plan_expansion},
                                            {Area::trade, statecraft::plan_contracts},
                                            {Area::construction, plan_settling},
                                            {Area::construction, plan_building},
                                            {Area::logistics, plan_supply},
                                            {Area::crew, plan_crew},
                                            {Area::trade, plan_stocks},
                                            {Area::research, plan_research},
                                            {Area::exploring, plan_exploring},
                                            {Area::logistics, plan_hauling},
                                            {Area::trade, plan_voyages_of_trade},
                                            {Area::design, plan_designs},
                                            {Area::construction, plan_shipbuilding}}};

bool has_work(const World& world, Id faction) {
    const auto is_on = [](Mode mode) { return mode != Mode::manual; };
    return std::ranges::any_of(world.get<Automation>(faction).modes, is_on) ||
           std::ranges::any_of(world.with<Control>(), [&](Id entity) {
               return is_on(world.get<Control>(entity).mode.value_or(Mode::manual));
           });
}

void run_automation(World& world, Seconds cadence) {
    const int others_every = world.rules<AutomationRules>().others_every_rounds;
    for (const Id faction : world.with<Automation>()) {
        // Nobody is kept waiting for an answer, which may be the end of either party.
        const std::vector<Goal> no_goals;
        Steward envoys(world, faction, Area::diplomacy, no_goals);
        statecraft::plan_envoys(envoys);
        if (!world.has<Automation>(faction)) continue;
        const bool its_round =
            (world.now() / cadence + static_cast<Seconds>(format_as(faction))) % others_every == 0;
        if ((faction != world.global<Attention>().player && !its_round) || !has_work(world, faction))
            continue;
        const std::vector<Goal> goals = goals_of(world, faction);
        for (const auto& [area, plan] : planners) {
            Steward steward(world, faction, area, goals);
            plan(steward);
        }
        prune_notices(world, faction);
    }
}

}  // namespace

void install_automation(Engine& engine) {
    add_automation_sections(engine.schema);
    install_control(engine);
    install_journal(engine);
    engine.add_component<HomeSearch>("home_search");
    engine.systems.push_back({"automation", run_automation});
}

}  // namespace orrery::game
