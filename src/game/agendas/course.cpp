#include "game/agendas/course.hpp"

#include <cmath>

#include "game/agendas/annals.hpp"
#include "game/agendas/consequences.hpp"
#include "game/agendas/goals.hpp"
#include "game/agendas/teller.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"

namespace orrery::game::agendas {
namespace {

bool is_settled(const Script& script, const Chapter& chapter, const std::string& group) {
    return std::ranges::all_of(script.group.at(group, "group").task.ids, [&](const std::string& key) {
        const TaskProgress* task = chapter.tasks.find(key);
        return task && task->state != TaskState::open;
    });
}

void open_due_groups(World& world, Id faction) {
    const Script& script = script_of(world, faction);
    const Chapter& chapter = chapter_of(world, faction);
    if (chapter.epilogue) return;
    for (std::size_t i = 0; i < script.group.size(); ++i)
        if (is_required(agenda_of(world, faction), script, i) &&
            std::ranges::all_of(script.group.rows[i].after,
                                [&](const std::string& key) { return is_settled(script, chapter, key); }))
            open_group(world, faction, script.group.ids[i]);
}

/// Announces something about a task, with what it brings, and brings that about.
void announce_with(World& world, Id faction, std::string kind, std::string text, const Task& task,
                   const std::optional<Consequences>& consequences) {
    if (consequences)
        for (const Effect& effect : effects_of(Teller(world, faction), *consequences))
            text += " " + effect.text + ".";
    announce(world, faction, std::move(kind), std::move(text));
    if (consequences) bring_about(world, faction, {}, *consequences, task.title);
}

void settle_tasks(World& world, Id faction) {
    const Script& script = script_of(world, faction);
    Chapter& chapter = chapter_of(world, faction);
    // Consequences found and lose no ship or colony, so one gauge serves throughout.
    const Gauge gauge(world, faction);
    for (std::size_t i = 0; i < script.group.size(); ++i) {
        const Table<Task>& tasks = script.group.rows[i].task;
        for (std::size_t k = 0; k < tasks.size() && chapter.opened.find(script.group.ids[i]); ++k) {
            const Task& task = tasks.rows[k];
            TaskProgress& progress = chapter.tasks[tasks.ids[k]];
            if (progress.state != TaskState::open && !progress.ignored) continue;
            const auto deadline = deadline_of(chapter, script.group.ids[i], task);
            if (gauge.passes_all(task.goal)) {
                progress = {TaskState::done, world.now(), progress.late};
                announce_with(world, faction, "task_done", fmt::format("Task done: {}.", task.title), task,
                              task.reward);
            } else if (!progress.ignored && deadline && world.now() > *deadline &&
                       !std::exchange(progress.late, true)) {
                announce_with(world, faction, "task_late",
                              fmt::format("Task overdue, and still open: {}.", task.title), task,
                              task.if_late);
            }
        }
    }
}

/// A win has no `loss`.
void conclude(World& world, Id faction, const Loss* loss) {
    write_annals(world, faction);
    const Agenda& agenda = agenda_of(world, faction);
    const Teller teller(world, faction);
    Epilogue epilogue{loss ? Ending::lost : Ending::won, world.now(), loss ? loss->title : agenda.goal};
    if (loss) epilogue.paragraphs.push_back(teller.tell(loss->text));
    for (const Passage& passage : script_of(world, faction).epilogue)
        if (passage.only.value_or(epilogue.ending) == epilogue.ending &&
            teller.gauge.passes_all(passage.when))
            if (auto text = teller.tell_if_true(passage.text))
                epilogue.paragraphs.push_back(std::move(*text));
    announce(world, faction, loss ? "agenda_lost" : "agenda_won",
             loss ? fmt::format("{} has failed in its agenda, {}: {}.", name_of(world, faction), agenda.name,
                                loss->title)
                  : fmt::format("{} has fulfilled its agenda, {}.", name_of(world, faction), agenda.name));
    Chapter& chapter = chapter_of(world, faction);
    chapter.epilogue = std::move(epilogue);
    if (!loss) return;
    for (TaskProgress& task : chapter.tasks.rows)
        if (task.state == TaskState::open) task = {TaskState::failed, world.now(), task.late};
}

const Loss* loss_suffered(World& world, Id faction) {
    const Table<Loss>& losses = script_of(world, faction).loss;
    const Gauge gauge(world, faction);
    for (std::size_t i = 0; i < losses.size(); ++i) {
        const Loss& loss = losses.rows[i];
        auto& since = chapter_of(world, faction).looming[losses.ids[i]];
        if (!gauge.passes_all(loss.when)) {
            since.reset();
            continue;
        }
        const Seconds grace = span_of_days(loss.for_days.value_or(0));
        const Seconds due = since.value_or(world.now()) + grace;
        if (world.now() >= due) return &loss;
        if (since) continue;
        since = world.now();
        announce(
            world, faction, "agenda_in_danger",
            fmt::format("{}: the agenda is lost on {} unless this is mended.", loss.title, format_date(due)));
    }
    return nullptr;
}

void judge(World& world, Id faction) {
    const Script& script = script_of(world, faction);
    const Chapter& chapter = chapter_of(world, faction);
    if (chapter.epilogue) return;
    if (const Loss* loss = loss_suffered(world, faction)) {
        conclude(world, faction, loss);
        return;
    }
    int done = 0;
    int ignored = 0;
    for (std::size_t i = 0; i < script.group.size(); ++i) {
        if (!is_required(agenda_of(world, faction), script, i)) continue;
        if (!is_settled(script, chapter, script.group.ids[i])) return;
        for (const std::string& key : script.group.rows[i].task.ids)
            ++(chapter.tasks.at(key, "task").ignored ? ignored : done);
    }
    if (done + ignored > 0)
        conclude(world, faction, done > ignored ? nullptr : &world.rules<Rules>().given_up);
}

}  // namespace

EventId announce(World& world, Id faction, std::string kind, std::string text, EventId cause) {
    return record_event(world, {.kind = std::move(kind),
                                .text = std::move(text),
                                .who = {faction},
                                .causes = {cause},
                                .minor = faction != world.global<Attention>().player});
}

void open_group(World& world, Id faction, const std::string& key) {
    Chapter& chapter = chapter_of(world, faction);
    if (chapter.opened.find(key)) return;
    const TaskGroup& group = script_of(world, faction).group.at(key, "group");
    chapter.opened[key] = world.now();
    for (const std::string& task : group.task.ids) chapter.tasks[task] = {};
    if (world.now() > chapter.began)
        announce(world, faction, "tasks_opened", fmt::format("New tasks are open: {}.", group.title));
}

bool is_required(const Agenda& agenda, const Script& script, std::size_t group) {
    return !script.group.rows[group].by_choice ||
           std::ranges::contains(agenda.opens, script.group.ids[group]);
}

std::optional<Seconds> deadline_of(const Chapter& chapter, const std::string& group, const Task& task) {
    const Seconds* opened = chapter.opened.find(group);
    if (!opened || !task.deadline_years) return std::nullopt;
    return *opened + span_of_years(*task.deadline_years);
}

const Consequences& price_of_ignoring(const Agenda& agenda, const Task& task) {
    return task.if_ignored ? *task.if_ignored : agenda.if_ignored;
}

void review_tasks(World& world, Id faction) {
    settle_tasks(world, faction);
    open_due_groups(world, faction);
    judge(world, faction);
}

}  // namespace orrery::game::agendas

namespace orrery::game {

void adopt_agenda(World& world, Id faction, std::string_view agenda) {
    std::ignore = world.rules<Table<agendas::Agenda>>().at(agenda, "agenda");
    agendas::write_annals(world, faction);
    auto& progress = world.ensure<agendas::Pursuit>(faction);
    progress.agenda = agenda;
    if (!progress.chapters.find(agenda)) progress.chapter().began = world.now();
    agendas::open_due_groups(world, faction);
}

std::vector<Goal> goals_of(const World& world, Id faction) {
    using namespace agendas;
    if (!world.has<agendas::Pursuit>(faction)) return {};
    const Script& script = script_of(world, faction);
    const Chapter& chapter = chapter_of(world, faction);
    const Gauge gauge(world, faction);
    std::vector<Goal> goals;
    for (std::size_t i = 0; i < script.group.size(); ++i) {
        const bool open = chapter.opened.find(script.group.ids[i]) != nullptr;
        if (!open && (chapter.epilogue || !is_required(agenda_of(world, faction), script, i))) continue;
        const auto& tasks = script.group.rows[i].task;
        for (std::size_t k = 0; k < tasks.size(); ++k)
            if (!open || chapter.tasks.at(tasks.ids[k], "task").state == TaskState::open)
                for (const Condition& condition : tasks.rows[k].goal)
                    goals.push_back({tasks.rows[k].title, condition, open, gauge.passes(condition)});
    }
    return goals;
}

}  // namespace orrery::game
