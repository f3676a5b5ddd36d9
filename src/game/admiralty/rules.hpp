#pragma once

#include <array>
#include <optional>
#include <string>

#include "domains/faction/words.hpp"
#include "domains/mechatronic/design/module.hpp"
#include "game/figures.hpp"
#include "kernel/world.hpp"

/// The automation of ships, research and design. docs/automation-ships.md explains the planners, and
/// packs/core/admiralty.toml each key.
namespace orrery::game::admiralty {

/// The work that a ship is best fitted for.
enum class Calling : std::uint8_t { explorer, miner, skimmer, freighter, liner, guard };
BOOST_DESCRIBE_ENUM(Calling, explorer, miner, skimmer, freighter, liner, guard)

struct CallingRules {
    std::string name;
    Table<double> ratings;
    std::string ship_class, purpose;
};
BOOST_DESCRIBE_STRUCT(CallingRules, (), (name, ratings, ship_class, purpose))

struct ResearchRules {
    double every_days = 0, data_share = 0, later_task_share = 0, open_task_share = 0;
};
BOOST_DESCRIBE_STRUCT(ResearchRules, (), (every_days, data_share, later_task_share, open_task_share))

struct ExploringRules {
    Table<double> worth;
    double landing_share = 0, open_task_worth = 0, later_task_worth = 0, days_km_s = 0;
    double long_voyage_days = 0, near_days = 0, patience_days = 0, longest_idle_voyage_days = 0,
           low_supply_days = 0;
};
BOOST_DESCRIBE_STRUCT(ExploringRules, (),
                      (worth, landing_share, open_task_worth, later_task_worth, days_km_s, long_voyage_days,
                       near_days, patience_days, longest_idle_voyage_days, low_supply_days))

struct CargoRules {
    int shortlist = 0;
    double least_gain_cr_year = 0, purchase_share = 0;
    int most_computer_missions = 0;
};
BOOST_DESCRIBE_STRUCT(CargoRules, (), (shortlist, least_gain_cr_year, purchase_share, most_computer_missions))

struct YardRules {
    double every_days = 0, funds_share = 0, payback_years = 0;
    int ships_a_colony = 0;
    double trials_after_days = 0;
};
BOOST_DESCRIBE_STRUCT(YardRules, (),
                      (every_days, funds_share, payback_years, ships_a_colony, trials_after_days))

/// An entry of the journal.
struct Saying {
    std::optional<std::string> mission;
    std::string what, why;
};
BOOST_DESCRIBE_STRUCT(Saying, (), (mission, what, why))

/// The pack's `admiralty`.
struct Rules {
    int ships_a_round = 0;
    double rest_days = 0, give_up_days = 0, shun_days = 0, delta_v_margin = 0, longest_work_days = 0;
    double overhaul_wear = 0, top_up_share = 0, town_a_hand = 0;
    std::array<int, 2> prospects{};
    int most_prospects = 0;
    ResearchRules research;
    ExploringRules exploring;
    CargoRules cargo;
    YardRules yards;
    Table<CallingRules> calling;
    Table<std::string> reason;
    Table<Saying> say;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (ships_a_round, rest_days, give_up_days, shun_days, delta_v_margin, longest_work_days,
                       overhaul_wear, top_up_share, town_a_hand, prospects, most_prospects, research,
                       exploring, cargo, yards, calling, reason, say))

inline const Rules& rules_of(const World& world) { return world.rules<Rules>(); }
const CallingRules& rules_of(const World& world, Calling calling);

/// None for a hull with nothing that any calling asks for.
std::optional<Calling> calling_of(const Content& content, const mechatronic::Ratings& ratings);

using faction::Words;

Saying fill_in(const Saying& form, const Words& words);
/// Rows of the pack's `say` and `reason`, filled in.
Saying say(const World& world, std::string_view key, const Words& words);
std::string reason(const World& world, std::string_view key, const Words& words);

void add_rules(Schema& schema);

}  // namespace orrery::game::admiralty
