#pragma once

#include <string>
#include <vector>

#include "game/agendas/goals.hpp"
#include "game/automation/control.hpp"
#include "kernel/goods.hpp"

namespace orrery::game {

/// One area's automation, for one faction and one round. A planner reads the world through it, and can
/// change the world only by the orders that the player could give.
class Steward {
public:
    Steward(World& changed, Id its_faction, Area area, const std::vector<Goal>& its_goals)
        : world(changed), faction(its_faction), goals(its_goals), world_(changed), area_(area) {}

    /// The faction's entities with a T that are not under manual control in this area, in order of id.
    template <class T>
    [[nodiscard]] std::vector<Id> charges() const {
        std::vector<Id> entities = world.with<T>();
        std::erase_if(entities, [&](Id entity) { return !directs(entity); });
        return entities;
    }
    [[nodiscard]] bool directs(Id entity) const;

    /// Gives the order and writes the journal, or suggests it, as the entity's mode says. The result is
    /// whether it was carried out, or why it was refused. References to components do not survive it.
    Checked<bool> act(Id entity, Ref order, std::string what, std::string why);
    /// The same for a small step that follows from an earlier one, which is kept out of the journal.
    Checked<bool> act_quietly(Id entity, Ref order, std::string what, std::string why);

    /// Tells the player what it would do but cannot. The notice lasts until a round does not repeat it.
    void report(Id entity, std::string what, std::string why);

    /// What it may take from a ship or colony: nothing of one under manual control, and never what is kept
    /// in stock, promised to a mission or needed by a queue.
    [[nodiscard]] Count spare_kg(Id place, GoodRow good) const;

    /// For work too slow for every round: whether this is the entity's round, once in so many days.
    [[nodiscard]] bool is_due(Id entity, double every_days) const;

    /// What a planner must remember between rounds. It may hold no goods, people or money.
    template <class T>
    T& memory(Id entity) {
        return world_.ensure<T>(entity);
    }

    const World& world;
    const Id faction;
    const std::vector<Goal>& goals;

private:
    Checked<bool> carry_out(Id entity, Ref order, Deed deed, bool quietly);

    World& world_;
    Area area_;
};

/// The planners, in the order in which they run. An earlier one has first call on a ship.
void plan_settling(Steward& construction);
void plan_building(Steward& construction);
void plan_supply(Steward& logistics);
void plan_crew(Steward& crew);
void plan_stocks(Steward& trade);
void plan_research(Steward& research);
void plan_exploring(Steward& exploring);
void plan_hauling(Steward& logistics);
void plan_voyages_of_trade(Steward& trade);
void plan_designs(Steward& design);
void plan_shipbuilding(Steward& construction);

/// It carries settlers or supplies for colonies that the goals call for, so no other planner may send it
/// away.
bool is_settling(const Steward& steward, Id ship);

}  // namespace orrery::game
