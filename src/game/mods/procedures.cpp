// Procedures of generation that are written in Lua.
#include <nlohmann/json.hpp>

#include "domains/mapping/draft.hpp"
#include "game/engine.hpp"
#include "game/mods/hooks.hpp"
#include "game/setup.hpp"
#include "script/call.hpp"

namespace orrery::game::mods {
namespace {

using script::argument;
using script::Declaration;

constexpr std::int64_t instructions_per_surface = 400'000'000;

/// A surface as Lua sees it: on a grid of the script's choosing, so that a map of any size gets the same
/// land.
class Canvas {
public:
    Canvas(mapping::Draft& draft, const Stream& stream)
        : draft_(draft), tiles_(draft.surface.grid), stream_(stream) {}

    bool answer(const std::string& name, const Json& arguments, Json& result) {
        if (name == "cells") {
            const Grid cells = cells_in(arguments);
            result = {{"rows", cells.height}, {"columns", cells.width}};
        } else if (name == "heights_m") {
            const Grid cells = cells_in(arguments);
            result = Json::array();
            for (Tile cell = 0; cell < cells.size(); ++cell)
                result.push_back(draft_.surface.elevation_m[mapping::tile_under(cells, cell, tiles_)]);
        } else if (name == "noise") {
            const Spectrum spectrum{argument<double>(arguments, 1), argument<int>(arguments, 2)};
            if (!(spectrum.frequency > 0 && spectrum.frequency <= 1000) || spectrum.octaves < 1 ||
                spectrum.octaves > 10)
                fail("orrery.noise takes rows, a frequency of up to 1000, and from 1 to 10 octaves");
            result =
                mapping::noise_field(tiles_, cells_in(arguments), stream_.fork(++noises_), spectrum).values;
        } else if (name == "raise") {
            keep_rise(cells_in(arguments), argument<std::vector<float>>(arguments, 1));
        } else {
            return false;
        }
        return true;
    }

    void commit() {
        const auto heights_m = draft_.surface.elevation_m.edit();
        for (const mapping::Field& rise : rises_)
            mapping::each_band(tiles_, [&](int top, int bottom) {
                mapping::Upsampler smooth(rise, tiles_);
                for (int y = top; y < bottom; ++y) {
                    const auto row = mapping::row_of(heights_m, tiles_, y);
                    std::ranges::transform(row, smooth.row(y), row.begin(), [](float was, float more) {
                        return std::clamp<float>(was + more, -mapping::greatest_height_m,
                                                 mapping::greatest_height_m);
                    });
                }
            });
    }

private:
    [[nodiscard]] Grid cells_in(const Json& arguments) const {
        constexpr int fewest_rows = 8, most_rows = 360;
        constexpr std::size_t most_cells = 500'000;
        const int rows = argument<int>(arguments, 0);
        if (rows < fewest_rows || rows > most_rows)
            fail("a grid has from {} to {} rows", fewest_rows, most_rows);
        const Grid cells = mapping::coarsened(tiles_, rows);
        if (cells.size() > most_cells) fail("a grid has at most {} cells; ask for fewer rows", most_cells);
        return cells;
    }

    void keep_rise(const Grid& cells, std::vector<float> metres) {
        constexpr std::size_t most_rises = 16;
        if (metres.size() != cells.size())
            fail("orrery.raise needs {} numbers, one for each cell, not {}", cells.size(), metres.size());
        if (rises_.size() == most_rises) fail("orrery.raise can be called at most {} times", most_rises);
        for (float& value : metres)
            value = std::clamp<float>(value, -2 * mapping::greatest_height_m, 2 * mapping::greatest_height_m);
        rises_.emplace_back(cells).values = std::move(metres);
    }

    mapping::Draft& draft_;
    Grid tiles_;
    Stream stream_;
    std::uint64_t noises_ = 0;
    std::vector<mapping::Field> rises_;
};

void shape_surface(const Declaration& procedure, mapping::Draft& draft, const Stream& stream) {
    Canvas canvas(draft, stream);
    script::Call call{engine(), draft.content, *procedure.mod, stream};
    call.own_functions = std::bind_front(&Canvas::answer, &canvas);
    const Json map{{"terrain", draft.recipe.terrain},
                   {"radius_km", draft.recipe.radius_km},
                   {"mean_temperature_k", draft.recipe.mean_temperature_k},
                   {"shape", name_of(draft.surface.grid.shape)},
                   {"measured", draft.imported || draft.terrain.heightmap}};
    try {
        const script::Allowance allowance(instructions_per_surface, true);
        script::evaluate(call, Json::array({invocation(procedure, "run", Json::array({map}))}));
        canvas.commit();
    } catch (const script::ScriptError& error) {
        draft.surface.faults.push_back({procedure.mod->id, error.what()});
    }
}

/// Derived from a content.
struct ModProcedures {
    std::vector<Engine::Procedure> all;

    explicit ModProcedures(const Content& content) {
        for (const Declaration* declaration : script::mods_of(content).all(script::Hook::procedure)) {
            const script::Spec& spec = declaration->spec;
            Engine::Procedure& made = all.emplace_back();
            made.layer = spec.layer.value_or("");
            made.slot = spec.slot.value_or(declaration->id);
            made.name = declaration->id;
            made.after = spec.after.value_or("");
            if (spec.slot) made.writes = {*spec.slot};
            made.context = made.layer == "world" ? &typeid(Genesis) : &typeid(mapping::Draft);
            made.run = [declaration](void* context, Stream stream, const Progress&) {
                if (declaration->spec.layer == "surface")
                    return shape_surface(*declaration, *static_cast<mapping::Draft*>(context), stream);
                script::act(static_cast<Genesis*>(context)->world, *declaration->mod, Id::none,
                            Json::array({invocation(*declaration, "run", Json::array())}));
            };
        }
    }
};

}  // namespace

void install_mod_procedures(Engine& engine) {
    engine.mod_procedures = [](const Content& content) -> const std::vector<Engine::Procedure>& {
        return content.derived<ModProcedures>().all;
    };
}

}  // namespace orrery::game::mods
