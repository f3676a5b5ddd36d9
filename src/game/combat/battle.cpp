#include "game/combat/battle.hpp"

#include <algorithm>
#include <cmath>

#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "domains/mechatronic/ships/voyage.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "domains/personnel/community.hpp"
#include "game/missions/sources.hpp"
#include "game/politics/relations.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::combat {
namespace {

using mechatronic::Rating;
using mechatronic::Ship;

std::size_t weapon_row(const Rules& rules, std::string_view module) {
    return rules.weapon.index_of(module).value_or(rules.weapon.index_of(rules.usual_weapon).value_or(0));
}

void fit_ship(const World& world, Id id, Fighter& fighter) {
    const Rules& rules = rules_of(world);
    const Ship& ship = world.get<Ship>(id);
    const auto& catalogue = world.content().derived<mechatronic::ModuleCatalogue>();
    for (std::size_t i = 0; i < ship.fittings.size(); ++i) {
        const auto& entry = catalogue.entries[ship.fittings[i].row];
        if (ship.fittings[i].failed || entry.ratings[Rating::armour_mj] > 0) continue;
        const double on = can_work(mechatronic::ship_tables(world), ship.fittings[i]) ? 1 : 0;
        fighter.parts.push_back({entry.module->mass_t * rules.hull_mj_t,
                                 on * entry.ratings[Rating::weapon_mw], weapon_row(rules, entry.id),
                                 on * entry.ratings[Rating::radiator_kw] / 1000,
                                 entry.module->drive.has_value(), i});
    }
    fighter.armour_mj = ship.totals.working[Rating::armour_mj];
    fighter.heat_sink_mj = ship.totals.dry_t * rules.heat_sink_mj_t;
    fighter.munitions_kg =
        static_cast<double>(world.get<Stores>(id).kg[good_row(world.content(), rules.munitions)]);
    // A short or unskilled crew shoots badly.
    fighter.aim =
        std::clamp(personnel::crew_labour(world, id) / std::max(ship.totals.built[Rating::crew], 1.0), 0.5,
                   1.2) *
        multiplier(world, id, "defence");
    fighter.can_flee = escape_drive(world, id).has_value();
}

void fit_colony(const World& world, Id colony, Fighter& fighter) {
    constexpr double most_parts = 50;
    const Rules& rules = rules_of(world);
    const double mw = politics::weapons_mw(world, colony);
    const double count = std::min(std::ceil(mw / rules.battery_mw), most_parts);
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i)
        fighter.parts.push_back({.hull_mj = mw / count * rules.battery_mj_mw,
                                 .weapon_mw = mw / count,
                                 .weapon = weapon_row(rules, rules.battery_weapon),
                                 .index = i});
}

double side_sum(const std::vector<Fighter>& fighters, int side, const auto& figure) {
    double sum = 0;
    for (const Fighter& fighter : fighters)
        if (fighter.side == side) sum += std::invoke(figure, fighter);
    return sum;
}

std::vector<std::string> what_decided(const Battle& battle, const std::vector<Fighter>& fighters) {
    constexpr double telling = 1.25;
    std::vector<std::string> lines;
    const auto sum = [&](int side, const auto& figure) { return side_sum(fighters, side, figure); };
    for (const int side : {battle.winner.value_or(0), 1 - battle.winner.value_or(0)}) {
        const std::string& name = battle.names[side];
        const double ours_mw = battle.rounds[0].weapon_mw[side];
        const double theirs_mw = battle.rounds[0].weapon_mw[1 - side];
        if (ours_mw > telling * theirs_mw)
            lines.push_back(
                fmt::format("Firepower: {} brought {:.1f} MW against {:.1f}.", name, ours_mw, theirs_mw));
        if (const double mj = sum(side, &Fighter::absorbed_mj);
            mj > telling * sum(1 - side, &Fighter::absorbed_mj))
            lines.push_back(fmt::format("Armour: that of {} stopped {:.0f} of the {:.0f} MJ that hit.", name,
                                        mj, sum(1 - side, &Fighter::dealt_mj)));
        if (const double mj = sum(side, &Fighter::intercepted_mj); mj >= 1)
            lines.push_back(fmt::format("Point defence: {} shot down {:.0f} MJ of missiles.", name, mj));
        if (const double rounds = sum(side, &Fighter::hot_rounds); rounds > 0)
            lines.push_back(
                fmt::format("Heat: guns of {} had to stop and cool, {:.0f} times.", name, rounds));
        if (sum(side, &Fighter::dry_rounds) > 0 || sum(side, &Fighter::weapon_mw) > ours_mw * 1.01)
            lines.push_back(fmt::format("Ammunition: guns of {} had nothing to fire.", name));
    }
    if (lines.empty()) lines.emplace_back("The sides were evenly matched, and luck decided it.");
    return lines;
}

Combatant combatant_of(const World& world, Id place, const Fighter& fighter) {
    Combatant combatant{name_of(world, place),  fighter.side,      {},
                        fighter.weapon_mw(),    fighter.armour_mj, fighter.dealt_mj,
                        fighter.damage_share(), fighter.fate};
    const auto* ship = world.find<Ship>(place);
    if (!ship) return combatant;
    combatant.ship_class = ship->layout.ship_class;
    for (const Part& part : fighter.parts)
        if (part.wrecked && fighter.fate != Fate::destroyed)
            combatant.wrecked.push_back(module_name(world, ship->fittings[part.index]));
    std::ranges::sort(combatant.wrecked);
    return combatant;
}

std::vector<Id> those_who_fight(const World& world, std::vector<Id> forces, Id faction, Id enemy) {
    std::erase_if(forces, [&](Id place) {
        if (politics::weapons_mw(world, place) == 0) return true;
        const Id owner = owner_of(world, place);
        const auto* ship = world.find<Ship>(place);
        return personnel::people_at(world, place) == 0 || (ship && ship->carrier != Id::none) ||
               engagement_of(world, place).posture == Posture::evade ||
               (owner != faction && !(politics::are_friends(world, owner, faction) &&
                                      politics::are_hostile(world, owner, enemy)));
    });
    return forces;
}

/// For a battle under way, the body that the ships are bound for, or else coast round.
Id scene_of(const World& world, Id place) {
    const auto* voyage = mechatronic::voyage_under_way(world, place);
    if (!voyage) return missions::body_at(world, place);
    return voyage->to != Id::none ? voyage->to : whereabouts_of(world, mechatronic::SkyAt(world), place).body;
}

void forget_old_battles(World& world) {
    const Id player = world.global<Attention>().player;
    std::array<int, 2> seen{};
    std::vector<Id> battles = world.with<Battle>();
    std::ranges::reverse(battles);
    for (const Id id : battles)
        if (++seen[std::ranges::contains(world.get<Battle>(id).factions, player) ? 1 : 0] >
            rules_of(world).kept_battles)
            world.destroy(id);
}

}  // namespace

Engagement engagement_of(const World& world, Id entity) {
    const Id owner = owner_of(world, entity);
    for (const Id holder : {entity, owner})
        if (const auto* own = world.find<Engagement>(holder)) return *own;
    const auto* power = world.find<politics::Power>(owner);
    return {Posture::defend, power && power->relentless ? 1 : rules_of(world).retreat_share, Spoils::capture};
}

void give_respite(World& world, Id place, double days) {
    world.set(place, Respite{world.now() + span_of_days(days)});
}

bool has_respite(const World& world, Id place) {
    const auto* respite = world.find<Respite>(place);
    return respite && respite->until > world.now();
}

std::vector<Id> forces_at(const World& world, Id body, Id faction, Id enemy) {
    return those_who_fight(
        world, world.where<mechatronic::Location>([&](const auto& at) { return at.body == body; }), faction,
        enemy);
}

std::vector<Id> forces_beside(const World& world, Id place, Id faction, Id enemy) {
    const Id body = missions::body_at(world, place);
    return body == Id::none ? those_who_fight(world, mechatronic::flying_with(world, place), faction, enemy)
                            : forces_at(world, body, faction, enemy);
}

bool are_in_range(const World& world, Id one, Id other) {
    const Id body = missions::body_at(world, one);
    return body == Id::none ? mechatronic::fly_together(world, one, other)
                            : body == missions::body_at(world, other);
}

std::optional<mechatronic::Drive> escape_drive(const World& world, Id ship) {
    const auto* location = world.find<mechatronic::Location>(ship);
    if (!location || location->landed) return std::nullopt;
    for (const mechatronic::Drive drive : drives_by_thrift(world.get<Ship>(ship)))
        if (check_burn_possible(world, ship, drive, rules_of(world).escape_km_s)) return drive;
    return std::nullopt;
}

double ready_mw(const World& world, Id place) {
    if (politics::weapons_mw(world, place) == 0) return 0;
    const Fighter fighter = fighter_of(world, place, 0);
    double mw = 0;
    for (const Part& part : fighter.parts)
        if (kg_a_round(rules_of(world), part) <= fighter.munitions_kg) mw += part.weapon_mw;
    return mw;
}

double ready_mw(const World& world, const std::vector<Id>& places) {
    double mw = 0;
    for (const Id place : places) mw += ready_mw(world, place);
    return mw;
}

Fighter fighter_of(const World& world, Id place, int side) {
    Fighter fighter{.side = side, .retreat_share = engagement_of(world, place).retreat_share};
    (world.has<Ship>(place) ? fit_ship : fit_colony)(world, place, fighter);
    const bool holds_fire = side == 1 && engagement_of(world, place).posture == Posture::evade;
    if (holds_fire || personnel::people_at(world, place) == 0)
        for (Part& part : fighter.parts) part.weapon_mw = 0;
    return fighter;
}

Id join_battle(World& world, Id attacker, Id target, bool within_batteries) {
    const std::array leads{attacker, target};
    Battle battle{.seconds = world.now(),
                  .body = scene_of(world, attacker),
                  .factions = {owner_of(world, attacker), owner_of(world, target)},
                  .under_way = !world.has<mechatronic::Location>(attacker)};
    std::vector<Id> places;
    std::vector<Fighter> fighters;
    for (const int side : {0, 1}) {
        battle.names[side] = name_of(world, battle.factions[side]);
        std::vector<Id> forces =
            forces_beside(world, attacker, battle.factions[side], battle.factions[1 - side]);
        // Batteries guard their own ground, so they join no attack.
        std::erase_if(forces, [&](Id place) {
            return place == leads[side] || std::ranges::contains(places, place) ||
                   (!world.has<Ship>(place) && (side == 0 || !within_batteries));
        });
        forces.insert(forces.begin(), leads[side]);
        for (const Id place : forces) {
            const bool is_ship = world.has<Ship>(place);
            is_ship ? mechatronic::catch_up(world, place) : infrastructure::catch_up(world, place);
            battle.fine |= (is_ship && world.get<Ship>(place).fine) ||
                           owner_of(world, place) == world.global<Attention>().player;
            places.push_back(place);
            fighters.push_back(fighter_of(world, place, side));
        }
    }
    const Outcome outcome =
        resolve(rules_of(world), fighters, battle.fine, world.stream("battle", attacker).fork(target));
    battle.winner = outcome.winner;
    battle.rounds = outcome.rounds;
    for (std::size_t i = 0; i < places.size(); ++i)
        battle.combatants.push_back(combatant_of(world, places[i], fighters[i]));
    battle.decided_by = what_decided(battle, fighters);
    battle.summary = fmt::format("{} of {} attacked {} of {} {} {}, and {}.", name_of(world, attacker),
                                 battle.names[0], name_of(world, target), battle.names[1],
                                 battle.under_way ? "on the way to" : "at", name_of(world, battle.body),
                                 !battle.winner               ? "neither gave way"
                                 : battle.winner == 1         ? "was beaten"
                                 : outcome.rounds.size() == 1 ? "met no resistance"
                                                              : "won");
    politics::announce(world, "space_battle", battle.summary, {battle.factions[0], battle.factions[1]},
                       battle.body);
    if (outcome.winner) politics::add_to_record(world, battle.factions[*outcome.winner], "battles_won");
    settle_battle(world, battle, places, fighters);
    const Id id = world.create();
    world.set(id, std::move(battle));
    forget_old_battles(world);
    return id;
}

}  // namespace orrery::game::combat
