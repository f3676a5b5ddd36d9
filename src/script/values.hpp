#pragma once

#include "core/json.hpp"

struct lua_State;

/// Values between Lua and JSON. Nothing here raises a Lua error or runs a metamethod; it throws InputError.
namespace orrery::script {

/// A table is a list if its keys are 1 to n, and else must have text for keys, which come out sorted.
Json read_value(lua_State* lua, int index);
void push_value(lua_State* lua, const Json& value);
/// Pushes a list of the keys of the table at index 1: numbers, then texts, then false and true.
void push_sorted_keys(lua_State* lua);

}  // namespace orrery::script
