#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/scenarios/scenario.hpp"

/// From a scenario's ships to layouts, people and loads. It needs no world, so a form can show it.
namespace orrery::game {

struct HeadCounts {
    /// Leaders come on top of the crew. The sleepers are among the others.
    Count crew = 0, civilians = 0, leaders = 0, asleep = 0;

    [[nodiscard]] Count total() const { return crew + civilians + leaders; }
};
BOOST_DESCRIBE_STRUCT(HeadCounts, (), (crew, civilians, leaders, asleep))

/// Draws from its ranges. The crew is 0 if none is given.
HeadCounts draw_head_counts(const Complement& spec, const Stream& stream);

/// For a library. Throws Refused if none can be generated.
mechatronic::Layout draw_design(const Content& content, const DesignSpec& spec, const Stream& stream);

struct PlannedShip {
    /// It has no modules if none could be generated.
    mechatronic::Layout layout;
    /// That it was generated for; empty if the layout was given.
    std::string purpose;
    HeadCounts people;
    /// By GoodRow: its own cargo, and its share of a manifest.
    std::vector<Count> cargo_kg;
    Count hold_kg = 0;
    /// What the ships in its hangars weigh at the most.
    double stowed_t = 0;
    /// Why it cannot start so. Each continues a sentence that names the ship.
    std::vector<std::string> faults;

    [[nodiscard]] Count free_hold_kg() const;
};

/// In the order of the table, which must have passed validation. `stream` forks by each ship's key.
std::vector<PlannedShip> plan_ships(const Content& content, const Table<ShipSpec>& specs,
                                    const Stream& stream, const Progress& progress = {});

/// Shares each good among the ships, in proportion to the room that each has left. If it would not all fit,
/// nothing is loaded.
Checked<void> spread_manifest(const Content& content, const Table<double>& manifest,
                              const std::vector<PlannedShip*>& ships);

}  // namespace orrery::game
