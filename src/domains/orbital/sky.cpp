#include "domains/orbital/sky.hpp"

#include "core/maths.hpp"
#include "domains/orbital/gravity.hpp"
#include "domains/orbital/light_store.hpp"

namespace orrery::orbital {

Sky::Sighting Sky::sight(Id body, double seconds, const std::vector<Hierarchy::Place>& places) const {
    if (const int node = hierarchy_.index_of(body); node != Hierarchy::no_node) {
        return {places[node].body, places[node].centre,
                node == 0 ? std::nullopt : std::optional(hierarchy_.conic(*world_, node, seconds))};
    }
    const int primary = hierarchy_.index_of(world_->get<Satellite>(body).primary);
    if (!world_->has<Light>(body)) return {places[primary].body, places[primary].body};
    const Batch& batch = batch_of(*world_, body);
    const int inner = hierarchy_.index_of(batch.key.inner);
    const bool alone = inner == Hierarchy::no_node;
    const State centre = alone ? places[primary].body : places[inner].enclosed;
    const auto [on_orbit, gm] = light_on_orbit(body, seconds);
    return {centre + on_orbit, centre, conic_through(on_orbit, gm)};
}

std::pair<State, double> Sky::light_on_orbit(Id body, double seconds) const {
    const Batch& batch = batch_of(*world_, body);
    const int inner = hierarchy_.index_of(batch.key.inner);
    const double gm = inner == Hierarchy::no_node
                          ? hierarchy_.nodes()[hierarchy_.index_of(world_->get<Satellite>(body).primary)].gm
                          : hierarchy_.nodes()[inner].orbit_gm;
    return {batch.lane(world_->get<Light>(body).lane).orbit.at(gm, seconds), gm};
}

Sky::Sighting Sky::sight_alone(Id body, double seconds) const {
    int node = hierarchy_.index_of(body);
    if (node == Hierarchy::no_node) node = hierarchy_.index_of(world_->get<Satellite>(body).primary);
    return sight(body, seconds, hierarchy_.places_around(*world_, node, seconds));
}

State Sky::state(Id body, double seconds) const { return sight_alone(body, seconds).state; }

State Sky::centre(Id body, double seconds) const { return sight_alone(body, seconds).centre; }

State Sky::enclosed_by(int head, std::size_t satellites, double seconds) const {
    const auto& nodes = hierarchy_.nodes();
    State enclosed;
    for (const int child : std::span(nodes[head].children).first(satellites)) {
        const State on_orbit = hierarchy_.on_orbit(*world_, child, seconds);
        enclosed = enclosed + (nodes[child].mean ? on_orbit - enclosed : on_orbit) *
                                  (nodes[child].family_gm / nodes[child].orbit_gm);
    }
    return enclosed;
}

State Sky::centre_from_primary(int node, double seconds) const {
    const Hierarchy::Node& own = hierarchy_.nodes()[node];
    return own.mean ? State{} : enclosed_by(own.parent, own.order - 1, seconds);
}

State Sky::family_from_above(int node, Id above, double seconds) const {
    return centre_from(hierarchy_.nodes()[node].id, above, seconds) +
           hierarchy_.on_orbit(*world_, node, seconds);
}

State Sky::state_from(Id body, Id above, double seconds) const {
    if (body == above) return {};
    const int node = hierarchy_.index_of(body);
    if (node <= 0) return state(body, seconds) - state(above, seconds);
    return family_from_above(node, above, seconds) -
           enclosed_by(node, hierarchy_.nodes()[node].children.size(), seconds);
}

State Sky::centre_from(Id body, Id above, double seconds) const {
    const int node = hierarchy_.index_of(body);
    if (node <= 0) return centre(body, seconds) - state(above, seconds);
    return state_from(hierarchy_.nodes()[hierarchy_.nodes()[node].parent].id, above, seconds) +
           centre_from_primary(node, seconds);
}

State Sky::family_from(Id body, Id primary, Id shared_with, double seconds) const {
    if (const int index = hierarchy_.index_of(body); index > 0) {
        const Hierarchy::Node& node = hierarchy_.nodes()[index];
        const Hierarchy::Node& parent = hierarchy_.nodes()[node.parent];
        if (shared_with == body || (shared_with == Id::none && parent.id == primary &&
                                    (node.mean || parent.children.front() == index)))
            return hierarchy_.on_orbit(*world_, index, seconds);
        return family_from_above(index, primary, seconds) -
               (shared_with == Id::none ? State{} : centre_from(shared_with, primary, seconds));
    }
    if (shared_with == body && world_->has<Light>(body)) return light_on_orbit(body, seconds).first;

    return family_state(body, seconds) -
           (shared_with == Id::none ? state(primary, seconds) : centre(shared_with, seconds));
}

State Sky::family_state(Id body, double seconds) const {
    const int node = hierarchy_.index_of(body);
    if (node == Hierarchy::no_node) return state(body, seconds);
    return hierarchy_.places_around(*world_, hierarchy_.nodes()[node].parent, seconds)[node].family;
}

std::optional<Conic> Sky::conic(Id body, double seconds) const {
    const int node = hierarchy_.index_of(body);
    if (node > 0) return hierarchy_.conic(*world_, node, seconds);
    if (!world_->has<Light>(body)) return std::nullopt;
    const auto [on_orbit, gm] = light_on_orbit(body, seconds);
    return conic_through(on_orbit, gm);
}

double Sky::sphere_of_influence_km(Id body, double seconds) const {
    const int node = hierarchy_.index_of(body);
    if (node == Hierarchy::no_node) return 0;
    if (node == 0) return maths::infinity;
    return influence_share(hierarchy_.nodes()[node]) *
           norm(hierarchy_.on_orbit(*world_, node, seconds).position_km);
}

}  // namespace orrery::orbital
