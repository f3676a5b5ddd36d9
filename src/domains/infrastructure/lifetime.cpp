#include "domains/infrastructure/lifetime.hpp"

#include "domains/infrastructure/land.hpp"
#include "domains/infrastructure/sites.hpp"
#include "domains/infrastructure/steps.hpp"
#include "domains/infrastructure/works.hpp"
#include "domains/mechatronic/location.hpp"
#include "kernel/events.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::infrastructure {
namespace {

void close_colony(World& world, Id id) {
    Colony& colony = world.get<Colony>(id);
    for (GoodRow good = 0; good < colony.pithead.kg.size(); ++good)
        use_goods(world, "lost", good, colony.pithead.kg[good], colony.pithead.kg[good]);
    give_up_land(world, id);
    colony.gases_mol_s.clear();
    publish_emissions(world);
}

void farewell_to(World& world, Id entity) {
    if (world.has<Colony>(entity)) {
        close_colony(world, entity);
        return;
    }
    for (const Id colony : world.with<Colony>()) {
        if (world.get<mechatronic::Location>(colony).body == entity) {
            record_event(world, {.kind = "colony_lost",
                                 .text = fmt::format("{} was lost with {}.", name_of(world, colony),
                                                     name_of(world, entity)),
                                 .who = {owner_of(world, colony)}});
            world.destroy(colony);
        } else if (owner_of(world, colony) == entity) {
            world.remove<Owner>(colony);
        }
    }
}

Checked<void> check_no_colony(const World& world, Id body) {
    for (const Id colony : world.with<Colony>())
        if (world.get<mechatronic::Location>(colony).body == body)
            return refuse("The colony {} is there.", name_of(world, colony));
    return {};
}

void count_pitheads(const World& world, std::span<Count> kg) {
    for (const Id colony : world.with<Colony>())
        std::ranges::transform(kg, world.get<Colony>(colony).pithead.kg, kg.begin(), checked_add);
}

}  // namespace

Id found_colony(World& world, Id owner, std::string name, const Site& site) {
    if (const auto allowed = check_site(world, site); !allowed) fail<Refused>("{}", allowed.error().reason);
    const Catalogue& catalogue = catalogue_of(world);
    const std::size_t goods = catalogue.good_count;
    const Id id = world.create();
    world.set(id, Name{std::move(name)});
    if (owner != Id::none) world.set(id, Owner{owner});
    world.set(id, mechatronic::Location{site.body, on_ground(site.footing)});
    world.set(id, mechatronic::Port{});
    world.set(id, Upkeep{});
    world.set(id,
              Turnover{std::vector<double>(goods), std::vector<double>(goods), std::vector<double>(goods)});
    world.set(id, Policy{std::vector<GoodPolicy>(goods)});
    world.set(id, Colony{.footing = std::min(site.footing, Footing::orbit),
                         .founded = world.now(),
                         .settled = world.now(),
                         .pithead = stores_of(world, id)});
    take_land(world, id, site.tile);
    survey(world, mechatronic::SkyAt(world), id);
    if (site.footing == Footing::cylinder)
        add_works(world, id, {.process = catalogue.row_of(catalogue.rules.cylinder.hull), .count = 1});
    catch_up(world, id);
    return id;
}

void install_lifetime(Engine& engine) {
    engine.add_component<Colony>("colony");
    engine.add_component<Turnover>("turnover");
    engine.add_component<Policy>("policy");
    engine.farewells.push_back(farewell_to);
    engine.anchors.push_back(check_no_colony);
    engine.goods_holders.push_back(count_pitheads);
}

}  // namespace orrery::infrastructure
