#pragma once

#include <string>

/// Figures as the game's sentences give them.
namespace orrery::game {

/// Such as "40 days" or "2.5 years".
std::string span_in_words(double days);
std::string credits_in_words(double credits);
std::string share_in_words(double share);

}  // namespace orrery::game
