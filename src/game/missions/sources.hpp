#pragma once

#include <optional>
#include <vector>

#include "domains/mechatronic/design/landing.hpp"
#include "domains/mechatronic/ships/flight.hpp"
#include "domains/mechatronic/ships/supply.hpp"

/// Where a ship can go and what it can get there, as far as its owner knows.
namespace orrery::game::missions {

/// Of a ship, colony or market; none for one that is under way. A body is at itself.
Id body_at(const World& world, Id entity);

struct RoughTrip {
    double delta_v_km_s = 0;
    /// With the wait for the window.
    double days = 0;
};
/// The best of a few quick quotes, or a spiral for a weak drive. None if there is no such route.
std::optional<RoughTrip> rough_trip(const World& world, Id ship, Id from, Id to);

/// Its Δv, with its time counted in.
double cost_km_s(const World& world, const RoughTrip& trip);

/// The kind of drive that goes farthest on full tanks; none for a ship with none.
std::optional<mechatronic::Drive> main_drive(const World& world, Id ship);
GoodRow propellant_of(const World& world, mechatronic::Drive drive);
/// The ship as it would be with full tanks.
mechatronic::Outset tanked(const World& world, Id ship);
/// With its main drive.
double reach_km_s(const World& world, Id ship, const mechatronic::Outset& outset);

/// How a craft would stand after landing on a body or lifting off from it.
Checked<mechatronic::Outset> after_hop(const World& world, Id craft, mechatronic::Outset outset, Id body,
                                       mechatronic::Way way);
/// Whether it could go down and come back.
Checked<void> check_visit(const World& world, Id craft, const mechatronic::Outset& outset, Id body);
/// The first craft in its hangars that could, on full tanks, and that has the rating if one is given.
Id shuttle_for(const World& world, Id ship, Id body, std::optional<mechatronic::Rating> rating = {});
/// The ship, if it can mine or skim that body; else a shuttle that can; else none.
Id digger_for(const World& world, Id ship, Id body);

/// The rows of `ship_recipe` that the ship has the plant for, and that are run for that good.
std::vector<std::size_t> recipes_for(const World& world, Id ship, GoodRow good);

/// The yield of the good's best seam, 0 if it has none, and none if only a survey could tell. The make-up of
/// a belt's member shows from afar.
std::optional<double> known_yield(const World& world, Id faction, Id body, GoodRow good);

/// What can be counted on without a survey: a giant has the gases that all giants have.
double presumed_yield(const World& world, Id body, GoodRow good);

/// Whether the ship is known to be able to take, buy, dig or refine the good at that body.
bool can_get(const World& world, Id ship, Id body, GoodRow good);

struct Source {
    /// A ship, colony, market, or the body itself for digging.
    Id site{};
    Id body{};
    RoughTrip trip;
    /// Only a survey can tell whether the good is there.
    bool uncertain = false;
    /// Δv, with time, doubt and poor seams counted in.
    double cost_km_s = 0;
};
enum class Means : std::uint8_t { stores, seams, any };
/// The cheapest first. `any` counts markets and what the ship can refine, too.
std::vector<Source> sources_of(const World& world, Id ship, GoodRow good, Id from, Means means = Means::any);

/// The Δv from a body to the nearest known propellant for the main drive; none if it knows of none.
std::optional<double> escape_km_s(const World& world, Id ship, Id from);

/// The tracked body that is cheapest to reach of those that are yet to be surveyed, or that the ship could
/// explore, and that no other mission is bound for. It keeps the Δv to reach propellant. None if there is
/// none.
Id next_to_survey(const World& world, Id ship, bool explores);

/// Of the things that its people and its reactor cannot do without.
std::optional<mechatronic::Endurance::Supply> first_to_run_out(const World& world, Id ship);
/// Infinite if nothing runs out.
double endurance_days(const World& world, Id ship);
/// An interception that its supplies outlast, and after which it can still reach propellant.
Checked<mechatronic::FlightPlan> prudent_chase(const World& world, Id ship, Id target);

}  // namespace orrery::game::missions
