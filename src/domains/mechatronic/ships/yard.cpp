#include "domains/mechatronic/ships/yard.hpp"

#include "core/text.hpp"
#include "domains/mechatronic/design/library.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/materials.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"
#include "script/rules.hpp"

namespace orrery::mechatronic {
namespace {

struct QueuedJob {
    Id yard;
    YardJob job;
};

YardJob job_for(const World& world, std::string name, Layout layout, Id ship) {
    const std::vector<Count> nothing(world.rules<Table<Good>>().size());
    YardJob job{std::move(name), std::move(layout), ship, nothing, nothing};
    for (const Lot& lot : cost_of(world.content(), job.layout)) job.cost_kg[lot.good] += std::llround(lot.kg);
    return job;
}

/// A ship's fabricators run only while it has jobs.
void note_jobs_changed(World& world, Id yard) {
    if (world.has<Yard>(yard) && world.get<Yard>(yard).jobs.empty()) world.remove<Yard>(yard);
    if (world.has<Ship>(yard)) review_modules(world, yard);
}

void drop_job(World& world, Id yard, std::size_t index) {
    auto& jobs = world.get<Yard>(yard).jobs;
    for (GoodRow good = 0; good < jobs[index].used_kg.size(); ++good)
        make_goods(world, "unbuilt", good, world.get<Stores>(yard).kg[good], jobs[index].used_kg[good]);
    jobs.erase(jobs.begin() + static_cast<std::ptrdiff_t>(index));
    note_jobs_changed(world, yard);
}

/// Gives the days that are left over if the job is finished.
double work_on_job(World& world, Id yard, YardJob& job, double days) {
    Stores& stores = world.get<Stores>(yard);
    const double share_day = job_rate_t_day(world, yard, job) / job.mass_t();
    double progress = std::min(1.0, job.progress + share_day * days);
    for (GoodRow good = 0; good < job.cost_kg.size(); ++good)
        if (job.cost_kg[good] > 0)
            progress = std::min(progress, static_cast<double>(job.used_kg[good] + stores.kg[good]) /
                                              static_cast<double>(job.cost_kg[good]));
    if (progress <= job.progress) return days;
    for (GoodRow good = 0; good < job.cost_kg.size(); ++good) {
        const Count due_kg =
            std::llround(progress * static_cast<double>(job.cost_kg[good])) - job.used_kg[good];
        const Count kg = std::clamp<Count>(due_kg, 0, stores.kg[good]);
        use_goods(world, "shipbuilding", good, stores.kg[good], kg);
        job.used_kg[good] += kg;
    }
    return days - (progress - std::exchange(job.progress, progress)) / share_day;
}

void finish_job(World& world, Id yard, YardJob job) {
    if (job.ship != Id::none) {
        catch_up(world, job.ship);
        fit_module(world, job.ship, job.layout.modules.front());
        record_ship_event(world, job.ship, "module_added", fmt::format("has a new module: {}.", job.name));
        return;
    }
    // A yard with shuttles assembles in orbit.
    Location location = world.get<Location>(yard);
    if (world.get<Port>(yard).lifts_t_day > 0) location = {location.body};
    const Id owner = world.has<Owner>(yard) ? owner_of(world, yard) : Id::none;
    const Id ship = launch_ship(world, owner, std::move(job.layout), std::move(job.name), location);
    record_ship_event(world, ship, "ship_launched", fmt::format("was launched by {}.", name_of(world, yard)));
}

Checked<void> check_new_job(const World& world, Id issuer, Id yard, bool needs_slipway) {
    if (auto known = check_place(world, issuer, yard); !known) return known;
    const auto* ship = world.find<Ship>(yard);
    if (needs_slipway &&
        (ship ? ship->totals.built[Rating::builds_t_day] : world.get<Port>(yard).builds_t_day) <= 0)
        return refuse("{} has no shipyard at work; one needs workers and power.", name_of(world, yard));
    const int most = ship_tables(world).rules->most_jobs;
    if (world.has<Yard>(yard) && std::ssize(world.get<Yard>(yard).jobs) >= most)
        return refuse("{} has {} jobs already, which is the most.", name_of(world, yard), most);
    return {};
}

/// The design's name with the first number that no ship has, built or queued.
std::string next_ship_name(const World& world, const std::string& design) {
    // The ships of "Tern 2" are "Tern 2-1" and so on.
    const std::string stem = design + (parse_number<int>(design.substr(design.rfind(' ') + 1)) ? "-" : " ");
    int highest = 0;
    const auto note = [&](std::string_view name) {
        if (name.starts_with(stem))
            highest =
                std::max<int>(highest, parse_number<std::uint16_t>(name.substr(stem.size())).value_or(0));
    };
    for (const Id ship : world.with<Ship>()) note(name_of(world, ship));
    for (const Id yard : world.with<Yard>())
        for (const YardJob& job : world.get<Yard>(yard).jobs) note(job.name);
    return stem + std::to_string(highest + 1);
}

Checked<QueuedJob> check_build_ship(const World& world, Id issuer, const BuildShip& order) {
    if (const auto open = check_new_job(world, issuer, order.yard, true); !open)
        return std::unexpected(open.error());
    if (!world.has<Design>(order.design) || !may_command(world, issuer, order.design))
        return refuse("There is no such design in your library.");
    Layout layout = layout_of(world, order.design);
    if (const auto sound = check_buildable(world, owner_of(world, order.yard), layout); !sound)
        return std::unexpected(sound.error());
    if (const auto named = check_name(order.name.value_or(layout.name)); !named)
        return std::unexpected(named.error());
    std::string name = order.name ? *order.name : next_ship_name(world, layout.name);
    return QueuedJob{order.yard, job_for(world, std::move(name), std::move(layout), Id::none)};
}

/// With the modules that yards have yet to fit.
Layout coming_layout(const World& world, Id ship) {
    Layout layout = world.get<Ship>(ship).layout;
    for (const Id yard : world.with<Yard>())
        for (const YardJob& job : world.get<Yard>(yard).jobs)
            if (job.ship == ship) layout.modules.push_back(job.layout.modules.front());
    return layout;
}

Checked<QueuedJob> check_add_module(const World& world, Id issuer, const AddModule& order) {
    const Id yard = order.yard == Id::none ? order.ship : order.yard;
    const auto open =
        check_ship(world, issuer, order.ship)
            .and_then([&] { return check_new_job(world, issuer, yard, yard != order.ship); })
            .and_then(
                [&] { return yard == order.ship ? Checked<void>{} : can_reach(world, yard, order.ship); });
    if (!open) return std::unexpected(open.error());
    const auto& modules = world.rules<Table<Module>>();
    const Module* module = modules.find(order.module);
    if (!module)
        return refuse("There is no module '{:.60}'{}", order.module, suggest(order.module, modules.ids));
    if (order.x.has_value() != order.y.has_value()) return refuse("Give both x and y, or neither.");
    if (world.get<Ship>(order.ship).carrier != Id::none)
        return refuse("{} has no room to grow in a hangar.", name_of(world, order.ship));

    Layout layout = coming_layout(world, order.ship);
    const std::optional<Placed> placed = order.x ? Placed{order.module, *order.x, *order.y, order.turned}
                                                 : find_place(world.content(), layout, order.module);
    if (!placed) return refuse("{} has no place left for that module.", name_of(world, order.ship));
    layout.modules.push_back(*placed);
    const auto sound = check_layout(world.content(), layout).and_then([&] {
        return check_buildable(world, owner_of(world, order.ship), layout);
    });
    if (!sound) return std::unexpected(sound.error());
    layout.modules = {*placed};
    return QueuedJob{yard, job_for(world, module->name, std::move(layout), order.ship)};
}

void apply_queued_job(World& world, const QueuedJob& queued) {
    if (world.has<Ship>(queued.yard)) catch_up(world, queued.yard);
    world.ensure<Yard>(queued.yard).jobs.push_back(queued.job);
    note_jobs_changed(world, queued.yard);
    if (world.has<Ship>(queued.yard)) start_making_materials(world, queued.yard);
}

Checked<CancelShip> check_cancel_ship(const World& world, Id issuer, const CancelShip& order) {
    if (const auto known = check_place(world, issuer, order.yard); !known)
        return std::unexpected(known.error());
    const auto* yard = world.find<Yard>(order.yard);
    if (!yard || order.index < 0 || order.index >= std::ssize(yard->jobs))
        return refuse("{} has no such job.", name_of(world, order.yard));
    return order;
}

void apply_cancel_ship(World& world, const CancelShip& order) { drop_job(world, order.yard, order.index); }

}  // namespace

double YardJob::mass_t() const {
    return static_cast<double>(std::ranges::fold_left(cost_kg, Count{0}, std::plus{})) / kg_per_t;
}

std::vector<Lot> yard_wants(const World& world, Id yard) {
    std::vector<Lot> wants;
    if (!world.has<Yard>(yard)) return wants;
    const Stores& stores = world.get<Stores>(yard);
    for (GoodRow good = 0; good < stores.kg.size(); ++good) {
        Count short_kg = -stores.kg[good];
        for (const YardJob& job : world.get<Yard>(yard).jobs)
            short_kg += job.cost_kg[good] - job.used_kg[good];
        if (short_kg > 0) wants.push_back({good, static_cast<double>(short_kg)});
    }
    return wants;
}

double job_rate_t_day(const World& world, Id yard, const YardJob& job) {
    double rate_t_day = world.get<Port>(yard).builds_t_day;
    if (job.ship == yard)
        rate_t_day = std::max(
            rate_t_day, personnel::crew_labour(world, yard) * ship_tables(world).rules->hand_built_t_day);
    else if (job.ship == Id::none ? !world.has<Location>(yard) : !can_reach(world, yard, job.ship))
        return 0;
    return script::rule(world, script::Rule::shipbuilding, yard,
                        rate_t_day * multiplier(world, yard, "shipbuilding_rate"));
}

std::optional<GoodRow> job_lacks(const World& world, Id yard, const YardJob& job) {
    for (GoodRow good = 0; good < job.cost_kg.size(); ++good)
        if (job.used_kg[good] < job.cost_kg[good] && world.get<Stores>(yard).kg[good] == 0) return good;
    return std::nullopt;
}

void drop_jobs_for(World& world, Id ship) {
    for (const Id yard : world.with<Yard>()) {
        if (yard == ship) continue;
        for (std::size_t index = world.get<Yard>(yard).jobs.size(); index-- > 0;)
            if (world.get<Yard>(yard).jobs[index].ship == ship) drop_job(world, yard, index);
    }
}

void run_yards(World& world, double days) {
    for (const Id yard : world.with<Yard>()) {
        double left_days = days;
        for (std::size_t index = 0; world.has<Yard>(yard) && index < world.get<Yard>(yard).jobs.size();) {
            auto& jobs = world.get<Yard>(yard).jobs;
            if (job_rate_t_day(world, yard, jobs[index]) <= 0) {
                ++index;
                continue;
            }
            left_days = work_on_job(world, yard, jobs[index], left_days);
            if (jobs[index].progress < 1) break;
            YardJob finished = std::move(jobs[index]);
            jobs.erase(jobs.begin() + static_cast<std::ptrdiff_t>(index));
            // The ship catches up as it is fitted, and must not find a yard without jobs.
            if (jobs.empty()) world.remove<Yard>(yard);
            finish_job(world, yard, std::move(finished));
            note_jobs_changed(world, yard);
        }
    }
}

void install_yards(Engine& engine) {
    engine.add_component<Yard>("yard");
    engine.add_order("build_ship", check_build_ship, apply_queued_job);
    engine.add_order("add_module", check_add_module, apply_queued_job);
    engine.add_order("cancel_ship", check_cancel_ship, apply_cancel_ship);
}

}  // namespace orrery::mechatronic
