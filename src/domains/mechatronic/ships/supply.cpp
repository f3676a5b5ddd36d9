#include "domains/mechatronic/ships/supply.hpp"

#include "domains/mechatronic/design/figures.hpp"
#include "domains/mechatronic/ships/compartments.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::mechatronic {
namespace {

/// A ship packs this share of the food that it means to grow, in case the crop fails.
constexpr double crop_reserve_share = 0.1;

/// What a supplier can give. A ship keeps the half of its provisions and reactor fuel that it lives on, but
/// for people who would go hungry it keeps only half a year's provisions.
Count spare_kg(const World& world, Id supplier, GoodRow good, bool urgent) {
    constexpr double least_kept_days = 180;
    const Count held_kg = world.get<Stores>(supplier).kg[good];
    const Rating bay = ship_tables(world).bays[good];
    if (!world.has<Ship>(supplier) || (bay != Rating::provisions_t && bay != Rating::fuel_t)) return held_kg;
    Count kept_kg = full_stores_kg(world, supplier)[good] / 2;
    if (urgent && bay == Rating::provisions_t)
        kept_kg =
            std::min<Count>(kept_kg, std::llround(daily_use_kg(world, supplier)[good] * least_kept_days));
    return std::max<Count>(held_kg - kept_kg, 0);
}

Count spare_crew(const World& world, Id supplier, Id ship) {
    const auto* own = world.find<Ship>(supplier);
    const Count kept = own ? crew_needed(*own) : 0;
    const Count crew = std::min(crew_lacking(world, ship), personnel::crew_at(world, supplier) - kept);
    return crew > 0 && personnel::check_move(world, supplier, ship, crew, 0) ? crew : 0;
}

Checked<Handover> supply_handover(const World& world, Id supplier, Id ship, const Lot& lack,
                                  bool urgent = false) {
    const Count kg = std::min(static_cast<Count>(lack.kg), spare_kg(world, supplier, lack.good, urgent));
    if (kg == 0)
        return refuse("{} has no {} to spare.", name_of(world, supplier), good_in_words(world, lack.good));
    return largest_handover(world, supplier, ship, lack.good, kg);
}

void take_supplies(World& world, Id ship, std::span<const Id> suppliers, bool with_propellant,
                   bool urgent = false) {
    for (const Id supplier : suppliers) {
        for (const Lot& lack : supplies_lacking(world, ship)) {
            if (!with_propellant && ship_tables(world).bays[lack.good] < Rating::fuel_t) continue;
            if (const auto handover = supply_handover(world, supplier, ship, lack, urgent))
                hand_over(world, *handover);
            refill_compartments(world, ship);
        }
    }
}

void add_rations(std::vector<double>& kg_day, const std::vector<Lot>& needs) {
    for (const Lot& need : needs) kg_day[need.good] += need.kg;
}

void add_ships_own_use(const World& world, const Ship& ship, std::vector<double>& kg_day) {
    const ShipTables& tables = ship_tables(world);
    kg_day[tables.parts] += expected_parts_kg_day(*tables.rules, ship);
    for (const ShipTables::CabinGas& gas : tables.gases)
        kg_day[gas.good] +=
            gas.full_kg_m3 * ship.totals.built[Rating::volume_m3] * tables.rules->air.seep_share;
}

}  // namespace

std::vector<double> daily_use_kg(const World& world, Id ship) {
    const ShipTables& tables = ship_tables(world);
    const Ship& own = world.get<Ship>(ship);
    const Ratings& built = own.totals.built;
    const double people =
        std::max(std::ceil(built[Rating::crew]),
                 std::min(built[Rating::berths], static_cast<double>(personnel::people_at(world, ship))));
    std::vector<double> kg_day(tables.bays.size());
    add_rations(kg_day, personnel::daily_needs(world.content(), personnel::species_at(world, ship), people,
                                               life_support_of(world.content(), built)));
    double& food_kg_day = kg_day[tables.food];
    food_kg_day = std::max(food_kg_day - built[Rating::food_kg_day], crop_reserve_share * food_kg_day);
    kg_day[tables.medicine] += people * tables.rules->medicine_kg_day;
    add_ships_own_use(world, own, kg_day);
    return kg_day;
}

std::vector<Count> full_stores_kg(const World& world, Id ship) {
    const ShipTables& tables = ship_tables(world);
    const ShipRules& rules = *tables.rules;
    const Ratings& built = world.get<Ship>(ship).totals.built;
    std::vector<Count> full_kg(tables.bays.size());
    for (GoodRow good = 0; good < full_kg.size(); ++good)
        if (const Rating bay = tables.bays[good]; bay != Rating::hold_t && bay != Rating::provisions_t)
            full_kg[good] = std::llround(built[bay] * kg_per_t);

    double free_kg = built[Rating::provisions_t] * kg_per_t;
    for (const ShipTables::CabinGas& gas : tables.gases) {
        const double reserve_kg = gas.full_kg_m3 * built[Rating::volume_m3] * rules.air.reserve_share;
        full_kg[gas.good] = static_cast<Count>(std::min(reserve_kg, free_kg / 10));
        free_kg -= static_cast<double>(full_kg[gas.good]);
    }
    std::vector<double> kg_day = daily_use_kg(world, ship);
    const double parts_kg_day = std::exchange(kg_day[tables.parts], 0);
    const double rest_kg_day = std::ranges::fold_left(kg_day, 0.0, std::plus{});
    const double packed_parts_kg_day = std::min(
        parts_kg_day, rest_kg_day * rules.most_parts_share / std::max(1 - rules.most_parts_share, 1e-9));
    const double days =
        std::min(rules.most_provision_days, free_kg / std::max(rest_kg_day + packed_parts_kg_day, 1e-9));
    for (GoodRow good = 0; good < full_kg.size(); ++good)
        full_kg[good] += static_cast<Count>(kg_day[good] * days);
    if (built[Rating::crew] > 0)
        full_kg[tables.parts] =
            static_cast<Count>(std::min(parts_kg_day * days, free_kg - rest_kg_day * days));
    return full_kg;
}

std::vector<Lot> supplies_lacking(const World& world, Id ship) {
    const ShipTables& tables = ship_tables(world);
    std::vector<Count> wanted_kg = full_stores_kg(world, ship);
    const auto air_kg = air_lacking_kg(tables, world.get<Ship>(ship));
    for (std::size_t gas = 0; gas < air_kg.size(); ++gas) wanted_kg[tables.gases[gas].good] += air_kg[gas];
    std::vector<Lot> lacking;
    for (GoodRow good = 0; good < wanted_kg.size(); ++good)
        if (const Count short_kg = wanted_kg[good] - world.get<Stores>(ship).kg[good]; short_kg > 0)
            lacking.push_back({good, static_cast<double>(short_kg)});
    return lacking;
}

Count crew_needed(const Ship& ship) { return static_cast<Count>(std::ceil(ship.totals.built[Rating::crew])); }

Count crew_lacking(const World& world, Id ship) {
    return std::max<Count>(crew_needed(world.get<Ship>(ship)) - personnel::crew_at(world, ship), 0);
}

void fit_out(World& world, Id ship, std::string_view source) {
    catch_up(world, ship);
    for (const Lot& lack : supplies_lacking(world, ship))
        make_goods(world, source, lack.good, world.get<Stores>(ship).kg[lack.good],
                   static_cast<Count>(lack.kg));
    refill_compartments(world, ship);
    note_life_support(world, ship);
}

std::vector<Id> suppliers_of(const World& world, Id ship) {
    const Id owner = owner_of(world, ship);
    const auto* here = world.find<Location>(ship);
    std::vector<Id> places =
        here ? world.where<Location>([&](const Location& at) { return at.body == here->body; })
             : places_in_reach(world, ship);
    // The cheapest tests come first, as a busy body has hundreds of ships.
    std::erase_if(places, [&](Id place) {
        if (owner_of(world, place) != owner || !world.has<Port>(place) || !world.has<Name>(place))
            return true;
        const auto* other = world.find<Ship>(place);
        return (other && has_drive(*other) && place != world.get<Ship>(ship).carrier) ||
               !can_reach(world, ship, place);
    });
    return places;
}

Checked<void> check_resupply(const World& world, Id ship, std::span<const Id> suppliers) {
    if (suppliers.empty())
        return refuse("No colony or station of its owner's is in reach of {}.", name_of(world, ship));
    std::optional<Refusal> first;
    for (const Id supplier : suppliers) {
        if (spare_crew(world, supplier, ship) > 0) return {};
        for (const Lot& lack : supplies_lacking(world, ship)) {
            const auto handover = supply_handover(world, supplier, ship, lack);
            if (handover) return {};
            if (!first) first = handover.error();
        }
    }
    if (crew_lacking(world, ship) > 0)
        return refuse("{} has no crew to spare; hire some there.", name_of(world, suppliers.front()));
    if (first) return std::unexpected(*first);
    return {};
}

void resupply(World& world, Id ship, std::span<const Id> suppliers) {
    catch_up(world, ship);
    // Air and rations go first, so that shuttles short of fuel do not spend it all on propellant. They go
    // twice, since gas leaves the bays for the compartments.
    for (const bool with_propellant : {false, false, true})
        take_supplies(world, ship, suppliers, with_propellant);
    note_life_support(world, ship);
    for (const Id supplier : suppliers) {
        const Count crew = std::min(spare_crew(world, supplier, ship), personnel::room_for(world, ship));
        if (crew > 0) personnel::move_people(world, supplier, ship, crew, 0);
    }
}

void restock_if_low(World& world, Id ship, double days) {
    const bool is_alone = !world.has<Location>(ship) && world.get<Ship>(ship).carrier == Id::none;
    if (is_alone || personnel::people_at(world, ship) == 0) return;
    const double soon_days = days + ship_tables(world).rules->restock_days;
    const auto is_low = [&](const Lot& need) {
        return static_cast<double>(world.get<Stores>(ship).kg[need.good]) < need.kg * soon_days;
    };
    if (std::ranges::any_of(personnel::daily_needs(world, ship), is_low))
        take_supplies(world, ship, suppliers_of(world, ship), false, true);
}

Endurance endurance_of(const World& world, Id ship, double reactor_fuel_kg_day) {
    const ShipTables& tables = ship_tables(world);
    const Ship& own = world.get<Ship>(ship);
    std::vector<double> kg_day(tables.bays.size());
    add_rations(kg_day, personnel::daily_needs(world, ship));
    kg_day[tables.food] -= own.totals.working[Rating::food_kg_day];
    kg_day[tables.modules->reactor_fuel] += reactor_fuel_kg_day;
    add_ships_own_use(world, own, kg_day);

    Endurance endurance;
    const bool peopled = personnel::people_at(world, ship) > 0;
    for (GoodRow good = 0; good < kg_day.size(); ++good) {
        if (kg_day[good] <= 0) continue;
        const Endurance::Supply supply{good, kg_day[good],
                                       static_cast<double>(world.get<Stores>(ship).kg[good]) / kg_day[good]};
        endurance.supplies.push_back(supply);
        const bool vital = good == tables.modules->reactor_fuel ||
                           (peopled && good != tables.parts && good != tables.gases[1].good);
        if (vital && (!endurance.shortest || supply.days < endurance.shortest->days))
            endurance.shortest = supply;
    }
    return endurance;
}

}  // namespace orrery::mechatronic
