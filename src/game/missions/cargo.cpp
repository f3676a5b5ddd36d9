// The steps that bring goods from one place to another: mining, skimming, hauling, trading and terraforming.
#include <algorithm>
#include <utility>

#include "core/maths.hpp"
#include "domains/economy/markets/market.hpp"
#include "domains/faction/words.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/holds.hpp"
#include "game/deals/contracts.hpp"
#include "game/missions/captain.hpp"
#include "game/missions/handling.hpp"
#include "game/missions/sources.hpp"
#include "game/missions/volatiles.hpp"
#include "game/missions/words.hpp"

namespace orrery::game::missions {
namespace {

bool is_body(const World& world, Id entity) { return world.has<orbital::Body>(entity); }

bool is_laden(const Stage& stage) {
    return std::ranges::any_of(stage.bill, [](const Consignment& lot) { return lot.aboard_kg > 0; });
}

/// What the ship holds beyond its own full stores.
Count cargo_of_kg(const Captain& captain, GoodRow good) {
    return std::max<Count>(
        captain.held_kg(good) - mechatronic::full_stores_kg(captain.world, captain.ship)[good], 0);
}

/// What more of the consignment the ship has room and Δv for.
Count loadable_kg(const Captain& captain, const Consignment& lot) {
    const double spare_t = captain.post.stage.most_t - mechatronic::mass_t(captain.world, captain.ship);
    const Count kg =
        std::min(lot.left_kg - lot.aboard_kg, mechatronic::room_kg(captain.world, captain.ship, lot.good));
    return static_cast<Count>(std::clamp(spare_t * kg_per_t, 0.0, static_cast<double>(kg)));
}

Checked<Id> choose_source(const Captain& captain, const Haulage& haulage) {
    const std::vector<Consignment>& bill = captain.post.stage.bill;
    if (haulage.from != Id::none) return body_of_step(captain, haulage.from, bill.front().good);
    std::vector<std::string> goods;
    for (const Consignment& lot : bill) {
        if (lot.left_kg <= lot.aboard_kg) continue;
        if (const Id site = best_source(captain, lot.good, haulage); site != Id::none) return site;
        goods.push_back(mechatronic::good_in_words(captain.world, lot.good));
    }
    return refuse("{} knows of no {} where it could get {}.", captain.name(captain.ship),
                  haulage.digs ? "seam" : "place or seam", faction::listed(goods));
}

Headway go_to_source(const Captain& captain, const Haulage& haulage) {
    Stage& stage = captain.post.stage;
    if (stage.source == Id::none) {
        if (Headway free = reach(captain, Id::none); !free) return free;
        const auto source = choose_source(captain, haulage);
        if (!source) return stuck(source.error().reason);
        stage.source = *source;
    }
    if (Headway there = visit(captain, stage.source); !there) return there;
    // Its own stores come first, so that they are not taken for cargo.
    top_up(captain);
    stage.most_t = std::min(most_mass_for_t(captain, body_at(captain.world, haulage.to)), 1e12);
    const auto drive = main_drive(captain.world, captain.ship);
    for (Consignment& lot : stage.bill) {
        lot.own_kg = captain.held_kg(lot.good) - lot.aboard_kg;
        if (!is_body(captain.world, stage.source) || !drive ||
            propellant_of(captain.world, *drive) != lot.good)
            continue;
        // It would burn a cargo of its own propellant on the way back, unless it filled its tanks as well.
        const Count full_kg = mechatronic::full_stores_kg(captain.world, captain.ship)[lot.good];
        lot.own_kg = std::max(lot.own_kg, full_kg - std::min(lot.left_kg, full_kg / 4));
    }
    stage.phase = Phase::loading;
    return again();
}

Headway load_one(const Captain& captain, Consignment& lot) {
    const Id source = captain.post.stage.source;
    if (is_body(captain.world, source)) {
        lot.aboard_kg = std::clamp<Count>(captain.held_kg(lot.good) - lot.own_kg, 0, lot.left_kg);
        // Seams give whole tonnes.
        const Count kg =
            loadable_kg(captain, lot) + std::max<Count>(lot.own_kg - captain.held_kg(lot.good), 0);
        return dig(captain, lot.good, lot.aboard_kg == 0 && kg > 0 ? std::max(kg, kg_per_t) : kg);
    }
    const Count kg = loadable_kg(captain, lot);
    if (kg == 0) return done();
    const Count spare = spare_kg(captain, source, lot.good, captain.rules.spared_days[0]);
    if (spare == 0)
        return stuck(fmt::format("{} has no {} to spare.", captain.name(source),
                                 mechatronic::good_in_words(captain.world, lot.good)));
    return shift_goods(captain, source, lot.good, std::min(kg, spare), Flow::aboard, lot.aboard_kg);
}

/// Cargo for a colony that the ship has no other way to reach comes down by landers, which it must bring.
void take_landers(const Captain& captain, Id to) {
    const World& world = captain.world;
    const auto* where = world.find<mechatronic::Location>(to);
    if (!world.has<infrastructure::Colony>(to) || !where->landed ||
        world.get<mechatronic::Port>(to).lifts_t_day > 0 ||
        check_visit(world, captain.ship, tanked(world, captain.ship), where->body) ||
        shuttle_for(world, captain.ship, where->body, mechatronic::Rating::hold_t) != Id::none)
        return;
    const auto& kit = world.rules<infrastructure::Rules>().kit;
    const GoodRow good = good_row(world.content(), kit.lander_good);
    double load_kg = 0;
    for (const Consignment& lot : captain.post.stage.bill) load_kg += static_cast<double>(lot.aboard_kg);
    take_handy(captain, good, static_cast<Count>(load_kg * kit.lander_share) + 1, true);
}

Headway load_all(const Captain& captain, const Haulage& haulage) {
    Stage& stage = captain.post.stage;
    Headway first_trouble = done();
    for (Consignment& lot : stage.bill) {
        Headway loaded = load_one(captain, lot);
        if (!loaded && (!loaded.is_stuck() || captain.is_blind())) return loaded;
        if (first_trouble) first_trouble = std::move(loaded);
    }
    if (Headway home = recover_craft(captain); !home) return home;
    if (is_laden(stage) || (haulage.to == Id::none && first_trouble)) {
        take_landers(captain, haulage.to);
        stage.phase = Phase::delivering;
        return again();
    }
    const Id source = std::exchange(stage.source, Id::none);
    stage.phase = Phase::fetching;
    if (first_trouble)
        return stuck(fmt::format("{} has no room for that cargo.", captain.name(captain.ship)));
    // A body that a survey has just shown to be barren is not chosen again.
    const bool is_barren =
        is_body(captain.world, source) && source != haulage.from &&
        known_yield(captain.world, captain.faction, source, stage.bill.front().good) == 0.0;
    if (!is_barren || stage.bill.size() > 1) return first_trouble;
    stage.body = Id::none;
    return again();
}

/// A ship that carries its own propellant keeps some to leave with.
Count deliverable_kg(const Captain& captain, const Consignment& lot) {
    const auto drive = main_drive(captain.world, captain.ship);
    const Count kept_kg = drive && propellant_of(captain.world, *drive) == lot.good
                              ? mechatronic::full_stores_kg(captain.world, captain.ship)[lot.good] / 4
                              : 0;
    return std::clamp<Count>(captain.held_kg(lot.good) - kept_kg, 0, lot.aboard_kg);
}

Headway hand_in(const Captain& captain, Id contract, Count& moved_kg) {
    const Count before_kg = captain.world.get<deals::Contract>(contract).done;
    Headway given = done_unless(captain.give(deals::Fulfil{{contract}, captain.ship}));
    moved_kg = captain.world.get<deals::Contract>(contract).done - before_kg;
    return given;
}

Headway unload_one(const Captain& captain, const Haulage& haulage, Consignment& lot) {
    const Id to = haulage.to;
    constexpr double look_days = 5;
    lot.aboard_kg = deliverable_kg(captain, lot);
    if (lot.aboard_kg == 0) return done();
    Count moved_kg = 0;
    Headway headway = done();
    if (is_body(captain.world, to)) {
        headway = done_unless(captain.give(
            ReleaseVolatiles{captain.ship, captain.good_id(lot.good), in_tonnes(lot.aboard_kg)}));
        if (headway) moved_kg = lot.aboard_kg;
    } else if (haulage.contract != Id::none) {
        headway = hand_in(captain, haulage.contract, moved_kg);
    } else {
        headway = shift_goods(captain, to, lot.good, lot.aboard_kg, Flow::ashore, moved_kg);
    }
    lot.aboard_kg -= moved_kg;
    lot.left_kg -= moved_kg;
    if (moved_kg > 0) captain.count_delivery(lot.good, moved_kg);
    if (!headway || lot.aboard_kg <= moved_kg / 100) return headway;
    return captain.busy(Activity::waiting, fmt::format("Waiting to unload the rest at {}.", captain.name(to)),
                        look_days);
}

Headway deliver(const Captain& captain, const Haulage& haulage) {
    Stage& stage = captain.post.stage;
    if (haulage.to == Id::none) {
        for (const Consignment& lot : stage.bill)
            captain.note(lot.aboard_kg == 0
                             ? "It has no room for any."
                             : fmt::format("It takes on {} of {}.",
                                           format_mass(static_cast<double>(lot.aboard_kg)),
                                           mechatronic::good_in_words(captain.world, lot.good)));
        return done();
    }
    if (Headway there = visit(captain, haulage.to); !there) return there;
    for (Consignment& lot : stage.bill)
        if (Headway unloaded = unload_one(captain, haulage, lot); !unloaded) return unloaded;
    // What leaked, was burnt or is under a tonne of a larger bill is not worth another trip.
    const bool is_met =
        std::ranges::all_of(stage.bill, [](const Consignment& lot) { return lot.left_kg < kg_per_t; });
    if (stage.one_load || is_met) return done();
    for (Consignment& lot : stage.bill) lot.aboard_kg = 0;
    stage.source = Id::none;
    stage.phase = Phase::fetching;
    return again();
}

Haulage haulage_of(const World& world, const Step& step) {
    switch (step.kind) {
        case StepKind::mine:
        case StepKind::skim:
            return {step.body, step.to, true};
        case StepKind::trade:
            return {economy::market_at(world, step.from), economy::market_at(world, step.to)};
        case StepKind::terraform:
            return {step.from, step.body};
        default:
            return {step.from, step.to};
    }
}

/// After its first round, a trade route rests while it would sell for less than it buys.
bool would_lose(const Captain& captain, const Haulage& haulage, GoodRow good) {
    return captain.step().kind == StepKind::trade && captain.post.round > 0 &&
           economy::price_cr_t(captain.world, haulage.to, good) <=
               economy::price_cr_t(captain.world, haulage.from, good);
}

/// Done if there is nothing to carry.
Headway draw_up_bill(const Captain& captain, const Haulage& haulage) {
    constexpr Count boundless_kg = 1'000'000'000'000;
    constexpr double price_look_days = 30;
    const Step& step = captain.step();
    Stage& stage = captain.post.stage;
    stage.one_load = !step.tonnes;
    if (step.good) {
        const GoodRow good = good_row(captain.world.content(), *step.good);
        if (would_lose(captain, haulage, good))
            return captain.busy(Activity::waiting, "Waiting for prices that pay.", price_look_days);
        stage.bill = {{good, step.tonnes ? kg_in(*step.tonnes).value_or(0) : boundless_kg}};
    } else {
        stage.bill = shortages_of(captain.world, haulage.to);
    }
    if (stage.bill.empty()) {
        captain.note(fmt::format("{} lacks nothing just now.", captain.name(haulage.to)));
        return done();
    }
    begin_carrying(captain, haulage);
    if (step.kind == StepKind::haul && step.from == Id::none && is_laden(stage)) {
        stage.one_load = true;
        stage.phase = Phase::delivering;
    }
    return again();
}

}  // namespace

Headway visit(const Captain& captain, Id site) {
    return is_body(captain.world, site) ? reach(captain, site) : meet(captain, site);
}

Id best_source(const Captain& captain, GoodRow good, const Haulage& haulage) {
    const World& world = captain.world;
    scout_belts(captain, good);
    const double range_km_s = reach_km_s(world, captain.ship, tanked(world, captain.ship));
    Id market{};
    for (const Source& source :
         sources_of(world, captain.ship, good, captain.here(), haulage.digs ? Means::seams : Means::any)) {
        if (source.site == haulage.to || source.trip.delta_v_km_s > range_km_s) continue;
        if (haulage.contract != Id::none && source.site == economy::market_at(world, haulage.to)) continue;
        if (world.has<economy::Market>(source.site)) {
            if (market == Id::none) market = source.site;
        } else if (is_body(world, source.site)
                       ? known_yield(world, captain.faction, source.site, good) != 0.0
                       : spare_kg(captain, source.site, good, captain.rules.spared_days[0]) > 0) {
            // Goods that are certainly for sale are better than a seam that may not be there.
            return source.uncertain && market != Id::none ? market : source.site;
        }
    }
    return market;
}

void begin_carrying(const Captain& captain, const Haulage& haulage) {
    Stage& stage = captain.post.stage;
    if (haulage.to != Id::none)
        for (Consignment& lot : stage.bill)
            lot.aboard_kg = std::min(lot.left_kg, cargo_of_kg(captain, lot.good));
    const bool is_full = std::ranges::all_of(stage.bill, [&](const Consignment& lot) {
        return lot.aboard_kg == lot.left_kg ||
               mechatronic::room_kg(captain.world, captain.ship, lot.good) == 0;
    });
    stage.phase = is_full && is_laden(stage) ? Phase::delivering : Phase::fetching;
}

Headway carry(const Captain& captain, const Haulage& haulage) {
    switch (captain.post.stage.phase) {
        case Phase::loading:
            // An errand, or an order by hand, may have taken it away.
            if (Headway there = visit(captain, captain.post.stage.source); !there) return there;
            return load_all(captain, haulage);
        case Phase::delivering:
            return deliver(captain, haulage);
        default:
            return go_to_source(captain, haulage);
    }
}

Headway run_haul(const Captain& captain) {
    const Haulage haulage = haulage_of(captain.world, captain.step());
    return captain.post.stage.phase == Phase::fresh ? draw_up_bill(captain, haulage)
                                                    : carry(captain, haulage);
}

}  // namespace orrery::game::missions
