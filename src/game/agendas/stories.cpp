#include "game/agendas/stories.hpp"

#include "domains/personnel/state.hpp"
#include "game/agendas/consequences.hpp"
#include "game/agendas/reading.hpp"

namespace orrery::game::agendas {
namespace {

bool is_in_season(const Story& story, const Chapter& chapter) {
    const Season season = story.season.value_or(Season::undecided);
    if (season == Season::won) return chapter.epilogue && chapter.epilogue->ending == Ending::won;
    return season == Season::any || !chapter.epilogue;
}

/// Notes since when each story's conditions have held, and gives the first that has waited out its delay.
std::optional<std::string> story_due(World& world, Id faction) {
    const Table<Story>& stories = script_of(world, faction).event;
    Chapter& chapter = chapter_of(world, faction);
    const Gauge gauge(world, faction);
    std::optional<std::string> due;
    for (std::size_t i = 0; i < stories.size(); ++i) {
        const Story& story = stories.rows[i];
        if (!is_in_season(story, chapter) || chapter.stories.find(stories.ids[i])) continue;
        auto& since = chapter.brewing[stories.ids[i]];
        if (!gauge.passes_all(story.when) || gauge.stage(story.at) == Id::none) {
            since.reset();
            continue;
        }
        const Seconds began = since.value_or(world.now());
        since = began;
        if (!due && world.now() >= began + span_of_days(story.after_days.value_or(0))) due = stories.ids[i];
    }
    return due;
}

}  // namespace

Seconds answer_due(const World& world, const Telling& telling) {
    return telling.told + span_of_days(world.rules<Rules>().answer_days);
}

Checked<void> check_choice(const Teller& teller, const Story& story, const std::string& choice) {
    const Choice* found = story.choice.find(choice);
    if (!found) return refuse("There is no choice '{:.60}'{}", choice, suggest(choice, story.choice.ids));
    if (choice == story.otherwise) return {};
    for (const Condition& need : found->needs)
        if (const Reading reading = reading_of(teller.gauge, need); !reading.met)
            return refuse("That is not open to you. {}: {}.", reading.label, reading.figure);
    return check_affordable(teller, *found);
}

void tell_story(World& world, Id faction, const std::string& key) {
    const Story& story = script_of(world, faction).event.at(key, "event");
    const Teller teller(world, faction, story.at);
    Telling telling{.told = world.now(), .title = teller.tell(story.title), .text = teller.tell(story.text)};
    telling.event = announce(world, faction, "story",
                             fmt::format("{}: a decision is needed by {}.", telling.title,
                                         format_date(answer_due(world, telling))));
    chapter_of(world, faction).stories[key] = std::move(telling);
}

void take_choice(World& world, Id faction, const std::string& key, bool by_default) {
    Table<Telling>& told = chapter_of(world, faction).stories;
    const Story& story = script_of(world, faction).event.at(told.ids.back(), "event");
    const Choice& choice = story.choice.at(key, "choice");
    // The draw does not depend on the day, so waiting or undoing cannot improve it.
    Stream luck = world.stream("story").fork(faction).fork(told.ids.back()).fork(key);
    const Outcome* outcome = &choice;
    if (choice.risk && luck.chance(choice.risk->chance)) outcome = &*choice.risk;

    Telling& telling = told.rows.back();
    const Teller teller(world, faction, story.at);
    telling.answered = world.now();
    telling.by_default = by_default;
    telling.choice = teller.tell(choice.label);
    telling.outcome = teller.tell(outcome->outcome);
    telling.legacy = teller.tell(outcome->legacy.value_or(""));
    telling.effects = effects_of(teller, *outcome);
    announce(world, faction, "story_outcome", telling.outcome, telling.event);
    bring_about(world, faction, story.at, *outcome, telling.title);
}

void review_stories(World& world, Id faction) {
    const std::optional<std::string> due = story_due(world, faction);
    const Chapter& chapter = chapter_of(world, faction);
    if (chapter.stories.size() > 0) {
        const Telling& last = chapter.stories.rows.back();
        if (!last.answered) {
            const Story& story = script_of(world, faction).event.at(chapter.stories.ids.back(), "event");
            if (world.now() >= answer_due(world, last)) take_choice(world, faction, story.otherwise, true);
            return;
        }
        if (world.now() < *last.answered + span_of_days(world.rules<Rules>().quiet_days)) return;
    }
    if (due) tell_story(world, faction, *due);
}

}  // namespace orrery::game::agendas
