#include "domains/economy/markets/payroll.hpp"

#include <map>

#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/personnel/state.hpp"
#include "kernel/money.hpp"
#include "kernel/owners.hpp"

namespace orrery::economy {
namespace {

/// One faction's bills, in credits.
struct Bills {
    std::vector<Id> places;
    double upkeep = 0;
};

double employed_civilians(const World& world, Id place) {
    const auto* turnover = world.find<infrastructure::Turnover>(place);
    return turnover ? static_cast<double>(
                          std::min(turnover->employed_civilians, personnel::civilians_at(world, place)))
                    : 0;
}

/// Or a coarse ship's next step would count the new pay for days that are already past.
void catch_up_if_pay_changes(World& world, Id place, double share_of_wage) {
    constexpr double noticed_share = 0.02;
    const auto* community = world.find<personnel::Community>(place);
    if (community && world.has<mechatronic::Ship>(place) &&
        std::abs(community->paid - share_of_wage) > noticed_share)
        mechatronic::catch_up(world, place);
}

void pay_faction(World& world, Id faction, const Bills& bills, double days) {
    const PayRules& rules = world.rules<MarketRules>().pay;
    const Terms terms = terms_of(world, faction);
    const double wage_cr = rules.wage_cr_day * terms.wage_share * days;
    double crew = 0;
    double hired = 0;
    for (const Id place : bills.places) {
        crew += static_cast<double>(personnel::crew_at(world, place));
        hired += employed_civilians(world, place);
    }
    const double due_cr = (crew + hired) * wage_cr;
    // With nobody on its books it is judged by one wage, or deserters would sign on again with a bankrupt.
    const double judged_cr = std::max(due_cr, wage_cr);
    const double paid_share =
        judged_cr > 0 ? std::min(1.0, static_cast<double>(credits_of(world, faction)) / judged_cr) : 1;
    pay(world, faction, Id::none, std::llround(crew * wage_cr * paid_share), "crew_wages");

    for (const Id place : bills.places) {
        catch_up_if_pay_changes(world, place, paid_share * terms.wage_share);
        personnel::set_pay(world, place, paid_share * terms.wage_share, terms.tax_share);
        const Id market = market_at(world, place);
        if (market == Id::none) continue;
        const double earned_cr =
            static_cast<double>(personnel::civilians_at(world, place)) * rules.own_account_cr_day * days;
        const auto income_cr = static_cast<double>(
            pay(world, faction, market, std::llround(employed_civilians(world, place) * wage_cr * paid_share),
                "civilian_wages") +
            pay(world, Id::none, market, std::llround(earned_cr), "civilian_earnings"));
        pay(world, market, faction, std::llround(income_cr * terms.tax_share), "taxes");
        pay(world, market, faction, std::llround(income_cr * (1 - terms.tax_share) * rules.rent_share),
            "rents");
    }
    pay(world, faction, Id::none, std::llround(bills.upkeep), "upkeep");
}

}  // namespace

Terms terms_of(const World& world, Id faction) {
    const auto* terms = world.find<Terms>(faction);
    return terms ? *terms : Terms{world.rules<MarketRules>().pay.tax_share};
}

void run_payroll(World& world, Seconds span) {
    const double days = static_cast<double>(span) / seconds_per_day;
    std::map<Id, Bills> by_faction;
    for (const Id place : world.with<Upkeep>()) {
        // What nobody owns keeps itself.
        if (owner_of(world, place) == place || owner_of(world, place) == Id::none) continue;
        Bills& bills = by_faction[owner_of(world, place)];
        bills.places.push_back(place);
        bills.upkeep += world.get<Upkeep>(place).credits_day * days;
    }
    for (const auto& [faction, bills] : by_faction) pay_faction(world, faction, bills, days);
}

}  // namespace orrery::economy
