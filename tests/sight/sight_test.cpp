#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "api/event_stream.hpp"
#include "api/session.hpp"
#include "api/sight/veil.hpp"
#include "domains/infrastructure/founding.hpp"
#include "domains/mechatronic/ships/orders.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/orbital/swarm.hpp"
#include "domains/orbital/swarm_orders.hpp"
#include "game/knowledge/state.hpp"
#include "sight/fogged.hpp"

namespace orrery::test {
namespace {

using game::Acquaintance;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string objection(const Fogged& sol, Ref order) {
    const auto allowed = game::check_sight(sol.world, sol.player, order);
    return allowed ? "" : allowed.error().reason;
}

TEST(Sight, EachStepOpensItsOwnPages) {
    Fogged sol;
    const auto open_pages = [&] {
        std::vector<std::string> open;
        for (const std::string page : {"", "/air", "/deposits", "/life", "/life/species"})
            if (sol.ask("bodies/Earth" + page).starts_with('{')) open.push_back(page);
        return open;
    };
    EXPECT_THAT(open_pages(), testing::ElementsAre(""));
    EXPECT_THAT(sol.ask("bodies/Earth/map/biome/0/0/0.png"), StartsWith("409 Earth has not been surveyed"));
    EXPECT_TRUE(sol.get("factions?body=Earth")["items"].empty());
    EXPECT_EQ(sol.get("system")["life"], "none");

    sol.learn("Earth", Acquaintance::surveyed);
    EXPECT_THAT(open_pages(), testing::ElementsAre("", "/air", "/deposits", "/life"));
    EXPECT_FALSE(sol.get("factions?body=Earth")["items"].empty());
    EXPECT_NE(sol.get("system")["life"], "none");
    EXPECT_FALSE(sol.get("bodies/Earth/geology")["reserves"].empty());
    EXPECT_TRUE(sol.get("bodies/Earth/geology")["strata"].empty());

    sol.learn("Earth", Acquaintance::explored);
    EXPECT_THAT(open_pages(), testing::Contains("/life/species"));
    EXPECT_FALSE(sol.get("bodies/Earth/geology")["strata"].empty());
}

TEST(Sight, ARoughOrbitClosesOnTheTruthWithinItsStatedError) {
    constexpr double venus_axis_km = 108.21e6;
    Fogged sol;
    EXPECT_EQ(sol.get("bodies")["total"], 6);
    double last_miss = 1;
    for (const double certainty : {0.0, 0.5, 0.99}) {
        game::knowledge::chart_of(sol.world, sol.player, sol["Venus"]).progress = certainty;
        const Json venus = sol.get("bodies/Venus");
        const double axis_km =
            venus["orbit"]["periapsis_km"].get<double>() / (1 - venus["orbit"]["eccentricity"].get<double>());
        const double miss = std::abs(axis_km / venus_axis_km - 1);
        EXPECT_LE(miss, venus["orbit_error"].get<double>());
        EXPECT_GT(miss, 0.005);
        EXPECT_LT(miss, last_miss);
        last_miss = miss;
        for (const char* key :
             {"mass_kg", "radius_km", "spin", "surface_temperature_k", "has_surface", "life"})
            EXPECT_TRUE(venus[key].is_null()) << key;
    }
    sol.learn("Venus", Acquaintance::tracked);
    EXPECT_NEAR(sol.get("bodies/Venus")["semi_major_axis_km"].get<double>(), venus_axis_km, 1e5);
    EXPECT_NEAR(sol.get("bodies/Venus")["radius_km"].get<double>(), 6052, 1);
    EXPECT_TRUE(sol.get("bodies/Venus")["surface_pressure_pa"].is_null());
}

TEST(Sight, AColonyOnTheGroundIsFoundByASurvey) {
    Fogged sol;
    EXPECT_THAT(sol.ask("colonies"), testing::AllOf(HasSubstr("Island One"), Not(HasSubstr("Greenacre"))));
    sol.learn("Mars", Acquaintance::surveyed);
    for (const char* view : {"colonies", "markets", "people", "lanes"})
        EXPECT_THAT(sol.ask(view), HasSubstr("Greenacre")) << view;
    EXPECT_THAT(sol.ask("factions"), testing::AllOf(HasSubstr("Free Settlers"), Not(HasSubstr("Deepwell"))));
}

TEST(Sight, OrdersNeedKnowledge) {
    using namespace mechatronic;
    Fogged sol;
    const Id ship = sol["Errand"];
    EXPECT_EQ(objection(sol, Fly{{ship}, sol["Jupiter"]}), "You know of no such thing.");
    EXPECT_EQ(objection(sol, Fly{{ship}, Id{987'654}}), "You know of no such thing.");
    EXPECT_EQ(objection(sol, Land{{ship}, sol["Greenacre"]}), "You know of no such thing.");
    EXPECT_THAT(objection(sol, Fly{{ship}, sol["Venus"]}), HasSubstr("orbit of Venus"));
    EXPECT_THAT(objection(sol, orbital::SingleOut{sol["Main Belt"]}), HasSubstr("orbit of Main Belt"));
    EXPECT_EQ(objection(sol, Fly{{ship}, sol["Mars"]}), "");
    EXPECT_EQ(objection(sol, SetFocus{{sol["Jupiter"]}}), "");
    EXPECT_THAT(objection(sol, PinDetail{sol["Earth"], "biosphere"}), HasSubstr("not been surveyed"));

    const Mine mine{{ship}, "ice"};
    infrastructure::FoundColony founding{ship, "Camp", infrastructure::Footing::surface};
    EXPECT_THAT(objection(sol, mine), HasSubstr("Earth has not been surveyed"));
    EXPECT_THAT(objection(sol, Skim{mine}), HasSubstr("Earth has not been surveyed"));
    EXPECT_THAT(objection(sol, founding), HasSubstr("Earth has not been surveyed"));
    founding.footing = infrastructure::Footing::orbit;
    EXPECT_EQ(objection(sol, founding), "");
    sol.learn("Earth", Acquaintance::surveyed);
    EXPECT_EQ(objection(sol, mine), "");
}

TEST(Sight, MinesNeedASurveyAndOtherBuildingsDoNot) {
    Fogged sol;
    game::knowledge::chart_of(sol.world, sol.player, sol["Moon"]).level = Acquaintance::tracked;
    const auto building = [&](const char* id) {
        const auto json =
            fmt::format(R"({{"type":"build","colony":{},"building":"{}"}})", sol["Moon Diggings"], id);
        return objection(sol, AnyOrder(game::engine(), json).fields());
    };
    EXPECT_THAT(building("mine"), HasSubstr("Moon has not been surveyed"));
    EXPECT_EQ(building("solar_farm"), "");
    const Json buildings = sol.get("colonies/Moon Diggings/buildings");
    for (const Json& item : buildings["items"]) EXPECT_TRUE(item["seams"].empty());
}

TEST(Sight, DiggingMayWaitBehindTheFlightThatWillSurvey) {
    using namespace mechatronic;
    Fogged sol;
    const Id ship = sol["Errand"];
    sol.world.set(ship, Tasks{.list = {{TaskKind::fly, {sol["Mars"]}}}});
    const Mine queued{{ship, true}, "ice"};
    ASSERT_TRUE(std::isfinite(game::days_to_know(sol.world, ship, sol["Mars"], Acquaintance::surveyed)));
    EXPECT_EQ(objection(sol, queued), "");
    EXPECT_THAT(objection(sol, Mine{{ship, false}, "ice"}), HasSubstr("not been surveyed"));
}

TEST(Sight, APlayerNamesOnlyWhatItHasFound) {
    Fogged sol;
    sol.learn("Saturn", Acquaintance::detected);
    const std::vector<Id> rings = sol.world.with<orbital::Swarm>();
    const Id ring = *std::ranges::find(rings, sol["Saturn"],
                                       [&](Id id) { return sol.world.get<orbital::Satellite>(id).primary; });
    sol.world.get<Name>(ring).text = "Rings of Saturn";
    auto campaign = game::Campaign::adopt({}, sol.world);
    EXPECT_TRUE(campaign.submit(rename_order(sol["Saturn"], "Halo")));
    EXPECT_EQ(name_of(campaign.world, sol["Saturn"]), "Halo");
    EXPECT_EQ(name_of(campaign.world, ring), "Rings of Halo");
    EXPECT_FALSE(campaign.submit(rename_order(sol["Jupiter"], "Jove")));
    EXPECT_FALSE(campaign.submit(rename_order(sol["Island One"], "Mine Now")));
    EXPECT_FALSE(campaign.submit(rename_order(sol["Venus"], " ")));
    EXPECT_EQ(campaign.replay().hash(), campaign.world.hash());
}

TEST(Sight, EventsAreToldOnlyToWitnesses) {
    Fogged sol;
    const auto tell = [&](const char* kind, const char* text, std::vector<Id> who, Id body,
                          EventId cause = 0) {
        return record_event(
            sol.world, {.kind = kind, .text = text, .who = std::move(who), .body = body, .causes = {cause}});
    };
    const EventId secret = tell("shortage", "Deepwell is short.", {sol["Deepwell"]}, sol["Ceres"]);
    tell("orbit_detail", "Mars was disturbed by Jupiter.", {sol["Mars"]}, sol["Mars"], secret);
    tell("extinction", "A beetle of Earth has died out.", {sol["Earth"]}, Id::none);
    tell("life_found", "It found life on Earth.", {sol["Island One"], sol["Orbital Commonwealth"]},
         sol["Earth"]);
    const Json last = sol.get("events?last=1")["items"][0];
    EXPECT_EQ(last["text"], "Mars was disturbed by something uncharted.");
    EXPECT_TRUE(last["causes"].empty());
}

TEST(Sight, TheStreamAndTheServerAnswerAsThePlayer) {
    const Fogged sol;
    api::Session session(api::SaveFolder(testing::TempDir() + "sight_saves"), {}, {});
    session.open(game::Campaign::adopt({}, sol.world), "fogged");
    EXPECT_EQ(api::answer(session, {"GET", "bodies/Jupiter"}).status, 404);
    EXPECT_EQ(api::answer(session, {"GET", "bodies/Mars/map"}).status, 409);
    api::EventStream stream(session);
    stream.poll();
    const auto first = sol.world.global<EventLog>().next_id;
    session.runner()->submit(rename_order(sol["Venus"], "Hesper"));
    for (int day = 0; day < 60; ++day) session.runner()->step(seconds_per_day);
    const std::string heard = stream.poll();
    EXPECT_THAT(heard, HasSubstr("Venus was renamed Hesper."));
    const auto world = session.runner()->snapshot();
    int withheld = 0;
    for (const Event& event : world->global<EventLog>().events) {
        if (event.id < first || game::can_see(*world, sol.player, event)) continue;
        ++withheld;
        EXPECT_THAT(heard, Not(HasSubstr(fmt::format("data: {{\"id\":{},", event.id)))) << event.text;
    }
    EXPECT_GT(withheld, 0);
}

TEST(Sight, TheVeilLeavesWordsThatAreInUse) {
    Fogged sol;
    sol.world.get<Name>(sol["Errand"]).text = "Pride of Titan";
    EXPECT_EQ(api::Veil(sol.world, sol.player, "Ceres").over_text("Titan, Ceres, Ion drives and Io."),
              "Titan, Ceres, Ion drives and something uncharted.");
}

}  // namespace
}  // namespace orrery::test
