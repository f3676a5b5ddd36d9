#include "script/mods.hpp"

#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "core/text.hpp"

namespace orrery::script {
namespace {

constexpr std::int64_t instructions_to_load = 1'000'000;
constexpr std::size_t most_declarations = 1000;
constexpr std::size_t most_fields = 64;

struct Keys {
    std::vector<std::string> needs, may_have;
};

const Keys& keys_of(Hook hook) {
    // By Hook.
    static const std::vector<Keys> keys{{{"fields"}, {"name", "description", "shown_to_all"}},
                                        {{"run", "every_hours"}, {}},
                                        {{"run"}, {}},
                                        {{"name", "subject", "apply"}, {"description", "fields", "check"}},
                                        {{"run", "layer"}, {"slot", "after"}},
                                        {{"run", "name"}, {"description"}},
                                        {{"run", "name"}, {}},
                                        {{"run"}, {}}};
    return keys[std::to_underlying(hook)];
}

void check_keys(Hook hook, const Json& given) {
    std::vector<std::string> known = keys_of(hook).needs;
    known.append_range(keys_of(hook).may_have);
    for (const auto& item : given.items())
        if (!std::ranges::contains(known, item.key()))
            fail("{:.60}: unknown key{}", item.key(), suggest(item.key(), known));
    for (const std::string& key : keys_of(hook).needs)
        if (!given.contains(key)) fail("the key '{}' is missing", key);
}

void check_fields(Hook hook, const std::vector<FieldSpec>& fields) {
    if (fields.size() > most_fields) fail("it takes at most {} fields", most_fields);
    for (const FieldSpec& field : fields) {
        if (!is_snake_case(field.id)) fail("the field '{:.60}' needs an id in snake_case", field.id);
        if (std::ranges::count(fields, field.id, &FieldSpec::id) > 1)
            fail("the field '{}' is there twice", field.id);
        if (hook == Hook::order && field.kind && field.kind != FieldKind::number &&
            field.kind != FieldKind::text)
            fail("the field '{}' of an order must be a number or text", field.id);
    }
}

void check_procedure(const Spec& spec) {
    const std::string layer = spec.layer.value_or("");
    if (layer != "world" && layer != "surface") fail("layer: choose 'world' or 'surface'");
    if (spec.slot.has_value() == spec.after.has_value())
        fail("give it a 'slot' to fill, or one to run 'after'");
    if (spec.slot && (layer != "surface" || spec.slot != "elevation"))
        fail("slot: only a surface's 'elevation' can be filled; use 'after'");
    if (spec.after && layer == "surface" && spec.after != "elevation" && spec.after != "reshaping")
        fail("after: heights can change only after 'elevation' or 'reshaping', before water flows on them");
    if (spec.after && layer == "world" && spec.after != "scenario")
        fail("after: the world is ready for mods after 'scenario'");
}

}  // namespace

Mods::Mods(const Content& content) {
    for (const Script& script : content.resolved().scripts) {
        if (mods.empty() || mods.back().id != script.pack) mods.push_back({script.pack});
        mods.back().chunks.push_back(compile(script.pack + "/" + script.path, script.text));
    }
    for (const Mod& mod : mods) {
        const Allowance allowance(instructions_to_load, true);
        run(mod.chunks, {{"declaring", true}, {"settings", settings_of(content, mod)}},
            [&](const std::string& name, const Json& arguments) {
                if (name == "declare") declare(mod, arguments);
                if (name == "random") fail("there are no random numbers while the mod loads");
                if (name == "charge") Allowance::charge(arguments.at(0).get<std::size_t>());
                if (name == "print") fmt::print(stderr, "{}: {}\n", mod.id, arguments.at(0).dump());
                return Json();
            });
    }
}

void Mods::declare(const Mod& mod, const Json& arguments) {
    Declaration made{choice_named<Hook>(arguments.at(0).get<std::string>(), "kind"), arguments.at(1), &mod,
                     arguments.at(3)};
    try {
        if (declarations.size() >= most_declarations)
            fail("mods declare at most {} things", most_declarations);
        if (!is_snake_case(made.id)) fail("write the id in small letters, digits and underscores");
        const bool is_shared = made.hook == Hook::on || made.hook == Hook::rule;
        for (const Declaration& other : declarations)
            if (other.hook == made.hook && other.id == made.id && (!is_shared || other.mod == &mod))
                fail("the mod '{}' has declared it already", other.mod->id);
        const Json given = arguments.at(2).empty() ? Json::object() : arguments.at(2);
        check_keys(made.hook, given);
        read_json(as_written(given), made.spec);
        check_fields(made.hook, made.spec.fields);
        if (made.spec.every_hours.value_or(1) < 1) fail("every_hours: must be at least 1");
        if (made.hook == Hook::rule) choice_named<Rule>(made.id, "rule");
        if (made.hook == Hook::procedure) check_procedure(made.spec);
    } catch (const InputError& error) {
        fail("{} '{:.60}': {}", name_of(made.hook), made.id, error.what());
    }
    declarations.push_back(std::move(made));
}

std::vector<const Declaration*> Mods::all(Hook hook) const {
    std::vector<const Declaration*> found;
    for (const Declaration& declaration : declarations)
        if (declaration.hook == hook) found.push_back(&declaration);
    return found;
}

const Declaration* Mods::find(Hook hook, std::string_view id) const {
    for (const Declaration& declaration : declarations)
        if (declaration.hook == hook && declaration.id == id) return &declaration;
    return nullptr;
}

Checked<const Declaration*> Mods::require(Hook hook, std::string_view id) const {
    if (const Declaration* found = find(hook, id)) return found;
    std::vector<std::string> known;
    for (const Declaration* declaration : all(hook)) known.push_back(declaration->id);
    return refuse("No mod has the {} '{:.60}'{}", name_of(hook), id, suggest(id, known));
}

Json as_written(Json value) {
    if (value.is_number_float()) {
        const double number = value.get<double>();
        return number == std::floor(number) && std::abs(number) < 0x1p53
                   ? Json(static_cast<std::int64_t>(number))
                   : value;
    }
    if (!value.is_structured()) return value;
    Json made = value.is_object() ? Json::object() : Json::array();
    for (const auto& item : value.items()) {
        if (made.is_array())
            made.push_back(as_written(item.value()));
        else if (item.value() != Json::array())
            made.get_ref<Json::object_t&>().emplace_back(item.key(), as_written(item.value()));
    }
    return made;
}

Json settings_of(const Content& content, const Mod& mod) {
    const Table<double>* own = content.get<Tunables>().find(mod.id);
    return own ? parse_json(to_json(*own)) : Json::object();
}

}  // namespace orrery::script
