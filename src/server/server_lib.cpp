#include "server/server.hpp"

#include <httplib.h>
#include <future>

#include "core/embedded.hpp"
#include "core/text.hpp"

namespace orrery::server {
namespace {

constexpr std::string_view api_root = "/api/v1/";
constexpr const char* loopback = "127.0.0.1";

void send(api::Reply reply, httplib::Response& response) {
    response.status = reply.status;
    if (!reply.headers.find("Cache-Control")) reply.headers["Cache-Control"] = "no-store";
    if (!reply.file_name.empty())
        reply.headers["Content-Disposition"] =
            "attachment; filename*=UTF-8''" + httplib::encode_query_component(reply.file_name, false);
    for (std::size_t i = 0; i < reply.headers.size(); ++i)
        response.set_header(reply.headers.ids[i], reply.headers.rows[i]);
    response.set_content(std::move(reply.body), reply.content_type);
}

api::Request api_request(const httplib::Request& http) {
    api::Request request{.method = http.method == "HEAD" ? "GET" : http.method,
                         .path = http.path.substr(api_root.size())};
    for (const auto& [name, value] : http.params) request.parameters[name] = value;
    return request;
}

/// A page from elsewhere can make the browser send requests here, and DNS rebinding can even make
/// them look like its own; the Origin and Host headers give it away.
bool is_foreign(const httplib::Request& request, const Door& door) {
    const std::string host = request.get_header_value("Host");
    const std::string name = host.substr(0, host.rfind(':'));
    return (door.token.empty() && name != loopback && name != "localhost") ||
           (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host);
}

/// It takes as long whichever letter differs.
bool is_token(std::string_view given, const std::string& token) {
    unsigned difference = given.size() ^ token.size();
    for (std::size_t i = 0; i < given.size(); ++i)
        difference |= static_cast<unsigned char>(given[i] ^ token[i % token.size()]);
    return difference == 0;
}

/// Cookies are shared by all ports of a host, so the name holds ours.
std::string cookie_name(int port) { return fmt::format("orrery_token_{}=", port); }

bool shows_token(const httplib::Request& request, const Door& door) {
    constexpr std::string_view bearer = "Bearer ";
    if (const std::string header = request.get_header_value("Authorization"); header.starts_with(bearer))
        return is_token(std::string_view(header).substr(bearer.size()), door.token);
    const std::string cookies = request.get_header_value("Cookie"), name = cookie_name(door.port);
    const std::size_t at = cookies.find(name);
    return at != std::string::npos &&
           is_token(split(cookies.substr(at + name.size()), ';').front(), door.token);
}

/// None if the request may go on.
std::optional<api::Reply> answer_at_door(const httplib::Request& request, const Door& door) {
    if (is_foreign(request, door))
        return api::error_reply(403, "this server answers only its own pages, at 127.0.0.1 or localhost");
    if (door.token.empty()) return std::nullopt;
    if (request.path == "/" && is_token(request.get_param_value("token"), door.token)) {
        // A browser keeps it as a cookie, and so it leaves the address bar.
        api::Reply welcome{.body = "{}", .status = 303};
        welcome.headers["Set-Cookie"] =
            cookie_name(door.port) + door.token + "; Path=/; HttpOnly; SameSite=Lax";
        welcome.headers["Location"] = "/";
        return welcome;
    }
    if (shows_token(request, door)) return std::nullopt;
    api::Reply refusal = api::error_reply(
        401, "this server needs its token: open /?token=TOKEN, or send 'Authorization: Bearer TOKEN'");
    refusal.headers["WWW-Authenticate"] = "Bearer";
    return refusal;
}

void send_client_file(const httplib::Request& request, httplib::Response& response) {
    static const std::vector<EmbeddedFile> files = client_files();
    const std::string path = request.path == "/" ? "index.html" : request.path.substr(1);
    const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
    if (file == files.end())
        return send(
            api::error_reply(404, files.empty() ? "this build has no client" : "there is no such page"),
            response);
    api::Reply reply{std::string(file->bytes),
                     httplib::detail::find_content_type(path, {}, "application/octet-stream")};
    // Vite puts a hash of its content in the name of each asset.
    if (path.starts_with("assets/")) reply.headers["Cache-Control"] = "max-age=31536000, immutable";
    send(std::move(reply), response);
}

/// The library's pool grows only when no thread seems idle, so after a burst a request could wait for ever
/// behind listeners, which never finish.
class ThreadPerConnection : public httplib::TaskQueue {
public:
    bool enqueue(std::function<void()> serve) override {
        constexpr std::size_t most_connections = 256;
        std::erase_if(serving_, [](const std::future<void>& connection) {
            return connection.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
        });
        if (serving_.size() == most_connections) return false;
        serving_.push_back(std::async(std::launch::async, std::move(serve)));
        return true;
    }
    void shutdown() override { serving_.clear(); }

private:
    std::vector<std::future<void>> serving_;
};

}  // namespace

struct Server::Http {
    Backend backend;
    Door door;
    /// Each listener holds a copy, and a thread.
    std::shared_ptr<int> listeners = std::make_shared<int>();
    httplib::Server server;
    std::thread thread;

    void answer_with_body(const httplib::Request& http, httplib::Response& response,
                          const httplib::ContentReader& read) const {
        // Reading on a little past the limit lets a client finish sending and see our answer.
        constexpr std::size_t most_discarded = 32 << 20;
        api::Request request = api_request(http);
        const std::size_t limit = backend.largest_body_bytes(request);
        std::size_t size = http.get_header_value_u64("Content-Length");
        bool whole = false;
        if (size <= limit + most_discarded && !http.is_multipart_form_data()) {
            std::size_t received = 0;
            whole = read([&](const char* data, std::size_t length) {
                received += length;
                if (received <= limit) request.body.append(data, length);
                return received <= limit + most_discarded;
            });
            size = std::max(size, received);
        }
        if (!whole) response.set_header("Connection", "close");
        if (size > limit)
            send(api::error_reply(413, fmt::format("the body is past the limit of {} KiB", limit >> 10)),
                 response);
        else if (!whole)
            send(api::error_reply(400,
                                  "the body is cut short, or is a form; send the JSON or the file itself"),
                 response);
        else
            send(backend.answer(std::move(request)), response);
    }

    void stream(httplib::Response& response) const {
        constexpr int most_listeners = 64;
        if (listeners.use_count() > most_listeners)
            return send(
                api::error_reply(503, fmt::format("at most {} clients can listen at once", most_listeners)),
                response);
        response.set_header("Cache-Control", "no-store");
        response.set_chunked_content_provider(
            "text/event-stream", [poll = backend.open_stream(), seat = listeners, quiet = 0](
                                     std::size_t, httplib::DataSink& sink) mutable {
                constexpr int polls_per_heartbeat = 50;
                std::string messages = poll();
                // Only a write shows that a listener has gone.
                if (messages.empty() && ++quiet % polls_per_heartbeat == 0) messages = ":\n\n";
                if (!messages.empty() && !sink.write(messages.data(), messages.size())) return false;
                std::this_thread::sleep_for(std::chrono::milliseconds(100));
                return true;
            });
    }

    void add_routes() {
        using Handled = httplib::Server::HandlerResponse;
        server.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
            auto answer = answer_at_door(request, door);
            if (!answer) return Handled::Unhandled;
            response.set_header("Connection", "close");
            send(*std::move(answer), response);
            return Handled::Handled;
        });
        const std::string api_paths = std::string(api_root) + "[^]*";
        const auto plain = [this](const httplib::Request& request, httplib::Response& response) {
            send(backend.answer(api_request(request)), response);
        };
        const auto with_body = [this](const httplib::Request& request, httplib::Response& response,
                                      const httplib::ContentReader& read) {
            answer_with_body(request, response, read);
        };
        server.Get(std::string(api_root) + "stream",
                   [this](const httplib::Request&, httplib::Response& response) { stream(response); });
        server.Get(api_paths, plain)
            .Delete(api_paths, plain)
            .Post(api_paths, with_body)
            .Put(api_paths, with_body);
        server.Get("/[^]*", send_client_file);
    }
};

Server::Server(Backend backend, Door door)
    : http_(std::make_unique<Http>(std::move(backend), std::move(door))) {
    httplib::Server& server = http_->server;
    // Each open connection holds a thread, and a browser opens six.
    server.new_task_queue = [] { return new ThreadPerConnection; };
    // The default, SO_REUSEPORT, would let a second server share the port unnoticed.
    server.set_socket_options([](socket_t socket) {
        const int on = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    });
    server.set_tcp_nodelay(true);
    server.set_payload_max_length(std::size_t{2} << 30);
    server.set_default_headers({{"X-Content-Type-Options", "nosniff"},
                                {"Content-Security-Policy",
                                 "default-src 'self'; img-src 'self' data: blob:; style-src 'self' "
                                 "'unsafe-inline'; frame-ancestors 'none'"}});
    http_->add_routes();
    const std::string host = http_->door.host.value_or(loopback);
    const int port = http_->door.port;
    http_->door.port = port == 0                         ? server.bind_to_any_port(host)
                       : server.bind_to_port(host, port) ? port
                                                         : -1;
    if (http_->door.port < 0)
        fail<Refused>("cannot listen on port {} of {}; choose another with --port, or 0 for any", port, host);
    http_->thread = std::thread([&server] { server.listen_after_bind(); });
    server.wait_until_ready();
}

Server::~Server() {
    http_->server.stop();
    http_->thread.join();
}

std::string Server::address() const {
    const std::string host = http_->door.host.value_or(loopback);
    return fmt::format("http://{}:{}", host.contains(':') ? "[" + host + "]" : host, http_->door.port);
}

}  // namespace orrery::server
