#include "domains/mechatronic/ships/voyage.hpp"

#include "core/maths.hpp"
#include "domains/mechatronic/design/figures.hpp"
#include "domains/orbital/starlight.hpp"
#include "kernel/names.hpp"

namespace orrery::mechatronic {
namespace {

using orbital::State;

State offset_in_berth(const World& world, const SkyAt& sky, Id id, const orbital::Sky::Sighting& body) {
    const orbital::Berth& berth = world.get<Ship>(id).berth;
    const Vec3 pole = body.conic.transform(&orbital::Conic::pole).value_or(Vec3{0, 0, 1});
    // Ships at one body are spread round it by their ids.
    const double phase = 2.4 * static_cast<double>(format_as(id) % 1000);
    const auto towards = [&](double angle) {
        const Vec3 origin = orbital::any_normal(pole);
        return origin * maths::cos(angle) + cross(pole, origin) * maths::sin(angle);
    };
    if (world.get<Location>(id).landed)
        return {towards(phase) * world.get<orbital::Body>(berth.body).radius_km};
    if (!berth.orbits) return {-unit((body.state - body.centre).velocity_km_s) * berth.distance_km};
    const double gm = orbital::gm_of(world.get<orbital::Satellite>(berth.body).mass_kg);
    const double turns = sky.seconds / orbital::period_s(berth.distance_km, gm);
    const Vec3 up = towards(phase + maths::tau * (turns - std::floor(turns)));
    return {up * berth.distance_km, cross(pole, up) * std::sqrt(gm / berth.distance_km)};
}

const orbital::Leg& leg_at(const Voyage& voyage, double seconds) {
    const orbital::Leg* leg = &voyage.legs.front();
    while (leg != &voyage.legs.back() && static_cast<double>(leg->end) <= seconds) ++leg;
    return *leg;
}

Whereabouts along_voyage(const SkyAt& sky, const Voyage& voyage) {
    if (voyage.spiral) {
        const auto span_s = static_cast<double>(voyage.arrive - voyage.depart);
        const double share = (sky.seconds - static_cast<double>(voyage.depart)) / span_s;
        const Vec3 here_km = voyage.spiral->at_km(share);
        const State offset{here_km, voyage.spiral->at_km(share + 1 / span_s) - here_km};
        return {voyage.spiral->hub, offset, sky.sight(voyage.spiral->hub).state + offset};
    }
    const orbital::Leg& leg = leg_at(voyage, sky.seconds);
    const State primary = sky.sight(leg.focus.primary).state;
    const State focus = leg.focus.shared_with == Id::none ? primary : sky.sight(leg.focus.shared_with).centre;
    const State offset = leg.from_focus(sky.seconds) + (focus - primary);
    return {leg.focus.primary, offset, primary + offset};
}

}  // namespace

Vec3 Spiral::at_km(double share) const {
    const Vec3 origin = unit(from_km - pole * dot(from_km, pole));
    const Vec3 ahead = cross(pole, origin);
    double last_angle = maths::atan2(dot(to_km, ahead), dot(to_km, origin));
    last_angle += maths::tau * (whole_turns + (last_angle < 0 ? 1 : 0));
    const auto between = [&](double first, double last) { return first + (last - first) * share; };
    const double radius_km = between(norm(cross(from_km, pole)), norm(cross(to_km, pole)));
    const auto [sin, cos] = maths::sincos(last_angle * share);
    return (origin * cos + ahead * sin) * radius_km + pole * between(dot(from_km, pole), dot(to_km, pole));
}

SkyAt::SkyAt(const World& world, Seconds instant)
    : sky(world), seconds(static_cast<double>(instant)), places_(sky.places(seconds)) {
    for (const Id star : world.with<orbital::Starlight>())
        lamps_.push_back({sight(star).state.position_km, world.get<orbital::Starlight>(star).luminosity_solar,
                          world.get<orbital::Body>(star).radius_km});
}

double SkyAt::sunlight_at(Vec3 position_km) const {
    double sunlight = 0;
    for (const Lamp& lamp : lamps_)
        sunlight += lamp.luminosity_solar *
                    maths::square(km_per_au / std::max(norm(position_km - lamp.position_km), lamp.radius_km));
    return sunlight;
}

Whereabouts whereabouts_of(const World& world, const SkyAt& sky, Id ship) {
    if (const Id carrier = world.get<Ship>(ship).carrier; carrier != Id::none)
        return whereabouts_of(world, sky, carrier);
    const auto* location = world.find<Location>(ship);
    if (!location) return along_voyage(sky, world.get<Voyage>(ship));
    const orbital::Sky::Sighting body = sky.sight(location->body);
    const State offset = offset_in_berth(world, sky, ship, body);
    return {location->body, offset, body.state + offset};
}

const Voyage* voyage_under_way(const World& world, Id ship) {
    return world.has<Location>(ship) ? nullptr : world.find<Voyage>(ship);
}

bool fly_together(const World& world, Id one, Id other) {
    // Only rounding parts two ships on one conic.
    constexpr double apart_km = 100, drift_km_s = 0.001;
    const Voyage* ours = voyage_under_way(world, one);
    const Voyage* theirs = voyage_under_way(world, other);
    if (!ours || !theirs || ours->arrive != theirs->arrive || ours->spiral || theirs->spiral) return false;
    const auto now = static_cast<double>(world.now());
    const orbital::Leg& our_leg = leg_at(*ours, now);
    const orbital::Leg& their_leg = leg_at(*theirs, now);
    const State gap = our_leg.from_focus(now) - their_leg.from_focus(now);
    return our_leg.focus.primary == their_leg.focus.primary && norm(gap.position_km) < apart_km &&
           norm(gap.velocity_km_s) < drift_km_s;
}

std::vector<Id> flying_with(const World& world, Id ship) {
    std::vector<Id> ships = world.with<Voyage>();
    std::erase_if(ships, [&](Id other) { return !fly_together(world, ship, other); });
    return ships;
}

double sunlight_on(const World& world, const SkyAt& sky, Id ship) {
    return sky.sunlight_at(whereabouts_of(world, sky, ship).state.position_km);
}

std::vector<Drive> drives_by_thrift(const Ship& ship) {
    const auto exhaust_km_s = [&](Drive drive) { return ship.totals.working.exhaust_km_s(drive); };
    std::vector<Drive> drives;
    for (const Drive drive : all_drives) {
        if (exhaust_km_s(drive) <= 0) continue;
        auto place = drives.begin();
        while (place != drives.end() && exhaust_km_s(*place) >= exhaust_km_s(drive)) ++place;
        drives.insert(place, drive);
    }
    return drives;
}

double propellant_aboard_t(const World& world, Id ship, Drive drive) {
    return static_cast<double>(world.get<Stores>(ship).kg[ship_tables(world).modules->propellant(drive)]) /
           kg_per_t;
}

double burn_takes_t(const World& world, Id ship, Drive drive, double delta_v) {
    return propellant_for_t(world.get<Ship>(ship).totals.working.exhaust_km_s(drive), mass_t(world, ship),
                            delta_v);
}

double delta_v_left_km_s(const World& world, Id ship, Drive drive) {
    return delta_v_km_s(world.get<Ship>(ship).totals.working.exhaust_km_s(drive), mass_t(world, ship),
                        propellant_aboard_t(world, ship, drive));
}

Checked<void> check_burn_possible(const World& world, Id ship, Drive drive, double delta_v) {
    // Propellant is burnt in whole kilograms, so the last burn of a flight may fall this far short.
    constexpr double slack_km_s = 1e-3;
    if (world.get<Ship>(ship).totals.working.thrust_kn(drive) <= 0)
        return refuse("The {} drive of {} is not working.", name_of(drive), name_of(world, ship));
    if (const double left = delta_v_left_km_s(world, ship, drive); delta_v > left + slack_km_s)
        return refuse("That takes {:.3f} km/s, and at its present mass {} has {} for {:.3f}.", delta_v,
                      name_of(world, ship),
                      good_in_words(world, ship_tables(world).modules->propellant(drive)), left);
    return {};
}

double stoppable_load_kg(const World& world, Id ship) {
    constexpr double margin = 1.02;
    const Voyage* voyage = voyage_under_way(world, ship);
    if (!voyage || voyage->arrival_km_s <= 0) return maths::infinity;
    const double delta_v = margin * voyage->arrival_km_s;
    if (!check_burn_possible(world, ship, voyage->drive, delta_v)) return 0;
    const double burns =
        propellant_aboard_t(world, ship, voyage->drive) / burn_takes_t(world, ship, voyage->drive, delta_v);
    return std::max(burns - 1, 0.0) * mass_t(world, ship) * kg_per_t;
}

void burn_propellant(World& world, Id ship, Drive drive, double delta_v) {
    const Lot lot{ship_tables(world).modules->propellant(drive),
                  burn_takes_t(world, ship, drive, delta_v) * kg_per_t};
    world.get<Ship>(ship).meter.use(world, "propulsion", world.get<Stores>(ship), lot);
}

}  // namespace orrery::mechatronic
