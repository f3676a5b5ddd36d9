#include "domains/orbital/hierarchy.hpp"

namespace orrery::orbital {

Hierarchy::Hierarchy(const World& world) {
    struct Link {
        Id primary;
        double rank_km;
        Id id;
        auto operator<=>(const Link&) const = default;
    };
    std::vector<Link> links;
    for (const Id id : world.with<Heavy>()) {
        links.push_back({world.get<Satellite>(id).primary, world.get<Heavy>(id).rank_km, id});
    }
    std::ranges::sort(links);

    const auto add_satellites = [&](this const auto& self, std::vector<Node>& nodes, Id primary,
                                    int parent) -> void {
        for (const Link& link : std::ranges::equal_range(links, primary, {}, &Link::primary)) {
            const int index = static_cast<int>(nodes.size());
            const double gm = gm_of(world.get<Satellite>(link.id).mass_kg);
            nodes.push_back({link.id,
                             parent,
                             {},
                             link.rank_km,
                             gm,
                             gm,
                             0,
                             world.has<MeanOrbit>(link.id) && !world.has<Orbit>(link.id)});
            self(nodes, link.id, index);
            if (parent == no_node) continue;
            nodes[index].order = static_cast<int>(nodes[parent].children.size()) + 1;
            nodes[parent].children.push_back(index);
            nodes[index].orbit_gm = nodes[parent].family_gm += nodes[index].family_gm;
        }
    };
    add_satellites(nodes_, Id::none, no_node);
    for (std::size_t i = 0; i < nodes_.size(); ++i) indices_.emplace_back(nodes_[i].id, static_cast<int>(i));
    std::ranges::sort(indices_);
}

int Hierarchy::index_of(Id body) const {
    const auto found = std::ranges::lower_bound(indices_, body, {}, &std::pair<Id, int>::first);
    return found != indices_.end() && found->first == body ? found->second : no_node;
}

void Hierarchy::place(std::span<const State> on_orbit, std::vector<Place>& places) const {
    places.assign(nodes_.size(), {});
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        // First from the primary's centre; the whole family's barycentre then says where that is.
        State enclosed;
        for (const int child : nodes_[i].children) {
            const Node& node = nodes_[child];
            Place& place = places[child];
            place.centre = node.mean ? State{} : enclosed;
            place.family = place.centre + on_orbit[child];
            place.enclosed = enclosed =
                enclosed + (place.family - enclosed) * (node.family_gm / node.orbit_gm);
        }
        const State body = places[i].body = places[i].family - enclosed;
        for (const int child : nodes_[i].children)
            for (State* state : {&places[child].family, &places[child].centre, &places[child].enclosed})
                *state = *state + body;
    }
}

std::vector<Hierarchy::Place> Hierarchy::places_around(const World& world, int node, double seconds) const {
    std::vector<State> states(nodes_.size());
    for (int head = node; head != no_node; head = nodes_[head].parent)
        for (const int child : nodes_[head].children) states[child] = on_orbit(world, child, seconds);
    std::vector<Place> places;
    place(states, places);
    return places;
}

std::vector<Hierarchy::Place> Hierarchy::places_at(const World& world, double seconds) const {
    std::vector<State> states(nodes_.size());
    for (std::size_t i = 0; i < nodes_.size(); ++i) states[i] = on_orbit(world, static_cast<int>(i), seconds);
    std::vector<Place> places;
    place(states, places);
    return places;
}

std::pair<State, double> Hierarchy::centre_within(int head, double rank_km,
                                                  const std::vector<Place>& places) const {
    std::pair centre{places[head].body, nodes_[head].gm};
    for (const int child : nodes_[head].children)
        if (nodes_[child].rank_km < rank_km) centre = {places[child].enclosed, nodes_[child].orbit_gm};
    return centre;
}

State Hierarchy::on_orbit(const World& world, int node, double seconds) const {
    if (nodes_[node].parent == no_node) return {};
    if (nodes_[node].mean) return conic(world, node, seconds).state();
    return world.get<Orbit>(nodes_[node].id).at(nodes_[node].orbit_gm, seconds);
}

Conic Hierarchy::conic(const World& world, int node, double seconds) const {
    const Node& own = nodes_[node];
    if (!own.mean) return conic_through(on_orbit(world, node, seconds), own.orbit_gm);
    const auto& orbit = world.get<MeanOrbit>(own.id);
    return conic_at(orbit.elements, orbit.plane, nodes_[own.parent].gm + own.family_gm, seconds);
}

}  // namespace orrery::orbital
