#include "game/scenarios/profile.hpp"

#include <boost/beast/core/detail/base64.hpp>

#include "content/image.hpp"

namespace orrery::game {
namespace {

namespace base64 = boost::beast::detail::base64;

constexpr std::string_view png_url_opening = "data:image/png;base64,";

/// Throws InputError.
std::string png_in(std::string_view url) {
    const std::string_view text = url.substr(png_url_opening.size());
    std::string bytes(base64::decoded_size(text.size() + 3), '\0');
    const auto [written, read] = base64::decode(bytes.data(), text.data(), text.size());
    if (text.find_first_not_of('=', read) != std::string_view::npos) fail("the picture is not base64");
    bytes.resize(written);
    return bytes;
}

void require_small_png(std::string_view bytes, std::string_view name) {
    if (bytes.size() > largest_logo_bytes)
        fail("{}: a logo takes at most {} KiB", name, largest_logo_bytes >> 10);
    // The width and height are read from their fixed places, so that a huge picture is never unpacked.
    constexpr std::size_t width_at = 16;
    if (bytes.starts_with("\x89PNG") && bytes.size() >= width_at + 8) {
        for (const std::size_t at : {width_at, width_at + 4}) {
            std::uint32_t pixels = 0;
            for (const unsigned char byte : bytes.substr(at, 4)) pixels = pixels << 8U | byte;
            if (pixels > widest_logo_pixels)
                fail("{}: a logo is at most {} pixels each way, not {}", name, widest_logo_pixels, pixels);
        }
    }
    std::ignore = decode_grey_png(bytes, name);
}

void validate_logos(const Table<Logo>& logos, const Content& /*content*/, const Checker& check) {
    for (const Logo& logo : logos.rows) {
        check.require(logo.lines || logo.solids, logo, "a logo needs lines or solids");
        for (const auto* path : {&logo.lines, &logo.solids})
            check.require(path->value_or("").find_first_not_of("MLHVCSQTAZmlhvcsqtaz0123456789.,- ") ==
                              std::string::npos,
                          *path, "it may hold only the commands and numbers of an SVG path");
    }
}

}  // namespace

Checked<void> check_logo(const Content& content, std::string_view logo) try {
    const auto& logos = content.get<Table<Logo>>();
    if (logo.starts_with(png_url_opening))
        require_small_png(png_in(logo), "the picture");
    else if (logo.starts_with("data:"))
        return refuse("a picture must be a PNG, as {}…", png_url_opening);
    else if (!logos.find(logo))
        return refuse("there is no logo '{:.60}'{}", logo, suggest(logo.substr(0, 60), logos.ids));
    return {};
} catch (const InputError& error) {
    return refuse("{}", error.what());
}

std::string logo_from_png(std::string_view bytes, std::string_view file_name) {
    require_small_png(bytes, file_name);
    std::string text(base64::encoded_size(bytes.size()), '\0');
    base64::encode(text.data(), bytes.data(), bytes.size());
    return std::string(png_url_opening) + text;
}

LogoPicture draw_logo(const Content& content, const std::optional<std::string>& logo, Color color) {
    if (logo && logo->starts_with(png_url_opening)) return {png_in(*logo), "image/png"};
    const auto& logos = content.get<Table<Logo>>();
    const Logo shape = logo ? logos.at(*logo, "logo") : logos.size() > 0 ? logos.rows[0] : Logo{};
    const std::string paint = fmt::format("#{:02x}{:02x}{:02x}", color[0], color[1], color[2]);
    return {fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">)"
                        R"(<path d="{1}" fill="none" stroke="{0}" stroke-width="2.6" stroke-linecap="round" )"
                        R"(stroke-linejoin="round"/><path d="{2}" fill="{0}"/></svg>)",
                        paint, shape.lines.value_or(""), shape.solids.value_or("")),
            "image/svg+xml"};
}

void install_profiles(Engine& engine) {
    engine.add_component<Profile>("profile");
    engine.schema.add<Table<Logo>>("logo", validate_logos);
}

}  // namespace orrery::game
