#pragma once

#include "api/routes.hpp"
#include "io/map_window.hpp"
#include "io/overlay.hpp"
#include "io/picture.hpp"
#include "kernel/world.hpp"

/// Only `map_view` says that a surface is still being made; the others wait for it.
namespace orrery::api {

/// The body that the parameter "body" names. Throws NotFound if it has no map.
Id find_mapped_body(const World& world, const Request& request);

/// It may be cached for good if the request has the parameter "v".
Reply png_reply(const io::Picture& picture, const Request& request);

/// Answers a route that ends in `{z}/{x}/{y}.png` with what `draw` makes of that window of the body's map.
Reply map_image_reply(
    const World& world, const Request& request,
    const std::function<io::Picture(const io::Scene&, const io::Window&, bool relief)>& draw);

Reply map_view(const World& world, const Request& request);

}  // namespace orrery::api
