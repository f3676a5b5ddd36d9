#pragma once

#include "io/mods/library.hpp"
#include "support/games.hpp"

namespace orrery::test {

/// A pack of files given as path and text. It gets a manifest unless it has one.
inline Pack pack_of(const std::string& id, const std::vector<std::pair<std::string, std::string>>& files) {
    Pack pack{.folder = id};
    for (const auto& [path, text] : files) pack.files.push_back(make_pack_file(path, text));
    if (!std::ranges::contains(pack.files, "pack.toml", &PackFile::path))
        pack.files.push_back(
            make_pack_file("pack.toml", fmt::format("id = '{0}'\nname = '{0}'\nversion = '1'", id)));
    return pack;
}

inline Pack example_pack(const std::string& id) { return embedded_pack(id, example_pack_files(), id + "/"); }

/// The core pack and these, with maps that are made in a moment.
inline std::shared_ptr<const Content> content_with(std::vector<Pack> packs,
                                                   std::vector<std::string> settings = {}) {
    packs.insert(packs.begin(), core_pack());
    settings.append_range(small_map_settings());
    return Content::load(game::engine().schema, packs, settings);
}

inline game::Campaign started_with(std::vector<Pack> packs, const std::string& scenario = "sandbox",
                                   std::vector<std::string> settings = {}) {
    const auto content = content_with(std::move(packs), std::move(settings));
    return game::Campaign::start(
        content, game::resolve_setup(*content, {.seed = "Quern", .scenario = scenario, .past_years = 0}));
}

}  // namespace orrery::test
