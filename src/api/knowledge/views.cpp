
#include "api/knowledge/views.hpp"
#include "api/holdings/kinds.hpp"
#include "api/sight/lookup.hpp"
#include "game/knowledge/state.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace knowledge {

PlaceLabel label_place(const World& world, Id place) {
    return {{place, name_of(world, place)}, kind_of(world, place).value_or("")};
}

Id scholar_of(const World& world, const Request& request) {
    using game::knowledge::Charts;
    Id faction = request.viewer == Id::none ? world.global<Attention>().player : request.viewer;
    if (request.parameters.find("faction"))
        faction = find_seen(world, request,
                            request.viewer == Id::none ? world.with<Charts>() : std::vector{faction},
                            "faction", "faction whose knowledge you may see called");
    return world.has<Charts>(faction) ? faction : Id::none;
}

}  // namespace knowledge

}  // namespace orrery::api
