
#include <algorithm>

#include "api/session.hpp"
#include "api/subjects.hpp"
#include "core/sorting.hpp"
#include "domains/orbital/starlight.hpp"
#include "domains/personnel/rules.hpp"
#include "game/agendas/agenda.hpp"
#include "game/engine.hpp"
#include "game/scenarios/muster.hpp"
#include "game/scenarios/new_game.hpp"
#include "game/scenarios/profile.hpp"
#include "io/starts/start_files.hpp"

namespace orrery::api::starts {
namespace {

struct Offer {
    std::string id, name, description;
};
BOOST_DESCRIBE_STRUCT(Offer, (), (id, name, description))

struct StageOffer {
    std::string title;
    std::size_t tasks = 0;
};
BOOST_DESCRIBE_STRUCT(StageOffer, (), (title, tasks))

struct AgendaOffer : Offer {
    std::string goal;
    std::vector<StageOffer> stages;
    /// What it suggests.
    std::optional<std::string> scenario;
    std::string system, automation;
};
BOOST_DESCRIBE_STRUCT(AgendaOffer, (Offer), (goal, stages, scenario, system, automation))

struct FactionOffer {
    std::string id, scenario_name;
    game::StartingFaction faction;
};
BOOST_DESCRIBE_STRUCT(FactionOffer, (), (id, scenario_name, faction))

struct Offers {
    std::optional<Offer> quick_start;
    std::optional<std::string> difficulty;
    std::vector<AgendaOffer> agendas;
    std::vector<FactionOffer> factions;
    /// The scenarios that no agenda suggests.
    std::vector<Offer> tales;
    Table<game::Difficulty> difficulties;
    Table<game::Logo> logos;
    std::vector<Offer> species;
    std::size_t most_ships = game::most_starting_holdings;
};
BOOST_DESCRIBE_STRUCT(Offers, (),
                      (quick_start, difficulty, agendas, factions, tales, difficulties, logos, species,
                       most_ships))

struct MusterRequest {
    game::StartingFaction faction;
    std::optional<std::string> seed;
};
BOOST_DESCRIBE_STRUCT(MusterRequest, (), (faction, seed))

std::vector<std::string> in_offered_order(const Content& content, std::vector<std::string> ids) {
    const auto& order = content.get<game::NewGameRules>().order;
    sort_stably(ids, {}, [&](const std::string& id) { return std::ranges::find(order, id); });
    return ids;
}

AgendaOffer offer_agenda(const Content& content, const std::string& id) {
    const auto& agenda = content.get<Table<game::agendas::Agenda>>().at(id, "agenda");
    AgendaOffer offer{{id, agenda.name, agenda.description}, agenda.goal};
    for (const auto& group : agenda.group.rows) offer.stages.push_back({group.title, group.task.size()});
    offer.scenario = game::scenario_for(content, id);
    offer.system = game::suggested_system(content, id, offer.scenario);
    const auto* scenario = content.get<Table<game::Scenario>>().find(offer.scenario.value_or(""));
    offer.automation = scenario && scenario->automation ? *scenario->automation : "manual";
    return offer;
}

Reply get_offers(Session& session, const Request& /*request*/) {
    const auto content = session.content();
    const auto& rules = content->get<game::NewGameRules>();
    const auto& scenarios = content->get<Table<game::Scenario>>();
    Offers offers{.difficulty = rules.difficulty,
                  .difficulties = content->get<Table<game::Difficulty>>(),
                  .logos = content->get<Table<game::Logo>>()};
    for (const std::string& id : in_offered_order(*content, content->get<Table<game::agendas::Agenda>>().ids))
        offers.agendas.push_back(offer_agenda(*content, id));
    for (const std::string& id : in_offered_order(*content, scenarios.ids)) {
        const game::Scenario& scenario = scenarios.at(id, "scenario");
        offers.factions.push_back({id, scenario.name, game::faction_of(scenario)});
        const Offer offer{id, scenario.name, scenario.description};
        if (id == rules.quick_start) offers.quick_start = offer;
        if (std::ranges::none_of(offers.agendas,
                                 [&](const AgendaOffer& each) { return each.scenario == id; }))
            offers.tales.push_back(offer);
    }
    const auto& species = content->get<personnel::PeopleRules>().species;
    for (std::size_t i = 0; i < species.size(); ++i)
        offers.species.push_back({species.ids[i], species.rows[i].name, species.rows[i].description});
    return json_reply(offers);
}

Reply post_muster(Session& session, const Request& request) {
    const auto content = session.content();
    const auto wanted = from_json<MusterRequest>(request.body);
    game::validate(wanted.faction, *content, Checker(wanted.faction, "faction"));
    return json_reply(
        game::muster(*content, wanted.faction, wanted.seed.value_or(content->get<game::StartRules>().seed)));
}

/// Answers a view that needs only the packs, from a world that holds nothing but the Sun's light.
Reply ask_rules(Session& session, const Request& request) {
    Request inner = inner_request(request);
    if (inner.path != "goods" && !inner.path.starts_with("designer/"))
        fail<NotFound>("only 'goods' and the views under 'designer/' can do without a world");
    World world(game::engine(), session.content(), "", 0);
    world.set(world.create(), orbital::Starlight{.luminosity_solar = 1});
    return std::get<View>(find_route(inner).handler)(world, inner);
}

}  // namespace

}  // namespace orrery::api::starts

namespace orrery::api {

std::vector<Route> start_form_routes() {
    using namespace starts;
    return {
        {"GET", "starts", get_offers, "What a new game can be made of", one<Offers>()},
        {"POST", "starts/muster", post_muster, "What a starting faction would have, and lack",
         one<game::Muster>(), "", one<MusterRequest>(), io::largest_start_file_bytes},
        {"GET", "starts/rules/{view...}", ask_rules, "`goods` or a view of the designer, with no world open",
         any_json},
        {"POST", "starts/rules/{view...}", ask_rules, "A request to the designer, with no world open",
         any_json, "", any_json},
    };
}

}  // namespace orrery::api
