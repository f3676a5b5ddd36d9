#pragma once

#include "api/http.hpp"
#include "kernel/world.hpp"

namespace orrery::api::agendas {

/// The viewer's faction, or the player's for one who sees everything.
Id faction_viewed(const World& world, const Request& request);

Reply agenda_view(const World& world, const Request& request);

}  // namespace orrery::api::agendas
