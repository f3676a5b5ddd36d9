#pragma once

#include <string>
#include <vector>

#include "game/automation/rules.hpp"
#include "game/governor/prospects.hpp"
#include "game/governor/region.hpp"

namespace orrery::game {

/// Buildings that a colony should add.
struct Wish {
    Id colony{};
    infrastructure::ProcessRow process = 0;
    Count count = 0;
    std::string why;
};

/// A region's buildings as they will stand once its queues and these wishes are built, and how busy each will
/// be. A wish comes after those that it depends on.
class Blueprint {
public:
    using ProcessRow = infrastructure::ProcessRow;

    /// Where a good may come from, besides the region's own works.
    enum class Reliance : std::uint8_t { stores_and_imports, nothing };

    Blueprint(const World& world, Id faction, const Region& region);

    /// Plans to make so much more of a good, with all of its inputs. False if some of that cannot be made.
    bool provide(GoodRow good, double kg_day, const std::string& why,
                 Reliance reliance = Reliance::stores_and_imports);
    /// Plans for the colony to have so many, and for what the new ones use at `busy_share`.
    void require(Id colony, ProcessRow process, Count count, const std::string& why, double busy_share = 1);
    /// Plans for the colony's buildings to give so much of a service.
    bool serve(Id colony, infrastructure::Service service, double amount, const std::string& why);
    /// Plans plants for all that each colony is to draw, as soon as they are needed.
    void power(Id colony);

    [[nodiscard]] Count planned(Id colony, ProcessRow process) const;
    [[nodiscard]] double pace(Id colony, ProcessRow process) const {
        return site(colony).prospects.pace[process];
    }
    [[nodiscard]] std::optional<ProcessRow> recipe(GoodRow good) const { return recipes_[good]; }
    /// Whether the site alone gives all that the good takes.
    [[nodiscard]] bool is_native(GoodRow good) const { return native_recipes_[good].has_value(); }
    /// The colony whose charter such a building suits, or else the first.
    [[nodiscard]] Id home_for(ProcessRow process) const;
    [[nodiscard]] double workers_needed() const;

    std::vector<Wish> wishes;
    /// By GoodRow: what the region holds beyond its queues' needs, and whether traders bring it.
    std::vector<double> stock_kg;
    std::vector<bool> imported;
    /// By GoodRow: all that has been asked of `provide`.
    std::vector<double> asked_kg_day;

private:
    struct Plot {
        Id colony;
        Prospects prospects;
        /// By ProcessRow: buildings, and how many of them are busy.
        std::vector<Count> planned;
        std::vector<double> busy;
    };

    [[nodiscard]] const Plot& site(Id colony) const {
        return *std::ranges::find(plots_, colony, &Plot::colony);
    }
    Plot& site(Id colony) { return *std::ranges::find(plots_, colony, &Plot::colony); }
    bool run(Plot& plot, ProcessRow process, double buildings, const std::string& why, Reliance reliance);
    void add(Plot& plot, ProcessRow process, Count count, const std::string& why);
    [[nodiscard]] bool can_feed(ProcessRow process) const;

    const World& world_;
    const GovernorRules& rules_;
    const std::vector<infrastructure::Process>& processes_;
    std::vector<Plot> plots_;
    /// By GoodRow: with what is at hand, and from the site alone.
    std::vector<std::optional<ProcessRow>> recipes_, native_recipes_;
    /// By GoodRow: what the plan takes from the stores.
    std::vector<double> drawn_kg_day_;
    int depth_ = 0;
};

}  // namespace orrery::game
