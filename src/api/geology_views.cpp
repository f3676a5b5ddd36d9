
#include "api/body_views.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "api/surface_cache.hpp"
#include "core/sorting.hpp"
#include "domains/geology/extraction.hpp"
#include "domains/mapping/recipe.hpp"
#include "game/geology/origins.hpp"
#include "game/geology/placement.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct GeologyPart {
    std::string id, name;
    Color color{};
};
BOOST_DESCRIBE_STRUCT(GeologyPart, (), (id, name, color))

struct MaterialView : GeologyPart {
    double share = 0;
};
BOOST_DESCRIBE_STRUCT(MaterialView, (GeologyPart), (share))

struct StratumView : GeologyPart {
    double inner_km = 0, outer_km = 0;
};
BOOST_DESCRIBE_STRUCT(StratumView, (GeologyPart), (inner_km, outer_km))

struct DeckView : GeologyPart {
    double pressure_pa = 0, temperature_k = 0;
};
BOOST_DESCRIBE_STRUCT(DeckView, (GeologyPart), (pressure_pa, temperature_k))

struct ReserveView : GeologyPart {
    std::string group;
    Count initial_t = 0, taken_t = 0, stockpile_t = 0;
};
BOOST_DESCRIBE_STRUCT(ReserveView, (GeologyPart), (group, initial_t, taken_t, stockpile_t))

struct GeologyPage {
    geology::Birthplace birthplace{};
    double age_gyr = 0, density_kg_m3 = 0, porosity = 0;
    std::optional<double> central_pressure_pa;
    std::optional<geology::Heat> heat;
    std::optional<std::string> terrain;
    std::vector<MaterialView> composition;
    std::vector<StratumView> strata;
    std::vector<DeckView> decks;
    std::vector<ReserveView> reserves;
};
BOOST_DESCRIBE_STRUCT(GeologyPage, (),
                      (birthplace, age_gyr, density_kg_m3, porosity, central_pressure_pa, heat, terrain,
                       composition, strata, decks, reserves))

struct DepositView {
    std::size_t id = 0;
    std::string mineral, cause, cause_name;
    Count initial_t = 0, taken_t = 0;
    double grade = 0, accessibility = 0;
    std::optional<int> x, y;
    std::optional<double> latitude_deg, longitude_deg, radius_km;
};
BOOST_DESCRIBE_STRUCT(DepositView, (),
                      (id, mineral, cause, cause_name, initial_t, taken_t, grade, accessibility, x, y,
                       latitude_deg, longitude_deg, radius_km))

geology::Geology require_geology(const World& world, Id body) {
    auto geology = game::geology_of(world, body);
    if (!geology) fail<NotFound>("{} has no geology of its own", name_of(world, body));
    return *std::move(geology);
}

std::vector<DeckView> deck_views(const World& world, const geology::Origin& origin) {
    const auto& decks = world.rules<Table<geology::Deck>>();
    std::vector<DeckView> views;
    for (std::size_t i = 0; i < decks.size(); ++i) {
        const geology::Deck& deck = decks.rows[i];
        if (const auto pressure_pa = deck_pressure_pa(world.rules<geology::Rules>(), deck, origin))
            views.push_back({{decks.ids[i], deck.name, deck.color},
                             *pressure_pa,
                             deck.condenses_k.value_or(origin.temperature_k)});
    }
    sort_stably(views, {}, &DeckView::pressure_pa);
    return views;
}

std::vector<ReserveView> reserve_views(const World& world, Id body, const Table<Reservoir>& reserves) {
    const auto* stockpile = world.find<geology::Stockpile>(body);
    std::vector<ReserveView> views;
    for (std::size_t i = 0; i < reserves.size(); ++i) {
        const auto& mineral = world.rules<Table<geology::Mineral>>().at(reserves.ids[i], "mineral");
        const Count* piled = stockpile ? stockpile->tonnes.find(reserves.ids[i]) : nullptr;
        views.push_back({{reserves.ids[i], mineral.name, mineral.color},
                         mineral.group,
                         static_cast<Count>(reserves.rows[i].initial),
                         reserves.rows[i].taken,
                         piled ? *piled : 0});
    }
    return views;
}

Reply geology_view(const World& world, const Request& request) {
    const Id body = find_body(world, request);
    const auto [origin, interior, reserves] = require_geology(world, body);
    const auto& rules = world.rules<geology::Rules>();
    GeologyPage page{.birthplace = origin.birthplace,
                     .age_gyr = unknown_figure,
                     .density_kg_m3 = 3 * origin.mass_kg / (origin.area_km2() * origin.radius_km * 1e9),
                     .porosity = unknown_figure,
                     .decks = deck_views(world, origin),
                     .reserves = reserve_views(world, body, reserves)};
    if (const auto* recipe = world.find<mapping::Recipe>(body)) page.terrain = recipe->terrain;
    if (!viewer_knows(world, request, body, Acquaintance::explored)) return json_reply(page);

    page.age_gyr = origin.age_gyr;
    page.porosity = interior.porosity;
    page.heat = interior.heat;
    // The materials' laws are not meant for the centre of a giant.
    if (origin.birthplace != geology::Birthplace::in_gas)
        page.central_pressure_pa = interior.central_pressure_pa;
    for (std::size_t i = 0; i < interior.mix.size(); ++i) {
        const std::string& id = type_of<geology::Stuff>().choices[i];
        const geology::Material& material = rules.material.at(id, "material");
        if (interior.mix[i] > 0)
            page.composition.push_back({{id, material.name, material.color}, interior.mix[i]});
    }
    for (const geology::Stratum& stratum : interior.strata) {
        const std::string id(orrery::name_of(stratum.kind));
        const geology::StratumLooks& looks = rules.stratum.at(id, "stratum");
        page.strata.push_back({{id, looks.name, looks.color},
                               page.strata.empty() ? 0 : page.strata.back().outer_km,
                               stratum.outer_km});
    }
    return json_reply(page);
}

Reply deposits_view(const World& world, const Request& request) {
    const Id body = find_body(world, request);
    const bool giant = require_geology(world, body).origin.birthplace == geology::Birthplace::in_gas;
    const auto surface =
        world.has<mapping::Recipe>(body) ? std::optional(await_surface(world, body)) : std::nullopt;
    std::vector<DepositView> views;
    for (const geology::Deposit& deposit :
         surface ? game::deposits_on(world, body, *surface) : geology::deposits_of(world, body)) {
        DepositView view{views.size(),
                         deposit.mineral,
                         deposit.cause,
                         giant ? world.rules<Table<geology::Deck>>().at(deposit.cause, "deck").name
                               : world.rules<Table<geology::Cause>>().at(deposit.cause, "cause").name,
                         static_cast<Count>(deposit.tonnes.initial),
                         deposit.tonnes.taken,
                         deposit.grade,
                         deposit.accessibility};
        if (surface && deposit.tile) {
            view.x = surface->grid.x_of(*deposit.tile);
            view.y = surface->grid.y_of(*deposit.tile);
            view.latitude_deg = surface->grid.latitude_deg(*view.y);
            view.longitude_deg = surface->grid.longitude_deg(*view.x);
            view.radius_km = deposit.radius_km;
        }
        views.push_back(std::move(view));
    }
    return list_reply(views);
}

}  // namespace

std::vector<Route> geology_routes() {
    return {
        {"GET", "bodies/{body}/geology", geology_view, "A body's layers, make-up and heat",
         one<GeologyPage>()},
        {"GET", "bodies/{body}/deposits", deposits_view, "A body's deposits", many<DepositView>()},
    };
}

}  // namespace orrery::api
