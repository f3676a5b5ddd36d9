#include "game/agendas/onward.hpp"

#include <cmath>
#include <ranges>

#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/voyage.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "domains/personnel/person.hpp"
#include "game/agendas/annals.hpp"
#include "game/agendas/progress.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::agendas {
namespace {

using mechatronic::Rating;
using mechatronic::Ship;

constexpr std::string_view onward_sink = "sent_onward";

Reading enough_of(std::string label, double have, double need, std::string figure) {
    return {std::move(label), std::move(figure), need > 0 ? std::min(have / need, 1.0) : 1, have >= need};
}

Reading tick(std::string label, bool met, std::string figure) {
    return {std::move(label), std::move(figure), met ? 1.0 : 0.0, met};
}

Reading good_aboard(const World& world, Id ship, const Lot& need) {
    const auto held_kg = static_cast<double>(world.get<Stores>(ship).kg[need.good]);
    return enough_of(world.rules<Table<Good>>().rows[need.good].name, held_kg, need.kg,
                     fmt::format("{} of {}", format_mass(held_kg), format_mass(need.kg)));
}

Reading state_of_repair(const World& world, const Ship& ship) {
    double worst = 0;
    for (const auto& fitting : ship.fittings)
        worst = std::max(worst, mechatronic::wear_of(mechatronic::ship_tables(world), ship, fitting));
    const double most = world.rules<Rules>().onward.most_wear;
    const int faults = ship.totals.failures + ship.totals.holes;
    return tick("In good repair", faults == 0 && worst <= most,
                faults > 0 ? fmt::format("{} failed or holed", faults)
                           : fmt::format("worst wear {:.0f}% (limit {:.0f}%)", 100 * worst, 100 * most));
}

Reading reach(const World& world, Id ship) {
    const auto* location = world.find<mechatronic::Location>(ship);
    const Ship& own = world.get<Ship>(ship);
    if (!location || location->landed || own.carrier != Id::none)
        return tick("Δv to leave the system", false, "it must start from an orbit");
    double best = 0;
    for (const auto drive : mechatronic::drives_by_thrift(own))
        best = std::max(best, mechatronic::delta_v_left_km_s(world, ship, drive));
    const double needed = delta_v_to_leave_km_s(world, ship);
    return enough_of("Δv to leave the system", best, needed,
                     fmt::format("{:.1f} of {:.1f} km/s", best, needed));
}

Checked<SendOnward> check_send_onward(const World& world, Id issuer, const SendOnward& order) {
    if (const auto own = mechatronic::check_ship(world, issuer, order.ship); !own)
        return std::unexpected(own.error());
    const std::string& name = name_of(world, order.ship);
    if (!world.has<Owner>(order.ship)) return refuse("{} belongs to nobody who could send it.", name);
    for (const Reading& reading : fitness_to_leave(world, order.ship))
        if (!reading.met)
            return refuse("{} is not fit to leave. {}: {}.", name, reading.label, reading.figure);
    return order;
}

void apply_send_onward(World& world, const SendOnward& order) {
    const Id ship = order.ship;
    const Id faction = owner_of(world, ship);
    mechatronic::catch_up(world, ship);
    write_annals(world, faction);
    const Count people = personnel::people_at(world, ship);
    announce(world, faction, "ship_sent_onward",
             fmt::format("{} has left the system for another star, with {} asleep aboard.",
                         name_of(world, ship), fmt::group_digits(people)));
    auto& community = world.get<personnel::Community>(ship);
    for (const Id person : std::exchange(community.named, {}))
        personnel::part_with(world, person, "left the system aboard");
    for (Count* holder : {&community.crew, &world.get<personnel::Headcount>(ship).people})
        leave_world(world, "people", onward_sink, *holder, *holder);
    Stores& stores = world.get<Stores>(ship);
    for (GoodRow good = 0; good < stores.kg.size(); ++good)
        use_goods(world, onward_sink, good, stores.kg[good], stores.kg[good]);
    world.destroy(ship);

    call_roll(world, faction);
    Annals& annals = world.get<Annals>(faction);
    ++annals.ships_sent_onward;
    annals.sleepers_sent_onward += people;
}

}  // namespace

double delta_v_to_leave_km_s(const World& world, Id ship) {
    const mechatronic::SkyAt sky(world);
    const auto here = mechatronic::whereabouts_of(world, sky, ship);
    // Each orbit, from the ship's own outwards, taken as a circle: the square of its speed.
    std::vector<double> orbits_km2_s2;
    Vec3 position_km = here.state.position_km;
    for (Id body = here.body; body != Id::none; body = world.get<orbital::Satellite>(body).primary) {
        const Vec3 centre_km = sky.sight(body).state.position_km;
        const double radius_km = norm(position_km - centre_km);
        if (world.has<orbital::Heavy>(body) && radius_km > 0)
            orbits_km2_s2.push_back(orbital::gm_of(world.get<orbital::Satellite>(body).mass_kg) / radius_km);
        position_km = centre_km;
    }
    double excess_km_s = 0;
    for (const double circling : orbits_km2_s2 | std::views::reverse)
        excess_km_s = std::sqrt(excess_km_s * excess_km_s + 2 * circling) - std::sqrt(circling);
    return excess_km_s;
}

std::vector<Reading> fitness_to_leave(const World& world, Id ship) {
    const OnwardRules& rules = world.rules<Rules>().onward;
    const Ship& own = world.get<Ship>(ship);
    const Count people = personnel::people_at(world, ship);
    const Count beds = std::llround(own.totals.working[Rating::cryo_beds]);
    const Count staying = Gauge(world, owner_of(world, ship)).people() - people;
    std::vector<Reading> readings{
        enough_of("People aboard", personnel::real(people), personnel::real(rules.least_sleepers),
                  fmt::format("{} of {}", people, rules.least_sleepers)),
        tick("A cryo-bed for each", beds >= std::max(people, rules.least_sleepers),
             fmt::format("{} beds", beds)),
        tick("Someone stays behind", staying > 0, fmt::format("{} stay", fmt::group_digits(staying))),
        tick("Hangars empty", own.stowed.empty(), own.stowed.empty() ? "yes" : "undock what is in them"),
        state_of_repair(world, own)};
    if (own.totals.working[Rating::reactor_kw] > 0)
        readings.push_back(
            good_aboard(world, ship,
                        {mechatronic::ship_tables(world).modules->reactor_fuel,
                         own.totals.built[Rating::fuel_t] * rules.least_fuel_share * kg_per_t}));
    else
        readings.push_back(tick("A reactor", false, "there is no sunlight between the stars"));
    for (const Lot& need : lots_of(world.content(), rules.cargo_t))
        readings.push_back(good_aboard(world, ship, need));
    readings.push_back(reach(world, ship));
    return readings;
}

void install_onward(Engine& engine) { engine.add_order("send_onward", check_send_onward, apply_send_onward); }

}  // namespace orrery::game::agendas
