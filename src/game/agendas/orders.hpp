#pragma once

#include <string>

#include "game/agendas/progress.hpp"

/// docs/api/agendas.md explains the fields.
namespace orrery::game::agendas {

struct AnswerStory {
    std::string story, choice;
};
BOOST_DESCRIBE_STRUCT(AnswerStory, (), (story, choice))

struct IgnoreGoal {
    std::optional<std::string> task, group;
};
BOOST_DESCRIBE_STRUCT(IgnoreGoal, (), (task, group))

struct PursueGoal {
    std::string group;
};
BOOST_DESCRIBE_STRUCT(PursueGoal, (), (group))

struct AdoptAgenda {
    std::string agenda;
};
BOOST_DESCRIBE_STRUCT(AdoptAgenda, (), (agenda))

/// A task's id outside its agenda: "survey.first_world".
std::string task_id(std::string_view agenda, std::string_view key);

/// The groups that every agenda has and that wait for a choice. They can be taken up at any time.
std::vector<std::string> long_goals(const World& world);

/// What taking up another agenda now would cost; null if nothing.
const Consequences* price_of_leaving(const World& world, Id faction);

void install_agenda_orders(Engine& engine);

}  // namespace orrery::game::agendas
