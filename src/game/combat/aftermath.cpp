#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/sorting.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/infrastructure/works.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "domains/mechatronic/ships/voyage.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "domains/personnel/crew.hpp"
#include "game/combat/battle.hpp"
#include "game/deals/contracts.hpp"
#include "game/figures.hpp"
#include "game/politics/relations.hpp"
#include "game/politics/succession.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::combat {
namespace {

using mechatronic::Ship;

void take_casualties(World& world, Id place, double share) {
    const auto dead = static_cast<Count>(share * static_cast<double>(personnel::crew_at(world, place)));
    if (dead > 0)
        personnel::bury(world, personnel::take_crew(world, place, dead, personnel::Pick::anyone), "battle",
                        "fell in battle at");
}

void damage_ship(World& world, Id id, const Fighter& fighter) {
    const Rules& rules = rules_of(world);
    const auto& catalogue = world.content().derived<mechatronic::ModuleCatalogue>();
    const auto ratings = [&](std::size_t module) {
        return catalogue.entries[world.get<Ship>(id).fittings[module].row].ratings;
    };
    mechatronic::write_wear(world, id);
    for (const Part& part : fighter.parts) {
        if (!part.wrecked) continue;
        mechatronic::break_module(world, id, part.index);
        if (ratings(part.index)[mechatronic::Rating::volume_m3] > 0)
            mechatronic::breach_module(world, id, part.index, rules.hole_cm2);
    }
    double absorbed_mj = fighter.absorbed_mj;
    for (std::size_t i = 0; i < world.get<Ship>(id).fittings.size(); ++i) {
        const double plate_mj = ratings(i)[mechatronic::Rating::armour_mj];
        if (plate_mj == 0 || plate_mj > absorbed_mj || world.get<Ship>(id).fittings[i].failed) continue;
        absorbed_mj -= plate_mj;
        mechatronic::break_module(world, id, i);
    }
    const GoodRow munitions = good_row(world.content(), rules.munitions);
    if (const auto kg = static_cast<Count>(fighter.fired_kg); kg > 0)
        use_goods(world, "battle", munitions, world.get<Stores>(id).kg[munitions], kg);
    take_casualties(world, id, fighter.damage_share() * rules.casualty_share);
    mechatronic::review_modules(world, id);
    if (fighter.fate != Fate::fled) return;
    if (const auto drive = escape_drive(world, id)) burn_propellant(world, id, *drive, rules.escape_km_s);
}

void damage_colony(World& world, Id colony, const Fighter& fighter) {
    const auto& processes = infrastructure::catalogue_of(world).processes;
    auto& its = world.get<infrastructure::Colony>(colony);
    for (const infrastructure::Works& works : std::vector(its.works)) {
        const Count lost = std::llround(static_cast<double>(works.count) * fighter.damage_share());
        if (lost > 0 && processes[works.process].gives[infrastructure::Service::defence] > 0)
            infrastructure::take_works(its, works.id, lost);
    }
}

Count room_for_spoils_kg(const World& world, Id ship, GoodRow good) {
    return static_cast<Count>(std::min(static_cast<double>(mechatronic::room_kg(world, ship, good)),
                                       mechatronic::stoppable_load_kg(world, ship)));
}

void salvage(World& world, Battle& battle, Id wreck, Id victor) {
    if (!world.has<Ship>(victor)) return;
    Count saved_kg = 0;
    for (const Lot& lot : cost_of(world.content(), world.get<Ship>(wreck).layout)) {
        const Count kg = std::min(static_cast<Count>(lot.kg * rules_of(world).salvage_share),
                                  room_for_spoils_kg(world, victor, lot.good));
        if (kg > 0) make_goods(world, "salvage", lot.good, world.get<Stores>(victor).kg[lot.good], kg);
        saved_kg += kg;
    }
    if (saved_kg > 0)
        battle.aftermath.push_back(fmt::format("{} salvaged {} from the wreck of {}.", name_of(world, victor),
                                               format_mass(static_cast<double>(saved_kg)),
                                               name_of(world, wreck)));
}

void plunder(World& world, Battle& battle, Id prize, Id victor) {
    // Enough is left to keep its people alive, and to end its flight.
    constexpr double taken_share = 0.5;
    const Id loser = owner_of(world, prize);
    const Id winner = owner_of(world, victor);
    std::optional<GoodRow> propellant;
    if (const auto* voyage = mechatronic::voyage_under_way(world, prize))
        propellant = mechatronic::ship_tables(world).modules->propellant(voyage->drive);
    double worth_cr = world.has<Ship>(victor)
                          ? carry_off(world, victor, world.get<Stores>(prize).kg, taken_share, propellant)
                          : 0;
    if (!world.has<Ship>(prize))
        worth_cr += static_cast<double>(
            pay(world, loser, winner,
                std::llround(rules_of(world).ransom_share * static_cast<double>(credits_of(world, loser))),
                "plunder"));
    politics::add_to_record(world, winner, "plunder", std::llround(worth_cr));
    politics::remember(world, loser, winner, "robbed");
    battle.aftermath.push_back(
        fmt::format("{} was plundered of {}.", name_of(world, prize), credits_in_words(worth_cr)));
}

/// `boarders` are all the victors' crews.
void take_prize(World& world, Battle& battle, Id prize, Id victor, Count boarders) {
    const Rules& rules = rules_of(world);
    const Spoils spoils = engagement_of(world, victor).spoils;
    const std::string name = name_of(world, prize);
    if (spoils == Spoils::spare) return battle.aftermath.push_back(name + " surrendered, and was let go.");
    const bool is_ship = world.has<Ship>(prize);
    const double needed =
        std::ceil(is_ship ? rules.boarders_a_hand * static_cast<double>(personnel::crew_at(world, prize))
                          : rules.boarders_a_head * static_cast<double>(personnel::people_at(world, prize)));
    if (spoils == Spoils::capture && static_cast<double>(boarders) < needed)
        battle.aftermath.push_back(
            fmt::format("Holding {} would take {:.0f} boarders, and there were {}.", name, needed, boarders));
    if (spoils == Spoils::plunder || static_cast<double>(boarders) < needed)
        return plunder(world, battle, prize, victor);
    const Id loser = owner_of(world, prize);
    const Id winner = owner_of(world, victor);
    deals::claim_bounties(world, winner, prize);
    politics::hand_over_place(world, prize, winner);
    world.remove<Engagement>(prize);
    give_respite(world, prize, rules.respite_days);
    if (!is_ship) {
        world.ensure<politics::Unrest>(prize).conquered = world.now();
        politics::remember(world, loser, winner, "took_colony");
    }
    politics::add_to_record(world, winner, "captures");
    battle.aftermath.push_back(fmt::format("{} boarded {}, and took it from {}.", name_of(world, winner),
                                           name, name_of(world, loser)));
    politics::announce(world, "captured", battle.aftermath.back(), {winner, loser}, battle.body, !is_ship);
}

}  // namespace

double carry_off(World& world, Id ship, std::vector<Count>& held_kg, double share,
                 std::optional<GoodRow> spared) {
    const auto& goods = world.rules<Table<Good>>().rows;
    std::vector<Count> takeable_kg = held_kg;
    for (Count& kg : takeable_kg) kg = static_cast<Count>(share * static_cast<double>(kg));
    if (spared) takeable_kg[*spared] = 0;
    double worth_cr = 0;
    const auto take = [&](GoodRow good, Count most_kg) {
        const Count kg = std::min({most_kg, takeable_kg[good], room_for_spoils_kg(world, ship, good)});
        transfer(held_kg[good], world.get<Stores>(ship).kg[good], kg);
        takeable_kg[good] -= kg;
        worth_cr += in_tonnes(kg) * goods[good].price_cr_t;
    };
    for (const Lot& lot : mechatronic::supplies_lacking(world, ship))
        take(lot.good, static_cast<Count>(lot.kg));
    std::vector<GoodRow> dearest(held_kg.size());
    std::ranges::iota(dearest, GoodRow{0});
    sort_stably(dearest, std::greater{}, [&](GoodRow good) { return goods[good].price_cr_t; });
    for (const GoodRow good : dearest) take(good, takeable_kg[good]);
    return worth_cr;
}

void settle_battle(World& world, Battle& battle, const std::vector<Id>& places,
                   const std::vector<Fighter>& fighters) {
    Id victor{};
    Count boarders = 0;
    for (std::size_t i = 0; i < places.size(); ++i) {
        (world.has<Ship>(places[i]) ? damage_ship : damage_colony)(world, places[i], fighters[i]);
        give_respite(world, places[i],
                     battle.winner == 1 - fighters[i].side ? rules_of(world).beaten_days
                                                           : rules_of(world).respite_days);
        if (battle.winner != fighters[i].side || fighters[i].fate != Fate::held) continue;
        if (victor == Id::none) victor = places[i];
        boarders += personnel::crew_at(world, places[i]);
    }
    for (std::size_t i = 0; i < places.size(); ++i) {
        const Id place = places[i];
        const Fate fate = fighters[i].fate;
        const bool is_beaten = battle.winner == 1 - fighters[i].side;
        if (fate == Fate::fled)
            battle.aftermath.push_back(name_of(world, place) + " broke off and got away.");
        if (fate == Fate::destroyed && world.has<Ship>(place)) {
            battle.aftermath.push_back(name_of(world, place) + " was destroyed.");
            if (is_beaten) deals::claim_bounties(world, owner_of(world, victor), place);
            salvage(world, battle, place, victor);
            mechatronic::lose_ship(world, place, "in battle");
        } else if (is_beaten && fate != Fate::fled && (world.has<Ship>(place) || world.has<Ship>(victor))) {
            take_prize(world, battle, place, victor, boarders);
        }
    }
}

}  // namespace orrery::game::combat
