#pragma once

#include <memory>

#include "game/admiralty/rules.hpp"
#include "game/automation/steward.hpp"
#include "game/politics/relations.hpp"

/// How a faction deals with the others when it is left to automation. docs/politics.md explains the
/// planners, and packs/core/rivalry/statecraft.toml each key.
namespace orrery::game::statecraft {

struct Rules {
    double council_days = 0, quiet_score = 0, war_opinion = 0, attack_odds = 0, least_war_years = 0,
           settled_years = 0;
    double patrol_chance = 0, patrol_days = 0, blockade_days = 0, munitions_kg_mw = 0, colonies_a_warship = 0;
    double survey_cr = 0, bounty_share = 0, contract_funds_share = 0;
    double colonise_years = 0, colonise_funds_cr = 0;
    int most_colonies = 0, most_contracts = 0;
    Count sovereign_people = 0, parent_people = 0, settlers = 0;
    /// The score of each move, before what speaks for and against it.
    Table<double> move;
    Table<admiralty::Saying> say;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (council_days, quiet_score, war_opinion, attack_odds, least_war_years, settled_years,
                       patrol_chance, patrol_days, blockade_days, munitions_kg_mw, colonies_a_warship,
                       survey_cr, bounty_share, contract_funds_share, colonise_years, colonise_funds_cr,
                       most_colonies, most_contracts, sovereign_people, parent_people, settlers, move, say))

inline const Rules& rules_of(const World& world) { return world.rules<Rules>(); }

/// A row of the pack's `statecraft.say`, filled in.
admiralty::Saying say(const World& world, std::string_view key, const faction::Words& words);

/// Gathers the moves that a faction could make, and draws one as nations do.
class Council {
public:
    explicit Council(Steward& its_steward);

    /// `key` is a row of the pack's `statecraft.move` and of `statecraft.say`. One that would be refused is
    /// left out.
    template <class Order>
    void consider(std::string_view key, double score, const Order& order, const faction::Words& words) {
        add(key, score, std::make_shared<Order>(order), type_of<Order>(), words);
    }
    /// It may do nothing.
    void decide();

    Steward& steward;
    const World& world;
    const Id faction;
    const politics::Census census;
    const faction::Personality temper;

private:
    struct Move {
        std::shared_ptr<void> order;
        const Type* type;
        admiralty::Saying saying;
    };
    void add(std::string_view key, double score, std::shared_ptr<void> order, const Type& type,
             const faction::Words& words);

    std::vector<Move> moves_;
    std::vector<double> scores_;
};

/// It takes part in politics, and there is somebody to take part with.
bool has_rivals(const World& world, Id faction);
/// It has no player, and is not bound to stay as it is.
bool is_ambitious(const World& world, Id faction);
/// Whether it has fewer warships than its kind, its size and its enemies call for.
bool wants_warship(const Steward& steward);

void plan_envoys(Steward& diplomacy);
void plan_diplomacy(Steward& diplomacy);
void plan_military(Steward& military);
void plan_contracts(Steward& trade);
void plan_expansion(Steward& construction);

void install_statecraft(Engine& engine);

}  // namespace orrery::game::statecraft
