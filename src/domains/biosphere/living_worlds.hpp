#pragma once

#include "domains/biosphere/species.hpp"

/// Life on bodies: how it starts, its steps, and the conversions between biomass and species.
namespace orrery::biosphere {

/// The regions of a body that has a Recipe and Air, and a chemistry that suits it. People may be settled
/// in them before life starts.
struct Seedbed {
    Regions regions;
    std::string chemistry;
    Reach reach{};
};
Seedbed prepare_life(World& world, Id body, Reach reach);

/// Gives the body a Biosphere that is in balance with its air and its people.
void start_life(World& world, Id body, Seedbed seedbed);

/// Says how many people farm and hunt in each region of a living body.
void settle_people(World& world, Id body, Layer<float> people);

/// How much warmer a body is now than its map.
double warmer_than_map_k(const World& world, Id body);

bool tracks_species(const World& world, Id body);

/// Brings a body to the level of species, unless it is there.
Biota& wake_species(World& world, Id body);

/// Sets the pools of a body that tracks species from them, and from its habitats.
void recount_pools(World& world, Id body);

void install_living_worlds(Engine& engine);

}  // namespace orrery::biosphere
