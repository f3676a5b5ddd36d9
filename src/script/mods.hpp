#pragma once

#include "kernel/engine.hpp"
#include "script/rules.hpp"
#include "script/sandbox.hpp"

/// What the packs' Lua files declare. docs/lua.md explains each key.
namespace orrery::script {

/// The pack's `mod`: each mod's own tunables, by its id.
struct Tunables : Table<Table<double>> {};

enum class FieldKind : std::uint8_t { number, flag, text, entity, date, table };
BOOST_DESCRIBE_ENUM(FieldKind, number, flag, text, entity, date, table)

/// Of a component or an order. One without a name is not shown.
struct FieldSpec {
    std::string id;
    std::optional<FieldKind> kind;
    std::optional<std::string> name, unit;
    std::optional<double> least, most;
    std::vector<std::string> choices;
};
BOOST_DESCRIBE_STRUCT(FieldSpec, (), (id, kind, name, unit, least, most, choices))

/// What an order is given to.
enum class Subject : std::uint8_t { faction, ship, colony, place, body };
BOOST_DESCRIBE_ENUM(Subject, faction, ship, colony, place, body)

/// The keys of every kind of declaration; each kind takes some. A flag says that the function is there.
struct Spec {
    std::optional<std::string> name, description;
    std::vector<FieldSpec> fields;
    bool shown_to_all = false;
    std::optional<int> every_hours;
    std::optional<Subject> subject;
    std::optional<std::string> layer, slot, after;
    bool run = false, check = false, apply = false;
};
BOOST_DESCRIBE_STRUCT(Spec, (),
                      (name, description, fields, shown_to_all, every_hours, subject, layer, slot, after, run,
                       check, apply))

enum class Hook : std::uint8_t { component, system, on, order, procedure, step, measure, rule };
BOOST_DESCRIBE_ENUM(Hook, component, system, on, order, procedure, step, measure, rule)

struct Mod {
    std::string id;
    std::vector<Chunk> chunks;
};

struct Declaration {
    Hook hook{};
    std::string id;
    const Mod* mod = nullptr;
    /// "FILE:LINE".
    std::string place;
    Spec spec;
};

/// Derived from a content, whose scripts it runs once to hear what they declare. Throws InputError.
class Mods {
public:
    explicit Mods(const Content& content);
    Mods(const Mods&) = delete;
    Mods& operator=(const Mods&) = delete;

    /// In load order, as are the declarations.
    std::vector<Mod> mods;
    std::vector<Declaration> declarations;

    [[nodiscard]] std::vector<const Declaration*> all(Hook hook) const;
    [[nodiscard]] const Declaration* find(Hook hook, std::string_view id) const;
    /// Refuses with the nearest id.
    [[nodiscard]] Checked<const Declaration*> require(Hook hook, std::string_view id) const;

private:
    void declare(const Mod& mod, const Json& arguments);
};

inline const Mods& mods_of(const Content& content) { return content.derived<Mods>(); }

/// Lua has one empty table, and numbers that are whole but not integers. This makes a value fit `read_json`.
Json as_written(Json value);

/// What `orrery.settings` holds for a mod.
Json settings_of(const Content& content, const Mod& mod);

}  // namespace orrery::script

/// As the table that it is. It has a type of its own only so that a Content can tell it from others.
template <>
inline const orrery::Type& orrery::reflection::describe<orrery::script::Tunables>() {
    return type_of<Table<Table<double>>>();
}
