#pragma once

#include <map>
#include <string>
#include <string_view>

#include "core/json.hpp"

namespace orrery {

/// Where each dotted key was written, such as "core/sol.toml:12".
class Origins {
public:
    void note(const std::string& key, std::string place) { places_[key] = std::move(place); }
    /// The place of the key, or else of the nearest table around it.
    [[nodiscard]] std::string find(std::string key) const;
    /// Takes over the places of `from_key` and all under it, as those of `to_key`.
    void adopt(const Origins& other, const std::string& from_key, const std::string& to_key);
    /// Throws the error again with its place in front, and `hint` behind.
    [[noreturn]] void blame(const KeyError& error, std::string_view hint = {}) const;

private:
    std::map<std::string, std::string> places_;
};

std::string join_key(std::string_view table, std::string_view key);

/// Keeps the keys in the order of the file.
Json parse_toml(std::string_view text, const std::string& file, Origins& origins);

/// Reads a whole TOML file into a described value. Errors name file, line and key.
Origins read_toml(std::string_view text, const std::string& file, Ref target);

}  // namespace orrery
