#include "game/knowledge/sources.hpp"

#include <algorithm>

#include "core/maths.hpp"
#include "domains/biosphere/biomass.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "domains/personnel/leaders.hpp"
#include "game/generation/nature.hpp"
#include "game/knowledge/facts.hpp"
#include "game/knowledge/state.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::knowledge {
namespace {

/// By GoodRow: the work that makes it, going by the first building that is run for it.
struct Trades {
    explicit Trades(const Content& content) : of_good(content.get<Table<Good>>().size()) {
        using infrastructure::Group;
        for (const infrastructure::Process& process :
             content.derived<infrastructure::Catalogue>().processes) {
            if (process.makes.empty() || of_good[process.makes[0].good]) continue;
            const Group group = process.building->group;
            of_good[process.makes[0].good] = group == Group::mining     ? Source::digging
                                             : group == Group::refining ? Source::refining
                                             : group == Group::farming  ? Source::growing
                                                                        : Source::making;
        }
    }

    std::vector<std::optional<Source>> of_good;
};

struct Census {
    const World& world;
    Doings doings{};

    void add(Source source, double amount) { doings[std::to_underlying(source)] += amount; }

    void count_ship(const mechatronic::Ship& ship, const Gear& gear) {
        using mechatronic::Rating;
        add(Source::hulls, ship.totals.dry_t);
        add(Source::voyages, gear.body == Id::none ? 1 : 0);
        add(Source::growing, in_tonnes(gear.food_kg_day));
        if (mechatronic::is_digging(world, gear.place))
            add(Source::digging, world.get<mechatronic::Tasks>(gear.place).dig_t_day);
        if (!std::ranges::all_of(ship.refining, &mechatronic::Refining::resting))
            add(Source::refining, ship.totals.working[Rating::refining_t_day]);
    }

    void count_colony(const infrastructure::Colony& colony, Id id) {
        add(Source::building, colony.queue.empty() ? 0 : 1);
        const auto& processes = infrastructure::catalogue_of(world).processes;
        for (const infrastructure::Works& works : colony.works)
            if (processes[works.process].building->group == infrastructure::Group::terraforming)
                add(Source::terraforming, static_cast<double>(works.on()));
        const auto& trades = world.content().derived<Trades>().of_good;
        const auto& made_kg_day = world.get<infrastructure::Turnover>(id).made_kg_day;
        for (GoodRow good = 0; good < made_kg_day.size(); ++good)
            if (const auto& trade = trades[good]) add(*trade, in_tonnes(made_kg_day[good]));
    }

    void count_people(Id place) {
        const auto& community = world.get<personnel::Community>(place);
        const Count civilians = personnel::civilians_at(world, place);
        const auto asleep = personnel::sleepers_of(community, civilians);
        add(Source::people, static_cast<double>(community.crew + civilians - asleep.crew - asleep.civilians));
        for (const Id person : community.named)
            add(Source::leaders, world.has<personnel::Leader>(person) ? 1 : 0);
    }

    void count_watched(Id body) {
        add(Source::weather, has_air(world, body) ? 1 : 0);
        add(Source::wildlife, world.has<biosphere::Biosphere>(body) ? 1 : 0);
        const auto* nature = world.find<Nature>(body);
        add(Source::natives, nature && nature->life >= Life::preindustrial ? 1 : 0);
    }
};

void credit(Study& study, std::size_t source_index, double data_gb) {
    study.by_source_gb[source_index] += data_gb;
    study.gathered_gb += data_gb;
    study.waiting_gb += data_gb;
}

}  // namespace

Doings doings_of(const World& world, Id faction, const std::vector<Gear>& gear) {
    Census census{world};
    std::vector<Id> watched;
    std::vector<Id> stood_on;
    for (const Gear& own : gear) {
        census.add(Source::sensors, own.sensor_m2);
        census.add(Source::scientists, own.scientists);
        census.add(Source::power, own.power_kw);
        census.add(Source::building, world.has<mechatronic::Yard>(own.place) ? 1 : 0);
        if (own.crewed) census.count_people(own.place);
        if (const auto* ship = world.find<mechatronic::Ship>(own.place)) census.count_ship(*ship, own);
        if (const auto* colony = world.find<infrastructure::Colony>(own.place))
            census.count_colony(*colony, own.place);
        if (own.body == Id::none || own.sensor_m2 <= 0) continue;
        if (!std::ranges::contains(watched, own.body)) watched.push_back(own.body);
        if (own.landed && !std::ranges::contains(stood_on, own.body)) stood_on.push_back(own.body);
    }
    census.add(Source::ground, static_cast<double>(stood_on.size()));
    // Data from its life or air would give away what only a survey reveals.
    for (const Id body : watched)
        if (acquaintance(world, faction, body) >= Acquaintance::surveyed) census.count_watched(body);
    return census.doings;
}

double inflow_gb_day(const World& world, Id faction, const Feed& feed, const Doings& doings) {
    const double amount = is_steady(feed.from) ? doings[std::to_underlying(feed.from)] : 0;
    if (amount <= 0) return 0;
    return feed.gb * maths::pow(amount, world.rules<ScienceRules>().returns_power) *
           multiplier(world, faction, data_stat);
}

void gather(World& world, Id faction, const Doings& doings, double days) {
    const auto& branches = branches_of(world).rows;
    auto& studies = world.get<Science>(faction).studies;
    for (std::size_t row = 0; row < branches.size(); ++row)
        for (std::size_t i = 0; i < branches[row].sources.size(); ++i)
            credit(studies[row], i, days * inflow_gb_day(world, faction, branches[row].sources[i], doings));
}

void gain_from(World& world, Id faction, Source source, double amount) {
    const auto& branches = branches_of(world).rows;
    auto& studies = world.get<Science>(faction).studies;
    for (std::size_t row = 0; row < branches.size(); ++row)
        for (std::size_t i = 0; i < branches[row].sources.size(); ++i)
            if (const Feed& feed = branches[row].sources[i]; feed.from == source)
                credit(studies[row], i, feed.gb * amount * multiplier(world, faction, data_stat));
}

}  // namespace orrery::game::knowledge
