// The title screen's mod manager.
#include "api/session.hpp"
#include "api/subjects.hpp"
#include "io/mods/library.hpp"

namespace orrery::api {
namespace {

struct PackListing : Manifest {
    std::optional<std::string> folder, error;
    bool has_code = false;
    bool enabled = false;
};
BOOST_DESCRIBE_STRUCT(PackListing, (Manifest), (folder, error, has_code, enabled))

struct PackShelf {
    std::string folder;
    std::vector<PackListing> items;
    /// Of all that a new world would take.
    std::vector<Manifest> load_order;
    std::vector<std::string> warnings;
    std::optional<std::string> error;
};
BOOST_DESCRIBE_STRUCT(PackShelf, (), (folder, items, load_order, warnings, error))

struct PackChoice {
    std::vector<std::string> enabled;
};
BOOST_DESCRIBE_STRUCT(PackChoice, (), (enabled))

/// It answers whatever is wrong with the packs, since this is where that gets mended.
Reply get_packs(Session& session, const Request& /*request*/) {
    PackShelf shelf{io::packs_folder()};
    std::vector<std::string> enabled;
    try {
        enabled = io::enabled_packs();
        const auto content = session.content();
        shelf.load_order = content->resolved().packs;
        shelf.warnings = content->warnings();
    } catch (const InputError& error) {
        shelf.error = error.what();
    }
    for (const io::ShelvedPack& pack : io::shelved_packs())
        shelf.items.push_back({pack.manifest, pack.folder, pack.error, pack.has_code,
                               !pack.shadowed && std::erase(enabled, pack.manifest.id) > 0});
    for (const std::string& id : enabled)
        shelf.items.push_back({{id, id}, {}, "It is no longer installed.", false, true});
    return json_reply(shelf);
}

Reply post_packs(Session& session, const Request& request) {
    const auto choice = from_json<PackChoice>(request.body);
    // Switching off must always work, even while what is left does not.
    std::vector<std::string> before;
    try {
        before = io::enabled_packs();
    } catch (const InputError&) {
        before.clear();
    }
    if (!std::ranges::all_of(choice.enabled,
                             [&](const std::string& id) { return std::ranges::contains(before, id); }))
        io::load_packs(session.pack_folders(), session.settings(), {}, choice.enabled);
    io::store_enabled_packs(choice.enabled);
    return get_packs(session, request);
}

}  // namespace

std::vector<Route> mod_manager_routes() {
    return {
        {"GET", "packs", get_packs, "The installed packs, and how those that are switched on load together",
         one<PackShelf>()},
        {"POST", "packs", post_packs, "Chooses the packs for new worlds", one<PackShelf>(), "",
         one<PackChoice>()},
    };
}

}  // namespace orrery::api
