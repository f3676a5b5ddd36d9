#include "domains/personnel/demography.hpp"

#include "core/maths.hpp"
#include "domains/personnel/crew.hpp"
#include "domains/personnel/needs.hpp"
#include "domains/personnel/person.hpp"
#include "domains/personnel/roster.hpp"
#include "domains/personnel/welfare.hpp"
#include "kernel/detail.hpp"
#include "kernel/events.hpp"
#include "kernel/owners.hpp"
#include "script/rules.hpp"

namespace orrery::personnel {
namespace {

constexpr std::array<std::string_view, vital_count> want_sinks{"hunger", "thirst", "bad_air"};
constexpr std::array<std::string_view, vital_count> want_deaths{"starved at", "died of thirst at",
                                                                "suffocated at"};

/// One step of one place's people.
struct Lives {
    World& world;
    const PeopleRules& rules;
    Id place;
    Community& community;
    Count& civilians;
    double days;

    [[nodiscard]] double years() const { return days / days_per_year; }
    [[nodiscard]] Count awake_crew() const { return community.crew - sleepers_of(community, civilians).crew; }

    Count whole(Change change, double people, Count most) {
        return std::min(carry_over(people, community.remainders[slot(change)]), most);
    }

    void lose_civilians(Count people, std::string_view sink, std::string_view how) {
        if (people == 0) return;
        leave_world(world, "people", sink, civilians, people);
        for (const Id person : release_named_civilians(world, place)) part_with(world, person, how);
    }

    void announce(std::string kind, std::string text) {
        record_event(world, {.kind = std::move(kind),
                             .text = std::move(text),
                             .who = {place},
                             .minor = owner_of(world, place) != world.global<Attention>().player});
    }

    void die_of_want() {
        const ByVital killed = suffer(rules, community, days);
        bool dying = false;
        // The quickest want comes first, and so is the one that is blamed.
        for (std::size_t i = vital_count; i-- > 0;) {
            if (killed[i] == 0) continue;
            const Count awake = civilians - sleepers_of(community, civilians).civilians;
            if (awake + awake_crew() == 0) continue;
            const Count crew = whole(Change::crew_want, killed[i] * real(awake_crew()), awake_crew());
            bury(world, take_crew(world, place, crew, Pick::anyone), want_sinks[i], want_deaths[i]);
            lose_civilians(whole(Change::want, killed[i] * real(awake), awake), want_sinks[i],
                           want_deaths[i]);
            if (!std::exchange(dying, true) && !community.dying)
                announce("people_dying",
                         fmt::format("People are dying at {} for want of {}.", place_name(world, place),
                                     name_of(static_cast<Vital>(i))));
        }
        community.dying = dying;
    }

    void age_civilians() {
        if (civilians == 0) return;
        const VitalRates rates = vital_rates(rules, community, civilians);
        const double births = script::rule(world, script::Rule::births, place,
                                           rates.births * multiplier(world, place, growth_stat)) *
                              years();
        const double after = real(civilians) + births - rates.deaths() * years();
        const double children = community.children * real(civilians) + births -
                                (rates.coming_of_age + rates.child_deaths) * years();
        const double elders =
            community.elders * real(civilians) + (rates.retiring - rates.elder_deaths) * years();
        if (after > 0) {
            community.children = std::clamp(children / after, 0.0, 1.0);
            community.elders = std::clamp(elders / after, 0.0, 1 - community.children);
        }
        if (const Count born = whole(Change::born, births, std::numeric_limits<Count>::max()); born > 0)
            enter_world(world, "people", "births", civilians, born);
        lose_civilians(whole(Change::aged, rates.deaths() * years(), civilians), "deaths", "died at");
    }

    /// People who are kept die by their own ages, in `review_people`.
    [[nodiscard]] Count unkept_crew() const {
        Count crew = community.crew;
        for (const Id id : community.named)
            if (const auto& person = world.get<Person>(id); person.crew && person.kept) --crew;
        return crew;
    }

    void age_crew() {
        if (community.crew == 0) return;
        const double waking_years = years() * real(awake_crew()) / real(community.crew);
        community.crew_age_years += waking_years;
        const double rate = death_rate(rules, community.species, community.crew_age_years) +
                            rules.life.danger_deaths * maths::square(danger_of(community));
        const Count crew = unkept_crew();
        const Count dead = whole(Change::crew_aged, real(crew) * std::min(rate * waking_years, 1.0), crew);
        if (dead == 0) return;
        Party party = take_crew(world, place, dead, Pick::oldest);
        // A death in a small crew is news, where one in a famine is part of a single event.
        for (const Id id : party.named) world.get<Person>(id).kept = true;
        bury(world, std::move(party), "deaths", "died at");
    }

    void stop_sleepers_clocks() {
        const Sleepers asleep = sleepers_of(community, civilians);
        if (asleep.crew + asleep.civilians == 0) return;
        for (const Id id : community.named)
            if (is_asleep(world, id)) world.get<Person>(id).born += span_of_days(days);
        for (Memory& memory : community.memories)
            memory.person.born +=
                span_of_days(days * real(asleep.crew) / real(std::max<Count>(community.crew, 1)));
    }

    void desert() {
        const double rate = desertion_rate(world, community);
        const double crew = real(community.crew);
        const Count gone =
            rate > 0 ? whole(Change::deserted, crew * (1 - maths::exp(-rate * years() / crew)), awake_crew())
                     : 0;
        if (gone > 0 && !community.deserting)
            announce("desertion",
                     fmt::format("The crew of {} have begun to desert.", place_name(world, place)));
        community.deserting = rate > 0 && (gone > 0 || community.deserting);
        if (gone > 0) discharge(world, place, take_crew(world, place, gone, Pick::unhappiest));
    }

    /// Veterans leave only when a civilian can take their place, so a ship's crew serves on.
    void renew_crew() {
        if (civilians == 0 || community.crew_morale < rules.welfare.restless_below) return;
        const Count awake = civilians - sleepers_of(community, civilians).civilians;
        const Count willing = std::min(recruits_at(world, place), awake);
        if (willing == 0) return;
        const double turnover =
            years() * rules.species.rows[community.species].ageing / rules.work.service_years;
        const Count veterans = std::min({unkept_crew(), awake_crew(), willing});
        const Count leaving = whole(Change::served, real(veterans) * turnover, veterans);
        const Count vacant = std::min(community.posts - community.crew, willing - leaving);
        const Count filled = vacant > 0
                                 ? whole(Change::recruited,
                                         real(vacant) * std::min(days / rules.work.vacancy_days, 1.0), vacant)
                                 : 0;
        if (leaving + filled == 0) return;
        const Count to_sleep = community.crew_to_sleep;
        Party party = take_crew(world, place, leaving, Pick::oldest);
        enlist(world, place, leaving + filled);
        discharge(world, place, std::move(party));
        community.crew_to_sleep = to_sleep;
    }

    void pass() {
        draw_needs(world, place, community, days);
        const Roster roster = roster_of(rules, community);
        learn(world, community, roster, days);
        settle_welfare(rules, community, civilians, roster.labour(slot(Duty::medicine)), days);
        die_of_want();
        age_civilians();
        age_crew();
        stop_sleepers_clocks();
        desert();
        renew_crew();
    }
};

}  // namespace

VitalRates vital_rates(const PeopleRules& rules, const Community& community, Count civilians) {
    const LifeRules& life = rules.life;
    const double ageing = rules.species.rows[community.species].ageing;
    const double awake = real(civilians - sleepers_of(community, civilians).civilians);
    const double children = awake * community.children;
    const double elders = awake * community.elders;
    const double adults = awake - children - elders;

    const auto [roomy, full] = life.crowding;
    const double room = std::clamp((full - crowding_of(community, civilians)) / (full - roomy), 0.0, 1.0);
    // Want stops births long before it kills, so a people outgrows its farms only a little.
    const double fed = std::max(1 - 4 * std::ranges::max(community.strain), 0.0);
    const double health = health_of(rules, community);
    const double parents = adults + std::min(real(community.crew), adults);
    const double mishaps = life.adult_deaths * ageing * (1 + 10 * (1 - health)) +
                           life.danger_deaths * maths::square(danger_of(community));
    return {.births = parents * life.births_per_adult * ageing * room * fed * health,
            .child_deaths = children * mishaps,
            .adult_deaths = adults * mishaps,
            .elder_deaths = elders * (ageing / life.old_years + mishaps),
            .coming_of_age = children * ageing / life.adult_age,
            .retiring = adults * ageing / (life.retiring_age - life.adult_age)};
}

void sustain(World& world, Id place, double days, const LifeSupport& support) {
    constexpr double longest_step_days = 31;
    Community& community = community_of(world, place);
    community.support = support;
    Count& civilians = world.get<Headcount>(place).people;
    const auto steps = static_cast<int>(std::ceil(days / longest_step_days));
    for (int step = 0; step < steps && community.crew + civilians > 0; ++step)
        Lives{world, world.rules<PeopleRules>(), place, community, civilians, days / steps}.pass();
}

}  // namespace orrery::personnel
