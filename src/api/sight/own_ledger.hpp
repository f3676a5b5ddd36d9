#pragma once

#include "api/http.hpp"
#include "api/shape.hpp"
#include "kernel/world.hpp"

namespace orrery::api {

/// What a faction holds, in place of the world's ledger, whose totals would count what it has not found.
Reply own_ledger_reply(const World& world, Id faction);
/// Of each of its items.
Shape own_ledger_shape();

}  // namespace orrery::api
