#include "game/knowledge/facts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/text.hpp"
#include "domains/faction/words.hpp"

namespace orrery::game::knowledge {

void Facts::name(std::string_view fact, Id body) {
    put(fact, fmt::format("{{{}}}", fact));
    names[fact] = body;
}

bool Facts::support(std::string_view sentence) const {
    return std::ranges::all_of(facts_in(sentence),
                               [&](std::string_view fact) { return find(fact) != nullptr; });
}

std::string Facts::fill(std::string_view sentence) const {
    faction::Words used;
    for (const std::string_view fact : facts_in(sentence))
        if (const std::string* text = find(fact)) used.emplace_back(fact, *text);
    return faction::fill_in(sentence, used);
}

const std::vector<std::string>& fact_names() {
    static const std::vector<std::string> names = split(
        "body primary star finder if_new "
        "a_kind diameter earth_widths earth_masses density gravity weight jump fall escape temperature "
        "daylight orbit period nearest farthest speed light_time day turns tilt primary_width moon_widths "
        "neighbour laps luminosity spectral_type zone frost_line age nebula inner outer members swarm_mass "
        "if_star if_planet if_giant if_solid if_comet if_belt if_ring if_hot if_mild if_cold if_heavy "
        "if_slight if_floats if_dense if_eccentric if_round if_backward if_locked if_tipped if_upright "
        "if_upside_down if_in_zone if_dim if_glaring if_quick "
        "mineral mineral_mass minerals scarce scarce_mass deposits cause cause_mineral sea_share biome "
        "pressure gas gas_share second_gas second_share greenhouse air_fault life chemistry biomass nations "
        "if_airless if_dry if_thin if_thick if_breathable if_lifeless if_peopled "
        "layers core metal_share ice_share central_pressure heat_flow tidal_share ocean_depth if_unmelted "
        "species a_form portrait species_count species_mass head_count body_mass prey comfort "
        "technology principle gift branch level points data finding rate beam",
        ' ');
    return names;
}

std::vector<std::string_view> facts_in(std::string_view sentence) {
    std::vector<std::string_view> facts;
    for (std::size_t open = sentence.find('{'); open != std::string_view::npos;
         open = sentence.find('{', open + 1))
        facts.push_back(sentence.substr(open + 1, sentence.find('}', open) - open - 1));
    return facts;
}

std::string in_figures(double number) {
    if (number < 0) return "−" + in_figures(-number);
    double rounded = parse_number<double>(fmt::format("{:.2e}", number)).value_or(0);
    if (rounded >= 1e6) {
        constexpr std::array scales{"million",     "billion",     "trillion",
                                    "quadrillion", "quintillion", "sextillion"};
        std::size_t scale = 0;
        rounded /= 1e6;
        for (; rounded >= 999.5 && scale + 1 < scales.size(); ++scale) rounded /= 1000;
        return fmt::format("{:.3g} {}", rounded, scales[scale]);
    }
    if (const auto whole = std::llround(rounded); whole >= 1000)
        return fmt::format("{},{:03}", whole / 1000, whole % 1000);
    std::string text = fmt::format("{:.12f}", rounded);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

}  // namespace orrery::game::knowledge
