#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/agendas/gauge.hpp"

namespace orrery::game::agendas {

/// Fills the {placeholders} of an agenda's texts from what its faction knows. docs/agendas.md lists them.
class Teller {
public:
    /// `at` says what {place} stands for, as a story's does.
    Teller(const World& world, Id faction, const std::optional<std::string>& at = {})
        : gauge(world, faction), place(gauge.stage(at)) {}

    /// A word that has no value takes the pack's stand-in.
    [[nodiscard]] std::string tell(std::string_view text) const;
    /// None if any word has no value.
    [[nodiscard]] std::optional<std::string> tell_if_true(std::string_view text) const;

    /// The named person who plays a role of the cast, if there is anyone.
    [[nodiscard]] Id player_of(std::string_view role) const;

    const Gauge gauge;
    const Id place;

private:
    [[nodiscard]] std::optional<std::string> value_of(const std::string& word) const;
    [[nodiscard]] Id entity_called(const std::string& noun) const;
    [[nodiscard]] Id body_called(const std::string& noun) const;
    [[nodiscard]] std::optional<std::string> record_of(const std::string& word) const;
};

/// The words in braces, in order.
std::vector<std::string> placeholders_in(std::string_view text);

/// Refuses a word that a Teller would not know. `tasks` are the keys that {done:TASK} may name.
Checked<void> check_placeholder(const Content& content, const std::string& word,
                                const std::vector<std::string>& tasks);

}  // namespace orrery::game::agendas
