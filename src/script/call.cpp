#include "script/call.hpp"

#include <nlohmann/json.hpp>
#include <utility>

#include "kernel/events.hpp"

namespace orrery::script {
namespace {

constexpr std::int64_t instructions_per_call = 20'000'000;
constexpr std::size_t most_writes = 10'000;

/// A memo: failures of code that could not write to the world.
struct Unreported {
    std::vector<Fault> faults;
};

/// Throws ScriptError, whose message has a place in front.
void attempt(Call& call, const Json& invocations, const Taker& take) {
    Json results = evaluate(call, invocations);
    if (!results.is_object()) results = Json::object();
    try {
        if (take) take(results["first"], results["second"]);
    } catch (const InputError& error) {
        const std::string kind = invocations.back().at("kind"), id = invocations.back().at("id");
        const auto declared =
            std::ranges::find_if(mods_of(call.content).declarations, [&](const Declaration& any) {
                return any.mod == &call.mod && name_of(any.hook) == kind && any.id == id;
            });
        fail<ScriptError>("{}: the {} '{}': {}", declared->place, kind, id, error.what());
    }
}

Stream stream_for(const World& world, const Mod& mod, Id subject, const Json& invocations) {
    const Json& first = invocations.front();
    return world.stream("mod", subject)
        .fork(mod.id)
        .fork(first.value("kind", ""))
        .fork(first.value("id", ""));
}

void commit(World& world, const Call& call) {
    for (const auto& [key, json] : call.written) {
        const auto& [entity, id] = key;
        Table<std::string>& components = world.ensure<ModData>(entity).components;
        if (!json.empty()) {
            components[id] = json;
        } else if (const auto row = components.index_of(id)) {
            components.ids.erase(components.ids.begin() + static_cast<std::ptrdiff_t>(*row));
            components.rows.erase(components.rows.begin() + static_cast<std::ptrdiff_t>(*row));
        }
        if (components.size() == 0) world.remove<ModData>(entity);
    }
    for (const auto& deed : call.deeds) deed(world);
}

}  // namespace

const std::vector<Fault>& faults_in(const World& world) { return world.global<Faults>().faults; }

bool has_failed(const World& world, std::string_view mod) {
    return std::ranges::contains(faults_in(world), mod, &Fault::mod);
}

bool is_suspended(const World& world, const Mod& mod) {
    const auto* noted = world.memo<Unreported>();
    return has_failed(world, mod.id) || (noted && std::ranges::contains(noted->faults, mod.id, &Fault::mod));
}

void report(World& world, const Fault& fault) {
    if (has_failed(world, fault.mod)) return;
    world.edit_global<Faults>().faults.push_back(fault);
    record_event(world, {.kind = "mod_failed", .text = fault.sentence() + ". It is switched off."});
}

void require_no_fault(const World& world, std::size_t known) {
    if (const auto& faults = faults_in(world); faults.size() > known) fail("{}", faults[known].sentence());
}

const World& Call::world() const {
    if (!read) fail("there is no world to ask while a surface is being made");
    return *read;
}

void Call::later(std::function<void(World&)> deed) {
    if (!may_write) fail("this function may only read the world");
    if (deeds.size() + written.size() >= most_writes)
        fail("it makes more than {} changes at once", most_writes);
    if (deed) deeds.push_back(std::move(deed));
}

std::string Call::component(Id entity, const std::string& id) const {
    if (const auto staged = written.find({entity, id}); staged != written.end()) return staged->second;
    const auto* data = world().find<ModData>(entity);
    const std::string* json = data ? data->components.find(id) : nullptr;
    return json ? *json : "";
}

Json invocation(const Declaration& declaration, std::string_view part, Json values) {
    return {{"kind", name_of(declaration.hook)},
            {"id", declaration.id},
            {"part", part},
            {"values", std::move(values)}};
}

Json evaluate(Call& call, const Json& invocations) {
    const Engine& engine = call.engine;
    const Allowance allowance(instructions_per_call);
    return run(
        call.mod.chunks, {{"calls", invocations}, {"settings", settings_of(call.content, call.mod)}},
        [&](const std::string& name, const Json& arguments) {
            if (Json answer; call.own_functions && call.own_functions(name, arguments, answer)) return answer;
            const auto found = std::ranges::find(engine.mod_functions, name, &Engine::ModFunction::name);
            if (found == engine.mod_functions.end())
                fail("there is no orrery.{:.60}{}", name, suggest(name, names_of(engine.mod_functions)));
            try {
                return found->call(call, arguments);
            } catch (const ScriptError&) {
                throw;
            } catch (const InputError& error) {
                fail("orrery.{}: {}", name, error.what());
            }
        });
}

bool act(World& world, const Mod& mod, Id subject, const Json& invocations, const Taker& take) {
    if (is_suspended(world, mod)) return false;
    Call call{
        world.engine(), world.content(), mod, stream_for(world, mod, subject, invocations), &world, true};
    call.may_order = invocations.front().value("kind", "") != name_of(Hook::step);
    // It stays open while the deeds are done, which may lead to more of the mods' code.
    std::optional<Allowance> allowance;
    try {
        allowance.emplace(instructions_per_call);
        attempt(call, invocations, take);
    } catch (const ScriptError& error) {
        report(world, {mod.id, error.what()});
        return false;
    }
    commit(world, call);
    return true;
}

bool consult(const World& world, const Mod& mod, Id subject, const Json& invocations, const Taker& take) {
    if (is_suspended(world, mod)) return false;
    Call call{world.engine(), world.content(), mod, stream_for(world, mod, subject, invocations), &world};
    try {
        attempt(call, invocations, take);
        return true;
    } catch (const ScriptError& error) {
        const Fault fault{mod.id, error.what()};
        auto* noted = world.memo<Unreported>();
        if (!noted) fail("{}", fault.sentence());
        noted->faults.push_back(fault);
        return false;
    }
}

void read_argument(const Json& arguments, std::size_t index, Ref target) {
    Json given = index < arguments.size() ? as_written(arguments[index]) : Json();
    if (given == Json::array() && target.type->kind == Kind::record) given = Json::object();
    read_json(given, target, {}, fmt::format("argument {}", index + 1));
}

Id entity_argument(const Call& call, const Json& arguments, std::size_t index) {
    const Id entity = argument<Id>(arguments, index);
    if (!call.world().exists(entity)) fail("argument {}: there is no entity {}", index + 1, to_json(entity));
    return entity;
}

Json value_of(Ref value) {
    const std::string json = to_json(value, [](const LayerBytes&, std::size_t) { return "layer"; });
    Allowance::charge(json.size());
    return parse_json(json);
}

Json value_of(Id entity) { return entity == Id::none ? Json() : Json(format_as(entity)); }

double rule(const World& world, Rule which, Id place, double built_in) {
    constexpr double greatest = 1e9;
    for (const Declaration& declaration : mods_of(world.content()).declarations) {
        if (declaration.hook != Hook::rule || declaration.id != name_of(which)) continue;
        // A figure is also worked out for views and plans, which must not fail for a mod's sake.
        try {
            consult(world, *declaration.mod, place,
                    Json::array({invocation(declaration, "run", {value_of(place), built_in})}),
                    [&](const Json& figure, const Json&) {
                        if (!figure.is_number() || figure < 0 || figure > greatest)
                            fail("it must return a number from 0 to {}", greatest);
                        built_in = figure.get<double>();
                    });
        } catch (const InputError&) {
            continue;
        }
    }
    return built_in;
}

void report_unreported(World& world) {
    for (const Fault& fault : std::exchange(world.memo<Unreported>()->faults, {})) report(world, fault);
}

}  // namespace orrery::script
