
#include "api/body_views.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/orbital/swarm.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

struct MemberView {
    std::int64_t index = 0;
    std::string name;
    Id entity{};
    Count mass_t = 0;
    double radius_km = 0;
    orbital::Conic orbit;
};
BOOST_DESCRIBE_STRUCT(MemberView, (), (index, name, entity, mass_t, radius_km, orbit))

struct MemberList {
    Seconds seconds = 0;
    std::int64_t total = 0;
    Vec3 centre;
    std::vector<MemberView> items;
};
BOOST_DESCRIBE_STRUCT(MemberList, (), (seconds, total, centre, items))

}  // namespace

Reply members_view(const World& world, const Request& request) {
    using namespace orbital;
    constexpr std::int64_t most_listed = 20'000;
    const Id id = find_body(world, request);
    if (!world.has<Swarm>(id)) fail<NotFound>("{} is no belt or ring", name_of(world, id));
    const std::int64_t offset = request.whole("offset", 0);
    const std::int64_t limit = request.whole("limit", most_listed / 10);
    if (offset < 0 || limit < 0 || limit > most_listed)
        fail("offset must be 0 or more, and limit from 0 to {}", most_listed);

    const auto now = static_cast<double>(world.now());
    const Members members(world, id);
    const Sky sky(world);
    const auto places = sky.places(now);
    const double held_t = members.held_t();
    MemberList list{world.now(), world.get<Swarm>(id).shape.members, members.centre().position_km};
    for (std::int64_t index = offset; index < list.total && index - offset < limit; ++index) {
        const MemberRecord* record = members.record(index);
        MemberView view{index, members.name(index), record ? record->entity : Id::none, members.mass_t(index),
                        members.radius_km(index)};
        if (view.entity == Id::none) {
            if (static_cast<double>(view.mass_t) > held_t) continue;
            view.orbit = members.conic(index);
        } else {
            const auto* satellite = world.find<Satellite>(view.entity);
            if (!satellite || satellite->primary != world.get<Satellite>(id).primary ||
                !game::can_see(world, request.viewer, view.entity))
                continue;
            view.orbit = *sky.sight(view.entity, now, places).conic;
        }
        list.items.push_back(std::move(view));
    }
    return json_reply(list);
}

std::vector<Route> swarm_routes() {
    return {
        {"GET", "bodies/{body}/members", members_view, "The members of a belt or ring, largest first",
         one<MemberList>(), "offset:integer limit:integer"},
    };
}

}  // namespace orrery::api
