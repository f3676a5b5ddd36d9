#include "api/http.hpp"

#include "core/text.hpp"

namespace orrery::api {

Reply json_reply(Ref value) {
    Reply reply{to_json(value)};
    for (const Type::Field& field : value.type->fields)
        if (field.name == "items") reply.item_count = value.field(field).size();
    return reply;
}

const std::string& Request::text(std::string_view name) const {
    const std::string* value = parameters.find(name);
    if (!value) fail("the parameter '{}' is missing", name);
    return *value;
}

std::int64_t Request::whole(std::string_view name, std::optional<std::int64_t> fallback) const {
    if (fallback && !parameters.find(name)) return *fallback;
    const auto value = parse_number<std::int64_t>(text(name));
    if (!value) fail("the parameter '{}' must be a whole number, not '{}'", name, text(name));
    return *value;
}

std::optional<double> Request::real(std::string_view name) const {
    if (!parameters.find(name)) return std::nullopt;
    const auto value = parse_number<double>(text(name));
    if (!value) fail("the parameter '{}' must be a number, not '{}'", name, text(name));
    return value;
}

}  // namespace orrery::api
