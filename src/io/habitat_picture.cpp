#include "io/habitat_picture.hpp"

#include "core/parallel.hpp"
#include "core/sorting.hpp"
#include "domains/biosphere/habitat/rules.hpp"
#include "io/pen.hpp"
#include "io/round_step.hpp"

namespace orrery::io {
namespace {

/// Paints inside one cell, so that cells can be drawn in any order.
struct CellBrush {
    Picture& picture;
    int x, y;

    /// `depth(across, down)` is how far inside the shape a point lies, in pixels from the cell's middle.
    void shape(Color color, const auto& depth) const {
        constexpr float middle = (habitat_cell_px - 1) / 2.0F;
        for (int row = 0; row < habitat_cell_px; ++row) {
            for (int column = 0; column < habitat_cell_px; ++column) {
                Pixel& pixel = picture.at(x * habitat_cell_px + column, y * habitat_cell_px + row);
                pixel = {
                    mix(pixel.color, color,
                        0.5F + depth(static_cast<float>(column) - middle, static_cast<float>(row) - middle)),
                    255};
            }
        }
    }
    void fill(Color color) const {
        shape(color, [](float, float) { return 1.0F; });
    }
    void disc(Color color, float radius, float shift = 0) const {
        shape(color, [&](float across, float down) {
            return radius - std::sqrt((across - shift) * (across - shift) + (down - shift) * (down - shift));
        });
    }
    void diamond(Color color, float radius) const {
        shape(color,
              [&](float across, float down) { return 0.7F * (radius - std::abs(across) - std::abs(down)); });
    }
};

void draw_ground(const CellBrush& brush, const biosphere::Field& field,
                 const biosphere::CellClimate& climate) {
    constexpr Color water{52, 122, 196};
    const biosphere::Cell cell = field.cell(brush.x, brush.y);
    const float forage = static_cast<float>(field.forage[cell]) / biosphere::whole_amount;
    const float stock = static_cast<float>(field.stock[cell]) / biosphere::whole_amount;
    const biosphere::Ground ground = field.ground[cell];
    brush.fill(ground == biosphere::Ground::water
                   ? water
                   : mix(climate.bare, climate.lush, 2.5F * std::sqrt(forage) / 1.5F));
    if (ground == biosphere::Ground::dam) {
        brush.fill({88, 68, 50});
        brush.disc(water, 4.8F * std::sqrt(stock));
    }
    if (ground != biosphere::Ground::tree) return;
    const Color leaves = mix({24, 84, 44}, climate.lush, 0.25F);
    brush.disc(leaves, 2 + 3 * stock);
    brush.disc(mix(leaves, white, 0.15F), 1 + 1.8F * stock, -0.8F);
    if (forage > 0.12F) brush.disc({240, 150, 60}, 1, 1.5F);
}

struct ChartFrame {
    static constexpr int left = 80, right = 900, top = 60, bottom = 540;
    double rounds, heads;

    [[nodiscard]] Spot spot(double round, double count) const {
        return {left + (right - left) * round / rounds, bottom - (bottom - top) * count / heads};
    }
    void draw_axes(Picture& picture) const {
        const Pen grid{&picture, {44, 52, 66}};
        const Pen ink{&picture, {170, 180, 196}};
        const auto marks = [](double span, const auto& mark) {
            const auto step = static_cast<Count>(round_step(std::max(span / 8, 1.0)));
            for (Count value = 0; static_cast<double>(value) <= span; value += step)
                mark(static_cast<double>(value), std::to_string(value));
        };
        marks(heads, [&](double count, const std::string& label) {
            grid.line(spot(0, count), spot(rounds, count));
            ink.text(label, spot(0, count) - Spot{8, 0}, 10, 1);
        });
        marks(rounds, [&](double round, const std::string& label) {
            ink.text(label, spot(round, 0) + Spot{0, 16}, 10, 0.5);
        });
        ink.text("Rounds", {(left + right) / 2.0, bottom + 40}, 10, 0.5);
        Pen{&picture, white}.text("Creatures, by species", {left, 28}, 14);
    }
};

}  // namespace

Picture draw_habitat(const biosphere::Habitat& habitat, const Content& content) {
    const biosphere::Field& field = habitat.field;
    const auto climates = biosphere::climates_of(content.get<biosphere::HabitatRules>());
    Picture picture(field.width * habitat_cell_px, field.height * habitat_cell_px);
    parallel_for(field.height, [&](std::size_t row) {
        const int y = static_cast<int>(row);
        for (int x = 0; x < field.width; ++x)
            draw_ground({picture, x, y}, field,
                        *climates[static_cast<std::size_t>(field.climate[field.cell(x, y)])]);
    });
    const biosphere::Creatures& all = habitat.creatures;
    for (std::size_t i = 0; i < all.size(); ++i) {
        const CellBrush brush{picture, field.x_of(all.cell[i]), field.y_of(all.cell[i])};
        const float radius = 2.8F + 2 * all.genome[i][biosphere::Gene::size];
        const Color coat = lineage_color(habitat, all.lineage[i]);
        for (const auto& [color, inset] : {std::pair{mix(coat, black, 0.7F), 0.0F}, {coat, 0.9F}}) {
            if (all.genome[i].hunts())
                brush.diamond(color, 1.3F * (radius - inset));
            else
                brush.disc(color, radius - inset);
        }
    }
    return picture;
}

Picture draw_population(const biosphere::Habitat& habitat) {
    std::vector<Polyline> series(habitat.lineages.size());
    std::vector<std::pair<Count, std::size_t>> peaks(series.size());
    Count most = 1;
    for (const biosphere::HabitatCensus& census : habitat.censuses) {
        for (const auto [lineage, count] : census.counts) {
            series[lineage].push_back({static_cast<double>(census.round), static_cast<double>(count)});
            peaks[lineage] = {std::max(peaks[lineage].first, count), lineage};
            most = std::max(most, count);
        }
    }
    Picture picture(1200, 600);
    std::ranges::fill(picture.pixels, Pixel{{16, 20, 28}, 255});
    const ChartFrame frame{static_cast<double>(std::max<Count>(habitat.rounds, 1)),
                           1.05 * static_cast<double>(most)};
    frame.draw_axes(picture);
    for (std::size_t lineage = 0; lineage < series.size(); ++lineage) {
        Polyline& line = series[lineage];
        if (line.empty()) continue;
        if (const auto end = habitat.lineages[lineage].extinct_round)
            line.push_back({static_cast<double>(*end), 0});
        for (Spot& spot : line) spot = frame.spot(spot.x, spot.y);
        const Pen pen{&picture, lineage_color(habitat, lineage), 1.8};
        pen.lines({&line, 1});
        pen.fill(std::array{circle_round(line.front(), 3)});
    }

    constexpr std::size_t most_named = 22;
    sort_stably(peaks, std::greater{});
    for (std::size_t rank = 0; rank < std::min(peaks.size(), most_named) && peaks[rank].first > 0; ++rank) {
        const biosphere::Lineage& lineage = habitat.lineages[peaks[rank].second];
        Pen{&picture, lineage_color(habitat, peaks[rank].second)}.text(
            lineage.stock.name + (lineage.extinct_round ? " (extinct)" : ""),
            {ChartFrame::right + 20, ChartFrame::top + 22 * static_cast<double>(rank)}, 10);
    }
    return picture;
}

}  // namespace orrery::io
