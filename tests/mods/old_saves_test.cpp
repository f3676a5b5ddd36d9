// Format 1 is frozen. If one of these fails, add a migration: never make the files in tests/data/saves again.
#include <gmock/gmock.h>

#include <set>

#include "script/call.hpp"
#include "support/errors.hpp"
#include "support/mods.hpp"
#include "support/saving.hpp"

namespace orrery::test {
namespace {

std::vector<std::string> old_saves() {
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::directory_iterator(ORRERY_TEST_DATA "/saves"))
        paths.push_back(entry.path());
    std::ranges::sort(paths);
    return paths;
}

/// The path of the first value of `old` that `now` lacks or has otherwise.
std::optional<std::string> first_loss(const Json& old, const Json& now) {
    if (!old.is_structured()) return old == now ? std::nullopt : std::optional("");
    if (old.type() != now.type() || (old.is_array() && old.size() != now.size())) return "";
    for (const auto& item : old.items()) {
        if (old.is_object() && !now.contains(item.key())) return "/" + item.key();
        if (const auto loss =
                first_loss(item.value(), old.is_object() ? now[item.key()] : now[std::stoul(item.key())]))
            return "/" + item.key() + *loss;
    }
    return std::nullopt;
}

TEST(OldSaves, OpenWholeAndRunOn) {
    ASSERT_GE(old_saves().size(), 3);
    for (const std::string& path : old_saves()) {
        SCOPED_TRACE(path);
        const std::string bytes = read_file(path, io::largest_save_bytes);
        game::Campaign campaign = io::decode_save(bytes);
        io::Container old = io::decode_container(bytes);
        io::migrate(old, io::migrations());
        const io::Container again = io::decode_container(saved_bytes(campaign));
        for (const char* section : {"content", "setup", "world"})
            EXPECT_EQ(first_loss(parse_json(old.sections.at(section, "").bytes()),
                                 parse_json(again.sections.at(section, "").bytes())),
                      std::nullopt)
                << section;

        const std::size_t faults = campaign.world.global<script::Faults>().faults.size();
        game::run_for(campaign.world, 40 * seconds_per_day);
        expect_books_to_balance(campaign.world);
        EXPECT_NO_THROW(script::require_no_fault(campaign.world, faults));
        // If only this fails, the same seed now gives another world: raise simulation_version.
        EXPECT_EQ(campaign.replay().hash(), campaign.world.hash());
    }
}

TEST(OldSaves, HoldEveryComponentThatWasThenKnown) {
    // A strike is gone by the end of the instant that makes it.
    std::set<std::string> seen{"strike"};
    for (const std::string& path : old_saves()) seen.insert_range(io::read_save(path).world.hashes().ids);
    std::vector<std::string> unseen = names_of(game::engine().components);
    std::erase_if(unseen, [&](const std::string& name) { return seen.contains(name); });
    EXPECT_THAT(unseen, testing::IsEmpty()) << "add a save that has these";
}

TEST(Migration, StepsRunInOrderOnEverySectionAndReplayStartsAfterThem) {
    const std::string bytes = saved_bytes(small_sol());
    const std::array<io::Migration, 2> steps{
        [](std::string_view section, Json& json) {
            if (section == "world") json["components"]["system_name"][0][1] = {{"title", "Helios"}};
            if (section == "content") json["json"]["nations"]["count"] = 7;
        },
        [](std::string_view section, Json& json) {
            if (section != "world") return;
            Json& system = json["components"]["system_name"][0][1];
            system = {{"name", system.at("title")}};
        }};
    const game::Campaign migrated = io::decode_save(bytes, steps);
    EXPECT_EQ(migrated.world.global<game::SystemName>().name, "Helios");
    EXPECT_EQ(to_json(*migrated.world.content().at(game::engine().schema, "nations.count")), "7");
    EXPECT_EQ(migrated.replay().hash(), migrated.world.hash());
    EXPECT_BAD_INPUT(io::decode_save(bytes, std::span(steps).first(1)), "title: unknown key");
    EXPECT_BAD_INPUT(io::decode_save(bytes, std::span(steps).last(1)), "is not as format 1 has it");
}

}  // namespace
}  // namespace orrery::test
