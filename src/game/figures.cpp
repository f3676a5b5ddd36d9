#include "game/figures.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/time.hpp"
#include "domains/faction/words.hpp"

namespace orrery::game {

std::string span_in_words(double days) {
    if (days < 1.5) return "a day";
    if (days < 100) return fmt::format("{:.0f} days", days);
    if (days < 2 * days_per_year) return fmt::format("{:.0f} months", 12 * days / days_per_year);
    return fmt::format("{:.1f} years", days / days_per_year);
}

std::string credits_in_words(double credits) { return faction::roughly(std::llround(credits)) + " credits"; }

std::string share_in_words(double share) { return fmt::format("{:.0f}%", 100 * share); }

}  // namespace orrery::game
