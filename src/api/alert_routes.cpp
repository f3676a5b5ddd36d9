
#include "api/session.hpp"
#include "api/session_routes.hpp"
#include "api/subjects.hpp"
#include "game/playing/news.hpp"

namespace orrery::api {
namespace {

struct CategoryView : game::EventCategory {
    std::string id;
    game::Reaction usual{};
};
BOOST_DESCRIBE_STRUCT(CategoryView, (game::EventCategory), (id, usual))

struct ReactionChanges {
    Table<std::optional<game::Reaction>> reactions;
};
BOOST_DESCRIBE_STRUCT(ReactionChanges, (), (reactions))

struct AlertDismissal {
    std::optional<std::vector<EventId>> ids;
};
BOOST_DESCRIBE_STRUCT(AlertDismissal, (), (ids))

Reply post_next_event(Session& session, const Request& request) {
    session.runner()->seek_next_event();
    return get_session(session, request);
}

Reply get_alert_settings(Session& session, const Request& /*request*/) {
    std::vector<CategoryView> items;
    session.runner()->inspect([&](const game::Campaign& campaign) {
        const auto& categories = campaign.world.rules<game::AlertRules>().category;
        items.reserve(categories.size());
        for (std::size_t row = 0; row < categories.size(); ++row) {
            const game::EventCategory& category = categories.rows[row];
            items.push_back({category, categories.ids[row], game::usual_reaction(campaign.world, category)});
            items.back().reaction = game::reaction_to(campaign, row);
        }
    });
    return list_reply(items);
}

Reply post_alert_settings(Session& session, const Request& request) {
    session.runner()->set_reactions(from_json<ReactionChanges>(request.body).reactions);
    return get_alert_settings(session, request);
}

Reply post_dismissal(Session& session, const Request& request) {
    session.runner()->dismiss_alerts(from_json<AlertDismissal>(request.body).ids);
    return get_session(session, request);
}

}  // namespace

std::vector<Route> alert_routes() {
    return {
        {"POST", "session/next_event", post_next_event,
         "Runs to the next event that the player does not ignore", one<SessionState>()},
        {"GET", "session/alerts", get_alert_settings, "What each category of event does",
         many<CategoryView>()},
        {"POST", "session/alerts", post_alert_settings, "Sets what categories of event do",
         many<CategoryView>(), "", one<ReactionChanges>()},
        {"POST", "session/dismiss", post_dismissal, "Drops alerts", one<SessionState>(), "",
         one<AlertDismissal>()},
    };
}

}  // namespace orrery::api
