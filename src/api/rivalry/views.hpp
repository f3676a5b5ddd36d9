#pragma once

#include "api/http.hpp"
#include "api/transfer_views.hpp"

/// docs/api/politics.md, deals.md and combat.md explain the fields.
namespace orrery::api::rivalry {

/// None for what is gone. A market goes by the name of its place.
std::optional<BodyLabel> label_if_any(const World& world, Id entity);

}  // namespace orrery::api::rivalry
