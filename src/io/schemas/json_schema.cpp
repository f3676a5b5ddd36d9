#include "io/schemas/json_schema.hpp"

#include <boost/core/demangle.hpp>
#include <cctype>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "game/engine.hpp"

namespace orrery::io {
namespace {

std::vector<std::string> name_parts(const std::type_info& info) {
    std::vector<std::string> parts;
    for (const std::string& part : split(boost::core::demangle(info.name()), ':')) {
        if (part.empty() || part == "orrery" || part.starts_with("(anonymous")) continue;
        std::string word;
        for (const unsigned char letter : part)
            if (std::isalnum(letter) != 0)
                word += static_cast<char>(word.empty() ? std::toupper(letter) : letter);
        parts.insert(parts.begin(), word);
    }
    return parts;
}

Json or_null(Json schema) {
    schema.erase("format");
    if (schema.contains("type") && schema["type"].is_array()) return schema;
    if (!schema.contains("type")) return {{"anyOf", {std::move(schema), {{"type", "null"}}}}};
    schema["type"] = Json::array({schema["type"], "null"});
    return schema;
}

}  // namespace

SchemaWriter::SchemaWriter(std::string prefix)
    : prefix_(std::move(prefix)), definitions_(std::make_unique<Json>(Json::object())) {}
SchemaWriter::~SchemaWriter() = default;

void SchemaWriter::meet(const Type& type) {
    if (type.info && !names_.emplace(&type, name_parts(*type.info)).second) return;
    for (const Type::Field& field : type.fields) meet(field.type());
    if (type.element) meet(type.element());
}

std::string SchemaWriter::name_for(const Type& type) const {
    const std::vector<std::string>& own = names_.at(&type);
    std::size_t needed = 1;
    for (const auto& [other, parts] : names_)
        if (other != &type)
            needed = std::max<std::size_t>(needed, std::ranges::mismatch(own, parts).in1 - own.begin() + 1);
    std::string name;
    for (std::size_t i = 0; i < std::min(needed, own.size()); ++i) name.insert(0, own[i]);
    return name;
}

Json SchemaWriter::record(const Type& type, Usage usage) {
    Json properties = Json::object(), required = Json::array();
    for (const Type::Field& field : type.fields) {
        const bool is_own_id = field.name == "id" && field.type().kind == Kind::id && usage == Usage::written;
        properties[field.name] = is_own_id ? Json{{"type", "integer"}} : of(field.type(), usage);
        if (usage == Usage::written || (usage == Usage::read && !may_be_left_out(field.type())))
            required.push_back(field.name);
    }
    if (usage == Usage::merged) properties["override"] = {{"const", true}};
    Json schema{{"type", "object"}, {"properties", std::move(properties)}};
    if (!required.empty()) schema["required"] = std::move(required);
    if (usage != Usage::written) schema["additionalProperties"] = false;
    return schema;
}

Json SchemaWriter::of(const Type& type, Usage usage) {
    switch (type.kind) {
        case Kind::flag:
            return {{"type", "boolean"}};
        case Kind::whole:
            return {{"type", "integer"}};
        case Kind::real:
            // One that is not finite, or not known, is written as null.
            return usage == Usage::written
                       ? Json{{"type", Json::array({"number", "null"})}, {"format", "double"}}
                       : Json{{"type", "number"}};
        case Kind::id:
            return or_null({{"type", "integer"}});
        case Kind::text:
        case Kind::layer:
            return {{"type", "string"}};
        case Kind::optional:
            return usage == Usage::merged ? of(type.element(), usage) : or_null(of(type.element(), usage));
        case Kind::table: {
            Json schema{{"type", "object"}, {"additionalProperties", of(type.element(), usage)}};
            if (usage == Usage::merged) schema["properties"] = {{"override", {{"const", true}}}};
            return schema;
        }
        case Kind::list: {
            Json schema{{"type", "array"}, {"items", of(type.element(), usage)}};
            // A list of fixed length does not look at itself to give its size.
            if (!type.resize)
                schema["minItems"] = schema["maxItems"] = type.size(std::array<char, 1>{}.data());
            // A patch changes a list by index, as if it were a table.
            if (usage == Usage::merged) schema["type"] = Json::array({"array", "object"});
            return schema;
        }
        case Kind::choice:
        case Kind::record:
            break;
    }
    const std::string name =
        name_for(type) + (usage == Usage::read && type.kind == Kind::record ? "Input" : "");
    if (!definitions_->contains(name)) {
        (*definitions_)[name] = nullptr;
        Json schema = type.kind == Kind::record ? record(type, usage)
                                                : Json{{"type", "string"}, {"enum", type.choices}};
        (*definitions_)[name] = std::move(schema);
    }
    return {{"$ref", prefix_ + name}};
}

std::string file_schema(SchemaFile file) {
    SchemaWriter writer("#/$defs/");
    Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                {"title", "Orrery " + name_of(file)}};
    if (file == SchemaFile::manifest) {
        writer.meet(type_of<Manifest>());
        schema.update(writer.record(type_of<Manifest>(), Usage::read));
    } else {
        const auto& sections = game::engine().schema.sections;
        Json keys = Json::object();
        for (const auto& section : sections) writer.meet(*section.type);
        for (const auto& section : sections) keys[section.key] = writer.of(*section.type, Usage::merged);
        keys["patch"] = keys["append"] = {{"$ref", "#"}};
        keys["remove"] = {{"type", "object"}};
        schema.update({{"type", "object"}, {"properties", std::move(keys)}, {"additionalProperties", false}});
    }
    schema["$defs"] = writer.definitions();
    return schema.dump() + "\n";
}

}  // namespace orrery::io
