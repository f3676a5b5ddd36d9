#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace orrery {

/// The finite number that is the whole of `text`.
template <class T>
std::optional<T> parse_number(std::string_view text) {
    T value{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error != std::errc{} || end != text.end() || !std::isfinite(value)) return std::nullopt;
    return value;
}

/// Keeps empty parts, so there is always at least one.
std::vector<std::string> split(std::string_view text, char separator);

/// From 1 to 64 small letters, digits and underscores, with a letter first.
bool is_snake_case(std::string_view text);

/// Ignores the case of ASCII letters only.
bool equal_ignoring_case(std::string_view a, std::string_view b);

}  // namespace orrery
