#include "content/document.hpp"

#include <toml++/toml.h>

#include <nlohmann/json.hpp>

namespace orrery {
namespace {

constexpr int deepest = 32;
constexpr std::size_t longest_key_bytes = 512;
constexpr int most_values = 250'000;

/// Where the string or comment that begins at `at` ends.
std::size_t skip_text(std::string_view text, std::size_t at) {
    if (text[at] == '#') return std::min(text.find('\n', at), text.size()) - 1;
    const char quote = text[at];
    const std::string close(text.substr(at, 3) == std::string(3, quote) ? 3 : 1, quote);
    for (at += close.size(); at < text.size() && !text.substr(at).starts_with(close); ++at)
        if (quote == '"' && text[at] == '\\') ++at;
    while (close.size() > 1 && at + 1 < text.size() && text[at + 1] == quote) ++at;
    return at;
}

/// The library bounds neither the parts of a dotted key, which overflow its stack, nor what it builds.
void limit_toml(std::string_view text, const std::string& file) {
    int dots = 0, values = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '"' || letter == '\'' || letter == '#') at = skip_text(text, at);
        if (letter == '\n' || letter == ',' || letter == '=') dots = 0;
        if (letter == '.' && ++dots > deepest)
            fail("{}:{}: a key has more than {} parts", file,
                 std::ranges::count(text.substr(0, at), '\n') + 1, deepest);
        if (std::string_view(",=[.").contains(letter) && ++values > 2 * most_values)
            fail("{} holds more than {} values; split it", file, most_values);
    }
}

Json convert(const toml::node& node, const std::string& key, const std::string& file, Origins& origins) {
    const std::string place = fmt::format("{}:{}", file, node.source().begin.line);
    if (key.size() > longest_key_bytes || std::ranges::count(key, '.') > deepest)
        fail("{}: a key, with the tables around it, takes at most {} parts and {} bytes", place, deepest,
             longest_key_bytes);
    origins.note(key, place);
    if (const auto* table = node.as_table()) {
        if (table->size() > most_keys_in_table)
            fail("{}: a table takes at most {} keys", place, most_keys_in_table);
        std::vector<const toml::key*> names;
        for (const auto& entry : *table) names.push_back(&entry.first);
        std::ranges::sort(names, [](auto* a, auto* b) { return a->source().begin < b->source().begin; });
        Json::object_t object;
        object.reserve(names.size());
        for (const toml::key* name : names)
            object.emplace_back(name->str(),
                                convert(*table->get(*name), join_key(key, *name), file, origins));
        return object;
    }
    if (const auto* array = node.as_array()) {
        Json list = Json::array();
        for (const auto& item : *array)
            list.push_back(convert(item, join_key(key, std::to_string(list.size())), file, origins));
        return list;
    }
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* whole = node.as_integer()) return whole->get();
    if (const auto* flag = node.as_boolean()) return flag->get();
    if (const auto* real = node.as_floating_point(); real && std::isfinite(real->get())) return real->get();
    if (const auto* date = node.as_date())
        return fmt::format("{:04}-{:02}-{:02}", (*date)->year, (*date)->month, (*date)->day);
    origins.blame({key, node.is_number() ? "expected a finite number" : "no key takes a time of day"});
}

}  // namespace

std::string join_key(std::string_view table, std::string_view key) {
    return table.empty() && !key.empty() ? std::string(key) : fmt::format("{}.{}", table, key);
}

std::string Origins::find(std::string key) const {
    while (!places_.contains(key) && !key.empty()) key.resize(key.contains('.') ? key.rfind('.') : 0);
    const auto found = places_.find(key);
    return found == places_.end() ? "" : found->second;
}

void Origins::adopt(const Origins& other, const std::string& from_key, const std::string& to_key) {
    places_[to_key] = other.find(from_key);
    const std::string under = from_key + ".";
    for (auto at = other.places_.lower_bound(under);
         at != other.places_.end() && at->first.starts_with(under); ++at)
        places_[to_key + at->first.substr(from_key.size())] = at->second;
}

void Origins::blame(const KeyError& error) const {
    const std::string place = find(error.key);
    fail("{}{}{}", place, place.empty() ? "" : ": ", error.what());
}

Json parse_toml(std::string_view text, const std::string& file, Origins& origins) {
    limit_toml(text, file);
    try {
        return convert(toml::parse(text), "", file, origins);
    } catch (const toml::parse_error& error) {
        fail("{}:{}: {}", file, error.source().begin.line, error.description());
    }
}

Origins read_toml(std::string_view text, const std::string& file, Ref target) {
    Origins origins;
    try {
        read_json(parse_toml(text, file, origins), target);
    } catch (const KeyError& error) {
        origins.blame(error);
    }
    return origins;
}

}  // namespace orrery
