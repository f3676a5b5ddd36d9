#pragma once

#include <optional>

#include "api/http.hpp"
#include "api/transfer_views.hpp"
#include "kernel/world.hpp"

namespace orrery::api::knowledge {

/// A ship or colony.
struct PlaceLabel : BodyLabel {
    std::string kind;
};
BOOST_DESCRIBE_STRUCT(PlaceLabel, (BodyLabel), (kind))
PlaceLabel label_place(const World& world, Id place);

/// So many of a faction's places are listed, the best equipped first.
inline constexpr std::size_t most_places_listed = 100;

/// Whose knowledge a view shows: the viewer's. An all-seeing one gets that of `?faction=`, or else the
/// player's. None if that faction has no charts.
Id scholar_of(const World& world, const Request& request);

}  // namespace orrery::api::knowledge
