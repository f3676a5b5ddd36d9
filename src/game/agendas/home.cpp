#include "game/agendas/home.hpp"

#include <cmath>

#include "game/agendas/progress.hpp"
#include "game/knowledge/science.hpp"

namespace orrery::game::agendas {

double signal_needed_kw(const Rules& rules, const Home& home) {
    return rules.kw_at_one_light_year * home.light_years * home.light_years;
}

double signal_share(const Gauge& gauge, bool switched_on) {
    const World& world = gauge.world;
    double power_kw = 0;
    for (const Id place : gauge.places())
        if (!switched_on || is_transmitting(world, place)) power_kw += transmitter_kw(world, place);
    return power_kw / signal_needed_kw(world.rules<Rules>(), agenda_of(world, gauge.faction).home);
}

Seconds round_trip(const Home& home) { return span_of_years(2 * home.light_years); }

void tend_call(World& world, Id faction, double days) {
    const Home& home = agenda_of(world, faction).home;
    Call& call = chapter_of(world, faction).call;
    if (call.answered) return;
    if (call.sent) {
        if (world.now() < *call.sent + round_trip(home) || signal_share(Gauge(world, faction), false) <= 0)
            return;
        call.answered = world.now();
        announce(
            world, faction, "home_answered",
            fmt::format("An answer has come from {} to the call of {}.", home.name, format_date(*call.sent)));
        return;
    }
    if (signal_share(Gauge(world, faction), true) < 1) return;
    call.days += days;
    if (call.days < world.rules<Rules>().call_days) return;
    call.sent = world.now();
    announce(world, faction, "home_called",
             fmt::format("The call to {} is on its way. No answer can come before {}.", home.name,
                         format_date(world.now() + round_trip(home))));
}

}  // namespace orrery::game::agendas
