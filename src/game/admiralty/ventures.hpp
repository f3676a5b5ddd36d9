#pragma once

#include <optional>
#include <vector>

#include "game/admiralty/rules.hpp"
#include "game/admiralty/trip.hpp"
#include "game/missions/mission.hpp"

/// Work for miners, skimmers and freighters: what colonies lack, and what pays.
namespace orrery::game::admiralty {

/// A year's use of a good, and what its queues need, beyond what a colony makes and holds.
struct Lack {
    Id colony{};
    GoodRow good = 0;
    double tonnes = 0;
    /// What it uses in a year beyond what it makes.
    double steady_t = 0;
    double price_cr_t = 0;
};

/// By GoodRow; `tonnes` is below 0 where it has more than that.
std::vector<Lack> lacks_of(const World& world, Id colony);

/// One trip: a good is dug, skimmed, loaded or bought, and brought to a colony or a market.
struct Venture {
    StepKind kind{};
    GoodRow good = 0;
    /// A body, a colony or a market; and a colony or a market.
    Id source{}, buyer{};
    double tonnes = 0;
    /// Of a colony.
    double lack_t = 0;
    /// It is wanted trip after trip, and the ship can refuel on the way.
    bool repeats = false;
    double cost_cr_t = 0, price_cr_t = 0;
    /// After the purchase and the propellant.
    double gain_cr = 0;
    double days = 0;

    [[nodiscard]] double gain_cr_year() const;
};

/// Finds ventures that no ship of the faction's has taken. It lasts for one planner's round at most.
class Broker {
public:
    explicit Broker(Reckoner& reckoner);

    /// The best for the craft, even if it would make a loss. `ship` is none for a design.
    std::optional<Venture> for_colonies(const Craft& craft, Id ship);
    std::optional<Venture> for_markets(const Craft& craft, Id ship);

    void take(const Venture& venture) { taken_.emplace_back(venture.buyer, venture.good); }

private:
    struct Deal {
        GoodRow good = 0;
        Id seller{}, buyer{};
    };

    [[nodiscard]] bool is_open(Id buyer, GoodRow good, Id ship) const;
    const std::vector<Lack>& lacks();
    /// By GoodRow, the markets that would pay most for a large cargo.
    const std::vector<std::vector<Id>>& buyers();
    const std::vector<Deal>& deals();
    /// The nearest bodies where the craft could dig a good.
    std::vector<Id> sites(const Craft& craft, GoodRow good, Id ship);
    /// Tries a venture with ever less cargo, and keeps it if it beats the best so far.
    void weigh(const Craft& craft, Venture venture, std::optional<Venture>& best);
    void run(Trip& trip, const Venture& venture);

    Reckoner* reckoner_;
    const World* world_;
    std::vector<std::pair<Id, GoodRow>> taken_;
    std::optional<std::vector<Lack>> lacks_;
    std::optional<std::vector<std::vector<Id>>> buyers_;
    std::optional<std::vector<Deal>> deals_;
};

}  // namespace orrery::game::admiralty
