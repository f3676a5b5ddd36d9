#include "game/knowledge/codex.hpp"

#include <algorithm>

#include "core/sorting.hpp"
#include "domains/faction/words.hpp"
#include "domains/orbital/body.hpp"
#include "kernel/names.hpp"

namespace orrery::game::knowledge {
namespace {

/// Of the sentences whose facts hold, those that need a condition are twice as likely. Turns go round them,
/// so that neighbouring entries differ. Empty if none holds.
std::string choose(const std::vector<std::string>& sentences, const Facts& facts, std::uint64_t turn) {
    std::vector<const std::string*> fitting;
    for (const bool conditional_only : {false, true})
        for (const std::string& sentence : sentences)
            if (facts.support(sentence) && (!conditional_only || sentence.starts_with("{if_")))
                fitting.push_back(&sentence);
    return fitting.empty() ? "" : facts.fill(*fitting[turn % fitting.size()]);
}

/// "the Sun" and "the Main Belt", but "Mars".
std::string in_prose(const World& world, Id body) {
    const std::string& name = name_of(world, body);
    const auto is_in_name = [&](const std::string& word) {
        return name == word || name.starts_with(word + " of ") || name.ends_with(" " + word);
    };
    const bool takes_article = std::ranges::any_of(world.rules<CodexRules>().definite_names, is_in_name) &&
                               !name.contains('\'') && !name.starts_with("The ");
    return takes_article ? "the " + name : name;
}

/// Fills in the keys that are given, with a capital for an article that starts a sentence.
std::string with_names(std::string text, const faction::Words& names) {
    for (const auto& [key, name] : names) {
        if (!name.starts_with("the ")) continue;
        const std::string mark = fmt::format("{{{}}}", key);
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1))
            if (at == 0 || std::string_view(text).substr(0, at).ends_with(". "))
                text.replace(at, mark.size(), "T" + name.substr(1));
    }
    return faction::fill_in(text, names);
}

}  // namespace

void write_entry(World& world, Id faction, const Occasion& occasion, Facts facts) {
    const auto& rules = world.rules<CodexRules>();
    auto& entries = world.get<Codex>(faction).entries;
    const auto alike = std::ranges::count(entries, occasion.topic, &Entry::topic);
    if (std::ssize(entries) >= rules.most_entries ||
        (occasion.topic == "asteroid" && alike >= rules.most_asteroids))
        return;

    const Topic& topic = rules.topic.at(occasion.topic, "topic");
    Entry entry{.topic = std::string(occasion.topic),
                .branch = occasion.branch ? occasion.branch : topic.branch,
                .level = occasion.level,
                .seconds = world.now(),
                .by = name_of(world, occasion.by == Id::none ? faction : occasion.by)};
    facts.put("finder", "{finder}");
    Stream stream = world.stream("codex").fork(faction).fork(occasion.topic);
    const auto turn = [&] { return stream.bits() / 2 + static_cast<std::uint64_t>(alike); };
    entry.title = choose(topic.titles, facts, turn());
    if (entry.title.empty()) entry.title = topic.name;
    for (const auto& line : topic.lines)
        if (const std::string sentence = choose(line, facts, turn()); !sentence.empty())
            entry.text += (entry.text.empty() ? "" : " ") + sentence;
    entry.names = std::move(facts.names);
    entries.push_back(std::move(entry));
}

void add_finding(const World& world, Id faction, const Branch& branch, Id otherwise, Facts& facts) {
    constexpr std::size_t most_tries = 12;
    const auto& entries = world.get<Codex>(faction).entries;
    Stream stream = world.stream("finding", faction).fork(entries.size());
    std::vector<Id> bodies = world.with<orbital::Heavy>();
    std::erase_if(bodies,
                  [&](Id body) { return acquaintance(world, faction, body) < Acquaintance::tracked; });
    stream.shuffle(bodies);
    sort_stably(bodies, {},
                [&](Id body) { return acquaintance(world, faction, body) < Acquaintance::surveyed; });
    bodies.resize(std::min(bodies.size(), most_tries));

    for (const Id body : bodies) {
        const Facts known = facts_of(world, faction, body);
        const std::string finding = choose(branch.findings, known, stream.bits());
        const auto told = [&](const Entry& entry) {
            const Id* place = entry.names.find("body");
            return place && *place == body && entry.text.contains(finding);
        };
        if (finding.empty() || std::ranges::any_of(entries, told)) continue;
        facts.put("finding", finding);
        for (std::size_t i = 0; i < known.names.size(); ++i)
            facts.name(known.names.ids[i], known.names.rows[i]);
        return;
    }
    if (otherwise != Id::none) facts.name("body", otherwise);
}

std::string spelled(const World& world, const Entry& entry, std::string_view text) {
    faction::Words words{{"finder", entry.by}};
    for (std::size_t i = 0; i < entry.names.size(); ++i)
        words.emplace_back(entry.names.ids[i], in_prose(world, entry.names.rows[i]));
    return with_names(std::string(text), words);
}

void fix_name(World& world, Id faction, Id body) {
    for (Entry& entry : world.get<Codex>(faction).entries)
        for (std::size_t i = entry.names.size(); i-- > 0;) {
            if (entry.names.rows[i] != body) continue;
            const faction::Words words{{entry.names.ids[i], in_prose(world, body)}};
            for (std::string* text : {&entry.title, &entry.text}) *text = with_names(*text, words);
            if (entry.names.ids[i] == "body") entry.lost_place = name_of(world, body);
            entry.names.ids.erase(entry.names.ids.begin() + static_cast<std::ptrdiff_t>(i));
            entry.names.rows.erase(entry.names.rows.begin() + static_cast<std::ptrdiff_t>(i));
        }
}

}  // namespace orrery::game::knowledge
