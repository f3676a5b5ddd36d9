#include "core/maths.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/personnel/orders.hpp"
#include "domains/personnel/state.hpp"
#include "game/automation/rules.hpp"
#include "game/governor/region.hpp"
#include "game/governor/settling.hpp"
#include "kernel/names.hpp"

namespace orrery::game {
namespace {

/// The workers that a colony has a steady use for. Works that make goods stand idle for much of the time.
double steady_jobs(const World& world, Id id) {
    constexpr double busy_share = 0.3;
    const auto& processes = infrastructure::catalogue_of(world).processes;
    const auto& colony = world.get<infrastructure::Colony>(id);
    double jobs = colony.queue.empty() ? 0 : 10;
    for (const infrastructure::Works& works : colony.works) {
        const infrastructure::Process& process = processes[works.process];
        jobs += static_cast<double>(works.on()) * process.building->workers *
                (process.makes.empty() ? 1 : busy_share);
    }
    return jobs;
}

/// Moves people from the colony that has most beyond its share to the one that lacks most.
void spread_people(Steward& steward, const Region& region) {
    const World& world = steward.world;
    const Count fewest = world.rules<AutomationRules>().settling.least_people;
    const auto promised = [&](Id colony) {
        return std::max(fewest, colonists_wanted(steward.goals, charter_of(world, colony)) + 1);
    };
    double people = 0;
    double jobs = 0;
    for (const Id colony : region) {
        people += static_cast<double>(personnel::people_at(world, colony));
        jobs += steady_jobs(world, colony);
    }
    const auto excess = [&](Id colony) {
        const Count here = personnel::people_at(world, colony);
        const Count share = std::max(
            promised(colony), static_cast<Count>(people * steady_jobs(world, colony) / std::max(jobs, 1.0)));
        return std::max(here - share, -personnel::room_for(world, colony));
    };
    const auto owed = [&](Id colony) {
        return std::min(promised(colony) - personnel::people_at(world, colony),
                        personnel::room_for(world, colony));
    };
    const Id neediest = std::ranges::max(region, {}, owed);
    const bool for_goal = owed(neediest) > 0;
    const Id to = for_goal ? neediest : std::ranges::min(region, {}, excess);
    const Id from = for_goal ? std::ranges::min(region, {}, owed) : std::ranges::max(region, {}, excess);
    const Count count = for_goal ? std::min(owed(to), -owed(from)) : std::min(excess(from), -excess(to));
    // A move for work alone must be worth the upheaval.
    if (from == to || count < (for_goal ? 1 : std::max<Count>(4, personnel::people_at(world, to) / 5)))
        return;
    const Count civilians = std::min(count, personnel::civilians_at(world, from));
    std::ignore = steward.act(
        to, mechatronic::Board{from, to, count - civilians, civilians},
        fmt::format("Move {} from {} to {}.",
                    count == 1 ? "one person" : fmt::format("{} people", fmt::group_digits(count)),
                    name_of(world, from), name_of(world, to)),
        for_goal ? "It has fewer people than it should." : "It has more work for them.");
}

/// Crew have no children, so a colony of crew alone would grow old and end.
void start_families(Steward& steward, Id colony) {
    const World& world = steward.world;
    const Count crew = personnel::crew_at(world, colony);
    const bool settled =
        world.now() - world.get<infrastructure::Colony>(colony).founded > 3 * seconds_per_year;
    if (!settled || !world.has<Charter>(colony) || personnel::civilians_at(world, colony) > 0 || crew < 8)
        return;
    std::ignore = steward.act(
        colony, personnel::Retire{{colony, crew / 3}},
        fmt::format("Release {} of the crew of {} to civilian life.", crew / 3, name_of(world, colony)),
        "Only civilians raise families.");
}

/// Hires for the ships that wait at a colony's body for a crew.
void hire_for_ships(Steward& steward, Id colony, const std::vector<Id>& ships) {
    const World& world = steward.world;
    const Id body = world.get<mechatronic::Location>(colony).body;
    Count lacking = 0;
    for (const Id ship : ships)
        if (const auto* at = world.find<mechatronic::Location>(ship);
            at && at->body == body && !world.has<HomeSearch>(ship) &&
            world.get<mechatronic::Ship>(ship).carrier == Id::none)
            lacking += mechatronic::crew_lacking(world, ship);
    const Count hired =
        std::min(lacking - personnel::crew_at(world, colony), personnel::civilians_at(world, colony) / 10);
    if (hired > 0)
        std::ignore = steward.act(colony, personnel::Hire{{colony, hired}},
                                  fmt::format("Hire {} crew at {}.", hired, name_of(world, colony)),
                                  "Ships there are short of hands.");
}

/// Sleepers hardly eat: spare hands sleep while rations are short, and wake when there is plenty.
void mind_sleepers(Steward& steward, Id ship) {
    constexpr double short_days = 120;
    constexpr double plenty_days = 500;
    const World& world = steward.world;
    const auto* community = world.find<personnel::Community>(ship);
    if (!community || community->support.cryo_beds == 0 || community->crew == 0) return;
    const auto shortest = mechatronic::endurance_of(world, ship, 0).shortest;
    const double days = shortest ? shortest->days : maths::infinity;
    const personnel::Sleepers asleep = sleepers_of(*community, personnel::civilians_at(world, ship));
    const Count awake = personnel::people_at(world, ship) - asleep.crew - asleep.civilians;
    const Count needed = mechatronic::crew_needed(world.get<mechatronic::Ship>(ship));
    const Count waking = std::min(community->crew_to_sleep, community->support.berths - awake);
    if (waking > 0 &&
        days * static_cast<double>(std::max<Count>(awake, 1)) / static_cast<double>(awake + waking) >
            plenty_days) {
        std::ignore = steward.act(ship, personnel::Wake{{ship, waking}},
                                  fmt::format("Wake {} of the crew of {}.", waking, name_of(world, ship)),
                                  "There is work for them, and enough to live on.");
        return;
    }
    const Count beds = community->support.cryo_beds - asleep.crew - asleep.civilians;
    const Count crew = std::clamp<Count>(community->crew - asleep.crew - needed, 0, beds);
    const Count civilians = std::min(personnel::civilians_at(world, ship) - asleep.civilians, beds - crew);
    if (shortest && days < short_days && crew + civilians > 0)
        std::ignore = steward.act(
            ship, personnel::Sleep{{ship, crew, civilians}},
            fmt::format("Put {} people to sleep aboard {}.", crew + civilians, name_of(world, ship)),
            fmt::format("Its {} lasts only {:.0f} days.", mechatronic::good_in_words(world, shortest->good),
                        days));
}

}  // namespace

void plan_crew(Steward& crew) {
    constexpr double every_days = 30;
    const std::vector<Id> ships = crew.charges<mechatronic::Ship>();
    for (const Id ship : ships)
        if (crew.is_due(ship, every_days)) mind_sleepers(crew, ship);
    for (const Region& region : regions_of(crew)) {
        if (!crew.is_due(region[0], every_days)) continue;
        if (region.size() > 1) spread_people(crew, region);
        start_families(crew, region[0]);
        hire_for_ships(crew, region[0], ships);
    }
}

}  // namespace orrery::game
