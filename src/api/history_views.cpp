
#include "api/history_mentions.hpp"
#include "api/map_views.hpp"
#include "api/subjects.hpp"
#include "core/sorting.hpp"
#include "domains/faction/borders.hpp"
#include "domains/faction/history_rules.hpp"
#include "domains/faction/polity.hpp"
#include "io/history_overlay.hpp"
#include "io/region_labels.hpp"

namespace orrery::api {
namespace {

using io::HistoryOverlay;

struct HistoryOverlayInfo {
    HistoryOverlay id{};
    std::string name;
    std::optional<std::string> unit;
    io::Legend legend;
    std::string key;
};
BOOST_DESCRIBE_STRUCT(HistoryOverlayInfo, (), (id, name, unit, legend, key))

struct DisasterChoice {
    std::string id, name;
};
BOOST_DESCRIBE_STRUCT(DisasterChoice, (), (id, name))

struct HistoryPage {
    bool begun = false;
    int first_year = 0, year = 0;
    std::vector<HistoryOverlayInfo> overlays;
    std::vector<DisasterChoice> disasters;
};
BOOST_DESCRIBE_STRUCT(HistoryPage, (), (begun, first_year, year, overlays, disasters))

struct NationInYear : NationMention {
    faction::Flag flag;
    Count people = 0;
    int province_count = 0;
    std::optional<Tile> capital;
    std::vector<io::RegionLabel> labels;
};
BOOST_DESCRIBE_STRUCT(NationInYear, (NationMention), (flag, people, province_count, capital, labels))

struct YearPage {
    int year = 0;
    std::string key;
    std::vector<NationInYear> items;
};
BOOST_DESCRIBE_STRUCT(YearPage, (), (year, key, items))

struct Following : BeliefMention {
    Count people = 0;
    int province_count = 0;
    std::optional<EventId> event;
    std::vector<io::RegionLabel> labels;
};
BOOST_DESCRIBE_STRUCT(Following, (BeliefMention), (people, province_count, event, labels))

/// On a straight line between the censuses on either side.
Count people_in_year(const std::vector<faction::Census>& censuses, int year) {
    if (censuses.empty()) return 0;
    const auto next = std::ranges::lower_bound(censuses, year, {}, &faction::Census::year);
    if (next == censuses.begin()) return next->people;
    const faction::Census& last = *std::prev(next);
    // The one that marks a fall counts nobody.
    if (next == censuses.end() || next->people == 0) return last.people;
    return last.people + (next->people - last.people) * (year - last.year) / (next->year - last.year);
}

Reply history_view(const World& world, const Request& request) {
    const Id body = find_peopled_body(world, request);
    const io::Legend density = io::gradient_legend(world.rules<mapping::MapStyle>().population);
    HistoryPage page{world.has<faction::Society>(body),
                     first_year_on(world, body),
                     year_of(world.now()),
                     {{HistoryOverlay::political, "Political"},
                      {HistoryOverlay::provinces, "Provinces"},
                      {HistoryOverlay::population, "Population", "people/km²", density},
                      {HistoryOverlay::culture, "Culture"},
                      {HistoryOverlay::faith, "Faith"}}};
    for (HistoryOverlayInfo& overlay : page.overlays)
        overlay.key = division_key(io::division_of(world, body, overlay.id));
    const auto& disasters = world.rules<Table<faction::Disaster>>();
    for (std::size_t i = 0; i < disasters.size(); ++i)
        page.disasters.push_back({disasters.ids[i], disasters.rows[i].name});
    return json_reply(page);
}

Reply year_view(const World& world, const Request& request) {
    const Id body = find_peopled_body(world, request);
    const bool begun = world.has<faction::Society>(body);
    const std::optional<int> asked = year_asked(world, body, request);
    const int year = asked.value_or(year_of(world.now()));
    const bool past = year < year_of(world.now());
    const io::Division division = io::division_of(world, body, HistoryOverlay::political, year);
    const std::vector<Id>& all = world.get<mapping::Ownership>(body).factions;
    std::vector<int> held(all.size());
    for (const std::uint16_t owner : division.group_of)
        if (owner != mapping::unclaimed) ++held[owner];
    std::vector<std::vector<io::RegionLabel>> labels(all.size());
    if (begun) labels = io::label_regions(world.get<faction::Atlas>(body), division.group_of, all.size());

    YearPage page{year, division_key(division)};
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (begun && held[i] == 0) continue;
        page.items.push_back({mention_nation(world, all[i]), world.get<faction::Faction>(all[i]).flag,
                              past ? people_in_year(world.get<faction::Annals>(all[i]).censuses, year)
                                   : faction::people_of(world, all[i]),
                              held[i],
                              past ? std::nullopt : std::optional(world.get<faction::Nation>(all[i]).capital),
                              labels[i]});
    }
    sort_stably(page.items, std::greater{}, &NationInYear::people);
    return json_reply(page);
}

Reply followings_reply(const World& world, const Request& request, HistoryOverlay overlay) {
    const Id body = find_peopled_body(world, request);
    std::vector<Following> items;
    const auto* society = world.find<faction::Society>(body);
    if (!society) return list_reply(items);
    const auto& beliefs = overlay == HistoryOverlay::culture ? society->cultures : society->faiths;
    const auto group_of = io::division_of(world, body, overlay).group_of;
    const auto labels = io::label_regions(world.get<faction::Atlas>(body), group_of, beliefs.size());
    for (std::size_t i = 0; i < beliefs.size(); ++i)
        items.push_back({{static_cast<std::uint16_t>(i), beliefs[i].name, beliefs[i].color},
                         0,
                         0,
                         mention_event(world, beliefs[i].event),
                         labels[i]});
    for (std::size_t i = 0; i < group_of.size(); ++i) {
        if (group_of[i] == faction::no_belief) continue;
        items[group_of[i]].people += faction::people_in(world, body, static_cast<faction::ProvinceIndex>(i));
        ++items[group_of[i]].province_count;
    }
    std::erase_if(items, [](const Following& belief) { return belief.province_count == 0; });
    sort_stably(items, std::greater{}, &Following::people);
    return list_reply(items);
}

Reply cultures_view(const World& world, const Request& request) {
    return followings_reply(world, request, HistoryOverlay::culture);
}

Reply faiths_view(const World& world, const Request& request) {
    return followings_reply(world, request, HistoryOverlay::faith);
}

Reply history_image_view(const World& world, const Request& request) {
    const auto overlay = choice_named<HistoryOverlay>(request.text("overlay"), "overlay of history");
    const std::optional<int> year = year_asked(world, find_peopled_body(world, request), request);
    if (year && overlay != HistoryOverlay::political && overlay != HistoryOverlay::provinces)
        fail("only borders are kept for past years, so '{}' takes no year", name_of(overlay));
    return map_image_reply(world, request,
                           [&](const io::Scene& scene, const io::Window& window, bool relief) {
                               return io::draw_history_map(scene, overlay, window, year, relief);
                           });
}

}  // namespace

std::vector<Route> history_routes() {
    return {
        {"GET", "bodies/{body}/history", history_view, "The years and overlays of a body's history",
         one<HistoryPage>()},
        {"GET", "bodies/{body}/history/nations", year_view, "The nations of one year", one<YearPage>(),
         "year:integer"},
        {"GET", "bodies/{body}/history/cultures", cultures_view, "Living cultures", many<Following>()},
        {"GET", "bodies/{body}/history/faiths", faiths_view, "Living faiths", many<Following>()},
        {"GET", "bodies/{body}/history/{overlay}/{z}/{x}/{y}.png", history_image_view,
         "One image of a historical overlay", media("image/png"), "year:integer relief:integer v"},
    };
}

}  // namespace orrery::api
