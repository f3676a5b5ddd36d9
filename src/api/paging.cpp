#include "api/paging.hpp"

#include <nlohmann/json.hpp>

namespace orrery::api {

bool is_paged_for_it(const Route& route) {
    const Shape& shape = route.answer;
    return route.method == "GET" && shape.type && !route.query.contains("limit") &&
           (shape.is_list || std::ranges::contains(shape.type().fields, "items", &Type::Field::name));
}

Reply turn_to_page(const Route& route, const Request& request, Reply reply) {
    if (!is_paged_for_it(route)) return reply;
    const auto total = static_cast<std::int64_t>(reply.item_count);
    const std::int64_t offset = request.whole("offset", 0);
    const std::int64_t limit = request.whole("limit", request.may_wait ? total : largest_page);
    if (offset < 0 || limit < 0) fail("offset and limit cannot be negative");
    if (limit > largest_page && !request.may_wait) fail("limit is at most {}", largest_page);
    const std::int64_t first = std::min(offset, total);
    const std::int64_t end = first + std::min(limit, total - first);
    if (end - first < total) {
        Json whole = Json::parse(reply.body);
        Json& items = whole["items"];
        items.erase(items.begin() + end, items.end());
        items.erase(items.begin(), items.begin() + first);
        reply.body = whole.dump();
    }
    reply.body.pop_back();
    reply.body +=
        fmt::format(R"(,"total":{},"next_offset":{}}})", total, end < total ? std::to_string(end) : "null");
    return reply;
}

}  // namespace orrery::api
