#pragma once

#include "content/pack.hpp"

namespace orrery {

/// Errors name file, line and key.
Manifest read_manifest(const Pack& pack);

/// `wanted` is a list with commas, of "*" or of a version after ">=", ">", "<=", "<" or "=". A bare
/// version means at least that. Throws InputError if either is malformed.
bool version_meets(std::string_view version, std::string_view wanted);

struct OrderedPack {
    const Pack* pack;
    Manifest manifest;
    /// The ids of the packs that it means to load after, however indirectly. Changing their work is no
    /// conflict.
    std::vector<std::string> earlier;
};

/// Each after the first pack, its dependencies and those that it names in `after`; otherwise as given.
/// Refuses packs that cannot be loaded together.
std::vector<OrderedPack> in_load_order(const std::vector<Pack>& packs);

}  // namespace orrery
