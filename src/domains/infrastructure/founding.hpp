#pragma once

#include "domains/infrastructure/colony.hpp"

/// Orders that begin and end colonies. docs/api/colonies.md explains the fields.
namespace orrery::infrastructure {

struct FoundColony {
    Id from{};
    std::string name;
    Footing footing{};
    std::optional<Tile> tile;
    std::optional<Count> crew, civilians;
    bool cargo = false;
};
BOOST_DESCRIBE_STRUCT(FoundColony, (), (from, name, footing, tile, crew, civilians, cargo))

/// The observer's.
struct PlaceColony {
    Id body{};
    std::string name;
    Footing footing{};
    std::optional<Tile> tile;
    std::string plan;
    Count people = 0;
    std::optional<std::string> species;
    std::optional<Id> owner;
};
BOOST_DESCRIBE_STRUCT(PlaceColony, (), (body, name, footing, tile, plan, people, species, owner))

struct AbandonColony {
    Id colony{};
};
BOOST_DESCRIBE_STRUCT(AbandonColony, (), (colony))

/// What founders take with them.
struct Expedition {
    Site site;
    Count kits = 0;
    /// The kits, and the landers that they need.
    std::vector<Lot> cost;
    /// As much of `rations_days` as there is.
    std::vector<Lot> rations;
    /// Until the first of those runs out.
    double rations_days = 0;
};

/// Refuses a site out of reach or people who are not there, but does not ask whether `cost` can be met.
Checked<Expedition> plan_expedition(const World& world, const FoundColony& order);
Checked<void> check_packed(const World& world, Id from, const Expedition& expedition);

void install_founding(Engine& engine);

}  // namespace orrery::infrastructure
