#pragma once

#include <memory>

#include "content/content.hpp"

/// The packs that can be named by id: those in the user's folder, and the examples in the program.
namespace orrery::io {

struct ShelvedPack {
    /// Of one that cannot be read, only `id` and `name` are set, to its folder's name.
    Manifest manifest;
    /// None for an example.
    std::optional<std::string> folder;
    bool has_code = false;
    std::optional<std::string> error;
    /// It is broken, and a sound pack has its folder's name for an id.
    bool shadowed = false;
};

std::string packs_folder();

/// The user's by folder, and then the examples that none of those replaces.
std::vector<ShelvedPack> shelved_packs();

/// Throws NotFound.
Pack shelved_pack(const std::string& id);
/// A folder, or else the id of a shelved pack.
Pack find_pack(const std::string& folder_or_id);

/// The core pack, unless one of these replaces it; these; `also_shelved`; whatever they depend on that is
/// shelved; and `last`.
std::shared_ptr<const Content> load_packs(const std::vector<std::string>& folders_or_ids,
                                          const std::vector<std::string>& settings = {},
                                          const std::optional<Pack>& last = {},
                                          const std::vector<std::string>& also_shelved = {});

/// The ids that the mod manager has switched on. They apply only to worlds that a server makes.
std::vector<std::string> enabled_packs();
void store_enabled_packs(const std::vector<std::string>& ids);

}  // namespace orrery::io
