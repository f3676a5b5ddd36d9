#pragma once

#include <string_view>

#include "core/reflect.hpp"

namespace orrery::api {

/// What the body of a request or an answer is, for the OpenAPI file.
struct Shape {
    /// Empty if there is no body.
    std::string_view media_type;
    /// Null where it is not described.
    const Type& (*type)() = nullptr;
    /// It is `{"items": [...]}` of the type.
    bool is_list = false;
    /// What the value, or each item, may be instead.
    const Type& (*other)() = nullptr;
    bool is_order = false;
};

inline constexpr Shape any_json{"application/json"};
inline constexpr Shape any_order{.media_type = "application/json", .is_order = true};

constexpr Shape media(std::string_view media_type) { return {media_type}; }

template <class T>
constexpr Shape one() {
    return {"application/json", type_of<T>};
}

template <class T>
constexpr Shape many() {
    return {"application/json", type_of<T>, true};
}

constexpr Shape either(Shape usual, const Shape& other) {
    usual.other = other.type;
    return usual;
}

}  // namespace orrery::api
