#pragma once

#include <filesystem>

#include "cli/command.hpp"

namespace orrery::cli {

/// The folder of the pack that a TOML or Lua file is part of.
std::optional<std::string> pack_around(const std::filesystem::path& file);

/// Loads a pack over `under`, and plays it a little: its scenarios and its code show some faults only so.
/// Throws InputError.
void check_pack(const std::string& folder, ContentOptions under);

}  // namespace orrery::cli
