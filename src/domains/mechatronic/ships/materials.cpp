#include "domains/mechatronic/ships/materials.hpp"

#include <algorithm>
#include <cmath>

#include "domains/mechatronic/ships/work.hpp"
#include "domains/mechatronic/ships/yard.hpp"

namespace orrery::mechatronic {
namespace {

class MaterialPlanner {
public:
    MaterialPlanner(const World& world, Id ship)
        : tables_(&ship_tables(world)),
          built_(&world.get<Ship>(ship).totals.built),
          free_kg_(world.get<Stores>(ship).kg),
          plan_{std::vector<Count>(free_kg_.size()), std::vector<Count>(free_kg_.size())} {}

    void claim(GoodRow good, Count kg, int depth = 0) {
        // A pack's recipes may go round in a circle.
        constexpr int longest_chain = 5;
        const Count stocked_kg = std::min(kg, free_kg_[good]);
        free_kg_[good] -= stocked_kg;
        kg -= stocked_kg;
        if (kg == 0) return;
        const auto row = depth < longest_chain ? maker_of(good) : std::nullopt;
        (row ? plan_.make_kg : plan_.fetch_kg)[good] += kg;
        if (!row) return;
        if (!std::ranges::contains(plan_.recipes, *row)) plan_.recipes.push_back(*row);
        const ShipTables::Batch& batch = tables_->batches[*row];
        const double batches = static_cast<double>(kg) / batch.gives.front().kg;
        (batch.recipe->plant == Rating::builds_t_day ? plan_.building_t : plan_.refining_t) +=
            batches * batch.recipe->effort_t;
        for (const Lot& input : batch.takes) {
            constexpr double most_kg = 1e15;
            claim(input.good, static_cast<Count>(std::ceil(std::min(input.kg * batches, most_kg))),
                  depth + 1);
        }
    }

    MaterialPlan plan() && { return std::move(plan_); }

private:
    [[nodiscard]] std::optional<std::size_t> maker_of(GoodRow good) const {
        if (tables_->bays[good] != Rating::hold_t) return std::nullopt;
        for (std::size_t row = 0; row < tables_->batches.size(); ++row)
            if (const ShipTables::Batch& batch = tables_->batches[row];
                batch.gives.front().good == good && (*built_)[batch.recipe->plant] > 0)
                return row;
        return std::nullopt;
    }

    const ShipTables* tables_;
    const Ratings* built_;
    std::vector<Count> free_kg_;
    MaterialPlan plan_;
};

}  // namespace

MaterialPlan plan_materials(const World& world, Id ship) {
    MaterialPlanner planner(world, ship);
    if (const auto* yard = world.find<Yard>(ship))
        for (const YardJob& job : yard->jobs)
            for (GoodRow good = 0; good < job.cost_kg.size(); ++good)
                planner.claim(good, job.cost_kg[good] - job.used_kg[good]);
    return std::move(planner).plan();
}

void start_making_materials(World& world, Id ship) {
    for (const std::size_t recipe : plan_materials(world, ship).recipes)
        if (!std::ranges::contains(world.get<Ship>(ship).refining, recipe, &Refining::recipe))
            switch_recipe_on(world, ship, {recipe});
}

bool awaits_materials(const World& world, Id ship) {
    const auto* yard = world.find<Yard>(ship);
    if (!yard) return false;
    const YardJob& job = yard->jobs.front();
    for (GoodRow good = 0; good < job.cost_kg.size(); ++good)
        if (job.cost_kg[good] - job.used_kg[good] > world.get<Stores>(ship).kg[good]) return true;
    return false;
}

}  // namespace orrery::mechatronic
