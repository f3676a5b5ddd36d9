
#include "api/body_views.hpp"
#include "api/map_views.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "api/surface_cache.hpp"
#include "core/sorting.hpp"
#include "domains/atmosphere/air.hpp"
#include "domains/biosphere/greenhouse.hpp"
#include "domains/biosphere/living_worlds.hpp"
#include "domains/biosphere/visits.hpp"
#include "io/range_picture.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct ChemistryView {
    std::string id, name, description;
    Color color{};
};
BOOST_DESCRIBE_STRUCT(ChemistryView, (), (id, name, description, color))

struct TradedGas {
    std::string id, name;
    double pressure_pa = 0, made_mol_s = 0, used_mol_s = 0;
};
BOOST_DESCRIBE_STRUCT(TradedGas, (), (id, name, pressure_pa, made_mol_s, used_mol_s))

struct VisitView {
    Id id{};
    std::string name;
    std::array<int, 2> place{};
};
BOOST_DESCRIBE_STRUCT(VisitView, (), (id, name, place))

struct EnclosureView {
    bool lit = false;
    double area_m2 = 0, volume_m3 = 0;
    Count animals = 0;
    double water_kg = 0;
};
BOOST_DESCRIBE_STRUCT(EnclosureView, (), (lit, area_m2, volume_m3, animals, water_kg))

struct BiosphereView {
    Id id{};
    std::string name;
    biosphere::Reach level{};
    std::string detail;
    ChemistryView chemistry;
    biosphere::Pools pools_kg;
    double production_kg_y = 0, respiration_kg_y = 0;
    std::vector<TradedGas> gases;
    double warming_k = 0, farmed_share = 0;
    std::vector<std::string> troubles;
    std::vector<biosphere::LifeSample> history;
    std::vector<VisitView> habitats;
    std::optional<EnclosureView> enclosure;
};
BOOST_DESCRIBE_STRUCT(BiosphereView, (),
                      (id, name, level, detail, chemistry, pools_kg, production_kg_y, respiration_kg_y, gases,
                       warming_k, farmed_share, troubles, history, habitats, enclosure))

struct SpeciesLabel {
    biosphere::SpeciesId id = 0;
    std::string name, form;
    biosphere::Diet diet{};
    Color color{};
};
BOOST_DESCRIBE_STRUCT(SpeciesLabel, (), (id, name, form, diet, color))

struct WildSpeciesView : SpeciesLabel {
    std::string description;
    biosphere::Realm realm{};
    std::vector<biosphere::SpeciesId> prey, predators;
    std::optional<biosphere::SpeciesId> parent;
    std::optional<Seconds> arose_seconds, extinct_seconds;
    double biomass_kg = 0, range_km2 = 0;
    std::optional<Count> count;
    std::optional<double> mass_kg;
    biosphere::Limits temperature_c{}, humidity{};
    std::optional<Table<double>> traits;
    std::optional<std::array<int, 2>> heartland;
};
BOOST_DESCRIBE_STRUCT(WildSpeciesView, (SpeciesLabel),
                      (description, realm, prey, predators, parent, arose_seconds, extinct_seconds,
                       biomass_kg, range_km2, count, mass_kg, temperature_c, humidity, traits, heartland))

struct LocalSpecies : SpeciesLabel {
    double biomass_kg_km2 = 0;
    std::optional<double> count_km2;
};
BOOST_DESCRIBE_STRUCT(LocalSpecies, (SpeciesLabel), (biomass_kg_km2, count_km2))

struct LivingPlace {
    int x = 0, y = 0;
    biosphere::Realm realm{};
    double temperature_c = 0, production_kg_m2_y = 0, farmed_share = 0;
    std::vector<LocalSpecies> species;
    std::optional<Id> habitat;
    std::optional<std::string> refusal;
};
BOOST_DESCRIBE_STRUCT(LivingPlace, (),
                      (x, y, realm, temperature_c, production_kg_m2_y, farmed_share, species, habitat,
                       refusal))

Id find_living_body(const World& world, const Request& request) {
    const Id body = find_body(world, request);
    if (!world.has<biosphere::Regions>(body)) fail<NotFound>("{} has no biosphere", name_of(world, body));
    return body;
}

std::vector<TradedGas> traded_gases(const World& world, Id entity) {
    const auto& life = world.get<biosphere::Biosphere>(entity);
    const atmosphere::State state = state_of(world.content(), world.get<atmosphere::Air>(entity));
    const Table<double> traded = gases_traded(biosphere::chemistry_of(world, entity));
    std::vector<TradedGas> gases;
    for (std::size_t i = 0; i < traded.size(); ++i) {
        const std::string& id = traded.ids[i];
        const auto held = std::ranges::find(state.gases, id, &atmosphere::GasState::id);
        const double per_kg_y = std::abs(traded.rows[i]) / biosphere::carbon_kg_mol / seconds_per_year;
        TradedGas& gas =
            gases.emplace_back(id, world.rules<Table<atmosphere::Gas>>().at(id, "gas").name,
                               held == state.gases.end() ? 0 : held->pressure_pa,
                               life.production_kg_y * per_kg_y, life.respiration_kg_y * per_kg_y);
        if (traded.rows[i] < 0) std::swap(gas.made_mol_s, gas.used_mol_s);
    }
    return gases;
}

BiosphereView describe_biosphere(const World& world, Id entity) {
    using namespace biosphere;
    const auto& life = world.get<Biosphere>(entity);
    const Chemistry& chemistry = chemistry_of(world, entity);
    BiosphereView view{.id = entity,
                       .name = name_of(world, entity),
                       .level = life.reach,
                       .detail = tracks_species(world, entity) ? "species" : "biomass",
                       .chemistry = {life.chemistry, chemistry.name, chemistry.description, chemistry.color},
                       .pools_kg = life.pools_kg,
                       .production_kg_y = life.production_kg_y,
                       .respiration_kg_y = life.respiration_kg_y,
                       .gases = traded_gases(world, entity),
                       .warming_k = conditions_of(world, entity).warming_k,
                       .troubles = troubles_of(world, entity),
                       .history = life.history};
    if (const auto* regions = world.find<Regions>(entity))
        view.farmed_share = whole_toll(world.rules<LifeRules>().people, *regions).farmed;
    for (const Id habitat : habitats_on(world, entity))
        view.habitats.push_back({habitat, name_of(world, habitat), world.get<Visit>(habitat).place});
    if (const auto* house = world.find<Greenhouse>(entity))
        view.enclosure = {house->lit, house->area_m2, world.get<atmosphere::Air>(entity).volume_m3,
                          animals_in(world, entity), liquid_water_kg(world, entity)};
    return view;
}

SpeciesLabel label_species(const World& world, const biosphere::Biota& biota, biosphere::SpeciesId id) {
    const biosphere::Species& species = biota.species[id];
    const biosphere::Form& form = form_of(world.content(), species);
    return {id, species.name, form.name, form.diet, species.color};
}

WildSpeciesView describe_wild_species(const World& world, Id body, const biosphere::Biota& biota,
                                      biosphere::SpeciesId id) {
    using namespace biosphere;
    const Species& species = biota.species[id];
    const auto& regions = world.get<Regions>(body);
    WildSpeciesView view{label_species(world, biota, id), species.description,
                         form_of(world.content(), species).realm, species.prey};
    for (SpeciesId other = 0; other < biota.species.size(); ++other)
        if (std::ranges::contains(biota.species[other].prey, id)) view.predators.push_back(other);
    view.parent = species.parent;
    view.arose_seconds = species.arose_seconds;
    view.extinct_seconds = species.extinct_seconds;
    view.biomass_kg = species.total_kg();
    for (Tile region = 0; region < regions.grid.size(); ++region)
        if (species.biomass_kg[region] > 0) view.range_km2 += regions.patch(view.realm, region).area_km2;
    view.mass_kg = species.mass_kg;
    if (species.mass_kg)
        view.count =
            std::llround(view.biomass_kg / (*species.mass_kg * world.rules<LifeRules>().carbon_share));
    view.temperature_c = {std::max(species.felt_c[0] - regions.hardiness_k, -zero_celsius_k),
                          species.felt_c[1] - regions.hardiness_k};
    view.humidity = species.humidity;
    if (species.traits)
        view.traits =
            Table<double>{type_of<Gene>().choices, {species.traits->begin(), species.traits->end()}};
    return view;
}

Reply biosphere_view(const World& world, const Request& request) {
    BiosphereView view = describe_biosphere(world, find_living_body(world, request));
    if (!viewer_knows(world, request, view.id, Acquaintance::explored)) view.habitats.clear();
    return json_reply(view);
}

Reply wild_species_view(const World& world, const Request& request) {
    const Id body = find_living_body(world, request);
    const biosphere::Biota biota = biosphere::biota_now(world, body);
    const mapping::Surface surface = await_surface(world, body);
    std::vector<WildSpeciesView> items;
    for (biosphere::SpeciesId id = 0; id < biota.species.size(); ++id) {
        items.push_back(describe_wild_species(world, body, biota, id));
        items.back().heartland = io::heartland_of(world, body, surface, biota.species[id]);
    }
    for (const biosphere::Stock& stock : biosphere::stocks_in_habitats(world, body)) {
        items[stock.origin].biomass_kg += carbon_of(world, stock);
        *items[stock.origin].count += stock.count;
    }
    return list_reply(items);
}

Reply range_view(const World& world, const Request& request) {
    const Id body = find_living_body(world, request);
    const biosphere::Biota biota = biosphere::biota_now(world, body);
    const std::int64_t id = request.whole("species");
    if (id < 0 || id >= std::ssize(biota.species))
        fail<NotFound>("{} has no species {}", name_of(world, body), id);
    return png_reply(io::draw_range(world, body, await_surface(world, body), biota.species[id]), request);
}

Reply living_place_view(const World& world, const Request& request) {
    using namespace biosphere;
    const Id body = find_living_body(world, request);
    const std::int64_t x = request.whole("x");
    const std::int64_t y = request.whole("y");
    const mapping::Surface surface = await_surface(world, body);
    if (x < 0 || y < 0 || x >= surface.grid.width || y >= surface.grid.height)
        fail<NotFound>("there is no tile {}, {} on a map of {} by {}", x, y, surface.grid.width,
                       surface.grid.height);
    LivingPlace place{static_cast<int>(x), static_cast<int>(y)};
    const Tile tile = surface.grid.tile(place.x, place.y);
    const OpenHabitat where{body, {place.x, place.y}};
    const Checked<Site> site = check_place(world, where, surface);
    if (!site) place.refusal = site.error().reason;
    place.habitat = habitat_at(world, where);
    place.realm = place.habitat ? world.get<Visit>(*place.habitat).realm
                  : site        ? site->realm
                                : realm_at(surface, tile);
    place.temperature_c = surface.temperature_c(tile) + warmer_than_map_k(world, body);

    const auto& rules = world.rules<LifeRules>();
    const auto& regions = world.get<Regions>(body);
    const Tile region = regions.region_with(place.realm, surface.grid, place.x, place.y);
    const double area_km2 = regions.patch(place.realm, region).area_km2;
    const Biota biota = biota_now(world, body);
    for (SpeciesId id = 0; id < biota.species.size(); ++id) {
        const Species& species = biota.species[id];
        if (form_of(world.content(), species).realm != place.realm || species.biomass_kg[region] == 0)
            continue;
        const double kg_km2 = species.biomass_kg[region] / area_km2;
        place.species.push_back(
            {label_species(world, biota, id), kg_km2, species.mass_kg.transform([&](double mass_kg) {
                 return kg_km2 / (mass_kg * rules.carbon_share);
             })});
    }
    sort_stably(place.species, {}, [](const LocalSpecies& one) {
        return std::pair(one.diet != Diet::producer, -one.biomass_kg_km2);
    });
    if (const Conditions conditions = conditions_of(world, body); !place.species.empty())
        place.production_kg_m2_y =
            yield_of(rules, regions, place.realm, region, conditions.warming_k).production_kg_y *
            conditions.supply / (1e6 * area_km2);
    if (place.realm == Realm::land) place.farmed_share = toll_on(rules.people, regions, region).farmed;

    return json_reply(place);
}

Reply enclosures_view(const World& world, const Request& request) {
    std::vector<BiosphereView> items;
    for (const Id enclosure : seen(world, request, world.with<biosphere::Greenhouse>()))
        items.emplace_back(describe_biosphere(world, enclosure)).history.clear();
    return list_reply(items);
}

Reply enclosure_view(const World& world, const Request& request) {
    return json_reply(describe_biosphere(
        world, find_seen(world, request, world.with<biosphere::Greenhouse>(), "enclosure", "enclosure")));
}

}  // namespace

std::vector<Route> life_routes() {
    return {
        {"GET", "bodies/{body}/life", biosphere_view, "A body's biosphere", one<BiosphereView>()},
        {"GET", "bodies/{body}/life/species", wild_species_view, "Its species", many<WildSpeciesView>()},
        {"GET", "bodies/{body}/life/species/{species}/range.png", range_view, "Where a species lives",
         media("image/png"), "v"},
        {"GET", "bodies/{body}/life/place", living_place_view, "What lives on one tile", one<LivingPlace>(),
         "x:integer! y:integer!"},
        {"GET", "enclosures", enclosures_view, "Greenhouses", many<BiosphereView>()},
        {"GET", "enclosures/{enclosure}", enclosure_view, "One greenhouse", one<BiosphereView>()},
    };
}

}  // namespace orrery::api
