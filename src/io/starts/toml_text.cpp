#include "io/starts/toml_text.hpp"

#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "core/json.hpp"

namespace orrery::io {
namespace {

/// A plain value in JSON is TOML too, but for the one character that only TOML forbids.
std::string plain_toml(const Json& value) {
    std::string text;
    for (const char letter : value.dump()) text += letter == '\x7f' ? "\\u007f" : std::string(1, letter);
    return text;
}

std::string toml_key(const std::string& key) {
    const bool bare =
        !key.empty() && key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") == std::string::npos;
    return bare ? key : plain_toml(key);
}

std::string inline_toml(const Json& value) {
    if (!value.is_structured()) return plain_toml(value);
    std::vector<std::string> parts;
    for (const auto& [name, part] : value.items()) {
        if (value.is_array())
            parts.push_back(inline_toml(part));
        else if (!part.empty())
            parts.push_back(toml_key(name) + " = " + inline_toml(part));
    }
    if (value.is_object()) return fmt::format("{{ {} }}", fmt::join(parts, ", "));
    if (!value.empty() && value[0].is_object())
        return fmt::format("[\n    {},\n]", fmt::join(parts, ",\n    "));
    return fmt::format("[{}]", fmt::join(parts, ", "));
}

std::string toml_table(const Json& table, const std::string& key) {
    std::string values;
    std::string tables;
    for (const auto& [name, value] : table.items()) {
        if (value.empty()) continue;
        if (value.is_object())
            tables += "\n" + toml_table(value, key + "." + toml_key(name));
        else
            values += fmt::format("{} = {}\n", toml_key(name), inline_toml(value));
    }
    if (values.empty() && !tables.empty()) return tables.substr(1);
    return fmt::format("[{}]\n{}{}", key, values, tables);
}

}  // namespace

std::string toml_text(Ref record, const std::string& key) {
    return toml_table(parse_json(to_json(record)), key);
}

}  // namespace orrery::io
