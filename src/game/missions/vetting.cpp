#include "game/missions/vetting.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/orders.hpp"
#include "domains/infrastructure/sites.hpp"
#include "domains/mechatronic/design/library.hpp"
#include "domains/orbital/swarm.hpp"
#include "game/automation/control.hpp"
#include "game/combat/orders.hpp"
#include "game/deals/contracts.hpp"
#include "game/knowledge/charts.hpp"
#include "game/missions/sources.hpp"
#include "game/missions/state.hpp"
#include "game/missions/volatiles.hpp"
#include "game/missions/words.hpp"
#include "kernel/names.hpp"
#include "kernel/orders.hpp"
#include "kernel/owners.hpp"
#include "script/mods.hpp"

namespace orrery::game::missions {
namespace {

struct GivenField {
    std::string_view name;
    bool is_given;
    /// Follows "Say".
    std::string_view asked = "";
};

std::vector<GivenField> given_fields(const Step& step) {
    return {{"body", step.body != Id::none, "at which body"},
            {"from", step.from != Id::none, "where from"},
            {"to", step.to != Id::none, "where to"},
            {"good", step.good.has_value(), "which good"},
            {"tonnes", step.tonnes.has_value()},
            {"land", step.land},
            {"crew", step.crew.has_value()},
            {"civilians", step.civilians.has_value()},
            {"name", step.name.has_value()},
            {"footing", step.footing.has_value()},
            {"days", step.days.has_value()},
            {"module", step.module.has_value()},
            {"building", step.building.has_value()},
            {"design", step.design != Id::none},
            {"count", step.count.has_value()},
            {"charter", step.charter.has_value()},
            {"mod_step", step.mod_step.has_value(), "which step of a mod"}};
}

Checked<void> check_fields(const Step& step) {
    const StepFields& fields = fields_of(step.kind);
    for (const GivenField& field : given_fields(step)) {
        if (field.is_given && !std::ranges::contains(fields.takes, field.name))
            return refuse("A step of kind '{}' takes no '{}'.", name_of(step.kind), field.name);
        if (!field.is_given && std::ranges::contains(fields.needs, field.name))
            return refuse("Say {}.", field.asked);
    }
    return {};
}

Checked<void> check_amounts(const World& world, const Step& step) {
    constexpr Count most_people = 1'000'000'000, most_built = 10'000;
    constexpr double most_days = 100 * days_per_year;
    if (step.good)
        if (const auto good = find_good(world, *step.good); !good) return std::unexpected(good.error());
    if (const auto kg = kg_in(step.tonnes.value_or(1)); !kg) return std::unexpected(kg.error());
    if (step.tonnes && !step.good) return refuse("Say which good those tonnes are of.");
    for (const Count people : {step.crew.value_or(0), step.civilians.value_or(0)})
        if (people < 0 || people > most_people)
            return refuse("A number of people is from 0 to {}.", fmt::group_digits(most_people));
    if ((step.crew || step.civilians) && step.crew.value_or(0) + step.civilians.value_or(0) == 0)
        return refuse("Take at least one person, or leave the numbers out.");
    if (step.count && (*step.count < 1 || *step.count > most_built))
        return refuse("Build from 1 to {} at a time.", fmt::group_digits(most_built));
    if (step.days && !(*step.days > 0 && *step.days <= most_days))
        return refuse("A step lasts more than 0 and at most {:.0f} days.", most_days);
    if (const auto& charters = world.rules<Table<CharterRules>>();
        step.charter && !charters.find(*step.charter))
        return refuse("There is no charter '{:.60}'{}", *step.charter, suggest(*step.charter, charters.ids));
    if (step.name)
        if (auto named = check_name(*step.name); !named) return named;
    return step.only_if ? check_condition(world.content(), *step.only_if) : Checked<void>{};
}

/// A body that is only sighted may be named: the ship waits until it is tracked.
Checked<void> check_destination(const World& world, Id faction, Id body) {
    if (body == Id::none) return {};
    if (auto known = check_acquainted(world, faction, body, Acquaintance::detected); !known) return known;
    if (world.has<orbital::Swarm>(body)) return {};
    return mechatronic::check_wish(world, {body});
}

Checked<void> check_ends(const World& world, Id faction, const Step& step) {
    using enum StepKind;
    const bool deals =
        std::ranges::contains(std::array{mine, skim, haul, refuel, terraform, contract}, step.kind);
    for (const Id place : {step.from, step.kind > dock ? Id::none : step.to}) {
        if (place == Id::none || (deals && world.has<economy::Market>(place))) continue;
        if (step.kind == trade) {
            if (economy::market_at(world, place) == Id::none) return refuse("There is no market there.");
        } else if (auto own = mechatronic::check_place(world, faction, place); !own) {
            return own;
        }
    }
    const bool is_same = step.kind == trade
                             ? economy::market_at(world, step.from) == economy::market_at(world, step.to)
                             : step.from == step.to;
    if (step.from != Id::none && is_same) return refuse("That takes two different places.");
    return {};
}

Checked<void> check_digging(const World& world, Id faction, const Step& step) {
    const GoodRow good = good_row(world.content(), step.good.value_or(""));
    if (step.tonnes && *step.tonnes < 1) return refuse("The least that can be dug is a tonne.");
    if (step.body == Id::none || acquaintance(world, faction, step.body) < Acquaintance::tracked) return {};
    const std::string& body = name_of(world, step.body);
    if (const bool skims = step.kind == StepKind::skim; skims != mechatronic::is_skimmed(world, step.body))
        return skims ? refuse("Only a giant's air can be skimmed, and {} is no giant.", body)
                     : refuse("{} has no ground to mine; its air can be skimmed.", body);
    if (!world.has<orbital::Swarm>(step.body) && known_yield(world, faction, step.body, good) == 0.0)
        return refuse("{} has no {} to take.", body, mechatronic::good_in_words(world, good));
    return {};
}

Checked<void> check_work(const World& world, Id faction, const Step& step) {
    if (std::ranges::count(
            std::array{step.module.has_value(), step.building.has_value(), step.design != Id::none}, true) !=
        1)
        return refuse("Say what to build: one module, building or design.");
    if (step.building) {
        if (!infrastructure::catalogue_of(world).find(*step.building))
            return refuse("There is no building '{:.60}'.", *step.building);
        return step.to == Id::none ? refuse("Say at which colony.")
                                   : infrastructure::check_colony(world, faction, step.to);
    }
    if (!step.module) {
        if (world.has<mechatronic::Design>(step.design) && may_command(world, faction, step.design))
            return {};
        return refuse("There is no such design in your library.");
    }
    if (const auto& modules = world.rules<Table<mechatronic::Module>>(); !modules.find(*step.module))
        return refuse("There is no module '{:.60}'{}", *step.module, suggest(*step.module, modules.ids));
    return step.to == Id::none ? Checked<void>{} : mechatronic::check_ship(world, faction, step.to);
}

Checked<void> check_contract(const World& world, Id faction, Id id) {
    const auto* contract = world.find<deals::Contract>(id);
    if (contract && contract->terms.job == deals::Job::bounty)
        return refuse("For a bounty, attack the ship.");
    if (contract && contract->taker == faction && !contract->is_over()) return {};
    return check_order(world, faction, deals::TakeContract{{id}});
}

Checked<void> check_purpose(const World& world, Id faction, const Step& step) {
    switch (step.kind) {
        case StepKind::go:
            if ((step.body == Id::none) == (step.to == Id::none))
                return refuse("Say where to: one body or one place.");
            return {};
        case StepKind::mine:
        case StepKind::skim:
            return check_digging(world, faction, step);
        case StepKind::build:
            return check_work(world, faction, step);
        case StepKind::haul:
            if (!step.good && world.has<economy::Market>(step.to))
                return refuse("Say which good to sell there.");
            return {};
        case StepKind::refuel:
            if (step.body != Id::none && step.from != Id::none)
                return refuse("Give a body or a place, not both.");
            return {};
        case StepKind::terraform:
            return check_release(world, step.body, step.good.value_or(""));
        case StepKind::dock:
            return mechatronic::check_ship(world, faction, step.to);
        case StepKind::attack:
        case StepKind::raid:
        case StepKind::blockade:
            return combat::check_target(world, faction, step.to, step.kind != StepKind::attack);
        case StepKind::contract:
            return check_contract(world, faction, step.to);
        case StepKind::mod:
            return script::mods_of(world.content())
                .require(script::Hook::step, step.mod_step.value_or(""))
                .transform([](auto) {});

        default:
            return {};
    }
}

Checked<void> check_free_for(const World& world, Id ship, const StartMission& order) {
    for (const Id carrier : world.with<Sortie>())
        if (world.get<Sortie>(carrier).craft == ship && mission_of(world, carrier) != Id::none)
            return refuse("{} is out on a sortie from {}.", name_of(world, ship), name_of(world, carrier));
    const auto* present = world.find<Mission>(mission_of(world, ship));
    if (present && order.automated && !present->order.automated)
        return refuse("{} is on a mission of yours.", name_of(world, ship));
    return {};
}

}  // namespace

const StepFields& fields_of(StepKind kind) {
    // By StepKind.
    static const std::vector<StepFields> fields{
        {{"body", "to", "land", "days"}},
        {{"body", "land"}},
        {{"good", "tonnes", "body", "to"}, {"good"}},
        {{"good", "tonnes", "body", "to"}, {"good"}},
        {{"to", "module", "building", "design", "count", "from"}},
        {{"good", "tonnes", "from", "to"}, {"to"}},
        {{"from", "to", "crew", "civilians"}, {"from", "to"}},
        {{"good", "tonnes", "from", "to"}, {"good", "from", "to"}},
        {{"body", "from", "good", "days"}},
        {{"to"}},
        {{"body", "name", "charter", "footing", "from", "crew", "civilians"}, {"body"}},
        {{"body", "good", "tonnes", "from"}, {"body", "good"}},
        {{"body", "days"}},
        {{"to"}, {"to"}},
        {{"to", "days"}, {"to"}},
        {{"to", "days"}, {"to"}},
        {{"to", "days"}, {"to"}},
        {{"to", "from"}, {"to"}},
        {{"mod_step", "body"}, {"mod_step"}}};
    return fields[std::to_underlying(kind)];
}

Checked<void> check_equipment(const World& world, Id ship, const Step& step) {
    using mechatronic::Rating;
    const auto& own = world.get<mechatronic::Ship>(ship);
    const auto has = [&](Rating rating, std::string_view what, bool or_its_craft = false) -> Checked<void> {
        const auto is_rated = [&](Id craft) {
            return world.get<mechatronic::Ship>(craft).totals.built[rating] > 0;
        };
        if (is_rated(ship) ||
            (or_its_craft && (std::ranges::any_of(own.stowed, is_rated) || world.has<Sortie>(ship))))
            return {};
        return refuse("{} has no {}.", name_of(world, ship), what);
    };
    if (step.kind != StepKind::build && (step.from == ship || step.to == ship))
        return refuse("{} cannot make a trip to itself.", name_of(world, ship));
    switch (step.kind) {
        case StepKind::survey:
            if (step.body != Id::none &&
                acquaintance(world, owner_of(world, ship), step.body) >= Acquaintance::surveyed)
                return {};
            return has(Rating::sensor_m2, "sensors to survey with");
        case StepKind::mine:
            return has(Rating::mining_t_day, "mining gear", true);
        case StepKind::skim:
            return has(Rating::skimming_t_day, "nets to collect gas");
        case StepKind::attack:
        case StepKind::blockade:
            return has(Rating::weapon_mw, "weapons");
        case StepKind::transmit:
            return has(Rating::transmitter_kw, "transmitter");
        case StepKind::ferry:
        case StepKind::found_colony:
            return own.totals.built[Rating::cryo_beds] > 0 ? Checked<void>{} : has(Rating::berths, "berths");
        default:
            return {};
    }
}

Checked<void> check_ships(const World& world, Id issuer, const std::vector<Id>& ships) {
    if (ships.empty()) return refuse("Choose a ship.");
    if (const int most = world.rules<MissionRules>().most_ships; std::ssize(ships) > most)
        return refuse("At most {} ships go together.", most);
    for (const Id ship : ships) {
        if (auto own = mechatronic::check_ship(world, issuer, ship); !own) return own;
        if (!world.has<Owner>(ship)) return refuse("{} has no owner to work for.", name_of(world, ship));
        if (owner_of(world, ship) != owner_of(world, ships.front()))
            return refuse("The ships must have one owner.");
        if (std::ranges::count(ships, ship) > 1) return refuse("{} is listed twice.", name_of(world, ship));
    }
    return {};
}

Checked<void> check_step(const World& world, Id faction, const Step& step) {
    return check_fields(step)
        .and_then([&] { return check_amounts(world, step); })
        .and_then([&] { return check_destination(world, faction, step.body); })
        .and_then([&] { return check_ends(world, faction, step); })
        .and_then([&] { return check_purpose(world, faction, step); });
}

Checked<StartMission> check_mission(const World& world, Id issuer, const StartMission& order) {
    auto sound = check_ships(world, issuer, order.ships);
    if (sound && order.name) sound = check_name(*order.name);
    if (sound && order.until) sound = check_condition(world.content(), *order.until);
    for (const Id ship : order.ships)
        sound = sound.and_then([&] { return check_free_for(world, ship, order); });
    if (!sound) return std::unexpected(sound.error());
    if (const int most = world.rules<MissionRules>().most_steps;
        order.steps.empty() || std::ssize(order.steps) > most)
        return refuse("A mission has from 1 to {} steps.", most);
    if (order.until && !order.repeat) return refuse("Only a mission that repeats has an 'until'.");
    for (std::size_t index = 0; index < order.steps.size(); ++index) {
        const Step& step = order.steps[index];
        sound = check_step(world, owner_of(world, order.ships.front()), step);
        for (const Id ship : order.ships)
            sound = sound.and_then([&] { return check_equipment(world, ship, step); });
        if (sound) continue;
        if (order.steps.size() == 1) return std::unexpected(sound.error());
        return refuse("Step {}: {}", index + 1, sound.error().reason);
    }
    StartMission named = order;
    if (!named.name)
        named.name = step_text(world, order.steps.front()) + (order.steps.size() > 1 ? ", and more" : "");
    return named;
}

}  // namespace orrery::game::missions
