#include <map>

#include "domains/infrastructure/conditions.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/personnel/rules.hpp"
#include "game/agendas/gauge.hpp"

/// An input-output sum over rated figures. It asks what the buildings could do, and not whether they have the
/// workers and power to do it today.
namespace orrery::game::agendas {
namespace {

struct Plant {
    const infrastructure::Process* process;
    double count;
};

/// The peopled colonies of one body. The lists are by GoodRow.
struct Economy {
    std::vector<Plant> plants;
    /// By people and by repairs.
    std::vector<double> consumed_kg_day;

    void add(const World& world, Id id) {
        const auto& catalogue = infrastructure::catalogue_of(world);
        const auto& colony = world.get<infrastructure::Colony>(id);
        consumed_kg_day.resize(catalogue.good_count);
        for (const Lot& need : personnel::daily_needs(world, id)) consumed_kg_day[need.good] += need.kg;
        for (const auto& works : colony.works) {
            const auto& process = catalogue.processes[works.process];
            const auto count = static_cast<double>(works.count);
            consumed_kg_day[catalogue.parts] +=
                count * process.building->parts_t_year * kg_per_t / days_per_year;
            const bool worked_out = process.building->digs && !works.seam;
            if (!worked_out && infrastructure::pace_at(catalogue.rules, process, colony.surroundings) > 0)
                plants.push_back({&process, count});
        }
    }

    /// Of the plants whose inputs are all among those `secured`.
    [[nodiscard]] std::vector<double> capacity_kg_day(const std::vector<bool>& secured) const {
        std::vector<double> capacity(consumed_kg_day.size());
        for (const auto& [process, count] : plants)
            if (std::ranges::all_of(process->uses, [&](const Lot& input) { return secured[input.good]; }))
                for (const Lot& product : process->makes) capacity[product.good] += product.kg * count;
        return capacity;
    }

    /// What is consumed, with the inputs that making it takes, and theirs.
    [[nodiscard]] std::vector<double> demand_kg_day() const {
        constexpr int deepest_chain = 12;
        const auto capacity = capacity_kg_day(std::vector(consumed_kg_day.size(), true));
        std::vector<double> demand = consumed_kg_day;
        for (int round = 0; round < deepest_chain; ++round) {
            std::vector<double> next = consumed_kg_day;
            for (const auto& [process, count] : plants) {
                if (process->makes.empty()) continue;
                const GoodRow product = process->makes.front().good;
                const double running = count * infrastructure::share_met(demand[product], capacity[product]);
                for (const Lot& input : process->uses) next[input.good] += input.kg * running;
            }
            demand = std::move(next);
        }
        return demand;
    }

    [[nodiscard]] bool supplies(GoodRow wanted, bool may_go_without) const {
        const std::vector<double> demand = demand_kg_day();
        if (demand[wanted] == 0 && may_go_without) return true;
        std::vector secured(demand.size(), true);
        for (bool changed = true; changed;) {
            changed = false;
            const auto capacity = capacity_kg_day(secured);
            for (GoodRow good = 0; good < demand.size(); ++good) {
                if (!secured[good] || (capacity[good] > 0 && capacity[good] >= demand[good])) continue;
                secured[good] = false;
                changed = true;
            }
        }
        return secured[wanted];
    }
};

/// People who breathe the open air, or whose kind has no use for this, need make none of it.
bool is_a_need(const Content& content, GoodRow good) {
    return std::ranges::any_of(content.get<personnel::PeopleRules>().species.ids, [&](const auto& species) {
        return std::ranges::contains(personnel::daily_needs(content, species, 1, {}), good, &Lot::good);
    });
}

}  // namespace

bool is_self_sufficient(const Gauge& gauge, std::string_view good) {
    const World& world = gauge.world;
    std::map<Id, Economy> by_body;
    for (const Id colony : gauge.colonies())
        if (personnel::people_at(world, colony) > 0)
            by_body[world.get<mechatronic::Location>(colony).body].add(world, colony);
    const GoodRow row = good_row(world.content(), good);
    const bool vital = is_a_need(world.content(), row);
    return std::ranges::any_of(by_body, [&](const auto& entry) { return entry.second.supplies(row, vital); });
}

}  // namespace orrery::game::agendas
