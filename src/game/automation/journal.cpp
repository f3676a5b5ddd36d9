#include "game/automation/journal.hpp"

#include "core/json.hpp"
#include "game/automation/rules.hpp"
#include "game/sight/sight.hpp"
#include "kernel/detail.hpp"
#include "kernel/events.hpp"
#include "kernel/orders.hpp"

namespace orrery::game {
namespace {

/// Its names and ids, without its amounts.
void add_gist(Ref value, std::string& gist) {
    switch (value.type->kind) {
        case Kind::record:
            for (const Type::Field& field : value.type->fields) add_gist(value.field(field), gist);
            break;
        case Kind::list:
        case Kind::optional:
            for (std::size_t i = 0; i < value.size(); ++i) add_gist(value.element(i), gist);
            break;
        case Kind::id:
        case Kind::text:
        case Kind::choice:
            gist += to_json(value);
            break;
        default:
            break;
    }
}

std::string gist_of(const World& world, const Deed& suggestion) {
    const AnyOrder order(world.engine(), suggestion.order);
    std::string gist = order.kind();
    add_gist(order.fields(), gist);
    return gist;
}

void stamp(World& world, Id faction, Deed& deed) {
    deed.id = world.get<Automation>(faction).next_id++;
    deed.seconds = world.now();
}

Checked<void> check_suggestion(const World& world, Id faction, const Deed& suggestion) {
    const AnyOrder order(world.engine(), suggestion.order);
    return check_sight(world, faction, order.fields()).and_then([&] {
        return check_order(world, faction, order.fields());
    });
}

struct Answer {
    Id faction{};
    Deed suggestion;
    bool accepted = false;
};

Checked<Answer> check_answer(const World& world, Id issuer, const AnswerSuggestion& order) {
    const auto* automation = world.find<Automation>(issuer);
    if (!automation) return refuse("Only a player gets suggestions.");
    const auto found = std::ranges::find(automation->suggestions, order.suggestion, &Deed::id);
    if (found == automation->suggestions.end()) return refuse("That suggestion has lapsed.");
    if (const auto sound = order.accept ? check_suggestion(world, issuer, *found) : Checked<void>{}; !sound)
        return std::unexpected(sound.error());
    return Answer{issuer, *found, order.accept};
}

/// Accepting is no order by hand, so it takes nothing over.
void apply_answer(World& world, const Answer& answer) {
    Deed deed = answer.suggestion;
    Automation& automation = world.get<Automation>(answer.faction);
    std::erase_if(automation.suggestions, [&](const Deed& other) { return other.id == deed.id; });
    if (!answer.accepted) {
        deed.seconds = world.now();
        automation.dismissed.push_back(std::move(deed));
    } else if (give_order(world, answer.faction, AnyOrder(world.engine(), deed.order).fields())) {
        deed.order.clear();
        write_journal(world, answer.faction, std::move(deed));
    }
    prune_notices(world, answer.faction);
}

void forget_entity(World& world, Id entity) {
    for (const Id faction : world.with<Automation>()) {
        Automation& automation = world.get<Automation>(faction);
        for (auto* notices : {&automation.suggestions, &automation.dismissed, &automation.obstacles})
            std::erase_if(*notices, [&](const Deed& deed) { return deed.entity == entity; });
        for (Deed& deed : automation.journal)
            if (deed.entity == entity) deed.entity = faction;
    }
}

}  // namespace

void write_journal(World& world, Id faction, Deed deed) {
    const auto& rules = world.rules<AutomationRules>();
    stamp(world, faction, deed);
    if (!world.exists(deed.entity)) deed.entity = faction;
    Automation& automation = world.get<Automation>(faction);
    std::erase_if(automation.obstacles,
                  [&](const Deed& old) { return old.area == deed.area && old.entity == deed.entity; });
    automation.journal.push_back(std::move(deed));
    const bool players = faction == world.global<Attention>().player;
    if (std::ssize(automation.journal) > (players ? rules.journal_kept : rules.others_journal_kept))
        automation.journal.erase(automation.journal.begin());
}

void file_suggestion(World& world, Id faction, Deed deed, Ref order) {
    deed.order = order_json(
        std::ranges::find(world.engine().orders, order.type, &Engine::OrderKind::type)->name, order);
    const std::string gist = gist_of(world, deed);
    const auto is_alike = [&](const Deed& other) {
        return other.entity == deed.entity && other.area == deed.area && gist_of(world, other) == gist;
    };
    Automation& automation = world.get<Automation>(faction);
    if (std::ranges::any_of(automation.dismissed, is_alike)) return;
    if (const auto old = std::ranges::find_if(automation.suggestions, is_alike);
        old != automation.suggestions.end()) {
        deed.id = old->id;
        deed.seconds = world.now();
        *old = std::move(deed);
        return;
    }
    if (std::ssize(automation.suggestions) >= world.rules<AutomationRules>().most_suggestions) return;
    // One event tells of all that gather before the player answers.
    if (automation.suggestions.empty())
        record_event(
            world,
            {.kind = "suggestion", .text = "Suggested: " + deed.what, .who = {faction}, .minor = true});
    stamp(world, faction, deed);
    automation.suggestions.push_back(std::move(deed));
}

void note_obstacle(World& world, Id faction, Deed deed) {
    if (faction != world.global<Attention>().player) return;
    auto& obstacles = world.get<Automation>(faction).obstacles;
    const auto old = std::ranges::find_if(obstacles, [&](const Deed& other) {
        return other.entity == deed.entity && (other.area == deed.area || other.what == deed.what);
    });
    if (old == obstacles.end()) {
        stamp(world, faction, deed);
        obstacles.push_back(std::move(deed));
        return;
    }
    deed.id = old->id;
    deed.seconds = world.now();
    *old = std::move(deed);
}

void prune_notices(World& world, Id faction) {
    const auto& rules = world.rules<AutomationRules>();
    const auto days_old = [&](const Deed& deed) {
        return static_cast<double>(world.now() - deed.seconds) / seconds_per_day;
    };
    Automation& automation = world.get<Automation>(faction);
    std::erase_if(automation.dismissed,
                  [&](const Deed& deed) { return days_old(deed) > rules.dismissed_days; });
    std::erase_if(automation.obstacles, [&](const Deed& deed) {
        return days_old(deed) > rules.lapse_days || mode_of(world, deed.entity, deed.area) == Mode::manual;
    });
    std::erase_if(automation.suggestions, [&](const Deed& deed) {
        return days_old(deed) > rules.lapse_days || mode_of(world, deed.entity, deed.area) != Mode::suggest ||
               !check_suggestion(world, faction, deed);
    });
}

void install_journal(Engine& engine) {
    engine.add_order("answer_suggestion", check_answer, apply_answer);
    engine.farewells.push_back(forget_entity);
}

}  // namespace orrery::game
