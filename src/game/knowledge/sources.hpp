#pragma once

#include <array>
#include <vector>

#include "game/knowledge/gear.hpp"
#include "game/knowledge/rules.hpp"

/// How a faction's doings become raw data.
namespace orrery::game::knowledge {

/// By steady Source: how much of it the faction has, in the unit that the pack gives.
using Doings = std::array<double, steady_source_count>;

Doings doings_of(const World& world, Id faction, const std::vector<Gear>& gear);

/// What one of a branch's sources gives; 0 for one that is not steady.
double inflow_gb_day(const World& world, Id faction, const Feed& feed, const Doings& doings);

void gather(World& world, Id faction, const Doings& doings, double days);

/// Credits every branch that draws on a source which is not steady.
void gain_from(World& world, Id faction, Source source, double amount);

}  // namespace orrery::game::knowledge
