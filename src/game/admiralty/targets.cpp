#include "game/admiralty/targets.hpp"

#include "core/sorting.hpp"
#include "domains/biosphere/biomass.hpp"
#include "domains/mechatronic/ships/tasks.hpp"
#include "game/admiralty/fleet.hpp"
#include "game/knowledge/charts.hpp"
#include "game/missions/sources.hpp"

namespace orrery::game::admiralty {
namespace {

using mechatronic::Rating;
using Work = Target::Work;

/// How many of the nearest bodies are weighed, both of those that serve a task and of the others.
constexpr std::size_t bodies_weighed = 10;
/// The most that a brisk pace adds to the Δv.
constexpr double brisk_haste = 1.5;

bool asks_for_surveys(const Goal& goal) {
    const std::string& measure = goal.condition.measure;
    return measure == "bodies_unsurveyed" || (measure == "bodies_surveyed" && goal.condition.at_least);
}

bool asks_for_landings(const Goal& goal) {
    return goal.condition.measure == "bodies_explored" && goal.condition.at_least;
}

bool asks_for_digging(const Goal& goal) {
    return goal.condition.measure == "mined" && goal.condition.at_least;
}

/// Weighs the targets of one ship.
class Scout {
public:
    Scout(Reckoner& reckoner, Id ship, const Craft& craft)
        : reckoner_(&reckoner), world_(reckoner.world), ship_(ship), start_(reckoner, craft) {
        start_.top_up();
    }

    void add_visits(bool for_goals_only) {
        std::array<std::vector<Id>, 2> by_need;
        for (const Id body : reckoner_->destinations()) {
            if (known(body) == Acquaintance::explored || shuns(world_, ship_, body) || is_taken(body))
                continue;
            by_need[valued(body).goal ? 0 : 1].push_back(body);
        }
        if (for_goals_only) by_need[1].clear();
        for (const std::vector<Id>& bodies : by_need)
            for (const Id body : reckoner_->nearest(start_.craft.body, bodies, bodies_weighed))
                add_visit(body);
    }

    void add_digs(GoodRow good, double tonnes, const Goal* goal) {
        tonnes = std::floor(std::min(std::ceil(tonnes), start_.craft.free_hold_t));
        std::vector<Id> bodies = reckoner_->destinations();
        std::erase_if(bodies, [&](Id body) {
            return tonnes < 1 || shuns(world_, ship_, body) ||
                   reckoner_->dig_t_day(start_.craft, body, good) * rules_of(world_).longest_work_days <
                       tonnes;
        });
        for (const Id body : reckoner_->nearest(start_.craft.body, bodies, bodies_weighed)) {
            Target target{.body = body, .work = Work::dig, .good = good, .tonnes = tonnes, .worth = 1};
            if (goal) serve(target, *goal);
            Trip trip = arrive(target);
            const Id digger = missions::digger_for(world_, ship_, body);
            if (digger == Id::none) continue;
            if (digger == ship_) trip.go_to_dig(body);
            trip.stay(tonnes / reckoner_->dig_t_day(trip.craft, body, good));
            trip.cargo_t = tonnes;
            offer(target, trip.lift_off());
        }
    }

    /// Digs for the goals; where no seam will do, surveys are to look for one.
    void add_digs_for_goals() {
        const Steward& steward = reckoner_->steward;
        if (start_.craft.ratings[Rating::mining_t_day] + start_.craft.ratings[Rating::skimming_t_day] <= 0)
            return;
        for (const Goal& goal : steward.goals) {
            if (goal.met || !asks_for_digging(goal)) continue;
            const double tonnes =
                goal.condition.at_least.value_or(0) - measure(world_, steward.faction, goal.condition);
            const std::size_t before = options_.size();
            const auto& goods = world_.rules<Table<Good>>().ids;
            for (GoodRow good = 0; good < goods.size(); ++good)
                if (goal.condition.of.value_or(goods[good]) == goods[good]) add_digs(good, tonnes, &goal);
            if (options_.size() == before && goal.condition.of && start_.craft.free_hold_t >= 1)
                unfound_ = &goal;
        }
    }

    std::optional<Target> best() {
        const double days_km_s = rules_of(world_).exploring.days_km_s;
        sort_stably(options_, std::greater{}, [&](const Option& option) {
            return option.target.worth / (1 + option.trip.days + days_km_s * option.trip.delta_v_km_s);
        });
        // Tasks come first. A giant is dear to leave, so those that are near go before one.
        sort_stably(options_, {}, [&](const Option& option) {
            const Target& target = option.target;
            if (!target.goal) return 2;
            const bool is_far = target.flight_days > rules_of(world_).exploring.near_days ||
                                (target.flight_days > 0 && mechatronic::is_skimmed(world_, target.body));
            return is_far ? 1 : 0;
        });
        for (Option& option : options_) {
            if (!option.target.goal && may_go_one_way()) return options_.front().target;
            if (!leaves_a_way_back(option)) continue;
            Trip hurried = start_;
            option.target.brisk = option.target.goal && option.target.flight_days > days_per_year &&
                                  hurried.fly(option.target.body, brisk_haste).haven() == option.target.body;
            return option.target;
        }
        return may_go_one_way() ? std::optional(options_.front().target) : std::nullopt;
    }

private:
    struct Option {
        Target target;
        /// As it would stand afterwards.
        Trip trip;
    };

    [[nodiscard]] Acquaintance known(Id body) const {
        return acquaintance(world_, reckoner_->steward.faction, body);
    }

    [[nodiscard]] bool is_taken(Id body) {
        if (!taken_) {
            taken_.emplace();
            for (const Id other : reckoner_->steward.charges<Posting>())
                if (const Assignment* assignment = assignment_of(world_, other))
                    taken_->push_back(assignment->target);
        }
        return std::ranges::contains(*taken_, body);
    }

    /// Whether a body is, or for all that is known may be, of the sort that a goal counts.
    [[nodiscard]] bool counts(const Goal& goal, Id body) const {
        const orbital::BodyKind kind = world_.get<orbital::Body>(body).kind;
        const bool giant = mechatronic::is_skimmed(world_, body);
        if (!goal.condition.of) return true;
        if (goal.condition.of == "giant") return giant;
        if (goal.condition.of != "living") return goal.condition.of == name_of(kind);
        if (known(body) >= Acquaintance::surveyed) return world_.has<biosphere::Biosphere>(body);
        return kind == orbital::BodyKind::planet && !giant;
    }

    void serve(Target& target, const Goal& goal) const {
        const ExploringRules& rules = rules_of(world_).exploring;
        target.worth += goal.open ? rules.open_task_worth : rules.later_task_worth;
        if (!target.goal) target.goal = &goal;
    }

    [[nodiscard]] Target valued(Id body) const {
        using enum orbital::BodyKind;
        const ExploringRules& rules = rules_of(world_).exploring;
        const orbital::BodyKind kind = world_.get<orbital::Body>(body).kind;
        const bool surveys = known(body) < Acquaintance::surveyed;
        const double* worth = rules.worth.find(name_of(kind));
        Target target{.body = body,
                      .work = surveys ? Work::survey : Work::explore,
                      .worth = (worth ? *worth : 0) * (surveys ? 1 : rules.landing_share)};
        for (const Goal& goal : reckoner_->steward.goals) {
            // A small body is surveyed in the hope of landing on it.
            const bool helps = asks_for_landings(goal) ? !surveys || kind != planet || goal.condition.of
                                                       : surveys && asks_for_surveys(goal);
            if (!goal.met && helps && counts(goal, body)) serve(target, goal);
        }
        if (unfound_ && surveys && (kind == asteroid || mechatronic::is_skimmed(world_, body))) {
            target.prospects = !target.goal;
            target.good = good_row(world_.content(), unfound_->condition.of.value_or(""));
            serve(target, *unfound_);
        }
        return target;
    }

    Trip arrive(Target& target) const {
        Trip trip = start_;
        trip.fly(target.body);
        target.delta_v_km_s = trip.delta_v_km_s;
        target.flight_days = trip.days;
        return trip;
    }

    void add_visit(Id body) {
        Target target = valued(body);
        Trip trip = arrive(target);
        if (!trip.possible || target.worth <= 0) return;
        const bool lands = target.work == Work::explore && !mechatronic::is_skimmed(world_, body);
        if (lands && !Trip(trip).land().lift_off().possible)
            target.tender = missions::shuttle_for(world_, ship_, body);
        if (lands && target.tender == Id::none) trip.land().lift_off();
        const Acquaintance goal =
            target.work == Work::survey ? Acquaintance::surveyed : Acquaintance::explored;
        double work_days = days_to_know(world_, ship_, body, goal);
        if (target.tender != Id::none)
            work_days = std::min(work_days, days_to_know(world_, target.tender, body, goal));
        if (work_days <= rules_of(world_).longest_work_days) offer(target, trip.stay(work_days));
    }

    void offer(Target target, const Trip& trip) {
        target.days = trip.days;
        const bool is_idle = !target.goal && target.work != Work::dig;
        if (trip.possible &&
            !(is_idle && target.flight_days > rules_of(world_).exploring.longest_idle_voyage_days))
            options_.push_back({target, trip});
    }

    /// With full tanks and no home to come back to, a task is worth a voyage that has no return.
    [[nodiscard]] bool may_go_one_way() const {
        return !options_.empty() && options_.front().target.goal && reckoner_->colonies().empty() &&
               start_.craft.propellant_t >= rules_of(world_).top_up_share * start_.craft.tank_t() &&
               start_.haven() == start_.craft.body;
    }

    /// To fuel; or, for a ship that has none within reach anyway, to its people. One that has neither may go
    /// where a task needs it.
    bool leaves_a_way_back(const Option& option) {
        if (option.trip.burnt_t == 0 || option.trip.haven() != Id::none) return true;
        if (!has_haven_) has_haven_ = start_.haven() != Id::none;
        if (*has_haven_) return false;
        std::vector<Id> homes;
        homes.reserve(reckoner_->colonies().size());
        for (const Id colony : reckoner_->colonies())
            homes.push_back(world_.get<mechatronic::Location>(colony).body);
        if (homes.empty()) return option.target.goal != nullptr;
        return option.trip.cheapest_of(homes) != Id::none;
    }

    Reckoner* reckoner_;
    const World& world_;
    Id ship_;
    Trip start_;
    std::vector<Option> options_;
    /// A goal of digging for which no seam is known within reach.
    const Goal* unfound_ = nullptr;
    std::optional<std::vector<Id>> taken_;
    std::optional<bool> has_haven_;
};

}  // namespace

bool needs_a_visit(const Goal& goal) {
    return !goal.met && (asks_for_surveys(goal) || asks_for_landings(goal) || asks_for_digging(goal));
}

bool may_need_an_asteroid(const Goal& goal) {
    return needs_a_visit(goal) && (asks_for_digging(goal) || goal.condition.of == "asteroid");
}

std::optional<Target> best_target(Reckoner& reckoner, Id ship, const Craft& craft, bool for_goals_only) {
    Scout scout(reckoner, ship, craft);
    scout.add_digs_for_goals();
    scout.add_visits(for_goals_only);
    return scout.best();
}

std::optional<Target> best_dig(Reckoner& reckoner, Id ship, const Craft& craft, GoodRow good, double tonnes) {
    Scout scout(reckoner, ship, craft);
    scout.add_digs(good, tonnes, nullptr);
    return scout.best();
}

}  // namespace orrery::game::admiralty
