#include <algorithm>
#include <functional>
#include <string>

#include "domains/orbital/swarm.hpp"
#include "game/sight/fog.hpp"
#include "kernel/names.hpp"

namespace orrery::game {
namespace {

/// Rings that were called after their planet, and members called after their belt, take its new name.
void rename_namesakes(World& world, Id body, const std::string& old_name) {
    const std::string name = name_of(world, body);
    for (const Id ring : world.with<orbital::Swarm>()) {
        const std::string was = name_of(world, ring);
        if (world.get<orbital::Satellite>(ring).primary != body || !was.ends_with(" " + old_name)) continue;
        world.get<Name>(ring).text = was.substr(0, was.size() - old_name.size()) + name;
        rename_namesakes(world, ring, was);
    }
    for (const Id id : world.with<orbital::SwarmMember>()) {
        const auto& member = world.get<orbital::SwarmMember>(id);
        if (member.swarm == body && name_of(world, id) == fmt::format("{} {}", old_name, member.index + 1))
            world.get<Name>(id).text = fmt::format("{} {}", name, member.index + 1);
    }
}

}  // namespace

void install_naming(Engine& engine) {
    using Application = std::function<void(World&)>;
    Engine::OrderKind& rename = *std::ranges::find(engine.orders, "rename", &Engine::OrderKind::name);
    // The kernel lets a faction rename only what it owns, and nobody owns a body.
    rename.prepare = [owners_only = rename.prepare, type = rename.type](
                         const World& world, Id issuer, const void* order) -> Checked<Application> {
        const std::vector<Id> named = ids_in({*type, order});
        if (issuer == Id::none || named.empty() || !world.has<orbital::Body>(named[0]) ||
            !knows(world, issuer, named[0], Acquaintance::detected))
            return owners_only(world, issuer, order);
        return owners_only(world, Id::none, order).transform([body = named[0]](const Application& apply) {
            return Application([body, apply](World& changed) {
                const std::string old_name = name_of(changed, body);
                apply(changed);
                rename_namesakes(changed, body, old_name);
            });
        });
    };
}

}  // namespace orrery::game
