#include "game/knowledge/charts.hpp"

#include <algorithm>

#include "domains/orbital/swarm.hpp"
#include "game/knowledge/state.hpp"
#include "kernel/names.hpp"

namespace orrery::game {
namespace knowledge {
namespace {

Subject subject_of(const World& world, Id body) {
    const auto* member = world.find<orbital::SwarmMember>(body);
    return member ? Subject{member->swarm, member->index} : Subject{body};
}

const Chart* find_chart(const Charts& charts, Subject subject) {
    const auto found = std::ranges::lower_bound(charts.charts, subject, {}, &Chart::subject);
    return found != charts.charts.end() && found->subject == subject ? &*found : nullptr;
}

}  // namespace

Acquaintance first_hand(const World& world, Id faction, Id body) {
    const Acquaintance known = acquaintance(world, faction, body);
    const auto* charts = world.find<Charts>(faction);
    if (!charts || known <= Acquaintance::tracked) return known;
    const Chart* chart = find_chart(*charts, subject_of(world, body));
    return chart ? chart->level : Acquaintance::tracked;
}

double progress_on(const World& world, Id faction, Id body) {
    const auto* charts = world.find<Charts>(faction);
    const Chart* chart = charts ? find_chart(*charts, subject_of(world, body)) : nullptr;
    return chart ? chart->progress : 0;
}

Chart& chart_of(World& world, Id faction, Id body) {
    const Subject subject = subject_of(world, body);
    const Acquaintance level = first_hand(world, faction, body);
    auto& charts = world.get<Charts>(faction).charts;
    const auto found = std::ranges::lower_bound(charts, subject, {}, &Chart::subject);
    return found != charts.end() && found->subject == subject ? *found
                                                              : *charts.insert(found, {subject, level});
}

}  // namespace knowledge

Acquaintance acquaintance(const World& world, Id faction, Id body) {
    using enum Acquaintance;
    const auto* charts = world.find<knowledge::Charts>(faction);
    if (!charts) return explored;
    const auto* looks = world.find<orbital::Body>(body);
    if (!looks) return unknown;
    if (charts->start == explored) return explored;

    const knowledge::Subject subject = knowledge::subject_of(world, body);
    const knowledge::Chart* chart = knowledge::find_chart(*charts, subject);
    const Acquaintance level = chart ? std::max(chart->level, charts->start) : charts->start;
    const bool plain_to_see = subject.member >= 0
                                  ? acquaintance(world, faction, subject.body) >= tracked
                                  : looks->kind == orbital::BodyKind::star ||
                                        world.get<orbital::Satellite>(body).primary == Id::none;
    return plain_to_see ? std::max(level, tracked) : level;
}

double orbit_certainty(const World& world, Id faction, Id body) {
    const Acquaintance level = acquaintance(world, faction, body);
    if (level == Acquaintance::detected) return knowledge::progress_on(world, faction, body);
    return level == Acquaintance::unknown ? 0 : 1;
}

std::vector<Id> bodies_known(const World& world, Id faction, Acquaintance least) {
    std::vector<Id> bodies = world.with<orbital::Body>();
    std::erase_if(bodies, [&](Id body) {
        return world.get<orbital::Body>(body).kind == orbital::BodyKind::probe ||
               acquaintance(world, faction, body) < least;
    });
    return bodies;
}

Checked<void> check_acquainted(const World& world, Id faction, Id body, Acquaintance least) {
    using enum Acquaintance;
    const Acquaintance level = world.has<orbital::Body>(body) ? acquaintance(world, faction, body) : unknown;
    if (level == unknown) return refuse("No such body is known.");
    if (level >= least) return {};
    const std::string& name = name_of(world, body);
    if (level == detected)
        return refuse("The orbit of {} is only {:.0f}% known. Sensors need more time to track it.", name,
                      std::floor(100 * orbit_certainty(world, faction, body)));
    if (least == surveyed)
        return refuse("{} has not been surveyed. Keep a ship with sensors in orbit there.", name);
    return refuse("{} has not been explored. Land a craft on it, or orbit a giant with gear that skims.",
                  name);
}

}  // namespace orrery::game
