#include "api/agendas/story_view.hpp"

#include "core/sorting.hpp"
#include "game/agendas/consequences.hpp"
#include "game/agendas/stories.hpp"

namespace orrery::api::agendas {

namespace model = game::agendas;

std::optional<StoryView> story_awaiting(const World& world, Id faction) {
    const model::Chapter& chapter = model::chapter_of(world, faction);
    if (!chapter.awaits_answer()) return std::nullopt;
    const std::string& key = chapter.stories.ids.back();
    const model::Telling& telling = chapter.stories.rows.back();
    const model::Story& story = model::script_of(world, faction).event.at(key, "event");
    const model::Teller teller(world, faction, story.at);
    StoryView view{key, telling.title, telling.text, format_date(telling.told),
                   format_date(answer_due(world, telling))};
    view.choices.reserve(story.choice.size());
    for (std::size_t i = 0; i < story.choice.size(); ++i) {
        const model::Choice& choice = story.choice.rows[i];
        ChoiceView offered{.id = story.choice.ids[i],
                           .label = teller.tell(choice.label),
                           .effects = effects_of(teller, choice),
                           .by_default = story.choice.ids[i] == story.otherwise};
        if (choice.risk) {
            offered.risk = choice.risk->chance;
            offered.mishap = effects_of(teller, *choice.risk);
        }
        if (const auto open = check_choice(teller, story, offered.id); !open)
            offered.refusal = open.error().reason;
        view.choices.push_back(std::move(offered));
    }
    return view;
}

std::vector<DecisionView> decisions_of(const model::Pursuit& progress) {
    std::vector<DecisionView> views;
    for (const model::Chapter& chapter : progress.chapters.rows) {
        for (std::size_t i = 0; i < chapter.stories.size(); ++i) {
            const model::Telling& told = chapter.stories.rows[i];
            if (told.answered)
                views.push_back({chapter.stories.ids[i], told.title, told.text, format_date(*told.answered),
                                 told.choice, told.outcome, told.effects, told.by_default});
        }
    }
    sort_stably(views, {}, &DecisionView::date);
    return views;
}

}  // namespace orrery::api::agendas
