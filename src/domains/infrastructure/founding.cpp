#include "domains/infrastructure/founding.hpp"

#include "core/text.hpp"
#include "domains/infrastructure/freight.hpp"
#include "domains/infrastructure/orders.hpp"
#include "domains/infrastructure/sites.hpp"
#include "domains/infrastructure/works.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/personnel/rules.hpp"
#include "kernel/events.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::infrastructure {
namespace {

using mechatronic::Location;

Checked<Site> site_in_reach(const World& world, const FoundColony& order) {
    const std::string& from = name_of(world, order.from);
    const auto* here = world.find<Location>(order.from);
    if (!here) return refuse("{} is under way.", from);
    if (const auto* ship = world.find<mechatronic::Ship>(order.from); ship && ship->carrier != Id::none)
        return refuse("{} is in a hangar.", from);
    if (order.footing == Footing::cylinder)
        return refuse("Found a colony in orbit, and have it build the cylinder.");
    if (here->landed && !on_ground(order.footing))
        return refuse("{} is on the ground, and a colony in orbit is founded from orbit.", from);
    Site site{here->body, order.footing, order.tile};
    return check_site(world, site).transform([&] { return site; });
}

/// The founders leave a fair share to those who stay behind.
void pack_rations(const World& world, const FoundColony& order, double people, Expedition& expedition) {
    const Rules& rules = world.rules<Rules>();
    const double share = people / static_cast<double>(personnel::people_at(world, order.from));
    const std::string& species = personnel::species_at(world, order.from);
    const personnel::LifeSupport support{
        .served = people,
        .air_recycled = rules.air_recycled,
        .water_recycled = rules.water_recycled,
        .breathes_outside = order.footing == Footing::surface &&
                            personnel::can_live_outside(world, species, expedition.site.body)};
    expedition.rations_days = rules.kit.rations_days;
    for (const Lot& need : personnel::daily_needs(world.content(), species, people, support)) {
        if (need.kg <= 0) continue;
        const auto held_kg = static_cast<double>(world.get<Stores>(order.from).kg[need.good]);
        const double kg = std::floor(std::min(need.kg * rules.kit.rations_days, held_kg * share));
        expedition.rations.push_back({need.good, kg});
        expedition.rations_days = std::min(expedition.rations_days, kg / need.kg);
    }
}

void add_landers(const World& world, Expedition& expedition) {
    const KitRules& kit = world.rules<Rules>().kit;
    double load_kg = 0;
    for (const auto* lots : {&expedition.cost, &expedition.rations})
        for (const Lot& lot : *lots) load_kg += lot.kg;
    const GoodRow good = good_row(world.content(), kit.lander_good);
    auto lot = std::ranges::find(expedition.cost, good, &Lot::good);
    if (lot == expedition.cost.end()) lot = expedition.cost.insert(lot, {good});
    lot->kg += std::ceil(load_kg * kit.lander_share);
}

Checked<void> check_colony_name(const World& world, std::string_view name) {
    for (const Id colony : world.with<Colony>())
        if (equal_ignoring_case(name_of(world, colony), name))
            return refuse("There is a colony called {} already.", name_of(world, colony));
    return check_name(name);
}

void announce(World& world, Id colony, std::string_view how) {
    const auto& location = world.get<Location>(colony);
    record_event(world, {.kind = "colony_founded",
                         .text = fmt::format("{} was founded {} {}{}.", name_of(world, colony),
                                             location.landed ? "on" : "in orbit of",
                                             name_of(world, location.body), how),
                         .who = {colony},
                         .body = location.body,
                         .tile = location.tile});
}

struct Founding {
    FoundColony order;
    Expedition expedition;
};

Checked<Founding> check_founding(const World& world, Id issuer, const FoundColony& order) {
    if (!may_command(world, issuer, order.from)) return refuse("You have no such ship or colony.");
    const auto expedition = plan_expedition(world, order);
    if (!expedition) return std::unexpected(expedition.error());
    return check_packed(world, order.from, *expedition)
        .and_then([&] { return check_colony_name(world, order.name); })
        .transform([&] { return Founding{order, *expedition}; });
}

void apply_founding(World& world, const Founding& founding) {
    const auto& [order, expedition] = founding;
    const Id from = order.from;
    const bool from_ship = world.has<mechatronic::Ship>(from);
    // Some goods may be used, and some people die, before it has caught up.
    from_ship ? mechatronic::catch_up(world, from) : catch_up(world, from);
    const Id colony = found_colony(world, world.has<Owner>(from) ? owner_of(world, from) : Id::none,
                                   order.name, expedition.site);
    auto& held_kg = world.get<Stores>(from).kg;
    for (const Lot& lot : expedition.cost)
        use_goods(world, "construction", lot.good, held_kg[lot.good],
                  std::min(held_kg[lot.good], static_cast<Count>(lot.kg)));
    for (const Lot& lot : expedition.rations)
        transfer(held_kg[lot.good], world.get<Stores>(colony).kg[lot.good],
                 std::min(held_kg[lot.good], static_cast<Count>(lot.kg)));
    personnel::move_people(world, from, colony,
                           std::min(order.crew.value_or(0), personnel::crew_at(world, from)),
                           std::min(order.civilians.value_or(0), personnel::civilians_at(world, from)));
    // A ship that landed at no place in particular turns out to have landed here.
    if (const Location& here = world.get<Location>(from); from_ship && here.landed && !here.tile)
        mechatronic::place_ship(world, from, Location(world.get<Location>(colony)));

    const Catalogue& catalogue = catalogue_of(world);
    const Table<double>& buildings = catalogue.rules.kit.buildings;
    survey(world, mechatronic::SkyAt(world), colony);
    for (std::size_t i = 0; i < buildings.size(); ++i) {
        const ProcessRow row = catalogue.row_of(buildings.ids[i]);
        const auto count =
            static_cast<Count>(std::ceil(buildings.rows[i] * static_cast<double>(expedition.kits)));
        if (const auto seam = check_process(world, colony, catalogue.processes[row]); seam && count > 0)
            add_works(world, colony, {.process = row, .count = count, .seam = *seam});
    }
    catch_up(world, colony);
    if (order.cargo && from_ship) drop_cargo(world, {from, colony});
    announce(world, colony, " by settlers from " + name_of(world, from));
}

Checked<PlaceColony> check_placing(const World& world, Id issuer, const PlaceColony& order) {
    constexpr Count most_people = 1'000'000'000;
    if (issuer != Id::none) return refuse("Only an observer can place a colony; found one from a ship.");
    const Id owner = order.owner.value_or(Id::none);
    if (owner != Id::none && !world.has<Purse>(owner))
        return refuse("Entity {} is no faction with a treasury.", owner);
    if (order.people < 1 || order.people > most_people)
        return refuse("A colony starts with 1 to {} people.", fmt::group_digits(most_people));
    if (const auto& plans = world.rules<Table<ColonyPlan>>(); !plans.find(order.plan))
        return refuse("There is no colony plan '{:.60}'{}", order.plan, suggest(order.plan, plans.ids));
    if (const auto& species = world.rules<personnel::PeopleRules>().species;
        order.species && !species.find(*order.species))
        return refuse("There is no species '{:.60}'{}", *order.species, suggest(*order.species, species.ids));
    return check_colony_name(world, order.name)
        .and_then([&] { return check_site(world, {order.body, order.footing, order.tile}); })
        .transform([&] { return order; });
}

void apply_placing(World& world, const PlaceColony& order) {
    const Id colony = found_colony(world, order.owner.value_or(Id::none), order.name,
                                   {order.body, order.footing, order.tile});
    personnel::settle(world, colony, order.species.value_or(personnel::species_at(world, colony)), 0,
                      order.people, "placed");
    build_plan(world, colony, order.plan, order.people);
    stock_colony(world, colony, world.rules<Rules>().kit.rations_days, "placed");
    announce(world, colony, "");
}

Checked<Id> check_abandon(const World& world, Id issuer, const AbandonColony& order) {
    if (const auto known = check_colony(world, issuer, order.colony); !known)
        return std::unexpected(known.error());
    if (const Count people = personnel::people_at(world, order.colony); people > 0 && issuer != Id::none)
        return refuse("{} people live at {}: take them away first.", fmt::group_digits(people),
                      name_of(world, order.colony));
    return order.colony;
}

void apply_abandon(World& world, const Id& colony) {
    const auto& location = world.get<Location>(colony);
    record_event(world, {.kind = "colony_lost",
                         .text = fmt::format("{} was abandoned.", name_of(world, colony)),
                         .body = location.body,
                         .tile = location.tile});
    world.destroy(colony);
}

}  // namespace

Checked<Expedition> plan_expedition(const World& world, const FoundColony& order) {
    if (!world.has<mechatronic::Port>(order.from) || !world.has<Name>(order.from))
        return refuse("You have no such ship or colony.");
    const auto site = site_in_reach(world, order);
    if (!site) return std::unexpected(site.error());
    const Count crew = order.crew.value_or(0);
    const Count civilians = order.civilians.value_or(0);
    if (const auto there = personnel::check_move(world, order.from, Id::none, crew, civilians); !there)
        return std::unexpected(there.error());
    if (crew + civilians == 0) return refuse("Say how many crew or civilians are to settle there.");

    const KitRules& kit = world.rules<Rules>().kit;
    Expedition expedition{*site, (crew + civilians + kit.people - 1) / kit.people,
                          lots_of(world.content(), kit.cost_t)};
    for (Lot& lot : expedition.cost) lot.kg = std::ceil(lot.kg * static_cast<double>(expedition.kits));
    pack_rations(world, order, static_cast<double>(crew + civilians), expedition);
    if (on_ground(site->footing) && !world.get<Location>(order.from).landed) add_landers(world, expedition);
    return expedition;
}

Checked<void> check_packed(const World& world, Id from, const Expedition& expedition) {
    for (const Lot& lot : expedition.cost)
        if (const auto held_kg = static_cast<double>(world.get<Stores>(from).kg[lot.good]); held_kg < lot.kg)
            return refuse("{}: the founders need {}, and {} has {}.",
                          world.rules<Table<Good>>().rows[lot.good].name, format_mass(lot.kg),
                          name_of(world, from), format_mass(held_kg));
    return {};
}

void install_founding(Engine& engine) {
    engine.add_order("found_colony", check_founding, apply_founding);
    engine.add_order("place_colony", check_placing, apply_placing);
    engine.add_order("abandon_colony", check_abandon, apply_abandon);
}

}  // namespace orrery::infrastructure
