
#include "api/holdings/person_views.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/personnel/crew.hpp"
#include "domains/personnel/demography.hpp"
#include "domains/personnel/leaders.hpp"
#include "domains/personnel/needs.hpp"
#include "domains/personnel/roster.hpp"
#include "domains/personnel/troubles.hpp"
#include "domains/personnel/welfare.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"
#include "script/rules.hpp"

namespace orrery::api {
namespace {

struct CommunitySummary : HomeLabel {
    std::optional<BodyLabel> owner;
    bool yours = false;
    std::string species;
    Count crew = 0, civilians = 0;
    double morale = 0, health = 0;
    std::optional<BodyLabel> speaker;
    std::vector<std::string> troubles;
};
BOOST_DESCRIBE_STRUCT(CommunitySummary, (HomeLabel),
                      (owner, yours, species, crew, civilians, morale, health, speaker, troubles))

struct QuartersView {
    std::string description;
    double gravity_m_s2 = 0;
    personnel::Bounds bears_m_s2{};
    Count berths = 0, cryo_beds = 0, crew_asleep = 0, civilians_asleep = 0, ordered_asleep = 0;
};
BOOST_DESCRIBE_STRUCT(QuartersView, (),
                      (description, gravity_m_s2, bears_m_s2, berths, cryo_beds, crew_asleep,
                       civilians_asleep, ordered_asleep))

struct DailyNeedView {
    std::string good;
    bool vital = false;
    double kg_day = 0, met = 0;
    std::optional<double> days;
};
BOOST_DESCRIBE_STRUCT(DailyNeedView, (), (good, vital, kg_day, met, days))

struct WellbeingView {
    double now = 0, settles_at = 0, base = 0;
    Table<double> causes;
};
BOOST_DESCRIBE_STRUCT(WellbeingView, (), (now, settles_at, base, causes))

struct DutyView {
    std::string id, name, worker, title;
    double share = 0, hands = 0, wanted = 0, labour = 0, skill = 0, bonus = 0;
};
BOOST_DESCRIBE_STRUCT(DutyView, (), (id, name, worker, title, share, hands, wanted, labour, skill, bonus))

struct RosterView {
    bool automatic = false;
    double idle = 0;
    std::vector<DutyView> duties;
};
BOOST_DESCRIBE_STRUCT(RosterView, (), (automatic, idle, duties))

struct CrewGroupView {
    std::string trade, temper;
    Count people = 0;
    double skill = 0, morale = 0;
};
BOOST_DESCRIBE_STRUCT(CrewGroupView, (), (trade, temper, people, skill, morale))

struct LivesView {
    Count children = 0, adults = 0, elders = 0;
    double crew_age_years = 0, births_year = 0, deaths_year = 0, desertions_year = 0;
    Count wishing_to_leave = 0;
};
BOOST_DESCRIBE_STRUCT(LivesView, (),
                      (children, adults, elders, crew_age_years, births_year, deaths_year, desertions_year,
                       wishing_to_leave))

struct HiringView {
    Count posts = 0, recruits = 0, hiring_cr = 0, appointment_cr = 0;
};
BOOST_DESCRIBE_STRUCT(HiringView, (), (posts, recruits, hiring_cr, appointment_cr))

struct MeasureInForce {
    std::string name, until;
};
BOOST_DESCRIBE_STRUCT(MeasureInForce, (), (name, until))

struct CommunityView : CommunitySummary {
    personnel::Level level{};
    QuartersView living;
    std::vector<DailyNeedView> needs;
    WellbeingView crew_morale, civilian_morale, fitness;
    RosterView roster;
    std::vector<CrewGroupView> groups;
    LivesView lives;
    HiringView hiring;
    std::vector<MeasureInForce> measures;
    std::vector<PersonSummary> named;
};
BOOST_DESCRIBE_STRUCT(CommunityView, (CommunitySummary),
                      (level, living, needs, crew_morale, civilian_morale, fitness, roster, groups, lives,
                       hiring, measures, named))

/// Describes the people of one place.
struct Census {
    const World& world;
    Id place;
    const personnel::PeopleRules& rules = world.rules<personnel::PeopleRules>();
    const personnel::Community& community = world.get<personnel::Community>(place);
    const personnel::Species& species = rules.species.rows[community.species];
    Count civilians = personnel::civilians_at(world, place);

    [[nodiscard]] CommunitySummary summary() const {
        CommunitySummary view{label_home(world, place),
                              label_employer(world, place),
                              takes_player_orders(world, place),
                              species.name,
                              community.crew,
                              civilians,
                              personnel::morale_of_all(world, place),
                              personnel::health_of(rules, community)};
        if (const Id speaker = personnel::speaker_of(world, place); speaker != Id::none)
            view.speaker = {speaker, name_of(world, speaker)};
        view.troubles = personnel::troubles_of(world, place);
        return view;
    }

    [[nodiscard]] QuartersView quarters() const {
        const personnel::Sleepers asleep = personnel::sleepers_of(community, civilians);
        const personnel::LifeSupport& support = community.support;
        return {species.description,  support.gravity_m_s2,
                species.gravity_m_s2, support.berths,
                support.cryo_beds,    asleep.crew,
                asleep.civilians,     community.crew_to_sleep + community.civilians_to_sleep};
    }

    [[nodiscard]] std::vector<DailyNeedView> needs() const {
        std::vector<DailyNeedView> views;
        const auto add = [&](Lot lot, bool vital, double met) {
            views.push_back({world.rules<Table<Good>>().ids[lot.good], vital, lot.kg, met,
                             personnel::days_in_store(world, place, lot)});
        };
        const std::vector<Lot> vitals = personnel::daily_needs(world, place);
        for (std::size_t i = 0; i < vitals.size(); ++i) add(vitals[i], true, community.met[i]);
        const std::vector<Lot> comforts = personnel::daily_comforts(world, place);
        add(comforts[0], false, community.medicine_met);
        add(comforts[1], false, community.luxuries_met);
        return views;
    }

    [[nodiscard]] WellbeingView morale(bool crew) const {
        const personnel::ByCause causes = personnel::morale_causes(rules, community, civilians, crew);
        WellbeingView view{crew ? community.crew_morale : community.civilian_morale,
                           personnel::morale_from(rules, causes), rules.welfare.base};
        for (std::size_t i = 0; i < causes.size(); ++i)
            if (causes[i] != 0) view.causes[name_of(static_cast<personnel::Cause>(i))] = causes[i];
        return view;
    }

    /// Want multiplies what illness leaves, so each want is shown as what it takes of the rest.
    [[nodiscard]] WellbeingView health(double medics) const {
        using personnel::Cause;
        const personnel::ByCause illness = personnel::illness_causes(rules, community, civilians, medics);
        WellbeingView view{personnel::health_of(rules, community), 1, 1};
        const auto add = [&](std::string_view cause, double amount) {
            if (amount != 0) view.settles_at += view.causes[cause] = amount;
        };
        add("room", illness[personnel::slot(Cause::room)]);
        add("gravity", illness[personnel::slot(Cause::gravity)]);
        add("medicine", illness[personnel::slot(Cause::comforts)]);
        for (std::size_t i = 0; i < personnel::vital_count; ++i)
            add(name_of(static_cast<Cause>(i)),
                view.settles_at * rules.welfare.strain_illness * (community.met[i] - 1));
        return view;
    }

    [[nodiscard]] RosterView duties(const personnel::Roster& roster) const {
        RosterView view{roster.automatic, roster.idle};
        const double awake = std::ranges::fold_left(roster.hands, roster.idle, std::plus{});
        for (std::size_t i = 0; i < personnel::duty_count; ++i) {
            const personnel::Trade& trade = rules.duties.rows[i];
            const double share = community.roster ? (*community.roster)[i]
                                 : awake > 0      ? roster.hands[i] / awake
                                                  : 0;
            view.duties.push_back({rules.duties.ids[i], trade.name, trade.worker, trade.title, share,
                                   roster.hands[i], community.work[i], roster.hands[i] * roster.efficiency[i],
                                   community.skill[i], community.duty_bonus[i]});
        }
        return view;
    }

    [[nodiscard]] std::vector<CrewGroupView> groups() const {
        std::vector<CrewGroupView> views;
        for (std::size_t i = 0; i < community.groups.size(); ++i) {
            const std::size_t trade = personnel::trade_of_group(i);
            if (const auto [people, skill] = community.groups[i]; people > 0)
                views.push_back({rules.duties.ids[trade], temper_names[i % personnel::temper_count], people,
                                 skill,
                                 personnel::mood_of(rules, community, trade, personnel::temper_of_group(i))});
        }
        return views;
    }

    [[nodiscard]] LivesView lives() const {
        const personnel::VitalRates rates = personnel::vital_rates(rules, community, civilians);
        const Count children = std::llround(personnel::real(civilians) * community.children);
        const Count elders = std::min<Count>(std::llround(personnel::real(civilians) * community.elders),
                                             civilians - children);
        return {children,
                civilians - children - elders,
                elders,
                community.crew_age_years,
                script::rule(world, script::Rule::births, place,
                             rates.births * multiplier(world, place, personnel::growth_stat)),
                rates.deaths(),
                personnel::desertion_rate(world, community),
                personnel::wishing_to_leave(world, place)};
    }

    [[nodiscard]] CommunityView whole() const {
        const personnel::Roster roster = personnel::roster_of(rules, community);
        CommunityView view{summary(),
                           community.level,
                           quarters(),
                           needs(),
                           morale(true),
                           morale(false),
                           health(roster.labour(personnel::slot(personnel::Duty::medicine))),
                           duties(roster),
                           groups(),
                           lives(),
                           {community.posts, personnel::recruits_at(world, place), rules.work.hiring_cr,
                            rules.leaders.appointment_cr}};
        for (const personnel::Measure& measure : community.measures)
            if (measure.until > world.now())
                view.measures.push_back({rules.duties.rows[personnel::slot(measure.duty)].action.name,
                                         format_date(measure.until)});
        for (const Id person : community.named) view.named.push_back(summarise_person(world, person));
        return view;
    }
};

}  // namespace

Reply communities_view(const World& world, const Request& request) {
    std::vector<CommunitySummary> views;
    for (const Id place : seen(world, request, personnel::communities(world)))
        if (personnel::people_at(world, place) > 0) views.push_back(Census{world, place}.summary());
    return list_reply(views);
}

Reply community_view(const World& world, const Request& request) {
    const Id place = find_seen(world, request, personnel::communities(world), "place", "ship or colony");
    return json_reply(Census{world, place}.whole());
}

std::vector<Route> people_routes() {
    return {
        {"GET", "people", communities_view, "Every place where people live", many<CommunitySummary>()},
        {"GET", "people/{place}", community_view, "The people of one place", one<CommunityView>()},
    };
}

}  // namespace orrery::api
