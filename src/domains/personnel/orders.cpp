#include "domains/personnel/orders.hpp"

#include "domains/personnel/crew.hpp"
#include "domains/personnel/mandates.hpp"
#include "domains/personnel/person.hpp"
#include "kernel/events.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::personnel {
namespace {

using Act = std::function<void(World&)>;

void act(World& world, const Act& what) { what(world); }

Checked<void> check_place(const World& world, Id issuer, Id place) {
    if (world.has<Community>(place) && may_command(world, issuer, place)) return {};
    return refuse("You have no ship or colony with that id.");
}

Checked<void> check_person(const World& world, Id issuer, Id person) {
    if (world.has<Person>(person) && may_command(world, issuer, world.get<Person>(person).place)) return {};
    return refuse("You have no person with that id.");
}

Checked<void> check_leader(const World& world, Id issuer, Id person) {
    if (auto known = check_person(world, issuer, person); !known || world.has<Leader>(person)) return known;
    return refuse("{} is not a leader.", name_of(world, person));
}

/// A large group is dealt with through its leader.
Checked<void> check_staffing(const World& world, Id issuer, const Staffing& order) {
    if (auto place = check_place(world, issuer, order.place); !place) return place;
    if (order.people < 1) return refuse("That must be at least one person.");
    const Count most = world.rules<PeopleRules>().work.large_group;
    if (order.people <= most) return {};
    const Id speaker = speaker_of(world, order.place);
    if (speaker == Id::none)
        return refuse("More than {} people at once are dealt with through a leader, and {} has none.", most,
                      place_name(world, order.place));
    if (!is_serving(world, speaker))
        return refuse("More than {} people at once are dealt with through {}, who {}.", most,
                      name_of(world, speaker),
                      is_asleep(world, speaker) ? "is in cryo-sleep" : "has lost faith in you");
    return {};
}

/// Charges the place's owner, and then acts.
Checked<Act> at_price(const World& world, Id place, Count credits, const char* cause, Act what) {
    const Id payer = owner_of(world, place);
    if (auto funds = check_funds(world, payer, credits); !funds) return std::unexpected(funds.error());
    return [=, paid_for = std::move(what)](World& changed) {
        pay(changed, payer, Id::none, credits, cause);
        paid_for(changed);
    };
}

Checked<Act> check_hire(const World& world, Id issuer, const Hire& order) {
    if (auto staffing = check_staffing(world, issuer, order); !staffing)
        return std::unexpected(staffing.error());
    const auto& rules = world.rules<PeopleRules>();
    const std::string place = place_name(world, order.place);
    if (const Count adults = recruits_at(world, order.place); order.people > adults)
        return refuse("{} has {} civilians of working age to hire.", place, fmt::group_digits(adults));
    if (world.get<Community>(order.place).crew_morale < rules.welfare.mutinous_below &&
        crew_at(world, order.place) > 0)
        return refuse("Nobody at {} will sign on while its crew are so badly treated.", place);
    return at_price(world, order.place, order.people * rules.work.hiring_cr, "hiring",
                    [order](World& changed) { enlist(changed, order.place, order.people); });
}

void release_from_posts(World& world, Id place, Party party) {
    auto& community = world.get<Community>(place);
    community.posts = community.crew;
    discharge(world, place, std::move(party));
}

Checked<Act> check_retire(const World& world, Id issuer, const Retire& order) {
    if (auto staffing = check_staffing(world, issuer, order); !staffing)
        return std::unexpected(staffing.error());
    if (order.people > crew_at(world, order.place))
        return refuse("{} has only {} crew.", place_name(world, order.place),
                      fmt::group_digits(crew_at(world, order.place)));
    return [order](World& changed) {
        release_from_posts(changed, order.place, take_crew(changed, order.place, order.people, Pick::spare));
    };
}

Checked<Act> check_roster(const World& world, Id issuer, const SetRoster& order) {
    if (auto place = check_place(world, issuer, order.place); !place) return std::unexpected(place.error());
    std::optional<ByDuty> roster;
    if (order.shares) {
        const auto& duties = world.rules<PeopleRules>().duties;
        roster.emplace();
        double total = 0;
        for (std::size_t i = 0; i < order.shares->size(); ++i) {
            const std::string& id = order.shares->ids[i];
            const auto duty = duties.index_of(id);
            if (!duty) return refuse("There is no duty '{:.60}'{}", id, suggest(id, duties.ids));
            if (order.shares->rows[i] < 0) return refuse("A share cannot be negative.");
            total += (*roster)[*duty] = order.shares->rows[i];
        }
        if (total > 1 + 1e-6)
            return refuse("The shares add up to {:.3g}, which is more than the whole crew.", total);
    }
    return [place = order.place, roster](World& changed) { changed.get<Community>(place).roster = roster; };
}

Act put_to_bed(Id place, Count crew, Count civilians) {
    return [=](World& world) {
        auto& community = world.get<Community>(place);
        community.crew_to_sleep = crew;
        community.civilians_to_sleep = civilians;
        review_leadership(world, place);
        review_faction_bonuses(world);
    };
}

Checked<Act> check_sleep(const World& world, Id issuer, const Sleep& order) {
    if (auto place = check_place(world, issuer, order.place); !place) return std::unexpected(place.error());
    const auto& community = world.get<Community>(order.place);
    const Count civilians_here = civilians_at(world, order.place);
    const Sleepers asleep = sleepers_of(community, civilians_here);
    const Count crew = order.crew.value_or(0);
    const Count civilians = order.civilians.value_or(0);
    if (crew < 0 || civilians < 0 || (crew == 0 && civilians == 0))
        return refuse("That must be at least one person.");
    if (crew > community.crew - asleep.crew || civilians > civilians_here - asleep.civilians)
        return refuse("Only {} crew and {} civilians are awake.", community.crew - asleep.crew,
                      civilians_here - asleep.civilians);
    if (const Count beds = community.support.cryo_beds - asleep.crew - asleep.civilians;
        crew + civilians > beds)
        return refuse("{} has {} free cryo-beds.", place_name(world, order.place), beds);
    return put_to_bed(order.place, asleep.crew + crew,
                      civilians > 0 ? asleep.civilians + civilians : community.civilians_to_sleep);
}

Checked<Act> check_wake(const World& world, Id issuer, const Wake& order) {
    if (auto place = check_place(world, issuer, order.place); !place) return std::unexpected(place.error());
    const auto& community = world.get<Community>(order.place);
    if (community.crew_to_sleep + community.civilians_to_sleep == 0)
        return refuse(
            "Nobody at {} has been ordered to sleep. Civilians who have no berth sleep until there is one.",
            place_name(world, order.place));
    if (!order.crew && !order.civilians) return put_to_bed(order.place, 0, 0);
    const Count crew = order.crew.value_or(0);
    const Count civilians = order.civilians.value_or(0);
    if (crew < 0 || civilians < 0) return refuse("A number of people cannot be negative.");
    if (crew > community.crew_to_sleep || civilians > community.civilians_to_sleep)
        return refuse("Only {} crew and {} civilians have been ordered to sleep.", community.crew_to_sleep,
                      community.civilians_to_sleep);
    return put_to_bed(order.place, community.crew_to_sleep - crew, community.civilians_to_sleep - civilians);
}

Checked<void> check_nameless(const World& world, const Choosing& order) {
    const auto& community = world.get<Community>(order.place);
    const std::string place = place_name(world, order.place);
    if (const Count most = world.rules<PeopleRules>().work.most_singled_out;
        std::ssize(community.named) >= most)
        return refuse("{} has {} named people already; fold one back first.", place, most);
    const Count nameless = nameless_crew(world, community);
    if (order.civilian.value_or(false)) {
        if (people_at(world, order.place) - std::ssize(community.named) > nameless) return {};
        return refuse("{} has no civilian without a name.", place);
    }
    if (nameless == 0) return refuse("{} has no crew without a name.", place);
    if (!order.trade || community.groups.empty()) return {};
    for (std::size_t i = 0; i < community.groups.size(); ++i)
        if (trade_of_group(i) == slot(*order.trade) && community.groups[i].people > 0) return {};
    return refuse("{} has no crew in {} without a name.", place, name_of(*order.trade));
}

Checked<Act> check_single_out(const World& world, Id issuer, const SingleOutPerson& order) {
    if (auto place = check_place(world, issuer, order.place); !place) return std::unexpected(place.error());
    if (auto someone = check_nameless(world, order); !someone) return std::unexpected(someone.error());
    return [order](World& changed) {
        single_out(changed, order.place, !order.civilian.value_or(false), order.trade);
    };
}

Checked<Act> check_appoint(const World& world, Id issuer, const AppointLeader& order) {
    if (auto place = check_place(world, issuer, order.place); !place) return std::unexpected(place.error());
    const bool chosen = order.trade || order.civilian.value_or(false);
    if (!has_candidate(world, order.place))
        return refuse("{} has nobody who could lead.", place_name(world, order.place));
    if (chosen)
        if (auto someone = check_nameless(world, order); !someone) return std::unexpected(someone.error());
    const Count price = world.rules<PeopleRules>().leaders.appointment_cr;
    return at_price(world, order.place, price, "leaders", [order, chosen](World& changed) {
        const Stream stream = changed.stream("leader", order.place);
        if (!chosen) {
            appoint_leader(changed, owner_of(changed, order.place), order.place, stream);
            return;
        }
        const Id person = single_out(changed, order.place, !order.civilian.value_or(false), order.trade);
        promote(changed, person, stream.fork(person));
    });
}

Checked<Act> check_promote(const World& world, Id issuer, const PromotePerson& order) {
    if (auto person = check_person(world, issuer, order.person); !person)
        return std::unexpected(person.error());
    if (world.has<Leader>(order.person))
        return refuse("{} is a leader already.", name_of(world, order.person));
    const auto& person = world.get<Person>(order.person);
    // The draws are the person's own, so dismissing and promoting again brings back the same character.
    return at_price(world, person.place, world.rules<PeopleRules>().leaders.appointment_cr, "leaders",
                    [id = order.person, seed = person.seed](World& changed) {
                        promote(changed, id, changed.stream("leader").fork(seed));
                    });
}

Checked<Act> check_dismiss(const World& world, Id issuer, const DismissLeader& order) {
    if (auto leader = check_leader(world, issuer, order.person); !leader)
        return std::unexpected(leader.error());
    return [id = order.person](World& changed) {
        if (changed.get<Leader>(id).mandate) decline_mandate(changed, id);
        unseat(changed, id);
    };
}

Checked<Act> check_fold(const World& world, Id issuer, const FoldPerson& order) {
    if (auto person = check_person(world, issuer, order.person); !person)
        return std::unexpected(person.error());
    if (auto foldable = can_fold(world, order.person); !foldable) return std::unexpected(foldable.error());
    return [id = order.person](World& changed) { fold_person(changed, id); };
}

Checked<Act> check_retire_person(const World& world, Id issuer, const RetirePerson& order) {
    if (auto person = check_person(world, issuer, order.person); !person)
        return std::unexpected(person.error());
    if (!world.get<Person>(order.person).crew)
        return refuse("{} is a civilian already.", name_of(world, order.person));
    return [id = order.person](World& changed) {
        changed.get<Person>(id).kept = true;
        release_from_posts(changed, changed.get<Person>(id).place, take_named_crew(changed, id));
    };
}

Checked<Act> check_decline(const World& world, Id issuer, const DeclineMandate& order) {
    if (auto leader = check_leader(world, issuer, order.person); !leader)
        return std::unexpected(leader.error());
    if (!world.get<Leader>(order.person).mandate)
        return refuse("{} has no mandate.", name_of(world, order.person));
    return [id = order.person](World& changed) { decline_mandate(changed, id); };
}

Checked<Act> check_action(const World& world, Id issuer, const LeaderAction& order) {
    if (auto leader = check_leader(world, issuer, order.person); !leader)
        return std::unexpected(leader.error());
    const auto price = price_of_action(world, order.person);
    if (!price) return std::unexpected(price.error());
    return at_price(
        world, world.get<Person>(order.person).place, *price, "leaders", [id = order.person](World& changed) {
            const auto& person = changed.get<Person>(id);
            const Action& action = changed.rules<PeopleRules>().duties.rows[slot(person.trade)].action;
            const Seconds until = changed.now() + span_of_days(action.days);
            changed.get<Community>(person.place)
                .measures.push_back({person.trade, until, until + span_of_days(action.rest_days)});
            review_leadership(changed, person.place);
            record_event(changed,
                         {.kind = "leader_action",
                          .text = fmt::format("{} began at {}, under {}.", action.name,
                                              place_name(changed, person.place), name_of(changed, id)),
                          .who = {id, person.place},
                          .minor = true});
        });
}

}  // namespace

Checked<void> can_fold(const World& world, Id id) {
    if (world.has<Leader>(id))
        return refuse("{} is a leader, and must be dismissed first.", name_of(world, id));
    const auto& person = world.get<Person>(id);
    const auto& community = world.get<Community>(person.place);
    if (person.crew && community.level == Level::people &&
        community.crew <= world.rules<PeopleRules>().work.most_named)
        return refuse("In a crew as small as that of {}, everyone has a name.",
                      place_name(world, person.place));
    return {};
}

Checked<Count> price_of_action(const World& world, Id leader) {
    const auto& person = world.get<Person>(leader);
    const Action& action = world.rules<PeopleRules>().duties.rows[slot(person.trade)].action;
    if (is_asleep(world, leader)) return refuse("{} is in cryo-sleep.", name_of(world, leader));
    if (!is_serving(world, leader))
        return refuse("{} has lost faith in you, and will do nothing until a mandate is met.",
                      name_of(world, leader));
    for (const Measure& measure : world.get<Community>(person.place).measures)
        if (measure.duty == person.trade && measure.rested > world.now())
            return refuse("{} cannot be ordered again until {}.", action.name, format_date(measure.rested));
    return action.cr_a_head * people_at(world, person.place);
}

void install_people_orders(Engine& engine) {
    engine.add_order("hire", check_hire, act);
    engine.add_order("retire", check_retire, act);
    engine.add_order("set_roster", check_roster, act);
    engine.add_order("sleep", check_sleep, act);
    engine.add_order("wake", check_wake, act);
    engine.add_order("single_out_person", check_single_out, act);
    engine.add_order("appoint_leader", check_appoint, act);
    engine.add_order("fold_person", check_fold, act);
    engine.add_order("retire_person", check_retire_person, act);
    engine.add_order("promote_person", check_promote, act);
    engine.add_order("dismiss_leader", check_dismiss, act);
    engine.add_order("leader_action", check_action, act);
    engine.add_order("decline_mandate", check_decline, act);
}

}  // namespace orrery::personnel
