#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/sorting.hpp"
#include "domains/economy/markets/market.hpp"
#include "domains/economy/markets/orders.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/personnel/community.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/admiralty/trip.hpp"
#include "game/combat/orders.hpp"
#include "game/deals/contracts.hpp"
#include "game/figures.hpp"
#include "game/knowledge/search.hpp"
#include "game/missions/sources.hpp"
#include "game/sight/sight.hpp"
#include "game/statecraft/council.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::statecraft {
namespace {

using admiralty::Craft;
using admiralty::Reckoner;
using admiralty::Trip;
using mechatronic::Ship;
using missions::body_at;

bool is_warship(const World& world, Id ship) {
    return admiralty::calling_of(world, ship) == admiralty::Calling::guard;
}

void act_quietly(Steward& military, Id ship, Ref order, std::string_view key, Id place) {
    const auto saying =
        say(military.world, key,
            {{"ship", name_of(military.world, ship)}, {"place", name_of(military.world, place)}});
    std::ignore = military.act_quietly(ship, order, saying.what, saying.why);
}

/// The market at its body that would serve a ship.
Id port_for(const World& world, Id ship) {
    for (const Id id : world.with<economy::Market>())
        if (const auto& market = world.get<economy::Market>(id);
            !market.closed && mechatronic::can_reach(world, ship, id) &&
            politics::stance_of(world, owner_of(world, ship), owner_of(world, market.place)) !=
                politics::Stance::conflict)
            return id;
    return Id::none;
}

void fill_magazine(Steward& military, Id ship) {
    const World& world = military.world;
    const std::string& id = combat::rules_of(world).munitions;
    const GoodRow good = good_row(world.content(), id);
    const auto lacking_kg = [&] {
        return std::min<Count>(
            std::llround(rules_of(world).munitions_kg_mw * politics::weapons_mw(world, ship)) -
                world.get<Stores>(ship).kg[good],
            mechatronic::room_kg(world, ship, good));
    };
    for (const Id supplier : mechatronic::suppliers_of(world, ship))
        if (const Count kg = std::min(lacking_kg(), military.spare_kg(supplier, good)); kg > 0)
            act_quietly(military, ship, mechatronic::Load{{ship}, id, in_tonnes(kg), supplier},
                        "load_munitions", supplier);
    const Id market = lacking_kg() > 0 ? port_for(world, ship) : Id::none;
    if (market == Id::none) return;
    if (const Count kg =
            std::min(lacking_kg(), economy::most_to_deal_kg(world, ship, market, good, economy::Side::buy));
        kg > 0)
        act_quietly(military, ship, economy::Buy{ship, market, id, in_tonnes(kg)}, "load_munitions",
                    world.get<economy::Market>(market).place);
}

/// Merchants ask no questions.
void fence_plunder(Steward& military, Id ship) {
    const World& world = military.world;
    const Id market = port_for(world, ship);
    if (market == Id::none) return;
    const Id place = world.get<economy::Market>(market).place;
    const std::vector<Count> own_kg = mechatronic::full_stores_kg(world, ship);
    const auto& goods = world.rules<Table<Good>>().ids;
    for (GoodRow good = 0; good < goods.size(); ++good) {
        const Count spare_kg = world.get<Stores>(ship).kg[good] - own_kg[good];
        if (spare_kg <= own_kg[good] / 5 || goods[good] == combat::rules_of(world).munitions) continue;
        const Count kg =
            std::min(spare_kg, economy::most_to_deal_kg(world, ship, market, good, economy::Side::sell));
        if (kg > 0)
            act_quietly(military, ship, economy::Sell{{ship, market, goods[good], in_tonnes(kg)}}, "fence",
                        place);
    }
}

struct Quarry {
    StepKind kind{};
    Id target{};
    double guard_mw = 0, score = 0;
};

/// The ships whose loss someone would pay the faction for.
std::vector<Id> bounties_for(const World& world, Id faction) {
    std::vector<Id> ships;
    for (const Id id : world.with<deals::Contract>())
        if (const auto& contract = world.get<deals::Contract>(id);
            contract.terms.job == deals::Job::bounty && !contract.is_over() && contract.poster != faction &&
            (contract.taker == Id::none || contract.taker == faction))
            ships.push_back(contract.terms.target);
    return ships;
}

struct Guard {
    double all_mw = 0, ships_mw = 0;
};

/// By body and owner. Finding one goes through every place, so it is done once for all that it guards.
using Guards = std::map<std::pair<Id, Id>, Guard>;

Guard guard_of(const World& world, Guards& known, Id target, Id attacker) {
    const std::pair site(body_at(world, target), owner_of(world, target));
    const auto [entry, is_new] = known.try_emplace(site);
    if (!is_new) return entry->second;
    std::vector<Id> guards = combat::forces_at(world, site.first, site.second, attacker);
    const double all_mw = combat::ready_mw(world, guards);
    std::erase_if(guards, [&](Id place) { return !world.has<Ship>(place); });
    return entry->second = {all_mw, combat::ready_mw(world, guards)};
}

/// What a ship of that force could do to a place, and how much that would be worth before the way there.
std::optional<Quarry> weigh(const Steward& military, Id ship, Id target, double force_mw, Guards& guards) {
    const World& world = military.world;
    const Id faction = military.faction;
    const Id owner = owner_of(world, target);
    const Rules& rules = rules_of(world);
    if (!politics::are_hostile(world, faction, owner) || !can_see(world, faction, target) ||
        personnel::people_at(world, target) == 0)
        return std::nullopt;
    const bool is_colony = world.has<infrastructure::Colony>(target);
    const auto [all_mw, ships_mw] = guard_of(world, guards, target, faction);
    if (world.get<politics::Power>(faction).relentless)
        return Quarry{StepKind::attack, target, all_mw, is_colony ? 100.0 : 1.0};
    const bool outguns_ships = force_mw >= rules.attack_odds * ships_mw;
    const bool outguns_all = force_mw > 0 && force_mw >= rules.attack_odds * all_mw;
    if (politics::is_outlaw(world, faction) && is_colony) {
        const double booty = combat::booty_cr(world, target) / combat::rules_of(world).least_booty_cr;
        if (booty < 1 || !outguns_ships) return std::nullopt;
        return Quarry{
            StepKind::raid, target, ships_mw,
            std::sqrt(booty * combat::raid_share(world, ship, target)) / (all_mw > force_mw ? 10 : 1)};
    }
    if (outguns_all && !combat::has_respite(world, target))
        return Quarry{StepKind::attack, target, all_mw, is_colony ? 3.0 : 2.0};
    if (is_colony && force_mw > 0 && outguns_ships && economy::market_at(world, target) != Id::none &&
        !world.get<economy::Market>(economy::market_at(world, target)).blockaded)
        return Quarry{StepKind::blockade, target, ships_mw, 1};
    return std::nullopt;
}

bool dispatch_against(Steward& military, Id ship, const Quarry& quarry) {
    const World& world = military.world;
    Step step{.kind = quarry.kind, .to = quarry.target};
    if (quarry.kind == StepKind::blockade) step.days = rules_of(world).blockade_days;
    return admiralty::dispatch(
        military, ship,
        {.steps = {step}, .reckless = world.get<politics::Power>(military.faction).relentless},
        say(world, name_of(quarry.kind),
            {{"ship", name_of(world, ship)},
             {"place", name_of(world, quarry.target)},
             {"faction", name_of(world, owner_of(world, quarry.target))},
             {"ours", fmt::format("{:.1f} MW", combat::ready_mw(world, ship))},
             {"theirs", fmt::format("{:.1f} MW", quarry.guard_mw)}}),
        {.area = Area::military, .target = quarry.target});
}

/// After an enemy under way that no other of its ships is after, if the ship outguns both its escort and the
/// port where the flight will end. One that is bound for the ship's own planet or its moons is waited for.
bool send_in_chase(Steward& military, Id ship, const Craft& craft) {
    constexpr int most_plans = 2;
    const World& world = military.world;
    const Id faction = military.faction;
    const double outgunned_mw = combat::ready_mw(world, ship) / rules_of(world).attack_odds;
    if (outgunned_mw == 0) return false;
    int plans = 0;
    for (const Id target : world.with<mechatronic::Voyage>()) {
        const auto* voyage = mechatronic::voyage_under_way(world, target);
        const Id owner = owner_of(world, target);
        if (!voyage || voyage->spiral || voyage->to == Id::none ||
            knowledge::family_of(world, voyage->to) == knowledge::family_of(world, craft.body) ||
            !politics::are_hostile(world, faction, owner) || personnel::people_at(world, target) == 0 ||
            combat::has_respite(world, target) || admiralty::shuns(world, ship, target) ||
            !can_see(world, faction, target) ||
            admiralty::is_assigned(world, military.charges<Ship>(), target))
            continue;
        const double escort_mw =
            combat::ready_mw(world, combat::forces_beside(world, target, owner, faction));
        if (escort_mw + combat::ready_mw(world, combat::forces_at(world, voyage->to, owner, faction)) >
            outgunned_mw)
            continue;
        if (missions::prudent_chase(world, ship, target))
            return dispatch_against(military, ship, {StepKind::attack, target, escort_mw});
        if (++plans == most_plans) break;
    }
    return false;
}

bool send_out(Steward& military, Reckoner& reckoner, Id ship, const Craft& craft) {
    constexpr std::size_t most_weighed = 4;
    constexpr double bounty_appeal = 10;
    const World& world = military.world;
    const bool relentless = world.get<politics::Power>(military.faction).relentless;
    const double force_mw = combat::ready_mw(world, ship);
    std::vector<Quarry> quarries;
    // A faction's ships at one place share their guards, so one stands for all.
    std::set<std::tuple<Id, bool, Id>> fleets;
    Guards guards;
    const std::vector<Id> bounties = bounties_for(world, military.faction);
    for (const Id place : world.with<mechatronic::Location>()) {
        if (!combat::check_target(world, military.faction, place, false) ||
            admiralty::shuns(world, ship, place))
            continue;
        const bool has_bounty = std::ranges::contains(bounties, place);
        if (const auto& at = world.get<mechatronic::Location>(place);
            world.has<Ship>(place) &&
            (personnel::people_at(world, place) == 0 || (!relentless && combat::has_respite(world, place)) ||
             (!fleets.emplace(at.body, at.landed, owner_of(world, place)).second && !has_bounty)))
            continue;
        auto quarry = weigh(military, ship, place, force_mw, guards);
        const auto way = quarry ? reckoner.passage(craft.body, body_at(world, place),
                                                   craft.drive == mechatronic::Drive::ion)
                                : std::nullopt;
        if (!quarry || !way) continue;
        quarry->score *= (has_bounty ? bounty_appeal : 1) / (1 + way->delta_v_km_s + way->days / 100);
        quarries.push_back(*quarry);
    }
    sort_stably(quarries, std::greater{}, &Quarry::score);
    quarries.resize(std::min(quarries.size(), most_weighed));
    for (const Quarry& quarry : quarries) {
        const Id body = body_at(world, quarry.target);
        Trip trip(reckoner, craft);
        trip.top_up().fly(body);
        if (!trip.possible || (!relentless && body != craft.body && trip.haven() == Id::none)) continue;
        return dispatch_against(military, ship, quarry);
    }
    return false;
}

/// A warship that rests at home now and then calls at another settled body of its faction's claims.
bool patrol(Steward& military, Reckoner& reckoner, Id ship, const Craft& craft) {
    const World& world = military.world;
    Stream stream = world.stream("patrol", ship);
    if (!stream.chance(rules_of(world).patrol_chance) || mechatronic::suppliers_of(world, ship).empty())
        return false;
    std::vector<Id> bodies;
    for (const Id market : reckoner.markets())
        if (const Id body = body_at(world, market);
            body != craft.body && politics::is_in_domain(world, military.faction, body) &&
            knowledge::family_of(world, body) == knowledge::family_of(world, craft.body))
            bodies.push_back(body);
    if (bodies.empty()) return false;
    const Id body = stream.pick(bodies);
    if (!Trip(reckoner, craft).top_up().fly(body).stay(rules_of(world).patrol_days).fly(craft.body).possible)
        return false;
    return admiralty::dispatch(
        military, ship,
        {.steps = {{.kind = StepKind::go, .body = body, .days = rules_of(world).patrol_days},
                   {.kind = StepKind::go, .body = craft.body}}},
        say(world, "patrol", {{"ship", name_of(world, ship)}, {"body", name_of(world, body)}}),
        {.area = Area::military, .target = body});
}

void set_rules_of_engagement(Steward& military) {
    const World& world = military.world;
    const Id faction = military.faction;
    const bool hunts = politics::type_of_faction(world, faction) == politics::FactionType::government ||
                       !politics::enemies_of(world, faction).empty();
    // Rules that the player has set are left alone.
    if (!hunts || world.has<combat::Engagement>(faction)) return;
    std::ignore = admiralty::act(military, faction, combat::SetEngagement{.posture = combat::Posture::hunt},
                                 say(world, "weapons_free", {}));
}

}  // namespace

bool wants_warship(const Steward& steward) {
    const World& world = steward.world;
    const Id faction = steward.faction;
    if (!has_rivals(world, faction) || world.get<politics::Power>(faction).peaceful ||
        mode_of(world, faction, Area::military) == Mode::manual)
        return false;
    const politics::Census census(world);
    const politics::Estate& estate = census.of(faction);
    const bool governs = politics::type_of_faction(world, faction) == politics::FactionType::government &&
                         is_ambitious(world, faction);
    const auto enemies = std::ranges::count_if(politics::enemies_of(world, faction),
                                               [&](Id enemy) { return census.fleet_mw(enemy, faction) > 0; });
    const double wanted =
        (governs ? 2 * census.temper_of(faction).militarism +
                       static_cast<double>(estate.colonies.size()) / rules_of(world).colonies_a_warship
                 : 0) +
        (enemies > 0 ? 1 : 0);
    return static_cast<double>(std::ranges::count_if(
               estate.ships, [&](Id ship) { return is_warship(world, ship); })) < wanted;
}

void plan_military(Steward& military) {
    const World& world = military.world;
    const Id faction = military.faction;
    if (!has_rivals(world, faction) || world.get<politics::Power>(faction).peaceful) return;
    if (military.directs(faction)) set_rules_of_engagement(military);
    admiralty::watch_fleet(military, Area::military);
    const bool outlaw = politics::is_outlaw(world, faction);
    const bool fights = outlaw || world.get<politics::Power>(faction).relentless;
    Reckoner reckoner(military);
    for (const Id ship : admiralty::ships_to_employ(
             military, Area::military, [&](Id any) { return fights || is_warship(world, any); })) {
        if (outlaw) fence_plunder(military, ship);
        fill_magazine(military, ship);
        const auto craft = admiralty::craft_of(world, ship);
        if (!craft || !(send_out(military, reckoner, ship, *craft) || send_in_chase(military, ship, *craft) ||
                        patrol(military, reckoner, ship, *craft)))
            admiralty::rest(military, Area::military, ship);
    }
}

}  // namespace orrery::game::statecraft
