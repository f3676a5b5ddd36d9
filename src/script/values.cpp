#include "script/values.hpp"

#include <algorithm>
#include <cmath>
#include <lua.hpp>
#include <nlohmann/json.hpp>
#include <variant>

#include "script/sandbox.hpp"

namespace orrery::script {
namespace {

constexpr int deepest_value = 24;
constexpr std::size_t most_values = 1'000'000;
/// About the time that one takes.
constexpr std::size_t instructions_per_value = 8;

/// Lua's own order of keys follows addresses and a random seed. A long double holds either kind of number.
using Key = std::variant<long double, std::string, bool>;

std::string text_at(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = lua_tolstring(lua, index, &size);
    Allowance::charge(size / 4);
    return {text, size};
}

void make_room(lua_State* lua) {
    if (lua_checkstack(lua, 4) == 0) fail("its calls are nested too deeply");
}

std::vector<Key> keys_of(lua_State* lua, int table) {
    make_room(lua);
    std::vector<Key> keys;
    for (lua_pushnil(lua); lua_next(lua, table) != 0;) {
        lua_pop(lua, 1);
        Allowance::charge(instructions_per_value);
        const int type = lua_type(lua, -1);
        if (type == LUA_TSTRING)
            keys.emplace_back(text_at(lua, -1));
        else if (type == LUA_TBOOLEAN)
            keys.emplace_back(lua_toboolean(lua, -1) != 0);
        else if (type == LUA_TNUMBER)
            keys.emplace_back(lua_isinteger(lua, -1) != 0 ? static_cast<long double>(lua_tointeger(lua, -1))
                                                          : static_cast<long double>(lua_tonumber(lua, -1)));
        else
            fail("a table whose keys are tables or functions has no order, and cannot be gone through");
    }
    std::ranges::sort(keys);
    return keys;
}

void push_key(lua_State* lua, const Key& key) {
    if (const auto* text = std::get_if<std::string>(&key))
        lua_pushlstring(lua, text->data(), text->size());
    else if (const auto* flag = std::get_if<bool>(&key))
        lua_pushboolean(lua, *flag ? 1 : 0);
    else if (const long double number = std::get<long double>(key);
             number == std::floor(number) && number >= -0x1p63L && number < 0x1p63L)
        lua_pushinteger(lua, static_cast<lua_Integer>(number));
    else
        lua_pushnumber(lua, static_cast<double>(number));
}

struct ValueReader {
    lua_State* lua;
    std::size_t values = 0;

    static std::string checked(std::string text) {
        if (!std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }) &&
            !survives_json(text))
            fail("text must be UTF-8");
        return text;
    }

    Json table(int index, int depth) {
        if (depth > deepest_value)
            fail("a table is nested more than {} deep, or holds itself", deepest_value);
        const std::vector<Key> keys = keys_of(lua, index);
        const bool is_list = keys.empty() || std::holds_alternative<long double>(keys.front());
        if (!is_list && keys.size() > most_keys_in_table)
            fail("a table has more than {} keys", most_keys_in_table);
        Json made = is_list ? Json::array() : Json::object();
        for (const Key& key : keys) {
            if (is_list ? key != Key(static_cast<long double>(made.size() + 1))
                        : !std::holds_alternative<std::string>(key))
                fail("a table must be a list with no gaps, or have only text for keys");
            push_key(lua, key);
            lua_rawget(lua, index);
            Json value = read(lua_gettop(lua), depth + 1);
            lua_pop(lua, 1);
            if (is_list)
                made.push_back(std::move(value));
            else
                made.get_ref<Json::object_t&>().emplace_back(checked(std::get<std::string>(key)),
                                                             std::move(value));
        }
        return made;
    }

    Json read(int index, int depth) {
        if (++values > most_values) fail("a table holds more than {} values", most_values);
        switch (lua_type(lua, index)) {
            case LUA_TNIL:
                return nullptr;
            case LUA_TBOOLEAN:
                return lua_toboolean(lua, index) != 0;
            case LUA_TNUMBER:
                if (lua_isinteger(lua, index) != 0) return lua_tointeger(lua, index);
                if (!std::isfinite(lua_tonumber(lua, index))) fail("a number must be finite");
                return lua_tonumber(lua, index);
            case LUA_TSTRING:
                return checked(text_at(lua, index));
            case LUA_TTABLE:
                return table(index, depth);
            default:
                fail("a {} cannot be kept or passed to the game", luaL_typename(lua, index));
        }
    }
};

}  // namespace

Json read_value(lua_State* lua, int index) { return ValueReader{lua}.read(lua_absindex(lua, index), 0); }

void push_value(lua_State* lua, const Json& value) {
    make_room(lua);
    Allowance::charge(instructions_per_value);
    if (value.is_array()) {
        lua_createtable(lua, static_cast<int>(value.size()), 0);
        lua_Integer count = 0;
        for (const Json& item : value) {
            push_value(lua, item);
            lua_rawseti(lua, -2, ++count);
        }
    } else if (value.is_object()) {
        lua_createtable(lua, 0, static_cast<int>(value.size()));
        for (const auto& [key, item] : value.get_ref<const Json::object_t&>()) {
            lua_pushlstring(lua, key.data(), key.size());
            push_value(lua, item);
            lua_rawset(lua, -3);
        }
    } else if (value.is_string()) {
        const auto& text = value.get_ref<const std::string&>();
        Allowance::charge(text.size() / 4);
        lua_pushlstring(lua, text.data(), text.size());
    } else if (value.is_boolean()) {
        lua_pushboolean(lua, value.get<bool>() ? 1 : 0);
    } else if (value.is_number_integer()) {
        lua_pushinteger(lua, value.get<lua_Integer>());
    } else if (value.is_number()) {
        lua_pushnumber(lua, value.get<double>());
    } else {
        lua_pushnil(lua);
    }
}

void push_sorted_keys(lua_State* lua) {
    if (lua_type(lua, 1) != LUA_TTABLE)
        fail("expected a table to go through, found {}", luaL_typename(lua, 1));
    const std::vector<Key> keys = keys_of(lua, 1);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    lua_Integer count = 0;
    for (const Key& key : keys) {
        push_key(lua, key);
        lua_rawseti(lua, -2, ++count);
    }
}

}  // namespace orrery::script
