#include "game/admiralty/wants.hpp"

#include "core/sorting.hpp"
#include "domains/economy/markets/rules.hpp"
#include "domains/mechatronic/design/figures.hpp"
#include "domains/mechatronic/design/library.hpp"
#include "domains/mechatronic/design/rules.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/admiralty/library.hpp"
#include "game/admiralty/targets.hpp"
#include "game/knowledge/charts.hpp"
#include "game/politics/rules.hpp"
#include "game/statecraft/council.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::admiralty {
namespace {

using mechatronic::Layout;
using mechatronic::Ship;
using mechatronic::Yard;

/// A workshop that makes less than this in a day would take decades over a ship.
constexpr double least_yard_t_day = 1;

template <class T>
std::vector<Id> owned(const World& world, Id faction) {
    std::vector<Id> entities = world.with<T>();
    std::erase_if(entities, [&](Id entity) { return owner_of(world, entity) != faction; });
    return entities;
}

Want want_of(const World& world, Calling calling, const Goal* goal) {
    const CallingRules& rules = rules_of(world, calling);
    return {.name = rules.name,
            .ship_class = rules.ship_class,
            .purpose = rules.purpose,
            .calling = calling,
            .must_pay = !goal && calling != Calling::explorer,
            .why = goal ? reason(world, "for_task", {{"task", goal->task}})
                        : reason(world, "for_work", {{"calling", rules.name}})};
}

std::optional<Want> want_for(const Steward& steward, const Goal& goal) {
    // A design counts toward a rating if this many ships of it would be enough.
    constexpr double most_ships = 4;
    const World& world = steward.world;
    const Condition& condition = goal.condition;
    const bool rates = condition.measure == "ship_rating" && condition.of;
    if (goal.met || !goal.open || !condition.at_least ||
        !(rates || condition.measure == "ships" || condition.measure == "ships_built"))
        return std::nullopt;
    Want want = want_of(world, Calling::freighter, &goal);
    want.calling.reset();
    want.name = "ship";
    if (!rates) {
        want.of_class = condition.of.has_value();
        want.ship_class = condition.of.value_or(want.ship_class);
        return want;
    }
    const std::string rating = condition.of.value_or("");
    want.rating = choice_named<mechatronic::Rating>(rating, "rating");
    want.least_rating =
        (condition.at_least.value_or(0) - measure(world, steward.faction, condition)) / most_ships;
    const auto& purposes = world.rules<Table<mechatronic::ShipPurpose>>();
    double most = 0;
    for (std::size_t i = 0; i < purposes.size(); ++i) {
        const double* amount = purposes.rows[i].fits.find(rating);
        if (!amount || *amount <= most) continue;
        most = *amount;
        want.purpose = purposes.ids[i];
    }
    return want;
}

}  // namespace

bool Want::is_met_by(const Content& content, const Layout& layout) const {
    const mechatronic::Ratings ratings = ratings_of(content, layout);
    const bool flies = std::ranges::any_of(mechatronic::all_drives,
                                           [&](auto drive) { return ratings.thrust_kn(drive) > 0; });
    return (!calling || (flies && calling_of(content, ratings) == calling)) &&
           (!of_class || layout.ship_class == ship_class) && (!rating || ratings[*rating] >= least_rating);
}

std::vector<Id> designs_of(const World& world, Id faction) {
    std::vector<Id> designs = owned<mechatronic::Design>(world, faction);
    std::ranges::reverse(designs);
    sort_stably(designs, {}, [&](Id design) {
        const auto* blueprint = world.find<Blueprint>(design);
        return blueprint ? blueprint->origin : Blueprint::Origin::player;
    });
    return designs;
}

std::vector<Id> idle_yards(const World& world, Id faction) {
    const auto rate_t_day = [&](Id place) { return world.get<mechatronic::Port>(place).builds_t_day; };
    std::vector<Id> yards = world.with<mechatronic::Port>();
    std::erase_if(yards, [&](Id place) {
        return rate_t_day(place) < least_yard_t_day || owner_of(world, place) != faction ||
               world.has<Yard>(place) || !world.has<mechatronic::Location>(place);
    });
    sort_stably(yards, std::greater{}, rate_t_day);
    return yards;
}

std::vector<const Layout*> layouts_in_service(const World& world, Id faction) {
    std::vector<const Layout*> layouts;
    for (const Id ship : owned<Ship>(world, faction)) layouts.push_back(&world.get<Ship>(ship).layout);
    for (const Id yard : owned<Yard>(world, faction))
        for (const mechatronic::YardJob& job : world.get<Yard>(yard).jobs)
            if (job.ship == Id::none) layouts.push_back(&job.layout);
    return layouts;
}

std::vector<Want> wants_of(Reckoner& reckoner) {
    const Steward& steward = reckoner.steward;
    const World& world = steward.world;
    const std::vector<Id> ships = owned<Ship>(world, steward.faction);
    const std::vector<const Layout*> layouts = layouts_in_service(world, steward.faction);
    // One at a time, so that each is counted before the next is weighed.
    if (layouts.size() > ships.size()) return {};

    std::vector<Want> wants;
    for (const Goal& goal : steward.goals)
        if (auto want = want_for(steward, goal)) wants.push_back(*std::move(want));
    const auto any_ship = [&](Calling calling, bool only_free) {
        return std::ranges::any_of(ships, [&](Id ship) {
            return calling_of(world, ship) == calling && has_drive(world.get<Ship>(ship)) &&
                   (!only_free || is_free(steward, ship));
        });
    };
    const bool has_room =
        std::ssize(ships) < rules_of(world).yards.ships_a_colony * std::ssize(reckoner.colonies());
    const bool is_uncharted = std::ranges::any_of(reckoner.destinations(), [&](Id body) {
        return acquaintance(world, steward.faction, body) < Acquaintance::surveyed;
    });
    if (is_uncharted && !any_ship(Calling::explorer, false)) {
        const auto goal = std::ranges::find_if(steward.goals, needs_a_visit);
        if (goal != steward.goals.end() || has_room)
            wants.push_back(
                want_of(world, Calling::explorer, goal != steward.goals.end() ? &*goal : nullptr));
    }
    if (statecraft::wants_warship(steward)) {
        wants.push_back(want_of(world, Calling::guard, nullptr));
        wants.back().must_pay = false;
    }
    if (const auto* power = world.find<politics::Power>(steward.faction);
        power && power->speciality && has_room) {
        const auto calling = choice_named<Calling>(
            world.rules<Table<politics::Speciality>>().at(*power->speciality, "speciality").calling,
            "calling");
        if (!any_ship(calling, false)) {
            wants.push_back(want_of(world, calling, nullptr));
            wants.back().must_pay = false;
        }
    }
    for (const Calling calling : {Calling::miner, Calling::freighter, Calling::skimmer})
        if (has_room && !any_ship(calling, true)) wants.push_back(want_of(world, calling, nullptr));
    return wants;
}

std::optional<bool> earns_its_price(Reckoner& reckoner, Broker& broker, const Layout& layout, Id yard) {
    const World& world = reckoner.world;
    const auto craft = craft_of(world, layout, world.get<mechatronic::Location>(yard).body);
    if (!craft) return std::nullopt;
    const mechatronic::Figures figures = figures_of(world.content(), layout);
    const double running_cr_year =
        figures.crew * world.rules<economy::MarketRules>().pay.wage_cr_day * days_per_year +
        figures.price_cr * mechatronic::ship_tables(world).rules->upkeep_share;
    std::optional<bool> pays;
    for (const auto& venture : {broker.for_colonies(*craft, Id::none), broker.for_markets(*craft, Id::none)})
        if (venture)
            pays = pays == true ||
                   (venture->gain_cr_year() - running_cr_year) * rules_of(world).yards.payback_years >=
                       figures.price_cr;
    return pays;
}

Fit design_for(Reckoner& reckoner, Broker& broker, const Want& want, Id yard) {
    const World& world = reckoner.world;
    const Id faction = reckoner.steward.faction;
    Fit fit;
    for (const Id design : designs_of(world, faction)) {
        const Layout& layout = world.get<mechatronic::Design>(design).layout;
        if (!want.is_met_by(world.content(), layout) || !check_buildable(world, faction, layout)) continue;
        if (!want.must_pay) return {design, true};
        const auto pays = earns_its_price(reckoner, broker, layout, yard);
        if (pays == true) return {design, true};
        if (!pays) continue;
        fit.design = design;
    }
    return fit;
}

}  // namespace orrery::game::admiralty
