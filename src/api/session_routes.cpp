#include "api/session_routes.hpp"

#include <filesystem>

#include "api/reference/openapi.hpp"
#include "api/session.hpp"
#include "api/starts/new_world.hpp"
#include "api/subjects.hpp"
#include "core/files.hpp"
#include "game/engine.hpp"
#include "io/save.hpp"
#include "io/starts/start_files.hpp"

namespace orrery::api {
namespace {

struct SaveChoice {
    std::string name;
};
BOOST_DESCRIBE_STRUCT(SaveChoice, (), (name))

struct ClockChange {
    std::optional<bool> paused;
    std::optional<double> warp;
    std::optional<Seconds> until_seconds;
};
BOOST_DESCRIBE_STRUCT(ClockChange, (), (paused, warp, until_seconds))

struct ClockStep {
    Seconds seconds = 0;
};
BOOST_DESCRIBE_STRUCT(ClockStep, (), (seconds))

}  // namespace

Reply get_session(Session& session, const Request& /*request*/) { return json_reply(session.state()); }

Reply post_new(Session& session, const Request& request) {
    auto [title, make] = read_beginning(session, request);
    session.start_job(std::move(title), std::move(make), {});
    return get_session(session, request);
}

Reply post_load(Session& session, const Request& request) {
    const std::string name = from_json<SaveChoice>(request.body).name;
    const auto load = [path = session.saves().existing(name)](const Progress& progress) {
        progress.report("reading", 0);
        return io::decode_save(read_file(path, io::largest_save_bytes));
    };
    session.start_job("Loading " + name, load, name);
    return get_session(session, request);
}

Reply post_save(Session& session, const Request& request) {
    const std::string name = from_json<SaveChoice>(request.body).name;
    session.runner()->save(session.saves().prepare(name), name);
    return get_session(session, request);
}

Reply post_cancel(Session& session, const Request& request) {
    session.cancel_job();
    return get_session(session, request);
}

Reply post_clock(Session& session, const Request& request) {
    const auto change = from_json<ClockChange>(request.body);
    session.runner()->set_clock(change.paused, change.warp, change.until_seconds);
    return get_session(session, request);
}

Reply post_step(Session& session, const Request& request) {
    session.runner()->step(from_json<ClockStep>(request.body).seconds);
    return get_session(session, request);
}

Reply post_undo(Session& session, const Request& request) {
    session.runner()->undo();
    return get_session(session, request);
}

Reply post_order(Session& session, const Request& request) {
    const AnyOrder order(game::engine(), request.body);
    session.runner()->submit(order);
    return get_session(session, request);
}

Reply get_saves(Session& session, const Request& /*request*/) { return list_reply(session.saves().list()); }

Reply get_save(Session& session, const Request& request) {
    const std::string& name = request.text("name");
    Reply reply{read_file(session.saves().existing(name), io::largest_save_bytes),
                "application/octet-stream"};
    reply.file_name = name + ".orrery";
    return reply;
}

Reply put_save(Session& session, const Request& request) {
    session.saves().add(request.text("name"), request.body);
    return get_saves(session, request);
}

Reply delete_save(Session& session, const Request& request) {
    std::filesystem::remove(session.saves().existing(request.text("name")));
    return get_saves(session, request);
}

std::vector<Route> session_routes() {
    return {
        {"POST", "orders", post_order, "Gives an order as the player", one<SessionState>(), "", any_order},
        {"GET", "openapi.json", [](Session&, const Request&) { return Reply{openapi_text()}; },
         "This description", any_json},
        {"GET", "session", get_session, "The open world's clock, and the latest job", one<SessionState>()},
        {"POST", "session/new", post_new, "Starts a job that makes a world", one<SessionState>(), "",
         new_world_shape(), io::largest_start_file_bytes},
        {"POST", "session/load", post_load, "Starts a job that opens a save", one<SessionState>(), "",
         one<SaveChoice>()},
        {"POST", "session/save", post_save, "Saves the open world", one<SessionState>(), "",
         one<SaveChoice>()},
        {"POST", "session/cancel", post_cancel, "Stops the job", one<SessionState>()},
        {"POST", "session/clock", post_clock, "Pauses, resumes or sets the warp", one<SessionState>(), "",
         one<ClockChange>()},
        {"POST", "session/step", post_step, "Pauses, and moves the clock on by up to a day",
         one<SessionState>(), "", one<ClockStep>()},
        {"POST", "session/undo", post_undo, "Takes back the last order given while paused",
         one<SessionState>()},
        {"GET", "saves", get_saves, "The saves, newest first", many<SaveListing>()},
        {"GET", "saves/{name}", get_save, "Downloads a save", media("application/octet-stream")},
        {"PUT", "saves/{name}", put_save, "Checks and stores a save", many<SaveListing>(), "",
         media("application/octet-stream"), io::largest_save_bytes},
        {"DELETE", "saves/{name}", delete_save, "Deletes a save", many<SaveListing>()},
    };
}

}  // namespace orrery::api
