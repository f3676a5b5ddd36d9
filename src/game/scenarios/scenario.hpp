#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "domains/faction/nation.hpp"
#include "domains/infrastructure/catalogue.hpp"
#include "domains/mechatronic/design/layout.hpp"
#include "game/knowledge/charts.hpp"
#include "game/politics/state.hpp"

/// What a game starts with; docs/scenarios.md has the format.
namespace orrery::game {

/// A layout, or else what to generate one from.
struct DesignSpec {
    std::optional<std::string> ship_class, purpose;
    /// One of these is drawn, in place of `purpose`.
    std::vector<std::string> purposes;
    /// The least that it must have of some ratings.
    Table<double> fits;
    std::optional<mechatronic::Drive> drive;
    std::optional<double> endurance_days, round_trip_km_s;
    /// Makes its draws the same in every world.
    std::optional<std::string> seed;
    std::optional<mechatronic::Layout> layout;
};
BOOST_DESCRIBE_STRUCT(DesignSpec, (),
                      (ship_class, purpose, purposes, fits, drive, endurance_days, round_trip_km_s, seed,
                       layout))

struct FactionSpec {
    std::string name;
    faction::FactionType type{};
    Color color{};
    Count credits = 0;
    std::optional<std::string> species;
    std::vector<DesignSpec> designs;
    std::optional<std::string> description, logo, agenda;
    std::optional<Acquaintance> charts;
    /// Tonnes, spread over the holds of its ships.
    Table<double> manifest;
    /// By the keys of other factions.
    Table<politics::Stance> relations;
    std::optional<std::string> overlord, speciality;
    /// By a Role, or a body's name.
    Table<politics::Extent> claims;
    bool peaceful = false, relentless = false;
    std::optional<double> arrives_years;
};
BOOST_DESCRIBE_STRUCT(FactionSpec, (),
                      (name, type, color, credits, species, description, logo, agenda, charts, manifest,
                       relations, overlord, speciality, claims, peaceful, relentless, arrives_years, designs))

/// Whose a ship or colony is, and who is there.
struct Complement {
    /// The player's, unless it is given.
    std::optional<std::string> owner;
    std::optional<Count> crew, civilians, leaders;
    /// Tonnes, beyond what it needs to run.
    Table<double> cargo;
    /// The least and the most, in place of `crew` and `civilians`.
    std::optional<std::array<Count, 2>> crew_range, civilians_range;
};
BOOST_DESCRIBE_STRUCT(Complement, (), (owner, crew, civilians, leaders, cargo, crew_range, civilians_range))

struct ColonySpec : Complement {
    /// "{body}" stands for its body's name.
    std::string name;
    /// A Role, or a body's name.
    std::string body;
    infrastructure::Footing footing{};
    std::vector<std::string> plans;
    Table<Count> buildings;
    std::optional<std::string> charter;
};
BOOST_DESCRIBE_STRUCT(ColonySpec, (Complement), (name, body, footing, plans, buildings, charter))

struct ShipSpec : Complement, DesignSpec {
    std::optional<std::string> name;
    /// A Role, or a body's name; none for one that is stowed.
    std::optional<std::string> body;
    /// The key of the ship whose hangar it is in.
    std::optional<std::string> stowed_in;
    /// Civilians go to sleep first.
    std::optional<Count> asleep;
    /// Shares of full, by good.
    Table<double> stores;
    std::optional<double> wear;
    /// It is not made to fit its people, and may have too few beds for them.
    bool overfull = false;
};
BOOST_DESCRIBE_STRUCT(ShipSpec, (Complement, DesignSpec),
                      (name, body, stowed_in, asleep, stores, wear, overfull))

/// A row of the pack's `scenario`.
struct Scenario {
    std::string name, description;
    std::vector<std::string> hints;
    std::optional<std::string> system;
    std::optional<int> past_years;
    std::string player;
    Table<FactionSpec> faction;
    Table<ColonySpec> colony;
    Table<ShipSpec> ship;
    /// The player's: a row of the pack's `agenda`, and the name of a Mode.
    std::optional<std::string> agenda, automation;

    [[nodiscard]] std::string owner_of(const Complement& spec) const { return spec.owner.value_or(player); }
};
BOOST_DESCRIBE_STRUCT(Scenario, (),
                      (name, description, hints, system, past_years, player, faction, colony, ship, agenda,
                       automation))

/// The player's faction with all that it owns, apart from any scenario.
struct StartingFaction : FactionSpec {
    Table<ShipSpec> ship;
    Table<ColonySpec> colony;
};
BOOST_DESCRIBE_STRUCT(StartingFaction, (FactionSpec), (ship, colony))

/// A global component: the rows that the game began from. The scenario is empty if there is no player.
struct Played {
    std::string scenario;
    std::optional<std::string> difficulty;
};
BOOST_DESCRIBE_STRUCT(Played, (), (scenario, difficulty))

void validate(const Scenario& scenario, const Content& content, const Checker& check);
void validate(const StartingFaction& faction, const Content& content, const Checker& check);

}  // namespace orrery::game
