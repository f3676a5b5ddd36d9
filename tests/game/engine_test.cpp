#include "game/engine.hpp"

#include <gtest/gtest.h>

#include <set>

namespace orrery::game {
namespace {

/// Saves and orders are read by name, and an order is given from inside by its type.
TEST(Engine, GivesEachComponentAndOrderANameAndATypeOfItsOwn) {
    const auto expect_distinct = [](const auto& kinds) {
        std::set<std::string> names;
        std::set<const Type*> types;
        for (const auto& kind : kinds) {
            EXPECT_TRUE(names.insert(kind.name).second) << kind.name;
            EXPECT_TRUE(types.insert(kind.type).second) << kind.name;
        }
    };
    expect_distinct(engine().components);
    expect_distinct(engine().orders);
}

}  // namespace
}  // namespace orrery::game
