#include "api/holdings/colony_views.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/infrastructure/founding.hpp"
#include "domains/infrastructure/shift.hpp"
#include "domains/infrastructure/sites.hpp"
#include "domains/infrastructure/works.hpp"
#include "domains/mechatronic/location.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct BuildingSeam {
    std::optional<int> deposit;
    double yield = 0, left_t = 0;
};
BOOST_DESCRIBE_STRUCT(BuildingSeam, (), (deposit, yield, left_t))

struct BuildingView {
    std::string id, name;
    std::optional<std::string> recipe;
    infrastructure::Group group{};
    std::string description;
    std::vector<ships::LotView> cost, uses, makes;
    std::vector<ColonyGas> gases;
    double cost_cr = 0, work_days = 0, least_days = 0, workers = 0, power_kw = 0, pace = 0;
    Table<double> gives;
    std::vector<BuildingSeam> seams;
    std::optional<std::string> refusal;
};
BOOST_DESCRIBE_STRUCT(BuildingView, (),
                      (id, name, recipe, group, description, cost, uses, makes, gases, cost_cr, work_days,
                       least_days, workers, power_kw, pace, gives, seams, refusal))

struct FoundingPreview {
    std::optional<std::string> refusal;
    Count kits = 0;
    std::vector<ships::LotView> cost, rations;
    Table<double> buildings;
    double rations_days = 0, power_made_kw = 0, power_wanted_kw = 0, gravity_m_s2 = 0;
    bool sealed = false;
};
BOOST_DESCRIBE_STRUCT(FoundingPreview, (),
                      (refusal, kits, cost, rations, buildings, rations_days, power_made_kw, power_wanted_kw,
                       gravity_m_s2, sealed))

struct ColonyPlanView {
    std::string id, name;
};
BOOST_DESCRIBE_STRUCT(ColonyPlanView, (), (id, name))

Reply buildings_view(const World& world, const Request& request) {
    constexpr std::size_t most_seams = 8;
    const Id id = find_colony(world, request);
    const auto& colony = world.get<infrastructure::Colony>(id);
    const auto& catalogue = infrastructure::catalogue_of(world);
    const Id body = world.get<mechatronic::Location>(id).body;
    const auto surveyed = game::check_acquainted(world, request.viewer, body, Acquaintance::surveyed);
    const auto seams = surveyed ? geology::seams_of(world, body) : std::vector<geology::Seam>{};
    std::vector<BuildingView> items;
    for (const auto& process : catalogue.processes) {
        const auto& building = *process.building;
        BuildingView view{process.id,
                          building.name,
                          {},
                          building.group,
                          building.description,
                          ships::lot_views(world, process.cost),
                          ships::lot_views(world, process.uses),
                          ships::lot_views(world, process.makes),
                          {},
                          process.cost_cr,
                          building.work_days * catalogue.footing(colony.footing).work,
                          building.least_days,
                          building.workers,
                          power_made_kw(catalogue.rules, process, colony.surroundings) - building.power_kw,
                          pace_at(catalogue.rules, process, colony.surroundings),
                          building.gives};
        if (building.recipes.size() > 1) view.recipe = process.recipe->name;
        for (const auto& [gas, mol_s] : process.gases_mol_s)
            view.gases.push_back(colony_gas(world, gas, mol_s));
        for (const geology::Seam& seam : seams)
            if (building.digs && seam.good == process.makes[0].good && view.seams.size() < most_seams)
                view.seams.push_back({seam.deposit, seam.yield, seam.left_t});
        // The full check finds the seams again, which is slow.
        if (const auto allowed = view.seams.empty()
                                     ? check_process(world, id, process).transform([](const auto&) {})
                                     : check_suits(world, id, process);
            !allowed)
            view.refusal = allowed.error().reason;
        if (building.digs && !surveyed) view.refusal = surveyed.error().reason;
        items.push_back(std::move(view));
    }
    return list_reply(items);
}

Reply founding_view(const World& world, const Request& request) {
    infrastructure::FoundColony order{
        .from = Id{static_cast<std::uint64_t>(request.whole("from"))},
        .footing = choice_named<infrastructure::Footing>(request.text("footing"), "footing"),
        .crew = request.whole("crew", 0),
        .civilians = request.whole("civilians", 0)};
    if (request.parameters.find("tile")) {
        const std::int64_t tile = request.whole("tile");
        if (!std::in_range<Tile>(tile)) fail("no map has a tile {}", tile);
        order.tile = static_cast<Tile>(tile);
    }
    if (const auto known = game::check_sight(world, request.viewer, order); !known)
        return json_reply(FoundingPreview{known.error().reason});
    const auto expedition = plan_expedition(world, order);
    if (!expedition) return json_reply(FoundingPreview{expedition.error().reason});

    const auto& catalogue = infrastructure::catalogue_of(world);
    const auto around = surroundings_of(world, mechatronic::SkyAt(world), expedition->site,
                                        personnel::species_at(world, order.from));
    FoundingPreview preview{.kits = expedition->kits,
                            .cost = ships::lot_views(world, expedition->cost),
                            .rations = ships::lot_views(world, expedition->rations),
                            .rations_days = expedition->rations_days,
                            .gravity_m_s2 = around.gravity_m_s2,
                            .sealed = !around.breathable};
    if (const auto packed = check_packed(world, order.from, *expedition); !packed)
        preview.refusal = packed.error().reason;
    const Table<double>& buildings = catalogue.rules.kit.buildings;
    for (std::size_t i = 0; i < buildings.size(); ++i) {
        const auto& process = catalogue.processes[catalogue.row_of(buildings.ids[i])];
        const double count = std::ceil(buildings.rows[i] * static_cast<double>(expedition->kits));
        preview.buildings[process.name] = count;
        preview.power_made_kw += count * power_made_kw(catalogue.rules, process, around);
        preview.power_wanted_kw += count * process.building->power_kw;
    }
    return json_reply(preview);
}

Reply colony_plans_view(const World& world, const Request& /*request*/) {
    const auto& plans = world.rules<Table<infrastructure::ColonyPlan>>();
    std::vector<ColonyPlanView> items;
    items.reserve(plans.size());
    for (std::size_t i = 0; i < plans.size(); ++i) items.push_back({plans.ids[i], plans.rows[i].name});
    return list_reply(items);
}

}  // namespace

std::vector<Route> building_routes() {
    return {
        {"GET", "colonies/{colony}/buildings", buildings_view, "What it could build", many<BuildingView>()},
        {"GET", "founding", founding_view, "What founding a colony would take", one<FoundingPreview>(),
         "from:integer! footing! tile:integer crew:integer civilians:integer"},
        {"GET", "colony_plans", colony_plans_view, "The packs' plans for colonies", many<ColonyPlanView>()},
    };
}

}  // namespace orrery::api
