#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "api/runner.hpp"
#include "core/maths.hpp"
#include "core/parallel.hpp"
#include "domains/mapping/levels.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/personnel/community.hpp"
#include "game/agendas/condition.hpp"
#include "game/map_world.hpp"
#include "kernel/events.hpp"
#include "kernel/money.hpp"
#include "kernel/owners.hpp"
#include "kernel/scheduler.hpp"
#include "script/call.hpp"
#include "support/errors.hpp"
#include "support/mods.hpp"
#include "support/saving.hpp"

namespace orrery::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// What the body of a function returns, or else its error. It is the mod's line 1.
Json lua(const std::string& body) {
    const std::vector chunks{script::compile("m/a.lua", "orrery.measure('x', function() " + body + " end)")};
    const script::Allowance allowance(20'000'000);
    try {
        const Json request =
            parse_json(R"({"calls": [{"kind": "measure", "id": "x", "part": "run", "values": []}]})");
        return script::run(chunks, request,
                           [](const std::string& name, const Json& arguments) {
                               if (name == "charge") script::Allowance::charge(arguments[0]);
                               return Json();
                           })
            .value("first", Json());
    } catch (const script::ScriptError& error) {
        return error.what();
    } catch (const Json::exception&) {
        return nullptr;
    }
}

Pack mod_of(const std::string& code) { return pack_of("m", {{"a.lua", code}}); }

Json kept(const World& world, Id entity, const std::string& component) {
    const auto* data = world.find<script::ModData>(entity);
    const std::string* json = data ? data->components.find(component) : nullptr;
    return json ? parse_json(*json) : Json();
}

Id own_ship(const World& world) {
    for (const Id ship : world.with<mechatronic::Ship>())
        if (owner_of(world, ship) == player_of(world) && personnel::crew_at(world, ship) > 0) return ship;
    throw std::logic_error("the player has no ship");
}

constexpr const char* tally =
    "orrery.component('tally', { name = 'Tally', fields = { { id = 'n', name = 'N' } } })\n"
    "local function count(by) orrery.set(nil, 'tally', { n = (orrery.get(nil, 'tally') or { n = 0 }).n + by "
    "}) end\n";

TEST(LuaSandbox, HasNoWayOut) {
    EXPECT_EQ(
        lua("local names = {} for name in pairs(_G) do names[#names + 1] = name end return "
            "table.concat(names, ' ')"),
        "_G _VERSION assert error ipairs math next orrery pairs print rawequal rawget rawlen rawset select "
        "setmetatable string table tonumber tostring type");
    EXPECT_EQ(lua("return string.dump == nil and ('').dump == nil and ('').gsub == nil"), true);
    EXPECT_BAD_INPUT(script::compile("m/a.lua", script::compile("x", "return 1").bytecode),
                     "m/a.lua:1: a script is Lua source, not bytecode");
}

TEST(LuaSandbox, StopsWhateverRunsAwayAndNamesItsLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"while true do end", "instructions"},
        {"local t = {} for i = 1, 1e9 do t[i] = { i, i, i, i, i, i, i, i } end", "memory"},
        {"local s = 'x' while true do s = s .. s end", "string of more than"},
        {"return ('x'):rep(1e9)", "string of more than"},
        {"return (''):rep(1e15)", "string of more than"},
        {"local s = ('a'):rep(4000) while true do s:find(s:sub(2000) .. 'b') end", "instructions"},
        {"local function f() return 1 + f() end return f()", ""},
        {"local function f(...) return f(1, ...) end f()", "too many values"},
        {"table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 0)", "instructions"},
        {"table.unpack({}, 1, 1e9)", "unpacked"},
        {"setmetatable({}, { __gc = function() while true do end end })", "__gc"},
        {"local t = {} t[1] = t orrery.set(t)", "holds itself"},
        {"local t = { 1 } for i = 1, 20 do t = { t, t, t } end orrery.set(t)", ""},
        {"orrery.set('\\xff')", "UTF-8"},
        {"orrery.set(0 / 0)", "finite"},
        {"return orrery.get(print)", "a function cannot"},
        {"return math.log('x')", "number expected"},
        {"error({})", "no text"},
        {"local x return x.y", "attempt to index"}};
    for (const auto& [code, cause] : cases) {
        const Json message = lua("\n\n" + code);
        ASSERT_TRUE(message.is_string()) << code;
        EXPECT_THAT(message.get<std::string>(), testing::AllOf(StartsWith("m/a.lua:3: "), HasSubstr(cause)))
            << code;
    }
}

TEST(LuaSandbox, ShowsNoAddressAndNoOrderOfItsOwn) {
    EXPECT_EQ(lua("local s = '' for k in pairs { z = 1, a = 1, [2] = 1, m = 1, [-1.5] = 1, [true] = 1 } do s "
                  "= s .. tostring(k) .. ' ' end return s"),
              "-1.5 2 a m z true ");
    EXPECT_EQ(lua("return next({ b = 1, a = 1, c = 1 }, 'a')"), "b");
    EXPECT_EQ(lua("return tostring({}) .. string.format(' %s', print)"), "table function");
    EXPECT_THAT(lua("return string.format('%p', {})").get<std::string>(), HasSubstr("%p is not available"));
    EXPECT_THAT(lua("for _ in pairs { [{}] = 1 } do end").get<std::string>(), HasSubstr("has no order"));
    EXPECT_EQ(lua("return math.sin(1)"), maths::sin(1));
}

TEST(LuaSandbox, SortsAsAStableSortDoes) {
    Stream random("sorting");
    for (int size = 0; size < 40; ++size) {
        std::vector<int> values;
        values.reserve(size);
        for (int i = 0; i < size; ++i) values.push_back(static_cast<int>(random.below(5)) * 100 + i);
        const Json sorted = lua(fmt::format(
            "local t = {{ {} }} table.sort(t, function(a, b) return a // 100 > b // 100 end) return t",
            fmt::join(values, ",")));
        std::ranges::stable_sort(values, [](int a, int b) { return a / 100 > b / 100; });
        EXPECT_EQ(sorted, Json(values));
    }
    EXPECT_EQ(lua("local t = { 1, 3 } table.insert(t, 2, 2) table.insert(t, 4) table.remove(t, 1) return t"),
              Json({2, 3, 4}));
}

TEST(LuaDeclarations, AreCheckedWithFileAndLine) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"local x = = 1", "m/a.lua:2: unexpected symbol"},
        {"orrery.system('s', { every_huors = 1, run = print })",
         "m/a.lua:2: system 's': every_huors: unknown key; did you mean 'every_hours'?"},
        {"orrery.system('s', { every_hours = 1 })", "m/a.lua:2: system 's': the key 'run' is missing"},
        {"orrery.rule('minnig', print)", "did you mean 'mining'?"},
        {"orrery.on('a', print) orrery.on('a', print)", "declared it already"},
        {"orrery.component('ship', { fields = {} })", "built in"},
        {"orrery.sytem('s', {})", "did you mean 'system'?"},
        {"orrery.now()", "m/a.lua:2: orrery.now cannot be called while the mod loads"},
        {"while true do end", "m/a.lua:2: it ran past its limit"}};
    for (const auto& [code, cause] : cases)
        EXPECT_BAD_INPUT(content_with({mod_of("\xEF\xBB\xBF\r\n" + code)}), cause);
}

TEST(LuaMods, GiveOneWorldHoweverTheRunIsDividedOrSaved) {
    const Pack mod = mod_of(std::string(tally) + R"(
        local calls = 0
        orrery.system('roll', { every_hours = 7, run = function()
          calls = calls + 1
          count(calls + math.random(6))
          if math.random() < 0.2 then orrery.event { kind = 'omen', text = 'An omen.' } end
        end })
        orrery.on('omen', function(event) count(event.id + math.random()) end))");
    game::Campaign whole =
        started_with({mod, example_pack("solar_flares")}, "sandbox", {"mod.solar_flares.storms_a_year=100"});
    game::Campaign divided = whole;
    game::run_for(whole.world, 20 * seconds_per_day);
    limit_threads(1);
    for (int part = 0; part < 4; ++part) {
        game::run_for(divided.world, 5 * seconds_per_day + (part % 2 == 0 ? 1234 : -1234));
        divided = reopened(divided);
    }
    limit_threads(0);
    EXPECT_GT(kept(whole.world, World::self, "tally")["n"], 68 * 2);
    EXPECT_EQ(divided.world.hash(), whole.world.hash());
    EXPECT_EQ(divided.replay().hash(), whole.world.hash());
    expect_books_to_balance(whole.world);
}

TEST(LuaMods, OneThatFailsChangesNothingAndPausesTheGame) {
    const Pack mod = mod_of(std::string(tally) + R"(orrery.system('s', { every_hours = 24, run = function()
          count(1)
          orrery.affect(orrery.places()[1].id, { credits = 1000 })
          if orrery.get(nil, 'tally').n == 3 then orrery.sett(nil, 'tally') end
        end }))");
    api::Runner runner(started_with({mod}), true, {});
    const Seconds start = runner.state().seconds;
    runner.set_clock(false, 1e9);
    while (!runner.state().paused) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    EXPECT_THAT(runner.state().fault.value_or(""),
                HasSubstr("The mod 'm' failed at m/a.lua:6: there is no orrery.sett; did you mean 'set'?"));
    World world = *runner.snapshot();
    EXPECT_EQ(world.now(), next_multiple(start, seconds_per_day) + 2 * seconds_per_day);
    const auto granted = [&] {
        return *world.global<Ledger>().accounts.find(money_quantity)->sources.find("mods");
    };
    EXPECT_EQ(granted(), 2000);
    game::run_for(world, 5 * seconds_per_day);
    EXPECT_EQ(kept(world, World::self, "tally")["n"], 2);
    EXPECT_EQ(granted(), 2000);
    expect_books_to_balance(world);

    runner.submit(AnyOrder(game::engine(), R"({"type": "resume_mod", "mod": "m"})"));
    EXPECT_FALSE(runner.state().fault);
    runner.step(seconds_per_day);
    EXPECT_TRUE(runner.state().fault);
    runner.inspect(
        [](const game::Campaign& campaign) { EXPECT_EQ(campaign.replay().hash(), campaign.world.hash()); });
}

TEST(LuaMods, ReplaceARuleAndFallBackOnItIfTheyFail) {
    const auto births = [](const std::string& body) {
        game::Campaign campaign =
            started_with({mod_of("orrery.rule('births', function(place, usual) " + body + " end)")});
        const auto born = [&] {
            const Count* count =
                campaign.world.global<Ledger>().accounts.find("people")->sources.find("births");
            return count ? *count : 0;
        };
        game::run_for(campaign.world, 60 * seconds_per_day);
        return std::pair(born(), campaign.world.global<script::Faults>().faults);
    };
    const Count usual = births("return usual").first;
    EXPECT_GT(births("return 10 * usual").first, usual);
    EXPECT_LT(births("return 0").first, usual);
    const auto [after_fault, faults] = births("orrery.event { kind = 'x', text = '' }");
    EXPECT_EQ(after_fault, usual);
    ASSERT_EQ(faults.size(), 1);
    EXPECT_EQ(faults[0].message, "m/a.lua:1: orrery.event: this function may only read the world");
    EXPECT_THAT(births("").second.at(0).message,
                testing::StartsWith("m/a.lua:1: the rule 'births': it must return"));
}

TEST(LuaMods, GiveOrdersByThePlayersRulesAndCannotRecurseForever) {
    game::Campaign campaign = started_with({mod_of(R"(
        orrery.procedure('christen', { layer = 'world', after = 'scenario', run = function()
          for _, place in ipairs(orrery.places()) do
            local refusal = orrery.give(orrery.player(), { type = 'rename', entity = place.id, name = 'Ours ' .. place.id })
            assert((refusal == nil) == (place.owner == orrery.player()))
          end
        end })
        orrery.order('again', { name = 'Again', subject = 'faction', apply = function(faction)
          orrery.give(faction, { type = 'mod_order', order = 'again' })
        end }))")});
    EXPECT_THAT(name_of(campaign.world, own_ship(campaign.world)), StartsWith("Ours "));
    give(campaign, R"({"type": "mod_order", "order": "again"})");
    EXPECT_THAT(campaign.world.global<script::Faults>().faults.at(0).message, HasSubstr("too deeply"));
}

TEST(ExamplePacks, FlaresHarmCrewsThatDoNotShelter) {
    game::Campaign exposed = started_with({example_pack("solar_flares")}, "sandbox",
                                          {"mod.solar_flares.storms_a_year=1000",
                                           "mod.solar_flares.least_sv=9", "mod.solar_flares.greatest_sv=9"});
    const Id ship = own_ship(exposed.world);
    const Count crew = personnel::crew_at(exposed.world, ship);
    game::Campaign sheltered = exposed;
    const auto shelter = [&](double days) {
        return sheltered.submit(AnyOrder(game::engine(), Json{{"type", "mod_order"},
                                                              {"order", "take_shelter"},
                                                              {"entity", ship},
                                                              {"numbers", {{"days", days}}}}
                                                             .dump()));
    };
    EXPECT_EQ(shelter(31).error().reason, "For is at most 30.");
    ASSERT_TRUE(shelter(3));
    for (game::Campaign* campaign : {&exposed, &sheltered})
        game::run_for(campaign->world, 2 * seconds_per_day);

    // Near 1 au, half of 9 Sv gets through a hull, which kills half; 3% gets into the shelter.
    EXPECT_NEAR(kept(exposed.world, ship, "radiation")["dose_sv"], 4.5, 0.2);
    EXPECT_NEAR(kept(sheltered.world, ship, "radiation")["dose_sv"], 0.27, 0.012);
    EXPECT_NEAR(static_cast<double>(personnel::crew_at(exposed.world, ship)), static_cast<double>(crew) / 2,
                1.5);
    EXPECT_EQ(personnel::crew_at(sheltered.world, ship), crew);
    expect_books_to_balance(exposed.world);
    const Id player = player_of(exposed.world);
    EXPECT_TRUE(
        game::holds(exposed.world, player, {.measure = "mod", .of = "storms_weathered", .at_least = 1}));
    EXPECT_FALSE(
        game::check_condition(exposed.world.content(), {.measure = "mod", .of = "storms", .at_least = 1}));

    const auto sheets = [&](Id viewer) {
        return parse_json(api::show_view(exposed.world, fmt::format("mods/{}", ship), viewer).body)["sheets"];
    };
    EXPECT_EQ(sheets(player)[0]["figures"][0]["unit"], "Sv");
    for (const Id other : exposed.world.with<Purse>())
        if (other != player && exposed.world.find_component(other, "faction")) {
            EXPECT_EQ(sheets(other).size(), 0);
        }
}

TEST(LuaMods, AMissionStepHoldsTheShipUntilItSaysDone) {
    game::Campaign campaign = started_with({mod_of(std::string(tally) + R"(
        orrery.step('listen', { name = 'Listen', run = function(ship, days)
          if days < 10 then return 10 - days, 'Listening.' end
          count(days)
        end }))")});
    give(
        campaign,
        fmt::format(
            R"({{"type": "start_mission", "ships": [{}], "steps": [{{"kind": "mod", "mod_step": "listen"}}]}})",
            own_ship(campaign.world)));
    const auto mission = [&] {
        return parse_json(
            api::show_view(campaign.world, "missions", player_of(campaign.world)).body)["items"][0];
    };
    game::run_for(campaign.world, 9 * seconds_per_day);
    EXPECT_EQ(mission()["name"], "Listen");
    EXPECT_EQ(mission()["standing"], "active");
    game::run_for(campaign.world, 3 * seconds_per_day);
    EXPECT_EQ(mission()["standing"], "done");
    EXPECT_NEAR(kept(campaign.world, World::self, "tally")["n"], 10.5, 0.5);
}

mapping::Surface surface_with(std::vector<Pack> packs, const std::vector<std::string>& settings = {}) {
    const game::MapWorld made =
        game::make_map_world(content_with(std::move(packs), settings),
                             {.seed = "isles", .grid = {360, 180, Shape::globe}, .unpeopled = true});
    return made.world.get<mapping::Surface>(made.body);
}

TEST(ExamplePacks, HotspotsRaiseIslandsAndLeaveTheRestOfTheMap) {
    const mapping::Surface plain = surface_with({});
    const mapping::Surface volcanic = surface_with({example_pack("hotspots")});
    int raised = 0, sunk = 0;
    for (Tile tile = 0; tile < plain.grid.size(); ++tile) {
        const bool was_sea = plain.water[tile] == mapping::Water::sea,
                   is_sea = volcanic.water[tile] == mapping::Water::sea;
        raised += was_sea && !is_sea ? 1 : 0;
        sunk += is_sea && !was_sea ? 1 : 0;
    }
    EXPECT_GT(raised, 30);
    EXPECT_LT(raised, 1500);
    EXPECT_LT(sunk, 10);
}

TEST(LuaMods, AProcedureCanFillASlotAndItsFailureIsNamed) {
    const Pack slope =
        mod_of(R"(orrery.procedure('slope', { layer = 'surface', slot = 'elevation', run = function()
          local grid, heights = orrery.cells(18), {}
          for cell = 1, grid.rows * grid.columns do heights[cell] = cell <= 9 * grid.columns and 800 or -800 end
          orrery.raise(18, heights)
        end }))");
    const mapping::Surface halves = surface_with({slope}, {"generation.surface.elevation=slope"});
    EXPECT_EQ(halves.water[halves.grid.tile(10, 120)], mapping::Water::sea);
    EXPECT_NE(halves.water[halves.grid.tile(10, 60)], mapping::Water::sea);
    EXPECT_BAD_INPUT(surface_with({mod_of("orrery.procedure('p', { layer = 'surface', after = 'elevation', "
                                          "run = function()\n orrery.raise(18, { 1 }) end })")}),
                     "The mod 'm' failed at m/a.lua:2: orrery.raise needs 648 numbers");
    // This scenario keeps no map: one is made only to find where life grows.
    EXPECT_BAD_INPUT(started_with({mod_of("orrery.procedure('p', { layer = 'surface', after = 'elevation', "
                                          "run = function() error('x') end })")},
                                  "pioneer"),
                     "The mod 'm' failed at m/a.lua:1: x");
}

}  // namespace
}  // namespace orrery::test
