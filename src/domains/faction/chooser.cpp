#include "domains/faction/chooser.hpp"

#include <numeric>

#include "core/maths.hpp"
#include "core/sorting.hpp"

namespace orrery::faction {

std::vector<double> chances_of(std::span<const double> scores, const ChooserRules& rules) {
    std::vector<std::size_t> ranked(scores.size());
    std::iota(ranked.begin(), ranked.end(), 0);
    sort_stably(ranked, std::greater{}, [&](std::size_t option) { return scores[option]; });
    ranked.resize(std::min<std::size_t>(ranked.size(), rules.temperature > 0 ? rules.top_k : 1));

    std::vector<double> weights;
    double total = 0;
    for (const std::size_t option : ranked) {
        const double behind = scores[option] - scores[ranked.front()];
        total +=
            weights.emplace_back(behind == 0 ? 1 : maths::exp(std::max(behind / rules.temperature, -700.0)));
    }
    std::vector<double> chances(scores.size());
    double kept = 0;
    for (std::size_t rank = 0; rank < ranked.size() && (rank == 0 || kept < rules.top_p * total); ++rank)
        kept += chances[ranked[rank]] = weights[rank];
    for (double& chance : chances) chance /= kept;
    return chances;
}

std::size_t draw_option(std::span<const double> chances, Stream& stream) {
    double left = stream.uniform();
    std::size_t drawn = 0;
    for (std::size_t option = 0; option < chances.size() && left >= 0; ++option) {
        if (chances[option] > 0) drawn = option;
        left -= chances[option];
    }
    return drawn;
}

}  // namespace orrery::faction
