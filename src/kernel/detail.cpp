#include "kernel/detail.hpp"

#include "core/sorting.hpp"
#include "kernel/owners.hpp"

namespace orrery {
namespace {

/// In the order that the budget serves them.
enum class Interest { required, pin, focus, ownership, need, hold };

struct Subject {
    const DetailDomain* domain;
    Id entity;
    int present_level;
    int granted_level = 0;
    DetailState state;
};

struct Claim {
    std::size_t subject;
    Interest interest;
    int level;
    std::string reason;
};

int level_named(const DetailDomain& domain, std::string_view name) {
    return static_cast<int>(std::ranges::find(domain.levels, name) - domain.levels.begin());
}

void gather_claims(const World& world, const DetailDomain& domain, std::vector<Subject>& subjects,
                   std::vector<Claim>& claims) {
    const auto& rules = world.rules<DetailRules>().domains.at(domain.name, "domain");
    const auto& attention = world.global<Attention>();
    for (const Id entity : domain.subjects(world)) {
        const DetailState& before = detail_state(world, entity, domain.name);
        const int present = domain.level(world, entity);
        const std::size_t claims_before = claims.size();
        int wanted = 0;
        const auto claim = [&](Interest interest, int level, std::string reason) {
            if (level > 0) claims.push_back({subjects.size(), interest, level, std::move(reason)});
            wanted = std::max(wanted, level);
        };
        DetailState state{.pin = before.pin};
        const Need need = domain.need(world, entity);
        if (need.required) claim(Interest::required, need.level, need.reason);
        if (state.pin) {
            state.reason = "pinned";
            claim(Interest::pin, *state.pin, state.reason);
        } else {
            if (std::ranges::contains(attention.focus, entity))
                claim(Interest::focus, level_named(domain, rules.focused), "in focus");
            if (owner_of(world, entity) == attention.player)
                claim(Interest::ownership, level_named(domain, rules.owned), "yours");
            claim(Interest::need, need.level, need.reason);
        }
        if (!state.pin && wanted < present) {
            const Seconds since = before.unwanted_since.value_or(world.now());
            if (static_cast<double>(world.now() - since) < rules.hold_days * seconds_per_day) {
                state.unwanted_since = since;
                claim(Interest::hold, present, "kept a while, in case it is needed again");
            }
        }
        if (claims.size() > claims_before || present > 0 || world.has<Details>(entity))
            subjects.push_back({&domain, entity, present, 0, std::move(state)});
    }
}

Checked<SetFocus> check_focus(const World& world, Id /*issuer*/, const SetFocus& order) {
    constexpr std::size_t most_in_focus = 16;
    if (order.entities.size() > most_in_focus)
        return refuse("At most {} things can be in focus.", most_in_focus);
    // What a player looks at may collide or be folded away while the order is on its way.
    SetFocus present = order;
    std::erase_if(present.entities, [&](Id entity) { return !world.exists(entity); });
    return present;
}

void apply_focus(World& world, const SetFocus& order) {
    world.edit_global<Attention>().focus = order.entities;
    review_detail(world);
}

struct PinPlan {
    Id entity;
    const DetailDomain* domain;
    std::optional<int> level;
};

Checked<PinPlan> check_pin(const World& world, Id /*issuer*/, const PinDetail& order) {
    const auto& domains = world.engine().details;
    const auto domain = std::ranges::find(domains, order.domain, &DetailDomain::name);
    if (domain == domains.end())
        return refuse("There is no domain '{}'{}", order.domain, suggest(order.domain, names_of(domains)));
    if (!std::ranges::binary_search(domain->subjects(world), order.entity))
        return refuse("Entity {} has no {} detail.", order.entity, domain->name);
    if (order.level && !std::ranges::contains(domain->levels, *order.level))
        return refuse("There is no level '{}'{}", *order.level, suggest(*order.level, domain->levels));
    const PinPlan plan{order.entity, &*domain,
                       order.level.transform([&](const auto& name) { return level_named(*domain, name); })};
    if (domain->self_switching)
        return domain->self_switching->check_pin(world, plan.entity, plan.level).transform([&] {
            return plan;
        });
    if (const Need need = domain->need(world, order.entity);
        need.required && plan.level && *plan.level < need.level)
        return refuse("It must stay at {}: {}.", domain->levels[need.level], need.reason);
    return plan;
}

void apply_pin(World& world, const PinPlan& plan) {
    if (plan.domain->self_switching) return plan.domain->self_switching->pin(world, plan.entity, plan.level);
    world.ensure<Details>(plan.entity).domains[plan.domain->name].pin = plan.level;
    review_detail(world);
}

Checked<SetDetailBudget> check_budget(const World& /*world*/, Id /*issuer*/, const SetDetailBudget& order) {
    if (order.units < 0) return refuse("A budget cannot be negative.");
    return order;
}

void apply_budget(World& world, const SetDetailBudget& order) {
    world.edit_global<Attention>().budget_units = order.units;
    review_detail(world);
}

void validate_detail(const Engine& engine, const DetailRules& rules, const Content& /*content*/,
                     const Checker& check) {
    check.within(rules.budget_units, 0, 1e15);
    std::vector<DetailDomain> reviewed = engine.details;
    std::erase_if(reviewed, [](const DetailDomain& domain) { return domain.self_switching.has_value(); });
    check.keys_are(rules.domains, names_of(reviewed), "domain");
    for (const DetailDomain& domain : reviewed) {
        const DomainDetailRules& own = *rules.domains.find(domain.name);
        check.one_of(own.focused, domain.levels, "level");
        check.one_of(own.owned, domain.levels, "level");
        check.within(own.hold_days, 0, 1e6);
    }
}

}  // namespace

const DetailState& detail_state(const World& world, Id entity, std::string_view domain) {
    static const DetailState coarsest;
    const auto* details = world.find<Details>(entity);
    const DetailState* state = details ? details->domains.find(domain) : nullptr;
    return state ? *state : coarsest;
}

Count detail_budget(const World& world) {
    return world.global<Attention>().budget_units.value_or(world.rules<DetailRules>().budget_units);
}

void review_detail(World& world) {
    std::vector<Subject> subjects;
    std::vector<Claim> claims;
    for (const DetailDomain& domain : world.engine().details)
        if (!domain.self_switching) gather_claims(world, domain, subjects, claims);
    sort_stably(claims, {}, &Claim::interest);

    Count left = detail_budget(world);
    for (Claim& claim : claims) {
        Subject& subject = subjects[claim.subject];
        const auto extra_cost = [&](int level) {
            return subject.domain->cost(world, subject.entity, level) -
                   subject.domain->cost(world, subject.entity, subject.granted_level);
        };
        int level = claim.level;
        while (level > subject.granted_level && claim.interest != Interest::required &&
               extra_cost(level) > left)
            --level;
        subject.state.over_budget |= level < claim.level && claim.interest != Interest::hold;
        if (level <= subject.granted_level) continue;
        left -= extra_cost(level);
        subject.granted_level = level;
        subject.state.reason = std::move(claim.reason);
    }

    for (Subject& subject : subjects) {
        if (subject.granted_level != subject.present_level) {
            subject.domain->convert(world, subject.entity, subject.granted_level);
            subject.state.unwanted_since.reset();
        }
        world.ensure<Details>(subject.entity).domains[subject.domain->name] = std::move(subject.state);
    }
}

void install_detail(Engine& engine) {
    engine.add_component<Attention>("attention");
    engine.add_component<Details>("details");
    engine.systems.push_back({"detail", [](World& world, Seconds) { review_detail(world); }});
    engine.farewells.push_back([](World& world, Id entity) {
        if (std::ranges::contains(world.global<Attention>().focus, entity))
            std::erase(world.edit_global<Attention>().focus, entity);
    });
    engine.add_order("set_focus", check_focus, apply_focus);
    engine.add_order("pin_detail", check_pin, apply_pin);
    engine.add_order("set_detail_budget", check_budget, apply_budget);
    engine.schema.add<DetailRules>("detail", std::bind_front(validate_detail, std::cref(engine)));
}

}  // namespace orrery
