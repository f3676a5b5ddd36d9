#include "game/missions/planner.hpp"

#include <algorithm>
#include <utility>

#include "core/sorting.hpp"
#include "domains/economy/markets/rules.hpp"
#include "domains/mechatronic/ships/running.hpp"
#include "domains/mechatronic/ships/wear.hpp"
#include "domains/mechatronic/ships/yard.hpp"
#include "game/missions/roster.hpp"
#include "game/missions/sources.hpp"
#include "game/missions/words.hpp"
#include "kernel/money.hpp"
#include "kernel/names.hpp"
#include "kernel/owners.hpp"

namespace orrery::game::missions {
namespace {

using mechatronic::Ship;

/// Much that stops a ship passes in a few days.
constexpr int most_failures = 3;

/// One ship's part in a rehearsal.
struct Part {
    ShipForecast forecast;
    Rehearsal rehearsal;
    bool over = false;
    Seconds step_began = 0;
    double step_began_km_s = 0;
};

class Stagehand {
public:
    Stagehand(const World& real, World copy, Id mission)
        : real_(real), world_(std::move(copy)), mission_(mission) {
        for (Posting& post : postings()) {
            parts_.push_back({.forecast = {.ship = post.ship},
                              .over = post.finished,
                              .step_began = world_.now(),
                              .step_began_km_s = post.delta_v_km_s});
            post.log.clear();
            post.wake = world_.now();
            post.failures = 0;
        }
    }

    Forecast play() && {
        const double years = world_.rules<MissionRules>().forecast_years;
        const Seconds horizon = std::min<Seconds>(world_.now() + span_of_years(years), end_of_time);
        for (direct_all(); world_.now() < horizon && !std::ranges::all_of(parts_, &Part::over); direct_all())
            pass_time(horizon);
        for (std::size_t i = 0; i < parts_.size(); ++i)
            if (!parts_[i].over)
                finish(i, Outlook::unknown, fmt::format("It would take more than {:.0f} years.", years));
        const Id faction = owner_of(world_, mission_);
        result_.cost.takings_cr =
            static_cast<double>(credits_of(world_, faction) - credits_of(real_, faction));
        sort_stably(result_.hazards, std::greater{}, &Hazard::risk);
        std::ranges::sort(result_.ships, {}, &ShipForecast::ship);
        return std::move(result_);
    }

private:
    std::vector<Posting>& postings() { return world_.get<Mission>(mission_).postings; }

    void pass_time(Seconds limit) {
        std::vector<Id> ships;
        for (std::size_t i = 0; i < parts_.size(); ++i) {
            if (parts_[i].over) continue;
            const Posting& post = postings()[i];
            limit = std::min(limit, std::max(post.wake, world_.now() + seconds_per_hour));
            ships.push_back(post.ship);
            if (const auto* sortie = world_.find<Sortie>(post.ship)) ships.push_back(sortie->craft);
        }
        // At coarse detail wear is paid for on average, so the forecast does not foresee a failure.
        for (const Id ship : ships) world_.get<Ship>(ship).fine = false;
        const Seconds before = world_.now();
        mechatronic::step_alone(world_, ships, limit);
        mechatronic::run_yards(world_, static_cast<double>(world_.now() - before) / seconds_per_day);
    }

    void direct_all() {
        for (std::size_t i = 0; i < parts_.size(); ++i) {
            if (!parts_[i].over && postings()[i].ship == Id::none)
                finish(i, Outlook::blocked, "The ship would be lost.");
            while (!parts_[i].over && is_due(world_, postings()[i]) && direct(i)) {
            }
        }
    }

    /// Says whether a step was done, so that the next can begin at once.
    bool direct(std::size_t index) {
        Part& part = parts_[index];
        Posting& post = postings()[index];
        const int step = post.step;
        direct_ship(captain_of(world_, mission_, post, &part.rehearsal));
        const bool has_moved_on = post.step != step;
        if (has_moved_on) {
            close_step(index, step);
            post.wake = world_.now();
        }
        const bool has_more = post.step < std::ssize(world_.get<Mission>(mission_).order.steps);
        if (post.finished)
            finish(index, Outlook::done, "");
        else if (part.rehearsal.settled && has_more)
            finish(index, Outlook::unknown, "What follows depends on the new colony.");
        else if (post.failures >= (part.rehearsal.blind ? 1 : most_failures))
            finish(index, part.rehearsal.blind ? Outlook::unknown : Outlook::blocked, post.log.back().text);
        return has_moved_on;
    }

    void close_step(std::size_t index, int step) {
        Part& part = parts_[index];
        const double so_far_km_s = postings()[index].delta_v_km_s;
        const double km_s = so_far_km_s - std::exchange(part.step_began_km_s, so_far_km_s);
        part.forecast.delta_v_km_s += km_s;
        part.forecast.steps.push_back({step, std::exchange(part.step_began, world_.now()), world_.now(), km_s,
                                       std::exchange(part.rehearsal.notes, {}),
                                       std::exchange(part.rehearsal.delivered, {})});
    }

    void finish(std::size_t index, Outlook outlook, std::string why) {
        Part& part = parts_[index];
        Posting& post = postings()[index];
        ShipForecast& forecast = part.forecast;
        part.over = true;
        if (outlook != Outlook::done && !part.rehearsal.settled) close_step(index, post.step);
        forecast.outlook = outlook;
        forecast.why = std::move(why);
        forecast.end = world_.now();
        if (!post.log.empty()) post.log.back().end = world_.now();
        forecast.stretches = post.log;
        forecast.propellant_t = part.rehearsal.propellant_t;
        count_cost(part);
        if (post.ship != Id::none) {
            forecast.delta_v_left_km_s =
                reach_km_s(world_, post.ship, mechatronic::outset_of(world_, post.ship));
            forecast.endurance_days = endurance_days(world_, post.ship);
            weigh_hazards(part);
        }
        result_.ships.push_back(std::move(forecast));
    }

    [[nodiscard]] double days_passed() const {
        return static_cast<double>(world_.now() - real_.now()) / seconds_per_day;
    }

    void count_cost(const Part& part) {
        const Id ship = part.forecast.ship;
        result_.cost.propellant_cr += part.rehearsal.propellant_cr;
        result_.cost.wages_cr += static_cast<double>(personnel::crew_at(real_, ship)) * days_passed() *
                                 real_.rules<economy::MarketRules>().pay.wage_cr_day;
        result_.cost.upkeep_cr += real_.get<Upkeep>(ship).credits_day * days_passed();
    }

    void weigh_hazards(const Part& part) {
        const Id ship = part.forecast.ship;
        const std::string& name = name_of(world_, ship);
        const MissionRules& rules = world_.rules<MissionRules>();
        const auto warn = [&](Risk risk, std::string text) {
            result_.hazards.push_back({risk, std::move(text)});
        };
        if (personnel::people_at(world_, ship) == 0 && personnel::crew_at(real_, ship) > 0)
            warn(Risk::high, fmt::format("Nobody would be left aboard {}.", name));
        if (const auto low = first_to_run_out(world_, ship); low && low->days < days_per_year)
            warn(low->days < rules.alarm_days ? Risk::high : Risk::moderate,
                 fmt::format("{} would end with {} for {}.", name,
                             mechatronic::good_in_words(world_, low->good), span_in_words(low->days)));
        if (const Id here = body_at(world_, ship); here != Id::none && part.forecast.delta_v_km_s > 0) {
            const auto km_s = escape_km_s(world_, ship, here);
            if (!km_s)
                warn(Risk::moderate, fmt::format("You know of nowhere yet that {} could refuel.", name));
            else if (*km_s > part.forecast.delta_v_left_km_s)
                warn(Risk::high,
                     fmt::format("{} would be stranded at {}: the nearest known propellant is {:.1f} "
                                 "km/s away, and it would have {:.1f}.",
                                 name, name_of(world_, here), *km_s, part.forecast.delta_v_left_km_s));
        }
        if (part.rehearsal.least_spare_share < rules.margin_share)
            warn(Risk::moderate, fmt::format("One flight leaves {} only {:.0f}% of its Δv to spare.", name,
                                             100 * part.rehearsal.least_spare_share));
        const auto& tables = mechatronic::ship_tables(real_);
        const double failures = mechatronic::expected_failures(tables, real_.get<Ship>(ship), days_passed());
        if (failures < 0.5) return;
        const bool has_parts = world_.get<Stores>(ship).kg[tables.parts] > 0;
        warn(has_parts ? Risk::low : Risk::high,
             fmt::format("Expect about {:.0f} breakdown{} aboard {}. It {} parts for repairs.",
                         std::max(failures, 1.0), failures < 1.5 ? "" : "s", name,
                         has_parts ? "has the" : "runs out of"));
    }

    const World& real_;
    World world_;
    Id mission_;
    /// By posting.
    std::vector<Part> parts_;
    Forecast result_;
};

}  // namespace

Forecast plan_mission(const World& world, const StartMission& order) {
    World copy = world;
    const Id mission = open_mission(copy, order);
    return Stagehand(world, std::move(copy), mission).play();
}

Forecast forecast_mission(const World& world, Id mission) { return Stagehand(world, world, mission).play(); }

}  // namespace orrery::game::missions
