#pragma once

#include <map>
#include <nlohmann/json.hpp>

#include "domains/economy/markets/market.hpp"
#include "game/campaign.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"
#include "script/mods.hpp"

namespace orrery::test {

/// Makes up orders of every kind from the descriptions of their types. A field's name suggests what to put in
/// it, so that a fair share are taken. With `wild`, some numbers are extreme.
class OrderMaker {
public:
    OrderMaker(const World& world, Stream& random, bool wild) : world_(world), random_(random), wild_(wild) {}

    std::string any() {
        const Engine::OrderKind& kind = random_.pick(world_.engine().orders);
        Json order = value("", *kind.type, 0);
        order["type"] = kind.name;
        return order.dump();
    }

private:
    Json entity(std::string_view name) {
        static const std::map<std::string_view, std::vector<std::string_view>> components{
            {"ship", {"ship"}},
            {"ships", {"ship"}},
            {"carrier", {"ship"}},
            {"colony", {"colony"}},
            {"body", {"body"}},
            {"swarm", {"swarm"}},
            {"market", {"market"}},
            {"design", {"design"}},
            {"person", {"person"}},
            {"faction", {"faction"}},
            {"attacker", {"nation"}},
            {"defender", {"nation"}},
            {"contract", {"contract"}},
            {"offer", {"offer"}},
            {"mission", {"mission"}},
            {"fleet", {"fleet"}},
            {"to", {"ship", "colony", "body", "faction"}}};
        static const std::vector<std::string_view> places{"ship", "colony"};
        const auto found = components.find(name);
        const std::vector<Id> ids = world_.with_component(
            random_.chance(0.03) ? "name" : random_.pick(found == components.end() ? places : found->second));
        std::vector<Id> own = ids;
        std::erase_if(own, [&](Id id) { return owner_of(world_, id) != world_.global<Attention>().player; });
        if (ids.empty()) return nullptr;
        return format_as(random_.pick(own.empty() || random_.chance(0.2) ? ids : own));
    }

    Json text(std::string_view name) {
        const Content& content = world_.content();
        if (const auto orders = script::mods_of(content).all(script::Hook::order);
            name == "order" && !orders.empty())
            return random_.pick(orders)->id;
        for (const auto& section : world_.engine().schema.sections)
            if (section.type->kind == Kind::table &&
                (section.key == name || section.key == fmt::format("ship_{}", name)))
                if (const Ref table = *content.at(world_.engine().schema, section.key); table.size() > 0)
                    return random_.pick(section.type->ids(table.data));
        return fmt::format("Name {}", random_.below(1000));
    }

    Json value(std::string_view name, const Type& type, int depth) {
        static const std::vector<double> reals{0.05, 0.3, 0.9, 1, 2, 10, 100},
            wild_reals{0, -1, 1e-300, 1e9, 1e18, 1e300, -1e300};
        static const std::vector<std::int64_t> wholes{0, 1, 1, 2, 3, 10},
            wild_wholes{-1,
                        255,
                        65'535,
                        2'147'483'647,
                        -2'147'483'648,
                        std::numeric_limits<std::int64_t>::max(),
                        std::numeric_limits<std::int64_t>::min()};
        const bool extreme = wild_ && random_.chance(0.3);
        switch (type.kind) {
            case Kind::flag:
                return random_.chance(0.5);
            case Kind::whole:
                return random_.pick(extreme ? wild_wholes : wholes);
            case Kind::real:
                return random_.pick(extreme ? wild_reals : reals);
            case Kind::id:
                return depth > 1 && name != "ships" && random_.chance(0.6) ? Json() : entity(name);
            case Kind::choice:
                return random_.pick(type.choices);
            case Kind::optional:
                return random_.chance(depth > 1 ? 0.9 : 0.5) ? Json() : value(name, type.element(), depth);
            case Kind::list: {
                Json list = Json::array();
                const std::size_t size = type.resize ? 1 : type.size(&list);
                while (list.size() < size && depth < 6)
                    list.push_back(value(name, type.element(), depth + 1));
                return list;
            }
            case Kind::table:
                return Json::object();
            case Kind::record: {
                Json record = Json::object();
                for (const Type::Field& field : type.fields)
                    record[field.name] = value(field.name, field.type(), depth + 1);
                return record;
            }
            default:
                return text(name);
        }
    }

    const World& world_;
    Stream& random_;
    bool wild_;
};

/// Submits so many, and counts by kind those that are taken.
inline void give_random_orders(game::Campaign& campaign, Stream& random, int count, bool wild,
                               Table<int>& taken) {
    for (int i = 0; i < count; ++i) {
        std::optional<AnyOrder> order;
        try {
            order.emplace(campaign.world.engine(), OrderMaker(campaign.world, random, wild).any());
        } catch (const InputError&) {
            continue;
        }
        if (campaign.submit(*order)) ++taken[order->kind()];
    }
}

}  // namespace orrery::test
