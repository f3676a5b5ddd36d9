#include "game/scenarios/profile.hpp"
#include "io/png.hpp"
#include "io/starts/start_files.hpp"
#include "support/errors.hpp"
#include "support/starts.hpp"

namespace orrery::test {
namespace {

TEST(FactionFile, GivesBackEveryPresetAsItWas) {
    const Content& content = *starting_content();
    std::vector factions{hauliers()};
    factions[0].ship.ids[0] = "a key with \"quotes\". And dots";
    for (const game::Scenario& scenario : content.get<Table<game::Scenario>>().rows)
        factions.push_back(game::faction_of(scenario));
    for (const game::StartingFaction& faction : factions) {
        const auto read = io::read_faction_file(content, "f.toml", io::faction_file_text(faction));
        EXPECT_EQ(to_json(read), to_json(faction));
    }
}

TEST(FactionFile, NamesTheLineOfItsFault) {
    const auto read = [](const std::string& more) {
        return io::read_faction_file(*starting_content(), "f.toml", R"([faction]
name = "Us"
type = "civilian"
color = [1, 2, 3]
credits = 5
[faction.ship.one]
ship_class = "small"
purpose = "freighter"
body = "home"
)" + more,
                                     "1");
    };
    EXPECT_EQ(read("crew = 3").ship.rows[0].crew, 3);
    EXPECT_BAD_INPUT(read("crew = -3"), "f.toml:10: faction.ship.one.crew");
    EXPECT_BAD_INPUT(read("owner = 'them'"), "all here is the player's");
    EXPECT_BAD_INPUT(read("[faction.manifest]\nstele = 1"), "steel");
    EXPECT_BAD_INPUT(read("[faction.manifest]\nsteel = 1e6"), "more than the holds can take");
    EXPECT_BAD_INPUT(read("[player]"), "holds one table");
}

TEST(AgendaFile, GivesBackItsChoices) {
    const Content& content = *starting_content();
    const game::PlayerSetup player{"refugee", "harsh", "suggest"};
    EXPECT_EQ(to_json(io::read_agenda_file(content, "a.toml", io::agenda_file_text(player))),
              to_json(player));
    EXPECT_BAD_INPUT(io::read_agenda_file(content, "a.toml", "[player]\nautomation = 'all'"), "a.toml:2");
}

TEST(Logo, APictureComesBackByteForByte) {
    const Content& content = *starting_content();
    // Their lengths end base64 in each of its ways.
    for (int width = 1; width < 12; ++width) {
        io::Picture picture(width, 7);
        picture.at(width - 1, width % 7) = {{9, 200, 30}, 255};
        const std::string png = io::encode_png(picture);
        const std::string logo = game::logo_from_png(png, "logo.png");
        EXPECT_TRUE(game::check_logo(content, logo));
        EXPECT_EQ(game::draw_logo(content, logo, {}).bytes, png);
    }
}

TEST(Logo, IsARowOrASmallSoundPng) {
    const Content& content = *starting_content();
    EXPECT_THAT(game::draw_logo(content, "comet", {255, 128, 0}).bytes, testing::HasSubstr("#ff8000"));
    for (const char* logo : {"komet", "data:image/svg+xml;base64,PHN2Zy8+", "data:image/png;base64,",
                             "data:image/png;base64,?!", "data:image/png;base64,AAAA"})
        EXPECT_FALSE(game::check_logo(content, logo)) << logo;
    EXPECT_BAD_INPUT(game::logo_from_png(io::encode_png(io::Picture(257, 1)), "a.png"), "at most 256 pixels");
    EXPECT_BAD_INPUT(game::logo_from_png(io::encode_png(io::Picture(9, 9)).substr(0, 50), "a.png"),
                     "damaged");
}

}  // namespace
}  // namespace orrery::test
