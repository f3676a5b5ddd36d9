#pragma once

#include <string_view>
#include <vector>

namespace orrery {

/// A file built into the program by cmake/Embed.cmake.
struct EmbeddedFile {
    std::string_view path;
    std::string_view bytes;
};

std::vector<EmbeddedFile> core_pack_files();
std::vector<EmbeddedFile> client_files();
std::vector<EmbeddedFile> font_files();
std::vector<EmbeddedFile> example_pack_files();
std::vector<EmbeddedFile> pack_skeleton_files();
std::vector<EmbeddedFile> lua_prelude_files();

}  // namespace orrery
