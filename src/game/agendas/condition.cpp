#include "game/agendas/condition.hpp"

#include <cmath>

#include "domains/infrastructure/catalogue.hpp"
#include "domains/mechatronic/design/rules.hpp"
#include "game/agendas/agenda.hpp"
#include "game/agendas/gauge.hpp"
#include "game/automation/control.hpp"
#include "game/knowledge/science.hpp"
#include "game/politics/rules.hpp"
#include "script/mods.hpp"

namespace orrery::game {
namespace {

constexpr std::size_t longest_subject = 60;

/// What a measure's `of` names.
struct Subject {
    std::string_view what;
    /// Null where any word will do.
    const std::vector<std::string>* known = nullptr;
    bool required = false;
};

std::optional<Subject> subject_of(const Content& content, agendas::Measure measure) {
    using M = agendas::Measure;
    const auto* goods = &content.get<Table<Good>>().ids;
    if (measure <= M::bodies_unsurveyed)
        return Subject{"sort of body", &content.get<agendas::Rules>().sorts.ids};
    switch (measure) {
        case M::science_level:
        case M::data_gathered:
            return Subject{"branch", &branch_ids(content)};
        case M::output:
        case M::self_sufficient:
        case M::stock:
            return Subject{"good", goods, true};
        case M::mined:
            return Subject{"good", goods};
        case M::buildings:
            return Subject{"building"};
        case M::service:
            return Subject{"service", &type_of<infrastructure::Service>().choices, true};
        case M::ships:
            return Subject{"class", &content.get<Table<mechatronic::ShipClass>>().ids};
        case M::ship_rating:
            return Subject{"rating", &type_of<mechatronic::Rating>().choices, true};
        case M::unlocked:
            return Subject{"unlock", nullptr, true};
        case M::earned:
            return Subject{"cause", nullptr, true};
        case M::events:
            return Subject{"kind of event", nullptr, true};
        case M::record:
            return Subject{"record", &content.get<politics::Rules>().records.ids, true};
        case M::mod:
            return Subject{"measure of a mod", nullptr, true};
        case M::flag:
            return Subject{"flag", nullptr, true};
        case M::task_done:
            return Subject{"task", nullptr, true};
        default:
            return std::nullopt;
    }
}

Checked<void> check_known(const std::string& id, const std::vector<std::string>& known,
                          std::string_view what) {
    if (std::ranges::contains(known, id)) return {};
    return refuse("There is no {} '{:.60}'{}", what, id, suggest(id, known));
}

Checked<void> check_subject(const Content& content, const Condition& condition, agendas::Measure measure) {
    const std::optional<Subject> subject = subject_of(content, measure);
    if (!subject) {
        if (condition.of) return refuse("The measure {} takes no `of`.", condition.measure);
        return {};
    }
    if (!condition.of) {
        if (subject->required)
            return refuse("The measure {} needs `of`, to say which {}.", condition.measure, subject->what);
        return {};
    }
    if (condition.of->empty() || condition.of->size() > longest_subject)
        return refuse("`of` takes from 1 to {} characters.", longest_subject);
    if (measure == agendas::Measure::mod)
        return script::mods_of(content).require(script::Hook::measure, *condition.of).transform([](auto) {});
    if (measure == agendas::Measure::buildings)
        return content.derived<infrastructure::Catalogue>().find(*condition.of).transform([](auto) {});
    return subject->known ? check_known(*condition.of, *subject->known, subject->what) : Checked<void>{};
}

}  // namespace

Checked<void> check_condition(const Content& content, const Condition& condition) {
    using agendas::Measure;
    if (auto known = check_known(condition.measure, type_of<Measure>().choices, "measure"); !known)
        return known;
    const Measure measure = agendas::measure_of(condition);
    if (condition.charter) {
        if (measure < Measure::colonies || measure > Measure::output)
            return refuse("The measure {} takes no `charter`.", condition.measure);
        if (auto known = check_known(*condition.charter, content.get<Table<CharterRules>>().ids, "charter");
            !known)
            return known;
    }
    if (!condition.at_least && !condition.at_most)
        return refuse("A condition needs `at_least`, `at_most` or both.");
    if (!std::isfinite(condition.at_least.value_or(0)) || !std::isfinite(condition.at_most.value_or(0)))
        return refuse("A condition's bounds must be finite.");
    if (condition.at_least && condition.at_most && *condition.at_least > *condition.at_most)
        return refuse("No figure is at least {} and at most {}.", *condition.at_least, *condition.at_most);
    return check_subject(content, condition, measure);
}

double measure(const World& world, Id faction, const Condition& condition) {
    return agendas::Gauge(world, faction).read(condition);
}

bool holds(const World& world, Id faction, const Condition& condition) {
    return agendas::Gauge(world, faction).passes(condition);
}

}  // namespace orrery::game
