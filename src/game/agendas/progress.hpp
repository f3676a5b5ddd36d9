#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/agendas/agenda.hpp"
#include "kernel/events.hpp"

namespace orrery::game::agendas {

enum class TaskState : std::uint8_t { open, done, failed };
BOOST_DESCRIBE_ENUM(TaskState, open, done, failed)

struct TaskProgress {
    TaskState state{};
    std::optional<Seconds> settled;
    bool late = false, ignored = false;
};
BOOST_DESCRIBE_STRUCT(TaskProgress, (), (state, settled, late, ignored))

/// One consequence, in words.
struct Effect {
    std::string text;
    bool good = false;
};
BOOST_DESCRIBE_STRUCT(Effect, (), (text, good))

/// A story event that has been told, and what came of it once it is answered.
struct Telling {
    Seconds told = 0;
    EventId event = 0;
    std::string title, text;
    std::optional<Seconds> answered;
    bool by_default = false;
    std::string choice, outcome, legacy;
    std::vector<Effect> effects;
};
BOOST_DESCRIBE_STRUCT(Telling, (),
                      (told, event, title, text, answered, by_default, choice, outcome, legacy, effects))

struct Epilogue {
    Ending ending{};
    Seconds seconds = 0;
    std::string title;
    std::vector<std::string> paragraphs;
};
BOOST_DESCRIBE_STRUCT(Epilogue, (), (ending, seconds, title, paragraphs))

/// The call home. It is sent once enough power has been beamed for long enough.
struct Call {
    double days = 0;
    std::optional<Seconds> sent, answered;
};
BOOST_DESCRIBE_STRUCT(Call, (), (days, sent, answered))

/// How far a faction has come with one agenda. The tables are by the script's keys.
struct Chapter {
    Seconds began = 0;
    /// When each group opened, and the tasks of those groups.
    Table<Seconds> opened;
    Table<TaskProgress> tasks;
    /// In the order told. Only the last can await an answer.
    Table<Telling> stories;
    /// Since when the conditions of an event, or of a loss, have held.
    Table<std::optional<Seconds>> brewing, looming;
    Call call;
    std::optional<Epilogue> epilogue;

    [[nodiscard]] bool awaits_answer() const { return stories.size() > 0 && !stories.rows.back().answered; }
};
BOOST_DESCRIBE_STRUCT(Chapter, (), (began, opened, tasks, stories, brewing, looming, call, epilogue))

struct Lapse {
    std::string cause;
    Seconds at = 0;
};
BOOST_DESCRIBE_STRUCT(Lapse, (), (cause, at))

/// On a faction that has an agenda. One that it returns to resumes, so no reward is had twice.
struct Pursuit {
    std::string agenda;
    Table<Chapter> chapters;
    std::vector<std::string> flags;
    /// When the bonuses that do not last will end.
    std::vector<Lapse> lapses;

    [[nodiscard]] const Chapter& chapter() const { return chapters.at(agenda, "agenda"); }
    Chapter& chapter() { return chapters[agenda]; }
};
BOOST_DESCRIBE_STRUCT(Pursuit, (), (agenda, chapters, flags, lapses))

inline const Agenda& agenda_of(const World& world, Id faction) {
    return world.rules<Table<Agenda>>().at(world.get<Pursuit>(faction).agenda, "agenda");
}
inline const Script& script_of(const World& world, Id faction) {
    return script_of(world, world.get<Pursuit>(faction).agenda);
}
inline const Chapter& chapter_of(const World& world, Id faction) {
    return world.get<Pursuit>(faction).chapter();
}
inline Chapter& chapter_of(World& world, Id faction) { return world.get<Pursuit>(faction).chapter(); }

/// An event about a faction, which is major only for the player's.
EventId announce(World& world, Id faction, std::string kind, std::string text, EventId cause = 0);

}  // namespace orrery::game::agendas
