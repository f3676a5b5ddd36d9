#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/agendas/progress.hpp"

namespace orrery::api::agendas {

struct ChoiceView {
    std::string id, label;
    std::vector<game::agendas::Effect> effects;
    /// The chance that `mishap` comes about instead.
    std::optional<double> risk;
    std::vector<game::agendas::Effect> mishap;
    std::optional<std::string> refusal;
    bool by_default = false;
};
BOOST_DESCRIBE_STRUCT(ChoiceView, (), (id, label, effects, risk, mishap, refusal, by_default))

struct StoryView {
    std::string id, title, text, date, due;
    std::vector<ChoiceView> choices;
};
BOOST_DESCRIBE_STRUCT(StoryView, (), (id, title, text, date, due, choices))

struct DecisionView {
    std::string id, title, text, date, choice, outcome;
    std::vector<game::agendas::Effect> effects;
    bool by_default = false;
};
BOOST_DESCRIBE_STRUCT(DecisionView, (), (id, title, text, date, choice, outcome, effects, by_default))

std::optional<StoryView> story_awaiting(const World& world, Id faction);

/// Under every agenda that the faction has had, oldest first.
std::vector<DecisionView> decisions_of(const game::agendas::Pursuit& progress);

}  // namespace orrery::api::agendas
