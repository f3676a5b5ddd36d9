#include "domains/economy/markets/market.hpp"
#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/design/figures.hpp"
#include "domains/mechatronic/design/library.hpp"
#include "domains/mechatronic/ships/ship.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "game/admiralty/duties.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/admiralty/library.hpp"
#include "game/admiralty/wants.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::admiralty {
namespace {

using mechatronic::Design;

/// Whether more of a good will come to a yard: it makes it, or its market has it or is sent it.
bool can_get(const World& world, Id yard, GoodRow good) {
    const auto* turnover = world.find<infrastructure::Turnover>(yard);
    if (!turnover) return false;
    const Id market = economy::market_at(world, yard);
    return turnover->made_kg_day[good] > 0 ||
           (market != Id::none && world.get<infrastructure::Policy>(yard).goods[good].buy &&
            world.get<economy::Market>(market).listings[good].supplier != Id::none);
}

/// What stops a yard from building a design, if anything does.
std::optional<Saying> hindrance(const World& world, Id yard, Id design) {
    const mechatronic::Layout& layout = world.get<Design>(design).layout;
    const std::string& name = name_of(world, design);
    const double price_cr = figures_of(world.content(), layout).price_cr;
    const double share = rules_of(world).yards.funds_share;
    if (price_cr > share * static_cast<double>(credits_of(world, owner_of(world, yard))))
        return say(
            world, "too_dear",
            {{"design", name}, {"price", credits_in_words(price_cr)}, {"share", share_in_words(share)}});
    for (const auto& [good, kg] : cost_of(world.content(), layout)) {
        const double short_kg =
            kg - static_cast<double>(world.get<Stores>(yard).kg[good] - promised_kg(world, yard, good));
        if (short_kg > 0 && !can_get(world, yard, good))
            return say(world, "no_materials",
                       {{"design", name},
                        {"place", name_of(world, yard)},
                        {"tonnes", format_mass(short_kg)},
                        {"good", mechatronic::good_in_words(world, good)}});
    }
    return std::nullopt;
}

class Shipwright {
public:
    explicit Shipwright(Steward& steward) : steward_(&steward), world_(steward.world) {}

    /// Each design that the player has made or changed is built once.
    void build_new_designs() {
        for (const Id design : designs_of(world_, steward_->faction)) {
            const mechatronic::Layout& layout = world_.get<Design>(design).layout;
            const std::uint64_t digest = digest_of(layout);
            if (const auto* known = world_.find<Blueprint>(design); known && known->digest == digest)
                continue;
            if (std::ranges::any_of(layouts_in_service(world_, steward_->faction),
                                    [&](const auto* built) { return built->modules == layout.modules; })) {
                steward_->memory<Blueprint>(design) = {Blueprint::Origin::player, digest};
                continue;
            }
            // One with faults is still on the drawing board.
            if (!faults_of(world_.content(), layout).empty()) continue;
            if (const auto stop = lay_down(design, "build_new", {})) report(*steward_, design, *stop);
        }
    }

    void build_for_wants() {
        const std::vector<Id> yards = open_yards();
        if (yards.empty()) return;
        Reckoner reckoner(*steward_);
        Broker broker(reckoner);
        for (const Want& want : wants_of(reckoner)) {
            const Words words{{"calling", want.name}, {"reason", want.why}};
            const Fit fit = design_for(reckoner, broker, want, yards.front());
            if (fit.worthwhile && !lay_down(fit.design, "build", words)) return;
        }
    }

    /// Crews and supplies what has been launched, and tries out the first of a design that finds no work.
    void commission() {
        for (const Id ship : steward_->charges<mechatronic::Ship>()) {
            const Posting& posting = posting_of(*steward_, ship);
            if (posting.tried ||
                posting.resting_until[std::to_underlying(Area::construction)] > world_.now() ||
                !is_prototype(ship) || !is_free(*steward_, ship))
                continue;
            const auto idle_s = static_cast<double>(world_.now() - posting.first_seen);
            if (!make_ready(*steward_, Area::construction, ship)) continue;
            if (!has_drive(world_.get<mechatronic::Ship>(ship)))
                rest(*steward_, Area::construction, ship);
            else if (idle_s >= rules_of(world_).yards.trials_after_days * seconds_per_day)
                send_on_trials(*steward_, ship);
        }
    }

private:
    [[nodiscard]] std::vector<Id> open_yards() const {
        std::vector<Id> yards = idle_yards(world_, steward_->faction);
        std::erase_if(
            yards, [&](Id yard) { return !steward_->directs(yard) || std::ranges::contains(used_, yard); });
        return yards;
    }

    /// Gives why it could not, unless that is only that the yards are busy.
    std::optional<Saying> lay_down(Id design, std::string_view key, Words words) {
        const std::string name = name_of(world_, design);
        const std::vector<Id> yards = open_yards();
        if (yards.empty() && used_.empty() && steward_->charges<mechatronic::Yard>().empty())
            return say(world_, "no_yard", {{"design", name}});
        std::optional<Saying> first;
        for (const Id yard : yards) {
            auto stop = hindrance(world_, yard, design);
            if (!stop) {
                words.append_range(
                    Words{{"design", name},
                          {"place", name_of(world_, yard)},
                          {"price",
                           credits_in_words(
                               figures_of(world_.content(), world_.get<Design>(design).layout).price_cr)}});
                const auto laid =
                    act(*steward_, yard, mechatronic::BuildShip{yard, design}, say(world_, key, words));
                if (!laid) return say(world_, "unsound", {{"design", name}, {"reason", laid.error().reason}});
                used_.push_back(yard);
                return std::nullopt;
            }
            if (!first) first = std::move(stop);
        }
        return first;
    }

    [[nodiscard]] bool is_prototype(Id ship) {
        if (!players_designs_) {
            players_designs_ = designs_of(world_, steward_->faction);
            std::erase_if(*players_designs_, [&](Id design) {
                const auto* blueprint = world_.find<Blueprint>(design);
                return blueprint && blueprint->origin != Blueprint::Origin::player;
            });
        }
        return std::ranges::any_of(*players_designs_, [&](Id design) {
            return world_.get<Design>(design).layout.modules ==
                   world_.get<mechatronic::Ship>(ship).layout.modules;
        });
    }

    Steward* steward_;
    const World& world_;
    /// Yards that have had an order or a suggestion in this round.
    std::vector<Id> used_;
    std::optional<std::vector<Id>> players_designs_;
};

}  // namespace
}  // namespace orrery::game::admiralty

void orrery::game::plan_shipbuilding(Steward& construction) {
    admiralty::watch_fleet(construction, Area::construction);
    admiralty::Shipwright shipwright(construction);
    shipwright.commission();
    shipwright.build_new_designs();
    if (construction.is_due(construction.faction, admiralty::rules_of(construction.world).yards.every_days))
        shipwright.build_for_wants();
}
