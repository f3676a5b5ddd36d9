#include <functional>
#include <utility>

#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/dug.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/personnel/leaders.hpp"
#include "domains/personnel/welfare.hpp"
#include "game/agendas/annals.hpp"
#include "game/agendas/gauge.hpp"
#include "game/agendas/home.hpp"
#include "game/agendas/progress.hpp"
#include "game/knowledge/science.hpp"
#include "game/mods/hooks.hpp"
#include "game/politics/relations.hpp"
#include "kernel/money.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::agendas {
namespace {

using personnel::real;

double read_politics(const World& world, Id faction, Measure which, std::string_view of) {
    using politics::Relation;
    const auto* power = world.find<politics::Power>(faction);
    if (!power) return 0;
    switch (which) {
        case Measure::enemies:
            return real(std::ssize(politics::enemies_of(world, faction)));
        case Measure::allies:
            return real(std::ranges::count(power->relations, politics::Stance::allied, &Relation::stance));
        case Measure::subjects:
            return real(std::ssize(politics::subjects_of(world, faction)));
        case Measure::claims:
            return real(std::ssize(power->claims));
        case Measure::reputation:
            return power->reputation;
        default:
            return power->record.find(of) ? real(power->record.at(of, "record")) : 0;
    }
}

double sum_over(const std::vector<Id>& entities, const std::function<double(Id)>& amount) {
    double total = 0;
    for (const Id entity : entities) total += amount(entity);
    return total;
}

double count_bodies(const Gauge& gauge, const Condition& condition, Acquaintance least, bool known) {
    return sum_over(gauge.world.with<orbital::Body>(), [&](Id body) {
        return (known_as(gauge.world, gauge.faction, body, condition.of) >= least) == known &&
               is_of_sort(gauge.world, body, condition.of);
    });
}

using WorksAmount = std::function<double(const infrastructure::Works&, const infrastructure::Process&)>;

double sum_works(const Gauge& gauge, const Condition& condition, const WorksAmount& amount) {
    const auto& processes = infrastructure::catalogue_of(gauge.world).processes;
    return sum_over(gauge.colonies(condition.charter), [&](Id colony) {
        double total = 0;
        for (const auto& works : gauge.world.get<infrastructure::Colony>(colony).works)
            total += amount(works, processes[works.process]);
        return total;
    });
}

double count_buildings(const Gauge& gauge, const Condition& condition) {
    const auto& ids = gauge.world.rules<Table<infrastructure::Building>>().ids;
    return sum_works(gauge, condition, [&](const auto& works, const auto& process) {
        const bool counts =
            !condition.of || condition.of == process.id || condition.of == ids[process.building_row];
        return counts ? real(works.count) : 0;
    });
}

double rated_service(const Gauge& gauge, const Condition& condition, std::string_view name) {
    const auto service = choice_named<infrastructure::Service>(name, "service");
    return sum_works(gauge, condition, [&](const auto& works, const auto& process) {
        return real(works.on()) * process.gives[service];
    });
}

double rated_output_t_year(const Gauge& gauge, const Condition& condition, GoodRow good) {
    return sum_works(gauge, condition, [&](const auto& works, const auto& process) {
        const auto lot = std::ranges::find(process.makes, good, &Lot::good);
        return lot == process.makes.end() ? 0 : in_tonnes(lot->kg) * real(works.count) * days_per_year;
    });
}

double mined_t(const Gauge& gauge, const Condition& condition) {
    const auto* dug = gauge.world.find<mechatronic::Dug>(gauge.faction);
    double total = 0;
    for (std::size_t i = 0; dug && i < dug->tonnes.size(); ++i)
        if (!condition.of || condition.of == dug->tonnes.ids[i]) total += real(dug->tonnes.rows[i]);
    return total;
}

double mean_by_head(const Gauge& gauge, const std::function<double(Id)>& amount) {
    const double total = sum_over(gauge.places(), [&](Id place) {
        const Count people = personnel::people_at(gauge.world, place);
        return people > 0 ? real(people) * amount(place) : 0;
    });
    return total / std::max(real(gauge.people()), 1.0);
}

double sleepers_at(const World& world, Id place) {
    const auto* community = world.find<personnel::Community>(place);
    if (!community) return 0;
    const auto asleep = personnel::sleepers_of(*community, personnel::civilians_at(world, place));
    return real(asleep.crew + asleep.civilians);
}

/// Of the measures that need an agenda.
double read_progress(const World& world, Id faction, Measure measure, const std::string& of) {
    const auto* progress = world.find<Pursuit>(faction);
    if (!progress) return 0;
    const Chapter& chapter = progress->chapter();
    switch (measure) {
        case Measure::tasks_done:
            return real(std::ranges::count(chapter.tasks.rows, TaskState::done, &TaskProgress::state));
        case Measure::task_done: {
            const TaskProgress* task = chapter.tasks.find(of);
            return task && task->state == TaskState::done ? 1 : 0;
        }
        case Measure::flag:
            return std::ranges::contains(progress->flags, of) ? 1 : 0;
        case Measure::home_called:
            return chapter.call.sent ? 1 : 0;
        default:
            return chapter.call.answered ? 1 : 0;
    }
}

}  // namespace

double Gauge::read(const Condition& condition) const {
    const std::string of = condition.of.value_or("");
    const auto* annals = world.find<Annals>(faction);
    const auto people_in = [&](Id place) { return real(personnel::people_at(world, place)); };
    switch (const Measure which = measure_of(condition)) {
        case Measure::bodies_detected:
            return count_bodies(*this, condition, Acquaintance::detected, true);
        case Measure::bodies_tracked:
        case Measure::bodies_untracked:
            return count_bodies(*this, condition, Acquaintance::tracked, which == Measure::bodies_tracked);
        case Measure::bodies_surveyed:
        case Measure::bodies_unsurveyed:
            return count_bodies(*this, condition, Acquaintance::surveyed, which == Measure::bodies_surveyed);
        case Measure::bodies_explored:
            return count_bodies(*this, condition, Acquaintance::explored, true);
        case Measure::science_level:
            return science_level(world, faction, of);
        case Measure::data_gathered:
            return data_gathered_gb(world, faction, of);
        case Measure::data_sent:
            return data_sent_gb(world, faction);
        case Measure::milestones:
            return milestones_reached(world, faction);
        case Measure::codex_entries:
            return codex_size(world, faction);
        case Measure::unlocked:
            return has_unlocked(world, faction, of) ? 1 : 0;
        case Measure::colonies:
            return sum_over(colonies(condition.charter), [&](Id id) { return people_in(id) > 0; });
        case Measure::colonists:
            return sum_over(colonies(condition.charter), people_in);
        case Measure::buildings:
            return count_buildings(*this, condition);
        case Measure::service:
            return rated_service(*this, condition, of);
        case Measure::output:
            return rated_output_t_year(*this, condition, good_row(world.content(), of));
        case Measure::self_sufficient:
            return is_self_sufficient(*this, of) ? 1 : 0;
        case Measure::stock:
            return sum_over(places(), [&, good = good_row(world.content(), of)](Id place) {
                return in_tonnes(world.get<Stores>(place).kg[good]);
            });
        case Measure::mined:
            return mined_t(*this, condition);
        case Measure::people:
            return real(people());
        case Measure::crew:
            return sum_over(places(), [&](Id place) { return real(personnel::crew_at(world, place)); });
        case Measure::civilians:
            return sum_over(places(), [&](Id place) { return real(personnel::civilians_at(world, place)); });
        case Measure::leaders:
            return sum_over(persons(), [&](Id person) { return world.has<personnel::Leader>(person); });
        case Measure::sleepers:
            return sum_over(places(), [&](Id place) { return sleepers_at(world, place); });
        case Measure::people_lost:
            return annals ? real(annals->fallen_count) : 0;
        case Measure::morale:
            return mean_by_head(*this, [&](Id place) { return personnel::morale_of_all(world, place); });
        case Measure::health:
            return mean_by_head(*this, [&](Id place) {
                return personnel::health_of(world.rules<personnel::PeopleRules>(),
                                            world.get<personnel::Community>(place));
            });
        case Measure::credits:
            return real(credits_of(world, faction));
        case Measure::earned:
            return real(earned_cr(world, faction, of));
        case Measure::ships:
            return sum_over(ships(), [&](Id ship) {
                return of.empty() || world.get<mechatronic::Ship>(ship).layout.ship_class == of;
            });
        case Measure::ships_built:
            return real(events_of(world, faction, "ship_launched"));
        case Measure::ship_rating:
            return sum_over(ships(), [&, rating = choice_named<mechatronic::Rating>(of, "rating")](Id ship) {
                return world.get<mechatronic::Ship>(ship).totals.working[rating];
            });
        case Measure::years:
            if (world.has<Pursuit>(faction))
                return real(world.now() - chapter_of(world, faction).began) / seconds_per_year;
            return annals ? real(world.now() - annals->began) / seconds_per_year : 0;
        case Measure::events:
            return real(events_of(world, faction, of));
        case Measure::mod:
            return mods::measure_by_mod(world, faction, of);
        case Measure::signal:
            return world.has<Pursuit>(faction) ? signal_share(*this, false) : 0;
        case Measure::ships_sent_onward:
            return annals ? real(annals->ships_sent_onward) : 0;
        case Measure::enemies:
        case Measure::allies:
        case Measure::subjects:
        case Measure::claims:
        case Measure::reputation:
        case Measure::record:
            return read_politics(world, faction, which, of);
        case Measure::tasks_done:
        case Measure::task_done:
        case Measure::flag:
        case Measure::home_called:
        case Measure::home_contact:
            return read_progress(world, faction, which, of);
    }
    std::unreachable();
}

}  // namespace orrery::game::agendas
