#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "core/json.hpp"

/// A confined Lua. Each call gets a new interpreter, so nothing that a script keeps in a variable outlasts
/// it, and a world that is saved and opened again runs as it would have. docs/lua.md states the limits.
namespace orrery::script {

/// A script went wrong. The message starts with its file and line.
struct ScriptError : InputError {
    using InputError::InputError;
};

/// A file that we have compiled ourselves; bytecode from anywhere else is never loaded.
struct Chunk {
    std::string bytecode;
};

/// `name` is how messages call the file. Throws ScriptError.
Chunk compile(const std::string& name, std::string_view source);

/// What a call may spend. Calls that it leads to spend from the same allowance.
class Allowance {
public:
    /// One that is `apart` neither draws on an open one nor counts as nested in it.
    explicit Allowance(std::int64_t instructions, bool apart = false);
    ~Allowance();
    Allowance(const Allowance&) = delete;
    Allowance& operator=(const Allowance&) = delete;

    /// For the work of a host function, in instructions.
    static void charge(std::size_t instructions);

private:
    int outer_count_;
    std::optional<std::int64_t> outer_instructions_;
};

/// Answers `orrery.NAME(arguments...)`. An InputError becomes an error at the script's line.
using Host = std::function<Json(const std::string& name, const Json& arguments)>;

/// Runs the chunks, and then has the prelude carry out `request`. An Allowance must be open. Throws
/// ScriptError.
Json run(std::span<const Chunk> chunks, const Json& request, const Host& host);

}  // namespace orrery::script
