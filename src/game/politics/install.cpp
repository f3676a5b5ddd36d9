#include "game/politics/install.hpp"

#include "game/knowledge/sharing.hpp"
#include "game/politics/nations.hpp"
#include "game/politics/opinion.hpp"
#include "game/politics/orders.hpp"
#include "game/politics/succession.hpp"
#include "game/politics/unrest.hpp"
#include "kernel/money.hpp"

namespace orrery::game {
namespace politics {
namespace {

/// It runs just after the year's accounts have closed.
void levy_tribute(World& world, Id subject) {
    const Id overlord = overlord_of(world, subject);
    const Decrees decrees = world.get<Power>(overlord).decrees;
    double income_cr = 0;
    for (const std::string& cause : rules_of(world).income)
        if (const Count* credits = world.get<Purse>(subject).last_year.find(cause))
            income_cr += static_cast<double>(std::max<Count>(*credits, 0));
    const Count due_cr = std::llround(income_cr * decrees.tribute_share);
    const Count paid_cr =
        world.get<Power>(subject).withholds_tribute ? 0 : pay(world, subject, overlord, due_cr, "tribute");
    world.get<Fealty>(subject).last_tribute_cr = paid_cr;
    if (paid_cr < due_cr) note_breach(world, subject, "It did not pay its tribute.");
    if (decrees.most_weapon_mw && Census(world).of(subject).fleet_mw > *decrees.most_weapon_mw)
        note_breach(world, subject, "Its ships carry more weapons than are allowed.");
}

void run_year(World& world, Seconds /*cadence*/) {
    admit_nations(world);
    for (const Id subject : world.with<Fealty>()) levy_tribute(world, subject);
}

void run_politics(World& world, Seconds cadence) {
    if (world.with<Power>().empty()) return;
    const double years = static_cast<double>(cadence) / seconds_per_year;
    end_empty_factions(world);
    for (const Id faction : world.with<Power>()) {
        forget_old_memories(world, faction);
        Power& power = world.get<Power>(faction);
        power.reputation *= 1 - std::min(years / rules_of(world).reputation_years, 1.0);
        std::vector<Id> allies;
        for (const Relation& relation : power.relations)
            if (relation.shares_data) allies.push_back(relation.other);
        share_findings(world, faction, allies);
    }
    meet_natives(world, years);
    stir_unrest(world, years);
}

}  // namespace
}  // namespace politics

void install_politics(Engine& engine) {
    politics::add_rules(engine.schema);
    engine.add_component<politics::Power>("power");
    engine.add_component<politics::Fealty>("fealty");
    engine.add_component<politics::Unrest>("unrest");
    politics::install_orders(engine);
    politics::install_nations(engine);
    engine.systems.push_back({"politics", politics::run_politics});
    engine.systems.push_back({"tribute", politics::run_year});
    engine.farewells.push_back(politics::forget_in_politics);
}

}  // namespace orrery::game
