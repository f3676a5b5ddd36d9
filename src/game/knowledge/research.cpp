#include "game/knowledge/research.hpp"

#include <algorithm>
#include <cmath>

#include "core/maths.hpp"
#include "core/sorting.hpp"
#include "domains/faction/words.hpp"
#include "domains/mechatronic/design/floor.hpp"
#include "game/knowledge/codex.hpp"
#include "game/knowledge/rules.hpp"
#include "game/knowledge/science.hpp"
#include "kernel/detail.hpp"
#include "kernel/events.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::knowledge {
namespace {

/// The branch's stats take turns, from a random start.
void draw_bonus(const World& world, Id faction, const Branch& branch, Technology& technology) {
    const auto& rules = world.rules<ScienceRules>();
    const auto& earlier = world.get<Science>(faction).technologies;
    const Stream own = world.stream("technology").fork(faction).fork(technology.branch);
    const auto turn = std::ranges::count_if(
        earlier, [&](const Technology& other) { return other.branch == technology.branch && other.stat; });
    const std::string& stat_id = branch.stats[(own.at(0) / 2 + turn) % branch.stats.size()];
    const Stat& stat = rules.stat.at(stat_id, "stat");
    technology.stat = stat_id;
    technology.fraction = technology.points * rules.bonus_a_point * stat.weight;

    Stream stream = own.fork(static_cast<std::uint64_t>(technology.level));
    constexpr int most_draws = 20;
    for (int draw = 0; draw < most_draws; ++draw) {
        const std::string& method = stream.pick(branch.methods);
        technology.name = method + " " + stream.pick(stat.subjects);
        if (!std::ranges::contains(earlier, technology.name, &Technology::name)) break;
    }
}

/// Adds it to the owner's Modifiers, and says what it gives.
std::string grant(World& world, Id faction, const Technology& technology) {
    Modifiers& modifiers = world.ensure<Modifiers>(faction);
    if (technology.stat) {
        modifiers.bonuses.push_back({*technology.stat, technology.fraction, technology.name});
        const Stat& stat = world.rules<ScienceRules>().stat.at(*technology.stat, "stat");
        return fmt::format("It raises {} by {:.1f}%.", mechatronic::in_sentence(stat.name),
                           100 * technology.fraction);
    }
    const std::string id = technology.milestone.value_or("");
    if (!std::ranges::contains(modifiers.unlocks, id)) modifiers.unlocks.push_back(id);
    std::vector<std::string> things;
    std::vector<std::string> sentences;
    for (const Unlocked& thing : unlocked_by(world.content(), id)) {
        if (thing.kind == "ability")
            sentences.push_back(thing.description);
        else
            things.push_back("the " + mechatronic::in_sentence(thing.name));
    }
    if (!things.empty()) sentences.push_back(fmt::format("We can now build {}.", faction::listed(things, 4)));
    std::string text;
    for (const std::string& sentence : sentences) text += (text.empty() ? "" : " ") + sentence;
    return text;
}

void gain_level(World& world, Id faction, std::size_t row, double points, const Gear& laboratory) {
    const Branch& branch = branches_of(world).rows[row];
    Technology technology{.branch = branches_of(world).ids[row],
                          .level = ++world.get<Science>(faction).studies[row].level,
                          .points = points,
                          .seconds = world.now()};
    Facts facts;
    const auto& milestones = world.rules<Table<Milestone>>();
    for (std::size_t i = 0; i < milestones.size(); ++i) {
        const Milestone& milestone = milestones.rows[i];
        if (milestone.branch != technology.branch || milestone.level != technology.level) continue;
        technology.name = milestone.name;
        technology.milestone = milestones.ids[i];
        facts.put("principle", milestone.description);
    }
    if (!technology.milestone) draw_bonus(world, faction, branch, technology);
    const std::string gift = grant(world, faction, technology);
    world.get<Science>(faction).technologies.push_back(technology);

    record_event(world, {.kind = technology.milestone ? "milestone" : "science_level",
                         .text = fmt::format("{} reached level {} in {}: {}. {}", name_of(world, faction),
                                             technology.level, mechatronic::in_sentence(branch.name),
                                             technology.name, gift),
                         .who = {faction},
                         .minor = faction != world.global<Attention>().player});
    facts.put("technology", technology.name);
    facts.put("gift", gift);
    facts.put("branch", mechatronic::in_sentence(branch.name));
    facts.put("level", std::to_string(technology.level));
    facts.put("points", in_figures(points));
    facts.put("data", in_figures(world.get<Science>(faction).studies[row].gathered_gb) + " GB");
    add_finding(world, faction, branch, laboratory.body, facts);
    write_entry(
        world, faction,
        {technology.milestone ? "milestone" : "bonus", laboratory.place, technology.branch, technology.level},
        facts);
}

}  // namespace

double points_for_level(const World& world, Id faction, std::size_t branch, int level) {
    const auto& rules = world.rules<ScienceRules>();
    const double luck = world.stream("science_level")
                            .fork(faction)
                            .fork(branches_of(world).ids[branch])
                            .fork(static_cast<std::uint64_t>(level))
                            .uniform(rules.level_luck[0], rules.level_luck[1]);
    return std::ceil(rules.first_level_points * maths::pow(level, rules.level_power) * luck);
}

double capacity_points_day(const World& world, const std::vector<Gear>& gear) {
    double scientists = 0;
    for (const Gear& own : gear) scientists += own.scientists;
    return scientists * world.rules<ScienceRules>().points_a_day;
}

std::vector<double> divide_points(const World& world, const std::vector<Study>& studies, double points) {
    const auto& rules = world.rules<ScienceRules>();
    std::vector<std::size_t> open;
    for (std::size_t row = 0; row < studies.size(); ++row)
        if (studies[row].share > 0 && studies[row].level < rules.top_level) open.push_back(row);
    // Those that would run out first are served first, and leave the rest to the others.
    sort_stably(open, {}, [&](std::size_t row) { return studies[row].waiting_gb / studies[row].share; });
    std::vector<double> given(studies.size());
    for (std::size_t i = 0; i < open.size(); ++i) {
        double shares = 0;
        for (std::size_t later = i; later < open.size(); ++later) shares += studies[open[later]].share;
        const Study& study = studies[open[i]];
        given[open[i]] = std::min(study.waiting_gb / rules.gb_a_point, points * (study.share / shares));
        points -= given[open[i]];
    }
    return given;
}

void research(World& world, Id faction, const std::vector<Gear>& gear, double days) {
    const double capacity = capacity_points_day(world, gear) * days;
    if (capacity <= 0) return;
    const auto& rules = world.rules<ScienceRules>();
    const Gear& laboratory = *std::ranges::max_element(gear, {}, &Gear::scientists);
    const std::vector<double> given = divide_points(world, world.get<Science>(faction).studies, capacity);
    for (std::size_t row = 0; row < given.size(); ++row) {
        if (given[row] <= 0) continue;
        Study& study = world.get<Science>(faction).studies[row];
        study.waiting_gb = std::max(study.waiting_gb - given[row] * rules.gb_a_point, 0.0);
        study.points += given[row];
        while (study.level < rules.top_level) {
            const double needed = points_for_level(world, faction, row, study.level + 1);
            if (study.points < needed) break;
            study.points -= needed;
            gain_level(world, faction, row, needed, laboratory);
        }
    }
}

void beam_home(World& world, Id faction, const std::vector<Gear>& gear, double days) {
    for (const Gear& own : gear) {
        if (!world.has<Beaming>(own.place)) continue;
        const double rate_gb_day = send_gb_day(world, own);
        const double gathered_gb = data_gathered_gb(world, faction, "");
        double& sent_gb = world.get<Science>(faction).sent_gb;
        const bool first = sent_gb == 0;
        sent_gb = std::min(sent_gb + rate_gb_day * days, gathered_gb);
        if (!first || sent_gb == 0) continue;
        Facts facts = own.body == Id::none ? Facts{} : facts_of(world, faction, own.body);
        facts.put("data", in_figures(gathered_gb) + " GB");
        facts.put("rate", in_figures(rate_gb_day) + " GB a day");
        facts.put("beam", in_figures(own.transmitter_kw) + " kW");
        write_entry(world, faction, {.topic = "signal", .by = own.place}, facts);
    }
}

}  // namespace orrery::game::knowledge
