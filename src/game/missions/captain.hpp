#pragma once

#include <string>
#include <utility>
#include <vector>

#include "game/knowledge/charts.hpp"
#include "game/missions/state.hpp"

/// How one ship carries out a mission. Each function here looks at how things stand, gives the orders that
/// come next and says how far it got, so calling it again after any mishap is all the replanning there is.
namespace orrery::game::missions {

/// True once the thing is done.
struct Headway {
    enum class Is : std::uint8_t { done, again, held };
    Is is{};
    /// Of one that is held: by what, and until when.
    Activity activity{};
    std::string text;
    Seconds wake = 0;

    explicit operator bool() const { return is == Is::done; }
    [[nodiscard]] bool is_stuck() const { return is == Is::held && activity == Activity::stuck; }
};

inline Headway done() { return {}; }
/// Something has changed, and is to be looked at afresh.
inline Headway again() { return {Headway::Is::again}; }
inline Headway stuck(std::string need) { return {Headway::Is::held, Activity::stuck, std::move(need)}; }
inline Headway done_unless(const Checked<void>& result) {
    return result ? done() : stuck(result.error().reason);
}

/// What differs when the planner plays a mission on a copy of the world, where nothing gets discovered.
struct Rehearsal {
    std::vector<std::pair<Id, Acquaintance>> learnt;
    /// It has come to a seam that no survey has shown, and cannot tell the rest.
    bool blind = false;
    /// It has come to found a colony, which it only pretends to do.
    bool settled = false;
    /// Since the planner last emptied them.
    std::vector<std::string> notes;
    std::vector<Lot> delivered;
    double least_spare_share = 1;
    double propellant_t = 0, propellant_cr = 0;
};

struct Captain {
    World& world;
    Id faction;
    Id mission_id;
    const StartMission& order;
    Posting& post;
    Rehearsal* rehearsal = nullptr;
    Id ship = post.ship;
    const MissionRules& rules = world.rules<MissionRules>();

    Checked<void> give(Ref its_order) const;
    [[nodiscard]] const Step& step() const { return order.steps[post.step]; }
    [[nodiscard]] const std::string& name(Id entity) const;
    /// None under way.
    [[nodiscard]] Id here() const;
    [[nodiscard]] bool is_landed() const;
    [[nodiscard]] bool knows(Id body, Acquaintance least) const;
    [[nodiscard]] Count held_kg(GoodRow good) const { return world.get<Stores>(ship).kg[good]; }
    [[nodiscard]] const std::string& good_id(GoodRow good) const;
    [[nodiscard]] Seconds after(double days) const;
    [[nodiscard]] Headway busy(Activity activity, std::string text, double days) const {
        return {Headway::Is::held, activity, std::move(text), after(days)};
    }
    [[nodiscard]] bool is_blind() const { return rehearsal && rehearsal->blind; }
    /// For the plan.
    void count_delivery(GoodRow good, Count kg) const;
    void note(std::string text) const;
    void count_burn(double delta_v_km_s, GoodRow propellant, double propellant_t) const;
};

/// Takes a ship as far as it can go at this instant.
void direct_ship(const Captain& captain);
/// Brings back its shuttle and switches off what an errand switched on; with `halt`, drops its tasks too.
void stand_down(const Captain& captain, bool halt);
void write_log(const Captain& captain, const Headway& headway);

// steps.cpp
Headway run_step(const Captain& captain);

// travel.cpp
/// Out of any hangar, and with a crew.
Headway set_free(const Captain& captain);
/// From a body: free, with its shuttle aboard, and off the ground.
Headway ready_to_leave(const Captain& captain);
/// To a body's orbit, or its ground if it stands there already.
Headway reach(const Captain& captain, Id body);
/// To the body of a ship, colony or market, and alongside it if it can get there.
Headway meet(const Captain& captain, Id place);
Checked<void> land(const Captain& captain, Id craft, Id beside = Id::none);
Checked<void> lift_off(const Captain& captain, Id craft);
/// Lands the ship itself, if it could leave again.
Checked<void> land_for_visit(const Captain& captain, Id beside = Id::none);
/// The body that the step names, or the member that is chosen for a belt.
Checked<Id> body_of_step(const Captain& captain, Id body, std::optional<GoodRow> good);

// flights.cpp
/// From orbit.
Headway fly(const Captain& captain, Id to);
/// From a body, after a ship under way. It is done if no such flight is prudent.
Headway give_chase(const Captain& captain, Id target);
/// The most that the ship may weigh here and still get there, and back if it cannot refuel there.
double most_mass_for_t(const Captain& captain, Id to);

// sorties.cpp
/// Mends, fuels and crews a craft from its carrier.
Checked<void> ready_craft(const Captain& captain, Id craft, Id carrier);
/// A stowed craft goes down to the ground, with `cargo` or as much of it as it can land with.
Headway send_down(const Captain& captain, Id craft, Id beside = Id::none, std::optional<Want> cargo = {});
Headway recover_craft(const Captain& captain);
/// None if no shuttle is out.
Id craft_out(const Captain& captain);

// handling.cpp
/// What a mission may take from one of its owner's places.
Count spare_kg(const Captain& captain, Id place, GoodRow good, double spared_days);
/// Between the owner's places in reach of each other, as much of `kg` as can be. It says how much that was.
Checked<Count> pass_goods(const Captain& captain, Id from, Id to, GoodRow good, Count kg);
enum class Flow : std::uint8_t { aboard, ashore };
/// Loads or unloads, buys or sells, by whatever means reach the place, and adds that to `moved_kg`. It is
/// done when no more can be moved, and stuck if nothing could.
Headway shift_goods(const Captain& captain, Id place, GoodRow good, Count kg, Flow flow, Count& moved_kg);
/// From its owner's places in reach, and else from the market there.
Count take_handy(const Captain& captain, GoodRow good, Count kg, bool may_buy);
/// Takes what it lacks from its owner's places in reach, and buys the provisions that are running down.
void top_up(const Captain& captain);
void take_crew(const Captain& captain);

// digging.cpp
/// Waits until `place` has shown the body that well.
Headway learn(const Captain& captain, Id place, Id body, Acquaintance goal);
/// Surveys the body where the ship is, if it must to know that.
Headway check_seam(const Captain& captain, GoodRow good);
/// Starts on up to `kg` where the ship is, by shuttle if need be. It is done if it can take no more.
Headway dig(const Captain& captain, GoodRow good, Count kg);
/// Singles out a member of the belt that has the good or, with none, that is yet to be surveyed.
Checked<Id> choose_member(const Captain& captain, Id belt, std::optional<GoodRow> good);
/// Makes sure that each known belt which has the good has such a member singled out.
void scout_belts(const Captain& captain, GoodRow good);

// errands.cpp
/// All that the ship and its shuttles are short of.
std::vector<Want> wants_of(const Captain& captain);
Headway begin_errand(const Captain& captain, Errand errand);
Headway run_errand(const Captain& captain);
void switch_recipes_off(const Captain& captain);

// cargo.cpp, construction.cpp and passengers.cpp
/// Where goods come from and go to. `from` may be a body to dig, and is looked for if it is none. With no
/// `to` they stay aboard, and a body takes them into its air.
struct Haulage {
    Id from{}, to{};
    bool digs = false;
    /// That the goods are delivered under.
    Id contract{};
};
/// To a body, or alongside a place.
Headway visit(const Captain& captain, Id site);
/// The nearest of its owner's places or seams, or else a market; none if it knows of none in range.
Id best_source(const Captain& captain, GoodRow good, const Haulage& haulage);
/// Counts the cargo that is aboard already toward the stage's bill.
void begin_carrying(const Captain& captain, const Haulage& haulage);
/// Delivers the stage's bill, in as many trips as it takes.
Headway carry(const Captain& captain, const Haulage& haulage);
Headway run_haul(const Captain& captain);
Headway run_build(const Captain& captain);
Headway run_ferry(const Captain& captain);
Headway run_founding(const Captain& captain);

// rivalry.cpp
Headway run_sally(const Captain& captain);
/// For a ship in flight: it is done unless the ship has come alongside what its step attacks.
Headway attack_under_way(const Captain& captain);
Headway run_contract(const Captain& captain);
/// Fights what missions have lined up.
void deliver_strikes(World& world);

}  // namespace orrery::game::missions
