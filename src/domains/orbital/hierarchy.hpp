#pragma once

#include <span>
#include <vector>

#include "domains/orbital/body.hpp"
#include "kernel/world.hpp"

namespace orrery::orbital {

/// The tree of a world's heavy bodies, as arrays. It is worked out from components, and is no state.
class Hierarchy {
public:
    static constexpr int no_node = -1;

    struct Node {
        Id id{};
        int parent = no_node;
        /// From the inside out.
        std::vector<int> children;
        double rank_km = 0;
        double gm = 0;
        /// Of itself and all that orbits it.
        double family_gm = 0;
        /// Of its family, its primary and the families inside its orbit: what its conic feels.
        double orbit_gm = 0;
        /// Its orbit is measured from its primary's centre.
        bool mean = false;
        /// Its place among its primary's satellites, from 1.
        int order = 0;
    };

    /// In the system's frame.
    struct Place {
        State body;
        State family;
        /// What its orbit is measured from.
        State centre;
        /// The barycentre of its family, its primary and the families inside its orbit.
        State enclosed;
    };

    explicit Hierarchy(const World& world);

    /// Depth first, so a family is a run of nodes that starts with its head.
    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    [[nodiscard]] int index_of(Id body) const;

    /// Turns each node's state on its orbit into its place.
    void place(std::span<const State> on_orbit, std::vector<Place>& places) const;
    [[nodiscard]] std::vector<Place> places_at(const World& world, double seconds) const;
    /// Right only for that node, its primaries and their own satellites, which spares working out the moons
    /// of every other planet.
    [[nodiscard]] std::vector<Place> places_around(const World& world, int node, double seconds) const;
    /// The barycentre, and the gm, of a head and its satellites of lower rank than this.
    [[nodiscard]] std::pair<State, double> centre_within(int head, double rank_km,
                                                         const std::vector<Place>& places) const;
    /// Zero for the root.
    [[nodiscard]] State on_orbit(const World& world, int node, double seconds) const;
    [[nodiscard]] Conic conic(const World& world, int node, double seconds) const;

private:
    std::vector<Node> nodes_;
    /// Sorted by id.
    std::vector<std::pair<Id, int>> indices_;
};

}  // namespace orrery::orbital
