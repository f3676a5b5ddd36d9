#include "game/knowledge/rules.hpp"

#include <algorithm>

#include "domains/infrastructure/catalogue.hpp"
#include "domains/mechatronic/design/module.hpp"
#include "game/knowledge/facts.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::knowledge {
namespace {

void check_span(const Span& span, double least, double most, const Checker& check) {
    check.within(span[0], least, most);
    check.within(span[1], span[0], most);
}

void check_instruments(const Instruments& instruments, const Checker& check) {
    check.within(instruments.sensor_m2, 0, 1e6);
    check.within(instruments.transmitter_kw, 0, 1e6);
}

void validate_exploration(const ExplorationRules& rules, const Content& content, const Checker& check) {
    check.within(rules.limit_magnitude, -30, 50);
    check.within(rules.diffuse_magnitudes, 0, 30);
    check.within(rules.albedo, 0.001, 1);
    for (const double* amount : {&rules.easy_magnitudes, &rules.detect_days, &rules.track_days,
                                 &rules.glare_pace, &rules.nearby_pace, &rules.survey_days, &rules.survey_m2,
                                 &rules.explore_days, &rules.uncrewed_pace, &rules.size_radius_km})
        check.within(*amount, 0.001, 1e6);
    for (const Span* span : {&rules.detect_luck, &rules.track_luck, &rules.size})
        check_span(*span, 0.01, 100, check);
    check.within(rules.most_watchers, 1, 1000);
    check.within(rules.places_a_day, 1, 1e6);
    check.within(rules.longest_step_days, 1, 366);
    check_instruments(rules.colony, check);
    const auto& buildings = content.get<Table<infrastructure::Building>>();
    for (std::size_t i = 0; i < rules.building.size(); ++i) {
        if (!buildings.find(rules.building.ids[i]))
            check.refuse(rules.building.rows[i],
                         "there is no such building" + suggest(rules.building.ids[i], buildings.ids));
        check_instruments(rules.building.rows[i], check);
    }
}

/// Those that something passes to `multiplier`.
std::vector<std::string> stats_in_use() {
    std::vector<std::string> stats = type_of<infrastructure::Group>().choices;
    stats.insert(stats.end(), {"construction", "module_life", "mining_rate", "refining_rate",
                               "shipbuilding_rate", "population_growth"});
    stats.insert(stats.end(), {std::string(sensor_stat), std::string(survey_stat), std::string(data_stat),
                               std::string(transmission_stat)});
    return stats;
}

void validate_science(const ScienceRules& rules, const Content& /*content*/, const Checker& check) {
    check.within(rules.returns_power, 0.1, 1);
    for (const double* amount :
         {&rules.points_a_day, &rules.gb_a_point, &rules.first_level_points, &rules.gb_day_kw})
        check.within(*amount, 0.001, 1e6);
    check.within(rules.level_power, 0, 5);
    check_span(rules.level_luck, 0.01, 100, check);
    check.within(rules.top_level, 1, 100);
    check.within(rules.bonus_a_point, 0, 1);
    const auto known = stats_in_use();
    for (std::size_t i = 0; i < rules.stat.size(); ++i) {
        const Stat& stat = rules.stat.rows[i];
        if (!std::ranges::contains(known, rules.stat.ids[i]))
            check.refuse(stat, "nothing reads such a stat" + suggest(rules.stat.ids[i], known));
        check.within(stat.weight, 0.001, 100);
        check.require(!stat.subjects.empty(), stat, "it needs at least one of `subjects`");
    }
}

void check_sentences(const std::vector<std::string>& sentences, const Checker& check) {
    for (const std::string& sentence : sentences)
        for (const std::string_view fact : facts_in(sentence))
            if (!std::ranges::contains(fact_names(), fact))
                check.refuse(sentence,
                             fmt::format("there is no fact '{}'{}", fact, suggest(fact, fact_names())));
}

void validate_branches(const Table<Branch>& branches, const Content& content, const Checker& check) {
    check.require(branches.size() > 0, branches, "there must be at least one");
    for (const Branch& branch : branches.rows) {
        check.require(!branch.sources.empty() && !branch.stats.empty() && !branch.methods.empty(), branch,
                      "it needs at least one each of `sources`, `stats` and `methods`");
        for (const Feed& feed : branch.sources) {
            check.within(feed.gb, 0, 1e6);
            check.require(std::ranges::count(branch.sources, feed.from, &Feed::from) == 1, feed.from,
                          "a branch lists each source once");
        }
        for (const std::string& stat : branch.stats)
            check.one_of(stat, content.get<ScienceRules>().stat.ids, "stat");
        check_sentences(branch.findings, check);
    }
}

void validate_milestones(const Table<Milestone>& milestones, const Content& content, const Checker& check) {
    for (std::size_t i = 0; i < milestones.size(); ++i) {
        const Milestone& milestone = milestones.rows[i];
        check.one_of(milestone.branch, content.get<Table<Branch>>().ids, "branch");
        check.within(milestone.level, 1, content.get<ScienceRules>().top_level);
        for (std::size_t earlier = 0; earlier < i; ++earlier)
            if (const Milestone& other = milestones.rows[earlier];
                other.branch == milestone.branch && other.level == milestone.level)
                check.refuse(milestone.level, fmt::format("that level gives '{}' already", other.name));
        if (milestone.ability) check.within(milestone.ability->strength, 0.001, 100);
        check.require(
            !unlocked_by(content, milestones.ids[i]).empty(), milestone,
            "it unlocks nothing: give it an `ability`, or name it in a module's or building's `needs`");
    }
}

void validate_codex(const CodexRules& rules, const Content& content, const Checker& check) {
    check.within(rules.most_entries, 0, 1e5);
    check.within(rules.most_asteroids, 0, 1e5);
    check.within(rules.most_species, 0, 100);
    check.keys_are(rules.topic,
                   {"star", "planet", "moon", "swarm", "small_body", "ground", "giant", "asteroid", "air",
                    "life", "interior", "species", "milestone", "bonus", "signal"},
                   "topic");
    for (const Topic& topic : rules.topic.rows) {
        if (topic.branch) check.one_of(*topic.branch, content.get<Table<Branch>>().ids, "branch");
        check_sentences(topic.titles, check);
        for (const auto& line : topic.lines) check_sentences(line, check);
    }
}

}  // namespace

double ability_of(const World& world, Id entity, Ability ability) {
    const auto& milestones = world.rules<Table<Milestone>>();
    double strength = 0;
    for (std::size_t i = 0; i < milestones.size(); ++i)
        if (const auto& grant = milestones.rows[i].ability;
            grant && grant->kind == ability && has_unlocked(world, entity, milestones.ids[i]))
            strength = std::max(strength, grant->strength);
    return strength;
}

std::vector<Unlocked> unlocked_by(const Content& content, std::string_view milestone) {
    std::vector<Unlocked> things;
    const auto add = [&](const char* kind, const auto& table) {
        for (std::size_t i = 0; i < table.size(); ++i)
            if (const auto& row = table.rows[i]; row.needs == milestone)
                things.push_back({kind, table.ids[i], row.name, row.description});
    };
    add("module", content.get<Table<mechatronic::Module>>());
    add("building", content.get<Table<infrastructure::Building>>());
    if (const Milestone* row = content.get<Table<Milestone>>().find(milestone); row && row->ability)
        things.push_back({"ability", name_of(row->ability->kind), row->name, row->ability->text});
    return things;
}

void add_sections(Schema& schema) {
    schema.add<ExplorationRules>("exploration", validate_exploration);
    schema.add<ScienceRules>("science", validate_science);
    schema.add<Table<Branch>>("branch", validate_branches);
    schema.add<Table<Milestone>>("milestone", validate_milestones);
    schema.add<CodexRules>("codex", validate_codex);
}

}  // namespace orrery::game::knowledge
