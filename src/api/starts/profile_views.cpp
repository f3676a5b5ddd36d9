
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/faction/nation.hpp"
#include "game/scenarios/new_game.hpp"
#include "game/scenarios/profile.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::api::starts {
namespace {

struct ProfileView {
    Id id{};
    std::optional<std::string> name, description;
    std::optional<game::Difficulty> difficulty;
    std::vector<Bonus> bonuses;
};
BOOST_DESCRIBE_STRUCT(ProfileView, (), (id, name, description, difficulty, bonuses))

Reply profile_view(const World& world, const Request& /*request*/) {
    ProfileView view{world.global<Attention>().player};
    if (view.id == Id::none) return json_reply(view);
    view.name = name_of(world, view.id);
    if (const auto* profile = world.find<game::Profile>(view.id)) view.description = profile->description;
    if (const auto& difficulty = world.global<game::Played>().difficulty)
        view.difficulty = world.rules<Table<game::Difficulty>>().at(*difficulty, "difficulty");
    if (const auto* modifiers = world.find<Modifiers>(view.id)) view.bonuses = modifiers->bonuses;
    return json_reply(view);
}

Reply logo_view(const World& world, const Request& request) {
    const Id id = find_seen(world, request, world.with<faction::Faction>(), "faction", "faction");
    const auto* profile = world.find<game::Profile>(id);
    auto [bytes, media_type] = game::draw_logo(world.content(), profile ? profile->logo : std::nullopt,
                                               world.get<faction::Faction>(id).color);
    return {.body = std::move(bytes), .content_type = std::move(media_type)};
}

}  // namespace

}  // namespace orrery::api::starts

namespace orrery::api {

std::vector<Route> profile_routes() {
    using namespace starts;
    return {
        {"GET", "profile", profile_view, "The player's identity and bonuses", one<ProfileView>()},
        {"GET", "factions/{faction}/logo", logo_view, "A faction's logo, as PNG or SVG", media("image/*"),
         "v"},
    };
}

}  // namespace orrery::api
