#pragma once

#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "kernel/engine.hpp"

namespace orrery {

/// All simulated state: a clock, and components on entities. A copy is a snapshot; it shares its
/// large layers with the original until either edits them.
class World {
public:
    struct Core {
        std::string seed;
        Seconds now = 0;
        std::uint64_t next_id = 2;
    };

    World(const Engine& engine, std::shared_ptr<const Content> content, std::string seed, Seconds start);
    World(const World& other);
    World(World&&) = default;
    World& operator=(World&&) = default;

    [[nodiscard]] const Engine& engine() const { return *engine_; }
    [[nodiscard]] const Content& content() const { return *content_; }
    [[nodiscard]] const std::shared_ptr<const Content>& shared_content() const { return content_; }
    /// A section of the content.
    template <class T>
    [[nodiscard]] const T& rules() const {
        return content_->get<T>();
    }
    [[nodiscard]] const std::string& seed() const { return core_.seed; }
    [[nodiscard]] Seconds now() const { return core_.now; }

    /// The same draws whenever it is asked for.
    [[nodiscard]] Stream stream(std::string_view purpose) const { return Stream(seed()).fork(purpose); }
    /// Fresh draws for each entity and instant.
    [[nodiscard]] Stream stream(std::string_view purpose, Id entity) const {
        return stream(purpose).fork(entity).fork(static_cast<std::uint64_t>(now()));
    }

    Id create();
    void destroy(Id entity);
    [[nodiscard]] bool exists(Id entity) const;

    /// Adds or replaces. References to components last until one of their type is removed.
    template <class T>
    T& set(Id entity, T component) {
        return has<T>(entity) ? get<T>(entity) = std::move(component)
                              : storage<T>().emplace(entity, std::move(component));
    }
    template <class... T>
    void remove(Id entity) {
        (storage<T>().remove(entity), ...);
    }
    template <class T>
    [[nodiscard]] bool has(Id entity) const {
        return find<T>(entity) != nullptr;
    }
    /// Kept out of line, as inlining it at thousands of calls slows the build and gains nothing.
    template <class T>
    [[nodiscard, gnu::noinline]] const T* find(Id entity) const {
        const auto& pool = storage<T>();
        const std::ptrdiff_t slot = slot_in(pool, entity);
        constexpr std::ptrdiff_t page = entt::component_traits<T, Id>::page_size;
        return slot < 0 ? nullptr : &pool.raw()[slot / page][slot % page];
    }
    template <class T>
    T* find(Id entity) {
        return const_cast<T*>(std::as_const(*this).find<T>(entity));
    }
    template <class T>
    [[nodiscard, gnu::noinline]] const T& get(Id entity) const {
        const T* found = find<T>(entity);
        if (!found) missing(storage<T>(), entity);
        return *found;
    }
    template <class T>
    T& get(Id entity) {
        return const_cast<T&>(std::as_const(*this).get<T>(entity));
    }
    /// Adds a default component if there is none.
    template <class T>
    T& ensure(Id entity) {
        return has<T>(entity) ? get<T>(entity) : storage<T>().emplace(entity);
    }
    /// The entities that have a T, in order of id. It is a copy, so a loop may add and remove.
    template <class T>
    [[nodiscard]] std::vector<Id> with() const {
        return sorted_ids(storage<T>());
    }

    /// The same, for those whose T passes a test. It is much quicker than to filter `with`.
    template <class T>
    [[nodiscard]] std::vector<Id> where(const auto& passes) const {
        std::vector<Id> ids;
        for (const auto [id, component] : storage<T>().each())
            if (passes(component)) ids.push_back(id);
        // A pool is gone through from its newest.
        std::ranges::reverse(ids);
        return sorted(std::move(ids));
    }
    /// By the name that saves use: none if the entity has none. Throws NotFound if there is no such type of
    /// component.
    [[nodiscard]] std::optional<Ref> find_component(Id entity, std::string_view component) const;
    [[nodiscard]] std::vector<Id> with_component(std::string_view component) const;

    /// Notes that last for the timers and systems of one instant; null at any other time, and in a copy. An
    /// instant is never divided, so what is noted here cannot depend on how a run is. Not for parallel loops.
    template <class T>
    [[nodiscard]] T* memo() const {
        if (!memos_) return nullptr;
        std::shared_ptr<void>& kept = (*memos_)[content_slot<T>()];
        if (!kept) kept = std::make_shared<T>();
        return static_cast<T*>(kept.get());
    }

    /// A component of the world as a whole; a default one until it is first edited.
    template <class T>
    [[nodiscard]] const T& global() const {
        static const T initial{};
        return has<T>(self) ? get<T>(self) : initial;
    }
    template <class T>
    T& edit_global() {
        return ensure<T>(self);
    }

    /// The hash of the clock and of each type of component in use, to show where two worlds differ.
    [[nodiscard]] Table<std::string> hashes() const;
    [[nodiscard]] std::string hash() const;

    /// JSON, with components named and keyed by entity.
    [[nodiscard]] std::string write(const LayerWriter& write_layer) const;
    static World read(const Engine& engine, std::shared_ptr<const Content> content, std::string_view json,
                      const LayerReader& read_layer);

    /// The entity that holds the global components.
    static constexpr Id self{1};

private:
    friend class Scheduler;
    using Memos = std::map<std::size_t, std::shared_ptr<void>>;

    template <class T>
    [[nodiscard]] entt::basic_storage<T, Id>& storage() const {
        const std::size_t index = entt::type_index<T>::value();
        if (index >= by_type_.size() || by_type_[index] == nullptr) unregistered(entt::type_name<T>::value());
        return static_cast<entt::basic_storage<T, Id>&>(*by_type_[index]);
    }
    [[nodiscard]] std::size_t index_named(std::string_view component) const;
    /// Negative if it has none. It is compiled once, with full optimisation, whichever room asks.
    [[nodiscard]] std::ptrdiff_t slot_in(const Pool& pool, Id entity) const;
    static std::vector<Id> sorted(std::vector<Id> ids);
    static std::vector<Id> sorted_ids(const Pool& pool);
    [[noreturn]] static void unregistered(std::string_view type);
    [[noreturn]] void missing(const Pool& pool, Id entity) const;

    const Engine* engine_;
    std::shared_ptr<const Content> content_;
    Core core_;
    /// In the order of the engine's components.
    std::vector<std::unique_ptr<Pool>> pools_;
    std::vector<Pool*> by_type_;
    Memos* memos_ = nullptr;
};
BOOST_DESCRIBE_STRUCT(World::Core, (), (seed, now, next_id))

}  // namespace orrery
