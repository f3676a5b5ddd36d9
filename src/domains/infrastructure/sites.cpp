#include "domains/infrastructure/sites.hpp"

#include "core/maths.hpp"
#include "domains/atmosphere/air.hpp"
#include "domains/infrastructure/land.hpp"
#include "domains/mapping/generate.hpp"
#include "domains/mechatronic/location.hpp"
#include "kernel/names.hpp"

namespace orrery::infrastructure {
namespace {

using orbital::BodyKind;

/// The share of the light that gets through the air, which is deeper toward the poles.
double clearness(const World& world, const Site& site, double pressure_pa) {
    constexpr double pa_per_bar = 1e5;
    constexpr double lowest_sun = 0.25;
    double sun_height = 1;
    if (site.tile) {
        const Grid grid = mapping::grid_of(world.content(), world.get<mapping::Recipe>(site.body));
        sun_height =
            std::max(lowest_sun, maths::cos(maths::radians(grid.latitude_deg(grid.y_of(*site.tile)))));
    }
    return maths::exp(-world.rules<Rules>().dimming_per_bar * pressure_pa / pa_per_bar / sun_height);
}

}  // namespace

Checked<void> check_site(const World& world, const Site& site) {
    const auto* body = world.find<orbital::Body>(site.body);
    if (!body) return refuse("Entity {} is no body.", site.body);
    const std::string& name = name_of(world, site.body);
    if (body->kind == BodyKind::belt || body->kind == BodyKind::ring)
        return refuse("{} is too spread out for a colony: single out one of its members.", name);
    if (body->kind == BodyKind::star || body->kind == BodyKind::barycentre || body->kind == BodyKind::probe)
        return refuse("{} cannot have a colony: choose a planet, moon, asteroid or comet.", name);
    const bool mapped = world.has<mapping::Recipe>(site.body);
    if (on_ground(site.footing) && !mapped && body->kind == BodyKind::planet)
        return refuse("{} has no ground to build on: found the colony in orbit.", name);
    if (!site.tile) return {};
    if (!on_ground(site.footing)) return refuse("A colony in orbit stands on no tile.");
    if (!mapped) return refuse("{} has no map, so a colony there stands on no tile.", name);
    return check_tile(world, site.body, *site.tile);
}

Surroundings surroundings_of(const World& world, const mechatronic::SkyAt& sky, const Site& site,
                             std::string_view species) {
    const Catalogue& catalogue = catalogue_of(world);
    Surroundings around{.light_w_m2 = sunlight_w_m2 *
                                      sky.sunlight_at(sky.sight(site.body).state.position_km) *
                                      catalogue.footing(site.footing).daylight};
    if (!on_ground(site.footing)) {
        around.breathable = site.footing == Footing::cylinder;
        around.gravity_m_s2 = around.breathable ? catalogue.rules.spin_gravity_m_s2 : 0;
        return around;
    }
    if (const double radius_km = world.get<orbital::Body>(site.body).radius_km; radius_km > 0)
        around.gravity_m_s2 = 1000 * orbital::gm_of(world.get<orbital::Satellite>(site.body).mass_kg) /
                              maths::square(radius_km);
    const auto* air = world.find<atmosphere::Air>(site.body);
    if (!air) return around;

    const auto& gases = world.rules<Table<atmosphere::Gas>>();
    const atmosphere::State state = state_of(world.content(), *air);
    around.gas_pa.resize(gases.size());
    for (const atmosphere::GasState& gas : state.gases)
        around.gas_pa[*gases.index_of(gas.id)] = gas.pressure_pa;
    around.pressure_pa = state.pressure_pa;
    around.light_w_m2 *= clearness(world, site, state.pressure_pa);
    around.breathable =
        site.footing == Footing::surface && personnel::can_live_outside(world, species, site.body);
    return around;
}

void survey(World& world, const mechatronic::SkyAt& sky, Id colony) {
    const auto& location = world.get<mechatronic::Location>(colony);
    Colony& state = world.get<Colony>(colony);
    state.surroundings = surroundings_of(world, sky, {location.body, state.footing, location.tile},
                                         personnel::species_at(world, colony));
}

void move_into_cylinder(World& world, Id colony) {
    const CylinderRules& rules = world.rules<Rules>().cylinder;
    world.get<Colony>(colony).footing = Footing::cylinder;
    world.set(colony, mapping::Recipe{.terrain = rules.terrain,
                                      .key = fmt::format("cylinder {}", colony),
                                      .radius_km = rules.radius_km,
                                      .mean_temperature_k = rules.temperature_k,
                                      .grid = Grid{rules.width, rules.height, Shape::cylinder}});
    take_land(world, colony, std::nullopt);
    survey(world, mechatronic::SkyAt(world), colony);
}

}  // namespace orrery::infrastructure
