#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/agendas/condition.hpp"
#include "game/knowledge/charts.hpp"

namespace orrery::game::agendas {

// clang-format off
enum class Measure : std::uint8_t {
    bodies_detected, bodies_tracked, bodies_surveyed, bodies_explored, bodies_untracked, bodies_unsurveyed,
    science_level, data_gathered, data_sent, milestones, codex_entries, unlocked,
    colonies, colonists, buildings, service, output, self_sufficient, stock, mined,
    people, crew, civilians, leaders, sleepers, people_lost, morale, health, credits, earned,
    ships, ships_built, ship_rating,
    years, tasks_done, task_done, events, flag, signal, home_called, home_contact, ships_sent_onward,
    enemies, allies, subjects, claims, reputation, record, mod

};
// clang-format on
BOOST_DESCRIBE_ENUM(Measure, bodies_detected, bodies_tracked, bodies_surveyed, bodies_explored,
                    bodies_untracked, bodies_unsurveyed, science_level, data_gathered, data_sent, milestones,
                    codex_entries, unlocked, colonies, colonists, buildings, service, output, self_sufficient,
                    stock, mined, people, crew, civilians, leaders, sleepers, people_lost, morale, health,
                    credits, earned, ships, ships_built, ship_rating, years, tasks_done, task_done, events,
                    flag, signal, home_called, home_contact, ships_sent_onward, enemies, allies, subjects,
                    claims, reputation, record, mod)

inline Measure measure_of(const Condition& condition) {
    return choice_named<Measure>(condition.measure, "measure");
}

/// Reads a faction's measures. It lists the faction's holdings once, so it must not outlive a change to them.
class Gauge {
public:
    Gauge(const World& its_world, Id its_faction) : world(its_world), faction(its_faction) {}

    [[nodiscard]] double read(const Condition& condition) const;
    [[nodiscard]] bool passes(const Condition& condition) const;
    [[nodiscard]] bool passes_all(std::span<const Condition> conditions) const;

    /// Its ships and colonies, in order of id.
    [[nodiscard]] const std::vector<Id>& places() const;
    [[nodiscard]] std::vector<Id> ships() const;
    [[nodiscard]] std::vector<Id> colonies(const std::optional<std::string>& charter = {}) const;
    /// Those of its people who have names, in order of id.
    [[nodiscard]] std::vector<Id> persons() const;
    [[nodiscard]] Count people() const;

    /// Where a story happens: see `Story::at`. None if it has no such place with people.
    [[nodiscard]] Id stage(const std::optional<std::string>& at) const;

    const World& world;
    const Id faction;

private:
    mutable std::optional<std::vector<Id>> places_;
};

bool within_bounds(const Condition& condition, double value);

/// A sort is a kind of body, "giant", "living" or "icy". With none, all pass but stars, barycentres and
/// probes.
bool is_of_sort(const World& world, Id body, const std::optional<std::string>& sort);
/// Life and ice show only to a survey, so no body is known as "living" or "icy" before one.
Acquaintance known_as(const World& world, Id faction, Id body, const std::optional<std::string>& sort);

/// Whether the colonies of one body could go on making all that they use of a good.
bool is_self_sufficient(const Gauge& gauge, std::string_view good);

}  // namespace orrery::game::agendas
