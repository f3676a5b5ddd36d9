#include <algorithm>
#include <ranges>

#include "api/subjects.hpp"
#include "api/transfer_views.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "game/missions/fleets.hpp"
#include "game/missions/state.hpp"
#include "game/missions/vetting.hpp"
#include "game/missions/words.hpp"
#include "kernel/owners.hpp"

namespace orrery::api::missions {
namespace {

namespace model = game::missions;

struct PostingView {
    std::optional<BodyLabel> ship;
    int step = 0, round = 0;
    bool finished = false;
    double delta_v_km_s = 0;
    std::vector<model::Stretch> log;
};
BOOST_DESCRIBE_STRUCT(PostingView, (), (ship, step, round, finished, delta_v_km_s, log))

struct MissionView {
    Id id{};
    std::string name;
    model::Standing standing{};
    std::string note;
    std::optional<std::string> needs;
    Moment started;
    std::optional<Moment> ended;
    Id fleet{};
    game::StartMission order;
    std::vector<std::string> steps;
    std::vector<PostingView> ships;
};
BOOST_DESCRIBE_STRUCT(MissionView, (),
                      (id, name, standing, note, needs, started, ended, fleet, order, steps, ships))

struct FleetView : model::Fleet {
    Id id{};
};
BOOST_DESCRIBE_STRUCT(FleetView, (model::Fleet), (id))

struct Roster {
    Seconds seconds = 0;
    std::vector<MissionView> items;
    std::vector<FleetView> fleets;
};
BOOST_DESCRIBE_STRUCT(Roster, (), (seconds, items, fleets))

struct KindView {
    game::StepKind id{};
    std::vector<std::string> takes, needs;
};
BOOST_DESCRIBE_STRUCT(KindView, (), (id, takes, needs))

struct TemplateView : model::MissionTemplate {
    std::string id;
};
BOOST_DESCRIBE_STRUCT(TemplateView, (model::MissionTemplate), (id))

struct Options {
    std::vector<KindView> kinds;
    std::vector<TemplateView> templates;
    /// The goods that can be released into an air.
    std::vector<std::string> volatiles;
    int most_steps = 0;
};
BOOST_DESCRIBE_STRUCT(Options, (), (kinds, templates, volatiles, most_steps))

MissionView mission_view(const World& world, Id id) {
    const auto& mission = world.get<model::Mission>(id);
    MissionView view{id,
                     mission.order.name.value_or(""),
                     mission.standing,
                     mission.note,
                     game::mission_needs(world, id),
                     moment_at(mission.started),
                     mission.ended.transform(moment_at),
                     mission.fleet,
                     mission.order};
    for (const game::Step& step : mission.order.steps) view.steps.push_back(model::step_text(world, step));
    for (const model::Posting& post : mission.postings) {
        PostingView& ship = view.ships.emplace_back(std::nullopt, post.step, post.round, post.finished,
                                                    post.delta_v_km_s, post.log);
        if (post.ship != Id::none) ship.ship = {post.ship, model::name_in_mission(world, post.ship)};
        if (!post.finished && !ship.log.empty()) ship.log.back().end = world.now();
    }
    return view;
}

}  // namespace

Reply missions_view(const World& world, const Request& request) {
    Roster roster{world.now()};
    for (const Id id : world.with<model::Mission>() | std::views::reverse)
        if (may_command(world, request.viewer, id)) roster.items.push_back(mission_view(world, id));
    for (const Id id : world.with<model::Fleet>())
        if (may_command(world, request.viewer, id))
            roster.fleets.push_back({world.get<model::Fleet>(id), id});
    return json_reply(roster);
}

Reply options_view(const World& world, const Request& /*request*/) {
    const auto& rules = world.rules<model::MissionRules>();
    Options options{.volatiles = rules.gas_of.ids, .most_steps = rules.most_steps};
    for (int index = 0; index <= std::to_underlying(game::StepKind::mod); ++index) {
        const auto kind = static_cast<game::StepKind>(index);
        const auto& [takes, needs] = model::fields_of(kind);
        options.kinds.push_back({kind, {takes.begin(), takes.end()}, {needs.begin(), needs.end()}});
    }
    const auto& templates = world.rules<Table<model::MissionTemplate>>();
    for (std::size_t row = 0; row < templates.size(); ++row)
        options.templates.push_back({templates.rows[row], templates.ids[row]});
    return json_reply(options);
}

}  // namespace orrery::api::missions

namespace orrery::api {

std::vector<Route> mission_roster_routes() {
    return {
        {"GET", "missions", missions::missions_view, "Missions and fleets", one<missions::Roster>()},
        {"GET", "missions/options", missions::options_view, "The kinds of step, and templates",
         one<missions::Options>()},
    };
}

}  // namespace orrery::api
