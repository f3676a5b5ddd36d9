#include "domains/personnel/person.hpp"

#include "core/maths.hpp"
#include "domains/personnel/crew.hpp"
#include "domains/personnel/leaders.hpp"
#include "kernel/events.hpp"
#include "kernel/languages.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::personnel {
namespace {

std::string draw_full_name(const Content& content, const Species& species, bool feminine, Stream& stream) {
    if (species.language) {
        const Tongue tongue{
            static_cast<std::uint32_t>(*content.get<Table<Language>>().index_of(*species.language)),
            static_cast<std::uint32_t>(stream.bits())};
        return coin_name(content, tongue, Word::person, stream.fork(stream.bits())) + " " +
               coin_name(content, tongue, Word::land, stream.fork("family"));
    }
    constexpr double mixed_share = 0.25;
    const auto& lists = content.get<PeopleRules>().names.rows;
    const NameList& own = stream.pick(lists);
    const std::string& given = stream.pick(feminine ? own.feminine : own.masculine);
    return given + " " + stream.pick((stream.chance(mixed_share) ? stream.pick(lists) : own).family);
}

/// Whether someone at the place shares the given name or the family name.
bool sounds_familiar(const World& world, const Community& community, std::string_view name) {
    const std::size_t space = name.find(' ');
    return std::ranges::any_of(community.named, [&](Id other) {
        const std::string& known = name_of(world, other);
        return known.starts_with(name.substr(0, space + 1)) || known.ends_with(name.substr(space));
    });
}

void lose_person(World& world, Id id) {
    const Id place = world.get<Person>(id).place;
    auto* community = world.find<Community>(place);
    if (community && std::ranges::contains(community->named, id)) {
        if (world.get<Person>(id).crew) {
            Party party = take_named_crew(world, id);
            leave_world(world, "people", "lost", party.people, 1);
        } else {
            std::erase(community->named, id);
            leave_world(world, "people", "lost", world.get<Headcount>(place).people, 1);
        }
    }
    if (world.has<Leader>(id)) unseat(world, id);
}

}  // namespace

Stream next_naming(World& world, Id place) {
    return world.stream("people").fork(place).fork(world.get<Community>(place).namings++);
}

Memory invent_person(const World& world, Id place, bool crew, Stream stream) {
    const auto& rules = world.rules<PeopleRules>();
    const auto& community = world.get<Community>(place);
    const Species& species = rules.species.rows[community.species];
    const double adult_years = rules.life.adult_age / species.ageing;
    const double years = crew ? std::lerp(adult_years, community.crew_age_years, stream.uniform(0.3, 1.7))
                              : stream.uniform(adult_years, rules.life.retiring_age / species.ageing);
    // Among old crews that spread would give ages that nobody reaches.
    const double capped_years = crew ? std::min(years, community.crew_age_years + adult_years) : years;
    Person person{.place = place,
                  .crew = crew,
                  .seed = static_cast<std::uint32_t>(stream.bits()),
                  .feminine = stream.chance(0.5),
                  .born = world.now() - span_of_days(capped_years * days_per_year),
                  .homeworld = stream.pick(species.homeworlds),
                  .likes = {stream.pick(rules.likes)},
                  .belief = stream.pick(rules.beliefs),
                  .trade = static_cast<Duty>(stream.below(duty_count)),
                  .skill = rules.work.recruit_skill,
                  .temper = stream.uniform(-1, 1)};
    if (person.born > community.founded && world.has<Name>(place)) person.homeworld = name_of(world, place);
    if (const auto& like = stream.pick(rules.likes); like != person.likes[0]) person.likes.push_back(like);
    std::string name;
    for (int tries = 8; tries > 0 && (name.empty() || sounds_familiar(world, community, name)); --tries)
        name = draw_full_name(world.content(), species, person.feminine, stream);
    return {std::move(name), std::move(person)};
}

Id create_person(World& world, Memory named) {
    const Id id = world.create();
    world.set(id, Name{std::move(named.name)});
    join(world, world.set(id, std::move(named.person)).place, id);
    return id;
}

void join(World& world, Id place, Id person) {
    world.get<Person>(person).place = place;
    world.get<Community>(place).named.push_back(person);
    if (world.has<Owner>(place)) world.set(person, Owner{owner_of(world, place)});
}

void part_with(World& world, Id person, std::string_view how) {
    const Id place = world.get<Person>(person).place;
    if (world.get<Person>(person).kept)
        record_event(world,
                     {.kind = "person_gone",
                      .text = fmt::format("{} {} {}.", name_of(world, person), how, place_name(world, place)),
                      .who = {place},
                      .minor = true});
    world.destroy(person);
}

std::vector<Id> release_named_civilians(World& world, Id place) {
    std::vector<Id> released;
    auto* community = world.find<Community>(place);
    if (!community) return released;
    Count staying = civilians_at(world, place);
    community->civilians_to_sleep = std::min(community->civilians_to_sleep, staying);
    for (const Id id : community->named)
        if (!world.get<Person>(id).crew && --staying < 0) released.push_back(id);
    for (const Id id : released) std::erase(community->named, id);
    return released;
}

double age_years(const World& world, const Person& person) {
    return real(world.now() - person.born) / seconds_per_year;
}

bool is_asleep(const World& world, Id id) {
    const auto& person = world.get<Person>(id);
    const auto& community = world.get<Community>(person.place);
    const Count civilians = civilians_at(world, person.place);
    const Sleepers asleep = sleepers_of(community, civilians);
    if ((person.crew ? asleep.crew : asleep.civilians) == 0) return false;
    Count ahead = 0;
    const auto standing = [&](Id who) { return std::pair{!world.has<Leader>(who), who}; };
    for (const Id other : community.named)
        ahead += world.get<Person>(other).crew == person.crew && standing(other) < standing(id) ? 1 : 0;
    return ahead >= (person.crew ? community.crew - asleep.crew : civilians - asleep.civilians);
}

double death_rate(const PeopleRules& rules, std::uint32_t species, double age_years) {
    const double ageing = rules.species.rows[species].ageing;
    const double doublings = std::min(age_years * ageing / rules.life.doubling_years, 60.0);
    return ageing * rules.life.deaths_at_birth * maths::exp(doublings * std::numbers::ln2);
}

void farewell_people(World& world, Id entity) {
    if (world.has<Person>(entity)) return lose_person(world, entity);
    if (auto* community = world.find<Community>(entity)) {
        for (const Id person : std::exchange(community->named, {})) part_with(world, person, "was lost with");
        for (Count* holder : {&community->crew, &world.get<Headcount>(entity).people})
            if (*holder > 0) leave_world(world, "people", "lost", *holder, *holder);
        return;
    }
    for (const Id person : world.with<Person>())
        if (owner_of(world, person) == entity) world.remove<Owner>(person);
}

}  // namespace orrery::personnel
