#include "api/nation_affairs_view.hpp"

#include "api/history_mentions.hpp"
#include "api/subjects.hpp"
#include "core/sorting.hpp"
#include "domains/economy/economy.hpp"
#include "domains/faction/history_rules.hpp"
#include "domains/faction/options.hpp"

namespace orrery::api {
namespace {

struct Reign {
    std::string name;
    std::vector<std::string> traits;
    int birth_year = 0, first_year = 0;
    std::optional<int> last_year;
    std::optional<EventId> accession;
};
BOOST_DESCRIBE_STRUCT(Reign, (), (name, traits, birth_year, first_year, last_year, accession))

struct AnnalsPage {
    std::optional<EventId> founded, fallen;
    std::vector<Reign> rulers;
    std::vector<faction::Census> censuses;
};
BOOST_DESCRIBE_STRUCT(AnnalsPage, (), (founded, fallen, rulers, censuses))

struct ReasonView {
    std::string label;
    double value = 0;
    std::optional<EventId> event;
};
BOOST_DESCRIBE_STRUCT(ReasonView, (), (label, value, event))

struct Reckoning {
    double total = 0;
    std::vector<ReasonView> parts;
};
BOOST_DESCRIBE_STRUCT(Reckoning, (), (total, parts))

struct TieView {
    faction::TieKind kind{};
    int since_year = 0;
    std::optional<EventId> event;
};
BOOST_DESCRIBE_STRUCT(TieView, (), (kind, since_year, event))

struct Relation {
    NationMention other;
    std::vector<TieView> ties;
    Reckoning opinion, their_opinion;
};
BOOST_DESCRIBE_STRUCT(Relation, (), (other, ties, opinion, their_opinion))

struct OptionView {
    faction::Action action{};
    std::string name;
    std::optional<NationMention> target;
    Reckoning score;
    double chance = 0;
};
BOOST_DESCRIBE_STRUCT(OptionView, (), (action, name, target, score, chance))

struct AffairsPage {
    std::string seat, era, policy;
    double knowledge = 0;
    std::optional<BeliefMention> culture, faith;
    faction::Level level{};
    faction::Personality temper;
    double unrest = 0, weariness = 0;
    Reckoning unrest_target;
    std::vector<Relation> relations;
    std::vector<OptionView> options;
};
BOOST_DESCRIBE_STRUCT(AffairsPage, (),
                      (seat, era, policy, knowledge, culture, faith, level, temper, unrest, weariness,
                       unrest_target, relations, options))

Reckoning reckon(const World& world, const std::vector<faction::Reason>& reasons) {
    Reckoning sum{sum_of(reasons)};
    for (const auto& [label, value, event] : reasons)
        if (value != 0) sum.parts.push_back({std::string(label), value, mention_event(world, event)});
    return sum;
}

const std::string& decision_name(const World& world, faction::Action action) {
    return world.rules<Table<faction::Decision>>().at(name_of(action), "decision").name;
}

/// With its neighbours and all that it is tied to, the best liked first.
std::vector<Relation> relations_of(const World& world, Id nation) {
    const auto& polity = world.get<faction::Polity>(nation);
    std::vector<Relation> relations;
    for (const Id other : world.get<faction::Society>(world.get<faction::Nation>(nation).body).nations) {
        std::vector<TieView> ties;
        for (const faction::Tie& tie : polity.ties)
            if (tie.other == other)
                ties.push_back({tie.kind, tie.since_year, mention_event(world, tie.event)});
        if (ties.empty() && !polity.neighbour(other)) continue;
        relations.push_back({mention_nation(world, other), std::move(ties),
                             reckon(world, faction::opinion_of(world, nation, other)),
                             reckon(world, faction::opinion_of(world, other, nation))});
    }
    sort_stably(relations, std::greater{}, [](const Relation& with) { return with.opinion.total; });
    return relations;
}

std::vector<OptionView> option_views(const World& world, Id nation) {
    std::vector<OptionView> options;
    for (const faction::Option& option : faction::options_of(world, nation)) {
        options.push_back({option.action, decision_name(world, option.action), std::nullopt,
                           reckon(world, option.parts), option.chance});
        if (option.target != Id::none) options.back().target = mention_nation(world, option.target);
    }
    sort_stably(options, std::greater{}, [](const OptionView& one) { return one.score.total; });
    return options;
}

}  // namespace

Reply nation_annals_view(const World& world, const Request& request) {
    const Id id = find_nation(world, request, "faction");
    const auto& nation = world.get<faction::Nation>(id);
    AnnalsPage page{mention_event(world, nation.founded), mention_event(world, nation.fallen)};
    const auto* annals = world.find<faction::Annals>(id);
    if (!annals) return json_reply(page);
    for (const faction::Ruler& ruler : annals->rulers) {
        if (!page.rulers.empty()) page.rulers.back().last_year = ruler.first_year;
        page.rulers.push_back({ruler.name, ruler.traits, ruler.birth_year, ruler.first_year, std::nullopt,
                               mention_event(world, ruler.accession)});
    }
    if (const Event* end = world.global<EventLog>().find(nation.fallen))
        page.rulers.back().last_year = year_of(end->seconds);
    page.censuses = annals->censuses;
    return json_reply(page);
}

Reply nation_affairs_view(const World& world, const Request& request) {
    const Id id = find_nation(world, request, "faction");
    const auto* polity = world.find<faction::Polity>(id);
    if (!polity) return {"null"};
    const auto& society = world.get<faction::Society>(world.get<faction::Nation>(id).body);
    return json_reply(AffairsPage{.seat = society.holdings[polity->seat].name,
                                  .era = world.rules<Table<economy::Era>>().rows.at(polity->era).name,
                                  .policy = decision_name(world, polity->policy),
                                  .knowledge = world.get<economy::Economy>(id).knowledge,
                                  .culture = mention_belief(society.cultures, polity->culture),
                                  .faith = mention_belief(society.faiths, polity->faith),
                                  .level = polity->level,
                                  .temper = faction::temper_of(world, id),
                                  .unrest = polity->unrest,
                                  .weariness = polity->weariness,
                                  .unrest_target = reckon(world, faction::unrest_of(world, id)),
                                  .relations = relations_of(world, id),
                                  .options = option_views(world, id)});
}

std::vector<Route> nation_affairs_routes() {
    return {
        {"GET", "factions/{faction}/annals", nation_annals_view, "A nation's censuses and rulers",
         one<AnnalsPage>()},
        {"GET", "factions/{faction}/affairs", nation_affairs_view,
         "A nation's neighbours and choices; null until its history begins",
         one<std::optional<AffairsPage>>()},
    };
}

}  // namespace orrery::api
