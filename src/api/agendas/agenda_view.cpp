#include "api/agendas/agenda_view.hpp"

#include "api/agendas/story_view.hpp"
#include "api/subjects.hpp"
#include "game/agendas/consequences.hpp"
#include "game/agendas/course.hpp"
#include "game/agendas/orders.hpp"
#include "game/agendas/reading.hpp"
#include "kernel/detail.hpp"

namespace orrery::api::agendas {
namespace {

namespace model = game::agendas;
using Effects = std::vector<model::Effect>;

struct TaskView {
    std::string id, title;
    model::TaskState state{};
    std::string agenda, group, hint;
    std::vector<std::string> steps;
    std::vector<model::Link> links;
    double progress = 0;
    std::vector<model::Reading> conditions;
    std::optional<std::string> settled, deadline;
    bool late = false, ignored = false;
    Effects reward, if_late, if_ignored;
};
BOOST_DESCRIBE_STRUCT(TaskView, (),
                      (id, title, state, agenda, group, hint, steps, links, progress, conditions, settled,
                       deadline, late, ignored, reward, if_late, if_ignored))

struct GroupView {
    std::string id, title, text;
    bool open = false, required = false, long_goal = false;
    /// Titles: of the groups that it waits for, and of its tasks.
    std::vector<std::string> after, tasks;
};
BOOST_DESCRIBE_STRUCT(GroupView, (), (id, title, text, open, required, long_goal, after, tasks))

struct DangerView {
    std::string title;
    std::vector<model::Reading> conditions;
    std::optional<double> for_days;
    std::optional<std::string> lost_on;
};
BOOST_DESCRIBE_STRUCT(DangerView, (), (title, conditions, for_days, lost_on))

struct EpilogueView : model::Epilogue {
    std::string agenda, name, date;
};
BOOST_DESCRIBE_STRUCT(EpilogueView, (model::Epilogue), (agenda, name, date))

struct Heading {
    std::string id, name, description, goal, began;
    std::optional<model::Ending> ending;
    Effects if_abandoned;
};
BOOST_DESCRIBE_STRUCT(Heading, (), (id, name, description, goal, began, ending, if_abandoned))

struct AgendaView {
    std::vector<TaskView> items;
    std::optional<Heading> agenda;
    std::vector<GroupView> groups;
    std::vector<DangerView> dangers;
    std::optional<StoryView> story;
    std::vector<DecisionView> history;
    std::vector<EpilogueView> epilogues;
};
BOOST_DESCRIBE_STRUCT(AgendaView, (), (items, agenda, groups, dangers, story, history, epilogues))

std::vector<model::Reading> readings_of(const model::Gauge& gauge, const std::vector<game::Condition>& all) {
    std::vector<model::Reading> readings;
    readings.reserve(all.size());
    for (const game::Condition& condition : all) readings.push_back(reading_of(gauge, condition));
    return readings;
}

/// What only a task that can still be done needs.
void add_guidance(const model::Teller& teller, const model::Task& task, TaskView& view) {
    for (const std::string& step : task.steps) view.steps.push_back(teller.tell(step));
    for (const model::Link& link : task.links) {
        // Without the thing that its query names, a link still opens the screen.
        auto to = teller.tell_if_true(link.to);
        if (!to) to = teller.tell_if_true(link.to.substr(0, link.to.find('?')));
        if (to) view.links.push_back({teller.tell(link.label), *to});
    }
    view.conditions = readings_of(teller.gauge, task.goal);
    for (const model::Reading& reading : view.conditions)
        view.progress += reading.progress / static_cast<double>(view.conditions.size());
    if (task.reward) view.reward = effects_of(teller, *task.reward);
    if (task.if_late && !view.late) view.if_late = effects_of(teller, *task.if_late);
    const model::Agenda& agenda = model::agenda_of(teller.gauge.world, teller.gauge.faction);
    view.if_ignored = effects_of(teller, price_of_ignoring(agenda, task));
}

/// Of an agenda that the faction has left, only the tasks that were settled.
void add_tasks(const model::Teller& teller, const std::string& agenda, const model::Chapter& chapter,
               bool current, std::vector<TaskView>& items) {
    const auto& groups = model::script_of(teller.gauge.world, agenda).group;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const Table<model::Task>& tasks = groups.rows[i].task;
        for (std::size_t k = 0; k < tasks.size(); ++k) {
            const model::TaskProgress* progress = chapter.tasks.find(tasks.ids[k]);
            if (!progress || (!current && progress->state == model::TaskState::open)) continue;
            const model::Task& task = tasks.rows[k];
            TaskView view{.id = model::task_id(agenda, tasks.ids[k]),
                          .title = task.title,
                          .state = progress->state,
                          .agenda = agenda,
                          .group = groups.ids[i],
                          .hint = teller.tell(task.hint),
                          .progress = progress->state == model::TaskState::done ? 1.0 : 0.0,
                          .settled = progress->settled.transform(format_date),
                          .deadline = deadline_of(chapter, groups.ids[i], task).transform(format_date),
                          .late = progress->late,
                          .ignored = progress->ignored};
            if (view.state == model::TaskState::open || (current && view.ignored))
                add_guidance(teller, task, view);
            items.push_back(std::move(view));
        }
    }
}

std::vector<GroupView> groups_of(const model::Teller& teller, const model::Agenda& agenda,
                                 const model::Script& script, const model::Chapter& chapter) {
    std::vector<GroupView> views;
    for (std::size_t i = 0; i < script.group.size(); ++i) {
        const model::TaskGroup& group = script.group.rows[i];
        GroupView view{script.group.ids[i], group.title, teller.tell(group.text),
                       chapter.opened.find(script.group.ids[i]) != nullptr, is_required(agenda, script, i)};
        view.long_goal = std::ranges::contains(model::long_goals(teller.gauge.world), view.id);
        if (!view.open && !view.required && !view.long_goal) continue;
        for (const std::string& key : group.after) view.after.push_back(script.group.at(key, "group").title);
        for (const model::Task& task : group.task.rows) view.tasks.push_back(task.title);
        views.push_back(std::move(view));
    }
    return views;
}

std::vector<DangerView> dangers_of(const model::Gauge& gauge, const model::Script& script,
                                   const model::Chapter& chapter) {
    std::vector<DangerView> views;
    for (std::size_t i = 0; i < script.loss.size() && !chapter.epilogue; ++i) {
        const model::Loss& loss = script.loss.rows[i];
        DangerView view{loss.title, readings_of(gauge, loss.when), loss.for_days};
        if (const auto* since = chapter.looming.find(script.loss.ids[i]); since && *since)
            view.lost_on =
                format_date(**since + static_cast<Seconds>(loss.for_days.value_or(0) * seconds_per_day));
        views.push_back(std::move(view));
    }
    return views;
}

}  // namespace

Id faction_viewed(const World& world, const Request& request) {
    return request.viewer != Id::none ? request.viewer : world.global<Attention>().player;
}

Reply agenda_view(const World& world, const Request& request) {
    const Id faction = faction_viewed(world, request);
    AgendaView view;
    const auto* progress = world.find<model::Pursuit>(faction);
    if (!progress) return json_reply(view);
    const model::Teller teller(world, faction);
    const model::Agenda& agenda = model::agenda_of(world, faction);
    const model::Script& script = model::script_of(world, faction);
    const model::Chapter& chapter = progress->chapter();
    Heading heading{progress->agenda, agenda.name, agenda.description, agenda.goal,
                    format_date(chapter.began)};
    if (chapter.epilogue) heading.ending = chapter.epilogue->ending;
    if (const auto* price = model::price_of_leaving(world, faction))
        heading.if_abandoned = effects_of(teller, *price);
    view.agenda = std::move(heading);
    view.groups = groups_of(teller, agenda, script, chapter);
    view.dangers = dangers_of(teller.gauge, script, chapter);
    view.story = story_awaiting(world, faction);
    view.history = decisions_of(*progress);
    for (std::size_t i = 0; i < progress->chapters.size(); ++i) {
        const std::string& id = progress->chapters.ids[i];
        const model::Chapter& each = progress->chapters.rows[i];
        add_tasks(teller, id, each, id == progress->agenda, view.items);
        if (each.epilogue)
            view.epilogues.push_back({*each.epilogue, id,
                                      world.rules<Table<model::Agenda>>().at(id, "agenda").name,
                                      format_date(each.epilogue->seconds)});
    }
    return json_reply(view);
}

}  // namespace orrery::api::agendas

namespace orrery::api {

std::vector<Route> agenda_routes() {
    return {
        {"GET", "agenda", agendas::agenda_view, "The player's tasks, story and fate",
         one<agendas::AgendaView>(), "faction"},
    };
}

}  // namespace orrery::api
