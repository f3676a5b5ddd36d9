#pragma once

#include "domains/orbital/transfer/berth.hpp"
#include "domains/orbital/transfer/lambert.hpp"

namespace orrery::orbital {

/// The point that a conic of a transfer goes round.
struct Focus {
    Id primary{};
    /// None for the primary's own centre; else the satellite whose orbit is measured from this point.
    Id shared_with{};
    double gm_km3_s2 = 0;

    [[nodiscard]] State state(const Sky& sky, double seconds) const {
        return shared_with == Id::none ? sky.state(primary, seconds) : sky.centre(shared_with, seconds);
    }
    /// From the centre of its primary, or of one of that body's primaries.
    [[nodiscard]] State from(const Sky& sky, Id above, double seconds) const {
        return shared_with == Id::none ? sky.state_from(primary, above, seconds)
                                       : sky.centre_from(shared_with, above, seconds);
    }
};
BOOST_DESCRIBE_STRUCT(Focus, (), (primary, shared_with, gm_km3_s2))

/// A sphere of influence between a berth and the cruise.
struct Well {
    Focus focus;
    double floor_km = 0;
    Vec3 pole;
};

struct RouteEnd {
    Berth berth;
    /// The berth's own first, up to that of a satellite of the hub. Empty if the berth is at the hub.
    std::vector<Well> wells;
    /// If not 0, the date may move by half of this, the period of a quick moon, to catch it well placed.
    double phasing_s = 0;
    /// 1 for the departure and -1 for the arrival, which is worked out backwards in time.
    double sense = 1;
};

struct RouteRequest {
    Id from{}, to{};
    std::optional<double> from_altitude_km, to_altitude_km;
    /// The most whole turns to try.
    int revolutions = 0;
};

/// One of the families of Lambert arcs that a route tries.
struct ArcChoice {
    Vec3 pole;
    Turns turns;
};

/// The way between two bodies through the tree of orbits, whatever the dates: up out of one's wells,
/// a cruise round the nearest body that both orbit, and down into the other's. It reads a world that
/// must outlive it.
struct Route {
    static constexpr int most_revolutions = 10;

    /// Throws Refused, with the reason, where patched conics cannot serve.
    Route(const World& its_world, const RouteRequest& request);

    /// Throws Refused if either is too far from the present.
    void require_in_reach(Seconds first, Seconds last) const;

    const World* world;
    Sky sky;
    RouteEnd from, to;
    Well hub;
    std::vector<ArcChoice> choices;
    double hohmann_s = 0;
    /// None if one end is the hub, when any date is much like another.
    std::optional<double> synodic_s;
    std::vector<std::string> notes;
};

}  // namespace orrery::orbital
