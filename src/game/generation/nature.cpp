#include "game/generation/nature.hpp"

#include "core/sorting.hpp"
#include "game/generation/planetary.hpp"
#include "game/generation/surroundings.hpp"

namespace orrery::game {
namespace {

using generation::Light;
using orbital::BodyKind;

struct Circler {
    std::size_t row;
    double axis_km;
};

/// The stars and planets that orbit a body, from the inside out.
std::vector<Circler> circlers_of(const Table<BodySpec>& bodies, std::size_t primary) {
    std::vector<Circler> found;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const BodySpec& body = bodies.rows[i];
        if (body.primary != bodies.ids[primary] || !body.orbit) continue;
        if (body.kind != BodyKind::star && body.kind != BodyKind::planet) continue;
        const double gm = orbital::gm_of(bodies.rows[primary].mass_kg + body.mass_kg);
        const orbital::Conic conic = orbital::conic_at(*body.orbit, {}, gm, 0);
        if (conic.eccentricity < 1) found.push_back({i, conic.semi_major_axis_km()});
    }
    sort_stably(found, {}, &Circler::axis_km);
    return found;
}

}  // namespace

void record_nature(World& world, const SystemSpec& system, const std::vector<Id>& bodies) {
    const auto& rules = world.rules<generation::Rules>();
    const auto& rows = system.body.rows;
    std::vector<Nature> natures;
    natures.reserve(rows.size());
    for (const BodySpec& body : rows) {
        const Life least = body.inhabited ? Life::industrial : Life::none;
        natures.push_back({body.type, body.life.value_or(least), body.estimated});
    }

    std::vector<bool> shares_zones(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (rows[i].kind != BodyKind::star || !rows[i].temperature_k) continue;
        const Light own = generation::light_of(rows[i]);
        if (!natures[i].type) natures[i].type = generation::spectral_type_at(rules, own.temperature_k);

        Light light = own;
        const std::vector<Circler> circlers = circlers_of(system.body, i);
        const auto is_planet = [&](const Circler& other) { return rows[other.row].kind == BodyKind::planet; };
        for (auto at = circlers.begin(); at != circlers.end(); ++at) {
            if (is_planet(*at)) {
                auto& type = natures[at->row].type;
                const BodySpec& planet = rows[at->row];
                if (!type)
                    type = classify_planet(rules, planet.mass_kg, planet.radius_km, {light, at->axis_km});
                continue;
            }
            const Light both = light + generation::light_of(rows[at->row]);
            shares_zones[at->row] =
                std::any_of(at, circlers.end(), is_planet) || 2 * at->axis_km < habitable_zone_km(both)[0];
            if (shares_zones[at->row]) light = both;
        }
        auto& starlight = world.set(bodies[i], Starlight{own.luminosity_solar});
        if (shares_zones[i]) continue;
        starlight.habitable_zone_km = habitable_zone_km(light);
        starlight.frost_line_km = frost_line_km(rules, light);
    }

    for (std::size_t i = 0; i < rows.size(); ++i)
        if (const Nature& own = natures[i]; own.type || own.life != Life::none || !own.estimated.empty())
            world.set(bodies[i], own);
    world.edit_global<SystemNotes>() = {system.description.value_or(""), system.warnings};
    if (const auto& cloud = system.nebula)
        world.edit_global<Surroundings>().nebula =
            Nebula{cloud->name, cloud->color, cloud->sensor_range_factor, {cloud->gas_t}};
}

}  // namespace orrery::game
