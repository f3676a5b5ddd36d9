#include "game/admiralty/prospects.hpp"

#include "core/maths.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/orbital/swarm.hpp"
#include "domains/orbital/swarm_orders.hpp"
#include "domains/orbital/transfer/berth.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/knowledge/charts.hpp"
#include "kernel/names.hpp"

namespace orrery::game::admiralty {
namespace {

/// The orbit, round a belt's primary, of the body that a ship is at or of that body's planet.
std::optional<orbital::Conic> orbit_beside(Reckoner& reckoner, Id ship, Id belt) {
    const World& world = reckoner.world;
    std::vector<Id> own = orbital::lineage(world, world.get<mechatronic::Location>(ship).body);
    std::vector<Id> its = orbital::lineage(world, belt);
    orbital::drop_common_primaries(own, its);
    if (own.empty() || its.size() != 1) return std::nullopt;
    return reckoner.sky().conic(own.back(), static_cast<double>(world.now()));
}

double circling_km_s(const orbital::Conic& conic, double axis_km) {
    return std::sqrt(conic.gm_km3_s2 / std::abs(axis_km));
}

}  // namespace

bool single_out_prospect(Steward& steward, Reckoner& reckoner, Id ship, int most) {
    const World& world = steward.world;
    Id belt{};
    orbital::Conic from;
    double least_km_s = maths::infinity;
    for (const Id swarm : world.with<orbital::Swarm>()) {
        if (world.get<orbital::Body>(swarm).kind != orbital::BodyKind::belt ||
            acquaintance(world, steward.faction, swarm) < Acquaintance::tracked)
            continue;
        const auto own = orbit_beside(reckoner, ship, swarm);
        if (!own) continue;
        const orbital::SwarmShape& shape = world.get<orbital::Swarm>(swarm).shape;
        const double gap_km_s = std::abs(circling_km_s(*own, own->semi_major_axis_km()) -
                                         circling_km_s(*own, (shape.inner_km + shape.outer_km) / 2));
        if (gap_km_s >= least_km_s) continue;
        belt = swarm;
        from = *own;
        least_km_s = gap_km_s;
    }
    if (belt == Id::none) return false;

    const orbital::Swarm& swarm = world.get<orbital::Swarm>(belt);
    for (const orbital::MemberRecord& record : swarm.records) {
        if (!world.exists(record.entity)) continue;
        const bool is_waiting =
            acquaintance(world, steward.faction, record.entity) < Acquaintance::surveyed &&
            !shuns(world, ship, record.entity);
        if (--most <= 0 || is_waiting) return false;
    }
    if (most <= 0) return false;

    const orbital::Members members(world, belt);
    const auto [first, last] = rules_of(world).prospects;
    std::optional<std::int64_t> best;
    least_km_s = maths::infinity;
    for (std::int64_t index = first; index < std::min<std::int64_t>(last, swarm.shape.members); ++index) {
        if (members.record(index)) continue;
        const orbital::Conic conic = members.conic(index);
        const double its_km_s = circling_km_s(conic, conic.semi_major_axis_km());
        const double cost_km_s = std::abs(its_km_s - circling_km_s(from, from.semi_major_axis_km())) +
                                 its_km_s * norm(conic.pole() - from.pole());
        if (cost_km_s >= least_km_s) continue;
        best = index;
        least_km_s = cost_km_s;
    }
    if (!best) return false;
    const Saying saying =
        say(world, "single_out", {{"body", members.name(*best)}, {"belt", name_of(world, belt)}});
    return act(steward, ship, orbital::SingleOut{belt, *best}, saying).value_or(false);
}

}  // namespace orrery::game::admiralty
