#include <algorithm>

#include "api/rivalry/views.hpp"
#include "api/sight/lookup.hpp"
#include "api/subjects.hpp"
#include "domains/economy/markets/market.hpp"
#include "game/deals/contracts.hpp"
#include "game/deals/offers.hpp"
#include "game/knowledge/rules.hpp"
#include "game/knowledge/science.hpp"
#include "game/missions/sources.hpp"
#include "game/sight/sight.hpp"
#include "kernel/orders.hpp"
#include "kernel/owners.hpp"

namespace orrery::api::rivalry {
namespace {

namespace deals = game::deals;
using game::politics::Reason;

struct OfferView {
    Id id{};
    std::optional<BodyLabel> from, to;
    Id awaiting{};
    std::string text;
    deals::Propose deal;
    Seconds made = 0, expires = 0;
    deals::Reply reply{};
    std::vector<Reason> reasons;
};
BOOST_DESCRIBE_STRUCT(OfferView, (), (id, from, to, awaiting, text, deal, made, expires, reply, reasons))

struct Appraisal {
    std::optional<std::string> refusal;
    std::string text;
    double worth_cr = 0;
    std::vector<Reason> reasons;
};
BOOST_DESCRIBE_STRUCT(Appraisal, (), (refusal, text, worth_cr, reasons))

struct Ware {
    std::string id, name;
    std::optional<double> most_gb;
};
BOOST_DESCRIBE_STRUCT(Ware, (), (id, name, most_gb))

struct Wares {
    std::vector<Ware> technologies, data;
};
BOOST_DESCRIBE_STRUCT(Wares, (), (technologies, data))

struct WaresView {
    Wares ours, theirs;
};
BOOST_DESCRIBE_STRUCT(WaresView, (), (ours, theirs))

struct ContractView {
    Id id{};
    std::string title;
    std::optional<BodyLabel> poster, taker, body;
    bool by_civilians = false;
    deals::PostContract terms;
    Seconds deadline = 0;
    deals::Standing standing{};
    double done_share = 0;
    /// Why the viewer cannot take it.
    std::optional<std::string> refusal;
};
BOOST_DESCRIBE_STRUCT(ContractView, (),
                      (id, title, poster, taker, body, by_civilians, terms, deadline, standing, done_share,
                       refusal))

Wares wares_of(const World& world, Id giver, Id taker) {
    Wares wares;
    const auto& milestones = world.rules<Table<game::knowledge::Milestone>>();
    for (std::size_t i = 0; i < milestones.size(); ++i)
        if (has_unlocked(world, giver, milestones.ids[i]) && !has_unlocked(world, taker, milestones.ids[i]))
            wares.technologies.push_back({milestones.ids[i], milestones.rows[i].name});
    for (const std::string& branch : game::branch_ids(world.content()))
        if (const double gb = game::data_waiting_gb(world, giver, branch); gb >= 1)
            wares.data.push_back({branch, game::branch_name(world.content(), branch), gb});
    return wares;
}

}  // namespace

Reply offers_view(const World& world, const Request& request) {
    std::vector<OfferView> items;
    for (const Id id : world.with<deals::Offer>()) {
        const auto& offer = world.get<deals::Offer>(id);
        if (request.viewer != Id::none && request.viewer != offer.from && request.viewer != offer.deal.to)
            continue;
        items.push_back({id, label_if_any(world, offer.from), label_if_any(world, offer.deal.to),
                         offer.awaiting, deals::deal_in_words(world, offer.from, offer.deal), offer.deal,
                         offer.made, offer.expires, offer.reply, offer.reasons});
    }
    std::ranges::reverse(items);
    return list_reply(items);
}

Reply appraisal_view(const World& world, const Request& request) {
    const auto deal = from_json<deals::Propose>(request.body);
    const auto sound = game::check_sight(world, request.viewer, deal).and_then([&] {
        return check_order(world, request.viewer, deal);
    });
    if (!sound) return json_reply(Appraisal{sound.error().reason});
    const std::vector<Reason> reasons =
        deals::value_of(game::politics::Census(world), deal.to, request.viewer, deal);
    return json_reply(Appraisal{
        {}, deals::deal_in_words(world, request.viewer, deal), game::politics::sum_of(reasons), reasons});
}

Reply wares_view(const World& world, const Request& request) {
    const Id other = find_seen(world, request, world.with<game::politics::Power>(), "faction", "faction");
    if (const auto sound = game::politics::check_counterpart(world, request.viewer, other); !sound)
        fail<Refused>("{}", sound.error().reason);
    return json_reply(
        WaresView{wares_of(world, request.viewer, other), wares_of(world, other, request.viewer)});
}

Reply contracts_view(const World& world, const Request& request) {
    std::vector<ContractView> items;
    for (const Id id : world.with<deals::Contract>()) {
        const auto& contract = world.get<deals::Contract>(id);
        const Id target = contract.terms.target;
        const bool is_own = contract.poster == request.viewer || contract.taker == request.viewer;
        const auto is_seen = [&](Id entity) {
            return entity == Id::none || game::can_see(world, request.viewer, entity);
        };
        if (!is_own && !(is_seen(target) && is_seen(contract.poster) && is_seen(contract.taker))) continue;
        const auto takeable = check_order(world, request.viewer, deals::TakeContract{{id}});
        items.push_back(
            {id, contract.title, label_if_any(world, contract.poster), label_if_any(world, contract.taker),
             label_if_any(world, is_seen(target) && contract.terms.job != deals::Job::survey
                                     ? game::missions::body_at(world, target)
                                     : Id::none),
             world.has<economy::Market>(contract.poster), contract.terms, contract.deadline,
             contract.standing, static_cast<double>(contract.done) / static_cast<double>(contract.size),
             takeable ? std::nullopt : std::optional(takeable.error().reason)});
    }
    std::ranges::reverse(items);
    return list_reply(items);
}

}  // namespace orrery::api::rivalry

namespace orrery::api {

std::vector<Route> deal_routes() {
    return {
        {"GET", "offers", rivalry::offers_view, "Offers made and received", many<rivalry::OfferView>()},
        {"POST", "offers/appraisal", rivalry::appraisal_view, "How the other side would value a deal",
         one<rivalry::Appraisal>(), "", one<game::deals::Propose>()},
        {"GET", "factions/{faction}/wares", rivalry::wares_view,
         "The technology and data that each side could give", one<rivalry::WaresView>()},
        {"GET", "contracts", rivalry::contracts_view, "The contract board", many<rivalry::ContractView>()},
    };
}

}  // namespace orrery::api
