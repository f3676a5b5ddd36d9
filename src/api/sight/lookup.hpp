#pragma once

#include <limits>

#include "api/http.hpp"
#include "game/sight/fog.hpp"
#include "game/sight/sight.hpp"

/// How a view lists and finds things without showing what its viewer has yet to discover.
namespace orrery::api {

using game::Acquaintance;

/// For a figure that the viewer does not know: it is written as null.
inline constexpr double unknown_figure = std::numeric_limits<double>::quiet_NaN();

/// Those that the viewer can see.
std::vector<Id> seen(const World& world, const Request& request, std::vector<Id> entities);

/// The one of `candidates` that a parameter names. What is hidden is neither found nor suggested.
Id find_seen(const World& world, const Request& request, std::vector<Id> candidates,
             std::string_view parameter, std::string_view what);

/// The body that a parameter names. Throws NotFound, or Refused if it is not yet known so well.
Id find_known_body(const World& world, const Request& request, std::string_view parameter,
                   Acquaintance least);

inline bool viewer_knows(const World& world, const Request& request, Id body, Acquaintance least) {
    return game::knows(world, request.viewer, body, least);
}

}  // namespace orrery::api
