#include "kernel/orders.hpp"

#include <nlohmann/json.hpp>

namespace orrery {
namespace {

auto prepare_order(const World& world, Id issuer, Ref order) {
    const auto& kinds = world.engine().orders;
    const auto kind = std::ranges::find(kinds, order.type, &Engine::OrderKind::type);
    if (kind == kinds.end()) throw std::logic_error("this type was never installed as an order");
    return kind->prepare(world, issuer, order.data);
}

}  // namespace

AnyOrder::AnyOrder(const Engine& engine, std::string_view json) {
    if (json.size() > largest_order_bytes) fail("an order takes at most {} KiB", largest_order_bytes >> 10);
    Json fields = parse_json(json);
    if (!fields.contains("type") || !fields["type"].is_string())
        fail("an order is a JSON object with a \"type\"{}", suggest("", names_of(engine.orders)));
    const std::string name = fields["type"];
    const auto found = std::ranges::find(engine.orders, name, &Engine::OrderKind::name);
    if (found == engine.orders.end())
        fail("there is no order '{:.60}'{}", name, suggest(name, names_of(engine.orders)));
    kind_ = &*found;
    fields_ = kind_->make();
    fields.erase("type");
    read_json(fields, this->fields(), {}, name);
}

std::string order_json(std::string_view kind, Ref fields) {
    const std::string rest = to_json(fields).substr(1);
    return fmt::format(R"({{"type":"{}"{}{})", kind, rest == "}" ? "" : ",", rest);
}

Checked<void> check_order(const World& world, Id issuer, Ref order) {
    return prepare_order(world, issuer, order).transform([](const auto&) {});
}

Checked<void> issue_order(World& world, Id issuer, Ref order) {
    return prepare_order(world, issuer, order).transform([&](const auto& apply) { apply(world); });
}

}  // namespace orrery
