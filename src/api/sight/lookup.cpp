#include "api/sight/lookup.hpp"

#include "domains/orbital/body.hpp"
#include "kernel/names.hpp"

namespace orrery::api {

std::vector<Id> seen(const World& world, const Request& request, std::vector<Id> entities) {
    if (request.viewer != Id::none)
        std::erase_if(entities, [&](Id entity) { return !game::can_see(world, request.viewer, entity); });
    return entities;
}

Id find_seen(const World& world, const Request& request, std::vector<Id> candidates,
             std::string_view parameter, std::string_view what) {
    return find_named(world, seen(world, request, std::move(candidates)), request.text(parameter), what);
}

Id find_known_body(const World& world, const Request& request, std::string_view parameter,
                   Acquaintance least) {
    const Id body = find_seen(world, request, world.with<orbital::Body>(), parameter, "body");
    if (const auto known = game::check_acquainted(world, request.viewer, body, least); !known)
        throw Refused(known.error().reason);
    return body;
}

}  // namespace orrery::api
