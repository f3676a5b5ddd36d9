#include "api/reference/openapi.hpp"

#include <nlohmann/json.hpp>

#include "api/paging.hpp"
#include "core/text.hpp"
#include "game/engine.hpp"
#include "io/schemas/json_schema.hpp"

namespace orrery::api {
namespace {

using io::Usage;

constexpr const char* schemas_at = "#/components/schemas/";

Json parameter(const std::string& name, std::string_view place, std::string_view type, bool required) {
    return {{"name", name}, {"in", place}, {"required", required}, {"schema", {{"type", type}}}};
}

Json parameters_of(const Route& route) {
    Json all = Json::array();
    for (const std::string& part : split(route.pattern, '/'))
        if (part.starts_with('{'))
            all.push_back(parameter(part.substr(1, part.find_first_of(".}") - 1), "path", "string", true));
    for (std::string word : query_words(route)) {
        const bool required = std::erase(word, '!') > 0;
        const auto halves = split(word, ':');
        all.push_back(parameter(halves[0], "query", halves.size() > 1 ? halves[1] : "string", required));
    }
    return all;
}

Json content_of(io::SchemaWriter& writer, const Shape& shape, Usage usage, bool paged = false) {
    Json schema = Json::object();
    if (shape.is_order) schema = {{"$ref", std::string(schemas_at) + "Order"}};
    if (shape.type) schema = writer.of(shape.type(), usage);
    if (shape.other) schema = {{"anyOf", {schema, writer.of(shape.other(), usage)}}};
    if (shape.is_list)
        schema = {{"type", "object"},
                  {"properties", {{"items", {{"type", "array"}, {"items", schema}}}}},
                  {"required", Json::array({"items"})}};
    if (paged) schema = {{"allOf", {schema, {{"$ref", std::string(schemas_at) + "Page"}}}}};
    return {{shape.media_type, {{"schema", schema}}}};
}

Json operation(io::SchemaWriter& writer, const Route& route) {
    Json made{{"summary", route.summary}};
    if (Json parameters = parameters_of(route); !parameters.empty())
        made["parameters"] = std::move(parameters);
    if (!route.body.media_type.empty())
        made["requestBody"] = {{"description", fmt::format("At most {} KiB", route.largest_body_bytes >> 10)},
                               {"required", true},
                               {"content", content_of(writer, route.body, Usage::read)}};
    made["responses"] = {
        {"200",
         {{"description", "Done"},
          {"content", content_of(writer, route.answer, Usage::written, is_paged_for_it(route))}}},
        {"default", {{"$ref", "#/components/responses/Error"}}}};
    return made;
}

Json orders_schema(io::SchemaWriter& writer) {
    Json kinds = Json::array();
    for (const Engine::OrderKind& kind : game::engine().orders) {
        Json schema = writer.record(*kind.type, Usage::read);
        schema["title"] = kind.name;
        schema["properties"]["type"] = {{"const", kind.name}};
        schema["required"].push_back("type");
        kinds.push_back(std::move(schema));
    }
    return {{"oneOf", std::move(kinds)}};
}

/// Breaks lines down to `depth`, and among the kinds of order.
void write_lines(const Json& value, int depth, std::string& text) {
    if (depth <= 0 || !value.is_structured() || value.empty()) {
        text += value.dump();
        return;
    }
    text += value.is_array() ? "[" : "{";
    for (const auto& item : value.items()) {
        text += text.ends_with('[') || text.ends_with('{') ? "\n" : ",\n";
        if (value.is_object()) text += Json(item.key()).dump() + ":";
        write_lines(item.value(), item.key() == "Order" || item.key() == "components" ? 2 : depth - 1, text);
    }
    text += value.is_array() ? "\n]" : "\n}";
}

}  // namespace

std::string openapi_text() {
    io::SchemaWriter writer(schemas_at);
    for (const Engine::OrderKind& kind : game::engine().orders)
        for (const Type::Field& field : kind.type->fields) writer.meet(field.type());
    for (const Route& route : all_routes())
        for (const auto type : {route.answer.type, route.answer.other, route.body.type})
            if (type) writer.meet(type());

    Json document = Json::parse(R"json({
      "openapi": "3.1.0",
      "info": {"title": "Orrery", "version": "1", "description":
        "A number that is not finite, or that the viewer does not know, is null. docs/api.md explains the fields."},
      "servers": [{"url": "/api/v1"}],
      "security": [{}, {"token": []}],
      "paths": {"/stream": {"get": {"summary": "Server-sent events: session and event",
        "responses": {"200": {"description": "Open until either side leaves", "content": {"text/event-stream": {}}}}}}},
      "components": {
        "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        "responses": {"Error": {"description": "The cause", "content": {"application/json": {"schema":
          {"type": "object", "properties": {"error": {"type": "string"}}, "required": ["error"]}}}}},
        "schemas": {"Page": {"type": "object", "required": ["total", "next_offset"],
          "properties": {"total": {"type": "integer"}, "next_offset": {"type": ["integer", "null"]}}}}}})json");
    for (const Route& route : all_routes()) {
        std::string path = "/" + std::string(route.pattern), method(route.method);
        if (path.ends_with("...}")) path.erase(path.size() - 4, 3);
        for (char& letter : method) letter = static_cast<char>(letter - 'A' + 'a');
        document["paths"][path][method] = operation(writer, route);
    }
    Json& schemas = document["components"]["schemas"];
    schemas["Order"] = orders_schema(writer);
    for (const auto& item : writer.definitions().items()) {
        if (schemas.contains(item.key()))
            throw std::logic_error("a type has the reserved name " + item.key());
        schemas[item.key()] = item.value();
    }
    std::string text;
    write_lines(document, 2, text);
    return text + "\n";
}

}  // namespace orrery::api
