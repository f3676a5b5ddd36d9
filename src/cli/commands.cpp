#include "cli/command.hpp"

namespace orrery::cli {

std::vector<Command> all_commands() {
    return {
        play_command(),   serve_command(), new_command(),    run_command(),    show_command(),
        replay_command(), map_command(),   export_command(), orbit_command(),  transfer_command(),
        life_command(),   check_command(), pack_command(),   schema_command(),
    };
}

}  // namespace orrery::cli
