// Surveying, mining and skimming where the ship is, and choosing asteroids.
#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "domains/geology/member_seams.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/mechatronic/ships/work.hpp"
#include "domains/orbital/swarm.hpp"
#include "domains/orbital/swarm_orders.hpp"
#include "game/missions/captain.hpp"
#include "game/missions/handling.hpp"
#include "game/missions/sources.hpp"

namespace orrery::game::missions {
namespace {

/// The orbit that the ship, or the body that it is at, keeps round the belt's primary.
std::optional<orbital::Conic> orbit_among(const World& world, Id belt, Id body) {
    const Id primary = world.get<orbital::Satellite>(belt).primary;
    if (body != Id::none)
        for (const Id link : orbital::lineage(world, body))
            if (world.get<orbital::Satellite>(link).primary == primary)
                return orbital::Sky(world).conic(link, static_cast<double>(world.now()));
    return std::nullopt;
}

/// Enough to rank members by: the change of speed, of plane and of shape.
double awkwardness_km_s(const orbital::Conic& member, const std::optional<orbital::Conic>& own) {
    const auto speed_km_s = [](const orbital::Conic& conic) {
        return std::sqrt(conic.gm_km3_s2 / std::abs(conic.semi_major_axis_km()));
    };
    const double shape_km_s = speed_km_s(member) * member.eccentricity / 2;
    if (!own) return shape_km_s;
    return shape_km_s + std::abs(speed_km_s(member) - speed_km_s(*own)) +
           speed_km_s(member) * norm(member.pole() - own->pole());
}

/// None if the member does not suit.
std::optional<double> member_penalty_km_s(const Captain& captain, Id belt, const orbital::Members& members,
                                          std::int64_t index, std::optional<GoodRow> good) {
    const World& world = captain.world;
    const orbital::MemberRecord* record = members.record(index);
    const Id out = record ? record->entity : Id::none;
    if (out != Id::none && !world.has<orbital::SwarmMember>(out)) return std::nullopt;
    if (!good) {
        const Acquaintance goal = captain.step().land ? Acquaintance::explored : Acquaintance::surveyed;
        return out != Id::none && captain.knows(out, goal) ? captain.rules.unsurveyed_km_s * 100 : 0;
    }
    const double minerals_t =
        static_cast<double>(members.mass_t(index)) * world.get<orbital::Swarm>(belt).shape.mineral_richness;
    const std::vector<geology::Seam> seams = geology::member_seams(world, belt, index, minerals_t);
    const auto seam = std::ranges::find(seams, *good, &geology::Seam::good);
    if (seam == seams.end() || seam->left_t < 10 ||
        (out != Id::none && known_yield(world, captain.faction, out, *good) == 0.0))
        return std::nullopt;
    // One that is out already is preferred, so that few are.
    return captain.rules.year_km_s * std::min(0.5 / seam->yield, 10.0) + (out == Id::none ? 1 : 0);
}

Headway order_digging(const Captain& captain, Id craft, GoodRow good, Count kg) {
    if (kg < kg_per_t) return done();
    const World& world = captain.world;
    const mechatronic::Mine order{{craft}, captain.good_id(good), in_tonnes(kg / kg_per_t * kg_per_t)};
    const bool skims = mechatronic::is_skimmed(world, captain.here());
    const auto given = skims ? captain.give(mechatronic::Skim{order}) : captain.give(order);
    if (!given) return stuck(given.error().reason);
    if (world.get<mechatronic::Tasks>(craft).dig_t_day > 0) return again();
    std::ignore = captain.give(mechatronic::StopShip{craft});
    return stuck(fmt::format("The {} of {} cannot work: it needs power, hands at mining duty, or mending.",
                             skims ? "skimming gear" : "mining gear", captain.name(craft)));
}

Headway dig_by_shuttle(const Captain& captain, Id craft, GoodRow good, Count kg) {
    const World& world = captain.world;
    if (Headway down = send_down(captain, craft); !down) return down;
    const Count most_kg = std::min(
        {kg, mechatronic::room_kg(world, captain.ship, good), mechatronic::room_kg(world, craft, good)});
    Headway begun = order_digging(captain, craft, good, liftable_kg(world, craft, good, most_kg));
    if (begun.is == Headway::Is::again) return begun;
    recover_craft(captain);
    return begun ? stuck(fmt::format("{} cannot lift a tonne from {}.", captain.name(craft),
                                     captain.name(captain.here())))
                 : begun;
}

}  // namespace

Headway learn(const Captain& captain, Id place, Id body, Acquaintance goal) {
    constexpr double longest_look_days = 5;
    if (captain.knows(body, goal)) return done();
    const bool explores = goal == Acquaintance::explored;
    const double days = days_to_know(captain.world, place, body, goal);
    if (!(days < maths::infinity))
        return stuck(fmt::format(
            "{} cannot {} {}: it needs {} that work.", captain.name(place), explores ? "explore" : "survey",
            captain.name(body),
            explores && mechatronic::is_skimmed(captain.world, body) ? "scoops or nets" : "sensors"));
    std::string text = place == captain.ship
                           ? fmt::format("{} {}.", explores ? "Exploring" : "Surveying", captain.name(body))
                           : fmt::format("Exploring {} with {}.", captain.name(body), captain.name(place));
    if (!captain.rehearsal)
        return captain.busy(Activity::working, std::move(text), std::min(days, longest_look_days));
    captain.rehearsal->learnt.emplace_back(body, goal);
    return captain.busy(Activity::working, std::move(text), days);
}

Headway check_seam(const Captain& captain, GoodRow good) {
    const World& world = captain.world;
    const Id body = captain.here();
    const auto yield = known_yield(world, captain.faction, body, good);
    if (yield != 0.0)
        if (Headway known = learn(captain, captain.ship, body, Acquaintance::surveyed); !known) return known;
    if (!yield && captain.rehearsal) {
        captain.rehearsal->blind = true;
        return stuck(fmt::format("Only the survey will tell whether {} has {}.", captain.name(body),
                                 mechatronic::good_in_words(world, good)));
    }
    if (yield > 0.0) return done();
    return stuck(
        fmt::format("{} has no {} to take.", captain.name(body), mechatronic::good_in_words(world, good)));
}

Headway dig(const Captain& captain, GoodRow good, Count kg) {
    const World& world = captain.world;
    const Id ship = captain.ship;
    const Id body = captain.here();
    // What a shuttle has dug counts only once it is back.
    if (craft_out(captain) != Id::none) {
        Headway home = recover_craft(captain);
        return home ? again() : home;
    }
    const Count room_kg = mechatronic::room_kg(world, ship, good);
    if (kg < kg_per_t || room_kg < kg_per_t) return done();
    if (Headway there = check_seam(captain, good); !there) return there;
    const Id digger = digger_for(world, ship, body);
    const bool skims = mechatronic::is_skimmed(world, body);
    if (digger == Id::none) {
        const auto visit = check_visit(world, ship, tanked(world, ship), body);
        const bool has_gear =
            !skims && world.get<mechatronic::Ship>(ship).totals.built[mechatronic::Rating::mining_t_day] > 0;
        return stuck(has_gear && !visit
                         ? visit.error().reason
                         : fmt::format("{} has no gear with which to {} {}.", captain.name(ship),
                                       skims ? "skim" : "mine", captain.name(body)));
    }
    if (digger != ship) return dig_by_shuttle(captain, digger, good, kg);
    if (!skims && world.get<mechatronic::Ship>(ship).berth.orbits)
        if (Headway down = done_unless(land_for_visit(captain)); !down) return down;
    // What is refined as it comes does not stay aboard.
    if (!captain.post.errand) kg = std::min(kg, room_kg);
    if (captain.is_landed() && !captain.post.errand) kg = liftable_kg(world, ship, good, kg);
    return order_digging(captain, ship, good, kg);
}

Checked<Id> choose_member(const Captain& captain, Id belt, std::optional<GoodRow> good) {
    const World& world = captain.world;
    const orbital::Members members(world, belt);
    const auto own = orbit_among(world, belt, captain.here());
    const auto* at = world.find<orbital::SwarmMember>(captain.here());
    const std::int64_t count =
        std::min<std::int64_t>(world.get<orbital::Swarm>(belt).shape.members, captain.rules.members_tried);
    if (good && at && at->swarm == belt && known_yield(world, captain.faction, captain.here(), *good) > 0.0)
        return captain.here();
    std::int64_t best = -1;
    double best_km_s = maths::infinity;
    for (std::int64_t index = 0; index < count; ++index) {
        const auto penalty_km_s = member_penalty_km_s(captain, belt, members, index, good);
        if (!penalty_km_s) continue;
        const double km_s = *penalty_km_s + awkwardness_km_s(members.conic(index), own);
        if (km_s >= best_km_s) continue;
        best = index;
        best_km_s = km_s;
    }
    if (best < 0)
        return refuse("None of the larger members of {} has {}.", captain.name(belt),
                      good ? mechatronic::good_in_words(world, *good) : "anything left");
    if (const orbital::MemberRecord* record = members.record(best); record && record->entity != Id::none)
        return record->entity;
    if (const auto out = captain.give(orbital::SingleOut{belt, best}); !out)
        return std::unexpected(out.error());
    const Id member = orbital::Members(world, belt).record(best)->entity;
    if (captain.rehearsal) captain.rehearsal->learnt.emplace_back(member, Acquaintance::tracked);
    return member;
}

void scout_belts(const Captain& captain, GoodRow good) {
    const World& world = captain.world;
    if (world.get<mechatronic::Ship>(captain.ship).totals.built[mechatronic::Rating::mining_t_day] == 0)
        return;
    const std::vector<Id> line = orbital::lineage(world, captain.here());
    for (const Id belt : world.with<orbital::Swarm>())
        if (captain.knows(belt, Acquaintance::tracked) &&
            std::ranges::contains(line, world.get<orbital::Satellite>(belt).primary))
            std::ignore = choose_member(captain, belt, good);
}

}  // namespace orrery::game::missions
