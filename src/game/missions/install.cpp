#include "game/missions/install.hpp"

#include "domains/atmosphere/rules.hpp"
#include "game/missions/fleets.hpp"
#include "game/missions/roster.hpp"
#include "game/missions/volatiles.hpp"

namespace orrery::game {
namespace {

void validate_missions(const missions::MissionRules& rules, const Content& content, const Checker& check) {
    for (const int* count : {&rules.most_steps, &rules.most_ships, &rules.kept_missions,
                             &rules.kept_stretches, &rules.members_tried})
        check.within(*count, 1, 1000);
    for (const double* days :
         {&rules.longest_retry_days, &rules.least_round_days, &rules.refuel_days, &rules.transmit_days,
          &rules.alarm_days, &rules.rescue_days, &rules.patience_days, &rules.slow_days,
          &rules.spared_days.front(), &rules.spared_days.back()})
        check.within(*days, 1, 1e5);
    for (const double* share :
         {&rules.make_below, &rules.seek_below, &rules.margin_share, &rules.brisk.share, &rules.urgent.share})
        check.within(*share, 0, 1);
    check.within(rules.forecast_years, 1, 100);
    for (const double* factor : {&rules.brisk.factor, &rules.urgent.factor}) check.within(*factor, 1, 100);
    for (const double* km_s : {&rules.year_km_s, &rules.unsurveyed_km_s}) check.within(*km_s, 0, 1000);
    for (std::size_t row = 0; row < rules.gas_of.size(); ++row) {
        const std::string& gas = rules.gas_of.rows[row];
        check.require(content.get<Table<Good>>().find(rules.gas_of.ids[row]) != nullptr, gas,
                      "there is no such good");
        check.one_of(gas, content.get<Table<atmosphere::Gas>>().ids, "gas");
    }
}

void validate_templates(const Table<missions::MissionTemplate>& templates, const Content& content,
                        const Checker& check) {
    for (const missions::MissionTemplate& row : templates.rows) {
        check.require(!row.steps.empty(), row.steps, "needs at least one step");
        for (const Step& step : row.steps)
            if (step.good) check.one_of(*step.good, content.get<Table<Good>>().ids, "good");
    }
}

}  // namespace

void install_missions(Engine& engine) {
    engine.schema.add<missions::MissionRules>("missions", validate_missions);
    engine.schema.add<Table<missions::MissionTemplate>>("mission_template", validate_templates);
    missions::install_roster(engine);
    missions::install_fleets(engine);
    missions::install_volatiles(engine);
}

}  // namespace orrery::game
