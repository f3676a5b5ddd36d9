#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/color.hpp"
#include "kernel/engine.hpp"

/// How a faction presents itself.
namespace orrery::game {

inline constexpr std::size_t longest_description_bytes = 2000;
inline constexpr std::size_t largest_logo_bytes = 72 << 10;
inline constexpr unsigned widest_logo_pixels = 256;

/// On a faction that a scenario made.
struct Profile {
    std::string description;
    /// A row of the pack's `logo`, or a PNG as a data URL. A faction without one takes the pack's first.
    std::optional<std::string> logo;
};
BOOST_DESCRIBE_STRUCT(Profile, (), (description, logo))

/// A row of the pack's `logo`, where each key is explained.
struct Logo {
    std::string name;
    std::optional<std::string> lines, solids;
};
BOOST_DESCRIBE_STRUCT(Logo, (), (name, lines, solids))

/// Refuses what is neither a row nor a sound PNG within the limits.
Checked<void> check_logo(const Content& content, std::string_view logo);

/// The data URL of a file's bytes. Throws InputError unless they are such a PNG.
std::string logo_from_png(std::string_view bytes, std::string_view file_name);

struct LogoPicture {
    std::string bytes, media_type;
};
/// For a logo that passes. A row is drawn as SVG in the faction's colour.
LogoPicture draw_logo(const Content& content, const std::optional<std::string>& logo, Color color);

void install_profiles(Engine& engine);

}  // namespace orrery::game
