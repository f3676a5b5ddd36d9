// Sending a stowed craft to the ground, and getting it back.
#include <algorithm>
#include <utility>

#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/personnel/community.hpp"
#include "game/missions/captain.hpp"
#include "game/missions/sources.hpp"
#include "game/missions/words.hpp"

namespace orrery::game::missions {
namespace {

/// A carrier gives its shuttle at most this share of what it lives on.
constexpr double lent_share = 0.2;

bool is_propellant(const World& world, GoodRow good) {
    return std::ranges::contains(mechatronic::ship_tables(world).modules->propellants, good);
}

/// What it could take down, and still come back empty.
Count landable_kg(const World& world, Id craft, Id body, Count most_kg) {
    const mechatronic::Outset empty = mechatronic::outset_of(world, craft);
    for (Count kg = most_kg; kg > 0; kg = kg * 4 / 5) {
        mechatronic::Outset laden = empty;
        laden.mass_t += in_tonnes(kg);
        auto down = after_hop(world, craft, laden, body, mechatronic::Way::down);
        if (!down) continue;
        down->mass_t -= in_tonnes(kg);
        if (after_hop(world, craft, *down, body, mechatronic::Way::up)) return kg;
    }
    return 0;
}

/// Everyone and all its cargo go back to the carrier, since a hangar does not feed people under way.
void empty_craft(const Captain& captain, Id craft) {
    const World& world = captain.world;
    const std::vector<Count> full_kg = mechatronic::full_stores_kg(world, craft);
    for (GoodRow good = 0; good < full_kg.size(); ++good)
        if (const Count spare = world.get<Stores>(craft).kg[good] - full_kg[good]; spare > 0)
            std::ignore = pass_goods(captain, craft, captain.ship, good, spare);
    const Count room = personnel::room_for(world, captain.ship);
    const Count crew = std::min(personnel::crew_at(world, craft), room);
    std::ignore = captain.give(mechatronic::Board{
        craft, captain.ship, crew, std::min(personnel::civilians_at(world, craft), room - crew)});
}

Checked<void> bring_back(const Captain& captain, Id craft) {
    const World& world = captain.world;
    if (world.get<mechatronic::Ship>(craft).carrier != Id::none) return {};
    std::ignore = captain.give(mechatronic::StopShip{craft});
    const auto* where = world.find<mechatronic::Location>(craft);
    if (where && where->landed && mechatronic::needs_shuttles(world, craft, captain.ship)) {
        if (world.get<mechatronic::Ship>(craft).totals.failures > 0)
            std::ignore = captain.give(mechatronic::Repair{craft});
        if (auto up = lift_off(captain, craft); !up) return up;
    }
    if (!mechatronic::can_reach(world, craft, captain.ship)) return refuse("It is not in reach.");
    empty_craft(captain, craft);
    return captain.give(mechatronic::Dock{craft, captain.ship});
}

void end_sortie(World& world, Id carrier) {
    world.remove<OnMission>(world.get<Sortie>(carrier).craft);
    world.remove<Sortie>(carrier);
}

}  // namespace

Id craft_out(const Captain& captain) {
    const auto* sortie = captain.world.find<Sortie>(captain.ship);
    return sortie ? sortie->craft : Id::none;
}

Checked<void> ready_craft(const Captain& captain, Id craft, Id carrier) {
    constexpr double worn = 0.15;
    const World& world = captain.world;
    const auto& own = world.get<mechatronic::Ship>(craft);
    for (int i = 0; i < std::ssize(own.fittings); ++i)
        if (own.fittings[i].failed || own.fittings[i].hole_cm2 > 0 || own.fittings[i].wear > worn)
            std::ignore = captain.give(mechatronic::Repair{craft, i});
    for (const Lot& lack : mechatronic::supplies_lacking(world, craft)) {
        const auto held_kg = static_cast<double>(world.get<Stores>(carrier).kg[lack.good]);
        const double kg = std::min(lack.kg, is_propellant(world, lack.good) ? held_kg : held_kg * lent_share);
        std::ignore = pass_goods(captain, carrier, craft, lack.good, static_cast<Count>(kg));
    }
    // This lets the air into its compartments at once.
    if (own.totals.thin_air) std::ignore = captain.give(mechatronic::Resupply{{craft}, carrier});
    const Count lacking = mechatronic::crew_lacking(world, craft);
    if (lacking == 0) return {};
    const Count spare = personnel::crew_at(world, carrier) - 1;
    const auto boarded = spare > 0
                             ? captain.give(mechatronic::Board{carrier, craft, std::min(lacking, spare)})
                             : refuse("{} has nobody to spare.", captain.name(carrier));
    if (boarded || personnel::crew_at(world, craft) > 0) return {};
    return refuse("{} needs a pilot. {}", captain.name(craft), boarded.error().reason);
}

Headway send_down(const Captain& captain, Id craft, Id beside, std::optional<Want> cargo) {
    World& world = captain.world;
    if (captain.is_landed())
        if (Headway up = done_unless(lift_off(captain, captain.ship)); !up) return up;
    if (auto ready = ready_craft(captain, craft, captain.ship); !ready) return stuck(ready.error().reason);
    const Id body = captain.here();
    if (const auto able = check_visit(world, craft, mechatronic::outset_of(world, craft), body); !able) {
        empty_craft(captain, craft);
        const auto drive = main_drive(world, craft);
        if (!drive) return stuck(able.error().reason);
        const GoodRow fuel = propellant_of(world, *drive);
        const Count lack_kg = mechatronic::bay_room_kg(world, craft, fuel);
        if (captain.post.errand || captain.post.stage.detours > 0 || lack_kg == 0)
            return stuck(fmt::format("{} {} needs {} of {} for it. {}", able.error().reason,
                                     captain.name(captain.ship), format_mass(static_cast<double>(lack_kg)),
                                     mechatronic::good_in_words(world, fuel),
                                     captain.post.errand ? "" : captain.post.stage.shortfall));
        captain.note(fmt::format("It gets {} for {} first.", mechatronic::good_in_words(world, fuel),
                                 captain.name(craft)));
        return begin_errand(captain, {.wants = {{fuel, captain.held_kg(fuel) + lack_kg, Effort::utmost}}});
    }
    if (auto out = captain.give(mechatronic::Undock{craft}); !out) return stuck(out.error().reason);
    world.set(captain.ship, Sortie{craft});
    if (!world.has<OnMission>(craft)) world.set(craft, OnMission{captain.mission_id});
    if (cargo) {
        const Count most_kg = std::min(cargo->kg, mechatronic::room_kg(world, craft, cargo->good));
        std::ignore =
            pass_goods(captain, captain.ship, craft, cargo->good, landable_kg(world, craft, body, most_kg));
    }
    const auto landed = land(captain, craft, beside);
    if (!landed) recover_craft(captain);
    return done_unless(landed);
}

Headway recover_craft(const Captain& captain) {
    World& world = captain.world;
    const Id craft = craft_out(captain);
    if (craft == Id::none) return done();
    const auto back = bring_back(captain, craft);
    if (!back) {
        std::optional<Seconds>& overdue = world.get<Sortie>(captain.ship).overdue;
        overdue = overdue.value_or(world.now());
        const double waited_days = static_cast<double>(world.now() - overdue.value_or(0)) / seconds_per_day;
        if (waited_days < captain.rules.rescue_days && body_at(world, craft) == captain.here())
            return stuck(fmt::format("{} is waiting for its shuttle. {}", captain.name(captain.ship),
                                     back.error().reason));
        record_mission_event(world, captain.mission_id, "mission_stuck",
                             fmt::format("goes on without {}. {}", captain.name(craft), back.error().reason));
    }
    end_sortie(world, captain.ship);
    return done();
}

}  // namespace orrery::game::missions
