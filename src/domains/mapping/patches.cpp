#include "domains/mapping/patches.hpp"

#include "core/sorting.hpp"
#include "domains/mapping/disjoint_sets.hpp"

namespace orrery::mapping {

std::vector<Patch> join_runs(const Grid& grid, const std::vector<std::vector<Run>>& runs_by_row) {
    std::vector<Run> runs;
    std::vector<std::uint32_t> firsts{0};
    for (const auto& row : runs_by_row) {
        runs.append_range(row);
        firsts.push_back(runs.size());
    }

    DisjointSets sets(runs.size());
    const auto join_round_seam = [&](int west_y, int east_y) {
        if (firsts[west_y] == firsts[west_y + 1] || firsts[east_y] == firsts[east_y + 1]) return;
        const std::uint32_t west = firsts[west_y];
        const std::uint32_t east = firsts[east_y + 1] - 1;
        if (runs[west].begin == 0 && runs[east].end == grid.width) sets.join(west, east);
    };
    for (int y = 0; y < grid.height; ++y) {
        for (int other = std::max(y - 1, 0); grid.wraps() && other < std::min(y + 2, grid.height); ++other)
            join_round_seam(y, other);
        if (y == 0) continue;
        for (std::uint32_t above = firsts[y - 1], here = firsts[y];
             above < firsts[y] && here < firsts[y + 1];) {
            if (runs[above].begin <= runs[here].end && runs[here].begin <= runs[above].end)
                sets.join(above, here);
            ++(runs[above].end < runs[here].end ? above : here);
        }
    }

    std::vector<Patch> patches;
    std::vector<std::size_t> patch_of(runs.size());
    double whole = 0;
    for (int y = 0; y < grid.height; ++y) {
        const double area = tile_aspect(grid, y);
        whole += area * grid.width;
        for (std::uint32_t i = firsts[y]; i < firsts[y + 1]; ++i) {
            if (sets.root(i) == i) {
                patch_of[i] = patches.size();
                patches.emplace_back();
            }
            Patch& patch = patches[patch_of[sets.root(i)]];
            patch.runs.push_back(runs[i]);
            patch.share += area * (runs[i].end - runs[i].begin);
        }
    }
    for (Patch& patch : patches) patch.share /= whole;
    sort_stably(patches, std::greater{}, &Patch::share);
    return patches;
}

}  // namespace orrery::mapping
