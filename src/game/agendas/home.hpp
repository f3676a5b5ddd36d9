#pragma once

#include "game/agendas/agenda.hpp"
#include "game/agendas/gauge.hpp"

/// Calling home. The power that it takes grows with the square of the distance, and light sets the wait.
namespace orrery::game::agendas {

double signal_needed_kw(const Rules& rules, const Home& home);

/// The power of a faction's transmitters, or of those that are switched on, as a share of what it takes.
double signal_share(const Gauge& gauge, bool switched_on);

/// Of light, there and back.
Seconds round_trip(const Home& home);

/// Passes so many days of the call.
void tend_call(World& world, Id faction, double days);

}  // namespace orrery::game::agendas
