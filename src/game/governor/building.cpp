#include "domains/infrastructure/orders.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "game/governor/aims.hpp"
#include "kernel/names.hpp"

namespace orrery::game {
namespace {

/// How many of the wish's buildings there are materials for, and the good that limits them.
std::pair<Count, GoodRow> affordable(const Blueprint& plan, const infrastructure::Process& process,
                                     Count wished) {
    std::pair<Count, GoodRow> most{wished, 0};
    for (const Lot& lot : process.cost) {
        const double buildings = std::max(0.0, plan.stock_kg[lot.good] / lot.kg);
        if (!plan.imported[lot.good] && buildings < static_cast<double>(most.first))
            most = {static_cast<Count>(buildings), lot.good};
    }
    return most;
}

void build_up(Steward& steward, const Region& region) {
    const World& world = steward.world;
    Blueprint plan = draw_up(steward, region);
    const int queue_length = world.rules<AutomationRules>().governor.queue_length;
    std::vector<std::ptrdiff_t> queued;
    queued.reserve(region.size());
    for (const Id colony : region)
        queued.push_back(std::ssize(world.get<infrastructure::Colony>(colony).queue));
    bool reported = false;
    for (const Wish& wish : plan.wishes) {
        const infrastructure::Process& process = infrastructure::catalogue_of(world).processes[wish.process];
        const auto [count, lacked] = affordable(plan, process, wish.count);
        const auto sentence = [&](Count buildings) {
            return fmt::format("Build {} × {} at {}.", fmt::group_digits(buildings), process.name,
                               name_of(world, wish.colony));
        };
        const bool hopeless = count == 0 && !is_made(world, region, lacked);
        if (hopeless && !std::exchange(reported, true))
            steward.report(wish.colony, sentence(wish.count),
                           fmt::format("It lacks {}, which nobody there makes or sells yet.",
                                       mechatronic::good_in_words(world, lacked)));
        // What waits its turn, or for materials that are being made, keeps later wishes from taking them.
        for (const Lot& lot : process.cost)
            plan.stock_kg[lot.good] -= hopeless ? 0 : lot.kg * static_cast<double>(std::max<Count>(count, 1));
        std::ptrdiff_t& projects = queued[std::ranges::find(region, wish.colony) - region.begin()];
        // A colony that is short of hands makes more of a good only for what is in its queue.
        const Count queueing = count == 0 && !hopeless && projects == 0 ? 1 : count;
        if (queueing == 0 || projects >= queue_length) continue;
        if (steward.act(wish.colony, infrastructure::Build{wish.colony, process.id, queueing},
                        sentence(queueing), wish.why))
            ++projects;
    }
}

}  // namespace

void plan_building(Steward& construction) {
    const double every_days = construction.world.rules<AutomationRules>().governor.every_days;
    for (const Region& region : regions_of(construction))
        if (construction.is_due(region[0], every_days)) build_up(construction, region);
}

}  // namespace orrery::game
