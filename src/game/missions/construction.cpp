// The step that builds: it queues the work, and fetches the materials.
#include <algorithm>

#include "domains/infrastructure/orders.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/materials.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "game/missions/captain.hpp"
#include "game/missions/handling.hpp"
#include "game/missions/sources.hpp"

namespace orrery::game::missions {
namespace {

Checked<void> queue_work(const Captain& captain, Id site) {
    const Step& step = captain.step();
    if (step.building) return captain.give(infrastructure::Build{site, *step.building, step.count});
    for (Count i = 0; i < step.count.value_or(1); ++i) {
        auto queued = step.module ? captain.give(mechatronic::AddModule{site, *step.module})
                                  : captain.give(mechatronic::BuildShip{site, step.design});
        if (queued) continue;
        if (i == 0) return queued;
        captain.note(fmt::format("Only {} can be queued. {}", i, queued.error().reason));
        break;
    }
    return {};
}

/// Done once it has all of that good that it can take for now.
Headway fetch_material(const Captain& captain, GoodRow good, Count kg) {
    const World& world = captain.world;
    Id& source = captain.post.stage.source;
    kg = std::min(kg, mechatronic::room_kg(world, captain.ship, good));
    if (kg == 0 || take_handy(captain, good, kg, true) == kg) return done();
    if (Headway free = reach(captain, Id::none); !free) return free;
    source = best_source(captain, good, {});
    if (source == Id::none)
        return stuck(fmt::format("{} needs {} of {}, and knows of no place or seam where it could get any.",
                                 captain.name(captain.ship), format_mass(static_cast<double>(kg)),
                                 mechatronic::good_in_words(world, good)));
    if (Headway there = visit(captain, source); !there) return there;
    if (world.has<orbital::Body>(source)) {
        Headway dug = dig(captain, good, (kg + kg_per_t - 1) / kg_per_t * kg_per_t);
        const bool is_barren = known_yield(world, captain.faction, source, good) == 0.0;
        return is_barren ? again() : dug;
    }
    Count moved_kg = 0;
    return shift_goods(captain, source, good,
                       std::min(kg, spare_kg(captain, source, good, captain.rules.spared_days[0])),
                       Flow::aboard, moved_kg);
}

/// The ship is its own yard, and makes what it can from ores.
Headway build_aboard(const Captain& captain) {
    constexpr double look_days = 10;
    const World& world = captain.world;
    const auto* yard = world.find<mechatronic::Yard>(captain.ship);
    if (!yard) return done();
    const std::string job = yard->jobs.front().name;
    const std::vector<Count> fetch_kg = mechatronic::plan_materials(world, captain.ship).fetch_kg;
    std::vector<GoodRow> goods;
    for (GoodRow good = 0; good < fetch_kg.size(); ++good)
        if (fetch_kg[good] > 0) goods.push_back(good);
    // What can be had here comes first, so that it flies no more often than it must.
    std::ranges::stable_partition(goods, [&](GoodRow good) {
        return captain.here() != Id::none && can_get(world, captain.ship, captain.here(), good);
    });
    for (const GoodRow good : goods)
        if (Headway fetched = fetch_material(captain, good, fetch_kg[good]); !fetched) return fetched;
    if (Headway home = recover_craft(captain); !home) return home;
    // A fabricator that is making the materials has no time for the job itself.
    if (mechatronic::job_rate_t_day(world, captain.ship, yard->jobs.front()) <= 0 &&
        mechatronic::plan_materials(world, captain.ship).building_t == 0)
        return stuck(
            fmt::format("{} needs hands, or a fabricator with power, to build.", captain.name(captain.ship)));
    return captain.busy(Activity::working, fmt::format("Building: {}.", job), look_days);
}

}  // namespace

Headway run_build(const Captain& captain) {
    const Step& step = captain.step();
    Stage& stage = captain.post.stage;
    const Id site = step.to == Id::none ? captain.ship : step.to;
    const Haulage haulage{step.from, site};
    if (stage.phase == Phase::fresh) {
        // Several ships share one job: the first queues it, and all fetch for it.
        if (site == captain.ship || captain.ship == captain.order.ships.front())
            if (const auto queued = queue_work(captain, site); !queued) return stuck(queued.error().reason);
        stage.phase = Phase::finishing;
    }
    if (site == captain.ship) return build_aboard(captain);
    if (stage.phase != Phase::finishing) {
        if (Headway carried = carry(captain, haulage); !carried) return carried;
        stage = {.phase = Phase::finishing, .begun = true};
    }
    // The bill is drawn up afresh after each trip, since the site may have made or bought some meanwhile.
    stage.bill = materials_lacking(captain.world, site);
    if (stage.bill.empty()) {
        captain.note(fmt::format("{} then has the materials, and does the work.", captain.name(site)));
        return done();
    }
    stage.one_load = true;
    begin_carrying(captain, haulage);
    return again();
}

}  // namespace orrery::game::missions
