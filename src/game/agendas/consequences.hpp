#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/agendas/progress.hpp"
#include "game/agendas/teller.hpp"

namespace orrery::game::agendas {

/// What they would do as things stand, at the teller's place.
std::vector<Effect> effects_of(const Teller& teller, const Consequences& consequences);

/// Refuses a price in credits or goods that cannot be paid in full.
Checked<void> check_affordable(const Teller& teller, const Consequences& consequences);

/// Takes as much of a price as there is, and gives as much as there is room for. Goods, people and money
/// pass through the ledger's source and sink "story". `cause` names a bonus in the breakdown of a figure.
void bring_about(World& world, Id faction, const std::optional<std::string>& at,
                 const Consequences& consequences, const std::string& cause);

/// Only what concerns one ship or colony, and its owner's credits. `cause` names the ledger's source and
/// sink.
void befall(World& world, Id place, const Consequences& consequences, std::string_view cause);

/// The first module of a ship that has not failed and gives the rating.
std::optional<std::size_t> module_giving(const World& world, Id ship, std::string_view rating);

void end_lapsed_bonuses(World& world, Id faction);

}  // namespace orrery::game::agendas
