#include "content/load_order.hpp"

#include <fmt/ranges.h>

#include "content/document.hpp"
#include "core/text.hpp"

namespace orrery {
namespace {

constexpr std::size_t most_packs = 256;

std::array<unsigned, 3> parse_version(std::string_view text) {
    std::array<unsigned, 3> numbers{};
    const auto parts = split(text, '.');
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto number = parse_number<unsigned>(parts[i]);
        if (!number || i >= numbers.size()) fail("'{:.40}' is no version; write it like 1.2 or 1.2.3", text);
        numbers[i] = *number;
    }
    return numbers;
}

struct ManifestFile {
    Manifest manifest;
    Origins origins;

    explicit ManifestFile(const Pack& pack) {
        const auto file = std::ranges::find(pack.files, "pack.toml", &PackFile::path);
        if (file == pack.files.end()) fail("{} is not a pack: it has no pack.toml", pack.folder);
        origins = read_toml(file->bytes.bytes(), pack.folder + "/pack.toml", manifest);
        if (!is_snake_case(manifest.id))
            origins.blame({"id", "write it in small letters, digits and underscores, such as 'my_pack'"});
        check_versions("version", manifest.version, "*");
        for (std::size_t i = 0; i < manifest.dependencies.size(); ++i)
            check_versions("dependencies." + manifest.dependencies.ids[i], "1",
                           manifest.dependencies.rows[i]);
    }

    void check_versions(const std::string& key, std::string_view version, std::string_view wanted) const {
        try {
            version_meets(version, wanted);
        } catch (const InputError& error) {
            origins.blame({key, error.what()});
        }
    }

    void check_company(const Table<std::string>& versions) const {
        for (std::size_t i = 0; i < manifest.dependencies.size(); ++i) {
            const std::string& id = manifest.dependencies.ids[i];
            const std::string& wanted = manifest.dependencies.rows[i];
            const std::string* version = versions.find(id);
            if (!version)
                origins.blame({"dependencies." + id,
                               fmt::format("the pack '{}' is not loaded{}", id, suggest(id, versions.ids))});
            if (!version_meets(*version, wanted))
                origins.blame(
                    {"dependencies." + id, fmt::format("it needs {} {}, not {}", id, wanted, *version)});
        }
        for (const std::string& id : manifest.conflicts)
            if (versions.find(id))
                origins.blame(
                    {"conflicts", fmt::format("'{}' cannot be loaded together with '{}'", manifest.id, id)});
    }
};

}  // namespace

Manifest read_manifest(const Pack& pack) { return ManifestFile(pack).manifest; }

bool version_meets(std::string_view version, std::string_view wanted) {
    const auto own = parse_version(version);
    bool meets = true;
    for (std::string term : split(wanted, ',')) {
        std::erase(term, ' ');
        if (term == "*") continue;
        std::string sign = term.substr(0, term.find_first_not_of("<>="));
        const auto order = own <=> parse_version(term.substr(sign.size()));
        if (sign.empty()) sign = ">=";
        if (sign.size() > 1 && sign != ">=" && sign != "<=")
            fail("'{:.40}' is not one of >=, >, <=, < and =", sign);
        meets = meets && sign.contains(order < 0 ? '<' : order > 0 ? '>' : '=');
    }
    return meets;
}

std::vector<OrderedPack> in_load_order(const std::vector<Pack>& packs) {
    if (packs.size() > most_packs) fail("at most {} packs can be loaded", most_packs);
    const std::vector<ManifestFile> files(packs.begin(), packs.end());
    Table<std::string> versions;
    for (std::size_t i = 0; i < packs.size(); ++i) {
        const Manifest& manifest = files[i].manifest;
        if (versions.find(manifest.id))
            fail("{}: a pack with the id '{}' is loaded already", packs[i].folder, manifest.id);
        versions[manifest.id] = manifest.version;
    }
    for (const ManifestFile& file : files) file.check_company(versions);

    std::vector<OrderedPack> ordered;
    std::vector<std::string> path;
    const auto place = [&](this const auto& self, std::size_t index) -> std::vector<std::string> {
        const Manifest& manifest = files[index].manifest;
        if (const auto done = std::ranges::find(ordered, &packs[index], &OrderedPack::pack);
            done != ordered.end())
            return done->earlier;
        if (std::ranges::contains(path, manifest.id))
            fail("{}: packs wait for one another in a circle: {} → {}", packs[index].folder,
                 fmt::join(path, " → "), manifest.id);
        path.push_back(manifest.id);
        std::vector<std::string> earlier;
        for (std::size_t other = 0; other < packs.size(); ++other) {
            const std::string& id = versions.ids[other];
            if (!(other == 0 && index > 0) && !manifest.dependencies.find(id) &&
                !std::ranges::contains(manifest.after, id))
                continue;
            for (std::string& before : self(other))
                if (!std::ranges::contains(earlier, before)) earlier.push_back(std::move(before));
            earlier.push_back(id);
        }
        path.pop_back();
        return ordered.emplace_back(&packs[index], manifest, std::move(earlier)).earlier;
    };
    for (std::size_t index = 0; index < packs.size(); ++index) place(index);
    return ordered;
}

}  // namespace orrery
