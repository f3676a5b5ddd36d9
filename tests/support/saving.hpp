#pragma once

#include <unistd.h>

#include <filesystem>

#include "core/files.hpp"
#include "io/save.hpp"

namespace orrery::test {

/// The bytes that `write` puts in the file whose path it is given.
inline std::string bytes_written(const std::function<void(const std::string&)>& write) {
    const auto path = std::filesystem::temp_directory_path() / fmt::format("orrery-test-{}", getpid());
    write(path);
    std::string bytes = read_file(path, io::largest_save_bytes);
    std::filesystem::remove(path);
    return bytes;
}

inline std::string saved_bytes(const game::Campaign& campaign) {
    return bytes_written([&](const std::string& path) { io::write_save(campaign, path); });
}

inline game::Campaign reopened(const game::Campaign& campaign) {
    return io::decode_save(saved_bytes(campaign));
}

}  // namespace orrery::test
