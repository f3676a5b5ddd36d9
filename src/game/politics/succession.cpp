#include "game/politics/succession.hpp"

#include <algorithm>

#include "domains/faction/identity.hpp"
#include "domains/faction/polity.hpp"
#include "domains/faction/words.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/design/library.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/personnel/leaders.hpp"
#include "game/agendas/goals.hpp"
#include "game/automation/control.hpp"
#include "game/knowledge/discoveries.hpp"
#include "game/knowledge/sharing.hpp"
#include "game/missions/mission.hpp"
#include "game/scenarios/arrivals.hpp"
#include "game/scenarios/profile.hpp"
#include "kernel/detail.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::politics {
namespace {

std::string draw_name(const World& world, FactionType type, Id seat, Stream stream) {
    const std::vector<Id> powers = world.with<Power>();
    const std::vector<std::string>& forms = rules_of(world, type).names;
    const std::size_t first = stream.below(forms.size());
    for (std::size_t i = 0;; ++i) {
        std::string name =
            faction::fill_in(forms[(first + i) % forms.size()], {{"place", name_of(world, seat)}});
        if (i >= forms.size()) name += fmt::format(" {}", i / forms.size() + 1);
        if (std::ranges::none_of(powers, [&](Id power) { return name_of(world, power) == name; }))
            return name;
    }
}

/// A nation's entity belongs to its history, and outlasts its time in space.
void retire(World& world, Id faction) {
    for (const Id entity : world.with<Owner>())
        if (owner_of(world, entity) == faction && !world.has<mechatronic::Port>(entity) &&
            !world.has<personnel::Person>(entity))
            world.destroy(entity);
    if (!world.has<faction::Nation>(faction)) return world.destroy(faction);
    forget_in_politics(world, faction);
    world.remove<Power, Fealty, Automation>(faction);
}

}  // namespace

Power& open_power(World& world, Id faction) {
    return world.set(faction, Power{.founded = world.now(), .decrees = rules_of(world).decrees});
}

void hand_over_place(World& world, Id place, Id to) {
    if (world.has<mechatronic::Ship>(place)) {
        mechatronic::catch_up(world, place);
        leave_service(world, place, "changed hands.");
        mechatronic::drop_tasks(world, place);
        for (const Id craft : std::vector(world.get<mechatronic::Ship>(place).stowed))
            hand_over_place(world, craft, to);
    } else {
        infrastructure::catch_up(world, place);
        const auto location = world.get<mechatronic::Location>(place);
        discover(world, to, location.body, location.landed ? Acquaintance::surveyed : Acquaintance::tracked);
    }
    world.remove<Control>(place);
    world.set(place, Owner{to});
    if (const auto* community = world.find<personnel::Community>(place))
        for (const Id person : community->named) world.set(person, Owner{to});
    personnel::review_faction_bonuses(world);
}

bool may_found_faction(const World& world) {
    return std::ssize(world.with<Power>()) < rules_of(world).most_powers;
}

Id split_off(World& world, Id parent, FactionType type, const std::vector<Id>& places,
             const std::optional<std::string>& name) {
    const Id seat = places.front();
    const Stream stream = world.stream("new_faction", seat);
    const auto all_people = static_cast<double>(std::max<Count>(Census(world).of(parent).people, 1));
    Color color =
        faction::Identities(world, world.with<Power>(), stream).farthest_color(stream.fork("color"));
    // Paler than a nation's, to show against space.
    for (std::uint8_t& part : color) part += (255 - part) / 3;
    auto trait = [draws = stream.fork("traits")] mutable { return draws.uniform(); };
    const Id id = world.create();
    world.set(id, Name{name.value_or(draw_name(world, type, seat, stream.fork("name")))});
    world.set(id, faction::Faction{type,
                                   color,
                                   faction::draw_flag(color, stream.fork("flag")),
                                   {trait(), trait(), trait(), trait(), trait()}});
    world.set(
        id, Profile{fmt::format("It broke from {} on {}.", name_of(world, parent), format_date(world.now())),
                    rules_of(world, type).logo});
    world.set(id, Purse{});
    const std::vector<Id> contacts = world.get<Power>(parent).contacts;
    open_power(world, id).contacts = contacts;
    inherit_knowledge(world, id, parent);
    open_automation(world, id, Mode::automatic);
    double people = 0;
    for (const Id place : places) {
        people += static_cast<double>(personnel::people_at(world, place));
        hand_over_place(world, place, id);
    }
    pay(world, parent, id,
        std::llround(static_cast<double>(credits_of(world, parent)) * std::min(people / all_people, 1.0)),
        "partition");
    adopt_agenda(world, id, rules_of(world, type).agenda);
    add_to_record(world, parent, "splits");
    return id;
}

void merge(World& world, Id joiner, Id host) {
    announce(world, "faction_merged",
             fmt::format("{} became part of {}.", name_of(world, joiner), name_of(world, host)),
             {host, joiner}, {}, true);
    share_knowledge(world, joiner, host);
    const Estate estate = Census(world).of(joiner);
    for (const auto& places : {estate.colonies, estate.ships})
        for (const Id place : places) hand_over_place(world, place, host);
    for (const Id design : world.with<mechatronic::Design>())
        if (owner_of(world, design) == joiner) world.set(design, Owner{host});
    for (const Id subject : subjects_of(world, joiner))
        if (subject != host && overlord_of(world, host) == Id::none)
            world.set(subject, Fealty{host, world.now()});
    for (const Claim& claim : std::vector(world.get<Power>(joiner).claims))
        if (auto& claims = world.get<Power>(host).claims;
            !std::ranges::contains(claims, claim.body, &Claim::body))
            claims.push_back(claim);
    pay(world, joiner, host, credits_of(world, joiner), "merger");
    add_to_record(world, host, "mergers");
    retire(world, joiner);
}

void end_empty_factions(World& world) {
    const Census census(world);
    std::vector<std::pair<Id, Estate>> empty;
    for (const Id faction : world.with<Power>())
        if (census.of(faction).people == 0 && faction != world.global<Attention>().player &&
            !world.has<faction::Polity>(faction) && !is_yet_to_arrive(world, faction))
            empty.emplace_back(faction, census.of(faction));
    for (const auto& [faction, estate] : empty) {
        std::vector<Id> who = enemies_of(world, faction);
        who.insert(who.begin(), faction);
        announce(world, "faction_ended", fmt::format("Nobody is left of {}.", name_of(world, faction)),
                 std::move(who));
        for (const auto& places : {estate.ships, estate.colonies})
            for (const Id place : places)
                if (world.exists(place)) world.destroy(place);
        retire(world, faction);
    }
}

void forget_in_politics(World& world, Id gone) {
    if (!world.has<Power>(gone) && !world.has<orbital::Body>(gone)) return;
    for (const Id faction : world.with<Power>()) {
        Power& power = world.get<Power>(faction);
        std::erase_if(power.relations, [&](const Relation& relation) { return relation.other == gone; });
        std::erase_if(power.claims, [&](const Claim& claim) { return claim.body == gone; });
        std::erase(power.contacts, gone);
        if (overlord_of(world, faction) == gone) world.remove<Fealty>(faction);
    }
}

}  // namespace orrery::game::politics
