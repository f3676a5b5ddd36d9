#pragma once

#include "api/http.hpp"
#include "api/transfer_views.hpp"

/// docs/api/politics.md, deals.md and combat.md explain the fields.
namespace orrery::api::rivalry {

/// None for what is gone. A market goes by the name of its place.
std::optional<BodyLabel> label_if_any(const World& world, Id entity);

Reply politics_view(const World& world, const Request& request);
Reply offers_view(const World& world, const Request& request);
Reply appraisal_view(const World& world, const Request& request);
Reply wares_view(const World& world, const Request& request);
Reply contracts_view(const World& world, const Request& request);

}  // namespace orrery::api::rivalry
