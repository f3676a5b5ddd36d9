#include "server/backend.hpp"

#include "api/event_stream.hpp"
#include "api/routes.hpp"

namespace orrery::server {

Backend backend_for(api::Session& session) {
    return {.largest_body_bytes =
                [](api::Request request) {
                    try {
                        return api::find_route(request).largest_body_bytes;
                    } catch (const InputError&) {
                        return largest_order_bytes;
                    }
                },
            .answer = [&session](api::Request request) { return api::answer(session, std::move(request)); },
            .open_stream =
                [&session] {
                    return [stream = api::EventStream(session), presence = session.attend()]() mutable {
                        return stream.poll();
                    };
                }};
}

}  // namespace orrery::server
