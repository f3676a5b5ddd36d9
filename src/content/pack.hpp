#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/embedded.hpp"
#include "core/reflect.hpp"

namespace orrery {

struct PackFile {
    /// Relative to the pack's folder.
    std::string path;
    Layer<char> bytes;

    /// In any case.
    [[nodiscard]] bool has_extension(std::string_view extension) const;
};

/// A pack's TOML, PNG and Lua files, in order of path, not yet understood.
struct Pack {
    /// How messages refer to its folder.
    std::string folder;
    std::vector<PackFile> files;
    /// Its other files, but for those that are meant for people.
    std::vector<std::string> unread;
};

/// What a pack's pack.toml holds. docs/modding.md explains the keys.
struct Manifest {
    std::string id;
    std::string name;
    std::string version;
    std::optional<std::string> description, author;
    Table<std::string> dependencies;
    std::vector<std::string> after, conflicts;
};
BOOST_DESCRIBE_STRUCT(Manifest, (), (id, name, version, description, author, dependencies, after, conflicts))

PackFile make_pack_file(std::string path, std::string_view bytes);
/// Of the files whose paths begin with `prefix`.
Pack embedded_pack(std::string folder, std::span<const EmbeddedFile> files, std::string_view prefix = "");
Pack core_pack();
Pack read_pack(const std::string& folder);

}  // namespace orrery
