#include "api/save_folder.hpp"

#include <chrono>

#include <filesystem>

#include "core/files.hpp"
#include "io/save.hpp"

namespace orrery::api {
namespace {
namespace fs = std::filesystem;
constexpr std::string_view save_extension = ".orrery";
}  // namespace

std::string SaveFolder::usual_folder() { return data_folder() + "/saves"; }

std::vector<SaveListing> SaveFolder::list() const {
    std::vector<SaveListing> saves;
    std::error_code gone;
    for (const auto& entry : fs::directory_iterator(folder_, gone)) {
        if (entry.path().extension() != save_extension || !entry.is_regular_file(gone)) continue;
        const auto written = std::chrono::file_clock::to_sys(entry.last_write_time(gone));
        SaveListing save{.name = entry.path().stem(),
                         .bytes = entry.file_size(gone),
                         .saved_unix_s = std::chrono::duration<double>(written.time_since_epoch()).count()};
        try {
            const io::SaveHeader header = io::read_header(entry.path());
            std::tie(save.seed, save.system, save.date) = std::tie(header.seed, header.system, header.date);
            save.player = header.player;
        } catch (const InputError& error) {
            save.error = fmt::format("The save is damaged or unreadable: {}.", error.what());
        }
        saves.push_back(std::move(save));
    }
    std::ranges::sort(saves, std::greater{}, &SaveListing::saved_unix_s);
    return saves;
}

std::string SaveFolder::existing(const std::string& name) const {
    std::string path = path_of(name);
    if (!fs::is_regular_file(path)) fail<NotFound>("there is no save '{}'", name);
    return path;
}

std::string SaveFolder::prepare(const std::string& name) const {
    std::string path = path_of(name);
    std::error_code error;
    fs::create_directories(folder_, error);
    if (error) throw std::system_error(error, "cannot write " + path);

    return path;
}

void SaveFolder::add(const std::string& name, std::string_view bytes) const {
    if (fs::exists(path_of(name))) fail<Refused>("there is already a save called '{}'", name);
    io::decode_save(bytes);
    replace_file(prepare(name), {bytes});
}

std::string SaveFolder::oldest_name(const std::string& stem, int kept,
                                    const std::optional<std::string>& in_use) const {
    std::vector<std::string> names{stem};
    for (int number = 2; number <= kept; ++number) names.push_back(fmt::format("{} {}", stem, number));
    std::erase(names, in_use);
    if (names.empty()) return stem + " 2";
    return std::ranges::min(names, {}, [&](const std::string& name) {
        std::error_code missing;  // which gives the earliest time there is
        return fs::last_write_time(path_of(name), missing);
    });
}

std::string SaveFolder::path_of(const std::string& name) const {
    constexpr std::size_t longest_name_bytes = 200;
    const auto forbidden = [](unsigned char letter) {
        return letter < ' ' || letter == '/' || letter == '\\';
    };
    if (name.empty() || name.size() > longest_name_bytes || name.starts_with('.') ||
        std::ranges::any_of(name, forbidden) || !survives_json(name))
        fail("a save's name takes 1 to {} bytes of text, with no slash and no dot at its start",
             longest_name_bytes);
    return fs::path(folder_) / (name + std::string(save_extension));
}

}  // namespace orrery::api
