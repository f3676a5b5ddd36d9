#include "io/exports/atlas_labels.hpp"
#include "core/sorting.hpp"

#include <numbers>
#include <set>

namespace orrery::io {
namespace {

constexpr double smallest_nation_px = 11;

Spot heading_at(double degrees) {
    return {std::cos(degrees * std::numbers::pi / 180), std::sin(degrees * std::numbers::pi / 180)};
}

/// The page in small cells: what lies under each, and whether something is printed there.
class LabelGround {
public:
    static constexpr int cell_px = 3;
    /// Besides the indices of owners.
    static constexpr int margin = -1;
    static constexpr int water = -2;

    LabelGround(const Sheet& sheet, const Records& records, const Projection& projection)
        : cells{sheet.width / cell_px, sheet.height / cell_px, Shape::flat},
          under(cells.size(), margin),
          taken_(cells.size(), 1) {
        for (Tile cell = 0; cell < cells.size(); ++cell) {
            const auto tile = projection.tile_at(middle_of(cell));
            if (!tile) continue;
            under[cell] = records.surface.water[*tile] == mapping::Water::land ? records.owner[*tile] : water;
            taken_[cell] = 0;
        }
    }

    [[nodiscard]] Spot middle_of(Tile cell) const {
        return cell_px * Spot{cells.x_of(cell) + 0.5, cells.y_of(cell) + 0.5};
    }

    /// The mean of cost(what lies under it) over a label; none if it is not free, or passes `most`.
    [[nodiscard]] std::optional<double> cost_of(const Lettering& text, double width_px, double most,
                                                const auto& cost) const {
        double sum = 0;
        const bool free = each_cell(text, width_px, 0, [&](Tile cell, double share) {
            sum += share * cost(under[cell]);
            return taken_[cell] == 0 && sum <= most;
        });
        return free ? std::optional(sum) : std::nullopt;
    }

    void take(const Lettering& text) {
        for (const double grown_px : {0.0, 1.5, 3.0})
            each_cell(text, text.width_px(), grown_px,
                      [&](Tile cell, double) { return (taken_[cell] = 1) != 0; });
    }
    void take_dot(Spot at, double radius_px) {
        each_cell({.middle = at, .size_px = 0}, 0, radius_px,
                  [&](Tile cell, double) { return (taken_[cell] = 1) != 0; });
    }
    [[nodiscard]] bool dot_fits(Spot at) const {
        return cost_of({.middle = at, .size_px = 6}, 6, 1, [](int) { return 0; }).has_value();
    }

    Grid cells;
    std::vector<int> under;

private:
    /// Until `visit` gives false. It is told what share of the label each visit stands for.
    bool each_cell(const Lettering& text, double width_px, double grown_px, const auto& visit) const {
        const double half_width = width_px / 2 + grown_px;
        const double half_height = 0.52 * text.size_px + grown_px;
        const int columns = 2 + static_cast<int>(2 * half_width / cell_px);
        const int rows = 2 + static_cast<int>(2 * half_height / cell_px);
        const double share = 1.0 / (columns * rows);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                const Spot spot = text.spot_at(half_width * (2.0 * column / (columns - 1) - 1),
                                               half_height * (2.0 * row / (rows - 1) - 1));
                const int x = std::clamp(static_cast<int>(spot.x / cell_px), 0, cells.width - 1);
                const int y = std::clamp(static_cast<int>(spot.y / cell_px), 0, cells.height - 1);
                if (!visit(cells.tile(x, y), share)) return false;
            }
        }
        return true;
    }

    std::vector<std::uint8_t> taken_;
};

/// The cheapest of the places that are offered for one label.
struct LabelSearch {
    const LabelGround& ground;
    /// It starts as the most that is accepted.
    double least_cost;
    std::optional<Lettering> best;

    void offer(const Lettering& text, double width_px, double own_cost, const auto& ground_cost) {
        if (own_cost >= least_cost) return;
        if (const auto cost = ground.cost_of(text, width_px, least_cost - own_cost, ground_cost)) {
            least_cost = own_cost + *cost;
            best = text;
        }
    }
};

/// A nation's land that lies in one piece on the page.
struct Realm {
    const NationRecord* nation = nullptr;
    /// With its distance from the realm's edge in cells, the innermost first.
    std::vector<std::pair<int, Tile>> cells;
    bool chief = false;
};

std::vector<int> depths_within(const LabelGround& ground) {
    const Grid& cells = ground.cells;
    std::vector<int> depths(cells.size(), cells.width);
    for (const int way : {1, -1}) {
        for (Tile i = 0; i < cells.size(); ++i) {
            const auto cell = static_cast<Tile>(way > 0 ? i : cells.size() - 1 - i);
            for (const Step step : {Step{-way, 0}, Step{0, -way}}) {
                const auto near = cells.neighbour(cell, step);
                const bool same = near && ground.under[*near] == ground.under[cell];
                depths[cell] = std::min(depths[cell], same ? depths[*near] + 1 : 1);
            }
        }
    }
    return depths;
}

/// Each nation's chief one before any other, and the smallest of those first, since they have least choice.
std::vector<Realm> realms_on(const LabelGround& ground, const Records& records) {
    const std::vector<int> depths = depths_within(ground);
    std::vector<bool> seen(ground.cells.size());
    std::vector<Realm> realms;
    for (Tile start = 0; start < ground.cells.size(); ++start) {
        const int owner = ground.under[start];
        if (owner < 0 || seen[start] || !records.nation(owner)) continue;
        Realm realm{records.nation(owner), {{depths[start], start}}};
        seen[start] = true;
        for (std::size_t i = 0; i < realm.cells.size(); ++i) {
            for (const Step step : compass) {
                const auto near = ground.cells.neighbour(realm.cells[i].second, step);
                if (!near || seen[*near] || ground.under[*near] != owner) continue;
                seen[*near] = true;
                realm.cells.emplace_back(depths[*near], *near);
            }
        }
        std::ranges::sort(realm.cells, std::greater{});
        realms.push_back(std::move(realm));
    }
    sort_stably(realms, std::greater{}, [](const Realm& realm) { return realm.cells.size(); });
    std::set<const NationRecord*> met;
    for (Realm& realm : realms) realm.chief = met.insert(realm.nation).second;
    std::ranges::reverse(realms.begin(), std::ranges::stable_partition(realms, &Realm::chief).begin());
    return realms;
}

/// Places for the middle of a realm's name, each with what it costs.
std::vector<std::pair<double, Spot>> middles_for(const LabelGround& ground, const Realm& realm,
                                                 double span_px) {
    constexpr std::size_t most_inside = 48;
    Spot centre;
    for (const auto& [depth, cell] : realm.cells)
        centre = centre + 1.0 / static_cast<double>(realm.cells.size()) * ground.middle_of(cell);
    std::vector<std::pair<double, Spot>> middles;
    const std::size_t inner = realm.cells.size() * 2 / 3 + 1;
    for (std::size_t i = 0; i < inner; i += 1 + inner / most_inside) {
        const Spot spot = ground.middle_of(realm.cells[i].second);
        const double shallowness = 1 - 1.0 * realm.cells[i].first / realm.cells[0].first;
        middles.emplace_back(0.25 * shallowness + 0.4 * length_of(spot - centre) / std::max(span_px, 40.0),
                             spot);
    }
    // The name of a very small one may have to stand beside it.
    for (int degrees = 0; degrees < 360 && realm.chief; degrees += 45)
        for (const double away_px : {14.0, 24.0, 40.0})
            middles.emplace_back(0.4 + away_px / 50, centre + away_px * heading_at(degrees));
    sort_stably(middles, {}, [](const auto& middle) { return middle.first; });
    return middles;
}

/// The name is as large as the realm deserves and holds, level and straight unless its shape says otherwise.
std::optional<Lettering> fit_realm_name(const LabelGround& ground, const Realm& realm) {
    const double span_px = LabelGround::cell_px * std::sqrt(static_cast<double>(realm.cells.size()));
    if (!realm.chief && span_px < 55) return std::nullopt;
    const double deserved_px =
        std::clamp(realm.chief ? 6 + span_px / 10 : 4 + span_px / 14, smallest_nation_px, 52.0);
    const auto ground_cost = [&](int under) {
        return under == realm.nation->index ? 0 : under == LabelGround::water ? 2.0 : 8;
    };
    const auto middles = middles_for(ground, realm, span_px);
    LabelSearch search{ground, realm.chief ? 12.0 : 1.2};
    Lettering text{.text = realm.nation->short_name, .capitals = true};
    for (const double share : {1.0, 0.85, 0.72, 0.6, 0.48, 0.36, 0.2}) {
        text.size_px = std::max(share * deserved_px, smallest_nation_px);
        for (const double spacing : {0.55, 0.28, 0.08}) {
            text.spacing = spacing;
            const double width_px = text.width_px();
            const double form_cost = 1.1 * (1 - text.size_px / deserved_px) + 0.4 * (0.55 - spacing);
            for (const int degrees : {0, -12, 12, -25, 25, -40, 40, -55, 55, -72, 72}) {
                text.heading = heading_at(degrees);
                for (const double bend : {0.0, 0.7, -0.7}) {
                    text.bend_per_px = bend / (width_px + 8 * text.size_px / 3);
                    // A slanting name looks best with a curve to it.
                    const double pose_cost =
                        std::abs(degrees) / 150.0 + ((bend == 0) == (degrees == 0) ? 0 : 0.04);
                    for (const auto& [place_cost, middle] : middles) {
                        text.middle = middle;
                        search.offer(text, width_px, form_cost + pose_cost + place_cost, ground_cost);
                    }
                }
            }
        }
        if (text.size_px == smallest_nation_px) break;
    }
    return search.best;
}

class PageLabeller {
public:
    PageLabeller(Sheet& sheet, const Records& records, const Projection& projection)
        : sheet_(&sheet), records_(&records), projection_(&projection), ground_(sheet, records, projection) {}

    void label() {
        std::vector<std::pair<Spot, const NationRecord*>> capitals;
        for (const NationRecord& nation : records_->nations) {
            if (nation.fallen) continue;
            const Spot at = projection_->spot_of(records_->world.get<faction::Nation>(nation.id).capital);
            mark_town(*sheet_, at, true);
            ground_.take_dot(at, 5);
            capitals.emplace_back(at, &nation);
            towns_.push_back(at);
        }
        for (const Realm& realm : realms_on(ground_, *records_)) {
            const Color color = records_->world.get<faction::Faction>(realm.nation->id).color;
            print(fit_realm_name(ground_, realm), mix(inks::text, color, 0.16F), 0.4F);
        }
        for (const auto& [at, nation] : capitals)
            if (nation->capital) print(fit_beside(at, 9, *nation->capital, 12), inks::text, 0.6F);
        for (const mapping::Feature& feature : records_->surface.features) name_feature(feature);
        add_towns();
    }

private:
    void print(const std::optional<Lettering>& text, Color color, float halo) {
        if (!text) return;
        ground_.take(*text);
        sheet_->add(Sheet::Label{*text, color, halo});
    }

    [[nodiscard]] std::optional<Lettering> fit_beside(Spot at, double gap_px, const std::string& name,
                                                      double size_px) const {
        Lettering text{.text = name, .size_px = size_px};
        const double width_px = text.width_px();
        LabelSearch search{ground_, 1};
        double cost = 0;
        for (const Spot side :
             {Spot{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, -0.9}, {-0.9, 0.9}}) {
            for (const double away_px : {gap_px, gap_px + LabelGround::cell_px}) {
                text.middle = at + Spot{side.x * (away_px + width_px / 2), side.y * (away_px + size_px / 2)};
                search.offer(text, width_px, cost += 0.01,
                             [](int under) { return under == LabelGround::water ? 0 : 0.1; });
            }
        }
        return search.best;
    }

    /// The most peopled first, and never close together.
    void add_towns() {
        constexpr double apart_px = 52;
        std::vector<const ProvinceRecord*> provinces;
        for (const ProvinceRecord& province : records_->provinces)
            if (province.name && province.nation && !province.capital) provinces.push_back(&province);
        sort_stably(provinces, std::greater{}, &ProvinceRecord::people);
        for (const ProvinceRecord* province : provinces) {
            const Spot at = projection_->spot_of(province->town);
            if (!ground_.dot_fits(at) ||
                std::ranges::any_of(towns_, [&](Spot other) { return length_of(other - at) < apart_px; }))
                continue;
            const auto text = fit_beside(at, 5, *province->name, 10);
            if (!text) continue;
            mark_town(*sheet_, at, false);
            ground_.take_dot(at, 3);
            towns_.push_back(at);
            print(text, mix(inks::text, inks::paper, 0.12F), 0.45F);
        }
    }

    void name_feature(const mapping::Feature& feature) {
        using enum mapping::FeatureKind;
        const mapping::FeatureKind kind = feature.kind;
        const double extent_px = feature.size_km / records_->surface.tile_km * projection_->pixels_per_tile();
        const bool wet = kind <= lake;
        // Nations take the place of continents.
        if (extent_px < (wet ? 14 : 40) || (kind == continent && !records_->nations.empty())) return;
        const double largest_px = kind == ocean || kind == continent ? 30
                                  : kind == river                    ? 10.5
                                  : wet                              ? 18
                                                                     : 13;
        Lettering text{.text = feature.name,
                       .size_px = std::clamp(8 + extent_px / 28, 10.0, largest_px),
                       .slanted = true,
                       .capitals = kind == ocean || kind == continent};
        text.spacing = kind == river ? 0.05 : std::min((text.size_px - 9) / 25, 0.45);
        const auto ground_cost = [&](int under) {
            if (kind == island || kind == lake) return 0.0;
            return (under == LabelGround::water) == wet ? 0 : wet ? 12.0 : 2.0;
        };
        LabelSearch search{ground_, 1};
        if (feature.spine.size() > 2 && !wet)
            offer_along(search, text, feature.spine, kind == river ? 9 : 0, ground_cost);
        else
            offer_round(search, text, projection_->spot_of(feature.anchor), extent_px, ground_cost);
        const bool blue = wet || kind == river;
        print(search.best, blue ? inks::water : inks::earth, wet && kind != lake ? 0 : 0.45F);
    }

    static void offer_round(LabelSearch& search, Lettering text, Spot anchor, double extent_px,
                            const auto& ground_cost) {
        for (const double shrinking : {1.0, 0.85, 0.85}) {
            text.size_px = std::max(shrinking * text.size_px, 10.0);
            text.spacing *= shrinking;
            const double width_px = text.width_px();
            for (const double away : {0.0, 0.1, 0.2, 0.35}) {
                for (int degrees = 0; degrees < (away > 0 ? 360 : 1); degrees += 45) {
                    text.middle = anchor + away * std::max(extent_px, 40.0) * heading_at(degrees);
                    for (const int slant : {0, -30, 30, -60, 60}) {
                        text.heading = heading_at(slant);
                        search.offer(text, width_px, away + std::abs(slant) / 120.0, ground_cost);
                    }
                }
            }
            if (search.best) return;
        }
    }

    /// On the straightest stretch that is as long as the name.
    void offer_along(LabelSearch& search, Lettering text, const std::vector<Tile>& spine, double aside_px,
                     const auto& ground_cost) const {
        Polyline spots;
        for (const Tile tile : spine) spots.push_back(projection_->spot_of(tile));
        const double width_px = text.width_px();
        for (std::size_t first = 0; first < spots.size(); ++first) {
            std::size_t last = first + 1;
            while (last < spots.size() && length_of(spots[last] - spots[first]) < 0.7 * width_px) ++last;
            if (last == spots.size()) return;
            const Spot chord = spots[last] - spots[first];
            // It crosses the page's edge.
            if (length_of(chord) > 3 * width_px) continue;
            text.heading = (chord.x < 0 ? -1 : 1) / length_of(chord) * chord;
            const Spot down{-text.heading.y, text.heading.x};
            double highest_px = 0;
            double lowest_px = 0;
            for (std::size_t i = first; i < last; ++i) {
                const Spot off = spots[i] - spots[first];
                highest_px = std::min(highest_px, off.x * down.x + off.y * down.y);
                lowest_px = std::max(lowest_px, off.x * down.x + off.y * down.y);
            }
            for (const double drop_px : {highest_px - aside_px, lowest_px + aside_px}) {
                text.middle = spots[first] + 0.5 * chord + drop_px * down;
                search.offer(text, width_px, (lowest_px - highest_px) / 25 + std::abs(text.heading.y) / 5,
                             ground_cost);
            }
        }
    }

    Sheet* sheet_;
    const Records* records_;
    const Projection* projection_;
    LabelGround ground_;
    std::vector<Spot> towns_;
};

}  // namespace

void label_atlas_page(Sheet& sheet, const Records& records, const Projection& projection) {
    PageLabeller(sheet, records, projection).label();
}

void mark_town(Sheet& sheet, Spot at, bool capital) {
    constexpr Color capital_red{176, 36, 30};
    sheet.add(Sheet::Area{{circle_round(at, capital ? 5 : 2.6)}, inks::text});
    sheet.add(Sheet::Area{{circle_round(at, capital ? 3.9 : 1.5)}, inks::paper});
    if (capital) sheet.add(Sheet::Area{{circle_round(at, 2.7)}, capital_red});
}

}  // namespace orrery::io
