#include "core/time.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"

namespace orrery {
namespace {
constexpr std::chrono::sys_seconds j2000 =
    std::chrono::sys_days{std::chrono::year{2000} / 1 / 1} + std::chrono::hours{12};
}

Seconds span_of_days(double days) {
    return std::llround(std::min<double>(days * seconds_per_day, longest_duration));
}

Seconds span_of_years(double years) { return span_of_days(years * days_per_year); }

Seconds parse_date(std::string_view text) {
    if (text.size() == 10 && text[4] == '-' && text[7] == '-') {
        const auto part = [&](std::size_t from, std::size_t digits) {
            return parse_number<unsigned>(text.substr(from, digits)).value_or(0);
        };
        const auto date = std::chrono::year(static_cast<int>(part(0, 4))) / std::chrono::month(part(5, 2)) /
                          std::chrono::day(part(8, 2));
        if (date.ok() && part(0, 4) > 0) return (std::chrono::sys_days{date} - j2000).count();
    }
    fail("'{}' is not a date; write a real day as YYYY-MM-DD", text);
}

Seconds parse_duration(std::string_view text) {
    const Seconds unit = text.ends_with('h')   ? seconds_per_hour
                         : text.ends_with('d') ? seconds_per_day
                         : text.ends_with('y') ? seconds_per_year
                                               : 0;
    const auto count = parse_number<double>(text.substr(0, text.size() - 1));
    if (unit == 0 || !count) fail("'{}' is not a duration; write a number with h, d or y, as in 30d", text);
    if (*count < 0) fail("the duration '{}' is negative", text);
    const double seconds = *count * static_cast<double>(unit);
    if (seconds > static_cast<double>(longest_duration))
        fail("the duration '{}' is past the limit of {}y", text, longest_duration / seconds_per_year);
    return std::llround(seconds);
}

std::string format_date(Seconds instant) {
    const std::chrono::year_month_day date{
        std::chrono::floor<std::chrono::days>(j2000 + std::chrono::seconds{instant})};
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

Seconds parse_instant(std::string_view text) {
    if (const auto seconds = parse_number<Seconds>(text)) {
        if (*seconds < -end_of_time || *seconds > end_of_time)
            fail("{} seconds is outside the calendar", text);
        return *seconds;
    }
    if (text.size() != 16) return parse_date(text);
    const unsigned hour = parse_number<unsigned>(text.substr(11, 2)).value_or(24);
    const unsigned minute = parse_number<unsigned>(text.substr(14, 2)).value_or(60);
    if ((text[10] != 'T' && text[10] != ' ') || text[13] != ':' || hour > 23 || minute > 59)
        fail("'{}' is not a time; write YYYY-MM-DD or YYYY-MM-DDTHH:MM", text);
    return parse_date(text.substr(0, 10)) + hour * seconds_per_hour + minute * 60;
}

std::string format_instant(Seconds instant) {
    const auto time = j2000 + std::chrono::seconds{instant};
    const std::chrono::hh_mm_ss clock{time - std::chrono::floor<std::chrono::days>(time)};
    return fmt::format("{} {:02}:{:02}", format_date(instant), clock.hours().count(),
                       clock.minutes().count());
}

}  // namespace orrery
