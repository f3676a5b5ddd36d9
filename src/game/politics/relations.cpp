#include "game/politics/relations.hpp"

#include <algorithm>
#include <numeric>

#include "domains/faction/polity.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/orbital/swarm.hpp"
#include "domains/personnel/leaders.hpp"
#include "game/sight/sight.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::politics {

double sum_of(const std::vector<Reason>& reasons) {
    return std::accumulate(reasons.begin(), reasons.end(), 0.0,
                           [](double sum, const Reason& reason) { return sum + reason.value; });
}

Checked<void> check_power(const World& world, Id issuer) {
    if (!world.has<Power>(issuer)) return refuse("That takes a faction of your own.");
    return {};
}

Checked<void> check_counterpart(const World& world, Id issuer, Id other) {
    if (auto own = check_power(world, issuer); !own) return own;
    if (other == issuer || !world.has<Power>(other))
        return refuse("Name another faction that lives in space.");
    return {};
}

FactionType type_of_faction(const World& world, Id faction) {
    return world.get<faction::Faction>(faction).type;
}

const Relation& relation_of(const World& world, Id faction, Id other) {
    static const Relation strangers;
    const auto* power = world.find<Power>(faction);
    if (!power) return strangers;
    const auto found = std::ranges::find(power->relations, other, &Relation::other);
    return found == power->relations.end() ? strangers : *found;
}

Relation& edit_relation(World& world, Id faction, Id other) {
    std::vector<Relation>& relations = world.get<Power>(faction).relations;
    const auto found = std::ranges::find(relations, other, &Relation::other);
    return found != relations.end() ? *found : relations.emplace_back(other, Stance::neutral, world.now());
}

void set_stance(World& world, Id a, Id b, Stance stance, EventId event) {
    for (const auto& [one, other] : {std::pair(a, b), std::pair(b, a)}) {
        Relation& relation = edit_relation(world, one, other);
        relation.stance = stance;
        relation.since = world.now();
        relation.event = event;
        relation.shares_data = false;
        if (stance != Stance::conflict) continue;
        relation.truce_until.reset();
        relation.informed_until.reset();
        if (overlord_of(world, one) == other) world.remove<Fealty>(one);
    }
}

Id overlord_of(const World& world, Id faction) {
    const auto* fealty = world.find<Fealty>(faction);
    return fealty ? fealty->overlord : Id::none;
}

std::vector<Id> subjects_of(const World& world, Id faction) {
    std::vector<Id> subjects = world.with<Fealty>();
    std::erase_if(subjects, [&](Id subject) { return overlord_of(world, subject) != faction; });
    return subjects;
}

bool are_friends(const World& world, Id a, Id b) {
    const Stance stance = stance_of(world, a, b);
    if (a == b || stance != Stance::neutral) return stance != Stance::conflict;
    const Id over_a = overlord_of(world, a);
    const Id over_b = overlord_of(world, b);
    return over_a == b || over_b == a || (over_a != Id::none && over_a == over_b);
}

bool is_in_truce(const World& world, Id a, Id b) {
    return relation_of(world, a, b).truce_until > world.now();
}

bool are_hostile(const World& world, Id a, Id b) {
    if (a == b || !world.has<Power>(a) || !world.has<Power>(b)) return false;
    if (stance_of(world, a, b) == Stance::conflict) return true;
    return (is_outlaw(world, a) || is_outlaw(world, b)) && !are_friends(world, a, b) &&
           !is_in_truce(world, a, b);
}

std::vector<Id> enemies_of(const World& world, Id faction) {
    std::vector<Id> enemies;
    if (const auto* power = world.find<Power>(faction))
        for (const Relation& relation : power->relations)
            if (relation.stance == Stance::conflict) enemies.push_back(relation.other);
    return enemies;
}

bool is_informed_of(const World& world, Id faction, Id other) {
    const Relation& relation = relation_of(world, faction, other);
    return faction == other || relation.shares_data || relation.informed_until > world.now() ||
           overlord_of(world, other) == faction;
}

void open_hostilities(World& world, Id aggressor, Id victim) {
    constexpr double treachery = -0.4;
    if (stance_of(world, aggressor, victim) == Stance::conflict) return;
    const bool betrays =
        is_in_truce(world, aggressor, victim) || stance_of(world, aggressor, victim) == Stance::allied;
    if (betrays) change_reputation(world, aggressor, treachery);
    remember(world, victim, aggressor, betrays ? "betrayed" : "attacked");
    if (const Id overlord = overlord_of(world, aggressor); overlord != Id::none && overlord != victim &&
                                                           !world.get<Power>(overlord).decrees.may_wage_war &&
                                                           !are_hostile(world, overlord, victim))
        note_breach(world, aggressor,
                    fmt::format("It made war on {} without leave.", name_of(world, victim)));
    for (const Id other : world.with<Power>())
        if (other != victim && other != aggressor && are_friends(world, other, victim))
            remember(world, other, aggressor, "attacked_friend");
    const EventId event =
        announce(world, "hostilities",
                 fmt::format("{} {} {}.", name_of(world, aggressor),
                             betrays ? "broke its word, and went to war with" : "went to war with",
                             name_of(world, victim)),
                 {aggressor, victim}, {}, true);
    set_stance(world, aggressor, victim, Stance::conflict, event);
}

void swear_fealty(World& world, Id subject, Id overlord) {
    const EventId event =
        announce(world, "fealty",
                 fmt::format("{} became a subject of {}.", name_of(world, subject), name_of(world, overlord)),
                 {subject, overlord}, {}, true);
    set_stance(world, subject, overlord, Stance::neutral, event);
    // There is one tier: its own subjects pass to its overlord.
    for (const Id lesser : subjects_of(world, subject)) world.set(lesser, Fealty{overlord, world.now()});
    world.set(subject, Fealty{overlord, world.now()});
    world.remove<Fealty>(overlord);
    Power& power = world.get<Power>(subject);
    power.withholds_tribute = false;
    if (!world.get<Power>(overlord).decrees.may_claim)
        for (Claim& claim : power.claims) claim.extent = Extent::tract;
    if (type_of_faction(world, subject) == FactionType::civilian)
        world.get<faction::Faction>(subject).type = FactionType::local_government;
}

void note_breach(World& world, Id subject, std::string sentence) {
    constexpr std::size_t most_kept = 5;
    auto* fealty = world.find<Fealty>(subject);
    if (!fealty || std::ranges::contains(fealty->breaches, sentence)) return;
    announce(world, "breach",
             fmt::format("{} is in breach with {}. {}", name_of(world, subject),
                         name_of(world, fealty->overlord), sentence),
             {subject, fealty->overlord});
    if (fealty->breaches.size() < most_kept) fealty->breaches.push_back(std::move(sentence));
    remember(world, fealty->overlord, subject, "breach");
}

void remember(World& world, Id faction, Id other, std::string_view reason) {
    if (faction == other || !world.has<Power>(faction) || !world.has<Power>(other)) return;
    std::string leader = Census(world).head_name(faction);
    std::vector<Recollection>& memories = edit_relation(world, faction, other).memories;
    if (std::ssize(memories) >= rules_of(world).most_memories) memories.erase(memories.begin());
    memories.push_back({std::string(reason), world.now(), std::move(leader)});
}

void change_reputation(World& world, Id faction, double change) {
    if (auto* power = world.find<Power>(faction))
        power->reputation = std::clamp(power->reputation + change, -1.0, 1.0);
}

void add_to_record(World& world, Id faction, std::string_view key, Count amount) {
    if (auto* power = world.find<Power>(faction)) power->record[key] += amount;
}

bool covers(const World& world, const Claim& claim, Id body) {
    if (claim.extent == Extent::tract) return false;
    if (claim.body == body) return true;
    const auto* member = world.find<orbital::SwarmMember>(body);
    const auto* satellite = world.find<orbital::Satellite>(body);
    return claim.extent == Extent::region &&
           ((member && member->swarm == claim.body) || (satellite && satellite->primary == claim.body));
}

bool is_in_domain(const World& world, Id faction, Id body) {
    return std::ranges::any_of(world.get<Power>(faction).claims,
                               [&](const Claim& claim) { return covers(world, claim, body); });
}

EventId announce(World& world, std::string kind, std::string text, std::vector<Id> who, Id body,
                 bool historic, EventId cause) {
    const Id player = world.global<Attention>().player;
    const bool is_players = std::ranges::any_of(who, [&](Id one) { return owner_of(world, one) == player; });
    return record_event(world, {.kind = std::move(kind),
                                .text = std::move(text),
                                .who = std::move(who),
                                .body = body,
                                .causes = {cause},
                                .minor = !historic && !is_players});
}

double weapons_mw(const World& world, Id place) {
    if (const auto* ship = world.find<mechatronic::Ship>(place))
        return ship->totals.working[mechatronic::Rating::weapon_mw];
    const auto* colony = world.find<infrastructure::Colony>(place);
    if (!colony) return 0;
    // Everyone turns out to work the guns, so it does not matter who was on duty.
    double defence = 0;
    const auto& processes = infrastructure::catalogue_of(world).processes;
    for (const infrastructure::Works& works : colony->works)
        defence += static_cast<double>(works.on()) *
                   processes[works.process].gives[infrastructure::Service::defence];
    return defence == 0 ? 0
                        : defence * multiplier(world, place, "defence") * rules_of(world).battery_mw_defence;
}

Census::Census(const World& its_world) : world(its_world) {
    for (const Id place : world.with<mechatronic::Port>()) {
        const auto* owner = world.find<Owner>(place);
        const bool is_ship = world.has<mechatronic::Ship>(place);
        if (!owner || (!is_ship && !world.has<infrastructure::Colony>(place))) continue;
        Estate& estate = estates_[owner->faction];
        (is_ship ? estate.ships : estate.colonies).push_back(place);
        const Count people = personnel::people_at(world, place);
        if (people == 0) continue;
        const double mw = weapons_mw(world, place);
        (is_ship ? estate.fleet_mw : estate.battery_mw) += mw;
        if (mw > 0) estate.armed.emplace_back(place, mw);
        if (estate.seat == Id::none || people > personnel::people_at(world, estate.seat)) estate.seat = place;
        estate.people += people;
    }
}

const Estate& Census::of(Id faction) const {
    static const Estate nothing;
    const auto found = estates_.find(faction);
    return found == estates_.end() ? nothing : found->second;
}

Id Census::head_of(Id faction) const {
    const Id seat = of(faction).seat;
    return seat == Id::none || world.has<faction::Nation>(faction) ? Id::none
                                                                   : personnel::speaker_of(world, seat);
}

std::string Census::head_name(Id faction) const {
    if (const auto* annals = world.find<faction::Annals>(faction); annals && !annals->rulers.empty())
        return annals->rulers.back().name;
    const Id head = head_of(faction);
    return head == Id::none ? "" : name_of(world, head);
}

faction::Personality Census::temper_of(Id faction) const {
    using faction::Personality;
    if (world.has<faction::Polity>(faction)) return faction::temper_of(world, faction);
    Personality temper = world.get<faction::Faction>(faction).personality;
    const auto* leader = world.find<personnel::Leader>(head_of(faction));
    if (!leader) return temper;
    for (const std::uint32_t trait : leader->traits)
        if (const auto* shift =
                rules_of(world).temper.find(world.rules<personnel::PeopleRules>().traits.ids[trait]))
            for (const auto part :
                 {&Personality::aggression, &Personality::expansionism, &Personality::diplomacy,
                  &Personality::mercantilism, &Personality::militarism})
                temper.*part = std::clamp(temper.*part + shift->*part, 0.0, 1.0);
    return temper;
}

double Census::seen_mw(Id faction, Id seer, bool with_batteries) const {
    double sum_mw = 0;
    for (const auto& [place, mw] : of(faction).armed)
        if ((with_batteries || world.has<mechatronic::Ship>(place)) && can_see(world, seer, place))
            sum_mw += mw;
    return sum_mw;
}

double Census::might_mw(Id faction, Id seer) const {
    double mw = seen_mw(faction, seer, true) + fleet_mw(overlord_of(world, faction), seer) / 2;
    for (const Relation& relation : world.get<Power>(faction).relations)
        if (relation.stance == Stance::allied) mw += fleet_mw(relation.other, seer) / 2;
    return mw;
}

}  // namespace orrery::game::politics
