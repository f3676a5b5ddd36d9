#include "game/agendas/annals.hpp"

#include <span>

#include "domains/personnel/state.hpp"
#include "game/agendas/gauge.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"
#include "kernel/scheduler.hpp"

namespace orrery::game::agendas {
namespace {

constexpr std::size_t most_fallen_named = 12;

Count count_under(const Table<Count>& counts, std::string_view key) {
    const Count* count = counts.find(key);
    return count ? *count : 0;
}

std::span<const Event> unread_events(const World& world, const Annals& annals) {
    const auto& events = world.global<EventLog>().events;
    return {std::ranges::lower_bound(events, annals.next_event, {}, &Event::id), events.end()};
}

bool concerns(const World& world, Id faction, const Annals& annals, const Event& event) {
    return std::ranges::any_of(event.who, [&](Id who) {
        return owner_of(world, who) == faction || std::ranges::binary_search(annals.places, who);
    });
}

bool accounts_have_closed(const World& world, const Annals& annals) {
    return next_multiple(annals.written, cadence_of(world, "accounts")) <= world.now();
}

/// A name also leaves the roll when detail falls or its bearer retires, so a death needs more than that.
void mourn(const World& world, Annals& annals, Count people_now) {
    Count missing = annals.people - people_now;
    for (const Enrolled& enrolled : annals.roll) {
        if (world.has<personnel::Person>(enrolled.person)) continue;
        const bool reported = std::ranges::any_of(unread_events(world, annals), [&](const Event& event) {
            return event.kind == "person_gone" && event.text.starts_with(enrolled.name);
        });
        if (missing-- <= 0 && !reported) continue;
        ++annals.fallen_count;
        if (annals.fallen.size() < most_fallen_named) annals.fallen.push_back({enrolled.name, world.now()});
    }
}

void take_roll(const Gauge& gauge, Annals& annals) {
    annals.people = gauge.people();
    annals.places = gauge.places();
    annals.roll.clear();
    for (const Id person : gauge.persons()) annals.roll.push_back({person, name_of(gauge.world, person)});
    annals.next_event = gauge.world.global<EventLog>().next_id;
}

}  // namespace

void write_annals(World& world, Id faction) {
    const Gauge gauge(world, faction);
    if (!world.has<Annals>(faction))
        take_roll(gauge, world.set(faction, Annals{world.now(), gauge.people(), world.now()}));
    Annals& annals = world.get<Annals>(faction);
    for (const Event& event : unread_events(world, annals))
        if (concerns(world, faction, annals, event)) ++annals.events[event.kind];
    if (const auto* purse = world.find<Purse>(faction); purse && accounts_have_closed(world, annals))
        for (std::size_t i = 0; i < purse->last_year.size(); ++i)
            annals.earned_cr[purse->last_year.ids[i]] += purse->last_year.rows[i];
    mourn(world, annals, gauge.people());
    take_roll(gauge, annals);
    annals.written = world.now();
}

void call_roll(World& world, Id faction) {
    Annals& annals = world.get<Annals>(faction);
    const Gauge gauge(world, faction);
    for (const Event& event : unread_events(world, annals))
        if (concerns(world, faction, annals, event)) ++annals.events[event.kind];
    take_roll(gauge, annals);
}

Count earned_cr(const World& world, Id faction, std::string_view cause) {
    const auto* purse = world.find<Purse>(faction);
    if (!purse) return 0;
    const auto* annals = world.find<Annals>(faction);
    return count_under(purse->this_year, cause) + (annals ? count_under(annals->earned_cr, cause) : 0) +
           (!annals || accounts_have_closed(world, *annals) ? count_under(purse->last_year, cause) : 0);
}

Count events_of(const World& world, Id faction, std::string_view kind) {
    const Annals none;
    const Annals& annals = world.has<Annals>(faction) ? world.get<Annals>(faction) : none;
    return count_under(annals.events, kind) +
           std::ranges::count_if(unread_events(world, annals), [&](const Event& event) {
               return event.kind == kind && concerns(world, faction, annals, event);
           });
}

}  // namespace orrery::game::agendas
