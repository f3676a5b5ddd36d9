#include "cli/command.hpp"

#include <unistd.h>

#include <filesystem>
#include <memory>

#include "core/error.hpp"
#include "io/mods/library.hpp"

namespace orrery::cli {

void ContentOptions::add_to(Command& command) {
    command.options.push_back(
        {"--pack", "DIR|ID", "Load a pack on top of the core one: a folder, or an installed pack", &packs});
    command.options.push_back({"--set", "KEY=VALUE", "Change a value of the packs", &settings});
}

std::shared_ptr<const Content> ContentOptions::load(const std::optional<Pack>& last) const {
    auto content = io::load_packs(packs, settings, last);
    for (const std::string& warning : content->warnings()) print_warning(warning);
    return content;
}

Progress terminal_progress() {
    if (isatty(STDERR_FILENO) == 0) return {};
    const std::shared_ptr<void> clear_line(nullptr, [](void*) { std::fputs("\r\033[K", stderr); });
    return Progress([clear_line](std::string_view stage, double fraction) {
        constexpr int width = 24;
        const std::string bar(static_cast<std::size_t>(fraction * width), '#');
        fmt::print(stderr, "\r\033[K[{:.<{}}] {}\r", bar, width, stage);
    });
}

void print_line(std::string_view text) { print_text(std::string(text) + '\n'); }

void print_text(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size() || std::fflush(stdout) != 0)
        throw std::system_error(errno, std::generic_category(), "cannot write to stdout");
}

void print_warning(std::string_view text) { fmt::print(stderr, "orrery: warning: {}\n", text); }

void require_folder_of(const std::string& output) {
    if (output.empty()) fail("the name of the file to write is empty");
    const auto folder = std::filesystem::absolute(output).parent_path();
    if (!std::filesystem::is_directory(folder))
        fail("cannot write {}: there is no folder {}", output, folder.string());
}

}  // namespace orrery::cli
