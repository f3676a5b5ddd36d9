#pragma once

#include "kernel/world.hpp"

/// packs/core/rivalry/deals.toml explains each key.
namespace orrery::game::deals {

struct ValueRules {
    double stake_share = 0, stake_cr_head = 0, least_stake_cr = 0, parting = 0, copy_share = 0;
    double data_cr_gb = 0, technology_cr = 0, chart_cr = 0, colony_cr_head = 0;
    double claim = 0, intelligence = 0, goodwill = 0, fear = 0, weariness = 0, upper_hand = 0, grudge = 0;
    double alliance_opinion = 0, sharing_opinion = 0, subject = 0, merger_pride = 0, smallness = 0;
};
BOOST_DESCRIBE_STRUCT(ValueRules, (),
                      (stake_share, stake_cr_head, least_stake_cr, parting, copy_share, data_cr_gb,
                       technology_cr, chart_cr, colony_cr_head, claim, intelligence, goodwill, fear,
                       weariness, upper_hand, grudge, alliance_opinion, sharing_opinion, subject,
                       merger_pride, smallness))

struct ContractRules {
    int most_open = 0, kept = 0;
    double days = 0, premium = 0, penalty_share = 0, least_cr = 0, most_t = 0, housing_cr_head = 0;
    double reputation = 0, least_reputation = 0;
};
BOOST_DESCRIBE_STRUCT(ContractRules, (),
                      (most_open, kept, days, premium, penalty_share, least_cr, most_t, housing_cr_head,
                       reputation, least_reputation))

struct Rules {
    double offer_days = 0, intelligence_years = 0, counter_share = 0;
    int most_offers = 0, kept_offers = 0;
    ValueRules value;
    ContractRules contracts;
};
BOOST_DESCRIBE_STRUCT(Rules, (),
                      (offer_days, intelligence_years, counter_share, most_offers, kept_offers, value,
                       contracts))

inline const Rules& rules_of(const World& world) { return world.rules<Rules>(); }

}  // namespace orrery::game::deals
