#include <gmock/gmock.h>

#include "content/load_order.hpp"
#include "domains/faction/rules.hpp"
#include "support/errors.hpp"
#include "support/mods.hpp"

namespace orrery::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Pack needing(const std::string& id, const std::string& manifest, const std::string& content = "") {
    return pack_of(
        id, {{"pack.toml", fmt::format("id = '{0}'\nname = '{0}'\nversion = '1.4'\n{1}", id, manifest)},
             {"a.toml", content}});
}

Json value_at(const Content& content, std::string_view key) {
    return parse_json(to_json(*content.at(game::engine().schema, key)));
}

std::shared_ptr<const Content> changed_by(const std::string& toml) {
    return content_with({pack_of("one", {{"a.toml", toml}})});
}

TEST(Versions, CompareByNumberAndNotAsText) {
    EXPECT_TRUE(version_meets("1.10", ">1.9"));
    EXPECT_TRUE(version_meets("1", "=1.0.0"));
    EXPECT_TRUE(version_meets("1.5", ">=1.2, <2"));
    EXPECT_TRUE(version_meets("3", "1.2"));
    EXPECT_FALSE(version_meets("2.0", ">=1.2, <2"));
    EXPECT_FALSE(version_meets("1.2.1", "<=1.2"));
    for (const char* wanted : {"", "^1", "=>1", "1.2.3.4", "1,,2"})
        EXPECT_THROW(version_meets("1", wanted), InputError) << wanted;
}

TEST(LoadOrder, FollowsDependenciesWhateverOrderIsGiven) {
    std::vector<Pack> packs{needing("a", "dependencies = { b = '1.2' }"),
                            needing("b", "after = ['c', 'absent']"), needing("c", "")};
    do {
        std::vector<Pack> all = packs;
        all.insert(all.begin(), needing("base", ""));
        std::vector<std::string> ids;
        for (const OrderedPack& each : in_load_order(all)) ids.push_back(each.manifest.id);
        EXPECT_THAT(ids, ElementsAre("base", "c", "b", "a"));
    } while (std::ranges::next_permutation(packs, {}, &Pack::folder).found);
}

TEST(LoadOrder, RefusesPacksThatCannotGoTogether) {
    const Pack base = needing("base", "");
    EXPECT_BAD_INPUT(in_load_order({base, needing("a", "[dependencies]\nbsae = '*'")}),
                     "a/pack.toml:5: dependencies.bsae: the pack 'bsae' is not loaded; did you mean 'base'?");
    EXPECT_BAD_INPUT(in_load_order({base, needing("a", "dependencies = { base = '>=2' }")}),
                     "it needs base >=2, not 1.4");
    EXPECT_BAD_INPUT(in_load_order({base, needing("a", "conflicts = ['base']")}),
                     "cannot be loaded together");
    EXPECT_BAD_INPUT(in_load_order({base, needing("a", "after = ['b']"), needing("b", "after = ['a']")}),
                     "a → b → a");
    EXPECT_BAD_INPUT(in_load_order({base, needing("My Pack", "")}), "pack.toml:1: id");
}

TEST(PackEdits, AppendRemoveAndOverride) {
    const auto content = changed_by(R"(
        [append.language.fjord]
        vowels = ["ø"]
        [remove.language.fjord]
        vowels = ["ei", "u"]
        [remove.system.sol]
        body = ["phobos"]
        [preset.red_dwarf]
        override = true
        title = "Bare")");
    EXPECT_EQ(value_at(*content, "language.fjord.vowels"), Json({"a", "e", "i", "o", "o", "a", "ø"}));
    EXPECT_BAD_INPUT(value_at(*content, "system.sol.body.phobos"), "there is no key 'phobos'");
    EXPECT_EQ(value_at(*content, "preset.red_dwarf.title"), "Bare");
    EXPECT_EQ(value_at(*content, "preset.red_dwarf.planet"), Json::array());
}

TEST(PackEdits, NameFileLineKeyAndTheNearestName) {
    EXPECT_BAD_INPUT(changed_by("\n[remove.system.sol]\nbody = ['fobos']"),
                     "one/a.toml:3: system.sol.body: there is no 'fobos' to remove; did you mean 'phobos'?");
    EXPECT_BAD_INPUT(changed_by("[append.language.fjrod]\nvowels = ['y']"),
                     "one/a.toml:1: language.fjrod: unknown key; did you mean 'fjord'?");
    EXPECT_BAD_INPUT(changed_by("[append.language.fjord]\nvowles = ['y']"),
                     "one/a.toml:2: language.fjord.vowles: unknown key; did you mean 'vowels'?");
    EXPECT_BAD_INPUT(changed_by("[append.language.fjord]\nvowels = [\n7]"),
                     "one/a.toml:3: language.fjord.vowels.8: expected text");
    EXPECT_BAD_INPUT(changed_by("[append.nations]\ncount = [1]"), "only a list is appended to");
    EXPECT_BAD_INPUT(changed_by("[preset.red_dwraf]\noverride = true"),
                     "nothing to override; did you mean 'red_dwarf'?");
    EXPECT_BAD_INPUT(changed_by("[remove.system.sol]\nbody = ['mars']"),
                     "('mars' is removed at one/a.toml:2)");
    EXPECT_BAD_INPUT(changed_by("[remove.system.sol.body.phobos]"),
                     "one/a.toml:1: system.sol.body.phobos: this removes nothing");
    for (const char* broken : {"a = }", "a = [1, }", "[=]", "a = { , }"})
        EXPECT_BAD_INPUT(changed_by(broken), "one/a.toml:1: ");
    EXPECT_BAD_INPUT(changed_by("[pach.nations]\ncount = 3"), "did you mean 'patch'?");
    const Pack flares = example_pack("solar_flares");
    EXPECT_BAD_INPUT(content_with({flares}, {"mod.solar_flares.storms_a_yaer=2"}),
                     "did you mean 'storms_a_year'?");
    EXPECT_BAD_INPUT(content_with({flares, needing("b", "", "[mod.solar_flares]\nstorms = 2")}),
                     "b/a.toml:1: mod.solar_flares: another mod's settings");
    EXPECT_BAD_INPUT(changed_by("[mod.one]\nrate = 1"), "no pack of this id has Lua code");
}

TEST(PackConflicts, AreReportedUnlessOnePackKnowsOfTheOther) {
    const Pack first =
        needing("a", "", "[patch.nations]\ncount = 20\n[append.language.fjord]\nvowels = ['y']");
    const std::string changes = "[patch.nations]\ncount = 30\n[append.language.fjord]\nvowels = ['w']";
    const auto clashing = content_with({first, needing("b", "", changes)});
    EXPECT_THAT(clashing->warnings(),
                ElementsAre(AllOf(HasSubstr("b/a.toml:2: nations.count"), HasSubstr("'a' (a/a.toml:2)"))));
    EXPECT_EQ(clashing->get<faction::NationRules>().count, 30);
    EXPECT_THAT(content_with({first, needing("b", "after = ['a']", changes)})->warnings(), IsEmpty());

    const std::string appended = "[append.language.fjord]\nvowels = ['w']";
    EXPECT_THAT(content_with({first, needing("b", "", appended),
                              needing("c", "after = ['b']", "[patch.language.fjord]\nvowels = ['a']")})
                    ->warnings(),
                ElementsAre(HasSubstr("'a' (a/a.toml:4) and 'c'")));

    const Pack patcher = needing("a", "", "[patch.system.sol.body.phobos]\nname = 'Fear'");
    EXPECT_THAT(
        content_with({patcher, needing("b", "", "[remove.system.sol]\nbody = ['phobos']")})->warnings(),
        ElementsAre(HasSubstr("system.sol.body.phobos")));
}

TEST(PackLimits, AreRefusedBeforeTheyAreBuilt) {
    const auto repeated = [](std::string_view piece, int times) {
        std::string text;
        for (int i = 0; i < times; ++i) text += fmt::format(fmt::runtime(piece), i);
        return text;
    };
    EXPECT_BAD_INPUT(changed_by(repeated("'a,'.", 500'000) + "a = 1"), "a key has more than 32 parts");
    EXPECT_BAD_INPUT(changed_by("a = [" + repeated("1,", 600'000) + "]"), "more than 250000 values");
    EXPECT_BAD_INPUT(changed_by(repeated("k{} = 1\n", 10'001)), "at most 10000 keys");
    EXPECT_BAD_INPUT(changed_by("a = " + repeated("[", 100) + repeated("]", 100)), "at most 32 parts");
    EXPECT_BAD_INPUT(parse_json("{" + repeated("\"{}\":1,", 10'001) + "\"a\":1}"), "more than 10000 keys");
    // Dots in text and comments are no parts of a key.
    const std::string dots(100, '.');
    EXPECT_NO_THROW(changed_by(fmt::format(
        "# it's {0}\n[patch.system.sol]\nname = '{0}'\ndescription = \"\"\"\\\" \"{0}\"\"\"\" # {0}", dots)));
}

TEST(ExamplePacks, TessalyIsAGameThatAutomationCanWin) {
    game::Campaign campaign = started_with({example_pack("tessaly")}, "foster_moon");
    EXPECT_EQ(campaign.world.global<game::SystemName>().name, "Tessaly");
    give(campaign, R"({"type": "set_automation", "mode": "auto"})");
    game::run_for(campaign.world, 6 * seconds_per_year);
    const Json tasks = parse_json(api::show_view(campaign.world, "agenda").body)["items"];
    ASSERT_EQ(tasks.size(), 2);
    for (const Json& task : tasks) EXPECT_EQ(task["state"], "done") << task["title"];
}

}  // namespace
}  // namespace orrery::test
