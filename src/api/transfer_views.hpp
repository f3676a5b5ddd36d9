#pragma once

#include "api/http.hpp"
#include "game/probes/path.hpp"

/// docs/api.md describes each field.
namespace orrery::api {

struct Moment {
    Seconds seconds = 0;
    std::string date;
};
BOOST_DESCRIBE_STRUCT(Moment, (), (seconds, date))

struct BodyLabel {
    Id id{};
    std::string name;
};
BOOST_DESCRIBE_STRUCT(BodyLabel, (), (id, name))

struct BerthView {
    Id id{};
    std::string name;
    double altitude_km = 0;
    bool orbits = false;
};
BOOST_DESCRIBE_STRUCT(BerthView, (), (id, name, altitude_km, orbits))

struct DeltaVView {
    double departure = 0, correction = 0, arrival = 0, total = 0;
};
BOOST_DESCRIBE_STRUCT(DeltaVView, (), (departure, correction, arrival, total))

struct PlannedBurnView {
    std::string name;
    Moment at;
    double delta_v = 0;
};
BOOST_DESCRIBE_STRUCT(PlannedBurnView, (), (name, at, delta_v))

struct LegView {
    orbital::LegKind kind{};
    BodyLabel body;
    Moment start, end;
    std::vector<std::array<double, 4>> points;
};
BOOST_DESCRIBE_STRUCT(LegView, (), (kind, body, start, end, points))

struct LowThrustView {
    std::string model, limits;
    double delta_v = 0, days = 0, acceleration_mm_s2 = 0, propellant_share = 0;
};
BOOST_DESCRIBE_STRUCT(LowThrustView, (), (model, limits, delta_v, days, acceleration_mm_s2, propellant_share))

struct PlanView {
    BerthView from, to;
    BodyLabel hub;
    int revolutions = 0;
    Moment depart, arrive;
    double flight_days = 0, c3 = 0, arrival_v_infinity = 0;
    DeltaVView delta_v;
    std::vector<PlannedBurnView> burns;
    std::optional<LowThrustView> low_thrust;
    double probe_delta_v = 0;
    std::vector<std::string> notes;
    std::vector<LegView> legs;
};
BOOST_DESCRIBE_STRUCT(PlanView, (),
                      (from, to, hub, revolutions, depart, arrive, flight_days, c3, arrival_v_infinity,
                       delta_v, burns, low_thrust, probe_delta_v, notes, legs))

Moment moment_at(Seconds instant);
BodyLabel label_body(const World& world, Id body);
std::vector<LegView> describe_legs(const World& world, std::vector<game::PathLeg> legs);
PlanView describe_plan(const World& world, const orbital::TransferPlan& plan);

/// From the parameters "from", "to", "revolutions", "from_altitude_km" and "to_altitude_km".
orbital::RouteRequest read_route(const World& world, const Request& request);
/// From the parameters "depart", "arrive", "columns" and "rows".
orbital::WindowRequest read_ranges(const Request& request);

}  // namespace orrery::api
