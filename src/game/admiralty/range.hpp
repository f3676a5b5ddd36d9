#pragma once

#include <map>
#include <optional>
#include <vector>

#include "domains/geology/mining.hpp"
#include "domains/mechatronic/design/landing.hpp"
#include "domains/mechatronic/design/layout.hpp"
#include "domains/orbital/sky.hpp"
#include "game/automation/steward.hpp"

/// Quick estimates of where a ship can go and come back from, on what its faction knows.
namespace orrery::game::admiralty {

/// A ship or a design, as far as its range goes. Only its thriftiest drive counts.
struct Craft {
    mechatronic::Ratings ratings;
    mechatronic::Drive drive{};
    GoodRow propellant = 0;
    /// All but that propellant.
    double hull_t = 0;
    double propellant_t = 0;
    double free_hold_t = 0;
    /// Until its people or its reactor run short: as it stands, and once it has been to port.
    double endurance_days = 0, full_endurance_days = 0;
    Id body{};
    bool landed = false;

    [[nodiscard]] double tank_t() const { return ratings.tank_t(drive); }
};

/// None without a drive that works. The ship must be at a body.
std::optional<Craft> craft_of(const World& world, Id ship);
/// Newly built and supplied, in orbit.
std::optional<Craft> craft_of(const World& world, const mechatronic::Layout& layout, Id body);

struct Passage {
    double delta_v_km_s = 0;
    /// With the wait for the window.
    double days = 0;
};

/// Remembers what it has worked out, so it lasts for one planner's round at most.
class Reckoner {
public:
    explicit Reckoner(const Steward& its_steward) : steward(its_steward), world(its_steward.world) {}

    /// In the best window to come. None if there is no way.
    std::optional<Passage> passage(Id from, Id to, bool spiral);
    /// The best seam of a good; none unless the faction has surveyed the body.
    std::optional<geology::Seam> seam(Id body, GoodRow good);
    /// It is heavy enough to be orbited, so a miner must land.
    bool is_orbited(Id body);
    /// What the craft would raise of a good in a day there; 0 if it has not the gear, or no seam is known.
    double dig_t_day(const Craft& craft, Id body, GoodRow good);
    /// The same for its own propellant, skimmed or refined. Any giant is taken to have what all giants have.
    double fuel_t_day(const Craft& craft, Id body);

    /// The nearest surveyed bodies that its gear could work and, when empty, rise from.
    const std::vector<Id>& workable_bodies(const Craft& craft);
    /// What a tonne of its propellant costs where it is.
    double fuel_cr_t(const Craft& craft);

    struct Depot {
        /// A colony of the faction's, or a market.
        Id place{};
        double stock_t = 0;
    };
    /// By body, where a ship in orbit can draw the most of a good.
    const std::map<Id, Depot>& depots(GoodRow good);
    /// The faction's colonies, and the markets that it can see and deal in.
    const std::vector<Id>& colonies();
    const std::vector<Id>& markets();
    /// Tracked bodies that a ship can fly to.
    const std::vector<Id>& destinations();
    /// The nearest of some bodies, by a measure that costs next to nothing.
    std::vector<Id> nearest(Id from, std::vector<Id> bodies, std::size_t most);
    const orbital::Sky& sky();

    const Steward& steward;
    const World& world;

private:
    std::optional<orbital::Sky> sky_;
    std::map<std::tuple<Id, Id, bool>, std::optional<Passage>> passages_;
    std::map<Id, std::vector<geology::Seam>> seams_;
    std::map<GoodRow, std::map<Id, Depot>> depots_;
    /// For the last craft that was asked about, which its mass and place tell apart.
    std::pair<double, Id> workable_for_;
    std::vector<Id> workable_;
    std::optional<std::vector<Id>> colonies_, markets_, destinations_;
};

/// What shuttles can bring to or take from orbit for a place: all if it is in orbit, and nothing without any.
double orbit_access_t(const World& world, Id place, mechatronic::Way way);

}  // namespace orrery::game::admiralty
