#include "api/rivalry/views.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/mechatronic/ships/voyage.hpp"
#include "domains/personnel/community.hpp"
#include "game/combat/orders.hpp"
#include "game/missions/sources.hpp"
#include "game/politics/opinion.hpp"
#include "game/politics/rules.hpp"
#include "game/politics/unrest.hpp"
#include "game/scenarios/arrivals.hpp"
#include "game/scenarios/profile.hpp"
#include "game/sight/sight.hpp"
#include "kernel/detail.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::api::rivalry {
namespace {

namespace politics = game::politics;

struct HoldingView {
    Id id{};
    std::string name;
    bool is_ship = false;
    /// Where it is, or is bound for.
    std::optional<BodyLabel> body;
    bool under_way = false;
    Count people = 0;
    double weapon_mw = 0;
    /// Of the traders bound for it.
    double convoy_mw = 0;
    std::optional<double> unrest;
    std::vector<politics::Reason> grievances;
    /// For its owner's eyes alone.
    std::optional<game::combat::Engagement> engagement;
};
BOOST_DESCRIBE_STRUCT(HoldingView, (),
                      (id, name, is_ship, body, under_way, people, weapon_mw, convoy_mw, unrest, grievances,
                       engagement))

struct TieView {
    Id other{};
    politics::Stance stance{};
    bool hostile = false, shares_data = false;
    std::optional<Seconds> truce_until;
};
BOOST_DESCRIBE_STRUCT(TieView, (), (other, stance, hostile, shares_data, truce_until))

struct ClaimView {
    BodyLabel body;
    politics::Extent extent{};
};
BOOST_DESCRIBE_STRUCT(ClaimView, (), (body, extent))

struct Policies {
    bool withholds_tribute = false, pays_natives = false;
    game::combat::Engagement engagement;
};
BOOST_DESCRIBE_STRUCT(Policies, (), (withholds_tribute, pays_natives, engagement))

struct PowerView {
    Id id{};
    std::string name;
    faction::FactionType type{};
    Color color{};
    std::string description, leader;
    Id leader_id{};
    std::optional<std::string> speciality, logo;
    bool arrived = false;
    double reputation = 0;
    std::optional<politics::Fealty> fealty;
    politics::Decrees decrees;
    std::vector<TieView> ties;
    std::vector<ClaimView> claims;
    std::vector<HoldingView> holdings;
    std::vector<politics::Reason> opinion, record;
    std::optional<Policies> policies;
};
BOOST_DESCRIBE_STRUCT(PowerView, (),
                      (id, name, type, color, description, leader, leader_id, speciality, logo, arrived,
                       reputation, fealty, decrees, ties, claims, holdings, opinion, record, policies))

struct Option {
    std::string id, name, description;
};
BOOST_DESCRIBE_STRUCT(Option, (), (id, name, description))

struct PoliticsView {
    Id player{};
    std::vector<PowerView> items;
    std::vector<Option> types, specialities, logos;
    double most_tribute_share = 0;
};
BOOST_DESCRIBE_STRUCT(PoliticsView, (), (player, items, types, specialities, logos, most_tribute_share))

HoldingView holding_view(const politics::Census& census, Id viewer, Id place, bool is_known) {
    const World& world = census.world;
    const auto* voyage = world.find<mechatronic::Voyage>(place);
    const Id body = game::missions::body_at(world, place);
    HoldingView view{place,
                     name_of(world, place),
                     world.has<mechatronic::Ship>(place),
                     label_if_any(world, body == Id::none && voyage ? voyage->to : body),
                     body == Id::none,
                     personnel::people_at(world, place),
                     politics::weapons_mw(world, place),
                     game::combat::convoy_mw(world, place)};
    if (may_command(world, viewer, place)) view.engagement = game::combat::engagement_of(world, place);
    if (is_known && !view.is_ship && view.people > 0) {
        view.unrest = world.has<politics::Unrest>(place) ? world.get<politics::Unrest>(place).level : 0;
        view.grievances = politics::grievances_of(census, place);
    }
    return view;
}

PowerView power_view(const politics::Census& census, const Request& request, Id id, Id player) {
    const World& world = census.world;
    const auto& power = world.get<politics::Power>(id);
    const auto is_seen = [&](Id entity) { return game::can_see(world, request.viewer, entity); };
    const bool is_known = request.viewer == Id::none || politics::is_informed_of(world, request.viewer, id);
    PowerView view{.id = id,
                   .name = name_of(world, id),
                   .type = politics::type_of_faction(world, id),
                   .color = world.get<faction::Faction>(id).color,
                   .leader = census.head_name(id),
                   .leader_id = is_seen(census.head_of(id)) ? census.head_of(id) : Id::none,
                   .speciality = power.speciality,
                   .arrived = !game::is_yet_to_arrive(world, id),
                   .reputation = power.reputation,
                   .decrees = power.decrees};
    if (const auto* profile = world.find<game::Profile>(id)) {
        view.description = profile->description;
        if (profile->logo && world.rules<Table<game::Logo>>().find(*profile->logo)) view.logo = profile->logo;
    }
    if (const auto* fealty = world.find<politics::Fealty>(id); fealty && is_seen(fealty->overlord))
        view.fealty = is_known ? *fealty : politics::Fealty{fealty->overlord, fealty->since};
    for (const Id other : seen(world, request, world.with<politics::Power>())) {
        const politics::Relation& relation = politics::relation_of(world, id, other);
        if (other != id)
            view.ties.push_back(
                {other, relation.stance, politics::are_hostile(world, id, other), relation.shares_data,
                 politics::is_in_truce(world, id, other) ? relation.truce_until : std::nullopt});
    }
    for (const politics::Claim& claim : power.claims)
        if (is_seen(claim.body))
            view.claims.push_back({{claim.body, name_of(world, claim.body)}, claim.extent});
    for (const auto& places : {census.of(id).colonies, census.of(id).ships})
        for (const Id place : seen(world, request, places))
            view.holdings.push_back(holding_view(census, request.viewer, place, is_known));
    if (id != player && world.has<politics::Power>(player))
        view.opinion = politics::opinion_of(census, id, player);
    const auto& records = politics::rules_of(world).records;
    for (std::size_t i = 0; i < records.size(); ++i)
        if (const Count* amount = power.record.find(records.ids[i]))
            view.record.push_back({records.rows[i], static_cast<double>(*amount)});
    if (is_known)
        view.policies = {power.withholds_tribute, power.pays_natives, game::combat::engagement_of(world, id)};
    return view;
}

template <class Row>
std::vector<Option> options_of(const Table<Row>& table) {
    std::vector<Option> options;
    for (std::size_t i = 0; i < table.size(); ++i) {
        options.push_back({table.ids[i], table.rows[i].name});
        if constexpr (requires { table.rows[i].description; })
            options.back().description = table.rows[i].description;
    }
    return options;
}

}  // namespace

Reply politics_view(const World& world, const Request& request) {
    const politics::Census census(world);
    PoliticsView view{
        .player = request.viewer == Id::none ? world.global<Attention>().player : request.viewer,
        .types = options_of(politics::rules_of(world).type),
        .specialities = options_of(world.rules<Table<politics::Speciality>>()),
        .logos = options_of(world.rules<Table<game::Logo>>()),
        .most_tribute_share = politics::rules_of(world).most_tribute_share};
    for (const Id id : seen(world, request, world.with<politics::Power>()))
        view.items.push_back(power_view(census, request, id, view.player));
    return json_reply(view);
}

}  // namespace orrery::api::rivalry

namespace orrery::api {

std::vector<Route> politics_routes() {
    return {
        {"GET", "politics", rivalry::politics_view, "Factions, their ties, claims and opinions",
         one<rivalry::PoliticsView>()},
    };
}

}  // namespace orrery::api
