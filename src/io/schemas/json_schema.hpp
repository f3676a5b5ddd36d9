#pragma once

#include <map>
#include <memory>

#include "core/json.hpp"

namespace orrery::io {

enum class Usage : std::uint8_t {
    /// We write it: every key is there, and more may come in later versions.
    written,
    /// We read it: some keys may be left out, and no other is taken.
    read,
    /// The same, but any key may be left out, since other files or packs may give it.
    merged
};

/// Turns the descriptions of types into JSON Schema (2020-12), with a named definition for each record and
/// choice.
class SchemaWriter {
public:
    /// `prefix` is where references find the definitions, such as "#/$defs/".
    explicit SchemaWriter(std::string prefix);
    ~SchemaWriter();

    /// A reference, or the schema of what has no name.
    Json of(const Type& type, Usage usage);
    /// The schema of a record itself.
    Json record(const Type& type, Usage usage);
    /// Makes a type's name longer if another here has the same. Call it for all before `of`.
    void meet(const Type& type);
    [[nodiscard]] const Json& definitions() const { return *definitions_; }

private:
    [[nodiscard]] std::string name_for(const Type& type) const;

    std::string prefix_;
    std::unique_ptr<Json> definitions_;
    /// The parts of each named type's C++ name, innermost first.
    std::map<const Type*, std::vector<std::string>> names_;
};

enum class SchemaFile : std::uint8_t { pack, manifest };
BOOST_DESCRIBE_ENUM(SchemaFile, pack, manifest)

/// For editors: of any TOML file of a pack, or of its pack.toml.
std::string file_schema(SchemaFile file);

}  // namespace orrery::io
