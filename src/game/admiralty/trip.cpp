#include "game/admiralty/trip.hpp"

#include "core/maths.hpp"
#include "domains/mechatronic/design/figures.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/mechatronic/ships/voyage.hpp"
#include "game/admiralty/rules.hpp"

namespace orrery::game::admiralty {

using mechatronic::Location;
using mechatronic::Rating;
using mechatronic::Way;

std::optional<Craft> craft_of(const World& world, Id ship) {
    using namespace mechatronic;
    const Ship& own = world.get<Ship>(ship);
    const std::vector<Drive> drives = drives_by_thrift(own);
    if (drives.empty()) return std::nullopt;
    const Location& location = world.get<Location>(ship);
    Craft craft{.ratings = own.totals.working,
                .drive = drives.front(),
                .propellant = ship_tables(world).modules->propellant(drives.front()),
                .propellant_t = propellant_aboard_t(world, ship, drives.front()),
                .free_hold_t = own.totals.built[Rating::hold_t] - in_tonnes(cargo_kg(world, ship)),
                .endurance_days = maths::infinity,
                .full_endurance_days = maths::infinity,
                .body = location.body,
                .landed = location.landed};
    craft.hull_t = mass_t(world, ship) - craft.propellant_t;
    if (const auto first = endurance_of(world, ship, present_power(world, ship).fuel_kg_day).shortest) {
        const auto full_kg = static_cast<double>(full_stores_kg(world, ship)[first->good]);
        craft.endurance_days = first->days;
        craft.full_endurance_days = std::max(first->days, full_kg / first->kg_day);
    }
    return craft;
}

std::optional<Craft> craft_of(const World& world, const mechatronic::Layout& layout, Id body) {
    const mechatronic::Figures figures = figures_of(world.content(), layout);
    if (figures.drives.empty()) return std::nullopt;
    const mechatronic::Propulsion& main = figures.drives.front();
    const mechatronic::Ratings ratings = ratings_of(world.content(), layout);
    const double endurance_days = figures.endurance_days.value_or(maths::infinity);
    return Craft{.ratings = ratings,
                 .drive = main.drive,
                 .propellant = mechatronic::ship_tables(world).modules->propellant(main.drive),
                 .hull_t = figures.fuelled_t - main.propellant_t,
                 .propellant_t = main.propellant_t,
                 .free_hold_t = ratings[Rating::hold_t],
                 .endurance_days = endurance_days,
                 .full_endurance_days = endurance_days,
                 .body = body};
}

double orbit_access_t(const World& world, Id place, Way way) {
    const Location& location = world.get<Location>(place);
    if (!location.landed) return maths::infinity;
    const auto ground = mechatronic::ground_of(world, location.body);
    if (world.get<mechatronic::Port>(place).lifts_t_day <= 0 || !ground) return 0;
    const mechatronic::ShipTables& tables = mechatronic::ship_tables(world);
    const double hop_km_s = usual_hop_km_s(world.content(), *ground, way);
    const double fuel_share = (maths::exp(hop_km_s / tables.rules->shuttle_exhaust_km_s) - 1) *
                              (1 + tables.rules->shuttle_dry_share);
    const GoodRow fuel = tables.modules->propellant(mechatronic::Drive::chemical);
    return in_tonnes(world.get<Stores>(place).kg[fuel]) / std::max(fuel_share, 1e-6);
}

void Trip::burn(double km_s) {
    const double taken_t =
        mechatronic::propellant_for_t(craft.ratings.exhaust_km_s(craft.drive), mass_t(), km_s);
    possible = possible && taken_t <= craft.propellant_t;
    craft.propellant_t = std::max(craft.propellant_t - taken_t, 0.0);
    burnt_t += taken_t;
}

void Trip::hop(Way way) {
    if (!possible || craft.landed == (way == Way::down)) return;
    const World& world = reckoner->world;
    std::array<double, mechatronic::all_drives.size()> aboard_t{};
    aboard_t[std::to_underlying(craft.drive)] = craft.propellant_t;
    // The same margin covers the thrust and the legs. One that stands on the ground now has to do without it.
    const bool is_first_move = way == Way::up && delta_v_km_s == 0 && cargo_t == 0;
    const double heavy_t = mass_t() * (is_first_move ? 1 : std::sqrt(rules_of(world).delta_v_margin));
    const auto found = mechatronic::ground_of(world, craft.body).and_then([&](const auto& ground) {
        return check_hop(world.content(), craft.ratings, heavy_t, aboard_t, ground, way);
    });
    possible = found.has_value();
    if (!found) return;
    burn(found->delta_v_km_s);
    delta_v_km_s += found->delta_v_km_s;
    craft.landed = way == Way::down;
}

Trip& Trip::land() {
    hop(Way::down);
    return *this;
}

Trip& Trip::lift_off() {
    hop(Way::up);
    return *this;
}

Trip& Trip::stay(double more_days) {
    days += more_days;
    craft.endurance_days -= more_days;
    possible = possible && (more_days <= 0 || craft.endurance_days >= 0);
    return *this;
}

Trip& Trip::fly(Id to, double haste) {
    if (to == craft.body || !lift_off().possible) return *this;
    const World& world = reckoner->world;
    const double thrust_kn = craft.ratings.thrust_kn(craft.drive);
    const bool spiral = thrust_kn / mass_t() < mechatronic::ship_tables(world).rules->least_impulsive_m_s2;
    const auto passage = reckoner->passage(craft.body, to, spiral);
    possible = passage.has_value();
    if (!passage) return *this;
    const double burning_days = passage->delta_v_km_s * 1000 * mass_t() / thrust_kn / seconds_per_day;
    burn(passage->delta_v_km_s * haste * rules_of(world).delta_v_margin);
    delta_v_km_s += passage->delta_v_km_s;
    craft.body = to;
    return stay(std::max(passage->days, burning_days));
}

Trip& Trip::call_at(Id place) {
    const World& world = reckoner->world;
    const Location& location = world.get<Location>(place);
    fly(location.body);
    if (!location.landed) return lift_off();
    return world.get<mechatronic::Port>(place).lifts_t_day > 0 ? *this : land();
}

Trip& Trip::go_to_dig(Id body) {
    fly(body);
    return possible && !mechatronic::is_skimmed(reckoner->world, body) && reckoner->is_orbited(body) ? land()
                                                                                                     : *this;
}

Trip& Trip::top_up() {
    const auto& depots = reckoner->depots(craft.propellant);
    if (const auto depot = depots.find(craft.body); depot != depots.end())
        craft.propellant_t = std::max(craft.propellant_t,
                                      std::min(craft.tank_t(), craft.propellant_t + depot->second.stock_t));
    for (const Id colony : reckoner->colonies())
        if (reckoner->world.get<Location>(colony).body == craft.body)
            craft.endurance_days = craft.full_endurance_days;
    return *this;
}

Id Trip::cheapest_of(const std::vector<Id>& bodies) const {
    constexpr std::size_t most_tried = 4;
    Id best{};
    double least_km_s = maths::infinity;
    for (const Id body : reckoner->nearest(craft.body, bodies, most_tried)) {
        Trip onward = *this;
        if (!onward.fly(body).possible || onward.delta_v_km_s >= least_km_s) continue;
        best = body;
        least_km_s = onward.delta_v_km_s;
    }
    return best;
}

Id Trip::haven() const {
    // A haven need only give enough to go on with.
    const double enough_t = craft.tank_t() / 3;
    const double longest_days = rules_of(reckoner->world).longest_work_days;
    std::vector<Id> havens;
    for (const auto& [body, depot] : reckoner->depots(craft.propellant))
        if (depot.stock_t >= enough_t) havens.push_back(body);
    if (craft.ratings[Rating::skimming_t_day] + craft.ratings[Rating::refining_t_day] > 0) {
        for (const Id body : reckoner->destinations()) {
            if (reckoner->fuel_t_day(craft, body) * longest_days < enough_t) continue;
            // It must be able to rise from there with full tanks.
            Trip full(*reckoner, craft);
            full.craft.body = body;
            full.craft.landed = false;
            full.craft.propellant_t = craft.tank_t();
            if (full.go_to_dig(body).lift_off().possible) havens.push_back(body);
        }
    }
    if (possible && std::ranges::contains(havens, craft.body)) return craft.body;
    return cheapest_of(havens);
}

}  // namespace orrery::game::admiralty
