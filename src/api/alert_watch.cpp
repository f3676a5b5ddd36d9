#include "api/alert_watch.hpp"

#include <algorithm>
#include <cmath>

#include "api/holdings/kinds.hpp"
#include "api/sight/veil.hpp"
#include "game/playing/news.hpp"
#include "game/sight/sight.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"

namespace orrery::api {
namespace {

/// The first in it who has a page, or else the body where it happened; that first, if it is the point.
std::optional<AlertSubject> alert_subject(const World& world, const Event& event, bool body_first) {
    std::vector<Id> mentioned = event.who;
    mentioned.insert(body_first ? mentioned.begin() : mentioned.end(), event.body);
    for (const Id id : mentioned) {
        const auto kind = kind_of(world, id);
        if (kind && kind != "faction" && game::can_see(world, world.global<Attention>().player, id))
            return AlertSubject{id, name_of(world, id), *kind};
    }
    return std::nullopt;
}

}  // namespace

void AlertWatch::skip(const World& world) {
    next_ = world.global<EventLog>().next_id;
    std::erase_if(alerts_, [&](const Alert& alert) { return alert.id >= next_; });
}

std::optional<Seconds> AlertWatch::hear(const game::Campaign& campaign, bool seeking) {
    const World& world = campaign.world;
    const auto& log = world.global<EventLog>();
    if (log.next_id == next_) return std::nullopt;
    const auto& rules = world.rules<game::AlertRules>();
    const bool observing = world.global<Attention>().player == Id::none;
    std::optional<Seconds> stop;
    for (auto event = std::ranges::lower_bound(log.events, next_, {}, &Event::id); event != log.events.end();
         ++event) {
        const std::size_t row = game::category_of(rules, *event);
        const game::EventCategory& category = rules.category.rows[row];
        const game::Reaction reaction = game::reaction_to(campaign, row);
        if (reaction == game::Reaction::ignore && !(seeking && observing)) continue;
        if (!game::is_news(world, *event, category)) continue;
        const bool stops =
            (seeking || reaction == game::Reaction::pause) && take_turn_to_stop(*event, category);
        if (stops && !stop) stop = event->seconds;
        const std::string text = Veil(world, world.global<Attention>().player).over_text(event->text);
        alerts_.push_back({event->id, format_date(event->seconds), text, rules.category.ids[row],
                           category.tone, stops, category.screen,
                           alert_subject(world, *event, category.screen == "system")});
    }
    next_ = log.next_id;
    // A flood of small news must not wash away the reason for a stop.
    while (std::ssize(alerts_) > rules.kept) {
        const auto slight = std::ranges::find(alerts_.begin(), alerts_.end() - 1, false, &Alert::stopped);
        alerts_.erase(slight == alerts_.end() - 1 ? alerts_.begin() : slight);
    }
    return stop;
}

void AlertWatch::dismiss(const std::optional<std::vector<EventId>>& ids) {
    std::erase_if(alerts_, [&](const Alert& alert) { return !ids || std::ranges::contains(*ids, alert.id); });
}

bool AlertWatch::take_turn_to_stop(const Event& event, const game::EventCategory& category) {
    if (!category.quiet_days) return true;
    std::erase_if(quiet_until_, [&](const auto& entry) { return entry.second <= event.seconds; });
    const Id place = event.who.empty() ? event.body : event.who.front();
    const Seconds until = event.seconds + span_of_days(*category.quiet_days);
    return quiet_until_.try_emplace({event.kind, place}, until).second;
}

}  // namespace orrery::api
