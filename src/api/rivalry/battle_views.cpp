
#include <algorithm>

#include "api/rivalry/views.hpp"
#include "api/subjects.hpp"
#include "domains/economy/markets/market.hpp"
#include "game/combat/battle.hpp"
#include "game/politics/relations.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace rivalry {
namespace {

struct BattleView : game::combat::Battle {
    Id id{};
};
BOOST_DESCRIBE_STRUCT(BattleView, (game::combat::Battle), (id))

Reply battles_view(const World& world, const Request& request) {
    std::vector<BattleView> items;
    for (const Id id : world.with<game::combat::Battle>()) {
        const auto& battle = world.get<game::combat::Battle>(id);
        if (request.viewer == Id::none || std::ranges::any_of(battle.factions, [&](Id side) {
                return game::politics::is_informed_of(world, request.viewer, side);
            }))
            items.push_back({battle, id});
    }
    std::ranges::reverse(items);
    return list_reply(items);
}

}  // namespace

std::optional<BodyLabel> label_if_any(const World& world, Id entity) {
    const auto* market = world.find<economy::Market>(entity);
    const auto* name = world.find<Name>(market ? market->place : entity);
    return name ? std::optional(BodyLabel{entity, name->text}) : std::nullopt;
}

}  // namespace rivalry

std::vector<Route> battle_routes() {
    return {
        {"GET", "battles", rivalry::battles_view, "Battle reports", many<rivalry::BattleView>()},
    };
}

}  // namespace orrery::api
