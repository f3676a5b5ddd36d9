#include "domains/infrastructure/colony.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/supply.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "domains/personnel/community.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/admiralty/prospects.hpp"
#include "game/admiralty/targets.hpp"
#include "game/knowledge/charts.hpp"
#include "game/knowledge/science.hpp"
#include "kernel/names.hpp"

namespace orrery::game::admiralty {
namespace {

using mechatronic::good_in_words;
using mechatronic::Rating;
using mechatronic::Ship;

/// One free ship's next move.
class Expedition {
public:
    Expedition(Steward& steward, Id ship, const Craft& craft)
        : steward_(&steward),
          world_(steward.world),
          ship_(ship),
          craft_(craft),
          by_trade_(calling_of(world_, ship) == Calling::explorer) {
        reckoner_.emplace(steward);
    }

    void plan() {
        if (by_trade_ && dig_for_supplies()) return;
        const bool needs_asteroid = std::ranges::any_of(steward_->goals, may_need_an_asteroid);
        auto target = best_target(*reckoner_, ship_, craft_, !by_trade_);
        if ((needs_asteroid || (by_trade_ && !target)) &&
            add_asteroid(needs_asteroid && !(target && target->goal)))
            target = best_target(*reckoner_, ship_, craft_, !by_trade_);
        const ExploringRules& rules = rules_of(world_).exploring;
        if (target && target->flight_days + rules.days_km_s * target->delta_v_km_s > rules.long_voyage_days &&
            awaits_charts())
            return rest(*steward_, Area::exploring, ship_, saying("waiting_for_charts"));
        if ((!target || (!target->goal && target->flight_days > 0)) && refuel_for_better(target)) return;
        if (target) return set_out(*target);
        if (come_home()) return;
        rest(*steward_, Area::exploring, ship_, by_trade_ ? saying("nothing_to_explore") : Saying{});
    }

private:
    [[nodiscard]] Saying saying(std::string_view key, Words words = {}) const {
        words.emplace_back("ship", name_of(world_, ship_));
        return say(world_, key, words);
    }

    bool send(StartMission mission, const Saying& words, Id target) {
        return dispatch(*steward_, ship_, std::move(mission), words,
                        {.area = Area::exploring, .target = target});
    }

    bool add_asteroid(bool is_pressing) {
        const Rules& rules = rules_of(world_);
        const int most = is_pressing ? rules.prospects[1] : rules.most_prospects;
        if (!single_out_prospect(*steward_, *reckoner_, ship_, most)) return false;
        reckoner_.emplace(*steward_);
        return true;
    }

    [[nodiscard]] bool awaits_charts() const {
        const auto waited_s = static_cast<double>(world_.now() - world_.get<Posting>(ship_).first_seen);
        return waited_s < rules_of(world_).exploring.patience_days * seconds_per_day &&
               bodies_known(world_, steward_->faction, Acquaintance::detected).size() >
                   bodies_known(world_, steward_->faction, Acquaintance::tracked).size();
    }

    bool restock(const mechatronic::Endurance::Supply& supply, GoodRow raw, Id body) {
        Words words{{"supply", good_in_words(world_, supply.good)},
                    {"span", span_in_words(supply.days)},
                    {"good", good_in_words(world_, raw)},
                    {"body", name_of(world_, body)}};
        words.emplace_back("reason", reason(world_, "low", words));
        const Step step{
            .kind = StepKind::refuel, .body = body, .good = world_.rules<Table<Good>>().ids[supply.good]};
        return send({.steps = {step}}, saying("restock", std::move(words)), body);
    }

    bool dig_for_supplies() {
        const double fuel_kg_day = mechatronic::present_power(world_, ship_).fuel_kg_day;
        const std::vector<Count> full_kg = mechatronic::full_stores_kg(world_, ship_);
        for (const auto& supply : mechatronic::endurance_of(world_, ship_, fuel_kg_day).supplies) {
            const std::vector<Count>& held_kg = world_.get<Stores>(ship_).kg;
            const Count short_kg = full_kg[supply.good] - held_kg[supply.good];
            if (supply.days >= rules_of(world_).exploring.low_supply_days || short_kg < held_kg[supply.good])
                continue;
            for (const auto& batch : mechatronic::ship_tables(world_).batches) {
                const Lot& input = batch.takes.front();
                if (batch.gives.front().good != supply.good || craft_.ratings[batch.recipe->plant] <= 0)
                    continue;
                const double tonnes =
                    in_tonnes(static_cast<double>(short_kg) * input.kg / batch.gives.front().kg);
                // A poor seam is worth working for less than all.
                for (const double share : {1.0, 0.25}) {
                    const auto target = best_dig(*reckoner_, ship_, craft_, input.good, tonnes * share);
                    if (!target) continue;
                    return restock(supply, input.good, target->body);
                }
            }
        }
        return false;
    }

    /// Fills the tanks if that opens a target, or one that serves a task where the present best serves none.
    bool refuel_for_better(const std::optional<Target>& present) {
        const double share = craft_.propellant_t / std::max(craft_.tank_t(), 1e-9);
        if (share >= rules_of(world_).top_up_share) return false;
        const Id haven = Trip(*reckoner_, craft_).haven();
        if (haven == Id::none || shuns(world_, ship_, haven)) return false;
        Craft filled = craft_;
        filled.body = haven;
        filled.landed = false;
        filled.propellant_t = craft_.tank_t();
        if (!best_target(*reckoner_, ship_, filled, present || !by_trade_)) return false;
        const auto& depots = reckoner_->depots(craft_.propellant);
        const auto depot = depots.find(haven);
        const Step step =
            depot == depots.end()
                ? Step{.kind = StepKind::refuel, .body = haven, .days = rules_of(world_).longest_work_days}
                : Step{.kind = StepKind::refuel, .from = depot->second.place};
        return send({.steps = {step}},
                    saying("refuel", {{"place", name_of(world_, haven)}, {"share", share_in_words(share)}}),
                    haven);
    }

    [[nodiscard]] std::string reason_for(const Target& target) const {
        const bool here = target.body == craft_.body;
        Words words{{"delta_v", fmt::format("{:.1f} km/s", target.delta_v_km_s)},
                    {"good", good_in_words(world_, target.good)}};
        if (!target.goal) return reason(world_, here ? "curious_here" : "curious", words);
        words.emplace_back("task", target.goal->task);
        return reason(world_, target.prospects ? "prospect" : here ? "task_here" : "task", words);
    }

    void set_out(const Target& target) {
        const bool giant = mechatronic::is_skimmed(world_, target.body);
        Words words{{"body", name_of(world_, target.body)}, {"reason", reason_for(target)}};
        Step step{
            .kind = StepKind::survey, .body = target.body, .land = target.work == Target::Work::explore};
        std::string_view key = target.body == craft_.body ? "survey_here" : "survey";
        if (target.work == Target::Work::dig) {
            key = "dig";
            step.kind = giant ? StepKind::skim : StepKind::mine;
            step.good = world_.rules<Table<Good>>().ids[target.good];
            step.tonnes = target.tonnes;
            words.emplace_back("good", good_in_words(world_, target.good));
            words.emplace_back("tonnes", format_mass(target.tonnes * kg_per_t));
        } else if (step.land) {
            key = giant ? "sound" : target.tender == Id::none ? "land" : "send_down";
            if (target.tender != Id::none) words.emplace_back("craft", name_of(world_, target.tender));
        }
        StartMission mission{.steps = {step}};
        if (target.brisk) mission.pace = Pace::brisk;
        send(std::move(mission), saying(key, std::move(words)), target.body);
    }

    bool come_home() {
        // Only a ship that was sent out to explore is called back.
        const Assignment& last = world_.get<Posting>(ship_).assignment;
        if (last.area != Area::exploring || last.target == Id::none) return false;
        std::vector<Id> homes;
        homes.reserve(reckoner_->colonies().size());
        for (const Id colony : reckoner_->colonies())
            homes.push_back(world_.get<mechatronic::Location>(colony).body);
        if (std::ranges::contains(homes, craft_.body)) return false;
        const Id home = Trip(*reckoner_, craft_).top_up().cheapest_of(homes);
        return home != Id::none && !shuns(world_, ship_, home) &&
               send({.steps = {{.kind = StepKind::go, .body = home}}},
                    saying("come_home", {{"place", name_of(world_, home)}}), home);
    }

    Steward* steward_;
    const World& world_;
    Id ship_;
    Craft craft_;
    /// Else it is another kind of ship, lent for the agenda's sake.
    bool by_trade_;
    std::optional<Reckoner> reckoner_;
};

void beam_data_home(Steward& steward) {
    const World& world = steward.world;
    const auto goal = std::ranges::find_if(steward.goals, [](const Goal& any) {
        return !any.met && (any.condition.measure == "data_sent" || any.condition.measure == "home_contact");
    });
    if (goal == steward.goals.end()) return;
    std::vector<Id> places = steward.charges<Ship>();
    places.append_range(steward.charges<infrastructure::Colony>());
    const auto rate_gb_day = [&](Id place) { return transmit_gb_day(world, place); };
    const auto best = std::ranges::max_element(places, {}, rate_gb_day);
    if (best == places.end() || rate_gb_day(*best) <= 0) {
        if (goal->open && steward.directs(steward.faction))
            report(steward, steward.faction, say(world, "no_transmitter", {{"task", goal->task}}));
    } else if (!is_transmitting(world, *best)) {
        std::ignore = act(steward, *best, Transmit{*best, true},
                          say(world, "transmit",
                              {{"ship", name_of(world, *best)},
                               {"rate", fmt::format("{:.2f} GB a day", rate_gb_day(*best))},
                               {"task", goal->task}}));
    }
}

/// A ship waits for a craft of its own that is out at the same body.
bool awaits_tender(const Steward& steward, Id ship) {
    const World& world = steward.world;
    return std::ranges::any_of(world.with<Posting>(), [&](Id tender) {
        const auto* there = world.find<mechatronic::Location>(tender);
        return world.get<Posting>(tender).carrier == ship && world.get<Ship>(tender).carrier == Id::none &&
               there && there->body == world.get<mechatronic::Location>(ship).body &&
               steward.directs(tender) && !shuns(world, tender, ship);
    });
}

void explore(Steward& steward) {
    const World& world = steward.world;
    watch_fleet(steward, Area::exploring);
    beam_data_home(steward);
    const bool lends =
        std::ranges::any_of(steward.goals, needs_a_visit) &&
        std::ranges::none_of(steward.charges<Ship>(), [&](Id ship) {
            return has_drive(world.get<Ship>(ship)) && calling_of(world, ship) == Calling::explorer;
        });
    const auto suits = [&](Id ship) {
        if (world.get<Posting>(ship).carrier != Id::none || calling_of(world, ship) == Calling::explorer)
            return true;
        return lends && world.get<Ship>(ship).totals.working[Rating::sensor_m2] > 0 &&
               personnel::civilians_at(world, ship) == 0;
    };
    for (const Id ship : ships_to_employ(steward, Area::exploring, suits))
        if (const auto craft = craft_of(world, ship); craft && !awaits_tender(steward, ship))
            Expedition(steward, ship, *craft).plan();
}

}  // namespace
}  // namespace orrery::game::admiralty

void orrery::game::plan_exploring(Steward& exploring) { admiralty::explore(exploring); }
