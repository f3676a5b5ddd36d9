#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "kernel/world.hpp"

/// What is true of a body, in words, for the Codex's sentences. packs/core/science/codex.toml lists the
/// facts.
namespace orrery::game::knowledge {

struct Facts {
    Table<std::string> words;
    /// Bodies, whose keys stand for themselves until an entry is read.
    Table<Id> names;

    void put(std::string_view fact, std::string text) { words[fact] = std::move(text); }
    /// A condition, which adds no words.
    void when(bool holds, std::string_view fact) {
        if (holds) put(fact, "");
    }
    void name(std::string_view fact, Id body);

    [[nodiscard]] const std::string* find(std::string_view fact) const { return words.find(fact); }
    [[nodiscard]] const std::string& at(std::string_view fact) const { return words.at(fact, "fact"); }
    /// Whether every fact that the sentence names holds.
    [[nodiscard]] bool support(std::string_view sentence) const;
    [[nodiscard]] std::string fill(std::string_view sentence) const;
};

/// All that a sentence may name, and what one does name.
const std::vector<std::string>& fact_names();
std::vector<std::string_view> facts_in(std::string_view sentence);

/// To three figures: "0.0213", "4,880" or "1.25 million".
std::string in_figures(double number);

/// A name from the pack, to stand in a sentence after "a" or "an".
std::string with_article(const std::string& name);

/// A giant, or a body with enough air for weather.
bool has_air(const World& world, Id body);

/// Only those that the faction knows.
Facts facts_of(const World& world, Id faction, Id body);

/// The parts of that which a survey adds, and exploring.
void add_survey_facts(const World& world, Id body, Facts& facts);
void add_interior_facts(const World& world, Id body, Facts& facts);

/// The body's facts again for each of its chief living species, no two of one form.
std::vector<Facts> species_facts(const World& world, Id body, const Facts& of_body);

}  // namespace orrery::game::knowledge
