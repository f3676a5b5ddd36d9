#pragma once

#include <optional>
#include <vector>

#include "domains/mechatronic/ships/voyage.hpp"

namespace orrery::game::knowledge {

/// What a ship or colony can do for science as it stands, with its owner's bonuses.
struct Gear {
    Id place{};
    /// None under way.
    Id body{};
    bool landed = false, crewed = false, skims = false;
    double sensor_m2 = 0, transmitter_kw = 0;
    /// Benches that have power, and the work done at them, in middling scientists.
    double benches = 0, scientists = 0;
    /// A ship's, of the modules that have power.
    double food_kg_day = 0;
    double power_kw = 0;
};

/// Where the bodies are now. It is worked out when it is first needed.
class LazySky {
public:
    explicit LazySky(const World& world) : world_(&world) {}
    const mechatronic::SkyAt& operator*() {
        if (!sky_) sky_.emplace(*world_);
        return *sky_;
    }

private:
    const World* world_;
    std::optional<mechatronic::SkyAt> sky_;
};

/// A ship in a hangar is taken as if it were out. Anything but a ship or colony has none.
Gear gear_of(const World& world, Id place, LazySky& sky);

/// Of all a faction's colonies, then its ships but those in hangars.
std::vector<Gear> gear_of_faction(const World& world, Id faction, LazySky& sky);

double send_gb_day(const World& world, const Gear& gear);

/// Puts the hands that a ship's other work leaves free to its benches.
void post_science_work(World& world, const Gear& gear);

}  // namespace orrery::game::knowledge
