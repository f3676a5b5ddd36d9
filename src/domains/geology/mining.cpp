#include "domains/geology/mining.hpp"

#include "core/maths.hpp"
#include "domains/geology/extraction.hpp"
#include "domains/geology/member_seams.hpp"
#include "domains/orbital/swarm.hpp"
#include "domains/orbital/swarm_orders.hpp"

namespace orrery::geology {
namespace {

/// Ore that is a tenth mineral or richer gives all that a miner can lift. Below that, sorting makes up for
/// some of what the grade lacks.
double yield_at(double grade) { return std::min(1.0, maths::pow(grade * 10, 0.6)); }

std::vector<Seam> deposit_seams(const World& world, Id body) {
    const std::vector<Deposit> deposits = deposits_of(world, body);
    std::vector<Seam> seams;
    for (int i = 0; i < std::ssize(deposits); ++i) {
        const Deposit& deposit = deposits[i];
        const std::string* good = world.rules<MiningRules>().good_of.find(deposit.mineral);
        if (!good || deposit.tonnes.left() < 1) continue;
        seams.push_back({good_row(world.content(), *good), i,
                         yield_at(deposit.grade) * std::sqrt(deposit.accessibility), deposit.tonnes.left()});
    }
    return seams;
}

void validate_mining(const MiningRules& rules, const Content& content, const Checker& check) {
    const auto& minerals = content.get<Table<Mineral>>();
    for (std::size_t i = 0; i < rules.good_of.size(); ++i) {
        check.require(minerals.find(rules.good_of.ids[i]) != nullptr, rules.good_of.rows[i],
                      "there is no such mineral" + suggest(rules.good_of.ids[i], minerals.ids));
        check.one_of(rules.good_of.rows[i], content.get<Table<Good>>().ids, "good");
    }
    for (const Table<double>& shares : rules.asteroids.rows) check_goods(content, shares, check);
    check.keys_are(rules.asteroid_density_kg_m3, rules.asteroids.ids, "kind of asteroid");
}

}  // namespace

std::vector<Seam> member_seams(const World& world, Id belt, std::int64_t index, double left_t) {
    const auto& rules = world.rules<MiningRules>();
    const auto& swarm = world.get<orbital::Swarm>(belt);
    std::vector<std::size_t> kinds;
    for (std::size_t i = 0; i < rules.asteroids.size(); ++i) {
        const auto [least, most] = rules.asteroid_density_kg_m3.at(rules.asteroids.ids[i], "asteroid");
        if (swarm.shape.density_kg_m3 >= least && swarm.shape.density_kg_m3 <= most) kinds.push_back(i);
    }
    if (kinds.empty() || left_t == 0) return {};
    Stream stream = world.stream("asteroid_ores").fork(swarm.key).fork(static_cast<std::uint64_t>(index));
    const Table<double>& shares = rules.asteroids.rows[stream.pick(kinds)];
    std::vector<Seam> seams;
    seams.reserve(shares.size());
    for (std::size_t i = 0; i < shares.size(); ++i) {
        const double share = std::min(1.0, shares.rows[i] * stream.uniform(0.6, 1.4));
        seams.push_back({good_row(world.content(), shares.ids[i]), std::nullopt,
                         yield_at(share * swarm.shape.mineral_richness), share * left_t});
    }
    return seams;
}

std::vector<Seam> seams_of(const World& world, Id body) {
    std::vector<Seam> seams;
    if (const auto* member = world.find<orbital::SwarmMember>(body))
        seams = member_seams(world, member->swarm, member->index,
                             static_cast<double>(orbital::minerals_left_t(world, body)));
    if (world.has<Geology>(body)) seams = deposit_seams(world, body);
    std::ranges::sort(seams, {},
                      [](const Seam& seam) { return std::tuple(seam.good, -seam.yield, seam.deposit); });
    return seams;
}

Count dig(World& world, Id body, const Seam& seam, Stores& stores, Count tonnes) {
    if (tonnes <= 0) return 0;
    Count raised_t = 0;
    const Count dug_t = seam.deposit ? extract_deposit(world, body, *seam.deposit, raised_t, tonnes)
                                     : orbital::quarry_member(world, body, raised_t, tonnes);
    leave_world(world, "minerals_t", "made_into_goods", raised_t, dug_t);
    make_goods(world, seam.deposit ? "mined" : "asteroids", seam.good, stores.kg[seam.good],
               dug_t * kg_per_t);
    return dug_t;
}

void install_mining(Engine& engine) { engine.schema.add<MiningRules>("mining", validate_mining); }

}  // namespace orrery::geology
