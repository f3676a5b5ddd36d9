/// Carries out what nations decide, and lets their treaties and memories lapse.

#include "core/sorting.hpp"
#include "domains/faction/chooser.hpp"
#include "domains/faction/options.hpp"
#include "domains/faction/stage.hpp"

namespace orrery::faction {
namespace {

void let_lapse(Stage& stage, Id nation) {
    const DiplomacyRules& rules = stage.rules.diplomacy;
    Polity& polity = stage.polity(nation);
    for (const Tie& tie : std::vector(polity.ties)) {
        const int years = stage.year - tie.since_year;
        const bool pact = tie.kind == TieKind::trade_pact || tie.kind == TieKind::alliance;
        // A pact is renewed for as long as it is welcome.
        const bool soured = pact && years >= rules.pact_years &&
                            sum_of(opinion_of(stage.world, nation, tie.other)) <
                                rules.alliance_opinion + (tie.kind == TieKind::alliance ? years / 2 : 0);
        if (soured || (tie.kind == TieKind::truce && years >= rules.truce_years) ||
            (tie.kind == TieKind::tributary && years >= rules.pact_years))
            stage.loosen(nation, tie.other, tie.kind);
    }
    std::erase_if(polity.memories, [&](const Memory& memory) {
        const auto years = stage.world.rules<Table<Opinion>>().at(memory.reason, "opinion").years;
        return !stage.lives(memory.other) || stage.year - memory.year >= years.value_or(0);
    });
}

/// The events behind the reasons that weigh most one way: `sign` is 1 for liking and -1 for hatred.
std::vector<EventId> events_behind(const Stage& stage, Id nation, Id other, double sign) {
    std::vector<Reason> reasons = opinion_of(stage.world, nation, other);
    sort_stably(reasons, std::greater{}, [&](const Reason& reason) { return sign * reason.value; });
    std::vector<EventId> events;
    for (const Reason& reason : reasons)
        if (sign * reason.value >= 5 && events.size() < 2 &&
            stage.world.global<EventLog>().find(reason.event))
            events.push_back(reason.event);
    return events;
}

/// Their province where the road between the two capitals crosses the border.
ProvinceIndex march_of(const Stage& stage, Id nation, Id other) {
    const ProvinceIndex march = stage.atlas.links[stage.polity(nation).neighbour(other)->link].to;
    return stage.holding(march).owner == other ? march : stage.polity(other).seat;
}

double part_of(const Option& option, Factor factor) {
    const auto found = std::ranges::find(option.parts, name_of(factor), &Reason::label);
    return found == option.parts.end() ? 0 : found->value;
}

/// Where no old quarrel explains a war, this tells of what weighed most in the choice.
EventId tell_of_dispute(Stage& stage, Id nation, const Option& option, ProvinceIndex prize) {
    constexpr std::array motives{Factor::aggression, Factor::their_unrest, Factor::crowding,
                                 Factor::strength,   Factor::opinion,      Factor::other_faith};
    const Factor motive = std::ranges::max(
        motives, {}, [&](Factor factor) { return part_of(option, factor) * stage.stream.uniform(0.3, 1); });
    const Polity& theirs = stage.polity(option.target);
    const EventId cause = motive == Factor::aggression     ? stage.ruler(nation).accession
                          : motive == Factor::their_unrest ? theirs.trouble
                          : motive == Factor::other_faith  ? stage.polity(nation).conversion
                                                           : 0;
    return stage.tell("dispute_" + name_of(motive),
                      {{nation, option.target},
                       prize,
                       {cause},
                       {{"faith", stage.society.faiths[stage.polity(nation).faith].name}}});
}

void attack(Stage& stage, Id nation, const Option& option, EventId betrayal = 0) {
    const Id other = option.target;
    const ProvinceIndex claimed = stage.polity(nation).neighbour(other)->claimed;
    const bool has_claim = claimed != no_province && stage.holding(claimed).owner == other;
    const ProvinceIndex prize = has_claim ? claimed : march_of(stage, nation, other);
    const bool may_kneel =
        !stage.polity(other).tie(TieKind::overlord) && !stage.polity(other).tie(TieKind::vassal);
    const WarGoal goal = has_claim ? WarGoal::claim
                         : part_of(option, Factor::other_faith) > 0 && stage.stream.chance(0.5)
                             ? WarGoal::holy
                         : part_of(option, Factor::strength) > 0 && may_kneel && stage.stream.chance(0.2)
                             ? WarGoal::subjugation
                             : WarGoal::conquest;
    std::vector<EventId> causes = events_behind(stage, nation, other, -1);
    if (betrayal != 0) causes.push_back(betrayal);
    if (causes.empty()) causes.push_back(tell_of_dispute(stage, nation, option, prize));
    declare_war(stage, nation, other, goal, prize, std::move(causes));
}

void betray(Stage& stage, Id nation, const Option& option) {
    const Id other = option.target;
    const EventId event = stage.tell("betrayal", {{nation, other},
                                                  stage.polity(other).seat,
                                                  {stage.polity(nation).tie(other, TieKind::alliance)->event,
                                                   stage.ruler(nation).accession}});
    stage.remember(other, nation, "betrayed", event);
    for (const Neighbour& witness : stage.polity(nation).neighbours)
        if (witness.other != other && stage.lives(witness.other))
            stage.remember(witness.other, nation, "oathbreaker", event);
    attack(stage, nation, option, event);
}

void demand_tribute(Stage& stage, Id nation, Id other) {
    const double pride = 0.5 + temper_of(stage.world, other).militarism;
    const bool paid = stage.polity(nation).power >
                      stage.rules.diplomacy.submission_odds * pride * stage.polity(other).power;
    const ProvinceIndex seat = stage.polity(other).seat;
    const EventId event = stage.tell(paid ? "tribute" : "tribute_refused", {{nation, other}, seat});
    if (paid) return stage.bind(nation, other, TieKind::tributary, event);
    stage.remember(nation, other, "defied", event);
    if (!stage.polity(nation).tie(TieKind::war) &&
        stage.stream.chance(temper_of(stage.world, nation).aggression))
        declare_war(stage, nation, other, WarGoal::tribute, march_of(stage, nation, other), {event});
}

void press_claim(Stage& stage, Id nation, Id other) {
    const ProvinceIndex province = march_of(stage, nation, other);
    Holding& held = stage.holding(province);
    held.claim = stage.tell(held.culture == stage.polity(nation).culture ? "claim_kin" : "claim",
                            {{nation, other},
                             province,
                             {stage.ruler(nation).accession},
                             {{"culture", stage.society.cultures[held.culture].name}}});
    held.claimant = nation;
    held.claim_year = stage.year;
    stage.remember(other, nation, "claims_our_land", held.claim);
}

void unite(Stage& stage, Id nation, Id other) {
    const Polity& polity = stage.polity(nation);
    const Tie* vassalage = polity.tie(other, TieKind::vassal);
    const EventId bond = (vassalage ? vassalage : polity.tie(other, TieKind::alliance))->event;
    absorb(stage, other, nation,
           stage.tell(vassalage ? "vassal_absorbed" : "union",
                      {{nation, other}, stage.polity(other).seat, {bond}}));
}

void carry_out(Stage& stage, Id nation, const Option& option) {
    const Id other = option.target;
    stage.polity(nation).policy = other == Id::none ? option.action : Action::rest;
    const auto treaty = [&](std::string_view sentence, TieKind kind) {
        stage.bind(nation, other, kind,
                   stage.tell(sentence, {{nation, other},
                                         march_of(stage, nation, other),
                                         events_behind(stage, other, nation, 1)}));
    };
    switch (option.action) {
        case Action::trade_pact:
            return treaty("trade_pact", TieKind::trade_pact);
        case Action::alliance:
            return treaty("alliance", TieKind::alliance);
        case Action::vassalise:
            return treaty("vassalage", TieKind::vassal);
        case Action::claim:
            return press_claim(stage, nation, other);
        case Action::demand_tribute:
            return demand_tribute(stage, nation, other);
        case Action::unite:
            return unite(stage, nation, other);
        case Action::war:
            return attack(stage, nation, option);
        case Action::betray:
            return betray(stage, nation, option);
        case Action::rebel:
            return declare_war(stage, nation, other, WarGoal::independence, stage.polity(nation).seat,
                               {stage.polity(nation).tie(other, TieKind::overlord)->event,
                                stage.polity(other).hardship > 0.1 ? stage.polity(other).trouble : 0});
        default:
            return;
    }
}

}  // namespace

void take_decisions(Stage& stage) {
    stage.each_nation([&](Id nation) {
        if ((stage.age_years() + stage.world.get<Nation>(nation).index) %
                stage.rules.diplomacy.years_between_decisions !=
            0)
            return;
        let_lapse(stage, nation);
        const std::vector<Option> options = options_of(stage.world, nation);
        std::vector<double> chances;
        chances.reserve(options.size());
        for (const Option& option : options) chances.push_back(option.chance);
        carry_out(stage, nation, options[draw_option(chances, stage.stream)]);
    });
}

}  // namespace orrery::faction
