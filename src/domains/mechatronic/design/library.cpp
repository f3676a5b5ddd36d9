#include "domains/mechatronic/design/library.hpp"

#include "core/text.hpp"
#include "domains/mechatronic/design/floor.hpp"
#include "domains/mechatronic/design/generate_order.hpp"
#include "domains/mechatronic/design/generator.hpp"
#include "domains/mechatronic/design/rules.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::mechatronic {
namespace {

struct SaveDesign {
    Layout layout;
    Id design{};
    Id owner{};
};
BOOST_DESCRIBE_STRUCT(SaveDesign, (), (layout, design, owner))

struct CopyDesign {
    Id design{};
};
BOOST_DESCRIBE_STRUCT(CopyDesign, (), (design))

struct DeleteDesign {
    Id design{};
};
BOOST_DESCRIBE_STRUCT(DeleteDesign, (), (design))

bool name_is_taken(const World& world, std::string_view name, Id except = {}) {
    for (const Id other : world.with<Name>())
        if (other != except && equal_ignoring_case(name_of(world, other), name)) return true;
    return false;
}

std::string free_design_name(const World& world, std::string name) {
    if (!name_is_taken(world, name)) return name;
    // A copy of "Tern 2" is "Tern 3".
    int number = 2;
    if (const auto space = name.rfind(' '); space != std::string::npos && space > 0)
        if (const auto had = parse_number<std::uint16_t>(name.substr(space + 1))) {
            number = *had + 1;
            name.resize(space);
        }
    // Leave room for the number, dropping whole UTF-8 characters.
    while (!name.empty() && !check_name(name + " 100000")) {
        while ((static_cast<unsigned char>(name.back()) & 0xc0) == 0x80) name.pop_back();
        name.pop_back();
    }
    while (name_is_taken(world, fmt::format("{} {}", name, number))) ++number;
    return fmt::format("{} {}", name, number);
}

Checked<void> check_own_design(const World& world, Id issuer, Id design) {
    if (!world.has<Design>(design) || !may_command(world, issuer, design))
        return refuse("There is no design of yours with that id.");
    return {};
}

Checked<SaveDesign> check_save_design(const World& world, Id issuer, const SaveDesign& order) {
    if (auto named = check_name(order.layout.name); !named) return std::unexpected(named.error());
    if (auto formed = check_layout(world.content(), order.layout); !formed)
        return std::unexpected(formed.error());
    if (order.design != Id::none) {
        if (auto own = check_own_design(world, issuer, order.design); !own)
            return std::unexpected(own.error());
        if (order.layout.name != name_of(world, order.design) &&
            name_is_taken(world, order.layout.name, order.design))
            return refuse("Something else is called {} already.", order.layout.name);
        return order;
    }
    if (issuer != Id::none && order.owner != Id::none && order.owner != issuer)
        return refuse("You can add designs only to your own library.");
    if (issuer == Id::none && !world.has<Purse>(order.owner))
        return refuse("An observer has no library: name a faction with a treasury as the owner.");
    return SaveDesign{.layout = order.layout, .owner = issuer != Id::none ? issuer : order.owner};
}

void apply_save_design(World& world, const SaveDesign& plan) {
    if (plan.design == Id::none) {
        add_design(world, plan.owner, plan.layout);
        return;
    }
    Layout& kept = world.get<Design>(plan.design).layout = plan.layout;
    world.get<Name>(plan.design).text = std::exchange(kept.name, {});
}

Checked<SaveDesign> check_generate_design(const World& world, Id issuer, const GenerateDesign& order) try {
    Layout layout = generate_design(world.content(), order.ship_class, order.purpose, Stream(order.seed));
    if (order.name) layout.name = *order.name;
    return check_save_design(world, issuer, {.layout = std::move(layout), .owner = order.owner});
} catch (const InputError& error) {
    return refuse("No design was made: {}", error.what());
}

Checked<SaveDesign> check_copy_design(const World& world, Id issuer, const CopyDesign& order) {
    if (auto own = check_own_design(world, issuer, order.design); !own) return std::unexpected(own.error());
    return SaveDesign{.layout = layout_of(world, order.design), .owner = owner_of(world, order.design)};
}

Checked<DeleteDesign> check_delete_design(const World& world, Id issuer, const DeleteDesign& order) {
    if (auto own = check_own_design(world, issuer, order.design); !own) return std::unexpected(own.error());
    return order;
}

void apply_delete_design(World& world, const DeleteDesign& order) { world.destroy(order.design); }

/// A library ends with its faction.
void close_library(World& world, Id leaving) {
    for (const Id design : world.with<Design>())
        if (design != leaving && owner_of(world, design) == leaving) world.destroy(design);
}

}  // namespace

Id add_design(World& world, Id owner, Layout layout) {
    const std::string name = free_design_name(world, std::exchange(layout.name, {}));
    const Id design = world.create();
    world.set(design, Name{name});
    world.set(design, Owner{owner});
    world.set(design, Design{std::move(layout)});
    return design;
}

Layout layout_of(const World& world, Id design) {
    Layout layout = world.get<Design>(design).layout;
    layout.name = name_of(world, design);
    return layout;
}

Checked<void> check_buildable(const World& world, Id owner, const Layout& layout) {
    if (auto formed = check_layout(world.content(), layout); !formed) return formed;
    if (const auto faults = faults_of(world.content(), layout); !faults.empty())
        return refuse("That layout cannot be built. {}", faults[0].text);
    for (const ModuleRow row : rows_of(world.content(), layout)) {
        const Module& module = world.rules<Table<Module>>().rows[row];
        if (!module.needs || has_unlocked(world, owner, *module.needs)) continue;
        std::string unlock = *module.needs;
        std::ranges::replace(unlock, '_', ' ');
        return refuse("The {} cannot be built until research has unlocked {}.", in_sentence(module.name),
                      unlock);
    }
    return {};
}

void install_designs(Engine& engine) {
    add_design_sections(engine.schema);
    engine.add_component<Design>("design");
    engine.add_order("save_design", check_save_design, apply_save_design);
    engine.add_order("generate_design", check_generate_design, apply_save_design);
    engine.add_order("copy_design", check_copy_design, apply_save_design);
    engine.add_order("delete_design", check_delete_design, apply_delete_design);
    engine.farewells.push_back(close_library);
}

}  // namespace orrery::mechatronic
