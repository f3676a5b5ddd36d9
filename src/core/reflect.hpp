#pragma once

#include <array>
#include <bit>
#include <boost/describe.hpp>
#include <boost/mp11/algorithm.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <typeinfo>

#include <vector>

#include "core/id.hpp"
#include "core/layer.hpp"
#include "core/table.hpp"
#include "core/vec3.hpp"

namespace orrery {

enum class Kind { flag, whole, real, id, text, choice, record, list, optional, table, layer };

/// What a type's BOOST_DESCRIBE_STRUCT or BOOST_DESCRIBE_ENUM says, as run-time data. JSON, saves,
/// hashes and packs each walk this in one compiled function, so a new type costs little to build.
struct Type {
    struct Field {
        std::string_view name;
        const Type& (*type)();
        std::size_t offset;
    };

    Kind kind{};
    /// Of a number, a choice, or one value of a layer.
    std::size_t bytes = 0;
    bool is_signed = false;
    /// Of a record or a choice, which schemas call by its C++ name.
    const std::type_info* info = nullptr;
    std::vector<Field> fields;
    /// By value: a described enum must count up from zero.
    std::vector<std::string> choices;

    // Lists, optionals and tables. `resize` is null for a list of fixed length.
    const Type& (*element)() = nullptr;
    std::size_t (*size)(const void* container) = nullptr;
    void (*resize)(void* container, std::size_t size) = nullptr;
    void* (*at)(void* container, std::size_t index) = nullptr;
    std::vector<std::string>& (*ids)(void* table) = nullptr;
};

template <class T>
const Type& type_of();

namespace reflection {

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Args>
inline constexpr bool is_a<Template<Args...>, Template> = true;

// These keep what they make for the life of the program. They are compiled once, so that describing
// a type generates little code.
const Type& plain_type(Kind kind, std::size_t bytes = 0, bool is_signed = false);
const Type& vec3_type();
const Type& record_type(const std::type_info& info, std::initializer_list<Type::Field> fields);
const Type& choice_type(const std::type_info& info, std::size_t bytes,
                        std::initializer_list<const char*> names);
const Type& container_type(Kind kind, decltype(Type::element) element, decltype(Type::size) size,
                           decltype(Type::at) at, decltype(Type::resize) resize = nullptr,
                           decltype(Type::ids) ids = nullptr);

template <class T>
[[gnu::cold]] const Type& describe_container() {
    constexpr auto element = type_of<typename T::value_type>;
    if constexpr (is_a<T, std::optional>) {
        return container_type(
            Kind::optional, element,
            [](const void* c) -> std::size_t { return static_cast<const T*>(c)->has_value(); },
            [](void* c, std::size_t) -> void* { return &**static_cast<T*>(c); },
            [](void* c, std::size_t n) { *static_cast<T*>(c) = n > 0 ? T(std::in_place) : T(); });
    } else if constexpr (is_a<T, Table>) {
        return container_type(
            Kind::table, element, [](const void* c) { return static_cast<const T*>(c)->size(); },
            [](void* c, std::size_t i) -> void* { return &static_cast<T*>(c)->rows[i]; },
            [](void* c, std::size_t n) { static_cast<T*>(c)->rows.resize(n); },
            [](void* c) -> std::vector<std::string>& { return static_cast<T*>(c)->ids; });
    } else {
        decltype(Type::resize) resize = nullptr;
        if constexpr (is_a<T, std::vector>)
            resize = [](void* c, std::size_t n) { static_cast<T*>(c)->resize(n); };
        return container_type(
            Kind::list, element, [](const void* c) { return static_cast<const T*>(c)->size(); },
            [](void* c, std::size_t i) -> void* { return &(*static_cast<T*>(c))[i]; }, resize);
    }
}

/// In the Itanium C++ ABI, which GCC and Clang follow, a pointer to a data member is its offset.
template <class T, class Value, class Owner>
[[gnu::always_inline]] inline Type::Field field_of(std::string_view name, Value Owner::* member) {
    return {name, type_of<std::remove_cv_t<Value>>,
            std::bit_cast<std::size_t>(static_cast<Value T::*>(member))};
}

template <class T, template <class...> class List, class... Member>
[[gnu::cold]] const Type& describe_record(List<Member...> /*members*/) {
    return record_type(typeid(T), {field_of<T>(Member::name, Member::pointer)...});
}

template <class T, template <class...> class List, class... Choice>
const Type& describe_choice(List<Choice...> /*choices*/) {
    static_assert([] {
        std::size_t expected = 0;
        return ((static_cast<std::size_t>(Choice::value) == expected++) && ...);
    }());
    return choice_type(typeid(T), sizeof(T), {Choice::name...});
}

template <class T>
[[gnu::cold]] const Type& describe() {
    namespace bd = boost::describe;
    if constexpr (std::is_same_v<T, bool>)
        return plain_type(Kind::flag, 1);
    else if constexpr (std::is_arithmetic_v<T>)
        return plain_type(std::is_integral_v<T> ? Kind::whole : Kind::real, sizeof(T), std::is_signed_v<T>);
    else if constexpr (std::is_same_v<T, Id>)
        return plain_type(Kind::id, sizeof(T));
    else if constexpr (std::is_same_v<T, std::string>)
        return plain_type(Kind::text);
    else if constexpr (std::is_same_v<T, Vec3>)
        return vec3_type();
    else if constexpr (std::is_enum_v<T>)
        return describe_choice<T>(bd::describe_enumerators<T>{});
    else if constexpr (is_a<T, Layer>)
        return plain_type(Kind::layer, sizeof(typename T::value_type));
    else if constexpr (requires { typename T::value_type; })
        return describe_container<T>();
    else
        return describe_record<T>(bd::describe_members<T, bd::mod_public | bd::mod_inherited>{});
}

}  // namespace reflection

template <class T>
[[gnu::noinline, gnu::cold]] const Type& type_of() {
    static const Type& type = reflection::describe<T>();
    return type;
}

/// Any described value. Reading through a Ref never writes; only the readers of core/json.hpp do.
struct Ref {
    const Type* type;
    void* data;

    Ref(const Type& its_type, const void* its_data) : type(&its_type), data(const_cast<void*>(its_data)) {}
    template <class T>
    Ref(const T& value) : Ref(type_of<T>(), &value) {}

    template <class T>
    [[nodiscard]] T& as() const {
        return *static_cast<T*>(data);
    }
    [[nodiscard]] Ref field(const Type::Field& field) const {
        return {field.type(), static_cast<char*>(data) + field.offset};
    }
    [[nodiscard]] std::size_t size() const { return type->size(data); }
    [[nodiscard]] Ref element(std::size_t index) const { return {type->element(), type->at(data, index)}; }
    /// The value of a whole number, id or choice, as its two's complement if negative.
    [[nodiscard]] std::uint64_t whole() const;
};

/// The name of a described enum's value.
template <class Enum>
const std::string& name_of(Enum value) {
    return type_of<Enum>().choices[static_cast<std::size_t>(value)];
}

/// The value of a described enum that has this name. `what` says what it is, for the message if none has.
template <class Enum>
Enum choice_named(std::string_view name, std::string_view what) {
    const auto& choices = type_of<Enum>().choices;
    const auto found = std::ranges::find(choices, name);
    if (found == choices.end()) fail<NotFound>("there is no {} '{}'{}", what, name, suggest(name, choices));
    return static_cast<Enum>(found - choices.begin());
}

/// The dotted key of `part` inside `whole`, such as "nations.count".
std::optional<std::string> key_of(Ref part, Ref whole);
/// The other way round; lists count from 0. None if an optional on the way is empty. Throws NotFound.
std::optional<Ref> part_at(Ref whole, std::string_view key);

}  // namespace orrery
