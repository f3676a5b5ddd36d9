#include "api/holdings/person_views.hpp"

#include <ranges>

#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/personnel/mandates.hpp"
#include "domains/personnel/orders.hpp"
#include "domains/personnel/person.hpp"
#include "domains/personnel/welfare.hpp"
#include "kernel/detail.hpp"
#include "kernel/events.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::api {
namespace {

struct LeadingView {
    std::string duty;
    double skill = 0, bonus = 0;
};
BOOST_DESCRIBE_STRUCT(LeadingView, (), (duty, skill, bonus))

struct MentalTraitView {
    std::string name;
    Table<double> effects;
};
BOOST_DESCRIBE_STRUCT(MentalTraitView, (), (name, effects))

struct LeaderActionView {
    std::string name, description;
    double days = 0, rest_days = 0;
    Count credits = 0;
    Table<double> effects;
    std::optional<std::string> until, refusal;
};
BOOST_DESCRIBE_STRUCT(LeaderActionView, (),
                      (name, description, days, rest_days, credits, effects, until, refusal))

struct OfficeView {
    bool serving = false;
    double sulking_below = 0;
    std::vector<LeadingView> skills;
    std::vector<MentalTraitView> traits;
    std::vector<std::string> goals;
    Table<double> faction_bonuses;
    LeaderActionView action;
    int mandates_kept = 0, mandates_broken = 0;
};
BOOST_DESCRIBE_STRUCT(OfficeView, (),
                      (serving, sulking_below, skills, traits, goals, faction_bonuses, action, mandates_kept,
                       mandates_broken))

struct CareerLine {
    std::string date, text;
};
BOOST_DESCRIBE_STRUCT(CareerLine, (), (date, text))

struct PersonView : PersonSummary {
    bool yours = false;
    std::string species, homeworld;
    std::vector<std::string> likes;
    std::string belief, temper;
    double health = 0;
    Count appointment_cr = 0;
    std::optional<std::string> fold_refusal;
    std::optional<OfficeView> office;
    std::vector<CareerLine> record;
};
BOOST_DESCRIBE_STRUCT(PersonView, (PersonSummary),
                      (yours, species, homeworld, likes, belief, temper, health, appointment_cr, fold_refusal,
                       office, record))

MandateView describe_mandate(const World& world, Id leader, const personnel::Mandate& mandate) {
    const personnel::Goal& goal = world.rules<personnel::PeopleRules>().goals.rows[mandate.goal];
    const double present = personnel::measure_goal(world, leader, goal);
    return {personnel::mandate_text(world, leader, mandate),
            goal.name,
            std::string(name_of(goal.aim)),
            present,
            mandate.target,
            std::clamp((present - mandate.start) / (mandate.target - mandate.start), 0.0, 1.0),
            format_date(mandate.deadline),
            std::max(static_cast<double>(mandate.deadline - world.now()) / seconds_per_day, 0.0)};
}

LeaderActionView describe_leader_action(const World& world, Id id) {
    const auto& person = world.get<personnel::Person>(id);
    const personnel::Action& action =
        world.rules<personnel::PeopleRules>().duties.rows[personnel::slot(person.trade)].action;
    LeaderActionView view{action.name,
                          action.description,
                          action.days,
                          action.rest_days,
                          action.cr_a_head * personnel::people_at(world, person.place),
                          action.effects};
    if (const auto price = personnel::price_of_action(world, id); !price) view.refusal = price.error().reason;
    for (const personnel::Measure& measure : world.get<personnel::Community>(person.place).measures)
        if (measure.duty == person.trade && measure.until > world.now())
            view.until = format_date(measure.until);
    return view;
}

OfficeView describe_office(const World& world, Id id) {
    const auto& rules = world.rules<personnel::PeopleRules>();
    const auto& leader = world.get<personnel::Leader>(id);
    OfficeView view{.serving = personnel::is_serving(world, id),
                    .sulking_below = rules.leaders.sulking_below,
                    .action = describe_leader_action(world, id),
                    .mandates_kept = leader.kept,
                    .mandates_broken = leader.broken};
    for (std::size_t duty = 0; duty < personnel::duty_count; ++duty)
        view.skills.push_back({rules.duties.ids[duty], leader.skills[duty],
                               view.serving ? rules.leaders.local_bonus * leader.skills[duty] : 0});
    for (const std::uint32_t row : leader.traits)
        view.traits.push_back({rules.traits.rows[row].name, rules.traits.rows[row].effects});
    for (const std::uint32_t row : leader.goals) view.goals.push_back(rules.goals.rows[row].name);
    if (const auto* modifiers = world.find<Modifiers>(owner_of(world, id)))
        for (const Bonus& bonus : modifiers->bonuses)
            if (bonus.cause == personnel::bonus_cause(world, id))
                view.faction_bonuses[bonus.stat] = bonus.fraction;
    return view;
}

std::vector<CareerLine> career_of(const World& world, Id person) {
    constexpr std::size_t most_lines = 12;
    std::vector<CareerLine> lines;
    for (const Event& event : std::views::reverse(world.global<EventLog>().events))
        if (lines.size() < most_lines && std::ranges::contains(event.who, person))
            lines.push_back({format_date(event.seconds), event.text});
    return lines;
}

}  // namespace

HomeLabel label_home(const World& world, Id place) {
    return {{place, personnel::place_name(world, place)},
            world.has<mechatronic::Ship>(place) ? "ship" : "colony"};
}

std::optional<BodyLabel> label_employer(const World& world, Id place) {
    const Id owner = owner_of(world, place);
    if (owner == place || !world.has<Name>(owner)) return std::nullopt;
    return BodyLabel{owner, name_of(world, owner)};
}

bool takes_player_orders(const World& world, Id place) {
    return may_command(world, world.global<Attention>().player, place);
}

PersonSummary summarise_person(const World& world, Id id) {
    const auto& rules = world.rules<personnel::PeopleRules>();
    const auto& person = world.get<personnel::Person>(id);
    const auto& community = world.get<personnel::Community>(person.place);
    const auto* leader = world.find<personnel::Leader>(id);
    const personnel::Species& species = rules.species.rows[community.species];
    const std::size_t trade = personnel::slot(person.trade);
    PersonSummary view{
        {id, name_of(world, id)}, label_home(world, person.place), label_employer(world, person.place)};
    view.age_years = personnel::age_years(world, person);
    view.likeness = {person.seed, species.look, person.feminine, view.age_years * species.ageing};
    view.role = personnel::role_of(world, id);
    view.trade = rules.duties.ids[trade];
    view.skill = person.skill;
    view.morale =
        person.crew ? personnel::mood_of(rules, community, trade, person.temper)
                    : std::clamp(community.civilian_morale + rules.welfare.temper * person.temper, 0.0, 1.0);
    view.crew = person.crew;
    view.asleep = personnel::is_asleep(world, id);
    if (!leader) return view;
    view.leads = true;
    view.speaks = personnel::speaker_of(world, person.place) == id;
    view.loyalty = leader->loyalty;
    if (leader->mandate) view.mandate = describe_mandate(world, id, *leader->mandate);
    return view;
}

Reply leaders_view(const World& world, const Request& request) {
    std::vector<PersonSummary> views;
    for (const Id id : seen(world, request, world.with<personnel::Leader>()))
        views.push_back(summarise_person(world, id));
    return list_reply(views);
}

Reply person_view(const World& world, const Request& request) {
    const Id id = find_seen(world, request, world.with<personnel::Person>(), "person", "person");
    const auto& rules = world.rules<personnel::PeopleRules>();
    const auto& person = world.get<personnel::Person>(id);
    const auto& community = world.get<personnel::Community>(person.place);
    PersonView view{summarise_person(world, id),
                    takes_player_orders(world, person.place),
                    rules.species.rows[community.species].name,
                    person.homeworld,
                    person.likes,
                    person.belief,
                    temper_names[personnel::temper_index(person.temper)],
                    personnel::health_of(rules, community),
                    rules.leaders.appointment_cr};
    if (const auto foldable = personnel::can_fold(world, id); !foldable)
        view.fold_refusal = foldable.error().reason;
    if (view.leads) view.office = describe_office(world, id);
    view.record = career_of(world, id);
    return json_reply(view);
}

std::vector<Route> person_routes() {
    return {
        {"GET", "leaders", leaders_view, "Leaders", many<PersonSummary>()},
        {"GET", "persons/{person}", person_view, "One named person", one<PersonView>()},
    };
}

}  // namespace orrery::api
