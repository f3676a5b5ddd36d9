#include <csignal>
#include <filesystem>
#include <random>

#include "cli/browser.hpp"
#include "cli/command.hpp"
#include "core/files.hpp"
#include "io/save.hpp"
#include "server/backend.hpp"

namespace orrery::cli {
namespace {

constexpr int usual_port = 7331;

struct ServeOptions {
    std::optional<std::string> save;
    std::optional<int> port;
    std::optional<std::string> saves_folder, host;
    bool window = false;
    ContentOptions content;
};

std::atomic<bool> stop_asked = false;

void wait_until_stopped() {
    while (!stop_asked.exchange(false)) std::this_thread::sleep_for(std::chrono::milliseconds(50));
}

std::string fresh_token() {
    std::random_device entropy;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", entropy(), entropy(), entropy(), entropy());
}

server::Door door_for(const ServeOptions& options) {
    constexpr std::size_t shortest_token = 16, longest_token = 256;
    if (options.port && (*options.port < 0 || *options.port > 65535)) fail("--port takes 0 to 65535");
    server::Door door{.host = options.host, .port = options.port.value_or(usual_port)};
    if (!options.host) return door;
    if (options.host->empty()) fail("--host takes an address, such as 0.0.0.0 for all");
    const char* chosen = std::getenv("ORRERY_TOKEN");
    door.token = chosen ? chosen : fresh_token();
    if (door.token.size() < shortest_token || door.token.size() > longest_token ||
        !std::ranges::all_of(door.token, [](unsigned char letter) {
            return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
        }))
        fail("ORRERY_TOKEN takes from {} to {} letters, digits, '-' and '_'", shortest_token, longest_token);
    return door;
}

std::unique_ptr<server::Server> start_server(api::Session& session, server::Door door, bool any_port) {
    try {
        return std::make_unique<server::Server>(server::backend_for(session), door);
    } catch (const Refused&) {
        if (!any_port) throw;
        door.port = 0;
        return start_server(session, door, false);
    }
}

/// If the world cannot be saved, the server stays up with it, once.
void save_and_leave(api::Session& session, const std::string& address) {
    session.cancel_job();
    try {
        session.autosave();
    } catch (const std::exception& error) {
        session.runner()->set_clock(true, {});
        fmt::print(stderr,
                   "orrery: {}\nThe game is paused, and still open at {}\nMake room for it, then press "
                   "Ctrl+C again. If that fails too, it is lost.\n",
                   error.what(), address);
        wait_until_stopped();
        session.autosave();
    }
}

int serve(const ServeOptions& options, bool play) {
    namespace fs = std::filesystem;
    const server::Door door = door_for(options);
    const std::string chromium = options.window ? find_chromium() : "";
    const std::string folder = options.saves_folder ? *options.saves_folder
                               : options.save       ? fs::absolute(*options.save).parent_path().string()
                                                    : api::SaveFolder::usual_folder();
    api::Session session(api::SaveFolder(folder), options.content.packs, options.content.settings);
    std::ignore = options.content.load();
    std::string first_page = "#/system";
    if (options.save) {
        session.open(io::read_save(*options.save), fs::path(*options.save).stem());
    } else if (play && !options.window) {
        try {
            const auto content = session.content();
            session.open(
                game::Campaign::start(content, game::resolve_setup(*content, {}), terminal_progress()), {});
        } catch (const InputError& error) {
            // The mod manager is where a pack that it switched on gets switched off.
            if (!fs::exists(config_folder() + "/mods.json")) throw;
            print_warning(error.what());
            first_page = "#/";
        }
    }

    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) std::signal(signal, [](int) { stop_asked = true; });
    const auto running = start_server(session, door, !options.port);
    const std::string address = running->address() + (door.token.empty() ? "/" : "/?token=" + door.token);
    print_line("listening on " + running->address());
    if (!door.token.empty() && !std::getenv("ORRERY_TOKEN")) fmt::print(stderr, "Open {}\n", address);
    if (options.window)
        open_window(chromium, address + (options.save ? first_page : "#/"), [] { stop_asked = true; });
    else if (play)
        open_browser(address + first_page);
    wait_until_stopped();
    save_and_leave(session, address);
    return 0;
}

Command server_command(std::string name, std::string summary, bool play) {
    const auto options = std::make_shared<ServeOptions>();
    Command command{
        std::move(name),
        std::move(summary),
        {{"SAVE", "FILE", "Open this save, paused", &options->save},
         {"--port", "N", fmt::format("0 takes a free one; the default is {} if that is free", usual_port),
          &options->port},
         {"--host", "ADDRESS",
          "Listen here and not on loopback, and ask for a token: $ORRERY_TOKEN, or a new one",
          &options->host},
         {"--saves", "DIR",
          "Where the client keeps saves; by default beside SAVE, or in ~/.local/share/orrery/saves",
          &options->saves_folder}},
        [options, play] { return serve(*options, play); }};
    if (play)
        command.options.push_back(
            {"--window", "", "Open a window of its own, and stop when that closes", &options->window});
    options->content.add_to(command);
    return command;
}

}  // namespace

Command play_command() { return server_command("play", "Open the game in a browser", true); }

Command serve_command() { return server_command("serve", "Serve the client and the API", false); }

}  // namespace orrery::cli
