#include "game/automation/steward.hpp"

#include "domains/infrastructure/colony.hpp"
#include "domains/infrastructure/works.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "game/automation/journal.hpp"
#include "game/automation/rules.hpp"
#include "game/missions/mission.hpp"
#include "game/sight/sight.hpp"
#include "kernel/detail.hpp"
#include "kernel/orders.hpp"
#include "kernel/owners.hpp"
#include "kernel/scheduler.hpp"

namespace orrery::game {

bool Steward::directs(Id entity) const {
    return owner_of(world, entity) == faction && mode_of(world, entity, area_) != Mode::manual;
}

Checked<bool> Steward::carry_out(Id entity, Ref order, Deed deed, bool quietly) {
    if (!directs(entity)) return refuse("It is under manual control.");
    if (mode_of(world, entity, area_) == Mode::suggest) {
        const auto sound =
            check_sight(world, faction, order).and_then([&] { return check_order(world, faction, order); });
        if (!sound) return std::unexpected(sound.error());
        file_suggestion(world_, faction, std::move(deed), order);
        return false;
    }
    return give_order(world_, faction, order).transform([&] {
        // A faction that agrees to a merger is no more.
        if (!quietly && world.has<Automation>(faction)) write_journal(world_, faction, std::move(deed));
        return true;
    });
}

Checked<bool> Steward::act(Id entity, Ref order, std::string what, std::string why) {
    return carry_out(entity, order,
                     {.area = area_, .entity = entity, .what = std::move(what), .why = std::move(why)},
                     false);
}

Checked<bool> Steward::act_quietly(Id entity, Ref order, std::string what, std::string why) {
    return carry_out(entity, order,
                     {.area = area_, .entity = entity, .what = std::move(what), .why = std::move(why)}, true);
}

void Steward::report(Id entity, std::string what, std::string why) {
    note_obstacle(world_, faction,
                  {.area = area_, .entity = entity, .what = std::move(what), .why = std::move(why)});
}

Count Steward::spare_kg(Id place, GoodRow good) const {
    if (!directs(place)) return 0;
    Count kg = world.get<Stores>(place).kg[good] - promised_kg(world, place, good);
    if (const auto* policy = world.find<infrastructure::Policy>(place))
        kg -= policy->goods[good].keep_kg.value_or(0) +
              static_cast<Count>(std::ceil(infrastructure::queued_kg(world, place)[good]));
    if (const auto* yard = world.find<mechatronic::Yard>(place))
        for (const mechatronic::YardJob& job : yard->jobs) kg -= job.cost_kg[good] - job.used_kg[good];
    return std::max<Count>(kg, 0);
}

bool Steward::is_due(Id entity, double every_days) const {
    const bool players = faction == world.global<Attention>().player;
    const Seconds round =
        cadence_of(world, "automation") * (players ? 1 : world.rules<AutomationRules>().others_every_rounds);
    const Seconds period = std::max<Seconds>(span_of_days(every_days), 1);
    // Entities take turns, so that slow work is spread over the rounds.
    const Seconds shifted = world.now() + static_cast<Seconds>(format_as(entity)) * round;
    return next_multiple(shifted - round, period) <= shifted;
}

}  // namespace orrery::game
