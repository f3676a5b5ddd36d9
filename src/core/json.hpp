#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/reflect.hpp"

namespace orrery {

using Json = nlohmann::ordered_json;

/// A value did not fit its type. `key` is its dotted path, so that a pack can name file and line.
struct KeyError : InputError {
    KeyError(std::string bad_key, const std::string& its_fault)
        : InputError(bad_key.empty() ? its_fault : bad_key + ": " + its_fault), key(std::move(bad_key)) {}
    std::string key;
};

/// Layers are too large for JSON: they are kept elsewhere, under a name that the JSON holds.
using LayerWriter = std::function<std::string(const LayerBytes& layer, std::size_t value_bytes)>;
using LayerReader = std::function<LayerBytes(const std::string& name)>;

/// Numbers read back exactly. An empty optional, Id::none and a number that is not finite are null.
std::string to_json(Ref value, const LayerWriter& write_layer = {});

/// Keys keep their order, so finding one takes time in proportion to their number.
inline constexpr std::size_t most_keys_in_table = 10'000;

/// Refuses malformed text, nesting deeper than any of our types, and too many keys in one object.
Json parse_json(std::string_view text);

/// Fills `target`, or throws KeyError. Unknown keys are errors; so are missing ones, except for
/// flags, ids, optionals, tables and lists of free length, which then keep the value they have.
/// `key` is what messages call the target.
void read_json(const Json& json, Ref target, const LayerReader& read_layer = {}, const std::string& key = "");
void read_json_text(std::string_view text, Ref target, const LayerReader& read_layer = {});

/// Whether `read_json` takes a record that lacks a field of this type.
bool may_be_left_out(const Type& type);

/// False for text that is not UTF-8, which a save would alter.
bool survives_json(const std::string& text);

template <class T>
T from_json(std::string_view text) {
    T value{};
    read_json_text(text, value);
    return value;
}

}  // namespace orrery
