
#include "api/body_views.hpp"
#include "api/subjects.hpp"
#include "core/sorting.hpp"
#include "domains/atmosphere/change.hpp"
#include "game/climate/airs.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct GasView : atmosphere::GasState {
    std::string name;
    double share = 0;
};
BOOST_DESCRIBE_STRUCT(GasView, (atmosphere::GasState), (name, share))

struct KnownGas {
    std::string id, name;
    double mol_per_pa = 0;
};
BOOST_DESCRIBE_STRUCT(KnownGas, (), (id, name, mol_per_pa))

struct AirPage : atmosphere::Radiation {
    double temperature_k = 0;
    double steady_temperature_k = 0;
    double pressure_pa = 0;
    double light_w_m2 = 0;
    double calibration = 0;
    std::string detail;
    bool breathable = false;
    std::vector<std::string> breathing_faults;
    std::vector<GasView> gases;
    Table<Table<double>> flux_mol_s;
    std::vector<KnownGas> known_gases;
};
BOOST_DESCRIBE_STRUCT(AirPage, (atmosphere::Radiation),
                      (temperature_k, steady_temperature_k, pressure_pa, light_w_m2, calibration, detail,
                       breathable, breathing_faults, gases, flux_mol_s, known_gases))

}  // namespace

Reply air_view(const World& world, const Request& request) {
    const Id body = find_body(world, request);
    const auto* air = world.find<atmosphere::Air>(body);
    if (!air || !air->globe) fail<NotFound>("{} has no solid surface to hold air", name_of(world, body));
    const atmosphere::State state = state_of(world.content(), *air);
    AirPage page{*state.radiation,
                 air->temperature_k,
                 steady_temperature_k(world.content(), *air),
                 state.pressure_pa,
                 air->globe->light_w_m2,
                 air->globe->calibration,
                 world.has<atmosphere::Transient>(body) ? "transient" : "steady"};
    page.breathing_faults = breathing_faults(world.content(), state);
    page.breathable = page.breathing_faults.empty();
    for (const atmosphere::GasState& gas : state.gases)
        page.gases.push_back({gas, world.rules<Table<atmosphere::Gas>>().at(gas.id, "gas").name,
                              state.pressure_pa > 0 ? gas.pressure_pa / state.pressure_pa : 0});
    sort_stably(page.gases, std::greater{}, &GasView::share);
    if (const auto* flux = world.find<atmosphere::GasFlux>(body)) page.flux_mol_s = flux->mol_s;
    const auto& gases = world.rules<Table<atmosphere::Gas>>();
    for (std::size_t i = 0; i < gases.size(); ++i)
        page.known_gases.push_back(
            {gases.ids[i], gases.rows[i].name,
             game::moles_weighing(world.content(), *air->globe, gases.ids[i], 1 / air->globe->gravity_m_s2)});
    return json_reply(page);
}

std::vector<Route> air_routes() {
    return {
        {"GET", "bodies/{body}/air", air_view, "A body's atmosphere", one<AirPage>()},
    };
}

}  // namespace orrery::api
