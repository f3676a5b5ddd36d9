#include "domains/infrastructure/colony.hpp"
#include "domains/infrastructure/freight.hpp"
#include "domains/infrastructure/orders.hpp"
#include "domains/infrastructure/works.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "game/automation/rules.hpp"
#include "game/governor/region.hpp"
#include "game/governor/settling.hpp"
#include "game/missions/mission.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"

namespace orrery::game {
namespace {

/// By GoodRow: what a colony should hold, beyond what it keeps and its queue needs.
std::vector<double> running_stock_kg(const World& world, Id colony) {
    const double days = world.rules<AutomationRules>().governor.supply_days;
    std::vector<double> kg = people_use_kg_day(world, colony, true);
    const auto& wants_kg_day = world.get<infrastructure::Turnover>(colony).wants_kg_day;
    // People come before works, which are seldom all busy.
    for (GoodRow good = 0; good < kg.size(); ++good)
        kg[good] = days * (2 * kg[good] + wants_kg_day[good] / 2);
    return kg;
}

/// Evens out each good among a region's colonies, by what each uses.
void share_out(Steward& steward, const Region& region) {
    const World& world = steward.world;
    std::vector<std::vector<double>> wanted_kg;
    wanted_kg.reserve(region.size());
    for (const Id colony : region) wanted_kg.push_back(running_stock_kg(world, colony));
    for (std::size_t to = 0; to < region.size(); ++to) {
        const std::vector<double> queued_kg = infrastructure::queued_kg(world, region[to]);
        for (GoodRow good = 0; good < queued_kg.size(); ++good) {
            for (std::size_t from = 0; from < region.size(); ++from) {
                const double free_kg =
                    static_cast<double>(world.get<Stores>(region[to]).kg[good]) - queued_kg[good];
                // Nothing moves until half is gone, so that deliveries are few.
                if (free_kg >= wanted_kg[to][good] / 2) break;
                if (from == to || world.get<Stores>(region[from]).kg[good] == 0) continue;
                const auto spare_kg = static_cast<double>(steward.spare_kg(region[from], good));
                const double both_kg = wanted_kg[from][good] + wanted_kg[to][good];
                const double met = both_kg > 0 ? std::clamp((spare_kg + free_kg) / both_kg, 0.0, 1.0) : 1;
                const double kg = std::min(spare_kg, std::ceil(wanted_kg[to][good] * met - free_kg));
                if (kg < std::max(1.0, free_kg / 4)) continue;
                const infrastructure::SendGoods order{region[from], region[to],
                                                      world.rules<Table<Good>>().ids[good], in_tonnes(kg)};
                std::ignore =
                    steward.act_quietly(region[to], order,
                                        fmt::format("Send {} of {} from {} to {}.", format_mass(kg),
                                                    mechatronic::good_in_words(world, good),
                                                    name_of(world, region[from]), name_of(world, region[to])),
                                        free_kg < 0 ? "Its queue needs that." : "It is running low.");
            }
        }
    }
}

/// A ship that its settlers have left has no more use for what is in its hold.
void empty_hulks(Steward& steward, const Region& region) {
    const World& world = steward.world;
    const Id body = world.get<mechatronic::Location>(region[0]).body;
    for (const Id ship : steward.charges<HomeSearch>()) {
        const auto* at = world.find<mechatronic::Location>(ship);
        if (!at || at->body != body || personnel::people_at(world, ship) > 0 ||
            mission_of(world, ship) != Id::none)
            continue;
        std::ignore = steward.act(
            ship, infrastructure::DropCargo{ship, region[0]},
            fmt::format("Land the cargo of {} at {}.", name_of(world, ship), name_of(world, region[0])),
            "Nobody is left aboard to use it.");
    }
}

void keep_for_goals(Steward& steward, Id colony) {
    const World& world = steward.world;
    for (const Goal& goal : steward.goals) {
        if (!goal.open || goal.met || goal.condition.measure != "stock" || !goal.condition.of ||
            !goal.condition.at_least)
            continue;
        const GoodRow good = good_row(world.content(), *goal.condition.of);
        const infrastructure::GoodPolicy policy = world.get<infrastructure::Policy>(colony).goods[good];
        const double goal_t = *goal.condition.at_least;
        if (!is_made(world, {colony}, good) || in_tonnes(policy.keep_kg.value_or(0)) >= goal_t) continue;
        std::ignore = steward.act(
            colony, infrastructure::SetStock{colony, *goal.condition.of, goal_t, policy.buy, policy.sell},
            fmt::format("Keep {} of {} at {}.", format_mass(goal_t * kg_per_t),
                        mechatronic::good_in_words(world, good), name_of(world, colony)),
            for_task(goal));
    }
}

/// What was landed is not for sale until the colony makes it, and money is wanted.
void offer_surplus(Steward& steward, Id colony) {
    const World& world = steward.world;
    const auto wants_money = [](const Goal& goal) {
        return goal.open && !goal.met &&
               (goal.condition.measure == "earned" || goal.condition.measure == "credits");
    };
    const auto goal = std::ranges::find_if(steward.goals, wants_money);
    if (goal == steward.goals.end() && credits_of(world, steward.faction) > 0) return;
    const auto& goods = world.rules<Table<Good>>();
    for (GoodRow good = 0; good < goods.size(); ++good) {
        const infrastructure::GoodPolicy policy = world.get<infrastructure::Policy>(colony).goods[good];
        const bool hoarded = std::ranges::any_of(steward.goals, [&](const Goal& other) {
            return other.condition.measure == "stock" && other.condition.of == goods.ids[good];
        });
        if (policy.sell || hoarded || world.get<infrastructure::Turnover>(colony).made_kg_day[good] == 0)
            continue;
        const infrastructure::SetStock order{colony, goods.ids[good],
                                             policy.keep_kg.transform([](Count kg) { return in_tonnes(kg); }),
                                             policy.buy, true};
        std::ignore =
            steward.act(colony, order,
                        fmt::format("Sell the spare {} of {}.", mechatronic::good_in_words(world, good),
                                    name_of(world, colony)),
                        goal == steward.goals.end() ? "The treasury is empty." : for_task(*goal));
    }
}

}  // namespace

void plan_supply(Steward& logistics) {
    for (const Region& region : regions_of(logistics)) {
        if (region.size() > 1) share_out(logistics, region);
        if (logistics.is_due(region[0], days_per_year / 4)) empty_hulks(logistics, region);
    }
}

void plan_stocks(Steward& trade) {
    for (const Id colony : trade.charges<infrastructure::Colony>()) {
        if (!trade.is_due(colony, trade.world.rules<AutomationRules>().governor.every_days)) continue;
        keep_for_goals(trade, colony);
        offer_surplus(trade, colony);
    }
}

}  // namespace orrery::game
