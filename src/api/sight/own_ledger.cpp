#include "api/sight/own_ledger.hpp"

#include "domains/personnel/community.hpp"
#include "kernel/goods.hpp"
#include "kernel/money.hpp"
#include "kernel/owners.hpp"

namespace orrery::api {
namespace {

struct OwnHolding {
    std::string name;
    Count held = 0;
};
BOOST_DESCRIBE_STRUCT(OwnHolding, (), (name, held))

struct OwnLedger {
    bool own_only = true;
    std::vector<OwnHolding> items;
};
BOOST_DESCRIBE_STRUCT(OwnLedger, (), (own_only, items))

}  // namespace

Shape own_ledger_shape() { return one<OwnHolding>(); }

Reply own_ledger_reply(const World& world, Id faction) {
    const auto& goods = world.rules<Table<Good>>();
    std::vector<Count> held_kg(goods.size());
    Count people = 0;
    for (const Id place : world.with<Stores>()) {
        if (owner_of(world, place) != faction) continue;
        const auto& kg = world.get<Stores>(place).kg;
        for (GoodRow good = 0; good < kg.size(); ++good) held_kg[good] += kg[good];
        people += personnel::people_at(world, place);
    }
    OwnLedger ledger{
        .items = {{std::string(money_quantity), credits_of(world, faction)}, {"people", people}}};
    for (GoodRow good = 0; good < goods.size(); ++good)
        if (held_kg[good] > 0) ledger.items.push_back({goods.ids[good] + "_kg", held_kg[good]});
    return json_reply(ledger);
}

}  // namespace orrery::api
