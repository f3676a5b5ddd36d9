// The steps that carry people: ferrying them, and founding a colony with them.
#include <algorithm>
#include <cmath>

#include "domains/infrastructure/founding.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/personnel/community.hpp"
#include "game/automation/control.hpp"
#include "game/missions/captain.hpp"
#include "game/missions/sources.hpp"
#include "kernel/names.hpp"
#include "kernel/orders.hpp"

namespace orrery::game::missions {
namespace {

struct Party {
    Count crew = 0, civilians = 0;

    [[nodiscard]] Count size() const { return crew + civilians; }
};

/// A ship keeps the crew that it needs.
Count spare_crew_at(const World& world, Id place) {
    const auto* ship = world.find<mechatronic::Ship>(place);
    return std::max<Count>(personnel::crew_at(world, place) - (ship ? mechatronic::crew_needed(*ship) : 0),
                           0);
}

/// As many of the party as are there and will fit.
Party party_that_fits(const World& world, Id from, Id to, Party party) {
    const Count room = world.has<mechatronic::Ship>(to) ? personnel::room_for(world, to) : party.size();
    party.crew = std::min({party.crew, spare_crew_at(world, from), room});
    party.civilians = std::min({party.civilians, personnel::civilians_at(world, from), room - party.crew});
    return party;
}

Checked<Party> board(const Captain& captain, Id from, Id to, Party wanted) {
    const Party party = party_that_fits(captain.world, from, to, wanted);
    if (party.size() == 0) return refuse("{} has no room for passengers.", captain.name(to));
    return captain.give(mechatronic::Board{from, to, party.crew, party.civilians}).transform([&] {
        return party;
    });
}

/// One trip of a shuttle, which takes a day.
Headway shuttle_people(const Captain& captain, Id craft, Id place, Party wanted, Flow flow, Party& moved) {
    if (auto ready = ready_craft(captain, craft, captain.ship); !ready) return stuck(ready.error().reason);
    const auto riders = flow == Flow::ashore ? board(captain, captain.ship, craft, wanted) : wanted;
    if (!riders) return stuck(riders.error().reason);
    if (Headway down = send_down(captain, craft, place); !down) return down;
    const auto party =
        flow == Flow::ashore ? board(captain, craft, place, *riders) : board(captain, place, craft, wanted);
    moved = party.value_or(Party{});
    if (Headway home = recover_craft(captain); !home) return home;
    if (!party) return stuck(party.error().reason);
    return captain.busy(
        Activity::working,
        fmt::format("Shuttling people {} {}.", flow == Flow::ashore ? "to" : "from", captain.name(place)), 1);
}

/// It is done when no more of them can be moved.
Headway shift_people(const Captain& captain, Id place, Party wanted, Flow flow, Party& moved) {
    const World& world = captain.world;
    if (Headway there = meet(captain, place); !there) return there;
    const auto [from, to] =
        flow == Flow::aboard ? std::pair(place, captain.ship) : std::pair(captain.ship, place);
    wanted = party_that_fits(world, from, to, wanted);
    if (wanted.size() == 0) return done();
    const auto direct = board(captain, from, to, wanted);
    moved = direct.value_or(Party{});
    if (direct) return done();
    const Id craft = mechatronic::can_reach(world, from, to)
                         ? Id::none
                         : shuttle_for(world, captain.ship, captain.here(), mechatronic::Rating::berths);
    return craft == Id::none ? stuck(direct.error().reason)
                             : shuttle_people(captain, craft, place, wanted, flow, moved);
}

Headway embark(const Captain& captain, Id from) {
    Stage& stage = captain.post.stage;
    Party moved;
    Headway headway = shift_people(captain, from,
                                   {stage.crew - stage.crew_aboard, stage.civilians - stage.civilians_aboard},
                                   Flow::aboard, moved);
    stage.crew_aboard += moved.crew;
    stage.civilians_aboard += moved.civilians;
    if (!headway || stage.crew_aboard + stage.civilians_aboard > 0) return headway;
    return stuck(personnel::room_for(captain.world, captain.ship) == 0
                     ? fmt::format("{} has no free berth.", captain.name(captain.ship))
                     : fmt::format("{} has no such people to send.", captain.name(from)));
}

infrastructure::FoundColony founding_order(const Captain& captain, Id body) {
    const Step& step = captain.step();
    const Stage& stage = captain.post.stage;
    const std::string stem = step.name.value_or(captain.name(body) + " Base");
    const std::vector<Id> colonies = captain.world.with<infrastructure::Colony>();
    std::string name = stem;
    for (int number = 2;
         std::ranges::any_of(colonies, [&](Id colony) { return captain.name(colony) == name; }); ++number)
        name = fmt::format("{} {}", stem, number);
    return {
        .from = captain.ship,
        .name = std::move(name),
        .footing = step.footing.value_or(infrastructure::Footing::surface),
        .crew = std::min(stage.crew_aboard, personnel::crew_at(captain.world, captain.ship)),
        .civilians = std::min(stage.civilians_aboard, personnel::civilians_at(captain.world, captain.ship)),
        .cargo = true};
}

/// Without numbers, the settlers are whoever is aboard and not needed there, or else enough for one kit.
void count_settlers(const Captain& captain) {
    const World& world = captain.world;
    const Step& step = captain.step();
    Stage& stage = captain.post.stage;
    const Count civilians = personnel::civilians_at(world, captain.ship);
    const bool is_open = !step.crew && !step.civilians;
    stage.crew = is_open ? spare_crew_at(world, captain.ship) : step.crew.value_or(0);
    stage.civilians = is_open ? civilians : step.civilians.value_or(0);
    if (is_open && step.from != Id::none)
        stage.civilians = std::max(civilians, world.rules<infrastructure::Rules>().kit.people - stage.crew);
    stage.crew_aboard = std::min(stage.crew, step.from == Id::none ? personnel::crew_at(world, captain.ship)
                                                                   : spare_crew_at(world, captain.ship));
    stage.civilians_aboard = std::min(stage.civilians, civilians);
}

/// Takes kits, landers and rations from the places in reach, and refuses to leave without the kits.
Checked<void> pack_for_settlers(const Captain& captain) {
    const World& world = captain.world;
    const auto& kit = world.rules<infrastructure::Rules>().kit;
    const Count people = captain.post.stage.crew_aboard + captain.post.stage.civilians_aboard;
    const auto fill_to = [&](GoodRow good, double kg) {
        take_handy(captain, good, static_cast<Count>(std::ceil(kg)) - captain.held_kg(good), true);
    };
    const Count kits = (people + kit.people - 1) / kit.people;
    const auto& colonies = world.rules<infrastructure::Rules>();
    const std::vector<Lot> rations = personnel::daily_needs(
        world.content(), personnel::species_at(world, captain.ship), static_cast<double>(people),
        {.served = static_cast<double>(people),
         .air_recycled = colonies.air_recycled,
         .water_recycled = colonies.water_recycled});
    std::vector<Lot> cost = lots_of(world.content(), kit.cost_t);
    double load_kg = 0;
    for (Lot& lot : cost) load_kg += lot.kg *= static_cast<double>(kits);
    for (const Lot& need : rations) load_kg += need.kg * kit.rations_days;
    const GoodRow landers = good_row(world.content(), kit.lander_good);
    double landers_kg = load_kg * kit.lander_share + 1;
    for (const Lot& lot : cost) {
        fill_to(lot.good, lot.kg);
        if (lot.good == landers) landers_kg += lot.kg;
        if (static_cast<double>(captain.held_kg(lot.good)) < lot.kg)
            return refuse("{} settlers need {} of {}, and {} can get only {} here.", people,
                          format_mass(lot.kg), mechatronic::good_in_words(world, lot.good),
                          captain.name(captain.ship),
                          format_mass(static_cast<double>(captain.held_kg(lot.good))));
    }
    if (on_ground(captain.step().footing.value_or(infrastructure::Footing::surface)))
        fill_to(landers, landers_kg);
    const std::vector<Count> own_kg = mechatronic::full_stores_kg(world, captain.ship);
    for (const Lot& need : rations)
        fill_to(need.good, static_cast<double>(own_kg[need.good]) + need.kg * kit.rations_days);
    return {};
}

Headway gather_settlers(const Captain& captain) {
    const Stage& stage = captain.post.stage;
    const Id from = captain.step().from;
    if (from != Id::none)
        if (Headway aboard = embark(captain, from); !aboard) return aboard;
    if (stage.crew_aboard + stage.civilians_aboard == 0)
        return stuck(fmt::format(
            "{} has no settlers aboard. Say where to fetch them from, or how many of its crew stay.",
            captain.name(captain.ship)));
    return done_unless(pack_for_settlers(captain));
}

Headway settle(const Captain& captain, Id body) {
    const infrastructure::FoundColony order = founding_order(captain, body);
    const bool is_grounded = on_ground(order.footing);
    if (is_grounded)
        if (Headway seen = learn(captain, captain.ship, body, Acquaintance::surveyed); !seen) return seen;
    if (!is_grounded && captain.is_landed())
        if (Headway up = done_unless(lift_off(captain, captain.ship)); !up) return up;
    const auto able = check_order(captain.world, captain.faction, order);
    // A ship that lands needs no landers.
    if (!able && is_grounded && !captain.is_landed() && land_for_visit(captain)) return again();
    if (!able || !captain.rehearsal)
        return done_unless(able.and_then([&] { return captain.give(order); }).and_then([&] {
            return captain.give(
                SetCharter{captain.world.with<infrastructure::Colony>().back(), captain.step().charter});
        }));
    // Founding it would draw the body's map, which is too slow for a forecast.
    captain.note(
        fmt::format("{} people found {}.", order.crew.value_or(0) + order.civilians.value_or(0), order.name));
    captain.rehearsal->settled = true;
    return done();
}

}  // namespace

Headway run_ferry(const Captain& captain) {
    const Step& step = captain.step();
    Stage& stage = captain.post.stage;
    if (stage.phase == Phase::fresh) {
        stage.one_load = !step.crew && !step.civilians;
        stage.crew = step.crew.value_or(0);
        stage.civilians =
            stage.one_load ? personnel::civilians_at(captain.world, step.from) : step.civilians.value_or(0);
        stage.phase = Phase::loading;
    }
    if (stage.phase == Phase::loading) {
        if (Headway aboard = embark(captain, step.from); !aboard) return aboard;
        stage.phase = Phase::delivering;
    }
    Party moved;
    Headway ashore =
        shift_people(captain, step.to, {stage.crew_aboard, stage.civilians_aboard}, Flow::ashore, moved);
    stage.crew -= moved.crew;
    stage.crew_aboard -= moved.crew;
    stage.civilians -= moved.civilians;
    stage.civilians_aboard -= moved.civilians;
    if (!ashore) return ashore;
    if (party_that_fits(captain.world, captain.ship, Id::none, {stage.crew_aboard, stage.civilians_aboard})
            .size() > 0)
        return stuck(fmt::format("{} has no room for more people.", captain.name(step.to)));
    if (stage.one_load || stage.crew + stage.civilians == 0) return done();
    stage.crew_aboard = stage.civilians_aboard = 0;
    stage.phase = Phase::loading;
    return again();
}

Headway run_founding(const Captain& captain) {
    Stage& stage = captain.post.stage;
    if (stage.phase == Phase::fresh) {
        count_settlers(captain);
        if (Headway ready = gather_settlers(captain); !ready) return ready;
        stage.phase = Phase::delivering;
    }
    const auto body = body_of_step(captain, captain.step().body, {});
    if (!body) return stuck(body.error().reason);
    if (Headway there = reach(captain, *body); !there) return there;
    return settle(captain, *body);
}

}  // namespace orrery::game::missions
