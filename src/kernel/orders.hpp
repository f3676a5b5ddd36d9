#pragma once

#include "kernel/world.hpp"

namespace orrery {

inline constexpr std::size_t largest_order_bytes = 256 << 10;

/// `{"type": KIND, ...fields}`.
std::string order_json(std::string_view kind, Ref fields);

/// An order of any kind, read but not yet checked against a world.
class AnyOrder {
public:
    /// Reads `{"type": KIND, ...fields}`. Throws InputError if it is malformed.
    AnyOrder(const Engine& engine, std::string_view json);

    [[nodiscard]] const std::string& kind() const { return kind_->name; }
    [[nodiscard]] Ref fields() const { return {*kind_->type, fields_.get()}; }
    [[nodiscard]] std::string json() const { return order_json(kind(), fields()); }

private:
    const Engine::OrderKind* kind_;
    std::shared_ptr<void> fields_;
};

/// Whether the order would be taken, for previews and for weighing options.
Checked<void> check_order(const World& world, Id issuer, Ref order);

/// Checks and applies. Orders from inside the simulation come straight here; those from outside
/// come through Campaign, which logs them.
Checked<void> issue_order(World& world, Id issuer, Ref order);

}  // namespace orrery
