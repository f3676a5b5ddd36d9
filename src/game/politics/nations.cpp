#include "game/politics/nations.hpp"

#include <algorithm>

#include "core/sorting.hpp"
#include "domains/economy/economy.hpp"
#include "domains/economy/markets/local.hpp"
#include "domains/economy/markets/market.hpp"
#include "domains/faction/polity.hpp"
#include "domains/faction/words.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mapping/ownership.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/personnel/community.hpp"
#include "domains/personnel/headcount.hpp"
#include "game/agendas/goals.hpp"
#include "game/automation/control.hpp"
#include "game/knowledge/discoveries.hpp"
#include "game/knowledge/science.hpp"
#include "game/politics/succession.hpp"
#include "kernel/ledger.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::politics {
namespace {

using faction::Nation;
using faction::Polity;
using mechatronic::Location;

double output_of(const World& world, Id nation) { return world.get<economy::Economy>(nation).output.total(); }

/// It joins the nation's own history, at its capital.
EventId tell_of_nation(World& world, Id id, std::string kind, std::string text, std::vector<Id> who) {
    const Nation& nation = world.get<Nation>(id);
    return record_event(world, {.kind = std::move(kind),
                                .text = std::move(text),
                                .who = std::move(who),
                                .body = nation.body,
                                .tile = nation.capital});
}

void admit(World& world, Id nation) {
    const Id home = world.get<Nation>(nation).body;
    world.ensure<Purse>(nation);
    open_power(world, nation).contacts.push_back(home);
    open_charts(world, nation, Acquaintance::tracked);
    discover(world, nation, home, Acquaintance::explored);
    open_automation(world, nation, Mode::automatic);
    const EventId event =
        tell_of_nation(world, nation, "faction_formed",
                       fmt::format("{} has become a power in space.", name_of(world, nation)), {nation});
    for (const faction::Tie& tie : world.get<Polity>(nation).ties)
        if (world.has<Power>(tie.other) &&
            (tie.kind == faction::TieKind::war || tie.kind == faction::TieKind::alliance))
            set_stance(world, nation, tie.other,
                       tie.kind == faction::TieKind::war ? Stance::conflict : Stance::allied, event);
}

/// The head count, or the most peopled province, that settlers are drawn from.
Count& settlers_source(World& world, Id nation) {
    Count* most = &world.get<personnel::Headcount>(nation).people;
    const Polity& polity = world.get<Polity>(nation);
    if (polity.level == faction::Level::figures) return *most;
    auto& districts = world.get<personnel::Districts>(world.get<Nation>(nation).body).all;
    for (const faction::ProvinceIndex province : polity.provinces)
        if (districts[province].people > *most) most = &districts[province].people;
    return *most;
}

/// What a town of the pack's plan costs, with its lift into orbit.
Count station_price_cr(const World& world) {
    constexpr double lift_times = 2;
    const NationRules& rules = rules_of(world).nations;
    const auto& plans = world.rules<Table<infrastructure::ColonyPlan>>();
    const auto& catalogue = infrastructure::catalogue_of(world);
    std::vector<std::string> ids = plans.at(rules.plan, "colony plan").with;
    ids.push_back(rules.plan);
    double credits = 0;
    for (const std::string& id : ids) {
        const Table<double>& buildings = plans.at(id, "colony plan").per_thousand;
        for (std::size_t i = 0; i < buildings.size(); ++i)
            credits += std::ceil(buildings.rows[i] * static_cast<double>(rules.settlers) / 1000) *
                       catalogue.processes[catalogue.row_of(buildings.ids[i])].cost_cr;
    }
    return std::llround(lift_times * credits);
}

struct Launch {
    Id nation{};
    std::string name;
};

Checked<Launch> check_launch(const World& world, Id issuer, const LaunchStation& order) {
    if (!world.has<Power>(issuer) || !world.has<Polity>(issuer) ||
        economy::market_at(world, issuer) == Id::none)
        return refuse("Only a spacefaring nation can build a station from the ground.");
    if (faction::people_of(world, issuer) < 1000 * rules_of(world).nations.settlers)
        return refuse("It has too few people.");
    return check_name(order.name)
        .and_then([&] { return check_funds(world, issuer, station_price_cr(world)); })
        .transform([&] { return Launch{issuer, order.name}; });
}

void apply_launch(World& world, const Launch& launch) {
    const NationRules& rules = rules_of(world).nations;
    const Id home = world.get<Nation>(launch.nation).body;
    pay(world, launch.nation, economy::market_at(world, launch.nation), station_price_cr(world), "purchases");
    const Id station = infrastructure::found_colony(world, launch.nation, launch.name,
                                                    {home, infrastructure::Footing::orbit});
    Count& source = settlers_source(world, launch.nation);
    const Count settlers = std::min(rules.settlers, source);
    personnel::disembark(world, station, personnel::species_at(world, station), source, settlers);
    infrastructure::build_plan(world, station, rules.plan, rules.settlers);
    infrastructure::stock_colony(world, station, days_per_year, "national_industry");
    // An agenda counts only those who live in space, so it would be lost at once without a station.
    if (Census(world).of(launch.nation).colonies.size() == 1)
        adopt_agenda(world, launch.nation, rules_of(world, FactionType::government).agenda);
    tell_of_nation(world, launch.nation, "colony_founded",
                   fmt::format("{} was built in orbit of {} by {}.", launch.name, name_of(world, home),
                               name_of(world, launch.nation)),
                   {station, launch.nation});
}

void make_contact(World& world, Id faction, Id place, Id body) {
    constexpr double society_gb = 200;
    world.get<Power>(faction).contacts.push_back(body);
    const std::vector<Id> nations = faction::nations_on(world, body);
    const Id greatest =
        std::ranges::max(nations, {}, [&](Id nation) { return faction::people_of(world, nation); });
    announce(world, "first_contact",
             fmt::format(
                 "{} has made first contact with the peoples of {}: {} nations, of which {} is the greatest.",
                 name_of(world, place), name_of(world, body), nations.size(), name_of(world, greatest)),
             {faction, greatest}, body, true);
    if (std::ranges::contains(branch_ids(world.content()), "society"))
        gain_data(world, faction, "society", society_gb);
}

/// Paid or not, the nation learns from what has landed among it.
void answer_intrusion(World& world, Id colony, Id nation, double years) {
    constexpr double ill_repute = -0.05;
    const NationRules& rules = rules_of(world).nations;
    const Id owner = owner_of(world, colony);
    double& knowledge = world.get<economy::Economy>(nation).knowledge;
    knowledge =
        std::min(knowledge + rules.learning_eras * years,
                 std::max(knowledge, static_cast<double>(world.rules<Table<economy::Era>>().size() - 1)));
    const auto rent_cr =
        std::llround(rules.rent_cr_head * years * static_cast<double>(personnel::people_at(world, colony)));
    if (world.get<Power>(owner).pays_natives && credits_of(world, owner) >= rent_cr) {
        pay(world, owner, world.has<Power>(nation) ? nation : Id::none, rent_cr, "ground_rent");
        return;
    }
    if (!world.stream("native_raid", colony).chance(years)) return;
    const double defence = weapons_mw(world, colony) / rules_of(world).battery_mw_defence;
    const double share = rules.raided_share * std::max(1 - defence / rules.safe_defence, 0.0);
    infrastructure::catch_up(world, colony);
    std::vector<Count>& held_kg = world.get<Stores>(colony).kg;
    for (GoodRow good = 0; good < held_kg.size(); ++good)
        use_goods(world, "native_raids", good, held_kg[good],
                  static_cast<Count>(static_cast<double>(held_kg[good]) * share));
    change_reputation(world, owner, ill_repute);
    remember(world, nation, owner, "intruded");
    announce(world, "native_raid",
             fmt::format("{} attacked {}, which stands unpaid for on its land, and {}.",
                         name_of(world, nation), name_of(world, colony),
                         share > 0 ? fmt::format("carried off {:.0f}% of its stores", 100 * share)
                                   : "was beaten off"),
             {colony, nation}, world.get<Location>(colony).body);
}

}  // namespace

Id host_nation_of(const World& world, Id colony) {
    const Location& where = world.get<Location>(colony);
    const auto* ownership = where.tile ? world.find<mapping::Ownership>(where.body) : nullptr;
    const Id nation = ownership ? ownership->faction_at(where.tile.value_or(0)) : Id::none;
    return nation != owner_of(world, colony) && world.has<Polity>(nation) ? nation : Id::none;
}

void admit_nations(World& world) {
    const NationRules& rules = rules_of(world).nations;
    std::vector<Id> able = world.with<economy::LaunchSite>();
    std::erase_if(able, [&](Id nation) { return !world.has<Polity>(nation); });
    sort_stably(able, std::greater{}, [&](Id nation) { return output_of(world, nation); });
    auto admitted = std::ranges::count_if(able, [&](Id nation) { return world.has<Power>(nation); });
    for (const Id nation : able) {
        if (!world.has<Power>(nation) && admitted < rules.most && may_found_faction(world)) {
            admit(world, nation);
            ++admitted;
        }
        if (world.has<Power>(nation))
            pay(world, Id::none, nation,
                std::llround(
                    std::min(rules.budget_cr_point * output_of(world, nation), rules.most_budget_cr)),
                "national_budget");
    }
}

void meet_natives(World& world, double years) {
    for (const Id place : world.with<Location>()) {
        const Id owner = owner_of(world, place);
        const Id body = world.get<Location>(place).body;
        if (!world.has<Power>(owner) || !mapping::is_peopled(world, body)) continue;
        if (!std::ranges::contains(world.get<Power>(owner).contacts, body) &&
            acquaintance(world, owner, body) >= Acquaintance::surveyed &&
            !faction::nations_on(world, body).empty())
            make_contact(world, owner, place, body);
        if (!world.has<infrastructure::Colony>(place)) continue;
        if (const Id nation = host_nation_of(world, place); nation != Id::none)
            answer_intrusion(world, place, nation, years);
    }
}

void install_nations(Engine& engine) { engine.add_order("launch_station", check_launch, apply_launch); }

}  // namespace orrery::game::politics
