#pragma once

#include <vector>

#include "game/admiralty/range.hpp"

namespace orrery::game::admiralty {

/// A craft's progress through a voyage that is only imagined. Once a step is impossible the rest do nothing.
struct Trip {
    Trip(Reckoner& its_reckoner, const Craft& its_craft) : reckoner(&its_reckoner), craft(its_craft) {}

    /// Lifts off first if it must. `haste` multiplies the Δv.
    Trip& fly(Id to, double haste = 1);
    Trip& land();
    Trip& lift_off();
    Trip& stay(double more_days);
    /// Flies to a ship, colony or market, and lands if no shuttles serve it.
    Trip& call_at(Id place);
    /// Flies to a seam, and lands if it must.
    Trip& go_to_dig(Id body);
    /// From a depot at its body, if there is one.
    Trip& top_up();

    /// The body, within its reach and cheapest first, at which it could fill its tanks again.
    [[nodiscard]] Id haven() const;
    /// The cheapest of these that it can reach.
    [[nodiscard]] Id cheapest_of(const std::vector<Id>& bodies) const;

    Reckoner* reckoner;
    Craft craft;
    double cargo_t = 0;
    double delta_v_km_s = 0, burnt_t = 0, days = 0;
    bool possible = true;

private:
    [[nodiscard]] double mass_t() const { return craft.hull_t + craft.propellant_t + cargo_t; }
    void burn(double km_s);
    void hop(mechatronic::Way way);
};

}  // namespace orrery::game::admiralty
