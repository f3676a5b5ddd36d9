#pragma once

#include "kernel/engine.hpp"

namespace orrery::atmosphere {

// The keys of these types are explained beside their values, in the core pack's atmosphere.toml.

/// The infrared depth of a gas that absorbs where others do not, and so does not depend on their pressure.
struct Window {
    double depth = 0, power = 0, most = 0;
};
BOOST_DESCRIBE_STRUCT(Window, (), (depth, power, most))

/// A row of the pack's `gas`.
struct Gas {
    std::string name;
    double molar_mass_g = 0;
    double triple_k = 0;
    double triple_pa = 0;
    double latent_kj_mol = 0;
    std::optional<double> humidity;
    std::optional<double> band_depth, band_power, collision_depth;
    std::optional<double> least_pa, most_pa;
    bool whitens = false;
    std::optional<Window> window;
};
BOOST_DESCRIBE_STRUCT(Gas, (),
                      (name, molar_mass_g, triple_k, triple_pa, latent_kj_mol, humidity, band_depth,
                       band_power, collision_depth, least_pa, most_pa, whitens, window))

/// The pack's `atmosphere`.
struct Rules {
    double ice_albedo = 0;
    double ice_free_k = 0;
    double ice_bound_k = 0;
    double covering_kg_m2 = 0;
    double ground_j_m2_k = 0;
    double air_j_kg_k = 0;
    double sea_j_kg_k = 0;
    double stirred_kg_m2 = 0;
    double escape_warmth = 0;
    double lasting_years = 0;
    std::array<double, 2> breathable_pa{};
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (ice_albedo, ice_free_k, ice_bound_k, covering_kg_m2, ground_j_m2_k, air_j_kg_k,
                       sea_j_kg_k, stirred_kg_m2, escape_warmth, lasting_years, breathable_pa))

}  // namespace orrery::atmosphere
