#pragma once

#include <string>
#include <vector>

#include "kernel/events.hpp"

namespace orrery::game::agendas {

struct Enrolled {
    Id person{};
    std::string name;
};
BOOST_DESCRIBE_STRUCT(Enrolled, (), (person, name))

struct Fallen {
    std::string name;
    Seconds seconds = 0;
};
BOOST_DESCRIBE_STRUCT(Fallen, (), (name, seconds))

/// On the player and on each faction with an agenda: running totals of what the rest of the world forgets.
struct Annals {
    Seconds began = 0;
    Count first_people = 0;
    /// As they stood when it was last written. The ids are only compared, and may be of things now gone.
    Seconds written = 0;
    Count people = 0;
    std::vector<Id> places;
    std::vector<Enrolled> roll;
    EventId next_event = 0;

    Table<Count> events;
    /// By cause, in the years whose accounts are closed.
    Table<Count> earned_cr;
    /// The first of the named dead, and how many there are in all.
    std::vector<Fallen> fallen;
    Count fallen_count = 0;
    Count ships_sent_onward = 0, sleepers_sent_onward = 0;
};
BOOST_DESCRIBE_STRUCT(Annals, (),
                      (began, first_people, written, people, places, roll, next_event, events, earned_cr,
                       fallen, fallen_count, ships_sent_onward, sleepers_sent_onward))

/// Opens them, or brings them up to now.
void write_annals(World& world, Id faction);
/// Notes who is here now, without taking those who have gone for dead.
void call_roll(World& world, Id faction);

/// Both count what has happened since the annals were written, too.
Count earned_cr(const World& world, Id faction, std::string_view cause);
Count events_of(const World& world, Id faction, std::string_view kind);

}  // namespace orrery::game::agendas
