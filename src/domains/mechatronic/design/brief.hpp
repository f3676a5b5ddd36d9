#pragma once

#include <optional>
#include <string_view>

#include "domains/mechatronic/design/layout.hpp"

namespace orrery::mechatronic {

/// What a generated design must have, however much of its purpose's payload has to go.
struct Brief {
    /// Each must be `berths` or a key of the pack's `ship_generator.source`.
    Ratings least;
    /// Berthed besides the crew that it needs.
    double passengers = 0;
    /// The people's worth of rations that its sleepers use.
    double sleeper_rations = 0;
    /// In place of what its class and purpose would choose.
    std::optional<Drive> drive;
    std::optional<double> endurance_days, round_trip_km_s;
};

/// As `generate_design`.
Layout design_to_brief(const Content& content, std::string_view ship_class, std::string_view purpose,
                       const Brief& brief, Stream stream);

}  // namespace orrery::mechatronic
