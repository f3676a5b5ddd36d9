#include "domains/economy/economy.hpp"
#include "domains/economy/markets/market.hpp"
#include "domains/faction/polity.hpp"
#include "domains/infrastructure/founding.hpp"
#include "domains/mapping/ownership.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/personnel/community.hpp"
#include "domains/personnel/orders.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/combat/orders.hpp"
#include "game/deals/contracts.hpp"
#include "game/deals/offers.hpp"
#include "game/knowledge/charts.hpp"
#include "game/politics/orders.hpp"
#include "game/politics/succession.hpp"
#include "game/politics/unrest.hpp"
#include "game/sight/fog.hpp"
#include "game/sight/sight.hpp"
#include "rivalry/rivals.hpp"

namespace orrery::test {
namespace {

namespace deals = game::deals;
namespace politics = game::politics;
using testing::HasSubstr;

TEST(Politics, OthersReactToWhatThePlayerDeclares) {
    Rivals game;
    const double before = game.opinion(game.republic);
    EXPECT_THAT(game.refusal({{"type", "set_claim"}, {"body", game["Moon"]}, {"extent", "body"}}),
                HasSubstr("Only a government"));
    game.order({{"type", "set_policy"}, {"faction_type", "government"}});
    // A rival government, and an upstart.
    EXPECT_NEAR(game.opinion(game.republic), before - 20 - 25, 0.01);
    EXPECT_THAT(game.world.get<politics::Fealty>(game.player).breaches,
                testing::Contains(HasSubstr("government")));

    const Count funds = credits_of(game.world, game.player);
    game.as(game.overlord, politics::Punish{{game.player}});
    EXPECT_EQ(credits_of(game.world, game.player), funds - funds / 25);
    expect_books_to_balance(game.world);
}

TEST(Politics, TributeIsAShareOfIncomeAndWithholdingItIsABreach) {
    Rivals game;
    game.pass_days(370);
    double income = 0;
    for (const char* cause : {"taxes", "rents", "sales"})
        if (const Count* credits = game.world.get<Purse>(game.player).last_year.find(cause))
            income += static_cast<double>(*credits);
    const auto& fealty = game.world.get<politics::Fealty>(game.player);
    EXPECT_GT(fealty.last_tribute_cr, 0);
    EXPECT_NEAR(static_cast<double>(fealty.last_tribute_cr), 0.04 * income, 1);
    game.order({{"type", "set_policy"}, {"withholds_tribute", true}});
    game.pass_days(370);
    EXPECT_EQ(fealty.last_tribute_cr, 0);
    EXPECT_EQ(fealty.breaches.size(), 1);
}

TEST(Politics, PeopleWhoAreSqueezedBreakAway) {
    Rivals game;

    game.order({{"type", "set_terms"}, {"tax_share", 0.6}});
    const auto colonies = [&] { return politics::Census(game.world).of(game.player).colonies.size(); };
    for (int year = 0; year < 10 && colonies() == 2; ++year) game.pass_days(365);
    EXPECT_EQ(colonies(), 1);
    EXPECT_TRUE(game.get("events").dump().contains("rose against Meridian Company"));
    expect_books_to_balance(game.world);
}

TEST(Politics, ADiscontentedTownBreedsOutlawsLongBeforeItWouldRise) {
    Rivals game;
    const Id town = game.id("Meridian Yards"), ship = game.id("Errand");
    const auto keeps_the_ship_at = [&](double unrest) {
        for (int day = 0; day < 500 && owner_of(game.world, ship) == game.player; ++day) {
            game.pass_days(1);
            game.world.ensure<politics::Unrest>(town).level = unrest;
            politics::stir_unrest(game.world, 0.2);
        }
        return owner_of(game.world, ship) == game.player;
    };
    EXPECT_TRUE(keeps_the_ship_at(0.05));
    EXPECT_FALSE(keeps_the_ship_at(0.39));
    EXPECT_TRUE(politics::is_outlaw(game.world, owner_of(game.world, ship)));
    EXPECT_EQ(owner_of(game.world, town), game.player);
}

TEST(Politics, AFactionThatSplitsOffAndMergesLeavesNothingBehind) {
    Rivals game;
    const Count funds = credits_of(game.world, game.player);
    EXPECT_THAT(game.refusal({{"type", "grant_autonomy"}, {"colony", game["Meridian Diggings"]}}),
                HasSubstr("seat"));
    game.order({{"type", "grant_autonomy"}, {"colony", game["Meridian Yards"]}, {"name", "Yard Folk"}});
    const Id child = game.id("Yard Folk");
    EXPECT_EQ(owner_of(game.world, game.id("Meridian Yards")), child);
    EXPECT_EQ(credits_of(game.world, child) + credits_of(game.world, game.player), funds);

    game.order({{"type", "propose"},
                {"to", game["Yard Folk"]},
                {"pact", "merger"},
                {"give", {{"credits", 60'000'000}}}});
    game.pass_days(6);
    EXPECT_FALSE(game.world.exists(child));
    EXPECT_EQ(owner_of(game.world, game.id("Meridian Yards")), game.player);
    for (const Id power : game.world.with<politics::Power>())
        EXPECT_THAT(game::ids_in(game.world.get<politics::Power>(power)),
                    testing::Not(testing::Contains(child)));
    expect_books_to_balance(game.world);
}

TEST(Politics, NativesAreMetAndRaidThoseWhoDoNotPayForTheirLand) {
    Rivals game;
    const Id earth = game.id("Earth");
    game.world.get<politics::Power>(game.player).contacts.clear();
    const auto& ownership = game.world.get<mapping::Ownership>(earth);
    Tile tile = 0;
    while (ownership.faction_at(tile) == Id::none) ++tile;
    game.as(Id::none,
            infrastructure::PlaceColony{
                earth, "Landing", infrastructure::Footing::surface, tile, "outpost", 100, {}, game.player});
    const auto told = [&](std::string_view kind) {
        return std::ranges::count(game.world.global<EventLog>().events, kind, &Event::kind);
    };
    game.order({{"type", "set_policy"}, {"pays_natives", true}});
    game.pass_days(730);
    EXPECT_EQ(told("first_contact"), 1);
    EXPECT_EQ(told("native_raid"), 0);
    EXPECT_NEAR(static_cast<double>(game.world.get<Purse>(game.player).last_year.at("ground_rent", "cause")),
                -500 * 100, 15'000);
    game.order({{"type", "set_policy"}, {"pays_natives", false}});
    game.pass_days(4 * 365);
    EXPECT_GT(told("native_raid"), 0);
    expect_books_to_balance(game.world);
}

TEST(Politics, ANationThatReachesSpaceEntersAsAGovernmentAndBuildsAStation) {
    Rivals game;
    game.pass_days(40);
    const auto on_the_brink = static_cast<double>(game.world.rules<Table<economy::Era>>().size()) - 1.001;
    for (const Id nation : game.world.with<faction::Polity>())
        game.world.get<economy::Economy>(nation).knowledge = on_the_brink;
    const auto stations = [&] {
        return std::ranges::count_if(game.world.with<infrastructure::Colony>(), [&](Id colony) {
            return game.world.has<faction::Nation>(owner_of(game.world, colony));
        });
    };
    for (int year = 0; year < 40 && stations() == 0; ++year) game.pass_days(365);
    EXPECT_GT(stations(), 0);
    game.pass_days(5 * 365);
    EXPECT_EQ(game.get("politics")["items"][0]["type"], "government");
    expect_books_to_balance(game.world);
}

TEST(Deals, ALowOfferIsCounteredWithReasonsAndThenHonoured) {
    Rivals game;
    const Id ship = politics::Census(game.world).of(game.settlers).ships.at(0);
    game.order({{"type", "propose"},
                {"to", game["Free Settlers"]},
                {"give", {{"credits", 1000}}},
                {"ask", {{"places", {format_as(ship)}}}}});
    game.pass_days(6);
    const Json offer = game.get("offers")["items"][0];
    EXPECT_EQ(offer["awaiting"], format_as(game.player));
    EXPECT_THAT(offer["reasons"].dump(), HasSubstr("Gives " + name_of(game.world, ship)));
    const auto price = offer["deal"]["give"]["credits"].get<Count>();
    EXPECT_GT(price, 1'000'000);

    const Count ours = credits_of(game.world, game.player);
    const Count theirs = credits_of(game.world, game.settlers);
    game.order({{"type", "answer_offer"}, {"offer", offer["id"]}, {"accept", true}});
    EXPECT_EQ(owner_of(game.world, ship), game.player);
    EXPECT_EQ(credits_of(game.world, game.player), ours - price);
    EXPECT_EQ(credits_of(game.world, game.settlers), theirs + price);
    EXPECT_THAT(game.refusal({{"type", "answer_offer"}, {"offer", offer["id"]}, {"accept", true}}),
                HasSubstr("closed"));
}

TEST(Deals, WhatCannotBeDoneIsRefused) {
    Rivals game;
    const auto refusal = [&](Json deal) {
        deal.update({{"type", "propose"}, {"to", game["Tharsis Republic"]}});
        return game.refusal(deal);
    };
    EXPECT_THAT(refusal(Json::object()), HasSubstr("on the table"));
    EXPECT_THAT(refusal({{"give", {{"credits", -5}}}}), HasSubstr("cannot pay"));
    EXPECT_THAT(refusal({{"give", {{"places", {game["Tharsis"]}}}}}), HasSubstr("no such ship or colony"));
    EXPECT_THAT(refusal({{"ask", {{"technologies", {"warp"}}}}}), HasSubstr("no technology"));
    EXPECT_THAT(refusal({{"pact", "peace"}}), HasSubstr("at peace"));
    EXPECT_THAT(refusal({{"pact", "submission"}}), HasSubstr("Only a government"));
    const Json goods{
        {"from", game["Meridian Yards"]}, {"to", game["Tharsis"]}, {"good", "steel"}, {"tonnes", 1}};
    EXPECT_NE(refusal({{"give", {{"goods", {goods}}}}}), "taken");
}

TEST(Deals, AnUltimatumThatLapsesMeansWarAndIntelligenceShowsTheEnemy) {
    Rivals game;
    const Id warship = politics::Census(game.world).of(game.republic).ships.at(0);
    game.as(game.republic,
            deals::Propose{.to = game.player, .ask = deals::Terms{.credits = 1000}, .ultimatum = true});
    EXPECT_TRUE(game::can_see(game.world, game.player, warship));
    game.pass_days(100);
    EXPECT_EQ(politics::stance_of(game.world, game.player, game.republic), politics::Stance::conflict);
    EXPECT_FALSE(game::can_see(game.world, game.player, warship));

    // The settlers live on the same world.
    game.order({{"type", "propose"},
                {"to", game["Free Settlers"]},
                {"give", {{"credits", 20'000'000}}},
                {"ask", {{"intelligence", true}}}});
    game.pass_days(6);
    EXPECT_TRUE(game::can_see(game.world, game.player, warship));
}

TEST(Contracts, EscrowHoldsTheRewardAndAMissedDeadlineCostsTheDeposit) {
    Rivals game;
    const Count theirs = credits_of(game.world, game.republic);
    game.as(game.republic, deals::PostContract{.job = deals::Job::deliver,
                                               .target = game.id("Tharsis"),
                                               .good = "steel",
                                               .amount = 5,
                                               .reward_cr = 1'000'000,
                                               .reward_good = "munitions",
                                               .reward_t = 2,
                                               .days = 20});
    const Id contract = game.world.with<deals::Contract>().back();
    EXPECT_EQ(credits_of(game.world, game.republic), theirs - 1'000'000);
    game.order({{"type", "take_contract"}, {"contract", format_as(contract)}});
    EXPECT_EQ(credits_of(game.world, contract), 1'200'000);
    EXPECT_NE(game.refusal({{"type", "fulfil_contract"},
                            {"contract", format_as(contract)},
                            {"holder", game["Meridian Yards"]}}),
              "taken");
    expect_books_to_balance(game.world);

    const double before = game.opinion(game.republic);
    game.pass_days(55);
    EXPECT_EQ(game.world.get<deals::Contract>(contract).standing, deals::Standing::failed);
    EXPECT_EQ(credits_of(game.world, contract), 0);
    EXPECT_LT(game.world.get<politics::Power>(game.player).reputation, 0);
    EXPECT_LT(game.opinion(game.republic), before);
    expect_books_to_balance(game.world);
}

TEST(Contracts, AComputerFactionReallyFulfilsThePlayers) {
    Rivals game;
    game.world.get<game::Automation>(game.overlord).modes[std::to_underlying(game::Area::trade)] =
        game::Mode::automatic;
    game.order({{"type", "post_contract"},
                {"job", "deliver"},
                {"target", game["Meridian Yards"]},
                {"good", "polymer"},
                {"amount", 10},
                {"reward_cr", 5'000'000}});
    const Id contract = game.world.with<deals::Contract>().back();
    for (int month = 0; month < 36 && !game.world.get<deals::Contract>(contract).is_over(); ++month)
        game.pass_days(30);
    EXPECT_EQ(game.world.get<deals::Contract>(contract).standing, deals::Standing::fulfilled);
    EXPECT_EQ(game.world.get<deals::Contract>(contract).done, 10'000);
    expect_books_to_balance(game.world);
}

TEST(Contracts, AComputerFactionFliesOutToEarnASurveyThatPays) {
    for (const Count reward_cr : {1'000, 20'000'000}) {
        Rivals game;
        game.world.get<game::Automation>(game.overlord).modes[std::to_underlying(game::Area::trade)] =
            game::Mode::automatic;
        const Id venus = game.id("Venus");
        for (const Id faction : {game.player, game.overlord})
            game::open_charts(game.world, faction, game::Acquaintance::tracked);
        game.as(game.player,
                deals::PostContract{
                    .job = deals::Job::survey, .target = venus, .reward_cr = reward_cr, .days = 1500});
        const Id contract = game.world.with<deals::Contract>().back();
        while (!game.world.get<deals::Contract>(contract).is_over()) game.pass_days(30);
        EXPECT_EQ(game::acquaintance(game.world, game.player, venus) >= game::Acquaintance::surveyed,
                  reward_cr > 1000);
        expect_books_to_balance(game.world);
    }
}

TEST(Contracts, ASurveyThatNoShipCanFlyToIsLeftOnTheBoard) {
    Rivals game;
    game.world.get<game::Automation>(game.overlord).modes[std::to_underlying(game::Area::trade)] =
        game::Mode::automatic;
    for (const Id faction : {game.player, game.overlord})
        game::open_charts(game.world, faction, game::Acquaintance::tracked);
    for (const char* body : {"Sun", "Kuiper Belt", "Pluto"})
        game.as(
            game.player,
            deals::PostContract{.job = deals::Job::survey, .target = game.id(body), .reward_cr = 20'000'000});
    game.pass_days(200);
    const std::vector<Id> posted = deals::contracts_of(game.world, game.player);
    ASSERT_EQ(posted.size(), 3);
    for (const Id id : posted) EXPECT_EQ(game.world.get<deals::Contract>(id).standing, deals::Standing::open);
}

TEST(Contracts, ABountyDecidesWhichOutlawIsHunted) {
    for (const std::size_t wanted : {1, 2}) {
        Rivals game;
        const std::vector<Id> ships = politics::Census(game.world).of(game.overlord).ships;
        politics::split_off(game.world, game.overlord, politics::FactionType::outlaw, {ships[1], ships[2]},
                            "Runaways");
        game.as(game.player, deals::PostContract{
                                 .job = deals::Job::bounty, .target = ships[wanted], .reward_cr = 1'000'000});
        game.as(game.overlord, game::combat::SetEngagement{.posture = game::combat::Posture::defend});
        game.world.get<politics::Power>(game.overlord).peaceful = false;
        auto& modes = game.world.get<game::Automation>(game.overlord).modes;
        modes.fill(game::Mode::manual);
        modes[std::to_underlying(game::Area::military)] = game::Mode::automatic;
        const auto* assignment = game::admiralty::assignment_of(game.world, ships[0]);
        for (int day = 0; day < 120 && !assignment; ++day) {
            game.pass_days(1);
            assignment = game::admiralty::assignment_of(game.world, ships[0]);
        }
        ASSERT_NE(assignment, nullptr);
        EXPECT_EQ(assignment->target, ships[wanted]);
    }
}

TEST(Combat, ABlockadeClosesAPortUntilItIsLiftedAndAColonyCanBeTaken) {
    Rivals game;
    const Id warship = politics::Census(game.world).of(game.overlord).ships.at(0);
    const Id yards = game.id("Meridian Yards");
    const auto& market = game.world.get<economy::Market>(economy::market_at(game.world, yards));
    EXPECT_THAT(game.refusal({{"type", "attack"}, {"ship", game["Errand"]}, {"target", game["Island One"]}}),
                HasSubstr("no weapon"));
    EXPECT_THAT(game.refusal({{"type", "attack"}, {"ship", game["Errand"]}, {"target", game["Tharsis"]}}),
                HasSubstr("must first be where"));
    game.as(game.overlord, game::combat::Blockade{{warship, yards}});
    EXPECT_TRUE(market.closed);
    EXPECT_EQ(politics::overlord_of(game.world, game.player), Id::none);
    EXPECT_NE(game.refusal({{"type", "close_port"}, {"place", format_as(yards)}, {"closed", false}}),
              "taken");
    game.as(game.overlord, game::combat::Blockade{{warship}});
    EXPECT_FALSE(market.closed);

    // Its own crew is too few to hold 1,750 people.
    game.as(game.overlord, game::combat::Attack{{warship, yards}});
    EXPECT_EQ(owner_of(game.world, yards), game.player);
    EXPECT_THAT(game.get("battles")["items"][0]["aftermath"].dump(),
                testing::AllOf(HasSubstr("boarders"), HasSubstr("plundered")));
    game.pass_days(510);
    game.as(game.overlord, personnel::Hire{{game.id("Union Dockyard"), 20}});
    personnel::move_people(game.world, game.id("Union Dockyard"), warship, 20, 0);
    game.as(game.overlord, game::combat::Attack{{warship, yards}});
    EXPECT_EQ(owner_of(game.world, yards), game.overlord);
    expect_books_to_balance(game.world);
}

TEST(Combat, RobbedTradersSailInConvoyUntilTheyForget) {
    using game::combat::convoy_mw;
    using game::combat::raid_share;
    Rivals game;
    const Id ship{game.build("medium", "warship")};
    const Id port = game.id("Island One");
    while (game::combat::booty_cr(game.world, port) == 0) game.pass_days(10);
    const auto threat_mw = [&] {
        return game::combat::ready_mw(game.world, ship) +
               0.08 * static_cast<double>(personnel::crew_at(game.world, ship));
    };
    for (const Id guard : game.world.with<mechatronic::Ship>())
        if (guard != ship && politics::weapons_mw(game.world, guard) > 0) game.world.destroy(guard);
    EXPECT_DOUBLE_EQ(raid_share(game.world, ship, port), std::min(threat_mw() / 4, 1.0));
    game.as(game.player, game::combat::Raid{{ship, port}});
    const double guns_mw = convoy_mw(game.world, port);
    EXPECT_GT(guns_mw, 0);
    EXPECT_DOUBLE_EQ(raid_share(game.world, ship, port), threat_mw() / (4 + threat_mw()));
    game.pass_days(365);
    EXPECT_NEAR(convoy_mw(game.world, port) / guns_mw, 0.717, 0.001);
}

TEST(Rivalry, AnyOrdersKeepTheBooksBalanced) {
    for (const char* seed : {"a", "b"}) {
        Rivals game(seed);
        Stream stream(seed);
        int taken = 0;
        for (int turn = 0; turn < 600; ++turn) {
            std::vector<Id> places = game.world.with<mechatronic::Port>();
            std::erase_if(places, [&](Id place) { return !game.world.has<Owner>(place); });
            const Id place = stream.pick(places);
            const Id target = stream.pick(places);
            const Id other = owner_of(game.world, target);
            const auto give = [&](Ref order, Id issuer) {
                taken += game::give_order(game.world, issuer, order) ? 1 : 0;
            };
            const Id owner = owner_of(game.world, place);
            give(game::combat::Attack{{place, target}}, owner);
            give(game::combat::Raid{{place, target}}, owner);
            give(game::combat::Blockade{{place, target}}, owner);
            if (turn % 9 == 0) give(politics::GrantAutonomy{place}, owner);
            give(
                deals::Propose{
                    other, deals::Terms{.places = {place}}, {}, static_cast<deals::Pact>(stream.below(6))},
                owner);
            give(deals::PostContract{deals::Job::house, place, {}, 3, 1000, "water", 0.1}, owner);
            if (const std::vector<Id> contracts = game.world.with<deals::Contract>(); !contracts.empty()) {
                const Id contract = stream.pick(contracts);
                give(deals::TakeContract{{contract}}, other);
                give(deals::Fulfil{{contract}, target}, other);
            }
            if (turn % 10 == 0) game.pass_days(10);
        }
        EXPECT_GT(taken, 100);
        expect_books_to_balance(game.world);
        for (const char* view : {"politics", "offers", "contracts", "battles"})
            EXPECT_TRUE(game.get(view).contains("items"));
    }
}

}  // namespace
}  // namespace orrery::test
