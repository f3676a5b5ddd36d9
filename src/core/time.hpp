#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace orrery {

/// Whole seconds: a span, or an instant counted from J2000 (2000-01-01 12:00 TDB). No leap seconds.
using Seconds = std::int64_t;

inline constexpr Seconds seconds_per_hour = 3600;
inline constexpr Seconds seconds_per_day = 24 * seconds_per_hour;
inline constexpr Seconds seconds_per_year = 365 * seconds_per_day + seconds_per_day / 4;
inline constexpr double days_per_year = static_cast<double>(seconds_per_year) / seconds_per_day;
inline constexpr Seconds longest_duration = 10'000 * seconds_per_year;
/// A world's clock stops here, which keeps dates within the calendar's range.
inline constexpr Seconds end_of_time = 30'000 * seconds_per_year;

/// To the nearest second, and no longer than `longest_duration`.
Seconds span_of_days(double days);
Seconds span_of_years(double years);

/// Midnight of a Gregorian "YYYY-MM-DD".
Seconds parse_date(std::string_view text);
/// A decimal number with h, d or y, to the nearest second.
Seconds parse_duration(std::string_view text);
/// "YYYY-MM-DD".
std::string format_date(Seconds instant);
/// A date, a date with "THH:MM" or " HH:MM", or whole seconds from J2000.
Seconds parse_instant(std::string_view text);
/// "YYYY-MM-DD HH:MM".
std::string format_instant(Seconds instant);

/// The first multiple of `cadence` later than `instant`.
constexpr Seconds next_multiple(Seconds instant, Seconds cadence) {
    return instant + cadence - (instant % cadence + cadence) % cadence;
}

}  // namespace orrery
