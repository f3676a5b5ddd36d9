#include "game/admiralty/library.hpp"

#include "core/hash.hpp"
#include "domains/mechatronic/design/generate_order.hpp"
#include "domains/mechatronic/design/generator.hpp"
#include "domains/mechatronic/design/library.hpp"
#include "domains/mechatronic/location.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/admiralty/wants.hpp"

namespace orrery::game::admiralty {
namespace {

/// Whether the generator has had its try at such a ship.
bool was_generated(const World& world, Id faction, const Want& want) {
    return std::ranges::any_of(designs_of(world, faction), [&](Id design) {
        const auto* blueprint = world.find<Blueprint>(design);
        return blueprint && blueprint->origin == Blueprint::Origin::generator &&
               want.is_met_by(world.content(), world.get<mechatronic::Design>(design).layout);
    });
}

/// Whether the ship that the generator would make is what is wanted, and would pay if it must.
bool would_serve(Reckoner& reckoner, Broker& broker, const Want& want,
                 const mechatronic::GenerateDesign& order, Id yard) try {
    const Content& content = reckoner.world.content();
    const mechatronic::Layout layout =
        mechatronic::generate_design(content, order.ship_class, order.purpose, Stream(order.seed));
    return want.is_met_by(content, layout) &&
           (!want.must_pay || earns_its_price(reckoner, broker, layout, yard) == true);
} catch (const InputError&) {
    return false;
}

void draw_designs(Steward& steward) {
    const World& world = steward.world;
    const Id faction = steward.faction;
    if (!steward.directs(faction) || !steward.is_due(faction, rules_of(world).yards.every_days)) return;
    const std::vector<Id> yards = idle_yards(world, faction);
    if (yards.empty()) return;
    Reckoner reckoner(steward);
    Broker broker(reckoner);
    for (const Want& want : wants_of(reckoner)) {
        const mechatronic::GenerateDesign order{want.ship_class, want.purpose,
                                                fmt::format("{} {}", world.seed(), faction)};
        if (was_generated(world, faction, want) ||
            design_for(reckoner, broker, want, yards.front()).design != Id::none ||
            !would_serve(reckoner, broker, want, order, yards.front()))
            continue;
        const Saying saying = say(world, "design", {{"calling", want.name}, {"reason", want.why}});
        if (!act(steward, faction, order, saying).value_or(false)) return;
        const Id design = world.with<mechatronic::Design>().back();
        steward.memory<Blueprint>(design) = {Blueprint::Origin::generator,
                                             digest_of(world.get<mechatronic::Design>(design).layout)};
        return;
    }
}

}  // namespace

std::uint64_t digest_of(const mechatronic::Layout& layout) { return hash_value(layout.modules); }

void note_library(World& world, Id faction) {
    for (const Id design : designs_of(world, faction))
        world.set(design, Blueprint{Blueprint::Origin::scenario,
                                    digest_of(world.get<mechatronic::Design>(design).layout)});
}

}  // namespace orrery::game::admiralty

void orrery::game::plan_designs(Steward& design) { admiralty::draw_designs(design); }
