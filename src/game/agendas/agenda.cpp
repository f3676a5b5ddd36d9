#include "game/agendas/agenda.hpp"

#include "domains/infrastructure/catalogue.hpp"
#include "domains/mechatronic/design/module.hpp"
#include "domains/orbital/body.hpp"
#include "game/agendas/teller.hpp"
#include "game/automation/control.hpp"
#include "game/knowledge/science.hpp"
#include "game/scenarios/scenario.hpp"
#include "game/setup.hpp"

namespace orrery::game::agendas {
namespace {

constexpr std::size_t most_rows = 200, longest_text = 4000, most_conditions = 20;

/// Every agenda's whole script, by row.
struct Scripts {
    explicit Scripts(const Content& content) {
        for (const Agenda& agenda : content.get<Table<Agenda>>().rows)
            all.push_back(whole_script(content.get<Rules>(), agenda));
    }
    std::vector<Script> all;
};

template <class T>
void append_rows(Table<T>& table, const Table<T>& more) {
    table.ids.append_range(more.ids);
    table.rows.append_range(more.rows);
}

/// Checks the parts of one script, which may name the groups and tasks of `whole`.
class Proofreader {
public:
    Proofreader(const Content& content, const Checker& check, const Script& whole)
        : content_(content), check_(check), rules_(content.get<Rules>()), groups_(whole.group.ids) {
        for (const TaskGroup& group : whole.group.rows) tasks_.append_range(group.task.ids);
    }

    void text(const std::string& words) const {
        check_.require(!words.empty() && words.size() <= longest_text, words, "takes 1 to 4,000 characters");
        const std::vector<std::string> placeholders = placeholders_in(words);
        check_.require(std::cmp_equal(std::ranges::count(words, '{'), placeholders.size()), words,
                       "has a { that is not closed");
        for (const std::string& word : placeholders)
            if (const auto known = check_placeholder(content_, word, tasks_); !known)
                check_.refuse(words, known.error().reason);
    }

    /// For what is shown before there is a world, or names a bonus.
    void plain_text(const std::string& words) const {
        check_.require(!words.contains('{'), words, "takes no placeholders");
        text(words);
    }

    void conditions(const std::vector<Condition>& all) const {
        check_.require(all.size() <= most_conditions, all, "takes at most 20 conditions");
        for (const Condition& condition : all) {
            if (const auto fine = check_condition(content_, condition); !fine)
                check_.refuse(condition, fine.error().reason);
            if (condition.of && measure_of(condition) == Measure::task_done)
                check_.one_of(*condition.of, tasks_, "task");
        }
    }

    void consequences(const Consequences& all) const {
        const auto& goods = content_.get<Table<Good>>().ids;
        check_.within(all.credits, -1e12, 1e12);
        for (const auto* people : {&all.crew, &all.civilians}) check_.within(*people, -1e5, 1e5);
        for (const auto* share : {&all.morale, &all.loyalty, &all.wear}) check_.within(*share, -1, 1);
        amounts(all.goods_t, goods, "good", -1e9, 1e9);
        amounts(all.spoils, goods, "good", 0, 1);
        amounts(all.data_gb, branch_ids(content_), "branch", 0, 1e9);
        amounts(all.bonuses, rules_.stats.ids, "stat", -1, 10);
        check_.within(all.bonus_years, 0.01, 1000);
        for (std::size_t i = 0; i < all.buildings.size(); ++i) {
            check_.within(all.buildings.rows[i], 1, 1000);
            if (const auto row = content_.derived<infrastructure::Catalogue>().find(all.buildings.ids[i]);
                !row)
                check_.refuse(all.buildings.rows[i], row.error().reason);
        }
        if (all.breaks) check_.one_of(*all.breaks, type_of<mechatronic::Rating>().choices, "rating");
        if (all.kills) check_.one_of(*all.kills, rules_.cast.ids, "role");
        for (const std::string& flag : all.flags) plain_text(flag);
        groups(all.opens);
    }

    void groups(const std::vector<std::string>& keys) const {
        for (const std::string& key : keys) check_.one_of(key, groups_, "group");
    }

    void loss(const Loss& loss) const {
        plain_text(loss.title);
        text(loss.text);
        conditions(loss.when);
        check_.within(loss.for_days, 0, 1e6);
    }

    void script(const Script& own) const {
        check_.require(
            std::max({tasks_.size(), own.event.size(), own.loss.size(), own.epilogue.size()}) <= most_rows,
            own.group, "an agenda takes at most 200 each of tasks, events, losses and passages");
        for (std::size_t i = 0; i < own.group.size(); ++i) group(own.group, i);
        for (const Story& each : own.event.rows) story(each);
        for (const Loss& each : own.loss.rows) {
            check_.require(!each.when.empty(), each, "a way to lose needs `when`");
            loss(each);
        }
        for (const Passage& passage : own.epilogue) {
            text(passage.text);
            conditions(passage.when);
        }
    }

private:
    void amounts(const Table<double>& table, const std::vector<std::string>& known, std::string_view what,
                 double least, double most) const {
        for (std::size_t i = 0; i < table.size(); ++i) {
            if (!std::ranges::contains(known, table.ids[i]))
                check_.refuse(table.rows[i],
                              fmt::format("there is no such {}{}", what, suggest(table.ids[i], known)));
            check_.within(table.rows[i], least, most);
        }
    }

    void group(const Table<TaskGroup>& all, std::size_t index) const {
        const TaskGroup& own = all.rows[index];
        plain_text(own.title);
        text(own.text);
        check_.require(own.task.size() > 0, own, "a group needs a task");
        // Only earlier groups, so that none can wait on itself.
        std::vector<std::string> earlier;
        for (std::size_t i = 0; i < index; ++i)
            if (!all.rows[i].by_choice) earlier.push_back(all.ids[i]);
        for (const std::string& key : own.after) check_.one_of(key, earlier, "earlier group");
        for (std::size_t i = 0; i < own.task.size(); ++i) {
            check_.require(std::ranges::count(tasks_, own.task.ids[i]) == 1, own.task.rows[i],
                           "another group has a task of this key");
            task(own.task.rows[i]);
        }
    }

    void task(const Task& own) const {
        plain_text(own.title);
        text(own.hint);
        for (const std::string& step : own.steps) text(step);
        for (const Link& link : own.links) {
            text(link.label);
            text(link.to);
            check_.require(link.to.starts_with("#/") || link.to == "next_event", link.to,
                           "must be an address of the client, from #/, or next_event");
        }
        check_.require(!own.goal.empty(), own, "a task needs a `goal`");
        conditions(own.goal);
        check_.within(own.deadline_years, 0.01, 1000);
        check_.require(own.deadline_years.has_value() == own.if_late.has_value(), own,
                       "`deadline_years` and `if_late` go together");
        for (const auto* each : {&own.reward, &own.if_late, &own.if_ignored})
            if (*each) consequences(**each);
    }

    void outcome(const Outcome& own) const {
        text(own.outcome);
        if (own.legacy) text(*own.legacy);
        consequences(own);
    }

    void story(const Story& own) const {
        text(own.title);
        text(own.text);
        conditions(own.when);
        check_.within(own.after_days, 0, 1e6);
        std::vector<std::string> stages = content_.get<Table<CharterRules>>().ids;
        stages.insert(stages.begin(), {"ship", "colony"});
        if (own.at) check_.one_of(*own.at, stages, "place");
        check_.require(own.choice.size() > 0 && own.choice.size() <= 9, own, "an event takes 1 to 9 choices");
        check_.one_of(own.otherwise, own.choice.ids, "choice");
        for (const Choice& choice : own.choice.rows) {
            text(choice.label);
            conditions(choice.needs);
            outcome(choice);
            if (!choice.risk) continue;
            check_.within(choice.risk->chance, 0, 1);
            outcome(*choice.risk);
        }
    }

    const Content& content_;
    const Checker& check_;
    const Rules& rules_;
    std::vector<std::string> groups_, tasks_;
};

void validate_rules(const Rules& rules, const Content& content, const Checker& check) {
    for (const double* days : {&rules.answer_days, &rules.quiet_days, &rules.call_days})
        check.within(*days, 1, 1e5);
    check.within(rules.rival_days, 1, 180);
    check.within(rules.kw_at_one_light_year, 1e-6, 1e12);
    for (const double* share : {&rules.most_cheer, &rules.onward.most_wear, &rules.onward.least_fuel_share})
        check.within(*share, 0, 1);
    check.within(rules.onward.least_sleepers, 1, 1e9);
    check_goods(content, rules.onward.cargo_t, check);
    check.keys_are(rules.measures, type_of<Measure>().choices, "measure");
    std::vector<std::string> sorts = type_of<orbital::BodyKind>().choices;
    sorts.insert(sorts.end(), {"giant", "living", "icy"});
    check.keys_are(rules.sorts, sorts, "sort of body");
    for (const Role& role : rules.cast.rows)
        check.one_of(role.trade, type_of<personnel::Duty>().choices, "duty");
    const Proofreader proofreader(content, check, rules.common);
    proofreader.script(rules.common);
    proofreader.loss(rules.given_up);
}

template <class T>
void check_not_common(const Table<T>& own, const Table<T>& common, const Checker& check) {
    for (std::size_t i = 0; i < own.size(); ++i)
        check.require(common.find(own.ids[i]) == nullptr, own.rows[i],
                      "`agendas.common` has this key already");
}

void validate_agendas(const Table<Agenda>& all, const Content& content, const Checker& check) {
    check.require(all.size() <= most_rows, all, "takes at most 200 entries");
    const Rules& rules = content.get<Rules>();
    for (const Agenda& agenda : all.rows) {
        check_not_common(agenda.group, rules.common.group, check);
        check_not_common(agenda.event, rules.common.event, check);
        check_not_common(agenda.loss, rules.common.loss, check);
        const Proofreader proofreader(content, check, whole_script(rules, agenda));
        for (const std::string* words : {&agenda.name, &agenda.description, &agenda.goal, &agenda.home.name})
            proofreader.plain_text(*words);
        if (agenda.system) check.one_of(*agenda.system, system_ids(content), "system");
        if (agenda.scenario) check.one_of(*agenda.scenario, content.get<Table<Scenario>>().ids, "scenario");
        check.within(agenda.home.light_years, 0.01, 1000);
        proofreader.groups(agenda.opens);
        proofreader.consequences(agenda.if_ignored);
        if (agenda.if_abandoned) proofreader.consequences(*agenda.if_abandoned);
        proofreader.script(agenda);
    }
}

}  // namespace

Script whole_script(const Rules& rules, const Agenda& agenda) {
    Script script{agenda.group, agenda.event, agenda.loss, agenda.epilogue};
    append_rows(script.group, rules.common.group);
    append_rows(script.event, rules.common.event);
    // The common ways to lose are the graver, and so are tested first.
    script.loss = rules.common.loss;
    append_rows(script.loss, agenda.loss);
    script.epilogue.append_range(rules.common.epilogue);
    return script;
}

const Script& script_of(const World& world, std::string_view agenda) {
    const auto& all = world.rules<Table<Agenda>>();
    return world.content().derived<Scripts>().all[&all.at(agenda, "agenda") - all.rows.data()];
}

void install_agenda_rules(Engine& engine) {
    engine.schema.add<Rules>("agendas", validate_rules);
    engine.schema.add<Table<Agenda>>("agenda", validate_agendas);
}

}  // namespace orrery::game::agendas
