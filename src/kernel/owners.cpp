#include "kernel/owners.hpp"

namespace orrery {

Id owner_of(const World& world, Id entity) {
    const auto* owner = world.find<Owner>(entity);
    return owner ? owner->faction : entity;
}

bool may_command(const World& world, Id issuer, Id entity) {
    return issuer == Id::none || issuer == owner_of(world, entity);
}

double multiplier(const World& world, Id entity, std::string_view stat) {
    double total = 1;
    if (const auto* modifiers = world.find<Modifiers>(owner_of(world, entity)))
        for (const Bonus& bonus : modifiers->bonuses)
            if (bonus.stat.size() == stat.size() && bonus.stat[0] == stat[0] && bonus.stat == stat)
                total += bonus.fraction;
    return std::max(total, 0.0);
}

bool has_unlocked(const World& world, Id entity, std::string_view unlock) {
    const auto* modifiers = world.find<Modifiers>(owner_of(world, entity));
    return modifiers && std::ranges::contains(modifiers->unlocks, unlock);
}

void install_owners(Engine& engine) {
    engine.add_component<Owner>("owner");
    engine.add_component<Modifiers>("modifiers");
}

}  // namespace orrery
