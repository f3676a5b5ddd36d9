#pragma once

#include "io/file_sink.hpp"
#include "kernel/world.hpp"

namespace orrery::api {

/// Writes under data/ every view that the client needs to show a world read-only; web/src/api/site.ts reads
/// them. Maps that are state, and those of `detailed`, are at full size, and the rest are previews.
void emit_site_data(World world, const std::vector<Id>& detailed, const io::FileSink& sink,
                    const Progress& progress);

}  // namespace orrery::api
