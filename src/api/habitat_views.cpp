#include "api/habitat_views.hpp"

#include "api/habitat_lease.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/biosphere/habitat/rules.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct HabitatListing {
    Id id{};
    std::string name;
    int width = 0, height = 0;
    Count round = 0, population = 0;
    bool stand_alone = false;
};
BOOST_DESCRIBE_STRUCT(HabitatListing, (), (id, name, width, height, round, population, stand_alone))

struct HabitatClimateKey {
    biosphere::Climate id{};
    std::string name;
    Color bare{}, lush{};
    biosphere::Gene resisted_by{};
};
BOOST_DESCRIBE_STRUCT(HabitatClimateKey, (), (id, name, bare, lush, resisted_by))

struct LineageView {
    std::string name;
    Color color{};
    Count count = 0;
    double mass_kg = 0;
    Table<double> traits;
    std::optional<std::uint16_t> parent;
    Count first_round = 0;
    std::optional<Count> extinct_round;
};
BOOST_DESCRIBE_STRUCT(LineageView, (),
                      (name, color, count, mass_kg, traits, parent, first_round, extinct_round))

struct HabitatPage : HabitatListing {
    Seconds round_s = 0;
    Count founders = 0, births = 0;
    biosphere::Deaths deaths;
    Count hunters = 0, trees = 0, dams = 0, newest_generation = 0;
    double adaptation = 0;
    std::vector<HabitatClimateKey> climates;
    std::vector<LineageView> lineages;
    biosphere::Realm realm{};
};
BOOST_DESCRIBE_STRUCT(HabitatPage, (HabitatListing),
                      (round_s, founders, births, deaths, hunters, trees, dams, newest_generation, adaptation,
                       climates, lineages, realm))

struct HabitatGround {
    std::vector<std::string> rows;
    std::vector<std::vector<int>> depths;
};
BOOST_DESCRIBE_STRUCT(HabitatGround, (), (rows, depths))

struct HabitatCensusView {
    Count round = 0, population = 0, hunters = 0, trees = 0;
    std::vector<std::array<Count, 2>> counts;
    Table<double> traits;
    double adaptation = 0;
};
BOOST_DESCRIBE_STRUCT(HabitatCensusView, (), (round, population, hunters, trees, counts, traits, adaptation))

HabitatListing list_habitat(const World& world, Id id) {
    const auto& habitat = world.get<biosphere::Habitat>(id);
    return {id,
            name_of(world, id),
            habitat.field.width,
            habitat.field.height,
            habitat.rounds,
            static_cast<Count>(habitat.creatures.size()),
            world.has<biosphere::StandAlone>(id)};
}

Reply habitats_view(const World& world, const Request& request) {
    std::vector<HabitatListing> listings;
    for (const Id id : seen(world, request, world.with<biosphere::Habitat>()))
        listings.push_back(list_habitat(world, id));
    return list_reply(listings);
}

std::vector<LineageView> describe_lineages(const biosphere::Habitat& habitat) {
    std::vector<LineageView> views;
    for (const biosphere::Stock& stock : stocks_of(habitat)) {
        const biosphere::Lineage& lineage = habitat.lineages[views.size()];
        views.push_back({stock.name, lineage_color(habitat, views.size()), stock.count, stock.mass_kg,
                         biosphere::named_genes(stock.traits), lineage.parent, lineage.first_round,
                         lineage.extinct_round});
    }
    return views;
}

Reply habitat_view(const World& world, const Request& request) {
    using namespace biosphere;
    const Id id = find_habitat(world, request);
    const auto& habitat = world.get<Habitat>(id);
    const auto& rules = world.rules<HabitatRules>();
    HabitatPage page{list_habitat(world, id), rules.round_s(), habitat.founders, habitat.births,
                     habitat.deaths};
    page.hunters = std::ranges::count_if(habitat.creatures.genome.view(), &Genome::hunts);
    page.trees = std::ranges::count(habitat.field.ground.view(), biosphere::Ground::tree);
    page.dams = std::ranges::count(habitat.field.ground.view(), biosphere::Ground::dam);
    if (page.population > 0) page.newest_generation = std::ranges::max(habitat.creatures.generation.view());
    page.adaptation = habitat.censuses.back().adaptation;
    for (std::size_t index = 0; index < climate_count; ++index) {
        const auto climate = static_cast<biosphere::Climate>(index);
        HabitatClimateKey key{climate, std::string(name_of(climate)), rules.of(climate).bare,
                              rules.of(climate).lush, static_cast<Gene>(index)};
        if (const SeaClimate& sea = rules.sea.of(climate); habitat.field.realm == Realm::sea)
            key = {climate, sea.name, sea.bare, sea.lush, key.resisted_by};
        page.climates.push_back(std::move(key));
    }
    page.realm = habitat.field.realm;
    page.lineages = describe_lineages(habitat);
    return json_reply(page);
}

Reply habitat_ground_view(const World& world, const Request& request) {
    constexpr std::string_view letters = "hcdw";
    const biosphere::Field& field = world.get<biosphere::Habitat>(find_habitat(world, request)).field;
    HabitatGround ground;
    for (int y = 0; y < field.height; ++y) {
        std::string& row = ground.rows.emplace_back();
        for (auto at = field.cell(0, y); at < field.cell(field.width, y); ++at)
            row += field.ground[at] == biosphere::Ground::water ? '~'
                   : field.ground[at] == biosphere::Ground::land
                       ? '#'
                       : letters[static_cast<std::size_t>(field.climate[at])];
        if (field.depth.empty()) continue;
        const auto depths = field.depth.view().subspan(field.cell(0, y), field.width);
        ground.depths.emplace_back(depths.begin(), depths.end());
    }
    return json_reply(ground);
}

Reply habitat_censuses_view(const World& world, const Request& request) {
    std::vector<HabitatCensusView> views;
    for (const auto& census : world.get<biosphere::Habitat>(find_habitat(world, request)).censuses) {
        Count population = 0;
        for (const auto& [lineage, count] : census.counts) population += count;
        views.push_back({census.round, population, census.hunters, census.trees, census.counts,
                         biosphere::named_genes(census.traits), census.adaptation});
    }
    return list_reply(views);
}

}  // namespace

Id find_habitat(const World& world, const Request& request) {
    return find_seen(world, request, world.with<biosphere::Habitat>(), "habitat", "habitat");
}

std::vector<Route> habitat_routes() {
    return {
        {"GET", "habitats", habitats_view, "The open habitats", many<HabitatListing>()},
        {"GET", "habitats/{habitat}", habitat_view, "A habitat's species and rules", one<HabitatPage>()},
        {"GET", "habitats/{habitat}/ground", habitat_ground_view, "Its cells", one<HabitatGround>()},
        {"GET", "habitats/{habitat}/censuses", habitat_censuses_view, "Its populations over time",
         many<HabitatCensusView>()},
    };
}

}  // namespace orrery::api
