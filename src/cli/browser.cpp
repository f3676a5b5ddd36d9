#include "cli/browser.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <unistd.h>

#include <filesystem>
#include <thread>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace orrery::cli {
namespace {

/// Our stdout is for the address alone, so the program's goes to stderr.
std::optional<pid_t> launch(std::vector<std::string> words) {
    std::vector<char*> pointers;
    pointers.reserve(words.size() + 1);
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    pid_t child = 0;
    const int error = posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error == 0 ? std::optional(child) : std::nullopt;
}

/// The first that no other window has. The browser inherits its lock, which so lasts as long as either of us.
std::string claim_profile() {
    for (int number = 1;; ++number) {
        const std::string folder =
            config_folder() + (number == 1 ? "/window" : fmt::format("/window-{}", number));
        std::filesystem::create_directories(folder);
        const int lock = open(folder.c_str(), O_RDONLY);
        if (flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return folder;
        close(lock);
    }
}

}  // namespace

void open_browser(const std::string& address) {
    const char* chosen = std::getenv("BROWSER");
    if (const auto child = launch({chosen ? chosen : "xdg-open", address}))
        std::thread([child] { waitpid(*child, nullptr, 0); }).detach();
    fmt::print(stderr, "If no browser opens, go to {}\nPress Ctrl+C to stop.\n", address);
}

std::string find_chromium() {
    if (const char* chosen = std::getenv("ORRERY_CHROMIUM"); chosen && *chosen) return chosen;
    const char* path = std::getenv("PATH");
    for (const char* name : {"chromium", "chromium-browser", "google-chrome", "google-chrome-stable",
                             "brave-browser", "brave", "microsoft-edge", "microsoft-edge-stable", "vivaldi"})
        for (const std::string& folder : split(path ? path : "/usr/bin", ':'))
            if (std::string program = folder + "/" + name;
                !folder.empty() && access(program.c_str(), X_OK) == 0)
                return program;
    fail(
        "--window needs Chromium, Chrome, Brave, Edge or Vivaldi, and none is on the path; "
        "name one in ORRERY_CHROMIUM, or leave --window out to use your usual browser");
}

void open_window(const std::string& chromium, const std::string& address, void (*closed)()) {
    // With a profile of its own it is a process of its own, whose end tells us that the window has closed.
    const auto child =
        launch({chromium, "--app=" + address, "--user-data-dir=" + claim_profile(), "--class=orrery",
                "--no-first-run", "--no-default-browser-check", "--window-size=1600,900"});
    if (!child) fail("cannot start {}", chromium);
    std::thread([child, closed, address] {
        constexpr std::chrono::seconds shortest_life{3};
        const auto began = std::chrono::steady_clock::now();
        int status = 0;
        waitpid(*child, &status, 0);
        if (status != 0)
            fmt::print(stderr, "orrery: the browser failed; leave --window out to use another\n");
        // One that succeeds at once is a launcher, whose window lives on.
        if (status != 0 || std::chrono::steady_clock::now() - began > shortest_life) return closed();
        fmt::print(stderr, "If no window opened, go to {}\nPress Ctrl+C to stop.\n", address);
    }).detach();
}

}  // namespace orrery::cli
