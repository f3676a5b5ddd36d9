#include "domains/infrastructure/advice.hpp"

#include "core/maths.hpp"
#include "core/sorting.hpp"
#include "domains/atmosphere/rules.hpp"
#include "domains/infrastructure/wear.hpp"
#include "domains/infrastructure/works.hpp"
#include "domains/personnel/troubles.hpp"

namespace orrery::infrastructure {
namespace {

/// Wear past this is worth telling of.
constexpr double badly_worn = 0.2;

const std::string& good_name(const World& world, GoodRow good) {
    return world.rules<Table<Good>>().rows[good].name;
}

bool is_held_back(const World& world, Id colony, const Shift& shift, GoodRow good) {
    const GoodRates& rates = shift.goods[good];
    const auto stock_kg = static_cast<double>(world.get<Stores>(colony).kg[good]);
    const double drawn_kg =
        (rates.used + rates.repairs + rates.built) * step_days(world, world.get<Colony>(colony));
    return stock_kg - drawn_kg > 1 + stock_kg / 2;
}

std::string why_starved(const World& world, Id colony, const Shift& shift, const Effort& effort) {
    if (effort.hindrance != Hindrance::good && shift.workers.offered == 0)
        return "Nobody is here to do the work.";
    if (effort.hindrance == Hindrance::labour)
        return "Short of workers: bring settlers, or switch other buildings off.";
    if (effort.hindrance == Hindrance::power)
        return "Short of power: build a plant, or switch other buildings off.";
    if (effort.hindrance == Hindrance::builders)
        return "Every builder is busy: a builders' yard would speed it up.";
    if (is_held_back(world, colony, shift, effort.lacks))
        return fmt::format("{} is short: what is in store is kept for people, repairs and the queue.",
                           good_name(world, effort.lacks));
    return fmt::format("{} is short: make more here, or buy some.", good_name(world, effort.lacks));
}

const char* why_not_needed(const Process& process) {
    if (process.gives[Service::homes] > 0) return "Some stand empty, for there are more homes than people.";
    if (process.gives[Service::served] > 0) return "It could serve more people than there are.";
    if (process.gives[Service::builders] > 0) return "The queue is empty.";
    return "Turned down to save fuel, for there is power to spare.";
}

class Diagnosis {
public:
    Diagnosis(const World& world, Id id, const Shift& shift)
        : world_(world),
          id_(id),
          colony_(world.get<Colony>(id)),
          catalogue_(catalogue_of(world)),
          shift_(shift) {}

    std::vector<Trouble> troubles() && {
        check_people();
        for (std::size_t i = 0; i < colony_.works.size(); ++i) {
            const Works& works = colony_.works[i];
            const Process& process = catalogue_.processes[works.process];
            const Effort& effort = shift_.works[i];
            if (effort.starved())
                blame(effort, process.building->name, (effort.wanted - effort.running) * process.cost_cr);
            if (works.wear > badly_worn && works.on() > 0 && shift_.repaired < 1)
                blame({.hindrance = Hindrance::good, .lacks = catalogue_.parts}, "repairs",
                      (1 - output_when_worn(catalogue_.rules, works.wear)) * effort.able * process.cost_cr);
        }
        for (std::size_t i = 0; i < colony_.queue.size(); ++i)
            if (const Effort& effort = shift_.projects[i]; effort.starved())
                blame(effort, "construction",
                      (1 - effort.running / effort.wanted) *
                          catalogue_.processes[colony_.queue[i].process].cost_cr);

        sort_stably(found_, std::greater{}, &Finding::idle_cr);
        std::vector<Trouble> troubles;
        troubles.reserve(found_.size());
        for (Finding& finding : found_) {
            Trouble& trouble = troubles.emplace_back(std::move(finding.trouble));
            if (finding.victims.empty()) continue;
            constexpr std::size_t most_named = 3;
            const std::size_t named = std::min(finding.victims.size(), most_named);
            trouble.text += fmt::format(" Held back: {}", finding.victims[0]);
            for (std::size_t i = 1; i < named; ++i) trouble.text += ", " + finding.victims[i];
            trouble.text += named < finding.victims.size()
                                ? fmt::format(" and {} more.", finding.victims.size() - named)
                                : ".";
        }
        // Last, since people's troubles mostly follow from a shortage.
        if (auto grievances = personnel::troubles_of(world_, id_); !grievances.empty())
            troubles.push_back({Shortage::welfare, 0, std::move(grievances[0])});
        return troubles;
    }

private:
    struct Finding {
        Trouble trouble;
        double idle_cr = 0;
        std::vector<std::string> victims;
    };

    void check_people() {
        const auto people = static_cast<double>(personnel::people_at(world_, id_));
        for (const Lot& need : personnel::daily_needs(world_, id_)) {
            const double days = days_of_supply(world_, id_, shift_, need);
            if (days > warning_days) continue;
            const std::string& name = good_name(world_, need.good);
            add({Shortage::good, need.good,
                 days < 1 ? fmt::format("{} has run out, and people are going without.", name)
                          : fmt::format("{} for the people runs out in {:.0f} days.", name, std::ceil(days))},
                maths::infinity);
        }
        // Births stop only a little past the last berth, so a full colony is always slightly over.
        constexpr double crowded = 1.1;
        constexpr double uncomfortable_cr = 1e30;
        if (const double homes = shift_.services[Service::homes]; people > homes * crowded)
            add({Shortage::homes, 0,
                 fmt::format("{} people have no home.", fmt::group_digits(std::llround(people - homes)))},
                uncomfortable_cr);
        if (const double served = shift_.services[Service::served];
            people > served * crowded && !colony_.surroundings.breathable)
            add({Shortage::life_support, 0,
                 fmt::format("Life support serves only {} of {} people, so air and water go fast.",
                             fmt::group_digits(std::llround(served)),
                             fmt::group_digits(std::llround(people)))},
                0);
    }

    /// The works that makes the good and is itself held back the most.
    [[nodiscard]] const Effort* starved_maker(GoodRow good) const {
        const Effort* worst = nullptr;
        for (std::size_t i = 0; i < colony_.works.size(); ++i) {
            const auto& makes = catalogue_.processes[colony_.works[i].process].makes;
            const Effort& effort = shift_.works[i];
            if (makes.empty() || makes[0].good != good || !effort.starved()) continue;
            if (!worst || effort.wanted - effort.running > worst->wanted - worst->running) worst = &effort;
        }
        return worst;
    }

    [[nodiscard]] std::string why_good_is_short(GoodRow good) const {
        const std::string& name = good_name(world_, good);
        for (std::size_t i = 0; i < colony_.works.size(); ++i) {
            const Works& works = colony_.works[i];
            const Process& process = catalogue_.processes[works.process];
            if (process.makes.empty() || process.makes[0].good != good) continue;
            if (shift_.works[i].hindrance == Hindrance::worked_out)
                return fmt::format("{} is short: its seams are worked out.", name);
            if (works.off > 0)
                return fmt::format("{} is short, and buildings that make it are switched off.", name);
        }
        const double made_kg_day = shift_.goods[good].made + shift_.goods[good].dug;
        if (made_kg_day == 0) return fmt::format("{} is short, and none is made here.", name);
        return fmt::format("{} is short: only {} is made a day.", name, format_mass(made_kg_day));
    }

    [[nodiscard]] std::string why_power_is_short() const {
        std::string text = fmt::format("Power is short: plants give {} of the {} kW wanted.",
                                       fmt::group_digits(std::llround(shift_.power_kw.offered)),
                                       fmt::group_digits(std::llround(shift_.power_kw.wanted)));
        const auto is_idle_plant = [&](const Works& works) {
            return works.off > 0 && catalogue_.processes[works.process].rank == Rank::power;
        };
        return std::ranges::any_of(colony_.works, is_idle_plant) ? text + " Some are switched off." : text;
    }

    /// A plant that has no fuel is why there is no power.
    [[nodiscard]] const Effort* starved_plant() const {
        for (std::size_t i = 0; i < colony_.works.size(); ++i)
            if (catalogue_.processes[colony_.works[i].process].rank == Rank::power &&
                shift_.works[i].starved())
                return &shift_.works[i];
        return nullptr;
    }

    void blame(const Effort& victim, const std::string& name, double idle_cr) {
        // Recipes may form a loop, such as parts for machinery for parts.
        constexpr int longest_chain = 8;
        const Effort* root = &victim;
        for (int link = 0; link < longest_chain && root->hindrance == Hindrance::good; ++link)
            if (const Effort* maker = starved_maker(root->lacks)) root = maker;
        if (root->hindrance == Hindrance::power && starved_plant()) root = starved_plant();
        Trouble trouble{Shortage::builders, 0, "Every builder is busy."};
        if (root->hindrance == Hindrance::good) {
            trouble = {Shortage::good, root->lacks, why_good_is_short(root->lacks)};
        } else if (shift_.workers.offered == 0) {
            trouble = {Shortage::labour, 0, "Nobody is here to do the work."};
        } else if (root->hindrance == Hindrance::labour) {
            trouble = {Shortage::labour, 0,
                       fmt::format("Workers are short: there are {} for {} jobs.",
                                   fmt::group_digits(std::llround(shift_.workers.offered)),
                                   fmt::group_digits(std::llround(shift_.workers.wanted)))};
        } else if (root->hindrance == Hindrance::power) {
            trouble = {Shortage::power, 0, why_power_is_short()};
        }
        auto& victims = add(std::move(trouble), idle_cr).victims;
        if (!std::ranges::contains(victims, name)) victims.push_back(name);
    }

    Finding& add(Trouble trouble, double idle_cr) {
        auto found = std::ranges::find_if(found_, [&](const Finding& other) {
            return other.trouble.kind == trouble.kind && other.trouble.good == trouble.good;
        });
        if (found == found_.end()) found = found_.insert(found, {std::move(trouble)});
        found->idle_cr += idle_cr;
        return *found;
    }

    const World& world_;
    Id id_;
    const Colony& colony_;
    const Catalogue& catalogue_;
    const Shift& shift_;
    std::vector<Finding> found_;
};

double relief_from(const Rules& rules, const Process& process, const Surroundings& around,
                   const Trouble& trouble) {
    switch (trouble.kind) {
        case Shortage::good:
            return !process.makes.empty() && process.makes[0].good == trouble.good
                       ? process.makes[0].kg * pace_at(rules, process, around)
                       : 0;
        case Shortage::power:
            return power_made_kw(rules, process, around);
        case Shortage::builders:
            return process.gives[Service::builders];
        case Shortage::homes:
            return process.gives[Service::homes];
        case Shortage::life_support:
            return process.gives[Service::served];
        case Shortage::labour:
        case Shortage::welfare:
            break;
    }
    return 0;
}

}  // namespace

std::optional<std::string> why_works_lag(const World& world, Id colony, const Shift& shift,
                                         std::size_t index) {
    const Works& works = world.get<Colony>(colony).works[index];
    const Process& process = catalogue_of(world).processes[works.process];
    const Effort& effort = shift.works[index];
    if (effort.starved()) return why_starved(world, colony, shift, effort);
    switch (effort.hindrance) {
        case Hindrance::switched_off:
            return fmt::format("{} switched off.", fmt::group_digits(works.off));
        case Hindrance::broken_down:
            return fmt::format("{} broken down, and being mended.",
                               fmt::group_digits(works.on() - std::llround(effort.able)));
        case Hindrance::stores_full:
            return fmt::format("{} has piled up in the stores: sell some, or keep a larger stock.",
                               good_name(world, process.makes[0].good));
        case Hindrance::worked_out:
            return works.seam ? "Its seam is nearly worked out."
                              : "Every seam is worked out: retool it, or demolish it.";
        case Hindrance::no_gas:
            return fmt::format("{} is too scarce in the air.",
                               world.rules<Table<atmosphere::Gas>>().rows[*process.needed_gas].name);
        case Hindrance::no_light:
            return "It is too dark for crops.";
        case Hindrance::no_open_air:
            return "The air outside can no longer be breathed.";
        default:
            break;
    }
    if (works.wear > badly_worn && shift.repaired < 1) return "Worn, for repairs are short of parts.";
    if (effort.hindrance == Hindrance::not_needed) return why_not_needed(process);
    return std::nullopt;
}

std::optional<std::string> why_project_lags(const World& world, Id colony, const Shift& shift,
                                            std::size_t project) {
    if (!shift.projects[project].starved()) return std::nullopt;
    return why_starved(world, colony, shift, shift.projects[project]);
}

double days_of_supply(const World& world, Id colony, const Shift& shift, const Lot& need) {
    const double lacking_kg_day = need.kg - shift.goods[need.good].made - shift.goods[need.good].dug;
    if (lacking_kg_day <= need.kg / 100) return maths::infinity;
    return static_cast<double>(world.get<Stores>(colony).kg[need.good]) / lacking_kg_day;
}

std::vector<Trouble> troubles_of(const World& world, Id colony, const Shift& shift) {
    return Diagnosis(world, colony, shift).troubles();
}

std::optional<ProcessRow> remedy_for(const World& world, Id colony, const Trouble& trouble) {
    const Catalogue& catalogue = catalogue_of(world);
    const Colony& state = world.get<Colony>(colony);
    // A village is not told to build a city's plant.
    constexpr double least_budget_cr = 1e6;
    double budget_cr = least_budget_cr;
    for (const Works& works : state.works)
        budget_cr += catalogue.processes[works.process].cost_cr * static_cast<double>(works.count) / 10;
    std::optional<ProcessRow> best;
    double best_relief = 0;
    for (ProcessRow row = 0; row < catalogue.processes.size(); ++row) {
        const Process& process = catalogue.processes[row];
        double relief = relief_from(catalogue.rules, process, state.surroundings, trouble) /
                        std::max(process.cost_cr, 1.0);
        if (relief <= best_relief || process.cost_cr > budget_cr) continue;
        const auto seam = check_process(world, colony, process);
        if (seam && *seam) relief *= (*seam)->yield;
        if (!seam || relief <= best_relief) continue;
        best = row;
        best_relief = relief;
    }
    return best;
}

}  // namespace orrery::infrastructure
