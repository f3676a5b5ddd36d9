#pragma once

#include <functional>
#include <memory>
#include <string>

#include "api/http.hpp"

namespace orrery::server {

/// What the server asks of the program behind it. They are plain functions so that the HTTP
/// library, which is slow to compile, need not be rebuilt when the game changes.
struct Backend {
    std::function<std::size_t(api::Request)> largest_body_bytes;
    std::function<api::Reply(api::Request)> answer;
    /// Makes a listener's source of server-sent events.
    std::function<std::function<std::string()>()> open_stream;
};

/// Where a server listens, and whom it lets in.
struct Door {
    /// None for loopback, which needs no token.
    std::optional<std::string> host;
    /// 0 takes a free one.
    int port = 0;
    std::string token;
};

/// Serves the client and the API, on threads of its own, until it is destroyed.
class Server {
public:
    /// Throws Refused if the port cannot be had.
    Server(Backend backend, Door door);
    ~Server();

    [[nodiscard]] std::string address() const;

private:
    struct Http;
    std::unique_ptr<Http> http_;
};

}  // namespace orrery::server
