#include "api/starts/new_world.hpp"

#include "api/session.hpp"
#include "core/files.hpp"
#include "game/scenarios/muster.hpp"
#include "game/scenarios/new_game.hpp"
#include "io/save.hpp"
#include "io/system_file.hpp"

namespace orrery::api {
namespace {

struct WorldToJoin {
    /// Without one, it is the open world.
    std::optional<std::string> save;
};
BOOST_DESCRIBE_STRUCT(WorldToJoin, (), (save))

struct NewWorldRequest : game::SetupRequest {
    std::optional<io::SystemFile> system_file;
    std::vector<std::string> settings;
    std::optional<game::StartingFaction> faction;
    /// A scenario, whose player's faction is taken.
    std::optional<std::string> faction_preset;
    std::optional<WorldToJoin> join;
};
BOOST_DESCRIBE_STRUCT(NewWorldRequest, (game::SetupRequest),
                      (system_file, settings, faction, faction_preset, join))

game::SetupRequest with_faction(const NewWorldRequest& wanted, const Content& content,
                                const std::string& seed) {
    game::SetupRequest request = static_cast<const game::SetupRequest&>(wanted);
    if (wanted.faction && wanted.faction_preset) fail("give a faction or a preset for one, not both");
    if (wanted.faction_preset)
        request.faction_json = to_json(game::preset_faction(content, *wanted.faction_preset));
    if (wanted.faction) {
        const Checker check(*wanted.faction, "faction");
        game::validate(*wanted.faction, content, check);
        game::validate_muster(*wanted.faction, content, seed, check);
        request.faction_json = to_json(*wanted.faction);
    }
    return request;
}

NewWorld resolve_new_world(const Session& session, const NewWorldRequest& wanted) {
    const auto content = session.content(wanted.settings);
    const auto request =
        with_faction(wanted, *content, wanted.seed.value_or(content->get<game::StartRules>().seed));
    return {content, wanted.system_file ? io::resolve_setup(*content, request, *wanted.system_file)
                                        : game::resolve_setup(*content, request)};
}

Beginning joining(const Session& session, const NewWorldRequest& wanted, const WorldToJoin& which) {
    if (wanted.system_file || !wanted.settings.empty())
        fail("a world that is joined keeps its own system and rules");
    if (which.save) {
        return {"Joining " + *which.save,
                [wanted, path = session.saves().existing(*which.save)](const Progress& progress) {
                    progress.report("reading", 0);
                    game::Campaign old = io::decode_save(read_file(path, io::largest_save_bytes));
                    const auto request = with_faction(wanted, old.world.content(), old.world.seed());
                    return game::join_world(std::move(old.setup), std::move(old.world), request, progress);
                }};
    }
    const std::shared_ptr<const World> world = session.runner()->snapshot();
    const game::SetupRequest request = with_faction(wanted, world->content(), world->seed());
    game::check_joining(*world, request);
    // Replay will start from the moment of joining, so how the world was first made no longer matters.
    return {"Joining the world", [world, request](const Progress& progress) {
                return game::join_world({.seed = world->seed(), .start = world->now()}, *world, request,
                                        progress);
            }};
}

}  // namespace

Shape new_world_shape() { return one<NewWorldRequest>(); }

NewWorld read_new_world(const Session& session, const Request& request) {
    const auto wanted = from_json<NewWorldRequest>(request.body);
    if (wanted.join) fail("a world that exists has no preview");
    return resolve_new_world(session, wanted);
}

Beginning read_beginning(const Session& session, const Request& request) {
    const auto wanted = from_json<NewWorldRequest>(request.body);
    if (wanted.join) return joining(session, wanted, *wanted.join);
    return {"Making a world", [made = resolve_new_world(session, wanted)](const Progress& progress) {
                return game::Campaign::start(made.content, made.setup, progress);
            }};
}

}  // namespace orrery::api
