#include "game/knowledge/science.hpp"

#include <algorithm>

#include "domains/infrastructure/colony.hpp"
#include "game/knowledge/research.hpp"
#include "game/knowledge/rules.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game {
namespace knowledge {
namespace {

template <class T>
T sum_of(const World& world, Id faction, std::string_view branch, T Study::* field) {
    T sum = 0;
    const auto* science = world.find<Science>(faction);
    for (std::size_t row = 0; science && row < science->studies.size(); ++row)
        if (branch.empty() || branches_of(world).ids[row] == branch) sum += science->studies[row].*field;
    return sum;
}

struct SharesPlan {
    Id faction{};
    std::vector<double> shares;
};

Checked<SharesPlan> check_set_research(const World& world, Id issuer, const SetResearch& order) {
    constexpr double least_share = 1e-9;
    constexpr double most_share = 1e9;
    if (!world.has<Science>(issuer)) return refuse("Only a faction with charts of its own does research.");
    const auto& branches = branches_of(world);
    SharesPlan plan{issuer, std::vector<double>(branches.size(), order.shares.size() == 0 ? 1 : 0)};
    for (std::size_t i = 0; i < order.shares.size(); ++i) {
        const std::string& id = order.shares.ids[i];
        const auto row = branches.index_of(id);
        if (!row) return refuse("There is no branch '{}'{}", id, suggest(id, branches.ids));
        const double share = order.shares.rows[i];
        if (std::isnan(share) || share < 0 || share > most_share)
            return refuse("The share of {} must be from 0 to {:.0f}.", branches.rows[*row].name, most_share);
        plan.shares[*row] = share < least_share ? 0 : share;
    }
    if (std::ranges::max(plan.shares) == 0) return refuse("At least one branch needs a share above 0.");
    return plan;
}

void apply_set_research(World& world, const SharesPlan& plan) {
    auto& studies = world.get<Science>(plan.faction).studies;
    for (std::size_t row = 0; row < studies.size(); ++row) studies[row].share = plan.shares[row];
}

Checked<Transmit> check_transmit(const World& world, Id issuer, const Transmit& order) {
    if (const auto own = mechatronic::check_place(world, issuer, order.place); !own)
        return std::unexpected(own.error());
    if (!order.on) return order;
    const std::string& name = name_of(world, order.place);
    if (!world.has<Science>(owner_of(world, order.place)))
        return refuse("The owner of {} gathers no data to send.", name);
    if (transmitter_kw(world, order.place) > 0) return order;
    return world.has<infrastructure::Colony>(order.place)
               ? refuse("{} needs people and power to transmit.", name)
               : refuse("{} has no transmitter that works and has power. Mend one, or fit an antenna.", name);
}

void apply_transmit(World& world, const Transmit& order) {
    if (!order.on)
        world.remove<Beaming>(order.place);
    else if (!world.has<Beaming>(order.place))
        world.set(order.place, Beaming{world.now()});
}

}  // namespace

void install_science_orders(Engine& engine) {
    engine.add_order("set_research", check_set_research, apply_set_research);
    engine.add_order("transmit", check_transmit, apply_transmit);
}

}  // namespace knowledge

const std::vector<std::string>& branch_ids(const Content& content) {
    return content.get<Table<knowledge::Branch>>().ids;
}

const std::string& branch_name(const Content& content, std::string_view branch) {
    return content.get<Table<knowledge::Branch>>().at(branch, "branch").name;
}

int science_level(const World& world, Id faction, std::string_view branch) {
    return knowledge::sum_of(world, faction, branch, &knowledge::Study::level);
}

double data_gathered_gb(const World& world, Id faction, std::string_view branch) {
    return knowledge::sum_of(world, faction, branch, &knowledge::Study::gathered_gb);
}

double data_waiting_gb(const World& world, Id faction, std::string_view branch) {
    return knowledge::sum_of(world, faction, branch, &knowledge::Study::waiting_gb);
}

double data_sent_gb(const World& world, Id faction) {
    const auto* science = world.find<knowledge::Science>(faction);
    return science ? science->sent_gb : 0;
}

void gain_data(World& world, Id faction, std::string_view branch, double data_gb) {
    auto* science = world.find<knowledge::Science>(faction);
    if (!science || data_gb <= 0) return;
    const auto& ids = branch_ids(world.content());
    const double each_gb = branch.empty() ? data_gb / static_cast<double>(ids.size()) : data_gb;
    for (std::size_t row = 0; row < ids.size(); ++row) {
        if (!branch.empty() && ids[row] != branch) continue;
        science->studies[row].gathered_gb += each_gb;
        science->studies[row].waiting_gb += each_gb;
    }
}

int milestones_reached(const World& world, Id faction) {
    const auto* science = world.find<knowledge::Science>(faction);
    if (!science) return 0;
    return static_cast<int>(std::ranges::count_if(
        science->technologies, [](const knowledge::Technology& one) { return one.milestone.has_value(); }));
}

int codex_size(const World& world, Id faction) {
    const auto* codex = world.find<knowledge::Codex>(faction);
    return codex ? static_cast<int>(codex->entries.size()) : 0;
}

double transmitter_kw(const World& world, Id place) {
    knowledge::LazySky sky(world);
    return knowledge::gear_of(world, place, sky).transmitter_kw;
}

double transmit_gb_day(const World& world, Id place) {
    knowledge::LazySky sky(world);
    return knowledge::send_gb_day(world, knowledge::gear_of(world, place, sky));
}

bool is_transmitting(const World& world, Id place) { return world.has<knowledge::Beaming>(place); }

}  // namespace orrery::game
