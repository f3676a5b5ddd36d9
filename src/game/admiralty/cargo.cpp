// The planners of hauling and of trade.
#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "game/admiralty/duties.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/admiralty/prospects.hpp"
#include "game/admiralty/ventures.hpp"
#include "game/knowledge/charts.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"

namespace orrery::game::admiralty {
namespace {

using economy::Market;
using mechatronic::Location;

/// A market goes by the name of its place.
const std::string& place_name(const World& world, Id place) {
    const auto* market = world.find<Market>(place);
    return name_of(world, market ? market->place : place);
}

bool carries_cargo(const World& world, Id ship) {
    const auto calling = calling_of(world, ship);
    return calling == Calling::miner || calling == Calling::skimmer || calling == Calling::freighter;
}

/// Every flight takes a search for its window, so the other factions keep only a few ships at this work.
bool may_start_more(const Steward& steward) {
    const World& world = steward.world;
    if (steward.faction == world.global<Attention>().player) return true;
    return std::ranges::count_if(steward.charges<Posting>(), [&](Id ship) {
               const Assignment* assignment = assignment_of(world, ship);
               return assignment && assignment->good;
           }) < rules_of(world).cargo.most_computer_missions;
}

bool is_glutted(const World& world, Id buyer, GoodRow good) {
    constexpr double plenty_years = 4;
    constexpr double poor_price_share = 0.35;
    if (const auto* market = world.find<Market>(buyer))
        return market->closed ||
               economy::price_cr_t(world, buyer, good) <
                   poor_price_share * kg_per_t *
                       usual_cr_kg(world.content().derived<economy::Tariff>(), *market, good);
    return in_tonnes(world.get<Stores>(buyer).kg[good]) >
           plenty_years * lacks_of(world, buyer)[good].steady_t;
}

/// A run that repeats is ended where it delivers, once the hold is empty and the good no longer wanted.
void end_spent_runs(Steward& steward, Area area) {
    const World& world = steward.world;
    for (const Id ship : steward.charges<Posting>()) {
        const Assignment& run = world.get<Posting>(ship).assignment;
        if (!run.repeats || run.area != area || !run.good || !assignment_of(world, ship)) continue;
        const auto* here = world.find<Location>(ship);
        const auto* there = world.find<Location>(run.buyer);
        if (!here || !there || here->body != there->body || mechatronic::cargo_kg(world, ship) >= kg_per_t ||
            !is_glutted(world, run.buyer, *run.good))
            continue;
        std::ignore = act(steward, ship, CancelMission{run.mission},
                          say(world, "run_ended",
                              {{"ship", name_of(world, ship)},
                               {"good", mechatronic::good_in_words(world, *run.good)},
                               {"place", place_name(world, run.buyer)}}));
    }
}

bool start_venture(Steward& steward, Reckoner& reckoner, Area area, Id ship, const Craft& craft,
                   const Venture& venture) {
    const World& world = steward.world;
    const bool digs = world.has<orbital::Body>(venture.source);
    const bool sells = world.has<Market>(venture.buyer);
    StartMission mission{.repeat = venture.repeats};
    const auto& depots = reckoner.depots(craft.propellant);
    const auto refuel_at = [&](Id body) {
        if (const auto depot = depots.find(body); depot != depots.end())
            mission.steps.push_back({.kind = StepKind::refuel, .from = depot->second.place});
    };
    if (!venture.repeats && craft.propellant_t < rules_of(world).top_up_share * craft.tank_t())
        refuel_at(craft.body);
    mission.steps.push_back({.kind = venture.kind,
                             .body = digs ? venture.source : Id::none,
                             .from = digs ? Id::none : venture.source,
                             .to = venture.buyer,
                             .good = world.rules<Table<Good>>().ids[venture.good],
                             .tonnes = venture.tonnes});
    const std::string key =
        digs ? name_of(venture.kind) + (sells ? "_to_sell" : "_for") : name_of(venture.kind);
    const Saying saying = say(world, key,
                              {{"ship", name_of(world, ship)},
                               {"good", mechatronic::good_in_words(world, venture.good)},
                               {digs ? "body" : "source", place_name(world, venture.source)},
                               {"place", place_name(world, venture.buyer)},
                               {"tonnes", format_mass(venture.tonnes * kg_per_t)},
                               {"lack", format_mass(venture.lack_t * kg_per_t)},
                               {"cost", credits_in_words(venture.cost_cr_t)},
                               {"price", credits_in_words(venture.price_cr_t)},
                               {"gain", credits_in_words(venture.gain_cr)},
                               {"span", span_in_words(venture.days)}});
    return dispatch(steward, ship, std::move(mission), saying,
                    {.area = area, .target = venture.buyer, .buyer = venture.buyer, .good = venture.good});
}

/// What is left of the last cargo goes to a colony at the same body.
bool land_leftovers(Steward& steward, Reckoner& reckoner, Area area, Id ship) {
    const World& world = steward.world;
    const auto good = world.get<Posting>(ship).assignment.good;
    if (!good || mechatronic::cargo_kg(world, ship) < kg_per_t ||
        world.get<Stores>(ship).kg[*good] < kg_per_t)
        return false;
    for (const Id colony : reckoner.colonies()) {
        if (shuns(world, ship, colony) || !mechatronic::can_reach(world, ship, colony)) continue;
        const Count kg = std::min(mechatronic::cargo_kg(world, ship), world.get<Stores>(ship).kg[*good]);
        const Step step{.kind = StepKind::haul,
                        .to = colony,
                        .good = world.rules<Table<Good>>().ids[*good],
                        .tonnes = in_tonnes(kg)};
        return dispatch(steward, ship, {.steps = {step}},
                        say(world, "unload",
                            {{"ship", name_of(world, ship)},
                             {"good", mechatronic::good_in_words(world, *good)},
                             {"place", name_of(world, colony)}}),
                        {.area = area, .target = colony});
    }
    return false;
}

/// Sends a miner to survey the nearest small body, or a skimmer a giant, from which it could come back.
bool seek_seams(Steward& steward, Reckoner& reckoner, Area area, Id ship, const Craft& craft) {
    constexpr std::size_t most_tried = 4;
    const World& world = steward.world;
    const auto calling = calling_of(world, ship);
    if (calling == Calling::freighter || reckoner.colonies().empty()) return false;
    std::vector<Id> bodies = reckoner.destinations();
    std::erase_if(bodies, [&](Id body) {
        const bool suits = calling == Calling::skimmer
                               ? mechatronic::is_skimmed(world, body)
                               : world.get<orbital::Body>(body).kind == orbital::BodyKind::asteroid;
        return !suits || acquaintance(world, steward.faction, body) >= Acquaintance::surveyed ||
               shuns(world, ship, body);
    });
    for (const Id body : reckoner.nearest(craft.body, std::move(bodies), most_tried)) {
        const double days = days_to_know(world, ship, body, Acquaintance::surveyed);
        if (days > rules_of(world).longest_work_days ||
            Trip(reckoner, craft).top_up().fly(body).stay(days).haven() == Id::none)
            continue;
        return dispatch(
            steward, ship, {.steps = {{.kind = StepKind::survey, .body = body}}},
            say(world, "seek_seams", {{"ship", name_of(world, ship)}, {"body", name_of(world, body)}}),
            {.area = area, .target = body});
    }
    return false;
}

void chart_prospects(Steward& steward, const std::vector<Id>& ships) {
    const auto miner = std::ranges::find_if(
        ships, [&](Id ship) { return calling_of(steward.world, ship) == Calling::miner; });
    if (miner == ships.end()) return;
    const int most = rules_of(steward.world).most_prospects;
    for (int added = 0; added < most; ++added)
        if (Reckoner reckoner(steward); !single_out_prospect(steward, reckoner, *miner, most)) return;
}

void employ_carriers(Steward& steward, Area area) {
    const World& world = steward.world;
    watch_fleet(steward, area);
    end_spent_runs(steward, area);
    if (!may_start_more(steward)) return;
    const std::vector<Id> ships =
        ships_to_employ(steward, area, [&](Id ship) { return carries_cargo(world, ship); });
    if (ships.empty()) return;
    chart_prospects(steward, ships);
    Reckoner reckoner(steward);
    Broker broker(reckoner);
    for (const Id ship : ships) {
        const auto craft = craft_of(world, ship);
        if (!craft || !may_start_more(steward) || land_leftovers(steward, reckoner, area, ship)) continue;
        const auto venture =
            area == Area::trade ? broker.for_markets(*craft, ship) : broker.for_colonies(*craft, ship);
        if (venture && venture->gain_cr_year() >= rules_of(world).cargo.least_gain_cr_year) {
            if (start_venture(steward, reckoner, area, ship, *craft, *venture)) broker.take(*venture);
            continue;
        }
        // Trade has its turn after hauling.
        const bool is_last = area == Area::trade || mode_of(world, ship, Area::trade) == Mode::manual;
        if (is_last && seek_seams(steward, reckoner, area, ship, *craft)) continue;
        rest(steward, area, ship,
             is_last ? say(world, "no_cargo", {{"ship", name_of(world, ship)}}) : Saying{});
    }
}

}  // namespace
}  // namespace orrery::game::admiralty

void orrery::game::plan_hauling(Steward& logistics) {
    admiralty::employ_carriers(logistics, Area::logistics);
    admiralty::employ_liners_and_guards(logistics);
}

void orrery::game::plan_voyages_of_trade(Steward& trade) { admiralty::employ_carriers(trade, Area::trade); }
