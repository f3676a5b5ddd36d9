#include "domains/biosphere/living_worlds.hpp"

#include "domains/atmosphere/change.hpp"
#include "domains/biosphere/visits.hpp"
#include "domains/mapping/generate.hpp"
#include "domains/mapping/levels.hpp"
#include "domains/mapping/rules.hpp"
#include "kernel/events.hpp"
#include "kernel/names.hpp"

namespace orrery::biosphere {
namespace {

bool is_wet(const World& world, Id body) {
    const std::string& terrain = world.get<mapping::Recipe>(body).terrain;
    return world.rules<Table<mapping::Terrain>>().at(terrain, "terrain").wetness > 0;
}

/// Whether the body would keep its air, and what this life gives off, once life stirred them.
bool holds_its_gases(const World& world, atmosphere::Air air, const Chemistry& chemistry) {
    constexpr double trial_kmol_m2 = 0.1, lasting_years = 1e5;
    for (const std::string& gas : chemistry.gives.ids)
        air.gases[gas].native_kmol.initial += trial_kmol_m2 * area_m2(*air.globe);
    return std::ranges::all_of(state_of(world.content(), air).gases, [](const atmosphere::GasState& gas) {
        return gas.escape_per_s * gas.airborne_mol * lasting_years * seconds_per_year <=
               gas.airborne_mol + gas.condensed_mol;
    });
}

bool suits(const Chemistry& chemistry, const World& world, Id body, Reach reach) {
    const auto& air = world.get<atmosphere::Air>(body);
    const bool wet = is_wet(world, body);
    return chemistry.reach >= reach && chemistry.wet.value_or(wet) == wet &&
           air.temperature_k >= chemistry.temperature_k[0] &&
           air.temperature_k <= chemistry.temperature_k[1] &&
           std::ranges::all_of(chemistry.takes.ids, [&](const std::string& gas) {
               return air.gases.find(gas) && air.gases.find(gas)->moles() > 0;
           });
}

std::string draw_chemistry(const World& world, Id body, Reach reach) {
    const auto& chemistries = world.rules<Table<Chemistry>>();
    Stream stream = world.stream("chemistry").fork(body);
    std::string chosen = chemistries.ids.back();
    double weights = 0;
    for (std::size_t i = 0; i < chemistries.size(); ++i) {
        const Chemistry& chemistry = chemistries.rows[i];
        if (!suits(chemistry, world, body, reach)) continue;
        if (std::ranges::contains(chemistry.always_on, world.get<mapping::Recipe>(body).terrain))
            return chemistries.ids[i];
        if (!holds_its_gases(world, world.get<atmosphere::Air>(body), chemistry)) continue;
        weights += chemistry.weight;
        if (stream.uniform() * weights < chemistry.weight) chosen = chemistries.ids[i];
    }
    return chosen;
}

/// The body's own if that is state, and else a small one. A wet world comes out too dry
/// on a grid coarser than its preview's.
mapping::Surface surface_to_survey(World& world, Id body) {
    if (const auto* stored = world.find<mapping::Surface>(body)) return *stored;
    mapping::Recipe recipe = world.get<mapping::Recipe>(body);
    const Grid full = mapping::grid_of(world.content(), recipe);
    const int across = world.rules<LifeRules>().regions_across;
    recipe.grid = is_wet(world, body) ? mapping::preview_grid(world.content(), full)
                                      : Grid{2 * across, across, full.shape};
    return mapping::surface_for(world, recipe);
}

/// Life has been at work for ages, so the air holds at least what fixing its carbon gave off, many times
/// over.
void stock_air(World& world, Id body, const Chemistry& chemistry, double carbon_kg) {
    constexpr double times_over = 10;
    auto& air = world.get<atmosphere::Air>(body);
    const auto balance_k = [&] { return state_of(world.content(), air).radiation->balance_k; };
    const double before_k = balance_k();
    for (std::size_t i = 0; i < chemistry.gives.size(); ++i) {
        double& kmol = air.gases[chemistry.gives.ids[i]].native_kmol.initial;
        const double least_kmol = times_over * chemistry.gives.rows[i] * carbon_kg / carbon_kg_mol / 1000;
        if (kmol >= least_kmol) continue;
        kmol = least_kmol;
        atmosphere::publish_air(world, body);
    }
    air.globe->calibration *= before_k / balance_k();
}

void find_room(World& world, Id body, double warming_k) {
    Biosphere& life = world.get<Biosphere>(body);
    life.room = whole_yield(world.rules<LifeRules>(), world.get<Regions>(body), warming_k);
    if (life.reach < Reach::animals) life.room.consumers_kg = 0;
    life.room_warming_k = warming_k;
}

void advance_biomass(World& world, Seconds span) {
    constexpr double noticed_k = 0.01;
    const Pace& pace = world.rules<LifeRules>().wild;
    const double years = static_cast<double>(span) / seconds_per_year;
    for (const Id body : world.with<Regions>()) {
        const Biosphere& life = world.get<Biosphere>(body);
        const Conditions conditions = conditions_of(world, body);
        if (std::abs(conditions.warming_k - life.room_warming_k) > noticed_k)
            find_room(world, body, conditions.warming_k);
        const ByPool living = tracks_species(world, body) ? static_cast<const ByPool&>(life.pools_kg)
                                                          : grown_pools(world, body, pace, conditions, years);
        const double gained_mol_s =
            cycle_carbon(world, body, pace, conditions, living, years) / static_cast<double>(span);
        Table<double> flux = gases_traded(chemistry_of(world, body));
        for (double& mol_s : flux.rows) mol_s *= gained_mol_s;
        world.ensure<atmosphere::GasFlux>(body).mol_s[life_flux] = std::move(flux);
        tend_visits(world, body, conditions);
        sample_life(world, body);
    }
}

/// Stores a body's species, and tells of those that have died out since they were last stored.
Biota& store_biota(World& world, Id body, Biota biota) {
    const auto* before = world.find<Biota>(body);
    for (SpeciesId id = 0; id < biota.species.size(); ++id)
        if (biota.species[id].extinct_seconds && !(before && before->species[id].extinct_seconds))
            record_event(world, {.kind = "extinction",
                                 .text = fmt::format("The {} of {} has died out.", biota.species[id].name,
                                                     name_of(world, body)),
                                 .who = {body},
                                 .minor = true});
    biota.awake = true;
    Biota& stored = world.set(body, std::move(biota));
    recount_pools(world, body);
    return stored;
}

void advance_species(World& world, Seconds /*cadence*/) {
    for (const Id body : world.with<Biota>()) {
        if (!tracks_species(world, body)) continue;
        Biota biota = world.get<Biota>(body);
        advance_populations(biota, world.content(), world.get<Regions>(body), conditions_of(world, body),
                            static_cast<double>(world.now() - biota.seconds) / seconds_per_year, world.now(),
                            world.stream("spread", body));
        for (const Stock& stock : stocks_in_habitats(world, body))
            if (stock.count > 0) biota.species[stock.origin].extinct_seconds.reset();
        store_biota(world, body, std::move(biota));
    }
}

}  // namespace

Seedbed prepare_life(World& world, Id body, Reach reach) {
    const auto& rules = world.rules<LifeRules>();
    const auto& air = world.get<atmosphere::Air>(body);
    Seedbed bed{.chemistry = draw_chemistry(world, body, reach), .reach = reach};
    const Chemistry& chemistry = world.rules<Table<Chemistry>>().at(bed.chemistry, "chemistry");
    Regions& regions = bed.regions;
    const double mean_c = air.temperature_k - zero_celsius_k;
    regions.hardiness_k = std::clamp(mean_c, rules.mild_c[0], rules.mild_c[1]) - mean_c;
    regions.vigour = chemistry.vigour;
    // Leaves make better use of dim light than of bright.
    if (chemistry.lit)
        regions.vigour *= std::clamp(std::sqrt(air.globe->light_w_m2 / sunlight_w_m2), 0.01, 1.1);
    if (reach == Reach::microbes) {
        regions.vigour *= rules.growth.microbe_growth;
        regions.standing = rules.growth.microbe_standing;
    }
    survey_regions(regions, world.content(), chemistry, surface_to_survey(world, body),
                   warmer_than_map_k(world, body));

    // A thin air cannot feed a life that would use it up within two years, and the ledger could not count
    // one of much more than ten times Earth's.
    constexpr double most_kg_y = 1e15;
    const double production_kg_y = whole_yield(rules, regions, 0).production_kg_y;
    const double wanted_mol = 2 * production_kg_y / carbon_kg_mol;
    double fed = most_kg_y / std::max(production_kg_y, most_kg_y);
    for (std::size_t i = 0; i < chemistry.takes.size() && wanted_mol > 0; ++i) {
        const auto* portion = air.gases.find(chemistry.takes.ids[i]);
        fed = std::min(fed, (portion ? portion->moles() : 0) / (wanted_mol * chemistry.takes.rows[i].moles));
    }
    regions.vigour *= fed;
    return bed;
}

void start_life(World& world, Id body, Seedbed seedbed) {
    const auto& rules = world.rules<LifeRules>();
    Biosphere life{.chemistry = seedbed.chemistry,
                   .reach = seedbed.reach,
                   .room = whole_yield(rules, seedbed.regions, 0)};
    if (life.reach < Reach::animals) life.room.consumers_kg = 0;
    life.pools_kg = resting_pools(rules, rules.wild, life.room);
    stock_air(world, body, world.rules<Table<Chemistry>>().at(life.chemistry, "chemistry"),
              life.pools_kg.living() + life.pools_kg.litter);
    seedbed.regions.first_people = seedbed.regions.people;
    world.set(body, std::move(seedbed.regions));
    add_biosphere(world, body, std::move(life), "origin");
}

void settle_people(World& world, Id body, Layer<float> people) {
    world.get<Regions>(body).people = std::move(people);
    find_room(world, body, world.get<Biosphere>(body).room_warming_k);
}

double warmer_than_map_k(const World& world, Id body) {
    return world.get<atmosphere::Air>(body).temperature_k -
           world.get<mapping::Recipe>(body).mean_temperature_k;
}

bool tracks_species(const World& world, Id body) {
    return world.has<Biota>(body) && world.get<Biota>(body).awake;
}

Biota& wake_species(World& world, Id body) {
    return tracks_species(world, body) ? world.get<Biota>(body)
                                       : store_biota(world, body, biota_now(world, body));
}

void recount_pools(World& world, Id body) {
    ByPool pools = pools_of(world.content(), world.get<Biota>(body));
    for (const Stock& stock : stocks_in_habitats(world, body)) pools.consumers += carbon_of(world, stock);
    set_living(world.get<Biosphere>(body), pools.producers, pools.consumers);
}

void install_living_worlds(Engine& engine) {
    engine.add_component<Regions>("life_regions");
    engine.add_component<Biota>("biota");
    engine.systems.push_back({"species", advance_species});
    engine.systems.push_back({"biomass", advance_biomass});
    engine.details.push_back(
        {.name = "biosphere",
         .levels = {"biomass", "species"},
         .subjects = [](const World& world) { return world.with<Regions>(); },
         .level = [](const World& world, Id body) { return tracks_species(world, body) ? 1 : 0; },
         .need =
             [](const World& world, Id body) {
                 return habitats_on(world, body).empty() ? Need{} : Need{1, "a habitat is open on it", true};
             },
         .cost = [](const World& world, Id,
                    int level) { return Count{level} * world.rules<SpeciesRules>().cost_units; },
         .convert =
             [](World& world, Id body, int level) {
                 if (level == 0)
                     world.get<Biota>(body).awake = false;
                 else
                     wake_species(world, body);
             }});
}

}  // namespace orrery::biosphere
