#include "api/event_stream.hpp"

#include "api/session.hpp"
#include "api/sight/veil.hpp"
#include "api/world_views.hpp"
#include "game/sight/sight.hpp"
#include "kernel/detail.hpp"

namespace orrery::api {

std::string EventStream::poll() {
    const SessionState state = session_->state();
    std::string json = to_json(state);
    if (json == last_state_) return "";
    std::string messages = "event: session\ndata: " + json + "\n\n";
    last_state_ = std::move(json);
    if (!state.world || (state.world->key == world_key_ && state.world->revision == revision_))
        return messages;

    const auto world = session_->runner()->snapshot();
    const auto& log = world->global<EventLog>();
    // What a world held when it was first seen is no news.
    if (state.world->key == world_key_) {
        const Id viewer = world->global<Attention>().player;
        const Veil veil(*world, viewer);
        for (auto event = std::ranges::lower_bound(log.events, next_event_, {}, &Event::id);
             event != log.events.end(); ++event)
            if (game::can_see(*world, viewer, *event))
                messages +=
                    "event: event\ndata: " + veil.over_json(event_json(*world, viewer, *event)) + "\n\n";
    }
    world_key_ = state.world->key;
    revision_ = state.world->revision;
    next_event_ = log.next_id;
    return messages;
}

}  // namespace orrery::api
