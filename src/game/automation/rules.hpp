#pragma once

#include <array>
#include <string>
#include <vector>

#include "kernel/world.hpp"

/// The pack's `automation`, where each key is explained.
namespace orrery::game {

struct GovernorRules {
    double every_days = 0, margin = 0, stocked_years = 0, materials_years = 0;
    int queue_length = 0;
    double dear_times = 0, least_trading_workers = 0;
    double crowding = 0, yard_days = 0, wage_cr_day = 0, payback_years = 0, power_cr_kw_day = 0,
           supply_days = 0;
};
BOOST_DESCRIBE_STRUCT(GovernorRules, (),
                      (every_days, margin, stocked_years, materials_years, queue_length, dear_times,
                       least_trading_workers, crowding, yard_days, wage_cr_day, payback_years,
                       power_cr_kw_day, supply_days))

struct SettlingRules {
    std::vector<std::string> goods;
    std::array<double, 2> mild_k{};
    double patience_days = 0, short_trip_km_s = 0;
    int most_tries = 0;
    Count least_people = 0;
};
BOOST_DESCRIBE_STRUCT(SettlingRules, (),
                      (goods, mild_k, patience_days, short_trip_km_s, most_tries, least_people))

struct AutomationRules {
    int others_every_rounds = 0, journal_kept = 0, others_journal_kept = 0, most_suggestions = 0;
    double lapse_days = 0, dismissed_days = 0;
    GovernorRules governor;
    SettlingRules settling;
};
BOOST_DESCRIBE_STRUCT(AutomationRules, (),
                      (others_every_rounds, journal_kept, others_journal_kept, most_suggestions, lapse_days,
                       dismissed_days, governor, settling))

void add_automation_sections(Schema& schema);

}  // namespace orrery::game
