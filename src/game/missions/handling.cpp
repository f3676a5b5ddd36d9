// Moving goods and crew between a ship and the places at its body.
#include <algorithm>

#include "core/sorting.hpp"
#include "domains/economy/markets/orders.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/infrastructure/freight.hpp"
#include "domains/infrastructure/works.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/materials.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "domains/personnel/orders.hpp"
#include "game/automation/control.hpp"
#include "game/missions/captain.hpp"
#include "game/missions/handling.hpp"
#include "game/missions/sources.hpp"
#include "kernel/money.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::missions {
namespace {

/// Automation leaves alone what the player has taken in hand.
bool is_off_limits(const Captain& captain, Id place) {
    const auto* control = captain.world.find<Control>(place);
    return captain.order.automated && control && (control->taken_over || control->mode == Mode::manual);
}

Checked<Count> deal(const Captain& captain, Id market, GoodRow good, Count kg, Flow flow) {
    const bool buys = flow == Flow::aboard;
    const Count most_kg =
        std::min(kg, economy::most_to_deal_kg(captain.world, captain.ship, market, good,
                                              buys ? economy::Side::buy : economy::Side::sell));
    // With nothing to deal, the refusal of the whole says why.
    const economy::Buy order{captain.ship, market, captain.good_id(good),
                             in_tonnes(most_kg > 0 ? most_kg : kg)};
    const auto given = buys ? captain.give(order) : captain.give(economy::Sell{order});
    return given.transform([&] { return most_kg; });
}

Checked<Count> shift_directly(const Captain& captain, Id place, GoodRow good, Count kg, Flow flow) {
    if (flow == Flow::aboard && captain.is_landed()) {
        kg = liftable_kg(captain.world, captain.ship, good, kg);
        if (kg == 0) return refuse("{} could not lift off with any more.", captain.name(captain.ship));
    }
    if (captain.world.has<economy::Market>(place)) return deal(captain, place, good, kg, flow);
    return flow == Flow::aboard ? pass_goods(captain, place, captain.ship, good, kg)
                                : pass_goods(captain, captain.ship, place, good, kg);
}

/// By one-way landers, which use up goods of the ship's own.
bool drop_goods(const Captain& captain, Id place, GoodRow good, Count kg, Count& moved_kg) {
    const Count before_kg = captain.held_kg(good);
    if (!captain.give(infrastructure::DropCargo{captain.ship, place, captain.good_id(good), in_tonnes(kg)}))
        return false;
    moved_kg += std::min(kg, before_kg - captain.held_kg(good));
    return true;
}

/// One trip, which takes a day.
Headway shift_by_craft(const Captain& captain, Id craft, Id place, const Want& lot, Flow flow,
                       Count& moved_kg) {
    const World& world = captain.world;
    const bool fetches = flow == Flow::aboard;
    const Count before_kg = captain.held_kg(lot.good);
    if (Headway down = send_down(captain, craft, place, fetches ? std::nullopt : std::optional(lot)); !down)
        return down;
    if (const auto drive = main_drive(world, craft)) {
        const GoodRow fuel = propellant_of(world, *drive);
        if (fetches || fuel != lot.good)
            std::ignore = pass_goods(
                captain, place, craft, fuel,
                std::min(mechatronic::bay_room_kg(world, craft, fuel), spare_kg(captain, place, fuel, 0)));
    }
    const Count carried_kg = std::min(lot.kg, before_kg - captain.held_kg(lot.good));
    const Count room_kg = std::min(lot.kg, mechatronic::room_kg(world, captain.ship, lot.good));
    const auto moved =
        fetches ? pass_goods(captain, place, craft, lot.good, liftable_kg(world, craft, lot.good, room_kg))
                : pass_goods(captain, craft, place, lot.good, carried_kg);
    if (Headway home = recover_craft(captain); !home) return home;
    const Count net_kg = fetches ? captain.held_kg(lot.good) - before_kg : moved.value_or(0);
    if (net_kg <= 0)
        return stuck(fmt::format("{} can carry no {} between {} and orbit.", captain.name(craft),
                                 mechatronic::good_in_words(world, lot.good), captain.name(place)));
    moved_kg += net_kg;
    return captain.busy(Activity::working,
                        fmt::format("Shuttling cargo {} {}.", fetches ? "from" : "to", captain.name(place)),
                        1);
}

}  // namespace

Count liftable_kg(const World& world, Id craft, GoodRow good, Count most_kg) {
    // Air and rations come and go, so it keeps a little in hand.
    constexpr double slack = 1.01;
    const auto lifts = [&](Count kg) {
        mechatronic::Outset outset = mechatronic::outset_of(world, craft);
        outset.mass_t = (outset.mass_t + in_tonnes(kg)) * slack;
        for (const mechatronic::Drive drive : mechatronic::all_drives)
            if (propellant_of(world, drive) == good)
                outset.propellant_t[std::to_underlying(drive)] += in_tonnes(kg);
        return after_hop(world, craft, outset, body_at(world, craft), mechatronic::Way::up).has_value();
    };
    // One that cannot leave as it is loses nothing by taking more.
    if (lifts(most_kg) || !lifts(0)) return most_kg;
    Count least_kg = 0;
    while (most_kg - least_kg > 1) {
        const Count middle_kg = (least_kg + most_kg) / 2;
        (lifts(middle_kg) ? least_kg : most_kg) = middle_kg;
    }
    return least_kg;
}

Count unreserved_kg(const World& world, Id place, GoodRow good, double spared_days) {
    double kept_kg = 0;
    for (const Lot& need : personnel::daily_needs(world, place))
        if (need.good == good) kept_kg += need.kg * spared_days;
    const auto& tables = mechatronic::ship_tables(world);
    const bool is_vital = good == tables.parts || good == tables.modules->reactor_fuel || kept_kg > 0;
    if (const auto* turnover = world.find<infrastructure::Turnover>(place); turnover && is_vital)
        kept_kg += std::max(turnover->wants_kg_day[good] - turnover->made_kg_day[good], 0.0) * spared_days;
    if (world.has<mechatronic::Ship>(place) && is_vital)
        kept_kg = std::max(kept_kg, static_cast<double>(mechatronic::full_stores_kg(world, place)[good]) / 2);
    if (const auto* policy = world.find<infrastructure::Policy>(place))
        kept_kg = std::max(kept_kg, static_cast<double>(policy->goods[good].keep_kg.value_or(0)));
    return std::max<Count>(world.get<Stores>(place).kg[good] - static_cast<Count>(kept_kg), 0);
}

Count spare_kg(const Captain& captain, Id place, GoodRow good, double spared_days) {
    const World& world = captain.world;
    if (world.has<economy::Market>(place)) return world.get<Stores>(place).kg[good];
    if (!may_command(world, captain.faction, place) || is_off_limits(captain, place)) return 0;
    const Count free_kg = unreserved_kg(world, place, good, spared_days);
    if (!captain.order.automated || free_kg == 0) return free_kg;
    return std::max<Count>(free_kg - promised_by_player_kg(world, place, good), 0);
}

Checked<Count> pass_goods(const Captain& captain, Id from, Id to, GoodRow good, Count kg) {
    if (kg <= 0) return refuse("There is no {} to move.", mechatronic::good_in_words(captain.world, good));
    const auto handover = mechatronic::largest_handover(captain.world, from, to, good, kg);
    if (!handover) return std::unexpected(handover.error());
    mechatronic::Load order{.good = captain.good_id(good), .tonnes = in_tonnes(handover->kg)};
    const bool loads = to == captain.ship || !captain.world.has<mechatronic::Ship>(from);
    order.ship = loads ? to : from;
    (loads ? order.from : order.to) = loads ? from : to;
    return captain.give(order).transform([&] { return handover->kg; });
}

Headway shift_goods(const Captain& captain, Id place, GoodRow good, Count kg, Flow flow, Count& moved_kg) {
    const World& world = captain.world;
    const auto moved = shift_directly(captain, place, good, kg, flow);
    moved_kg += moved.value_or(0);
    if (moved == kg) return done();
    const auto* where = world.find<mechatronic::Location>(place);
    const bool is_below = where && where->landed && where->body == captain.here() &&
                          mechatronic::needs_shuttles(world, captain.ship, place);
    const bool is_market = world.has<economy::Market>(place);
    const Id receiver = flow == Flow::aboard ? captain.ship : place;
    if (!is_below || mechatronic::room_kg(world, receiver, good) == 0 ||
        (is_market && mechatronic::can_reach(world, captain.ship, place)))
        return moved ? done() : stuck(moved.error().reason);

    const Count left_kg = kg - moved.value_or(0);
    const auto landed = land_for_visit(captain, place);
    if (landed) return again();
    if (const Id craft = shuttle_for(world, captain.ship, where->body, mechatronic::Rating::hold_t);
        craft != Id::none && !is_market) {
        Headway trip = shift_by_craft(captain, craft, place, {good, left_kg}, flow, moved_kg);
        if (!trip.is_stuck() || flow == Flow::aboard) return trip;
    }
    if (flow == Flow::ashore && drop_goods(captain, place, good, left_kg, moved_kg)) return done();
    if (moved) return done();
    return stuck(fmt::format("{} {} It needs a spaceport there, or a shuttle that can land.",
                             moved.error().reason, landed.error().reason));
}

std::vector<Consignment> materials_lacking(const World& world, Id place) {
    std::vector<Count> lacking_kg(world.get<Stores>(place).kg.size());
    if (world.has<mechatronic::Ship>(place)) {
        lacking_kg = mechatronic::plan_materials(world, place).fetch_kg;
    } else if (world.has<infrastructure::Colony>(place)) {
        const std::vector<double> queued_kg = infrastructure::queued_kg(world, place);
        for (GoodRow good = 0; good < lacking_kg.size(); ++good)
            lacking_kg[good] =
                static_cast<Count>(std::ceil(queued_kg[good])) - world.get<Stores>(place).kg[good];
        for (const Lot& lot : mechatronic::yard_wants(world, place))
            lacking_kg[lot.good] = static_cast<Count>(std::ceil(lot.kg + queued_kg[lot.good]));
    }
    std::vector<Consignment> bill;
    for (GoodRow good = 0; good < lacking_kg.size(); ++good)
        if (lacking_kg[good] > 0) bill.push_back({good, lacking_kg[good]});
    return bill;
}

std::vector<Consignment> shortages_of(const World& world, Id place) {
    const std::vector<Count>& held_kg = world.get<Stores>(place).kg;
    std::vector<double> kg_day(held_kg.size());
    for (const Lot& need : personnel::daily_needs(world, place)) kg_day[need.good] += need.kg;
    if (const auto* turnover = world.find<infrastructure::Turnover>(place))
        for (GoodRow good = 0; good < kg_day.size(); ++good)
            kg_day[good] += turnover->wants_kg_day[good] - turnover->made_kg_day[good];
    std::vector<Consignment> bill;
    for (GoodRow good = 0; good < kg_day.size(); ++good)
        if (const Count kg = static_cast<Count>(kg_day[good] * days_per_year) - held_kg[good]; kg > 0)
            bill.push_back({good, kg});
    // What will run out first is loaded first.
    sort_stably(bill, {}, [&](const Consignment& lot) {
        return static_cast<double>(held_kg[lot.good]) / kg_day[lot.good];
    });
    for (const Consignment& material : materials_lacking(world, place)) {
        const auto lot = std::ranges::find(bill, material.good, &Consignment::good);
        (lot == bill.end() ? bill.emplace_back(material.good) : *lot).left_kg += material.left_kg;
    }
    return bill;
}

Count take_handy(const Captain& captain, GoodRow good, Count kg, bool may_buy) {
    const World& world = captain.world;
    Count taken_kg = 0;
    for (const Id place : mechatronic::suppliers_of(world, captain.ship)) {
        const Count spare = spare_kg(captain, place, good, captain.rules.spared_days[1]);
        taken_kg +=
            pass_goods(captain, place, captain.ship, good, std::min(kg - taken_kg, spare)).value_or(0);
    }
    if (!may_buy || captain.here() == Id::none) return taken_kg;
    for (const Id market : world.with<economy::Market>())
        if (taken_kg < kg && body_at(world, market) == captain.here() &&
            world.get<Stores>(market).kg[good] > 0)
            taken_kg += deal(captain, market, good, kg - taken_kg, Flow::aboard).value_or(0);
    return taken_kg;
}

void top_up(const Captain& captain) {
    const World& world = captain.world;
    const auto& tables = mechatronic::ship_tables(world);
    if (captain.here() == Id::none) return;
    for (const Want& want : wants_of(captain))
        if (const Count lack_kg = want.kg - captain.held_kg(want.good); lack_kg > want.kg / 100)
            take_handy(
                captain, want.good, lack_kg,
                lack_kg > want.kg / 4 && !std::ranges::contains(tables.modules->propellants, want.good));
}

void take_crew(const Captain& captain) {
    const World& world = captain.world;
    for (const Id place : mechatronic::suppliers_of(world, captain.ship)) {
        if (mechatronic::crew_lacking(world, captain.ship) == 0) return;
        if (is_off_limits(captain, place)) continue;
        std::ignore = captain.give(mechatronic::Resupply{{captain.ship}, place});
        const Count lacking = mechatronic::crew_lacking(world, captain.ship);
        if (lacking > 0 && personnel::crew_at(world, place) == 0 &&
            captain.give(personnel::Hire{{place, lacking}}))
            std::ignore = captain.give(mechatronic::Resupply{{captain.ship}, place});
    }
}

}  // namespace orrery::game::missions
