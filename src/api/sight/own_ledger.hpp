#pragma once

#include "api/http.hpp"
#include "kernel/world.hpp"

namespace orrery::api {

/// What a faction holds, in place of the world's ledger, whose totals would count what it has not found.
Reply own_ledger_reply(const World& world, Id faction);

}  // namespace orrery::api
