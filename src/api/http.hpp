#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/id.hpp"
#include "core/json.hpp"

namespace orrery::api {

struct Request {
    std::string method;
    /// Decoded, and without "/api/v1/".
    std::string path;
    /// The query's parameters, and the path's by their names in the route.
    Table<std::string> parameters;
    std::string body;
    /// From the command line: finish slow work rather than say that it has begun.
    bool may_wait = false;
    /// The faction whose knowledge limits a view; none sees everything.
    Id viewer{};

    /// Each throws InputError if the parameter is missing or malformed.
    [[nodiscard]] const std::string& text(std::string_view name) const;
    [[nodiscard]] std::int64_t whole(std::string_view name, std::optional<std::int64_t> fallback = {}) const;
    /// None if it is missing; throws InputError if it is malformed.
    [[nodiscard]] std::optional<double> real(std::string_view name) const;
};

struct Reply {
    std::string body;
    std::string content_type = "application/json";
    int status = 200;
    Table<std::string> headers;
    /// If set, a browser downloads the body under this name.
    std::string file_name;
    /// Of a list.
    std::size_t item_count = 0;
};

Reply json_reply(Ref value);

inline Reply error_reply(int status, const std::string& message) {
    return {.body = R"({"error":)" + to_json(message) + "}", .status = status};
}

template <class T>
Reply list_reply(const std::vector<T>& items) {
    return {.body = R"({"items":)" + to_json(items) + "}", .item_count = items.size()};
}

}  // namespace orrery::api
