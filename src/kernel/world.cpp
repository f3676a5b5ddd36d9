#include "kernel/world.hpp"

#include <bit>
#include <nlohmann/json.hpp>

#include "core/hash.hpp"

namespace orrery {
namespace {
/// Each pool's index takes memory in proportion to the greatest id.
constexpr std::uint64_t most_entities = 1U << 31;
}  // namespace

World::World(const Engine& engine, std::shared_ptr<const Content> content, std::string seed, Seconds start)
    : engine_(&engine), content_(std::move(content)), core_{std::move(seed), start} {
    for (const auto& component : engine.components) {
        Pool* pool = pools_.emplace_back(component.make_pool()).get();
        const std::size_t index = pool->info().index();
        by_type_.resize(std::max(by_type_.size(), index + 1));
        by_type_[index] = pool;
    }
}

World::World(const World& other) : World(*other.engine_, other.content_, "", 0) {
    core_ = other.core_;
    for (std::size_t i = 0; i < pools_.size(); ++i)
        for (const Id entity : sorted_ids(*other.pools_[i]))
            pools_[i]->push(entity, other.pools_[i]->value(entity));
}

Id World::create() {
    if (core_.next_id >= most_entities) throw std::overflow_error("the world has run out of entity ids");
    return Id{core_.next_id++};
}

void World::destroy(Id entity) {
    for (const auto farewell : engine_->farewells) farewell(*this, entity);
    for (const auto& pool : pools_) pool->remove(entity);
}

bool World::exists(Id entity) const {
    return entity > self && format_as(entity) < core_.next_id &&
           std::ranges::any_of(pools_, [&](const auto& pool) { return pool->contains(entity); });
}

std::size_t World::index_named(std::string_view component) const {
    const auto& all = engine_->components;
    const auto found = std::ranges::find(all, component, &Engine::Component::name);
    if (found == all.end())
        fail<NotFound>("there is no component '{:.60}'{}", component, suggest(component, names_of(all)));
    return found - all.begin();
}

std::optional<Ref> World::find_component(Id entity, std::string_view component) const {
    const std::size_t index = index_named(component);
    if (format_as(entity) >= core_.next_id || !pools_[index]->contains(entity)) return std::nullopt;
    return Ref(*engine_->components[index].type, pools_[index]->value(entity));
}

std::vector<Id> World::with_component(std::string_view component) const {
    return sorted_ids(*pools_[index_named(component)]);
}

[[gnu::flatten]] std::ptrdiff_t World::slot_in(const Pool& pool, Id entity) const {
    return format_as(entity) < core_.next_id && pool.contains(entity)
               ? static_cast<std::ptrdiff_t>(pool.index(entity))
               : -1;
}

std::vector<Id> World::sorted_ids(const Pool& pool) {
    return sorted({pool.data(), pool.data() + pool.size()});
}

std::vector<Id> World::sorted(std::vector<Id> ids) {
    constexpr std::size_t word_bits = 64;
    if (std::ranges::is_sorted(ids)) return ids;
    const std::size_t words = format_as(std::ranges::max(ids)) / word_bits + 1;
    if (words > 4 * ids.size()) {
        std::ranges::sort(ids);
        return ids;
    }
    // Ids are distinct, so dense ones can be marked in a bitmap and read back in order.
    std::vector<std::uint64_t> marks(words);
    for (const Id id : ids) marks[format_as(id) / word_bits] |= std::uint64_t{1} << format_as(id) % word_bits;
    auto next = ids.begin();
    for (std::size_t word = 0; word < words; ++word)
        for (std::uint64_t left = marks[word]; left != 0; left &= left - 1)
            *next++ = Id{word * word_bits + std::countr_zero(left)};
    return ids;
}

void World::unregistered(std::string_view type) {
    throw std::logic_error(fmt::format("{} was never installed as a component", type));
}

void World::missing(const Pool& pool, Id entity) const {
    const auto index = std::ranges::find(pools_, &pool, &std::unique_ptr<Pool>::get) - pools_.begin();
    fail<NotFound>("entity {} has no {}", entity, engine_->components[index].name);
}

Table<std::string> World::hashes() const {
    Table<std::string> parts;
    parts["core"] = to_hex(hash_value(core_));
    for (std::size_t i = 0; i < pools_.size(); ++i) {
        const auto& component = engine_->components[i];
        std::vector<std::uint64_t> rows;
        for (const Id entity : sorted_ids(*pools_[i])) {
            rows.push_back(format_as(entity));
            rows.push_back(hash_value({*component.type, pools_[i]->value(entity)}));
        }
        if (!rows.empty()) parts[component.name] = to_hex(hash_value(rows));
    }
    return parts;
}

std::string World::hash() const { return to_hex(hash_value(hashes())); }

std::string World::write(const LayerWriter& write_layer) const {
    std::string json = R"({"core":)" + to_json(core_) + R"(,"components":{)";
    for (std::size_t i = 0; i < pools_.size(); ++i) {
        const auto& component = engine_->components[i];
        json += fmt::format(R"({}"{}":[)", i == 0 ? "" : ",", component.name);
        for (const Id entity : sorted_ids(*pools_[i])) {
            json += fmt::format("{}[{},{}]", json.back() == '[' ? "" : ",", entity,
                                to_json({*component.type, pools_[i]->value(entity)}, write_layer));
        }
        json += ']';
    }
    return json + "}}";
}

World World::read(const Engine& engine, std::shared_ptr<const Content> content, std::string_view json,
                  const LayerReader& read_layer) try {
    const Json document = parse_json(json);
    World world(engine, std::move(content), "", 0);
    read_json(document.at("core"), world.core_);
    if (world.core_.next_id > most_entities || world.now() > end_of_time || world.now() < -end_of_time)
        fail("its clock or its count of entities is out of range");
    for (const auto& [name, rows] : document.at("components").get_ref<const Json::object_t&>()) {
        const auto component = std::ranges::find(engine.components, name, &Engine::Component::name);
        if (component == engine.components.end()) fail("it holds an unknown component '{}'", name);
        Pool& pool = *world.pools_[component - engine.components.begin()];
        for (const Json& row : rows) {
            Id entity{};
            read_json(row.at(0), entity, {}, name);
            if (format_as(entity) >= world.core_.next_id || pool.contains(entity))
                fail("its {} has a bad entity id", name);
            pool.push(entity);
            read_json(row.at(1), {*component->type, pool.value(entity)}, read_layer, name);
        }
    }
    return world;
} catch (const Json::exception& error) {
    fail("its state is malformed: {}", error.what());
}

}  // namespace orrery
