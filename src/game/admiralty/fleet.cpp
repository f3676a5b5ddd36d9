#include "game/admiralty/fleet.hpp"

#include "domains/mechatronic/design/floor.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "domains/personnel/community.hpp"
#include "kernel/names.hpp"
#include "kernel/orders.hpp"

namespace orrery::game::admiralty {
namespace {

using mechatronic::Ship;

void shun(Steward& steward, Id ship, Id target) {
    std::vector<Shunned>& shunned = posting_of(steward, ship).shunned;
    std::erase_if(shunned, [&](const Shunned& old) { return old.until <= steward.world.now(); });
    shunned.push_back({target, steward.world.now() + span_of_days(rules_of(steward.world).shun_days)});
}

void watch_mission(Steward& steward, Id ship) {
    const World& world = steward.world;
    Assignment& assignment = posting_of(steward, ship).assignment;
    const auto needs = mission_needs(world, assignment.mission);
    if (!needs) {
        assignment.held_since.reset();
        return;
    }
    const Seconds since = assignment.held_since.value_or(world.now());
    assignment.held_since = since;
    const double days = static_cast<double>(world.now() - since) / seconds_per_day;
    const Words words{{"ship", name_of(world, ship)}, {"reason", *needs}, {"span", span_in_words(days)}};
    if (days < rules_of(world).give_up_days) return report(steward, ship, say(world, "held_up", words));
    const Id target = assignment.target;
    if (act(steward, ship, CancelMission{assignment.mission}, say(world, "give_up", words)).value_or(false))
        shun(steward, ship, target);
}

bool is_low_on_anything(const World& world, Id ship) {
    const std::vector<Count> full_kg = mechatronic::full_stores_kg(world, ship);
    const double share = rules_of(world).top_up_share;
    for (GoodRow good = 0; good < full_kg.size(); ++good)
        if (static_cast<double>(world.get<Stores>(ship).kg[good]) <
            share * static_cast<double>(full_kg[good]))
            return true;
    return false;
}

void take_on_stores(Steward& steward, Id ship) {
    const World& world = steward.world;
    if (mechatronic::crew_lacking(world, ship) == 0 && !is_low_on_anything(world, ship)) return;
    const double least_people =
        rules_of(world).town_a_hand * static_cast<double>(mechatronic::crew_needed(world.get<Ship>(ship)));
    for (const Id supplier : mechatronic::suppliers_of(world, ship)) {
        if (!steward.directs(supplier) ||
            static_cast<double>(personnel::people_at(world, supplier)) < least_people)
            continue;
        const bool is_empty = personnel::crew_at(world, ship) == 0;
        const Saying saying = say(world, is_empty ? "fit_out" : "top_up",
                                  {{"ship", name_of(world, ship)}, {"place", name_of(world, supplier)}});
        const mechatronic::Resupply order{{ship}, supplier};
        const bool is_news =
            is_empty && mechatronic::mass_t(world, ship) <= world.get<Ship>(ship).totals.dry_t + 1;
        std::ignore = is_news ? act(steward, ship, order, saying)
                              : steward.act_quietly(ship, order, saying.what, saying.why);
    }
}

/// Away from its owner's places, an idle ship must buy or fetch what its crew live on.
bool send_for_provisions(Steward& steward, Area area, Id ship) {
    const World& world = steward.world;
    const auto shortest = mechatronic::endurance_of(world, ship, 0).shortest;
    if (!shortest || !mechatronic::suppliers_of(world, ship).empty() ||
        2 * world.get<Stores>(ship).kg[shortest->good] >
            mechatronic::full_stores_kg(world, ship)[shortest->good])
        return false;
    const Words words{{"ship", name_of(world, ship)},
                      {"supply", mechatronic::good_in_words(world, shortest->good)},
                      {"span", span_in_words(shortest->days)}};
    dispatch(steward, ship, {.steps = {{StepKind::refuel}}}, say(world, "provision", words), {.area = area});
    return mission_of(world, ship) != Id::none;
}

bool send_for_overhaul(Steward& steward, Area area, Id ship) {
    const World& world = steward.world;
    const Ship& own = world.get<Ship>(ship);
    const auto wear = [&](const mechatronic::FittedModule& fitting) {
        return wear_of(mechatronic::ship_tables(world), own, fitting);
    };
    const auto worst = std::ranges::max_element(own.fittings, {}, wear);
    if (worst == own.fittings.end() || wear(*worst) < rules_of(world).overhaul_wear ||
        shuns(world, ship, ship) || !check_order(world, steward.faction, mechatronic::Repair{ship}))
        return false;
    return dispatch(steward, ship, {.steps = {{StepKind::repair}}},
                    say(world, "overhaul",
                        {{"ship", name_of(world, ship)},
                         {"module", mechatronic::in_sentence(module_name(world, *worst))},
                         {"share", share_in_words(wear(*worst))}}),
                    {.area = area, .target = ship});
}

/// Says whether it belongs in a hangar nearby, and so takes no work of its own.
bool recall(Steward& steward, Area area, Id ship) {
    const World& world = steward.world;
    const Id carrier = posting_of(steward, ship).carrier;
    const auto* there = world.find<mechatronic::Location>(carrier);
    if (!there || there->body != world.get<mechatronic::Location>(ship).body) return false;
    if (mission_of(world, carrier) == Id::none && steward.directs(carrier) && !shuns(world, ship, carrier))
        dispatch(steward, ship, {.steps = {{.kind = StepKind::dock, .to = carrier}}},
                 say(world, "recall", {{"ship", name_of(world, ship)}, {"place", name_of(world, carrier)}}),
                 {.area = area, .target = carrier});
    return true;
}

}  // namespace

Posting& posting_of(Steward& steward, Id ship) {
    const bool is_new = !steward.world.has<Posting>(ship);
    auto& posting = steward.memory<Posting>(ship);
    if (is_new) {
        posting.first_seen = steward.world.now();
        posting.resting_until.fill(steward.world.now());
    }
    return posting;
}

std::optional<Calling> calling_of(const World& world, Id ship) {
    return calling_of(world.content(), world.get<Ship>(ship).totals.built);
}

bool is_free(const Steward& steward, Id ship) {
    const World& world = steward.world;
    return world.has<mechatronic::Location>(ship) && !world.has<mechatronic::Tasks>(ship) &&
           world.get<Ship>(ship).carrier == Id::none && mission_of(world, ship) == Id::none &&
           !is_settling(steward, ship);
}

std::vector<Id> ships_to_employ(Steward& steward, Area area, const std::function<bool(Id)>& suits) {
    const World& world = steward.world;
    std::vector<std::pair<Seconds, Id>> rested;
    for (const Id ship : steward.charges<Ship>())
        if (const Seconds until = posting_of(steward, ship).resting_until[std::to_underlying(area)];
            until <= world.now() && has_drive(world.get<Ship>(ship)))
            rested.emplace_back(until, ship);
    std::ranges::sort(rested);
    std::vector<Id> chosen;
    int looked_at = 0;
    for (const auto& [until, ship] : rested) {
        if (looked_at == rules_of(world).ships_a_round) break;
        if (!suits(ship) || !is_free(steward, ship)) continue;
        ++looked_at;
        // It goes to the back of the queue, whatever comes of this.
        posting_of(steward, ship).resting_until[std::to_underlying(area)] = world.now();
        if (make_ready(steward, area, ship)) chosen.push_back(ship);
    }
    return chosen;
}

void rest(Steward& steward, Area area, Id ship, Saying why) {
    Posting& posting = posting_of(steward, ship);
    posting.resting_until[std::to_underlying(area)] =
        steward.world.now() + span_of_days(rules_of(steward.world).rest_days);
    if (why.what.empty()) return;
    report(steward, ship, why);
    posting.idle = std::move(why);
    posting.idle_area = area;
}

bool dispatch(Steward& steward, Id ship, StartMission mission, const Saying& saying, Assignment assignment) {
    mission.ships = {ship};
    mission.automated = true;
    if (saying.mission && check_name(*saying.mission)) mission.name = saying.mission;
    const auto started = act(steward, ship, mission, saying);
    if (!started) {
        shun(steward, ship, assignment.target);
        report(steward, ship,
               say(steward.world, "held_up",
                   {{"ship", name_of(steward.world, ship)}, {"reason", started.error().reason}}));
        return false;
    }
    Posting& posting = posting_of(steward, ship);
    posting.idle = {};
    if (!*started) return true;
    assignment.mission = mission_of(steward.world, ship);
    assignment.repeats = mission.repeat;
    posting.assignment = assignment;
    // A mission that is over at once has done nothing, and would only be given again.
    if (assignment.mission == Id::none) shun(steward, ship, assignment.target);
    return true;
}

const Assignment* assignment_of(const World& world, Id ship) {
    const auto* posting = world.find<Posting>(ship);
    if (!posting || posting->assignment.mission == Id::none) return nullptr;
    return posting->assignment.mission == mission_of(world, ship) ? &posting->assignment : nullptr;
}

bool is_assigned(const World& world, const std::vector<Id>& ships, Id target) {
    return std::ranges::any_of(ships, [&](Id ship) {
        const Assignment* assignment = assignment_of(world, ship);
        return assignment && assignment->target == target;
    });
}

bool shuns(const World& world, Id ship, Id target) {
    const auto* posting = world.find<Posting>(ship);
    return posting && std::ranges::any_of(posting->shunned, [&](const Shunned& shunned) {
               return shunned.target == target && shunned.until > world.now();
           });
}

void watch_fleet(Steward& steward, Area area) {
    const World& world = steward.world;
    for (const Id ship : steward.charges<Ship>()) {
        Posting& posting = posting_of(steward, ship);
        if (const Id carrier = world.get<Ship>(ship).carrier; carrier != Id::none) posting.carrier = carrier;
        if (world.has<mechatronic::Voyage>(ship)) posting.tried = true;
        if (posting.assignment.area == area && assignment_of(world, ship)) {
            watch_mission(steward, ship);
        } else if (posting.idle_area == area && !posting.idle.what.empty()) {
            if (is_free(steward, ship))
                report(steward, ship, Saying(posting.idle));
            else
                posting.idle = {};
        }
    }
}

bool make_ready(Steward& steward, Area area, Id ship) {
    const World& world = steward.world;
    if (recall(steward, area, ship)) return false;
    take_on_stores(steward, ship);
    if (!mechatronic::check_crewed(world, ship)) {
        rest(steward, area, ship, say(world, "no_crew", {{"ship", name_of(world, ship)}}));
        return false;
    }
    return !send_for_provisions(steward, area, ship) && !send_for_overhaul(steward, area, ship);
}

Checked<bool> act(Steward& steward, Id entity, Ref order, const Saying& saying) {
    return steward.act(entity, order, saying.what, saying.why);
}

void report(Steward& steward, Id entity, const Saying& saying) {
    steward.report(entity, saying.what, saying.why);
}

void forget_in_postings(World& world, Id leaving) {
    for (const Id ship : world.with<Posting>()) {
        Posting& posting = world.get<Posting>(ship);
        Assignment& assignment = posting.assignment;
        for (Id* reference : {&posting.carrier, &assignment.mission, &assignment.target, &assignment.buyer})
            if (*reference == leaving) *reference = Id::none;
        std::erase_if(posting.shunned, [&](const Shunned& shunned) { return shunned.target == leaving; });
    }
}

}  // namespace orrery::game::admiralty
