#include "domains/atmosphere/install.hpp"

#include "domains/atmosphere/change.hpp"

namespace orrery::atmosphere {
namespace {

void validate_gases(const Table<Gas>& gases, const Content& /*content*/, const Checker& check) {
    check.require(gases.size() <= 64, gases, "there may be at most 64 gases");
    for (const Gas& gas : gases.rows) {
        check.within(gas.molar_mass_g, 1, 1000);
        check.within(gas.triple_k, 1, 5000);
        check.within(gas.triple_pa, 1e-6, 1e9);
        check.within(gas.latent_kj_mol, 0.01, gas.triple_k);
        check.within(gas.humidity, 0.01, 1);
        check.within(gas.band_depth, 0, 1000);
        check.within(gas.band_power, 0.01, 1);
        check.within(gas.collision_depth, 0, 1000);
        if (gas.window) {
            check.within(gas.window->depth, 0, 1000);
            check.within(gas.window->power, 0.01, 1);
            check.within(gas.window->most, 0, 1000);
        }
        check.within(gas.least_pa, 0, 1e12);
        check.within(gas.most_pa, gas.least_pa.value_or(0), 1e12);
    }
}

void validate_rules(const Rules& rules, const Content& /*content*/, const Checker& check) {
    check.within(rules.ice_albedo, 0, 0.99);
    check.within(rules.ice_bound_k, 1, 5000);
    check.within(rules.ice_free_k, rules.ice_bound_k + 1, 5001);
    for (const double* positive : {&rules.covering_kg_m2, &rules.ground_j_m2_k, &rules.air_j_kg_k,
                                   &rules.sea_j_kg_k, &rules.stirred_kg_m2, &rules.lasting_years})
        check.within(*positive, 1, 1e12);
    check.within(rules.escape_warmth, 0.1, 100);
    check.within(rules.breathable_pa[0], 0, 1e12);
    check.within(rules.breathable_pa[1], rules.breathable_pa[0], 1e12);
}

}  // namespace

void install(Engine& engine) {
    engine.schema.add<Table<Gas>>("gas", validate_gases);
    engine.schema.add<Rules>("atmosphere", validate_rules);
    engine.add_component<Air>("air");
    install_change(engine);
}

}  // namespace orrery::atmosphere
