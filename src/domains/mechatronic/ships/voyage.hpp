#pragma once

#include "domains/mechatronic/ships/ship.hpp"
#include "domains/orbital/transfer/plan.hpp"

/// A ship is no light body. It rides its berth, or the conics of its voyage, and feels no other pull.
namespace orrery::mechatronic {

/// The way of a weak drive round the hub. Its distance and angle change evenly.
struct Spiral {
    Id hub{};
    /// From the hub's centre.
    Vec3 from_km, to_km;
    Vec3 pole;
    int whole_turns = 0;

    /// Where it is after that share of the way.
    [[nodiscard]] Vec3 at_km(double share) const;
};
BOOST_DESCRIBE_STRUCT(Spiral, (), (hub, from_km, to_km, pole, whole_turns))

/// The burn by which a ship falls in beside the one that it chases.
struct Matching {
    Seconds at = 0;
    /// It is part of the voyage's `arrival_km_s` until then.
    double km_s = 0;
};
BOOST_DESCRIBE_STRUCT(Matching, (), (at, km_s))

/// On a ship that is under way, or waiting at its Location to depart.
struct Voyage {
    /// None for a ship that coasts.
    Id to{};
    Seconds depart = 0;
    /// For one that coasts, the end of what has been worked out.
    Seconds arrive = 0;
    /// Empty on a spiral.
    std::vector<orbital::Leg> legs;
    std::optional<Spiral> spiral;
    Drive drive{};
    /// Still to be burnt: at departure, and by the time it arrives.
    double departure_km_s = 0;
    double arrival_km_s = 0;
    /// What a coast hits at its end.
    Id impact{};
    EventId departure = 0;
    std::optional<Matching> matching;

    /// Of one that has departed.
    [[nodiscard]] Seconds next_burn() const { return matching ? matching->at : arrive; }
};
BOOST_DESCRIBE_STRUCT(Voyage, (),
                      (to, depart, arrive, legs, spiral, drive, departure_km_s, arrival_km_s, impact,
                       departure, matching))

/// Where the heavy bodies are at one instant, to be read for many ships. Bodies must not move meanwhile.
class SkyAt {
public:
    explicit SkyAt(const World& world) : SkyAt(world, world.now()) {}
    SkyAt(const World& world, Seconds instant);

    [[nodiscard]] orbital::Sky::Sighting sight(Id body) const { return sky.sight(body, seconds, places_); }
    /// The light of every star, where the Sun's at 1 au is 1.
    [[nodiscard]] double sunlight_at(Vec3 position_km) const;

    orbital::Sky sky;
    double seconds;

private:
    struct Lamp {
        Vec3 position_km;
        double luminosity_solar, radius_km;
    };
    std::vector<orbital::Hierarchy::Place> places_;
    std::vector<Lamp> lamps_;
};

struct Whereabouts {
    /// Where it is, or what it now circles.
    Id body{};
    /// From that body's centre.
    orbital::State offset;
    /// In the system's frame.
    orbital::State state;
};
Whereabouts whereabouts_of(const World& world, const SkyAt& sky, Id ship);

/// Of a ship that is past its first burn; else null.
const Voyage* voyage_under_way(const World& world, Id ship);
/// Under way on the same conic, at the same point of it.
bool fly_together(const World& world, Id one, Id other);
/// Those that do so with a ship, itself among them.
std::vector<Id> flying_with(const World& world, Id ship);

/// Sunlight where the ship is, outside any shadow.
double sunlight_on(const World& world, const SkyAt& sky, Id ship);

/// The kinds of drive that work, the fastest exhaust first.
std::vector<Drive> drives_by_thrift(const Ship& ship);
double propellant_aboard_t(const World& world, Id ship, Drive drive);
/// What a burn would take from the ship's present mass, and how much Δv it has left.
double burn_takes_t(const World& world, Id ship, Drive drive, double delta_v);
double delta_v_left_km_s(const World& world, Id ship, Drive drive);
/// Refuses a burn for which the drive does not work, or lacks propellant.
Checked<void> check_burn_possible(const World& world, Id ship, Drive drive, double delta_v);
/// How much more a ship under way can weigh and still stop at the end. It is boundless at a body.
double stoppable_load_kg(const World& world, Id ship);
/// Burns the propellant, and leaves the velocity to the caller.
void burn_propellant(World& world, Id ship, Drive drive, double delta_v);

}  // namespace orrery::mechatronic
