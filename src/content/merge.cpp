#include "content/merge.hpp"

#include <nlohmann/json.hpp>

#include "core/text.hpp"

namespace orrery {
namespace {

/// Only a mod's own pack says which settings it has, so one that another adds must be misspelt.
const std::string mod_settings = "mod";

const Json::object_t& entries_of(const Json& table) { return table.get_ref<const Json::object_t&>(); }

/// A table's keys, or a list's texts.
std::vector<std::string> names_in(const Json& target) {
    std::vector<std::string> known;
    for (const auto& item : target.items())
        if (target.is_object() || item.value().is_string())
            known.push_back(target.is_object() ? item.key() : item.value().get<std::string>());
    return known;
}

Json setting_value(const std::string& text) {
    try {
        Origins unused;
        return parse_toml("value = " + text, "", unused).at("value");
    } catch (const InputError&) {
        return text;
    }
}

}  // namespace

/// One file's values on their way into the merged document.
struct Merger::Edit {
    Merger& merger;
    /// Empty for a setting, which is the user's last word and conflicts with nothing.
    std::string pack;
    const std::vector<std::string>& earlier;
    Origins source;
    Json values;

    [[noreturn]] void refuse(std::string_view verb, const std::string& key, const std::string& fault) const {
        fail("{}: {}: {}", source.find(join_key(verb, key)), key, fault);
    }

    void note_change(const std::string& key, const std::string& source_key, bool appends = false) const {
        if (pack.empty()) return;
        auto& changes = merger.changes_;
        const std::string place = source.find(source_key);
        const auto report = [&](const Change& other) {
            if (other.pack == pack || (other.appends && appends) ||
                std::ranges::contains(earlier, other.pack))
                return false;
            merger.conflicts_.push_back(
                fmt::format("{}: {} is changed by both '{}' ({}) and '{}', which loads later and wins", place,
                            key, other.pack, other.place, pack));
            return true;
        };
        bool reported = false;
        for (std::size_t end = key.size(); end != std::string::npos && end > 0 && !reported;
             end = key.rfind('.', end - 1))
            for (auto [around, last] = changes.equal_range(key.substr(0, end)); around != last && !reported;
                 ++around)
                reported = report(around->second);
        for (auto under = changes.lower_bound(key + ".");
             !reported && under != changes.end() && under->first.starts_with(key + "."); ++under)
            reported = report(under->second);
        if (!appends) changes.erase(key);
        changes.emplace(key, Change{pack, place, appends});
    }

    /// The part of `target` that a verb names, which must exist.
    Json& part_of(Json& target, const std::string& name, std::string_view verb,
                  const std::string& key) const {
        if (!target.is_array()) {
            if (!target.contains(name)) refuse(verb, key, "unknown key" + suggest(name, names_in(target)));
            return target[name];
        }
        const auto index = parse_number<std::size_t>(name);
        if (!index || *index >= target.size())
            refuse(verb, key, fmt::format("the list has {} items, counted from 0", target.size()));
        return target[*index];
    }

    void define(Json& target, const Json& given, const std::string& table) const {
        if (target.size() + given.size() > 2 * most_keys_in_table)
            source.blame({table, fmt::format("a table takes at most {} keys", most_keys_in_table)});
        for (const auto& [name, value] : entries_of(given)) {
            const std::string key = join_key(table, name);
            if (key == "patch" || key == "append" || key == "remove") continue;
            if (table == mod_settings && name != pack && target.contains(name))
                source.blame({key, fmt::format("another mod's settings are changed under [patch.{}]", key)});
            if (value.is_object() && value.value("override", Json()) == true) {
                if (!target.contains(name))
                    source.blame({key, "there is nothing to override" + suggest(name, names_in(target))});
                (target[name] = value).erase("override");
                merger.origins_.adopt(source, key, key);
                note_change(key, key);
            } else if (!target.contains(name)) {
                target[name] = value;
                merger.origins_.adopt(source, key, key);
            } else if (value.is_object() && target[name].is_object()) {
                define(target[name], value, key);
            } else {
                source.blame({key, fmt::format("already defined at {}; to change it, put it under "
                                               "[patch.{}], or give its table override = true",
                                               merger.origins_.find(key), table)});
            }
        }
    }

    /// A patch may give a table a value that it left out, but not a whole new table: that is far
    /// more often a misspelt id.
    void patch(Json& target, const Json& value, const std::string& key) const {
        if (!value.is_object() || !target.is_structured()) {
            target = value;
            merger.origins_.adopt(source, join_key("patch", key), key);
            note_change(key, join_key("patch", key));
            return;
        }
        for (const auto& [name, part] : entries_of(value)) {
            const std::string part_key = join_key(key, name);
            const bool may_add =
                target.is_object() && !part.is_object() && !key.starts_with(mod_settings + ".");
            patch(may_add ? target[name] : part_of(target, name, "patch", part_key), part, part_key);
        }
    }

    void append(Json& target, const Json& value, const std::string& key) const {
        if (value.is_object()) {
            for (const auto& [name, part] : entries_of(value)) {
                // A list that was left out is empty. If the key is misspelt, validation says so.
                if (target.is_object() && part.is_array() && !target.contains(name)) {
                    target[name] = Json::array();
                    merger.origins_.adopt(source, join_key("append", join_key(key, name)),
                                          join_key(key, name));
                }
                append(part_of(target, name, "append", join_key(key, name)), part, join_key(key, name));
            }
            return;
        }
        if (!target.is_array())
            refuse("append", key, "only a list is appended to; a table takes new rows as they are defined");
        if (!value.is_array()) refuse("append", key, "expected a list of the items to add");
        for (std::size_t i = 0; i < value.size(); ++i) {
            merger.origins_.adopt(source, fmt::format("append.{}.{}", key, i),
                                  fmt::format("{}.{}", key, target.size()));
            target.push_back(value[i]);
        }
        note_change(key, join_key("append", key), true);
    }

    void remove(Json& target, const Json& value, const std::string& key) const {
        if (value == Json::object() && !key.empty())
            refuse("remove", key,
                   R"(this removes nothing; list the names, as in [remove.system.sol] body = ["phobos"])");
        if (value.is_object()) {
            for (const auto& [name, part] : entries_of(value))
                remove(part_of(target, name, "remove", join_key(key, name)), part, join_key(key, name));
            return;
        }
        if (!value.is_array() || !target.is_structured())
            refuse("remove", key,
                   "expected a list of the rows, keys or items to take out of a table or list");
        for (const Json& item : value) {
            const std::string name = item.is_string() ? item.get<std::string>() : item.dump();
            const auto found =
                target.is_object() ? target.find(name) : std::find(target.begin(), target.end(), item);
            if (found == target.end())
                refuse(
                    "remove", key,
                    fmt::format("there is no '{:.60}' to remove{}", name, suggest(name, names_in(target))));
            target.erase(found);
            merger.removals_[name] = source.find(join_key("remove", key));
            note_change(join_key(key, name), join_key("remove", key));
        }
    }
};

Merger::Merger() : merged_(std::make_unique<Json>(Json::object())) {}
Merger::~Merger() = default;

void Merger::add(const Pack& pack, const std::string& id, const std::vector<std::string>& earlier) {
    std::vector<Edit> edits;
    for (const PackFile& file : pack.files) {
        if (!file.has_extension(".toml") || file.path == "pack.toml") continue;
        Edit& edit = edits.emplace_back(*this, id, earlier);
        edit.values = parse_toml(file.bytes.bytes(), pack.folder + "/" + file.path, edit.source);
    }
    const auto apply = [&](const char* verb,
                           void (Edit::*change)(Json&, const Json&, const std::string&) const) {
        for (const Edit& edit : edits) {
            if (!edit.values.contains(verb)) continue;
            if (!edit.values[verb].is_object()) edit.source.blame({verb, "expected a table"});
            (edit.*change)(*merged_, edit.values[verb], "");
        }
    };
    apply("remove", &Edit::remove);
    for (const Edit& edit : edits) edit.define(*merged_, edit.values, "");
    apply("patch", &Edit::patch);
    apply("append", &Edit::append);
}

void Merger::blame(const KeyError& error) const {
    std::string hint;
    for (const auto& [name, removed_at] : removals_)
        if (std::string_view(error.what()).contains("'" + name + "'"))
            hint += fmt::format(" ('{}' is removed at {})", name, removed_at);
    origins_.blame(error, hint);
}

void Merger::set(const std::string& setting) {
    constexpr std::size_t most_key_parts = 16;
    const std::size_t equals = setting.find('=');
    const auto names = split(setting.substr(0, equals), '.');
    if (equals == std::string::npos || names.size() > most_key_parts || !survives_json(setting))
        fail("--set {}: write KEY=VALUE, as in nations.count=20", setting);
    const std::vector<std::string> none;
    Edit edit{*this, "", none, {}, setting_value(setting.substr(equals + 1))};
    for (std::size_t i = names.size(); i-- > 0;)
        edit.values = Json::object({{names[i], std::move(edit.values)}});
    edit.source.note("", "--set");
    edit.patch(*merged_, edit.values, "");
}

}  // namespace orrery
