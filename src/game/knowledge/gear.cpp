#include "game/knowledge/gear.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/personnel/state.hpp"
#include "game/generation/surroundings.hpp"
#include "game/knowledge/rules.hpp"
#include "kernel/owners.hpp"
#include "script/rules.hpp"

namespace orrery::game::knowledge {
namespace {

using mechatronic::Rating;
using personnel::Duty;

void read_ship(const World& world, const mechatronic::Ship& ship, LazySky& sky, Gear& gear) {
    const bool has_arrays = ship.totals.working[Rating::solar_kw] > 0;
    const auto budget = mechatronic::present_power(
        world, gear.place, has_arrays ? mechatronic::sunlight_on(world, *sky, gear.place) : 0);
    const auto ratings = mechatronic::powered_ratings(world, gear.place, budget);
    gear.sensor_m2 = ratings[Rating::sensor_m2];
    gear.transmitter_kw = ratings[Rating::transmitter_kw];
    gear.food_kg_day = ratings[Rating::food_kg_day];
    gear.skims = ship.totals.working[Rating::skimming_t_day] > 0;
    gear.power_kw = budget.used_kw;
    gear.benches = ratings[Rating::research];
    if (gear.benches == 0) return;

    const double hands =
        personnel::labour(world, gear.place, Duty::science) +
        ability_of(world, gear.place, Ability::volunteers) * personnel::civilian_labour(world, gear.place);
    const double staffed = std::min(gear.benches, hands);
    gear.scientists =
        (staffed + (gear.benches - staffed) * ability_of(world, gear.place, Ability::robot_labs)) *
        multiplier(world, gear.place, research_stat);
    gear.scientists = script::rule(world, script::Rule::research, gear.place, gear.scientists);
}

void read_colony(const World& world, const infrastructure::Colony& colony, Gear& gear) {
    using infrastructure::Service;
    const auto& rules = world.rules<ExplorationRules>();
    const auto& processes = infrastructure::catalogue_of(world).processes;
    const auto& building_ids = world.rules<Table<infrastructure::Building>>().ids;
    Instruments instruments = rules.colony;
    for (const infrastructure::Works& works : colony.works) {
        const infrastructure::Process& process = processes[works.process];
        const auto count = static_cast<double>(works.on());
        gear.benches += count * process.gives[Service::research];
        if (const Instruments* own = rules.building.find(building_ids[process.building_row])) {
            instruments.sensor_m2 += count * own->sensor_m2;
            instruments.transmitter_kw += count * own->transmitter_kw;
        }
    }
    gear.power_kw = colony.services[Service::power_kw];
    // The colony's own step has applied the owner's bonus.
    gear.scientists = colony.services[Service::research];
    if (!gear.crewed || gear.power_kw <= 0) return;
    gear.sensor_m2 = instruments.sensor_m2;
    gear.transmitter_kw = instruments.transmitter_kw;
}

}  // namespace

Gear gear_of(const World& world, Id place, LazySky& sky) {
    Gear gear{.place = place};
    if (const auto* location = world.find<mechatronic::Location>(place)) {
        gear.body = location->body;
        gear.landed = location->landed;
    }
    gear.crewed = world.has<personnel::Community>(place) && personnel::people_at(world, place) > 0;
    if (const auto* ship = world.find<mechatronic::Ship>(place)) read_ship(world, *ship, sky, gear);
    if (const auto* colony = world.find<infrastructure::Colony>(place)) read_colony(world, *colony, gear);
    if (gear.sensor_m2 > 0) gear.sensor_m2 *= multiplier(world, place, sensor_stat);
    return gear;
}

std::vector<Gear> gear_of_faction(const World& world, Id faction, LazySky& sky) {
    std::vector<Gear> all;
    const std::vector<Id> owned =
        world.where<Owner>([&](const Owner& owner) { return owner.faction == faction; });
    for (const Id id : owned)
        if (world.has<infrastructure::Colony>(id)) all.push_back(gear_of(world, id, sky));
    for (const Id id : owned)
        if (const auto* ship = world.find<mechatronic::Ship>(id); ship && ship->carrier == Id::none)
            all.push_back(gear_of(world, id, sky));
    return all;
}

double send_gb_day(const World& world, const Gear& gear) {
    return gear.transmitter_kw * world.rules<ScienceRules>().gb_day_kw * sensor_range_factor(world) *
           multiplier(world, gear.place, transmission_stat) *
           (1 + ability_of(world, gear.place, Ability::laser_link));
}

void post_science_work(World& world, const Gear& gear) {
    const auto* community = world.find<personnel::Community>(gear.place);
    if (!community || !world.has<mechatronic::Ship>(gear.place)) return;
    if (gear.benches == 0 && community->work[std::to_underlying(Duty::science)] == 0) return;
    personnel::post_work(world, gear.place, Duty::science, 0);
    personnel::post_work(world, gear.place, Duty::science,
                         std::min(gear.benches, personnel::labour(world, gear.place, Duty::science)));
}

}  // namespace orrery::game::knowledge
