#include "game/knowledge/sharing.hpp"

#include <algorithm>

#include "domains/orbital/body.hpp"
#include "game/knowledge/rules.hpp"
#include "game/knowledge/science.hpp"
#include "game/knowledge/state.hpp"
#include "kernel/owners.hpp"

namespace orrery::game {

using knowledge::Science;
using knowledge::Study;

void inherit_knowledge(World& world, Id heir, Id parent) {
    world.set(heir, Modifiers{.unlocks = world.get<Modifiers>(parent).unlocks});
    if (!world.has<Science>(parent)) return;
    world.set(heir, knowledge::Charts(world.get<knowledge::Charts>(parent)));
    world.set(heir, knowledge::Codex{});
    Science science = world.get<Science>(parent);
    science.sent_gb = 0;
    for (Study& study : science.studies)
        study = {.level = study.level, .by_source_gb = std::vector<double>(study.by_source_gb.size())};
    for (const knowledge::Technology& technology : science.technologies)
        if (technology.stat)
            world.get<Modifiers>(heir).bonuses.push_back(
                {*technology.stat, technology.fraction, technology.name});
    world.set(heir, std::move(science));
}

std::vector<Id> better_charted(const World& world, Id from, Id to) {
    std::vector<Id> bodies = world.with<orbital::Body>();
    std::erase_if(bodies,
                  [&](Id body) { return acquaintance(world, from, body) <= acquaintance(world, to, body); });
    return bodies;
}

void share_charts(World& world, Id from, Id to) {
    for (const Id body : better_charted(world, from, to)) {
        const Acquaintance level = acquaintance(world, from, body);
        knowledge::Chart& chart = knowledge::chart_of(world, to, body);
        chart.level = level;
        chart.progress = 0;
    }
}

void teach(World& world, Id faction, std::string_view milestone) {
    if (!has_unlocked(world, faction, milestone))
        world.ensure<Modifiers>(faction).unlocks.emplace_back(milestone);
}

void move_data(World& world, Id from, Id to, std::string_view branch, double data_gb) {
    double& waiting_gb = world.get<Science>(from)
                             .studies[knowledge::branches_of(world).index_of(branch).value_or(0)]
                             .waiting_gb;
    const double moved_gb = std::min(data_gb, waiting_gb);
    waiting_gb -= moved_gb;
    gain_data(world, to, branch, moved_gb);
}

void share_knowledge(World& world, Id from, Id to) {
    share_charts(world, from, to);
    for (const std::string& milestone : world.rules<Table<knowledge::Milestone>>().ids)
        if (has_unlocked(world, from, milestone)) teach(world, to, milestone);
}

void share_findings(World& world, Id from, const std::vector<Id>& allies) {
    // Allies study the same things, so half of what one finds is news to the other.
    constexpr double new_share = 0.5;
    if (!world.has<Science>(from)) return;
    for (const Id ally : allies) share_charts(world, from, ally);
    const auto& branches = knowledge::branches_of(world);
    for (std::size_t row = 0; row < branches.size(); ++row) {
        Study& study = world.get<Science>(from).studies[row];
        const double own_gb = std::ranges::fold_left(study.by_source_gb, 0.0, std::plus{});
        const double fresh_gb = own_gb - std::exchange(study.told_gb, own_gb);
        for (const Id ally : allies) gain_data(world, ally, branches.ids[row], new_share * fresh_gb);
    }
}

}  // namespace orrery::game
