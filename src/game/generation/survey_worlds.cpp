#include "core/sorting.hpp"
#include "game/generation/survey.hpp"

namespace orrery::game::generation {
namespace {

struct Placed {
    const Entry* entry;
    OrbitSize size;
    Lane lane;
};

/// The ratio of an axis to the nearest of those that are settled, either way up.
double elbow_room(const std::vector<Placed>& worlds, double axis_km, const Placed* self) {
    double least = maths::infinity;
    for (const Placed& other : worlds)
        if (&other != self && other.lane.axis_km > 0)
            least = std::min(least, std::max(axis_km / other.lane.axis_km, other.lane.axis_km / axis_km));
    return least;
}

/// For a world of which no more than limits are known: the first draw that is clear of the others.
double find_free_axis_km(Survey& survey, const std::vector<Placed>& worlds, const Placed& world,
                         const Span& stable_km) {
    constexpr int tries = 40;
    const Rules& rules = survey.rules;
    const bool imaged = text_of(*world.entry, "discoverymethod") == "imaging";
    const Span& au = imaged ? rules.catalogue.imaged_planet_au : rules.catalogue.planet_au;
    Span span_km = confine(confine({au[0] * km_per_au, au[1] * km_per_au}, stable_km), world.size.bounds_km);
    // Limits may have squeezed it to a point.
    span_km = confine(
        confine({std::min(span_km[0], span_km[1] / 4), std::max(span_km[1], span_km[0] * 4)}, stable_km),
        world.size.bounds_km);
    Stream stream = survey.stream(*world.entry, "axis");
    double best_km = by_scale(stream, span_km);
    for (int i = 0; i < tries && elbow_room(worlds, best_km, &world) < rules.planets.axis_ratio[1]; ++i)
        if (const double axis_km = by_scale(stream, span_km);
            elbow_room(worlds, axis_km, &world) > elbow_room(worlds, best_km, &world))
            best_km = axis_km;
    return best_km;
}

double settle_eccentricity(Survey& survey, const std::vector<Placed>& worlds, const Placed& world) {
    if (const auto given = survey.given(*world.entry, "eccentricity", possible_eccentricity)) return *given;
    // Neighbours that are close must be nearly round, or they would not be there.
    const double most = (elbow_room(worlds, world.lane.axis_km, &world) - 1) / 20;
    Stream stream = survey.stream(*world.entry, "eccentricity");
    const double usual = std::min(by_scale(stream, survey.rules.planets.eccentricity), most);
    return within_limits(*world.entry, "eccentricity", {usual, usual}, possible_eccentricity)[0];
}

/// Real planets that are closely packed last because of resonances, which hang on phases and masses
/// that a catalogue gives too roughly. Mean elements keep them as they are seen.
void calm_neighbours(Survey& survey, const Family& family, Placed& inner, Placed& outer) {
    const PlanetRules& rules = survey.rules.planets;
    const bool crowded = hill_spacing(inner.lane, outer.lane) < survey.rules.catalogue.hill_spacing;
    const std::string& other = survey.body(*inner.entry).name;
    if (family.is_multiple) {
        // Mean elements are measured from one star, so they cannot serve round a pair.
        if (!crowded) return;
        survey.warn(*outer.entry,
                    fmt::format("it comes too near {}, so both orbits were made round; they may "
                                "still not last",
                                other));
        for (Placed* each : {&inner, &outer}) {
            if (each->lane.eccentricity > 0) survey.estimate(*each->entry, "eccentricity");
            survey.body(*each->entry).orbit->eccentricity = each->lane.eccentricity = 0;
        }
        return;
    }
    const bool costly = period_days_at(inner.lane.axis_km, family.mass_kg) < rules.quiet_within_days &&
                        disturbance(inner.lane, outer.lane) > rules.quiet_pull;
    if (crowded)
        survey.warn(*outer.entry,
                    fmt::format("it comes too near {} to be sure to last, so both keep fixed orbits", other));
    if (crowded || costly)
        for (const Placed* each : {&inner, &outer})
            hold_on_orbit(survey, *each->entry, each->lane, family.mass_kg);
}

}  // namespace

void hold_on_orbit(Survey& survey, const Entry& planet, const Lane& lane, double centre_mass_kg) {
    BodySpec& body = survey.body(planet);
    body.orbit->semi_major_axis_km = lane.axis_km;
    if (!body.orbit->period_days)
        body.orbit->period_days = std::clamp(period_days_at(lane.axis_km, centre_mass_kg + body.mass_kg),
                                             possible_period_days[0], possible_period_days[1]);
}

void add_worlds(Survey& survey, const Entry& holder, Family& family, double room_km,
                const std::optional<Sunlit>& lit) {
    std::vector<Placed> worlds;
    for (const Entry& entry : holder.members) {
        if (entry.retracted || entry.kind < EntryKind::planet || &entry == family.head) continue;
        const double own_kg = std::clamp(number_of(entry, "mass").value_or(0), 0.0, 1000.0) * jupiter_mass_kg;
        const OrbitSize size = survey.orbit_size(entry, family.mass_kg + own_kg);
        // A separation on the sky is no more than the true one.
        const double seen_km = size.seen_km ? std::max(*size.seen_km, family.clear_km) : 0;
        worlds.push_back({&entry, size, {size.firm_km.value_or(seen_km)}});
    }
    const Span stable_km{family.clear_km * survey.rules.stars.stability_margin, room_km};
    for (Placed& world : worlds)
        if (world.lane.axis_km == 0) world.lane.axis_km = find_free_axis_km(survey, worlds, world, stable_km);
    sort_stably(worlds, {}, [](const Placed& world) { return world.lane.axis_km; });

    std::vector<Placed> planets;
    for (Placed& world : worlds) {
        const Entry& entry = *world.entry;
        Lane& lane = world.lane;
        const Sunlit place = lit.value_or(Sunlit{family.light, lane.axis_km});
        complete_world(survey, entry, place, family.mass_kg);
        BodySpec& body = survey.body(entry);
        body.primary = survey.key(*family.head);
        lane.mass_share = body.mass_kg / family.mass_kg;
        lane.eccentricity = settle_eccentricity(survey, worlds, world);
        survey.keep_apart(*family.head, entry, lane);
        survey.set_orbit(entry, entry, holder, world.size, lane);
        if (family.is_multiple && lane.axis_km < family.clear_km)
            survey.warn(entry, "it is too near its pair of stars to be sure to last");

        Family own{.head = &entry, .mass_kg = body.mass_kg, .clear_km = 2 * body.radius_km};
        add_worlds(survey, entry, own, moon_room_km(survey.rules, body.mass_kg, lane)[1], place);
        if (entry.kind == EntryKind::asteroid) continue;
        if (lit)
            hold_on_orbit(survey, entry, lane, family.mass_kg);
        else
            planets.push_back(world);
    }

    for (std::size_t outer = 0; outer < planets.size(); ++outer)
        for (std::size_t inner = 0; inner < outer; ++inner)
            calm_neighbours(survey, family, planets[inner], planets[outer]);
    for (const Placed& planet : planets) {
        family.planets.emplace_back(planet.entry, planet.lane);
        family.reach_km = std::max(family.reach_km, planet.lane.axis_km);
    }
}

}  // namespace orrery::game::generation
