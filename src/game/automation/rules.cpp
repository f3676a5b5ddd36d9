#include "game/automation/rules.hpp"

#include "domains/infrastructure/catalogue.hpp"
#include "game/automation/control.hpp"

namespace orrery::game {
namespace {

void validate_automation(const AutomationRules& rules, const Content& content, const Checker& check) {
    for (const int* count : {&rules.others_every_rounds, &rules.journal_kept, &rules.others_journal_kept,
                             &rules.most_suggestions, &rules.settling.most_tries})
        check.within(*count, 1, 10'000);
    const GovernorRules& governor = rules.governor;
    for (const double* days : {&rules.lapse_days, &rules.dismissed_days, &governor.every_days,
                               &governor.yard_days, &governor.supply_days, &rules.settling.patience_days})
        check.within(*days, 1, 1e5);
    for (const double* years : {&governor.stocked_years, &governor.materials_years, &governor.payback_years})
        check.within(*years, 0.1, 1000);
    check.within(governor.margin, 1, 10);
    check.within(governor.dear_times, 1, 100);
    check.within(governor.least_trading_workers, 0, 1e12);
    check.within(governor.queue_length, 1, 50);
    check.within(governor.crowding, 0.1, 2);
    check.within(governor.wage_cr_day, 1, 1e6);
    check.within(rules.settling.short_trip_km_s, 0, 1000);
    check.within(governor.power_cr_kw_day, 0, 1e6);
    check.within(rules.settling.mild_k[1], rules.settling.mild_k[0], 1e4);
    check.within(rules.settling.least_people, 1, 1e6);
    for (const std::string& good : rules.settling.goods)
        check.one_of(good, content.get<Table<Good>>().ids, "good");
}

void validate_charters(const Table<CharterRules>& charters, const Content& content, const Checker& check) {
    for (const CharterRules& charter : charters.rows) {
        check.require(!charter.names.empty(), charter.names, "a charter needs a name for its colonies");
        for (std::size_t i = 0; i < charter.per_thousand.size(); ++i) {
            check.within(charter.per_thousand.rows[i], 0, 1000);
            if (const auto row =
                    content.derived<infrastructure::Catalogue>().find(charter.per_thousand.ids[i]);
                !row)
                check.refuse(charter.per_thousand.rows[i], row.error().reason);
        }
    }
}

}  // namespace

void add_automation_sections(Schema& schema) {
    schema.add<AutomationRules>("automation", validate_automation);
    schema.add<Table<CharterRules>>("charter", validate_charters);
}

}  // namespace orrery::game
