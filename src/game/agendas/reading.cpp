#include "game/agendas/reading.hpp"

#include <cmath>

#include "domains/faction/words.hpp"
#include "domains/infrastructure/catalogue.hpp"
#include "domains/mechatronic/design/floor.hpp"
#include "game/agendas/home.hpp"
#include "game/agendas/progress.hpp"
#include "game/automation/control.hpp"
#include "script/mods.hpp"

namespace orrery::game::agendas {
namespace {

std::string subject_in_words(const Content& content, Measure measure, const std::string& of) {
    if (measure <= Measure::bodies_unsurveyed) return content.get<Rules>().sorts.at(of, "sort").plural;
    if (measure == Measure::buildings) {
        const auto& catalogue = content.derived<infrastructure::Catalogue>();
        const auto& process = catalogue.processes[catalogue.row_of(of)];
        return of.contains('/') ? process.name : process.building->name;
    }
    if (measure >= Measure::output && measure <= Measure::mined)
        return mechatronic::in_sentence(content.get<Table<Good>>().at(of, "good").name);
    if (const auto* own =
            measure == Measure::mod ? script::mods_of(content).find(script::Hook::measure, of) : nullptr)
        return own->spec.name.value_or(of);
    return term_for(content, of);
}

const MeasureWords& words_for(const Content& content, const Condition& condition) {
    return content.get<Rules>().measures.at(condition.measure, "measure");
}

/// Rounds down, so that a figure never looks met before it is.
std::string format_number(double value) {
    constexpr double rounding_slack = 1e-9;
    if (std::abs(value) < 10) return fmt::format("{:g}", std::floor(value * 10 + rounding_slack) / 10);
    const double whole = std::clamp(std::floor(value + rounding_slack), -1e18, 1e18);
    return fmt::format("{}", fmt::group_digits(static_cast<Count>(whole)));
}

bool is_yes_or_no(Measure measure) {
    return measure == Measure::unlocked || measure == Measure::self_sufficient ||
           measure == Measure::task_done || measure == Measure::flag || measure == Measure::home_called ||
           measure == Measure::home_contact;
}

/// A call home is slow, so it shows how far it has come.
void follow_call(const Gauge& gauge, Measure measure, Reading& reading) {
    const World& world = gauge.world;
    const Call& call = chapter_of(world, gauge.faction).call;
    const double needed_days = world.rules<Rules>().call_days;
    if (call.sent) {
        const Seconds lag = round_trip(agenda_of(world, gauge.faction).home);
        reading.progress = std::min(1.0, static_cast<double>(world.now() - *call.sent) /
                                             static_cast<double>(std::max<Seconds>(lag, 1)));
        reading.figure = "due " + format_date(*call.sent + lag);
    } else {
        reading.progress = measure == Measure::home_called ? call.days / needed_days : 0;
        reading.figure = fmt::format("called for {:.0f} of {:.0f} days", call.days, needed_days);
    }
}

}  // namespace

std::string with_capital(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string term_for(const Content& content, std::string id) {
    if (const std::string* term = content.get<Rules>().terms.find(id)) return *term;
    std::ranges::replace(id, '_', ' ');
    return id;
}

std::string label_of(const Content& content, const Condition& condition) {
    const MeasureWords& words = words_for(content, condition);
    std::string label = words.plain.value_or(words.label);
    if (condition.of)
        label = faction::fill_in(words.label,
                                 {{"of", subject_in_words(content, measure_of(condition), *condition.of)}});
    if (condition.charter)
        label += fmt::format(
            " ({})",
            mechatronic::in_sentence(content.get<Table<CharterRules>>().at(*condition.charter, "").name));
    return with_capital(std::move(label));
}

std::string format_measure(const Content& content, const Condition& condition, double value) {
    const auto& unit = words_for(content, condition).unit;
    if (unit == "%") return format_number(100 * value) + "%";
    return unit ? format_number(value) + " " + *unit : format_number(value);
}

Reading reading_of(const Gauge& gauge, const Condition& condition) {
    const Content& content = gauge.world.content();
    const Measure measure = measure_of(condition);
    const double value = gauge.read(condition);
    Reading reading{.label = label_of(content, condition), .met = within_bounds(condition, value)};
    reading.progress = reading.met ? 1 : 0;
    const auto shown = [&](double figure) { return format_measure(content, condition, figure); };
    if (measure == Measure::bodies_untracked || measure == Measure::bodies_unsurveyed) {
        reading.figure = reading.met ? "yes" : "not yet";
    } else if (is_yes_or_no(measure)) {
        reading.figure = value > 0 ? "yes" : "not yet";
        const bool is_call = measure == Measure::home_called || measure == Measure::home_contact;
        if (is_call && value == 0 && !reading.met && gauge.world.has<Pursuit>(gauge.faction))
            follow_call(gauge, measure, reading);
    } else if (condition.at_least && (!condition.at_most || value < *condition.at_least)) {
        const bool is_share = words_for(content, condition).unit == "%";
        reading.figure = fmt::format("{} of {}", is_share ? shown(value) : format_number(value),
                                     shown(*condition.at_least));
        if (!reading.met && *condition.at_least > 0)
            reading.progress = std::max(value / *condition.at_least, 0.0);
    } else {
        reading.figure = fmt::format("{} (limit {})", shown(value), shown(condition.at_most.value_or(0)));
    }
    return reading;
}

}  // namespace orrery::game::agendas
