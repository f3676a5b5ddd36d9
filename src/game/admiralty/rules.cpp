#include "game/admiralty/rules.hpp"

#include <cmath>

#include "core/text.hpp"
#include "domains/mechatronic/design/rules.hpp"
#include "domains/orbital/body.hpp"

namespace orrery::game::admiralty {
namespace {

using mechatronic::Rating;

constexpr std::string_view reason_keys = "task task_here curious curious_here prospect low for_task for_work";
constexpr std::string_view saying_keys =
    "research research_task survey survey_here land send_down sound single_out dig restock refuel "
    "recall come_home nothing_to_explore waiting_for_charts transmit no_transmitter overhaul provision "
    "fit_out top_up "
    "no_crew held_up give_up mine_for skim_for haul mine_to_sell skim_to_sell trade seek_seams unload "
    "run_ended no_cargo ferry guard trials landing_trials no_trials design build_new build "
    "too_dear no_materials no_yard unsound";

/// The pack's callings with their ratings resolved.
struct CallingWeights {
    explicit CallingWeights(const Content& content) {
        for (const std::string& id : type_of<Calling>().choices) {
            const Table<double>& usual = content.get<Rules>().calling.at(id, "calling").ratings;
            mechatronic::Ratings& weights = by_calling.emplace_back();
            for (std::size_t i = 0; i < usual.size(); ++i)
                weights[choice_named<Rating>(usual.ids[i], "rating")] = 1 / usual.rows[i];
        }
    }
    std::vector<mechatronic::Ratings> by_calling;
};

void check_figures_by(const Table<double>& table, const std::vector<std::string>& known,
                      std::string_view what, const Checker& check) {
    for (std::size_t i = 0; i < table.size(); ++i) {
        if (!std::ranges::contains(known, table.ids[i]))
            check.refuse(table.rows[i],
                         fmt::format("there is no such {}{}", what, suggest(table.ids[i], known)));
        check.within(table.rows[i], 1e-6, 1e9);
    }
}

void validate_rules(const Rules& rules, const Content& content, const Checker& check) {
    const ExploringRules& exploring = rules.exploring;
    for (const double* days :
         {&rules.rest_days, &rules.give_up_days, &rules.shun_days, &rules.longest_work_days,
          &exploring.long_voyage_days, &exploring.near_days, &exploring.patience_days,
          &exploring.longest_idle_voyage_days, &exploring.low_supply_days, &rules.research.every_days,
          &rules.yards.every_days, &rules.yards.trials_after_days})
        check.within(*days, 1, 36'500);
    for (const double* share : {&rules.overhaul_wear, &rules.top_up_share, &exploring.landing_share,
                                &rules.cargo.purchase_share, &rules.yards.funds_share})
        check.within(*share, 0, 1);
    for (const double* amount : {&exploring.open_task_worth, &exploring.later_task_worth,
                                 &exploring.days_km_s, &rules.cargo.least_gain_cr_year})
        check.within(*amount, 0, 1e12);
    for (const double* share :
         {&rules.research.data_share, &rules.research.later_task_share, &rules.research.open_task_share})
        check.within(*share, 1, 100);
    check.within(rules.ships_a_round, 1, 100);
    check.within(rules.delta_v_margin, 1, 3);
    check.within(rules.town_a_hand, 0, 1e6);
    check.within(rules.most_prospects, 0, 100);
    check.within(rules.prospects[0], 0, 1000);
    check.within(rules.prospects[1], rules.prospects[0] + 1, 2000);
    check.within(rules.cargo.shortlist, 1, 100);
    check.within(rules.cargo.most_computer_missions, 0, 10'000);
    check.within(rules.yards.payback_years, 0.1, 1000);
    check.within(rules.yards.ships_a_colony, 0, 1000);
    check_figures_by(exploring.worth, type_of<orbital::BodyKind>().choices, "kind of body", check);
    check.keys_are(rules.calling, type_of<Calling>().choices, "calling");
    for (const CallingRules& calling : rules.calling.rows) {
        check_figures_by(calling.ratings, type_of<Rating>().choices, "rating", check);
        check.one_of(calling.ship_class, content.get<Table<mechatronic::ShipClass>>().ids, "class");
        check.one_of(calling.purpose, content.get<Table<mechatronic::ShipPurpose>>().ids, "purpose");
    }
    check.keys_are(rules.reason, split(reason_keys, ' '), "reason");
    check.keys_are(rules.say, split(saying_keys, ' '), "entry of the journal");
}

}  // namespace

const CallingRules& rules_of(const World& world, Calling calling) {
    return rules_of(world).calling.at(name_of(calling), "calling");
}

std::optional<Calling> calling_of(const Content& content, const mechatronic::Ratings& ratings) {
    const auto& all = content.derived<CallingWeights>().by_calling;
    std::optional<Calling> best;
    double best_fitness = 0;
    for (std::size_t calling = 0; calling < all.size(); ++calling) {
        double fitness = 0;
        for (std::size_t i = 0; i < mechatronic::rating_count; ++i)
            fitness += all[calling].values[i] * ratings.values[i];
        if (fitness <= best_fitness) continue;
        best = static_cast<Calling>(calling);
        best_fitness = fitness;
    }
    return best;
}

Saying fill_in(const Saying& form, const Words& words) {
    Saying saying{std::nullopt, faction::fill_in(form.what, words), faction::fill_in(form.why, words)};
    if (!form.mission) return saying;
    std::string name = faction::fill_in(*form.mission, words);
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] -= 'a' - 'A';
    saying.mission = std::move(name);
    return saying;
}

Saying say(const World& world, std::string_view key, const Words& words) {
    return fill_in(rules_of(world).say.at(key, "entry of the journal"), words);
}

std::string reason(const World& world, std::string_view key, const Words& words) {
    return faction::fill_in(rules_of(world).reason.at(key, "reason"), words);
}

void add_rules(Schema& schema) { schema.add<Rules>("admiralty", validate_rules); }

}  // namespace orrery::game::admiralty
