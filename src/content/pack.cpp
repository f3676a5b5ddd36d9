#include "content/pack.hpp"

#include <filesystem>

#include "core/files.hpp"
#include "core/json.hpp"
#include "core/text.hpp"

namespace orrery {
namespace {

constexpr std::size_t largest_toml_bytes = 4 << 20;
constexpr std::size_t largest_script_bytes = 256 << 10;
constexpr std::size_t largest_image_bytes = 256 << 20;
constexpr std::size_t most_text_bytes = 16 << 20;
constexpr std::size_t most_image_bytes = 512 << 20;
constexpr int most_pack_entries = 2000;

bool is_for_people(const PackFile& file) {
    const std::string name = std::filesystem::path(file.path).stem();
    return file.has_extension(".md") ||
           std::ranges::any_of(std::array{"readme", "license", "licence", "copying"},
                               [&](const char* usual) { return equal_ignoring_case(name, usual); });
}

}  // namespace

bool PackFile::has_extension(std::string_view extension) const {
    return path.size() > extension.size() &&
           equal_ignoring_case(std::string_view(path).substr(path.size() - extension.size()), extension);
}

PackFile make_pack_file(std::string path, std::string_view bytes) {
    PackFile file{std::move(path), Layer<char>(bytes.size())};
    std::ranges::copy(bytes, file.bytes.edit().begin());
    return file;
}

Pack embedded_pack(std::string folder, std::span<const EmbeddedFile> files, std::string_view prefix) {
    Pack pack{.folder = std::move(folder)};
    for (const auto& file : files)
        if (file.path.starts_with(prefix))
            pack.files.push_back(make_pack_file(std::string(file.path.substr(prefix.size())), file.bytes));
    return pack;
}

Pack core_pack() { return embedded_pack("core", core_pack_files()); }

Pack read_pack(const std::string& folder) try {
    namespace fs = std::filesystem;
    const fs::path root = folder;
    if (!fs::is_regular_file(root / "pack.toml"))
        fail("{} is not a pack: it is no folder with a pack.toml", folder);

    Pack pack{.folder = (root / "").parent_path().string()};
    int entries = 0;
    std::size_t text_bytes = 0, image_bytes = 0;
    for (auto entry = fs::recursive_directory_iterator(root, fs::directory_options::follow_directory_symlink);
         entry != fs::end(entry); ++entry) {
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
            continue;
        }
        if (++entries > most_pack_entries)
            fail("{} has more than {} files and folders", folder, most_pack_entries);
        if (entry->is_directory()) continue;
        const PackFile file{entry->path().lexically_relative(root).generic_string()};
        if (!survives_json(file.path)) fail("{}: the name of a file is not UTF-8: {:?}", folder, file.path);
        const bool is_image = file.has_extension(".png"), is_script = file.has_extension(".lua");
        if (!is_image && !is_script && !file.has_extension(".toml")) {
            if (!is_for_people(file)) pack.unread.push_back(file.path);
            continue;
        }
        const std::string bytes = read_file(entry->path(), is_image    ? largest_image_bytes
                                                           : is_script ? largest_script_bytes
                                                                       : largest_toml_bytes);
        (is_image ? image_bytes : text_bytes) += bytes.size();
        if (text_bytes > most_text_bytes || image_bytes > most_image_bytes)
            fail("{} has more than {} MiB of text or {} MiB of images", folder, most_text_bytes >> 20,
                 most_image_bytes >> 20);
        pack.files.push_back(make_pack_file(file.path, bytes));
    }
    std::ranges::sort(pack.files, {}, &PackFile::path);
    std::ranges::sort(pack.unread);
    return pack;
} catch (const std::filesystem::filesystem_error& error) {
    fail("cannot read the pack {}: {}", folder, error.code().message());
}

}  // namespace orrery
