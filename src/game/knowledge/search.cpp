#include "game/knowledge/search.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/maths.hpp"
#include "core/sorting.hpp"
#include "domains/atmosphere/air.hpp"
#include "domains/orbital/swarm.hpp"
#include "game/generation/surroundings.hpp"
#include "game/knowledge/rules.hpp"
#include "game/knowledge/state.hpp"

namespace orrery::game::knowledge {
namespace {

using orbital::BodyKind;

/// Of a ratio of brightness.
double in_magnitudes(double ratio) { return 2.5 * maths::log(ratio) / std::numbers::ln10; }

/// The sensors at one body, or of one ship under way.
struct Watcher {
    Id place{}, body{};
    double sensor_m2 = 0, lead_m2 = 0;
    Id family{};
    Vec3 position_km;
    double limit = 0;
};

std::vector<Watcher> watchers_of(const World& world, Id faction, const std::vector<Gear>& gear,
                                 LazySky& sky) {
    std::vector<Watcher> watchers;
    std::vector<Watcher> under_way;
    for (const Gear& own : gear) {
        if (own.sensor_m2 <= 0) continue;
        if (own.body == Id::none) {
            under_way.push_back({.place = own.place, .sensor_m2 = own.sensor_m2});
            continue;
        }
        const auto found = std::ranges::find(watchers, own.body, &Watcher::body);
        Watcher& watcher = found == watchers.end() ? watchers.emplace_back(own.place, own.body) : *found;
        watcher.sensor_m2 += own.sensor_m2;
        if (own.sensor_m2 > watcher.lead_m2) watcher.place = own.place;
        watcher.lead_m2 = std::max(watcher.lead_m2, own.sensor_m2);
    }
    sort_stably(under_way, std::greater{}, &Watcher::sensor_m2);
    under_way.resize(
        std::min(under_way.size(), static_cast<std::size_t>(world.rules<ExplorationRules>().most_watchers)));
    watchers.append_range(under_way);

    for (Watcher& watcher : watchers) {
        if (watcher.body == Id::none) {
            const auto where = mechatronic::whereabouts_of(world, *sky, watcher.place);
            watcher.body = where.body;
            watcher.position_km = where.state.position_km;
        } else {
            watcher.position_km = (*sky).sight(watcher.body).state.position_km;
        }
        watcher.family = family_of(world, watcher.body);
        watcher.limit = limiting_magnitude(world, faction, watcher.sensor_m2);
    }
    return watchers;
}

struct Target {
    Vec3 position_km;
    /// How far the body is spread round that point.
    double spread_km = 0;
    double radius_km = 0, albedo = 0, sunlight = 0, brightening = 0;

    [[nodiscard]] double magnitude_from(Vec3 from_km) const {
        const Vec3 apart = position_km - from_km;
        const double distance_km = std::max(std::sqrt(dot(apart, apart) + spread_km * spread_km), radius_km);
        return apparent_magnitude(radius_km, albedo, sunlight, distance_km) - brightening;
    }
};

Target target_of(const World& world, Id body, const mechatronic::SkyAt& sky) {
    const auto& rules = world.rules<ExplorationRules>();
    const auto& looks = world.get<orbital::Body>(body);
    Target target{.position_km = sky.sight(body).state.position_km,
                  .radius_km = looks.radius_km,
                  .albedo = rules.albedo};
    if (const auto* air = world.find<atmosphere::Air>(body); air && air->globe)
        target.albedo = std::max(air->globe->albedo, 0.01);
    if (const auto* swarm = world.find<orbital::Swarm>(body))
        target.spread_km = (swarm->shape.inner_km + swarm->shape.outer_km) / 2;
    if (looks.kind == BodyKind::ring)
        target.radius_km = world.get<orbital::Body>(world.get<orbital::Satellite>(body).primary).radius_km;
    if (looks.kind == BodyKind::belt || looks.kind == BodyKind::comet)
        target.brightening = rules.diffuse_magnitudes;
    target.sunlight = sky.sunlight_at(target.position_km + Vec3{0, 0, target.spread_km});
    return target;
}

/// A moon is looked for once its planet is tracked.
std::vector<Id> untracked_bodies(const World& world, Id faction) {
    if (world.get<Charts>(faction).start >= Acquaintance::tracked) return {};
    std::vector<Id> bodies = world.with<orbital::Body>();
    std::erase_if(bodies, [&](Id body) {
        return world.has<orbital::SwarmMember>(body) ||
               world.get<orbital::Body>(body).kind == BodyKind::probe ||
               acquaintance(world, faction, body) >= Acquaintance::tracked ||
               acquaintance(world, faction, world.get<orbital::Satellite>(body).primary) <
                   Acquaintance::tracked;
    });
    return bodies;
}

double days_of_watching(const World& world, Id faction, Id body, Acquaintance goal) {
    const auto& rules = world.rules<ExplorationRules>();
    const bool detects = goal == Acquaintance::detected;
    const Span luck = detects ? rules.detect_luck : rules.track_luck;
    return (detects ? rules.detect_days : rules.track_days) * world.stream(detects ? "detection" : "tracking")
                                                                  .fork(faction)
                                                                  .fork(body)
                                                                  .uniform(luck[0], luck[1]);
}

}  // namespace

double apparent_magnitude(double radius_km, double albedo, double sunlight, double distance_km) {
    constexpr double diameter_at_magnitude_0_km = 1329;
    constexpr double darkest = 1e-30;
    const double size = 2 * radius_km / diameter_at_magnitude_0_km;
    return -in_magnitudes(
        std::max(albedo * sunlight * maths::square(size * km_per_au / distance_km), darkest));
}

double limiting_magnitude(const World& world, Id faction, double sensor_m2) {
    const double murk = sensor_range_factor(world);
    const double range_factor =
        murk + (1 - murk) * std::min(ability_of(world, faction, Ability::infrared), 1.0);
    return world.rules<ExplorationRules>().limit_magnitude +
           in_magnitudes(sensor_m2 * range_factor * range_factor);
}

Id family_of(const World& world, Id body) {
    const Id primary = world.get<orbital::Satellite>(body).primary;
    const auto is_star = [&](Id id) { return world.get<orbital::Body>(id).kind == BodyKind::star; };
    return primary == Id::none || is_star(body) || is_star(primary) ? body : family_of(world, primary);
}

std::vector<Advance> search_sky(const World& world, Id faction, const std::vector<Gear>& gear, LazySky& sky) {
    const std::vector<Id> bodies = untracked_bodies(world, faction);
    if (bodies.empty()) return {};
    const auto& rules = world.rules<ExplorationRules>();
    const std::vector<Watcher> watchers = watchers_of(world, faction, gear, sky);
    const double glare_pace = std::max(rules.glare_pace, ability_of(world, faction, Ability::coronagraph));

    std::vector<Advance> advances;
    for (const Id body : bodies) {
        const Target target = target_of(world, body, *sky);
        const Id family = family_of(world, body);
        // Independent looks add up as the squares of their paces.
        double sum = 0;
        double most = 0;
        Id lead{};
        for (const Watcher& watcher : watchers) {
            const double margin = std::max(watcher.limit - target.magnitude_from(watcher.position_km), 0.0);
            const double ease = family == body             ? 1
                                : family == watcher.family ? rules.nearby_pace
                                                           : glare_pace;
            const double part = watcher.sensor_m2 * maths::square(ease * margin / rules.easy_magnitudes);
            sum += part;
            if (part > most) lead = watcher.place;
            most = std::max(most, part);
        }
        if (sum == 0) continue;
        const auto goal = acquaintance(world, faction, body) == Acquaintance::unknown ? Acquaintance::detected
                                                                                      : Acquaintance::tracked;
        advances.push_back({body, goal, std::sqrt(sum) / days_of_watching(world, faction, body, goal), lead});
    }
    return advances;
}

}  // namespace orrery::game::knowledge
