#include "core/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>

#include <filesystem>
#include <memory>
#include <system_error>

#include "core/error.hpp"

namespace orrery {
namespace {
using OpenFile = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { std::fclose(file); })>;

/// The XDG Base Directory Specification has a relative path ignored.
std::string xdg_folder(const char* variable, const char* under_home) {
    namespace fs = std::filesystem;
    if (const char* chosen = std::getenv(variable); chosen && *chosen == '/')
        return fs::path(chosen) / "orrery";
    const char* home = std::getenv("HOME");
    return fs::path(home ? home : ".") / under_home / "orrery";
}

}  // namespace

std::string data_folder() { return xdg_folder("XDG_DATA_HOME", ".local/share"); }
std::string config_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

std::string read_file(const std::string& path, std::size_t most_bytes) {
    std::error_code error;
    const auto size = std::filesystem::file_size(path, error);
    if (error) fail<NotFound>("cannot read {}: {}", path, error.message());
    if (size > most_bytes)
        fail("{} is larger than the limit of {}", path,
             most_bytes >> 20 > 0 ? fmt::format("{} MiB", most_bytes >> 20)
                                  : fmt::format("{} KiB", most_bytes >> 10));
    std::string bytes(size, '\0');
    const OpenFile file(std::fopen(path.c_str(), "rb"));
    if (!file || std::fread(bytes.data(), 1, size, file.get()) != size)
        fail("cannot read {}: {}", path, std::generic_category().message(errno));
    return bytes;
}

void replace_file(const std::string& path, const std::vector<std::string_view>& pieces) {
    static std::atomic<unsigned> writes = 0;
    // Through a link, it is the file behind it that gets replaced.
    const auto target = std::filesystem::weakly_canonical(std::filesystem::absolute(path));
    const auto temporary = target.parent_path() / fmt::format(".orrery-{}-{}.tmp", getpid(), writes++);
    const auto require = [&](bool done) {
        if (done) return;
        const int cause = errno;
        unlink(temporary.c_str());
        throw std::system_error(cause, std::generic_category(), "cannot write " + path);
    };
    struct stat old{};
    const bool existed = stat(target.c_str(), &old) == 0;
    if (existed && !S_ISREG(old.st_mode)) fail("cannot write {}: it is not an ordinary file", path);

    const OpenFile file(std::fopen(temporary.c_str(), "wb"));
    require(file != nullptr);
    if (existed) fchmod(fileno(file.get()), old.st_mode);
    for (const auto piece : pieces)
        require(std::fwrite(piece.data(), 1, piece.size(), file.get()) == piece.size());
    require(std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0);
    require(std::rename(temporary.c_str(), target.c_str()) == 0);
    // The rename itself lasts through a power cut only once the folder is synced.
    if (const int folder = open(target.parent_path().c_str(), O_RDONLY); folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

}  // namespace orrery
