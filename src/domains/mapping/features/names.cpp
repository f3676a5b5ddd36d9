// Names the features of a map: real ones from the pack, and all others in invented tongues.
#include <set>

#include "core/maths.hpp"
#include "core/parallel.hpp"
#include "core/sorting.hpp"
#include "domains/mapping/features/finds.hpp"
#include "kernel/languages.hpp"

namespace orrery::mapping {
namespace {

Feature feature_of(const Draft& draft, const Find& find, std::string name) {
    constexpr int last_rank = 6;
    const FeatureStyle& style = draft.content.get<Table<FeatureStyle>>().at(find.style, "feature");
    const double size_deg = maths::degrees(find.size_km / draft.recipe.radius_km);
    int rank = 0;
    while (rank < last_rank && size_deg * (1 << rank) < style.prominent_deg) ++rank;
    return {style.kind, std::move(name), find.anchor, find.size_km, rank, find.spine};
}

/// The model's rivers stray from the real ones. This gives the greatest within 1.5°, favouring the near.
Tile river_near(const Surface& surface, Tile tile) {
    const int reach = surface.grid.height / 120;
    std::pair<int, Tile> best{0, tile};
    for (int south = -reach; south <= reach; ++south)
        for (int east = -reach; east <= reach; ++east)
            if (const auto near = surface.grid.neighbour(tile, {east, south}))
                best = std::max(best,
                                {surface.river[*near] * reach - std::abs(south) - std::abs(east) - 1, *near});
    return best.second;
}

/// A place that the sea has left or taken loses its name.
void name_real_places(Draft& draft, const std::vector<Place>& places) {
    Surface& surface = draft.surface;
    for (const Place& place : places) {
        const FeatureKind kind = draft.content.get<Table<FeatureStyle>>().at(place.style, "feature").kind;
        Find find{place.style, 0, static_cast<float>(place.size_km)};
        for (const auto& [latitude, longitude] : place.at_deg) {
            const Tile tile = tile_at(surface.grid, latitude, longitude);
            find.spine.push_back(kind == FeatureKind::river ? river_near(surface, tile) : tile);
        }
        find.anchor = find.spine[find.spine.size() / 2];
        if (find.spine.size() == 1) find.spine.clear();
        const Water wanted = kind <= FeatureKind::gulf   ? Water::sea
                             : kind == FeatureKind::lake ? Water::lake
                                                         : Water::land;
        const Water found = surface.water[find.anchor];
        if (found == wanted || (wanted == Water::land && found == Water::lake))
            surface.features.push_back(feature_of(draft, find, place.name));
    }
}

std::vector<Find> search_surface(const Draft& draft) {
    std::vector<void (*)(const Draft&, Finds&)> searches{find_expanses};
    if (draft.wet()) searches.insert(searches.end(), {find_seas, find_shores, find_rivers});
    if (draft.surface.ground_color.empty()) searches.push_back(find_ranges);
    std::vector results(searches.size(), Finds(draft));
    parallel_for(searches.size(), [&](std::size_t i) { searches[i](draft, results[i]); });
    std::vector<Find> finds = draft.finds;
    for (const Finds& result : results) finds.append_range(result.kept());
    return finds;
}

/// Each is named in the tongue whose home is nearest. A name follows from the feature's place in the
/// order of its style, so the greatest keep theirs on a map of another size.
void coin_names(Draft& draft, const std::vector<Find>& finds, const Stream& stream) {
    constexpr int most_tries = 8;
    const Content& content = draft.content;
    const Grid& grid = draft.surface.grid;
    const Grid cells = coarsened(grid, shortest_side);
    const auto places = places_of(grid, cells);
    std::vector<std::pair<Vec3, Tongue>> homes;
    for (int i = 0; i < content.get<FeatureRules>().tongues; ++i) {
        Stream draws = stream.fork("tongues").fork(i);
        homes.emplace_back(draws.pick(places), draw_tongue(content, draws.fork("sounds")));
    }
    Table<std::uint64_t> counts;
    std::set<std::string> used;
    for (const Find& find : finds) {
        const Vec3 place = places[tile_under(grid, find.anchor, cells)];
        const Tongue tongue =
            std::ranges::min(homes, {}, [&](const auto& home) { return norm(home.first - place); }).second;
        const FeatureStyle& style = content.get<Table<FeatureStyle>>().at(find.style, "feature");
        Stream draws = stream.fork(find.style).fork(counts[find.style]++);
        const Word word = style.kind == FeatureKind::continent ? Word::land
                          : style.kind == FeatureKind::crater  ? Word::person
                                                               : Word::place;
        for (int attempt = 0; attempt < most_tries; ++attempt) {
            const std::string name = coin_name(content, tongue, word, draws.fork(attempt));
            if (!used.insert(name).second) continue;
            std::string full = draws.pick(style.patterns);
            draft.surface.features.push_back(feature_of(draft, find, full.replace(full.find("{}"), 2, name)));
            break;
        }
    }
}

void name_features(Draft& draft, Stream stream) {
    const auto* places = draft.content.get<Gazetteer>().find(draft.recipe.terrain);
    if (places && !draft.imported)
        name_real_places(draft, *places);
    else
        coin_names(draft, search_surface(draft), stream);
    sort_stably(draft.surface.features, {}, &Feature::rank);
}

}  // namespace

const std::array<std::array<double, 2>, 16>& headings() {
    static const auto steps = [] {
        std::array<std::array<double, 2>, 16> made{};
        for (int i = 0; i < std::ssize(made); ++i) {
            const auto [sin, cos] = maths::sincos(maths::tau * i / made.size());
            made[i] = {cos, sin};
        }
        return made;
    }();
    return steps;
}

std::vector<Vec3> places_of(const Grid& tiles, const Grid& cells) {
    const Embedding embedding(tiles, cells);
    std::vector<Vec3> places;
    places.reserve(cells.size());
    Points points;
    for (int y = 0; y < cells.height; ++y) {
        embedding.place_row(y, points);
        for (int x = 0; x < cells.width; ++x) places.push_back({points[0][x], points[1][x], points[2][x]});
    }
    return places;
}

void install_features(Engine& engine) {
    engine.add_procedure<Draft>(
        {"surface", "features", "named", {"sea", "coast", "lakes", "rivers", "biomes"}, {"features"}},
        name_features);
}

}  // namespace orrery::mapping
