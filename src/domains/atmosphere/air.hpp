#pragma once

#include "domains/atmosphere/rules.hpp"
#include "kernel/ledger.hpp"

namespace orrery::atmosphere {

/// All of one gas, in the air or condensed. The ledger counts whole kilomoles.
struct Portion {
    Reservoir native_kmol;
    Count brought_kmol = 0;
    /// What has come or gone short of a whole one.
    double remainder_kmol = 0;

    [[nodiscard]] double moles() const {
        return 1000 * std::max(native_kmol.left() + static_cast<double>(brought_kmol) + remainder_kmol, 0.0);
    }
};
BOOST_DESCRIBE_STRUCT(Portion, (), (native_kmol, brought_kmol, remainder_kmol))

/// What holds air by its gravity, and warms it by starlight.
struct Globe {
    double radius_km = 0;
    double gravity_m_s2 = 0;
    /// Of all its stars, over the year.
    double light_w_m2 = 0;
    /// With no ice.
    double albedo = 0;
    /// A factor on the model's temperature, for a body whose temperature is given but not its air.
    double calibration = 1;
    /// The temperature of its coldest ground over the mean, for a body whose air freezes out at its poles.
    std::optional<double> cold_trap;
};
BOOST_DESCRIBE_STRUCT(Globe, (), (radius_km, gravity_m_s2, light_w_m2, albedo, calibration, cold_trap))

/// The gases of a body or of a sealed enclosure.
struct Air {
    /// By row of the pack's `gas`.
    Table<Portion> gases;
    /// An enclosure's is set by whatever heats it.
    double temperature_k = 0;
    /// None for an enclosure.
    std::optional<Globe> globe;
    /// Of an enclosure.
    double volume_m3 = 0;
    /// It is out of balance: a settled air costs nothing to run.
    bool changing = false;
};
BOOST_DESCRIBE_STRUCT(Air, (), (gases, temperature_k, globe, volume_m3, changing))

struct GasState {
    std::string id;
    double airborne_mol = 0;
    double condensed_mol = 0;
    double pressure_pa = 0;
    /// Its part of the infrared optical depth.
    double greenhouse_depth = 0;
    /// The share of what is airborne that is lost to space in a second.
    double escape_per_s = 0;
};
BOOST_DESCRIBE_STRUCT(GasState, (),
                      (id, airborne_mol, condensed_mol, pressure_pa, greenhouse_depth, escape_per_s))

struct Radiation {
    double ice_cover = 0;
    double albedo = 0;
    /// With no greenhouse.
    double bare_k = 0;
    /// Where the present air and ice would take the temperature.
    double balance_k = 0;
    /// The time in which it goes all but 1/e of the way.
    double response_s = 0;
};
BOOST_DESCRIBE_STRUCT(Radiation, (), (ice_cover, albedo, bare_k, balance_k, response_s))

/// All that follows from an air at its present temperature.
struct State {
    double pressure_pa = 0;
    /// In the order of the air's gases.
    std::vector<GasState> gases;
    /// None for an enclosure.
    std::optional<Radiation> radiation;
};

State state_of(const Content& content, const Air& air);

/// Where its temperature comes to rest, from where it is now: ice and vapour allow more than one.
double steady_temperature_k(const Content& content, Air air);

/// Why people cannot breathe it, as sentences; empty if they can.
std::vector<std::string> breathing_faults(const Content& content, const State& state);

double area_m2(const Globe& globe);

}  // namespace orrery::atmosphere
