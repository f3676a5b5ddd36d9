#include "game/agendas/consequences.hpp"

#include <cmath>

#include "domains/infrastructure/works.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/totals.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "domains/personnel/crew.hpp"
#include "domains/personnel/leaders.hpp"
#include "domains/personnel/person.hpp"
#include "game/agendas/course.hpp"
#include "game/agendas/progress.hpp"
#include "game/knowledge/science.hpp"
#include "kernel/money.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::agendas {
namespace {

constexpr std::string_view story_cause = "story";

void settle_accounts_of(World& world, Id place) {
    if (world.has<mechatronic::Ship>(place))
        mechatronic::catch_up(world, place);
    else
        infrastructure::catch_up(world, place);
}

void change_goods(World& world, Id place, const Consequences& all, std::string_view cause) {
    for (const auto& [good, kg] : lots_of(world.content(), all.goods_t)) {
        Count& held_kg = world.get<Stores>(place).kg[good];
        const Count wanted_kg = std::llround(std::abs(kg));
        if (kg > 0)
            make_goods(world, cause, good, held_kg,
                       std::min(wanted_kg, mechatronic::room_kg(world, place, good)));
        else
            use_goods(world, cause, good, held_kg, std::min(wanted_kg, held_kg));
    }
    for (std::size_t i = 0; i < all.spoils.size(); ++i) {
        const GoodRow good = good_row(world.content(), all.spoils.ids[i]);
        Count& held_kg = world.get<Stores>(place).kg[good];
        use_goods(world, cause, good, held_kg,
                  std::min(held_kg, static_cast<Count>(all.spoils.rows[i] * static_cast<double>(held_kg))));
    }
}

void kill(World& world, Id person) {
    auto& who = world.get<personnel::Person>(person);
    who.kept = true;
    // A person's farewell takes them off the books, so this need only tell of it.
    personnel::part_with(world, person, "died at");
}

void change_people(World& world, Id place, const Consequences& all, std::string_view cause) {
    using namespace personnel;
    const Count crew = all.crew.value_or(0);
    const Count civilians = all.civilians.value_or(0);
    if (crew > 0 || civilians > 0)
        settle(world, place, species_at(world, place), std::max<Count>(crew, 0),
               std::max<Count>(civilians, 0), cause);
    if (crew < 0)
        bury(world, take_crew(world, place, std::min(-crew, crew_at(world, place)), Pick::spare), cause,
             "died at");
    if (civilians < 0) {
        Count& held = world.get<Headcount>(place).people;
        leave_world(world, "people", cause, held, std::min(-civilians, held));
        for (const Id person : release_named_civilians(world, place)) part_with(world, person, "died at");
    }
}

/// Short of worn out, at which a module would fail for certain.
void add_wear(double& wear, double more) { wear = std::clamp(wear + more, 0.0, std::max(wear, 0.9)); }

void change_ship(World& world, Id ship, const Consequences& all) {
    mechatronic::write_wear(world, ship);
    for (auto& fitting : world.get<mechatronic::Ship>(ship).fittings)
        add_wear(fitting.wear, all.wear.value_or(0));
    if (const auto module = all.breaks ? module_giving(world, ship, *all.breaks) : std::nullopt)
        mechatronic::break_module(world, ship, *module);
    mechatronic::review_modules(world, ship);
}

void change_colony(World& world, Id colony, const Consequences& all) {
    for (auto& works : world.get<infrastructure::Colony>(colony).works) {
        add_wear(works.wear, all.wear.value_or(0));
        for (auto& batch : works.batches) add_wear(batch.wear, all.wear.value_or(0));
    }
    const auto& catalogue = infrastructure::catalogue_of(world);
    for (std::size_t i = 0; i < all.buildings.size(); ++i)
        if (infrastructure::check_process(world, colony,
                                          catalogue.processes[catalogue.row_of(all.buildings.ids[i])]))
            infrastructure::add_buildings(world, colony, all.buildings.ids[i], all.buildings.rows[i]);
    infrastructure::catch_up(world, colony);
}

void change_place(World& world, Id place, const Consequences& all, std::string_view cause) {
    change_goods(world, place, all, cause);
    change_people(world, place, all, cause);
    if (world.has<mechatronic::Ship>(place))
        change_ship(world, place, all);
    else
        change_colony(world, place, all);
}

void change_credits(World& world, Id faction, const Consequences& all, std::string_view cause) {
    const Count credits = all.credits.value_or(0);
    pay(world, credits < 0 ? faction : Id::none, credits < 0 ? Id::none : faction, std::abs(credits), cause);
}

void change_cheer(World& world, Id place, const Consequences& all) {
    const double most = world.rules<Rules>().most_cheer;
    if (auto* community = world.find<personnel::Community>(place); community && all.morale)
        community->cheer = std::clamp(community->cheer + *all.morale, -most, most);
}

void change_moods(World& world, Id faction, const Consequences& all) {
    const Gauge gauge(world, faction);
    for (const Id place : gauge.places()) change_cheer(world, place, all);

    for (const Id person : gauge.persons())
        if (auto* leader = world.find<personnel::Leader>(person); leader && all.loyalty)
            leader->loyalty = std::clamp(leader->loyalty + *all.loyalty, 0.0, 1.0);
}

void grant_bonuses(World& world, Id faction, const Consequences& all, const std::string& cause) {
    for (std::size_t i = 0; i < all.bonuses.size(); ++i)
        world.ensure<Modifiers>(faction).bonuses.push_back({all.bonuses.ids[i], all.bonuses.rows[i], cause});
    if (all.bonus_years)
        world.get<Pursuit>(faction).lapses.push_back({cause, world.now() + span_of_years(*all.bonus_years)});
}

}  // namespace

std::optional<std::size_t> module_giving(const World& world, Id ship, std::string_view rating) {
    const auto* own = world.find<mechatronic::Ship>(ship);
    const auto wanted = choice_named<mechatronic::Rating>(rating, "rating");
    const auto& entries = mechatronic::ship_tables(world).modules->entries;
    for (std::size_t i = 0; own && i < own->fittings.size(); ++i)
        if (!own->fittings[i].failed && entries[own->fittings[i].row].ratings[wanted] > 0) return i;
    return std::nullopt;
}

void bring_about(World& world, Id faction, const std::optional<std::string>& at,
                 const Consequences& consequences, const std::string& cause) {
    change_credits(world, faction, consequences, story_cause);

    if (const Id place = Gauge(world, faction).stage(at); place != Id::none) {
        settle_accounts_of(world, place);
        if (consequences.kills)
            if (const Id person = Teller(world, faction).player_of(*consequences.kills); person != Id::none)
                kill(world, person);
        change_place(world, place, consequences, story_cause);
    }
    change_moods(world, faction, consequences);
    for (std::size_t i = 0; i < consequences.data_gb.size(); ++i)
        gain_data(world, faction, consequences.data_gb.ids[i], consequences.data_gb.rows[i]);
    grant_bonuses(world, faction, consequences, cause);
    for (const std::string& flag : consequences.flags)
        if (auto& flags = world.get<Pursuit>(faction).flags; !std::ranges::contains(flags, flag))
            flags.push_back(flag);
    for (const std::string& group : consequences.opens) open_group(world, faction, group);
}

void befall(World& world, Id place, const Consequences& consequences, std::string_view cause) {
    if (world.has<Owner>(place)) change_credits(world, owner_of(world, place), consequences, cause);
    settle_accounts_of(world, place);
    change_place(world, place, consequences, cause);
    change_cheer(world, place, consequences);
}

void end_lapsed_bonuses(World& world, Id faction) {
    std::erase_if(world.get<Pursuit>(faction).lapses, [&](const Lapse& lapse) {
        if (lapse.at > world.now()) return false;
        std::erase_if(world.ensure<Modifiers>(faction).bonuses,
                      [&](const Bonus& bonus) { return bonus.cause == lapse.cause; });
        return true;
    });
}

}  // namespace orrery::game::agendas
