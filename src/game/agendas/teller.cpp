#include "game/agendas/teller.hpp"

#include <array>
#include <cmath>

#include "core/text.hpp"
#include "domains/faction/words.hpp"
#include "domains/mechatronic/ships/voyage.hpp"
#include "domains/personnel/leaders.hpp"
#include "game/agendas/annals.hpp"
#include "game/agendas/home.hpp"
#include "game/agendas/progress.hpp"
#include "game/agendas/reading.hpp"
#include "game/automation/control.hpp"
#include "game/setup.hpp"
#include "kernel/names.hpp"

namespace orrery::game::agendas {
namespace {

using Text = std::optional<std::string>;

constexpr std::string_view next_prefix = "next_", light_prefix = "light_", done_prefix = "done:";
constexpr std::array<std::string_view, 5> place_nouns{"faction", "ship", "shuttle", "colony", "place"};
constexpr std::array<std::string_view, 6> body_facts{"id",     "temperature", "gravity",
                                                     "radius", "pressure",    "primary"};
constexpr std::array<std::string_view, 3> person_facts{"id", "first", "homeworld"};
constexpr std::array<std::string_view, 14> record_words{
    "system", "date",         "began",  "first_people", "fallen",        "legacy",    "ignored",
    "late",   "colony_names", "onward", "home",         "home_distance", "home_wait", "home_kw"};

/// "giant.gravity" is a noun and a fact about it.
std::pair<std::string, std::string> noun_and_fact(const std::string& word, char separator = '.') {
    const std::size_t at = word.find(separator);
    return {word.substr(0, at), at == std::string::npos ? "" : word.substr(at + 1)};
}

/// "stock:food" reads a measure.
std::optional<Condition> as_measure(const std::string& word) {
    const auto [name, of] = noun_and_fact(word, ':');
    if (!std::ranges::contains(type_of<Measure>().choices, name)) return std::nullopt;
    return Condition{.measure = name, .of = of.empty() ? Text() : of, .at_least = 0};
}

std::string sort_named(const std::string& noun) {
    for (const std::string_view prefix : {next_prefix, light_prefix})
        if (noun.starts_with(prefix)) return noun.substr(prefix.size());
    return noun;
}

Text fact_of_body(const World& world, Id faction, Id id, const std::string& fact) {
    const auto& body = world.get<orbital::Body>(id);
    const auto& satellite = world.get<orbital::Satellite>(id);
    if (fact == "primary")
        return satellite.primary == Id::none ||
                       acquaintance(world, faction, satellite.primary) == Acquaintance::unknown
                   ? Text()
                   : name_of(world, satellite.primary);
    if (fact == "radius") return faction::roughly(std::max<Count>(std::llround(body.radius_km), 1)) + " km";
    if (fact == "gravity" && body.radius_km > 0)
        return fmt::format("{:.3g} m/s²",
                           1000 * orbital::gm_of(satellite.mass_kg) / (body.radius_km * body.radius_km));
    if (fact == "temperature" && body.temperature_k)
        return fmt::format("{} °C", fmt::group_digits(std::llround(*body.temperature_k - zero_celsius_k)));
    if (fact == "pressure" && body.pressure_pa && acquaintance(world, faction, id) >= Acquaintance::surveyed)
        return fmt::format("{:.3g} kPa", *body.pressure_pa / 1000);
    return std::nullopt;
}

Text listed_if_any(const std::vector<std::string>& names, std::size_t most = 6) {
    return names.empty() ? Text() : faction::listed(names, most);
}

Text name_the_fallen(const Annals& annals) {
    std::vector<std::string> names;
    names.reserve(annals.fallen.size() + 1);
    for (const Fallen& fallen : annals.fallen)
        names.push_back(fmt::format("{} ({})", fallen.name, format_date(fallen.seconds)));
    if (const Count more = annals.fallen_count - std::ssize(annals.fallen); more > 0)
        names.push_back(fmt::format("{} more", more));
    return listed_if_any(names, names.size());
}

Text recall_choices(const Chapter& chapter) {
    std::string sentences;
    for (const Telling& telling : chapter.stories.rows)
        if (!telling.legacy.empty()) sentences += (sentences.empty() ? "" : " ") + telling.legacy;
    return sentences.empty() ? Text() : sentences;
}

Text name_tasks(const Script& script, const Chapter& chapter, bool TaskProgress::* mark) {
    std::vector<std::string> titles;
    for (const TaskGroup& group : script.group.rows)
        for (std::size_t i = 0; i < group.task.size(); ++i)
            if (const TaskProgress* task = chapter.tasks.find(group.task.ids[i]); task && task->*mark)
                titles.push_back("“" + group.task.rows[i].title + "”");
    return listed_if_any(titles);
}

std::string stand_in_for(const Rules& rules, const std::string& word) {
    const auto [noun, fact] = noun_and_fact(word);
    if (const std::string* own = rules.stand_ins.find(word)) return *own;
    if (const Role* role = rules.cast.find(noun); role && fact != "homeworld") return role->stand_in;
    if (const SortWords* sort = rules.sorts.find(sort_named(noun)); sort && fact.empty())
        return sort->stand_in;
    const std::string* general = rules.stand_ins.find(fact.empty() ? "colony" : fact);
    return general ? *general : "";
}

bool starts_sentence(const std::string& before) {
    return before.empty() || before.ends_with(". ") || before.ends_with("? ") || before.ends_with('\n');
}

/// Stops, with none, at the first word for which `value` gives none.
Text replace_placeholders(std::string_view text, const std::function<Text(const std::string&)>& value) {
    std::string told;
    for (const std::string& word : placeholders_in(text)) {
        const std::size_t open = text.find('{');
        told += text.substr(0, open);
        const Text found = value(word);
        if (!found) return std::nullopt;
        told += starts_sentence(told) ? with_capital(*found) : *found;
        text.remove_prefix(open + word.size() + 2);
    }
    return told.append(text);
}

}  // namespace

std::vector<std::string> placeholders_in(std::string_view text) {
    std::vector<std::string> words;
    for (std::size_t open = text.find('{'); open != std::string_view::npos;) {
        const std::size_t close = text.find('}', open);
        if (close == std::string_view::npos) break;
        words.emplace_back(text.substr(open + 1, close - open - 1));
        open = text.find('{', close);
    }
    return words;
}

Checked<void> check_placeholder(const Content& content, const std::string& word,
                                const std::vector<std::string>& tasks) {
    if (const auto condition = as_measure(word)) return check_condition(content, *condition);
    if (word.starts_with(done_prefix) && std::ranges::contains(tasks, word.substr(done_prefix.size())))
        return {};
    const Rules& rules = content.get<Rules>();
    const auto [noun, fact] = noun_and_fact(word);
    const bool known =
        rules.cast.find(noun) ? fact.empty() || std::ranges::contains(person_facts, fact)
        : noun == "body" || rules.sorts.find(sort_named(noun))
            ? fact.empty() || std::ranges::contains(body_facts, fact)
        : std::ranges::contains(place_nouns, noun) || content.get<Table<CharterRules>>().find(noun)
            ? fact.empty() || fact == "id"
            : std::ranges::contains(record_words, word);
    if (known) return {};
    return refuse("there is no placeholder {{{:.60}}}", word);
}

std::string Teller::tell(std::string_view text) const {
    const Rules& rules = gauge.world.rules<Rules>();
    const auto value = [&](const std::string& word) -> Text {
        return value_of(word).value_or(stand_in_for(rules, word));
    };
    return replace_placeholders(text, value).value_or("");
}

Text Teller::tell_if_true(std::string_view text) const {
    return replace_placeholders(text, [&](const std::string& word) { return value_of(word); });
}

Id Teller::player_of(std::string_view role) const {
    const World& world = gauge.world;
    const auto& cast = world.rules<Rules>().cast;
    std::vector<Id> free = gauge.persons();
    std::ranges::stable_partition(free, [&](Id person) { return world.has<personnel::Leader>(person); });
    const std::vector<Id> everyone = free;
    if (everyone.empty()) return Id::none;
    // Each role takes someone of its own trade. The others share out who is left, and then double up.
    std::vector<Id> players(cast.size());
    for (std::size_t i = 0; i < cast.size(); ++i) {
        const auto fit = std::ranges::find(free, cast.rows[i].trade, [&](Id person) {
            return name_of(world.get<personnel::Person>(person).trade);
        });
        if (fit == free.end()) continue;
        players[i] = *fit;
        free.erase(fit);
    }
    for (std::size_t i = 0, taken = 0; i < cast.size(); ++i)
        if (players[i] == Id::none)
            players[i] = taken < free.size() ? free[taken++] : everyone[i % everyone.size()];
    return players[cast.index_of(role).value_or(0)];
}

Id Teller::body_called(const std::string& noun) const {
    const World& world = gauge.world;
    const std::string sort = sort_named(noun);
    const bool next = noun.starts_with(next_prefix);
    const bool light = noun.starts_with(light_prefix);
    std::vector<Id> bodies = world.with<orbital::Body>();
    const auto known = [&](Id body) { return known_as(world, gauge.faction, body, sort); };
    std::erase_if(bodies, [&](Id body) {
        return known(body) < (light ? Acquaintance::surveyed : Acquaintance::tracked) ||
               (next && known(body) > Acquaintance::tracked) || !is_of_sort(world, body, sort);
    });
    if (bodies.empty()) return Id::none;
    if (light)
        return std::ranges::min(bodies, {}, [&](Id id) { return world.get<orbital::Satellite>(id).mass_kg; });
    if (!next) return std::ranges::max(bodies, {}, known);
    const Id here = entity_called("body");
    if (here == Id::none) return bodies.front();
    const mechatronic::SkyAt sky(world);
    const Vec3 from_km = sky.sight(here).state.position_km;
    // A flight is dear by the ratio of the two orbits, and not by the distance between the bodies.
    return std::ranges::min(bodies, {}, [&](Id body) {
        const double ratio = (norm(sky.sight(body).state.position_km) + 1) / (norm(from_km) + 1);
        return std::max(ratio, 1 / ratio);
    });
}

Id Teller::entity_called(const std::string& noun) const {
    const World& world = gauge.world;
    const Rules& rules = world.rules<Rules>();
    if (noun == "faction") return gauge.faction;
    if (noun == "place") return place;
    if (noun == "body") {
        if (const auto* location = world.find<mechatronic::Location>(place)) return location->body;
        const auto* voyage = world.find<mechatronic::Voyage>(place);
        return voyage ? voyage->to : Id::none;
    }
    if (noun == "shuttle") {
        const std::vector<Id> ships = gauge.ships();
        if (ships.size() < 2) return Id::none;
        return std::ranges::min(ships, {},
                                [&](Id id) { return world.get<mechatronic::Ship>(id).totals.dry_t; });
    }
    if (rules.cast.find(noun)) return player_of(noun);
    if (rules.sorts.find(sort_named(noun))) return body_called(noun);
    return gauge.stage(noun);
}

Text Teller::record_of(const std::string& word) const {
    const World& world = gauge.world;
    const Chapter& chapter = chapter_of(world, gauge.faction);
    const Annals& annals = world.get<Annals>(gauge.faction);
    const Home& home = agenda_of(world, gauge.faction).home;
    if (word == "system") return world.global<SystemName>().name;
    if (word == "date") return format_date(world.now());
    if (word == "began") return format_date(chapter.began);
    if (word == "first_people") return fmt::format("{}", fmt::group_digits(annals.first_people));
    if (word == "fallen") return name_the_fallen(annals);
    if (word == "legacy") return recall_choices(chapter);
    if (word == "ignored")
        return name_tasks(script_of(world, gauge.faction), chapter, &TaskProgress::ignored);
    if (word == "late") return name_tasks(script_of(world, gauge.faction), chapter, &TaskProgress::late);
    if (word == "home") return home.name;
    if (word == "home_distance") return fmt::format("{:g} light years", home.light_years);
    if (word == "home_wait") return fmt::format("{:g} years", 2 * home.light_years);
    if (word == "home_kw") return fmt::format("{:.3g} kW", signal_needed_kw(world.rules<Rules>(), home));
    if (word == "onward")
        return annals.sleepers_sent_onward > 0 ? std::to_string(annals.sleepers_sent_onward) : Text();
    std::vector<std::string> colonies;
    for (const Id colony : gauge.colonies())
        colonies.push_back(fmt::format("{} ({} people)", name_of(world, colony),
                                       fmt::group_digits(personnel::people_at(world, colony))));
    return listed_if_any(colonies);
}

Text Teller::value_of(const std::string& word) const {
    const World& world = gauge.world;
    if (const auto condition = as_measure(word))
        return format_measure(world.content(), *condition, gauge.read(*condition));
    if (std::ranges::contains(record_words, word)) return record_of(word);
    if (word.starts_with(done_prefix)) {
        const auto* task = chapter_of(world, gauge.faction).tasks.find(word.substr(done_prefix.size()));
        return task && task->state == TaskState::done ? task->settled.transform(format_date) : Text();
    }
    const auto [noun, fact] = noun_and_fact(word);
    const Id entity = entity_called(noun);
    if (entity == Id::none) return std::nullopt;
    if (fact.empty()) return name_of(world, entity);
    if (fact == "id") return fmt::format("{}", entity);
    if (fact == "first") return split(name_of(world, entity), ' ').front();
    if (fact == "homeworld") return world.get<personnel::Person>(entity).homeworld;
    return fact_of_body(world, gauge.faction, entity, fact);
}

}  // namespace orrery::game::agendas
