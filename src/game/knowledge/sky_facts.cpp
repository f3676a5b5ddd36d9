#include <cmath>

#include "core/maths.hpp"
#include "domains/geology/deposits.hpp"
#include "domains/mechatronic/design/floor.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/orbital/swarm.hpp"
#include "game/generation/nature.hpp"
#include "game/generation/rules.hpp"
#include "game/generation/stellar.hpp"
#include "game/generation/surroundings.hpp"
#include "game/knowledge/charts.hpp"
#include "game/knowledge/facts.hpp"
#include "game/knowledge/search.hpp"

/// The facts that tracking a body gives.
namespace orrery::game::knowledge {
namespace {

using orbital::BodyKind;

constexpr double earth_radius_km = 6371, earth_mass_kg = 5.972e24, earth_gravity_m_s2 = 9.807;

std::string distance_in_words(double km) {
    return km >= 0.1 * km_per_au ? in_figures(km / km_per_au) + " au" : in_figures(km) + " km";
}

bool is_about(double amount, double other) { return std::abs(amount / other - 1) < 0.01; }

/// It is not compared with itself.
bool is_earth(const World& world, Id body) {
    return is_about(world.get<orbital::Body>(body).radius_km, earth_radius_km) &&
           is_about(world.get<orbital::Satellite>(body).mass_kg, earth_mass_kg);
}

std::string span_in_words(double seconds) {
    constexpr double minute_s = 60;
    if (seconds >= 2.0 * seconds_per_year) return in_figures(seconds / seconds_per_year) + " years";
    if (seconds >= 3.0 * seconds_per_day) return in_figures(seconds / seconds_per_day) + " days";
    if (seconds >= 2.0 * seconds_per_hour) return in_figures(seconds / seconds_per_hour) + " hours";
    return seconds >= 2 * minute_s ? in_figures(seconds / minute_s) + " minutes"
                                   : in_figures(seconds) + " seconds";
}

std::string kind_in_words(const World& world, Id body) {
    const BodyKind kind = world.get<orbital::Body>(body).kind;
    std::string name = name_of(kind);
    std::ranges::replace(name, '_', ' ');
    const auto& rules = world.rules<generation::Rules>();
    if (const auto* nature = world.find<Nature>(body); nature && nature->type) {
        if (kind == BodyKind::star) name = generation::star_type_name(rules, *nature->type);
        if (const auto* type = rules.planet_type.find(*nature->type); type && kind == BodyKind::planet)
            name = type->name;
    }
    return with_article(name);
}

void add_swarm_facts(const World& world, Id body, const orbital::Swarm& swarm, Facts& facts) {
    facts.put("inner", distance_in_words(swarm.shape.inner_km));
    facts.put("outer", distance_in_words(swarm.shape.outer_km));
    facts.put("members", in_figures(static_cast<double>(swarm.shape.members)));
    facts.put("swarm_mass", in_figures(swarm.mass_t.left()) + " tonnes");
    facts.when(true, world.get<orbital::Body>(body).kind == BodyKind::ring ? "if_ring" : "if_belt");
}

void add_star_facts(const World& world, Id body, Facts& facts) {
    facts.when(true, "if_star");
    if (const auto* nature = world.find<Nature>(body); nature && nature->type)
        facts.put("spectral_type", *nature->type);
    if (const auto* light = world.find<Starlight>(body)) {
        if (light->luminosity_solar >= 1e-8 && !is_about(light->luminosity_solar, 1))
            facts.put("luminosity", in_figures(light->luminosity_solar));
        if (const auto& zone = light->habitable_zone_km)
            facts.put("zone",
                      fmt::format("{} to {}", distance_in_words((*zone)[0]), distance_in_words((*zone)[1])));
        if (light->frost_line_km) facts.put("frost_line", distance_in_words(*light->frost_line_km));
    }
    if (const auto solids = world.with<geology::Geology>(); !solids.empty())
        facts.put("age", in_figures(world.get<geology::Geology>(solids[0]).origin.age_gyr * 1e9) + " years");
    if (const auto& nebula = world.global<Surroundings>().nebula) facts.put("nebula", nebula->name);
}

void add_earthly_comparisons(const orbital::Body& looks, double mass_kg, double gravity_m_s2, Facts& facts) {
    constexpr double jump_on_earth_m = 0.5;
    if (looks.kind == BodyKind::planet) {
        facts.put("earth_widths", in_figures(looks.radius_km / earth_radius_km));
        facts.put("earth_masses", in_figures(mass_kg / earth_mass_kg));
    }
    const double weight = gravity_m_s2 / earth_gravity_m_s2;
    if (weight > 0.01) facts.put("weight", fmt::format("{:.0f}%", 100 * weight));
    if (weight > 0.002 && weight < 0.6) facts.put("jump", in_figures(jump_on_earth_m / weight) + " m");
    if (weight < 0.05) facts.put("fall", span_in_words(std::sqrt(2 / gravity_m_s2)));
}

void add_bulk_facts(const World& world, Id body, Facts& facts) {
    const auto& looks = world.get<orbital::Body>(body);
    const double mass_kg = world.get<orbital::Satellite>(body).mass_kg;
    facts.put("diameter", in_figures(2 * looks.radius_km) + " km");
    if (looks.temperature_k) {
        const double kelvin = *looks.temperature_k;
        facts.put("temperature", looks.kind == BodyKind::star
                                     ? in_figures(kelvin) + " K"
                                     : in_figures(std::round(kelvin - zero_celsius_k)) + " °C");
        facts.when(kelvin > zero_celsius_k + 100, "if_hot");
        facts.when(kelvin > zero_celsius_k && kelvin < zero_celsius_k + 35, "if_mild");
        facts.when(kelvin < zero_celsius_k - 90, "if_cold");
    }
    if (looks.kind == BodyKind::star) return;

    const double gm = orbital::gm_of(mass_kg);
    const double gravity_m_s2 = 1000 * gm / maths::square(looks.radius_km);
    const double escape_km_s = std::sqrt(2 * gm / looks.radius_km);
    facts.put("gravity", in_figures(gravity_m_s2) + " m/s²");
    facts.put("escape",
              escape_km_s < 1 ? in_figures(1000 * escape_km_s) + " m/s" : in_figures(escape_km_s) + " km/s");
    const double density_kg_m3 = mass_kg / (4 * maths::pi / 3 * maths::cube(1000 * looks.radius_km));
    facts.put("density", in_figures(density_kg_m3) + " kg/m³");
    facts.when(density_kg_m3 < 990, "if_floats");
    facts.when(density_kg_m3 > 5000, "if_dense");
    if (!is_earth(world, body)) add_earthly_comparisons(looks, mass_kg, gravity_m_s2, facts);
    facts.when(true, mechatronic::is_skimmed(world, body) ? "if_giant" : "if_solid");
    facts.when(looks.kind == BodyKind::planet, "if_planet");
    facts.when(looks.kind == BodyKind::comet, "if_comet");
    facts.when(gravity_m_s2 > 1.3 * earth_gravity_m_s2, "if_heavy");
    facts.when(escape_km_s < 0.1, "if_slight");
}

void add_spin_facts(const World& world, Id body, const orbital::Conic& conic, Facts& facts) {
    const auto* spin = world.find<orbital::Spin>(body);
    facts.when(!spin && world.has<orbital::Heavy>(body), "if_locked");
    if (!spin) return;
    const double tilt_deg = maths::degrees(maths::acos(dot(spin->equator.pole, conic.pole())));
    facts.put("day", span_in_words(spin->period_s));
    facts.put("tilt", fmt::format("{:.0f}°", tilt_deg));
    facts.when(tilt_deg > 40 && tilt_deg < 140, "if_tipped");
    facts.when(tilt_deg < 4, "if_upright");
    facts.when(tilt_deg >= 140, "if_upside_down");
    if (const auto period_s = conic.period_s(); period_s && *period_s > 3 * spin->period_s)
        facts.put("turns", in_figures(*period_s / spin->period_s));
}

/// What its primary is like from there.
void add_primary_facts(const World& world, Id primary, const orbital::Conic& conic, Facts& facts) {
    constexpr double full_moon_deg = 0.52;
    const double sine = world.get<orbital::Body>(primary).radius_km / conic.semi_major_axis_km();
    if (sine > 0 && sine < 1 && conic.eccentricity < 0.12) {
        const double width_deg = 2 * maths::degrees(maths::asin(sine));
        facts.put("primary_width", in_figures(width_deg) + "°");
        if (width_deg > 1.5 * full_moon_deg) facts.put("moon_widths", in_figures(width_deg / full_moon_deg));
    }
    if (const auto* spin = world.find<orbital::Spin>(primary))
        facts.when(dot(spin->equator.pole, conic.pole()) < -0.2, "if_backward");
}

/// The nearest inside it, of those that circle the same primary and are tracked.
Id inner_neighbour(const World& world, Id faction, Id body) {
    const auto* own = world.find<orbital::Heavy>(body);
    if (!own) return Id::none;
    Id nearest{};
    double nearest_km = 0;
    for (const Id other : world.with<orbital::Heavy>()) {
        const double rank_km = world.get<orbital::Heavy>(other).rank_km;
        if (rank_km <= nearest_km || rank_km >= own->rank_km ||
            world.get<orbital::Satellite>(other).primary != world.get<orbital::Satellite>(body).primary ||
            acquaintance(world, faction, other) < Acquaintance::tracked)
            continue;
        nearest = other;
        nearest_km = rank_km;
    }
    return nearest;
}

void add_neighbour_facts(const mechatronic::SkyAt& sky, Id neighbour, double period_s, Facts& facts) {
    if (neighbour == Id::none) return;
    const auto conic = sky.sight(neighbour).conic;
    const auto its_period_s = conic ? conic->period_s() : std::nullopt;
    if (!its_period_s || period_s < 1.1 * *its_period_s) return;
    facts.name("neighbour", neighbour);
    facts.put("laps", in_figures(period_s / *its_period_s));
}

void add_orbit_facts(const World& world, Id faction, Id body, Facts& facts) {
    constexpr double light_km_s = 299'792.458;
    const mechatronic::SkyAt sky(world);
    const auto sighting = sky.sight(body);
    if (!sighting.conic) return;
    const orbital::Conic& conic = *sighting.conic;
    facts.put("nearest", distance_in_words(conic.periapsis_km));
    add_spin_facts(world, body, conic, facts);
    const auto period_s = conic.period_s();
    if (!period_s) return;
    const double axis_km = conic.semi_major_axis_km();
    facts.put("orbit", distance_in_words(axis_km));
    facts.put("farthest", distance_in_words(conic.apoapsis_km()));
    facts.put("period", span_in_words(*period_s));
    facts.put("light_time", span_in_words(axis_km / light_km_s));
    facts.when(conic.eccentricity > 0.12, "if_eccentric");
    facts.when(conic.eccentricity < 0.02, "if_round");
    facts.when(*period_s < 2.0 * seconds_per_day, "if_quick");
    if (facts.find("if_star")) return;

    const Id primary = world.get<orbital::Satellite>(body).primary;
    if (conic.eccentricity < 0.12)
        facts.put("speed", in_figures(2 * maths::pi * axis_km / *period_s) + " km/s");
    add_primary_facts(world, primary, conic, facts);
    add_neighbour_facts(sky, inner_neighbour(world, faction, body), *period_s, facts);
    const double sunlight = sky.sunlight_at(sighting.state.position_km);
    if (!is_earth(world, body) && sunlight > 1e-8) {
        facts.put("daylight",
                  sunlight < 1 ? in_figures(100 * sunlight) + "% of" : in_figures(sunlight) + " times");
    }
    facts.when(sunlight < 0.05, "if_dim");
    facts.when(sunlight > 3, "if_glaring");
    const auto* light = world.find<Starlight>(primary);
    if (light && light->habitable_zone_km)
        facts.when(axis_km > (*light->habitable_zone_km)[0] && axis_km < (*light->habitable_zone_km)[1],
                   "if_in_zone");
}

}  // namespace

std::string with_article(const std::string& name) {
    const std::string noun = mechatronic::in_sentence(name);
    return (std::string_view("aeiou").contains(noun[0]) ? "an " : "a ") + noun;
}

Facts facts_of(const World& world, Id faction, Id body) {
    Facts facts;
    const Acquaintance level = acquaintance(world, faction, body);
    if (level < Acquaintance::tracked) return facts;
    facts.name("body", body);
    facts.put("a_kind", kind_in_words(world, body));
    if (const Id primary = world.get<orbital::Satellite>(body).primary; primary != Id::none) {
        facts.name("primary", primary);
        if (const Id star = world.get<orbital::Satellite>(family_of(world, body)).primary; star != Id::none)
            facts.name("star", star);
    }
    if (const auto* swarm = world.find<orbital::Swarm>(body)) {
        add_swarm_facts(world, body, *swarm, facts);
        return facts;
    }
    const bool is_star = world.get<orbital::Body>(body).kind == BodyKind::star;
    if (is_star) add_star_facts(world, body, facts);
    add_bulk_facts(world, body, facts);
    add_orbit_facts(world, faction, body, facts);
    if (is_star) return facts;
    if (level >= Acquaintance::surveyed) add_survey_facts(world, body, facts);
    if (level >= Acquaintance::explored) add_interior_facts(world, body, facts);
    return facts;
}

}  // namespace orrery::game::knowledge
