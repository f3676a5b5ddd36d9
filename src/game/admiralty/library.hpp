#pragma once

#include <cstdint>

#include "domains/mechatronic/design/layout.hpp"
#include "kernel/world.hpp"

namespace orrery::game::admiralty {

/// What automation remembers of a design.
struct Blueprint {
    enum class Origin : std::uint8_t { player, scenario, generator };
    BOOST_DESCRIBE_NESTED_ENUM(Origin, player, scenario, generator)

    Origin origin{};
    /// The digest of its layout when it was last built, or was not the player's. Any other layout is new.
    std::uint64_t digest = 0;
};
BOOST_DESCRIBE_STRUCT(Blueprint, (), (origin, digest))

/// Of the modules and their places, whatever the name.
std::uint64_t digest_of(const mechatronic::Layout& layout);

/// For set-up: the designs that a faction starts with are not new, so they are built only when needed.
void note_library(World& world, Id faction);

}  // namespace orrery::game::admiralty
