#pragma once

#include <variant>

#include "api/http.hpp"
#include "api/shape.hpp"
#include "kernel/orders.hpp"

namespace orrery::api {

class Session;

/// Reads a snapshot of the world; it may run on many threads at once.
using View = Reply (*)(const World&, const Request&);
using SessionHandler = Reply (*)(Session&, const Request&);

struct Route {
    std::string_view method;
    /// "{name}" takes one part of the path, up to any text that follows it there.
    /// "{name...}", at the end, takes all that are left.
    std::string_view pattern;
    std::variant<View, SessionHandler> handler;
    /// These four are for the OpenAPI file.
    std::string_view summary;
    Shape answer;
    /// Words such as "x:integer!": a name; a type, unless it is text; and "!" if it is required.
    std::string_view query;
    Shape body;
    std::size_t largest_body_bytes = largest_order_bytes;
};

const std::vector<Route>& all_routes();

/// The words of its `query`, with those of its pages.
std::vector<std::string> query_words(const Route& route);

/// Adds the path's parameters to the request. Throws NotFound, or InputError for a parameter of the query
/// that the route does not take.
const Route& find_route(Request& request);

/// What a route that ends in "{view...}" passes on: that path, with the query alone.
Request inner_request(const Request& request);

/// Answers any request as the player sees the world, with an error's status and message if need be.
Reply answer(Session& session, Request request);

/// Answers "PATH?QUERY" from a world alone, as a faction sees it or else in full. Throws InputError.
Reply show_view(const World& world, std::string_view address, Id viewer = Id::none);

}  // namespace orrery::api
