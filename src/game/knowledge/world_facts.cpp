#include <algorithm>
#include <cmath>

#include "core/sorting.hpp"
#include "domains/atmosphere/air.hpp"
#include "domains/biosphere/species.hpp"
#include "domains/faction/nation.hpp"
#include "domains/faction/words.hpp"
#include "domains/geology/deposits.hpp"
#include "domains/geology/mining.hpp"
#include "domains/mapping/generate.hpp"
#include "domains/mapping/levels.hpp"
#include "domains/mapping/rules.hpp"
#include "domains/mechatronic/design/floor.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "game/generation/nature.hpp"
#include "game/generation/rules.hpp"
#include "game/knowledge/facts.hpp"
#include "game/knowledge/rules.hpp"

/// The facts that surveying and exploring give.
namespace orrery::game::knowledge {
namespace {

using mechatronic::in_sentence;

constexpr double least_air_pa = 10, pa_per_bar = 1e5;

std::string share_in_words(double share) {
    return share >= 0.1 && share < 0.99 ? fmt::format("{:.0f}%", 100 * share) : in_figures(100 * share) + "%";
}

std::string tonnes_in_words(double tonnes) { return in_figures(tonnes) + " tonnes"; }

/// A body's minerals, or an asteroid's goods, with the tonnes left of each.
std::vector<std::pair<std::string, double>> riches_of(const World& world, Id body) {
    std::vector<std::pair<std::string, double>> riches;
    if (const auto* geology = world.find<geology::Geology>(body)) {
        const auto& minerals = world.rules<Table<geology::Mineral>>();
        for (std::size_t i = 0; i < geology->reserves_t.size(); ++i)
            riches.emplace_back(in_sentence(minerals.at(geology->reserves_t.ids[i], "mineral").name),
                                geology->reserves_t.rows[i].left());
    } else {
        for (const geology::Seam& seam : geology::seams_of(world, body))
            riches.emplace_back(mechatronic::good_in_words(world, seam.good), seam.left_t);
    }
    std::erase_if(riches, [](const auto& one) { return one.second < 1; });
    sort_stably(riches, std::greater{}, [](const auto& one) { return one.second; });
    return riches;
}

void add_mineral_facts(const World& world, Id body, Facts& facts) {
    const auto riches = riches_of(world, body);
    if (riches.empty()) return;
    facts.put("mineral", riches[0].first);
    facts.put("mineral_mass", tonnes_in_words(riches[0].second));
    std::vector<std::string> chief;
    for (std::size_t i = 0; i < riches.size() && i < 3; ++i) chief.push_back(riches[i].first);
    facts.put("minerals", faction::listed(chief));
    if (riches.size() > 3) {
        facts.put("scarce", riches.back().first);
        facts.put("scarce_mass", tonnes_in_words(riches.back().second));
    }
    if (!world.has<geology::Geology>(body) || mechatronic::is_skimmed(world, body)) return;

    const auto deposits = geology::deposits_of(world, body);
    if (deposits.size() < 2) return;
    const auto& easiest = *std::ranges::max_element(deposits, {}, &geology::Deposit::accessibility);
    facts.put("deposits", std::to_string(deposits.size()));
    facts.put("cause", in_sentence(world.rules<Table<geology::Cause>>().at(easiest.cause, "cause").name));
    facts.put("cause_mineral",
              in_sentence(world.rules<Table<geology::Mineral>>().at(easiest.mineral, "mineral").name));
}

/// From whatever map is state; none is made for this.
void add_map_facts(const World& world, Id body, Facts& facts) {
    const auto* surface = world.find<mapping::Surface>(body);
    if (const auto* preview = world.find<mapping::Preview>(body)) surface = &preview->surface;
    if (!surface) return;
    const auto& biomes = world.rules<Table<mapping::Biome>>().rows;
    std::vector<double> land_km2(biomes.size());
    double water_km2 = 0;
    double all_km2 = 0;
    const Grid& grid = surface->grid;
    const int stride = std::max(grid.width / world.rules<mapping::MapDetailRules>().preview_width, 1);
    for (int y = stride / 2; y < grid.height; y += stride) {
        const double tile_km2 = mapping::tile_area_km2(*surface, y);
        for (int x = 0; x < grid.width; x += stride) {
            const Tile tile = grid.tile(x, y);
            (surface->water[tile] == mapping::Water::land ? land_km2[surface->biome[tile]] : water_km2) +=
                tile_km2;
            all_km2 += tile_km2;
        }
    }
    facts.when(water_km2 == 0, "if_dry");
    if (water_km2 < 0.01 * all_km2 || water_km2 == all_km2) return;
    facts.put("sea_share", fmt::format("{:.0f}%", 100 * water_km2 / all_km2));
    facts.put("biome", in_sentence(biomes[std::ranges::max_element(land_km2) - land_km2.begin()].name));
}

void add_air_facts(const World& world, Id body, Facts& facts) {
    facts.when(!has_air(world, body), "if_airless");
    const auto* air = world.find<atmosphere::Air>(body);
    if (!air || facts.find("if_airless") || mechatronic::is_skimmed(world, body)) return;
    atmosphere::State state = atmosphere::state_of(world.content(), *air);
    if (state.pressure_pa <= 0) return;
    const auto faults = atmosphere::breathing_faults(world.content(), state);
    facts.when(faults.empty(), "if_breathable");
    if (!faults.empty()) facts.put("air_fault", faults[0]);
    facts.put("pressure", state.pressure_pa < 0.1 * pa_per_bar
                              ? in_figures(state.pressure_pa) + " Pa"
                              : in_figures(state.pressure_pa / pa_per_bar) + " bar");
    facts.when(state.pressure_pa < 0.06 * pa_per_bar, "if_thin");
    facts.when(state.pressure_pa > 5 * pa_per_bar, "if_thick");
    if (state.radiation && air->temperature_k > state.radiation->bare_k + 2)
        facts.put("greenhouse", fmt::format("{:.0f} K", air->temperature_k - state.radiation->bare_k));

    sort_stably(state.gases, std::greater{}, &atmosphere::GasState::pressure_pa);
    const auto put_gas = [&](std::size_t rank, std::string_view name, std::string_view share) {
        if (rank >= state.gases.size() || state.gases[rank].pressure_pa < 1e-4 * state.pressure_pa) return;
        facts.put(name,
                  in_sentence(world.rules<Table<atmosphere::Gas>>().at(state.gases[rank].id, "gas").name));
        facts.put(share, share_in_words(state.gases[rank].pressure_pa / state.pressure_pa));
    };
    put_gas(0, "gas", "gas_share");
    put_gas(1, "second_gas", "second_share");
}

void add_life_facts(const World& world, Id body, Facts& facts) {
    const auto* biosphere = world.find<biosphere::Biosphere>(body);
    const auto* nature = world.find<Nature>(body);
    const Life life = nature ? nature->life : Life::none;
    facts.when(!biosphere && life == Life::none, "if_lifeless");
    if (!biosphere) return;
    const auto& levels = world.rules<generation::Rules>().life_level;
    facts.put("life", in_sentence(levels.at(name_of(std::max(life, Life::microbial)), "level of life").name));
    facts.put("chemistry", biosphere::chemistry_of(world, body).description);
    facts.put("biomass", tonnes_in_words(in_tonnes(biosphere->pools_kg.living())));
    facts.when(life >= Life::preindustrial, "if_peopled");
    const auto nations = std::ranges::count_if(faction::nations_on(world, body), [&](Id nation) {
        return world.get<faction::Nation>(nation).fallen == 0;
    });
    if (nations > 1) facts.put("nations", std::to_string(nations));
}

Facts facts_of_species(const World& world, const biosphere::Biota& biota, const biosphere::Species& species,
                       double hardiness_k, Facts facts) {
    facts.put("species", species.name);
    facts.put("a_form", with_article(biosphere::form_of(world.content(), species).name));
    facts.put("portrait", species.description);
    facts.put("species_mass", tonnes_in_words(in_tonnes(species.total_kg())));
    const double coldest_c = std::round(species.felt_c[0] - hardiness_k);
    if (coldest_c > -zero_celsius_k) {
        facts.put("comfort", fmt::format("{} to {} °C", in_figures(coldest_c),
                                         in_figures(std::round(species.felt_c[1] - hardiness_k))));
    }
    if (const auto mass_kg = species.mass_kg) {
        facts.put("body_mass",
                  *mass_kg < 1 ? in_figures(1000 * *mass_kg) + " g" : in_figures(*mass_kg) + " kg");
        const double heads =
            species.total_kg() / (*mass_kg * world.rules<biosphere::LifeRules>().carbon_share);
        if (heads >= 100) facts.put("head_count", in_figures(heads));
    }
    if (!species.prey.empty()) facts.put("prey", biota.species[species.prey[0]].name);
    return facts;
}

}  // namespace

bool has_air(const World& world, Id body) {
    const auto& looks = world.get<orbital::Body>(body);
    return mechatronic::is_skimmed(world, body) ||
           (looks.kind != orbital::BodyKind::star && looks.pressure_pa.value_or(0) >= least_air_pa);
}

void add_survey_facts(const World& world, Id body, Facts& facts) {
    add_mineral_facts(world, body, facts);
    add_map_facts(world, body, facts);
    add_air_facts(world, body, facts);
    add_life_facts(world, body, facts);
}

void add_interior_facts(const World& world, Id body, Facts& facts) {
    using geology::StratumKind;
    const auto* geology = world.find<geology::Geology>(body);
    if (!geology) return;
    const geology::Interior& interior = geology->interior;
    std::vector<std::string> layers;
    double floor_km = 0;
    for (const geology::Stratum& stratum : interior.strata) {
        layers.push_back(
            in_sentence(world.rules<geology::Rules>().stratum.at(name_of(stratum.kind), "stratum").name));
        if (stratum.kind == StratumKind::core) facts.put("core", in_figures(2 * stratum.outer_km) + " km");
        if (stratum.kind == StratumKind::ocean)
            facts.put("ocean_depth", in_figures(stratum.outer_km - floor_km) + " km");
        floor_km = stratum.outer_km;
    }
    facts.put("layers", faction::listed(layers, layers.size()));
    facts.put("central_pressure", in_figures(interior.central_pressure_pa / pa_per_bar) + " bar");
    facts.put("heat_flow", in_figures(1000 * interior.heat.flow_w_m2) + " mW");
    facts.when(!interior.melted, "if_unmelted");
    const auto put_share = [&](std::string_view fact, double share, double least) {
        if (share > least) facts.put(fact, share_in_words(share));
    };
    put_share("metal_share", interior.mix[std::to_underlying(geology::Stuff::metal)], 0.1);
    put_share("ice_share", interior.mix[std::to_underlying(geology::Stuff::ice)], 0.1);
    const geology::Heat& heat = interior.heat;
    if (heat.tidal_w > 0)
        put_share("tidal_share", heat.tidal_w / (heat.radiogenic_w + heat.primordial_w + heat.tidal_w), 0.2);
}

std::vector<Facts> species_facts(const World& world, Id body, const Facts& of_body) {
    const auto* regions = world.find<biosphere::Regions>(body);
    if (!regions || !world.has<biosphere::Biosphere>(body)) return {};
    const biosphere::Biota biota = biosphere::biota_now(world, body);
    std::vector<const biosphere::Species*> living;
    for (const biosphere::Species& species : biota.species)
        if (!species.extinct_seconds && species.total_kg() > 0) living.push_back(&species);
    Facts shared = of_body;
    if (living.size() > 1) shared.put("species_count", std::to_string(living.size()));

    world.stream("type_specimens").fork(body).shuffle(living);
    std::vector<Facts> chosen;
    std::vector<std::uint32_t> forms;
    for (const biosphere::Species* species : living) {
        if (std::ssize(chosen) == world.rules<CodexRules>().most_species) break;
        if (std::ranges::contains(forms, species->form)) continue;
        forms.push_back(species->form);
        chosen.push_back(facts_of_species(world, biota, *species, regions->hardiness_k, shared));
    }
    return chosen;
}

}  // namespace orrery::game::knowledge
