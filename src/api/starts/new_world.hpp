#pragma once

#include <functional>
#include <memory>
#include <string>

#include "api/http.hpp"
#include "api/shape.hpp"
#include "game/campaign.hpp"

namespace orrery::api {

class Session;

struct NewWorld {
    std::shared_ptr<const Content> content;
    game::Setup setup;
};

/// The body of `systems/preview`.
NewWorld read_new_world(const Session& session, const Request& request);
Shape new_world_shape();

struct Beginning {
    std::string title;
    std::function<game::Campaign(const Progress&)> make;
};

/// The body of `session/new`, which makes a world or joins one. What can be refused at once is.
Beginning read_beginning(const Session& session, const Request& request);

}  // namespace orrery::api
