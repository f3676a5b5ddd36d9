#include <zlib.h>

#include "content/image.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "domains/mapping/brush.hpp"
#include "domains/mechatronic/design/generator.hpp"
#include "fuzz/mutation.hpp"
#include "game/scenarios/new_game.hpp"
#include "io/design_file.hpp"
#include "io/orbit_case.hpp"
#include "io/png.hpp"
#include "io/starts/start_files.hpp"
#include "io/system_file.hpp"
#include "script/call.hpp"
#include "support/mods.hpp"
#include "support/random_orders.hpp"
#include "support/saving.hpp"

namespace orrery::test {
namespace {

std::string text_of(const Pack& pack, std::string_view path) {
    return std::string(std::ranges::find(pack.files, path, &PackFile::path)->bytes.bytes());
}

void make_system(const std::string& name, const std::string& text) {
    World world =
        game::preview_world(starting_content(), io::resolve_setup(*starting_content(), {}, {name, text}));
    api::show_view(world, "bodies");
}

TEST(Fuzz, Words) {
    fuzz({"2031-02-28"}, 2000, parse_date);
    fuzz({"2031-02-28T10:15", "123456"}, 2000, parse_instant);
    fuzz({"1.5y", "30d", "12h"}, 2000, parse_duration);
    fuzz({"raise:5:0.5:10,20:11,22"}, 2000,
         [](const std::string& text) { mapping::check_strokes({mapping::parse_stroke(text)}); });
}

TEST(Fuzz, SystemFiles) {
    const std::string both = text_of(example_pack("tessaly"), "system.toml");
    fuzz({both.substr(0, both.find("[language")), both.substr(both.find("[preset")),
          text_of(core_pack(), "systems/kepler_16.toml")},
         300, std::bind_front(make_system, "a.toml"));
}

TEST(Fuzz, CatalogueFiles) {
    fuzz({R"(<system><name>Pair</name>
        <binary><semimajoraxis>20</semimajoraxis><eccentricity>0.4</eccentricity>
        <star><name>Pair A</name><mass>1.1</mass><radius>1.2</radius><temperature>5800</temperature><age>4</age>
        <planet><name>Pair A b</name><mass upperlimit="2">0.5</mass><period>12.5</period><inclination>88</inclination></planet>
        <planet><name>Pair A c</name><radius>0.1</radius><semimajoraxis>1.1</semimajoraxis><eccentricity>0.1</eccentricity></planet>
        </star>
        <star><spectraltype>M2</spectraltype></star>
        <planet><name>Pair d</name><separation unit="AU">300</separation><mass>3</mass></planet>
        </binary>
        </system>)"},
         400, std::bind_front(make_system, "a.xml"));
}

TEST(Fuzz, DesignFactionAndAgendaFiles) {
    const Content& content = *starting_content();
    fuzz({io::write_design_file(mechatronic::generate_design(content, "small", "miner", Stream("1")))}, 400,
         [&](const std::string& text) {
             static const World world = small_sol().world;
             api::Request request{.method = "POST", .path = "designer/evaluate"};
             const mechatronic::Layout layout = io::read_design_file(content, text);
             request.body = fmt::format(R"({{"layout": {}}})", to_json(layout));
             std::get<api::View>(api::find_route(request).handler)(world, request);
         });
    fuzz({io::faction_file_text(hauliers()), io::faction_file_text(game::preset_faction(content, "pioneer"))},
         150, [&](const std::string& text) { io::read_faction_file(content, "a.toml", text, "1"); });
    fuzz({io::agenda_file_text({"survey", "hard", "auto"})}, 300,
         [&](const std::string& text) { io::read_agenda_file(content, "a.toml", text); });
}

TEST(Fuzz, OrbitCases) {
    fuzz({R"({"bodies": [
        {"name": "Sun", "gm": 132712440018, "position": [0, 0, 0], "velocity": [0, 0, 0]},
        {"name": "Earth", "gm": 398600, "position": [149597870, 0, 0], "velocity": [0, 29.8, 0]}]})"},
         300, [](const std::string& text) {
             const auto path =
                 std::filesystem::temp_directory_path() / fmt::format("orrery-case-{}", getpid());
             const std::shared_ptr<void> tidy(nullptr, [&](void*) { std::filesystem::remove(path); });
             replace_file(path, {text});
             io::read_orbit_case(path);
         });
}

TEST(Fuzz, Heightmaps) {
    GreyImage image{24, 12, Layer<std::uint16_t>(24 * 12), {{-4000, 5000}}};
    std::ranges::iota(image.pixels.edit(), 20'000);
    fuzz({io::encode_png(image)}, 1500, [](std::string png) {
        // With its checksums mended, a change gets past the library's first look.
        for (std::size_t at = 8; at + 12 <= png.size();) {
            const std::size_t size = std::byteswap(
                std::bit_cast<std::uint32_t>(std::array{png[at], png[at + 1], png[at + 2], png[at + 3]}));
            if (at + 12 + size > png.size()) break;
            const auto sum = std::byteswap(static_cast<std::uint32_t>(
                crc32_z(0, reinterpret_cast<const Bytef*>(&png[at + 4]), size + 4)));
            png.replace(at + 8 + size, 4, std::bit_cast<std::array<char, 4>>(sum).data(), 4);
            at += 12 + size;
        }
        decode_grey_png(png, "a.png");
    });
}

TEST(Fuzz, Packs) {
    const Pack skeleton = pack_of("my_pack", {{"pack.toml",
                                               "id = 'my_pack'\nname = 'A'\nversion = '1.2'\nafter = "
                                               "['b']\n[dependencies]\ncore = '>=0.1, <9'\n"}});
    fuzz({text_of(skeleton, "pack.toml")}, 20,
         [](const std::string& text) { content_with({pack_of("a", {{"pack.toml", text}})}); });
    fuzz({"[patch.nations]\ncount = 30\n[append.language.fjord]\nvowels = ['y']\n[remove.system.sol]\nbody = "
          "['phobos']\n"
          "[patch.language.fjord.vowels]\n0 = 'e'\n[preset.random]\noverride = true\nplanets = [2, 4]\n"},
         40, [](const std::string& text) { content_with({pack_of("a", {{"a.toml", text}})}); });
    fuzz({text_of(example_pack("tessaly"), "scenario.toml")}, 15, [](const std::string& text) {
        started_with(
            {pack_of("a", {{"a.toml", text_of(example_pack("tessaly"), "system.toml")}, {"b.toml", text}})},
            "foster_moon");
    });
}

TEST(Fuzz, Scripts) {
    const Pack flares = example_pack("solar_flares");
    const game::Campaign start = started_with({flares}, "pioneer", {"mod.solar_flares.storms_a_year=1000"});
    const io::Container saved = io::decode_container(saved_bytes(start));
    fuzz({text_of(flares, "flares.lua")}, 40, [&](const std::string& text) {
        ResolvedContent resolved = start.world.content().resolved();
        resolved.scripts.front().text = text;
        World world = World::read(game::engine(), Content::restore(game::engine().schema, resolved),
                                  saved.sections.at("world", "").bytes(),
                                  [&](const std::string& name) { return saved.sections.at(name, ""); });
        EXPECT_NO_THROW(game::run_for(world, 3 * seconds_per_day));
        expect_books_to_balance(world);
    });
}

/// Its checksums are made to fit, so that the change reaches the reader of the section.
TEST(Fuzz, Saves) {
    game::Campaign campaign = started_with({example_pack("solar_flares")}, "pioneer");
    game::run_for(campaign.world, 5 * seconds_per_day);
    give(campaign, R"({"type": "set_automation", "mode": "auto"})");
    static Stream random = fuzz_stream();
    static std::string_view victim;
    const std::array<io::Migration, 1> spoil{[](std::string_view section, Json& json) {
        if (section == victim)
            mutate(section == "content" && random.chance(0.9) ? json["json"] : json, random);
    }};
    const std::string bytes = saved_bytes(campaign);
    int refused = 0;
    for (int round = 0; round < 30 * fuzz_effort(); ++round) {
        victim = random.pick(std::array{"content", "content", "world", "world", "setup", "log"});
        try {
            std::ignore = io::decode_save(bytes, spoil).world.hash();
        } catch (const InputError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 0);

    constexpr std::size_t tail_bytes = 18;
    const std::size_t length =
        std::bit_cast<std::uint32_t>(std::array{bytes[0], bytes[1], bytes[2], bytes[3]});
    fuzz({bytes.substr(4, length - tail_bytes)}, 100, [&](std::string header) {
        header += to_hex(hash_bytes(header)) + "\"}";
        const auto size = std::bit_cast<std::array<char, 4>>(static_cast<std::uint32_t>(header.size()));
        io::decode_container(std::string(size.data(), size.size()) + header + bytes.substr(4 + length));
    });
}

TEST(Fuzz, OrdersLeaveTheBooksBalancedAndReplay) {
    for (int game_number = 0; game_number < fuzz_effort(); ++game_number) {
        Stream random = fuzz_stream().fork(game_number);
        game::Campaign campaign =
            started_with({example_pack("solar_flares")}, game_number % 2 == 0 ? "sandbox" : "rivals");
        // An observer may give the orders that no faction can.
        if (game_number % 3 == 2) {
            campaign.world.edit_global<Attention>().player = Id::none;
            campaign.move_checkpoint_up();
        }
        Table<int> taken;
        for (int month = 0; month < 6; ++month) {
            give_random_orders(campaign, random, 400, true, taken);
            game::run_for(campaign.world, 30 * seconds_per_day);
        }
        EXPECT_GT(taken.size(), 30);
        expect_books_to_balance(campaign.world);
        EXPECT_EQ(reopened(campaign).replay().hash(), campaign.world.hash());
    }
}

TEST(Fuzz, Addresses) {
    const game::Campaign campaign = small_sandbox();
    const World& world = campaign.world;
    Stream random = fuzz_stream();
    const std::vector<std::string> words{"0",
                                         "1",
                                         "-1",
                                         "2",
                                         "7",
                                         "1e308",
                                         "-1e308",
                                         "0.5",
                                         "2147483648",
                                         "9223372036854775807",
                                         "-9223372036854775808",
                                         "",
                                         "earth",
                                         "mars",
                                         "food",
                                         "buy",
                                         "biome",
                                         "political",
                                         "surface",
                                         "2031-01-01",
                                         "9999-12-31..0001-01-01"};
    const auto word = [&](std::string_view name) {
        if (name == "body" && random.chance(0.7)) return std::string("earth");
        const bool is_component =
            std::ranges::contains(world.engine().components, name, &Engine::Component::name);
        const std::vector<Id> ids = world.with_component(is_component ? name : "stores");
        return !ids.empty() && random.chance(is_component ? 0.9 : 0.3) ? fmt::format("{}", random.pick(ids))
                                                                       : random.pick(words);
    };
    int answered = 0;
    for (int round = 0; round < 1500 * fuzz_effort(); ++round) {
        const api::Route& route = random.pick(api::all_routes());
        if (route.method != "GET" || route.pattern.ends_with(".zip")) continue;
        std::string address(route.pattern);
        for (std::size_t open = address.find('{'); open != std::string::npos; open = address.find('{')) {
            const std::size_t length = address.find('}') - open;
            address.replace(open, length + 1, word(address.substr(open + 1, length - 1)));
        }
        address += "?";
        for (const std::string& parameter : api::query_words(route))
            if (const std::string name = parameter.substr(0, parameter.find_first_of(":!"));
                parameter.ends_with('!') || random.chance(0.3))
                address += name + "=" + word(name) + "&";
        if (std::getenv("ORRERY_FUZZ_SHOW")) fmt::print(stderr, "{}\n", address);
        try {
            api::show_view(world, address, random.chance(0.5) ? player_of(world) : Id::none);
            ++answered;
        } catch (const InputError&) {
            continue;
        } catch (const std::exception& error) {
            ADD_FAILURE() << address << ": " << error.what();
        }
    }
    EXPECT_GT(answered, 200);
}

}  // namespace
}  // namespace orrery::test
