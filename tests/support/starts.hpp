#pragma once

#include <gmock/gmock.h>

#include "game/scenarios/new_game.hpp"
#include "support/sandbox.hpp"

namespace orrery::test {

inline std::vector<std::string> small_map_settings() {
    std::vector<std::string> settings{"nations.min_spacing=5"};
    for (const char* terrain : {"earth", "living", "rock", "dust", "rubble"}) {
        settings.push_back(fmt::format("terrain.{}.width=128", terrain));
        settings.push_back(fmt::format("terrain.{}.height=64", terrain));
    }
    return settings;
}

/// The core pack, with maps that are made in a moment.
inline const std::shared_ptr<const Content>& starting_content() {
    static const auto content = game::load_content({}, small_map_settings());

    return content;
}

inline game::Campaign started(game::SetupRequest request) {
    if (!request.past_years) request.past_years = 0;
    return game::Campaign::start(starting_content(), game::resolve_setup(*starting_content(), request));
}

/// Two freighters of unlike size, with nothing in their holds.
inline game::StartingFaction hauliers() {
    return from_json<game::StartingFaction>(R"({
        "name": "Hauliers", "type": "commercial", "color": [255, 128, 0], "credits": 1000000,
        "description": "We \"haul\" <it> all.\nÆrø", "logo": "comet",
        "ship": {
            "big": {"name": "Ox", "ship_class": "medium", "purpose": "freighter", "body": "home", "civilians": 5},
            "little": {"name": "Ant", "ship_class": "small", "purpose": "freighter", "body": "home"}}})");
}

inline Id player_of(const World& world) { return world.global<Attention>().player; }

}  // namespace orrery::test
