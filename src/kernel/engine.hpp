#pragma once

#include <entt/entity/storage.hpp>
#include <expected>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "content/content.hpp"
#include "core/counting.hpp"
#include "core/progress.hpp"
#include "core/random.hpp"
#include "core/time.hpp"

namespace orrery {

class World;
namespace script {
struct Call;
}

/// The components of one type, whichever it is.
using Pool = entt::basic_sparse_set<Id>;

/// Why an order cannot be carried out, as a sentence for the player.
struct Refusal {
    std::string reason;
};

template <class Plan>
using Checked = std::expected<Plan, Refusal>;

template <class... Args>
std::unexpected<Refusal> refuse(fmt::format_string<Args...> format, Args&&... args) {
    return std::unexpected(Refusal{fmt::format(format, std::forward<Args>(args)...)});
}

/// What a domain says an entity needs, whatever the player is looking at.
struct Need {
    int level = 0;
    std::string reason;
    /// Granted past the budget and a lower pin, because less would lose state.
    bool required = false;
};

/// One domain's levels of detail. Levels count up from 0, the coarsest.
struct DetailDomain {
    std::string name;
    std::vector<std::string> levels;
    /// The entities that have these levels, in order of id.
    std::vector<Id> (*subjects)(const World&);
    int (*level)(const World&, Id);
    Need (*need)(const World&, Id);
    /// In work units.
    Count (*cost)(const World&, Id, int level);
    /// Must conserve the ledger.
    void (*convert)(World&, Id, int to_level);

    /// Set, in place of `convert`, by a domain that must switch levels at its own steps. The kernel then
    /// only passes on pins, and `need` says why an entity is where it is.
    struct SelfSwitching {
        std::optional<int> (*pinned)(const World&, Id);
        Checked<void> (*check_pin)(const World&, Id, std::optional<int> level);
        void (*pin)(World&, Id, std::optional<int> level);
    };
    std::optional<SelfSwitching> self_switching;
};

/// One way to fill a slot of a layer of generation.
struct ProcedureInfo {
    std::string layer;
    std::string slot;
    std::string name;
    /// What it reads and writes, in words shared by the layer. They decide the order of the slots.
    std::vector<std::string> reads;
    std::vector<std::string> writes;
    /// A mod's procedure may run straight after another slot, and then no pack need choose it.
    std::string after;
};

/// Everything that the domains have installed. It is complete before any world exists, and holds
/// no state of a world's. Names are saved, so they must not change.
class Engine {
public:
    struct Component {
        std::string name;
        const Type* type;
        std::unique_ptr<Pool> (*make_pool)();
    };
    struct System {
        std::string name;
        void (*run)(World&, Seconds cadence);
    };
    struct Flow {
        std::string name;
        void (*run)(World&, Seconds until);
    };
    struct TimerKind {
        std::string name;
        void (*fire)(World&, Id entity);
    };
    struct OrderKind {
        std::string name;
        const Type* type;
        std::shared_ptr<void> (*make)();
        /// Checks the order, and gives back what applies it.
        std::function<Checked<std::function<void(World&)>>(const World&, Id issuer, const void* order)>
            prepare;
    };
    struct Holder {
        std::string quantity;
        Count (*recount)(const World&);
    };
    struct Procedure : ProcedureInfo {
        const std::type_info* context;
        std::function<void(void* context, Stream, const Progress&)> run;
    };

    /// What Lua calls as `orrery.NAME(...)`.
    struct ModFunction {
        std::string name;
        Json (*call)(script::Call&, const Json& arguments);
    };

    /// Installs the kernel's own components, orders and sections.
    Engine();
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    Schema schema;
    std::vector<Component> components;
    /// Each runs at the cadence that the pack's `schedule.every_hours` gives it; in this order
    /// when several are due at once.
    std::vector<System> systems;
    /// For a domain that takes steps of its own, too many and too varied for cadences or timers. It is
    /// brought up to each instant before anything else runs there, and must end in the same state
    /// however that time is divided.
    std::vector<Flow> flows;
    std::vector<TimerKind> timers;
    std::vector<OrderKind> orders;
    /// Several may hold one quantity.
    std::vector<Holder> holders;
    /// Each adds to `kg`, by row of the pack's `good`, the goods that a domain holds outside any Stores.
    std::vector<void (*)(const World&, std::span<Count> kg)> goods_holders;
    /// Each hears of an entity that is about to be destroyed, to close its books and forget it. It may be
    /// called in the middle of an orbital step, so it must not ask where bodies are.
    std::vector<void (*)(World&, Id)> farewells;
    /// Each may refuse to let an order remove an entity, because something depends on it.
    std::vector<Checked<void> (*)(const World&, Id)> anchors;
    std::vector<DetailDomain> details;
    std::vector<Procedure> procedures;
    /// Those that a content's mods add.
    const std::vector<Procedure>& (*mod_procedures)(const Content&) = nullptr;
    std::vector<ModFunction> mod_functions;
    /// Each runs when an instant's timers and systems have, and may act only on what they left in a memo.
    std::vector<void (*)(World&)> closers;

    /// T is a described struct with at least one field.
    template <class T>
    void add_component(std::string name) {
        static_assert(!std::is_empty_v<T>);
        components.push_back({std::move(name), &type_of<T>(), []() -> std::unique_ptr<Pool> {
                                  return std::make_unique<entt::basic_storage<T, Id>>();
                              }});
    }

    /// `check` may refuse but cannot write; `apply` writes but cannot refuse. The issuer is a
    /// faction, or none for the observer.
    template <class Order, class Plan>
    void add_order(std::string name, Checked<Plan> (*check)(const World&, Id issuer, const Order&),
                   void (*apply)(World&, const Plan&)) {
        orders.push_back(
            {std::move(name), &type_of<Order>(),
             []() -> std::shared_ptr<void> { return std::make_shared<Order>(); },
             [=](const World& world, Id issuer, const void* order) -> Checked<std::function<void(World&)>> {
                 auto plan = check(world, issuer, *static_cast<const Order*>(order));
                 if (!plan) return std::unexpected(plan.error());
                 return [apply, made = *std::move(plan)](World& changed) { apply(changed, made); };
             }});
    }

    /// All procedures of a layer work on one type of context.
    template <class Context>
    void add_procedure(ProcedureInfo info, void (*run)(Context&, Stream)) {
        procedures.push_back(
            {std::move(info), &typeid(Context), [run](void* context, Stream stream, const Progress&) {
                 run(*static_cast<Context*>(context), stream);
             }});
    }
    /// For a procedure with stages of its own to report.
    template <class Context>
    void add_procedure(ProcedureInfo info, void (*run)(Context&, Stream, const Progress&)) {
        procedures.push_back({std::move(info), &typeid(Context),
                              [run](void* context, Stream stream, const Progress& progress) {
                                  run(*static_cast<Context*>(context), stream, progress);
                              }});
    }
};

/// The `name` of each of a list of things.
std::vector<std::string> names_of(const auto& things) {
    std::vector<std::string> names;
    names.reserve(things.size());
    for (const auto& thing : things) names.push_back(thing.name);
    return names;
}

}  // namespace orrery
