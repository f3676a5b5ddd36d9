// The part of the Lua API that needs the domains and the game.
#include <nlohmann/json.hpp>

#include "domains/atmosphere/air.hpp"
#include "domains/mechatronic/location.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/mechatronic/ships/voyage.hpp"
#include "domains/personnel/community.hpp"
#include "game/agendas/condition.hpp"
#include "game/agendas/consequences.hpp"
#include "game/automation/control.hpp"
#include "game/mods/hooks.hpp"
#include "game/sight/sight.hpp"
#include "kernel/names.hpp"
#include "kernel/orders.hpp"
#include "kernel/owners.hpp"
#include "script/call.hpp"

namespace orrery::game::mods {
namespace {

using script::Allowance;
using script::argument;
using script::Call;

struct PlaceFacts {
    Id id{};
    std::string name, kind;
    Id owner{}, body{};
    bool landed = false;
    Count crew = 0, civilians = 0;
    double sunlight = 0, pressure_pa = 0;
};
BOOST_DESCRIBE_STRUCT(PlaceFacts, (),
                      (id, name, kind, owner, body, landed, crew, civilians, sunlight, pressure_pa))

/// What `orrery.affect` takes.
struct PlaceEffect {
    std::optional<Count> credits, crew, civilians;
    Table<double> goods_t;
    std::optional<double> morale, wear;
};
BOOST_DESCRIBE_STRUCT(PlaceEffect, (), (credits, crew, civilians, goods_t, morale, wear))

bool is_place(const World& world, Id entity) { return is_subject(world, script::Subject::place, entity); }

Id place_argument(const Call& call, const Json& arguments) {
    const Id place = argument<Id>(arguments, 0);
    if (!is_place(call.world(), place)) fail("argument 1: {} is no ship or colony", to_json(place));
    return place;
}

PlaceFacts facts_of_place(const World& world, const mechatronic::SkyAt& sky, Id place) {
    const bool is_ship = world.has<mechatronic::Ship>(place);
    PlaceFacts facts{.id = place,
                     .name = name_of(world, place),
                     .kind = is_ship ? "ship" : "colony",
                     .owner = world.has<Owner>(place) ? owner_of(world, place) : Id::none,
                     .crew = personnel::crew_at(world, place),
                     .civilians = personnel::civilians_at(world, place)};
    const auto* at = world.find<mechatronic::Location>(place);
    facts.sunlight = is_ship ? mechatronic::sunlight_on(world, sky, place)
                     : at    ? sky.sunlight_at(sky.sight(at->body).state.position_km)
                             : 0;
    if (!at) return facts;
    facts.body = at->body;
    facts.landed = at->landed;
    if (const auto* air = world.find<atmosphere::Air>(at->body); air && at->landed)
        facts.pressure_pa = atmosphere::state_of(world.content(), *air).pressure_pa;
    return facts;
}

constexpr std::size_t instructions_per_sky = 2000;

Json list_places(Call& call, const Json& /*arguments*/) {
    const World& world = call.world();
    Allowance::charge(instructions_per_sky);
    const mechatronic::SkyAt sky(world);
    std::vector<PlaceFacts> all;
    for (const Id place : world.with<Stores>())
        if (is_place(world, place)) all.push_back(facts_of_place(world, sky, place));
    return script::value_of(all);
}

Json one_place(Call& call, const Json& arguments) {
    Allowance::charge(instructions_per_sky);
    return script::value_of(
        facts_of_place(call.world(), mechatronic::SkyAt(call.world()), place_argument(call, arguments)));
}

Json affect_place(Call& call, const Json& arguments) {
    constexpr std::size_t instructions_per_effect = 2000;
    Allowance::charge(instructions_per_effect);
    const Id place = place_argument(call, arguments);
    const auto effect = argument<PlaceEffect>(arguments, 1);
    const auto within = [](std::string_view key, double value, double most) {
        if (std::abs(value) > most) fail("{}: must be from -{} to {}", key, most, most);
    };
    within("credits", static_cast<double>(effect.credits.value_or(0)), 1e12);
    within("crew", static_cast<double>(effect.crew.value_or(0)), 1e9);
    within("civilians", static_cast<double>(effect.civilians.value_or(0)), 1e9);
    within("morale", effect.morale.value_or(0), 1);
    within("wear", effect.wear.value_or(0), 1);
    for (std::size_t i = 0; i < effect.goods_t.size(); ++i) {
        std::ignore = call.content.get<Table<Good>>().at(effect.goods_t.ids[i], "good");
        within("goods_t", effect.goods_t.rows[i], 1e9);
    }
    call.later([place, effect](World& world) {
        if (is_place(world, place))
            agendas::befall(world, place,
                            {.credits = effect.credits,
                             .crew = effect.crew,
                             .civilians = effect.civilians,
                             .goods_t = effect.goods_t,
                             .morale = effect.morale,
                             .wear = effect.wear},
                            "mods");
    });
    return {};
}

Json give_for_faction(Call& call, const Json& arguments) {
    constexpr std::size_t instructions_per_order = 20'000;
    Allowance::charge(instructions_per_order);
    call.later({});
    if (!call.may_order) fail("a mission step gives no orders");
    const World& world = call.world();
    const Id faction = argument<Id>(arguments, 0);
    if (faction != Id::none && !is_subject(world, script::Subject::faction, faction))
        fail("argument 1: {} is no faction", faction);
    const AnyOrder order(world.engine(),
                         script::as_written(arguments.size() > 1 ? arguments[1] : Json()).dump());
    if (order.kind() == "resume_mod") fail("only the player can switch a mod on again");
    const auto sound = check_sight(world, faction, order.fields()).and_then([&] {
        return check_order(world, faction, order.fields());
    });
    if (!sound) return sound.error().reason;
    call.later(
        [faction, order](World& changed) { std::ignore = give_order(changed, faction, order.fields()); });
    return {};
}

Json read_measure(Call& call, const Json& arguments) {
    constexpr std::size_t instructions_per_reading = 5000;
    Allowance::charge(instructions_per_reading);
    const Id faction = argument<Id>(arguments, 0);
    if (!is_subject(call.world(), script::Subject::faction, faction))
        fail("argument 1: {} is no faction", to_json(faction));
    const Condition condition{.measure = argument<std::string>(arguments, 1),
                              .of = argument<std::optional<std::string>>(arguments, 2),
                              .at_least = 0};
    if (const auto sound = check_condition(call.content, condition); !sound) fail("{}", sound.error().reason);
    return measure(call.world(), faction, condition);
}

}  // namespace

void install_mod_functions(Engine& engine) {
    engine.mod_functions.append_range(std::vector<Engine::ModFunction>{{"places", list_places},
                                                                       {"place", one_place},
                                                                       {"affect", affect_place},
                                                                       {"give", give_for_faction},
                                                                       {"read", read_measure}});
}

}  // namespace orrery::game::mods
