#include "domains/infrastructure/wear.hpp"
#include "core/maths.hpp"

namespace orrery::infrastructure {
namespace {

double wear_a_day(const Rules& rules) { return 1 / (rules.wear_years * days_per_year); }

/// What people's lives hang on is built with spares, and wears without ever stopping.
double breakdowns_a_day(const Rules& rules, const Process& process, double wear) {
    return process.rank <= Rank::life ? 0 : rules.breakdowns_year * (1 + 4 * wear) / days_per_year;
}

/// Leaves out the breakdowns that batches draw for themselves.
double wear_gained(const Rules& rules, const Process& process, const Works& works, double days) {
    const double breakdowns = works.batches.empty() ? breakdowns_a_day(rules, process, works.wear) : 0;
    return days * (wear_a_day(rules) + breakdowns * rules.breakdown_wear);
}

}  // namespace

double unbroken(const Rules& rules, const Process& process, const Works& works) {
    if (works.batches.empty())
        return static_cast<double>(works.on()) /
               (1 + breakdowns_a_day(rules, process, works.wear) * rules.breakdown_days);
    Count up = 0;
    for (const Batch& batch : works.batches) up += batch.down_days > 0 ? 0 : batch.count;
    return static_cast<double>(up);
}

double output_when_worn(const Rules& rules, double wear) { return 1 - (1 - rules.worn_out_output) * wear; }

double overhaul_kg(const Rules& rules, const Process& process) {
    return process.building->parts_t_year * kg_per_t * rules.wear_years;
}

double repairs_wanted(const Rules& rules, const Process& process, const Works& works, double days) {
    return std::min(rules.repair_haste * wear_a_day(rules),
                    (works.wear + wear_gained(rules, process, works, days)) / days);
}

void wear_down(const Rules& rules, const Process& process, Works& works, double days, double mended,
               Stream& stream) {
    if (works.on() == 0) return;
    const double gained = wear_gained(rules, process, works, days);
    const double unmended = std::max(0.0, 1 - mended / (works.wear + gained));
    works.wear = std::min(1.0, (works.wear + gained) * unmended);
    if (works.batches.empty()) return;

    const double new_odds = days * breakdowns_a_day(rules, process, 0);
    const double worn_odds = days * breakdowns_a_day(rules, process, 1) - new_odds;
    // One draw serves them all: a batch breaks when the odds so far use it up, as waits in a Poisson process
    // do.
    double luck = -maths::log(1 - stream.uniform());
    double total = 0;
    for (Batch& batch : works.batches) {
        batch.wear = (batch.wear + gained) * unmended;
        if (batch.down_days > 0) {
            batch.down_days = std::max(0.0, batch.down_days - days);
        } else if (luck -= new_odds + worn_odds* batch.wear; luck < 0) {
            luck = -maths::log(1 - stream.uniform());

            batch.down_days = rules.breakdown_days;
            batch.wear += rules.breakdown_wear;
        }
        batch.wear = std::min(1.0, batch.wear);
        total += batch.wear * static_cast<double>(batch.count);
    }
    works.wear = total / static_cast<double>(works.on());
}

void rebatch(Works& works, bool fine) {
    const Count batches = fine ? std::min(works.on(), most_batches) : 0;
    works.batches.resize(batches, {.wear = works.wear});
    double total = 0;
    for (Count i = 0; i < batches; ++i) {
        Batch& batch = works.batches[i];
        batch.count = (works.on() + i) / batches;
        total += batch.wear * static_cast<double>(batch.count);
    }
    // The mean must stay as it is, or switching the worst buildings off and on would mend them.
    for (Batch& batch : works.batches)
        batch.wear = total > 0
                         ? std::min(1.0, batch.wear * works.wear * static_cast<double>(works.on()) / total)
                         : works.wear;
}

}  // namespace orrery::infrastructure
