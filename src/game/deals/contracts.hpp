#pragma once

#include "game/deals/rules.hpp"
#include "kernel/goods.hpp"

/// Work that one party posts and another takes. docs/deals.md has the rules, and docs/api/deals.md the
/// fields.
namespace orrery::game::deals {

/// Bring goods to a place; take civilians off one; survey a body; destroy or capture a ship.
enum class Job : std::uint8_t { deliver, house, survey, bounty };
BOOST_DESCRIBE_ENUM(Job, deliver, house, survey, bounty)

/// An order.
struct PostContract {
    Job job{};
    /// The place, body or ship.
    Id target{};
    std::optional<std::string> good;
    /// Tonnes or people.
    std::optional<double> amount;
    Count reward_cr = 0;
    /// Paid besides, from the place's stores.
    std::optional<std::string> reward_good;
    std::optional<double> reward_t;
    std::optional<Count> penalty_cr;
    std::optional<double> days;
    /// One of the poster's subjects, who is bound to it at once.
    Id mandate_for{};
};
BOOST_DESCRIBE_STRUCT(PostContract, (),
                      (job, target, good, amount, reward_cr, reward_good, reward_t, penalty_cr, days,
                       mandate_for))

enum class Standing : std::uint8_t { open, taken, fulfilled, failed, withdrawn };
BOOST_DESCRIBE_ENUM(Standing, open, taken, fulfilled, failed, withdrawn)

/// On an entity whose Purse holds the reward and the taker's deposit.
struct Contract {
    /// A faction, or a market for its civilians. Ids are cleared once what they name is gone.
    Id poster{};
    PostContract terms;
    std::string title;
    Seconds posted = 0, deadline = 0;
    Standing standing{};
    Id taker{};
    Count deposit_cr = 0, escrow_kg = 0;
    /// Kilograms or people; else 1.
    Count size = 1, done = 0;

    [[nodiscard]] bool is_over() const { return standing >= Standing::fulfilled; }
};
BOOST_DESCRIBE_STRUCT(Contract, (),
                      (poster, terms, title, posted, deadline, standing, taker, deposit_cr, escrow_kg, size,
                       done))

struct ToContract {
    Id contract{};
};
BOOST_DESCRIBE_STRUCT(ToContract, (), (contract))

struct TakeContract : ToContract {};
BOOST_DESCRIBE_STRUCT(TakeContract, (ToContract), ())

/// The poster withdraws one that nobody has taken; the taker gives one up, and forfeits its deposit.
struct DropContract : ToContract {};
BOOST_DESCRIBE_STRUCT(DropContract, (ToContract), ())

/// Delivers goods from, or takes people into, a ship or colony in reach. A survey needs no holder.
struct Fulfil : ToContract {
    Id holder{};
};
BOOST_DESCRIBE_STRUCT(Fulfil, (ToContract), (holder))

/// The faction behind a poster.
Id patron_of(const World& world, const Contract& contract);
/// Those not over that a faction or market has posted.
std::vector<Id> contracts_of(const World& world, Id poster);
/// Pays whoever has beaten a ship, whether or not they had taken the contract.
void claim_bounties(World& world, Id faction, Id ship);

void install_contracts(Engine& engine);

}  // namespace orrery::game::deals
