#include "core/reflect.hpp"

#include <bit>
#include <cstring>

#include "core/text.hpp"

namespace orrery {

static_assert(std::endian::native == std::endian::little, "hashes and saves hold numbers as memory does");

namespace reflection {

const Type& plain_type(Kind kind, std::size_t bytes, bool is_signed) {
    return *new Type{kind, bytes, is_signed};
}

const Type& vec3_type() {
    return container_type(
        Kind::list, type_of<double>, [](const void*) -> std::size_t { return 3; },
        [](void* vector, std::size_t axis) -> void* {
            return &(static_cast<Vec3*>(vector)->*std::array{&Vec3::x, &Vec3::y, &Vec3::z}[axis]);
        });
}

const Type& record_type(const std::type_info& info, std::initializer_list<Type::Field> fields) {
    return *new Type{.kind = Kind::record, .info = &info, .fields = fields};
}

const Type& choice_type(const std::type_info& info, std::size_t bytes,
                        std::initializer_list<const char*> names) {
    return *new Type{
        .kind = Kind::choice, .bytes = bytes, .info = &info, .choices = {names.begin(), names.end()}};
}

const Type& container_type(Kind kind, decltype(Type::element) element, decltype(Type::size) size,
                           decltype(Type::at) at, decltype(Type::resize) resize, decltype(Type::ids) ids) {
    return *new Type{.kind = kind, .element = element, .size = size, .resize = resize, .at = at, .ids = ids};
}

}  // namespace reflection

std::uint64_t Ref::whole() const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, data, type->bytes);
    const std::size_t spare = 64 - 8 * type->bytes;
    return type->is_signed ? static_cast<std::int64_t>(bits << spare) >> spare : bits;
}

std::optional<std::string> key_of(Ref part, Ref whole) {
    if (part.data == whole.data && part.type == whole.type) return "";
    const auto join = [](std::string_view head, const std::string& tail) {
        return head.empty() || tail.empty() ? std::string(head) + tail : fmt::format("{}.{}", head, tail);
    };
    for (const auto& field : whole.type->fields)
        if (const auto key = key_of(part, whole.field(field))) return join(field.name, *key);
    for (std::size_t i = 0; whole.type->element && i < whole.size(); ++i) {
        const auto key = key_of(part, whole.element(i));
        if (!key) continue;
        if (whole.type->kind == Kind::table) return join(whole.type->ids(whole.data)[i], *key);
        return join(whole.type->kind == Kind::list ? std::to_string(i) : "", *key);
    }
    return std::nullopt;
}

std::optional<Ref> part_at(Ref whole, std::string_view key) {
    if (whole.type->kind == Kind::optional)
        return whole.size() == 0 ? std::nullopt : part_at(whole.element(0), key);
    if (key.empty()) return whole;
    const std::string_view name = key.substr(0, key.find('.'));
    const std::string_view rest = key.substr(std::min(key.size(), name.size() + 1));
    std::vector<std::string> known;
    for (const auto& field : whole.type->fields) {
        if (field.name == name) return part_at(whole.field(field), rest);
        known.emplace_back(field.name);
    }
    if (whole.type->kind == Kind::table) known = whole.type->ids(whole.data);
    if (const auto row = std::ranges::find(known, name); row != known.end())
        return part_at(whole.element(row - known.begin()), rest);
    if (const auto index = parse_number<std::size_t>(name);
        index && whole.type->kind == Kind::list && *index < whole.size())
        return part_at(whole.element(*index), rest);
    fail<NotFound>("there is no key '{:.60}'{}", name, suggest(name, known));
}

}  // namespace orrery
