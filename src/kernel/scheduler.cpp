#include "kernel/scheduler.hpp"

#include "kernel/events.hpp"

namespace orrery {

void set_timer(World& world, Timer timer) {
    timer.at = std::max(timer.at, world.now() + 1);
    auto& pending = world.edit_global<Timers>().pending;
    const auto place = std::ranges::upper_bound(pending, timer.at, {}, &Timer::at);
    pending.insert(place, std::move(timer));
}

Seconds cadence_of(const World& world, std::string_view system) {
    return std::llround(world.rules<ScheduleRules>().every_hours.at(system, "system") * seconds_per_hour);
}

bool is_turn_of(const World& world, Id entity, int every_days) {
    return (world.now() / seconds_per_day + static_cast<Seconds>(format_as(entity))) % every_days == 0;
}

double take_days(const World& world, Seconds& settled) {
    return static_cast<double>(world.now() - std::exchange(settled, world.now())) / seconds_per_day;
}

void Scheduler::advance(World& world, Seconds until, const Watcher& watcher) {
    if (until > end_of_time) fail("a world cannot run past {}", format_date(end_of_time));
    const Engine& engine = world.engine();
    std::vector<Seconds> cadences;
    cadences.reserve(engine.systems.size());
    for (const auto& system : engine.systems) cadences.push_back(cadence_of(world, system.name));
    const auto next_timer = [&] {
        const auto& pending = world.global<Timers>().pending;
        return pending.empty() ? end_of_time + 1 : std::max(pending.front().at, world.now());
    };

    bool go_on = true;
    const auto ran = [&](const std::string& name) { return go_on &= !watcher || watcher(name); };
    while (go_on && world.now() < until) {
        Seconds next = std::min(until, std::max(next_timer(), world.now() + 1));
        for (const Seconds cadence : cadences) next = std::min(next, next_multiple(world.now(), cadence));
        flow(world, next, ran);
        World::Memos memos;
        world.memos_ = &memos;
        const std::unique_ptr<World, decltype([](World* open) { open->memos_ = nullptr; })> closing(&world);

        while (next_timer() == next) {
            auto& pending = world.edit_global<Timers>().pending;
            const Timer timer = pending.front();
            pending.erase(pending.begin());
            const auto kind = std::ranges::find(engine.timers, timer.kind, &Engine::TimerKind::name);
            if (kind == engine.timers.end()) fail("there is no kind of timer '{}'", timer.kind);
            kind->fire(world, timer.entity);
            ran(kind->name);
        }
        for (std::size_t i = 0; i < cadences.size(); ++i) {
            if (next % cadences[i] != 0) continue;
            engine.systems[i].run(world, cadences[i]);
            ran(engine.systems[i].name);
        }
        if (memos.empty()) continue;
        for (const auto close : engine.closers) close(world);
        ran("closing");
    }
}

void Scheduler::flow(World& world, Seconds until, const Watcher& watcher) {
    for (const auto& flow : world.engine().flows) {
        flow.run(world, until);
        if (watcher) watcher(flow.name);
    }
    world.core_.now = std::max(world.now(), until);
}

void Scheduler::run_past(World& world, Seconds span, const std::function<void()>& begin,
                         const std::vector<std::string>& systems, const Progress& progress) {
    std::vector<std::pair<const Engine::System*, Seconds>> running;
    for (const auto& system : world.engine().systems)
        if (std::ranges::contains(systems, system.name))
            running.emplace_back(&system, cadence_of(world, system.name));

    const Seconds present = world.now();
    world.core_.now -= span;
    begin();
    while (world.now() < present) {
        Seconds next = present;
        for (const auto& [system, cadence] : running)
            next = std::min(next, next_multiple(world.now(), cadence));
        if (year_of(next) != year_of(world.now()))
            progress.report(fmt::format("year {}", year_of(next)),
                            1 - static_cast<double>(present - next) / static_cast<double>(span));
        world.core_.now = next;
        for (const auto& [system, cadence] : running)
            if (next % cadence == 0) system->run(world, cadence);
    }
}

void install_scheduler(Engine& engine) {
    engine.add_component<Timers>("timers");
    engine.schema.add<ScheduleRules>(
        "schedule", [&engine](const ScheduleRules& rules, const Content&, const Checker& check) {
            const auto& hours = rules.every_hours;
            check.keys_are(hours, names_of(engine.systems), "system");
            for (const double& cadence : hours.rows) check.within(cadence, 0.01, 1e6);
        });
}

}  // namespace orrery
