#pragma once

#include "domains/orbital/hierarchy.hpp"

namespace orrery::orbital {

/// Where everything is, read from a world that must outlive it. At any instant but the present it
/// follows each body's present conic. It may be used from many threads at once.
class Sky {
public:
    explicit Sky(const World& world) : world_(&world), hierarchy_(world) {}

    [[nodiscard]] const Hierarchy& hierarchy() const { return hierarchy_; }
    /// In the system's frame. A belt or ring is where its primary is.
    [[nodiscard]] State state(Id body, double seconds) const;
    /// The barycentre of a body and all that orbits it.
    [[nodiscard]] State family_state(Id body, double seconds) const;
    /// None for the root, and for a belt or ring.
    [[nodiscard]] std::optional<Conic> conic(Id body, double seconds) const;
    /// Of a heavy body's family, from the centre of `primary`, or else from the point that the conic of
    /// `shared_with` is measured from. Where that is its own conic, no other body need be placed.
    [[nodiscard]] State family_from(Id body, Id primary, Id shared_with, double seconds) const;
    /// `state` and `centre`, from the centre of the body itself or of one of its primaries. Only the bodies
    /// between the two, and their satellites, need be placed.
    [[nodiscard]] State state_from(Id body, Id above, double seconds) const;
    [[nodiscard]] State centre_from(Id body, Id above, double seconds) const;
    /// The point that its conic is measured from.

    [[nodiscard]] State centre(Id body, double seconds) const;
    /// Inside this distance a light body takes it as primary. Infinite for the root; 0 for a light body.
    [[nodiscard]] double sphere_of_influence_km(Id body, double seconds) const;

    /// To read many bodies at one instant, place the heavy ones once and sight each with those places.
    struct Sighting {
        State state;
        State centre;
        std::optional<Conic> conic;
    };
    [[nodiscard]] std::vector<Hierarchy::Place> places(double seconds) const {
        return hierarchy_.places_at(*world_, seconds);
    }
    [[nodiscard]] Sighting sight(Id body, double seconds, const std::vector<Hierarchy::Place>& places) const;

private:
    [[nodiscard]] Sighting sight_alone(Id body, double seconds) const;
    /// With the gm that its conic feels.
    [[nodiscard]] std::pair<State, double> light_on_orbit(Id body, double seconds) const;
    /// From its own centre, the barycentre of a heavy body and so many of its innermost satellites.
    [[nodiscard]] State enclosed_by(int head, std::size_t satellites, double seconds) const;
    [[nodiscard]] State centre_from_primary(int node, double seconds) const;
    [[nodiscard]] State family_from_above(int node, Id above, double seconds) const;

    const World* world_;
    Hierarchy hierarchy_;
};

}  // namespace orrery::orbital
