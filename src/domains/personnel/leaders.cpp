#include "domains/personnel/leaders.hpp"

#include "domains/personnel/crew.hpp"
#include "domains/personnel/mandates.hpp"
#include "domains/personnel/person.hpp"
#include "kernel/events.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::personnel {
namespace {

constexpr std::string_view leader_cause = "Leader: ";

/// Up to `count` different rows, in which no two clash.
std::vector<std::uint32_t> draw_rows(std::size_t rows, std::size_t count, Stream& stream,
                                     const std::function<bool(std::uint32_t, std::uint32_t)>& clash) {
    std::vector<std::uint32_t> drawn;
    for (std::size_t tries = 0; rows > 0 && tries < 8 * count && drawn.size() < count; ++tries) {
        const auto row = static_cast<std::uint32_t>(stream.below(rows));
        if (std::ranges::none_of(drawn, [&](std::uint32_t other) { return clash(row, other); }))
            drawn.push_back(row);
    }
    return drawn;
}

Id first_follower(const World& world, const Community& community, bool crew) {
    for (const Id id : community.named)
        if (world.get<Person>(id).crew == crew && !world.has<Leader>(id)) return id;
    return Id::none;
}

Count count_leaders(const World& world, const Community& community) {
    return std::ranges::count_if(community.named, [&](Id id) { return world.has<Leader>(id); });
}

/// The first of a place's leaders who has this trade.
Id head_of(const World& world, const Community& community, Duty trade) {
    for (const Id id : community.named)
        if (world.has<Leader>(id) && world.get<Person>(id).trade == trade) return id;
    return Id::none;
}

/// A trade that has no leader here and, where crew are in groups, someone nameless to become one.
std::optional<Duty> unled_trade(const World& world, const Community& community, bool crew, Stream stream) {
    std::vector<Duty> trades;
    for (std::size_t i = 0; i < duty_count * temper_count; ++i) {
        const auto trade = static_cast<Duty>(trade_of_group(i));
        if ((!crew || community.groups.empty() || community.groups[i].people > 0) &&
            head_of(world, community, trade) == Id::none)
            trades.push_back(trade);
    }
    return trades.empty() ? std::nullopt : std::optional(stream.pick(trades));
}

/// A large group finds itself a new leader.
void find_successor(World& world, Id place) {
    if (speaker_of(world, place) == Id::none &&
        people_at(world, place) > world.rules<PeopleRules>().work.large_group)
        appoint_leader(world, owner_of(world, place), place, world.stream("successor", place));
}

void die_of_age(World& world, Id id) {
    const Id place = world.get<Person>(id).place;
    const bool led = world.has<Leader>(id);
    const std::string how =
        fmt::format("died, aged {:.0f}, at", std::floor(age_years(world, world.get<Person>(id))));
    if (world.get<Person>(id).crew) {
        bury(world, take_named_crew(world, id), "deaths", how);
    } else {
        std::erase(world.get<Community>(place).named, id);
        leave_world(world, "people", "deaths", world.get<Headcount>(place).people, 1);
        part_with(world, id, how);
    }
    if (led) find_successor(world, place);
}

void review_leader(World& world, Id id, double years) {
    const Person& person = world.get<Person>(id);
    double& skill = world.get<Leader>(id).skills[slot(person.trade)];
    skill += (1 - skill) * std::min(years / world.rules<PeopleRules>().work.service_years, 1.0);
    review_mandate(world, id);
    if (world.get<Leader>(id).loyalty > 0) return;
    const Id place = person.place;
    record_event(world, {.kind = "leader_resigned",
                         .text = fmt::format("{} resigned at {}, over broken mandates.", name_of(world, id),
                                             place_name(world, place)),
                         .who = {place},
                         .minor = true});
    unseat(world, id);
    fold_person(world, id);
    find_successor(world, place);
    fit_level(world, place);
}

}  // namespace

Id speaker_of(const World& world, Id place) {
    if (const auto* community = world.find<Community>(place))
        for (const Id id : community->named)
            if (world.has<Leader>(id)) return id;
    return Id::none;
}

std::string role_of(const World& world, Id id) {
    const auto& person = world.get<Person>(id);
    const Trade& trade = world.rules<PeopleRules>().duties.rows[slot(person.trade)];
    if (!world.has<Leader>(id)) return person.crew ? trade.worker : "Civilian";
    return head_of(world, world.get<Community>(person.place), person.trade) == id ? trade.title
                                                                                  : "Deputy " + trade.title;
}

bool is_serving(const World& world, Id leader) {
    return world.get<Leader>(leader).loyalty >= world.rules<PeopleRules>().leaders.sulking_below &&
           !is_asleep(world, leader);
}

Effects trait_effects(const PeopleRules& rules, const Leader& leader) {
    Effects effects{};
    for (const std::uint32_t trait : leader.traits) add_effects(effects, rules.traits.rows[trait].effects);
    return effects;
}

Id single_out(World& world, Id place, bool crew, std::optional<Duty> trade) {
    Id id{};
    if (crew) {
        id = name_crew_member(world, place, trade);
    } else {
        Memory named = invent_person(world, place, false, next_naming(world, place));
        named.person.trade = trade.value_or(named.person.trade);
        id = create_person(world, std::move(named));
    }
    world.get<Person>(id).kept = true;
    return id;
}

bool has_candidate(const World& world, Id place) {
    const auto* community = world.find<Community>(place);
    return community && people_at(world, place) > count_leaders(world, *community);
}

void promote(World& world, Id id, Stream stream) {
    const auto& rules = world.rules<PeopleRules>();
    auto& person = world.get<Person>(id);
    person.kept = true;
    Leader leader{.loyalty = rules.leaders.first_loyalty};
    for (double& skill : leader.skills) skill = 0.4 * stream.uniform() * stream.uniform();
    leader.skills[slot(person.trade)] = stream.uniform(0.45, 0.85);
    const auto& traits = rules.traits.rows;
    leader.traits =
        draw_rows(traits.size(), 2 + stream.below(2), stream,
                  [&](std::uint32_t a, std::uint32_t b) { return traits[a].pair == traits[b].pair; });
    const auto& goals = rules.goals.rows;
    leader.goals = draw_rows(goals.size(), 2, stream,
                             [&](std::uint32_t a, std::uint32_t b) { return goals[a].aim == goals[b].aim; });
    leader.next_mandate = world.now() + span_of_days(rules.leaders.quiet_days[0] * stream.uniform(0.25, 1));
    world.set(id, std::move(leader));
    // Last in the list is last in seniority.
    auto& named = world.get<Community>(person.place).named;
    std::erase(named, id);
    named.push_back(id);
    record_event(world, {.kind = "leader_appointed",
                         .text = fmt::format("{} became {} of {}.", name_of(world, id), role_of(world, id),
                                             place_name(world, person.place)),
                         .who = {id, person.place},
                         .minor = true});
    review_leadership(world, person.place);
    review_faction_bonuses(world);
}

Id appoint_leader(World& world, Id faction, Id place, Stream stream) {
    if (!has_candidate(world, place)) return Id::none;
    const auto& community = world.get<Community>(place);
    Id id = first_follower(world, community, true);
    if (nameless_crew(world, community) > 0)
        id = single_out(world, place, true,
                        unled_trade(world, community, true, stream.fork(community.namings)));
    if (id == Id::none) id = first_follower(world, community, false);
    if (id == Id::none)
        id = single_out(world, place, false,
                        unled_trade(world, community, false, stream.fork(community.namings)));
    if (faction != Id::none && faction != place) world.set(id, Owner{faction});
    promote(world, id, stream.fork(world.get<Person>(id).seed));
    return id;
}

void unseat(World& world, Id leader) {
    world.remove<Leader>(leader);
    review_leadership(world, world.get<Person>(leader).place);
    review_faction_bonuses(world);
}

void review_leadership(World& world, Id place) {
    const auto& rules = world.rules<PeopleRules>();
    auto& community = world.get<Community>(place);
    community.effects = {};
    community.duty_bonus = {};
    const Id speaker = speaker_of(world, place);
    for (const Id id : community.named) {
        const auto* leader = world.find<Leader>(id);
        if (!leader || !is_serving(world, id)) continue;
        // Leaders do not add up: each duty follows its best, and the place takes its tone from the speaker.
        for (std::size_t duty = 0; duty < duty_count; ++duty)
            community.duty_bonus[duty] =
                std::max(community.duty_bonus[duty], rules.leaders.local_bonus * leader->skills[duty]);
        if (id != speaker) continue;
        community.effects = trait_effects(rules, *leader);
        community.effects[slot(Effect::morale)] += rules.leaders.morale;
    }
    const auto credit_own_duty = [&](Duty duty) {
        community.duty_bonus[slot(duty)] += std::exchange(community.effects[slot(Effect::own_duty)], 0);
    };
    if (speaker != Id::none) credit_own_duty(world.get<Person>(speaker).trade);
    std::erase_if(community.measures, [&](const Measure& measure) { return measure.rested <= world.now(); });
    for (const Measure& measure : community.measures) {
        if (measure.until <= world.now()) continue;
        add_effects(community.effects, rules.duties.rows[slot(measure.duty)].action.effects);
        credit_own_duty(measure.duty);
    }
}

std::string bonus_cause(const World& world, Id leader) {
    return std::string(leader_cause) + name_of(world, leader);
}

void review_faction_bonuses(World& world) {
    const auto& rules = world.rules<PeopleRules>();
    const auto from_leader = [](const Bonus& bonus) { return bonus.cause.starts_with(leader_cause); };
    for (const Id faction : world.with<Modifiers>())
        std::erase_if(world.get<Modifiers>(faction).bonuses, from_leader);
    for (const Id id : world.with<Leader>()) {
        if (!world.has<Owner>(id) || !is_serving(world, id)) continue;
        const std::size_t trade = slot(world.get<Person>(id).trade);
        const double fraction = rules.leaders.faction_bonus * world.get<Leader>(id).skills[trade];
        auto& bonuses = world.ensure<Modifiers>(owner_of(world, id)).bonuses;
        for (const std::string& stat : rules.duties.rows[trade].stats) {
            Bonus* best = nullptr;
            for (Bonus& bonus : bonuses)
                if (bonus.stat == stat && from_leader(bonus)) best = &bonus;
            if (!best) best = &bonuses.emplace_back();
            if (fraction >= best->fraction) *best = {stat, fraction, bonus_cause(world, id)};
        }
    }
}

void review_people(World& world, Seconds span) {
    const auto& rules = world.rules<PeopleRules>();
    const double years = real(span) / seconds_per_year;
    bool led = false;
    for (const Id place : world.with<Community>()) {
        const auto& community = world.get<Community>(place);
        if (community.named.empty() && community.measures.empty()) continue;
        for (const Id id : std::vector(community.named)) {
            if (!world.has<Person>(id)) continue;
            // A place may have changed hands.
            if (world.has<Owner>(place)) world.set(id, Owner{owner_of(world, place)});
            const auto& person = world.get<Person>(id);
            if (!person.kept || is_asleep(world, id)) continue;
            const double age = age_years(world, person);
            if (world.stream("lifetime", id).chance(death_rate(rules, community.species, age) * years))
                die_of_age(world, id);
            else if (world.has<Leader>(id))
                review_leader(world, id, years);
            else if (person.crew && civilians_at(world, place) > 0 &&
                     age * rules.species.rows[community.species].ageing >= rules.life.retiring_age)
                discharge(world, place, take_named_crew(world, id));
        }
        review_leadership(world, place);
        led = led || speaker_of(world, place) != Id::none;
    }
    if (led) review_faction_bonuses(world);
}

}  // namespace orrery::personnel
