#include "game/orbit_case.hpp"

#include "core/sorting.hpp"
#include "domains/orbital/rearrange.hpp"
#include "game/engine.hpp"
#include "kernel/names.hpp"
#include "kernel/scheduler.hpp"

namespace orrery::game {
namespace {

void validate_case(const std::vector<CaseBody>& bodies, int most_light) {
    constexpr std::ptrdiff_t most_heavy = 500;
    const auto heavy = std::ranges::count_if(bodies, [](const CaseBody& body) { return body.gm > 0; });
    if (heavy < 1 || heavy > most_heavy || std::ssize(bodies) - heavy > most_light)
        fail("a case takes 1 to {} bodies with a gm above 0, and up to {} with none", most_heavy, most_light);
    for (const CaseBody& body : bodies) {
        if (body.gm != 0 && (body.gm < 1e-20 || body.gm > 1e20))
            fail("{}: gm must be 0, or from 1e-20 to 1e20", body.name);
        if (body.radius.value_or(0) < 0 || body.radius > 1e15)
            fail("{}: radius must be from 0 to 1e15 km", body.name);
        if (norm(body.position) > 1e16 || norm(body.velocity) > 3e5)
            fail("{}: a body must be within 1e16 km of the origin, and slower than light", body.name);
        for (const CaseBody& other : std::span(bodies).first(body.gm > 0 ? bodies.size() : 0))
            if (&other != &body && other.position == body.position)
                fail("{} and {} are in the same place", body.name, other.name);
    }
}

}  // namespace

OrbitCase::OrbitCase(std::shared_ptr<const Content> content, const std::vector<CaseBody>& bodies,
                     orbital::Mode mode)
    : world_(engine(), std::move(content), "", 0) {
    using namespace orbital;
    constexpr double least_radius_km = 1e-6;
    validate_case(bodies, world_.rules<OrbitRules>().most_light_bodies);
    std::vector<std::pair<Id, const CaseBody*>> by_mass;
    for (const CaseBody& body : bodies) {
        const Id id = ids_.emplace_back(world_.create());
        world_.set(id, Name{body.name});
        world_.set(id, Body{.radius_km = std::max(body.radius.value_or(0), least_radius_km)});
        world_.set(id, Satellite{.mass_kg = body.gm / gravitation_km3_kg_s2});
        by_mass.emplace_back(id, &body);
    }
    sort_stably(by_mass, std::greater{}, [](const auto& entry) { return entry.second->gm; });

    const Id root = by_mass[0].first;
    HeavyStates states;
    std::vector<Placement> lights;
    std::vector<double> influence_km;
    double total_gm = 0;
    for (const auto& [id, body] : by_mass) {
        const State state{body->position, body->velocity};
        if (body->gm == 0) {
            lights.push_back({id, root, state - states[root], mode});
            continue;
        }
        states[id] = state;
        total_gm += body->gm;
        barycentre_ = barycentre_ + (state - barycentre_) * (body->gm / total_gm);
        const auto distance_km = [&](std::size_t other) {
            return norm(body->position - by_mass[other].second->position);
        };
        std::size_t primary = 0;
        for (std::size_t other = 1; other < influence_km.size(); ++other)
            if (distance_km(other) < influence_km[other] && influence_km[other] < influence_km[primary])
                primary = other;
        world_.set(id, Heavy{distance_km(primary)});
        if (id == root) {
            influence_km.push_back(std::numeric_limits<double>::infinity());
            continue;
        }
        world_.get<Satellite>(id).primary = by_mass[primary].first;
        world_.set(id, Watch{{mode}});
        influence_km.push_back(
            distance_km(primary) *
            influence_share({.family_gm = body->gm, .orbit_gm = body->gm + by_mass[primary].second->gm}));
    }
    set_orbits(world_, states, 0);
    restart_families(world_, 0);
    place_light_bodies(world_, lights);
}

std::vector<OrbitCase::Sample> OrbitCase::sample(Seconds instant) {
    Scheduler::flow(world_, instant);
    const auto seconds = static_cast<double>(instant);
    const orbital::State origin = barycentre_ + orbital::State{barycentre_.velocity_km_s * seconds};
    const orbital::Sky sky(world_);
    const auto places = sky.places(seconds);
    std::vector<Sample> samples;
    samples.reserve(ids_.size());
    for (const Id id : ids_)
        if (world_.has<orbital::Satellite>(id))
            samples.push_back({name_of(world_, id), origin + sky.sight(id, seconds, places).state,
                               orbital::level_of(world_, id).newton});
    return samples;
}

}  // namespace orrery::game
