#include "content/content.hpp"

#include "support/errors.hpp"

namespace orrery {
namespace {

struct Ore {
    std::string name;
    double grade = 0;
    std::optional<std::string> refines_to;
    std::vector<int> depths_m;
};
BOOST_DESCRIBE_STRUCT(Ore, (), (name, grade, refines_to, depths_m))

Schema ore_schema() {
    Schema schema;
    schema.add<Table<Ore>>("ore", [](const Table<Ore>& ores, const Content&, const Checker& check) {
        for (const Ore& ore : ores.rows) {
            check.within(ore.grade, 0, 1);
            if (ore.refines_to) check.one_of(*ore.refines_to, ores.ids, "ore");
        }
    });
    return schema;
}

Pack pack_of(const std::string& id, std::string_view toml) {
    return {id,
            {make_pack_file("ores.toml", toml),
             make_pack_file("pack.toml", fmt::format("id = '{}'\nname = 'Test'\nversion = '1'", id))}};
}

Table<Ore> ores_with(std::string_view mod, const std::vector<std::string>& settings = {}) {
    const Pack base = pack_of("base", R"([ore.tin]
name = "Tin"
grade = 0.5
depths_m = [10, 20]
[ore.iron]
name = "Iron"
grade = 1)");
    const auto content = Content::load(ore_schema(), {base, pack_of("mod", mod)}, settings);
    // What a save would hold must freeze to the same tables.
    return Content::restore(ore_schema(), content->resolved())->get<Table<Ore>>();
}

TEST(Content, KeepsTheOrderOfDefinitionAcrossPacks) {
    EXPECT_THAT(ores_with("[ore.gold]\nname = 'Gold'\ngrade = 0").ids,
                testing::ElementsAre("tin", "iron", "gold"));
}

TEST(Content, PatchesThenSettingsChangeOnlyWhatTheyName) {
    const Ore tin = ores_with("[patch.ore.tin]\ngrade = 0.7\nrefines_to = 'iron'\nname = 'A'",
                              {"ore.tin.name=Bare text", "ore.tin.depths_m.1=99"})
                        .rows[0];
    EXPECT_EQ(tin.grade, 0.7);
    EXPECT_EQ(tin.refines_to, "iron");
    EXPECT_EQ(tin.name, "Bare text");
    EXPECT_THAT(tin.depths_m, testing::ElementsAre(10, 99));
}

TEST(Content, ReadsFilesSavedOnWindows) {
    EXPECT_EQ(ores_with("\xEF\xBB\xBF[patch.ore.tin]\r\ngrade = 0.25\r\n").rows[0].grade, 0.25);
}

TEST(Content, TakesNoLetterOfAnyScriptForASpace) {
    for (const std::string letter : {"é", "Ж", "λ", "星"}) {
        EXPECT_EQ(ores_with("[patch.ore.tin]\nname = \"\"\"\\\n  " + letter + "\"\"\"").rows[0].name, letter);
        EXPECT_BAD_INPUT(ores_with("[patch.ore.tin]\ngrade = " + letter), "mod/ores.toml:2: ");
    }
}

TEST(Content, ErrorsNameFileLineAndKey) {
    EXPECT_BAD_INPUT(ores_with("[ore.tin]\ngrade = 0.1"),
                     "mod/ores.toml:2: ore.tin.grade: already defined at base/ores.toml:3");
    EXPECT_BAD_INPUT(ores_with("[patch.ore.tin]\n\ngrade = 2"),
                     "mod/ores.toml:3: ore.tin.grade: must be from 0 to 1, not 2");
    EXPECT_BAD_INPUT(ores_with("[patch.ore.tim]\ngrade = 1"),
                     "mod/ores.toml:1: ore.tim: unknown key; did you mean 'tin'?");
    EXPECT_BAD_INPUT(ores_with("[patch.ore.tin]\ngrad = 1"),
                     "mod/ores.toml:2: ore.tin.grad: unknown key; did you mean 'grade'?");
    EXPECT_BAD_INPUT(ores_with("[patch.ore.tin]\nrefines_to = 'irn'"),
                     "mod/ores.toml:2: ore.tin.refines_to: there is no ore 'irn'");
    EXPECT_BAD_INPUT(ores_with("\n[ore.gold]\nname = 'Gold'"),
                     "mod/ores.toml:2: ore.gold: the key 'grade' is missing");
    EXPECT_BAD_INPUT(ores_with("[ores.gold]"), "mod/ores.toml:1: ores: unknown key; did you mean 'ore'?");
    EXPECT_BAD_INPUT(ores_with("[patch.ore.tin]\ngrade = nan"),
                     "mod/ores.toml:2: patch.ore.tin.grade: expected a finite");
    EXPECT_BAD_INPUT(ores_with("\n\ngrade = "), "mod/ores.toml:3: ");
}

TEST(Content, BadSettingsAreRefused) {
    EXPECT_BAD_INPUT(ores_with("", {"no.such.key=1"}), "--set: no: unknown key");
    EXPECT_BAD_INPUT(ores_with("", {"ore.tin.grade=rich"}),
                     "--set: ore.tin.grade: expected a finite number, found \"rich\"");
    EXPECT_BAD_INPUT(ores_with("", {"ore.tin.depths_m.2=1"}), "the list has 2 items");
    EXPECT_BAD_INPUT(ores_with("", {"ore.tin.grade"}), "write KEY=VALUE");
}

}  // namespace
}  // namespace orrery
