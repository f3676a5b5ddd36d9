#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/playing/rules.hpp"
#include "kernel/events.hpp"

namespace orrery::api {

struct AlertSubject {
    Id id{};
    std::string name, kind;
};
BOOST_DESCRIBE_STRUCT(AlertSubject, (), (id, name, kind))

struct Alert {
    /// Its event's.
    EventId id = 0;
    std::string date, text, category;
    game::Tone tone{};
    /// It stopped the clock.
    bool stopped = false;
    std::optional<std::string> screen;
    std::optional<AlertSubject> about;
};
BOOST_DESCRIBE_STRUCT(Alert, (), (id, date, text, category, tone, stopped, screen, about))

/// Reads a world's events as they are recorded, and keeps those that the player wants to hear of.
class AlertWatch {
public:
    explicit AlertWatch(const World& world) { skip(world); }

    /// Whatever has been recorded so far is no news. After an undo, it drops what no longer happened.
    void skip(const World& world);
    /// Takes in the new events, and gives the instant of the first that must stop the clock. While `seeking`,
    /// that is any that the player does not ignore, or any news of an observer's.
    std::optional<Seconds> hear(const game::Campaign& campaign, bool seeking);
    /// Without ids, all of them.
    void dismiss(const std::optional<std::vector<EventId>>& ids);

    /// Oldest first.
    [[nodiscard]] const std::vector<Alert>& alerts() const { return alerts_; }

private:
    /// False while an earlier stop for the same kind at the same place is recent.
    bool take_turn_to_stop(const Event& event, const game::EventCategory& category);

    EventId next_ = 0;
    std::vector<Alert> alerts_;
    std::map<std::pair<std::string, Id>, Seconds> quiet_until_;
};

}  // namespace orrery::api
