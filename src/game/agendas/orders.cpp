#include "game/agendas/orders.hpp"

#include "game/agendas/consequences.hpp"
#include "game/agendas/course.hpp"
#include "game/agendas/goals.hpp"
#include "game/agendas/stories.hpp"
#include "kernel/names.hpp"

namespace orrery::game::agendas {
namespace {

/// A checked order: whose it is, and the key of its choice, group or agenda.
struct Decision {
    Id faction{};
    std::string key;
};

struct Renunciation {
    Id faction{};
    std::vector<std::pair<std::string, const Task*>> tasks;
};

Checked<Decision> check_answer(const World& world, Id issuer, const AnswerStory& order) {
    if (!world.has<Pursuit>(issuer) || !chapter_of(world, issuer).awaits_answer())
        return refuse("No story awaits an answer.");
    const std::string& waiting = chapter_of(world, issuer).stories.ids.back();
    if (order.story != waiting)
        return refuse("The story that awaits an answer is '{}', not '{:.60}'.", waiting, order.story);
    const Story& story = script_of(world, issuer).event.at(waiting, "event");
    return check_choice(Teller(world, issuer, story.at), story, order.choice).transform([&] {
        return Decision{issuer, order.choice};
    });
}

void apply_answer(World& world, const Decision& decision) {
    take_choice(world, decision.faction, decision.key, false);
}

Checked<Renunciation> check_ignore(const World& world, Id issuer, const IgnoreGoal& order) {
    if (!world.has<Pursuit>(issuer)) return refuse("You have no agenda.");
    if (order.task.has_value() == order.group.has_value()) return refuse("Name either a task or a group.");
    const auto& progress = world.get<Pursuit>(issuer);
    const Table<TaskGroup>& groups = script_of(world, issuer).group;
    Renunciation renunciation{issuer};
    std::vector<std::string> known;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const Table<Task>& tasks = groups.rows[i].task;
        for (std::size_t k = 0; k < tasks.size(); ++k) {
            const TaskProgress* task = progress.chapter().tasks.find(tasks.ids[k]);
            if (!task || task->state != TaskState::open) continue;
            const std::string id = order.task ? task_id(progress.agenda, tasks.ids[k]) : groups.ids[i];
            if (order.task == id || order.group == id)
                renunciation.tasks.emplace_back(tasks.ids[k], &tasks.rows[k]);
            if (!std::ranges::contains(known, id)) known.push_back(id);
        }
    }
    if (!renunciation.tasks.empty()) return renunciation;
    const std::string named = order.task.value_or(order.group.value_or(""));
    return refuse("There is no open {} '{:.60}'{}", order.task ? "task" : "group", named,
                  suggest(named, known));
}

void apply_ignore(World& world, const Renunciation& renunciation) {
    const Id faction = renunciation.faction;
    for (const auto& [key, task] : renunciation.tasks) {
        TaskProgress& progress = chapter_of(world, faction).tasks[key];
        progress = {TaskState::failed, world.now(), progress.late, true};
        announce(world, faction, "task_ignored", fmt::format("Task set aside: {}.", task->title));
        bring_about(world, faction, {}, price_of_ignoring(agenda_of(world, faction), *task), task->title);
    }
    review_tasks(world, faction);
}

Checked<Decision> check_pursue(const World& world, Id issuer, const PursueGoal& order) {
    if (!world.has<Pursuit>(issuer)) return refuse("You have no agenda.");
    if (const auto known = long_goals(world); !std::ranges::contains(known, order.group))
        return refuse("There is no long goal '{:.60}'{}", order.group, suggest(order.group, known));
    if (chapter_of(world, issuer).opened.find(order.group)) return refuse("You have taken that up already.");
    return Decision{issuer, order.group};
}

void apply_pursue(World& world, const Decision& decision) {
    open_group(world, decision.faction, decision.key);
}

Checked<Decision> check_adopt(const World& world, Id issuer, const AdoptAgenda& order) {
    if (issuer == Id::none) return refuse("An observer has no faction to take up an agenda.");
    const auto& all = world.rules<Table<Agenda>>();
    const Agenda* agenda = all.find(order.agenda);
    if (!agenda) return refuse("There is no agenda '{:.60}'{}", order.agenda, suggest(order.agenda, all.ids));
    if (const auto* progress = world.find<Pursuit>(issuer)) {
        if (progress->agenda == order.agenda) return refuse("{} is your agenda already.", agenda->name);
        if (progress->chapter().awaits_answer())
            return refuse("Answer “{}” first.", progress->chapter().stories.rows.back().title);
    }
    return Decision{issuer, order.agenda};
}

void apply_adopt(World& world, const Decision& decision) {
    const Id faction = decision.faction;
    if (const Consequences* price = price_of_leaving(world, faction))
        bring_about(world, faction, {}, *price, agenda_of(world, faction).name);
    adopt_agenda(world, faction, decision.key);
    announce(world, faction, "agenda_adopted",
             fmt::format("{} has taken up the agenda {}.", name_of(world, faction),
                         agenda_of(world, faction).name));
}

}  // namespace

std::string task_id(std::string_view agenda, std::string_view key) {
    return fmt::format("{}.{}", agenda, key);
}

std::vector<std::string> long_goals(const World& world) {
    const Table<TaskGroup>& common = world.rules<Rules>().common.group;
    std::vector<std::string> keys;
    for (std::size_t i = 0; i < common.size(); ++i)
        if (common.rows[i].by_choice) keys.push_back(common.ids[i]);
    return keys;
}

const Consequences* price_of_leaving(const World& world, Id faction) {
    if (!world.has<Pursuit>(faction) || chapter_of(world, faction).epilogue) return nullptr;
    const auto& price = agenda_of(world, faction).if_abandoned;
    return price ? &*price : nullptr;
}

void install_agenda_orders(Engine& engine) {
    engine.add_order("answer_story", check_answer, apply_answer);
    engine.add_order("ignore_goal", check_ignore, apply_ignore);
    engine.add_order("pursue_goal", check_pursue, apply_pursue);
    engine.add_order("adopt_agenda", check_adopt, apply_adopt);
}

}  // namespace orrery::game::agendas
