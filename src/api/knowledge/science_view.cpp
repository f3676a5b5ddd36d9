#include <algorithm>

#include "api/knowledge/views.hpp"
#include "api/subjects.hpp"
#include "core/maths.hpp"
#include "core/sorting.hpp"
#include "domains/infrastructure/colony.hpp"
#include "game/knowledge/research.hpp"
#include "game/knowledge/science.hpp"
#include "game/knowledge/sources.hpp"
#include "kernel/owners.hpp"

namespace orrery::api::knowledge {
namespace {

using namespace game::knowledge;

struct SourceView {
    std::string name, hint;
    /// None for a source that gives once for each body.
    std::optional<double> gb_day;
    double gathered_gb = 0;
};
BOOST_DESCRIBE_STRUCT(SourceView, (), (name, hint, gb_day, gathered_gb))

struct BranchView {
    std::string id, name, description;
    std::array<std::uint8_t, 3> color{};
    int level = 0;
    double points = 0;
    std::optional<double> points_needed, days_left;
    double share = 0, points_day = 0, gathered_gb = 0, waiting_gb = 0, inflow_gb_day = 0;
    std::vector<SourceView> sources;
};
BOOST_DESCRIBE_STRUCT(BranchView, (),
                      (id, name, description, color, level, points, points_needed, days_left, share,
                       points_day, gathered_gb, waiting_gb, inflow_gb_day, sources))

struct LaboratoryView {
    PlaceLabel place;
    double benches = 0, points_day = 0;
    std::optional<std::string> trouble;
};
BOOST_DESCRIBE_STRUCT(LaboratoryView, (), (place, benches, points_day, trouble))

struct TransmitterView {
    PlaceLabel place;
    double kw = 0, gb_day = 0;
    bool on = false;
};
BOOST_DESCRIBE_STRUCT(TransmitterView, (), (place, kw, gb_day, on))

struct TechnologyView : Technology {
    std::string date;
    std::optional<std::string> stat_name;
};
BOOST_DESCRIBE_STRUCT(TechnologyView, (Technology), (date, stat_name))

struct StatView {
    std::string id, name;
    double fraction = 0;
    std::vector<Bonus> parts;
};
BOOST_DESCRIBE_STRUCT(StatView, (), (id, name, fraction, parts))

struct ScienceView {
    std::optional<BodyLabel> faction;
    int top_level = 0;
    double capacity_points_day = 0, gathered_gb = 0, sent_gb = 0, sending_gb_day = 0;
    std::vector<BranchView> branches;
    std::vector<LaboratoryView> laboratories;
    std::vector<TransmitterView> transmitters;
    std::vector<TechnologyView> technologies;
    std::vector<StatView> bonuses;
};
BOOST_DESCRIBE_STRUCT(ScienceView, (),
                      (faction, top_level, capacity_points_day, gathered_gb, sent_gb, sending_gb_day,
                       branches, laboratories, transmitters, technologies, bonuses))

struct MilestoneView {
    std::string id, name, description, branch, branch_name;
    int level = 0;
    bool reached = false;
    std::vector<Unlocked> unlocks;
};
BOOST_DESCRIBE_STRUCT(MilestoneView, (),
                      (id, name, description, branch, branch_name, level, reached, unlocks))

BranchView describe_branch(const World& world, Id faction, std::size_t row, const Doings& doings) {
    const Branch& branch = branches_of(world).rows[row];
    const Study& study = world.get<Science>(faction).studies[row];
    BranchView view{.id = branches_of(world).ids[row],
                    .name = branch.name,
                    .description = branch.description,
                    .color = branch.color,
                    .level = study.level,
                    .points = study.points,
                    .share = study.share,
                    .gathered_gb = study.gathered_gb,
                    .waiting_gb = study.waiting_gb};
    if (study.level < world.rules<ScienceRules>().top_level)
        view.points_needed = points_for_level(world, faction, row, study.level + 1);
    for (std::size_t i = 0; i < branch.sources.size(); ++i) {
        const Feed& feed = branch.sources[i];
        const double gb_day = inflow_gb_day(world, faction, feed, doings);
        view.inflow_gb_day += gb_day;
        view.sources.push_back({feed.name, feed.hint,
                                is_steady(feed.from) ? std::optional(gb_day) : std::nullopt,
                                study.by_source_gb[i]});
    }
    return view;
}

/// At tomorrow's pace, or as fast as data comes once the store is used up.
void foresee_research(const World& world, std::vector<Study> studies, ScienceView& view) {
    for (std::size_t row = 0; row < studies.size(); ++row)
        studies[row].waiting_gb += view.branches[row].inflow_gb_day;
    const std::vector<double> given = divide_points(world, studies, view.capacity_points_day);
    for (std::size_t row = 0; row < studies.size(); ++row) {
        BranchView& branch = view.branches[row];
        branch.points_day = given[row];
        if (!branch.points_needed || given[row] <= 0) continue;
        const double left = *branch.points_needed - branch.points;
        const double lacking_gb = left * world.rules<ScienceRules>().gb_a_point - branch.waiting_gb;
        if (lacking_gb > 0 && branch.inflow_gb_day <= 0) continue;
        branch.days_left =
            std::max(left / given[row], lacking_gb > 0 ? lacking_gb / branch.inflow_gb_day : 0);
    }
}

std::optional<std::string> trouble_at(const World& world, const Gear& gear, double built) {
    if (gear.scientists >= 0.7 * built) return std::nullopt;
    if (world.has<infrastructure::Colony>(gear.place))
        return "Its laboratories are short of workers, power or repair.";
    if (gear.benches < 0.7 * built) return "Its laboratories have failed, are off or lack power.";
    if (!gear.crewed) return "Nobody is aboard.";
    return "Too few of its crew are awake and free. Add crew, or give science a share of the duty roster.";
}

void list_places(const World& world, const std::vector<Gear>& gear, ScienceView& view) {
    for (const Gear& own : gear) {
        const auto* ship = world.find<mechatronic::Ship>(own.place);
        if (const double built = ship ? ship->totals.built[mechatronic::Rating::research] : own.benches;
            built > 0)
            view.laboratories.push_back({label_place(world, own.place), built,
                                         own.scientists * world.rules<ScienceRules>().points_a_day,
                                         trouble_at(world, own, built)});
        const bool on = game::is_transmitting(world, own.place);
        if (!on && own.transmitter_kw <= 0) continue;
        const double gb_day = send_gb_day(world, own);
        view.transmitters.push_back({label_place(world, own.place), own.transmitter_kw, gb_day, on});
        view.sending_gb_day += on ? gb_day : 0;
    }
    sort_stably(view.laboratories, std::greater{}, &LaboratoryView::benches);
    sort_stably(view.transmitters, std::greater{},
                [](const TransmitterView& one) { return std::pair(one.on, one.kw); });
    view.laboratories.resize(std::min(view.laboratories.size(), most_places_listed));
    view.transmitters.resize(std::min(view.transmitters.size(), most_places_listed));
}

void list_gains(const World& world, Id faction, ScienceView& view) {
    const auto& stats = world.rules<ScienceRules>().stat;
    for (const Technology& technology : world.get<Science>(faction).technologies) {
        TechnologyView& own = view.technologies.emplace_back(technology, format_date(technology.seconds));
        if (technology.stat) own.stat_name = stats.at(*technology.stat, "stat").name;
    }
    for (std::size_t i = 0; i < stats.size(); ++i) {
        StatView stat{stats.ids[i], stats.rows[i].name, multiplier(world, faction, stats.ids[i]) - 1};
        std::ranges::copy_if(world.get<Modifiers>(faction).bonuses, std::back_inserter(stat.parts),
                             [&](const Bonus& bonus) { return bonus.stat == stat.id; });
        if (!stat.parts.empty()) view.bonuses.push_back(std::move(stat));
    }
}

}  // namespace

Reply science_view(const World& world, const Request& request) {
    const Id faction = scholar_of(world, request);
    ScienceView view{.top_level = world.rules<ScienceRules>().top_level};
    if (faction == Id::none) return json_reply(view);
    LazySky sky(world);
    const std::vector<Gear> gear = gear_of_faction(world, faction, sky);
    const Doings doings = doings_of(world, faction, gear);
    view.faction = label_body(world, faction);
    view.capacity_points_day = capacity_points_day(world, gear);
    view.gathered_gb = game::data_gathered_gb(world, faction, "");
    view.sent_gb = game::data_sent_gb(world, faction);
    view.branches.reserve(branches_of(world).size());
    for (std::size_t row = 0; row < branches_of(world).size(); ++row)
        view.branches.push_back(describe_branch(world, faction, row, doings));
    foresee_research(world, world.get<Science>(faction).studies, view);
    list_places(world, gear, view);
    list_gains(world, faction, view);
    return json_reply(view);
}

Reply milestones_view(const World& world, const Request& request) {
    const Id faction = scholar_of(world, request);
    const auto& milestones = world.rules<Table<Milestone>>();
    std::vector<MilestoneView> items;
    items.reserve(milestones.size());
    for (std::size_t i = 0; i < milestones.size(); ++i) {
        const Milestone& milestone = milestones.rows[i];
        const std::string& id = milestones.ids[i];
        items.push_back({id, milestone.name, milestone.description, milestone.branch,
                         game::branch_name(world.content(), milestone.branch), milestone.level,
                         has_unlocked(world, faction, id), unlocked_by(world.content(), id)});
    }
    return list_reply(items);
}

}  // namespace orrery::api::knowledge

namespace orrery::api {

std::vector<Route> science_routes() {
    return {
        {"GET", "science", knowledge::science_view, "Branches, levels and research",
         one<knowledge::ScienceView>(), "faction"},
        {"GET", "milestones", knowledge::milestones_view, "Milestones of science",
         many<knowledge::MilestoneView>(), "faction"},
    };
}

}  // namespace orrery::api
