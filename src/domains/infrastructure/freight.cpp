#include "domains/infrastructure/freight.hpp"

#include "domains/infrastructure/colony.hpp"
#include "domains/infrastructure/orders.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "kernel/names.hpp"

namespace orrery::infrastructure {
namespace {

/// What leaves a ship: by GoodRow what arrives, and the landers that it takes.
struct Drop {
    std::vector<Count> kg;
    GoodRow lander_good = 0;
    Count landers_kg = 0;
};

/// Its hold; and its provisions too, once nobody is left aboard to need them.
std::vector<Count> cargo_of(const World& world, Id ship) {
    using mechatronic::Rating;
    std::vector<Count> kg = world.get<Stores>(ship).kg;
    const bool empty = personnel::people_at(world, ship) == 0;
    for (GoodRow good = 0; good < kg.size(); ++good) {
        const Rating bay = mechatronic::ship_tables(world).bays[good];
        if (bay == Rating::hold_t || (empty && (bay == Rating::provisions_t || bay == Rating::fuel_t)))
            continue;
        kg[good] = 0;
    }
    return kg;
}

Drop plan_drop(const World& world, const DropCargo& order) {
    const KitRules& kit = world.rules<Rules>().kit;
    const std::vector<Count>& held_kg = world.get<Stores>(order.ship).kg;
    Drop drop{cargo_of(world, order.ship), good_row(world.content(), kit.lander_good)};
    if (order.good) {
        const GoodRow good = good_row(world.content(), *order.good);
        std::ranges::fill(drop.kg, 0);
        drop.kg[good] =
            std::min(held_kg[good], order.tonnes ? kg_in(*order.tonnes).value_or(0) : held_kg[good]);
    }
    if (world.get<mechatronic::Location>(order.ship).landed ||
        !world.get<mechatronic::Location>(order.colony).landed)
        return drop;
    // The landers' own good goes last, with what the other goods leave of it.
    const auto stock_kg = static_cast<double>(held_kg[drop.lander_good]);
    const auto wished_kg = static_cast<double>(std::exchange(drop.kg[drop.lander_good], 0));
    auto load_kg = static_cast<double>(Stores{drop.kg}.total_kg());
    if (const double needed_kg = load_kg * kit.lander_share; needed_kg > stock_kg) {
        for (Count& kg : drop.kg) kg = static_cast<Count>(static_cast<double>(kg) * stock_kg / needed_kg);
        load_kg = static_cast<double>(Stores{drop.kg}.total_kg());
    }
    const double left_kg = std::max(0.0, stock_kg - load_kg * kit.lander_share);
    drop.kg[drop.lander_good] = static_cast<Count>(std::min(wished_kg, left_kg / (1 + kit.lander_share)));
    drop.landers_kg = std::min(
        held_kg[drop.lander_good] - drop.kg[drop.lander_good],
        static_cast<Count>(std::ceil(static_cast<double>(Stores{drop.kg}.total_kg()) * kit.lander_share)));
    return drop;
}

Checked<DropCargo> check_drop(const World& world, Id issuer, const DropCargo& order) {
    const auto known = mechatronic::check_ship(world, issuer, order.ship).and_then([&] {
        return check_colony(world, issuer, order.colony);
    });
    if (!known) return std::unexpected(known.error());
    const std::string& ship = name_of(world, order.ship);
    const Id body = world.get<mechatronic::Location>(order.colony).body;
    const auto* here = world.find<mechatronic::Location>(order.ship);
    if (!here || here->body != body) return refuse("{} is not at {}.", ship, name_of(world, body));
    if (here->landed && !world.get<mechatronic::Location>(order.colony).landed)
        return refuse("{} is on the ground, and {} is in orbit.", ship, name_of(world, order.colony));
    if (order.tonnes && !order.good) return refuse("Say which good those tonnes are of.");
    if (const auto kg = kg_in(order.tonnes.value_or(1)); !kg) return std::unexpected(kg.error());
    if (order.good) {
        const auto good = find_good(world, *order.good);
        if (!good) return std::unexpected(good.error());
        if (world.get<Stores>(order.ship).kg[*good] == 0)
            return refuse("{} has no {}.", ship, mechatronic::good_in_words(world, *good));
    } else if (Stores{cargo_of(world, order.ship)}.total_kg() == 0) {
        return refuse("{} has no cargo.", ship);
    }
    if (const Drop drop = plan_drop(world, order); Stores{drop.kg}.total_kg() == 0)
        return refuse("Landers take {:.0f}% of their load in {}, and {} has none.",
                      100 * world.rules<Rules>().kit.lander_share,
                      mechatronic::good_in_words(world, drop.lander_good), ship);
    return order;
}

Checked<mechatronic::Handover> check_sending(const World& world, Id issuer, const SendGoods& order) {
    const auto good = check_colony(world, issuer, order.from)
                          .and_then([&] { return check_colony(world, issuer, order.to); })
                          .and_then([&] { return find_good(world, order.good); });
    if (!good) return std::unexpected(good.error());
    if (!order.tonnes)
        return mechatronic::largest_handover(world, order.from, order.to, *good,
                                             world.get<Stores>(order.from).kg[*good]);
    return kg_in(*order.tonnes).and_then([&](Count kg) {
        return mechatronic::check_handover(world, order.from, order.to, *good, kg);
    });
}

void apply_sending(World& world, const mechatronic::Handover& handover) {
    for (const Id colony : {handover.from, handover.to})
        if (world.get<Colony>(colony).settled < world.now()) catch_up(world, colony);
    mechatronic::hand_over(world, handover);
}

}  // namespace

void drop_cargo(World& world, const DropCargo& order) {
    mechatronic::catch_up(world, order.ship);
    catch_up(world, order.colony);
    const Drop drop = plan_drop(world, order);
    auto& held_kg = world.get<Stores>(order.ship).kg;
    use_goods(world, "landers", drop.lander_good, held_kg[drop.lander_good], drop.landers_kg);
    for (GoodRow good = 0; good < held_kg.size(); ++good) {
        if (drop.kg[good] == 0) continue;
        transfer(held_kg[good], world.get<Stores>(order.colony).kg[good], drop.kg[good]);
        // Else its merchants would buy up what was brought to build with.
        world.get<Policy>(order.colony).goods[good].sell = false;
    }
    catch_up(world, order.colony);
}

void install_freight(Engine& engine) {
    engine.add_order("send_goods", check_sending, apply_sending);
    engine.add_order("drop_cargo", check_drop, drop_cargo);
}

}  // namespace orrery::infrastructure
