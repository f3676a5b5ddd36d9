#include "game/governor/blueprint.hpp"

#include "core/maths.hpp"
#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/works.hpp"
#include "domains/mechatronic/ships/ship.hpp"

namespace orrery::game {
namespace {

using infrastructure::Service;

Count whole_up(double count) {
    return static_cast<Count>(
        std::ceil(std::clamp(count - 1e-9, 0.0, static_cast<double>(infrastructure::most_buildings))));
}

/// Traders offer it from beyond the region, and it is not dear.
bool is_imported(const World& world, const Region& region, GoodRow good) {
    return std::ranges::any_of(region, [&](Id colony) {
        const auto* market = world.find<economy::Market>(economy::market_at(world, colony));
        if (!market || market->closed || is_dear(world, colony, good)) return false;
        const auto* supplier = world.find<economy::Market>(market->listings[good].supplier);
        return supplier && !std::ranges::contains(region, supplier->place);
    });
}

}  // namespace

Blueprint::Blueprint(const World& world, Id faction, const Region& region)
    : world_(world),
      rules_(world.rules<AutomationRules>().governor),
      processes_(infrastructure::catalogue_of(world).processes) {
    const std::size_t goods = world.rules<Table<Good>>().size();
    stock_kg.resize(goods);
    drawn_kg_day_.resize(goods);
    asked_kg_day.resize(goods);
    for (const Id id : region) {
        const auto& colony = world.get<infrastructure::Colony>(id);
        const auto& location = world.get<mechatronic::Location>(id);
        Plot plot{id, Prospects(world, faction, {location.body, colony.footing}, colony.surroundings),
                  std::vector<Count>(processes_.size()), std::vector<double>(processes_.size())};
        for (const infrastructure::Works& works : colony.works) plot.planned[works.process] += works.count;
        for (const infrastructure::Project& project : colony.queue)
            plot.planned[project.process] += project.count - project.delivered;
        plots_.push_back(std::move(plot));
        const std::vector<double> queued_kg = infrastructure::queued_kg(world, id);
        for (GoodRow good = 0; good < goods; ++good)
            stock_kg[good] += static_cast<double>(world.get<Stores>(id).kg[good]) - queued_kg[good];
    }
    std::vector<bool> at_hand(goods);
    native_recipes_ = plots_[0].prospects.recipes(world, at_hand);
    for (GoodRow good = 0; good < goods; ++good) {
        imported.push_back(is_imported(world, region, good));
        at_hand[good] = imported[good] || stock_kg[good] >= kg_per_t;
    }
    recipes_ = plots_[0].prospects.recipes(world, at_hand);
    for (GoodRow good = 0; good < goods; ++good)
        if (native_recipes_[good]) recipes_[good] = native_recipes_[good];
}

Count Blueprint::planned(Id colony, ProcessRow process) const { return site(colony).planned[process]; }

Id Blueprint::home_for(ProcessRow process) const {
    const infrastructure::Catalogue& catalogue = infrastructure::catalogue_of(world_);
    for (const Plot& plot : plots_) {
        const auto* charter = world_.rules<Table<CharterRules>>().find(charter_of(world_, plot.colony));
        if (!charter || plot.prospects.pace[process] == 0) continue;
        for (const std::string& id : charter->per_thousand.ids)
            if (processes_[catalogue.row_of(id)].building == processes_[process].building) return plot.colony;
    }
    return plots_[0].colony;
}

double Blueprint::workers_needed() const {
    double workers = 0;
    for (const Plot& plot : plots_)
        for (ProcessRow row = 0; row < processes_.size(); ++row)
            workers += plot.busy[row] * processes_[row].building->workers;
    return workers;
}

bool Blueprint::can_feed(ProcessRow process) const {
    return std::ranges::all_of(processes_[process].uses, [&](const Lot& lot) {
        return recipes_[lot.good] || imported[lot.good] || stock_kg[lot.good] > lot.kg * days_per_year;
    });
}

void Blueprint::add(Plot& plot, ProcessRow process, Count count, const std::string& why) {
    if (count <= 0) return;
    plot.planned[process] += count;
    if (plot.prospects.power_kw[process] == 0) power(plot.colony);
    const auto same = std::ranges::find_if(
        wishes, [&](const Wish& wish) { return wish.colony == plot.colony && wish.process == process; });
    // Plants stay apart, so that each is built only when its turn comes.
    if (same != wishes.end() && plot.prospects.power_kw[process] == 0)
        same->count += count;
    else
        wishes.push_back({plot.colony, process, count, why});
}

bool Blueprint::run(Plot& plot, ProcessRow process, double buildings, const std::string& why,
                    Reliance reliance) {
    plot.busy[process] += buildings;
    bool fed = true;
    for (const Lot& lot : processes_[process].uses)
        fed &= provide(lot.good, lot.kg * plot.prospects.pace[process] * buildings, why, reliance);
    return fed;
}

bool Blueprint::provide(GoodRow good, double kg_day, const std::string& why, Reliance reliance) {
    // A pack's recipes may feed each other in a ring.
    constexpr int longest_chain = 10;
    constexpr double trifle_kg_day = 1e-9;
    if (depth_ > longest_chain) return false;
    asked_kg_day[good] += kg_day;
    const bool alone = reliance == Reliance::nothing;
    bool fed = true;
    ++depth_;
    for (Plot& plot : plots_) {
        for (ProcessRow row = 0; row < processes_.size() && kg_day > trifle_kg_day; ++row) {
            if (plot.planned[row] == 0 || processes_[row].makes.empty() ||
                processes_[row].makes[0].good != good)
                continue;
            const double each_kg_day = processes_[row].makes[0].kg * plot.prospects.pace[row];
            const double idle = static_cast<double>(plot.planned[row]) - plot.busy[row];
            if (each_kg_day == 0 || idle <= 0 || !can_feed(row)) continue;
            const double buildings = std::min(idle, kg_day / each_kg_day);
            kg_day -= buildings * each_kg_day;
            fed &= run(plot, row, buildings, why, reliance);
        }
    }
    const std::optional<ProcessRow> row = (alone ? native_recipes_ : recipes_)[good];
    const bool stocked =
        stock_kg[good] > (drawn_kg_day_[good] + kg_day) * rules_.stocked_years * days_per_year;
    if (kg_day <= trifle_kg_day || (!alone && (stocked || imported[good]))) {
        drawn_kg_day_[good] += kg_day;
    } else if (!row) {
        fed = false;
    } else {
        Plot& plot = site(home_for(*row));
        const double buildings = kg_day / (processes_[*row].makes[0].kg * plot.prospects.pace[*row]);
        fed &= run(plot, *row, buildings, why, reliance);
        const std::string purpose =
            depth_ == 1 ? why : fmt::format("It takes {}. {}", mechatronic::good_in_words(world_, good), why);
        add(plot, *row, whole_up(plot.busy[*row]) - plot.planned[*row], purpose);
    }
    --depth_;
    return fed;
}

void Blueprint::require(Id colony, ProcessRow process, Count count, const std::string& why,
                        double busy_share) {
    Plot& plot = site(colony);
    const double more = static_cast<double>(count) * busy_share - plot.busy[process];
    ++depth_;
    if (more > 0) run(plot, process, more, why, Reliance::stores_and_imports);
    --depth_;
    add(plot, process, count - plot.planned[process], why);
}

bool Blueprint::serve(Id colony, Service service, double amount, const std::string& why) {
    Plot& plot = site(colony);
    const auto each = [&](ProcessRow row) {
        const bool housing = service == Service::homes || service == Service::spun_homes;
        return plot.prospects.pace[row] == 0
                   ? 0
                   : processes_[row].gives[service] * (housing ? 1 : plot.prospects.pace[row]);
    };
    for (ProcessRow row = 0; row < processes_.size(); ++row) {
        if (each(row) == 0 || plot.planned[row] == 0 || amount <= 0) continue;
        const double buildings = std::min(static_cast<double>(plot.planned[row]), amount / each(row));
        amount -= buildings * each(row);
        if (buildings > plot.busy[row])
            run(plot, row, buildings - plot.busy[row], why, Reliance::stores_and_imports);
    }
    if (amount < 1e-6) return true;
    std::optional<ProcessRow> best;
    double least_cr = maths::infinity;
    for (ProcessRow row = 0; row < processes_.size(); ++row) {
        if (each(row) == 0 || !can_feed(row)) continue;
        const double cr = static_cast<double>(whole_up(amount / each(row))) * processes_[row].cost_cr;
        if (cr >= least_cr) continue;
        least_cr = cr;
        best = row;
    }
    if (!best) return false;
    run(plot, *best, amount / each(*best), why, Reliance::stores_and_imports);
    add(plot, *best, whole_up(amount / each(*best)), why);
    return true;
}

void Blueprint::power(Id colony) {
    Plot& plot = site(colony);
    // Works that are seldom busy still draw their whole power when they run.
    double lacking_kw = 0;
    double greatest_kw = 0;
    for (ProcessRow row = 0; row < processes_.size(); ++row) {
        if (plot.planned[row] == 0) continue;
        const auto count = static_cast<double>(plot.planned[row]);
        greatest_kw = std::max(greatest_kw, processes_[row].building->power_kw);
        lacking_kw += std::min(plot.busy[row], count) * processes_[row].building->power_kw * rules_.margin;
        if (plot.prospects.power_kw[row] > 0 && can_feed(row))
            lacking_kw -= count * plot.prospects.power_kw[row];
    }
    lacking_kw += greatest_kw;
    if (lacking_kw <= 0) return;
    std::optional<ProcessRow> best;
    double least_cr = maths::infinity;
    for (ProcessRow row = 0; row < processes_.size(); ++row) {
        const double each_kw = plot.prospects.power_kw[row];
        if (each_kw == 0 || !can_feed(row)) continue;
        const double cr = static_cast<double>(whole_up(lacking_kw / each_kw)) * processes_[row].cost_cr;
        if (cr >= least_cr) continue;
        least_cr = cr;
        best = row;
    }
    if (best)
        add(plot, *best, whole_up(lacking_kw / plot.prospects.power_kw[*best]),
            fmt::format("Its buildings will want {:.0f} kW more.", std::ceil(lacking_kw)));
}

}  // namespace orrery::game
