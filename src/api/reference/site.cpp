#include "api/reference/site.hpp"

#include <map>
#include <nlohmann/json.hpp>

#include "api/routes.hpp"
#include "api/session.hpp"
#include "api/system_routes.hpp"
#include "core/parallel.hpp"
#include "domains/faction/nation.hpp"
#include "domains/mapping/levels.hpp"
#include "domains/mapping/recipe.hpp"
#include "game/setup.hpp"
#include "io/map_picture.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"
#include "script/fault.hpp"

namespace orrery::api {
namespace {

/// Each takes a set of images.
constexpr int most_past_years = 12;
constexpr std::uint64_t stories_per_file = 256;

class SiteWriter {
public:
    SiteWriter(const World& world, const io::FileSink& sink) : world_(world), sink_(sink) {}

    [[nodiscard]] Json ask(const std::string& address) const {
        return Json::parse(show_view(world_, address).body);
    }
    void write(const std::string& path, const Json& json) const {
        sink_("data/" + path + ".json", json.dump());
    }

    void copy(const std::string& address) const {
        const std::string path = address.substr(0, address.find('?'));
        sink_("data/" + path + (path.ends_with(".png") ? "" : ".json"), show_view(world_, address).body);
    }

    /// For a view that only some bodies or factions have.
    void copy_if_any(const std::string& address) const {
        try {
            copy(address);
        } catch (const InputError& error) {
            write(address.substr(0, address.find('?')), {{"error", error.what()}});
        }
    }

    void add_map(const std::string& base) const {
        Json map = ask(base + "/map");
        map["refined_zooms"] = 0;
        write(base + "/map", map);
        for (const char* view : {"map/sites", "map/features", "map/changes", "map/texture.png", "globe",
                                 "globe/slopes.png", "globe/cloudiness.png"})
            copy(base + "/" + view);
        const bool peopled = map["peopled"];
        for (const Json& overlay : map["overlays"])
            if (!peopled || overlay["id"] != "political")
                add_images(map, base + "/map/" + overlay["id"].get<std::string>());
        if (peopled) add_history(map, base);
    }

private:
    void add_images(const Json& map, const std::string& path, std::optional<int> year = {}) const {
        std::vector<std::string> names;
        const int deepest = map["max_zoom"];
        for (int zoom = 0; zoom <= deepest; ++zoom) {
            const int span = io::image_size << (deepest - zoom);
            for (int x = 0; x * span < map["width"]; ++x)
                for (int y = 0; y * span < map["height"]; ++y)
                    names.push_back(fmt::format("{}/{}/{}/{}.png", path, zoom, x, y));
        }
        parallel_for(names.size(), [&](std::size_t i) {
            if (!year) return copy(names[i]);
            sink_(fmt::format("data/years/{}/{}", *year, names[i]),
                  show_view(world_, fmt::format("{}?year={}", names[i], *year)).body);
        });
    }

    /// Of a list that is paged by `before`.
    [[nodiscard]] Json all_pages(const std::string& path) const {
        Json whole = ask(path);
        for (bool more = whole["more"]; more;) {
            const Json page =
                ask(fmt::format("{}?limit=500&before={}", path, whole["items"].back()["id"].dump()));
            whole["items"].insert(whole["items"].end(), page["items"].begin(), page["items"].end());
            more = page["more"];
        }
        return whole;
    }

    void add_history(const Json& map, const std::string& base) const {
        Json history = ask(base + "/history");
        const int first = history["first_year"], span = history["year"].get<int>() - first;
        const int steps = std::min(span, most_past_years);
        history["kept_years"] = Json::array();
        for (int step = 0; step < steps; ++step) {
            const int year = first + span * step / steps;
            history["kept_years"].push_back(year);
            write(fmt::format("years/{}/{}/history/nations", year, base),
                  ask(fmt::format("{}/history/nations?year={}", base, year)));
            add_images(map, base + "/history/political", year);
        }
        write(base + "/history", history);
        for (const Json& overlay : history["overlays"])
            add_images(map, base + "/history/" + overlay["id"].get<std::string>());
        for (const char* view :
             {"history/nations", "history/cultures", "history/faiths", "provinces", "roads", "trade"})
            copy(base + "/" + view);
        write(base + "/wars", all_pages(base + "/wars"));

        const Json chronicle = all_pages(base + "/chronicle");
        write(base + "/chronicle", chronicle);
        std::map<std::uint64_t, std::vector<std::uint64_t>> by_file;
        for (const Json& event : chronicle["items"])
            by_file[event["id"].get<std::uint64_t>() / stories_per_file].push_back(event["id"]);
        const std::vector<std::pair<std::uint64_t, std::vector<std::uint64_t>>> files(by_file.begin(),
                                                                                      by_file.end());
        parallel_for(files.size(), [&](std::size_t i) {
            Json stories = Json::object();
            for (const std::uint64_t id : files[i].second)
                stories[std::to_string(id)] = ask(fmt::format("{}/chronicle/{}", base, id));
            write(fmt::format("{}/stories/{}", base, files[i].first), stories);
        });
    }

    const World& world_;
    const io::FileSink& sink_;
};

}  // namespace

void emit_site_data(World world, const std::vector<Id>& detailed, const io::FileSink& sink,
                    const Progress& progress) {
    world.edit_global<Attention>().player = Id::none;
    const SiteWriter site(world, sink);
    const RunState state{.key = world.hash(),
                         .seed = world.seed(),
                         .system = world.global<game::SystemName>().name,
                         .seconds = world.now(),
                         .date = format_date(world.now()),
                         .unsaved = false};
    sink("data/session.json", to_json(SessionState{state}));
    sink("data/systems.json", system_choices(world.content()).body);
    for (const char* view : {"status", "system", "bodies", "factions", "events?last=1000", "ledger", "mods"})
        site.copy(view);
    for (const Id nation : world.with<faction::Nation>())
        for (const char* view : {"", "/annals", "/affairs"})
            site.copy_if_any(fmt::format("factions/{}{}", nation, view));

    const Json bodies = site.ask("bodies")["items"];
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const Id body{bodies[i]["id"].get<std::uint64_t>()};
        const std::string base = fmt::format("bodies/{}", body);
        progress.report(name_of(world, body), static_cast<double>(i) / static_cast<double>(bodies.size()));
        for (const char* view : {"air", "geology", "deposits", "members"})
            site.copy_if_any(base + "/" + view);
        site.copy(fmt::format("mods/{}", body));
        auto* recipe = world.find<mapping::Recipe>(body);
        if (!recipe) continue;
        if (!world.has<mapping::Surface>(body) && !std::ranges::contains(detailed, body))
            recipe->grid = mapping::preview_grid(world.content(), mapping::grid_of(world.content(), *recipe));
        for (const script::Fault& fault : mapping::make_full_surface(world, body).faults)
            fail("{}", fault.sentence());
        site.add_map(base);
    }
}

}  // namespace orrery::api
