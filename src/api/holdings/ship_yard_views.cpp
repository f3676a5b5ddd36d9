#include "api/holdings/ship_words.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/materials.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "kernel/names.hpp"

namespace orrery::api::ships {
namespace {

using namespace mechatronic;

struct JobView {
    std::string name;
    std::optional<BodyLabel> ship;
    double mass_t = 0, progress = 0;
    std::optional<double> days_left;
    std::vector<LotView> lacks;
    std::string status;
};
BOOST_DESCRIBE_STRUCT(JobView, (), (name, ship, mass_t, progress, days_left, lacks, status))

struct YardView {
    Id id{};
    std::string name;
    std::optional<BodyLabel> owner, body;
    double builds_t_day = 0;
    std::vector<JobView> jobs;
};
BOOST_DESCRIBE_STRUCT(YardView, (), (id, name, owner, body, builds_t_day, jobs))

/// Whether or not they are at work.
bool has_slipways(const World& world, Id place) {
    if (const auto* ship = world.find<Ship>(place)) return ship->totals.built[Rating::builds_t_day] > 0;
    const auto* colony = world.find<infrastructure::Colony>(place);
    if (!colony) return world.get<Port>(place).builds_t_day > 0;
    const auto& processes = infrastructure::catalogue_of(world).processes;
    return std::ranges::any_of(colony->works, [&](const infrastructure::Works& works) {
        return works.count > 0 && processes[works.process].gives[infrastructure::Service::builds_t_day] > 0;
    });
}

std::vector<Id> all_yards(const World& world) {
    std::vector<Id> yards = world.with<Port>();
    std::erase_if(yards, [&](Id id) { return !world.has<Yard>(id) && !has_slipways(world, id); });
    return yards;
}

std::string idle_job_text(const World& world, Id yard, const YardJob& job) {
    if (job.ship != Id::none && job.ship != yard && !can_reach(world, yard, job.ship))
        return fmt::format("Waiting for {} to come in reach.", name_of(world, job.ship));
    if (job.ship == Id::none && !world.has<Location>(yard)) return "No ship can be built under way.";
    return "The yard is idle; it needs workers and power.";
}

/// For a ship that has the ore and the plant to make all that its queue lacks.
std::optional<double> days_to_make_materials(const World& world, Id yard) {
    if (!world.has<Ship>(yard) || !awaits_materials(world, yard)) return std::nullopt;
    const MaterialPlan plan = plan_materials(world, yard);
    const WorkRates rates = present_work_rates(world, yard);
    const Ratings& working = world.get<Ship>(yard).totals.working;
    if (std::ranges::max(plan.fetch_kg) > 0 || rates.building <= 0) return std::nullopt;
    const double refining_t_day = rates.refining > 0 ? rates.refining : working[Rating::refining_t_day];
    if (plan.refining_t > 0 && refining_t_day <= 0) return std::nullopt;
    return std::max(plan.refining_t > 0 ? plan.refining_t / refining_t_day : 0,
                    plan.building_t / rates.building);
}

YardView describe_yard(const World& world, Id id) {
    YardView view{id, name_of(world, id), label_owner(world, id),
                  label_if_any(world, world.has<Location>(id) ? world.get<Location>(id).body : Id::none),
                  world.get<Port>(id).builds_t_day};
    if (!world.has<Yard>(id)) return view;
    std::vector<Count> unclaimed_kg = world.get<Stores>(id).kg;
    const auto making_days = days_to_make_materials(world, id);
    double days = 0;
    for (const YardJob& job : world.get<Yard>(id).jobs) {
        JobView shown{job.name, label_if_any(world, job.ship), job.mass_t(), job.progress};
        for (GoodRow good = 0; good < unclaimed_kg.size(); ++good) {
            const Count due_kg = job.cost_kg[good] - job.used_kg[good];
            if (due_kg > unclaimed_kg[good])
                shown.lacks.push_back({good_id(world, good), in_tonnes(due_kg - unclaimed_kg[good])});
            unclaimed_kg[good] -= std::min(due_kg, unclaimed_kg[good]);
        }
        if (making_days) {
            shown.status =
                view.jobs.empty()
                    ? fmt::format("Making the queue's materials from ore, for about {:.0f} days more.",
                                  std::ceil(*making_days))
                    : "Waiting its turn.";
        } else if (const double rate_t_day = job_rate_t_day(world, id, job); rate_t_day > 0) {
            const auto lack = job_lacks(world, id, job);
            shown.status =
                days > 0 ? "Waiting its turn."
                : lack ? fmt::format("Stopped for want of {}; buy or make some.", good_in_words(world, *lack))
                       : fmt::format("Building, at {:.3g} t a day.", rate_t_day);
            days += (1 - job.progress) * job.mass_t() / rate_t_day;
            shown.days_left = std::ceil(days);
        } else {
            shown.status = idle_job_text(world, id, job);
        }
        view.jobs.push_back(std::move(shown));
    }
    return view;
}

}  // namespace

Reply yards_view(const World& world, const Request& request) {
    std::vector<YardView> views;
    for (const Id id : owned_as_asked(world, request, all_yards(world)))
        views.push_back(describe_yard(world, id));
    return list_reply(views);
}

Reply yard_view(const World& world, const Request& request) {
    return json_reply(describe_yard(world, find_seen(world, request, all_yards(world), "yard", "yard")));
}

}  // namespace orrery::api::ships

namespace orrery::api {

std::vector<Route> ship_yard_routes() {
    return {
        {"GET", "yards", ships::yards_view, "Shipyards", many<ships::YardView>(), "owner"},
        {"GET", "yards/{yard}", ships::yard_view, "One shipyard", one<ships::YardView>()},
    };
}

}  // namespace orrery::api
