#include "game/knowledge/fieldwork.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "domains/atmosphere/air.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "game/knowledge/facts.hpp"
#include "game/knowledge/rules.hpp"
#include "game/knowledge/state.hpp"
#include "kernel/owners.hpp"

namespace orrery::game {
namespace knowledge {
namespace {

double surveyed_a_day(const World& world, Id faction, Id body, double sensor_m2) {
    const auto& rules = world.rules<ExplorationRules>();
    return std::sqrt(std::sqrt(sensor_m2 / rules.survey_m2)) * multiplier(world, faction, survey_stat) /
           (rules.survey_days * size_of(world, body));
}

/// Keeps the quickest for each body.
void offer(std::vector<Advance>& advances, const Advance& advance) {
    if (advance.a_day <= 0) return;
    const auto found = std::ranges::find(advances, advance.body, &Advance::body);
    if (found == advances.end())
        advances.push_back(advance);
    else if (advance.a_day > found->a_day)
        *found = advance;
}

/// The sensors at one body.
struct Camp {
    Id body{};
    const Gear* lead = nullptr;
    double sensor_m2 = 0;
};

std::vector<Camp> camps_of(const std::vector<Gear>& gear) {
    std::vector<Camp> camps;
    for (const Gear& own : gear) {
        if (own.body == Id::none || own.sensor_m2 <= 0) continue;
        const auto found = std::ranges::find(camps, own.body, &Camp::body);
        Camp& camp = found == camps.end() ? camps.emplace_back(own.body, &own) : *found;
        camp.sensor_m2 += own.sensor_m2;
        if (own.sensor_m2 > camp.lead->sensor_m2) camp.lead = &own;
    }
    return camps;
}

}  // namespace

double size_of(const World& world, Id body) {
    const auto& rules = world.rules<ExplorationRules>();
    return std::clamp(maths::cbrt(world.get<orbital::Body>(body).radius_km / rules.size_radius_km),
                      rules.size[0], rules.size[1]);
}

double explored_a_day(const World& world, const Gear& gear, Id body, bool landed) {
    const auto& rules = world.rules<ExplorationRules>();
    const auto kind = world.get<orbital::Body>(body).kind;
    if (kind == orbital::BodyKind::star || kind == orbital::BodyKind::belt || kind == orbital::BodyKind::ring)
        return 0;
    double pace = 0;
    if (mechatronic::is_skimmed(world, body) ? gear.skims : landed)
        pace = gear.crewed ? 1 : gear.sensor_m2 > 0 ? rules.uncrewed_pace : 0;
    if (gear.sensor_m2 > 0)
        pace = std::max(
            pace, ability_of(world, gear.place, has_air(world, body) ? Ability::sondes : Ability::sounding));
    return pace * multiplier(world, gear.place, survey_stat) / (rules.explore_days * size_of(world, body));
}

std::vector<Advance> fieldwork_of(const World& world, Id faction, const std::vector<Gear>& gear) {
    using enum Acquaintance;
    std::vector<Advance> advances;
    const double remote_pace = ability_of(world, faction, Ability::remote_survey);
    for (const Camp& camp : camps_of(gear)) {
        const auto survey = [&](Id body, double pace) {
            if (first_hand(world, faction, body) == tracked)
                offer(advances, {body, surveyed, pace * surveyed_a_day(world, faction, body, camp.sensor_m2),
                                 camp.lead->place});
        };
        survey(camp.body, 1);
        if (remote_pace == 0) continue;
        const Id family = family_of(world, camp.body);
        for (const Id body : world.with<orbital::Heavy>())
            if (family_of(world, body) == family) survey(body, remote_pace);
    }
    for (const Gear& own : gear)
        if (own.body != Id::none && first_hand(world, faction, own.body) == surveyed)
            offer(advances,
                  {own.body, explored, explored_a_day(world, own, own.body, own.landed), own.place});
    return advances;
}

}  // namespace knowledge

double days_to_know(const World& world, Id place, Id body, Acquaintance goal) {
    using namespace knowledge;
    using enum Acquaintance;
    const Id faction = owner_of(world, place);
    if (acquaintance(world, faction, body) >= goal) return 0;
    if (!world.has<orbital::Body>(body)) return maths::infinity;

    const Acquaintance level = first_hand(world, faction, body);
    const Charts& charts = world.get<Charts>(faction);
    const double step_days =
        std::max(static_cast<double>(charts.due - charts.settled) / seconds_per_day, 1.0);
    if (goal <= tracked) return step_days;
    LazySky sky(world);
    const Gear gear = gear_of(world, place, sky);
    const auto days_from = [&](Acquaintance from, double a_day) {
        const double left = 1 - (level == from ? progress_on(world, faction, body) : 0);
        return a_day > 0 ? std::ceil(left / a_day / step_days) * step_days : maths::infinity;
    };
    double days = 0;
    if (level < surveyed) days += days_from(tracked, surveyed_a_day(world, faction, body, gear.sensor_m2));
    if (goal == explored) {
        const bool lands = !world.has<infrastructure::Colony>(place) || gear.landed;
        days += days_from(surveyed, explored_a_day(world, gear, body, lands));
    }
    return days;
}

}  // namespace orrery::game
