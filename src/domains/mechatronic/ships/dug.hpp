#pragma once

#include "kernel/world.hpp"

namespace orrery::mechatronic {

/// On a faction: all that its ships have ever mined or skimmed, by the id of the good.
struct Dug {
    Table<Count> tonnes;
};
BOOST_DESCRIBE_STRUCT(Dug, (), (tonnes))

}  // namespace orrery::mechatronic
