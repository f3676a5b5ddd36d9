#include "game/statecraft/council.hpp"

#include "domains/faction/chooser.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/sight/sight.hpp"
#include "kernel/detail.hpp"
#include "kernel/orders.hpp"

namespace orrery::game::statecraft {
namespace {

void validate_statecraft(const Rules& rules, const Content& /*content*/, const Checker& check) {
    for (const double* figure : {&rules.council_days, &rules.attack_odds, &rules.blockade_days,
                                 &rules.patrol_days, &rules.colonies_a_warship, &rules.colonise_years})
        check.within(*figure, 0.1, 10'000);
    for (const double* share : {&rules.patrol_chance, &rules.bounty_share, &rules.contract_funds_share})
        check.within(*share, 0, 1);
    check.within(rules.settlers, 1, 1e6);
    for (std::size_t row = 0; row < rules.move.size(); ++row)
        check.require(rules.say.find(rules.move.ids[row]) != nullptr, rules.move.rows[row],
                      "`statecraft.say` has no entry for it");
}

}  // namespace

admiralty::Saying say(const World& world, std::string_view key, const faction::Words& words) {
    return admiralty::fill_in(rules_of(world).say.at(key, "entry of the journal"), words);
}

Council::Council(Steward& its_steward)
    : steward(its_steward),
      world(its_steward.world),
      faction(its_steward.faction),
      census(world),
      temper(census.temper_of(faction)) {}

void Council::add(std::string_view key, double score, std::shared_ptr<void> order, const Type& type,
                  const faction::Words& words) {
    const Ref fields{type, order.get()};
    if (!check_sight(world, faction, fields) || !check_order(world, faction, fields)) return;
    scores_.push_back(rules_of(world).move.at(key, "move") + score);
    moves_.push_back({std::move(order), &type, say(world, key, words)});
}

void Council::decide() {
    scores_.push_back(rules_of(world).quiet_score);
    Stream stream = world.stream("council", faction);
    const std::size_t chosen =
        faction::draw_option(faction::chances_of(scores_, world.rules<faction::ChooserRules>()), stream);
    if (chosen == moves_.size()) return;
    const Move& move = moves_[chosen];
    std::ignore = admiralty::act(steward, faction, Ref{*move.type, move.order.get()}, move.saying);
}

bool has_rivals(const World& world, Id faction) {
    return world.has<politics::Power>(faction) && world.with<politics::Power>().size() > 1;
}

bool is_ambitious(const World& world, Id faction) {
    const auto* power = world.find<politics::Power>(faction);
    return power && !power->peaceful && !power->relentless && faction != world.global<Attention>().player;
}

void install_statecraft(Engine& engine) { engine.schema.add<Rules>("statecraft", validate_statecraft); }

}  // namespace orrery::game::statecraft
