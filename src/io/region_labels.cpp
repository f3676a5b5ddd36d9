#include "io/region_labels.hpp"

#include "core/maths.hpp"
#include "core/sorting.hpp"

namespace orrery::io {
namespace {

/// A province as a patch on the map, whose column counts on past the seam.
struct ProvincePatch {
    faction::ProvinceIndex province;
    double x, y, tiles;
};

ProvincePatch patch_of(const faction::Atlas& atlas, faction::ProvinceIndex index, double near_x) {
    constexpr double filled_share = 0.55;
    const faction::Province& box = atlas.provinces[index];
    double x = (box.west + box.east + 1) / 2.0;
    if (atlas.grid.wraps()) x += atlas.grid.width * std::round((near_x - x) / atlas.grid.width);
    return {index, x, (box.north + box.south + 1) / 2.0,
            filled_share * (box.east - box.west + 1) * (box.south - box.north + 1)};
}

double tiles_in(std::span<const ProvincePatch> patches) {
    double tiles = 0;
    for (const ProvincePatch& patch : patches) tiles += patch.tiles;
    return tiles;
}

/// Along the principal axis, as long and broad as a rectangle with the same spread.
RegionLabel label_across(const Grid& grid, std::span<const ProvincePatch> patches) {
    const double tiles = tiles_in(patches);
    double x = 0;
    double y = 0;
    for (const ProvincePatch& patch : patches) {
        x += patch.x * patch.tiles / tiles;
        y += patch.y * patch.tiles / tiles;
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const ProvincePatch& patch : patches) {
        const double share = patch.tiles / tiles;
        xx += share * (maths::square(patch.x - x) + patch.tiles / 12);
        yy += share * (maths::square(patch.y - y) + patch.tiles / 12);
        xy += share * (patch.x - x) * (patch.y - y);
    }
    // The middle of a crescent lies outside it.
    const auto gap = [&](const ProvincePatch& patch) {
        return std::hypot(patch.x - x, patch.y - y) / std::sqrt(patch.tiles);
    };
    if (const ProvincePatch nearest = std::ranges::min(patches, {}, gap); gap(nearest) > 0.75) {
        x = nearest.x;
        y = nearest.y;
    }
    // Level lettering reads best, so a round region's is level.
    const double angle = std::atan2(2 * xy, xx - yy + 0.35 * (xx + yy)) / 2;
    const double along = (xx + yy + (xx - yy) * std::cos(2 * angle)) / 2 + xy * std::sin(2 * angle);
    return {static_cast<float>(x - grid.width * std::floor(x / grid.width)), static_cast<float>(y),
            static_cast<float>(angle * 180 / maths::pi), static_cast<float>(std::sqrt(12 * along)),
            static_cast<float>(std::sqrt(12 * (xx + yy - along)))};
}

}  // namespace

std::vector<std::vector<RegionLabel>> label_regions(const faction::Atlas& atlas,
                                                    std::span<const std::uint16_t> group_of,
                                                    std::size_t group_count) {
    std::vector<std::vector<RegionLabel>> labels(group_count);
    using Stretch = std::pair<double, RegionLabel>;
    std::vector<std::vector<Stretch>> stretches(group_count);
    std::vector<bool> seen(group_of.size());
    for (std::size_t first = 0; first < group_of.size(); ++first) {
        const std::uint16_t group = group_of[first];
        if (group >= group_count || seen[first]) continue;
        seen[first] = true;
        std::vector patches{patch_of(atlas, static_cast<faction::ProvinceIndex>(first), 0)};
        double km2 = 0;
        for (std::size_t i = 0; i < patches.size(); ++i) {
            km2 += atlas.provinces[patches[i].province].area_km2;
            for (const faction::Link& link : atlas.links_of(patches[i].province)) {
                if (link.by_sea || group_of[link.to] != group || seen[link.to]) continue;
                seen[link.to] = true;
                patches.push_back(patch_of(atlas, link.to, patches[i].x));
            }
        }
        stretches[group].emplace_back(km2, label_across(atlas.grid, patches));
    }
    constexpr double least_share = 0.2;
    for (std::size_t group = 0; group < group_count; ++group) {
        sort_stably(stretches[group], std::greater{}, &Stretch::first);
        for (const auto& [km2, label] : stretches[group])
            if (km2 >= least_share * stretches[group].front().first) labels[group].push_back(label);
    }
    return labels;
}

}  // namespace orrery::io
