// Lua raises errors by longjmp, which runs no destructor. So C++ objects live only in frames that cannot
// raise: there the allocator refuses nothing, and tables are touched by raw access alone.
#include "script/sandbox.hpp"

#include <cstdlib>
#include <lua.hpp>
#include <memory>
#include <nlohmann/json.hpp>

#include "core/embedded.hpp"
#include "core/maths.hpp"
#include "script/values.hpp"

namespace orrery::script {
namespace {

constexpr std::size_t most_memory_bytes = 64 << 20;
/// Work on a string is one instruction however long it is.
constexpr std::size_t longest_string_bytes = 4096;
/// The same goes for passing on `...`.
constexpr int most_varargs = 1000;
constexpr int instructions_per_look = 1000;
constexpr std::size_t bytes_per_instruction = 64;
constexpr int deepest_calls = 6;
constexpr std::string_view prelude_name = "=orrery";

thread_local std::int64_t instructions_left = 0;
thread_local int open_allowances = 0;

struct Machine {
    const Host* host = nullptr;
    lua_State* lua = nullptr;
    std::size_t bytes = 0;
    /// Lua code is running, not ours.
    bool confined = false;
    const char* breach = nullptr;
};

Machine& machine_of(lua_State* lua) {
    void* machine = nullptr;
    lua_getallocf(lua, &machine);
    return *static_cast<Machine*>(machine);
}

void look_in(lua_State* lua, lua_Debug* frame) {
    const char* breach = machine_of(lua).breach;
    instructions_left -= instructions_per_look;
    if (!breach && instructions_left < 0) breach = "it ran past its limit of instructions";
    if (!breach && lua_getlocal(lua, frame, -most_varargs)) breach = "it passes on too many values as '...'";
    if (!breach) return;
    lua_pushstring(lua, breach);
    lua_error(lua);
}

/// A breach is raised at the next instruction, which has a line to blame. Only twice the limit is refused
/// here.
void* allocate(void* owner, void* block, std::size_t old_size, std::size_t size) {
    Machine& machine = *static_cast<Machine*>(owner);
    const bool is_string = !block && old_size == LUA_TSTRING;
    if (!block) old_size = 0;
    const std::size_t total = machine.bytes - old_size + size;
    if (machine.confined && size > old_size) {
        constexpr std::size_t string_header_bytes = 32;
        instructions_left -= static_cast<std::int64_t>(size / bytes_per_instruction);
        if (size > 2 * most_memory_bytes || total > 2 * most_memory_bytes) return nullptr;
        if (!machine.breach && is_string && size > longest_string_bytes + string_header_bytes)
            machine.breach = "it made a string of more than 4096 bytes";
        if (!machine.breach && total > most_memory_bytes)
            machine.breach = "it ran past its limit of 64 MiB of memory";
        if (machine.breach) lua_sethook(machine.lua, look_in, LUA_MASKCOUNT, 1);
    }
    void* moved = size == 0 ? nullptr : std::realloc(block, size);
    if (size == 0) std::free(block);
    if (moved || size == 0) machine.bytes = total;
    return moved;
}

/// Runs our own code for Lua. It gives one value, or else an error that is raised once its objects are gone.
template <void (*Work)(lua_State*)>
int natively(lua_State* lua) {
    Machine& machine = machine_of(lua);
    machine.confined = false;
    bool failed = false;
    const int top = lua_gettop(lua);
    try {
        Work(lua);
    } catch (const std::exception& error) {
        lua_settop(lua, top);
        lua_pushstring(lua, error.what());
        failed = true;
    }
    machine.confined = true;
    if (!failed && instructions_left < 0) {
        lua_pushliteral(lua, "it ran past its limit of instructions");
        failed = true;
    }
    return failed ? lua_error(lua) : 1;
}

void call_host(lua_State* lua) {
    constexpr std::size_t instructions_per_question = 100;
    Allowance::charge(instructions_per_question);
    Json arguments = Json::array();
    for (int index = 2; index <= lua_gettop(lua); ++index) arguments.push_back(read_value(lua, index));
    push_value(lua, (*machine_of(lua).host)(read_value(lua, 1).get<std::string>(), arguments));
}

/// Wraps a function of the prelude in one of C. A tail call to Lua would drop the mod's frame, and its line
/// with it.
int keep_caller(lua_State* lua) {
    lua_pushcclosure(
        lua,
        [](lua_State* inner) {
            lua_pushvalue(inner, lua_upvalueindex(1));
            lua_insert(inner, 1);
            lua_call(inner, lua_gettop(inner) - 1, LUA_MULTRET);
            return lua_gettop(inner);
        },
        1);
    return 1;
}

template <double (*Function)(double)>
int of_one(lua_State* lua) {
    lua_pushnumber(lua, Function(luaL_checknumber(lua, 1)));
    return 1;
}

template <double (*Function)(double, double)>
int of_two(lua_State* lua) {
    lua_pushnumber(lua, Function(luaL_checknumber(lua, 1), luaL_checknumber(lua, 2)));
    return 1;
}

/// The innermost that runs the mod's own code.
bool find_mod_frame(lua_State* lua, lua_Debug& frame) {
    for (int level = 1; lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0 && frame.source != prelude_name) return true;
    }
    return false;
}

int push_place(lua_State* lua) {
    if (lua_Debug frame; find_mod_frame(lua, frame))
        lua_pushfstring(lua, "%s:%d", frame.source + 1, frame.currentline);
    else
        lua_pushliteral(lua, "its code");
    return 1;
}

/// Puts the innermost line of the mod's own in front of the message, unless one is there.
int blame_line(lua_State* lua) {
    machine_of(lua).confined = false;
    const char* message =
        lua_type(lua, 1) == LUA_TSTRING ? lua_tostring(lua, 1) : "it raised an error that is no text";
    if (lua_Debug frame; find_mod_frame(lua, frame)) {
        std::string_view rest = message;
        // Lua's own mention of the place may cut the name short.
        for (const std::string_view place : {std::string_view(frame.short_src), prelude_name.substr(1)})
            if (rest.starts_with(place) && rest.substr(place.size()).starts_with(':') && rest.contains(": "))
                rest.remove_prefix(rest.find(": ") + 2);
        lua_pushfstring(
            lua, "%s:%d: %s", frame.source + 1, frame.currentline,
            rest.data());  // NOLINT(bugprone-suspicious-stringview-data-usage): it ends where `message` does
        return 1;
    }
    lua_pushstring(lua, message);
    return 1;
}

class Interpreter {
public:
    Interpreter() : lua(machine.lua = lua_newstate(allocate, &machine)) {
        if (!lua) throw std::bad_alloc();
    }
    ~Interpreter() { lua_close(lua); }
    Interpreter(const Interpreter&) = delete;
    Interpreter& operator=(const Interpreter&) = delete;

    void load(const Chunk& chunk) const {
        if (luaL_loadbufferx(lua, chunk.bytecode.data(), chunk.bytecode.size(), "", "b") != LUA_OK)
            throw_error();
    }

    /// The handler of errors is at the bottom of the stack.
    void call(int arguments, int results) {
        machine.confined = true;
        const int status = lua_pcall(lua, arguments, results, 1);
        machine.confined = false;
        if (status == LUA_ERRMEM) throw ScriptError("its code: it ran past its limit of 64 MiB of memory");
        if (status != LUA_OK) throw_error();
    }

    [[noreturn]] void throw_error() const {
        constexpr std::size_t longest_message_bytes = 600;
        const std::string message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "its code";
        // Through JSON, which mends bytes that are no UTF-8.
        throw ScriptError(from_json<std::string>(to_json(message.substr(0, longest_message_bytes))));
    }

    Machine machine;
    lua_State* lua;
};

}  // namespace

Allowance::Allowance(std::int64_t instructions, bool apart) : outer_count_(open_allowances) {
    if (apart) {
        outer_instructions_ = instructions_left;
        open_allowances = 0;
    }

    if (open_allowances == deepest_calls) throw ScriptError("its code: mods call one another too deeply");
    if (open_allowances++ == 0) instructions_left = instructions;
}

Allowance::~Allowance() {
    open_allowances = outer_count_;
    instructions_left = outer_instructions_.value_or(instructions_left);
}

void Allowance::charge(std::size_t instructions) {
    instructions_left -= static_cast<std::int64_t>(instructions);
    if (instructions_left < 0) throw ScriptError("it ran past its limit of instructions");
}

Chunk compile(const std::string& name, std::string_view source) {
    if (constexpr std::string_view mark = "\xEF\xBB\xBF"; source.starts_with(mark))
        source.remove_prefix(mark.size());
    const Interpreter interpreter;
    if (luaL_loadbufferx(interpreter.lua, source.data(), source.size(), ("=" + name).c_str(), "t") !=
        LUA_OK) {
        if (source.starts_with(LUA_SIGNATURE[0]))
            fail<ScriptError>("{}:1: a script is Lua source, not bytecode", name);
        if (const std::string_view cause = lua_tostring(interpreter.lua, -1); !cause.contains(':'))
            fail<ScriptError>("{}: it cannot be compiled: {}", name, cause);
        interpreter.throw_error();
    }
    Chunk chunk;
    lua_dump(
        interpreter.lua,
        [](lua_State*, const void* bytes, std::size_t size, void* all) {
            static_cast<std::string*>(all)->append(static_cast<const char*>(bytes), size);
            return 0;
        },
        &chunk.bytecode, 0);
    return chunk;
}

Json run(std::span<const Chunk> chunks, const Json& request, const Host& host) {
    constexpr std::size_t instructions_per_start = 5000;
    static const Chunk prelude =
        compile(std::string(prelude_name.substr(1)), lua_prelude_files().front().bytes);
    Allowance::charge(instructions_per_start);
    Interpreter interpreter;
    interpreter.machine.host = &host;
    lua_State* lua = interpreter.lua;
    for (const auto& [name, open] :
         {luaL_Reg{LUA_GNAME, luaopen_base}, luaL_Reg{LUA_STRLIBNAME, luaopen_string},
          luaL_Reg{LUA_MATHLIBNAME, luaopen_math}, luaL_Reg{LUA_TABLIBNAME, luaopen_table}})
        luaL_requiref(lua, name, open, 1);
    lua_settop(lua, 0);
    lua_pushcfunction(lua, blame_line);

    static constexpr std::array<luaL_Reg, 14> natives{{{"host", natively<call_host>},
                                                       {"keep_caller", keep_caller},
                                                       {"place", push_place},
                                                       {"sorted_keys", natively<push_sorted_keys>},
                                                       {"sin", of_one<maths::sin>},
                                                       {"cos", of_one<maths::cos>},
                                                       {"tan", of_one<maths::tan>},
                                                       {"asin", of_one<maths::asin>},
                                                       {"acos", of_one<maths::acos>},
                                                       {"exp", of_one<maths::exp>},
                                                       {"log", of_one<maths::log>},
                                                       {"atan", of_two<maths::atan2>},
                                                       {"pow", of_two<maths::pow>},
                                                       {nullptr, nullptr}}};
    interpreter.load(prelude);
    lua_newtable(lua);
    luaL_setfuncs(lua, natives.data(), 0);
    push_value(lua, request);
    lua_sethook(lua, look_in, LUA_MASKCOUNT, instructions_per_look);
    interpreter.call(2, 1);
    for (const Chunk& chunk : chunks) {
        Allowance::charge(chunk.bytecode.size() / bytes_per_instruction);
        interpreter.load(chunk);
        interpreter.call(0, 0);
    }
    interpreter.call(0, 1);
    try {
        return read_value(lua, -1);
    } catch (const InputError& error) {
        fail<ScriptError>("what it returns: {}", error.what());
    }
}

}  // namespace orrery::script
