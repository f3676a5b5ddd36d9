#include "game/agendas/gauge.hpp"

#include "domains/geology/mining.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/personnel/state.hpp"
#include "game/automation/control.hpp"
#include "game/generation/nature.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::agendas {

const std::vector<Id>& Gauge::places() const {
    if (places_) return *places_;
    std::vector<Id> own = world.with<mechatronic::Port>();
    std::erase_if(own, [&](Id place) {
        return owner_of(world, place) != faction ||
               (!world.has<mechatronic::Ship>(place) && !world.has<infrastructure::Colony>(place));
    });
    return places_.emplace(std::move(own));
}

std::vector<Id> Gauge::ships() const {
    std::vector<Id> own = places();
    std::erase_if(own, [&](Id place) { return !world.has<mechatronic::Ship>(place); });
    return own;
}

std::vector<Id> Gauge::colonies(const std::optional<std::string>& charter) const {
    std::vector<Id> own = places();
    std::erase_if(own, [&](Id place) {
        const auto* held = world.find<Charter>(place);
        return !world.has<infrastructure::Colony>(place) || (charter && (!held || held->id != *charter));
    });
    return own;
}

std::vector<Id> Gauge::persons() const {
    std::vector<Id> named;
    for (const Id place : places())
        if (const auto* community = world.find<personnel::Community>(place))
            named.append_range(community->named);
    std::ranges::sort(named);
    return named;
}

Count Gauge::people() const {
    Count total = 0;
    for (const Id place : places()) total += personnel::people_at(world, place);
    return total;
}

Id Gauge::stage(const std::optional<std::string>& at) const {
    std::vector<Id> candidates = !at              ? places()
                                 : at == "ship"   ? ships()
                                 : at == "colony" ? colonies()
                                                  : colonies(at);
    std::erase_if(candidates, [&](Id place) { return personnel::people_at(world, place) == 0; });
    if (candidates.empty()) return Id::none;
    return std::ranges::max(candidates, {}, [&](Id place) {
        // The flagship stays the flagship while most of its crew are away in the shuttle.
        return at == "ship" ? world.get<mechatronic::Ship>(place).totals.dry_t
                            : static_cast<double>(personnel::people_at(world, place));
    });
}

bool Gauge::passes(const Condition& condition) const { return within_bounds(condition, read(condition)); }

bool Gauge::passes_all(std::span<const Condition> conditions) const {
    return std::ranges::all_of(conditions, [&](const Condition& condition) { return passes(condition); });
}

bool within_bounds(const Condition& condition, double value) {
    return value >= condition.at_least.value_or(value) && value <= condition.at_most.value_or(value);
}

bool is_of_sort(const World& world, Id body, const std::optional<std::string>& sort) {
    using orbital::BodyKind;
    const BodyKind kind = world.get<orbital::Body>(body).kind;
    if (!sort) return kind != BodyKind::star && kind != BodyKind::barycentre && kind != BodyKind::probe;
    if (*sort == "giant") return kind == BodyKind::planet && mechatronic::is_skimmed(world, body);
    if (*sort == "living") return world.has<Nature>(body) && world.get<Nature>(body).life != Life::none;
    if (*sort == "icy") {
        return std::ranges::contains(geology::seams_of(world, body), good_row(world.content(), "ice"),
                                     &geology::Seam::good);
    }
    return name_of(kind) == *sort;
}

Acquaintance known_as(const World& world, Id faction, Id body, const std::optional<std::string>& sort) {
    const Acquaintance known = acquaintance(world, faction, body);
    const bool hidden = sort == "living" || sort == "icy";
    return hidden && known < Acquaintance::surveyed ? Acquaintance::unknown : known;
}

}  // namespace orrery::game::agendas
