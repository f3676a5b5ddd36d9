#include "game/scenarios/fleet.hpp"

#include <algorithm>
#include <cmath>

#include "domains/mechatronic/design/brief.hpp"
#include "domains/mechatronic/design/figures.hpp"
#include "domains/personnel/rules.hpp"

namespace orrery::game {
namespace {

using mechatronic::Rating;

Count sum_of(const std::vector<Count>& counts) {
    return std::ranges::fold_left(counts, Count{0}, checked_add);
}

Stream own_stream(const DesignSpec& spec, const Stream& otherwise) {
    return spec.seed ? Stream(*spec.seed) : otherwise;
}

std::string draw_purpose(const DesignSpec& spec, const Stream& stream) {
    return spec.purpose ? *spec.purpose : stream.fork("purpose").pick(spec.purposes);
}

mechatronic::Brief brief_of(const DesignSpec& spec) {
    mechatronic::Brief brief{
        .drive = spec.drive, .endurance_days = spec.endurance_days, .round_trip_km_s = spec.round_trip_km_s};
    for (std::size_t i = 0; i < spec.fits.size(); ++i)
        brief.least[choice_named<Rating>(spec.fits.ids[i], "rating")] = spec.fits.rows[i];
    return brief;
}

/// A craft in a hangar borrows its carrier's crew.
bool takes_usual_crew(const ShipSpec& spec) { return !spec.crew && !spec.crew_range && !spec.stowed_in; }

mechatronic::Brief brief_for_load(const Content& content, const ShipSpec& spec, const PlannedShip& ship) {
    mechatronic::Brief brief = brief_of(spec);
    const auto at_least = [&](Rating rating, auto amount) {
        brief.least[rating] = std::max(brief.least[rating], static_cast<double>(amount));
    };
    at_least(Rating::hold_t, in_tonnes(sum_of(ship.cargo_kg)));
    at_least(Rating::hangar_t, ship.stowed_t);
    if (spec.overfull) return brief;
    // Crew who sleep are woken to work, so they have berths too.
    const HeadCounts& people = ship.people;
    const Count sleeping_civilians = std::min(people.asleep, people.civilians);
    at_least(Rating::cryo_beds, people.asleep);
    at_least(Rating::berths, people.total() - sleeping_civilians);
    if (takes_usual_crew(spec)) brief.passengers = static_cast<double>(people.total() - sleeping_civilians);
    brief.sleeper_rations =
        static_cast<double>(sleeping_civilians) * content.get<personnel::PeopleRules>().welfare.sleeper_share;
    return brief;
}

/// Ships of one brief differ in the crew that they need, so it looks for one that this crew can run. Failing
/// that it takes the nearest, which then works short-handed. Throws Refused if none can be generated.
mechatronic::Layout design_for_crew(const Content& content, const ShipSpec& spec, const PlannedShip& ship,
                                    const Stream& stream) {
    constexpr std::uint64_t most_draws = 24;
    constexpr double hopeless_ratio = 2;
    const mechatronic::Brief brief = brief_for_load(content, spec, ship);
    const auto draw = [&](const Stream& own) {
        return mechatronic::design_to_brief(content, spec.ship_class.value_or(""), ship.purpose, brief, own);
    };
    const auto crew_for = [&](const mechatronic::Layout& layout) {
        return mechatronic::ratings_of(content, layout)[Rating::crew];
    };
    const auto hands = static_cast<double>(ship.people.crew + ship.people.leaders);
    mechatronic::Layout best = draw(stream);
    if (takes_usual_crew(spec) || crew_for(best) > hands * hopeless_ratio) return best;
    for (std::uint64_t i = 1; i < most_draws && crew_for(best) > hands; ++i) {
        try {
            if (auto other = draw(stream.fork(i)); crew_for(other) < crew_for(best)) best = std::move(other);
        } catch (const Refused&) {
            break;
        }
    }
    return best;
}

void find_shortfalls(const ShipSpec& spec, const mechatronic::Ratings& has, PlannedShip& ship) {
    const auto note = [&](bool fits, std::string fault) {
        if (!fits) ship.faults.push_back(std::move(fault));
    };
    const HeadCounts& people = ship.people;
    const Count cargo_kg = sum_of(ship.cargo_kg);
    note(cargo_kg <= ship.hold_kg, fmt::format("it has room for only {} of cargo, not {}",
                                               format_mass(static_cast<double>(ship.hold_kg)),
                                               format_mass(static_cast<double>(cargo_kg))));
    note(ship.stowed_t <= has[Rating::hangar_t],
         fmt::format("its hangars take {:.0f} t, and the craft in them weigh up to {:.0f} t",
                     has[Rating::hangar_t], ship.stowed_t));
    if (spec.overfull) return;
    note(people.asleep <= people.total(),
         fmt::format("{} cannot sleep, with only {} aboard", people.asleep, people.total()));
    note(static_cast<double>(people.asleep) <= has[Rating::cryo_beds],
         fmt::format("it has {:.0f} cryo-beds for {} sleepers", has[Rating::cryo_beds], people.asleep));
    const Count awake = people.total() - people.asleep;
    note(static_cast<double>(awake) <= has[Rating::berths],
         fmt::format("it has {:.0f} berths for {} who are awake", has[Rating::berths], awake));
}

void plan_ship(const Content& content, const ShipSpec& spec, const Stream& of_world, PlannedShip& ship) {
    const Stream stream = own_stream(spec, of_world);
    ship.people = draw_head_counts(spec, stream);
    ship.people.asleep = spec.asleep.value_or(0);
    ship.cargo_kg.resize(content.get<Table<Good>>().size());
    for (const Lot& lot : lots_of(content, spec.cargo)) ship.cargo_kg[lot.good] = std::llround(lot.kg);
    if (spec.layout) {
        ship.layout = *spec.layout;
        for (const auto& fault : mechatronic::faults_of(content, ship.layout))
            ship.faults.push_back("its layout has a fault. " +
                                  fault.text.substr(0, fault.text.find_last_not_of('.') + 1));
    } else {
        ship.purpose = draw_purpose(spec, stream);
        try {
            ship.layout = design_for_crew(content, spec, ship, stream.fork("design"));
        } catch (const Refused&) {
            ship.faults.emplace_back(
                "no ship of its class can carry all that; take a larger class, or ask for less");
            return;
        }
    }
    const mechatronic::Ratings has = mechatronic::ratings_of(content, ship.layout);
    if (takes_usual_crew(spec)) ship.people.crew = static_cast<Count>(std::ceil(has[Rating::crew]));
    ship.hold_kg = std::llround(has[Rating::hold_t] * kg_per_t);
    find_shortfalls(spec, has, ship);
}

}  // namespace

HeadCounts draw_head_counts(const Complement& spec, const Stream& stream) {
    const auto draw = [&](const auto& count, const auto& range, std::string_view what) -> Count {
        if (!range) return count.value_or(0);
        const auto [least, most] = *range;
        return least +
               static_cast<Count>(stream.fork(what).below(static_cast<std::uint64_t>(most - least + 1)));
    };
    return {draw(spec.crew, spec.crew_range, "crew"), draw(spec.civilians, spec.civilians_range, "civilians"),
            spec.leaders.value_or(0)};
}

mechatronic::Layout draw_design(const Content& content, const DesignSpec& spec, const Stream& stream) {
    if (spec.layout) return *spec.layout;
    const Stream own = own_stream(spec, stream);
    return mechatronic::design_to_brief(content, spec.ship_class.value_or(""), draw_purpose(spec, own),
                                        brief_of(spec), own);
}

Count PlannedShip::free_hold_kg() const { return std::max<Count>(hold_kg - sum_of(cargo_kg), 0); }

std::vector<PlannedShip> plan_ships(const Content& content, const Table<ShipSpec>& specs,
                                    const Stream& stream, const Progress& progress) {
    // Cabin air is no part of a design's laden mass.
    constexpr double air_t_m3 = 0.0013;
    std::vector<PlannedShip> ships(specs.size());
    // A carrier is sized for its craft, so they come first.
    for (const bool stowed : {true, false}) {
        for (std::size_t i = 0; i < specs.size(); ++i) {
            const ShipSpec& spec = specs.rows[i];
            if (spec.stowed_in.has_value() != stowed) continue;
            progress.report(fmt::format("design {} of {}", i + 1, specs.size()),
                            static_cast<double>(i) / static_cast<double>(specs.size()));
            plan_ship(content, spec, stream.fork(specs.ids[i]), ships[i]);
            const auto carrier = spec.stowed_in ? specs.index_of(*spec.stowed_in) : std::nullopt;
            if (const mechatronic::Layout& layout = ships[i].layout; carrier && !layout.modules.empty())
                ships[*carrier].stowed_t +=
                    mechatronic::figures_of(content, layout).laden_t +
                    mechatronic::ratings_of(content, layout)[Rating::volume_m3] * air_t_m3;
        }
    }
    return ships;
}

Checked<void> spread_manifest(const Content& content, const Table<double>& manifest,
                              const std::vector<PlannedShip*>& ships) {
    std::vector<Count> room_kg;
    room_kg.reserve(ships.size());
    for (const PlannedShip* ship : ships) room_kg.push_back(ship->free_hold_kg());
    const std::vector<Lot> lots = lots_of(content, manifest);
    Count total_kg = 0;
    for (const Lot& lot : lots) total_kg += std::llround(lot.kg);
    if (const Count free_kg = sum_of(room_kg); total_kg > free_kg)
        return refuse("the manifest weighs {}, which is {} more than the holds can take",
                      format_mass(static_cast<double>(total_kg)),
                      format_mass(static_cast<double>(total_kg - free_kg)));
    for (const Lot& lot : lots) {
        const Count kg = std::llround(lot.kg);
        if (kg == 0) continue;
        // A share by largest remainder is at most its exact part rounded up, so it never passes the room.
        const std::vector<Count> shares_kg = apportion(kg, room_kg);
        for (std::size_t i = 0; i < ships.size(); ++i) {
            ships[i]->cargo_kg[lot.good] += shares_kg[i];
            room_kg[i] -= shares_kg[i];
        }
    }
    return {};
}

}  // namespace orrery::game
