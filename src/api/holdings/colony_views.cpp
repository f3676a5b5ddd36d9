#include "api/holdings/colony_views.hpp"

#include "api/body_views.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/atmosphere/rules.hpp"
#include "domains/geology/deposits.hpp"
#include "domains/infrastructure/advice.hpp"
#include "domains/infrastructure/land.hpp"
#include "domains/mapping/surface.hpp"
#include "domains/mechatronic/location.hpp"
#include "game/geology/placement.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

using infrastructure::Colony;
using infrastructure::Service;
using infrastructure::Shift;

struct ColonyPlace {
    Id map{};
    Tile tile = 0;
    int x = 0, y = 0;
    double latitude_deg = 0, longitude_deg = 0;
};
BOOST_DESCRIBE_STRUCT(ColonyPlace, (), (map, tile, x, y, latitude_deg, longitude_deg))

struct ColonySummary : BodyLabel {
    std::optional<BodyLabel> owner;
    BodyLabel body;
    infrastructure::Footing footing{};
    std::optional<ColonyPlace> place;
    Count people = 0, buildings = 0;
    std::optional<std::string> trouble;
};
BOOST_DESCRIBE_STRUCT(ColonySummary, (BodyLabel), (owner, body, footing, place, people, buildings, trouble))

struct ColonyTrouble {
    infrastructure::Shortage kind{};
    std::string text;
    std::optional<std::string> good, remedy;
};
BOOST_DESCRIBE_STRUCT(ColonyTrouble, (), (kind, text, good, remedy))

struct WorksSeam {
    std::optional<int> deposit;
    double yield = 0, left_t = 0;
    std::optional<Tile> tile;
};
BOOST_DESCRIBE_STRUCT(WorksSeam, (), (deposit, yield, left_t, tile))

struct WorksView {
    int id = 0;
    std::string building, name;
    infrastructure::Group group{};
    Count count = 0, on = 0;
    double running = 0, pace = 0, wear = 0, workers = 0, power_kw = 0;
    infrastructure::Hindrance hindrance{};
    std::optional<std::string> why;
    std::vector<ships::LotView> uses, makes;
    std::optional<WorksSeam> seam;
    std::vector<infrastructure::Batch> batches;
};
BOOST_DESCRIBE_STRUCT(WorksView, (),
                      (id, building, name, group, count, on, running, pace, wear, workers, power_kw,
                       hindrance, why, uses, makes, seam, batches))

struct ProjectView {
    int id = 0;
    std::string building, name;
    Count count = 0, delivered = 0;
    double progress = 0;
    std::optional<double> days_left;
    std::optional<std::string> why;
    std::vector<ships::LotView> lacks;
};
BOOST_DESCRIBE_STRUCT(ProjectView, (),
                      (id, building, name, count, delivered, progress, days_left, why, lacks))

struct ColonyFlow {
    std::string good;
    double stock_t = 0, made_t_day = 0, industry_t_day = 0, repairs_t_day = 0, construction_t_day = 0,
           people_t_day = 0, unmet_t_day = 0;
    std::optional<double> keep_t;
    bool buy = true, sell = true;
};
BOOST_DESCRIBE_STRUCT(ColonyFlow, (),
                      (good, stock_t, made_t_day, industry_t_day, repairs_t_day, construction_t_day,
                       people_t_day, unmet_t_day, keep_t, buy, sell))

struct ColonyPage : ColonySummary {
    std::string footing_name, level;
    Seconds founded = 0;
    bool sealed = false;
    double light_w_m2 = 0, gravity_m_s2 = 0, pressure_pa = 0, danger = 0, upkeep_credits_day = 0;
    infrastructure::Supply workers, power_kw;
    Table<double> services;
    std::vector<Tile> tiles;
    std::vector<ColonyTrouble> troubles;
    std::vector<WorksView> works;
    std::vector<ProjectView> queue;
    std::vector<ColonyFlow> flows;
    std::vector<ColonyGas> emissions;
    Count crew = 0;
};
BOOST_DESCRIBE_STRUCT(ColonyPage, (ColonySummary),
                      (footing_name, level, founded, sealed, light_w_m2, gravity_m_s2, pressure_pa, danger,
                       upkeep_credits_day, workers, power_kw, services, tiles, troubles, works, queue, flows,
                       emissions, crew))

Shift next_shift(const World& world, Id colony) {
    return infrastructure::plan_shift(world, colony, step_days(world, world.get<Colony>(colony)));
}

ColonySummary summarise_colony(const World& world, Id id,
                               const std::vector<infrastructure::Trouble>& troubles) {
    const Colony& colony = world.get<Colony>(id);
    const Id body = world.get<mechatronic::Location>(id).body;
    ColonySummary summary{{id, name_of(world, id)},
                          ships::label_owner(world, id),
                          {body, name_of(world, body)},
                          colony.footing,
                          {},
                          personnel::people_at(world, id)};
    for (const auto& works : colony.works) summary.buildings += works.count;
    if (!troubles.empty()) summary.trouble = troubles[0].text;
    if (colony.tiles.empty()) return summary;
    const Id map = infrastructure::map_of(world, id);
    const Grid& grid = world.get<mapping::Surface>(map).grid;
    const int x = grid.x_of(colony.tiles[0]);
    const int y = grid.y_of(colony.tiles[0]);
    summary.place = {map, colony.tiles[0], x, y, grid.latitude_deg(y), grid.longitude_deg(x)};
    return summary;
}

std::vector<WorksView> works_views(const World& world, Id id, const Shift& shift) {
    const Colony& colony = world.get<Colony>(id);
    const auto& catalogue = infrastructure::catalogue_of(world);
    const Id body = world.get<mechatronic::Location>(id).body;
    const auto* surface = world.find<mapping::Surface>(body);
    const auto deposits = surface && on_ground(colony.footing) ? game::deposits_on(world, body, *surface)
                                                               : std::vector<geology::Deposit>{};
    std::vector<WorksView> views;
    for (std::size_t i = 0; i < colony.works.size(); ++i) {
        const auto& works = colony.works[i];
        const auto& process = catalogue.processes[works.process];
        const auto& effort = shift.works[i];
        const double output = effort.running * effort.pace;
        views.push_back({works.id,
                         process.id,
                         process.name,
                         process.building->group,
                         works.count,
                         works.on(),
                         effort.running,
                         effort.pace,
                         works.wear,
                         effort.running * process.building->workers,
                         output * power_made_kw(catalogue.rules, process, colony.surroundings) -
                             effort.running * process.building->power_kw,
                         effort.hindrance,
                         why_works_lag(world, id, shift, i),
                         ships::lot_views(world, process.uses, output),
                         ships::lot_views(world, process.makes, output),
                         {},
                         works.batches});
        if (const auto& seam = works.seam)
            views.back().seam = {
                seam->deposit, seam->yield, seam->left_t,
                seam->deposit && !deposits.empty() ? deposits.at(*seam->deposit).tile : std::nullopt};
    }
    return views;
}

/// Projects are served in order, so each lacks what those before it leave it short of.
std::vector<ProjectView> project_views(const World& world, Id id, const Shift& shift) {
    const auto& queue = world.get<Colony>(id).queue;
    const auto& stock_kg = world.get<Stores>(id).kg;
    std::vector<double> left_kg(stock_kg.begin(), stock_kg.end());
    std::vector<ProjectView> views;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        const auto& project = queue[i];
        const auto& process = infrastructure::catalogue_of(world).processes[project.process];
        const auto& effort = shift.projects[i];
        const auto count = static_cast<double>(project.count);
        const double to_do = std::max(count - project.progress, 0.0);
        std::vector<Lot> lacks;
        for (const Lot& lot : process.cost) {
            if (const double kg = lot.kg * to_do - left_kg[lot.good]; kg >= 1)
                lacks.push_back({lot.good, kg});
            left_kg[lot.good] = std::max(left_kg[lot.good] - lot.kg * to_do, 0.0);
        }
        views.push_back({project.id,
                         process.id,
                         process.name,
                         project.count,
                         project.delivered,
                         project.progress / count,
                         {},
                         why_project_lags(world, id, shift, i),
                         ships::lot_views(world, lacks)});
        const double per_day = effort.starved() ? effort.running : count / process.building->least_days;
        if (per_day > 0)
            views.back().days_left = std::max(to_do / per_day, process.building->least_days - project.days);
    }
    return views;
}

/// What would be used besides, by whatever is held back for lack of this very good.
double unmet_kg_day(const World& world, Id id, const Shift& shift, GoodRow good) {
    const Colony& colony = world.get<Colony>(id);
    const auto& catalogue = infrastructure::catalogue_of(world);
    double kg_day = 0;
    const auto add = [&](const infrastructure::Effort& effort, const std::vector<Lot>& lots) {
        if (effort.hindrance == infrastructure::Hindrance::good && effort.lacks == good)
            kg_day += (effort.wanted - effort.running) * effort.pace *
                      std::ranges::find(lots, good, &Lot::good)->kg;
    };
    for (std::size_t i = 0; i < colony.works.size(); ++i)
        add(shift.works[i], catalogue.processes[colony.works[i].process].uses);
    for (std::size_t i = 0; i < colony.queue.size(); ++i)
        add(shift.projects[i], catalogue.processes[colony.queue[i].process].cost);
    return kg_day + (good == catalogue.parts ? shift.unrepaired_kg_day : 0);
}

std::vector<ColonyFlow> flow_views(const World& world, Id id, const Shift& shift) {
    const auto& goods = world.rules<Table<Good>>().ids;
    std::vector<ColonyFlow> flows;
    for (GoodRow good = 0; good < goods.size(); ++good) {
        const auto& rates = shift.goods[good];
        const auto& [keep_kg, buy, sell] = world.get<infrastructure::Policy>(id).goods[good];
        flows.push_back({goods[good], static_cast<double>(world.get<Stores>(id).kg[good]) / kg_per_t,
                         (rates.made + rates.dug) / kg_per_t, rates.used / kg_per_t, rates.repairs / kg_per_t,
                         rates.built / kg_per_t, 0, unmet_kg_day(world, id, shift, good) / kg_per_t,
                         keep_kg.transform([](Count kg) { return static_cast<double>(kg) / kg_per_t; }), buy,
                         sell});
    }
    for (const auto& lots : {personnel::daily_needs(world, id), personnel::daily_comforts(world, id)})
        for (const Lot& lot : lots) flows[lot.good].people_t_day += lot.kg / kg_per_t;
    return flows;
}

Reply colonies_view(const World& world, const Request& request) {
    const Id body = request.parameters.find("body") ? find_body(world, request) : Id::none;
    std::vector<ColonySummary> items;
    for (const Id id : ships::owned_as_asked(world, request, world.with<Colony>()))
        if (body == Id::none || world.get<mechatronic::Location>(id).body == body)
            items.push_back(summarise_colony(world, id, troubles_of(world, id, next_shift(world, id))));
    return list_reply(items);
}

Reply colony_view(const World& world, const Request& request) {
    const Id id = find_colony(world, request);
    const Colony& colony = world.get<Colony>(id);
    const auto& catalogue = infrastructure::catalogue_of(world);
    const Shift shift = next_shift(world, id);
    const auto troubles = troubles_of(world, id, shift);
    const auto& around = colony.surroundings;
    ColonyPage page{summarise_colony(world, id, troubles),
                    catalogue.footing(colony.footing).name,
                    colony.fine ? "buildings" : "rates",
                    colony.founded,
                    !around.breathable,
                    around.light_w_m2,
                    shift.support.gravity_m_s2,
                    around.pressure_pa,
                    shift.support.danger,
                    world.get<Upkeep>(id).credits_day,
                    shift.workers,
                    shift.power_kw};
    for (const Service service :
         {Service::homes, Service::served, Service::treated, Service::builders, Service::research,
          Service::lifts_t_day, Service::builds_t_day, Service::defence})
        page.services[std::string(orrery::name_of(service))] = shift.services[service];
    page.crew = personnel::crew_at(world, id);
    page.tiles = colony.tiles;
    for (const auto& trouble : troubles) {
        page.troubles.push_back({trouble.kind, trouble.text});
        if (trouble.kind == infrastructure::Shortage::good)
            page.troubles.back().good = world.rules<Table<Good>>().ids[trouble.good];
        if (const auto remedy = remedy_for(world, id, trouble))
            page.troubles.back().remedy = catalogue.processes[*remedy].id;
    }
    page.works = works_views(world, id, shift);
    page.queue = project_views(world, id, shift);
    page.flows = flow_views(world, id, shift);
    for (std::size_t gas = 0; gas < colony.gases_mol_s.size(); ++gas)
        if (colony.gases_mol_s[gas] != 0)
            page.emissions.push_back(colony_gas(world, gas, colony.gases_mol_s[gas]));
    return json_reply(page);
}

}  // namespace

ColonyGas colony_gas(const World& world, std::size_t gas, double mol_s) {
    constexpr double grams_per_t = 1e6;
    const auto& row = world.rules<Table<atmosphere::Gas>>().rows[gas];
    return {row.name, mol_s * row.molar_mass_g * seconds_per_day / grams_per_t};
}

Id find_colony(const World& world, const Request& request) {
    return find_seen(world, request, world.with<Colony>(), "colony", "colony");
}

std::vector<Route> colony_routes() {
    return {
        {"GET", "colonies", colonies_view, "Colonies", many<ColonySummary>(), "body"},
        {"GET", "colonies/{colony}", colony_view, "One colony", one<ColonyPage>()},
    };
}

}  // namespace orrery::api
