// Orders that pass people, goods or a whole ship from one holder to another.
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "kernel/names.hpp"

namespace orrery::mechatronic {
namespace {

struct Jetsam {
    Id ship;
    GoodRow good;
    Count kg;
};

Checked<Jetsam> check_jettison(const World& world, Id issuer, const Jettison& order) {
    if (const auto known = check_ship(world, issuer, order.ship); !known)
        return std::unexpected(known.error());
    const auto good = find_good(world, order.good);
    if (!good) return std::unexpected(good.error());
    const Count held_kg = world.get<Stores>(order.ship).kg[*good];
    const auto kg = order.tonnes ? kg_in(*order.tonnes) : held_kg;
    if (!kg) return std::unexpected(kg.error());
    if (held_kg == 0 || *kg > held_kg)
        return refuse("{} has {} of {}.", name_of(world, order.ship),
                      format_mass(static_cast<double>(held_kg)), good_in_words(world, *good));
    return Jetsam{order.ship, *good, *kg};
}

void apply_jettison(World& world, const Jetsam& jetsam) {
    catch_up(world, jetsam.ship);
    Count& held_kg = world.get<Stores>(jetsam.ship).kg[jetsam.good];
    use_goods(world, "jettisoned", jetsam.good, held_kg, std::min(held_kg, jetsam.kg));
}

Checked<void> check_passage(const World& world, Id issuer, Id from, Id to, Count crew, Count civilians) {
    for (const Id place : {from, to})
        if (auto known = check_place(world, issuer, place); !known) return known;
    if (auto reach = can_reach(world, from, to); !reach || (crew == 0 && civilians == 0)) return reach;
    if (auto there = personnel::check_move(world, from, to, crew, civilians); !there) return there;
    if (const Count room = personnel::room_for(world, to); world.has<Ship>(to) && crew + civilians > room)
        return refuse("{} has room for {} more people.", name_of(world, to), room);
    return {};
}

Checked<Board> check_board(const World& world, Id issuer, const Board& order) {
    const Count crew = order.crew.value_or(0);
    const Count civilians = order.civilians.value_or(0);
    if (crew < 0 || civilians < 0 || (crew == 0 && civilians == 0))
        return refuse("Say how many crew or civilians are to board.");
    return check_passage(world, issuer, order.from, order.to, crew, civilians).transform([&] {
        return order;
    });
}

/// Some may die while a ship is caught up.
void move_survivors(World& world, Id from, Id to, Count crew, Count civilians) {
    for (const Id place : {from, to})
        if (world.has<Ship>(place)) catch_up(world, place);
    crew = std::min(crew, personnel::crew_at(world, from));
    civilians = std::min(civilians, personnel::civilians_at(world, from));
    if (crew + civilians > 0) personnel::move_people(world, from, to, crew, civilians);
}

void apply_board(World& world, const Board& order) {
    move_survivors(world, order.from, order.to, order.crew.value_or(0), order.civilians.value_or(0));
}

Checked<Dock> check_dock(const World& world, Id issuer, const Dock& order) {
    const auto reach = check_ship(world, issuer, order.ship)
                           .and_then([&] { return check_ship(world, issuer, order.carrier); })
                           .and_then([&] { return can_reach(world, order.ship, order.carrier); });
    if (!reach) return std::unexpected(reach.error());
    const std::string& name = name_of(world, order.ship);
    const std::string& carrier = name_of(world, order.carrier);
    for (const Id party : {order.ship, order.carrier})
        if (world.get<Ship>(party).carrier != Id::none)
            return refuse("{} is in a hangar already.", name_of(world, party));
    if (world.get<Location>(order.ship) != world.get<Location>(order.carrier))
        return refuse("{} is not alongside {}.", name, carrier);
    const double hangar_t = world.get<Ship>(order.carrier).totals.built[Rating::hangar_t];
    if (hangar_t == 0) return refuse("{} has no hangar.", carrier);
    const double room_t = std::max(hangar_t - stowed_t(world, order.carrier), 0.0);
    if (const double own_t = mass_t(world, order.ship); own_t > room_t)
        return refuse("{} weighs {}, and the hangars of {} can take {} more.", name,
                      format_mass(own_t * kg_per_t), carrier, format_mass(room_t * kg_per_t));
    return order;
}

void apply_dock(World& world, const Dock& order) {
    catch_up(world, order.ship);
    drop_tasks(world, order.ship);
    world.get<Ship>(order.ship).carrier = order.carrier;
    world.get<Ship>(order.carrier).stowed.push_back(order.ship);
}

Checked<Id> check_undock(const World& world, Id issuer, const Undock& order) {
    if (const auto known = check_ship(world, issuer, order.ship); !known)
        return std::unexpected(known.error());
    const Id carrier = world.get<Ship>(order.ship).carrier;
    if (carrier == Id::none) return refuse("{} is in no hangar.", name_of(world, order.ship));
    if (!world.has<Location>(carrier)) return refuse("{} is under way.", name_of(world, carrier));
    if (world.get<Ship>(carrier).carrier != Id::none)
        return refuse("{} is in a hangar itself.", name_of(world, carrier));
    return order.ship;
}

void apply_undock(World& world, const Id& ship) {
    catch_up(world, ship);
    std::erase(world.get<Ship>(std::exchange(world.get<Ship>(ship).carrier, Id::none)).stowed, ship);
}

Checked<Scrap> check_scrap(const World& world, Id issuer, const Scrap& order) {
    if (const auto known = check_ship(world, issuer, order.ship); !known)
        return std::unexpected(known.error());
    const std::string& name = name_of(world, order.ship);
    if (!world.get<Ship>(order.ship).stowed.empty()) return refuse("{} has ships in its hangars.", name);
    const Count crew = personnel::crew_at(world, order.ship);
    const Count civilians = personnel::civilians_at(world, order.ship);
    Scrap scrap = order;
    if (const std::vector<Id> places = suppliers_of(world, order.ship);
        order.to == Id::none && !places.empty())
        scrap.to = places.front();
    if (scrap.to != Id::none)
        return check_passage(world, issuer, order.ship, scrap.to, crew, civilians).transform([&] {
            return scrap;
        });
    if (crew + civilians > 0) return refuse("{} has people aboard, and no place in reach to put them.", name);
    return scrap;
}

/// What there is no room or shuttle fuel for is lost with the hulk.
void apply_scrap(World& world, const Scrap& order) {
    constexpr Count all = std::numeric_limits<Count>::max();
    if (order.to != Id::none) {
        move_survivors(world, order.ship, order.to, all, all);
        drop_tasks(world, order.ship);
        Stores& stores = world.get<Stores>(order.ship);
        for (const Lot& lot : cost_of(world.content(), world.get<Ship>(order.ship).layout))
            make_goods(world, "salvage", lot.good, stores.kg[lot.good],
                       static_cast<Count>(lot.kg * world.rules<ShipRules>().salvage_share));
        for (GoodRow good = 0; good < stores.kg.size(); ++good)
            if (const auto handover = largest_handover(world, order.ship, order.to, good, all))
                hand_over(world, *handover);
    }
    record_ship_event(world, order.ship, "ship_scrapped",
                      order.to == Id::none ? "was scuttled."
                                           : fmt::format("was scrapped at {}.", name_of(world, order.to)));
    world.destroy(order.ship);
}

}  // namespace

void install_port_orders(Engine& engine) {
    engine.add_order("jettison", check_jettison, apply_jettison);
    engine.add_order("board", check_board, apply_board);
    engine.add_order("dock", check_dock, apply_dock);
    engine.add_order("undock", check_undock, apply_undock);
    engine.add_order("scrap", check_scrap, apply_scrap);
}

}  // namespace orrery::mechatronic
