#include "game/politics/unrest.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "domains/economy/markets/market.hpp"
#include "domains/economy/markets/payroll.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/personnel/crew.hpp"
#include "domains/personnel/leaders.hpp"
#include "domains/personnel/welfare.hpp"
#include "game/knowledge/search.hpp"
#include "game/missions/sources.hpp"
#include "game/politics/succession.hpp"
#include "game/sight/sight.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::politics {
namespace {

using mechatronic::Location;

bool happens(Stream& stream, double a_year, double years) {
    return stream.chance(1 - maths::exp(-a_year * years));
}

double contented_level(const World& world) { return rules_of(world).unrest.rising_level / 3; }

/// A faction with a contented colony at the same body.
Id better_master(const Census& census, Id colony) {
    const World& world = census.world;
    const Id owner = owner_of(world, colony);
    for (const Id other : world.with<Power>()) {
        if (other == owner || is_outlaw(world, other) || world.get<Power>(other).peaceful) continue;
        for (const Id theirs : census.of(other).colonies)
            if (missions::body_at(world, theirs) == missions::body_at(world, colony) &&
                personnel::people_at(world, theirs) > 0 &&
                sum_of(grievances_of(census, theirs)) < contented_level(world))
                return other;
    }
    return Id::none;
}

void rise(World& world, Id colony, Id master) {
    const Id owner = owner_of(world, colony);
    const bool defects = master != Id::none;
    if (defects)
        hand_over_place(world, colony, master);
    else
        master = split_off(world, owner, FactionType::civilian, {colony});
    world.remove<Unrest>(colony);
    remember(world, owner, master, defects ? "took_colony" : "rebelled");
    announce(world, defects ? "colony_defected" : "faction_formed",
             fmt::format("The people of {} rose against {}, and {} {}.", name_of(world, colony),
                         name_of(world, owner), defects ? "went over to" : "founded", name_of(world, master)),
             {master, owner}, missions::body_at(world, colony), true);
}

/// Into a band that there is already, if the system has no room for another.
void turn_outlaw(World& world, Id ship, std::string_view who) {
    const Id owner = owner_of(world, ship);
    const std::vector<Id> powers = world.with<Power>();
    const auto band = std::ranges::find_if(powers, [&](Id power) {
        return is_outlaw(world, power) && power != world.global<Attention>().player;
    });
    const bool joins = band != powers.end();
    if (!joins && !may_found_faction(world)) return;
    if (joins) hand_over_place(world, ship, *band);
    const Id outlaws = joins ? *band : split_off(world, owner, FactionType::outlaw, {ship});
    remember(world, owner, outlaws, "robbed");
    announce(world, "mutiny",
             fmt::format("{} seized {} from {}, and {} {}.", who, name_of(world, ship), name_of(world, owner),
                         joins ? "joined" : "turned outlaw as", name_of(world, outlaws)),
             {outlaws, owner}, missions::body_at(world, ship), !joins);
}

bool can_be_seized(const World& world, Id ship) {
    const auto& own = world.get<mechatronic::Ship>(ship);
    return mechatronic::has_drive(own) && own.carrier == Id::none && own.totals.failures == 0 &&
           own.totals.built[mechatronic::Rating::hold_t] > 0 && personnel::crew_at(world, ship) > 0 &&
           world.has<Location>(ship);
}

/// The angriest of a colony's people take the best-armed ship in its port, with as many of them as it holds.
void steal_ship(World& world, Id colony, const std::vector<Id>& ships) {
    Id best{};
    for (const Id ship : ships)
        if (can_be_seized(world, ship) &&
            missions::body_at(world, ship) == missions::body_at(world, colony) &&
            (best == Id::none || weapons_mw(world, ship) > weapons_mw(world, best)))
            best = ship;
    if (best == Id::none) return;
    const Count hotheads =
        std::min(personnel::room_for(world, best) / 2, personnel::recruits_at(world, colony) / 10);
    if (hotheads > 0 && personnel::check_move(world, colony, best, 0, hotheads)) {
        personnel::enlist(world, colony, hotheads);
        personnel::move_people(world, colony, best, hotheads, 0);
    }
    turn_outlaw(world, best, "Malcontents of " + name_of(world, colony));
    world.get<Unrest>(colony).level /= 2;
}

/// Says whether anything changed hands.
bool stir_colony(World& world, const Census& census, Id colony, double years) {
    const UnrestRules& rules = rules_of(world).unrest;
    const Estate& estate = census.of(owner_of(world, colony));
    const double mark = std::max(sum_of(grievances_of(census, colony)), 0.0);
    double& level = world.ensure<Unrest>(colony).level;
    level += (mark - level) * std::min(years / rules.settling_years, 1.0);
    Stream stream = world.stream("unrest", colony);
    const double discontent = level - contented_level(world), anger = level - rules.rising_level;
    if (discontent <= 0) return false;
    // A faction's last town has nobody to break away from.
    const bool may_leave = may_found_faction(world) && std::ranges::any_of(estate.colonies, [&](Id other) {
                               return other != colony && personnel::people_at(world, other) > 0;
                           });
    if (may_leave && anger > 0 && happens(stream, rules.risings_a_year * anger, years)) {
        rise(world, colony, better_master(census, colony));
        return true;
    }
    // A few turn outlaw long before the town would rise, so piracy outlives the first band.
    const double a_year = rules.outlaws_a_year * discontent * discontent;
    if (!happens(stream, a_year * (may_leave ? 1 : rules.cornered_times), years)) return false;
    steal_ship(world, colony, estate.ships);
    return true;
}

bool stir_ship(World& world, const Estate& estate, Id ship, double years) {
    const UnrestRules& rules = rules_of(world).unrest;
    if (ship == estate.seat || !can_be_seized(world, ship) ||
        world.get<personnel::Community>(ship).crew_morale >= rules.mutiny_morale)
        return false;
    // In a home port they can simply walk off.
    if (!mechatronic::suppliers_of(world, ship).empty()) return false;
    if (Stream stream = world.stream("mutiny", ship); !happens(stream, rules.mutinies_a_year, years))
        return false;
    turn_outlaw(world, ship, "Its own crew");
    return true;
}

}  // namespace

std::vector<Reason> grievances_of(const Census& census, Id colony) {
    const World& world = census.world;
    const UnrestRules& rules = rules_of(world).unrest;
    const Id owner = owner_of(world, colony);
    std::vector<Reason> reasons;
    const auto add = [&](std::string text, double value) {
        if (std::abs(value) >= 0.005) reasons.push_back({std::move(text), value});
    };
    add("Morale", rules.morale * (rules.content_morale - personnel::morale_of_all(world, colony)));
    add("Tax", rules.tax * economy::terms_of(world, owner).tax_share);
    if (const Id overlord = overlord_of(world, owner); overlord != Id::none)
        add("Tribute to an overlord", rules.tribute * world.get<Power>(overlord).decrees.tribute_share);
    if (const Id seat = missions::body_at(world, census.of(owner).seat);
        seat != Id::none &&
        knowledge::family_of(world, seat) != knowledge::family_of(world, missions::body_at(world, colony)))
        add("Ruled from afar", rules.remote);
    if (const auto* unrest = world.find<Unrest>(colony); unrest && unrest->conquered) {
        const double years = static_cast<double>(world.now() - *unrest->conquered) / seconds_per_year;
        add("Taken by force", rules.conquest * std::max(1 - years / rules.conquest_years, 0.0));
    }
    if (const auto* market = world.find<economy::Market>(economy::market_at(world, colony));
        market && market->blockaded)
        add("Blockade", rules.blockade);
    if (!enemies_of(world, owner).empty()) add("War", rules.war);
    if (const Id speaker = personnel::speaker_of(world, colony);
        speaker != Id::none && !personnel::is_serving(world, speaker))
        add("Its leader has lost faith", rules.disloyal);
    return reasons;
}

void stir_unrest(World& world, double years) {
    const Census census(world);
    for (const Id faction : world.with<Power>()) {
        if (world.get<Power>(faction).peaceful || is_outlaw(world, faction)) continue;
        const Estate& estate = census.of(faction);
        // One upheaval outdates the census, so the others wait for the next round.
        for (const Id colony : estate.colonies)
            if (personnel::people_at(world, colony) > 0 && stir_colony(world, census, colony, years)) return;
        for (const Id ship : estate.ships)
            if (stir_ship(world, estate, ship, years)) return;
    }
}

}  // namespace orrery::game::politics
