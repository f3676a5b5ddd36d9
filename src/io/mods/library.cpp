#include "io/mods/library.hpp"

#include <filesystem>

#include "content/load_order.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "game/engine.hpp"

namespace orrery::io {
namespace {

constexpr std::size_t most_shelved = 256;
constexpr std::size_t largest_choice_bytes = 64 << 10;

struct EnabledFile {
    std::vector<std::string> enabled;
};
BOOST_DESCRIBE_STRUCT(EnabledFile, (), (enabled))

std::string enabled_path() { return config_folder() + "/mods.json"; }

Pack example_pack(const std::string& id) { return embedded_pack(id, example_pack_files(), id + "/"); }

ShelvedPack shelve(const Pack& pack, std::optional<std::string> folder) {
    return {read_manifest(pack), std::move(folder),
            std::ranges::any_of(pack.files, [](const PackFile& file) { return file.has_extension(".lua"); })};
}

}  // namespace

std::string packs_folder() { return data_folder() + "/packs"; }

std::vector<ShelvedPack> shelved_packs() {
    namespace fs = std::filesystem;
    std::vector<fs::path> folders;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(packs_folder(), missing))
        if (!entry.path().filename().string().starts_with('.')) folders.push_back(entry.path());
    if (folders.size() > most_shelved) fail("{} holds more than {} packs", packs_folder(), most_shelved);
    std::ranges::sort(folders);

    std::vector<ShelvedPack> shelved;
    const auto is_taken = [&](const std::string& id) {
        return std::ranges::any_of(
            shelved, [&](const ShelvedPack& any) { return !any.error && any.manifest.id == id; });
    };
    for (const fs::path& folder : folders) {
        try {
            ShelvedPack pack = shelve(read_pack(folder), folder);
            if (pack.manifest.id == "core")
                fail(
                    "{}: a pack with the id 'core' replaces the base game, and is loaded only by --pack with "
                    "its folder",
                    folder.string());
            if (is_taken(pack.manifest.id))
                fail("{}: another folder here has the id '{}'", folder.string(), pack.manifest.id);
            shelved.push_back(std::move(pack));
        } catch (const InputError& error) {
            shelved.push_back({{folder.filename(), folder.filename()}, folder, false, error.what()});
        }
    }
    for (const EmbeddedFile& file : example_pack_files())
        if (const auto parts = split(file.path, '/'); parts.back() == "pack.toml" && !is_taken(parts.front()))
            shelved.push_back(shelve(example_pack(parts.front()), std::nullopt));
    for (ShelvedPack& pack : shelved) pack.shadowed = pack.error && is_taken(pack.manifest.id);
    return shelved;
}

Pack find_pack(const std::string& folder_or_id) {
    if (!is_snake_case(folder_or_id) || std::filesystem::is_directory(folder_or_id))
        return read_pack(folder_or_id);
    return shelved_pack(folder_or_id);
}

Pack shelved_pack(const std::string& id) {
    std::vector<std::string> known;
    for (const ShelvedPack& pack : shelved_packs()) {
        if (pack.shadowed) continue;
        known.push_back(pack.manifest.id);
        if (pack.manifest.id != id) continue;
        if (pack.error) fail("{}", *pack.error);
        return pack.folder ? read_pack(*pack.folder) : example_pack(id);
    }
    fail<NotFound>("{:.200} is not a pack: it is no folder, and none is installed with that id{}", id,
                   suggest(id, known));
}

std::shared_ptr<const Content> load_packs(const std::vector<std::string>& folders_or_ids,
                                          const std::vector<std::string>& settings,
                                          const std::optional<Pack>& last,
                                          const std::vector<std::string>& also_shelved) {
    std::vector<Pack> packs{core_pack()};
    std::vector<Manifest> manifests{read_manifest(packs.front())};
    const auto add = [&](Pack pack) {
        manifests.push_back(read_manifest(pack));
        packs.push_back(std::move(pack));
    };
    const auto is_loaded = [&](const std::string& id) {
        return std::ranges::contains(manifests, id, &Manifest::id);
    };
    bool replaces_core = false;
    for (const std::string& word : folders_or_ids) {
        Pack pack = find_pack(word);
        if (read_manifest(pack).id == "core") {
            packs.front() = std::move(pack);
            replaces_core = true;
        } else {
            add(std::move(pack));
        }
    }
    for (const std::string& id : also_shelved)
        if (!is_loaded(id)) add(shelved_pack(id));
    // The list grows as it is read.
    for (std::size_t next = 0; next < manifests.size();)
        for (const std::string& id : std::vector(manifests[next++].dependencies.ids))
            if (!is_loaded(id) && std::ranges::any_of(shelved_packs(), [&](const ShelvedPack& any) {
                    return any.manifest.id == id;
                }))
                add(shelved_pack(id));
    if (last) packs.push_back(*last);
    try {
        return Content::load(game::engine().schema, packs, settings);
    } catch (const InputError& error) {
        if (!replaces_core) throw;
        fail("{} ({} has the id 'core', so it replaces the whole base game)", error.what(),
             packs.front().folder);
    }
}

std::vector<std::string> enabled_packs() {
    if (std::error_code unreadable; !std::filesystem::exists(enabled_path(), unreadable)) return {};
    try {
        return from_json<EnabledFile>(read_file(enabled_path(), largest_choice_bytes)).enabled;
    } catch (const InputError& error) {
        fail("{}: {}", enabled_path(), error.what());
    }
}

void store_enabled_packs(const std::vector<std::string>& ids) {
    std::filesystem::create_directories(config_folder());
    replace_file(enabled_path(), {to_json(EnabledFile{ids}), "\n"});
}

}  // namespace orrery::io
