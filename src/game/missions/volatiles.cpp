#include "game/missions/volatiles.hpp"

#include <algorithm>

#include "domains/atmosphere/change.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "game/missions/sources.hpp"
#include "game/missions/state.hpp"
#include "kernel/names.hpp"

namespace orrery::game::missions {
namespace {

struct Release {
    Id ship, body;
    GoodRow good;
    Count kg;
};

Checked<Release> check_release_order(const World& world, Id issuer, const ReleaseVolatiles& order) {
    if (const auto known = mechatronic::check_ship(world, issuer, order.ship); !known)
        return std::unexpected(known.error());
    const Id body = body_at(world, order.ship);
    if (body == Id::none) return refuse("{} is under way.", name_of(world, order.ship));
    if (const auto able = check_release(world, body, order.good); !able) return std::unexpected(able.error());
    const GoodRow good = good_row(world.content(), order.good);
    const Count held_kg = world.get<Stores>(order.ship).kg[good];
    const auto kg = order.tonnes ? kg_in(*order.tonnes) : held_kg;
    if (!kg) return std::unexpected(kg.error());
    if (held_kg == 0 || *kg > held_kg)
        return refuse("{} has {} of {}.", name_of(world, order.ship),
                      format_mass(static_cast<double>(held_kg)), mechatronic::good_in_words(world, good));
    return Release{order.ship, body, good, *kg};
}

void apply_release(World& world, const Release& release) {
    constexpr double g_per_kg = 1000;
    mechatronic::catch_up(world, release.ship);
    Count& held_kg = world.get<Stores>(release.ship).kg[release.good];
    const Count kg = std::min(held_kg, release.kg);
    use_goods(world, "released", release.good, held_kg, kg);
    const std::string& gas =
        world.rules<MissionRules>().gas_of.at(world.rules<Table<Good>>().ids[release.good], "good");
    const double molar_mass_g = world.rules<Table<atmosphere::Gas>>().at(gas, "gas").molar_mass_g;
    atmosphere::exchange_gas(world, release.body, gas, static_cast<double>(kg) * g_per_kg / molar_mass_g,
                             "ships");
    atmosphere::publish_air(world, release.body);
}

}  // namespace

Checked<void> check_release(const World& world, Id body, const std::string& good) {
    const auto row = find_good(world, good);
    if (!row) return std::unexpected(row.error());
    if (!world.rules<MissionRules>().gas_of.find(good))
        return refuse("{} does not turn into a gas.", world.rules<Table<Good>>().rows[*row].name);
    if (!world.has<atmosphere::Air>(body))
        return refuse("{} has no ground that could hold air.", name_of(world, body));
    return {};
}

void install_volatiles(Engine& engine) {
    engine.add_order("release_volatiles", check_release_order, apply_release);
}

}  // namespace orrery::game::missions
