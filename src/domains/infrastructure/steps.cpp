#include "domains/infrastructure/steps.hpp"

#include "domains/atmosphere/change.hpp"
#include "domains/infrastructure/advice.hpp"
#include "domains/infrastructure/land.hpp"
#include "domains/infrastructure/shift.hpp"
#include "domains/infrastructure/sites.hpp"
#include "domains/infrastructure/wear.hpp"
#include "domains/infrastructure/works.hpp"
#include "domains/mechatronic/location.hpp"
#include "kernel/detail.hpp"
#include "kernel/events.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"
#include "kernel/scheduler.hpp"

namespace orrery::infrastructure {
namespace {

constexpr std::string_view emissions_row = "colonies";

void tell(World& world, Id colony, std::string kind, std::string text, bool minor) {
    const auto& location = world.get<mechatronic::Location>(colony);
    record_event(world, {.kind = std::move(kind),
                         .text = std::move(text),
                         .who = {colony},
                         .body = location.body,
                         .tile = location.tile,
                         .minor = minor});
}

void work_seam(World& world, Id id, Works& works, double kg) {
    Stores& pithead = world.get<Colony>(id).pithead;
    const Id body = world.get<mechatronic::Location>(id).body;
    const GoodRow good = works.seam->good;
    const Count due_kg = carry_over(kg, works.dug_remainder_kg);
    const Count wanted_t = (due_kg - pithead.kg[good] + kg_per_t - 1) / kg_per_t;
    const Count dug_t = geology::dig(world, body, *works.seam, pithead, wanted_t);
    works.seam->left_t -= static_cast<double>(dug_t);
    const bool worked_out = dug_t < wanted_t || works.seam->left_t < 1;
    transfer(pithead.kg[good], world.get<Stores>(id).kg[good], worked_out ? pithead.kg[good] : due_kg);
    if (!worked_out) return;

    works.seam = find_seam(world, body, good);
    tell(world, id, "seam_worked_out",
         fmt::format("{}: a seam at {} is worked out, and {}.", world.rules<Table<Good>>().rows[good].name,
                     name_of(world, id), works.seam ? "its mines move on to the next" : "there is no other"),
         works.seam.has_value());
}

/// Makes before it uses, because a chain may run from end to end within one step.
void book_goods(World& world, Id id, const Shift& shift, double days) {
    const Catalogue& catalogue = catalogue_of(world);
    Colony& colony = world.get<Colony>(id);
    Stream stream = world.stream("breakdowns", id);
    for (std::size_t i = 0; i < colony.works.size(); ++i) {
        Works& works = colony.works[i];
        const Process& process = catalogue.processes[works.process];
        const Effort& effort = shift.works[i];
        if (works.seam)
            work_seam(world, id, works, effort.running * effort.pace * process.makes[0].kg * days);
        wear_down(catalogue.rules, process, works, days, effort.repairs * shift.repaired * days, stream);
    }
    auto& stores = world.get<Stores>(id);
    for (GoodRow good = 0; good < shift.goods.size(); ++good) {
        const GoodRates& rates = shift.goods[good];
        colony.meter.make(world, "industry", stores, {good, rates.made * days});
        colony.meter.use(world, "industry", stores, {good, rates.used * days});
        colony.meter.use(world, "repairs", stores, {good, rates.repairs * days});
        colony.meter.use(world, "construction", stores, {good, rates.built * days});
    }
}

/// Says whether any building was finished.
bool advance_queue(World& world, Id id, const Shift& shift, double days) {
    constexpr double slack = 1e-6;
    auto& queue = world.get<Colony>(id).queue;
    bool finished = false;
    for (std::size_t i = 0; i < queue.size(); ++i) {
        Project& project = queue[i];
        const Process& process = catalogue_of(world).processes[project.process];
        project.progress += shift.projects[i].running * days;
        if (project.progress > 0) project.days += days;
        const Count ready =
            std::min(project.count, static_cast<Count>(project.progress + slack)) - project.delivered;
        if (ready == 0 || project.days + slack < process.building->least_days) continue;

        Works works{.process = project.process, .count = ready};
        if (process.building->digs) {
            const Id body = world.get<mechatronic::Location>(id).body;
            works.seam = find_seam(world, body, process.makes[0].good, project.deposit);
            if (!works.seam) works.seam = find_seam(world, body, process.makes[0].good);
        }
        add_works(world, id, std::move(works));
        finished = true;
        project.delivered += ready;
        if (project.delivered == project.count)
            tell(world, id, "built",
                 fmt::format("{} has finished building {} × {}.", name_of(world, id), project.count,
                             process.name),
                 true);
    }
    std::erase_if(queue, [](const Project& project) { return project.delivered == project.count; });
    return finished;
}

void write_turnover(World& world, Id id, const Shift& shift) {
    auto& turnover = world.get<Turnover>(id);
    const auto& stock_kg = world.get<Stores>(id).kg;
    turnover.needed_kg = queued_kg(world, id);
    for (GoodRow good = 0; good < shift.goods.size(); ++good) {
        turnover.wants_kg_day[good] = shift.goods[good].wanted;
        turnover.made_kg_day[good] = shift.goods[good].made + shift.goods[good].dug;
        turnover.needed_kg[good] =
            std::max(0.0, turnover.needed_kg[good] - static_cast<double>(stock_kg[good]));
    }
    turnover.employed_civilians = std::llround(std::max(0.0, shift.workers.used - shift.crew_workers));
}

/// Tells the other domains what the colony does.
void publish(World& world, Id id, const Shift& shift) {
    const Catalogue& catalogue = catalogue_of(world);
    Colony& colony = world.get<Colony>(id);
    colony.services = shift.services;
    colony.gases_mol_s.assign(colony.surroundings.gas_pa.size(), 0);
    double worth_cr = 0;
    for (std::size_t i = 0; i < colony.works.size(); ++i) {
        const Process& process = catalogue.processes[colony.works[i].process];
        worth_cr += process.cost_cr * static_cast<double>(colony.works[i].on());
        if (colony.gases_mol_s.empty()) continue;
        for (const auto& [gas, mol_s] : process.gases_mol_s)
            colony.gases_mol_s[gas] += mol_s * shift.works[i].running * shift.works[i].pace;
    }
    world.get<Upkeep>(id).credits_day =
        worth_cr * catalogue.rules.upkeep_share_year * seconds_per_day / seconds_per_year;
    auto& port = world.get<mechatronic::Port>(id);
    port.builds_t_day = shift.services[Service::builds_t_day];
    port.lifts_t_day = shift.services[Service::lifts_t_day];
    write_turnover(world, id, shift);
    for (std::size_t duty = 0; duty < personnel::duty_count; ++duty)
        personnel::post_work(world, id, static_cast<personnel::Duty>(duty), shift.jobs[duty]);
}

void publish_next_shift(World& world, Id id) {
    const Shift shift = plan_shift(world, id, step_days(world, world.get<Colony>(id)));
    personnel::sustain(world, id, 0, shift.support);
    publish(world, id, shift);
}

void warn_of_want(World& world, Id id, const Shift& shift) {
    auto& warned = world.get<Colony>(id).warned;
    for (const Lot& need : personnel::daily_needs(world, id)) {
        const double days = days_of_supply(world, id, shift, need);
        // The gap keeps a stock that wavers from making many events.
        if (days > 2 * warning_days) std::erase(warned, need.good);
        if (days > warning_days || std::ranges::contains(warned, need.good)) continue;
        warned.push_back(need.good);
        const Id player = world.global<Attention>().player;
        tell(world, id, "running_low",
             fmt::format("{} at {} lasts {:.0f} more days, unless some is made or brought.",
                         world.rules<Table<Good>>().rows[need.good].name, name_of(world, id),
                         std::floor(days)),
             owner_of(world, id) != player);
    }
}

void step(World& world, Id id) {
    const double days = take_days(world, world.get<Colony>(id).settled);
    if (days <= 0) return;
    const Shift shift = plan_shift(world, id, days);
    book_goods(world, id, shift, days);
    personnel::sustain(world, id, days, shift.support);
    warn_of_want(world, id, shift);
    if (advance_queue(world, id, shift, days))
        publish_next_shift(world, id);
    else
        publish(world, id, shift);
}

void run_colonies(World& world, Seconds /*cadence*/) {
    const std::vector<Id> colonies = world.with<Colony>();
    if (colonies.empty()) return;
    const int coarse_days = world.rules<Rules>().coarse_days;
    for (const Id id : colonies)
        if (world.get<Colony>(id).fine || is_turn_of(world, id, coarse_days)) step(world, id);

    if (!is_turn_of(world, Id::none, coarse_days)) return;
    publish_emissions(world);
    const mechatronic::SkyAt sky(world);
    for (const Id id : colonies) {
        survey(world, sky, id);
        spread(world, id);
    }
}

Count cost_of_colony(const World& world, Id id, int level) {
    constexpr Count step_units = 80;
    constexpr Count batches_per_unit = 6;
    if (level == 0) return 0;
    Count units = step_units;
    for (const Works& works : world.get<Colony>(id).works)
        units += 4 + std::min(works.on(), most_batches) / batches_per_unit;
    return units;
}

void convert_colony(World& world, Id id, int level) {
    step(world, id);
    Colony& colony = world.get<Colony>(id);
    colony.fine = level == 1;
    for (Works& works : colony.works) rebatch(works, colony.fine);
}

}  // namespace

void catch_up(World& world, Id colony) {
    step(world, colony);
    publish_next_shift(world, colony);
}

void publish_emissions(World& world) {
    for (const Id body : world.with<atmosphere::GasFlux>())
        if (auto& rows = world.get<atmosphere::GasFlux>(body).mol_s; rows.find(emissions_row))
            rows[emissions_row] = {};
    const auto& gases = world.rules<Table<atmosphere::Gas>>().ids;
    for (const Id id : world.with<Colony>()) {
        const Id body = world.get<mechatronic::Location>(id).body;
        const std::vector<double>& mol_s = world.get<Colony>(id).gases_mol_s;
        for (std::size_t gas = 0; gas < mol_s.size(); ++gas)
            if (mol_s[gas] != 0)
                world.ensure<atmosphere::GasFlux>(body).mol_s[emissions_row][gases[gas]] += mol_s[gas];
    }
}

void install_steps(Engine& engine) {
    engine.systems.push_back({"colonies", run_colonies});
    engine.details.push_back(
        {.name = "infrastructure",
         .levels = {"rates", "buildings"},
         .subjects = [](const World& world) { return world.with<Colony>(); },
         .level = [](const World& world, Id id) { return world.get<Colony>(id).fine ? 1 : 0; },
         .need = [](const World&, Id) { return Need{}; },
         .cost = cost_of_colony,
         .convert = convert_colony});
}

}  // namespace orrery::infrastructure
