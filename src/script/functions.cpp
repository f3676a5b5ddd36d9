// The part of the Lua API that needs only the kernel.
#include <cmath>
#include <nlohmann/json.hpp>
#include <ranges>

#include "core/text.hpp"

#include "kernel/detail.hpp"
#include "kernel/events.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"
#include "script/call.hpp"

namespace orrery::script {
namespace {

constexpr std::size_t largest_component_bytes = 4096;

struct ModEvent {
    std::string kind, text;
    std::vector<Id> who;
    Id body{};
    std::vector<EventId> causes;
    bool minor = false;
};
BOOST_DESCRIBE_STRUCT(ModEvent, (), (kind, text, who, body, causes, minor))

/// The world itself for nil.
Id holder_argument(const Call& call, const Json& arguments) {
    return argument<Id>(arguments, 0) == Id::none ? World::self : entity_argument(call, arguments, 0);
}

Json draw(Call& call, const Json& arguments) {
    if (!argument<std::optional<std::int32_t>>(arguments, 0)) return call.random.uniform();
    const std::int64_t low = argument<std::int32_t>(arguments, 0),
                       high = argument<std::int32_t>(arguments, 1);
    if (high < low) fail("there is no number from {} to {}", low, high);
    return low + static_cast<std::int64_t>(call.random.below(high - low + 1));
}

Json get_component(Call& call, const Json& arguments) {
    const Id entity = holder_argument(call, arguments);
    const auto id = argument<std::string>(arguments, 1);
    if (mods_of(call.content).find(Hook::component, id)) {
        const std::string json = call.component(entity, id);
        Allowance::charge(json.size());
        return json.empty() ? Json() : parse_json(json);
    }
    const auto whole = call.world().find_component(entity, id);
    const auto part =
        whole ? part_at(*whole, argument<std::optional<std::string>>(arguments, 2).value_or("")) : whole;
    return part ? value_of(*part) : Json();
}

Json with_component(Call& call, const Json& arguments) {
    const auto id = argument<std::string>(arguments, 0);
    const bool is_mods = mods_of(call.content).find(Hook::component, id) != nullptr;
    std::vector<Id> ids = is_mods ? call.world().with<ModData>() : call.world().with_component(id);
    if (is_mods)
        for (const auto& [key, json] : call.written) ids.push_back(key.first);
    Allowance::charge(4 * ids.size());
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    std::erase_if(ids, [&](Id entity) {
        return entity == World::self || (is_mods && call.component(entity, id).empty());
    });
    return value_of(ids);
}

void check_field(const FieldSpec& field, const Json& value) {
    const FieldKind kind = field.kind.value_or(FieldKind::number);
    const bool fits = kind == FieldKind::number  ? value.is_number()
                      : kind == FieldKind::flag  ? value.is_boolean()
                      : kind == FieldKind::text  ? value.is_string()
                      : kind == FieldKind::table ? value.is_structured()
                                                 : as_written(value).is_number_integer() &&
                                                       std::abs(value.get<double>()) <= end_of_time;
    if (!fits) fail("the field '{}' takes a {}", field.id, name_of(kind));
}

Json set_component(Call& call, const Json& arguments) {
    call.later({});
    const Id entity = holder_argument(call, arguments);
    const auto id = argument<std::string>(arguments, 1);
    const auto declared = mods_of(call.content).require(Hook::component, id);
    if (!declared) fail("{}", declared.error().reason);
    Json fields = arguments.size() > 2 ? arguments[2] : Json();
    if (fields == Json::array()) fields = Json::object();
    if (!fields.is_null() && !fields.is_object()) fail("argument 3: expected a table of fields, or nil");
    const auto& specs = (*declared)->spec.fields;
    for (const auto& item : fields.items()) {
        const auto field = std::ranges::find(specs, item.key(), &FieldSpec::id);
        if (field == specs.end())
            fail("{} has no field '{:.60}'{}", id, item.key(),
                 suggest(item.key(),
                         specs | std::views::transform(&FieldSpec::id) | std::ranges::to<std::vector>()));
        check_field(*field, item.value());
    }
    std::string json = fields.is_null() ? "" : fields.dump();
    if (json.size() > largest_component_bytes)
        fail("a component takes at most {} bytes as JSON", largest_component_bytes);
    call.written[{entity, id}] = std::move(json);
    return {};
}

Json add_event(Call& call, const Json& arguments) {
    constexpr std::size_t instructions_per_event = 2000;
    Allowance::charge(instructions_per_event);
    const auto given = argument<ModEvent>(arguments, 0);
    if (!is_snake_case(given.kind)) fail("kind: write it in small letters, digits and underscores");
    for (const Id entity : given.who)
        if (!call.world().has<Name>(entity)) fail("who: there is no entity {} with a name", entity);
    if (given.body != Id::none && !call.world().find_component(given.body, "body"))
        fail("body: {} is no body", given.body);
    call.later([given](World& world) {
        record_event(world, {.kind = given.kind,
                             .text = given.text,
                             .who = given.who,
                             .body = given.body,
                             .causes = given.causes,
                             .minor = given.minor});
    });
    return {};
}

Json pack_value(Call& call, const Json& arguments) {
    const auto part = call.content.at(call.engine.schema, argument<std::string>(arguments, 0));
    return part ? value_of(*part) : Json();
}

Json entity_name(Call& call, const Json& arguments) {
    const auto* name = call.world().find<Name>(argument<Id>(arguments, 0));
    return name ? Json(name->text) : Json();
}

Json entity_owner(Call& call, const Json& arguments) {
    const auto* owner = call.world().find<Owner>(entity_argument(call, arguments, 0));
    return value_of(owner ? owner->faction : Id::none);
}

Json print_line(Call& call, const Json& arguments) {
    constexpr std::size_t instructions_per_line = 100'000;
    Allowance::charge(instructions_per_line);
    fmt::print(stderr, "{}: {}\n", call.mod.id, arguments.at(0).dump());
    return {};
}

Json charge_work(Call& /*call*/, const Json& arguments) {
    Allowance::charge(argument<std::uint32_t>(arguments, 0));
    return {};
}

void validate_tunables(const Engine& engine, const Tunables& tunables, const Content& content,
                       const Checker& check) {
    const Mods& mods = mods_of(content);
    const auto ids = mods.mods | std::views::transform(&Mod::id) | std::ranges::to<std::vector>();
    for (std::size_t row = 0; row < tunables.size(); ++row)
        if (!std::ranges::contains(ids, tunables.ids[row]))
            check.refuse(tunables.rows[row],
                         "no pack of this id has Lua code" + suggest(tunables.ids[row], ids));
    for (const Declaration* component : mods.all(Hook::component))
        if (std::ranges::contains(engine.components, component->id, &Engine::Component::name))
            fail("{}: the component '{}' is built in; choose another id", component->mod->id, component->id);
}

}  // namespace

void install(Engine& engine) {
    engine.add_component<ModData>("mod_data");
    engine.add_component<Faults>("mod_faults");
    engine.schema.add<Tunables>("mod", std::bind_front(validate_tunables, std::cref(engine)));
    engine.closers.push_back(report_unreported);
    engine.mod_functions.append_range(std::vector<Engine::ModFunction>{
        {"random", draw},
        {"get", get_component},
        {"with", with_component},
        {"set", set_component},
        {"event", add_event},
        {"pack", pack_value},
        {"name", entity_name},
        {"owner", entity_owner},
        {"print", print_line},
        {"charge", charge_work},
        {"now", [](Call& call, const Json&) { return Json(call.world().now()); }},
        {"date", [](Call& call, const Json&) { return Json(format_date(call.world().now())); }},
        {"exists",
         [](Call& call, const Json& arguments) {
             return Json(call.world().exists(argument<Id>(arguments, 0)));
         }},
        {"player",
         [](Call& call, const Json&) { return value_of(call.world().global<Attention>().player); }}});
}

}  // namespace orrery::script
