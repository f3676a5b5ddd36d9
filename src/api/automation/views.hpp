#pragma once

#include "api/http.hpp"
#include "kernel/world.hpp"

/// docs/api/automation.md describes each field.
namespace orrery::api::automation {

Reply overview(const World& world, const Request& request);
Reply journal_view(const World& world, const Request& request);
Reply charters_view(const World& world, const Request& request);

}  // namespace orrery::api::automation
