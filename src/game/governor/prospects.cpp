#include "game/governor/prospects.hpp"

#include "core/maths.hpp"
#include "domains/infrastructure/conditions.hpp"
#include "game/automation/rules.hpp"
#include "game/knowledge/charts.hpp"
#include "kernel/owners.hpp"

namespace orrery::game {

Prospects::Prospects(const World& world, Id faction, const infrastructure::Site& site,
                     const infrastructure::Surroundings& surroundings) {
    const infrastructure::Catalogue& catalogue = infrastructure::catalogue_of(world);
    std::vector<double> yields(catalogue.good_count);
    if (on_ground(site.footing) && acquaintance(world, faction, site.body) >= Acquaintance::surveyed)
        for (const geology::Seam& seam : geology::seams_of(world, site.body))
            if (seam.left_t >= 1) yields[seam.good] = std::max(yields[seam.good], seam.yield);
    for (const infrastructure::Process& process : catalogue.processes) {
        const infrastructure::Building& building = *process.building;
        const bool allowed =
            (!building.needs || has_unlocked(world, faction, *building.needs)) &&
            (building.footings.empty() || std::ranges::contains(building.footings, site.footing));
        const double share = allowed ? pace_at(catalogue.rules, process, surroundings) *
                                           (building.digs ? yields[process.makes[0].good] : 1) *
                                           multiplier(world, faction, name_of(building.group))
                                     : 0;
        pace.push_back(share);
        power_kw.push_back(share * power_made_kw(catalogue.rules, process, surroundings));
    }
}

std::vector<std::optional<infrastructure::ProcessRow>> Prospects::recipes(
    const World& world, const std::vector<bool>& at_hand) const {
    // Nobody would plan on a recipe that costs this many times its good's price.
    constexpr double most_times_price = 300;
    // A small colony leaves its buildings idle for most of the time, so what they cost counts for more.
    constexpr double busy_share = 0.2;
    const auto& processes = infrastructure::catalogue_of(world).processes;
    const auto& goods = world.rules<Table<Good>>().rows;
    const GovernorRules& rules = world.rules<AutomationRules>().governor;
    std::vector<std::optional<infrastructure::ProcessRow>> best(goods.size());
    std::vector<double> made_cr_kg(goods.size(), maths::infinity);
    const auto input_cr_kg = [&](GoodRow good) {
        return at_hand[good] ? std::min(made_cr_kg[good], 2 * goods[good].price_cr_t / kg_per_t)
                             : made_cr_kg[good];
    };
    // Bellman and Ford: each pass reaches one step further up the chains.
    bool improved = true;
    for (std::size_t pass = 0; improved && pass < goods.size(); ++pass) {
        improved = false;
        for (infrastructure::ProcessRow row = 0; row < processes.size(); ++row) {
            const infrastructure::Process& process = processes[row];
            if (pace[row] == 0 || process.makes.empty()) continue;
            double cr_day = process.building->workers * rules.wage_cr_day +
                            process.building->power_kw * rules.power_cr_kw_day +
                            process.cost_cr / (busy_share * rules.payback_years * days_per_year);
            for (const Lot& lot : process.uses) cr_day += lot.kg * pace[row] * input_cr_kg(lot.good);
            const auto [good, kg] = process.makes[0];
            const double cr_kg = cr_day / (kg * pace[row]);
            if (cr_kg >= made_cr_kg[good] || cr_kg > most_times_price * goods[good].price_cr_t / kg_per_t)
                continue;
            made_cr_kg[good] = cr_kg;
            best[good] = row;
            improved = true;
        }
    }
    return best;
}

}  // namespace orrery::game
