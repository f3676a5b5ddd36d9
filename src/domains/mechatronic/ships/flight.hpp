#pragma once

#include "domains/mechatronic/ships/voyage.hpp"

namespace orrery::mechatronic {

/// Where and when a flight is wanted. With neither `now` nor dates, it takes the next best window.
struct FlightWish {
    Id to{};
    bool now = false;
    std::optional<Seconds> depart, arrive;
};
BOOST_DESCRIBE_STRUCT(FlightWish, (), (to, now, depart, arrive))

/// How a ship stands, or will stand, when it sets out.
struct Outset {
    /// None if it coasts.
    Id body{};
    Seconds earliest = 0;
    double mass_t = 0;
    /// By Drive.
    std::array<double, all_drives.size()> propellant_t{};
};
/// As it is now.
Outset outset_of(const World& world, Id ship);

struct FlightPlan {
    Voyage voyage;
    double propellant_t = 0;
    /// On arrival; negative if it falls short.
    double delta_v_left_km_s = 0;
    /// Set if the ship cannot afford it.
    std::optional<Refusal> refusal;
    std::vector<std::string> notes;

    [[nodiscard]] double delta_v_km_s() const { return voyage.departure_km_s + voyage.arrival_km_s; }
};

/// Refuses what no ship could do: a wish for no body, for a swarm, or with half of its dates.
Checked<void> check_wish(const World& world, const FlightWish& wish);

/// Plans with the thriftiest drive that can afford the flight, or else the one that comes nearest. It refuses
/// only if there is no flight to price. The next best window takes some milliseconds to find.
Checked<FlightPlan> plan_flight(const World& world, Id ship, const Outset& outset, const FlightWish& wish);

/// The cheapest flight from a body that falls in beside a ship under way, and goes on with it to its port.
Checked<FlightPlan> plan_interception(const World& world, Id ship, Id target);

}  // namespace orrery::mechatronic
