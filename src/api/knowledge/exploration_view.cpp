#include <algorithm>
#include <cmath>

#include "api/knowledge/views.hpp"
#include "api/subjects.hpp"
#include "core/sorting.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/orbital/swarm.hpp"
#include "game/generation/surroundings.hpp"
#include "game/knowledge/fieldwork.hpp"
#include "game/knowledge/state.hpp"
#include "game/sight/sight.hpp"
#include "kernel/names.hpp"

namespace orrery::api::knowledge {
namespace {

using namespace game::knowledge;
using game::Acquaintance;
using orbital::BodyKind;

struct FirstView {
    Acquaintance level{};
    /// Of a faction that the viewer has met.
    std::optional<std::string> by;
    bool yours = false;
    std::string date;
};
BOOST_DESCRIBE_STRUCT(FirstView, (), (level, by, yours, date))

struct ChartView : BodyLabel {
    BodyKind kind{};
    Id primary{};
    /// None until it is tracked.
    std::optional<Color> color;
    Acquaintance known{};
    /// What the work under way leads to.
    std::optional<Acquaintance> goal;
    double progress = 0;
    std::optional<double> days_left;
    std::optional<PlaceLabel> by;
    /// What it would take to learn more, while nothing is at work on it.
    std::optional<std::string> needs;
    std::vector<FirstView> firsts;
};
BOOST_DESCRIBE_STRUCT(ChartView, (BodyLabel),
                      (kind, primary, color, known, goal, progress, days_left, by, needs, firsts))

struct SensorView {
    PlaceLabel place;
    std::optional<BodyLabel> at;
    double sensor_m2 = 0;
    std::optional<double> limit_magnitude;
    /// "surveying", "exploring", "tracking", "watching" or "blind".
    std::string doing;
    std::vector<BodyLabel> targets;
};
BOOST_DESCRIBE_STRUCT(SensorView, (), (place, at, sensor_m2, limit_magnitude, doing, targets))

struct ExplorationView {
    std::optional<BodyLabel> faction;
    double range_factor = 1;
    std::vector<SensorView> sensors;
    std::vector<ChartView> bodies;
};
BOOST_DESCRIBE_STRUCT(ExplorationView, (), (faction, range_factor, sensors, bodies))

std::optional<std::string> next_step_at(const World& world, Id body, Acquaintance known) {
    const BodyKind kind = world.get<orbital::Body>(body).kind;
    if (known == Acquaintance::explored || kind == BodyKind::star) return std::nullopt;
    if (known == Acquaintance::detected) return "Too faint now: get nearer, or add sensors.";
    const bool surveys = known == Acquaintance::tracked;
    if (kind == BodyKind::ring && surveys) return "Survey its planet.";
    if (world.has<orbital::Swarm>(body))
        return surveys ? "Survey one of its members." : "Land on one of its members.";
    if (surveys) return "Orbit it with sensors.";
    return mechatronic::is_skimmed(world, body) ? "Orbit it with a gas scoop or net." : "Land on it.";
}

ChartView describe_chart(const World& world, Id faction, Id viewer, Id body,
                         const std::vector<Advance>& advances) {
    const auto& looks = world.get<orbital::Body>(body);
    const auto* member = world.find<orbital::SwarmMember>(body);
    const Acquaintance known = game::acquaintance(world, faction, body);
    ChartView view{label_body(world, body),
                   looks.kind,
                   member ? member->swarm : world.get<orbital::Satellite>(body).primary,
                   known >= Acquaintance::tracked ? std::optional(looks.color) : std::nullopt,
                   known,
                   std::nullopt,
                   progress_on(world, faction, body)};
    if (const auto advance = std::ranges::find(advances, body, &Advance::body); advance != advances.end()) {
        view.goal = advance->goal;
        // The pace of tracking would tell the size of a body that is still a point of light.
        if (known >= Acquaintance::tracked) view.days_left = std::ceil((1 - view.progress) / advance->a_day);
        view.by = label_place(world, advance->by);
    } else {
        view.needs = next_step_at(world, body, view.known);
    }
    const auto* firsts = world.find<Firsts>(body);
    for (std::size_t i = 0; firsts && i < firsts->list.size(); ++i) {
        const First& first = firsts->list[i];
        if (first.level > view.known) break;
        const bool met = first.faction != Id::none && game::can_see(world, viewer, first.faction);
        view.firsts.push_back({first.level, met ? std::optional(first.by) : std::nullopt,
                               first.faction == faction, format_date(first.seconds)});
    }
    return view;
}

SensorView describe_sensor(const World& world, Id faction, const Gear& gear,
                           const std::vector<Advance>& advances) {
    SensorView view{.place = label_place(world, gear.place), .sensor_m2 = gear.sensor_m2, .doing = "blind"};
    if (gear.body != Id::none) view.at = label_body(world, gear.body);
    if (gear.sensor_m2 > 0) {
        view.limit_magnitude = limiting_magnitude(world, faction, gear.sensor_m2);
        view.doing = "watching";
    }
    for (const auto& [goal, doing] : {std::pair{Acquaintance::explored, "exploring"},
                                      {Acquaintance::surveyed, "surveying"},
                                      {Acquaintance::tracked, "tracking"}}) {
        for (const Advance& advance : advances) {
            const bool helps =
                goal == Acquaintance::surveyed && advance.body == gear.body && gear.sensor_m2 > 0;
            if (advance.goal == goal && (advance.by == gear.place || helps))
                view.targets.push_back(label_body(world, advance.body));
        }
        if (view.targets.empty()) continue;
        view.doing = doing;
        break;
    }
    return view;
}

}  // namespace

Reply exploration_view(const World& world, const Request& request) {
    const Id faction = scholar_of(world, request);
    ExplorationView view{.range_factor = game::sensor_range_factor(world)};
    if (faction == Id::none) return json_reply(view);
    view.faction = label_body(world, faction);
    LazySky sky(world);
    std::vector<Gear> gear = gear_of_faction(world, faction, sky);
    std::vector<Advance> advances = search_sky(world, faction, gear, sky);
    // Nothing is said of what has yet to be seen.
    std::erase_if(advances, [](const Advance& advance) { return advance.goal == Acquaintance::detected; });
    advances.append_range(fieldwork_of(world, faction, gear));

    for (const Id body : game::bodies_known(world, faction, Acquaintance::detected)) {
        const bool untouched = world.has<orbital::SwarmMember>(body) &&
                               first_hand(world, faction, body) == Acquaintance::tracked &&
                               progress_on(world, faction, body) == 0 &&
                               !std::ranges::contains(advances, body, &Advance::body);
        if (!untouched) view.bodies.push_back(describe_chart(world, faction, request.viewer, body, advances));
    }
    sort_stably(gear, std::greater{}, &Gear::sensor_m2);
    gear.resize(std::min(gear.size(), most_places_listed));
    view.sensors.reserve(gear.size());
    for (const Gear& own : gear) view.sensors.push_back(describe_sensor(world, faction, own, advances));
    return json_reply(view);
}

}  // namespace orrery::api::knowledge

namespace orrery::api {

std::vector<Route> exploration_routes() {
    return {
        {"GET", "exploration", knowledge::exploration_view, "Sensors, surveys and what is left to find",
         one<knowledge::ExplorationView>(), "faction"},
    };
}

}  // namespace orrery::api
