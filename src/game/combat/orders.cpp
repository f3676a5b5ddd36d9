#include "game/combat/orders.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "domains/economy/markets/lanes.hpp"
#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/voyage.hpp"
#include "domains/personnel/community.hpp"
#include "game/figures.hpp"
#include "game/missions/sources.hpp"
#include "game/politics/relations.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::combat {
namespace {

using mechatronic::Ship;

bool is_grounded(const World& world, Id place) {
    const auto* location = world.find<mechatronic::Location>(place);
    return location && location->landed;
}

bool is_near(const World& world, const economy::Shipment& shipment) {
    return static_cast<double>(shipment.arrive - world.now()) <= rules_of(world).raid_days * seconds_per_day;
}

/// The armed ships at a body that would stop `enemy` from preying on a colony there.
std::vector<Id> pickets_of(const World& world, Id colony, Id enemy) {
    std::vector<Id> ships =
        forces_at(world, missions::body_at(world, colony), owner_of(world, colony), enemy);
    std::erase_if(ships, [&](Id place) { return !world.has<Ship>(place) || ready_mw(world, place) == 0; });
    return ships;
}

Checked<void> check_sally(const World& world, Id issuer, const Sally& order, bool port) {
    auto sound = politics::check_power(world, issuer)
                     .and_then([&] { return mechatronic::check_ship(world, issuer, order.ship); })
                     .and_then([&] { return mechatronic::check_free_to_move(world, order.ship); })
                     .and_then([&] { return check_target(world, issuer, order.target, port); });
    if (!sound) return sound;
    if (!are_in_range(world, order.ship, order.target))
        return refuse("{} must first be where {} is.", name_of(world, order.ship),
                      name_of(world, order.target));
    if (is_grounded(world, order.ship)) return refuse("{} must first lift off.", name_of(world, order.ship));
    if (personnel::crew_at(world, order.ship) == 0)
        return refuse("{} has no crew to fight it.", name_of(world, order.ship));
    return {};
}

Checked<void> check_armed(const World& world, Id ship) {
    if (ready_mw(world, ship) == 0)
        return refuse("{} has no weapon that works and has something to fire.", name_of(world, ship));
    return {};
}

Checked<void> check_rested(const World& world, Id place) {
    if (!has_respite(world, place)) return {};
    return refuse("{} has just been in action, and is out of reach until {}.", name_of(world, place),
                  format_date(world.get<Respite>(place).until));
}

/// Outlaws are fair game, and need declare nothing.
void start_shooting(World& world, const Sally& order) {
    const Id ours = owner_of(world, order.ship);
    const Id theirs = owner_of(world, order.target);
    if (!politics::are_hostile(world, ours, theirs)) politics::open_hostilities(world, ours, theirs);
}

Checked<Sally> check_attack(const World& world, Id issuer, const Attack& order) {
    return check_sally(world, issuer, order, false)
        .and_then([&] { return check_armed(world, order.ship); })
        .and_then([&] { return check_rested(world, order.ship); })
        .and_then([&] { return check_rested(world, order.target); })
        .transform([&] { return Sally(order); });
}

void apply_attack(World& world, const Sally& order) {
    start_shooting(world, order);
    const auto* ship = world.find<Ship>(order.target);
    join_battle(world, order.ship, ship && ship->carrier != Id::none ? ship->carrier : order.target, true);
}

double threat_mw(const World& world, Id ship) {
    return ready_mw(world, ship) +
           rules_of(world).raid_mw_hand * static_cast<double>(personnel::crew_at(world, ship));
}

struct Swoop : Sally {
    mechatronic::Drive drive{};
};

Checked<Swoop> check_raid(const World& world, Id issuer, const Raid& order) {
    const auto sound =
        check_sally(world, issuer, order, true).and_then([&] { return check_rested(world, order.ship); });
    if (!sound) return std::unexpected(sound.error());
    if (booty_cr(world, order.target) == 0)
        return refuse("No trader is within {:.0f} days of {}.", rules_of(world).raid_days,
                      name_of(world, order.target));
    for (const mechatronic::Drive drive : drives_by_thrift(world.get<Ship>(order.ship)))
        if (check_burn_possible(world, order.ship, drive, rules_of(world).raid_km_s))
            return Swoop{order, drive};
    return refuse("Running down a trader takes {} km/s, which {} has not got.", rules_of(world).raid_km_s,
                  name_of(world, order.ship));
}

void apply_raid(World& world, const Swoop& raid) {
    constexpr double ill_repute = -0.1;
    const Rules& rules = rules_of(world);
    const Id raider = owner_of(world, raid.ship);
    const Id victim = owner_of(world, raid.target);
    mechatronic::catch_up(world, raid.ship);
    if (check_burn_possible(world, raid.ship, raid.drive, rules.raid_km_s))
        burn_propellant(world, raid.ship, raid.drive, rules.raid_km_s);
    politics::remember(world, victim, raider, "robbed");
    if (!politics::are_hostile(world, raider, victim)) politics::change_reputation(world, raider, ill_repute);
    if (const std::vector<Id> pickets = pickets_of(world, raid.target, raider); !pickets.empty()) {
        start_shooting(world, raid);
        const Id battle = join_battle(world, pickets.front(), raid.ship, false);
        if (world.get<Battle>(battle).winner != 1 || !world.exists(raid.ship)) return;
    }
    const double share = raid_share(world, raid.ship, raid.target);
    double worth_cr = 0;
    const Id market = economy::market_at(world, raid.target);
    for (economy::Shipment& shipment : world.get<economy::Traders>(market).inbound) {
        if (!is_near(world, shipment)) break;
        const std::vector<Count> before_kg = shipment.kg;
        worth_cr += carry_off(world, raid.ship, shipment.kg, share);
        for (GoodRow good = 0; good < before_kg.size(); ++good)
            world.get<economy::Market>(market).listings[good].inbound_kg -=
                before_kg[good] - shipment.kg[good];
    }
    world.set(raid.target, Convoy{convoy_mw(world, raid.target) + threat_mw(world, raid.ship), world.now()});
    give_respite(world, raid.ship, rules.respite_days);
    politics::add_to_record(world, raider, "raids");
    politics::add_to_record(world, raider, "plunder", std::llround(worth_cr));
    politics::announce(
        world, "piracy",
        fmt::format("{} of {} robbed traders bound for {} of goods worth {}.", name_of(world, raid.ship),
                    name_of(world, raider), name_of(world, raid.target), credits_in_words(worth_cr)),
        {raider, victim}, missions::body_at(world, raid.target));
}

Checked<void> check_can_hold(const World& world, Id ship, Id colony) {
    const Id owner = owner_of(world, ship);
    const auto sound =
        check_sally(world, owner, {ship, colony}, true).and_then([&] { return check_armed(world, ship); });
    if (sound && ready_mw(world, pickets_of(world, colony, owner)) >= ready_mw(world, ship))
        return refuse("The ships that guard {} must be beaten first.", name_of(world, colony));
    return sound;
}

/// Closes the markets that are blockaded, and opens those that no longer are.
void review_blockades(World& world) {
    std::vector<Id> held;
    for (const Id ship : world.with<Blockading>()) {
        const Id market = world.get<Blockading>(ship).market;
        const Id colony = world.get<economy::Market>(market).place;
        if (check_can_hold(world, ship, colony) &&
            politics::are_hostile(world, owner_of(world, ship), owner_of(world, colony)))
            held.push_back(market);
        else
            world.remove<Blockading>(ship);
    }
    for (const Id id : world.with<economy::Market>()) {
        auto& market = world.get<economy::Market>(id);
        if (market.blockaded == std::ranges::contains(held, id)) continue;
        market.closed = market.blockaded = !market.blockaded;
        world.edit_global<economy::LaneChart>().stale = true;
        politics::announce(world, "blockade",
                           fmt::format("{} is {} under blockade.", name_of(world, market.place),
                                       market.blockaded ? "now" : "no longer"),
                           {market.place}, missions::body_at(world, market.place));
    }
}

Checked<Sally> check_blockade(const World& world, Id issuer, const Blockade& order) {
    return mechatronic::check_ship(world, issuer, order.ship)
        .and_then([&]() -> Checked<void> {
            if (order.target != Id::none) return check_can_hold(world, order.ship, order.target);
            if (!world.has<Blockading>(order.ship))
                return refuse("{} is blockading nothing.", name_of(world, order.ship));
            return {};
        })
        .transform([&] { return Sally(order); });
}

void apply_blockade(World& world, const Sally& order) {
    world.remove<Blockading>(order.ship);
    if (order.target != Id::none) {
        start_shooting(world, order);
        world.set(order.ship, Blockading{economy::market_at(world, order.target)});
    }
    review_blockades(world);
}

Checked<SetEngagement> check_engagement(const World& world, Id issuer, const SetEngagement& order) {
    const auto sound = order.entity == Id::none ? politics::check_power(world, issuer)
                                                : mechatronic::check_place(world, issuer, order.entity);
    if (!sound) return std::unexpected(sound.error());
    if (const double share = order.retreat_share.value_or(0); !(share >= 0 && share <= 1))
        return refuse("The share of damage at which to break off is from 0 to 1.");
    SetEngagement addressed = order;
    if (order.entity == Id::none) addressed.entity = issuer;
    return addressed;
}

void apply_engagement(World& world, const SetEngagement& order) {
    const Engagement old = engagement_of(world, order.entity);
    world.set(order.entity,
              Engagement{order.posture.value_or(old.posture), order.retreat_share.value_or(old.retreat_share),
                         order.spoils.value_or(old.spoils)});
}

/// A hunter takes on only those whom its side outguns, and batteries only those who are armed.
void hunt(World& world, Id hunter) {
    const Id owner = owner_of(world, hunter);
    for (const Id prey : world.with<Ship>()) {
        const Id enemy = owner_of(world, prey);
        if (!are_in_range(world, hunter, prey) || !politics::are_hostile(world, owner, enemy) ||
            has_respite(world, prey) || world.get<Ship>(prey).carrier != Id::none || is_grounded(world, prey))
            continue;
        if (!world.has<Ship>(hunter) && politics::weapons_mw(world, prey) == 0) continue;
        std::vector<Id> ours = forces_beside(world, hunter, owner, enemy);
        if (!std::ranges::contains(ours, hunter)) return;
        std::erase_if(ours, [&](Id place) { return place != hunter && !world.has<Ship>(place); });
        if (ready_mw(world, ours) <= ready_mw(world, forces_beside(world, hunter, enemy, owner))) continue;
        join_battle(world, hunter, prey, true);
        return;
    }
}

void run_encounters(World& world, Seconds /*cadence*/) {
    for (const Id place : world.with<Respite>())
        if (!has_respite(world, place)) world.remove<Respite>(place);
    review_blockades(world);
    if (world.with<Engagement>().empty()) return;
    std::vector<Id> places = world.with<mechatronic::Location>();
    for (const Id ship : world.with<mechatronic::Voyage>())
        if (!world.has<mechatronic::Location>(ship)) places.push_back(ship);
    for (const Id place : places)
        if (world.exists(place) && politics::weapons_mw(world, place) > 0 && !has_respite(world, place) &&
            engagement_of(world, place).posture == Posture::hunt)
            hunt(world, place);
}

void forget_in_combat(World& world, Id gone) {
    for (const Id ship : world.with<Blockading>())
        if (world.get<Blockading>(ship).market == gone) world.remove<Blockading>(ship);
    for (const Id id : world.with<Battle>()) {
        Battle& battle = world.get<Battle>(id);
        std::ranges::replace(battle.factions, gone, Id::none);
        if (battle.body == gone) battle.body = Id::none;
    }
}

void validate_combat(const Rules& rules, const Content& content, const Checker& check) {
    for (const int* count : {&rules.most_rounds, &rules.shots_a_round, &rules.kept_battles})
        check.within(*count, 1, 1000);
    for (const double* figure :
         {&rules.round_s, &rules.hull_mj_t, &rules.heat_sink_mj_t, &rules.battery_mj_mw, &rules.battery_mw,
          &rules.raid_mw, &rules.raid_days, &rules.least_booty_cr, &rules.convoy_years, &rules.respite_days,
          &rules.beaten_days, &rules.hole_cm2})
        check.within(*figure, 0.001, 1e9);
    for (const double* figure :
         {&rules.screened_mw_mw, &rules.escape_km_s, &rules.raid_km_s, &rules.raid_mw_hand})
        check.within(*figure, 0, 1000);
    for (const double* share : {&rules.retreat_share, &rules.escape_chance, &rules.casualty_share,
                                &rules.salvage_share, &rules.ransom_share})
        check.within(*share, 0, 1);
    check.one_of(rules.munitions, content.get<Table<Good>>().ids, "good");
    check.one_of(rules.usual_weapon, rules.weapon.ids, "weapon");
    check.one_of(rules.battery_weapon, rules.weapon.ids, "weapon");
    for (const WeaponRules& weapon : rules.weapon.rows) {
        check.within(weapon.hit, 0, 1);
        check.within(weapon.heat_share, 0, 100);
        check.within(weapon.munitions_kg_mj, 0, 1000);
    }
}

}  // namespace

Checked<void> check_target(const World& world, Id faction, Id target, bool port) {
    if (!world.has<infrastructure::Colony>(target) && (port || !world.has<Ship>(target)))
        return refuse("Name a {} of another faction's.", port ? "colony" : "ship or colony");
    if (const Id owner = owner_of(world, target); owner == faction || !world.has<politics::Power>(owner))
        return refuse("{} belongs to no other faction.", name_of(world, target));
    if (port && economy::market_at(world, target) == Id::none)
        return refuse("No traders call at {}.", name_of(world, target));
    return {};
}

double booty_cr(const World& world, Id colony) {
    const auto* traders = world.find<economy::Traders>(economy::market_at(world, colony));
    if (!traders) return 0;
    double credits = 0;
    for (const economy::Shipment& shipment : traders->inbound)
        for (GoodRow good = 0; good < shipment.kg.size() && is_near(world, shipment); ++good)
            credits += in_tonnes(shipment.kg[good]) * world.rules<Table<Good>>().rows[good].price_cr_t;
    return credits;
}

double convoy_mw(const World& world, Id colony) {
    const auto* convoy = world.find<Convoy>(colony);
    if (!convoy) return 0;
    const double years = static_cast<double>(world.now() - convoy->raided) / seconds_per_year;
    return convoy->guns_mw * maths::exp(-years / rules_of(world).convoy_years);
}

double raid_share(const World& world, Id ship, Id colony) {
    return std::min(threat_mw(world, ship) / (rules_of(world).raid_mw + convoy_mw(world, colony)), 1.0);
}

void install_combat(Engine& engine) {
    engine.schema.add<Rules>("combat", validate_combat);
    engine.add_component<Engagement>("engagement");
    engine.add_component<Respite>("respite");
    engine.add_component<Blockading>("blockading");
    engine.add_component<Convoy>("convoy");
    engine.add_component<Battle>("battle");
    engine.add_order("attack", check_attack, apply_attack);
    engine.add_order("raid", check_raid, apply_raid);
    engine.add_order("blockade", check_blockade, apply_blockade);
    engine.add_order("set_engagement", check_engagement, apply_engagement);
    engine.systems.push_back({"encounters", run_encounters});
    engine.farewells.push_back(forget_in_combat);
}

}  // namespace orrery::game::combat
