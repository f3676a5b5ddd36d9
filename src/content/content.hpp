#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "content/pack.hpp"
#include "core/json.hpp"

namespace orrery {

class Content;

/// Lets a section's validation point at the very field that is wrong; the key, file and line are
/// found from its address. The first fault ends the check.
class Checker {
public:
    Checker(Ref section, std::string key) : section_(section), key_(std::move(key)) {}

    [[noreturn]] void refuse(Ref field, const std::string& fault) const;
    void require(bool holds, Ref field, std::string_view fault) const {
        if (!holds) refuse(field, std::string(fault));
    }
    template <class T>
    void within(const T& field, double least, double most) const {
        const auto value = static_cast<double>(field);
        if (value < least || value > most) out_of_range(field, least, most);
    }
    template <class T>
    void within(const std::optional<T>& field, double least, double most) const {
        if (field) within(*field, least, most);
    }
    /// `what` says what the known names are names of.
    void one_of(const std::string& field, const std::vector<std::string>& known, std::string_view what) const;
    /// The table must have a row for each known name, and no other.
    void keys_are(Ref table, const std::vector<std::string>& known, std::string_view what) const;

private:
    [[noreturn]] void out_of_range(Ref field, double least, double most) const;

    Ref section_;
    std::string key_;
};

std::size_t next_content_slot();

/// Where any Content keeps its T. Unlike `type_of`, this does not compile T's description in every file.
template <class T>
[[gnu::noinline]] std::size_t content_slot() {
    static const std::size_t slot = next_content_slot();
    return slot;
}

/// The top-level keys that packs may use, each read into a C++ type of its own.
struct Schema {
    struct Section {
        std::string key;
        const Type* type;
        std::size_t slot;
        std::shared_ptr<void> (*make)();
        std::function<void(const void*, const Content&, const Checker&)> validate;
    };
    std::vector<Section> sections;

    /// `validate(const T&, const Content&, const Checker&)` runs once every section has been read.
    template <class T>
    void add(std::string key, auto validate) {
        sections.push_back({std::move(key), &type_of<T>(), content_slot<T>(),
                            []() -> std::shared_ptr<void> { return std::make_shared<T>(); },
                            [validate](const void* section, const Content& content, const Checker& checker) {
                                validate(*static_cast<const T*>(section), content, checker);
                            }});
    }
};

/// A Lua file of a pack.
struct Script {
    std::string pack, path, text;
};
BOOST_DESCRIBE_STRUCT(Script, (), (pack, path, text))

/// All packs and settings merged into one. A save holds this, so that later edits to a pack
/// cannot change a stored world.
struct ResolvedContent {
    std::vector<Manifest> packs;
    std::string json;
    Table<Layer<char>> images;
    std::vector<Script> scripts;
};
BOOST_DESCRIBE_STRUCT(ResolvedContent, (), (packs, json, images, scripts))

/// The game's rules and data: read, patched, validated and frozen into typed tables.
class Content {
public:
    /// Merges the packs, each after those that it depends on, then applies each KEY=VALUE of `settings`.
    static std::shared_ptr<const Content> load(const Schema& schema, const std::vector<Pack>& packs,
                                               const std::vector<std::string>& settings);
    static std::shared_ptr<const Content> restore(const Schema& schema, ResolvedContent resolved);

    /// The section that was added to the schema as a T.
    template <class T>
    [[nodiscard]] const T& get() const {
        return *static_cast<const T*>(section(content_slot<T>()));
    }
    /// A T made from this content on first use: for tables whose ids hot code needs as indices.
    template <class T>
    [[nodiscard]] const T& derived() const {
        return *static_cast<const T*>(derive(
            content_slot<T>(),
            [](const Content& content) -> std::shared_ptr<void> { return std::make_shared<T>(content); }));
    }
    /// The bytes of a PNG file, by its path in its pack.
    [[nodiscard]] std::string_view image(std::string_view path) const {
        return resolved_.images.at(path, "image").bytes();
    }
    [[nodiscard]] const ResolvedContent& resolved() const { return resolved_; }
    /// What a dotted key holds. Throws NotFound.
    [[nodiscard]] std::optional<Ref> at(const Schema& schema, std::string_view key) const;
    /// Sentences on where packs clash, and on files that were not read. A save does not keep them.
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }

private:
    void freeze(const Schema& schema, const Json& merged);
    [[nodiscard]] const void* section(std::size_t slot) const;
    using Deriver = std::shared_ptr<void> (*)(const Content&);
    [[nodiscard]] const void* derive(std::size_t slot, Deriver make) const;

    ResolvedContent resolved_;
    std::vector<std::string> warnings_;

    /// Sections and derived tables, by slot. Reading one takes no lock.
    mutable std::array<std::atomic<const void*>, 256> slots_{};
    mutable std::vector<std::shared_ptr<void>> kept_;
    mutable std::recursive_mutex deriving_;
};

}  // namespace orrery
