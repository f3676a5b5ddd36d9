#include "api/routes.hpp"
#include "cli/command.hpp"
#include "domains/faction/nation.hpp"
#include "io/save.hpp"
#include "kernel/names.hpp"

namespace orrery::cli {
namespace {

struct ShowOptions {
    std::string save;
    std::string view;
    std::optional<std::string> viewer;
};

int show(const ShowOptions& options) {
    const game::Campaign campaign = io::read_save(options.save);
    const World& world = campaign.world;
    const Id viewer = options.viewer
                          ? find_named(world, world.with<faction::Faction>(), *options.viewer, "faction")
                          : Id::none;
    const api::Reply reply = api::show_view(world, options.view, viewer);
    print_text(reply.content_type == "application/json" ? reply.body + "\n" : reply.body);
    return 0;
}

}  // namespace

Command show_command() {
    const auto options = std::make_shared<ShowOptions>();
    return {"show",
            "Print a view of a saved world as JSON",
            {{"SAVE", "FILE", "The world", &options->save, true},
             {"VIEW", "PATH", "Such as status, bodies, bodies/earth, factions, events, ledger or detail",
              &options->view, true},
             {"--as", "FACTION", "See only what this faction knows", &options->viewer}},
            [options] { return show(*options); }};
}

}  // namespace orrery::cli
