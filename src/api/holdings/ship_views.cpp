
#include "api/holdings/ship_words.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/mechatronic/ships/compartments.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "game/climate/setting.hpp"
#include "kernel/detail.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::api::ships {
namespace {

using namespace mechatronic;

struct ShipSummary {
    Id id{};
    std::string name;
    std::optional<BodyLabel> owner;
    std::string ship_class, state, status;
    std::optional<std::string> trouble;
    BodyLabel body;
    std::optional<BodyLabel> destination;
    Vec3 position_km, offset_km;
    std::optional<orbital::Conic> orbit;
    std::optional<Moment> until;
    std::optional<double> progress;
    Count crew = 0, tasks_left = 0;
    double cargo_t = 0, hold_t = 0, delta_v_km_s = 0;
};
BOOST_DESCRIBE_STRUCT(ShipSummary, (),
                      (id, name, owner, ship_class, state, status, trouble, body, destination, position_km,
                       offset_km, orbit, until, progress, crew, tasks_left, cargo_t, hold_t, delta_v_km_s))

struct FleetView {
    Seconds seconds = 0;
    std::vector<ShipSummary> items;
};
BOOST_DESCRIBE_STRUCT(FleetView, (), (seconds, items))

struct TaskView {
    TaskKind kind{};
    std::string text;
};
BOOST_DESCRIBE_STRUCT(TaskView, (), (kind, text))

struct DriveView {
    std::string good;
    double thrust_kn = 0, exhaust_km_s = 0, propellant_t = 0, delta_v_km_s = 0;
};
BOOST_DESCRIBE_STRUCT(DriveView, (), (good, thrust_kn, exhaust_km_s, propellant_t, delta_v_km_s))

struct TankView : LotView {
    double capacity_t = 0;
};
BOOST_DESCRIBE_STRUCT(TankView, (LotView), (capacity_t))

struct SupplyView : LotView {
    double kg_day = 0, days = 0;
};
BOOST_DESCRIBE_STRUCT(SupplyView, (LotView), (kg_day, days))

struct PowerView {
    double supply_kw = 0, reactor_kw = 0, solar_kw = 0, demand_kw = 0, used_kw = 0, light_w_m2 = 0;
    double battery_kwh = 0, battery_capacity_kwh = 0, heat_kw = 0, cooling_kw = 0;
};
BOOST_DESCRIBE_STRUCT(PowerView, (),
                      (supply_kw, reactor_kw, solar_kw, demand_kw, used_kw, light_w_m2, battery_kwh,
                       battery_capacity_kwh, heat_kw, cooling_kw))

struct LifeAboard {
    Count crew = 0, crew_needed = 0, civilians = 0, berths = 0, cryo_beds = 0;
    double air_quality = 0, gravity_m_s2 = 0;
    std::optional<double> endurance_days;
    std::optional<std::string> first_short;
    std::vector<SupplyView> supplies;
};
BOOST_DESCRIBE_STRUCT(LifeAboard, (),
                      (crew, crew_needed, civilians, berths, cryo_beds, air_quality, gravity_m_s2,
                       endurance_days, first_short, supplies))

struct FittedView {
    std::string module, name, state;
    double wear = 0, running = 0, draws_kw = 0;
    int priority = 0;
    std::optional<double> pressure_kpa, oxygen_kpa, hole_cm2;
};
BOOST_DESCRIBE_STRUCT(FittedView, (),
                      (module, name, state, wear, running, draws_kw, priority, pressure_kpa, oxygen_kpa,
                       hole_cm2))

struct RecipeView {
    std::string id, name;
    std::vector<LotView> takes, gives;
    bool on = false;
    std::optional<std::string> idle;
};
BOOST_DESCRIBE_STRUCT(RecipeView, (), (id, name, takes, gives, on, idle))

struct HopView {
    std::string order;
    double delta_v_km_s = 0, propellant_t = 0;
    std::optional<std::string> refusal;
};
BOOST_DESCRIBE_STRUCT(HopView, (), (order, delta_v_km_s, propellant_t, refusal))

struct NeighbourView : BodyLabel {
    bool is_ship = false, yours = false, by_shuttle = false;
};
BOOST_DESCRIBE_STRUCT(NeighbourView, (BodyLabel), (is_ship, yours, by_shuttle))

struct ShipView : ShipSummary {
    Layout layout;
    std::string level;
    std::vector<std::string> troubles;
    std::vector<TaskView> tasks;
    double dry_t = 0, mass_t = 0, acceleration_m_s2 = 0, upkeep_credits_day = 0;
    std::vector<DriveView> drives;
    std::vector<TankView> tanks;
    std::vector<LotView> stores;
    PowerView power;
    LifeAboard life;
    std::vector<FittedView> modules;
    double overhaul_parts_t = 0, mines_t_day = 0, skims_t_day = 0, hangar_t = 0;
    std::vector<RecipeView> recipes;
    std::optional<HopView> surface;
    std::vector<NeighbourView> in_reach;
    std::optional<BodyLabel> carrier;
    std::vector<BodyLabel> stowed;
};
BOOST_DESCRIBE_STRUCT(ShipView, (ShipSummary),
                      (layout, level, troubles, tasks, dry_t, mass_t, acceleration_m_s2, upkeep_credits_day,
                       drives, tanks, stores, power, life, modules, overhaul_parts_t, mines_t_day,
                       skims_t_day, hangar_t, recipes, surface, in_reach, carrier, stowed))

ShipSummary summarise_ship(const World& world, const SkyAt& sky, Id id) {
    const Ship& ship = world.get<Ship>(id);
    const Whereabouts where = whereabouts_of(world, sky, id);
    const Doing doing = doing_of(world, id, where);
    ShipSummary view{.id = id,
                     .name = name_of(world, id),
                     .owner = label_owner(world, id),
                     .ship_class = ship.layout.ship_class,
                     .state = doing.state,
                     .status = doing.status,
                     .body = label_body(world, where.body),
                     .position_km = where.state.position_km,
                     .offset_km = where.offset.position_km,
                     .until = task_ends(world, id).transform(moment_at),
                     .crew = personnel::crew_at(world, id),
                     .cargo_t = in_tonnes(cargo_kg(world, id)),
                     .hold_t = ship.totals.built[Rating::hold_t]};
    const auto troubles = troubles_of(world, id, present_power(world, id, sky.sunlight_at(view.position_km)));
    if (!troubles.empty()) view.trouble = troubles.front();
    if (const auto* voyage = world.find<Voyage>(id)) {
        view.destination = label_if_any(world, voyage->to);
        if (!voyage->spiral && !world.has<Location>(id))
            view.orbit = orbital::conic_through(
                where.offset, orbital::gm_of(world.get<orbital::Satellite>(where.body).mass_kg));
    }
    if (const auto* tasks = world.find<Tasks>(id)) {
        view.tasks_left = std::ssize(tasks->list);
        if (view.until)
            view.progress =
                static_cast<double>(world.now() - *tasks->since) /
                static_cast<double>(std::max(view.until->seconds, world.now() + 1) - *tasks->since);
    }
    for (const Drive drive : drives_by_thrift(ship))
        view.delta_v_km_s = std::max(view.delta_v_km_s, delta_v_left_km_s(world, id, drive));
    return view;
}

void describe_drives_and_stores(const World& world, ShipView& view) {
    const ShipTables& tables = ship_tables(world);
    const Ship& ship = world.get<Ship>(view.id);
    const Ratings& working = ship.totals.working;
    for (const Drive drive : drives_by_thrift(ship)) {
        view.drives.push_back({good_id(world, tables.modules->propellant(drive)), working.thrust_kn(drive),
                               working.exhaust_km_s(drive), propellant_aboard_t(world, view.id, drive),
                               delta_v_left_km_s(world, view.id, drive)});
        view.acceleration_m_s2 = std::max(view.acceleration_m_s2, working.thrust_kn(drive) / view.mass_t);
    }
    const std::vector<Count>& kg = world.get<Stores>(view.id).kg;
    for (GoodRow good = 0; good < kg.size(); ++good) {
        const LotView lot{good_id(world, good), in_tonnes(kg[good])};
        if (kg[good] > 0) view.stores.push_back(lot);
        const Rating bay = tables.bays[good];
        if (const double capacity_t = ship.totals.built[bay];
            capacity_t > 0 && bay != Rating::hold_t && bay != Rating::provisions_t)
            view.tanks.push_back({{lot.good, std::min(lot.tonnes, capacity_t)}, capacity_t});
    }
}

LifeAboard life_aboard(const World& world, Id id, const PowerBudget& power) {
    const personnel::LifeSupport support = life_support_aboard(world, id, power);
    LifeAboard view{personnel::crew_at(world, id),
                    crew_needed(world.get<Ship>(id)),
                    personnel::civilians_at(world, id),
                    support.berths,
                    support.cryo_beds,
                    support.air_quality,
                    support.gravity_m_s2};
    const Endurance endurance = endurance_of(world, id, power.fuel_kg_day);
    for (const Endurance::Supply& supply : endurance.supplies)
        view.supplies.push_back(
            {{good_id(world, supply.good), in_tonnes(world.get<Stores>(id).kg[supply.good])},
             supply.kg_day,
             supply.days});
    if (endurance.shortest) {
        view.endurance_days = endurance.shortest->days;
        view.first_short = good_id(world, endurance.shortest->good);
    }
    return view;
}

FittedView fitted_view(const World& world, const Ship& ship, const FittedModule& fitting,
                       const PowerBudget& power) {
    const ShipTables& tables = ship_tables(world);
    const ModuleCatalogue::Entry& entry = tables.modules->entries[fitting.row];
    const double running = running_share(tables, fitting, power.served);
    const char* state = fitting.failed                                  ? "failed"
                        : fitting.off                                   ? "off"
                        : !fitting.wanted || !can_work(tables, fitting) ? "idle"
                        : running < 1                                   ? "shed"
                                                                        : "running";
    FittedView view{entry.id,        entry.module->name,
                    state,           wear_of(tables, ship, fitting),
                    running,         running * entry.ratings[Rating::draw_kw],
                    fitting.priority};
    if (volume_m3(tables, fitting) > 0) {
        view.oxygen_kpa = partial_pressure_pa(tables, fitting, 0) / 1000;
        view.pressure_kpa = *view.oxygen_kpa + partial_pressure_pa(tables, fitting, 1) / 1000;
        view.hole_cm2 = fitting.hole_cm2;
    }
    return view;
}

std::vector<RecipeView> recipe_views(const World& world, Id id) {
    const Ship& ship = world.get<Ship>(id);
    const auto& batches = ship_tables(world).batches;
    std::vector<RecipeView> views;
    for (std::size_t row = 0; row < batches.size(); ++row) {
        const ShipRecipe& recipe = *batches[row].recipe;
        const double batches_day = ship.totals.built[recipe.plant] / recipe.effort_t;
        if (batches_day <= 0) continue;
        RecipeView view{world.rules<Table<ShipRecipe>>().ids[row], recipe.name,
                        lot_views(world, batches[row].takes, batches_day),
                        lot_views(world, batches[row].gives, batches_day)};
        const auto refining = std::ranges::find(ship.refining, row, &Refining::recipe);
        view.on = refining != ship.refining.end();
        if (const auto stalled = view.on && refining->resting ? stall_of(world, id, *refining) : std::nullopt)
            view.idle = stall_text(world, *stalled);
        views.push_back(std::move(view));
    }
    return views;
}

std::optional<HopView> hop_view(const World& world, Id id) {
    const auto* location = world.find<Location>(id);
    if (!location || !has_drive(world.get<Ship>(id))) return std::nullopt;
    const Way way = location->landed ? Way::up : Way::down;
    const Checked<Hop> hop = check_ship_hop(world, id, way);
    HopView view{location->landed ? "lift_off" : "land", hop ? hop->delta_v_km_s : 0,
                 hop ? hop->propellant_t : 0, refusal_of(hop)};
    if (const auto ground = ground_of(world, location->body); ground && !hop)
        view.delta_v_km_s = usual_hop_km_s(world.content(), *ground, way);
    return view;
}

}  // namespace

Reply fleet_view(const World& world, const Request& request) {
    const SkyAt sky(world);
    FleetView view{world.now()};
    for (const Id id : owned_as_asked(world, request, world.with<Ship>()))
        view.items.push_back(summarise_ship(world, sky, id));
    return json_reply(view);
}

Reply ship_view(const World& world, const Request& request) {
    const Id id = find_ship(world, request);
    const Ship& ship = world.get<Ship>(id);
    const SkyAt sky(world);
    ShipView view{summarise_ship(world, sky, id), ship.layout, ship.fine ? "modules" : "totals"};
    const double sunlight = sky.sunlight_at(view.position_km);
    const PowerBudget power = present_power(world, id, sunlight);
    view.troubles = troubles_of(world, id, power);
    if (const auto* tasks = world.find<Tasks>(id))
        for (const Task& task : tasks->list) view.tasks.push_back({task.kind, task_text(world, task)});
    view.dry_t = ship.totals.dry_t;
    view.mass_t = mass_t(world, id);
    view.upkeep_credits_day = world.get<Upkeep>(id).credits_day;
    describe_drives_and_stores(world, view);
    view.power = {
        power.supply_kw, power.reactor_kw,         power.solar_kw,   power.demand_kw,
        power.used_kw,   sunlight * sunlight_w_m2, ship.battery_kwh, ship.totals.working[Rating::battery_kwh],
        power.heat_kw,   power.cooling_kw};
    view.life = life_aboard(world, id, power);
    for (const FittedModule& fitting : ship.fittings)
        view.modules.push_back(fitted_view(world, ship, fitting, power));
    view.overhaul_parts_t = in_tonnes(overhaul_parts_kg(world, id, std::nullopt));
    view.mines_t_day = ship.totals.built[Rating::mining_t_day];
    view.skims_t_day = ship.totals.built[Rating::skimming_t_day];
    view.hangar_t = ship.totals.built[Rating::hangar_t];
    view.recipes = recipe_views(world, id);
    view.surface = hop_view(world, id);
    for (const Id place : seen(world, request, places_in_reach(world, id)))
        view.in_reach.push_back({label_body(world, place), world.has<Ship>(place),
                                 may_command(world, world.global<Attention>().player, place),
                                 needs_shuttles(world, id, place)});
    view.carrier = label_if_any(world, ship.carrier);
    for (const Id guest : ship.stowed) view.stowed.push_back(label_body(world, guest));
    return json_reply(view);
}

}  // namespace orrery::api::ships

namespace orrery::api {

std::vector<Route> ship_routes() {
    return {
        {"GET", "ships", ships::fleet_view, "Ships and stations", one<ships::FleetView>(), "owner"},
        {"GET", "ships/{ship}", ships::ship_view, "One ship", one<ships::ShipView>()},
    };
}

}  // namespace orrery::api
