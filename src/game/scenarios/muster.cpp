#include "game/scenarios/muster.hpp"

namespace orrery::game {
namespace {

MusteredShip muster_ship(const Content& content, const std::string& key, const ShipSpec& spec,
                         const PlannedShip& plan) {
    using mechatronic::Rating;
    MusteredShip ship{.key = key,
                      .name = spec.name.value_or(plan.layout.name),
                      .purpose = plan.purpose,
                      .layout = plan.layout,
                      .people = plan.people,
                      .hold_t = in_tonnes(plan.hold_kg),
                      .cargo_t = in_tonnes(plan.hold_kg - plan.free_hold_kg()),
                      .faults = plan.faults};
    if (plan.layout.modules.empty()) return ship;
    const mechatronic::Ratings has = mechatronic::ratings_of(content, plan.layout);
    ship.berths = has[Rating::berths];
    ship.cryo_beds = has[Rating::cryo_beds];
    mechatronic::Conditions conditions;
    if (const Count awake = plan.people.total() - plan.people.asleep; awake > 0)
        conditions.people = static_cast<double>(awake);
    ship.figures = mechatronic::figures_of(content, plan.layout, conditions);
    return ship;
}

}  // namespace

void seed_ships(StartingFaction& faction, const std::string& world_seed) {
    for (std::size_t i = 0; i < faction.ship.size(); ++i)
        if (auto& seed = faction.ship.rows[i].seed; !seed) seed = world_seed + "/" + faction.ship.ids[i];
}

Muster muster(const Content& content, StartingFaction faction, const std::string& world_seed) {
    seed_ships(faction, world_seed);
    std::vector<PlannedShip> plans = plan_ships(content, faction.ship, Stream(world_seed));
    Muster result;
    std::vector<PlannedShip*> carriers;
    for (std::size_t i = 0; i < plans.size(); ++i) {
        if (faction.ship.rows[i].stowed_in) continue;
        carriers.push_back(&plans[i]);
        result.room_t += in_tonnes(plans[i].free_hold_kg());
    }
    if (const auto spread = spread_manifest(content, faction.manifest, carriers); !spread)
        result.manifest_fault = spread.error().reason;
    result.ships.reserve(plans.size());
    for (std::size_t i = 0; i < plans.size(); ++i)
        result.ships.push_back(muster_ship(content, faction.ship.ids[i], faction.ship.rows[i], plans[i]));
    return result;
}

void validate_muster(const StartingFaction& faction, const Content& content, const std::string& world_seed,
                     const Checker& check) {
    const Muster result = muster(content, faction, world_seed);
    for (std::size_t i = 0; i < result.ships.size(); ++i)
        if (const auto& faults = result.ships[i].faults; !faults.empty())
            check.refuse(faction.ship.rows[i], faults[0]);
    if (result.manifest_fault) check.refuse(faction.manifest, *result.manifest_fault);
}

}  // namespace orrery::game
