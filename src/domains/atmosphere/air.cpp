// Ideal gases in one well-mixed box. What passes its vapour pressure (Clausius-Clapeyron, through the
// triple point) condenses. The greenhouse is that of a grey atmosphere, T⁴ = Te⁴ (1 + 3τ/4), and
// escape is Jeans's, from an isothermal one. There are no clouds, hazes or chemistry.
#include "domains/atmosphere/air.hpp"

#include "core/maths.hpp"

namespace orrery::atmosphere {
namespace {

constexpr double gas_constant_j_mol_k = 8.314462618;
constexpr double stefan_boltzmann_w_m2_k4 = 5.670374419e-8;
constexpr double background_k = 2.725;

double fourth_root(double x) { return std::sqrt(std::sqrt(x)); }

double vapour_pressure_pa(const Gas& gas, double kelvin) {
    return gas.triple_pa *
           maths::exp(1000 * gas.latent_kj_mol / gas_constant_j_mol_k * (1 / gas.triple_k - 1 / kelvin));
}

/// A gas's own `humidity` allows for the cold parts of a globe already.
double most_airborne_pa(const Gas& gas, const Air& air) {
    if (!air.globe) return vapour_pressure_pa(gas, air.temperature_k);
    if (gas.humidity) return vapour_pressure_pa(gas, air.temperature_k) * *gas.humidity;
    return vapour_pressure_pa(gas, air.temperature_k * air.globe->cold_trap.value_or(1));
}

double pascals_per_mole(const Air& air, double mean_molar_mass_g) {
    if (!air.globe) return gas_constant_j_mol_k * air.temperature_k / air.volume_m3;
    return mean_molar_mass_g / 1000 * air.globe->gravity_m_s2 / area_m2(*air.globe);
}

State condense(const Air& air, std::span<const Gas* const> kinds) {
    // Under gravity, what stays airborne and its mean weight depend on each other.
    constexpr int passes = 6;
    State state;
    std::vector<double> most_pa;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        state.gases.push_back({air.gases.ids[i], air.gases.rows[i].moles()});
        most_pa.push_back(most_airborne_pa(*kinds[i], air));
    }
    for (int pass = 0; pass < passes; ++pass) {
        double moles = 0;
        double grams = 0;
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            moles += state.gases[i].airborne_mol;
            grams += state.gases[i].airborne_mol * kinds[i]->molar_mass_g;
        }
        if (grams <= 0) break;
        const double per_mole = pascals_per_mole(air, grams / moles);
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            GasState& gas = state.gases[i];
            const double all_mol = air.gases.rows[i].moles();
            gas.airborne_mol = std::min(all_mol, most_pa[i] / per_mole);
            gas.condensed_mol = all_mol - gas.airborne_mol;
            gas.pressure_pa = gas.airborne_mol * per_mole;
        }
    }
    for (const GasState& gas : state.gases) state.pressure_pa += gas.pressure_pa;
    return state;
}

double greenhouse_depth(const Gas& gas, double own_pa, double all_pa, double kelvin) {
    constexpr double collisions_at_k = 288;
    const double bar2 = own_pa * all_pa / 1e10;
    return gas.band_depth.value_or(0) * maths::pow(bar2, gas.band_power.value_or(1)) +
           gas.collision_depth.value_or(0) * bar2 * maths::square(collisions_at_k / kelvin);
}

double escape_per_s(const Gas& gas, const Globe& globe, double kelvin) {
    const double thermal_m2_s2 = 1000 * gas_constant_j_mol_k * kelvin / gas.molar_mass_g;
    const double binding = globe.gravity_m_s2 * 1000 * globe.radius_km / thermal_m2_s2;
    const double depth_m = std::min(thermal_m2_s2 / globe.gravity_m_s2, 1000 * globe.radius_km);
    return std::sqrt(thermal_m2_s2 / maths::tau) / depth_m * (1 + binding) * maths::exp(-binding);
}

Radiation radiate(const Rules& rules, const Air& air, std::span<const Gas* const> kinds, State& state) {
    const Globe& globe = *air.globe;
    double depth = 0;
    double sea_kg_m2 = 0;
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        GasState& gas = state.gases[i];
        gas.greenhouse_depth =
            greenhouse_depth(*kinds[i], gas.pressure_pa, state.pressure_pa, air.temperature_k);
        if (const auto& window = kinds[i]->window) {
            const double kg_m2 = gas.airborne_mol * kinds[i]->molar_mass_g / 1000 / area_m2(globe);
            gas.greenhouse_depth += std::min(window->depth * maths::pow(kg_m2, window->power), window->most);
        }
        depth += gas.greenhouse_depth;
        if (kinds[i]->whitens)
            sea_kg_m2 += gas.condensed_mol * kinds[i]->molar_mass_g / 1000 / area_m2(globe);
    }
    const double chill = (rules.ice_free_k - air.temperature_k) / (rules.ice_free_k - rules.ice_bound_k);
    Radiation made;
    made.ice_cover =
        maths::square(std::clamp(chill, 0.0, 1.0)) * std::min(sea_kg_m2 / rules.covering_kg_m2, 1.0);
    made.albedo = std::lerp(globe.albedo, std::max(rules.ice_albedo, globe.albedo), made.ice_cover);
    const double emitted_w_m2 = globe.light_w_m2 * (1 - made.albedo) / 4 +
                                stefan_boltzmann_w_m2_k4 * maths::square(maths::square(background_k));
    made.bare_k = globe.calibration * fourth_root(emitted_w_m2 / stefan_boltzmann_w_m2_k4);
    made.balance_k = std::max(made.bare_k * fourth_root(1 + 0.75 * depth), 1.0);
    const double store_j_m2_k = rules.ground_j_m2_k +
                                rules.air_j_kg_k * state.pressure_pa / globe.gravity_m_s2 +
                                rules.sea_j_kg_k * std::min(sea_kg_m2, rules.stirred_kg_m2);
    made.response_s = store_j_m2_k * made.balance_k / (4 * emitted_w_m2);
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const double rate = escape_per_s(*kinds[i], globe, rules.escape_warmth * made.bare_k);
        state.gases[i].escape_per_s = rate * rules.lasting_years * seconds_per_year > 1 ? rate : 0;
    }
    return made;
}

}  // namespace

double area_m2(const Globe& globe) { return 2 * maths::tau * maths::square(1000 * globe.radius_km); }

State state_of(const Content& content, const Air& air) {
    std::vector<const Gas*> kinds;
    kinds.reserve(air.gases.size());
    for (const std::string& id : air.gases.ids) kinds.push_back(&content.get<Table<Gas>>().at(id, "gas"));
    State state = condense(air, kinds);
    if (air.globe) state.radiation = radiate(content.get<Rules>(), air, kinds, state);
    return state;
}

double steady_temperature_k(const Content& content, Air air) {
    constexpr int most_steps = 400;
    constexpr double near_enough_k = 1e-6;
    for (int step = 0; air.globe && step < most_steps; ++step) {
        const double gap_k = state_of(content, air).radiation->balance_k - air.temperature_k;
        if (std::abs(gap_k) < near_enough_k) break;
        air.temperature_k += gap_k / 2;
    }
    return air.temperature_k;
}

std::vector<std::string> breathing_faults(const Content& content, const State& state) {
    std::vector<std::string> faults;
    const auto judge = [&](std::string_view what, double pa, double least_pa, double most_pa) {
        if (pa < least_pa)
            faults.push_back(
                fmt::format("{} is at {:.3g} kPa; people need {:g} kPa.", what, pa / 1000, least_pa / 1000));
        if (pa > most_pa)
            faults.push_back(
                fmt::format("{} is at {:.4g} kPa; people bear {:g} kPa.", what, pa / 1000, most_pa / 1000));
    };
    const auto [least_pa, most_pa] = content.get<Rules>().breathable_pa;
    judge("The air", state.pressure_pa, least_pa, most_pa);
    const auto& gases = content.get<Table<Gas>>();
    for (std::size_t i = 0; i < gases.size(); ++i) {
        const auto held = std::ranges::find(state.gases, gases.ids[i], &GasState::id);
        const Gas& gas = gases.rows[i];
        judge(gas.name, held == state.gases.end() ? 0 : held->pressure_pa, gas.least_pa.value_or(0),
              gas.most_pa.value_or(maths::infinity));
    }
    return faults;
}

}  // namespace orrery::atmosphere
