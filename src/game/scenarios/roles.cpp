#include "game/scenarios/roles.hpp"

#include "domains/mapping/recipe.hpp"
#include "domains/orbital/body.hpp"
#include "game/generation/nature.hpp"
#include "kernel/names.hpp"

namespace orrery::game {
namespace {

/// The heavy body that passes a test and scores highest; else `otherwise`.
Id best_body(const World& world, const std::function<bool(Id)>& passes,
             const std::function<double(Id)>& score, Id otherwise) {
    std::vector<Id> bodies = world.with<orbital::Heavy>();
    std::erase_if(bodies, std::not_fn(passes));
    return bodies.empty() ? otherwise : std::ranges::max(bodies, {}, score);
}

}  // namespace

Id body_for(const World& world, Role role) {
    using orbital::BodyKind;
    constexpr double mild_k = 288;
    const auto is = [&](Id body, BodyKind kind) { return world.get<orbital::Body>(body).kind == kind; };
    const auto solid = [&](Id body) { return world.has<mapping::Recipe>(body); };
    const auto mass_kg = [&](Id body) { return world.get<orbital::Satellite>(body).mass_kg; };
    const auto mildness = [&](Id body) {
        return -std::abs(world.get<orbital::Body>(body).temperature_k.value_or(0) - mild_k);
    };
    const auto moon_of = [&](Id planet, const std::function<double(Id)>& score) {
        const auto circles = [&](Id body) {
            return is(body, BodyKind::moon) && world.get<orbital::Satellite>(body).primary == planet;
        };
        return best_body(world, circles, score, planet);
    };
    const auto homeliness = [&](Id body) {
        const auto* nature = world.find<Nature>(body);
        return (solid(body) ? 1e9 : 0) + (nature ? 1e8 * static_cast<int>(nature->life) : 0) + mildness(body);
    };
    const Id home = best_body(
        world, [&](Id body) { return is(body, BodyKind::planet); }, homeliness,
        world.with<orbital::Body>().front());

    const auto is_planet = [&](Id body) { return is(body, BodyKind::planet); };
    const auto rank_km = [&](Id body) { return world.get<orbital::Heavy>(body).rank_km; };
    const auto giant = [&] {
        return best_body(world, [&](Id body) { return is_planet(body) && !solid(body); }, mass_kg, home);
    };
    const auto neighbour = [&] {
        const auto other = [&](Id body) { return body != home && is(body, BodyKind::planet) && solid(body); };
        return best_body(world, other, mildness, moon_of(home, mass_kg));
    };
    switch (role) {
        case Role::moon:
            return moon_of(home, mass_kg);
        case Role::neighbour:
            return neighbour();
        case Role::dwarf:
            return best_body(
                world, [&](Id body) { return is(body, BodyKind::dwarf_planet); }, mildness, neighbour());
        case Role::giant:
            return giant();
        case Role::giant_moon:
            // A large moon far out is cheapest to reach.
            return moon_of(giant(), [&](Id body) { return std::min(mass_kg(body), 1e22) * rank_km(body); });
        case Role::home:
            break;
    }
    return home;
}

Id body_called(const World& world, std::string_view role_or_name) {
    if (std::ranges::contains(type_of<Role>().choices, role_or_name))
        return body_for(world, choice_named<Role>(role_or_name, "role"));
    return find_named(world, world.with<orbital::Body>(), role_or_name, "body or role");
}

}  // namespace orrery::game
