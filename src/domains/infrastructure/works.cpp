#include "domains/infrastructure/works.hpp"

#include "domains/atmosphere/rules.hpp"
#include "domains/infrastructure/shift.hpp"
#include "domains/infrastructure/sites.hpp"
#include "domains/infrastructure/wear.hpp"
#include "domains/mechatronic/location.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::infrastructure {
namespace {

constexpr std::array<std::string_view, 4> where_by_footing{"on the surface", "underground", "in orbit",
                                                           "in a cylinder"};

std::optional<int> deposit_of(const Works& works) { return works.seam ? works.seam->deposit : std::nullopt; }

}  // namespace

std::optional<geology::Seam> find_seam(const World& world, Id body, GoodRow good,
                                       std::optional<int> deposit) {
    for (const geology::Seam& seam : geology::seams_of(world, body))
        if (seam.good == good && seam.left_t >= 1 && (!deposit || seam.deposit == deposit)) return seam;
    return std::nullopt;
}

Checked<void> check_suits(const World& world, Id colony, const Process& process) {
    const Building& building = *process.building;
    const Colony& state = world.get<Colony>(colony);
    if (building.needs && !has_unlocked(world, colony, *building.needs)) {
        std::string unlock = *building.needs;
        std::ranges::replace(unlock, '_', ' ');
        return refuse("It cannot be built until research has unlocked {}.", unlock);
    }
    if (!building.footings.empty() && !std::ranges::contains(building.footings, state.footing))
        return refuse("It cannot be built {}.", where_by_footing[std::to_underlying(state.footing)]);
    if (building.open_air && !state.surroundings.breathable)
        return refuse("It needs open air that the colony's people can breathe.");
    if (pace_at(world.rules<Rules>(), process, state.surroundings) > 0) return {};
    if (!process.needed_gas) return refuse("It is too dark there for crops.");
    return refuse("{} is too scarce in the air there.",
                  world.rules<Table<atmosphere::Gas>>().rows[*process.needed_gas].name);
}

Checked<std::optional<geology::Seam>> check_process(const World& world, Id colony, const Process& process,
                                                    std::optional<int> deposit) {
    if (const auto suits = check_suits(world, colony, process); !suits) return std::unexpected(suits.error());
    if (!process.building->digs) {
        if (deposit) return refuse("Only a mine works a deposit.");
        return std::nullopt;
    }
    const Id body = world.get<mechatronic::Location>(colony).body;
    const GoodRow good = process.makes[0].good;
    if (const auto seam = find_seam(world, body, good, deposit)) return seam;
    const std::string& name = world.rules<Table<Good>>().rows[good].name;
    if (deposit)
        return refuse("{} cannot be dug from deposit {} of {}.", name, *deposit, name_of(world, body));
    return refuse("{} cannot be dug on {}: there is no seam of it.", name, name_of(world, body));
}

std::vector<double> queued_kg(const World& world, Id colony) {
    const Catalogue& catalogue = catalogue_of(world);
    std::vector<double> kg(catalogue.good_count);
    for (const Project& project : world.get<Colony>(colony).queue)
        for (const Lot& lot : catalogue.processes[project.process].cost)
            kg[lot.good] += lot.kg * (static_cast<double>(project.count) - project.progress);
    return kg;
}

void add_works(World& world, Id colony, Works added) {
    Colony& state = world.get<Colony>(colony);
    auto works = std::ranges::find_if(state.works, [&](const Works& other) {
        return other.process == added.process && deposit_of(other) == deposit_of(added);
    });
    const bool hull = catalogue_of(world).processes[added.process].gives[Service::hulls] > 0;
    if (works == state.works.end()) {
        added.id = state.next_id++;
        const auto place = std::ranges::upper_bound(state.works, added.process, {}, &Works::process);
        works = state.works.insert(place, std::move(added));
    } else {
        const double added_share =
            static_cast<double>(added.count) / static_cast<double>(works->count + added.count);
        works->wear += (added.wear - works->wear) * added_share;
        works->count += added.count;
        works->off += added.off;
        works->seam = added.seam;
    }
    rebatch(*works, state.fine);
    if (hull && state.footing == Footing::orbit) move_into_cylinder(world, colony);
}

Works take_works(Colony& colony, int id, Count count) {
    const auto works = std::ranges::find(colony.works, id, &Works::id);
    Works taken{.process = works->process,
                .count = count,
                .off = std::min(count, works->off),
                .seam = works->seam,
                .wear = works->wear};
    works->count -= taken.count;
    works->off -= taken.off;
    rebatch(*works, colony.fine);
    if (works->count == 0) colony.works.erase(works);
    return taken;
}

}  // namespace orrery::infrastructure
