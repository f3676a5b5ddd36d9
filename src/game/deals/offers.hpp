#pragma once

#include "game/deals/rules.hpp"
#include "game/politics/relations.hpp"

/// What two factions agree on. docs/deals.md has the rules, and docs/api/deals.md the fields.
namespace orrery::game::deals {

/// From a ship or colony of the giver's to one of the other's, which must be in reach.
struct Delivery {
    Id from{}, to{};
    std::string good;
    double tonnes = 0;
};
BOOST_DESCRIBE_STRUCT(Delivery, (), (from, to, good, tonnes))

/// What one side hands over.
struct Terms {
    std::optional<Count> credits;
    std::vector<Delivery> goods;
    /// By branch.
    Table<double> data_gb;
    /// Bodies; ships and colonies; milestones.
    std::vector<Id> claims, places;
    std::vector<std::string> technologies;
    bool charts = false;
    /// Who has what where, as far as it knows, for some years.
    bool intelligence = false;
};
BOOST_DESCRIBE_STRUCT(Terms, (),
                      (credits, goods, data_gb, claims, places, technologies, charts, intelligence))

/// In `submission` the other becomes the proposer's subject, in `service` the proposer becomes the other's,
/// and in `merger` the other becomes part of the proposer.
enum class Pact : std::uint8_t { peace, alliance, data_sharing, submission, service, merger };
BOOST_DESCRIBE_ENUM(Pact, peace, alliance, data_sharing, submission, service, merger)

/// An order.
struct Propose {
    Id to{};
    std::optional<Terms> give, ask;
    std::optional<Pact> pact;
    /// Refusing it means war.
    bool ultimatum = false;
};
BOOST_DESCRIBE_STRUCT(Propose, (), (to, give, ask, pact, ultimatum))

enum class Reply : std::uint8_t { open, accepted, refused, lapsed };
BOOST_DESCRIBE_ENUM(Reply, open, accepted, refused, lapsed)

/// On an entity of its own. It goes when either party, or anything that it names, does.
struct Offer {
    Id from{};
    Propose deal;
    /// Who is to answer: the proposer, once it has been countered.
    Id awaiting{};
    Seconds made = 0, expires = 0;
    Reply reply{};
    /// How the last to answer valued it.
    std::vector<politics::Reason> reasons;
};
BOOST_DESCRIBE_STRUCT(Offer, (), (from, deal, awaiting, made, expires, reply, reasons))

/// An order. The proposer may refuse too, which withdraws it.
struct AnswerOffer {
    Id offer{};
    bool accept = false;
    /// A counter-offer: the same, for so much more from the proposer.
    std::optional<Count> more_credits;
};
BOOST_DESCRIBE_STRUCT(AnswerOffer, (), (offer, accept, more_credits))

/// Whether it could be carried out now.
Checked<void> check_deal(const World& world, Id from, const Propose& deal);
/// What the deal is worth to `judge`, one of its parties, in credits. It accepts if the sum is not below 0.
std::vector<politics::Reason> value_of(const politics::Census& census, Id judge, Id from,
                                       const Propose& deal);
/// The credits by which a faction measures matters of state.
double stake_cr(const politics::Census& census, Id faction);
/// Such as "an alliance, and 2,000 credits for Ceres".
std::string deal_in_words(const World& world, Id from, const Propose& deal);

void install_offers(Engine& engine);

}  // namespace orrery::game::deals
