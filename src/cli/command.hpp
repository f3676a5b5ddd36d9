#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "content/content.hpp"
#include "core/progress.hpp"

namespace orrery::cli {

/// A flag, option or positional argument, and where its value goes.
struct Option {
    /// "--seed", "-o,--output", or "SAVE" for a positional one.
    std::string names;
    /// Stands for the value in the help, such as "WxH".
    std::string value_name;
    std::string help;
    std::variant<bool*, std::string*, std::optional<std::string>*, std::optional<int>*,
                 std::vector<std::string>*>
        target;
    bool required = false;
};

/// A command, described apart from the parser because the parser is slow to compile.
struct Command {
    std::string name;
    std::string summary;
    std::vector<Option> options;
    /// Gives the exit code. It owns the targets of the options. InputError exits 2, any other error 1.
    std::function<int()> run;
};

/// --pack and --set.
struct ContentOptions {
    std::vector<std::string> packs;
    std::vector<std::string> settings;

    void add_to(Command& command);
    /// Warns on stderr of whatever the packs do not agree on.
    [[nodiscard]] std::shared_ptr<const Content> load(const std::optional<Pack>& last = {}) const;
};

/// Shows stages on stderr if that is a terminal, and clears the line when the last copy goes.
Progress terminal_progress();

/// Each writes to stdout and flushes it; throws if that fails.
void print_text(std::string_view text);
void print_line(std::string_view text);
/// Writes a line to stderr.
void print_warning(std::string_view text);

/// Refuses, before any work is done, a file whose folder does not exist.
void require_folder_of(const std::string& output);

Command play_command();
Command serve_command();
Command new_command();
Command run_command();
Command show_command();
Command replay_command();
Command map_command();
Command export_command();
Command orbit_command();
Command life_command();
Command check_command();
Command pack_command();
Command schema_command();
Command transfer_command();

/// In the order of the help.
std::vector<Command> all_commands();

int main(int argc, char** argv);

}  // namespace orrery::cli
