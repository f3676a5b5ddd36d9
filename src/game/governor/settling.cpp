#include "game/governor/settling.hpp"

#include <ranges>

#include "core/sorting.hpp"
#include "domains/faction/words.hpp"
#include "domains/infrastructure/founding.hpp"
#include "domains/infrastructure/sites.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/orbital/body.hpp"
#include "domains/orbital/swarm.hpp"
#include "game/agendas/gauge.hpp"
#include "game/automation/rules.hpp"
#include "game/governor/prospects.hpp"
#include "game/governor/region.hpp"
#include "game/knowledge/charts.hpp"
#include "game/missions/planner.hpp"
#include "game/missions/sources.hpp"
#include "kernel/names.hpp"
#include "kernel/orders.hpp"
#include "kernel/owners.hpp"

namespace orrery::game {
namespace {

constexpr auto settlers_footing = infrastructure::Footing::surface;

/// The first goal that only a colony can meet.
const Goal* goal_for_colony(const std::vector<Goal>& goals) {
    constexpr std::array<std::string_view, 6> measures{"colonies", "colonists", "buildings",
                                                       "service",  "output",    "self_sufficient"};
    const auto found = std::ranges::find_if(goals, [&](const Goal& goal) {
        return goal.condition.at_least && std::ranges::contains(measures, goal.condition.measure);
    });
    return found == goals.end() ? nullptr : &*found;
}

std::vector<Id> peopled_colonies(const World& world, Id faction) {
    std::vector<Id> colonies = world.with<infrastructure::Colony>();
    std::erase_if(colonies, [&](Id colony) {
        return owner_of(world, colony) != faction || personnel::people_at(world, colony) == 0;
    });
    return colonies;
}

/// What settlers could not make on a surveyed body.
struct Wants {
    bool vital = false;
    std::vector<std::string> goods;
};

Wants wants_on(const Steward& steward, Id ship, Id body) {
    const World& world = steward.world;
    const std::string& species = personnel::species_at(world, ship);
    const infrastructure::Site site{body, settlers_footing};
    const auto around = surroundings_of(world, mechatronic::SkyAt(world), site, species);
    const auto recipes = Prospects(world, steward.faction, site, around)
                             .recipes(world, std::vector<bool>(world.rules<Table<Good>>().size()));
    Wants wants;
    const auto ask = [&](GoodRow good) {
        if (const std::string name = mechatronic::good_in_words(world, good);
            !recipes[good] && !std::ranges::contains(wants.goods, name))
            wants.goods.push_back(name);
    };
    for (const Lot& need :
         personnel::daily_needs(world.content(), species, 1, {.breathes_outside = around.breathable}))
        if (need.kg > 0) ask(need.good);
    wants.vital = !wants.goods.empty();
    for (const std::string& good : world.rules<AutomationRules>().settling.goods)
        ask(good_row(world.content(), good));
    for (const Goal& goal : steward.goals)
        if (goal.condition.measure == "output" || goal.condition.measure == "self_sufficient")
            ask(good_row(world.content(), goal.condition.of.value_or("")));
    return wants;
}

/// The tracked worlds with ground that settlers might choose, the mildest first.
std::vector<Id> likely_homes(const Steward& steward) {
    const World& world = steward.world;
    const auto [coldest_k, hottest_k] = world.rules<AutomationRules>().settling.mild_k;
    std::vector<Id> bodies = bodies_known(world, steward.faction, Acquaintance::tracked);
    std::erase_if(bodies, [&](Id body) {
        return !world.has<orbital::Heavy>(body) ||
               !infrastructure::check_site(world, {body, settlers_footing});
    });
    sort_stably(bodies, {}, [&](Id id) {
        const auto& body = world.get<orbital::Body>(id);
        // A planet has more kinds of ore than a moon, which is worth this much cold.
        constexpr double planet_k = 60;
        return std::abs(body.temperature_k.value_or(0) - (coldest_k + hottest_k) / 2) +
               (body.kind == orbital::BodyKind::planet ? 0 : planet_k);
    });
    return bodies;
}

/// Nobody is left to fly the ship once all have landed, so it first makes the surveys that goals ask for.
/// Says whether the landing must wait.
bool survey_before_landing(Steward& steward, Id ship, Id home, bool patient) {
    const World& world = steward.world;
    const auto goal = std::ranges::find_if(steward.goals, [](const Goal& any) {
        return !any.met && any.condition.measure == "bodies_surveyed" && any.condition.at_least;
    });
    if (goal == steward.goals.end()) return false;
    std::vector<std::pair<double, Id>> near;
    for (const Id body : bodies_known(world, steward.faction, Acquaintance::tracked)) {
        if (acquaintance(world, steward.faction, body) >= Acquaintance::surveyed ||
            world.has<orbital::Swarm>(body) || !agendas::is_of_sort(world, body, goal->condition.of))
            continue;
        if (const auto trip = missions::rough_trip(world, ship, home, body))
            near.emplace_back(missions::cost_km_s(world, *trip), body);
    }
    std::ranges::sort(near);
    // A nearer body may be tracked yet.
    if (patient && !near.empty() &&
        near.front().first > world.rules<AutomationRules>().settling.short_trip_km_s)
        return true;
    for (const Id body :
         near | std::views::values | std::views::take(world.rules<AutomationRules>().settling.most_tries)) {
        const StartMission tour{
            .name = fmt::format("A look at {}", name_of(world, body)),
            .ships = {ship},
            .steps = {{.kind = StepKind::survey, .body = body}, {.kind = StepKind::go, .body = home}},
            .automated = true};
        if (!check_order(world, steward.faction, tour)) continue;
        const missions::ShipForecast forecast = missions::plan_mission(world, tour).ships.front();
        if (forecast.outlook != missions::Outlook::done || forecast.endurance_days < days_per_year) continue;
        return steward
            .act(ship, tour,
                 fmt::format("Send {} to survey {}, and back.", name_of(world, ship), name_of(world, body)),
                 fmt::format("Nobody will be left aboard to do it later. {}", for_task(*goal)))
            .has_value();
    }
    return patient;
}

void land_settlers(Steward& steward, Id ship, Id body, const Wants& wants) {
    const World& world = steward.world;
    const auto chartered = std::ranges::find_if(
        steward.goals, [](const Goal& goal) { return goal.condition.charter.has_value(); });
    const infrastructure::FoundColony order{
        .from = ship,
        .name = colony_name(world, steward.faction, body,
                            chartered == steward.goals.end() ? std::nullopt : chartered->condition.charter),
        .footing = settlers_footing,
        .crew = personnel::crew_at(world, ship),
        .civilians = personnel::civilians_at(world, ship),
        .cargo = true};
    const std::string what =
        fmt::format("Found {} on {}, with all hands and cargo.", order.name, name_of(world, body));
    const std::string why = wants.goods.empty()
                                ? "Its ground and air have all that a colony needs."
                                : fmt::format("It cannot make {}, but there is no better place in reach.",
                                              faction::listed(wants.goods));
    if (const auto done = steward.act(ship, order, what, why); !done)
        steward.report(ship, what, done.error().reason);
}

void find_home(Steward& steward, Id ship, const Goal& goal) {
    const World& world = steward.world;
    const SettlingRules& rules = world.rules<AutomationRules>().settling;
    HomeSearch& search = steward.memory<HomeSearch>(ship);
    if (!search.since) search.since = world.now();
    const bool patient =
        static_cast<double>(world.now() - search.since.value_or(0)) < rules.patience_days * seconds_per_day;
    const Id here = world.get<mechatronic::Location>(ship).body;
    const auto is_surveyed = [&](Id body) {
        return acquaintance(world, steward.faction, body) >= Acquaintance::surveyed;
    };
    const auto is_mild = [&](Id body) {
        const auto& facts = world.get<orbital::Body>(body);
        return facts.kind == orbital::BodyKind::planet && facts.temperature_k >= rules.mild_k[0] &&
               facts.temperature_k <= rules.mild_k[1];
    };
    const std::vector<Id> homes = likely_homes(steward);
    if (patient && std::ranges::none_of(homes, is_mild))
        return steward.report(ship, "Choose a world to settle.",
                              "Its sensors have yet to track a mild planet.");
    const bool may_go_on = search.tries < rules.most_tries;
    // First a place that has or may have everything; failing that, one where they can at least live.
    for (const bool choosy : {true, false}) {
        for (const Id body : homes) {
            const Wants wants = is_surveyed(body) ? wants_on(steward, ship, body) : Wants{};
            if (wants.vital || (choosy && !wants.goods.empty())) continue;
            if (body == here && is_surveyed(body)) {
                if (!survey_before_landing(steward, ship, body, patient))
                    land_settlers(steward, ship, body, wants);
                return;
            }
            if (body != here && !may_go_on) continue;
            StartMission voyage{.name = fmt::format("A home on {}", name_of(world, body)),
                                .ships = {ship},
                                .steps = {{.kind = StepKind::survey, .body = body}}};
            voyage.automated = true;
            const auto sent = steward.act(
                ship, voyage,
                fmt::format("Send {} to survey {}.", name_of(world, ship), name_of(world, body)),
                fmt::format("It is the mildest world that may suit a colony. {}", for_task(goal)));
            if (!sent) continue;
            steward.memory<HomeSearch>(ship).tries += *sent && body != here ? 1 : 0;
            return;
        }
    }
    steward.report(ship, "Choose a world to settle.", "No tracked world in its reach could feed its people.");
}

/// Gives a goal's charter to a colony that has none, or else founds one beside the first.
void charter_colony(Steward& steward, const Goal& goal, const std::string& charter) {
    const World& world = steward.world;
    const std::vector<Region> regions = regions_of(steward);
    const std::string& title = world.rules<Table<CharterRules>>().at(charter, "charter").name;
    for (const Id colony : regions | std::views::join) {
        if (world.has<Charter>(colony)) continue;
        std::ignore = steward.act(colony, SetCharter{colony, charter},
                                  fmt::format("Give {} the charter {}.", name_of(world, colony), title),
                                  for_task(goal));
        return;
    }
    if (regions.empty() || !goal.open) return;
    const auto spare = [&](Id colony) {
        return personnel::people_at(world, colony) -
               std::max(colonists_wanted(steward.goals, charter_of(world, colony)),
                        world.rules<AutomationRules>().settling.least_people);
    };
    const Id from = regions[0][0];
    const Count people =
        std::min(spare(from), std::max(colonists_wanted(steward.goals, charter) + 2,
                                       world.rules<AutomationRules>().settling.least_people));
    const Id body = world.get<mechatronic::Location>(from).body;
    const std::string name = colony_name(world, steward.faction, body, charter);
    const std::string what = fmt::format("Found {} from {}.", name, name_of(world, from));
    if (people < 2) return steward.report(from, what, "It has no people to spare.");
    const Count crew = personnel::crew_at(world, from) * people / personnel::people_at(world, from);
    const infrastructure::FoundColony order{
        .from = from,
        .name = name,
        .footing =
            world.get<mechatronic::Location>(from).landed ? settlers_footing : infrastructure::Footing::orbit,
        .crew = crew,
        .civilians = std::min(people - crew, personnel::civilians_at(world, from))};
    if (const auto done = steward.act(from, order, what, for_task(goal)); !done)
        steward.report(from, what, done.error().reason);
}

}  // namespace

std::string colony_name(const World& world, Id faction, Id body, const std::optional<std::string>& charter) {
    const auto& charters = world.rules<Table<CharterRules>>();
    const std::vector<std::string>& names =
        (charter ? charters.at(*charter, "charter") : charters.rows.at(0)).names;
    const std::vector<Id> colonies = world.with<infrastructure::Colony>();
    const std::size_t first = world.stream("colony_names").fork(faction).below(names.size());
    for (std::size_t i = 0;; ++i) {
        std::string name =
            faction::fill_in(names[(first + i) % names.size()], {{"body", name_of(world, body)}});
        if (i >= names.size()) name += fmt::format(" {}", i / names.size() + 1);
        if (std::ranges::none_of(colonies, [&](Id colony) { return name_of(world, colony) == name; }))
            return name;
    }
}

bool is_settling(const Steward& steward, Id ship) {
    const World& world = steward.world;
    if (!goal_for_colony(steward.goals) || personnel::people_at(world, ship) < 2) return false;
    const std::vector<Lot> kit = lots_of(world.content(), world.rules<infrastructure::Rules>().kit.cost_t);
    return std::ranges::all_of(kit,
                               [&](const Lot& lot) {
                                   return static_cast<double>(world.get<Stores>(ship).kg[lot.good]) >= lot.kg;
                               }) &&
           peopled_colonies(world, steward.faction).empty();
}

void plan_settling(Steward& construction) {
    const World& world = construction.world;
    const Goal* first = goal_for_colony(construction.goals);
    if (!first) return;
    const std::vector<Id> colonies = peopled_colonies(world, construction.faction);
    if (colonies.empty()) {
        for (const Id ship : construction.charges<mechatronic::Ship>())
            if (is_settling(construction, ship) && mission_of(world, ship) == Id::none &&
                world.has<mechatronic::Location>(ship) && !world.has<mechatronic::Tasks>(ship))
                find_home(construction, ship, *first);
        return;
    }
    for (const Goal& goal : construction.goals) {
        const std::optional<std::string>& charter = goal.condition.charter;
        if (!charter || std::ranges::any_of(
                            colonies, [&](Id colony) { return is_in_scope(world, colony, goal.condition); }))
            continue;
        return charter_colony(construction, goal, *charter);
    }
}

}  // namespace orrery::game
