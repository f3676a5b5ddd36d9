#pragma once

#include "game/politics/state.hpp"

/// packs/core/rivalry/politics.toml explains each key.
namespace orrery::game::politics {

struct TypeRules {
    std::string name, called, description, agenda, logo;
    std::optional<std::string> charter;
    double pride = 0;
    std::vector<std::string> names;
};
BOOST_DESCRIBE_STRUCT(TypeRules, (), (name, called, description, agenda, logo, charter, pride, names))

struct Speciality {
    std::string name, charter, calling;
};
BOOST_DESCRIBE_STRUCT(Speciality, (), (name, charter, calling))

struct OpinionRule {
    std::string text;
    double value = 0;
    /// Of one that is remembered.
    std::optional<double> years;
};
BOOST_DESCRIBE_STRUCT(OpinionRule, (), (text, value, years))

struct UnrestRules {
    double settling_years = 0, content_morale = 0, morale = 0, tax = 0, remote = 0, conquest = 0,
           conquest_years = 0, blockade = 0, war = 0, disloyal = 0, tribute = 0;
    double rising_level = 0, risings_a_year = 0, outlaws_a_year = 0, cornered_times = 0;
    double mutiny_morale = 0, mutinies_a_year = 0;
};
BOOST_DESCRIBE_STRUCT(UnrestRules, (),
                      (settling_years, content_morale, morale, tax, remote, conquest, conquest_years,
                       blockade, war, disloyal, tribute, rising_level, risings_a_year, outlaws_a_year,
                       cornered_times, mutiny_morale, mutinies_a_year))

struct NationRules {
    int most = 0;
    double budget_cr_point = 0, most_budget_cr = 0;
    std::string plan;
    Count settlers = 0;
    double rent_cr_head = 0, raided_share = 0, safe_defence = 0, learning_eras = 0;
};
BOOST_DESCRIBE_STRUCT(NationRules, (),
                      (most, budget_cr_point, most_budget_cr, plan, settlers, rent_cr_head, raided_share,
                       safe_defence, learning_eras))

struct Rules {
    int most_powers = 0, most_claims = 0, most_memories = 0;
    double truce_years = 0, battery_mw_defence = 0, wary_mw_colony = 0, successor_share = 0;
    double most_tribute_share = 0, fine_share = 0, reputation_years = 0;
    Decrees decrees;
    std::vector<std::string> income, public_events;
    Table<std::string> records;
    Table<TypeRules> type;
    Table<OpinionRule> opinion;
    Table<faction::Personality> temper;
    UnrestRules unrest;
    NationRules nations;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (most_powers, most_claims, most_memories, truce_years, battery_mw_defence,
                       wary_mw_colony, successor_share, most_tribute_share, fine_share, reputation_years,
                       decrees, income, public_events, records, type, opinion, temper, unrest, nations))

inline const Rules& rules_of(const World& world) { return world.rules<Rules>(); }
inline const TypeRules& rules_of(const World& world, FactionType type) {
    return rules_of(world).type.at(name_of(type), "type of faction");
}

void add_rules(Schema& schema);

}  // namespace orrery::game::politics
