#include "game/automation/control.hpp"

#include <ranges>

#include "domains/infrastructure/orders.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "game/automation/install.hpp"
#include "game/automation/journal.hpp"
#include "game/knowledge/science.hpp"
#include "game/missions/mission.hpp"
#include "game/sight/sight.hpp"
#include "kernel/names.hpp"
#include "kernel/orders.hpp"
#include "kernel/owners.hpp"

namespace orrery::game {
namespace {

/// What an order commands.
struct Subjects {
    std::vector<Id> entities;
    /// It tells one ship what to do next.
    bool steers = false;
};

Subjects subjects_of(Id faction, Ref order) {
    if (order.type == &type_of<SetResearch>()) return {{faction}};
    if (order.type == &type_of<SetCharter>()) return {};
    // In the order of who is meant: an order with a ship and a colony commands the ship.
    for (const std::string_view name : {"ships", "ship", "colony", "holder", "place", "yard", "from"}) {
        const auto field = std::ranges::find(order.type->fields, name, &Type::Field::name);
        if (field == order.type->fields.end()) continue;
        const Ref value = order.field(*field);
        if (value.type == &type_of<std::vector<Id>>()) return {value.as<std::vector<Id>>()};
        if (value.type == &type_of<Id>()) return {{value.as<Id>()}, name == "ship"};
    }
    return {};
}

bool is_automated(const World& world, Id entity) {
    if (owner_of(world, entity) == entity) return mode_of(world, entity, Area::research) != Mode::manual;
    return std::ranges::any_of(std::views::iota(0UZ, area_count), [&](std::size_t area) {
        return mode_of(world, entity, static_cast<Area>(area)) != Mode::manual;
    });
}

/// An order of the faction's own, about all of it or one entity.
template <class Order>
struct Issued {
    Id faction{};
    Order order;
};

template <class Order>
Checked<Issued<Order>> check_own(const World& world, Id issuer, const Order& order) {
    if (!world.has<Automation>(issuer)) return refuse("An observer has nothing to automate.");
    if (order.entity == Id::none || order.entity == issuer) return Issued<Order>{issuer, order};
    return mechatronic::check_place(world, issuer, order.entity).transform([&] {
        return Issued<Order>{issuer, order};
    });
}

Checked<Issued<SetAutomation>> check_mode(const World& world, Id issuer, const SetAutomation& order) {
    if (order.area && order.entity != Id::none) return refuse("Give an area or an entity, not both.");
    if (!order.mode && order.entity == Id::none) return refuse("Give a mode: manual, suggest or auto.");
    return check_own(world, issuer, order);
}

void apply_mode(World& world, const Issued<SetAutomation>& issued) {
    const auto& [faction, order] = issued;
    auto& modes = world.get<Automation>(faction).modes;
    if (order.entity != Id::none) {
        world.remove<Control>(order.entity);
        if (order.mode) world.set(order.entity, Control{order.mode});
    } else if (order.area) {
        modes[std::to_underlying(*order.area)] = order.mode.value_or(Mode::manual);
        if (order.area == Area::research) world.remove<Control>(faction);
    } else {
        modes.fill(order.mode.value_or(Mode::manual));
        for (const Id entity : world.with<Control>())
            if (owner_of(world, entity) == faction) world.remove<Control>(entity);
    }
    prune_notices(world, faction);
}

void apply_hand_back(World& world, const Issued<HandBack>& issued) {
    for (const Id entity : world.with<Control>()) {
        const Id wanted = issued.order.entity;
        if (wanted == Id::none ? owner_of(world, entity) != issued.faction : entity != wanted) continue;
        Control& control = world.get<Control>(entity);
        control.taken_over.reset();
        if (!control.mode) world.remove<Control>(entity);
    }
}

Checked<SetCharter> check_charter(const World& world, Id issuer, const SetCharter& order) {
    const auto& charters = world.rules<Table<CharterRules>>();
    if (order.charter && !charters.find(*order.charter))
        return refuse("There is no charter '{:.60}'{}", *order.charter,
                      suggest(*order.charter, charters.ids));
    return infrastructure::check_colony(world, issuer, order.colony).transform([&] { return order; });
}

void apply_charter(World& world, const SetCharter& order) {
    world.remove<Charter>(order.colony);
    if (order.charter) world.set(order.colony, Charter{*order.charter});
}

}  // namespace

void open_automation(World& world, Id faction, Mode mode) {
    world.ensure<Automation>(faction).modes.fill(mode);
}

Mode mode_of(const World& world, Id entity, Area area) {
    const Id faction = owner_of(world, entity);
    const auto* automation = world.find<Automation>(faction);
    if (!automation) return Mode::manual;
    const Mode usual = automation->modes[std::to_underlying(area)];
    const auto* control = world.find<Control>(entity);
    if (!control || (entity == faction && area != Area::research)) return usual;
    return control->taken_over ? Mode::manual : control->mode.value_or(usual);
}

Checked<void> give_order(World& world, Id faction, Ref order) {
    return check_sight(world, faction, order).and_then([&] { return issue_order(world, faction, order); });
}

Checked<void> give_order_by_hand(World& world, Id faction, Ref order) {
    if (auto taken = give_order(world, faction, order); !taken || faction == Id::none) return taken;
    const Subjects subjects = subjects_of(faction, order);
    for (const Id entity : subjects.entities) {
        if (!world.exists(entity) || owner_of(world, entity) != faction) continue;
        if (subjects.steers && world.has<mechatronic::Ship>(entity)) step_aside(world, entity);
        if (!is_automated(world, entity)) continue;
        world.ensure<Control>(entity).taken_over = world.now();
        prune_notices(world, faction);
    }
    return {};
}

void install_control(Engine& engine) {
    engine.add_component<Automation>("automation");
    engine.add_component<Control>("control");
    engine.add_component<Charter>("charter");
    engine.add_order("set_automation", check_mode, apply_mode);
    engine.add_order("hand_back", check_own<HandBack>, apply_hand_back);
    engine.add_order("set_charter", check_charter, apply_charter);
}

}  // namespace orrery::game
