// Relief of barren worlds: noise, and then the episodes of the terrain's past, each of which buries,
// raises and coats what the earlier ones left. The forms are drawn from the pack, not simulated.
#include <ranges>

#include "core/maths.hpp"
#include "core/parallel.hpp"
#include "core/sorting.hpp"
#include "domains/mapping/erosion.hpp"
#include "domains/mapping/landmasses.hpp"
#include "domains/mapping/marks.hpp"

namespace orrery::mapping {
namespace {

/// Grain is held within this many standard deviations, so that a mark's reach is known.
constexpr float greatest_grain = 2.5;

/// The fine relief that an episode leaves: dunes, grooves or rubble.
class TextureNoise {
public:
    TextureNoise(const Grid& grid, const Texture& texture, const Stream& stream)
        : texture_(&texture),
          noise_(stream, visible(texture, grid)),
          bends_(stream.fork("bends"), {2, 4, 0.4}) {}

    [[nodiscard]] std::vector<float> heights_m(Points points) const {
        if (texture_->bend_rad) bends_.add(Points(points), *texture_->bend_rad, points[2]);
        for (float& north : points[2]) north *= static_cast<float>(texture_->stretch);
        auto values = noise_.at(points);
        for (float& value : values) value = static_cast<float>(value_at(texture_->height_m, value));
        return values;
    }

private:
    /// No finer than the tiles can show.
    static Spectrum visible(const Texture& texture, const Grid& grid) {
        Spectrum noise = texture.noise;
        noise.frequency = std::min(noise.frequency, grid.height / maths::tau / 2 / texture.stretch);
        return noise;
    }

    const Texture* texture_;
    Fractal noise_;
    Fractal bends_;
};

/// Plays one episode on the draft.
class Sculptor {
public:
    Sculptor(Draft& draft, const Field& grain, const Episode& episode, const Stream& stream)
        : grid_(draft.surface.grid),
          embedding_(grid_, grid_),
          grain_(grain),
          episode_(episode),
          stream_(stream),
          biomes_(draft.content.get<Table<Biome>>()),
          reach_(reach_of(episode)),
          scale_(draft.terrain.relief_scale),
          heights_(draft.surface.elevation_m.edit()),
          grounds_(draft.surface.biome.edit()),
          colors_(draft.surface.ground_color.edit()) {
        for (const Coat& coat : episode.coats) coat_grounds_.push_back(*biomes_.index_of(coat.ground));
        if (episode.texture) texture_.emplace(grid_, *episode.texture, stream.fork("texture"));
    }

    void cover(const Region& region) const {
        const Field merit = merit_of(region);
        const float least = Quantiles(merit).at(1 - region.share);
        float level_m = 0;
        if (region.level_share) {
            Field heights(grid_);
            std::ranges::copy(heights_, heights.values.begin());
            level_m = Quantiles(heights).at(*region.level_share);
        }
        each_band(grid_, [&](int top, int bottom) {
            for (int y = top; y < bottom; ++y) {
                const Row row = row_at(y);
                for (int x = 0; x < grid_.width; ++x) {
                    const double out = 1 + (least - merit.row(y)[x]) / region.edge;
                    if (out < reach_) work(row, x, {out, 1}, level_m, nullptr);
                }
            }
        });
    }

    void stamp(const std::vector<Mark>& marks) const {
        std::vector<float> levels_m(marks.size());
        std::ranges::transform(marks, levels_m.begin(),
                               [&](const Mark& mark) { return heights_[mark.tile]; });
        parallel_blocks(grid_.height, block_side, [&](std::size_t top, std::size_t bottom) {
            std::vector<Row> rows;
            for (std::size_t y = top; y < bottom; ++y) rows.push_back(row_at(static_cast<int>(y)));
            std::vector<Block> blocks;
            for (int left = 0; left < grid_.width; left += block_side) blocks.push_back(block_at(rows, left));
            for (std::size_t i = 0; i < marks.size(); ++i) stamp_band(marks[i], levels_m[i], rows, blocks);
        });
    }

private:
    static constexpr int block_side = 16;

    struct Row {
        Tile first;
        Points points;
        std::vector<float> texture_m;

        [[nodiscard]] Vec3 place(int x) const { return {points[0][x], points[1][x], points[2][x]}; }
    };
    /// Columns of a band of rows, and a ball that holds them.
    struct Block {
        int left;
        int right;
        Vec3 centre;
        double radius;
    };

    [[nodiscard]] Row row_at(int y) const {
        Row row{.first = grid_.tile(0, y)};
        embedding_.place_row(y, row.points);
        if (texture_) row.texture_m = texture_->heights_m(row.points);
        return row;
    }

    [[nodiscard]] Block block_at(const std::vector<Row>& rows, int left) const {
        const int right = std::min(left + block_side, grid_.width);
        Block block{left, right, rows[rows.size() / 2].place((left + right) / 2), 0};
        for (const Row& row : rows)
            for (const int x : {left, right - 1})
                block.radius = std::max(block.radius, norm(row.place(x) - block.centre));
        return block;
    }

    [[nodiscard]] Field merit_of(const Region& region) const {
        constexpr int region_rows = 256;
        const Field noise =
            noise_field(grid_, coarsened(grid_, region_rows), stream_.fork("region"), region.noise);
        const double per_m = region.per_km.value_or(0) / 1000 / scale_;
        Field merit(grid_);
        each_band(grid_, [&](int top, int bottom) {
            Upsampler upsampler(noise, grid_);
            for (int y = top; y < bottom; ++y) {
                const double zone =
                    region.by_latitude ? value_at(*region.by_latitude, grid_.latitude_deg(y)) : 0;
                for (Tile tile = grid_.tile(0, y); const float patch : upsampler.row(y)) {
                    merit.values[tile] = static_cast<float>(patch + zone + per_m * heights_[tile] +
                                                            episode_.fray * grain_.values[tile]);
                    ++tile;
                }
            }
        });
        return merit;
    }

    void stamp_band(const Mark& mark, float level_m, const std::vector<Row>& rows,
                    const std::vector<Block>& blocks) const {
        const double most_grain = episode_.fray * greatest_grain;
        const double extent = mark.radius * (mark.width > 0 ? 1 : reach_ * (1 + most_grain));
        if (mark.centre.z - extent > rows.front().points[2][0] ||
            mark.centre.z + extent < rows.back().points[2][0])
            return;
        for (const Block& block : blocks) {
            if (!mark.may_touch(block.centre, block.radius, reach_, most_grain)) continue;
            for (const Row& row : rows)
                for (int x = block.left; x < block.right; ++x) {
                    const auto touch = mark.touch(row.place(x), episode_.fray * grain_.values[row.first + x]);
                    if (touch.out < reach_ && touch.strength > 0) work(row, x, touch, level_m, &mark);
                }
        }
    }

    void work(const Row& row, int x, Mark::Touch touch, float level_m, const Mark* mark) const {
        const Tile tile = row.first + x;
        const auto [out, strength] = touch;
        double height_m = heights_[tile];
        if (episode_.burial) height_m += strength * value_at(*episode_.burial, out) * (level_m - height_m);
        double rise_m = episode_.height_m ? value_at(*episode_.height_m, out) : 0;
        if (texture_) rise_m += row.texture_m[x] * eased(2 * (1 - out));
        height_m += rise_m * strength * scale_ * (mark ? mark->height : 1);
        heights_[tile] = static_cast<float>(std::clamp(height_m, -greatest_height_m, greatest_height_m));

        for (std::size_t i = 0; i < coat_grounds_.size(); ++i) {
            const Coat& coat = episode_.coats[i];
            const bool in_ray = coat.rays && mark && out > 1;
            double cover =
                value_at(coat.cover,
                         in_ray ? 1 + (out - 1) / (mark->ray_length(row.place(x), *coat.rays) + 1 / reach_) *
                                          (1 + 1 / reach_)
                                : out);
            if (cover == 0) continue;
            // Rays break into patches as they fade.
            if (in_ray) cover *= std::clamp(cover + 0.3 + 0.3 * grain_.values[tile], 0.0, 1.0);
            if (cover * strength >= 0.5) grounds_[tile] = coat_grounds_[i];
            colors_[tile] = mix(colors_[tile], biomes_.rows[coat_grounds_[i]].color,
                                static_cast<float>(cover * strength * coat.opacity.value_or(1)));
        }
    }

    Grid grid_;
    Embedding embedding_;
    const Field& grain_;
    const Episode& episode_;
    Stream stream_;
    const Table<Biome>& biomes_;
    double reach_;
    double scale_;
    std::span<float> heights_;
    std::span<std::uint8_t> grounds_;
    std::span<Color> colors_;
    std::vector<std::uint8_t> coat_grounds_;
    std::optional<TextureNoise> texture_;
};

void note_marks(Draft& draft, const Notable& notable, std::vector<Mark> marks) {
    sort_stably(marks, std::greater{}, &Mark::radius);
    const Embedding embedding(draft.surface.grid, draft.surface.grid);
    for (const Mark& mark : marks | std::views::take(notable.count)) {
        const auto radius_km = static_cast<float>(mark.radius * draft.recipe.radius_km);
        if (notable.landmark) draft.surface.landmarks.push_back({*notable.landmark, mark.tile, radius_km});
        if (!notable.feature) continue;
        Find find{*notable.feature, mark.tile, 2 * radius_km};
        for (int step = -3; mark.width > 0 && step <= 3; ++step) {
            const double out = mark.radius * step / 4;
            find.spine.push_back(
                embedding.cell_at(mark.centre + mark.along * out + mark.side * (mark.bend * out * out)));
        }
        draft.finds.push_back(std::move(find));
    }
}

}  // namespace

void raise_episode_relief(Draft& draft, Stream stream) {
    const auto& past = draft.terrain.past;
    if (!past)
        fail("elevation 'episodes' needs a `past`, and the terrain '{}' has none", draft.recipe.terrain);
    raise_noise_relief(draft, stream);
    Surface& surface = draft.surface;
    const Grid& grid = surface.grid;
    const auto& biomes = draft.content.get<Table<Biome>>();
    const std::size_t bedrock = *biomes.index_of(past->ground);
    Field grain = noise_field(grid, grid, stream.fork("grain"), past->grain);
    for (float& value : grain.values) value = std::clamp(value, -greatest_grain, greatest_grain);
    surface.ground_color = Layer<Color>(grid.size());
    std::ranges::fill(surface.biome.edit(), bedrock);
    std::ranges::fill(surface.ground_color.edit(), biomes.rows[bedrock].color);

    for (const std::string& id : past->episodes) {
        const Episode& episode = draft.content.get<Table<Episode>>().at(id, "episode");
        const Stream draws = stream.fork("episodes").fork(id);
        const Sculptor sculptor(draft, grain, episode, draws);
        if (episode.region) sculptor.cover(*episode.region);
        if (episode.scatter) {
            const auto marks = scatter_marks(grid, *episode.scatter, draws.fork("marks"));
            sculptor.stamp(marks);
            if (episode.notable) note_marks(draft, *episode.notable, marks);
        }
        if (episode.erosion) erode(surface, *episode.erosion, draws.fork("erosion"));
    }
    const auto colors = surface.ground_color.edit();
    const auto mottle = static_cast<float>(past->mottle);
    each_band(grid, [&](int top, int bottom) {
        for (Tile tile = grid.tile(0, top); tile < grid.tile(0, bottom); ++tile)
            colors[tile] = mix(colors[tile], Color{}, mottle * (grain.values[tile] + greatest_grain));
    });
    // Where there is water, the biomes take over.
    if (draft.water_worn()) surface.ground_color = {};
}

}  // namespace orrery::mapping
