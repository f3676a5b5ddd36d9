#include <nlohmann/json.hpp>

#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/design/library.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/personnel/state.hpp"
#include "kernel/owners.hpp"
#include "support/holding_levels.hpp"
#include "support/sandbox.hpp"

namespace orrery::test {
namespace {

/// Makes up orders from their descriptions, with values that are often right for their fields.
struct OrderDealer {
    const World& world;
    Stream& dice;

    template <class... Component>
    Json some() {
        std::vector<Id> ids{Id::none};
        (ids.append_range(world.with<Component>()), ...);
        return format_as(dice.pick(ids));
    }

    Json entity_for(std::string_view field) {
        using infrastructure::Colony;
        using mechatronic::Ship;
        if (dice.chance(0.03)) return some<Name>();
        if (field == "ship" || field == "carrier") return some<Ship>();
        if (field == "colony" || field == "yard" || field == "market") return some<Colony>();
        if (field == "design") return some<mechatronic::Design>();
        if (field == "person" || field == "leader") return some<personnel::Person>();
        if (field == "faction" || field == "owner") return some<Modifiers>();
        if (field == "body" || (field == "to" && dice.chance(0.4)))
            return format_as(named(world, dice.pick(std::array{"Earth", "Moon", "Mars"})));
        return some<Ship, Colony>();
    }

    Json text_for(std::string_view field) {
        const Json& pack = content_json();
        if (field == "recipe") field = "ship_recipe";
        if (field == "purpose") field = "ship_purpose";
        if (field == "domain")
            return dice.pick(std::array{"personnel", "ships", "infrastructure", "economy"});
        if (field == "level") return dice.pick(dice.pick(world.engine().details).levels);
        const auto table = pack.find(field);
        if (table == pack.end() || !table->is_object()) return "Anything";
        return std::next(table->begin(), static_cast<int>(dice.below(table->size()))).key();
    }

    [[nodiscard]] const Json& content_json() const {
        static const Json pack = parse_json(world.content().resolved().json);
        return pack;
    }

    Json value_for(std::string_view field, const Type& type) {
        switch (type.kind) {
            case Kind::flag:
                return dice.chance(0.5);
            case Kind::whole:
                return dice.pick(std::array{-1, 0, 1, 1, 2, 3, 7, 40, 2'000'000'000});
            case Kind::real:
                return dice.pick(std::array{-1.0, 0.0, 0.001, 0.3, 1.0, 1.0, 12.5, 400.0, 1e9, 1e300});
            case Kind::id:
                return entity_for(field);
            case Kind::text:
                return text_for(field);
            case Kind::choice:
                return dice.pick(type.choices);
            case Kind::optional:
                return dice.chance(0.4) ? Json() : value_for(field, type.element());
            case Kind::list:
                return Json::array();
            default:
                break;
        }
        Json record = Json::object();
        for (const auto& part : type.fields) record[part.name] = value_for(part.name, part.type());
        return record;
    }

    /// Of the domains of holdings, or a switch of level.
    std::string deal() {
        const auto& kinds = world.engine().orders;
        const auto index_of = [&](std::string_view name) {
            return std::ranges::find(kinds, name, &Engine::OrderKind::name) - kinds.begin();
        };
        const auto first = index_of("hire");
        const auto& kind = kinds[dice.chance(0.05) ? index_of("pin_detail")
                                                   : first + dice.below(index_of("close_port") + 1 - first)];
        Json order = value_for("", *kind.type);
        order["type"] = kind.name;
        return order.dump();
    }
};

void gather_ids(const Json& value, const Type& type, std::vector<Id>& ids) {
    if (value.is_null()) return;
    if (type.kind == Kind::id) ids.push_back(Id{value.get<std::uint64_t>()});
    if (type.kind == Kind::optional) gather_ids(value, type.element(), ids);
    if (type.kind == Kind::list || type.kind == Kind::table)
        for (const Json& item : value) gather_ids(item, type.element(), ids);
    for (const auto& field : type.fields) gather_ids(value.at(field.name), field.type(), ids);
}

/// Only the record of the past, and timers that will find nothing, may name what is gone.
void expect_nothing_to_dangle(const World& world) {
    const Json saved =
        parse_json(world.write([](const LayerBytes&, std::size_t) { return ""; })).at("components");
    for (const auto& component : world.engine().components) {
        if (component.name == "events" || component.name == "agenda_annals" || component.name == "timers")
            continue;
        std::vector<Id> ids;
        for (const Json& row : saved.at(component.name)) gather_ids(row[1], *component.type, ids);
        for (const Id id : ids) EXPECT_TRUE(world.exists(id)) << component.name << " names " << format_as(id);
    }
}

// An order given from C++ is known by its type alone.
TEST(Orders, EachHasATypeOfItsOwn) {
    std::set<const Type*> types;
    for (const auto& kind : game::engine().orders) EXPECT_TRUE(types.insert(kind.type).second) << kind.name;
}

class RandomOrders : public testing::TestWithParam<int> {};

TEST_P(RandomOrders, KeepTheBooksBalancedAndReplayToTheSameWorld) {
    game::Campaign campaign = small_sandbox();
    // An observer may command everything.
    if (GetParam() % 2 == 1) {
        campaign.world.edit_global<Attention>().player = Id::none;
        campaign.move_checkpoint_up();
    }
    Stream dice(std::to_string(GetParam()));
    OrderDealer dealer{campaign.world, dice};
    std::set<std::string> taken;
    for (int round = 0; round < 30; ++round) {
        for (int i = 0; i < 120; ++i) {
            const std::string json = dealer.deal();
            SCOPED_TRACE(json);
            std::optional<AnyOrder> order;
            try {
                order.emplace(game::engine(), json);
            } catch (const InputError&) {
                continue;
            }
            // Or soon nothing would be left to give orders to.
            if ((order->kind() == "abandon_colony" || order->kind() == "scrap") && round < 25) continue;
            ASSERT_NO_THROW(if (campaign.submit(*order)) taken.insert(order->kind()));
        }
        game::run_for(campaign.world, static_cast<Seconds>(dice.below(40 * seconds_per_day)));
        expect_books_to_balance(campaign.world);
        ASSERT_FALSE(HasFailure()) << "in round " << round;
    }
    EXPECT_GE(taken.size(), 20);
    expect_nothing_to_dangle(campaign.world);
    EXPECT_EQ(campaign.replay().hash(), campaign.world.hash());
}
INSTANTIATE_TEST_SUITE_P(Seeds, RandomOrders, testing::Range(0, 4));

TEST(Holdings, WhenDestroyedLeaveNoDanglingReference) {
    World world = small_sandbox().world;
    pin_holdings(world, true);
    game::run_for(world, 200 * seconds_per_day);
    std::vector<Id> doomed = world.with<infrastructure::Colony>();
    doomed.append_range(world.with<mechatronic::Ship>());
    for (const Id entity : doomed) {
        world.destroy(entity);
        expect_nothing_to_dangle(world);
        game::run_for(world, 35 * seconds_per_day);
        expect_books_to_balance(world);
    }
    EXPECT_TRUE(world.with<Stores>().empty());
}

}  // namespace
}  // namespace orrery::test
