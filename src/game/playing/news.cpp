#include "game/playing/news.hpp"

#include <algorithm>

#include "domains/orbital/body.hpp"
#include "game/sight/sight.hpp"
#include "kernel/detail.hpp"
#include "kernel/owners.hpp"

namespace orrery::game {

std::size_t category_of(const AlertRules& rules, const Event& event) {
    const auto& rows = rules.category.rows;
    const auto listing = [&](std::vector<std::string> EventCategory::* list) {
        return std::ranges::find_if(
            rows, [&](const EventCategory& row) { return std::ranges::contains(row.*list, event.kind); });
    };
    auto found = event.minor ? listing(&EventCategory::minor_kinds) : rows.end();
    if (found == rows.end()) found = listing(&EventCategory::kinds);
    return found == rows.end() ? rules.category.index_of(rules.otherwise).value_or(0) : found - rows.begin();
}

bool is_news(const World& world, const Event& event, const EventCategory& category) {
    const Id player = world.global<Attention>().player;
    if (player == Id::none) return !event.minor;
    const auto is_own = [&](Id entity) { return owner_of(world, entity) == player; };
    // A lost ship has no owner any more, but its events are minor unless it was the player's.
    const auto is_nobodys = [&](Id entity) {
        return !world.exists(entity) || (world.has<orbital::Body>(entity) && !world.has<Owner>(entity));
    };
    return (std::ranges::any_of(event.who, is_own) ||
            (!event.minor && (category.of_others || std::ranges::all_of(event.who, is_nobodys)))) &&
           can_see(world, player, event);
}

Reaction usual_reaction(const World& world, const EventCategory& category) {
    return world.global<Attention>().player == Id::none ? Reaction::ignore : category.reaction;
}

Reaction reaction_to(const Campaign& campaign, std::size_t category) {
    const auto& categories = campaign.world.rules<AlertRules>().category;
    const Reaction* chosen = campaign.reactions.find(categories.ids[category]);
    return chosen ? *chosen : usual_reaction(campaign.world, categories.rows[category]);
}

}  // namespace orrery::game
