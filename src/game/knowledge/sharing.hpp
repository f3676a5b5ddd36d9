#pragma once

#include <string_view>

#include "game/knowledge/charts.hpp"

/// How knowledge passes from one faction to another.
namespace orrery::game {

/// A new faction starts with all that its parent knows, but an empty Codex and no raw data.
void inherit_knowledge(World& world, Id heir, Id parent);

/// The bodies that `from` knows better than `to`.
std::vector<Id> better_charted(const World& world, Id from, Id to);
/// It brings no raw data, since nothing new is measured.
void share_charts(World& world, Id from, Id to);

/// Unlocks a row of the pack's `milestone`.
void teach(World& world, Id faction, std::string_view milestone);
/// Moves raw data that awaits research.
void move_data(World& world, Id from, Id to, std::string_view branch, double data_gb);

/// Charts and technologies.
void share_knowledge(World& world, Id from, Id to);
/// For allies: charts, and a copy of a share of what `from` has gathered since the last time.
void share_findings(World& world, Id from, const std::vector<Id>& allies);

}  // namespace orrery::game
