#include "domains/personnel/mandates.hpp"

#include "domains/personnel/needs.hpp"
#include "domains/personnel/person.hpp"
#include "domains/personnel/welfare.hpp"
#include "kernel/detail.hpp"
#include "kernel/events.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::personnel {
namespace {

/// Up to a figure that a person would say: two digits, and whole unless it is a share.
double round_target(double value, Aim aim) {
    double unit = aim == Aim::morale || aim == Aim::skill ? 0.01 : 1;
    while (value / unit > 100) unit *= 10;
    return std::ceil(value / unit - 1e-9) * unit;
}

/// A leader asks only what the place could give.
bool suits(const World& world, Id place, const Goal& goal, double present) {
    const auto& community = world.get<Community>(place);
    const bool is_town = civilians_at(world, place) > community.crew;
    if (goal.aim == Aim::people || goal.aim == Aim::crew || goal.aim == Aim::free_berths) return is_town;
    if (goal.aim == Aim::skill || goal.aim == Aim::credits) return community.crew > 0 && present > 0;
    return goal.aim != Aim::stock || present > 0;
}

void issue_mandate(World& world, Id id) {
    const auto& rules = world.rules<PeopleRules>();
    auto& leader = world.get<Leader>(id);
    const Id place = world.get<Person>(id).place;
    Stream stream = world.stream("mandate", id);
    const bool aggrieved =
        speaker_of(world, place) == id && morale_of_all(world, place) < rules.welfare.restless_below;
    const auto row = aggrieved ? static_cast<std::uint32_t>(*rules.goals.index_of(rules.leaders.grievance))
                               : stream.pick(leader.goals);
    const Goal& goal = rules.goals.rows[row];
    const double present = measure_goal(world, id, goal);
    const double wish = round_target(std::max(present * goal.factor, present + goal.step), goal.aim);
    const double target = std::min(wish, goal.most.value_or(wish));
    if (target <= present || !suits(world, place, goal, present)) {
        leader.next_mandate = world.now() + span_of_days(rules.leaders.quiet_days[0] / 2);
        return;
    }
    const double patience = std::max(1 + trait_effects(rules, leader)[slot(Effect::patience)], 0.25);
    Mandate mandate{row, present, target, world.now() + span_of_days(goal.days * patience)};
    mandate.event =
        record_event(world, {.kind = "mandate",
                             .text = fmt::format("{} of {} demands that you {} by {}.", name_of(world, id),
                                                 place_name(world, place), mandate_text(world, id, mandate),
                                                 format_date(mandate.deadline)),
                             .who = {id, place},
                             .minor = true});
    leader.mandate = mandate;
}

/// `blame` is 0 for a mandate that was kept, and 1 for one that was missed.
void close_mandate(World& world, Id id, double blame, std::string_view outcome) {
    const LeaderRules& rules = world.rules<PeopleRules>().leaders;
    auto& leader = world.get<Leader>(id);
    const Id place = world.get<Person>(id).place;
    const bool kept = blame == 0;
    ++(kept ? leader.kept : leader.broken);
    leader.loyalty =
        std::clamp(leader.loyalty + (kept ? rules.loyalty_won : -blame * rules.loyalty_lost), 0.0, 1.0);
    // However many leaders a place has, their mandates move it no further than two of them would.
    double& cheer = world.get<Community>(place).cheer;
    cheer = std::clamp(cheer + (kept ? rules.cheer_won : -blame * rules.cheer_lost), -2 * rules.cheer_lost,
                       2 * rules.cheer_won);
    record_event(world, {.kind = kept ? "mandate_kept" : "mandate_broken",
                         .text = fmt::format("The mandate of {} to {} was {}.", name_of(world, id),
                                             mandate_text(world, id, *leader.mandate), outcome),
                         .who = {id, place},
                         .causes = {leader.mandate->event},
                         .minor = true});
    leader.mandate.reset();
    const auto [least_days, most_days] = rules.quiet_days;
    leader.next_mandate =
        world.now() + span_of_days(world.stream("quiet", id).uniform(least_days, most_days));
}

}  // namespace

double measure_goal(const World& world, Id leader, const Goal& goal) {
    const auto& person = world.get<Person>(leader);
    const Id place = person.place;
    switch (goal.aim) {
        case Aim::people:
            return real(people_at(world, place));
        case Aim::crew:
            return real(crew_at(world, place));
        case Aim::morale:
            return morale_of_all(world, place);
        case Aim::skill:
            return world.get<Community>(place).skill[slot(person.trade)];
        case Aim::free_berths:
            return real(room_for(world, place));
        case Aim::larder_days:
            return days_in_store(world, place, daily_needs(world, place)[slot(Vital::food)]).value_or(0);
        case Aim::credits:
            return real(credits_of(world, owner_of(world, place)));
        case Aim::stock:
            break;
    }
    const auto* stores = world.find<Stores>(place);
    return stores ? real(stores->kg[good_row(world.content(), *goal.good)]) / kg_per_t : 0;
}

std::string mandate_text(const World& world, Id leader, const Mandate& mandate) {
    const auto& rules = world.rules<PeopleRules>();
    const Goal& goal = rules.goals.rows[mandate.goal];
    const auto amount = fmt::group_digits(static_cast<Count>(std::min(mandate.target, 9e18)));
    switch (goal.aim) {
        case Aim::people:
            return fmt::format("grow to {} people", amount);
        case Aim::crew:
            return fmt::format("employ {} crew", amount);
        case Aim::morale:
            return fmt::format("raise morale to {:.0f}%", 100 * mandate.target);
        case Aim::skill:
            return fmt::format("raise the crew's skill in {} to {:.0f}%",
                               name_of(world.get<Person>(leader).trade), 100 * mandate.target);
        case Aim::free_berths:
            return fmt::format("have {} free berths", amount);
        case Aim::larder_days:
            return fmt::format("store food for {} days", amount);
        case Aim::credits:
            return fmt::format("hold {} credits", amount);
        case Aim::stock:
            break;
    }
    std::string good = *goal.good;
    std::ranges::replace(good, '_', ' ');
    return fmt::format("store {} t of {}", amount, good);
}

void review_mandate(World& world, Id id) {
    const auto& leader = world.get<Leader>(id);
    if (!leader.mandate) {
        // No other faction decides anything about its ships and colonies, so none could answer a demand.
        const bool answerable = owner_of(world, id) == world.global<Attention>().player;
        if (answerable && world.now() >= leader.next_mandate) issue_mandate(world, id);
        return;
    }
    const Goal& goal = world.rules<PeopleRules>().goals.rows[leader.mandate->goal];
    if (measure_goal(world, id, goal) >= leader.mandate->target)
        close_mandate(world, id, 0, "met");
    else if (world.now() >= leader.mandate->deadline)
        close_mandate(world, id, 1, "missed");
}

void decline_mandate(World& world, Id leader) {
    close_mandate(world, leader, std::max(world.rules<PeopleRules>().leaders.declining_share, 1e-6),
                  "declined");
    review_leadership(world, world.get<Person>(leader).place);
    review_faction_bonuses(world);
}

}  // namespace orrery::personnel
