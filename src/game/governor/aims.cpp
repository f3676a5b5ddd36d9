#include "game/governor/aims.hpp"

#include <ranges>

#include "core/sorting.hpp"
#include "domains/economy/markets/market.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "kernel/names.hpp"

namespace orrery::game {
namespace {

using infrastructure::ProcessRow;

/// Turns what a region is for into demands on its blueprint.
class Aims {
public:
    Aims(Steward& steward, const Region& region, Blueprint& plan)
        : steward_(steward),
          world_(steward.world),
          region_(region),
          plan_(plan),
          catalogue_(infrastructure::catalogue_of(world_)),
          rules_(world_.rules<AutomationRules>().governor) {
        for (const Id colony : region)
            workers_ += personnel::crew_labour(world_, colony) + personnel::civilian_labour(world_, colony);
    }

    void keep_alive() {
        using infrastructure::Service;
        for (const Id colony : region_) {
            const auto people =
                static_cast<double>(std::max(personnel::people_at(world_, colony),
                                             colonists_wanted(steward_.goals, charter_of(world_, colony))));
            if (!world_.get<infrastructure::Colony>(colony).surroundings.breathable)
                plan_.serve(colony, Service::served, people * rules_.margin,
                            "Its air and water need recycling.");
            plan_.serve(colony, Service::homes, people, "Its people need homes.");
            for (const Lot& need : personnel::daily_needs(world_, colony)) {
                const std::string name = mechatronic::good_in_words(world_, need.good);
                const std::string why = fmt::format("Its people need {}.", name);
                if (plan_.provide(need.good, need.kg * rules_.margin, why, reliance_for(need.good))) continue;
                steward_.report(
                    colony, fmt::format("Make {} at {}.", name, name_of(world_, colony)),
                    "Neither its ground nor its air has all that this takes, so it must be brought in.");
            }
        }
        for (const Id colony : region_) fuel_plants(colony);
    }

    /// `work_days` is what the rest of the plan takes.
    void gather_builders(double work_days) {
        const Id colony = region_[0];
        const double hands = catalogue_.rules.builders_share * workers_;
        // A yard that took all the workers would leave nobody to farm.
        constexpr double least_workers = 10;
        if (workers_ >= least_workers && work_days > hands * rules_.yard_days)
            plan_.serve(colony, infrastructure::Service::builders, 1,
                        "There is far more to build than hands alone can raise.");
    }

    void make_materials(const std::vector<double>& bill_kg) {
        for (GoodRow good = 0; good < bill_kg.size(); ++good) {
            const double lacking_kg = bill_kg[good] - plan_.stock_kg[good];
            if (lacking_kg <= 0 || plan_.imported[good]) continue;
            // All that is in store is spoken for, so it cannot make up the lack.
            const double held_kg = std::exchange(plan_.stock_kg[good], 0);
            plan_.provide(good, lacking_kg / (rules_.materials_years * days_per_year),
                          fmt::format("The stores lack {} of {} for what is planned.",
                                      format_mass(lacking_kg), mechatronic::good_in_words(world_, good)));
            plan_.stock_kg[good] = held_kg;
        }
    }

    void meet_goals() {
        // A chain may bring the very buildings that a goal counts, so those goals come last.
        for (const bool counting : {false, true})
            for (const Goal& goal : steward_.goals)
                if (goal.open && goal.condition.at_least &&
                    (goal.condition.measure == "buildings") == counting)
                    meet(goal);
    }

    void keep_in_repair() {
        plan_.provide(catalogue_.parts, repairs_kg_day() * rules_.margin,
                      "Its buildings need parts for their repairs.");
    }

    /// Plans for all that its markets use and export of each good that is dear there.
    void answer_prices() {
        if (workers_ < rules_.least_trading_workers) return;
        for (GoodRow good = 0; good < catalogue_.good_count; ++good) {
            if (!plan_.is_native(good) || plan_.workers_needed() > workers_) continue;
            double kg_day = 0;
            for (const Id colony : region_)
                if (is_dear(world_, colony, good)) {
                    const auto& listing =
                        world_.get<economy::Market>(economy::market_at(world_, colony)).listings[good];
                    kg_day += listing.demand_kg_day + listing.exports_kg_day;
                }
            if (kg_day * rules_.margin > plan_.asked_kg_day[good])
                plan_.provide(
                    good, kg_day * rules_.margin - plan_.asked_kg_day[good],
                    fmt::format("The price of {} is high.", mechatronic::good_in_words(world_, good)),
                    Blueprint::Reliance::nothing);
        }
    }

    void prosper() {
        // The share of its workers that a region may tie to what it could do without.
        constexpr double most_busy = 0.7;
        const auto has_hands = [&] { return plan_.workers_needed() < most_busy * workers_; };
        for (const Id colony : region_) {
            const auto people = static_cast<double>(personnel::people_at(world_, colony));
            if (may_grow())
                plan_.serve(colony, infrastructure::Service::homes, people / rules_.crowding,
                            "Families need room to grow.");
            for (const Lot& lot : personnel::daily_comforts(world_, colony))
                if (has_hands() && plan_.recipe(lot.good))
                    plan_.provide(
                        lot.good, lot.kg,
                        fmt::format("Its people want {}.", mechatronic::good_in_words(world_, lot.good)));
            const auto* charter = world_.rules<Table<CharterRules>>().find(charter_of(world_, colony));
            for (std::size_t i = 0; charter && i < charter->per_thousand.size(); ++i) {
                const ProcessRow row = catalogue_.row_of(charter->per_thousand.ids[i]);
                if (has_hands() && plan_.pace(colony, row) > 0)
                    plan_.require(colony, row,
                                  static_cast<Count>(charter->per_thousand.rows[i] * people / 1000),
                                  fmt::format("Its charter is {}.", charter->name));
            }
            plan_.power(colony);
        }
    }

    /// Research that is left to automation would otherwise wait for a task that asks for it.
    void keep_a_laboratory() {
        if (workers_ >= rules_.least_trading_workers && plan_.workers_needed() < workers_ &&
            mode_of(world_, steward_.faction, Area::research) != Mode::manual)
            build_somewhere(infrastructure::Service::research, "Data is of no use without a laboratory.");
    }

private:
    /// A town that nobody has given a purpose keeps its size, and so does not outgrow its suppliers.
    [[nodiscard]] bool may_grow() const {
        return std::ranges::any_of(region_, [&](Id colony) { return world_.has<Charter>(colony); });
    }

    [[nodiscard]] Blueprint::Reliance reliance_for(GoodRow good) const {
        const bool asked = std::ranges::any_of(steward_.goals, [&](const Goal& goal) {
            return goal.open && goal.condition.measure == "self_sufficient" &&
                   goal.condition.of == world_.rules<Table<Good>>().ids[good];
        });
        return asked && plan_.is_native(good) ? Blueprint::Reliance::nothing
                                              : Blueprint::Reliance::stores_and_imports;
    }

    void fuel_plants(Id colony) {
        plan_.power(colony);
        for (ProcessRow row = 0; row < catalogue_.processes.size(); ++row)
            if (catalogue_.processes[row].rank == infrastructure::Rank::power &&
                plan_.planned(colony, row) > 0)
                plan_.require(colony, row, plan_.planned(colony, row), "Its power plants need fuel.");
    }

    [[nodiscard]] double repairs_kg_day() const {
        double t_year = 0;
        for (const Id colony : region_)
            for (ProcessRow row = 0; row < catalogue_.processes.size(); ++row)
                t_year += static_cast<double>(plan_.planned(colony, row)) *
                          catalogue_.processes[row].building->parts_t_year;
        return t_year * kg_per_t / days_per_year;
    }

    /// What the colonies in a goal's scope will have, by a figure for each building.
    [[nodiscard]] double planned_total(const Goal& goal,
                                       const std::function<double(Id, ProcessRow)>& each) const {
        double total = 0;
        for (const Id colony : region_)
            for (ProcessRow row = 0; row < catalogue_.processes.size(); ++row)
                if (const Count count = plan_.planned(colony, row);
                    count > 0 && is_in_scope(world_, colony, goal.condition))
                    total += static_cast<double>(count) * each(colony, row);
        return total;
    }

    void meet(const Goal& goal) {
        const Condition& condition = goal.condition;
        const auto in_scope =
            std::ranges::find_if(region_, [&](Id colony) { return is_in_scope(world_, colony, condition); });
        if (in_scope == region_.end()) return;
        const Id colony = *in_scope;
        const double least = condition.at_least.value_or(0);
        const std::string& kind = condition.measure;
        const std::string of = condition.of.value_or("");
        const std::string why = for_task(goal);
        bool possible = true;
        if (kind == "self_sufficient") {
            possible = close_chain(good_row(world_.content(), of), why);
        } else if (goal.met) {
            return;
        } else if (kind == "output") {
            possible = raise_output(goal, colony, good_row(world_.content(), of));
        } else if (kind == "stock") {
            const GoodRow good = good_row(world_.content(), of);
            const double lacking_kg = std::max(1.0, least * kg_per_t - plan_.stock_kg[good]);
            possible = plan_.provide(good, lacking_kg / (rules_.materials_years * days_per_year), why,
                                     plan_.is_native(good) ? Blueprint::Reliance::nothing
                                                           : Blueprint::Reliance::stores_and_imports);
        } else if (kind == "buildings") {
            possible = count_buildings(goal, colony, of);
        } else if (kind == "service") {
            possible = plan_.serve(colony, choice_named<infrastructure::Service>(of, "service"),
                                   least * rules_.margin, why);
        } else if (kind == "science_level" || kind == "milestones") {
            build_somewhere(infrastructure::Service::research, why);
        } else if (kind == "ships_built" || kind == "ships_sent_onward") {
            build_somewhere(infrastructure::Service::builds_t_day, why);
        }
        if (!possible)
            steward_.report(colony, goal.task + ".",
                            fmt::format("{} lacks something that this takes.",
                                        name_of(world_, world_.get<mechatronic::Location>(colony).body)));
    }

    void build_somewhere(infrastructure::Service service, const std::string& why) {
        const Goal everywhere;
        if (planned_total(everywhere,
                          [&](Id, ProcessRow row) { return catalogue_.processes[row].gives[service]; }) > 0)
            return;
        for (ProcessRow row = 0; row < catalogue_.processes.size(); ++row)
            if (catalogue_.processes[row].gives[service] > 0 &&
                plan_.serve(plan_.home_for(row), service, 1, why))
                return;
    }

    /// What people need of it has been planned already; so the rest is what works and repairs use.
    bool close_chain(GoodRow good, const std::string& why) {
        double kg_day = good == catalogue_.parts ? repairs_kg_day() : 0;
        for (const Id colony : region_)
            kg_day = std::max(kg_day, world_.get<infrastructure::Turnover>(colony).wants_kg_day[good]);
        return plan_.provide(good, std::max(kg_day, 1e-3), why, Blueprint::Reliance::nothing);
    }

    bool raise_output(const Goal& goal, Id colony, GoodRow good) {
        const std::optional<ProcessRow> row = plan_.recipe(good);
        if (!row) return false;
        if (!goal.condition.charter) colony = plan_.home_for(*row);
        const double wanted_kg_day = goal.condition.at_least.value_or(0) * kg_per_t / days_per_year;
        const auto rated_kg_day = [&](Id place, ProcessRow made_by) {
            const auto& makes = catalogue_.processes[made_by].makes;
            return makes.empty() || makes[0].good != good ? 0 : makes[0].kg * plan_.pace(place, made_by);
        };
        if (rated_kg_day(colony, *row) == 0) return false;
        const double more = std::ceil((wanted_kg_day * rules_.margin - planned_total(goal, rated_kg_day)) /
                                      rated_kg_day(colony, *row));
        const Count count = plan_.planned(colony, *row) + static_cast<Count>(std::clamp(more, 0.0, 1e6));
        if (count > 0)
            plan_.require(
                colony, *row, count, for_task(goal),
                std::min(1.0, wanted_kg_day / rated_kg_day(colony, *row) / static_cast<double>(count)));
        return true;
    }

    bool count_buildings(const Goal& goal, Id colony, const std::string& id) {
        // So few that they hardly load the plan, but enough that their inputs are provided.
        constexpr double busy_share = 0.2;
        const auto& processes = catalogue_.processes;
        const ProcessRow named = catalogue_.row_of(id);
        const auto counts = [&](Id, ProcessRow row) {
            return (id.contains('/') ? row == named : processes[row].building == processes[named].building)
                       ? 1.0
                       : 0.0;
        };
        if (!goal.condition.charter) colony = plan_.home_for(named);
        const double lacking = goal.condition.at_least.value_or(0) - planned_total(goal, counts);
        std::vector<ProcessRow> rows;
        for (ProcessRow row = 0; row < processes.size(); ++row)
            if (counts(colony, row) > 0 && plan_.pace(colony, row) > 0) rows.push_back(row);
        if (lacking <= 0 || rows.empty()) return lacking <= 0;
        // Each of its recipes gets a turn, those that it has least of first.
        sort_stably(rows, {}, [&](ProcessRow row) { return plan_.planned(colony, row); });
        const auto total = static_cast<Count>(std::ceil(std::min(lacking, 1e6)));
        for (Count i = 0; i < std::min(total, std::ssize(rows)); ++i) {
            const Count share = (total - i + std::ssize(rows) - 1) / std::ssize(rows);
            plan_.require(colony, rows[i], plan_.planned(colony, rows[i]) + share, for_task(goal),
                          busy_share);
        }
        return true;
    }

    Steward& steward_;
    const World& world_;
    const Region& region_;
    Blueprint& plan_;
    const infrastructure::Catalogue& catalogue_;
    const GovernorRules& rules_;
    double workers_ = 0;
};

/// By GoodRow, the founders' kits for the colonies that open goals ask for.
std::vector<double> kits_wanted_kg(const Steward& steward, const Region& region) {
    const World& world = steward.world;
    std::vector<double> kg(world.rules<Table<Good>>().size());
    if (std::ranges::none_of(steward.goals,
                             [](const Goal& goal) { return goal.condition.charter.has_value(); }))
        return kg;
    const std::vector<Region> regions = regions_of(steward);
    std::vector<std::string> charters;
    for (const Id colony : regions | std::views::join) charters.push_back(charter_of(world, colony));
    if (regions.front() != region || std::ranges::contains(charters, "")) return kg;
    for (const Goal& goal : steward.goals) {
        const std::optional<std::string>& charter = goal.condition.charter;
        if (!goal.open || !charter || std::ranges::contains(charters, *charter)) continue;
        charters.push_back(*charter);
        for (const Lot& lot : lots_of(world.content(), world.rules<infrastructure::Rules>().kit.cost_t))
            kg[lot.good] += lot.kg;
    }
    return kg;
}

}  // namespace

Blueprint draw_up(Steward& steward, const Region& region) {
    const Blueprint standing(steward.world, steward.faction, region);
    const auto& processes = infrastructure::catalogue_of(steward.world).processes;
    const std::vector<double> kits_kg = kits_wanted_kg(steward, region);
    std::vector<double> bill_kg = kits_kg;
    double work_days = 0;
    // Each draft finds what the last one's buildings take, and plans to make that too.
    constexpr int most_drafts = 3;
    for (int draft = 1;; ++draft) {
        Blueprint plan = standing;
        Aims aims(steward, region, plan);
        aims.gather_builders(work_days);
        aims.keep_alive();
        aims.make_materials(bill_kg);
        aims.meet_goals();
        aims.keep_in_repair();
        aims.answer_prices();
        aims.keep_a_laboratory();
        aims.prosper();
        if (draft == most_drafts || plan.wishes.empty()) return plan;
        bill_kg = kits_kg;
        work_days = 0;
        for (const Wish& wish : plan.wishes) {
            work_days += processes[wish.process].building->work_days * static_cast<double>(wish.count);
            for (const Lot& lot : processes[wish.process].cost)
                bill_kg[lot.good] += lot.kg * static_cast<double>(wish.count);
        }
    }
}

}  // namespace orrery::game
