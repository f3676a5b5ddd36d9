#include "game/climate/airs.hpp"

#include "core/maths.hpp"
#include "domains/atmosphere/change.hpp"
#include "domains/mapping/recipe.hpp"
#include "domains/mapping/rules.hpp"
#include "game/climate/remap.hpp"
#include "game/climate/setting.hpp"
#include "game/climate/what_if.hpp"
#include "game/setup.hpp"

namespace orrery::game {
namespace {

using atmosphere::Air;

const AirSpec& usual_air(const Content& content, const mapping::Recipe& recipe) {
    const auto& rules = content.get<AirRules>();
    if (content.get<Table<mapping::Terrain>>().at(recipe.terrain, "terrain").wetness > 0) return rules.wet;
    if (recipe.mean_temperature_k < rules.cold_below_k) return rules.cold;
    return recipe.setting->pressure_pa < rules.thick_from_pa ? rules.thin : rules.thick;
}

Air mix_air(const Content& content, const AirSpec& spec, const atmosphere::Globe& globe, double pressure_pa) {
    Air air{.globe = globe};
    air.globe->cold_trap = spec.cold_trap;
    double grams = 0;
    for (std::size_t i = 0; i < spec.shares.size(); ++i)
        grams += spec.shares.rows[i] *
                 content.get<Table<atmosphere::Gas>>().at(spec.shares.ids[i], "gas").molar_mass_g;
    const double kg = pressure_pa / globe.gravity_m_s2 * area_m2(globe);
    for (std::size_t i = 0; i < spec.shares.size() && kg > 0; ++i)
        air.gases[spec.shares.ids[i]].native_kmol.initial = spec.shares.rows[i] * kg / grams;
    for (std::size_t i = 0; i < spec.condensed_kg_m2.size(); ++i) {
        const std::string& gas = spec.condensed_kg_m2.ids[i];
        air.gases[gas].native_kmol.initial +=
            moles_weighing(content, globe, gas, spec.condensed_kg_m2.rows[i]) / 1000;
    }
    return air;
}

void give_airs(Genesis& genesis, Stream /*stream*/) {
    const Setup& setup = genesis.setup;
    const std::string system = setup.described || setup.settings ? "" : setup.system;
    for (std::size_t i = 0; i < genesis.bodies.size(); ++i)
        if (genesis.world.has<mapping::Recipe>(genesis.bodies[i]))
            give_air(genesis.world, genesis.bodies[i], system, genesis.system.body.ids[i]);
}

void validate_air(const AirSpec& air, const Content& content, const Checker& check) {
    check.within(air.albedo, 0, 0.99);
    check.within(air.cold_trap, 0.1, 1);
    check.within(air.settles_from_k, 1, 1e4);
    validate_gas_amounts(air.shares, 1e-15, 100, content, check);
    validate_gas_amounts(air.condensed_kg_m2, 0, 1e9, content, check);
}

void validate_airs(const AirRules& rules, const Content& content, const Checker& check) {
    for (const AirSpec* air : {&rules.wet, &rules.thin, &rules.thick, &rules.cold})
        validate_air(*air, content, check);
    for (std::size_t i = 0; i < rules.known.size(); ++i) {
        const Table<AirSpec>& airs = rules.known.rows[i];
        const SystemSpec* system = content.get<Table<SystemSpec>>().find(rules.known.ids[i]);
        if (!system) check.refuse(airs, "there is no such system");
        for (std::size_t j = 0; j < airs.size(); ++j) {
            const BodySpec* body = system->body.find(airs.ids[j]);
            check.require(body && body->terrain, airs.rows[j], "that system has no such body with a terrain");
            validate_air(airs.rows[j], content, check);
        }
    }
    check.within(rules.thick_from_pa, 0, 1e12);
    check.within(rules.cold_below_k, 0, 1e4);
    check.within(rules.remap_k, 0.1, 1e6);
    check.within(rules.remap_stored_k, rules.remap_k, 1e6);
}

}  // namespace

double moles_weighing(const Content& content, const atmosphere::Globe& globe, std::string_view gas,
                      double kg_m2) {
    return 1000 * kg_m2 * area_m2(globe) / content.get<Table<atmosphere::Gas>>().at(gas, "gas").molar_mass_g;
}

void set_pressure(const Content& content, Air& air, double pressure_pa) {
    // Vapour over a sea or ice keeps its own pressure, so the rest is scaled a few times over.
    for (int pass = 0; pass < 4; ++pass) {
        const atmosphere::State state = state_of(content, air);
        double free_pa = 0;
        for (const auto& gas : state.gases) free_pa += gas.condensed_mol == 0 ? gas.pressure_pa : 0;
        if (free_pa == 0) return;
        const double scale = std::max(1 + (pressure_pa - state.pressure_pa) / free_pa, 0.0);
        for (std::size_t i = 0; i < state.gases.size(); ++i)
            if (state.gases[i].condensed_mol == 0) air.gases.rows[i].native_kmol.initial *= scale;
    }
}

void give_air(World& world, Id body, std::string_view system, std::string_view key) {
    const Content& content = world.content();
    auto& recipe = world.get<mapping::Recipe>(body);
    const mapping::Setting& setting = recipe.setting.emplace(setting_of(world, orbital::Sky(world), body));
    const auto* airs = content.get<AirRules>().known.find(system);
    const AirSpec* known = airs ? airs->find(key) : nullptr;
    const AirSpec& spec = known ? *known : usual_air(content, recipe);
    const double gravity_m_s2 =
        1000 * orbital::gm_of(world.get<orbital::Satellite>(body).mass_kg) / maths::square(recipe.radius_km);
    Air& air = world.set(
        body, mix_air(content, spec, {recipe.radius_km, gravity_m_s2, mean_light_w_m2(setting), spec.albedo},
                      setting.pressure_pa));
    if (!known) {
        air.temperature_k = *world.get<orbital::Body>(body).temperature_k;
        set_pressure(content, air, setting.pressure_pa);
        air.globe->calibration = air.temperature_k / state_of(content, air).radiation->balance_k;
        return;
    }
    // From a little above that of bare ground, so that a mild world does not start frozen.
    air.temperature_k = spec.settles_from_k.value_or(
        1.1 * state_of(content, Air{.temperature_k = 1, .globe = air.globe}).radiation->bare_k);
    for (int pass = 0; pass < 3; ++pass) {
        air.temperature_k = steady_temperature_k(content, air);
        set_pressure(content, air, setting.pressure_pa);
    }
    recipe.mean_temperature_k = std::min(air.temperature_k, hottest_map_k);
    world.get<orbital::Body>(body).temperature_k = air.temperature_k;
}

void install_airs(Engine& engine) {
    engine.schema.add<AirRules>("air", validate_airs);
    install_what_if(engine);
    engine.systems.push_back({"remap_climates", remap_climates});
    engine.add_procedure({"world", "air", "from_light", {"bodies"}, {"air"}}, give_airs);
}

}  // namespace orrery::game
