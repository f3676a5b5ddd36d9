#include <algorithm>
#include <cmath>

#include "domains/biosphere/visits.hpp"
#include "domains/economy/markets/orders.hpp"
#include "domains/infrastructure/founding.hpp"
#include "domains/infrastructure/orders.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/orbital/body.hpp"
#include "domains/orbital/swarm_orders.hpp"
#include "game/politics/relations.hpp"
#include "game/sight/fog.hpp"
#include "game/sight/sight.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game {
namespace {

void gather_ids(Ref value, std::vector<Id>& ids) {
    switch (value.type->kind) {
        case Kind::id:
            if (value.as<Id>() != Id::none) ids.push_back(value.as<Id>());
            break;
        case Kind::record:
            for (const Type::Field& field : value.type->fields) gather_ids(value.field(field), ids);
            break;
        case Kind::list:
        case Kind::optional:
        case Kind::table:
            for (std::size_t i = 0; i < value.size(); ++i) gather_ids(value.element(i), ids);
            break;
        default:
            break;
    }
}

template <class Order>
const Order* order_if(Ref order) {
    return order.type == &type_of<Order>() ? &order.as<Order>() : nullptr;
}

/// What is no body is left to the order's own check.
Checked<void> check_known_body(const World& world, Id issuer, Id body, Acquaintance least) {
    return world.has<orbital::Body>(body) ? check_acquainted(world, issuer, body, least) : Checked<void>{};
}

Checked<void> check_surveyed_under(const World& world, Id issuer, Id place) {
    const auto* where = world.find<mechatronic::Location>(place);
    return where ? check_known_body(world, issuer, where->body, Acquaintance::surveyed) : Checked<void>{};
}

/// Digging may wait behind a flight, if the ship can survey the body that it flies to.
Checked<void> check_dig_sight(const World& world, Id issuer, const mechatronic::Mine& order) {
    const auto* tasks = order.queue ? world.find<mechatronic::Tasks>(order.ship) : nullptr;
    Id bound_for{};
    if (tasks)
        for (const mechatronic::Task& task : tasks->list)
            if (task.kind == mechatronic::TaskKind::fly) bound_for = task.flight.to;
    if (bound_for == Id::none) return check_surveyed_under(world, issuer, order.ship);
    auto surveyed = check_known_body(world, issuer, bound_for, Acquaintance::surveyed);
    if (!surveyed && std::isfinite(days_to_know(world, order.ship, bound_for, Acquaintance::surveyed)))
        return {};
    return surveyed;
}

Checked<void> check_building_sight(const World& world, Id issuer, Id colony, std::string_view building) {
    auto surveyed = check_surveyed_under(world, issuer, colony);
    if (surveyed) return surveyed;
    const auto& catalogue = infrastructure::catalogue_of(world);
    const auto row = catalogue.find(building);
    return row && catalogue.processes[*row].building->digs ? surveyed : Checked<void>{};
}

Checked<void> check_welcome(const World& world, Id issuer, Id market) {
    const auto* its = world.find<economy::Market>(economy::market_at(world, market));
    if (its && politics::stance_of(world, issuer, owner_of(world, its->place)) == politics::Stance::conflict)
        return refuse("The merchants of {} will not deal with an enemy.", name_of(world, its->place));
    return {};
}

/// For the orders that need more than a glimpse.
Checked<void> check_well_enough_known(const World& world, Id issuer, Ref order) {
    using enum Acquaintance;
    if (const auto* fly = order_if<mechatronic::Fly>(order))
        return check_known_body(world, issuer, fly->to, tracked);
    if (const auto* buy = order_if<economy::Buy>(order)) return check_welcome(world, issuer, buy->market);
    if (const auto* sell = order_if<economy::Sell>(order)) return check_welcome(world, issuer, sell->market);
    if (const auto* single = order_if<orbital::SingleOut>(order))
        return check_known_body(world, issuer, single->swarm, tracked);
    if (const auto* mine = order_if<mechatronic::Mine>(order)) return check_dig_sight(world, issuer, *mine);
    if (const auto* skim = order_if<mechatronic::Skim>(order)) return check_dig_sight(world, issuer, *skim);
    if (const auto* found = order_if<infrastructure::FoundColony>(order); found && on_ground(found->footing))
        return check_surveyed_under(world, issuer, found->from);
    if (const auto* build = order_if<infrastructure::Build>(order))
        return check_building_sight(world, issuer, build->colony, build->building);
    if (const auto* retool = order_if<infrastructure::Retool>(order))
        return check_building_sight(world, issuer, retool->colony, retool->building);
    if (const auto* visit = order_if<biosphere::OpenHabitat>(order))
        return check_known_body(world, issuer, visit->body, explored);
    if (const auto* pin = order_if<PinDetail>(order);
        pin && !can_see_detail(world, issuer, pin->entity, pin->domain))
        return check_known_body(world, issuer, pin->entity, pin->domain == "orbital" ? tracked : surveyed);
    return {};
}

}  // namespace

std::vector<Id> ids_in(Ref value) {
    std::vector<Id> ids;
    gather_ids(value, ids);
    return ids;
}

Checked<void> check_sight(const World& world, Id issuer, Ref order) {
    // A focus takes any id without a word, so it tells nothing.
    if (issuer == Id::none || order_if<SetFocus>(order)) return {};
    if (!std::ranges::all_of(ids_in(order), [&](Id entity) { return can_see(world, issuer, entity); }))
        return refuse("You know of no such thing.");
    return check_well_enough_known(world, issuer, order);
}

}  // namespace orrery::game
