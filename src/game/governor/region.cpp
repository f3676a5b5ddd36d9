#include "game/governor/region.hpp"

#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/location.hpp"
#include "game/automation/rules.hpp"

namespace orrery::game {

std::vector<Region> regions_of(const Steward& steward) {
    const World& world = steward.world;
    std::vector<Region> regions;
    for (const Id colony : steward.charges<infrastructure::Colony>()) {
        if (personnel::people_at(world, colony) == 0) continue;
        const auto& here = world.get<mechatronic::Location>(colony);
        const auto shared = std::ranges::find_if(regions, [&](const Region& region) {
            const auto& there = world.get<mechatronic::Location>(region[0]);
            return here.landed && there.landed && here.body == there.body;
        });
        (shared == regions.end() ? regions.emplace_back() : *shared).push_back(colony);
    }
    return regions;
}

std::vector<double> people_use_kg_day(const World& world, Id colony, bool comforts) {
    std::vector<double> kg_day(world.rules<Table<Good>>().size());
    for (const Lot& lot : personnel::daily_needs(world, colony)) kg_day[lot.good] += lot.kg;
    if (comforts)
        for (const Lot& lot : personnel::daily_comforts(world, colony)) kg_day[lot.good] += lot.kg;
    return kg_day;
}

bool is_made(const World& world, const Region& region, GoodRow good) {
    const auto& processes = infrastructure::catalogue_of(world).processes;
    return std::ranges::any_of(region, [&](Id colony) {
        return std::ranges::any_of(
            world.get<infrastructure::Colony>(colony).works, [&](const infrastructure::Works& works) {
                return std::ranges::contains(processes[works.process].makes, good, &Lot::good);
            });
    });
}

bool is_dear(const World& world, Id colony, GoodRow good) {
    const Id id = economy::market_at(world, colony);
    const auto* market = world.find<economy::Market>(id);
    return market && economy::price_cr_t(world, id, good) / kg_per_t >
                         world.rules<AutomationRules>().governor.dear_times *
                             usual_cr_kg(world.content().derived<economy::Tariff>(), *market, good);
}

bool is_in_scope(const World& world, Id colony, const Condition& condition) {
    return !condition.charter || charter_of(world, colony) == *condition.charter;
}

Count colonists_wanted(const std::vector<Goal>& goals, std::string_view charter) {
    double people = 0;
    for (const Goal& goal : goals)
        if (goal.condition.measure == "colonists" && goal.condition.charter == charter)
            people = std::max(people, goal.condition.at_least.value_or(0));
    return static_cast<Count>(std::ceil(std::min(people, 1e15)));
}

std::string charter_of(const World& world, Id colony) {
    const auto* charter = world.find<Charter>(colony);
    return charter ? charter->id : "";
}

std::string for_task(const Goal& goal) { return fmt::format("The agenda asks: {}.", goal.task); }

}  // namespace orrery::game
