#include "core/maths.hpp"
#include "domains/mechatronic/design/floor.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/knowledge/rules.hpp"
#include "game/knowledge/science.hpp"
#include "game/knowledge/state.hpp"

namespace orrery::game::admiralty {
namespace {

using knowledge::Milestone;
using knowledge::Study;

/// The points that a level takes on average. Its true cost is not known until it is reached.
double usual_points(const World& world, int level) {
    const auto& rules = world.rules<knowledge::ScienceRules>();
    return rules.first_level_points * maths::pow(level, rules.level_power);
}

/// The branch whose next milestone is the least work away.
std::optional<std::string> nearest_milestone(const World& world, Id faction) {
    std::optional<std::string> best;
    double least_points = maths::infinity;
    for (const Milestone& milestone : world.rules<Table<Milestone>>().rows) {
        double points = 0;
        for (int level = science_level(world, faction, milestone.branch) + 1; level <= milestone.level;
             ++level)
            points += usual_points(world, level);
        if (points == 0 || points >= least_points) continue;
        best = milestone.branch;
        least_points = points;
    }
    return best;
}

std::optional<std::string> branch_for(const Steward& steward, const Goal& goal) {
    const Condition& condition = goal.condition;
    if (goal.met) return std::nullopt;
    if (condition.measure == "science_level") return condition.of;
    if (condition.measure == "milestones") return nearest_milestone(steward.world, steward.faction);
    if (condition.measure != "unlocked") return std::nullopt;
    const Milestone* milestone = steward.world.rules<Table<Milestone>>().find(condition.of.value_or(""));
    if (!milestone) return std::nullopt;
    return milestone->branch;
}

/// In a sentence, the branches that have at least half of the greatest share.
std::string leading_branches(const World& world, const std::vector<double>& shares) {
    constexpr std::size_t most_named = 3;
    const double greatest = std::ranges::max(shares);
    std::vector<std::string> names;
    for (std::size_t row = 0; row < shares.size(); ++row)
        if (shares[row] > greatest / 2)
            names.push_back(mechatronic::in_sentence(knowledge::branches_of(world).rows[row].name));
    return faction::listed(std::move(names), most_named);
}

void share_out_research(Steward& steward) {
    const World& world = steward.world;
    const auto* science = world.find<knowledge::Science>(steward.faction);
    if (!science || !steward.directs(steward.faction)) return;
    const ResearchRules& rules = rules_of(world).research;
    const auto& branches = knowledge::branches_of(world);

    // How much of its next level a branch has the data for, and how cheap that level is.
    std::vector<double> promise;
    std::vector<double> before;
    promise.reserve(branches.size());
    before.reserve(branches.size());
    for (const Study& study : science->studies) {
        const double points = usual_points(world, study.level + 1);
        const double data_points = study.waiting_gb / world.rules<knowledge::ScienceRules>().gb_a_point;
        promise.push_back(std::min(1.0, (study.points + data_points) / points) / points);
        before.push_back(study.share);
    }
    const double greatest = promise.empty() ? 0 : std::ranges::max(promise);
    if (greatest <= 0) return;
    // Every branch keeps a share, so that work which the others have no data for is not lost.
    SetResearch order;
    for (std::size_t row = 0; row < branches.size(); ++row)
        order.shares[branches.ids[row]] =
            std::round(std::lerp(1.0, rules.data_share, promise[row] / greatest));

    const Goal* pressing = nullptr;
    for (const Goal& goal : steward.goals) {
        const auto branch = branch_for(steward, goal);
        if (!branch) continue;
        double& share = order.shares[*branch];
        share = std::max(share, goal.open ? rules.open_task_share : rules.later_task_share);
        if (!pressing || (goal.open && !pressing->open)) pressing = &goal;
    }
    const std::string leading = leading_branches(world, order.shares.rows);
    const bool is_news = leading != leading_branches(world, before);
    if (order.shares.rows == before ||
        !steward.is_due(steward.faction, pressing && is_news ? 1 : rules.every_days))
        return;
    const Saying saying = say(world, pressing ? "research_task" : "research",
                              {{"branches", leading}, {"task", pressing ? pressing->task : ""}});
    // A change of emphasis that no task calls for is not worth stopping the player for.
    const bool acts = mode_of(world, steward.faction, Area::research) == Mode::automatic;
    if (is_news && (acts || pressing))
        std::ignore = act(steward, steward.faction, order, saying);
    else if (acts)
        std::ignore = steward.act_quietly(steward.faction, order, saying.what, saying.why);
}

}  // namespace
}  // namespace orrery::game::admiralty

void orrery::game::plan_research(Steward& research) { admiralty::share_out_research(research); }
