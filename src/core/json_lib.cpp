#include "core/json.hpp"

#include <cstring>
#include <nlohmann/json.hpp>
#include <utility>

namespace orrery {
namespace {

struct Writer {
    const LayerWriter& write_layer;
    std::string out;

    void text(const std::string& value) {
        out += Json(value).dump(-1, ' ', false, Json::error_handler_t::replace);
    }

    void real(auto value) {
        if (!std::isfinite(value))
            out += "null";
        else if (value == 0 && std::signbit(value))
            out += "-0.0";  // "-0" would read back as the integer 0
        else
            fmt::format_to(std::back_inserter(out), "{}", value);
    }

    void close(char bracket) {
        if (out.back() == ',') out.pop_back();
        out += bracket;
    }

    void write(Ref value) {
        const Type& type = *value.type;
        switch (type.kind) {
            case Kind::flag:
                out += value.as<bool>() ? "true" : "false";
                break;
            case Kind::whole:
                out += type.is_signed ? std::to_string(static_cast<std::int64_t>(value.whole()))
                                      : std::to_string(value.whole());
                break;
            case Kind::id:
                out += value.whole() == 0 ? "null" : std::to_string(value.whole());
                break;
            case Kind::real:
                type.bytes == sizeof(float) ? real(value.as<float>()) : real(value.as<double>());
                break;
            case Kind::text:
                text(value.as<std::string>());
                break;
            case Kind::choice:
                text(type.choices.at(value.whole()));
                break;
            case Kind::layer:
                text(write_layer(value.as<LayerBytes>(), type.bytes));
                break;
            case Kind::optional:
                if (value.size() == 0)
                    out += "null";
                else
                    write(value.element(0));
                break;
            case Kind::record:
                out += '{';
                for (const auto& field : type.fields) {
                    out.append("\"").append(field.name).append("\":");
                    write(value.field(field));
                    out += ',';
                }
                close('}');
                break;
            case Kind::list:
            case Kind::table:
                out += type.ids ? '{' : '[';
                for (std::size_t i = 0; i < value.size(); ++i) {
                    if (type.ids) {
                        text(type.ids(value.data)[i]);
                        out += ':';
                    }
                    write(value.element(i));
                    out += ',';
                }
                close(type.ids ? '}' : ']');
                break;
        }
    }
};

struct Reader {
    const LayerReader& read_layer;
    std::vector<std::string> path;

    [[noreturn]] void refuse(const std::string& fault) const {
        std::string key;
        for (const auto& part : path) key += key.empty() ? part : "." + part;
        throw KeyError(key, fault);
    }

    void expect(bool holds, const Json& json, std::string_view wanted) const {
        if (holds) return;
        const std::string found = json.is_object() ? "a table"
                                  : json.is_array()
                                      ? fmt::format("a list of {}", json.size())
                                      : json.dump(-1, ' ', false, Json::error_handler_t::replace);
        refuse(fmt::format("expected {}, found {:.60}", wanted, found));
    }

    void read_at(std::string key, const Json& json, Ref target) {
        path.push_back(std::move(key));
        read(json, target);
        path.pop_back();
    }

    void whole(const Json& json, Ref target) const {
        expect(json.is_number_integer(), json, "a whole number");
        const Type& type = *target.type;
        const std::uint64_t most = ~std::uint64_t{0} >> (64 - 8 * type.bytes + (type.is_signed ? 1 : 0));
        const auto least = static_cast<std::int64_t>(type.is_signed ? ~most : 0);
        const auto bits = json.get<std::uint64_t>();
        const bool negative = !json.is_number_unsigned() && json.get<std::int64_t>() < 0;
        if (negative ? json.get<std::int64_t>() < least : bits > most)
            expect(false, json, fmt::format("a whole number from {} to {}", least, most));
        std::memcpy(target.data, &bits, type.bytes);
    }

    template <class Real>
    void real(const Json& json, Real& target) const {
        expect(json.is_number() && std::abs(json.get<double>()) <= std::numeric_limits<Real>::max(), json,
               "a finite number");
        target = json.get<Real>();
    }

    const std::string& text(const Json& json) const {
        expect(json.is_string(), json, "text");
        return json.get_ref<const std::string&>();
    }

    void choice(const Json& json, Ref target) const {
        const auto& choices = target.type->choices;
        const std::uint64_t index = std::ranges::find(choices, text(json)) - choices.begin();
        if (index == choices.size())
            refuse(fmt::format("'{}' is not a choice{}", text(json), suggest(text(json), choices)));
        std::memcpy(target.data, &index, target.type->bytes);
    }

    void record(const Json& json, Ref target) {
        expect(json.is_object(), json, "a table");
        const auto& fields = target.type->fields;
        for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
            if (std::ranges::contains(fields, key, &Type::Field::name)) continue;
            std::vector<std::string> known;
            known.reserve(fields.size());
            for (const auto& field : fields) known.emplace_back(field.name);
            path.push_back(key);
            refuse("unknown key" + suggest(key, known));
        }
        for (const auto& field : fields) {
            if (const auto found = json.find(field.name); found != json.end())
                read_at(std::string(field.name), *found, target.field(field));
            else if (!may_be_left_out(field.type()))
                refuse(fmt::format("the key '{}' is missing", field.name));
        }
    }

    void list(const Json& json, Ref target) {
        expect(json.is_array(), json, "a list");
        if (target.type->resize) target.type->resize(target.data, json.size());
        if (target.size() != json.size()) expect(false, json, fmt::format("a list of {}", target.size()));
        for (std::size_t i = 0; i < json.size(); ++i) read_at(std::to_string(i), json[i], target.element(i));
    }

    void table(const Json& json, Ref target) {
        expect(json.is_object(), json, "a table");
        auto& ids = target.type->ids(target.data);
        ids.clear();
        target.type->resize(target.data, json.size());
        for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
            ids.push_back(key);
            read_at(key, value, target.element(ids.size() - 1));
        }
    }

    void read(const Json& json, Ref target) {
        switch (target.type->kind) {
            case Kind::flag:
                expect(json.is_boolean(), json, "true or false");
                target.as<bool>() = json.get<bool>();
                break;
            case Kind::id:
                if (json.is_null())
                    target.as<Id>() = Id::none;
                else
                    whole(json, target);
                break;
            case Kind::whole:
                whole(json, target);
                break;
            case Kind::real:
                target.type->bytes == sizeof(float) ? real(json, target.as<float>())
                                                    : real(json, target.as<double>());
                break;
            case Kind::text:
                target.as<std::string>() = text(json);
                break;
            case Kind::choice:
                choice(json, target);
                break;
            case Kind::layer:
                if (!read_layer) refuse("it cannot be given here");
                target.as<LayerBytes>() = read_layer(text(json));
                if (target.as<LayerBytes>().bytes().size() % target.type->bytes != 0)
                    refuse("its layer holds values of another size");
                break;
            case Kind::optional:
                target.type->resize(target.data, json.is_null() ? 0 : 1);
                if (!json.is_null()) read(json, target.element(0));
                break;
            case Kind::record:
                record(json, target);
                break;
            case Kind::list:
                list(json, target);
                break;
            case Kind::table:
                table(json, target);
                break;
        }
    }
};

/// The parser has no limit of its own, and copying a deeply nested value overflows the stack.
void limit_nesting(std::string_view text) {
    constexpr std::size_t deepest = 64;
    std::array<std::size_t, deepest + 1> keys{};
    std::size_t depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\')
            ++i;
        else if (text[i] == '"')
            quoted = !quoted;
        else if (quoted)
            continue;
        else if (text[i] == ']' || text[i] == '}')
            keys[std::exchange(depth, std::max<std::size_t>(depth, 1) - 1)] = 0;
        else if ((text[i] == '[' || text[i] == '{') && ++depth > deepest)
            fail("the JSON is nested more than {} deep", deepest);
        else if (text[i] == ':' && ++keys[depth] > most_keys_in_table)
            fail("an object of the JSON has more than {} keys", most_keys_in_table);
    }
}

}  // namespace

std::string to_json(Ref value, const LayerWriter& write_layer) {
    Writer writer{write_layer};
    writer.write(value);
    return std::move(writer.out);
}

Json parse_json(std::string_view text) {
    limit_nesting(text);
    try {
        return Json::parse(text);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        fail("malformed JSON: {:.200}", message.substr(message.find(' ') + 1));
    }
}

void read_json(const Json& json, Ref target, const LayerReader& read_layer, const std::string& key) {
    Reader{read_layer}.read_at(key, json, target);
}

void read_json_text(std::string_view text, Ref target, const LayerReader& read_layer) {
    read_json(parse_json(text), target, read_layer);
}

bool may_be_left_out(const Type& type) {
    return type.kind == Kind::flag || type.kind == Kind::id || type.resize != nullptr;
}

bool survives_json(const std::string& text) { return from_json<std::string>(to_json(text)) == text; }

}  // namespace orrery
