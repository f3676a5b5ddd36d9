#include "api/session_routes.hpp"

#include <filesystem>

#include "api/session.hpp"
#include "api/starts/new_world.hpp"
#include "core/files.hpp"
#include "game/engine.hpp"
#include "io/save.hpp"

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

}  // namespace orrery::api
