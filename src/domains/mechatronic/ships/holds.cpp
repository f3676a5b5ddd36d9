#include "domains/mechatronic/ships/holds.hpp"

#include "core/maths.hpp"
#include "domains/mechatronic/design/landing.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/voyage.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::mechatronic {
namespace {

std::vector<Id> ports_at(const World& world, Id body) {
    std::vector<Id> places = world.where<Location>([&](const Location& at) { return at.body == body; });
    std::erase_if(places, [&](Id id) { return !world.has<Port>(id); });
    return places;
}

constexpr Count boundless_kg = 1'000'000'000'000'000;

/// A market has no Name.
std::string holder_name(const World& world, Id holder) {
    return world.has<Name>(holder) ? name_of(world, holder) : "The market";
}

Count capacity_kg(const Ship& ship, Rating bay) { return std::llround(ship.totals.built[bay] * kg_per_t); }

/// By the rating of each tank or bay, all of the goods that belong in it.
std::array<Count, rating_count> kg_by_bay(const World& world, Id ship) {
    std::array<Count, rating_count> by_bay{};
    const std::vector<Rating>& bays = ship_tables(world).bays;
    const Stores& stores = world.get<Stores>(ship);
    for (GoodRow good = 0; good < bays.size(); ++good)
        by_bay[std::to_underlying(bays[good])] += stores.kg[good];
    return by_bay;
}

Id outermost_carrier(const World& world, Id holder) {
    const auto* ship = world.find<Ship>(holder);
    return ship && ship->carrier != Id::none ? outermost_carrier(world, ship->carrier) : holder;
}

/// The port at that body whose shuttles serve two holders: one that stands where either does, or is an
/// owner's of theirs.
Id shuttle_port(const World& world, Id a, Id b) {
    const Location& here = world.get<Location>(a);
    const Location& there = world.get<Location>(b);
    const auto has_shuttles = [&](Id id) {
        return world.has<Port>(id) && world.get<Port>(id).lifts_t_day > 0;
    };
    for (const Id party : {a, b})
        if (has_shuttles(party)) return party;
    Id found{};
    for (const Id id : world.where<Port>([](const Port& port) { return port.lifts_t_day > 0; })) {
        const auto* at = world.find<Location>(id);
        if (!at || at->body != here.body || !world.has<Name>(id)) continue;
        if (at->landed && (*at == here || *at == there)) return id;
        const Id owner = owner_of(world, id);
        if (found == Id::none && (owner == owner_of(world, a) || owner == owner_of(world, b))) found = id;
    }
    return found;
}

/// The propellant that shuttles burn to carry a kilogram. Between two places on the ground they go by orbit.
Checked<double> shuttle_fuel_share(const World& world, const Location& from, const Location& to) {
    const auto ground = ground_of(world, from.body);
    if (!ground) return std::unexpected(ground.error());
    const ShipRules& rules = *ship_tables(world).rules;
    Ratings shuttle;
    shuttle[Rating::chemical_kn] = rules.shuttle_thrust_weights * ground->gravity_m_s2;
    shuttle[Rating::chemical_kg_s] = shuttle[Rating::chemical_kn] / rules.shuttle_exhaust_km_s;
    shuttle[Rating::legs_kn] = shuttle[Rating::heat_shield_t] = maths::infinity;
    double delta_v = 0;
    for (const Way way : {Way::up, Way::down}) {
        if (!(way == Way::up ? from : to).landed) continue;
        const auto hop = check_hop(world.content(), shuttle, 1, {1, 0, 0}, *ground, way);
        if (!hop) return refuse("No shuttle can fly from the ground of {}.", name_of(world, from.body));
        delta_v += hop->delta_v_km_s;
    }
    return (maths::exp(delta_v / rules.shuttle_exhaust_km_s) - 1) * (1 + rules.shuttle_dry_share);
}

/// The most that can be moved, and why no more can.
struct HandoverLimit {
    Count kg = boundless_kg;
    Refusal reason;
    Id port{};
    double fuel_share = 0;

    void lower(double to_kg, const auto& why) {
        if (to_kg >= static_cast<double>(kg)) return;
        kg = static_cast<Count>(std::max(to_kg, 0.0));
        reason = why().error();
    }
};

void limit_by_shuttles(const World& world, Id from, Id to, GoodRow good, HandoverLimit& limit) {
    const GoodRow fuel = ship_tables(world).modules->propellant(Drive::chemical);
    const auto fuel_kg = static_cast<double>(world.get<Stores>(limit.port).kg[fuel]);
    const double drawn_share = limit.fuel_share + (limit.port == from && good == fuel ? 1 : 0);
    limit.lower(fuel_kg / drawn_share, [&] {
        return refuse("{} needs {:.2f} t of {} for each tonne that its shuttles carry, and has {}.",
                      holder_name(world, limit.port), limit.fuel_share, good_in_words(world, fuel),
                      format_mass(fuel_kg));
    });
    for (const Id party : {from, to}) {
        const auto* voyage = world.find<Voyage>(party);
        if (!voyage) continue;
        const Seconds spare = voyage->depart - std::max(world.now(), world.get<Ship>(party).loaded_at);
        const double most_kg = static_cast<double>(std::max<Seconds>(spare, 0)) / seconds_per_day *
                               world.get<Port>(limit.port).lifts_t_day * kg_per_t;
        limit.lower(most_kg, [&] {
            return refuse("Shuttles can carry only {} before {} leaves.", format_mass(most_kg),
                          holder_name(world, party));
        });
    }
}

Checked<HandoverLimit> handover_limit(const World& world, Id from, Id to, GoodRow good) {
    if (const auto reach = can_reach(world, from, to); !reach) return std::unexpected(reach.error());
    HandoverLimit limit;
    const auto stock_kg = static_cast<double>(world.get<Stores>(from).kg[good]);
    limit.lower(stock_kg, [&] {
        return refuse("{} has {} {}.", holder_name(world, from),
                      stock_kg > 0 ? "only " + format_mass(stock_kg) + " of" : "no",
                      good_in_words(world, good));
    });
    const auto free_kg = static_cast<double>(room_kg(world, to, good));
    limit.lower(free_kg, [&] {
        return refuse("{} has {} {}.", holder_name(world, to),
                      free_kg > 0 ? "room for only " + format_mass(free_kg) + " of" : "no room for",
                      good_in_words(world, good));
    });
    if (!needs_shuttles(world, from, to)) return limit;
    const auto fuel_share = shuttle_fuel_share(world, world.get<Location>(from), world.get<Location>(to));
    if (!fuel_share) return std::unexpected(fuel_share.error());
    limit.port = shuttle_port(world, from, to);
    limit.fuel_share = *fuel_share;
    limit_by_shuttles(world, from, to, good, limit);
    return limit;
}

Handover handover_within(const World& world, Id from, Id to, GoodRow good, Count kg,
                         const HandoverLimit& limit) {
    Handover handover{from, to, good, kg, limit.port};
    if (limit.port == Id::none) return handover;
    handover.fuel_kg = static_cast<Count>(static_cast<double>(kg) * limit.fuel_share);
    handover.days = static_cast<double>(kg) / kg_per_t / world.get<Port>(limit.port).lifts_t_day;
    return handover;
}

}  // namespace

Count cargo_kg(const World& world, Id ship) {
    const Ship& own = world.get<Ship>(ship);
    const auto by_bay = kg_by_bay(world, ship);
    Count total_kg = 0;
    for (std::size_t i = 0; i < by_bay.size(); ++i) {
        const auto bay = static_cast<Rating>(i);
        if (by_bay[i] > 0)
            total_kg += std::max<Count>(by_bay[i] - (bay == Rating::hold_t ? 0 : capacity_kg(own, bay)), 0);
    }
    return total_kg;
}

Count bay_room_kg(const World& world, Id ship, GoodRow good) {
    const Rating bay = ship_tables(world).bays[good];
    if (bay == Rating::hold_t) return 0;
    return std::max<Count>(
        capacity_kg(world.get<Ship>(ship), bay) - kg_by_bay(world, ship)[std::to_underlying(bay)], 0);
}

Count room_kg(const World& world, Id holder, GoodRow good) {
    const auto* ship = world.find<Ship>(holder);
    if (!ship) return boundless_kg;
    const Count free_kg = bay_room_kg(world, holder, good) +
                          std::max<Count>(capacity_kg(*ship, Rating::hold_t) - cargo_kg(world, holder), 0);
    if (ship->carrier == Id::none) return free_kg;
    const double hangar_room_t =
        world.get<Ship>(ship->carrier).totals.built[Rating::hangar_t] - stowed_t(world, ship->carrier);
    return std::clamp<Count>(static_cast<Count>(hangar_room_t * kg_per_t), 0, free_kg);
}

bool needs_shuttles(const World& world, Id a, Id b) {
    const auto* here = world.find<Location>(a);
    const auto* there = world.find<Location>(b);
    if (!here || !there || *here == *there) return false;
    const bool overland = here->body == there->body && here->landed && there->landed &&
                          owner_of(world, a) == owner_of(world, b);
    return !overland;
}

Checked<void> can_reach(const World& world, Id a, Id b) {
    for (const Id party : {a, b})
        if (!world.has<Stores>(party) || (!world.has<Location>(party) && !world.has<Ship>(party)))
            return refuse("There is no such ship or colony.");
    if (a == b) return refuse("That takes two different places, not {} twice.", holder_name(world, a));
    if (outermost_carrier(world, a) == outermost_carrier(world, b)) return {};
    for (const Id party : {a, b})
        if (!world.has<Location>(party)) return refuse("{} is under way.", holder_name(world, party));
    const Id body = world.get<Location>(a).body;
    if (const Id other = world.get<Location>(b).body; other != body)
        return refuse("{} is at {}. {} is at {}.", holder_name(world, a), name_of(world, body),
                      holder_name(world, b), name_of(world, other));
    if (needs_shuttles(world, a, b) && shuttle_port(world, a, b) == Id::none)
        return refuse("That needs shuttles, and no spaceport on {} serves there.", name_of(world, body));
    return {};
}

std::vector<Id> places_in_reach(const World& world, Id holder) {
    const auto* here = world.find<Location>(holder);
    std::vector<Id> places = here ? ports_at(world, here->body) : world.with<Port>();
    std::erase_if(places, [&](Id id) {
        return (!here && world.has<Location>(id)) || !world.has<Name>(id) || !can_reach(world, holder, id);
    });
    return places;
}

Checked<Handover> check_handover(const World& world, Id from, Id to, GoodRow good, Count kg) {
    const auto limit = handover_limit(world, from, to, good);
    if (!limit) return std::unexpected(limit.error());
    if (kg <= 0) return refuse("There is nothing to move.");
    if (kg > limit->kg) return std::unexpected(limit->reason);
    return handover_within(world, from, to, good, kg, *limit);
}

Checked<Handover> largest_handover(const World& world, Id from, Id to, GoodRow good, Count most_kg) {
    const auto limit = handover_limit(world, from, to, good);
    if (!limit) return std::unexpected(limit.error());
    if (limit->kg == 0) return std::unexpected(limit->reason);
    return handover_within(world, from, to, good, std::clamp<Count>(most_kg, 0, limit->kg), *limit);
}

Count hand_over(World& world, const Handover& handover) {
    for (const Id party : {handover.from, handover.to})
        if (world.has<Ship>(party)) catch_up(world, party);
    const auto moved = largest_handover(world, handover.from, handover.to, handover.good, handover.kg);
    if (!moved) return 0;
    transfer(world.get<Stores>(moved->from).kg[moved->good], world.get<Stores>(moved->to).kg[moved->good],
             moved->kg);
    if (moved->port == Id::none) return moved->kg;

    const GoodRow fuel = ship_tables(world).modules->propellant(Drive::chemical);
    Count& fuel_kg = world.get<Stores>(moved->port).kg[fuel];
    use_goods(world, "shuttles", fuel, fuel_kg, std::min(fuel_kg, moved->fuel_kg));
    const Seconds busy = span_of_days(moved->days);
    for (const Id party : {moved->from, moved->to})
        if (auto* ship = world.find<Ship>(party))
            ship->loaded_at = std::max(ship->loaded_at, world.now()) + busy;
    return moved->kg;
}

}  // namespace orrery::mechatronic
