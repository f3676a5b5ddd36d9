// Getting supplies: from its owner's places, a market, or a seam and the ship's own plant.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/maths.hpp"
#include "domains/faction/words.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/mechatronic/ships/work.hpp"
#include "domains/orbital/swarm.hpp"
#include "game/missions/captain.hpp"
#include "game/missions/sources.hpp"
#include "game/missions/words.hpp"

namespace orrery::game::missions {
namespace {

constexpr std::size_t most_sites = 4;

Count lack_kg(const Captain& captain, const Want& want) { return want.kg - captain.held_kg(want.good); }

/// What the ship uses meanwhile would keep it from ever being quite full.
bool is_met(const Captain& captain, const Want& want) {
    return lack_kg(captain, want) <= (want.effort == Effort::utmost ? want.kg / 500 : want.kg / 50);
}

const std::string& recipe_id(const World& world, std::size_t recipe) {
    return world.rules<Table<mechatronic::ShipRecipe>>().ids[recipe];
}

void switch_off_unwanted(const Captain& captain, Errand& errand) {
    const auto& batches = mechatronic::ship_tables(captain.world).batches;
    std::erase_if(errand.recipes, [&](std::size_t recipe) {
        if (std::ranges::contains(errand.wants, batches[recipe].gives.front().good, &Want::good))
            return false;
        std::ignore = captain.give(mechatronic::StopRefining{captain.ship, recipe_id(captain.world, recipe)});
        return true;
    });
}

/// What is to be done here about one want.
struct Chore {
    /// What to dig, if anything.
    std::optional<Want> raw;
    /// How long its plant has work for.
    double refining_days = 0;
};

bool may_dig(const Captain& captain, GoodRow good) {
    return digger_for(captain.world, captain.ship, captain.here()) != Id::none &&
           known_yield(captain.world, captain.faction, captain.here(), good) != 0.0;
}

Chore start_making(const Captain& captain, Errand& errand, const Want& want) {
    const World& world = captain.world;
    const auto whole_tonnes = [](double kg) {
        return static_cast<Count>(std::ceil(kg / kg_per_t)) * kg_per_t;
    };
    const auto lack = static_cast<double>(lack_kg(captain, want));
    const auto direct = known_yield(world, captain.faction, captain.here(), want.good);
    const std::vector<std::size_t> recipes = recipes_for(world, captain.ship, want.good);
    const bool is_dug = mechatronic::is_skimmed(world, captain.here()) || direct || recipes.empty();
    if (is_dug && may_dig(captain, want.good) &&
        mechatronic::room_kg(world, captain.ship, want.good) >= kg_per_t &&
        std::ranges::contains(world.rules<geology::MiningRules>().good_of.rows, captain.good_id(want.good)))
        return {Want{want.good, whole_tonnes(lack)}};
    for (const std::size_t recipe : recipes) {
        const auto& batch = mechatronic::ship_tables(world).batches[recipe];
        const Lot& input = batch.takes.front();
        const mechatronic::Refining refining{
            recipe,
            want.kg > mechatronic::full_stores_kg(world, captain.ship)[want.good] * 21 / 20 + kg_per_t / 10};
        const auto stall = mechatronic::stall_of(world, captain.ship, refining);
        if (stall && (stall->why != mechatronic::Stalled::Why::no_input || !may_dig(captain, input.good)))
            continue;
        const bool is_on = std::ranges::contains(world.get<mechatronic::Ship>(captain.ship).refining, recipe,
                                                 &mechatronic::Refining::recipe);
        if (!is_on) {
            if (!captain.give(
                    mechatronic::Refine{{captain.ship}, recipe_id(world, recipe), refining.surplus}))
                continue;
            errand.recipes.push_back(recipe);
        }
        const double batches = lack / batch.gives.front().kg;
        const double plant_t_day =
            world.get<mechatronic::Ship>(captain.ship).totals.working[batch.recipe->plant];
        Chore chore{.refining_days =
                        stall ? 0
                              : std::min(batches * batch.recipe->effort_t / plant_t_day,
                                         mechatronic::refining_days_left(world, captain.ship, refining))};
        const double short_kg = batches * input.kg - static_cast<double>(captain.held_kg(input.good));
        if (short_kg > 0 && may_dig(captain, input.good)) chore.raw = {input.good, whole_tonnes(short_kg)};
        return chore;
    }
    return {};
}

/// Done when nothing more can be made here.
Headway make_supplies(const Captain& captain, Errand& errand) {
    constexpr double longest_look_days = 15;
    std::vector<Want> raws;
    std::vector<std::string> products;
    double days = longest_look_days;
    for (const Want& want : errand.wants) {
        if (want.effort == Effort::handy) continue;
        const Chore chore = start_making(captain, errand, want);
        if (chore.raw) raws.push_back(*chore.raw);
        if (chore.refining_days <= 0) continue;
        products.push_back(mechatronic::good_in_words(captain.world, want.good));
        days = std::min(days, chore.refining_days);
    }
    for (const Want& raw : raws) {
        Headway digging = dig(captain, raw.good, raw.kg);
        if (captain.is_blind()) return digging;
        if (digging.is_stuck()) captain.post.stage.shortfall = digging.text;
        if (!digging && !digging.is_stuck()) return digging;
    }
    if (products.empty()) return done();
    return captain.busy(Activity::working, fmt::format("Refining {}.", faction::listed(products)), days);
}

/// Ore that was dug and not used up would only cost Δv.
void leave_site(const Captain& captain, Errand& errand) {
    const auto& batches = mechatronic::ship_tables(captain.world).batches;
    for (GoodRow good = 0; good < errand.held_kg.size(); ++good) {
        const Count gained_kg = captain.held_kg(good) - errand.held_kg[good];
        const bool is_raw =
            std::ranges::any_of(batches, [&](const auto& batch) { return batch.takes.front().good == good; });
        if (!is_raw) errand.gained |= gained_kg > 0;
        if (is_raw && gained_kg > 2 * kg_per_t && !std::ranges::contains(errand.wants, good, &Want::good))
            std::ignore = captain.give(
                mechatronic::Jettison{captain.ship, captain.good_id(good), in_tonnes(gained_kg)});
    }
    switch_recipes_off(captain);
    errand.tried.push_back(errand.site == Id::none ? captain.here() : errand.site);
    errand.until.reset();
}

bool is_pressing(const Captain& captain, const Errand& errand, const Want& want) {
    return want.effort == Effort::utmost ||
           (want.effort == Effort::far && (!errand.gained || captain.held_kg(want.good) < want.kg / 2));
}

/// The best site that it can get to, and then either refuel at or come back from.
Id next_site(const Captain& captain, const Errand& errand, GoodRow good) {
    const World& world = captain.world;
    for (const std::size_t recipe : recipes_for(world, captain.ship, good))
        scout_belts(captain, mechatronic::ship_tables(world).batches[recipe].takes.front().good);
    scout_belts(captain, good);
    const auto drive = main_drive(world, captain.ship);
    if (!drive) return Id::none;
    const GoodRow propellant = propellant_of(world, *drive);
    const double aboard_km_s = reach_km_s(world, captain.ship, mechatronic::outset_of(world, captain.ship));
    for (const Source& source : sources_of(world, captain.ship, good, captain.here())) {
        // The quote is rough, so the flight itself has the last word.
        if (std::ranges::contains(errand.tried, source.site) || source.trip.delta_v_km_s > 1.2 * aboard_km_s)
            continue;
        if (good != propellant && source.trip.days > captain.rules.slow_days) continue;
        if (good == propellant || source.trip.delta_v_km_s < aboard_km_s / 2 ||
            can_get(world, captain.ship, source.body, propellant))
            return source.site;
    }
    return Id::none;
}

Headway finish_errand(const Captain& captain, const Errand& errand) {
    std::vector<std::string> lacks;
    for (const Want& want : errand.wants)
        if (want.effort >= Effort::far)
            lacks.push_back(fmt::format("{} of {}", format_mass(static_cast<double>(lack_kg(captain, want))),
                                        mechatronic::good_in_words(captain.world, want.good)));
    Stage& stage = captain.post.stage;
    stage.gained = errand.gained;
    stage.shortfall =
        lacks.empty() ? ""
                      : fmt::format("It is short of {}, and can get no more {}.{}{}", faction::listed(lacks),
                                    errand.fixed ? "there" : "at any place or seam in its range",
                                    stage.shortfall.empty() ? "" : " ", stage.shortfall);
    captain.post.errand.reset();
    return done();
}

Headway move_on(const Captain& captain, Errand& errand) {
    if (!errand.fixed && errand.tried.size() < most_sites)
        for (const Want& want : errand.wants) {
            errand.site =
                is_pressing(captain, errand, want) ? next_site(captain, errand, want.good) : Id::none;
            if (errand.site != Id::none) return again();
        }
    return finish_errand(captain, errand);
}

/// Done once there is nothing more to be had from places.
Headway take_supplies(const Captain& captain, const Errand& errand) {
    for (const Want& want : errand.wants) {
        take_handy(captain, want.good, lack_kg(captain, want), true);
        if (!captain.world.has<Stores>(errand.site) || is_met(captain, want) || want.effort == Effort::handy)
            continue;
        const Count kg = std::min(lack_kg(captain, want),
                                  spare_kg(captain, errand.site, want.good, captain.rules.spared_days[1]));
        if (kg <= want.kg / 50) continue;
        Count moved_kg = 0;
        Headway fetched = shift_goods(captain, errand.site, want.good, kg, Flow::aboard, moved_kg);
        if (!fetched && !fetched.is_stuck()) return fetched;
    }
    return done();
}

}  // namespace

std::vector<Want> wants_of(const Captain& captain) {
    const World& world = captain.world;
    const auto& tables = mechatronic::ship_tables(world);
    std::vector<Count> wanted_kg = mechatronic::full_stores_kg(world, captain.ship);
    for (const Lot& lack : mechatronic::supplies_lacking(world, captain.ship))
        wanted_kg[lack.good] = captain.held_kg(lack.good) + static_cast<Count>(lack.kg);
    for (const Id craft : world.get<mechatronic::Ship>(captain.ship).stowed)
        for (const GoodRow fuel : tables.modules->propellants)
            wanted_kg[fuel] += mechatronic::bay_room_kg(world, craft, fuel);
    std::vector<Want> wants;
    for (GoodRow good = 0; good < wanted_kg.size(); ++good) {
        const Count kg = std::min(wanted_kg[good],
                                  captain.held_kg(good) + mechatronic::room_kg(world, captain.ship, good));
        if (kg <= captain.held_kg(good)) continue;
        const double share = static_cast<double>(captain.held_kg(good)) / static_cast<double>(kg);
        const bool is_propellant = std::ranges::contains(tables.modules->propellants, good);
        Effort effort = share < captain.rules.make_below ? Effort::here : Effort::handy;
        if (share < (is_propellant ? captain.rules.make_below : captain.rules.seek_below) &&
            good != tables.medicine)
            effort = Effort::far;
        wants.push_back({good, kg, effort});
    }
    return wants;
}

Headway begin_errand(const Captain& captain, Errand errand) {
    if (errand.days == 0) errand.days = captain.rules.refuel_days;
    // Small stores come first, since propellant may keep the plant busy for years.
    std::ranges::sort(errand.wants, {}, [](const Want& want) { return std::pair(want.kg, want.good); });
    ++captain.post.stage.detours;
    captain.post.stage.shortfall.clear();
    captain.post.errand = std::move(errand);
    return again();
}

Headway run_errand(const Captain& captain) {
    if (!captain.post.errand) return done();
    Errand& errand = *captain.post.errand;
    const World& world = captain.world;
    Headway there = errand.site == Id::none ? reach(captain, Id::none) : visit(captain, errand.site);
    if (there.is_stuck() && !errand.fixed && errand.site != Id::none && captain.here() != Id::none) {
        captain.post.stage.shortfall = there.text;
        errand.tried.push_back(errand.site);
        return move_on(captain, errand);
    }
    if (!there) return there;
    if (!errand.until) {
        errand.until = captain.after(errand.days);
        errand.held_kg = world.get<Stores>(captain.ship).kg;
    }
    if (Headway home = recover_craft(captain); !home) return home;
    const bool has_time = world.now() < errand.until.value_or(0);
    if (has_time)
        if (Headway taken = take_supplies(captain, errand); !taken) return taken;
    std::erase_if(errand.wants, [&](const Want& want) { return is_met(captain, want); });
    switch_off_unwanted(captain, errand);
    if (has_time)
        if (Headway made = make_supplies(captain, errand); !made) return made;
    leave_site(captain, errand);
    // Where it ran out of time, there is still more to be had.
    if (!has_time && errand.gained) errand.wants.clear();
    return move_on(captain, errand);
}

void switch_recipes_off(const Captain& captain) {
    if (!captain.post.errand) return;
    for (const std::size_t recipe : std::exchange(captain.post.errand->recipes, {}))
        std::ignore = captain.give(mechatronic::StopRefining{captain.ship, recipe_id(captain.world, recipe)});
}

}  // namespace orrery::game::missions
