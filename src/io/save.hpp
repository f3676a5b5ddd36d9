#pragma once

#include "game/campaign.hpp"
#include "io/migration.hpp"

namespace orrery::io {

/// Replaces the file only once the new one is whole and on disk.
void write_save(const game::Campaign& campaign, const std::string& path);

/// Each throws InputError for a save that is damaged, or from a later version.
game::Campaign decode_save(std::string_view bytes, std::span<const Migration> steps = migrations());
game::Campaign read_save(const std::string& path);

}  // namespace orrery::io
