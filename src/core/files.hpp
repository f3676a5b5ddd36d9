#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace orrery {

/// Throws InputError if the file cannot be read or is larger than `most_bytes`.
std::string read_file(const std::string& path, std::size_t most_bytes);

/// Orrery's own folder under the user's XDG folder for data, or for settings. Neither need exist.
std::string data_folder();
std::string config_folder();

/// Writes the pieces to a temporary file, syncs it and renames it, so that `path` holds either its
/// old content or all of the new. Throws std::system_error.
void replace_file(const std::string& path, const std::vector<std::string_view>& pieces);

}  // namespace orrery
