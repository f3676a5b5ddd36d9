#pragma once

#include <map>

#include "kernel/world.hpp"
#include "script/fault.hpp"
#include "script/mods.hpp"

namespace orrery::script {

/// What mods keep on an entity, or on the world as a whole: each component's fields as JSON.
struct ModData {
    Table<std::string> components;
};
BOOST_DESCRIBE_STRUCT(ModData, (), (components))

/// A global component: the mods that are suspended.
struct Faults {
    std::vector<Fault> faults;
};
BOOST_DESCRIBE_STRUCT(Faults, (), (faults))

bool is_suspended(const World& world, const Mod& mod);

/// One run of a mod's code. What it writes waits here, and reaches the world only if the code ends well.
struct Call {
    const Engine& engine;

    const Content& content;
    const Mod& mod;
    Stream random;
    /// Null while a surface is being made.
    const World* read = nullptr;
    bool may_write = false;
    /// Not in a mission step, where an order could pull the mission from under it.
    bool may_order = false;

    /// Answers what only this kind of call can; false if it does not know the name.
    std::function<bool(const std::string& name, const Json& arguments, Json& answer)> own_functions;

    /// By entity and component; empty where it is removed.
    std::map<std::pair<Id, std::string>, std::string> written;
    std::vector<std::function<void(World&)>> deeds;

    /// Each throws InputError if this kind of call cannot.
    [[nodiscard]] const World& world() const;
    void later(std::function<void(World&)> deed);

    /// The JSON of a mod's component, or empty.
    [[nodiscard]] std::string component(Id entity, const std::string& id) const;
};

/// A function of a declaration, such as "run", with up to three values for it.
Json invocation(const Declaration& declaration, std::string_view part, Json values);

/// Runs invocations in turn, and gives what the last returns, as `first` and `second`. Throws ScriptError.
Json evaluate(Call& call, const Json& invocations);

/// Looks at what the code returned. An InputError counts as the mod's failure.
using Taker = std::function<void(const Json& first, const Json& second)>;

/// Runs code that may change the world. If it fails, nothing has changed, the mod is suspended, and this is
/// false.
bool act(World& world, const Mod& mod, Id subject, const Json& invocations, const Taker& take = {});

/// Runs code that only reads. If it fails while the clock runs, the mod is suspended at the end of the
/// instant and this is false; at any other time it throws InputError.
bool consult(const World& world, const Mod& mod, Id subject, const Json& invocations, const Taker& take);

void read_argument(const Json& arguments, std::size_t index, Ref target);
/// The argument of a function, counted from 0. Throws InputError.
template <class T>
T argument(const Json& arguments, std::size_t index) {
    T value{};

    read_argument(arguments, index, value);
    return value;
}
/// The same for an entity, which must exist.
Id entity_argument(const Call& call, const Json& arguments, std::size_t index);

Json value_of(Ref value);
/// Null for none.
Json value_of(Id entity);

/// Reports the failures that `consult` has noted in this instant.
void report_unreported(World& world);

void install(Engine& engine);

}  // namespace orrery::script
