#include "game/generation/draft.hpp"

namespace orrery::game::generation {
namespace {

/// Distances that no planet sweeps.
struct Clearing {
    Span span_km;
    double weight = 1;
};

/// Belts are likeliest just inside a giant, which kept them from becoming a planet, and past the
/// last planet.
std::vector<Clearing> find_clearings(const Draft& draft, int count) {
    const BeltRules& rules = draft.rules.belts;
    const Host& host = draft.host;
    std::vector<Clearing> clearings;
    const auto add = [&](double inner_km, double outer_km, bool favoured) {
        if (outer_km >= inner_km * rules.width_ratio[0])
            clearings.push_back({{inner_km, outer_km}, favoured ? rules.favoured_weight : 1});
    };
    double edge_km =
        std::max(host.stable_km[0], draft.rules.planets.first_sunlike_au[1] * host.light.sunlike_km() / 2);
    bool inner_is_giant = false;
    for (const DraftPlanet& planet : draft.planets) {
        const double swept_km = rules.clearance_hill_radii * planet.lane.hill_radius_km() +
                                rules.eccentricity[1] * planet.lane.axis_km;
        add(edge_km, planet.lane.periapsis_km() - swept_km, planet.type->giant && !inner_is_giant);
        edge_km = std::max(edge_km, planet.lane.apoapsis_km() + swept_km);
        inner_is_giant = planet.type->giant;
    }
    for (int i = 0; i < count; ++i) {
        const double end_km = edge_km * maths::square(rules.width_ratio[1]);
        add(edge_km, std::min(end_km, host.stable_km[1]), i == 0);
        edge_km = end_km;
    }
    return clearings;
}

/// The last clearing inside the first giant, or else the first of all. They are in order of distance.
Span inner_clearing(const Draft& draft, const std::vector<Clearing>& clearings) {
    const auto giant = std::ranges::find_if(draft.planets, [](const auto& any) { return any.type->giant; });
    const double limit_km = giant == draft.planets.end() ? 0 : giant->lane.axis_km;
    Span span_km = clearings.front().span_km;
    for (const Clearing& clearing : clearings)
        if (clearing.span_km[1] < limit_km) span_km = clearing.span_km;
    // The belt keeps to the outer part, which is the cheaper to reach.
    return {std::max(span_km[0], span_km[1] / draft.rules.belts.width_ratio[1]), span_km[1]};
}

void add_belt(Draft& draft, std::size_t number, const Span& clearing_km, Stream stream) {
    const BeltRules& rules = draft.rules.belts;
    const Settings& all = draft.settings;
    const BeltSettings own = number < all.belt.size() ? all.belt[number] : BeltSettings{};
    const double density = by_scale(stream, span_of(own.density, span_of(all.belt_density, rules.density)));
    const double richness =
        evenly(stream, span_of(own.mineral_richness, span_of(all.mineral_richness, rules.mineral_richness)));

    const double room = clearing_km[1] / clearing_km[0];
    const double width = std::min(room, evenly(stream, rules.width_ratio));
    const double inner_km = clearing_km[0] * maths::pow(room / width, stream.uniform());
    const bool icy = inner_km * std::sqrt(width) > frost_line_km(draft.rules, draft.host.light);
    const Rubble& rubble = icy ? rules.icy : rules.rocky;
    draft.system.body[fmt::format("belt_{}", number + 1)] = {
        .kind = orbital::BodyKind::belt,
        .primary = draft.host.key,
        .mass_kg = density * by_scale(stream, rubble.mass_kg),
        .radius_km = maths::cbrt(std::min(density, 1.0)) * by_scale(stream, rubble.largest_km),
        .color = stream.pick(rubble.colors),
        .description = draft.draw_description(rubble, stream),
        .swarm = orbital::SwarmShape{
            .inner_km = inner_km,
            .outer_km = inner_km * width,
            // A narrow belt is a calm one, or its members would stray across the planets' paths.
            .eccentricity = std::min(evenly(stream, rules.eccentricity), (width - 1) / 8),
            .inclination_deg = evenly(stream, rules.inclination_deg),
            .members = std::llround(density * rules.members),
            .density_kg_m3 = rubble.density_kg_m3,
            .mineral_richness = richness}};
}

}  // namespace

void draw_belts(Draft& draft, Stream stream) {
    const Settings& settings = draft.settings;
    const int count = draw_count(stream, settings.belts, draft.rules.belts.count, settings.belt.size());
    std::vector<Clearing> clearings = find_clearings(draft, count);
    draft.check.require(std::ssize(clearings) >= count, settings.belts,
                        "the planets and stars leave no stable room for so many belts");
    std::vector<Span> chosen;
    for (int i = 0; i < count; ++i) {
        const bool inner = i < std::ranges::count(settings.belt, true, &BeltSettings::inner);
        const Span span_km = inner ? inner_clearing(draft, clearings)
                                   : draw_weighted(stream, clearings, std::mem_fn(&Clearing::weight)).span_km;
        std::erase_if(clearings, [&](const Clearing& taken) { return taken.span_km[1] == span_km[1]; });
        chosen.push_back(span_km);
    }
    std::ranges::sort(chosen);
    for (std::size_t i = 0; i < chosen.size(); ++i)
        add_belt(draft, i, chosen[i], stream.fork(std::uint64_t{i}));
}

}  // namespace orrery::game::generation
