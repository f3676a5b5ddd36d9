#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/admiralty/ventures.hpp"

/// Which ships a faction should build, and which of its designs would do.
namespace orrery::game::admiralty {

struct Want {
    /// In a sentence.
    std::string name;
    /// What the generator would be asked for.
    std::string ship_class, purpose;
    /// What a design must be, as far as these are given.
    std::optional<Calling> calling;
    bool of_class = false;
    std::optional<mechatronic::Rating> rating;
    double least_rating = 0;
    /// Else it is for exploring or for a task.
    bool must_pay = false;
    std::string why;

    [[nodiscard]] bool is_met_by(const Content& content, const mechatronic::Layout& layout) const;
};

/// The faction's designs, the player's own first and the newest first.
std::vector<Id> designs_of(const World& world, Id faction);

/// The faction's working yards that have no job, the fastest first. They may be under manual control.
std::vector<Id> idle_yards(const World& world, Id faction);

/// The layouts of the faction's ships, and of those on its slips.
std::vector<const mechatronic::Layout*> layouts_in_service(const World& world, Id faction);

/// For the agenda first. None of a calling of which a ship is idle, and none at all while one is on the
/// slips.
std::vector<Want> wants_of(Reckoner& reckoner);

/// Whether a ship built there would, in the time allowed; none if it could do no work at all.
std::optional<bool> earns_its_price(Reckoner& reckoner, Broker& broker, const mechatronic::Layout& layout,
                                    Id yard);

struct Fit {
    /// None if no design could do the work.
    Id design{};
    /// It serves a task, or would earn its price in time.
    bool worthwhile = false;
};

/// The first design that is worthwhile, or else one that could at least do the work.
Fit design_for(Reckoner& reckoner, Broker& broker, const Want& want, Id yard);

}  // namespace orrery::game::admiralty
