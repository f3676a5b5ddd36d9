#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "domains/economy/markets/market.hpp"
#include "domains/faction/nation.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mapping/recipe.hpp"
#include "domains/mechatronic/design/library.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/orbital/swarm.hpp"
#include "domains/personnel/state.hpp"
#include "game/generation/nature.hpp"
#include "kernel/money.hpp"
#include "kernel/owners.hpp"
#include "sight/fogged.hpp"

namespace orrery::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string with_all_replaced(std::string text, const std::string& from, const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

/// Every view in the table, with `subject` in its first parameter; and again with it in every query
/// parameter that any view takes an entity by.
std::vector<std::string> addresses_about(const std::string& subject) {
    const std::set<std::string> by_entity{"body",   "from",   "to",    "market",
                                          "holder", "entity", "owner", "faction"};
    std::vector<std::string> addresses;
    for (const api::Route& route : api::all_routes()) {
        if (route.method != "GET" || !std::holds_alternative<api::View>(route.handler)) continue;
        std::string path(route.pattern);
        const bool is_list = !path.contains('{');
        std::string filling = subject;
        for (std::size_t open = path.find('{'); open != std::string::npos; open = path.find('{')) {
            const std::size_t length = path.find('}') - open + 1;
            path.replace(open, length, path.substr(open, length) == "{overlay}" ? "biome" : filling);
            filling = "0";
        }
        const Table<std::string> usual{{"x", "y", "good", "side", "footing"},
                                       {"1", "1", "food", "buy", "surface"}};
        std::string query = "?", about;
        for (const std::string& word : api::query_words(route)) {
            const std::string name = word.substr(0, word.find_first_of(":!"));
            if (const std::string* value = usual.find(name)) query += fmt::format("{}={}&", name, *value);
            if (by_entity.contains(name)) about += fmt::format("{}={}&", name, subject);
        }
        path += query;
        addresses.push_back(path);
        if (is_list && !about.empty()) addresses.push_back(path + about);
    }
    return addresses;
}

/// Listed by hand, so that the test does not take the fog's own word for what is hidden.
std::vector<Id> hidden_things(const Fogged& sol) {
    const World& world = sol.world;
    const std::set<std::string> found{"Sun", "Earth", "Moon", "Mars", "Venus", "Main Belt"};
    std::vector<Id> hidden = world.with<orbital::Body>();
    std::erase_if(hidden, [&](Id body) { return found.contains(name_of(world, body)); });
    hidden.append_range(world.with<faction::Nation>());
    for (const Id faction : {sol["Free Settlers"], sol["Deepwell Combine"]})
        for (const Id id : world.with<Name>())
            if (owner_of(world, id) == faction) hidden.push_back(id);
    return hidden;
}

/// One of each kind.
std::vector<Id> some_of(const World& world, const std::vector<Id>& things) {
    std::vector<Id> some;
    const auto take = [&](const std::vector<Id>& kind) {
        if (const auto one = std::ranges::find_first_of(things, kind); one != things.end())
            some.push_back(*one);
    };
    for (const auto& kind :
         {world.with<mapping::Recipe>(), world.with<orbital::Swarm>(), world.with<faction::Nation>(),
          world.with<Purse>(), world.with<infrastructure::Colony>(), world.with<mechatronic::Ship>(),
          world.with<personnel::Person>(), world.with<mechatronic::Design>()})
        take(kind);
    return some;
}

std::vector<std::string> addresses_in_sight(const Fogged& sol) {
    std::vector<Id> subjects = sol.world.with<Name>();
    std::erase_if(subjects, [&](Id id) { return owner_of(sol.world, id) != sol.player; });
    subjects = some_of(sol.world, subjects);
    for (const char* name : {"Sun", "Earth", "Moon", "Mars", "Venus", "Main Belt", "Island One"})
        subjects.push_back(sol[name]);
    std::set<std::string> addresses{"transfers/plan?from=Earth&to=Mars", "ships/Errand/flight?to=Mars"};
    for (const Id subject : subjects) addresses.insert_range(addresses_about(fmt::format("{}", subject)));
    return {addresses.begin(), addresses.end()};
}

TEST(FoggedRoutes, AnswerForAHiddenThingAsForNothing) {
    const Fogged sol;
    std::vector<Id> asked = some_of(sol.world, hidden_things(sol));
    asked.push_back(sol.world.get<economy::Marketplace>(sol["Deepwell"]).market);
    ASSERT_GE(asked.size(), 8);
    const std::string nothing = "987654";
    const std::vector<std::string> controls = addresses_about(nothing);
    ASSERT_GT(controls.size(), 100);
    std::vector<std::string> expected;
    expected.reserve(controls.size());
    for (const std::string& address : controls) expected.push_back(sol.ask(address));
    for (const Id id : asked) {
        const std::string number = fmt::format("{}", id);
        const std::vector<std::string> addresses = addresses_about(number);
        for (std::size_t i = 0; i < addresses.size(); ++i) {
            if (addresses[i] == controls[i]) continue;
            EXPECT_EQ(sol.ask(addresses[i]), with_all_replaced(expected[i], nothing, number)) << addresses[i];
        }
    }
}

TEST(FoggedRoutes, NeitherFindNorSuggestAHiddenName) {
    const Fogged sol;
    for (const std::string name : {"Jupiter", "Greenacre", "Deepwell Combine"}) {
        const std::string misspelt = name.substr(0, name.size() - 1);
        for (const std::string& address : addresses_about(misspelt))
            EXPECT_THAT(sol.ask(address), Not(HasSubstr(name))) << address;
    }
    EXPECT_THAT(sol.ask("bodies/Jupiter"), testing::StartsWith("404 there is no body 'Jupiter'"));
    EXPECT_THAT(sol.ask("bodies/Marz"), HasSubstr("did you mean 'Mars'"));
}

/// Whatever a view lets slip, be it a name, a figure or a count, makes the two worlds' answers differ.
TEST(FoggedRoutes, AnswerTheSameWhateverIsHidden) {
    const Fogged sol;
    Fogged twin;
    World& other = twin.world;
    for (const Id id : hidden_things(sol)) {
        other.get<Name>(id).text = fmt::format("Secret{}", id);
        if (auto* body = other.find<orbital::Body>(id)) body->radius_km *= 1.01;
        if (auto* stores = other.find<Stores>(id)) make_goods(other, "test", 0, stores->kg[0], 12'345);
        if (other.has<Purse>(id)) pay(other, Id::none, id, 12'345, "test");
    }
    for (const char* name : {"Earth", "Mars", "Venus", "Titan"}) {
        other.get<orbital::Body>(sol[name]).description = "A secret.";
        // A ship in orbit there can tell what a landing would take.
        if (sol[name] != sol["Earth"]) other.get<orbital::Body>(sol[name]).pressure_pa = 12'345;
        other.ensure<game::Nature>(sol[name]).life = game::Life::microbial;
    }
    auto& venus = other.get<orbital::Body>(sol["Venus"]);
    venus = {venus.kind, 1234, {1, 2, 3}, "A secret.", 123};
    other.get<orbital::Swarm>(sol["Main Belt"]).shape.mineral_richness = 0.123;
    other.get<orbital::Swarm>(sol["Main Belt"]).shape.members = 1234;
    ASSERT_NE(api::show_view(sol.world, "bodies").body, api::show_view(other, "bodies").body);

    const std::array hashes{sol.world.hash(), other.hash()};
    int answered = 0;
    for (const std::string& address : addresses_in_sight(sol)) {
        const std::string answer = sol.ask(address);
        answered += answer.starts_with('4') ? 0 : 1;
        EXPECT_EQ(with_all_replaced(twin.ask(address), hashes[1], hashes[0]), answer) << address;
    }
    EXPECT_GT(answered, 150);
}

TEST(FoggedRoutes, NameNothingThatIsHidden) {
    const Fogged sol;
    std::string all;
    for (const std::string& address : addresses_about("Moon")) all += sol.ask(address);
    for (const Id id : hidden_things(sol))
        EXPECT_THAT(all, Not(HasSubstr(to_json(name_of(sol.world, id))))) << name_of(sol.world, id);
    EXPECT_THAT(all, HasSubstr("\"Island One\""));
}

TEST(FoggedRoutes, HideNothingInTheSandbox) {
    const World& world = Fogged::before();
    for (const char* view :
         {"status", "system", "bodies", "factions", "colonies", "ships", "markets", "lanes", "people",
          "leaders", "designs", "yards", "ledger", "detail", "bodies/Titan/geology"})
        EXPECT_EQ(api::show_view(world, view, world.global<Attention>().player).body,
                  api::show_view(world, view).body)
            << view;
}

}  // namespace
}  // namespace orrery::test
