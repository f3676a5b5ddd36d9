#pragma once

#include "domains/atmosphere/air.hpp"
#include "game/systems.hpp"

namespace orrery::game {

/// What a body's air is made of. The body gives its pressure.
struct AirSpec {
    /// With no ice.
    double albedo = 0;
    /// By gas, in proportion to moles.
    Table<double> shares;
    /// By gas: seas and ice.
    Table<double> condensed_kg_m2;
    std::optional<double> cold_trap;
    /// Where ice allows more than one steady temperature, it takes the one that it comes to from here.
    std::optional<double> settles_from_k;
};
BOOST_DESCRIBE_STRUCT(AirSpec, (), (albedo, shares, condensed_kg_m2, cold_trap, settles_from_k))

/// The pack's `air`, where each key is explained.
struct AirRules {
    /// By system, then by body.
    Table<Table<AirSpec>> known;
    AirSpec wet;
    AirSpec thin;
    AirSpec thick;
    AirSpec cold;
    double thick_from_pa = 0;
    double cold_below_k = 0;
    double remap_k = 0, remap_stored_k = 0;
};
BOOST_DESCRIBE_STRUCT(AirRules, (),
                      (known, wet, thin, thick, cold, thick_from_pa, cold_below_k, remap_k, remap_stored_k))

/// Gives a body with a Recipe its Air, and the recipe its setting. `system` and `key` are their ids
/// in the packs.
void give_air(World& world, Id body, std::string_view system, std::string_view key);

/// Scales all that is airborne, so that it has this pressure at its present temperature.
void set_pressure(const Content& content, atmosphere::Air& air, double pressure_pa);

/// The moles of a gas that weigh this much on each square metre.
double moles_weighing(const Content& content, const atmosphere::Globe& globe, std::string_view gas,
                      double kg_m2);

void install_airs(Engine& engine);

}  // namespace orrery::game
