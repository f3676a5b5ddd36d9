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
    const double gm = alone ? hierarchy_.nodes()[primary].gm : hierarchy_.nodes()[inner].orbit_gm;
    const State on_orbit = batch.lane(world_->get<Light>(body).lane).orbit.at(gm, seconds);
    return {centre + on_orbit, centre, conic_through(on_orbit, gm)};
}

Sky::Sighting Sky::sight_alone(Id body, double seconds) const {
    int node = hierarchy_.index_of(body);
    if (node == Hierarchy::no_node) node = hierarchy_.index_of(world_->get<Satellite>(body).primary);
    return sight(body, seconds, hierarchy_.places_around(*world_, node, seconds));
}

State Sky::state(Id body, double seconds) const { return sight_alone(body, seconds).state; }

State Sky::centre(Id body, double seconds) const { return sight_alone(body, seconds).centre; }

State Sky::family_from(Id body, Id primary, Id shared_with, double seconds) const {
    if (const int index = hierarchy_.index_of(body); index > 0) {
        const Hierarchy::Node& node = hierarchy_.nodes()[index];
        const Hierarchy::Node& parent = hierarchy_.nodes()[node.parent];
        if (shared_with == body || (shared_with == Id::none && parent.id == primary &&
                                    (node.mean || parent.children.front() == index)))
            return hierarchy_.on_orbit(*world_, index, seconds);
    }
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
    return node > 0 ? hierarchy_.conic(*world_, node, seconds) : sight(body, seconds, places(seconds)).conic;
}

double Sky::sphere_of_influence_km(Id body, double seconds) const {
    const int node = hierarchy_.index_of(body);
    if (node == Hierarchy::no_node) return 0;
    if (node == 0) return maths::infinity;
    return influence_share(hierarchy_.nodes()[node]) *
           norm(hierarchy_.on_orbit(*world_, node, seconds).position_km);
}

}  // namespace orrery::orbital
